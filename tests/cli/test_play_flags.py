"""`brainworks play`, with a stand-in for the client that notes how it was started."""

import json
import os
import sys

from desk import Desk

CLIENT = f"""#!{sys.executable} -S
import json, os, shutil, sys
desk = os.path.dirname(sys.argv[0])
files = {{name: open("baseoa/" + name).read() for name in os.listdir("baseoa")
         if name.endswith(".cfg")}}
json.dump({{"words": sys.argv[1:], **files}}, open(desk + "/seen", "w"))
for name in files:
    open("baseoa/" + name, "a").write("seta cg_fov 110\\n")
if os.path.exists(desk + "/played"):
    shutil.copy(desk + "/played", "baseoa/results.jsonl")
print("chatter\\nBrainWorks: news\\nlast words", flush=True)
sys.exit(int(os.environ.get("STATUS", 0)))
"""


class Play(Desk):
    def setUp(self):
        super().setUp()
        self.write("client", CLIENT).chmod(0o755)
        self.write("game/baseoa/pak0.txt")
        self.write("qagametest.so")
        self.env["DISPLAY"] = ":99"

    def play(self, *words):
        usual = {"--engine": "client", "--install": "game", "--plugin": "qagametest.so",
                 "--map": "room.yaml"}
        return self.attempt("play", *words,
                            *(f"{flag}={usual[flag]}" for flag in usual if flag not in words))

    def seen(self, *words):
        result = self.play(*words)
        self.assertEqual(result.returncode, 0, result.stderr)
        return json.loads((self.folder / "seen").read_text())

    def have_played(self, *matches):
        match = json.loads(self.output("match", "--map", "room.yaml", "--minutes", "0.1", "--json"))
        del match["seed"]
        self.write("played", "".join(
            json.dumps({**match, "seconds": seconds, "finished": finished}) + "\n"
            for seconds, finished in matches) + '{"map": "cut sh')

    def test_it_plays_by_the_tables_with_no_network(self):
        seen = self.seen()
        line = " ".join(seen["words"])
        for setting in ("net_enabled 0", "cl_motd 0", "com_standalone 1", 'sv_master1 ""',
                        "dedicated 0", "sv_pure 0", "vm_game 0", "bot_enable 1", "fs_homepath ."):
            self.assertIn(f"+set {setting} ", line)
        self.assertIn('set bw_rules "tables"', seen["brainworks.cfg"])

    def test_the_characters_are_introduced(self):
        self.write("mine/characters/gran.yaml", "skill: novice\ndescription: Slow but sure.\n")
        result = self.play("--pack", "mine", "--bots", "gran,pro")
        self.assertIn("gran: Slow but sure.\n", result.stderr)

    def test_the_bots_suit_the_mode(self):
        for count, *words in [(4,), (1, "--mode", "duel"), (5, "--mode", "tdm"),
                              (2, "--bots", "pro:2"), (0, "--bots", "none"), (0, "--fill", "4")]:
            self.assertEqual(self.seen(*words)["brainworks.cfg"].count("bw_addbot"), count, words)

    def test_the_players_settings_are_copied_but_for_those_of_a_host(self):
        own = self.write("../.openarena/baseoa/q3config.cfg",
                         'bind w "+forward"\nseta g_gravity "1"\nseta r_mode "6"')
        extra = self.write("../.openarena/baseoa/autoexec.cfg", "bind q +zoom\n")
        os.utime(own, (0, 0))
        seen = self.seen()
        self.assertEqual(seen["q3config.cfg"], 'bind w "+forward"\nseta r_mode "6"\n')
        self.assertEqual(seen["autoexec.cfg"], "bind q +zoom\n")
        self.assertNotIn("cg_fov", own.read_text() + extra.read_text())
        self.assertIn("cg_fov", self.seen()["q3config.cfg"], "a change in the menus is kept")
        own.touch()
        self.assertNotIn("cg_fov", self.seen()["q3config.cfg"], "until the game itself is run")

    def test_the_match_that_the_player_came_for_is_the_result(self):
        for seconds, *matches in [(300, (200, True), (300, True), (8, False)),
                                  (90, (300, True), (90, False)), (20, (20, False), (5, False))]:
            self.have_played(*matches)
            result = json.loads(self.play("--json").stdout)
            self.assertEqual((result["seconds"], len(result["other_matches"])),
                             (seconds, len(matches) - 1))

    def test_results_are_printed_and_added_to_a_file_even_if_the_client_dies(self):
        self.have_played((200, True), (300, True), (8, False))
        kept = self.write("all.jsonl", '{"earlier": 1}')
        self.env["STATUS"] = "3"
        result = self.play("--results", "all.jsonl")
        self.assertEqual(result.stdout.count("Free-for-all on room"), 2)
        self.assertEqual(len([json.loads(line) for line in kept.read_text().splitlines()]), 4)
        self.assertRegex(result.stderr, "last words\nbrainworks: the game ended with status 3")
        self.assertEqual(result.returncode, 1)

    def test_only_our_part_of_the_console_is_shown(self):
        said = self.play().stderr
        self.assertIn("\nnews\n", said)
        self.assertNotIn("chatter", said)

    def test_mistakes_are_explained_before_anything_starts(self):
        self.write("bad/weapons/rocket.yaml", "damage: lots\n")
        self.write("game.cfg", "set bw_rules game\n")
        for status, message, *words in [
            (1, "install openarena.", "--engine", "absent"),
            (1, "rocket.yaml:1", "--pack", "bad"),
            (1, "did you mean expert?", "--bots", "exprt"),
            (1, "has no red flag", "--mode", "ctf"),
            (2, "ends in .html", "--report", "room.txt"),
            (2, "take that line out", "--exec", "game.cfg"),
        ]:
            with self.subTest(words):
                result = self.play(*words)
                self.assertIn(message, result.stderr)
                self.assertEqual(result.returncode, status)
        for name in "DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER":
            self.env.pop(name, None)
        self.assertIn("no screen to play on", self.play().stderr)
        self.assertFalse((self.folder / "seen").exists())
