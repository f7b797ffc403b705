#!/usr/bin/env python3
"""Follows each guide as a reader would, in an empty folder. Usage: guides.py PROGRAM [PAGE...]

In a page's fenced blocks:
- every line of an `sh` block is run, and must succeed;
- in a `console` block, a line after `$ ` is run and one after `] ` is typed to the running program.
  The other lines must then be printed in that order, give or take their numbers;
- a block whose first line is a comment naming a file is saved as that file.
A program that runs until Ctrl-C goes on until the next command.
"""

import os
import re
import signal
import subprocess
import sys
import tempfile
import time
from pathlib import Path

SOURCE = Path(__file__).resolve().parents[1]
PAGES = ["README.md", "docs/balancing.md", "docs/presets.md", "docs/hosting.md", "docs/weapons.md",
         "docs/studio.md", "docs/objectives.md"]
PATIENCE = 300
# CI has run the first two, and the game's client needs a screen.
LEFT_OUT = re.compile(r"sudo apt-get |\./test\b|openarena |(\./run|brainworks) play\b")
# What each program that runs until Ctrl-C prints once it is under way.
UNDER_WAY = {" server": "navigation is ready", " studio": "http://", "--realtime": "Playing on"}


def outline(text):
    """Without what a better bot or a wider column would change."""
    text = re.sub(r"the \w+ (probably )?took (some|most)", "another took", text)
    return re.sub(r"\s+", " ", re.sub(r"[-+]?\d[\d.]*", "0", text)).strip()


class Run:
    def __init__(self, command, folder, env):
        self.command, self.read_to = command, 0
        self.log = tempfile.NamedTemporaryFile()
        # exec, so that Ctrl-C reaches the program and its status is the one seen.
        self.child = subprocess.Popen(["bash", "-c", f"exec {command}"], cwd=folder, env=env,
                                      stdin=subprocess.PIPE, stdout=self.log, stderr=self.log,
                                      bufsize=0)

    def printed(self):
        return Path(self.log.name).read_text(encoding="utf-8", errors="replace")

    def fail(self, why):
        raise SystemExit(f"{self.printed()[-4000:]}\n{self.command}: {why}")

    def expect(self, line):
        wanted, deadline = outline(line), time.monotonic() + PATIENCE
        while True:
            has_ended = self.child.poll() is not None
            found = outline(self.printed()).find(wanted, self.read_to)
            if found >= 0:
                self.read_to = found + len(wanted)
                return
            if has_ended or time.monotonic() > deadline:
                self.fail(f"never printed: {line}")
            time.sleep(0.05)

    def finish(self, status):
        if self.child.wait(PATIENCE) != status:
            self.fail(f"ended with {self.child.returncode}, not {status}")


class Reader:
    def __init__(self, program, home):
        self.folder, self.run, self.is_endless, self.count = home / "desk", None, False, 0
        self.folder.mkdir()
        (self.folder / "run").symlink_to(program)
        (home / "xdg-open").symlink_to("/bin/true")
        self.env = {name: value for name, value in os.environ.items()
                    if not re.match("XDG_|BRAINWORKS_", name)}
        self.env.update(HOME=str(home), PATH=f"{home}:{program.parent}:{os.environ['PATH']}")

    def stop(self):
        if self.is_endless:
            self.is_endless = False
            self.run.child.send_signal(signal.SIGINT)
            self.run.finish(0)

    def start(self, command, status=0):
        if LEFT_OUT.match(command):
            return
        self.stop()
        command = command.split("  #")[0].strip()
        # With no arguments, the real ./run plays a match.
        self.run = Run("./run match" if command == "./run" else command, self.folder, self.env)
        self.count += 1
        sign = next((sign for word, sign in UNDER_WAY.items() if word in command), None)
        if sign:
            self.is_endless = True
            self.run.expect(sign)
        else:
            self.run.finish(status)

    def follow(self, kind, text):
        lines = text.splitlines()
        named = re.fullmatch(r"(?:#|//) (\S+\.(?:yaml|ini|cfg))", lines[0])
        if named:
            path = self.folder / named[1]
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(text, encoding="utf-8")
        elif kind == "sh":
            for line in lines:
                self.start(line)
        elif kind == "console":
            for line in lines:
                if line.startswith("$ "):
                    self.start(line[2:], int(": error: " in text))
                elif line.startswith("] "):
                    self.run.child.stdin.write(f"{line[2:]}\n".encode())
                elif line != "...":
                    self.run.expect(line)


def follow_page(program, page):
    text = (SOURCE / page).read_text(encoding="utf-8")
    with tempfile.TemporaryDirectory() as home:
        reader = Reader(program, Path(home))
        try:
            for indent, kind, block in re.findall(r"^( *)```(\w*)\n(.*?)^\1```", text, re.M | re.S):
                reader.follow(kind, re.sub(f"(?m)^{indent}", "", block))
        finally:
            reader.stop()
    if not reader.count:
        raise SystemExit(f"{page} has no commands")
    print(f"{page}: {reader.count} commands did as it says", flush=True)


for name in sys.argv[2:] or PAGES:
    follow_page(Path(sys.argv[1]).resolve(), name)
