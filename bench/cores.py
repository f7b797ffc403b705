#!/usr/bin/env python3
"""How many more matches the lab plays in a second on two cores than on one.

The same comparison is timed with --jobs 1 and --jobs 2 in turn, start-up included, and the ratio is
the median over the seeds. It needs two idle cores. Exits with 1 if the target is missed.
"""

import sys
from statistics import median

from matches import print_table, read_flags, run

MATCHES = 16
LEAST_GAIN = 1.8


def main() -> int:
    flags = read_flags(__doc__, ["oa_dm1", "crucible"], seeds=5)
    rows = [["Map", "One core, s", "Two cores, s", "Ratio", "Target"]]
    for name in flags.maps:
        pairs = [[run([flags.program, "compare", "--json", "--set", "weapons.rocket.damage=50",
                       "--map", name, "--bots", flags.bots, "--minutes", flags.minutes,
                       "--seed", str(seed), "--matches", str(MATCHES), "--jobs", str(jobs)]
                      ).wall_seconds for jobs in (1, 2)] for seed in range(1, flags.seeds + 1)]
        gain = median(one / two for one, two in pairs)
        rows.append([name, *(f"{median(times):.1f}" for times in zip(*pairs)), f"{gain:.2f}",
                     "met" if gain >= LEAST_GAIN else "MISSED"])
    print_table(flags, f"Two cores (target: {LEAST_GAIN} times)", rows)
    return int(any(row[-1] != "met" for row in rows[1:]))


if __name__ == "__main__":
    sys.exit(main())
