#!/usr/bin/env python3
"""Whether each shipped character and style plays as its description says.

Each takes one seat among `expert` bots. Its figures are compared with those of an `expert` in the
same seat, on the same maps and seeds. A claim holds if the two 95% intervals do not overlap.
"""

import math
import sys
from argparse import Namespace
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from matches import print_table, read_flags, run

Player = dict[str, Any]
MORE, LESS = 1, -1


@dataclass(frozen=True)
class Claim:
    """`figure` is a player's key, or a weapon for its share of the player's kills."""

    who: str
    figure: str
    direction: int
    at_least: float = -math.inf


CLAIMS = [
    Claim("granny", "camped_share", MORE, at_least=1 / 3),
    Claim("needle", "railgun", MORE, at_least=0.5),
    Claim("needle", "fighting_range", MORE),
    Claim("boomer", "rocket", MORE),
    Claim("boomer", "rocket_jumps_per_minute", MORE),
    Claim("rook", "ambush_share", MORE),
    Claim("rook", "retreat_share", MORE),
    Claim("magpie", "big_items_per_minute", MORE),
    Claim("vendetta", "revenge_share", MORE),
    Claim("bruiser", "shotgun", MORE),
    Claim("bruiser", "advance", MORE),
    Claim("bruiser", "retreat_share", LESS),
    Claim("pip", "plasma", MORE),
    Claim("pip", "speed", LESS),
    Claim("pip", "damage_a_life", LESS),
    Claim("sniper", "railgun", MORE, at_least=0.5),
    Claim("sniper", "fighting_range", MORE),
    Claim("brawler", "advance", MORE),
    Claim("brawler", "fighting_range", LESS),
    Claim("hoarder", "big_items_per_minute", MORE),
]


@dataclass(frozen=True)
class Interval:
    mean: float
    reach: float

    def __str__(self) -> str:
        decimals = 2 if abs(self.mean) < 10 else 0
        return f"{self.mean:.{decimals}f} ± {self.reach:.{decimals}f}"


def play(flags: Namespace, who: str) -> list[list[dict[str, Any]]]:
    """By map, and then by seed."""
    return [[run([flags.program, "match", "--json", "--pack", "cast", "--map", name, "--bots",
                  f"{who},{flags.bots}", "--minutes", flags.minutes, "--seed", str(seed)]).result
             for seed in range(1, flags.seeds + 1)] for name in flags.maps]


def reading(match: dict[str, Any], figure: str) -> float | None:
    player: Player = match["players"][0]
    if figure in match["weapons"]:
        is_there = match["items"][figure]["pickups"] > 0 and player["kills"] > 0
        return player["weapon_kills"].get(figure, 0) / player["kills"] if is_there else None
    if figure == "damage_a_life":
        return float(player["damage_taken"] / max(player["deaths"], 1))
    return None if player[figure] is None else float(player[figure])


def interval(maps: Sequence[Sequence[dict[str, Any]]], figure: str) -> Interval:
    """The maps count equally, and only the differences between seeds are chance."""
    means, variances, freedom = [], [], 0
    for matches in maps:
        values = [value for match in matches if (value := reading(match, figure)) is not None]
        if len(values) > 1:
            mean = sum(values) / len(values)
            means.append(mean)
            variances.append(sum((v - mean) ** 2 for v in values) / (len(values) - 1) / len(values))
            freedom += len(values) - 1
    if not means:
        return Interval(math.nan, math.nan)
    student = 1.96 + 2.4 / freedom + 3 / freedom ** 2
    return Interval(sum(means) / len(means), student * math.sqrt(sum(variances)) / len(means))


def main() -> int:
    flags = read_flags(__doc__, ["crucible", "cloister", "aggressor"], seeds=8, bots="expert:3")
    played = {who: play(flags, who) for who in {"expert", *(claim.who for claim in CLAIMS)}}
    rows = [["Who", "Figure", "Its own", "Expert's", "Holds"]]
    for claim in CLAIMS:
        own, usual = (interval(played[who], claim.figure) for who in (claim.who, "expert"))
        holds = (claim.direction * (own.mean - usual.mean) > own.reach + usual.reach
                 and own.mean >= claim.at_least)
        rows.append([claim.who, claim.figure, str(own), str(usual), "yes" if holds else "NO"])
    print_table(flags, f"Styles on {', '.join(flags.maps)}, against", rows)
    return any(row[-1] == "NO" for row in rows)


if __name__ == "__main__":
    sys.exit(main())
