"""Advice names the user's own pack, never the shipped tables, and works when it is followed."""

import json
import re
import signal
import subprocess

from desk import PROGRAM, SOURCE, Desk

PLAY = ["--map", "room.yaml", "--bots", "pro:4"]


class Advice(Desk):
    def test_the_hint_after_a_match_can_be_followed(self):
        self.write("mine/rules.yaml", "# nothing yet\n")
        for packs, home in [([], "mypack"), (["--pack", "excessive"], "mypack"),
                            (["--pack", "mine"], "mine")]:
            with self.subTest(packs):
                hint = self.output("match", *PLAY, "--minutes", "0.5", *packs).split("Next: ")[1]
                self.assertNotIn("data/", hint)
                weapon, key, value, path = re.match(
                    r'(\w+) .* "(\w+): (\d+)" in\n(\S+)', hint).groups()
                self.assertEqual(path, f"{home}/weapons/{weapon}.yaml")
                file = self.write(path, f"{key}: {value}\n")
                name = f"weapons.{weapon}.{key}"
                shown = self.output("show", name, "--json", *packs, *re.findall(
                    r"--pack=\w+", hint.replace("--pack ", "--pack=")))
                self.assertEqual(json.loads(shown)[name]["value"], int(value))
                file.unlink()

    def test_the_hint_after_a_new_weapon_gives_a_pickup_and_no_warning(self):
        hint = self.output("new", "weapon", "zapper", "--like", "railgun", "--into", "mine")
        lines = re.findall(r'"(\w+): (\w+)"', hint)
        self.assertIn(("replaces", "railgun"), lines)
        sets = [f"--set=weapons.zapper.{key}={value}" for key, value in lines]
        self.assertEqual(json.loads(self.output("check", "--pack", "mine", "--json", *sets))
                         ["problems"], [])

    def test_a_live_match_does_not_offer_the_shipped_tables_for_editing(self):
        for packs in [], ["--pack", "instagib"]:
            said = self.attempt("match", *PLAY, "--minutes", "0.001", "--realtime", *packs).stderr
            self.assertIn("brainworks new pack mypack", said)
            self.assertNotIn(str(SOURCE), said)

    def test_the_command_that_plays_a_new_pack_names_those_beneath_it(self):
        said = self.output("new", "weapon", "zap", "--pack", "wizard", "--into", "mine")
        self.assertIn("brainworks match --pack wizard --pack mine\n", said)

    def test_compare_notices_a_save_in_the_folder_of_a_mode(self):
        file = self.write("mine/modes/ffa/weapons/rocket.yaml", "damage: 1\n")
        with subprocess.Popen(
                ["timeout", "60", PROGRAM, "compare", *PLAY, "--minutes", "0.05", "--matches", "1",
                 "--pack", "mine", "--watch"], cwd=self.folder, env=self.env, encoding="utf-8",
                stdout=subprocess.DEVNULL, stderr=subprocess.PIPE) as process:
            self.assertTrue(any("Watching" in line for line in process.stderr))
            file.write_text("damage: 2\n")
            self.assertTrue(any("comparing again" in line for line in process.stderr))
            process.send_signal(signal.SIGTERM)
