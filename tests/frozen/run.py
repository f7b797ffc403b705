#!/usr/bin/env python3
"""Holds the program to docs/compatibility.md. Run it from a build folder."""

import json
import re
import shutil
import sys
import tempfile
import unittest
from pathlib import Path

sys.dont_write_bytecode = True
import facts  # noqa: E402


FORMAT_1 = facts.HERE / "data-0.1"
SHIPPED = facts.SOURCE / "data"
NAMED_FOLDERS = "commentary", "games", "items", "maps", "skills", "weapons"


def shown(*flags, data):
    settings = json.loads(facts.output("show", "--json", *flags, data=data))
    return {name: entry["value"] for name, entry in settings.items()}


def names_in(data, depth="**/"):
    return {f"{folder}/{path.stem}" for folder in NAMED_FOLDERS
            for path in data.glob(f"{depth}{folder}/*.*")}


def write(folder, files):
    for name, text in files.items():
        Path(folder, name).parent.mkdir(parents=True, exist_ok=True)
        Path(folder, name).write_text(text, encoding="utf-8")


class LaterNames(unittest.TestCase):
    """Makes up a later release, which ships names that a user's files already have."""

    OURS = {
        "weapons/novel.yaml": "kind: projectile\ndamage: 1\nreload: 1s\nspeed: 1234\n",
        "items/novel.yaml": "classname: ours\nkind: health\nrespawn: 9s\namount: 7\n",
        "skills/novel.ini": "inherits = pro\n[perception]\nreaction_time = 123ms\n",
        "commentary/novel.yaml": "when: {variable: age, at_most: 1}\nlines.first: a\npause: 1s\n",
        "packs/novel/weapons/novel.yaml": "enabled: no\n",
    }
    THEIRS = {
        "weapons/novel.yaml": "kind: projectile\ndamage: 50\nreload: 2s\n",
        "items/novel.yaml": "classname: theirs\nkind: armour\nrespawn: 20s\n",
        "skills/novel.ini": "inherits = novice\n",
        "commentary/novel.yaml": "when: {variable: deaths, at_least: 5}\nlines.first: b\n",
    }

    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.data, self.pack = Path(folder.name, "data"), Path(folder.name, "pack")
        shutil.copytree(SHIPPED, self.data, copy_function=shutil.copyfile)
        for path in [self.data, *self.data.glob("**/")]:
            path.chmod(0o755)
        write(self.data, self.OURS)

    def test_a_pack_at_a_limit_has_room_for_them(self):
        limits = {"weapons": 256, "items": 1024, "skills": 256, "commentary": 64}
        first = (SHIPPED / "format-1-names.txt").read_text().split()
        for name, text in self.THEIRS.items():
            table, ending = Path(name).parent.name, Path(name).suffix
            room = limits[table] - sum(line.startswith(f"{table}/") for line in first)
            write(self.pack, {f"{table}/own{n}{ending}": text.replace("theirs", f"item_own{n}")
                              for n in range(room)})
        play = "match", "--map", "cloister", "--minutes", "0.1", "--pack", self.pack
        facts.output(*play, data=self.data)
        write(self.pack, {"commentary/extra.yaml": self.THEIRS["commentary/novel.yaml"]})
        with self.assertRaisesRegex(AssertionError, "the limit of 64 commentary"):
            facts.output(*play, data=self.data)

    def test_the_names_shipped_later_fit_in_the_room_kept_for_them(self):
        header = facts.source("src/tables/schema/field.h")
        room = int(re.search(r"BW_LATER_NAMES = (\d+)", header)[1])
        later = names_in(SHIPPED) - names_in(FORMAT_1)
        for folder in NAMED_FOLDERS:
            self.assertLessEqual(sum(name.startswith(f"{folder}/") for name in later), room)

    def test_the_list_is_that_of_format_1(self):
        lines = (SHIPPED / "format-1-names.txt").read_text(encoding="utf-8").splitlines()
        self.assertEqual({line for line in lines if line[0] != "#"}, names_in(FORMAT_1))

    def test_nothing_is_shipped_that_could_not_give_way(self):
        only_in_packs = names_in(FORMAT_1) - names_in(FORMAT_1, depth="")
        self.assertFalse(only_in_packs & names_in(SHIPPED, depth=""))
        self.assertFalse([path for path in SHIPPED.glob("maps/*") if path.is_dir()])

    def test_a_whole_file_means_what_it_did(self):
        write(self.pack, self.THEIRS)
        before = shown("--pack", self.pack, data=SHIPPED)
        self.assertEqual(shown("--pack", self.pack, data=self.data), before)
        self.assertEqual(shown("--pack", self.pack, "--pack", "novel", data=self.data), before)

    def test_a_partial_file_changes_ours(self):
        write(self.pack, {"weapons/novel.yaml": "damage: 50\n"})
        now = shown("--pack", self.pack, data=self.data)
        self.assertEqual((now["weapons.novel.damage"], now["weapons.novel.speed"]), (50, 1234))

    def test_a_whole_file_still_changes_a_name_of_format_1(self):
        write(self.pack, {"weapons/rocket.yaml": self.THEIRS["weapons/novel.yaml"]})
        now = shown("--pack", self.pack, data=self.data)
        self.assertEqual(now["weapons.rocket.splash_radius"], 120)

    def test_an_item_keeps_its_classname(self):
        write(self.pack, {"items/mine.yaml": "classname: ours\nkind: armour\nrespawn: 20s\n"})
        now = shown("--pack", self.pack, data=self.data)
        self.assertEqual((now["items.mine.enabled"], now["items.novel.enabled"]), (True, False))

    def test_a_pack_is_found_before_ours(self):
        packs = Path(facts.scratch.name, "brainworks/packs")
        self.addCleanup(shutil.rmtree, packs)
        write(packs, {"Novel/weapons/rocket.yaml": "damage: 3\n"})
        self.assertEqual(shown("--pack", "novel", data=self.data)["weapons.rocket.damage"], 3)

    def test_a_map_in_a_game_folder_is_found_before_ours(self):
        write(self.data, {"maps/novel.yaml": facts.source("tests/fixtures/room.yaml")})
        facts.output("map", "novel", data=self.data)
        write(self.pack, {"baseoa/maps/novel.bsp": "damaged", "baseoa/pak0.pk3": ""})
        with self.assertRaisesRegex(AssertionError, "novel.bsp"):
            facts.output("map", "novel", "--game-dir", self.pack, data=self.data)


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

    def test_each_data_folder_has_tables_for_every_mode(self):
        modes = re.search(r"One\s+of:\s+([^.]+)", facts.output("match", "--help"))[1]
        modes = re.split(r",\s+", modes)
        for data in facts.data_folders():
            for mode in modes:
                self.assertIn("rules.movement.gravity", shown("--mode", mode, data=data))

    def test_format_1_rates_are_adjusted_for_changes_as_the_shipped_ones_are(self):
        old = shown("--pack", "mortar", "--set", "weapons.rocket.speed=3000", data=FORMAT_1)
        self.assertEqual(old["weapons.rocket.measured_when.speed_was"], 900)
        self.assertEqual(old["weapons.mortar.measured_when.kind_was"], "projectile")
        for rate in "hit_rate", "fire_rate":
            self.assertEqual(old[f"weapons.rocket.measured_{rate}.level.mid"],
                             old[f"weapons.rocket.{rate}.level.mid"])
            self.assertGreater(old[f"weapons.rocket.{rate}.level.mid"], 0)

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
