#!/usr/bin/env python3
"""Whether bots fight as people do: their accuracy, the steps between levels, and the weapons used.

Every match is on a map that offers all the classic weapons. Each figure pools the maps and seeds,
and has the half-width of a 95% interval over matches. Exits with 1 if any misses its target.
"""

import argparse
import copy
import os
import sys
from concurrent.futures import ThreadPoolExecutor
from typing import Any

from matches import play, print_table, read_flags
from ratios import pooled

MAPS = ["cloister", "crucible", "aggressor", "oa_dm4", "czest1tourney", "dm4ish"]
LEVELS = ["novice", "casual", "average", "expert", "pro"]
# The span of recorded people up to the most that a pro may hit, and the most that a beginner may.
ACCURACIES = [("pro", "railgun", 16, 50), ("pro", "lightning", 16, 42),
              ("novice", "railgun", 0, 25)]
# Around the shares in 16 recorded duels: see docs/benchmarks.md.
DUEL_MAPS = ["aggressor", "kaos2", "oa_dm3", "oa_dm4", "oa_dm5", "mlca1"]
DUEL_SHARES = [("rocket", 25, 45), ("lightning", 15, 40), ("railgun", 10, 30), ("shotgun", 0, 12),
               ("machinegun", 0, 10), ("grenade", 1, 100)]
# A duel has few kills, so it takes more of them to tell a share.
DUELS_A_SEED = 5
STEP = (60, 85)
LARGEST_SHARE = 40

Result = dict[str, Any]


def results(flags: argparse.Namespace, bots: str) -> list[Result]:
    chosen = copy.copy(flags)
    chosen.bots = bots
    games = [(name, seed) for name in flags.maps for seed in range(1, flags.seeds + 1)]
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        return list(pool.map(lambda game: play(chosen, *game).result, games))


def row(title: str, parts: list[tuple[float, float]], low: float, high: float) -> list[str]:
    share, margin = pooled(parts)
    return [title, f"{100 * share:.1f}% ± {100 * margin:.1f}", f"{low} to {high}%",
            "met" if low <= 100 * share <= high else "MISSED"]


def kills_of(result: Result, skill: str) -> float:
    return float(sum(player["kills"] for player in result["players"] if player["skill"] == skill))


def duel_rows(flags: argparse.Namespace) -> list[list[str]]:
    chosen = copy.copy(flags)
    chosen.maps = [name for name in DUEL_MAPS if name in flags.installed]
    chosen.seeds *= DUELS_A_SEED
    played = [game["weapons"] for game in results(chosen, "pro:2")]
    return [row(f"pro:2, {weapon}'s share of kills",
                [(used[weapon]["kills"], sum(each["kills"] for each in used.values()))
                 for used in played], low, high) for weapon, low, high in DUEL_SHARES if played]


def main() -> int:
    flags = read_flags(__doc__, MAPS)
    games = {bots: results(flags, bots)
             for bots in ["pro:2", "pro:8", "novice:2", "novice:8", "average:8"]}
    rows = [["Measure", "Figure", "Target", ""], *duel_rows(flags)]
    for skill, weapon, low, high in ACCURACIES:
        for bots in f"{skill}:2", f"{skill}:8":
            used = [game["weapons"][weapon] for game in games[bots]]
            rows.append(row(f"{bots}, {weapon} hits", [(u["hits"], u["shots"]) for u in used],
                            low, high))
    for lower, upper in zip(LEVELS, LEVELS[1:]):
        duels = results(flags, f"{lower},{upper}") + results(flags, f"{upper},{lower}")
        rows.append(row(f"{upper}'s kills in duels with {lower}",
                        [(kills_of(duel, upper), kills_of(duel, upper) + kills_of(duel, lower))
                         for duel in duels], *STEP))
    for bots in "average:8", "pro:8":
        shares = []
        for name in flags.maps:
            played = [game["weapons"] for game in games[bots] if game["map"] == name]
            for weapon in played[0]:
                parts = [(used[weapon]["kills"], sum(each["kills"] for each in used.values()))
                         for used in played]
                shares.append((pooled(parts)[0], f"{weapon} on {name}", parts))
        _, where, parts = max(shares)
        rows.append(row(f"{bots}, largest share of kills: {where}", parts, 0, LARGEST_SHARE))
    flags.bots = ", ".join(flags.maps)
    print_table(flags, "Fighting", rows)
    return int(any(each[-1] == "MISSED" for each in rows))


if __name__ == "__main__":
    sys.exit(main())
