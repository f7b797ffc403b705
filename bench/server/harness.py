"""Runs the real server with no network, as fast as it will go, and measures whoever plays in it.

    with Server(Setup(build), "oa_dm1") as server:
        server.add_ours("pro", 4)
        server.add_stock(5, 4)
        server.await_ready()
        figures = server.play(600)

Game time passes only inside `play` and `await_text`. See observer.c for the other end.
"""

import os
import platform
import re
import socket
import subprocess
import tempfile
import time
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from figures import COUNTED_WEAPONS, FRAME_SECONDS, HELD_WEAPONS, Client, Cost, Figures, count_log

STOCK_CHARACTERS = ["Sarge", "Grunt", "Major", "Kyonshi", "Gargoyle", "Merman", "Sergei", "Penguin"]
GAME_TYPES = {"ffa": 0, "duel": 1, "tdm": 3, "ctf": 4, "one-flag": 5, "overload": 6, "harvester": 7,
              "elimination": 8, "ctf-elimination": 9, "lms": 10, "double-domination": 11,
              "domination": 12}
TEAMS = ["free", "red", "blue", "spectator"]
READY = "^BrainWorks: navigation is ready"
LEVEL_BEGINS = "found vmMain function"
PATIENCE_SECONDS = 60


class ServerError(Exception):
    """The server crashed, hung, or never said what was awaited."""


@dataclass(frozen=True)
class Setup:
    """Where things are. The defaults are those of Debian's openarena-server."""

    build: Path
    engine: Path = Path("/usr/lib/ioquake3/ioq3ded")
    install: Path = Path("/usr/lib/openarena-server")
    rules: str = "game"

    @property
    def has_game(self) -> bool:
        return self.engine.exists() and any(self.install.glob("baseoa/qagame*.so"))

    @property
    def game(self) -> Path:
        return next(self.install.glob("baseoa/qagame*.so"))

    @property
    def plugin(self) -> Path:
        return self.build.resolve() / self.game.name

    @property
    def observer(self) -> Path:
        return self.build.resolve() / "bench/server/observer.so"

    def sanitizer_environment(self) -> dict[str, str]:
        """The engine has no sanitizer of its own, so a sanitized module needs one put in first."""
        module = self.observer.read_bytes()
        if b"__asan_init" not in module:
            return {}
        compiler, runtime = (("gcc", "libasan.so") if b"libasan.so" in module else
                             ("clang", f"libclang_rt.asan-{platform.machine()}.so"))
        path = subprocess.check_output([compiler, f"-print-file-name={runtime}"], text=True)
        # The engine frees nothing as it exits.
        return {"LD_PRELOAD": path.strip(),
                "ASAN_OPTIONS": os.environ.get("ASAN_OPTIONS", "") + ":detect_leaks=0"}


class Server:
    """One run of the engine. With `plugin` false, the game plays without BrainWorks."""

    def __init__(self, setup: Setup, map_name: str, *, mode: str = "ffa", seed: int = 1,
                 cvars: Mapping[str, object] | None = None, plugin: bool = True) -> None:
        self._folder = tempfile.TemporaryDirectory(prefix="brainworks-")
        home = Path(self._folder.name)
        (home / "baseoa").mkdir()
        (home / "baseoa" / setup.game.name).symlink_to(setup.observer)
        settings = {"g_gametype": GAME_TYPES[mode], "sv_maxclients": 32, "fraglimit": 0,
                    "timelimit": 0, "capturelimit": 0, "bot_nochat": 1, "g_log": "",
                    "bw_game": setup.game, "bw_rules": setup.rules, **(cvars or {})}
        script = [f'set {name} "{value}"' for name, value in settings.items()]
        script += [f"devmap {map_name}", "fixedtime 50", "timedemo 1", ""]
        (home / "baseoa/harness.cfg").write_text("\n".join(script))

        start = {"com_basegame": "baseoa", "fs_basepath": setup.install, "fs_homepath": ".",
                 "dedicated": 1, "net_enabled": 0, "vm_game": 0, "sv_pure": 0, "ttycon": 0}
        words = [word for name, value in start.items() for word in ("+set", name, str(value))]
        self._socket, theirs = socket.socketpair()
        self._socket.settimeout(PATIENCE_SECONDS)
        self._answers = self._socket.makefile(errors="replace")
        environment = {**os.environ, **setup.sanitizer_environment(),
                       "XDG_CACHE_HOME": str(home / "cache"),
                       "BW_OBSERVER_MODULE": str(setup.plugin if plugin else setup.game),
                       "BW_OBSERVER_SEED": str(seed), "BW_OBSERVER_SOCKET": str(theirs.fileno())}
        # For hurry.c. By its link, because this list cannot hold a path with spaces.
        environment["LD_PRELOAD"] = f"{environment.get('LD_PRELOAD', '')} baseoa/{setup.game.name}"
        with theirs, open(home / "console", "wb") as output:
            self.process = subprocess.Popen(
                [setup.engine, *words, "+exec", "harness.cfg"], cwd=home, env=environment,
                stdin=subprocess.DEVNULL, stdout=output, stderr=output, pass_fds=[theirs.fileno()])
        self._output = open(home / "console", errors="replace")
        self._said: list[str] = []
        self._counts: dict[int, list[int]] = {}
        self._stock_added = 0
        self.poses: dict[int, list[list[float]]] = {}  # By slot, once `tape` has been called.
        self.worst_frame = 0.0  # Microseconds, in any play so far.
        try:
            self._read_figures()
            self.play(1)
        except BaseException:
            self._release()
            raise

    def __enter__(self) -> "Server":
        return self

    def __exit__(self, failure: object, *_: object) -> None:
        """Quits as an operator would, so that a crash while unloading is noticed."""
        try:
            if failure is None:
                self._socket.sendall(b"console quit\nplay 100\n")
                if self.process.wait(PATIENCE_SECONDS) != 0:
                    raise self._failure(f"quit with status {self.process.returncode}")
        finally:
            self._release()

    @property
    def console(self) -> str:
        """All that the server has printed."""
        return "".join(self._said)

    def command(self, text: str) -> None:
        """Queues a console command for the next frame."""
        self._socket.sendall(f"console {text}\n".encode())

    def tape(self) -> None:
        """From now on, keeps how each player moves and looks in every frame."""
        self._socket.sendall(b"tape\n")

    def add_ours(self, skill: str, count: int = 1, team: str = "") -> None:
        for _ in range(count):
            self.command(f"bw_addbot {skill} {team}")

    def add_stock(self, skill: int, count: int = 1, team: str = "free") -> None:
        """Those below skill 4 carry a handicap."""
        for number in range(self._stock_added, self._stock_added + count):
            character = STOCK_CHARACTERS[number % len(STOCK_CHARACTERS)]
            self.command(f"addbot {character} {skill} {team} 0 stock{number}")
        self._stock_added += count

    def play(self, seconds: float) -> Figures:
        self._socket.sendall(f"play {max(1, round(seconds / FRAME_SECONDS))}\n".encode())
        return self._read_figures()

    def await_text(self, pattern: str, said: str = "") -> str:
        """Plays slowly, to give other threads time, until `said` and what follows it match."""
        deadline = time.monotonic() + PATIENCE_SECONDS
        while not re.search(pattern, said, re.M):
            if time.monotonic() > deadline:
                raise self._failure(f"never said {pattern}")
            time.sleep(0.02)
            said += self.play(FRAME_SECONDS).console
        return said

    def await_ready(self) -> None:
        """Returns once our bots know their way around the present level."""
        self.play(1)
        console = self.console
        self.await_text(READY, console[console.rindex(LEVEL_BEGINS):])

    def change_level(self, command: str) -> None:
        """Runs a command such as `map oa_dm3` or `map_restart 0`, until the new level has begun."""
        self.command(command)
        self.await_text(LEVEL_BEGINS)

    def _failure(self, what: str) -> ServerError:
        return ServerError(f"the server {what}:\n{(self.console + self._output.read())[-4000:]}")

    def _release(self) -> None:
        self.process.kill()
        self.process.wait()
        self._answers.close()
        self._socket.close()
        self._output.close()
        self._folder.cleanup()

    def _read_answer(self) -> tuple[str, str]:
        try:
            line = self._answers.readline()
        except OSError as error:
            raise self._failure(f"stopped answering ({error})") from None
        if not line:
            raise self._failure(f"ended with status {self.process.wait()}")
        kind, _, rest = line.rstrip("\n").partition(" ")
        return kind, rest

    def _count_shots(self, answer: str, fresh: dict[int, Counter[int]]) -> None:
        slot, *counts = map(int, answer.split())
        before = self._counts.get(slot, [])
        if not before or any(now < then for now, then in zip(counts, before)):
            before = [0] * len(counts)  # Somebody new has the slot.
        fresh.setdefault(slot, Counter()).update(
            {index: now - then for index, (now, then) in enumerate(zip(counts, before))})
        self._counts[slot] = counts

    def _read_figures(self) -> Figures:
        clients: dict[int, Client] = {}
        counts: dict[int, Counter[int]] = {}
        deaths: list[list[int]] = []
        scores: Counter[str] = Counter()
        kind, rest = self._read_answer()
        while kind != "frames":
            if kind == "level":
                self._counts.clear()
            elif kind == "shots":
                self._count_shots(rest, counts)
            elif kind == "pose":
                slot, *values = rest.split()
                self.poses.setdefault(int(slot), []).append([float(word) for word in values])
            elif kind == "died":
                deaths.append([int(word) for word in rest.split()])
            elif kind == "teams":
                scores = Counter(dict(zip(("red", "blue"), map(int, rest.split()))))
            elif kind == "client":
                slot, _, rest = rest.partition(" ")
                clients[int(slot)] = read_client(rest, counts.get(int(slot), Counter()))
            kind, rest = self._read_answer()
        for victim, weapon in deaths:
            if victim in clients:
                clients[victim].deaths_holding[HELD_WEAPONS.get(weapon, "none")] += 1

        console = self._output.read()
        self._said.append(console)
        count_log(console, clients)
        frames, *nanoseconds = map(int, rest.split())
        bot, game, worst_bot, worst_game, worst = (value / 1000 for value in nanoseconds)
        self.worst_frame = max(self.worst_frame, worst)
        return Figures(frames, clients, Cost(bot / frames, worst_bot),
                       Cost(game / frames, worst_game), Cost((bot + game) / frames, worst), console,
                       scores)


def read_client(answer: str, counts: Counter[int]) -> Client:
    alive_ms, stalled_ms, distance, score, text = answer.split(" ", 4)
    words = text.split("\\")
    info = dict(zip(words[::2], words[1::2]))
    client = Client(info["n"], TEAMS[int(info["t"])], stock=info["n"].startswith("stock"),
                    alive_seconds=int(alive_ms) / 1000, stalled_seconds=int(stalled_ms) / 1000,
                    distance=float(distance), score=int(score))
    for index, weapon in enumerate(COUNTED_WEAPONS):
        client.shots += Counter({weapon: counts[2 * index]})
        client.hits += Counter({weapon: counts[2 * index + 1]})
    return client
