"""The plug-in inside the real server."""

import re
import tempfile
import unittest
from collections import Counter
from pathlib import Path

from harness import Server, Setup

SETUP = Setup(Path("."))
CONTRADICTION = r"^BrainWorks: .*?\b((?:weapons|items|rules)\.[\w.]*\w) is "


def seats(figures):
    return sorted((client.name, client.team) for client in figures.ours)


@unittest.skipUnless(SETUP.has_game, "OpenArena is not installed")
@unittest.skipIf(SETUP.has_game and not SETUP.plugin.exists(), "this build has no plug-in")
class RealServer(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.pack = Path(folder.name)

    def save(self, name, text):
        (self.pack / name).parent.mkdir(parents=True, exist_ok=True)
        (self.pack / name).write_text(text)

    def assert_lively(self, figures):
        self.assertEqual((len(figures.ours), len(figures.stock)), (4, 4))
        for bot in figures.ours:
            self.assertGreater(bot.speed, 150, bot)
            self.assertLess(bot.stalled_share, 0.2, bot)
            self.assertGreater(bot.alive_seconds, figures.seconds / 2, bot)

    def test_the_tables_hold_the_figures_of_team_deathmatch(self):
        with Server(SETUP, "oa_dm1", mode="tdm") as server:
            server.add_ours("average", 6)
            server.await_ready()
            server.play(180)
            self.assertEqual(re.findall(CONTRADICTION, server.console, re.M), [])

    def test_ours_play_stock_bots_through_edits_and_new_levels(self):
        self.save("skills/mine.ini", "inherits = pro\n")
        cvars = {"bw_packs": self.pack, "g_password": "sesame"}
        with Server(SETUP, "oa_dm1", cvars=cvars) as server:
            server.add_ours("mine", 4)
            server.add_stock(4, 4)
            server.await_ready()
            first = server.play(300)
            server.change_level("map aggressor")
            server.await_ready()
            second = server.play(300)
            for figures in first, second:
                self.assert_lively(figures)
                self.assertEqual(seats(figures), seats(first))
                for bot in figures.ours:
                    self.assertGreater(sum(bot.pickups.values()), 15, bot)
                    self.assertGreater(bot.kills, 3, bot)
                weapons = sum((bot.kills_by_weapon for bot in figures.ours), Counter())
                self.assertGreaterEqual(len(weapons), 3, weapons)
                stock_names = [bot.name for bot in figures.stock]
                for bot in figures.ours:
                    self.assertEqual(bot.rival_kills.total(),
                                     sum(bot.victims[name] for name in stock_names), bot)
                    self.assertEqual(bot.deaths_holding.total(), bot.deaths, bot)

            server.change_level("map_restart 0")
            server.await_ready()
            sharp = server.play(60)
            self.assert_lively(sharp)
            self.assertEqual(seats(sharp), seats(first))

            self.save("skills/mine.ini", "inherits = pro\n[trigger]\nrespawn_delay = 10s\n")
            server.await_text(r"skills\.mine\.trigger\.respawn_delay")
            slow = server.play(60)

            def seconds_dead(figures):
                return (sum(figures.seconds - bot.alive_seconds for bot in figures.ours) /
                        sum(bot.deaths for bot in figures.ours))
            self.assertLess(seconds_dead(sharp), 4)
            self.assertGreater(seconds_dead(slow), 6)

            self.assertNotIn("ClientDisconnect", server.console)
            self.assertEqual(re.findall(CONTRADICTION, server.console, re.M), [])

    def test_ai_debug_gives_a_weapon_takes_it_back_and_says_why(self):
        with Server(SETUP, "oa_dm1") as server:
            server.add_ours("pro", 4)
            server.await_ready()
            server.play(1)
            server.command("ai_debug all give bfg")
            server.play(2)
            given = server.play(30)
            # The dead leave the weapon lying for half a minute, and anyone may pick it up.
            server.command("ai_debug all off trigger")
            server.play(35)
            server.command("ai_debug all take")
            server.command("ai_debug all on trigger")
            server.play(2)
            taken = server.play(30)
            self.assertEqual({name for bot in given.ours for name in +bot.shots}, {"bfg"})
            self.assertEqual(sum(bot.shots["bfg"] for bot in taken.ours), 0)
            self.assertGreater(sum(sum(bot.shots.values()) for bot in taken.ours), 0)
            server.command("ai_debug why machinegun")
            server.await_text(r"At \d+:[\d.]+ it chose the machinegun")
            self.assertEqual(re.findall(CONTRADICTION, server.console, re.M), [])

    def test_a_pack_that_contradicts_the_game_is_named_once(self):
        self.save("weapons/rocket.yaml", "reload: 400ms\n")
        with Server(SETUP, "oa_dm1", cvars={"bw_packs": self.pack}) as server:
            server.add_ours("pro", 6)
            server.await_ready()
            figures = server.play(90)
            self.assertGreater(sum(bot.shots["rocket"] for bot in figures.ours), 10)
            self.assertEqual(re.findall(CONTRADICTION, server.console, re.M),
                             ["weapons.rocket.reload"])

    def test_teams_last_through_a_restart(self):
        with Server(SETUP, "oa_dm1", mode="tdm") as server:
            for name, team in ("Ann", "blue"), ("Bob", "blue"), ("Cy", "red"):
                server.command(f"bw_addbot average {name} {team}")
            for command in "map_restart 0", "map oa_dm1":
                server.play(2)
                server.change_level(command)
                self.assertEqual(seats(server.play(2)),
                                 [("Ann", "blue"), ("Bob", "blue"), ("Cy", "red")])

    def test_with_none_of_ours_the_game_is_unchanged(self):
        def play(plugin, seed):
            with Server(SETUP, "oa_dm1", plugin=plugin, seed=seed) as server:
                server.add_stock(5, 4)
                figures = server.play(60)
            return re.findall(r"^(?:Kill|Item): .*", figures.console, re.M), figures.clients

        alone = play(plugin=False, seed=1)
        self.assertGreater(sum(bot.kills for bot in alone[1].values()), 3)
        self.assertEqual(play(plugin=True, seed=1), alone)
        self.assertNotEqual(play(plugin=False, seed=2), alone)
