#!/usr/bin/env python3
"""The share of the kills that `rival` takes in duels with each level, from the third minute on.

Each opponent also stands in for a person: the level that it is told that it played at is compared
with its true one.
"""

import statistics
import sys
from argparse import Namespace
from typing import Any

from matches import print_table, read_flags, run

LEAST, MOST = 0.4, 0.6
WARM_UP_MINUTES = "2"


def duel(flags: Namespace, level: str, name: str, seed: int, minutes: str) -> list[dict[str, Any]]:
    """Equal seeds play equal matches, so a short one is the start of a long one."""
    return list(run([flags.program, "match", "--json", "--map", name, "--bots", f"rival,{level}",
                     "--minutes", minutes, "--seed", str(seed)]).result["players"])


def row_of(flags: Namespace, level: str) -> list[str]:
    kills, shares, told = [0, 0], [], []
    for name in flags.maps:
        for seed in range(1, flags.seeds + 1):
            early = duel(flags, level, name, seed, WARM_UP_MINUTES)
            whole = duel(flags, level, name, seed, flags.minutes)
            late = [after["kills"] - before["kills"] for before, after in zip(early, whole)]
            kills = [total + more for total, more in zip(kills, late)]
            shares.append(late[0] / max(sum(late), 1))
            if "played_level" in whole[1]:
                told.append(whole[1])
    share = kills[0] / max(sum(kills), 1)
    covered = sum(p["played_level_low"] <= float(level) <= p["played_level_high"] for p in told)
    return [level, f"{share:.0%}",
            f"{sum(LEAST <= each <= MOST for each in shares)} of {len(shares)}",
            f"{statistics.mean(p['played_level'] for p in told):.2f}",
            f"{statistics.mean(p['played_level_high'] - p['played_level_low'] for p in told):.1f}",
            f"{covered} of {len(told)}", "yes" if LEAST <= share <= MOST else "NO"]


def main() -> int:
    flags = read_flags(__doc__, ["crucible", "cloister", "aggressor"], seeds=8,
                       bots="0.5,1,2,3,4,5")
    rows = [row_of(flags, level) for level in flags.bots.split(",")]
    print_table(flags, f"Rival on {', '.join(flags.maps)}, against each of",
                [["Level", "Rival's share", "Duels at 40 to 60%", "Level told", "Interval's width",
                  "Has the true level", "Holds"], *rows])
    return any(row[-1] == "NO" for row in rows)


if __name__ == "__main__":
    sys.exit(main())
