#!/usr/bin/env python3
"""Whether matches are lively: many kills, by many weapons, and little standing about.

Each cell is the mean over the seeds, then the worst seed in brackets. Exits with 1 if any match
misses a target.
"""

import sys
from collections.abc import Callable
from dataclasses import dataclass
from statistics import mean

from matches import Match, play_seeds, print_table, read_flags

FEWEST_KILLS_A_MINUTE = 20
FEWEST_WEAPONS = 5
MOST_STALLED_PERCENT = 3


def total(match: Match, key: str) -> float:
    return float(sum(player[key] for player in match.result["players"]))


def kills_a_minute(match: Match) -> float:
    return total(match, "kills") * 60 / float(match.result["seconds"])


def weapons_scoring(match: Match) -> float:
    return sum(1 for weapon in match.result["weapons"].values() if weapon["kills"] > 0)


def stalled_percent(match: Match) -> float:
    stalled = sum(player["stalled_share"] * player["seconds_alive"]
                  for player in match.result["players"])
    return 100 * float(stalled) / max(total(match, "seconds_alive"), 1)


def world_death_percent(match: Match) -> float:
    return 100 * total(match, "world_deaths") / max(total(match, "deaths"), 1)


def is_lively(match: Match) -> bool:
    return (kills_a_minute(match) >= FEWEST_KILLS_A_MINUTE
            and weapons_scoring(match) >= FEWEST_WEAPONS
            and stalled_percent(match) < MOST_STALLED_PERCENT)


@dataclass(frozen=True)
class Column:
    title: str
    measure: Callable[[Match], float]
    worst: Callable[[list[float]], float]

    def cell(self, matches: list[Match]) -> str:
        values = [self.measure(match) for match in matches]
        return f"{mean(values):.1f} ({self.worst(values):.1f})"


COLUMNS = [
    Column("Kills a minute", kills_a_minute, min),
    Column("Weapons scoring", weapons_scoring, min),
    Column("Stalled, % of life", stalled_percent, max),
    Column("World deaths, %", world_death_percent, max),
]


def main() -> int:
    flags = read_flags(__doc__, ["oa_dm1", "aggressor", "crucible", "cloister"])
    rows = [["Map", *(column.title for column in COLUMNS), "Target"]]
    for name in flags.maps:
        matches = play_seeds(flags, name)
        rows.append([name, *(column.cell(matches) for column in COLUMNS),
                     "met" if all(map(is_lively, matches)) else "MISSED"])
    print_table(flags, f"Liveliness (target: {FEWEST_KILLS_A_MINUTE} kills a minute, "
                f"{FEWEST_WEAPONS} weapons, under {MOST_STALLED_PERCENT}% stalled)", rows)
    return int(any(row[-1] != "met" for row in rows[1:]))


if __name__ == "__main__":
    sys.exit(main())
