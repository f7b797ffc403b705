"""An import writes the cells that were changed in the sheet, and never undoes another edit."""

import csv
import json
import random

from desk import SOURCE, Desk

DAMAGE = "damage (points)"
ROCKET = "mine/weapons/rocket.yaml"


class SheetEdits(Desk):
    def setUp(self):
        super().setUp()
        self.rocket = self.write(ROCKET, "damage: 90\n")

    def export(self, table="weapons", flags=("--pack", "mine")):
        self.rows = list(csv.DictReader(self.output("export", table, *flags).splitlines()))
        self.columns = list(self.rows[0])
        self.named = {row[self.columns[0]]: row for row in self.rows}

    def imported(self, *flags):
        with open(self.folder / "sheet.csv", "w", newline="", encoding="utf-8") as file:
            writer = csv.DictWriter(file, self.columns, extrasaction="ignore")
            writer.writeheader()
            writer.writerows(self.rows)
        return self.attempt("import", "sheet.csv", "--json", *(flags or ["--pack", "mine"]))

    def changes(self, *flags):
        result = self.imported(*flags)
        self.assertEqual(result.returncode, 0, result.stderr)
        return {change["name"]: change["after"] for change in json.loads(result.stdout)["changes"]}

    def test_later_edits_stay_however_the_sheet_is_rearranged(self):
        for seed in range(6):
            chance = random.Random(seed)
            self.write(ROCKET, "damage: 90\n")
            self.export()
            self.write(ROCKET, "# the line has gone\n" if seed % 2 else "damage: 70\nspeed: 5\n")
            self.named["bfg"][DAMAGE] = str(seed + 1)
            name, *settings, baseline = self.columns
            self.columns = list({name, baseline, DAMAGE, *chance.sample(settings, 9)})
            self.columns.sort()
            chance.shuffle(self.columns)
            chance.shuffle(self.rows)
            if seed % 3 == 0:  # As when the last column is left out of a sort.
                cells = chance.sample([row[baseline] for row in self.rows], len(self.rows))
                for row, cell in zip(self.rows, cells):
                    row[baseline] = cell
            self.assertEqual(self.changes(), {"weapons.bfg.damage": str(seed + 1)})

    def test_a_clash_is_refused_whole_unless_the_sheet_is_told_to_win(self):
        self.export()
        self.write(ROCKET, "damage: 70\nspeed: 5\n")
        self.named["rocket"][DAMAGE] = self.named["bfg"][DAMAGE] = "60"
        result = self.imported()
        self.assertIn(f"weapons.rocket.damage is 70, from {ROCKET}:1", result.stderr)
        self.assertEqual(result.returncode, 1)
        self.assertEqual(list(self.rocket.parent.iterdir()), [self.rocket])
        self.assertEqual(self.changes("--pack", "mine", "--overwrite"),
                         {"weapons.rocket.damage": "60", "weapons.bfg.damage": "60"})

    def test_the_same_change_on_both_sides_is_no_clash(self):
        self.export()
        self.write(ROCKET, "damage: 70\n")
        self.named["rocket"][DAMAGE] = "70"
        self.assertEqual(self.changes(), {})

    def test_one_sheet_can_be_edited_and_imported_again_and_again(self):
        self.export()
        for damage in "80", "70", "90", "60":
            self.named["rocket"][DAMAGE] = damage
            self.assertEqual(self.changes(), {"weapons.rocket.damage": damage})
        self.write(ROCKET, "damage: 55\n")
        self.named["bfg"][DAMAGE] = "1"
        self.assertEqual(self.changes(), {"weapons.bfg.damage": "1"})
        self.named["rocket"][DAMAGE] = "50"
        self.assertEqual(self.imported().returncode, 1)

    def test_a_preset_that_followed_its_parent_can_be_changed_next(self):
        self.write("mine/skills/heir.ini", "inherits = pro\n")
        self.export("skills")
        self.named["pro"]["aim.delay (s)"] = "0.333"
        self.assertEqual(self.changes()["skills.heir.aim.delay"], "333ms")
        self.named["heir"]["aim.delay (s)"] = "0.444"
        self.assertEqual(self.changes(), {"skills.heir.aim.delay": "444ms"})

    def test_what_was_deleted_or_disabled_since_does_not_come_back(self):
        self.output("new", "weapon", "zap", "--pack", "mine")
        self.export()
        (self.folder / "mine/weapons/zap.yaml").unlink()
        self.write(ROCKET, "enabled: no\n")
        self.assertEqual(self.changes(), {})
        self.named["zap"][DAMAGE] = "3"
        self.assertIn("no longer have the weapon zap", self.imported().stderr)
        self.assertEqual(self.changes("--pack", "mine", "--overwrite")["weapons.zap.damage"], "3")
        self.named["rocket"][DAMAGE] = "3"
        self.assertIn("rocket has been disabled since", self.imported().stderr)

    def test_a_copied_row_is_a_new_weapon_and_a_cleared_one_is_nothing(self):
        self.export()
        self.rows.append({**self.named["rocket"], "weapon": "twin"})
        self.named["bfg"].update(dict.fromkeys(self.columns[:-1], ""))
        self.assertEqual(self.changes()["weapons.twin.damage"], "90")

    def test_a_damaged_baseline_is_refused(self):
        self.export()
        self.named["bfg"][self.columns[-1]] = self.named["bfg"][self.columns[-1]][:253]
        self.assertIn("this cell has been altered", self.imported().stderr)

    def test_a_sheet_of_a_pack_starts_a_copy_for_someone_who_lacks_it(self):
        self.export()
        self.assertEqual(self.changes("--into", "theirs"), {"weapons.rocket.damage": "90"})

    def test_an_untouched_sheet_changes_nothing(self):
        for table in "weapons", "items", "skills":
            for flags in [], ["--decimal-comma"]:
                self.write("as-is.csv", self.output("export", table, "--pack", "wizard", *flags))
                result = self.attempt("import", "as-is.csv", "--pack", "mine", "--json")
                self.assertEqual(json.loads(result.stdout)["changes"], [])

    def test_stored_sheets_still_import(self):
        self.env["BRAINWORKS_DATA"] = str(SOURCE / "tests/frozen/data-0.1")
        for name, pack in ("first.csv", "fresh"), ("with-baseline.csv", "mine"):
            sheet = SOURCE / "tests/frozen/sheets" / name
            result = json.loads(self.output("import", sheet, "--pack", pack, "--json"))
            self.assertEqual(result["changes"],
                             [{"name": "weapons.bfg.damage", "before": "100", "after": "77"}])
