#!/usr/bin/env python3
"""Four of our bots and four stock bots at skill 5, free for all in the real server.

Only kills between the two sides count. Intervals are 95%, over matches. Exits with 1 if our share
misses a target.
"""

import sys
from collections import Counter
from collections.abc import Sequence

from command import print_heading, print_row
from figures import Client
from ratios import pooled
from series import SIDE, Contest, Parts, judge, read_series, total, with_interval

LEAST_SHARE = 0.75
LEAST_MAP_SHARE = 0.5
# From cramped to open, with and without the railgun, powerups, water, lava and the void.
MAPS = ["oa_dm1", "oa_dm3", "oa_dm4", "oa_dm6", "aggressor", "oa_shine", "kaos2", "wrackdm17"]
PRIZES = {"Weapons": ("weapon_",),
          "Armour": ("item_armor_combat", "item_armor_body"),
          "Shards": ("item_armor_shard",),
          "Mega health": ("item_health_mega",),
          "Other health": ("item_health",),
          "Powerups": ("item_quad", "item_enviro", "item_haste", "item_invis", "item_regen",
                       "item_flight"),
          "Ammunition": ("ammo_",)}


def kills(side: Sequence[Client]) -> Counter[str]:
    return total(bot.rival_kills for bot in side)


def shares(matches: Sequence[Contest]) -> Parts:
    return [(kills(one.ours).total(), kills(one.ours + one.stock).total()) for one in matches]


def accuracy(sides: Sequence[Sequence[Client]], weapon: str) -> str:
    return with_interval([(sum(bot.hits[weapon] for bot in side),
                           sum(bot.shots[weapon] for bot in side)) for side in sides])


def prizes(side: Sequence[Client]) -> Counter[str]:
    """An item counts under the first kind that it fits."""
    found: Counter[str] = Counter()
    for item, count in total(bot.pickups for bot in side).items():
        found[next((kind for kind in PRIZES if item.startswith(PRIZES[kind])), "")] += count
    return found


def print_map(title: str, matches: Sequence[Contest]) -> None:
    ours = [one.ours for one in matches]
    sides = [[bot for one in matches for bot in one.ours],
             [bot for one in matches for bot in one.stock]]
    print_row([title, with_interval(shares(matches)),
               " / ".join(str(kills(side).total()) for side in sides),
               " / ".join(str(sum(bot.world_deaths for bot in side)) for side in sides),
               accuracy(ours, "railgun"), accuracy(ours, "lightning")])


def print_weapons(matches: Sequence[Contest]) -> None:
    ours, stock = [one.ours for one in matches], [one.stock for one in matches]
    won, lost = total(map(kills, ours)), total(map(kills, stock))
    held = [total(bot.deaths_holding for side in sides for bot in side) for sides in (ours, stock)]
    print_heading("\nBy weapon, ours / stock. Deaths holding it are from any cause.",
                  ["Weapon", "Our kills", "Our deaths by it", "Deaths holding it", "Accuracy, %"])
    for weapon, _ in total([won, lost, *held]).most_common():
        print_row([weapon, won[weapon], lost[weapon], f"{held[0][weapon]} / {held[1][weapon]}",
                   f"{accuracy(ours, weapon)} / {accuracy(stock, weapon)}"])


def print_pickups(matches: Sequence[Contest]) -> None:
    taken = [(prizes(one.ours), prizes(one.stock)) for one in matches]
    print_heading("\nPickups", ["Kind", "Ours", "Stock", "Our share, %"])
    for kind in PRIZES:
        print_row([kind, sum(ours[kind] for ours, _ in taken),
                   sum(stock[kind] for _, stock in taken),
                   with_interval([(ours[kind], (ours + stock)[kind]) for ours, stock in taken])])


def main() -> int:
    series = read_series(__doc__, MAPS, seeds=3)
    print_heading(f"Strength: {SIDE} {series.flags.skill} / {SIDE} stock, {series.title}",
                  ["Map", "Our share of kills, %", "Kills", "World deaths", "Our rail, %",
                   "Our lightning, %"])
    everything, by_map = [], []
    for name, matches in series.play(series.against_stock):
        print_map(name, matches)
        everything += matches
        by_map.append(pooled(shares(matches))[0])
    print_map("All", everything)
    print_weapons(everything)
    print_pickups(everything)
    share = pooled(shares(everything))[0]
    return judge([(f"Our share: {share:.1%}, at least {LEAST_SHARE:.0%}", share >= LEAST_SHARE),
                  (f"On the worst map: {min(by_map):.1%}, at least {LEAST_MAP_SHARE:.0%}",
                   min(by_map) >= LEAST_MAP_SHARE)])


if __name__ == "__main__":
    sys.exit(main())
