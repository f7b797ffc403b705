#!/usr/bin/env python3
"""Plays one real server through many map changes and game hours, looking for slow decay.

Exits with 1 on a crash, a lost bot, a bot that stays frozen for a whole minute, or growth in
memory, threads or open files. Growth is judged on the first map, between its visits in the second
quarter of the run and in the last, since the first visits fill caches. Needs Linux's /proc.
"""

import argparse
import sys
from dataclasses import dataclass
from pathlib import Path

from command import print_heading, print_row, read_flags
from harness import Server

MOST_GROWTH_MEGABYTES = 5
FROZEN_DISTANCE = 64


@dataclass(frozen=True)
class Holdings:
    megabytes: float
    threads: int
    files: int


def holdings(server: Server) -> Holdings:
    folder = Path(f"/proc/{server.process.pid}")
    status = dict(line.split(":", 1) for line in (folder / "status").read_text().splitlines())
    return Holdings(int(status["VmRSS"].split()[0]) / 1000, int(status["Threads"]),
                    len(list((folder / "fd").iterdir())))


def play_level(server: Server, minutes: int, names: set[str]) -> list[str]:
    faults = []
    for _ in range(minutes):
        bots = server.play(60).ours
        faults += [f"{name} is gone" for name in names - {bot.name for bot in bots}]
        faults += [f"{bot.name} is frozen" for bot in bots if bot.distance < FROZEN_DISTANCE]
    return faults


def growth(visits: list[Holdings]) -> list[str]:
    quarter = len(visits) // 4
    early, late = visits[quarter:2 * quarter], visits[-quarter:]
    faults = []
    for what, allowed in ("megabytes", MOST_GROWTH_MEGABYTES), ("threads", 0), ("files", 0):
        before, after = (max(getattr(visit, what) for visit in part) for part in (early, late))
        if after > before + allowed:
            faults.append(f"{what} grew from {before:g} to {after:g}")
    return faults


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--changes", type=int, default=100, help="default: %(default)s")
    parser.add_argument("--minutes", type=int, default=6, help="a level; default: %(default)s")
    parser.add_argument("--bots", type=int, default=4, help="default: %(default)s")
    flags, setup = read_flags(parser, ["oa_dm1", "aggressor", "oa_shine", "wrackdm17", "oa_dm3"])
    if flags.changes < 3 * len(flags.maps) or flags.minutes < 1 or flags.bots < 1:
        parser.error("a soak needs a bot, a minute a level, and three changes for each map")
    print_heading(f"Soak: {flags.bots} {flags.skill}, on each return to {flags.maps[0]}",
                  ["Map changes", "Game hours", "MB", "Threads", "Open files"])
    faults: list[str] = []
    visits: list[Holdings] = []
    with Server(setup, flags.maps[0]) as server:
        server.add_ours(flags.skill, flags.bots)
        server.await_ready()
        names = {bot.name for bot in server.play(1).ours}
        if len(names) != flags.bots:
            sys.exit(f"{len(names)} bots joined, not {flags.bots}:\n{server.console[-2000:]}")
        for change in range(flags.changes + 1):
            name = flags.maps[change % len(flags.maps)]
            if change:
                server.change_level(f"map {name}")
                server.await_ready()
            faults += [f"change {change}, {name}: {fault}"
                       for fault in play_level(server, flags.minutes, names)]
            if name == flags.maps[0]:
                visits.append(holdings(server))
                print_row([change, f"{(change + 1) * flags.minutes / 60:.1f}",
                           f"{visits[-1].megabytes:.1f}", visits[-1].threads, visits[-1].files])
    faults += growth(visits)
    print("", *faults or ["No crash, no lost or frozen bot, and no growth."], sep="\n")
    return int(bool(faults))


if __name__ == "__main__":
    sys.exit(main())
