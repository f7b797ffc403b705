"""A server under the tables' rules, on the loopback, with a pack that a test may edit."""

import os
import re
import subprocess
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

from driver import end
from test_launcher import PROGRAM, free_port


class Server:
    def __init__(self, folder, port, process):
        self.folder, self.port, self.process = folder, port, process
        self._mark = 0

    @property
    def log(self):
        return (self.folder / "console").read_text("latin-1")

    def type(self, line):
        self._mark = len(self.log)
        print(line, file=self.process.stdin, flush=True)

    def until(self, pattern, timeout=60, ever=False):
        """Waits for a match in what has been logged since the last command, or the last match."""
        self._mark = 0 if ever else self._mark
        deadline = time.monotonic() + timeout
        while not (found := re.compile(pattern, re.M).search(self.log, self._mark)):
            if time.monotonic() > deadline or self.process.poll() is not None:
                raise AssertionError(f"the server never said {pattern}:\n{self.log[-3000:]}")
            time.sleep(0.02)
        self._mark = found.end()
        return found

    def save(self, name, text):
        save(self.folder / "mine" / name, text)


def engine_of(launcher):
    """The id of the engine that `brainworks server` or `play` has started."""
    return int(Path(f"/proc/{launcher.pid}/task/{launcher.pid}/children").read_text())


def save(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text)


@contextmanager
def serving(*flags, pack=None, script=""):
    """`pack` maps the names of its files to their text."""
    with tempfile.TemporaryDirectory(prefix="brainworks-") as name:
        folder = Path(name)
        (folder / "mine").mkdir()
        for file, text in (pack or {}).items():
            save(folder / "mine" / file, text)
        (folder / "test.cfg").write_text(f"set sv_floodProtect 0\n{script}\n")
        port = free_port()
        with open(folder / "console", "wb") as console:
            process = subprocess.Popen(
                [PROGRAM, "server", "--port", str(port), "--rules", "tables",
                 "--exec", "test.cfg", *flags,
                 "--rules", "tables", "--pack", "mine"],
                cwd=folder, env={**os.environ, "XDG_CACHE_HOME": str(folder / "cache")},
                stdin=subprocess.PIPE, stdout=console, stderr=console, text=True)
        try:
            server = Server(folder, port, process)
            server.until("To play, run")
            yield server
        finally:
            end(process)
            process.stdin.close()
