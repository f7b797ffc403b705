#!/usr/bin/env python3
"""Whether `compare` can be trusted, how soon it answers, and whether its memory stays flat.

Takes about four minutes of processor time. Exits with 1 if a target is missed.
"""

import argparse
import re
import subprocess
import sys
import time
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from pathlib import Path
from statistics import median
from typing import Any

from matches import positive, run

# The nailgun is on no map. With no demand for precision, a run stops at its first false call,
# which is the hardest case for the rule.
NO_CHANGE = ["--set", "weapons.nailgun.damage=21", "--unpaired", "--bots", "casual:2,expert:2",
             "--minutes", "0.5", "--at-most", "40", "--set", "lab.stopping.precision=100%",
             "--map", "crucible", "--map", "aggressor", "--map", "oa_dm4"]
MOST_FALSE_SHARE = 0.05
COVERAGE = (0.93, 0.98)
MOST_CPU_SECONDS = 6
MOST_GROWTH = 1.1


def figures(result: dict[str, Any]) -> Iterator[tuple[str, str, dict[str, Any]]]:
    """Each figure that chance can move and that has an interval, as its kind, subject, values."""
    subjects = [("match", "", result["match"])]
    subjects += [(group, name, subject) for group in ("weapons", "skills", "items")
                 for name, subject in result[group].items() if subject["in_play"]]
    for group, name, subject in subjects:
        for key, figure in subject.items():
            if isinstance(figure, dict) and figure["low"] is not None:
                yield f"{group}.{key}", name, figure


def honesty(flags: argparse.Namespace) -> bool:
    results = [run([flags.program, "compare", "--json", *NO_CHANGE, "--seed", str(seed)]).result
               for seed in range(1, flags.runs + 1)]
    false = sum(any(figure["verdict"] in ("up", "down")
                    for part in (result, *result["maps"].values())
                    for _, _, figure in figures(part)) for result in results)
    naive = sum(any(not figure["low"] <= 0 <= figure["high"] for kind, _, figure in figures(result)
                    if kind == "weapons.kill_share") for result in results)
    print(f"{flags.runs} comparisons of a change that cannot matter, "
          f"{sum(2 * result['matches'] for result in results)} matches in all")
    print(f"  calling any difference in any figure, on the whole or on a map: {false}")
    print(f"  that would have, going by the weapons' kill share intervals alone: {naive}")

    # Both sides are one game, so the long-run value of a change is 0, and that of a side is the
    # mean of all sides.
    seen: defaultdict[tuple[str, str], list[dict[str, Any]]] = defaultdict(list)
    for result in results:
        for kind, name, figure in figures(result):
            seen[kind, name].append(figure)
    counts: defaultdict[str, Counter[str]] = defaultdict(Counter)
    for (kind, _), runs in seen.items():
        truth = sum(figure["before"] + figure["after"] for figure in runs) / (2 * len(runs))
        for figure in runs:
            found = {"intervals": 1, "change": figure["low"] <= 0 <= figure["high"],
                     "side": figure["after_low"] <= truth <= figure["after_high"]}
            counts[kind].update(found)
            counts["all"].update(found)
    print("\n| Figure | Intervals | Of the change, cover | Of one side, cover |\n|---|---|---|---|")
    for kind, count in sorted(counts.items()):
        print(f"| {kind} | {count['intervals']} | {count['change'] / count['intervals']:.1%} | "
              f"{count['side'] / count['intervals']:.1%} |")
    covered = [counts[kind][what] / counts[kind]["intervals"]
               for kind in ("weapons.kill_share", "all") for what in ("change", "side")]
    return bool(false <= MOST_FALSE_SHARE * flags.runs
                and all(COVERAGE[0] <= share <= COVERAGE[1] for share in covered))


def speed(flags: argparse.Namespace) -> bool:
    runs = [run([flags.program, "compare", "--json", "--set", "weapons.rocket.damage=50",
                 "--jobs", "2", "--seed", str(seed)]) for seed in range(1, flags.seeds + 1)]
    called = sum(each.result["weapons"]["rocket"]["kill_share"]["verdict"] == "down"
                 and each.result["stopped"] == "clear" for each in runs)
    print(f"Halving rocket damage: called in {called} of {len(runs)}")
    for label, values in (("matches a side", [each.result["matches"] for each in runs]),
                          ("processor seconds", [each.cpu_seconds for each in runs]),
                          ("seconds with two jobs", [each.wall_seconds for each in runs])):
        print(f"  {label}: median {median(values):.1f}, most {max(values):.1f}")
    return called == len(runs) and all(each.cpu_seconds < MOST_CPU_SECONDS for each in runs)


def peak_megabytes(program: str, matches: int) -> float:
    """Read from /proc, because the peak that wait4 reports is never below this script's own."""
    command = [program, "compare", "--set", "weapons.rocket.damage=50", "--bots", "average:4",
               "--minutes", "0.05", "--jobs", "2", "--matches", str(matches // 2)]
    peak = 0
    with subprocess.Popen(command, stdout=subprocess.DEVNULL) as process:
        while process.poll() is None:
            found = re.search(r"VmHWM:\s*(\d+)", Path(f"/proc/{process.pid}/status").read_text())
            peak = int(found[1]) if found else peak
            time.sleep(0.01)
    if process.returncode != 0:
        sys.exit(f"{' '.join(command)} ended with status {process.returncode}")
    return peak * 1024 / 1e6


def memory(flags: argparse.Namespace) -> bool:
    few, many = (peak_megabytes(flags.program, matches) for matches in (500, 10000))
    print(f"Peak memory: {few:.1f} MB over 500 matches, {many:.1f} MB over 10,000")
    return many <= few * MOST_GROWTH


def main() -> int:
    parts: dict[str, Callable[[argparse.Namespace], bool]] = {
        "honesty": honesty, "speed": speed, "memory": memory}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--program", default=str(Path(__file__).parent / "../build/brainworks"))
    parser.add_argument("--only", nargs="+", choices=list(parts), default=list(parts))
    parser.add_argument("--runs", type=positive, default=200,
                        help="comparisons for honesty; default: %(default)s")
    parser.add_argument("--seeds", type=positive, default=5,
                        help="comparisons for speed; default: %(default)s")
    flags = parser.parse_args()
    missed = False
    for name in flags.only:
        met = parts[name](flags)
        print(f"Target for {name}: {'met' if met else 'MISSED'}\n", flush=True)
        missed |= not met
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
