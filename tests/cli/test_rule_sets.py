"""The shipped packs that hold other games' rules."""

import json

from desk import Desk

PACKS = ["quake-live", "promode"]


class RuleSets(Desk):
    def test_each_is_free_of_warnings_in_every_mode(self):
        for pack in PACKS:
            result = json.loads(self.output("check", "--json", "--pack", pack))
            self.assertEqual(result["problems"], [], pack)

    def test_bots_get_about_under_each(self):
        for pack in PACKS:
            match = json.loads(self.output("match", "--json", "--pack", pack, "--bots", "pro:4"))
            deaths = sum(player["deaths"] for player in match["players"])
            self.assertGreater(deaths, 50, pack)
            self.assertLess(sum(player["world_deaths"] for player in match["players"]),
                            deaths / 10, pack)
            self.assertLess(max(player["stalled_share"] for player in match["players"]), 0.01, pack)

    def test_they_can_be_compared(self):
        said = self.output("compare", "--base", PACKS[0], "--pack", PACKS[1], "--matches", "2")
        self.assertIn("In short:", said)
