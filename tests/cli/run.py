#!/usr/bin/env python3
"""Runs this folder's tests from a build folder: all of them, or those that match the arguments."""

import sys
import unittest
from pathlib import Path

sys.dont_write_bytecode = True
loader = unittest.TestLoader()
loader.testNamePatterns = [f"*{word}*" for word in sys.argv[1:]] or None
result = unittest.TextTestRunner(verbosity=2).run(loader.discover(str(Path(__file__).parent)))
failed = len({getattr(case, "test_case", case).id() for case, _ in result.failures + result.errors})
skipped = len(result.skipped)
print(f"cases: {result.testsRun - failed - skipped} passed, {failed} failed, {skipped} skipped")
sys.exit(1 if failed or result.testsRun == 0 else 0)
