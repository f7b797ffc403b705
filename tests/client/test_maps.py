"""The client collides with a compiled map as the server does, and draws it without complaint."""

import random
import re
import subprocess
import tempfile
import time
import unittest
from pathlib import Path

from driver import Client
from hosted import serving
from test_firing import join
from test_launcher import PROGRAM
from test_prediction import MISS

MAPS = "crucible", "cloister", "bastions"
# The client cannot foresee these, in any map.
SURPRISES = re.compile("EV_PAIN|EV_DEATH|EV_PLAYER_TELEPORT|EV_GENERAL_SOUND|^PredictionTeleport",
                       re.M)
COMPLAINTS = re.compile(r"light grid|image file for shader (?:textures|levelshots)/"
                        r"|WARNING.*(?:textures/bw/|scripts/bw_)|reused image textures/(?!flares)")


def wander(client, seed):
    """Runs and jumps along walls and into corners, and returns what was logged on the way."""
    chance = random.Random(seed)
    start = len(client.log)
    client.send("+forward")
    for _ in range(8):
        keys = chance.sample(["left", "right", "moveup", "moveleft", "moveright", "movedown"], 2)
        client.send("; ".join(f"+{key}" for key in keys))
        time.sleep(0.15)
        client.send("; ".join(f"-{key}" for key in keys))
        time.sleep(0.1)
    return client.log[start:]


class Maps(unittest.TestCase):
    def test_the_built_in_maps_load_cleanly_and_give_no_prediction_misses(self):
        folder = tempfile.TemporaryDirectory(prefix="brainworks-")
        self.addCleanup(folder.cleanup)
        for name in MAPS:
            with self.subTest(name):
                archive = Path(folder.name, f"{name}.pk3")
                subprocess.run([PROGRAM, "map", name, "--pk3", archive], check=True,
                               capture_output=True)
                self.check_map(name, archive)

    def check_map(self, name, archive):
        cvars = {"cg_showmiss": 1, "developer": 1}
        with serving("--bots", "none", "--map", archive) as server, \
                Client(files={archive.name: archive}, cvars=cvars) as client:
            server.type(f"devmap {name}")
            server.until("found vmMain")
            join(client, server)
            self.assertEqual(COMPLAINTS.findall(client.log), [])
            logs = [wander(client, seed) for seed in range(5)]
        calm = "".join(log for log in logs if not SURPRISES.search(log))
        self.assertIn("EV_JUMP", calm)
        self.assertEqual(MISS.findall(calm), [])
