#!/usr/bin/env python3
"""Holds the program to docs/compatibility.md. Run it from a build folder."""

import shutil
import sys
import tempfile
import unittest
from pathlib import Path

sys.dont_write_bytecode = True
import facts  # noqa: E402


class Frozen(unittest.TestCase):
    def setUp(self):
        self.assertTrue(facts.releases())

    def assert_none(self, rows, complaint):
        if rows:
            self.fail("\n  ".join([f"{complaint}:", *map(str, rows)]))

    def test_each_pack_means_what_it_did(self):
        for release in facts.releases():
            now = set(facts.meaning(release / "pack"))
            lost = [row for row in facts.read(release / "meaning.tsv") if row not in now]
            self.assert_none(lost, f"the pack of {release.name} no longer means")

    def test_each_pack_is_sound_and_plays(self):
        for release in facts.releases():
            pack = release / "pack"
            facts.output("check", "--pack", pack)
            for path in pack.glob("maps/*.yaml"):
                facts.output("match", "--pack", pack, "--map", path.stem, "--minutes", "0.2")

    def test_each_data_folder_loads_whole_and_plays(self):
        """A newer key is in none of its files, so this fails unless its row has a fallback."""
        self.assertTrue(facts.data_folders())
        for data in facts.data_folders():
            for pack in data.glob("packs/*"):
                facts.output("check", "--pack", pack.name, data=data)
            facts.output("match", "--mode", "ctf", "--map", "bastions", "--minutes", "0.2",
                         data=data)

    def test_a_preset_with_no_parent_loads_and_plays(self):
        for data in facts.data_folders():
            with tempfile.TemporaryDirectory() as pack:
                Path(pack, "skills").mkdir()
                shutil.copy(data / "skills/base.ini", Path(pack, "skills/orphan.ini"))
                facts.output("match", "--pack", pack, "--bots", "orphan:2", "--minutes", "0.2")

    def test_the_interface_has_only_grown(self):
        now = set(facts.interface())
        ranges = {row[1]: row[2:] for row in now if row[0] == "range"}

        def holds(row):
            if row[0] != "range" or row[1] not in ranges:
                return row in now
            least, most = ranges[row[1]]
            return float(least) <= float(row[2]) and float(most) >= float(row[3])

        lost = [row for release in facts.releases() for row in facts.read(release / "interface.tsv")
                if not holds(row)]
        self.assert_none(lost, "these are gone or narrower")


result = unittest.main(exit=False, verbosity=2).result
failed = len(result.failures + result.errors)
print(f"cases: {result.testsRun - failed} passed, {failed} failed, 0 skipped")
sys.exit(1 if failed else 0)
