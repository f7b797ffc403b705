"""What the benchmarks share: their flags, playing one match, and printing a table."""

import argparse
import json
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any


@dataclass(frozen=True)
class Match:
    """One run of `brainworks`, from the start of the process to its end."""

    result: dict[str, Any]
    wall_seconds: float
    cpu_seconds: float
    peak_megabytes: float


def positive(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number from 1 up")
    return int(text)


def read_flags(description: str | None, maps: Sequence[str] | None, seeds: int = 3,
               bots: str = "average:8") -> argparse.Namespace:
    """Maps that the user did not ask for are left out if they are not installed.

    With no default `maps`, the caller chooses among `installed`.
    """
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("--program", default=str(Path(__file__).parent / "../build/brainworks"))
    parser.add_argument("--maps", nargs="+", metavar="MAP",
                        help="default: " + " ".join(maps or ["all that are installed"]))
    parser.add_argument("--bots", default=bots, help="default: %(default)s")
    parser.add_argument("--minutes", default="10", help="default: %(default)s")
    parser.add_argument("--seeds", type=positive, default=seeds,
                        help="matches a map; default: %(default)s")
    flags = parser.parse_args()
    if not os.access(flags.program, os.X_OK):
        parser.error(f"cannot run {flags.program}; build it first, or name it with --program")
    flags.installed = subprocess.run([flags.program, "map", "--list"], stdout=subprocess.PIPE,
                                     text=True, check=flags.maps is None).stdout.split()
    if flags.maps is None and maps is not None:
        flags.maps = [name for name in maps if name in flags.installed]
        for name in maps:
            if name not in flags.installed:
                print(f"Skipping {name}, which is not installed.", file=sys.stderr)
    return flags


def run(command: Sequence[str], *, quiet: bool = False, excuse: str | None = None,
        statuses: Sequence[int] = (0,)) -> Match:
    """`quiet` hides warnings. A failure that says `excuse` gives an empty result."""
    started = time.perf_counter()
    with (tempfile.TemporaryFile("w+") as errors,
          subprocess.Popen(command, stdout=subprocess.PIPE, stderr=errors) as process):
        assert process.stdout is not None
        output = process.stdout.read()
        # Unlike Popen.wait, this tells what the one process used.
        _, status, usage = os.wait4(process.pid, 0)
        process.returncode = os.waitstatus_to_exitcode(status)
        errors.seek(0)
        said = errors.read()
    wall_seconds = time.perf_counter() - started
    if process.returncode not in statuses or not output:
        if excuse is None or excuse not in said:
            sys.exit(f"{said}{' '.join(command)} ended with status {process.returncode}")
        output = b"{}"
    if not quiet:
        sys.stderr.write(said)
    peak_bytes = usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024)
    return Match(json.loads(output), wall_seconds, usage.ru_utime + usage.ru_stime,
                 peak_bytes / 1e6)


def play(flags: argparse.Namespace, map_name: str, seed: int) -> Match:
    return run([flags.program, "match", "--json", "--map", map_name, "--bots", flags.bots,
                "--minutes", flags.minutes, "--seed", str(seed)])


def play_seeds(flags: argparse.Namespace, map_name: str) -> list[Match]:
    return [play(flags, map_name, seed) for seed in range(1, flags.seeds + 1)]


def print_table(flags: argparse.Namespace, title: str, rows: Sequence[Sequence[str]]) -> None:
    """Prints Markdown. The first row is the header."""
    print(f"{title}: {flags.bots}, {flags.minutes} minutes, seeds 1 to {flags.seeds}\n")
    widths = [max(map(len, column)) for column in zip(*rows)]
    for row in [rows[0], ["-" * width for width in widths], *rows[1:]]:
        print("| " + " | ".join(cell.ljust(width) for cell, width in zip(row, widths)) + " |")
    print()
