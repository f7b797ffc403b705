"""A gun in a person's hands follows the pack, and every shot has its flash."""

import time
import unittest
from statistics import median

from driver import Client
from hosted import serving

FLASH = "EV_FIRE_WEAPON"
ROUNDS = 120
UNSEEN = {"r_norefresh": 1, "cg_debugevents": 1, "com_maxfps": 125}


def gun(reload, rounds=ROUNDS):
    return f"reload: {reload}\nstarting_ammo: {rounds}\n"


def join(client, server, lag=0):
    client.join(f"connect 127.0.0.1:{server.port}")
    client.send("; ".join(f"{name} {value}" for name, value in UNSEEN.items()))
    client.send(f"cl_packetdelay {lag}; cg_autoswitch 0")
    time.sleep(1)


def flash_times(client, count):
    times, seen = [], client.log.count(FLASH)
    deadline = time.monotonic() + 30
    while len(times) < count and time.monotonic() < deadline:
        now = client.log.count(FLASH)
        times += [time.monotonic()] * (now - seen)
        seen = now
        time.sleep(0.005)
    return times


def usual_gap(times):
    return median(later - earlier for earlier, later in zip(times, times[1:]))


class Firing(unittest.TestCase):
    def test_the_rate_is_the_packs_and_follows_a_save_within_half_a_second(self):
        name = "weapons/machinegun.yaml"
        with serving("--bots", "none", pack={name: gun("400ms", 200)},
                     script="devmap oa_dm1") as server, Client() as client:
            join(client, server)
            client.send("+attack")
            self.assertAlmostEqual(usual_gap(flash_times(client, 6)), 0.4, delta=0.04)
            delays = []
            for reload in (150, 250, 150):
                client.send("echo saving")
                saved = time.monotonic()
                server.save(name, gun(f"{reload}ms", 200))
                client.until(rf"weapons.machinegun.reload: \d+ms -> {reload}ms")
                delays.append(time.monotonic() - saved)
                self.assertAlmostEqual(usual_gap(flash_times(client, 8)), reload / 1000, delta=0.04)
            # The least of three, since a busy machine can hold up any one.
            self.assertLess(min(delays), 0.5)

            server.save(name, gun("fast"))
            client.until("An edit has a mistake")
            self.assertAlmostEqual(usual_gap(flash_times(client, 8)), 0.15, delta=0.04)

    def flashes_of_a_magazine(self, lag, jumps):
        with serving("--bots", "none", "--set", "items.bullets.enabled=no",
                     pack={"weapons/machinegun.yaml": gun("70ms")},
                     script="devmap oa_dm1") as server, Client() as client:
            join(client, server, lag)
            client.send("+attack")
            deadline = time.monotonic() + 30
            while "EV_NOAMMO" not in client.log and time.monotonic() < deadline:
                # A landing and the next jump come together, which is hardest on the client's ring.
                client.send("+moveup" if jumps else "")
                time.sleep(0.05)
                client.send("-moveup")
                time.sleep(0.03)
            client.send("-attack")
            time.sleep(1)
            return client.log.count(FLASH)

    def test_there_are_as_many_flashes_as_shots(self):
        self.assertEqual(self.flashes_of_a_magazine(lag=0, jumps=False), ROUNDS)

    def test_there_are_as_many_at_a_ping_of_130(self):
        self.assertEqual(self.flashes_of_a_magazine(lag=100, jumps=False), ROUNDS)

    def test_those_that_jumping_hides_are_sent_again(self):
        # The server can only estimate which flashes the client missed. Without that, one in eight
        # is lost.
        self.assertAlmostEqual(self.flashes_of_a_magazine(lag=100, jumps=True), ROUNDS, delta=6)
