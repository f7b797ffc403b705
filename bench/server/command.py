"""What the real server's benchmarks share: their flags, and printing a table."""

import argparse
import sys
from collections.abc import Sequence
from pathlib import Path

from harness import Setup


def read_flags(parser: argparse.ArgumentParser, maps: Sequence[str], skill: str = "pro"
               ) -> tuple[argparse.Namespace, Setup]:
    """Exits quietly if the game is not installed, so that the other benchmarks still run."""
    parser.add_argument("--build", type=Path, default=Path(__file__).parent / "../../build")
    parser.add_argument("--engine", type=Path, default=Setup.engine, help="default: %(default)s")
    parser.add_argument("--install", type=Path, default=Setup.install, help="default: %(default)s")
    parser.add_argument("--maps", nargs="+", metavar="MAP", default=maps,
                        help="default: " + (" ".join(maps) or "some that suit"))
    parser.add_argument("--skill", default=skill, help="our preset; default: %(default)s")
    parser.add_argument("--rules", choices=["game", "tables"], default=Setup.rules,
                        help="whose rules the server plays by; default: %(default)s")
    flags = parser.parse_args()
    setup = Setup(flags.build, flags.engine.absolute(), flags.install.absolute(), flags.rules)
    if not setup.has_game:
        print("Skipping the real server, which is not installed.", file=sys.stderr)
        sys.exit(0)
    if not setup.plugin.exists() or not setup.observer.exists():
        parser.error(f"first run: make -C {flags.build} all bench/server/observer.so")
    return flags, setup


def print_row(cells: Sequence[object]) -> None:
    print("| " + " | ".join(map(str, cells)) + " |", flush=True)


def print_heading(title: str, columns: Sequence[str]) -> None:
    """Starts a Markdown table, whose rows are printed as they are measured."""
    print(f"{title}\n")
    print_row(columns)
    print_row(["---"] * len(columns))
