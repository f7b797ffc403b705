#!/usr/bin/env python3
"""What a 50 ms frame costs: the arena and our bots, beside the real server with stock bots.

All that is compared takes turns of a like length, so that each meets the same load on the machine:
ten game seconds, or a hundred for eight bots in the arena. Times are the CPU time of the thread
that plays; in the server, from inside its bot and game frames. Thinking is the whole bot frame,
divided by the bots. Exits with 1 if a target is missed.
"""

import argparse
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from statistics import mean

from command import print_heading, print_row, read_flags
from figures import FRAME_SECONDS
from harness import Server, ServerError, Setup

BOTS, BUSY_BOTS, CROWD = 8, 16, 64
TURN_SECONDS = 10
LEAST_SPEED = 10
MOST_THINKING = 0.25
MOST_CROWD_COST = 3
MOST_MATCH_BYTES = 2e6
WORST_MICROSECONDS = 2000


class Arena:
    """A match in bench/frames."""

    def __init__(self, process: "subprocess.Popen[str]") -> None:
        self._process = process
        self.bytes = self._read()

    def _read(self) -> int:
        assert self._process.stdout is not None
        return int(self._process.stdout.readline() or sys.exit("bench/frames has stopped"))

    def play(self, seconds: float) -> float:
        """The microseconds that a frame took."""
        frames = round(seconds / FRAME_SECONDS)
        print(frames, file=self._process.stdin, flush=True)
        return self._read() / frames / 1000


@contextmanager
def arena(setup: Setup, map_name: str, skill: str, bots: int) -> Iterator[Arena]:
    command = [setup.build / "bench/frames", setup.build / "brainworks-data", setup.install]
    with subprocess.Popen([*map(str, command), map_name, f"{skill}:{bots}"], text=True,
                          stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
        yield Arena(process)


def settle(server: Server, bots: int) -> None:
    if len(server.play(TURN_SECONDS).clients) != bots:
        raise ServerError(f"not every bot joined:\n{server.console[-2000:]}")


def side_by_side(setup: Setup, map_name: str, skill: str, turns: int) -> tuple[list[str], bool]:
    with (Server(setup, map_name) as ours, Server(setup, map_name, plugin=False) as stock,
          arena(setup, map_name, skill, BOTS) as few,
          arena(setup, map_name, skill, CROWD) as crowd):
        ours.add_ours(skill, BOTS)
        ours.await_ready()
        stock.add_stock(5, BOTS)
        settle(ours, BOTS)
        settle(stock, BOTS)
        played = [(ours.play(TURN_SECONDS), stock.play(TURN_SECONDS),
                   few.play(LEAST_SPEED * TURN_SECONDS), crowd.play(TURN_SECONDS))
                  for _ in range(turns)]
    thinking = mean(turn[0].bot_frame.mean for turn in played) / BOTS
    stock_thinking = mean(turn[1].bot_frame.mean for turn in played) / BOTS
    real = mean(turn[1].whole_frame.mean for turn in played)
    frame = mean(turn[2] for turn in played)
    crowd_cost = mean(turn[3] for turn in played) / CROWD / (frame / BOTS)
    return ([f"{frame:.1f} / {real:.0f}", f"{real / frame:.1f}",
             f"{thinking:.1f} / {stock_thinking:.1f}", f"{thinking / stock_thinking:.2f}",
             f"{crowd_cost:.2f}", f"{few.bytes / 1e6:.2f}"],
            real >= LEAST_SPEED * frame and thinking <= MOST_THINKING * stock_thinking
            and crowd_cost <= MOST_CROWD_COST and few.bytes < MOST_MATCH_BYTES)


def worst_frames(setup: Setup, map_name: str, skill: str, turns: int) -> tuple[float, float]:
    """Ours, with an edit saved and taken up before every turn, and the stock bots'. A virtual
    machine's pauses count as CPU time, so the second says how much of the first may be those."""
    with tempfile.TemporaryDirectory() as folder:
        preset = Path(folder) / "skills" / f"{skill}.ini"
        preset.parent.mkdir()
        with (Server(setup, map_name, cvars={"bw_packs": folder}) as ours,
              Server(setup, map_name, plugin=False) as stock):
            ours.add_ours(skill, BUSY_BOTS)
            ours.await_ready()
            stock.add_stock(5, BUSY_BOTS)
            for server in ours, stock:
                settle(server, BUSY_BOTS)
                server.worst_frame = 0
            for turn in range(turns):
                preset.write_text(f"[goals]\nwhim = {20 + turn % 2}%\n")
                ours.await_text(r"goals\.whim")
                ours.play(TURN_SECONDS)
                stock.play(TURN_SECONDS)
            return ours.worst_frame, stock.worst_frame


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--minutes", type=float, default=5, help="default: %(default)s")
    flags, setup = read_flags(parser, ["oa_dm1", "aggressor", "oa_shine", "wrackdm17"])
    if not (setup.build / "bench/frames").exists():
        parser.error(f"first run: make -C {flags.build} bench/frames")
    turns = max(1, round(flags.minutes * 60 / TURN_SECONDS))
    print_heading(f"Frames: {BOTS} {flags.skill} / {BOTS} stock, {flags.minutes:g} minutes",
                  ["Map", "Arena / real, µs", "Times faster", "Thinking, µs a bot", "Ratio",
                   f"A bot among {CROWD}, over {BOTS}", "MB a match",
                   f"Worst with {BUSY_BOTS}, µs", "Under our rules", "Targets"])
    missed = False
    for name in flags.maps:
        cells, met = side_by_side(setup, name, flags.skill, turns)
        worst, stock_worst = worst_frames(setup, name, flags.skill, turns)
        own_worst, _ = worst_frames(replace(setup, rules="tables"), name, flags.skill, turns)
        met = met and max(worst, own_worst) < WORST_MICROSECONDS
        missed = missed or not met
        print_row([name, *cells, f"{worst:.0f} / {stock_worst:.0f}", f"{own_worst:.0f}",
                   "met" if met else "MISSED"])
    print()
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
