"""Two people play each mode, through the intermission, to the next map."""

import re
import shutil
import subprocess
import tempfile
import time
import unittest
from pathlib import Path

from driver import FAILED, Client
from hosted import serving
from test_launcher import PROGRAM

MAPS = ["first", "second"]
SHORT = ["--set", "rules.scoring.limit=1", "--set", "rules.scoring.capture_limit=1"]


def compile_maps(folder):
    archives = {}
    for name in MAPS:
        source = shutil.copy(Path(__file__).with_name("lane.yaml"), Path(folder, f"{name}.yaml"))
        archives[f"{name}.pk3"] = Path(folder, f"{name}.pk3")
        subprocess.run([PROGRAM, "map", source, "--pk3", archives[f"{name}.pk3"]], check=True,
                       capture_output=True)
    return archives


def tap_fire_until(server, clients, pattern):
    """Fire also says that a player is ready for the next map."""
    start, deadline = len(server.log), time.monotonic() + 60
    while not re.search(pattern, server.log[start:], re.M):
        assert time.monotonic() < deadline, f"never {pattern}:\n{server.log[-3000:]}"
        for key in "+attack", "-attack":
            for client in clients:
                client.send(key)
            time.sleep(0.2)


class Modes(unittest.TestCase):
    def play(self, mode, score):
        """Returns the server's log and the second player's console."""
        with tempfile.TemporaryDirectory(prefix="brainworks-") as folder:
            archives = compile_maps(folder)
            maps = [word for path in archives.values() for word in ("--map", path)]
            with serving("--bots", "none", "--mode", mode, "--pack", "wizard", *maps, *SHORT,
                         script="set g_warmup 1") as server, \
                    Client((160, 120), {"name": "Ada", "com_maxfps": 20}, archives) as ada, \
                    Client((160, 120), {"name": "Bob", "com_maxfps": 20}, archives) as bob:
                for client in ada, bob:
                    client.join(f"connect 127.0.0.1:{server.port}")
                score(server, ada, bob)
                for client in ada, bob:
                    client.send('set activeAction "echo on the next map"')
                tap_fire_until(server, [ada, bob], r"^InitGame: .*\\mapname\\second")
                for client in ada, bob:
                    client.until("on the next map", 90)
                    self.assertIsNone(FAILED.search(client.log))
                return server.log, bob.log

    def kill_with_a_fireball(self, mode):
        log, console = self.play(
            mode, lambda server, ada, _: tap_fire_until(server, [ada], "^Exit: Fraglimit hit"))
        self.assertRegex(log, r"(?m)^Kill: 0 1 \d+: Ada killed Bob")
        self.assertRegex(console, r"Bob(\^7)? was killed by Ada(\^7)?'s fireball")

    def test_free_for_all(self):
        self.kill_with_a_fireball("ffa")

    def test_duel(self):
        self.kill_with_a_fireball("duel")

    def test_team_deathmatch(self):
        self.kill_with_a_fireball("tdm")

    def test_capture_the_flag(self):
        def run(server, ada, _):
            ada.send("+forward")
            server.until("^Exit: Capturelimit hit")
            ada.send("-forward")

        _, console = self.play("ctf", run)
        self.assertRegex(console, "captured the (RED|BLUE) flag")
