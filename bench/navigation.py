#!/usr/bin/env python3
"""Whether bots get around every installed map, and what surveying it costs.

Each map is surveyed into an empty cache, read back from it, surveyed for capture the flag, and
played. Times are CPU time. Exits with 1 if a target is missed.
"""

import argparse
import os
import sys
import tempfile
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from statistics import mean, median

from liveliness import stalled_percent, total
from matches import Match, play_seeds, print_table, read_flags, run

BUILT_IN = {path.stem for path in (Path(__file__).parent / "../data/maps").glob("*.yaml")}
MAPS_NAMED = 3


@dataclass(frozen=True)
class Findings:
    name: str
    stalled_percent: float
    longest_stall: float
    world_deaths: float
    items: int
    items_missed: int
    flags: int
    flags_missed: int
    survey_seconds: float
    cache_ms: float
    peak_megabytes: float


def world_deaths_a_bot_minute(match: Match) -> float:
    minutes = len(match.result["players"]) * float(match.result["seconds"]) / 60
    return total(match, "world_deaths") / minutes


def examine(flags: argparse.Namespace, name: str) -> Findings:
    inspect = [flags.program, "map", name, "--json"]
    fresh, again = run(inspect, quiet=True), run(inspect, quiet=True)
    if fresh.result["cached"] or not again.result["cached"]:
        sys.exit(f"{name} should have been surveyed once, and then read from the cache")
    ctf = run([*inspect, "--mode", "ctf"], quiet=True, excuse="nowhere to spawn")
    surveys = [survey for survey in (fresh, ctf) if survey.result]
    matches = play_seeds(flags, name)
    return Findings(
        name,
        stalled_percent=mean(map(stalled_percent, matches)),
        longest_stall=max(player["longest_stall_seconds"]
                          for match in matches for player in match.result["players"]),
        world_deaths=mean(map(world_deaths_a_bot_minute, matches)),
        items=fresh.result["items"],
        items_missed=fresh.result["items"] - fresh.result["reachable_items"],
        flags=ctf.result.get("flags", 0),
        flags_missed=ctf.result["flags"] - ctf.result["reachable_flags"] if ctf.result else 0,
        survey_seconds=max(survey.result["build_seconds"] for survey in surveys),
        cache_ms=1000 * again.result["build_seconds"],
        peak_megabytes=max(survey.peak_megabytes for survey in surveys))


def map_row(found: Findings) -> list[str]:
    return [found.name, f"{found.stalled_percent:.2f}", f"{found.longest_stall:.0f}",
            f"{found.world_deaths:.3f}",
            f"{found.items - found.items_missed}/{found.items}",
            f"{found.flags - found.flags_missed}/{found.flags}", f"{found.survey_seconds:.2f}",
            f"{found.cache_ms:.0f}", f"{found.peak_megabytes:.0f}"]


def target_rows(maps: Sequence[Findings]) -> list[list[str]]:
    def row(title: str, measure: Callable[[Findings], float],
            summary: Callable[[list[float]], float], most: float) -> list[str]:
        value = summary([measure(found) for found in maps])
        worst = sorted(filter(measure, maps), key=measure, reverse=True)[:MAPS_NAMED]
        return [title, f"{value:.3g}", f"{most:g}", "met" if value <= most else "MISSED",
                ", ".join(f"{found.name} {measure(found):.3g}" for found in worst)]

    items = sum(found.items for found in maps)
    flags = sum(found.flags for found in maps)
    return [
        row("Life stalled, mean %", lambda found: found.stalled_percent, mean, 0.5),
        row("Life stalled, worst map %", lambda found: found.stalled_percent, max, 3),
        row("Longest stall, s", lambda found: found.longest_stall, max, 30),
        row("World deaths a bot-minute, mean", lambda found: found.world_deaths, mean, 0.08),
        row(f"Items out of reach, % of {items}", lambda found: found.items_missed,
            lambda missed: 100 * sum(missed) / max(items, 1), 5),
        row(f"Flags out of reach, of {flags}", lambda found: found.flags_missed, sum, 0),
        row("Survey, median s", lambda found: found.survey_seconds, median, 2),
        row("Survey, worst s", lambda found: found.survey_seconds, max, 10),
        row("From the cache, worst ms", lambda found: found.cache_ms, max, 100),
        row("Peak memory, worst MB", lambda found: found.peak_megabytes, max, 300),
    ]


def main() -> int:
    flags = read_flags(__doc__, None, seeds=1)
    names = flags.maps or [name for name in flags.installed if name not in BUILT_IN]
    if not names:
        print("Skipping navigation, because no maps are installed.", file=sys.stderr)
        return 0
    maps = []
    for name in names:
        with tempfile.TemporaryDirectory(prefix="brainworks-") as cache:
            os.environ["XDG_CACHE_HOME"] = cache
            maps.append(examine(flags, name))
        print(" ".join(map_row(maps[-1])), file=sys.stderr)
    print_table(flags, "Navigation by map",
                [["Map", "Stalled, %", "Longest stall, s", "World deaths a bot-minute", "Items",
                  "Flags", "Survey, s", "Cache, ms", "MB"], *map(map_row, maps)])
    rows = target_rows(maps)
    print_table(flags, f"Navigation on {len(maps)} maps",
                [["Measure", "Ours", "At most", "Target", "Worst maps"], *rows])
    return int(any("MISSED" in row for row in rows))


if __name__ == "__main__":
    sys.exit(main())
