#!/usr/bin/env python3
"""Runs the server's tests from a build folder: all of them, or those that match the arguments."""

import sys
import unittest
from pathlib import Path

SKIPPED = 77

here = Path(__file__).resolve().parent
sys.dont_write_bytecode = True
sys.path.insert(0, str(here.parent.parent / "bench/server"))

loader = unittest.TestLoader()
loader.testNamePatterns = [f"*{word}*" for word in sys.argv[1:]] or None
result = unittest.TextTestRunner(verbosity=2).run(loader.discover(str(here)))
failed = len({getattr(case, "test_case", case).id() for case, _ in result.failures + result.errors})
skipped = len(result.skipped)
print(f"cases: {result.testsRun - failed - skipped} passed, {failed} failed, {skipped} skipped")
sys.exit(1 if failed else SKIPPED if skipped == result.testsRun else 0)
