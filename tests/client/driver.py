"""Drives OpenArena's unmodified client under Xvfb.

The client gets a private display and home folder, listens only on 127.0.0.1, and is told of no
master, authorisation or message-of-the-day host.
"""

import contextlib
import os
import re
import shutil
import subprocess
import tempfile
import time
from pathlib import Path

LAUNCHER = "/usr/games/openarena"
PIPE = "commands"
JOINED = "driver: in the game"
FAILED = re.compile(r"^ERROR: .*", re.MULTILINE)

HEADLESS = {"LIBGL_ALWAYS_SOFTWARE": "1", "SDL_VIDEODRIVER": "x11", "SDL_AUDIODRIVER": "dummy"}

# The engine reads only about 30 commands from its command line, so the rest go in a script.
AT_LAUNCH = {
    "com_standalone": 1,
    "com_pipefile": PIPE,
    "cl_motd": 0,
    "net_enabled": 1,
    "net_ip": "127.0.0.1",
    "net_port": 0,
    "cl_renderer": "opengl1",
    **{f"sv_master{n}": '""' for n in range(1, 6)},
}
IN_SCRIPT = {
    "name": "Tester",
    "com_introplayed": 1,
    "com_maxfps": 60,
    "cl_allowDownload": 0,
    "in_mouse": 0,
    "s_initsound": 0,
    "r_fullscreen": 0,
    "r_mode": -1,
    "r_texturemode": "GL_NEAREST_MIPMAP_NEAREST",
}


class ClientError(RuntimeError):
    """The client failed, or did not do something in time. The text ends with its last lines."""


def end(process):
    process.terminate()
    try:
        process.wait(5)
    except subprocess.TimeoutExpired:
        process.kill()
        process.wait()


@contextlib.contextmanager
def virtual_display(size=(320, 240)):
    """Gives the value for DISPLAY."""
    xvfb = subprocess.Popen(
        ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "{}x{}x24".format(*size)],
        stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True)
    try:
        with xvfb.stdout:
            number = xvfb.stdout.readline().strip()
        if not number:
            raise ClientError("Xvfb did not start")
        yield f":{number}"
    finally:
        end(xvfb)


class Client:
    """A context manager for one client. `files` maps names in its game folder to files to copy
    there; `cvars` are set before it starts, and `prepare` is then called with its home."""

    def __init__(self, size=(320, 240), cvars=None, files=None, prepare=lambda home: None):
        self._prepare = prepare
        self._size = size
        self._cvars = dict(cvars or {})
        self._files = dict(files or {})
        self._mark = self._joined_at = 0

    def __enter__(self):
        with contextlib.ExitStack() as stack:
            self._home = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="oa-")))
            self.game_folder = self._home / ".openarena/baseoa"
            self._furnish()
            self._prepare(self._home)
            self._start_client(stack, stack.enter_context(virtual_display(self._size)))
            self._cleanup = stack.pop_all()
        return self

    def __exit__(self, *_):
        with self._cleanup, contextlib.suppress(OSError, subprocess.TimeoutExpired):
            self.send("quit")
            self.process.wait(5)

    def _furnish(self):
        self.game_folder.mkdir(parents=True)
        width, height = self._size
        cvars = {**IN_SCRIPT, "r_customwidth": width, "r_customheight": height, **self._cvars}
        script = "".join(f'set {name} "{value}"\n' for name, value in cvars.items())
        (self.game_folder / "autoexec.cfg").write_text(script)
        for name, source in self._files.items():
            (self.game_folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(source, self.game_folder / name)

    def _start_client(self, stack, display):
        self.display = display
        line = [LAUNCHER]
        for name, value in {**AT_LAUNCH, "fs_homepath": self.game_folder.parent}.items():
            line += ["+set", name, str(value)]
        environment = {
            **os.environ,
            "DISPLAY": display,
            "HOME": str(self._home),
            **HEADLESS,
        }
        with open(self._home / "console", "wb") as console:
            self.process = subprocess.Popen(
                line, env=environment, stdin=subprocess.DEVNULL, stdout=console, stderr=console
            )
        stack.callback(end, self.process)
        self.until("Common Initialization Complete", 60)
        self._poll((self.game_folder / PIPE).is_fifo, "the command pipe", 10)
        self._pipe = os.open(self.game_folder / PIPE, os.O_WRONLY | os.O_NONBLOCK)
        stack.callback(os.close, self._pipe)

    @property
    def log(self):
        """All that the console has printed so far."""
        return (self._home / "console").read_text("latin-1")

    def _poll(self, test, what, timeout):
        deadline = time.monotonic() + timeout
        while not (result := test()):
            if failure := FAILED.search(self.log, self._joined_at):
                why = failure.group()
            elif self.process.poll() is not None:
                why = f"the client ended with status {self.process.returncode}"
            elif time.monotonic() > deadline:
                why = f"nothing after {timeout} s"
            else:
                time.sleep(0.02)
                continue
            raise ClientError(f"waiting for {what}: {why}\n{self.log[-1500:]}")
        return result

    def send(self, command):
        """Run a console command in the client's next frame."""
        self._mark = len(self.log)
        os.write(self._pipe, f"{command}\n".encode("latin-1"))

    def until(self, pattern, timeout=10):
        """Waits for a match in what has been logged since the last command was sent."""
        wanted = re.compile(pattern, re.MULTILINE)
        return self._poll(lambda: wanted.search(self.log, self._mark), repr(pattern), timeout)

    def join(self, command, timeout=90):
        """Run a `connect`, `map` or `demo` command, and wait for the first frame of play."""
        self.send(f'set activeAction "echo {JOINED}"; {command}')
        self._joined_at = self._mark
        self.until(JOINED, timeout)

    def screenshot(self, path):
        path = Path(path)
        taken = self.game_folder / "screenshots" / "shot.tga"
        # "Wrote" is logged before the frame is drawn, so wait for a later frame too.
        self.send("screenshot shot; wait 4; echo driver: shot")
        self.until("driver: shot")
        if path.suffix == ".tga":
            shutil.move(taken, path)
        else:
            subprocess.run(["convert", taken, "-auto-orient", path], check=True)
