#!/usr/bin/env python3
"""Whether the time of a survey grows about as the map does.

A map of rooms in a grid is set against one with ten times the rooms, and so ten times the floor and
the items. The two take turns, and each time is the least CPU time of its runs. Exits with 1 if the
target is missed.
"""

import argparse
import random
import sys
import tempfile
from pathlib import Path

from matches import run

MOST_GROWTH = 12
RUNS = 7
ROOM, WALL = 768, 32
ITEMS = ["item_armor_shard", "item_health", "ammo_rockets", "weapon_shotgun", "item_armor_combat"]
# Rooms across and up in the smaller and the larger map, and items in a room.
CASES = [((2, 1), (5, 4), 5), ((2, 2), (8, 5), 10), ((3, 3), (10, 9), 10), ((5, 4), (20, 10), 5)]


def box(kind: str, x: int, y: int, width: int, depth: int, height: int) -> str:
    return f"  - {kind}: [[{x}, {y}, 0], [{x + width}, {y + depth}, {height}]]"


def write_map(path: Path, rooms: tuple[int, int], items: int) -> None:
    """Each room has a doorway in each inner wall, a block to jump on, and a spawn point."""
    chance = random.Random(1)
    boxes = [box("room", 0, 0, rooms[0] * ROOM, rooms[1] * ROOM, 256)]
    entities = []
    for x in range(0, rooms[0] * ROOM, ROOM):
        for y in range(0, rooms[1] * ROOM, ROOM):
            boxes += [box("box", x, y, ROOM - 192, WALL, 256),
                      box("box", x, y, WALL, ROOM - 192, 256),
                      box("box", x + 320, y + 320, 128, 128, 40)]
            for name in ["info_player_deathmatch", *chance.choices(ITEMS, k=items)]:
                east, north = (chance.randrange(64, ROOM - 64) for _ in range(2))
                entities.append(
                    f"  - {{ classname: {name}, origin: [{x + east}, {y + north}, 80] }}")
    path.write_text("\n".join(["boxes:", *boxes, "entities:", *entities, ""]))


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--program", default=str(Path(__file__).parent / "../build/brainworks"))
    program = parser.parse_args().program
    print("| Rooms | Items | Survey, ms | Growth | At most |\n|---|---|---|---|---|")
    missed = False
    with tempfile.TemporaryDirectory(prefix="brainworks-") as folder:
        paths = [Path(folder, "small.yaml"), Path(folder, "large.yaml")]
        for *sizes, items in CASES:
            for path, rooms in zip(paths, sizes):
                write_map(path, rooms, items)
            times = [[run([program, "map", str(path), "--json", "--no-cache"]
                          ).result["build_seconds"] for path in paths] for _ in range(RUNS)]
            small, large = (min(float(pair[side]) for pair in times) for side in (0, 1))
            count = sizes[0][0] * sizes[0][1]
            missed |= large > MOST_GROWTH * small
            print(f"| {count}, {10 * count} | {count * items}, {10 * count * items} | "
                  f"{1000 * small:.0f}, {1000 * large:.0f} | {large / small:.1f} | {MOST_GROWTH} |")
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
