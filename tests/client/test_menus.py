"""`brainworks menus`, and then the real client, given the commands that its menus send."""

import os
import subprocess
import unittest

from driver import Client
from test_launcher import PROGRAM


def set_up(home):
    subprocess.run([PROGRAM, "menus", "--pack", "cast"], check=True, capture_output=True,
                   env={**os.environ, "HOME": str(home), "XDG_DATA_HOME": ""})


class Menus(unittest.TestCase):
    def test_skirmish_and_single_player_seat_the_cast(self):
        with Client(prepare=set_up, cvars={"r_norefresh": 1}) as client:
            client.join("set sv_pure 1; map oa_dm1; wait 3; addbot Granny 2; addbot Sarge 4")
            client.until(r"Granny \(granny@2\) takes slot[\s\S]*Sarge \(4\) takes slot", 30)
            self.assertIn("41 bots parsed", client.log)  # The game has 33 of its own.
            client.send("disconnect; wait 5; echo gone")
            client.until("^gone")
            for map_name in "oa_minia", "oa_rpg3dm2":
                client.join(f"set g_spSkill 3; spmap {map_name}")
                client.until(r"\(\w+@3[.0]*\) takes slot", 30)
                client.until("navigation is ready", 30)
            client.send("wait 400; bw_status")
            self.assertEqual(client.until(r"bots: (\d+) seated", 60)[1], "2")
