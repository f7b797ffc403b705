#!/usr/bin/env python3
"""The modes with an objective or rounds: whether our bots win them, and the arena predicts them.

Four of our bots play four stock bots at skill 5 in the real server, each seed once in each colour.
Then eight of ours play in the real server and in the arena, and the points a minute are compared.
Intervals are 95%, over matches. Exits with 1 if a target is missed.
"""

import argparse
import json
import sys
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace

from command import print_heading, print_row
from figures import Client
from harness import Server
from ratios import pooled
from series import SIDE, STOCK_SKILL, Series, judge, read_series, with_interval

MAPS = {
    "elimination": ["oa_dm1", "aggressor"],
    "ctf-elimination": ["oa_ctf4ish", "oa_ctf2"],
    "lms": ["oa_dm1", "aggressor"],
    "domination": ["aggressor", "mlca1"],
    "double-domination": ["oa_ctf4ish", "oa_ctf2"],
    "one-flag": ["oa_ctf4ish", "oa_ctf2"],
    "harvester": ["oa_ctf4ish", "oa_ctf2"],
    "overload": ["oa_ctf4ish", "oa_ctf2"],
}
# On the maps above, two equal teams stop nearly every carrier, and score too rarely to compare.
MAPS_FOR_RATES = {**MAPS, "one-flag": ["delta", "ctf_inyard"], "harvester": ["delta", "ctf_inyard"]}
WITHOUT_TEAMS = {"lms"}
COLOURS = [("red", "blue"), ("blue", "red")]
MOST_STALLED = 0.01
# Where points are rare, more seeds are played until chance alone would seldom make a gap too wide.
LEAST_POINTS, MOST_BATCHES = 200, 10
MOST_RATE_GAP = 0.25

Targets = list[tuple[str, bool]]


@dataclass(frozen=True)
class Outcome:
    ours: int
    stock: int
    bots: list[Client]


def scores_by_side(server: Server, mode: str) -> Counter[str]:
    """Without teams, the sides are our bots and the stock bots."""
    figures = server.play(0)
    if mode not in WITHOUT_TEAMS:
        return figures.team_scores
    return Counter(ours=sum(bot.score for bot in figures.ours),
                   stock=sum(bot.score for bot in figures.stock))


def play_out(series: Series, server: Server, mode: str) -> tuple[Counter[str], list[Client]]:
    """Leaves out what was scored before everybody had joined."""
    before = scores_by_side(server, mode)
    bots = series.measure(server, 2 * SIDE)
    scores = scores_by_side(server, mode)
    scores.subtract(before)
    return scores, bots


def against_stock(series: Series, mode: str, map_name: str, seed: int,
                  colours: tuple[str, str]) -> Outcome:
    teams, sides = (("free", "free"), ("ours", "stock")) if mode in WITHOUT_TEAMS else [colours] * 2
    with series.server(map_name, seed, mode) as server:
        server.add_ours(series.flags.skill, SIDE, teams[0])
        server.await_ready()
        server.add_stock(STOCK_SKILL, SIDE, teams[1])
        # So that no point is still held from the time when ours were alone.
        server.play(1)
        server.change_level("map_restart 0")
        server.await_ready()
        scores, bots = play_out(series, server, mode)
    return Outcome(scores[sides[0]], scores[sides[1]], [bot for bot in bots if not bot.stock])


def points_in_server(series: Series, mode: str, map_name: str, seed: int) -> tuple[float, float]:
    with series.server(map_name, seed, mode) as server:
        server.add_ours(series.flags.skill, 2 * SIDE)
        server.await_ready()
        scores, _ = play_out(series, server, mode)
    return scores.total(), series.flags.minutes


def points_in_arena(series: Series, mode: str, map_name: str, seed: int) -> tuple[float, float]:
    result = json.loads(series.brainworks(
        "match", "--json", "--mode", mode, "--map", map_name,
        "--game-dir", str(series.setup.install), "--bots", f"{series.flags.skill}:{2 * SIDE}",
        "--minutes", str(series.flags.minutes), "--seed", str(seed)))
    sides = result["players"] if mode in WITHOUT_TEAMS else result["teams"].values()
    return sum(side["score"] for side in sides), result["seconds"] / 60


def score(matches: Sequence[Outcome]) -> tuple[int, int]:
    return sum(one.ours for one in matches), sum(one.stock for one in matches)


def measure_strength(series: Series, mode: str) -> Targets:
    def play_pair(map_name: str, seed: int) -> list[Outcome]:
        # Without teams there is no colour to change, so the second match has another seed.
        return [against_stock(series, mode, map_name, 2 * seed + turn, colours)
                for turn, colours in enumerate(COLOURS)]

    won, stalled = True, 0.0
    for name, pairs in series.play(play_pair):
        scores = [score(matches) for matches in zip(*pairs)]
        share, _ = pooled([(bot.stalled_seconds, bot.alive_seconds)
                           for pair in pairs for one in pair for bot in one.bots])
        print_row([mode, name, *(f"{ours} / {stock}" for ours, stock in scores), f"{share:.2%}"])
        won &= all(ours > stock for ours, stock in scores)
        stalled = max(stalled, share)
    return [(f"{mode}: ours win on each map, in either colour", won),
            (f"{mode}: stalled {stalled:.2%}, under {MOST_STALLED:.0%}", stalled < MOST_STALLED)]


def measure_rate(series: Series, mode: str) -> Targets:
    def play_both(map_name: str, seed: int) -> list[tuple[float, float]]:
        return [play(series, mode, map_name, seed) for play in (points_in_arena, points_in_server)]

    played: list[list[tuple[float, float]]] = []
    for _ in range(MOST_BATCHES):
        played += [pair for _, pairs in series.play(play_both) for pair in pairs]
        if sum(points for pair in played for points, _ in pair) >= LEAST_POINTS:
            break
        later = {**vars(series.flags), "first_seed": series.seeds.stop}
        series = replace(series, flags=argparse.Namespace(**later))
    arena, server = zip(*played)
    predicted, real = pooled(arena)[0], pooled(server)[0]
    gap = f"{predicted / real - 1:+.0%}" if real else "unknown"
    print_row([mode, with_interval(arena, 1, 2), with_interval(server, 1, 2), gap])
    return [(f"{mode}: the arena's rate is {gap}, within {MOST_RATE_GAP:.0%}",
             abs(predicted - real) < MOST_RATE_GAP * real)]


def main() -> int:
    more = argparse.ArgumentParser(add_help=False)
    more.add_argument("--modes", nargs="+", choices=MAPS, default=list(MAPS), metavar="MODE",
                      help="default: " + " ".join(MAPS))
    more.add_argument("--only", choices=["strength", "rate"], help="default: both")
    series = read_series(__doc__, [], seeds=2, more_flags=[more])

    def on(maps: Sequence[str]) -> Series:
        flags = {**vars(series.flags), "maps": series.flags.maps or maps}
        return replace(series, flags=argparse.Namespace(**flags))

    targets: Targets = []
    if series.flags.only != "rate":
        print_heading(f"Modes: {SIDE} {series.flags.skill} / {SIDE} stock, {series.title}",
                      ["Mode", "Map", "With ours red", "With ours blue", "Ours stalled"])
        for mode in series.flags.modes:
            targets += measure_strength(on(MAPS[mode]), mode)
        print()
    if series.flags.only != "strength":
        print_heading(f"Points a minute: {2 * SIDE} {series.flags.skill}, {series.title}",
                      ["Mode", "Arena", "Real server", "Gap"])
        for mode in series.flags.modes:
            targets += measure_rate(on(MAPS_FOR_RATES[mode]), mode)
    return judge(targets)


if __name__ == "__main__":
    sys.exit(main())
