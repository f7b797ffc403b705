#!/usr/bin/env python3
"""Whether bots in the real server move and look about as recorded people do.

Sixteen figures are read from each bot's own view and velocity, at steps of 100 ms. The median bot
must be inside people's band on most of them. A band is the span of the players in people.tsv, less
the highest and the lowest. Exits with 1 if too few are.
"""

import csv
import math
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path
from statistics import fmean, median, pstdev
from typing import NamedTuple

from command import print_heading, print_row
from series import JOINING_SECONDS, TURN_SECONDS, Series, judge, read_series

MAPS = ["aggressor", "oa_dm6", "oa_rpg3dm2", "kaos2"]
CROWDS = {"kaos2": 6}  # Any other map has a duel.
LEAST_INSIDE = 14
STEP_FRAMES = 2
STEP_SECONDS = 0.1


class Pose(NamedTuple):
    alive: float
    warp: float
    vx: float
    vy: float
    pitch: float
    yaw: float
    grounded: float
    keys: float
    weapon: float
    firing: float


def wrapped(degrees: float) -> float:
    return (degrees + 180) % 360 - 180


def stretches(poses: Sequence[Pose]) -> Iterator[list[Pose]]:
    """Unbroken runs of life, without teleports."""
    run: list[Pose] = []
    for pose in poses:
        if run and (not pose.alive or pose.warp != run[-1].warp):
            yield run[::STEP_FRAMES]
            run = []
        if pose.alive:
            run.append(pose._replace(pitch=wrapped(pose.pitch)))
    yield run[::STEP_FRAMES]


def figures(poses: Sequence[Pose]) -> dict[str, float]:
    runs = [run for run in stretches(poses) if len(run) > 2]
    moments = [pose for run in runs for pose in run]
    pairs = [pair for run in runs for pair in zip(run, run[1:])]
    seconds = len(pairs) * STEP_SECONDS
    turns = [[wrapped(b.yaw - a.yaw) / STEP_SECONDS for a, b in zip(run, run[1:])] for run in runs]
    turning = sorted(abs(turn) for run in turns for turn in run)
    speeds = [math.hypot(pose.vx, pose.vy) for pose in moments]
    headings = [abs(wrapped(math.degrees(math.atan2(pose.vy, pose.vx)) - pose.yaw))
                for pose, speed in zip(moments, speeds) if speed > 100]
    return {
        "speed": fmean(speeds),
        "fast_share": fmean(speed > 400 for speed in speeds),
        "still_share": fmean(speed < 50 for speed in speeds),
        "air_share": fmean(not pose.grounded for pose in moments),
        "backward_share": fmean(heading > 135 for heading in headings),
        "sideways_share": fmean(45 < heading <= 135 for heading in headings),
        "key_changes_per_s": sum(a.keys != b.keys for a, b in pairs) / seconds,
        "turn_median": median(turning),
        "turn_90th": turning[int(0.9 * len(turning))],
        "turn_99th": turning[int(0.99 * len(turning))],
        "view_rest_share": fmean(turn < 2 for turn in turning),
        "turn_reversals_per_s": sum(a * b < 0 and min(abs(a), abs(b)) > 10
                                    for run in turns for a, b in zip(run, run[1:])) / seconds,
        "pitch_spread": pstdev(pose.pitch for pose in moments),
        "pitch_speed_mean": fmean(abs(b.pitch - a.pitch) / STEP_SECONDS for a, b in pairs),
        "trigger_share": fmean(pose.firing for pose in moments),
        "switches_per_min": sum(a.weapon != b.weapon for a, b in pairs) * 60 / seconds,
    }


def people() -> dict[str, list[float]]:
    """Each figure's values, in order."""
    lines = Path(__file__).with_name("people.tsv").read_text().splitlines()
    rows = list(csv.DictReader((line for line in lines if line[0] != "#"), delimiter="\t"))
    return {name: sorted(float(row[name]) for row in rows)
            for name in rows[0] if name not in ("game", "mode")}


def watch(series: Series, map_name: str, seed: int) -> list[dict[str, float]]:
    with series.server(map_name, seed) as server:
        server.add_ours(series.flags.skill, CROWDS.get(map_name, 2))
        server.await_ready()
        server.play(JOINING_SECONDS)
        server.tape()
        for _ in range(series.flags.minutes * 60 // TURN_SECONDS):
            server.play(TURN_SECONDS)
        return [figures([Pose(*pose) for pose in poses]) for poses in server.poses.values()]


def main() -> int:
    series = read_series(__doc__, MAPS, seeds=2)
    bots = [bot for _, matches in series.play(lambda name, seed: watch(series, name, seed))
            for match in matches for bot in match]
    print_heading(f"Manner: {series.flags.skill}, {series.title}",
                  ["Figure", "The median bot", "People: median", "Their band", ""])
    inside = 0
    for name, values in people().items():
        value = median(bot[name] for bot in bots)
        is_inside = values[1] <= value <= values[-2]
        inside += is_inside
        print_row([name, f"{value:.3g}", f"{median(values):g}", f"{values[1]:g} to {values[-2]:g}",
                   "" if is_inside else "outside"])
    return judge([(f"Inside people's bands: {inside}, at least {LEAST_INSIDE}",
                   inside >= LEAST_INSIDE)])


if __name__ == "__main__":
    sys.exit(main())
