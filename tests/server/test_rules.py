"""The running game outranks the tables, and its operator's commands are obeyed."""

import re
import tempfile
import unittest
from collections import Counter
from pathlib import Path

from harness import LEVEL_BEGINS, Server
from test_play import CONTRADICTION, SETUP, seats


def total(counters):
    return sum(counters, Counter())


def start(map_name, bots, **options):
    server = Server(SETUP, map_name, **options)
    server.add_ours("pro", bots)
    server.await_ready()
    server.play(1)
    return server


@unittest.skipUnless(SETUP.has_game, "OpenArena is not installed")
@unittest.skipIf(SETUP.has_game and not SETUP.plugin.exists(), "this build has no plug-in")
class RunningGame(unittest.TestCase):
    def test_nobody_waits_for_items_that_the_game_withholds(self):
        for cvar in "g_instantgib", "g_rockets", "g_elimination":
            with self.subTest(cvar), start("oa_dm1", 3, cvars={cvar: 1}) as server:
                bots = server.play(180).ours
                self.assertLess(sum(bot.stalled_share for bot in bots) / len(bots), 0.05)
                self.assertGreater(min(bot.speed for bot in bots), 200)
                self.assertGreater(sum(bot.kills for bot in bots), 5)

    def test_replaced_items_are_sought_and_disabled_ones_are_not(self):
        """Bots that go by the map take about 20 armours, on their way to other things."""
        cvars = {"replace_ammo_shells": "item_armor_body", "disable_item_health_mega": 1,
                 "replace_ammo_rockets": "item_armor_body"}
        with start("oa_dm1", 3, cvars=cvars) as server:
            bots = server.play(600).ours
            self.assertGreater(total(bot.pickups for bot in bots)["item_armor_body"], 40)
            self.assertLess(max(bot.stalled_share for bot in bots), 0.05)
            self.assertEqual(re.findall(CONTRADICTION, server.console, re.M), [])

    def test_runes_are_taken_when_the_game_has_them(self):
        """Bots that know nothing of runes run into about 12."""
        runes = "item_scout", "item_guard", "item_doubler", "item_ammoregen"
        with start("oa_bases3", 4, mode="ctf", cvars={"g_runes": 1}) as server:
            bots = server.play(600).ours
            taken = sum(total(bot.pickups for bot in bots)[rune] for rune in runes)
            self.assertGreater(taken, 35)
            self.assertLess(max(bot.stalled_share for bot in bots), 0.05)
            self.assertEqual(re.findall(CONTRADICTION, server.console, re.M), [])

    def test_gravity_and_speed_are_followed_in_mid_level(self):
        """Bots that plan for the usual gravity fall about 70 times."""
        with start("wrackdm17", 4) as server:
            self.assertNotIn("this game's", server.console)
            server.command("g_gravity 1000")
            server.await_text("gravity is 1000,", server.play(1).console)
            self.assertLess(sum(bot.world_deaths for bot in server.play(1200).ours), 50)
            server.command("g_speed 250")
            server.await_text("run speed is 250,", server.play(1).console)

    def test_a_wrong_numbering_is_named_and_the_bots_still_fight(self):
        with start("oa_dm1", 4, cvars={"bw_numbering": "quake3"}) as server:
            self.assertGreater(sum(bot.kills for bot in server.play(60).ours), 3)
            self.assertIn("set bw_numbering to openarena", server.console)

    def test_a_mistake_in_a_pack_stops_nobody_at_the_next_level(self):
        with tempfile.TemporaryDirectory() as pack:
            rocket = Path(pack, "weapons/rocket.yaml")
            rocket.parent.mkdir()
            rocket.write_text("damage: 90\n")
            with start("oa_dm1", 4, cvars={"bw_packs": pack}) as server:
                rocket.write_text("damage: 9o\n")
                for command in "map_restart 0", "map aggressor":
                    server.change_level(command)
                    server.await_ready()
                    self.assertGreater(sum(bot.kills for bot in server.play(60).ours), 3)

    def test_the_operator_can_move_a_bot(self):
        with Server(SETUP, "oa_dm1", mode="tdm") as server:
            for name in "Ann", "Bob", "Cy":
                server.command(f"bw_addbot average {name}")
            server.await_ready()
            self.assertEqual(seats(server.play(2)),
                             [("Ann", "red"), ("Bob", "blue"), ("Cy", "red")])
            server.command("forceteam Ann blue; forceteam 1 spectator")
            moved = [("Ann", "blue"), ("Bob", "spectator"), ("Cy", "red")]
            self.assertEqual(seats(server.play(10)), moved)
            for command in "map_restart 0", "map oa_dm1":
                server.change_level(command)
                server.await_ready()
                self.assertEqual(seats(server.play(2)), moved)
            server.command("forceteam Bob red")
            figures = server.play(20)
            self.assertEqual(figures.named("Bob").team, "red")
            self.assertGreater(figures.named("Bob").speed, 100)

    def test_bot_minplayers_counts_ours_and_kicks_none(self):
        with Server(SETUP, "oa_dm1", cvars={"bw_fill": 4, "bot_minplayers": 2}) as server:
            server.await_ready()
            server.play(60)
            self.assertEqual(len(server.play(1).clients), 4)
            server.command("bot_minplayers 6")
            self.assertEqual(len(server.play(60).clients), 6)
            self.assertEqual(server.console.count("takes slot"), 4)
            server.command("bw_status")
            self.assertIn("bots: 4 seated", server.play(1).console)

    def test_fixed_steps_and_restarts_draw_no_warning(self):
        with start("oa_dm1", 4, cvars={"pmove_fixed": 1}) as server:
            server.play(90)
            server.change_level("map_restart 0")
            server.await_ready()
            server.play(1)
            self.assertEqual(re.findall(CONTRADICTION, server.console, re.M), [])
            self.assertNotIn("made for sv_fps", server.console)

    def test_a_warm_up_ends_once(self):
        with start("oa_dm1", 4, cvars={"g_doWarmup": 1}) as server:
            server.play(90)
            self.assertEqual(server.console.count(LEVEL_BEGINS), 2)
