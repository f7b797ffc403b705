"""What the built program makes of a pack, and what it offers scripts, as rows of words.

Run from a build folder.
"""

import csv
import json
import os
import re
import subprocess
import tempfile
from pathlib import Path

HERE = Path(__file__).resolve().parent
SOURCE = HERE.parents[1]
PROGRAM = Path("brainworks").resolve()
DESCRIBE_MAP = Path("tests/frozen/describe_map").resolve()

PLAY = "--map room.yaml --minutes 0.3"
SET = "weapons.machinegun.damage"
STUDIES = [f"compare {PLAY} --bots pro:2 --set {SET}=20 --matches 2",
           f"ladder {PLAY} --bots pro,average --matches 4",
           f"sweep {SET}=5..20 {PLAY} --bots pro:2 --steps 2 --matches 4",
           f"tune {SET}=5..20 {PLAY} --bots pro:2 --goal 50% --within 50% --matches 200 --dry-run",
           f"match {PLAY} --mode tdm --bots pro:2"]
OTHERS = [f"match {PLAY} --bots pro:2 --commentary --set commentary.streak.when.at_least=0",
          "check --set weapons.rocket.knockback=10", f"show --changed --set {SET}=20",
          "map room.yaml", "new pack fresh", "export weapons", "export weapons --out sheet.csv",
          "import edited.csv --dry-run"]

scratch = tempfile.TemporaryDirectory()


def output(*words, program=PROGRAM, data=""):
    result = subprocess.run([program, *words], cwd=scratch.name, capture_output=True, check=False,
                            encoding="utf-8", stdin=subprocess.DEVNULL,
                            env={**os.environ, "BRAINWORKS_DATA": str(data), "HOME": scratch.name,
                                 "XDG_CACHE_HOME": scratch.name, "XDG_DATA_HOME": scratch.name})
    assert result.returncode == 0, f"{words} failed: {result.stderr}"
    return result.stdout


def source(name):
    return (SOURCE / name).read_text(encoding="utf-8")


def read(path):
    return [tuple(line.split("\t")) for line in path.read_text(encoding="utf-8").splitlines()]


def releases():
    return sorted(path.parent for path in HERE.glob("*/meaning.tsv"))


def data_folders():
    return sorted(HERE.glob("data-*"))


def values(pack, *flags):
    """Each setting that comes from the pack's files, or is a default that they leave in force."""
    shown = json.loads(output("show", "--json", "--pack", pack, *flags))
    return [(name, json.dumps(entry["value"]), entry["unit"] or "-",
             "default" if entry["default"] else "written")
            for name, entry in shown.items() if entry["file"].startswith(f"{pack}/")]


def meaning(pack):
    plain = values(pack)
    rows = [("value", "always", *row) for row in plain]
    for flag, folder in ("--mode", "modes"), ("--map", "maps"):
        for path in sorted(filter(Path.is_dir, pack.glob(f"{folder}/*"))):
            rows += [("value", path.name, *row) for row in values(pack, flag, path.name)
                     if row not in plain]
    for path in sorted(pack.glob("maps/*.yaml")):
        # A line that holds in every mode is kept once.
        modes, mode = {}, "all"
        for line in filter(None, output(path, program=DESCRIBE_MAP).splitlines()):
            mode = line.split()[1] if line.startswith("mode ") else mode
            modes.setdefault(line, []).append(mode)
        rows += [("map", path.stem, ",".join(modes[line]), line) for line in modes]
    return rows


def keys():
    """Every key of every table, with the forms that its value may take."""
    def walk(name, section):
        for key, part in section["properties"].items():
            if "properties" in part:
                yield from walk(f"{name}.{key}", part)
            else:
                yield f"{name}.{key}", part["anyOf"][0]

    tables = json.loads(output("schema"))["definitions"]
    return dict(pair for name, table in tables.items() for pair in walk(name, table))


def json_paths(value, path):
    if isinstance(value, list):
        for item in value:
            yield from json_paths(item, f"{path}[]")
    elif isinstance(value, dict):
        for key, part in value.items():
            is_name = path in (".weapons", ".items", ".skills", ".item_counts") or "." in key
            yield f"{path}.{'NAME' if is_name else key}"
            yield from json_paths(part, f"{path}.{'NAME' if is_name else key}")


def interface():
    """The plug-in's and the studio's names are read from their source; their own tests use them."""
    rows = []
    for key, form in keys().items():
        rows += [("word", key, word) for word in form.get("enum", [])]
        if "maximum" in form:
            rows.append(("range", key, f"{form['minimum']:.15g}", f"{form['maximum']:.15g}"))
    for command in re.findall(r"^  brainworks (\w+)", output("--help"), re.M):
        flags = re.findall(r"^  (--[\w-]+)( \S)?", output(command, "--help"), re.M)
        rows += [("flag", command, flag, "value" if value else "switch") for flag, value in flags]
    Path(scratch.name, "room.yaml").write_text(source("tests/fixtures/room.yaml"))
    Path(scratch.name, "edited.csv").write_text("weapon,damage\nrocket,1\n")
    for words in map(str.split, STUDIES + OTHERS):
        result = json.loads(output(*words, "--json"))
        rows += [("json", words[0], path) for path in json_paths(result, "")]
    for words in map(str.split, STUDIES):
        heading = next(csv.reader(output(*words, "--csv").splitlines()))
        rows += [("csv", words[0], column) for column in heading]
    rows += [("cvar", name)
             for name in re.findall(r'bw_cvar_declare\("(\w+)"', source("src/plugin/entry.c"))]
    rows += [("console", name)
             for name in re.findall(r'{ "(\w+)", \w+, \w+ }', source("src/plugin/commands.c"))]
    routes = source("src/studio/routes.c")
    for path, method, fields in re.findall(r'{ "(api/\w+)",\s+BW_(GET|POST)[^{]*{([^}]*)}', routes):
        rows += [("route", method, path, field)
                 for field in ["-", *re.findall(r'"(\w+)"', fields)]]
    rows += [("route", "GET", path, "-")
             for path in re.findall(r'"(api/\w+)"', source("src/studio/http/http.c"))]
    return list(dict.fromkeys(rows))
