#!/usr/bin/env python3
"""How many times faster than real time a match plays on one core, and in how much memory.

The whole process is timed, so loading the map and surveying it count. Speeds are medians over the
seeds; the one by CPU time is the steadier on a busy machine. Memory is the highest peak, and cannot
read lower than this script's own, which a new process inherits. Exits with 1 if a target is missed.
"""

import os
import sys
from statistics import median

from matches import play_seeds, print_table, read_flags

LEAST_SPEED = 200
MOST_MEGABYTES = 150


def main() -> int:
    flags = read_flags(__doc__, ["oa_dm1", "aggressor", "crucible"])
    if sys.platform == "linux":
        os.sched_setaffinity(0, {max(os.sched_getaffinity(0))})
    rows = [["Map", "Times real time", "By CPU time", "Peak MB", "Target"]]
    for name in flags.maps:
        matches = play_seeds(flags, name)
        by_wall = median(match.result["seconds"] / match.wall_seconds for match in matches)
        by_cpu = median(match.result["seconds"] / match.cpu_seconds for match in matches)
        peak = max(match.peak_megabytes for match in matches)
        met = by_wall >= LEAST_SPEED and peak < MOST_MEGABYTES
        rows.append([name, f"{by_wall:.0f}", f"{by_cpu:.0f}", f"{peak:.0f}",
                     "met" if met else "MISSED"])
    print_table(flags, f"Speed (target: {LEAST_SPEED} times, under {MOST_MEGABYTES} MB)", rows)
    return int(any(row[-1] != "met" for row in rows[1:]))


if __name__ == "__main__":
    sys.exit(main())
