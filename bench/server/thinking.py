#!/usr/bin/env python3
"""What a bot's thinking costs in the real server: ours beside the stock AI's at skill 5.

Two servers hold the same map, one with eight of ours and one with eight stock bots and no plug-in.
They take turns, ten game seconds at a time, so that both meet the same load on the machine. The
time is the server thread's CPU time. Thinking is the whole bot frame, divided by the bots; the
whole frame adds the game's own. Exits with 1 if ours costs more by either measure.
"""

import argparse
import sys
from statistics import mean

from command import print_heading, print_row, read_flags
from figures import Figures
from harness import Server, ServerError, Setup

BOTS = 8
TURN_SECONDS = 10


def measure(setup: Setup, map_name: str, skill: str, turns: int
            ) -> tuple[list[Figures], list[Figures]]:
    with Server(setup, map_name) as ours, Server(setup, map_name, plugin=False) as stock:
        ours.add_ours(skill, BOTS)
        ours.await_ready()
        stock.add_stock(5, BOTS)
        for server in ours, stock:
            if len(server.play(TURN_SECONDS).clients) != BOTS:
                raise ServerError(f"not every bot joined:\n{server.console[-2000:]}")
        pairs = [(ours.play(TURN_SECONDS), stock.play(TURN_SECONDS)) for _ in range(turns)]
    return [pair[0] for pair in pairs], [pair[1] for pair in pairs]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--minutes", type=float, default=5, help="default: %(default)s")
    flags, setup = read_flags(parser, ["oa_dm1", "aggressor", "oa_shine", "wrackdm17"])
    turns = max(1, round(flags.minutes * 60 / TURN_SECONDS))
    print_heading(f"Thinking: {BOTS} {flags.skill} / {BOTS} stock, {flags.minutes:g} minutes",
                  ["Map", "µs a bot", "Ratio", "Whole frame, µs", "Worst frame, µs", "Target"])
    missed = False
    for name in flags.maps:
        sides = measure(setup, name, flags.skill, turns)
        think = [mean(turn.bot_frame.mean for turn in side) / BOTS for side in sides]
        whole = [mean(turn.whole_frame.mean for turn in side) for side in sides]
        worst = [max(turn.whole_frame.worst for turn in side) for side in sides]
        met = think[0] <= think[1] and whole[0] <= whole[1]
        missed = missed or not met
        print_row([name, "{:.1f} / {:.1f}".format(*think), f"{think[0] / think[1]:.2f}",
                   "{:.0f} / {:.0f}".format(*whole), "{:.0f} / {:.0f}".format(*worst),
                   "met" if met else "MISSED"])
    print()
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
