"""Every command explains itself."""

import re
import shlex

from desk import HAS_STUDIO, SOURCE, Desk


class Help(Desk):
    def test_every_command_is_listed_and_has_a_manual_page(self):
        defined = {name for path in SOURCE.glob("src/cli/**/*.c")
                   for name in re.findall(r"^const bw_subcommand bw_(\w+)_command",
                                          path.read_text(encoding="utf-8"), re.M)}
        pages = re.findall(r"man/brainworks-(\w+)\.1", (SOURCE / "man/module.am").read_text())
        self.assertIn("match", defined)
        self.assertCountEqual(self.commands(), defined)
        self.assertCountEqual(pages, defined)

    def test_every_command_has_an_example_that_it_understands(self):
        for command in self.commands():
            with self.subTest(command):
                text = self.output(command, "--help")
                self.assertTrue(text.startswith(f"Usage: brainworks {command} "), text)
                example = shlex.split(text.split("\nExample:\n")[1].split(">")[0])
                self.assertEqual(example[:2], ["brainworks", command])
                # Every word is read, and a wrong one refused, before help is given.
                self.assertEqual(self.output(*example[1:], "--help"), text)

    def test_help_fits_a_terminal(self):
        for words in [[], *([command] for command in self.commands())]:
            for line in self.output(*words, "--help").splitlines():
                self.assertLessEqual(len(line), 80, line)

    def test_every_command_gives_the_version(self):
        version = re.search(r"\[([\d.]+)\]", (SOURCE / "configure.ac").read_text())[1]
        for words in [[], *([command] for command in self.commands())]:
            self.assertEqual(self.output(*words, "--version"), f"brainworks {version}\n")

    def test_an_unknown_mode_is_the_same_mistake_everywhere(self):
        operands = {"map": ["room.yaml"], "sweep": ["weapons.rocket.damage=1..2"],
                    "tune": ["weapons.rocket.damage", "--goal", "25%"],
                    "compare": ["--matches", "1"], "playtest": ["friday.jsonl"]}
        for command in self.commands():
            if "--mode" in self.flags(command) and (command != "studio" or HAS_STUDIO):
                with self.subTest(command):
                    result = self.attempt(command, *operands.get(command, []), "--mode", "ctff")
                    self.assertRegex(result.stderr, "^brainworks: --mode: .*did you mean ctf")
                    self.assertEqual(result.returncode, 2)
