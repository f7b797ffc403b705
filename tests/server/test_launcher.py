"""`brainworks server`, with a stand-in for the engine that reports how it was started."""

import json
import os
import signal
import socket
import struct
import subprocess
import sys
import tempfile
import unittest
import zipfile
from pathlib import Path

PROGRAM = Path("brainworks").resolve()

ENGINE = f"""#!{sys.executable} -S
import json, os, sys
os.mkfifo("baseoa/brainworks.pipe")
pipe = open(os.open("baseoa/brainworks.pipe", os.O_RDWR))
links = {{os.path.join(top, name)[2:]: os.path.realpath(os.path.join(top, name))
         for top, folders, files in os.walk(".") for name in folders + files}}
print(json.dumps({{"words": sys.argv[1:], "links": links, "mode": os.stat(".").st_mode & 0o777,
                  "files": {{name: open(name, "rb").read().decode("latin-1")
                            for name in links if name.endswith(".cfg")}},
                  "script": open("baseoa/brainworks.cfg").read().splitlines()}}), flush=True)
typed = input()
if typed == "stay":
    print("staying", flush=True)
    print("told to", pipe.readline())
sys.exit(int(typed) if typed.isdigit() else 0)
"""


def smallest_map():
    """A .bsp with one spawn point and nothing solid."""
    lumps = {0: b'{\n"classname" "worldspawn"\n}\n{\n"classname" "info_player_deathmatch"\n'
                b'"origin" "0 0 0"\n}\n\0\0\0\0',
             2: struct.pack("<4f", 0, 0, 1, 0),
             3: struct.pack("<9i", 0, -1, -1, *[0] * 6),
             4: struct.pack("<12i", *[0] * 12),
             7: struct.pack("<6f4i", -64, -64, -64, 64, 64, 64, 0, 0, 0, 0)}
    header, body = b"IBSP" + struct.pack("<i", 46), b""
    for number in range(17):
        lump = lumps.get(number, b"")
        header += struct.pack("<2i", 8 + 17 * 8 + len(body), len(lump))
        body += lump + b"\0" * (-len(lump) % 4)
    return header + body


def free_port():
    with socket.socket(type=socket.SOCK_DGRAM) as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


class Launcher(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.root = Path(folder.name).resolve()
        self.port = free_port()
        self.write("engine", ENGINE).chmod(0o755)
        self.write("ours/qagametest.so")
        self.write("my+game/baseoa/qagametest.so")
        self.write("my+game/baseoa/maps/cell.bsp").write_bytes(smallest_map())
        (self.root / "tmp").mkdir()

    def tearDown(self):
        self.assertEqual(list((self.root / "tmp").iterdir()), [], "the home folder was left")
        self.assertTrue((self.root / "my+game/baseoa/maps/cell.bsp").exists())

    def write(self, name, text=""):
        path = self.root / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text)
        return path

    def start(self, *flags, stdout=subprocess.PIPE):
        usual = {"--engine": "engine", "--install": "my+game", "--map": "cell",
                 "--plugin": "ours/qagametest.so", "--port": str(self.port)}
        if "loads_a_map.cfg" in flags:
            del usual["--map"]
        return subprocess.Popen(
            [PROGRAM, "server", *(f"{flag}={usual[flag]}" for flag in usual if flag not in flags),
             *flags],
            cwd=self.root, text=True, start_new_session=True,
            env={**os.environ, "TMPDIR": str(self.root / "tmp"), "HOME": str(self.root),
                 "XDG_CACHE_HOME": "", "XDG_DATA_HOME": ""},
            stdin=subprocess.PIPE, stdout=stdout, stderr=subprocess.PIPE)

    def started(self, *flags):
        with self.start(*flags) as process:
            output, errors = process.communicate("quit\n", timeout=30)
        self.assertEqual(process.returncode, 0, errors)
        seen = json.loads(output.splitlines()[-1])
        words = seen["words"]
        seen["cvars"] = {words[i + 1]: words[i + 2] for i, w in enumerate(words) if w == "+set"}
        return {**seen, "output": output}

    def refused(self, status, message, *flags, typed=""):
        with self.start(*flags) as process:
            _, errors = process.communicate(typed, timeout=30)
        self.assertIn(message, errors)
        self.assertEqual(process.returncode, status, errors)

    def test_it_keeps_to_this_machine_and_says_how_to_connect(self):
        seen = self.started()
        self.assertIn(f"openarena +connect 127.0.0.1:{self.port}", seen["output"])
        wanted = {"net_ip": "127.0.0.1", "net_enabled": "1", "net_port": str(self.port),
                  "dedicated": "1", "com_standalone": "1",
                  **{f"sv_master{n}": '""' for n in range(1, 6)}}
        self.assertEqual({name: seen["cvars"][name] for name in wanted}, wanted)
        self.assertEqual(seen["mode"], 0o700)
        self.assertEqual(seen["links"]["baseoa/qagametest.so"], f"{self.root}/ours/qagametest.so")

    def test_a_master_server_is_named_only_when_asked(self):
        cvars = self.started("--listen", "127.0.0.1", "--master", "localhost:27950")["cvars"]
        self.assertEqual((cvars["dedicated"], cvars["sv_master1"]), ("2", "localhost:27950"))

    def test_nothing_starts_if_the_address_cannot_be_printed(self):
        with open(self.write("log")) as unwritable, self.start(stdout=unwritable) as process:
            _, errors = process.communicate("quit\n", timeout=30)
        self.assertRegex(errors, "^brainworks: cannot write the result: .*\n$")
        self.assertEqual(process.returncode, 1)

    def test_it_says_whose_rules_hold_and_why(self):
        self.write("tables.cfg", "set bw_rules Tables")
        self.write("mod.cfg", "set bw_game mod.so")
        module = "my+game/baseoa/qagametest.so"
        for rules, why, *flags in [
            ("game", "changed no weapon"),
            ("game", "changed no weapon", "--mode", "tdm"),
            ("game", "changed no weapon", "--set", "skills.pro.perception.reaction_time=1s"),
            ("game", "changed no weapon", "--set", "items.quad.value=1"),
            ("game", "changed no weapon", "--set", "weapons.rocket.aim_lag=11%"),
            ("game", "changed no weapon", "--set", "weapons.rocket.reload=0.8s"),
            ("tables", "you changed", "--pack", "instagib"),
            ("tables", "you changed", "--set", "weapons.rocket.damage=20"),
            ("tables", "you changed", "--set", "items.quad.enabled=no"),
            ("tables", "you changed", "--set", "rules.movement.jump_speed=300"),
            ("tables", "crucible is a map of the arena's", "--map", "crucible"),
            ("tables", "--rules", "--rules", "tables"),
            ("tables", "your script", "--exec", "tables.cfg"),
            ("game", "only what the bots expect", "--rules", "game", "--pack", "instagib"),
            ("game", "module", "--module", module, "--pack", "instagib"),
            ("game", "module", "--exec", "mod.cfg", "--pack", "instagib"),
        ]:
            with self.subTest(flags):
                seen = self.started(*flags)
                self.assertIn(f'set bw_rules "{rules}"', seen["script"])
                self.assertRegex(seen["output"].splitlines()[0], f"The {rules}'.* hold.*{why}")
        self.assertIn('"rules": "game"', self.started("--json")["output"])

    def test_a_yaml_map_is_compiled_when_it_changes_and_offered_for_download(self):
        def archive(*flags):
            seen = self.started("--pack", "mine", "--map", "den", *flags)
            self.assertIn("openarena +set cl_allowDownload 1 +connect", seen["output"])
            self.assertLessEqual({"set sv_allowDownload 1", "set sv_pure 1"}, set(seen["script"]))
            (name,) = [name for name in seen["links"] if name.startswith("baseoa/den-")]
            return name

        text = (Path(__file__).parents[2] / "data/maps/crucible.yaml").read_text()
        self.write("mine/maps/den.yaml", text)
        first = archive()
        (kept,) = self.root.glob(".cache/brainworks/maps/*")
        written = kept.stat().st_ino
        self.assertEqual((archive(), kept.stat().st_ino), (first, written))
        kept.write_bytes(kept.read_bytes()[:-9])
        self.assertEqual(archive(), first)
        self.assertNotEqual(archive("--set", "scenery.textures.size=99"), first)
        self.write("mine/maps/den.yaml", text.replace("item_quad", "item_haste"))
        self.assertNotEqual(archive(), first)
        self.assertNotIn("Download", str(self.started()))

    def test_the_tables_need_no_module_of_the_games(self):
        (self.root / "my+game/baseoa/qagametest.so").unlink()
        self.started("--rules", "tables")
        self.refused(1, "cannot run one in bytecode")

    def test_flags_reach_the_console(self):
        seen = self.started("--bots", "Pro:2,novice", "--mode", "tdm", "--fill", "6",
                            "--password", "open sesame")
        script = seen["script"]
        self.assertEqual([line for line in script if line.startswith(("map", "bw_addbot"))],
                         ['map "cell"', 'bw_addbot "pro"', 'bw_addbot "pro"', 'bw_addbot "novice"'])
        for line in "set g_gametype 3", "set bw_fill 6", 'set g_password "open sesame"':
            self.assertIn(line, script)
        self.assertNotIn("sesame", " ".join(seen["words"]) + seen["output"].split("{")[0])

    def test_odd_paths_never_reach_the_console(self):
        odd = 'a "b"; quit +quit'
        self.write(f"{odd}/weapons/rocket.yaml", "damage: 80\n")
        self.write(f"{odd}/{odd}.cfg")
        seen = self.started("--pack", odd, "--exec", f"{odd}/{odd}.cfg")
        self.assertNotIn("quit", " ".join(seen["script"] + seen["words"]))
        self.assertIn('set bw_packs "./pack1"', seen["script"])
        self.assertEqual(seen["links"]["pack1"], f"{self.root}/{odd}")
        self.assertEqual(seen["links"]["baseoa/yours.cfg"], f"{self.root}/{odd}/{odd}.cfg")

    def test_the_engine_is_shown_a_map_from_elsewhere(self):
        path = self.write("downloads/maps/den.bsp")
        path.write_bytes(smallest_map())
        for flags in ["--map", str(path)], ["--game-dir", "downloads", "--map", "den"]:
            self.assertEqual(self.started(*flags)["links"]["baseoa/maps/den.bsp"], str(path))

    def test_a_script_and_those_that_it_runs_reach_the_engine_as_plain_text(self):
        text = 'set g_password "x"\r\nexec rot\r\nset later "exec more/ctf.cfg; say hi"\r\n'
        self.write("mine/motd.cfg", "Welcome")
        self.write("mine/autoexec.cfg", "quit")
        self.write("mine/rot.cfg").write_bytes(b"set sv_hostname caf\xe9")
        for encoding in "utf-16", "utf-16-be", "utf-8-sig":
            self.write("mine/s.cfg").write_bytes(text.encode(encoding))
            self.write("mine/more/ctf.cfg").write_bytes("set capturelimit 3".encode(encoding))
            seen = self.started("--exec", "mine/s.cfg")
            files = {name: text.split() for name, text in seen["files"].items()}
            self.assertEqual(files["baseoa/yours.cfg"], text.split())
            self.assertEqual(files["baseoa/more/ctf.cfg"], ["set", "capturelimit", "3"])
            self.assertEqual(files["baseoa/rot.cfg"], ["set", "sv_hostname", "caf\xe9"])
            self.assertEqual(files["baseoa/motd.cfg"], ["Welcome"])
            self.assertNotIn("baseoa/autoexec.cfg", files)
            self.assertIn("+password PASSWORD", seen["output"])

    def test_a_script_that_chooses_the_game_is_left_to(self):
        self.write("loads_a_map.cfg", '// map absent\nseta g_gametype 3; set bw_fill "4"\n'
                                      'set m1 "map cell; set nextmap vstr m1"\nvstr m1\n')
        seen = self.started("--exec", "loads_a_map.cfg", "--json")
        self.assertEqual([line for line in seen["script"] if line.startswith(("map", "bw_"))], [])
        self.assertRegex(seen["output"], r'"map": "cell",\s*"mode": "tdm",\s*"bots": 0')

    def test_what_a_script_says_too_early_is_said_again_after_the_map(self):
        self.write("s.cfg", 'g_gravity 400\nset nextmap "vstr m2"\nbw_addbot pro "Ada L" // Hi\n')
        script = self.started("--exec", "s.cfg")["script"]
        self.assertEqual(script[script.index('map "cell"') + 1:-2],
                         ['set g_gravity "400"', 'set nextmap "vstr m2"',
                          'bw_addbot pro "Ada L" // Hi'])

    def test_archives_with_one_name_are_both_offered(self):
        paths = {str(self.write(f"{folder}/maps.pk3")) for folder in ("one", "two")}
        for path in paths:
            zipfile.ZipFile(path, "w").close()
        links = self.started("--game-dir", "one", "--game-dir", "two")["links"]
        self.assertLessEqual(paths, set(links.values()))

    def test_mistakes_are_explained_before_anything_starts(self):
        self.write("bad/weapons/rocket.yaml", "damage: lots\n")
        self.write("ffa.cfg", "g_gametype 0\nset g_password x\nset nextmap vstr m1\n")
        self.write("loads_a_map.cfg", "map celll\n")
        self.write("game.cfg", "set bw_rules game\n")
        self.write("bytecode.cfg", "seta vm_game 2\n")
        self.write("long.cfg", f"set g_motd {'x' * 1024}\n")
        self.write("huge.cfg", "set g_motd x\n" * 10000)
        self.write("styled.cfg", "{\\rtf1 set g_password x}")
        self.write("other/cell.bsp").write_bytes(smallest_map())
        self.write("a;quit.bsp").write_bytes(smallest_map())
        for status, message, *flags in [
            (1, "install openarena-server", "--engine", "absent"),
            (1, "install openarena-server", "--install", "ours"),
            (1, "cannot run one in bytecode", "--module", "absent.so"),
            (1, "did you mean cell?", "--map", "celll"),
            (2, "add --rules tables", "--results", "r.jsonl"),
            (2, "ends in .jsonl", "--results", "ffa.cfg"),
            (1, "cannot write the results", "--results", "absent/r.jsonl"),
            (1, "cannot load a map called", "--map", "a;quit.bsp"),
            (1, "did you mean expert?", "--bots", "exprt"),
            (1, "rocket.yaml:1", "--pack", "bad"),
            (1, "did you mean damage?", "--set", "weapons.rocket.damag=1"),
            (1, "cannot carry this", "--set", "commentary.camping.lines.first=Camp | site"),
            (1, "there is no file absent.cfg", "--exec", "absent.cfg"),
            (1, "loads_a_map.cfg: ", "--exec", "loads_a_map.cfg"),
            (1, "the engine would cut it", "--exec", "long.cfg"),
            (1, "the engine cannot run", "--exec", "huge.cfg"),
            (1, "save it again as plain text", "--exec", "styled.cfg"),
            (1, "did you mean cell?", "--map", "cell", "--map", "celll"),
            (1, "two of the maps are called cell", "--map", "cell", "--map", "other/cell.bsp"),
            (1, "is a rotation too", "--map", "cell", "--map", "cell", "--exec", "ffa.cfg"),
            (1, "has no red flag", "--mode", "ctf"),
            (2, "would undo --mode", "--exec", "ffa.cfg", "--mode", "tdm"),
            (2, "the bots need 0", "--exec", "bytecode.cfg"),
            (2, "would undo --password", "--exec", "ffa.cfg", "--password", "y"),
            (2, "did you mean tables?", "--rules", "tabels"),
            (2, "would undo --rules", "--exec", "game.cfg", "--rules", "tables"),
            (2, "leave one of them out", "--module", "a.so", "--rules", "tables"),
            (2, "leave none for you", "--bots", "pro:64"),
            (2, "--password", "--password", 'a";quit'),
            (2, "that there is none", "--password", "None"),
            (2, "expected an IPv4 address", "--listen", "127.0.0.1 +quit"),
            (2, "expected HOST", "--master", "localhost+quit"),
            (2, "add --listen", "--master", "localhost"),
            (2, "1 to 65535", "--port", "65536"),
        ]:
            with self.subTest(flags):
                self.refused(status, message, *flags)

    def test_a_port_in_use_is_refused(self):
        with socket.socket(type=socket.SOCK_DGRAM) as other:
            other.bind(("127.0.0.1", self.port))
            self.refused(1, "choose another --port")

    def test_a_failing_engine_fails_the_command(self):
        self.refused(1, "ended with status 3", typed="3\n")

    def test_an_interrupt_becomes_a_quit(self):
        for number in signal.SIGINT, signal.SIGTERM, signal.SIGHUP:
            with self.subTest(number), self.start() as process:
                print("stay", file=process.stdin, flush=True)
                self.assertIn("staying\n", process.stdout)
                os.killpg(process.pid, number)
                self.assertIn("told to quit", process.stdout.read())
                self.assertEqual(process.wait(), 0)
