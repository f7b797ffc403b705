"""A friend with only the stock client joins a server that plays a YAML map."""

import unittest

from driver import Client
from hosted import serving


class Download(unittest.TestCase):
    def test_the_map_is_fetched_as_the_invitation_says(self):
        with serving("--map", "crucible", "--bots", "none") as server, \
                Client(cvars={"cl_allowDownload": 1}) as client:
            self.assertIn("openarena +set cl_allowDownload 1 +connect", server.log)
            client.join(f"connect 127.0.0.1:{server.port}")
            server.until("Tester.* entered the game")
            self.assertEqual(len(list(client.game_folder.glob("crucible-*.pk3"))), 1)
