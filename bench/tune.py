#!/usr/bin/env python3
"""Tunes the railgun to several shares of the kills, and checks each pack on other seeds."""

import argparse
import json
import math
import os
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from matches import positive, run

SETTING = "weapons.railgun.damage"
TOLERANCE = 2.0


def check(program: str, pack: str, seeds: int) -> tuple[float, float]:
    """The share in percent, and its interval's reach, from `match` rather than from the lab.

    These seeds count up from 1, while the lab draws its own from all 63-bit numbers.
    """
    def kills(seed: int) -> tuple[int, int]:
        weapons = run([program, "match", "--json", "--pack", pack,
                       "--seed", str(seed)]).result["weapons"]
        return weapons["railgun"]["kills"], sum(row["kills"] for row in weapons.values())

    with ThreadPoolExecutor(os.cpu_count()) as pool:
        counts = list(pool.map(kills, range(1, seeds + 1)))
    whole = sum(total for _, total in counts)
    share = sum(own for own, _ in counts) / whole
    error = math.sqrt(sum((own - share * total) ** 2 for own, total in counts)) / whole
    return 100 * share, 196 * error


def try_goal(flags: argparse.Namespace, goal: float, pack: str) -> bool:
    """Prints a row of the table, and returns whether the goal was met."""
    tuned = subprocess.run([flags.program, "tune", SETTING, "--goal", f"{goal}%", "--into", pack,
                            "--matches", str(flags.matches), "--json"],
                           stdout=subprocess.PIPE, text=True, check=False)
    if not tuned.stdout:
        sys.exit(f"tune ended with status {tuned.returncode}")
    result = json.loads(tuned.stdout)
    cells = [f"{goal:g}%", result["status"], result["best"]["texts"][0], str(result["matches"]),
             f"{result['best']['value']:.1%}", "no pack"]
    met = False
    if result["pack"]:
        share, reach = check(flags.program, pack, flags.seeds)
        cells[-1] = f"{share:.1f}% ± {reach:.1f}"
        met = abs(share - goal) <= TOLERANCE
    print("| " + " | ".join(cells) + " |", flush=True)
    return met


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--program", default=str(Path(__file__).parent / "../build/brainworks"))
    parser.add_argument("--goals", nargs="+", type=float, default=[10, 25, 30], metavar="PERCENT",
                        help="default: %(default)s")
    parser.add_argument("--matches", type=positive, default=400,
                        help="the most that one tuning may play; default: %(default)s")
    parser.add_argument("--seeds", type=positive, default=100,
                        help="matches that check one pack; default: %(default)s")
    flags = parser.parse_args()
    if not os.access(flags.program, os.X_OK):
        parser.error(f"cannot run {flags.program}; build it first, or name it with --program")
    print("| Goal | Status | Damage | Matches | Tune's own check | On other seeds |")
    print("|---|---|---|---|---|---|")
    with tempfile.TemporaryDirectory() as folder:
        met = [try_goal(flags, goal, f"{folder}/{i}") for i, goal in enumerate(flags.goals)]
    if not all(met):
        sys.exit(f"A goal was missed by more than {TOLERANCE:g} points.")


if __name__ == "__main__":
    main()
