#!/usr/bin/env python3
"""Whether bots get around in the real server: ours beside the stock AI at skill 5.

Each map is played by eight of ours, and in another server by eight stock bots, unless it has no
.aas file for them. Exits with 1 if ours miss a target.
"""

import argparse
import sys
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import mean

from command import print_heading, print_row, read_flags
from harness import Server, ServerError, Setup

BOTS = 8
JOINING_SECONDS = 5
TURN_SECONDS = 10
MOST_MEAN_STALLED_PERCENT = 0.5
MOST_STALLED_PERCENT = 3
MOST_WORLD_DEATHS = 0.08
# Between them: doors, lifts, buttons, trains, bobbing platforms, rotators, water, lava, pits, jump
# pads, teleporters and open terrain.
MAPS = ["islandctf", "oa_dm1", "oa_dm2", "oa_dm5", "ce1m7", "kaos2", "czest1dm", "pxlfan",
        "am_lavaarena", "wrackdm17"]


@dataclass(frozen=True)
class Findings:
    stalled_percent: float
    world_deaths: float


def measure(server: Server, minutes: float) -> Findings:
    """Plays in turns, because the harness takes a long silence for a hung server."""
    turns = max(1, round(minutes * 60 / TURN_SECONDS))
    bots = [bot for _ in range(turns) for bot in server.play(TURN_SECONDS).clients.values()]
    if len(bots) != BOTS * turns:
        raise ServerError(f"not every bot played throughout:\n{server.console[-2000:]}")
    return Findings(
        100 * sum(bot.stalled_seconds for bot in bots) / sum(bot.alive_seconds for bot in bots),
        sum(bot.world_deaths for bot in bots) / (len(bots) * TURN_SECONDS / 60))


def play_ours(setup: Setup, map_name: str, flags: argparse.Namespace) -> Findings:
    with Server(setup, map_name, seed=flags.seed) as server:
        server.add_ours(flags.skill, BOTS)
        server.await_ready()
        server.play(JOINING_SECONDS)
        return measure(server, flags.minutes)


def play_stock(setup: Setup, map_name: str, flags: argparse.Namespace) -> Findings | None:
    with Server(setup, map_name, seed=flags.seed, plugin=False) as server:
        server.add_stock(5, BOTS)
        if not server.play(JOINING_SECONDS).clients:
            return None
        return measure(server, flags.minutes)


def mean_of(maps: Sequence[Findings]) -> Findings | None:
    if not maps:
        return None
    return Findings(mean(found.stalled_percent for found in maps),
                    mean(found.world_deaths for found in maps))


def print_sides(title: str, *sides: Findings | None) -> None:
    print_row([title, " / ".join(f"{side.stalled_percent:.2f}" if side else "-" for side in sides),
               " / ".join(f"{side.world_deaths:.3f}" if side else "-" for side in sides)])


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--minutes", type=float, default=10, help="default: %(default)s")
    parser.add_argument("--seed", type=int, default=1, help="default: %(default)s")
    parser.add_argument("--no-stock", action="store_true", help="play only ours, which is quicker")
    flags, setup = read_flags(parser, MAPS, skill="average")
    print_heading(f"Navigation: {BOTS} {flags.skill} / {BOTS} stock, {flags.minutes:g} minutes",
                  ["Map", "Life stalled, %", "World deaths a bot-minute"])
    ours, stock = [], []
    for name in flags.maps:
        ours.append(play_ours(setup, name, flags))
        stock.append(None if flags.no_stock else play_stock(setup, name, flags))
        print_sides(name, ours[-1], stock[-1])
    print_sides("Mean", mean_of(ours), mean_of([found for found in stock if found]))
    print()
    stalls = [found.stalled_percent for found in ours]
    targets = [("Life stalled, mean %", mean(stalls), MOST_MEAN_STALLED_PERCENT),
               ("Life stalled, worst map %", max(stalls), MOST_STALLED_PERCENT),
               ("World deaths a bot-minute, mean", mean(found.world_deaths for found in ours),
                MOST_WORLD_DEATHS)]
    for title, value, most in targets:
        print(f"{title}: {value:.3g}, at most {most:g}: {'met' if value <= most else 'MISSED'}")
    print()
    return int(any(value > most for _, value, most in targets))


if __name__ == "__main__":
    sys.exit(main())
