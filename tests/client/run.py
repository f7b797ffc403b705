#!/usr/bin/env python3
"""Runs the tests with the real client, from a build folder: all, or those that match the arguments.

They need Debian's openarena, openarena-server and xvfb, and play in real time. The game cannot be
seeded and the machine may pause, so if one test alone fails, its failure is shown and it is played
once more.
"""

import sys
import unittest
from pathlib import Path

here = Path(__file__).resolve().parent
sys.dont_write_bytecode = True
sys.path[:0] = [str(here.parent / "server"), str(here.parent.parent / "bench/server")]

loader = unittest.TestLoader()
loader.testNamePatterns = [f"*{word}*" for word in sys.argv[1:]] or None
result = unittest.TextTestRunner(verbosity=2).run(loader.discover(str(here)))
failed = {getattr(test, "test_case", test).id() for test, _ in result.failures + result.errors}
if len(failed) == 1:
    print(f"Playing {min(failed)} once more.", file=sys.stderr)
    result = unittest.TextTestRunner(verbosity=2).run(loader.loadTestsFromName(min(failed)))
sys.exit(not result.wasSuccessful() or result.testsRun == 0)
