"""Characters, as modders write and use them."""

import json

from desk import Desk


class Characters(Desk):
    def match(self, bots, *words):
        return json.loads(self.output("match", "--pack", "p", "--map", "room.yaml", "--bots", bots,
                                      "--minutes", "0.5", "--json", *words))

    def figures(self, bots):
        return [{key: value for key, value in player.items() if key not in ("name", "skill")}
                for player in self.match(bots)["players"]]

    def lines(self):
        shown = json.loads(self.output("show", "characters.ann.chat.kill", "--pack", "p", "--json"))
        return json.dumps(shown, ensure_ascii=False)

    def test_a_new_one_is_sound_and_greets(self):
        self.output("new", "character", "Old Tom", "--like", "3.5", "--into", "p")
        self.assertEqual(self.attempt("check", "--pack", "p").stderr, "")
        result = self.match("old-tom", "--commentary")
        self.assertEqual((result["players"][0]["name"], result["players"][0]["skill"]),
                         ("Old Tom", "old_tom"))
        self.assertRegex(result["commentary"][0]["text"], r"^Old Tom: (Hello|So this is room)\.$")
        self.assertIn("already", self.attempt("new", "character", "old tom", "--into", "p").stderr)

    def test_it_plays_as_its_preset_and_listening_changes_nothing(self):
        self.write("p/skills/ann.ini", "inherits = pro\n")
        self.write("p/characters/ann.yaml", "skill: ann\nchat: {kill: [a, b], death: [c, d]}\n")
        self.assertEqual(self.figures("ann,casual"), self.figures("pro,casual"))
        self.assertEqual(self.figures("ann@2,casual"), self.figures("casual,casual"))
        self.assertEqual(self.match("ann:2")["players"],
                         self.match("ann:2", "--commentary")["players"])

    def test_no_two_bots_share_a_name(self):
        self.write("p/characters/ann.yaml", "name: ^1Anvil\n")
        self.assertEqual([player["name"] for player in self.match("pro,ann:2")["players"]],
                         ["Bramble", "Anvil", "Anvil2"])

    def test_lines_read_alike_in_each_way_of_writing_them(self):
        for text in ["kill:\n    - Ha, {victim}.\n    - 'Note: no'",
                     'kill: ["Ha, {victim}.", "Note: no"]',
                     'kill: "Ha, {victim}.|Note: no"',
                     "kill: |\n    Ha, {victim}.\n    Note: no"]:
            self.write("p/characters/ann.yaml", f"chat:\n  {text}\n")
            self.assertIn("Ha, {victim}. | Note: no", self.lines())

    def test_each_mistake_is_explained_on_its_line(self):
        for text, line, told in [
            ("skill: exprt", 1, "did you mean expert?"),
            ("skill: 12", 1, "no skill level 12"),
            ("model: 'a;b'", 1, "NAME/SKIN"),
            ("colour: pink", 1, "magenta"),
            ("name: " + "x" * 32, 1, "31 characters"),
            ("chat:\n  kill:\n  - ok\n  - Bye {killer}", 4, "{victim} or {weapon}"),
            ("chat:\n  kill:\n  - ok\n  - Note: no", 4, "quotes"),
            ("chat:\n  kill:\n  - {victim} is out", 3, "quotes"),
            ("chat:\n  kill: [Bye {victim}]", 2, "quotes"),
            ("chat:\n  kill:\n  - Sorry; again?", 3, "starts a comment"),
            ("chat:\n  kill: We are #1", 2, "starts a comment"),
            ("chat:\n  kill:\n  - a | b", 3, "divides"),
            ("chat:\n  kill:\n  - " + "x" * 151, 3, "150 bytes"),
            ("chat:\n  kill: " + "x|" * 65, 2, "limit of 64"),
        ]:
            with self.subTest(text):
                self.write("p/characters/ann.yaml", text + "\n")
                refused = self.attempt("check", "--pack", "p")
                self.assertEqual(refused.returncode, 1)
                self.assertIn(f"p/characters/ann.yaml:{line}:", refused.stderr)
                self.assertIn(told, refused.stderr)

    def test_a_hostile_name_stays_text(self):
        self.write("p/characters/ann.yaml", "name: '=</script>\";quit'\n")
        self.assertIn("characters.ann.name", self.output("check", "--pack", "p"))
        flags = "match", "--pack", "p", "--bots", "ann", "--map", "room.yaml", "--minutes", "0.01"
        self.assertIn("players,\"'=</script>", self.output(*flags, "--csv", "--report", "r.html"))
        self.assertNotIn("=</script>", (self.folder / "r.html").read_text(encoding="utf-8"))
