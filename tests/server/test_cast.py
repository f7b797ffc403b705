"""A cast from a bundle, in a real server under each kind of rules."""

import re
import subprocess
import zipfile

from test_command import Served
from test_launcher import PROGRAM

HOSTILE = r'''
name: 'Evil"; quit //\'
chat:
  join: ['"; echo escaped; say "%s%n \ $(x)']
  win: ['Won; quit']
  lose: ['Lost; quit']
'''
GRANNY = '''
name: Granny Smith
model: major/leth
skill: pro
chat: {join: ["Hello from {map}."], win: ["I won."], lose: ["I lost to {leader}."]}
'''


class Cast(Served):
    def setUp(self):
        super().setUp()
        self.save("fair/characters/granny.yaml", GRANNY)
        self.save("fair/characters/evil.yaml", HOSTILE + "skill: novice\n")
        self.save("fair/chat.yaml", "chance: {win: 100%, lose: 100%}\ntyping_speed: 100\n"
                                    "shared_rest: 0\ncalm_for: 0\nstale_after: 10min\n")
        self.save("fair/pack.yaml", "maps: [aggressor]\nbots: [granny, evil]\n")
        self.save("short.cfg", "set fraglimit 8\n")

    def bundle(self):
        subprocess.run([PROGRAM, "bundle", "fair"], cwd=self.root, check=True, capture_output=True)

    def test_each_has_its_name_model_and_lines_and_hostile_ones_stay_text(self):
        self.bundle()
        for rules in "game", "tables":
            with self.subTest(rules), self.server("--pack", "fair.zip", "--rules", rules,
                                                  "--exec", "short.cfg") as server:
                server.next_match()
                server.next_map()
                log = server.log
                self.assertRegex(log, r"n\\Granny Smith\\t\\0\\model\\major/leth\\.*\\skill\\5")
                self.assertRegex(log, r"n\\Evil', quit ///\\.*\\skill\\1")
                self.assertEqual(sorted(re.findall("^say: (.*)", log, re.M)),
                                 ["Evil', quit ///: ', echo escaped, say ' s n / $(x)",
                                  "Evil', quit ///: Lost, quit",
                                  "Granny Smith: Hello from aggressor.", "Granny Smith: I won."])

    def test_a_map_in_a_bundle_brings_no_program_with_it(self):
        (self.root / "fair/maps").mkdir()
        archive = self.root / "fair/maps/gift.pk3"
        subprocess.run([PROGRAM, "map", "cloister", "--pk3", archive], check=True,
                       capture_output=True)
        with zipfile.ZipFile(archive, "a") as pk3:
            for name in "default.cfg", "mapscripts/g_default.cfg", "gift.cfg":
                pk3.writestr(name, "echo it ran\n")
            pk3.writestr("vm/qagame.qvm", "x")
        self.save("fair/pack.yaml", "maps: [cloister]\n")
        self.bundle()
        with self.server("--pack", "fair.zip", "--rules", "game") as server:
            self.assertEqual(server.next_map(), "cloister")
            server.type("exec gift.cfg")
            server.read_until("couldn't exec gift.cfg")
            self.assertNotIn("it ran", server.log)

    def test_a_map_loads_from_a_folders_archive_of_another_name(self):
        (self.root / "fair/maps").mkdir()
        subprocess.run([PROGRAM, "map", "cloister", "--pk3", "fair/maps/gift.pk3"], cwd=self.root,
                       check=True, capture_output=True)
        with self.server("--pack", "fair", "--map", "cloister") as server:
            self.assertEqual(server.next_map(), "cloister")
