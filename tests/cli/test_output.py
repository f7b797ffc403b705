"""Where output goes: terminals, pipes, and disks with no room."""

import os
import pty
import re
import resource
import shlex

from desk import HAS_STUDIO, Desk

PLAY = "--map room.yaml --minutes 0.1 --bots pro,casual"
SET = "weapons.machinegun.damage"
STUDIES = [f"compare {PLAY} --set {SET}=20 --matches 2", f"ladder {PLAY} --matches 2",
           f"sweep {SET}=5..20 {PLAY} --steps 2 --matches 4"]
TUNE = f"tune {SET}=5..20 {PLAY} --goal 50% --within 50% --matches 200"
# The first line of each would otherwise end only on Ctrl-C, or in a week.
PLAYTEST = "playtest friday.jsonl --map room.yaml --any-rules --matches 2"
PRINTERS = [
    "check --watch", f"{STUDIES[0]} --watch", "studio --no-open --map room.yaml --pack ./mine",
    f"compare {PLAY} --matches 1000000 --shard 1/2",
    "--help", "--version", "check", "show", "show --json", "schema", "export skills",
    "map room.yaml", "map --list", f"match {PLAY}", f"match {PLAY} --csv", *STUDIES,
    f"{TUNE} --dry-run", "merge shard", "new skill sleepy --into ./made{}",
    "import sheet.csv --dry-run", "bundle mine", "menus --undo", PLAYTEST,
]
WRITERS = [
    *(f"{command} --report old.html" for command in [f"match {PLAY}", *STUDIES, "merge shard"]),
    f"{PLAYTEST} --report old.html", f"check --goal pace>0 {PLAY} --report old.html",
    f"{TUNE} --into mine", f"{TUNE} --dry-run --report old.html", "map room.yaml --svg old.svg",
    "export weapons --out new.csv", "import sheet.csv --into mine", "new pack fresh",
    "new weapon zapper --into mine", "new skill sleepy --into fresh",
    "new character al --into mine", "bundle mine --out new.zip",
]


class LostOutput(Desk):
    def setUp(self):
        super().setUp()
        self.write("old.html", "last week's report")
        self.write("old.svg", "last week's plan")
        self.write("mine/weapons/machinegun.yaml", f"# {'A long remark. ' * 10}\ndamage: 30\n")
        # The first file fits where the second does not, and so has to be taken back.
        self.write("sheet.csv", "weapon,damage\nbfg,9\nmachinegun,8\n")
        self.write("mine/weapons/bfg.yaml", "damage: 30\n")
        self.write("friday.jsonl", '{"map": "room", "mode": "ffa", "seconds": 5, '
                   '"players": [{"person": true}, {"skill": "pro"}]}')
        self.write("shard", self.output(*STUDIES[0].split(), "--shard", "1/1"))

    def each_printer(self, out):
        for line in PRINTERS:
            if not line.startswith("studio") or HAS_STUDIO:
                yield line, self.attempt(*shlex.split(line.format(out)), stdout=out)

    def files(self):
        return {path: path.is_dir() or path.read_bytes() for path in self.folder.rglob("*")}

    def test_every_command_is_tried(self):
        # tests/server tries those two, with a stand-in for the engine.
        tried = {line.split()[0] for line in PRINTERS} | {"server", "play"}
        self.assertEqual(set(self.commands()) - tried, set())

    def test_printing_to_a_full_disk_is_an_error(self):
        if not os.path.exists("/dev/full"):
            self.skipTest("there is no /dev/full")
        with open("/dev/full", "wb") as full:
            for line, result in self.each_printer(full.fileno()):
                with self.subTest(line):
                    self.assertRegex(result.stderr, "cannot write the .*: No space left on device")
                    self.assertEqual(result.returncode, 1)

    def test_printing_to_a_closed_pipe_is_an_error(self):
        reader, writer = os.pipe()
        os.close(reader)
        self.addCleanup(os.close, writer)
        for line, result in self.each_printer(writer):
            with self.subTest(line):
                self.assertEqual(result.returncode, 1, result.stderr)
                self.assertNotIn("cannot write the result", result.stderr)

    def test_a_file_that_does_not_fit_changes_nothing(self):
        def leave_little_room():
            resource.setrlimit(resource.RLIMIT_FSIZE, (100, 100))

        before = self.files()
        for line in WRITERS:
            with self.subTest(line):
                result = self.attempt(*shlex.split(line), preexec_fn=leave_little_room)
                self.assertRegex(result.stderr, "cannot write .*: File too large")
                self.assertEqual(result.returncode, 1)
                self.assertEqual(self.files(), before)
        self.assertEqual(list(self.home.rglob("*~")), [])


class Colour(Desk):
    def on_terminal(self, *words, stream="stderr", **env):
        self.env.update(env)
        ours, theirs = pty.openpty()
        self.addCleanup(os.close, ours)
        self.addCleanup(os.close, theirs)
        result = self.attempt(*words, **{stream: theirs})
        os.write(theirs, b"\0")
        seen = b""
        while not seen.endswith(b"\0"):
            seen += os.read(ours, 4096)
        return seen[:-1].decode().replace("\r\n", "\n") + (result.stderr or "")

    def test_only_a_willing_terminal_gets_colour(self):
        self.write("mine/weapons/rocket.yaml", "reload: 800\n")
        for words in ["check", "--pack", "mine"], ["chekc"]:
            piped = self.attempt(*words).stderr
            self.assertNotIn("\033", piped)
            coloured = self.on_terminal(*words, TERM="xterm", NO_COLOR="")
            self.assertIn("\033[1;31m", coloured)
            self.assertEqual(re.sub("\033\\[[0-9;]*m", "", coloured), piped)
            self.assertEqual(self.on_terminal(*words, stream="stdout"), piped)
            self.assertEqual(self.on_terminal(*words, NO_COLOR="1"), piped)
            self.assertEqual(self.on_terminal(*words, TERM="dumb", NO_COLOR=""), piped)
