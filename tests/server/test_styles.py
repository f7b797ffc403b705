"""A handicap, a walker and a rival in a real server, under each kind of rules."""

import re

from test_command import Served


class Styles(Served):
    def test_the_scoreboard_has_a_handicap_and_follows_a_rival_across_maps(self):
        self.save("short.cfg", "set fraglimit 8\n")
        for rules in "game", "tables":
            with self.subTest(rules), self.server(
                    "--pack", "cast", "--bots", "pip,rival", "--map", "aggressor", "--rules", rules,
                    "--exec", "short.cfg") as server:
                server.next_match()
                server.next_match()
                first, *later = re.split("ShutdownGame", server.log)
                self.assertRegex(first, r"n\\Pip\\.*\\hc\\70\\")
                levels = [re.findall(r"\\hc\\100\\.*\\skill\\ *(\d)", part)
                          for part in (first, "".join(later))]
                self.assertEqual((levels[0][0], levels[0][-1], levels[1][0]), ("3", "1", "1"))
