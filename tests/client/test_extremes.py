"""Whatever a pack holds, the client stays in the game."""

import time
import unittest
from pathlib import Path

from driver import FAILED, Client
from hosted import serving
from test_firing import FLASH

PACKS = Path(__file__).resolve().parents[2] / "data/packs"
OWN_FLASH = "ent:  3  event: 23"
KINDS = ["kind: melee\nrange: 64", "kind: instant\npellets: 100\nspread: 30\nsplash_damage: 1\n"
         "splash_radius: 10", "kind: projectile\nspeed: 50\npellets: 10\nspread: 45\nfuse: 5s",
         "kind: projectile\nspeed: 900\nsticks: yes\nfuse: 1s\nlook: railgun"]


def fire_each_key(client):
    """Returns how many of the thirteen keys gave a flash."""
    flashed = 0
    for key in range(1, 14):
        client.send(f"weapon {key}; +attack")
        before = client.log.count(FLASH)
        time.sleep(0.3)
        flashed += client.log.count(FLASH) > before
    return flashed


class Extremes(unittest.TestCase):
    def test_more_weapons_projectiles_and_health_than_the_client_can_hold(self):
        pack = {f"weapons/odd{i}.yaml": f"{KINDS[i % 4]}\ndamage: 1\nreload: 50ms\nstarting: yes\n"
                "starting_ammo: 100000\nmax_ammo: 100000\n" for i in range(20)}
        pack["rules.yaml"] = ("spawning:\n  health: 40000\n  armour: 40000\n"
                              "combat:\n  lower: 0ms\n  raise: 0ms\n")
        with serving("--bots", "average:3", pack=pack, script="devmap oa_dm1") as server, \
                Client((160, 120), {"com_maxfps": 30}) as client:
            client.join(f"connect 127.0.0.1:{server.port}")
            client.send("cg_debugevents 1")
            self.assertGreater(fire_each_key(client), 5)
            client.send("echo still here")
            client.until("still here")
            self.assertIsNone(FAILED.search(client.log))
            self.assertNotIn("ClientDisconnect", server.log)

    def test_every_shipped_pack_can_be_played(self):
        with serving("--bots", "pro:3", script="devmap oa_dm4") as server, \
                Client((160, 120), {"com_maxfps": 30}) as client:
            client.join(f"connect 127.0.0.1:{server.port}")
            client.send("cg_debugevents 1")
            for pack in sorted(path.name for path in PACKS.iterdir() if path.is_dir()):
                server.type(f"set bw_packs {pack}")
                server.until("Reloaded the tables")
                client.send("kill")
                # Fire also asks for a new life, which has the pack's weapons.
                seen, deadline = client.log.count(OWN_FLASH), time.monotonic() + 30
                while client.log.count(OWN_FLASH) == seen:
                    self.assertLess(time.monotonic(), deadline, pack)
                    for key in "+attack", "-attack":
                        client.send(key)
                        time.sleep(0.15)
            self.assertIsNone(FAILED.search(client.log))
