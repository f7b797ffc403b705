"""Styles, their figures and the levels, as a modder meets them."""

import json

from desk import SOURCE, Desk


class Styles(Desk):
    def players(self, bots, *more):
        return json.loads(self.output("match", "--json", "--bots", bots, *more))["players"]

    def test_the_cast_plays_as_described(self):
        cast = "granny,needle,boomer,rook,bruiser,pip,expert"
        granny, needle, boomer, rook, bruiser, pip, expert = self.players(
            cast, "--pack", "cast", "--minutes", "20")
        self.assertGreater(granny["camped_share"], 1 / 3)
        self.assertLess(expert["camped_share"], 0.1)
        self.assertEqual([each["favourite_weapon"] for each in (needle, boomer, bruiser)],
                         ["railgun", "rocket", "shotgun"])
        self.assertGreater(boomer["rocket_jumps_per_minute"], expert["rocket_jumps_per_minute"])
        self.assertGreater(rook["ambush_share"], expert["ambush_share"] + 0.1)
        self.assertGreater(bruiser["advance"], expert["advance"] + 40)
        self.assertLess(pip["speed"], 180)

    def test_a_grudge_shows_in_revenge(self):
        self.write("mine/skills/sore.ini", "inherits = expert\n[temper]\ngrudge = 90s\n")
        players = self.players("sore:3,expert:3", "--pack", "mine", "--minutes", "20")
        shares = [player["revenge_share"] for player in players]
        self.assertGreater(sum(shares[:3]), 1.2 * sum(shares[3:]))

    def test_an_invented_weapon_can_be_liked_at_any_level(self):
        self.output("new", "weapon", "pea_gun", "--like", "machinegun", "--into", "mine")
        self.write("weak/weapons/pea_gun.yaml", "damage: 4\nstarting: yes\nammo_per_shot: 0\n")
        self.write("mine/skills/kid.ini", "inherits = pro\n[taste]\nlikes = Pea Gun\n")
        self.write("mine/characters/kid.yaml", "skill: kid\n")
        players = self.players("kid,kid@3,novice:3", "--pack", "mine", "--pack", "weak",
                               "--minutes", "5")
        self.assertEqual([each["favourite_weapon"] == "pea_gun" for each in players[:3]],
                         [True, True, False])

    def test_an_unknown_weapon_is_explained_and_a_disabled_one_is_not_unknown(self):
        self.write("mine/skills/kid.ini", "inherits = pro\n[taste]\nshuns = bfg, railgnu\n")
        self.assertRegex(self.attempt("check", "--pack", "mine").stderr,
                         r"kid.ini:3:\d+: error: .*railgnu.*did you mean railgun")
        self.players("sniper:2", "--set", "weapons.railgun.enabled=no", "--minutes", "0.1")

    def test_the_figures_are_in_text_csv_ladder_and_sweep(self):
        self.assertRegex(self.output("match", "--minutes", "1"), "Style +Camped +Range")
        self.assertIn(",camped_share,", self.output("match", "--minutes", "1", "--csv"))
        ladder = json.loads(self.output("ladder", "--pack", "cast", "--bots", "granny,needle",
                                        "--matches", "4", "--json"))
        rows = {row["skill"]: row for row in ladder["ratings"]}
        self.assertGreater(rows["granny"]["camped_share"], rows["needle"]["camped_share"])
        self.assertEqual(rows["needle"]["favourite_weapon"], "railgun")
        sweep = json.loads(self.output("sweep", "skills.pro.body.pace=50%..100%", "--steps", "2",
                                       "--bots", "pro:2", "--outcome", "pro.speed", "--minutes",
                                       "1", "--matches", "8", "--json"))
        slow, fast = (point["value"] for point in sweep["points"])
        self.assertTrue(slow < 200 < 280 < fast, (slow, fast))

    def test_the_lowest_level_loses_to_novice_but_plays(self):
        lowest, novice = self.players("0.1,novice", "--minutes", "20")
        self.assertLess(10 * lowest["kills"], novice["kills"])
        self.assertTrue(lowest["shots"] > 100 and lowest["pickups"] > 20, lowest)
        self.assertLess(lowest["stalled_share"], 0.05)
        self.assertIn("expected 0.1 (gentle) to 5",
                      self.attempt("match", "--bots", "0.05,1").stderr)

    def test_older_levels_mean_what_they_meant(self):
        self.write("mine/rules.yaml", "levels: {1: none, 2: novice}\n")
        self.assertIn("expected 2 (novice)",
                      self.attempt("match", "--pack", "mine", "--bots", "1.5,2").stderr)
        self.env["BRAINWORKS_DATA"] = str(SOURCE / "tests/frozen/data-0.1")
        self.assertIn("expected 1 (novice)", self.attempt("match", "--bots", "0.5,1").stderr)

    def test_a_rival_takes_its_share_and_its_opponent_is_told_its_level(self):
        for level, share in (1, 50), (4, 50), (3, 25):
            with self.subTest(level):
                rival, other = self.players(f"rival,{level}", "--minutes", "60", "--set",
                                            f"skills.rival.adapt.kill_share={share}%")
                self.assertAlmostEqual(100 * rival["kills"] / (rival["kills"] + other["kills"]),
                                       share, delta=6)
                self.assertAlmostEqual(other["played_level"], level, delta=0.5)
                self.assertLess(other["played_level_high"] - other["played_level_low"], 1)
