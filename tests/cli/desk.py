"""A user's empty folder and home, in which to run the built program."""

import os
import re
import subprocess
import tempfile
import unittest
from pathlib import Path

PROGRAM = Path("brainworks").resolve()
SOURCE = Path(__file__).resolve().parents[2]
HAS_STUDIO = PROGRAM.with_name("brainworks-studio").exists()
PATIENCE = 300
ROOM = (SOURCE / "tests/fixtures/room.yaml").read_text(encoding="utf-8")


class Desk(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.home = Path(folder.name).resolve()
        self.folder = self.home / "desk"
        self.env = {name: value for name, value in os.environ.items()
                    if not re.match("XDG_|BRAINWORKS_|NO_COLOR", name)}
        self.env.update(HOME=str(self.home), TERM="xterm",
                        PATH=f"{PROGRAM.parent}:{os.environ['PATH']}")
        self.write("room.yaml", ROOM)

    def write(self, name, text=""):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8")
        return path

    def attempt(self, *words, **how):
        how = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, **how}
        return subprocess.run([PROGRAM, *words], cwd=self.folder, env=self.env, encoding="utf-8",
                              stdin=subprocess.DEVNULL, timeout=PATIENCE, check=False, **how)

    def output(self, *words):
        result = self.attempt(*words)
        self.assertEqual(result.returncode, 0, result.stderr)
        return result.stdout

    def commands(self):
        listed = self.output("--help").split("Commands:\n")[1].split("\n\n")[0]
        return re.findall(r"^  (\w+)", listed, re.M)

    def flags(self, command):
        return re.findall(r"^  (--[\w-]+)", self.output(command, "--help"), re.M)
