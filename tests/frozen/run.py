#!/usr/bin/env python3
"""Holds the program to docs/compatibility.md. Run it from a build folder."""

import re
import sys
import unittest

sys.dont_write_bytecode = True
import facts  # noqa: E402

HOW = ("write them in a new pack, tests/frozen/NAME/pack, and from the build folder run "
       "../tests/frozen/freeze.py NAME")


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

    def test_every_key_is_written_in_a_frozen_pack(self):
        written = {facts.key_of(row[2]) for release in facts.releases()
                   for row in facts.read(release / "meaning.tsv") if row[-1] == "written"}
        self.assert_none(sorted(facts.keys().keys() - written), f"to freeze these keys, {HOW}")

    def test_every_word_of_the_map_format_is_written_in_a_frozen_map(self):
        text = "".join(path.read_text() for release in facts.releases()
                       for path in release.glob("pack/maps/*.yaml"))
        written = set(re.findall(r"[!\w]+", re.sub("#.*", "", text)))
        self.assertLessEqual({"gravity", "ramp", "lava", "func_door", "lip"}, facts.map_words())
        self.assert_none(sorted(facts.map_words() - written), f"to freeze these words, {HOW}")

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
