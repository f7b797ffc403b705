#!/usr/bin/env python3
"""Capture the flag in the real server: four of our bots against four stock bots at skill 5.

Each seed is played twice, once in each colour. Intervals are 95%, over matches. Exits with 1 unless
ours capture more.
"""

import sys
from collections.abc import Sequence

from command import print_heading, print_row
from figures import Client
from series import SIDE, Contest, judge, read_series, total, with_interval

MAPS = ["oa_ctf2", "oa_ctf4ish", "oasago2", "ps37ctf", "oa_bases3"]
COLOURS = [("red", "blue"), ("blue", "red")]


def captures(side: Sequence[Client]) -> int:
    return sum(bot.captures for bot in side)


def kills(side: Sequence[Client]) -> int:
    return total(bot.rival_kills for bot in side).total()


def score(matches: Sequence[Contest]) -> tuple[int, int]:
    return sum(captures(one.ours) for one in matches), sum(captures(one.stock) for one in matches)


def print_map(title: str, pairs: Sequence[Sequence[Contest]]) -> None:
    matches = [one for pair in pairs for one in pair]
    groups = [matches, *zip(*pairs)]
    print_row([title, *("{} / {}".format(*score(group)) for group in groups),
               with_interval([(captures(one.ours) - captures(one.stock), 1) for one in matches], 1),
               with_interval([(kills(one.ours), kills(one.ours + one.stock)) for one in matches])])


def main() -> int:
    series = read_series(__doc__, MAPS, seeds=2)

    def play_pair(map_name: str, seed: int) -> list[Contest]:
        return [series.against_stock(map_name, seed, "ctf", teams) for teams in COLOURS]

    print_heading(f"Flags: {SIDE} {series.flags.skill} / {SIDE} stock, {series.title}",
                  ["Map", "Captures", "With ours red", "With ours blue", "Our lead a match",
                   "Our share of kills, %"])
    everything = []
    for name, pairs in series.play(play_pair):
        print_map(name, pairs)
        everything += pairs
    print_map("All", everything)
    ours, stock = score([one for pair in everything for one in pair])
    return judge([(f"Our captures: {ours}, more than their {stock}", ours > stock)])


if __name__ == "__main__":
    sys.exit(main())
