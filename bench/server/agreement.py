#!/usr/bin/env python3
"""Whether the arena predicts the real game: eight of our bots on the same map in each.

Only kills made with a weapon count, because the two credit a push or a telefrag differently.
Intervals are 95%, over matches. Exits with 1 if the two disagree on any map.
"""

import json
import sys
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from math import hypot, inf, isfinite

from command import print_heading, print_row
from figures import HELD_WEAPONS
from ratios import pooled
from series import Parts, Series, judge, read_series, total, with_interval

BOTS = 8
MOST_SHARE_GAP = 0.05
MOST_PACE_GAP = 0.15
MAPS = ["oa_dm1", "oa_dm4", "aggressor", "oa_shine", "wrackdm17"]


@dataclass(frozen=True)
class Tally:
    minutes: float
    kills: Counter[str]
    shots: Counter[str]
    hits: Counter[str]


def play_arena(series: Series, map_name: str, seed: int) -> Tally:
    result = json.loads(series.brainworks(
        "match", "--json", "--map", map_name, "--game-dir", str(series.setup.install),
        "--bots", f"{series.flags.skill}:{BOTS}", "--minutes", str(series.flags.minutes),
        "--seed", str(seed)))
    return Tally(result["seconds"] / 60,
                 *(Counter({name: weapon[key] for name, weapon in result["weapons"].items()})
                   for key in ("kills", "shots", "hits")))


def play_server(series: Series, map_name: str, seed: int) -> Tally:
    with series.server(map_name, seed) as server:
        server.add_ours(series.flags.skill, BOTS)
        server.await_ready()
        bots = series.measure(server, BOTS)
    kills = total(bot.kills_by_weapon for bot in bots)
    return Tally(series.flags.minutes,
                 Counter({weapon: kills[weapon] for weapon in HELD_WEAPONS.values()}),
                 total(bot.shots for bot in bots), total(bot.hits for bot in bots))


def pace(matches: Sequence[Tally]) -> Parts:
    return [(one.kills.total(), one.minutes) for one in matches]


def share(matches: Sequence[Tally], weapon: str) -> Parts:
    return [(one.kills[weapon], one.kills.total()) for one in matches]


def compare(arena: Parts, real: Parts, *, relative: bool = False) -> tuple[float, list[str]]:
    """How far the arena is from the real game, and the cells that show it."""
    (predicted, predicted_half), (found, found_half) = pooled(arena), pooled(real)
    unit = found if relative else 1
    gap = (predicted - found) / unit if unit else inf
    half_width = hypot(predicted_half, found_half) / unit if unit else inf
    interval = f" ± {100 * half_width:.1f}" if isfinite(half_width) else ""
    return abs(gap), [*(with_interval(parts, 1 if relative else 100) for parts in (arena, real)),
                      f"{100 * gap:+.1f}{interval}{'%' if relative else ''}"]


def handling(sides: Sequence[Sequence[Tally]], weapon: str) -> list[str]:
    """To tell a weapon that is used differently from one that works differently."""
    if not all(any(one.shots[weapon] for one in side) for side in sides):
        return ["", ""]
    rates = [pooled([(one.shots[weapon], one.minutes) for one in side])[0] for side in sides]
    hits = [pooled([(one.hits[weapon], one.shots[weapon]) for one in side])[0] for side in sides]
    return [" / ".join(f"{rate:.0f}" for rate in rates),
            " / ".join(f"{100 * accuracy:.0f}" for accuracy in hits)]


def main() -> int:
    # With four seeds, chance alone moves a share by 5 points.
    series = read_series(__doc__, MAPS, seeds=12)

    def play_both(map_name: str, seed: int) -> tuple[Tally, Tally]:
        return play_arena(series, map_name, seed), play_server(series, map_name, seed)

    print_heading(f"Agreement: {BOTS} {series.flags.skill}, {series.title}",
                  ["Map", "Measure", "Arena", "Real", "Gap", "Shots a minute", "Accuracy, %"])
    pace_gaps, share_gaps = [], [(0.0, "no kills")]
    for name, pairs in series.play(play_both):
        arena, real = zip(*pairs)
        gap, cells = compare(pace(arena), pace(real), relative=True)
        print_row([name, "kills a minute", *cells, "", ""])
        pace_gaps.append((gap, name))
        for weapon, _ in total(one.kills for one in arena + real).most_common():
            gap, cells = compare(share(arena, weapon), share(real, weapon))
            print_row(["", f"{weapon}, % of kills", *cells, *handling([arena, real], weapon)])
            share_gaps.append((gap, f"{weapon} on {name}"))
    (pace_gap, pace_map), (share_gap, share_place) = max(pace_gaps), max(share_gaps)
    return judge([(f"Widest gap in kills a minute: {pace_gap:.1%} ({pace_map}), "
                   f"at most {MOST_PACE_GAP:.0%}", pace_gap <= MOST_PACE_GAP),
                  (f"Widest gap in a share of kills: {100 * share_gap:.1f} points ({share_place}), "
                   f"at most {100 * MOST_SHARE_GAP:.0f}", share_gap <= MOST_SHARE_GAP)])


if __name__ == "__main__":
    sys.exit(main())
