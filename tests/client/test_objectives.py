"""A person watches a bot score in each mode with objectives, and the client stays."""

import tempfile
import unittest
from pathlib import Path

from driver import FAILED, Client
from hosted import serving

QUICK = ["--set", "rules.overload.health=200", "--set", "rules.double_domination.hold_time=2s"]
SCORES = {
    "domination": r"DOM: -1 \d 1 [12]: ",
    "double-domination": r"DD: -1 [12] 2: ",
    "one-flag": r"1FCTF: \d+ -1 1: ",
    "harvester": r"HARVESTER: \d+ [12] 0 -1 \d+: ",
    "overload": r"OBELISK: \d+ [12] 3 0: ",
}
YARD = """
boxes:
  - room: [[-500, -300, 0], [500, 300, 200]]
entities:
  - { classname: info_player_deathmatch, origin: [-200, -200, 24], angle: 20 }
  - { classname: info_player_deathmatch, origin: [-200, 200, 24], angle: -20 }
  - { classname: team_CTF_redflag, origin: [-400, 0, 24] }
  - { classname: team_CTF_blueflag, origin: [400, 0, 24] }
  - { classname: team_CTF_neutralflag, origin: [0, 0, 24] }
  - { classname: team_redobelisk, origin: [-400, 0, 0] }
  - { classname: team_blueobelisk, origin: [400, 0, 0] }
  - { classname: team_neutralobelisk, origin: [0, 0, 0] }
  - { classname: domination_point, origin: [0, 0, 24], message: Middle }
  - { classname: domination_point, origin: [400, 0, 24], message: East }
"""


class Objectives(unittest.TestCase):
    def test_each_mode_is_shown_and_logged(self):
        for mode, line in SCORES.items():
            with self.subTest(mode), tempfile.TemporaryDirectory(prefix="brainworks-") as folder:
                yard = Path(folder, "yard.yaml")
                yard.write_text(YARD)
                with serving("--bots", "pro", "--mode", mode, "--map", yard, *QUICK) as server, \
                        Client((160, 120), {"com_maxfps": 20, "cl_allowDownload": 1}) as client:
                    # Whoever enters first is red, and that must be the bot.
                    server.until("entered the game", ever=True)
                    client.join(f"connect 127.0.0.1:{server.port}")
                    # The death makes a cube.
                    client.send("team blue; wait 40; kill")
                    server.until(line)
                    client.send("wait 20; echo still here")
                    client.until("still here")
                    self.assertIsNone(FAILED.search(client.log))
                    self.assertNotIn("Unknown client game command", client.log)
