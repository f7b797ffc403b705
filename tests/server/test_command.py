"""`brainworks server` as the manual spells it, with the real game, judged by the game's own log.

Only the engine's clock is tampered with. Each test waits for what the log must come to say, so a
slow machine makes it slower and nothing else.
"""

import json
import os
import re
import subprocess
import sys
import tempfile
import threading
import unittest
from collections import Counter
from contextlib import contextmanager
from pathlib import Path

import modes
from test_launcher import PROGRAM, free_port
from test_play import CONTRADICTION, SETUP

PATIENCE_SECONDS = 120
MOST_MATCHES = 40
RED, BLUE, SPECTATOR = 1, 2, 3
CLASSIC_MAPS = {"ffa": ["oa_dm1", "aggressor"], "duel": ["oa_dm1", "aggressor"],
                "tdm": ["oa_dm1", "aggressor"], "ctf": ["oa_ctf4ish", "oa_ctf2"]}
MAPS = {**CLASSIC_MAPS, **modes.MAPS}


class Running:
    def __init__(self, process):
        self.process = process
        self.log = ""

    def type(self, line):
        print(line, file=self.process.stdin, flush=True)

    def read_until(self, pattern):
        """Reads on to the next line that matches, and returns the match."""
        for line in self.process.stdout:
            self.log += line
            if found := re.search(pattern, line):
                return found
        raise AssertionError(f"the server never said {pattern}:\n{self.log[-4000:]}")

    def next_map(self):
        return self.read_until(r"^InitGame: .*\\mapname\\([^\\\n]+)")[1]

    def next_match(self):
        """The log of the next level that is played to a limit, and how many began before it."""
        start = len(self.log)
        self.read_until(r"^Exit: (Frag|Capture)limit hit")
        *earlier, last = self.log[start:].split("InitGame: ")[1:]
        return Match(last, len(earlier))

    def final_scores(self, match):
        """Of the match that has just ended: by team, or else by player."""
        if RED in match.teams.values():
            red, blue = self.read_until(r"^red:(-?\d+) +blue:(-?\d+)").groups()
            return {RED: int(red), BLUE: int(blue)}
        rows = [self.read_until(r"^score: (-?\d+) .* client: (\d+)") for _ in match.players]
        return {row[2]: int(row[1]) for row in rows}


class Match:
    def __init__(self, log, restarts):
        self.restarts = restarts
        self.map = re.search(r"\\mapname\\([^\\\n]+)", log)[1]
        self.teams = {slot: int(team) for slot, team in
                      re.findall(r"^ClientUserinfoChanged: (\d+) .*?\\t\\(\d)", log, re.M)}
        self.players = {slot for slot, team in self.teams.items() if team != SPECTATOR}
        self.killers = re.findall(r"^Kill: (\d\d?) (?!\1 )", log, re.M)
        self.captors = re.findall(r"^CTF: (\d+) \d+ 1: ", log, re.M)

    def sides_of(self, slots):
        """Without teams, each player is a side."""
        return {self.teams[slot] or slot for slot in slots}


@unittest.skipUnless(SETUP.has_game, "OpenArena is not installed")
@unittest.skipIf(SETUP.has_game and not SETUP.plugin.exists(), "this build has no plug-in")
class Served(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.root = Path(folder.name)

    def save(self, name, text, encoding="utf-8"):
        (self.root / name).parent.mkdir(parents=True, exist_ok=True)
        (self.root / name).write_text(text, encoding=encoding)

    @contextmanager
    def server(self, *flags):
        exports = SETUP.sanitizer_environment()
        # For hurry.c. By a link, because this list cannot hold a path with spaces.
        exports["LD_PRELOAD"] = f"{exports.get('LD_PRELOAD', '')} ./hurry.so"
        self.save("engine", f"#!{sys.executable}\nimport os, sys\nos.environ.update({exports})\n"
                            f"os.symlink({str(SETUP.observer)!r}, 'hurry.so')\n"
                            f"os.execv('{SETUP.engine}', sys.argv)\n")
        (self.root / "engine").chmod(0o755)
        environment = {**os.environ, "HOME": str(self.root),
                       "XDG_CACHE_HOME": str(self.root / "cache")}
        with subprocess.Popen(
                [PROGRAM, "server", *flags, "--port", str(free_port()), "--engine", "engine"],
                cwd=self.root, env=environment, text=True, errors="replace",
                stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=subprocess.STDOUT) as process:
            deadline = threading.Timer(PATIENCE_SECONDS, process.terminate)
            deadline.start()
            running = Running(process)
            try:
                yield running
            finally:
                process.terminate()
                running.log += process.communicate()[0]
                deadline.cancel()
        self.assertEqual(process.returncode, 0, running.log[-4000:])


class EveryMode:
    """What must hold under either set of RULES."""

    def play_a_match(self, mode, *flags, players):
        """One side may be shut out by chance, so the maps go round until both have scored."""
        self.save("evening.cfg", "set fraglimit 15\nset capturelimit 3\n")
        first, second = MAPS[mode]
        sides = {"ffa": {0: players}, "duel": {0: 2, SPECTATOR: players - 2}}.get(
            mode, {RED: players // 2, BLUE: players // 2})
        matches = []
        both_scored = False
        with self.server("--mode", mode, "--map", first, "--map", second, *flags,
                         "--rules", self.RULES, "--exec", "evening.cfg") as server:
            while len(matches) < 2 or not both_scored:
                self.assertLess(len(matches), MOST_MATCHES, "one side never scores")
                match = server.next_match()
                self.assertEqual(match.map, MAPS[mode][len(matches) % 2])
                self.assertEqual(Counter(match.teams.values()), Counter(sides))
                self.assertLessEqual(match.restarts, mode == "duel", "one warm-up, in a duel")
                scorers = match.captors if mode == "ctf" else match.killers
                both_scored |= len(match.sides_of(scorers)) >= 2
                matches.append(match)
            log = server.log
        if sides.get(SPECTATOR):
            self.assertEqual(len(matches[1].players - matches[0].players), 1, "the queue moves")
        self.assertNotIn("ClientDisconnect", log)
        self.assertEqual(re.findall(CONTRADICTION, log, re.M), [])
        self.assertNotIn("made for sv_fps", log)

    def test_free_for_all_with_bots(self):
        self.play_a_match("ffa", "--bots", "average:3", players=3)

    def test_free_for_all_with_fill(self):
        self.play_a_match("ffa", "--fill", "6", players=6)

    def test_duel_with_bots(self):
        self.play_a_match("duel", "--bots", "pro,novice", players=2)

    def test_duel_with_fill(self):
        self.play_a_match("duel", "--fill", "3", players=3)

    def test_team_deathmatch_with_bots(self):
        self.play_a_match("tdm", "--bots", "average:6", players=6)

    def test_team_deathmatch_with_fill(self):
        self.play_a_match("tdm", "--fill", "6", players=6)

    def test_capture_the_flag_with_bots(self):
        self.play_a_match("ctf", "--bots", "average:6", players=6)

    def test_capture_the_flag_with_fill(self):
        self.play_a_match("ctf", "--fill", "6", players=6)

    def play_for_points(self, mode):
        """As above, but each side's score is read from the lines that follow the match."""
        limit = 40 if mode == "domination" else 2
        saved = self.root / f"{mode}.jsonl"
        self.save("evening.cfg", f"set fraglimit {limit}\nset capturelimit {limit}\n"
                                 f'set bw_results "{saved}"\nset bw_replays 1\n')
        first, second = MAPS[mode]
        sides = {0: 6} if mode in modes.WITHOUT_TEAMS else {RED: 3, BLUE: 3}
        scorers = set()
        played = 0
        with self.server("--mode", mode, "--map", first, "--map", second, "--rules", self.RULES,
                         "--exec", "evening.cfg", "--bots", "average:6") as server:
            while played < 2 or len(scorers) < 2:
                self.assertLess(played, MOST_MATCHES, "one side never scores")
                match = server.next_match()
                self.assertEqual(match.map, MAPS[mode][played % 2])
                self.assertEqual(Counter(match.teams.values()), Counter(sides))
                scores = server.final_scores(match)
                self.assertGreaterEqual(max(scores.values()), limit)
                scorers |= {side for side, score in scores.items() if score > 0}
                played += 1
            log = server.log
        if self.RULES == "tables":
            last = json.loads(saved.read_text().splitlines()[played - 1])
            rows = last["teams"].values() if "teams" in last else last["players"]
            self.assertEqual(sorted(row["score"] for row in rows), sorted(scores.values()))
        self.assertNotIn("ClientDisconnect", log)
        self.assertEqual(re.findall(CONTRADICTION, log, re.M), [])

    def test_each_other_mode(self):
        usage = subprocess.check_output([PROGRAM, "server", "--help"], text=True)
        for mode in re.split(r",\s+", re.search(r"One\s+of:\s+([^.]+)", usage)[1]):
            if mode not in CLASSIC_MAPS:
                with self.subTest(mode):
                    self.play_for_points(mode)

    def test_a_duel_on_one_map_goes_on_with_the_next_in_the_queue(self):
        self.save("short.cfg", "set fraglimit 3\n")
        with self.server("--mode", "duel", "--bots", "average:3", "--rules", self.RULES,
                         "--exec", "short.cfg") as server:
            matches = [server.next_match() for _ in range(4)]
        for before, after in zip(matches, matches[1:]):
            self.assertEqual((len(after.players), len(after.players - before.players)), (2, 1))


class TablesRules(EveryMode, Served):
    RULES = "tables"

    def test_the_limit_of_the_tables_ends_a_match(self):
        with self.server("--set", "rules.scoring.limit=4") as server:
            for _ in range(2):
                server.next_match()
                # A tie, or two kills with one shot, can take the winner past it.
                self.assertIn(int(server.read_until(r"^score: (\d+)")[1]), range(4, 20))
                self.assertIn("\\fraglimit\\4\\", server.log.split("InitGame: ")[-1])

    def test_the_limit_of_a_script_wins_even_if_it_is_the_usual_one(self):
        self.save("usual.cfg", "set fraglimit 20\n")
        with self.server("--set", "rules.scoring.limit=4", "--exec", "usual.cfg") as server:
            server.next_match()
            self.assertGreaterEqual(int(server.read_until(r"^score: (\d+)")[1]), 20)

    def test_the_log_tells_of_flags_and_medals_as_the_stock_game_does(self):
        self.save("long.cfg", "set capturelimit 0\n")
        with self.server("--rules", "tables", "--mode", "ctf", "--bots", "average:8",
                         "--exec", "long.cfg") as server:
            for line in [r"CTF: \d 1 0: \w+ got the RED flag!",
                         r"CTF: \d 2 2: \w+ returned the BLUE flag!",
                         r"CTF: \d 2 3: \w+ fragged BLUE's flag carrier!",
                         r"Award: \d 3: \w+ gained the DEFENCE award!",
                         r"Award: \d 4: \w+ gained the CAPTURE award!",
                         r"Award: \d 5: \w+ gained the ASSIST award!"]:
                if not re.search(f"^{line}$", server.log, re.M):
                    server.read_until(f"^{line}$")

    def saved(self):
        return [json.loads(line) for line in (self.root / "all.jsonl").read_text().splitlines()]

    def test_each_match_is_saved_without_its_warm_up_and_agrees_with_the_log(self):
        self.save("short.cfg", "set fraglimit 5\n")
        with self.server("--mode", "duel", "--map", "oa_dm1", "--map", "crucible", "--bots",
                         "pro:2", "--exec", "short.cfg", "--results", "all.jsonl") as server:
            logged = [server.next_match(), server.next_match()]
        for match, saved in zip(logged, self.saved()[:2], strict=True):
            self.assertEqual((saved["map"], saved["finished"]), (match.map, True))
            self.assertEqual(sum(player["kills"] for player in saved["players"]),
                             len(match.killers))
            self.assertEqual(max(player["score"] for player in saved["players"]), 5)
        self.assertEqual(len({saved["tables"]["rules"] for saved in self.saved()}), 1)

    def test_results_follow_players_who_come_and_go(self):
        self.save("long.cfg", "set fraglimit 0\n")
        with self.server("--rules", "tables", "--bots", "none", "--exec", "long.cfg",
                         "--results", "all.jsonl") as server:
            server.next_map()
            names = ["Ada", "Bo", "Ada", *(f"Guest{n}" for n in range(63))]
            for name in names:
                server.type(f"bw_addbot pro {name}")
                server.read_until("^ClientBegin: 0")
                server.type("wait 6; bw_kick all")
                server.read_until("^ClientDisconnect: 0")
        first, second = self.saved()
        self.assertEqual([player["name"] for player in first["players"] + second["players"]],
                         list(dict.fromkeys(names)))
        self.assertEqual(len(first["players"]), 64)
        self.assertTrue(all(player["left"] and not player["person"] for player in first["players"]))

    def test_addbot_seats_one_of_ours_in_the_stock_model(self):
        with self.server("--rules", "tables", "--mode", "tdm", "--bots", "none") as server:
            server.next_map()
            server.type("addbot grism 2 Blue 1000")
            server.read_until(r"n\\Grism\\t\\2\\model\\sarge/classic\\.*\\skill\\2\\")
            server.read_until(r"^Item: 0 ")
            server.type("clientkick 0")
            server.read_until(r"^ClientDisconnect: 0")


class Command(EveryMode, Served):
    RULES = "game"

    def test_a_script_keeps_its_password_and_its_rotation(self):
        self.save("mine/server.cfg", 'set g_password "x"\nset fraglimit 2\nexec rot.cfg\n',
                  "utf-16")
        self.save("mine/rot.cfg", 'set m1 "map aggressor; set nextmap vstr m2"\n'
                                  'set m2 "map oa_dm3; set nextmap vstr m1"\nvstr m1\n')
        with self.server("--exec", "mine/server.cfg") as server:
            self.assertEqual([server.next_map() for _ in range(3)],
                             ["aggressor", "oa_dm3", "aggressor"])
            server.type("g_password")
            server.read_until(r'"g_password" is:"x\^7"')

    def test_a_pure_server_keeps_its_bots_and_its_log(self):
        self.save("mine/s.cfg", "sv_pure 1\nseta g_log stats.log\nset fraglimit 1\nmap oa_dm3\n")
        with self.server("--exec", "mine/s.cfg") as server:
            self.assertEqual(len(server.next_match().players), 4)
        self.assertIn("Exit: Fraglimit hit", (self.root / "mine/stats.log").read_text())

    def test_packs_and_settings_reach_the_bots(self):
        self.save("odd name/skills/mine.ini", "inherits = pro\n")
        self.save("other/skills/yours.ini", "inherits = mine\n")
        with self.server("--bots", "yours:4", "--pack", "odd name", "--pack", "other",
                         "--rules", "game", "--set", "weapons.rocket.damage=90",
                         "--set", "weapons.machinegun.reload=0,3s") as server:
            self.assertEqual(server.read_until(CONTRADICTION)[1], "weapons.machinegun.reload")
            self.assertIn("(yours) takes slot 3", server.log)
