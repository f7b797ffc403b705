"""No flag is taken and then dropped, and no output lands on another file of the command."""

import re

from desk import ROOM, Desk

SHORT = ["--map", "room.yaml", "--bots", "pro:2", "--minutes", "0.05"]


class Flags(Desk):
    def assert_refused(self, words, says, **how):
        result = self.attempt(*words, **how)
        self.assertIn(says, result.stderr)
        self.assertEqual(result.returncode, 2)

    def test_a_second_value_is_refused_unless_help_says_repeatable(self):
        for command in self.commands():
            for row in re.split(r"\n(?=  --)", self.output(command, "--help"))[1:]:
                flag, takes_value = re.match(r"  (\S+)( \S)?", row).groups()
                if not takes_value or "Not for this command" in row:
                    continue
                with self.subTest(command=command, flag=flag):
                    # With --help, the words are read and nothing is run.
                    words = [command, flag, "a=1", flag, "b=2", "--help"]
                    if "Repeatable" in row:
                        self.output(*words)
                    else:
                        self.assert_refused(words, f'{flag} is given twice, as "a=1" and "b=2"')

    def test_saying_the_same_twice_does_no_harm(self):
        self.output("match", *SHORT, *SHORT, "--json", "--json")

    def test_a_flag_that_could_do_nothing_is_refused(self):
        change = "--set weapons.rocket.damage=1"
        for line in ["schema --pack instagib", f"schema {change}", "schema --game-dir .",
                     f"new weapon zap {change}", "import a.csv --game-dir .",
                     "map --list --svg a.svg", "map --list --mode ctf", f"map --list {change}"]:
            with self.subTest(line):
                self.assert_refused(line.split(), "has no effect")

    def test_a_game_folder_that_is_not_there_is_named(self):
        for words in ["check"], ["show"], ["export", "items"]:
            self.assertIn("nowhere does not exist",
                          self.attempt(*words, "--game-dir", "nowhere").stderr)

    def test_a_change_to_what_a_pack_has_disabled_is_warned_of(self):
        said = self.attempt("check", "--pack", "instagib", "--set", "weapons.bfg.damage=3").stderr
        self.assertRegex(said, "no effect, as .*instagib.* disables the weapon bfg")

    def test_a_report_lists_the_changes_on_each_of_its_maps(self):
        self.write("mine/maps/other.yaml", ROOM)
        self.write("mine/maps/other/weapons/rocket.yaml", "damage: 1\n")
        self.write("mine/weapons/bfg.yaml", "damage: 1\n")
        self.output("ladder", "--pack", "mine", "--map", "room.yaml", "--map", "other", "--bots",
                    "pro,novice", "--minutes", "0.05", "--matches", "4", "--report", "r.html")
        page = (self.folder / "r.html").read_text(encoding="utf-8")
        self.assertEqual(re.findall(r'"(weapons\.\w+\.damage[^"]*)"', page),
                         ["weapons.bfg.damage", "weapons.rocket.damage on other"])

    def test_commentary_is_not_lost_beside_csv(self):
        words = ["match", *SHORT, "--commentary", "--set", "commentary.streak.when.at_least=0"]
        remark = self.output(*words).splitlines()[0]
        self.assertIn(remark, self.attempt(*words, "--csv").stderr)

    def test_an_output_never_replaces_an_input(self):
        table = self.write("mine/rules.yaml", "# mine\n")
        (self.folder / "link.html").symlink_to("room.yaml")
        self.assert_refused(["map", "room.yaml", "--svg", "./room.yaml"], "would be lost")
        self.assert_refused(["match", *SHORT, "--report", "link.html"], "also the file of --map")
        self.assert_refused(["map", "room.yaml", "--svg", table], "not a drawing")
        self.assertEqual((self.folder / "room.yaml").read_text(), ROOM)
        self.assertEqual(table.read_text(), "# mine\n")

    def test_two_outputs_never_share_a_file(self):
        with open(self.folder / "out.html", "w", encoding="utf-8") as out:
            self.assert_refused(["match", *SHORT, "--report", "out.html"], "printed result",
                                stdout=out)
