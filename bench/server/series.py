"""What the benchmarks of strength share: many matches at once, and figures with intervals."""

import argparse
import os
import subprocess
import sys
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from math import isfinite
from pathlib import PurePath
from typing import TypeVar
from zipfile import ZipFile

from command import read_flags
from figures import Client
from harness import Server, ServerError, Setup
from ratios import pooled

SIDE = 4
STOCK_SKILL = 5
JOINING_SECONDS = 5
TURN_SECONDS = 30

Result = TypeVar("Result")
Parts = Sequence[tuple[float, float]]


def positive(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number from 1 up")
    return int(text)


@dataclass(frozen=True)
class Series:
    """Every seed on every map."""

    flags: argparse.Namespace
    setup: Setup

    @property
    def title(self) -> str:
        seeds = f"seeds {self.seeds[0]} to {self.seeds[-1]}"
        return ", ".join([f"{self.flags.minutes} minutes", seeds, *self.flags.set])

    @property
    def seeds(self) -> range:
        return range(self.flags.first_seed, self.flags.first_seed + self.flags.seeds)

    def brainworks(self, *words: str) -> str:
        """Runs the program with the series' settings, and exits if it refuses."""
        sets = [word for setting in self.flags.set for word in ("--set", setting)]
        done = subprocess.run([self.setup.build.resolve() / "brainworks", *words, *sets],
                              capture_output=True, text=True)
        if done.returncode != 0:
            sys.exit(done.stderr + done.stdout)
        return done.stdout

    def server(self, map_name: str, seed: int, mode: str = "ffa") -> Server:
        return Server(self.setup, map_name, mode=mode, seed=seed,
                      cvars={"bw_set": "|".join(self.flags.set)})

    def measure(self, server: Server, bots: int) -> list[Client]:
        """Plays in turns, because the harness takes a long silence for a hung server. Returns
        each bot once for every turn."""
        server.play(JOINING_SECONDS)
        turns = self.flags.minutes * 60 // TURN_SECONDS
        played = [bot for _ in range(turns) for bot in server.play(TURN_SECONDS).clients.values()]
        if len(played) != bots * turns:
            raise ServerError(f"not every bot played throughout:\n{server.console[-2000:]}")
        return played

    def against_stock(self, map_name: str, seed: int, mode: str = "ffa",
                      teams: tuple[str, str] = ("free", "free")) -> "Contest":
        with self.server(map_name, seed, mode) as server:
            server.add_ours(self.flags.skill, SIDE, teams[0])
            server.await_ready()
            # Only now, so that they have no free kills while ours survey the map.
            server.add_stock(STOCK_SKILL, SIDE, teams[1])
            played = self.measure(server, 2 * SIDE)
        return Contest([bot for bot in played if not bot.stock],
                       [bot for bot in played if bot.stock])

    def play(self, match: Callable[[str, int], Result]) -> Iterator[tuple[str, list[Result]]]:
        """Gives each map's results in order, as soon as they are in."""
        pool = ThreadPoolExecutor(self.flags.jobs)
        try:
            started = [(name, [pool.submit(match, name, seed) for seed in self.seeds])
                       for name in self.flags.maps]
            for name, matches in started:
                yield name, [one.result() for one in matches]
        except ServerError as error:
            sys.exit(f"On {name}, {error}")
        finally:
            pool.shutdown(cancel_futures=True)


@dataclass(frozen=True)
class Contest:
    ours: list[Client]
    stock: list[Client]


def installed_maps(setup: Setup) -> set[str]:
    names = [path.name for path in setup.install.glob("baseoa/maps/*.bsp")]
    for path in setup.install.glob("baseoa/*.pk3"):
        with ZipFile(path) as archive:
            names += archive.namelist()
    return {PurePath(name).stem.lower() for name in names if name.lower().endswith(".bsp")}


def read_series(description: str | None, maps: Sequence[str], seeds: int,
                more_flags: Sequence[argparse.ArgumentParser] = ()) -> Series:
    parser = argparse.ArgumentParser(description=description, parents=more_flags)
    parser.add_argument("--minutes", type=positive, default=10, help="default: %(default)s")
    parser.add_argument("--seeds", type=positive, default=seeds,
                        help="how many a map; default: %(default)s")
    parser.add_argument("--first-seed", type=positive, default=1, help="default: %(default)s")
    parser.add_argument("--set", action="append", default=[], metavar="NAME=VALUE",
                        help="change one of our settings; may be repeated")
    parser.add_argument("--jobs", type=positive, default=os.cpu_count() or 1,
                        help="matches at once; default: one a core")
    series = Series(*read_flags(parser, maps))
    # A server would wait for ever without its map, and play on without a setting it cannot use.
    missing = {name.lower() for name in series.flags.maps} - installed_maps(series.setup)
    if missing:
        parser.error(f"{series.setup.install} has no map called {' or '.join(sorted(missing))}")
    series.brainworks("check")
    return series


def total(counts: Iterable[Counter[str]]) -> Counter[str]:
    return sum(counts, Counter())


def with_interval(parts: Parts, scale: float = 100, digits: int = 1) -> str:
    """The pooled ratio, in percent unless scaled otherwise, and its 95% interval if it has one."""
    if not any(whole for _, whole in parts):
        return "-"
    ratio, half_width = pooled(parts)
    interval = f" ± {scale * half_width:.{digits}f}" if isfinite(half_width) else ""
    return f"{scale * ratio:.{digits}f}{interval}"


def judge(targets: Sequence[tuple[str, bool]]) -> int:
    """Prints whether each target is met, and returns the exit status."""
    print()
    for title, met in targets:
        print(f"{title}: {'met' if met else 'MISSED'}")
    print()
    return int(not all(met for _, met in targets))
