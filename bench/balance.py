#!/usr/bin/env python3
"""Balances OpenArena's weapons on five of its maps, and checks each pack on other seeds.

Each run takes about five minutes of processor time. Exits with 1 if a target is missed.
"""

import argparse
import os
import sys
import tempfile
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from matches import positive, run

MAPS = ["aggressor", "kaos2", "oa_dm3", "oa_dm4", "mlca1"]
FLOORS = {"grenade": 6, "shotgun": 12}
SLACK = 1.5
MOST_SECONDS = 300
CORES = 2
LEAST_SHARE_OF_RUNS = 0.9


def kills_on(program: str, pack: str, name: str, seeds: range) -> Counter[str]:
    """From `match` rather than from the lab, which draws its seeds from all 63-bit numbers."""
    def play(seed: int) -> Counter[str]:
        weapons = run([program, "match", "--json", "--pack", pack, "--map", name,
                       "--seed", str(seed)]).result["weapons"]
        return Counter({weapon: row["kills"] for weapon, row in weapons.items()})

    with ThreadPoolExecutor(os.cpu_count()) as pool:
        return sum(pool.map(play, seeds), Counter())


def shares(kills: Counter[str]) -> dict[str, float]:
    """A weapon that a map lacks has no kills, and is left out."""
    return {weapon: 100 * count / kills.total() for weapon, count in kills.items()}


def try_seed(flags: argparse.Namespace, seed: int, pack: str) -> bool:
    """Prints a row of the table, and returns whether the pack holds."""
    ceiling = 35 if flags.each_map else 25
    goals = [f"weapons.*.kill_share<{ceiling}%"]
    goals += [f"{weapon}.kill_share>{floor}%" for weapon, floor in FLOORS.items()]
    tuned = run([flags.program, "tune", "--json", "--into", pack, "--seed", str(seed),
                 "--jobs", str(CORES), *(f"--map={name}" for name in MAPS),
                 *(f"--goal={goal}" for goal in goals), *["--each-map"] * flags.each_map],
                statuses=(0, 1))
    seconds = tuned.cpu_seconds / CORES if flags.by_processor else tuned.wall_seconds
    cells = [str(seed), tuned.result["status"], str(tuned.result["matches"]), f"{seconds:.0f}",
             str(len(tuned.result["changes"]))]
    holds = False
    if tuned.result["pack"]:
        seeds = range(seed * flags.seeds, (seed + 1) * flags.seeds)
        maps = [kills_on(flags.program, pack, name, seeds) for name in MAPS]
        parts = [shares(kills) for kills in (maps if flags.each_map else [sum(maps, Counter())])]
        top = max(max(part.values()) for part in parts)
        lows = {weapon: min(part[weapon] for part in parts if weapon in part) for weapon in FLOORS}
        cells += [f"{share:.1f}%" for share in (top, *lows.values())]
        holds = top <= ceiling + SLACK and all(lows[weapon] >= floor - SLACK
                                               for weapon, floor in FLOORS.items())
    print("| " + " | ".join(cells) + " |", flush=True)
    return holds and (flags.each_map or seconds <= MOST_SECONDS)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--program", default=str(Path(__file__).parent / "../build/brainworks"))
    parser.add_argument("--runs", type=positive, default=10, help="default: %(default)s")
    parser.add_argument("--seeds", type=positive, default=12,
                        help="matches on each map that check one pack; default: %(default)s")
    parser.add_argument("--each-map", action="store_true",
                        help="hold the goals on each map, with a limit of 35%% in place of 25%%")
    parser.add_argument("--by-processor", action="store_true",
                        help="on a busy machine: take the seconds as half the processor time")
    flags = parser.parse_args()
    print("| Seed | Status | Matches | Seconds | Changes | Top weapon | Grenade | Shotgun |")
    print("|---|---|---|---|---|---|---|---|")
    with tempfile.TemporaryDirectory() as folder:
        held = sum(try_seed(flags, seed, f"{folder}/{seed}") for seed in range(1, flags.runs + 1))
    print(f"Held in {held} of {flags.runs}")
    return int(held < LEAST_SHARE_OF_RUNS * flags.runs)


if __name__ == "__main__":
    sys.exit(main())
