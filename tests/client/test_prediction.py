"""The client's own idea of how a player moves agrees with the server's, or else is switched off."""

import os
import re
import signal
import subprocess
import tempfile
import time
import unittest
from contextlib import contextmanager
from pathlib import Path

from driver import Client
from hosted import engine_of, serving
from test_firing import join
from test_launcher import PROGRAM

MISS = re.compile(r"^Prediction miss: (\S+)", re.M)
LIFT = "EV_GENERAL_SOUND"
LAP = "EV_PLAYER_TELEPORT_OUT"


@contextmanager
def on_the_course(lag, pack=None, name="course"):
    with tempfile.TemporaryDirectory(prefix="brainworks-") as folder:
        archive = Path(folder, f"{name}.pk3")
        subprocess.run([PROGRAM, "map", Path(__file__).with_name(f"{name}.yaml"), "--pk3", archive],
                       check=True, capture_output=True)
        with serving("--bots", "none", "--map", archive, pack=pack) as server, \
                Client(files={archive.name: archive}, cvars={"cg_showmiss": 1}) as client:
            server.type(f"devmap {name}")
            server.until("found vmMain")
            join(client, server, lag)
            yield server, client


def run_until(client, event, jumps=False):
    start = len(client.log)
    client.send("+forward")
    deadline = time.monotonic() + 40
    while event not in (log := client.log[start:]):
        assert time.monotonic() < deadline, f"there was no {event}:\n{log[-1000:]}"
        client.send("+moveup" if jumps else "")
        time.sleep(0.05)
        client.send("-moveup")
        time.sleep(0.05)
    client.send("-forward")


def run_a_lap(client, jumps):
    """Returns what was logged on the way."""
    start = len(client.log)
    run_until(client, "EV_JUMP_PAD", jumps)
    run_until(client, LIFT)
    # No client foresees when a rising lift will let it step off, so it stands until the top.
    client.until(LIFT)
    time.sleep(0.3)
    run_until(client, LAP, jumps)
    return client.log[start:]


class Prediction(unittest.TestCase):
    def check_course(self, lag, pack=None):
        with on_the_course(lag, pack) as (_, client):
            for jumps in False, True:
                log = run_a_lap(client, jumps)
                self.assertIn("EV_JUMP_PAD", log)
                self.assertIn("EV_JUMP\n" if jumps else "EV_STEP", log)
                self.assertEqual(MISS.findall(log), [])

    def test_running_jumping_pads_and_lifts_give_no_misses(self):
        self.check_course(lag=0)

    def test_nor_at_a_ping_of_130(self):
        self.check_course(lag=100)

    def test_nor_at_another_speed(self):
        self.check_course(lag=100, pack={"rules.yaml": "movement:\n  run_speed: 400\n"})

    def test_a_hitch_at_either_end_gives_no_miss(self):
        with on_the_course(lag=0) as (server, client):
            start = len(client.log)
            client.send("cl_yawspeed 300; +forward; +left")
            for process in [engine_of(server.process), client.process.pid] * 2:
                time.sleep(0.4)
                os.kill(process, signal.SIGSTOP)
                time.sleep(0.3)
                os.kill(process, signal.SIGCONT)
            time.sleep(0.4)
            self.assertIn("EV_FOOTSTEP", client.log[start:])
            self.assertEqual(MISS.findall(client.log[start:]), [])

    def test_nor_does_a_body_that_drifts_in_water(self):
        with on_the_course(lag=0, name="pool") as (_, client):
            client.send("+forward")
            time.sleep(0.5)
            client.send("kill")
            client.until("EV_DEATH|EV_GIB")
            start = len(client.log)
            time.sleep(1)
            self.assertEqual(MISS.findall(client.log[start:]), [])

    def test_the_pull_of_a_hook_is_predicted(self):
        pack = {"weapons/hook.yaml": "enabled: yes\nstarting: yes\n"}
        with on_the_course(lag=0, pack=pack) as (_, client):
            def place():
                client.send("viewpos")
                return client.until(r"\(-?\d+ -?\d+ -?\d+\)")[0]

            client.send("weapon 10")
            time.sleep(1)
            before, start = place(), len(client.log)
            client.send("+attack")
            time.sleep(4)
            self.assertNotEqual(place(), before)
            # No client foresees the moment at which the hook takes hold.
            self.assertLessEqual(len(MISS.findall(client.log[start:])), 2)

    def test_it_is_off_only_while_the_rules_need_that(self):
        with on_the_course(lag=100) as (server, client):
            for jump_speed, news, is_off in (400, "waits for the server", 1), (270, "again", 0):
                client.send("echo saving")
                server.save("rules.yaml", f"movement:\n  jump_speed: {jump_speed}\n")
                client.until(news)
                time.sleep(0.5)
                client.send("g_synchronousClients")
                client.until(f'is:"{is_off}')
                start = len(client.log)
                client.send("+moveup")
                time.sleep(1.5)
                client.send("-moveup")
                self.assertIn("EV_JUMP", client.log[start:])
                self.assertEqual(MISS.findall(client.log[start:]), [])
