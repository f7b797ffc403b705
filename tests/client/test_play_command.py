"""`brainworks play`, as the manual spells it, with the real client."""

import json
import os
import re
import signal
import subprocess
import tempfile
import time
import unittest
from contextlib import ExitStack
from pathlib import Path

from driver import HEADLESS, IN_SCRIPT, end, virtual_display
from hosted import engine_of, save
from test_launcher import PROGRAM

SETTINGS = {**IN_SCRIPT, "name": "^1Ada <b>", "r_customwidth": 320, "r_customheight": 240,
            "cl_renderer": "opengl1",
            # Left by a match that the player once hosted.
            "sv_pure": 1, "vm_game": 2, "bot_enable": 0, "g_instantgib": 2, "timelimit": 0.01}


class Play(unittest.TestCase):
    def setUp(self):
        self.stack = ExitStack()
        self.addCleanup(self.stack.close)
        self.root = Path(self.stack.enter_context(tempfile.TemporaryDirectory(prefix="play-")))
        (self.root / "tmp").mkdir()
        self.own = self.root / ".openarena"
        save(self.own / "baseoa/q3config.cfg",
             'bind k "echo my own key"\n'
             + "".join(f'seta {name} "{value}"\n' for name, value in SETTINGS.items()))
        save(self.root / "mine/weapons/machinegun.yaml", "reload: 200ms\n")

    def own_files(self):
        return {path: path.is_dir() or path.read_bytes() for path in self.own.rglob("*")}

    def start(self, *flags, **variables):
        environment = {**os.environ, **HEADLESS, "HOME": str(self.root), "XDG_DATA_HOME": "",
                       "XDG_CACHE_HOME": "", "TMPDIR": str(self.root / "tmp"),
                       "DISPLAY": self.stack.enter_context(virtual_display()), **variables}
        with open(self.root / "out", "w") as out, open(self.root / "said", "w") as said:
            self.process = subprocess.Popen(
                [PROGRAM, "play", *flags], cwd=self.root, env=environment, text=True,
                stdin=subprocess.PIPE, stdout=out, stderr=said)
        self.stack.callback(self.process.stdin.close)
        self.stack.callback(end, self.process)

    def type(self, line):
        print(line, file=self.process.stdin, flush=True)

    def until(self, pattern, file="tmp/*/baseoa/console.txt"):
        deadline = time.monotonic() + 90
        text = ""
        while time.monotonic() < deadline and self.process.poll() is None:
            text = "".join(path.read_text("latin-1") for path in self.root.glob(file))
            if found := re.search(pattern, text):
                return found
            time.sleep(0.05)
        self.fail(f"never saw {pattern}:\n{text[-2000:]}\n{(self.root / 'said').read_text()}")

    def finish(self, status):
        self.assertEqual(self.process.wait(30), status, (self.root / "said").read_text())
        self.assertEqual(list((self.root / "tmp").iterdir()), [])
        return (self.root / "out").read_text()

    def test_a_person_plays_edits_quits_and_is_among_the_results(self):
        before = self.own_files()
        self.start("--pack", "mine", "--report", "evening.html", "--results", "all.jsonl")
        self.until(r"(?s)(takes slot.*){4}", "said")
        self.until("navigation is ready", "said")
        self.assertNotIn("takes slot 0", (self.root / "said").read_text())
        self.until("Ada.* entered the game")
        self.type("bind k; wait 10; +attack")
        self.until("my own key")
        time.sleep(2)
        save(self.root / "mine/weapons/machinegun.yaml", "reload: 300ms\n")
        self.until("machinegun.reload.*300ms", "said")
        self.type('screenshot; wait 10; seta sensitivity 9; bind k "echo another"; wait 4; quit')
        printed = self.finish(0)

        self.assertRegex(printed, r"Free-for-all on oa_dm1, 0:\d\d played, unfinished")
        self.assertRegex(printed, r"\nAda <b> +person ")
        self.assertEqual(sorted(re.findall(r"\n\w+ +(casual|average|expert) ", printed)),
                         ["average", "average", "casual", "expert"])
        (saved,) = map(json.loads, (self.root / "all.jsonl").read_text().splitlines())
        (person,) = [player for player in saved["players"] if player["person"]]
        self.assertGreater(person["shots"], 2)
        self.assertEqual((saved["reloads"], saved["tables"]["rules_changed"]), (1, True))

        page = (self.root / "evening.html").read_text()
        self.assertNotIn("Ada <b>", page)
        report = json.loads(re.search(r'id="report"[^>]*>(.*?)</script>', page, re.S)[1])
        self.assertEqual(report["result"]["players"], saved["players"])
        self.assertEqual(report["replay"]["legend"]["players"][0]["name"], "Ada <b>")
        self.assertGreater(len(report["replay"]["stills"]), 500)

        self.assertEqual(self.own_files(), before)
        kept = self.root / ".local/share/brainworks/play"
        self.assertIn('sensitivity "9"', (kept / "q3config.cfg").read_text())
        self.assertEqual(len(list((kept / "screenshots").iterdir())), 1)

    def test_a_finished_match_outlives_a_client_that_is_killed(self):
        save(self.root / "short.cfg", "set fraglimit 1\n")
        self.start("--map", "crucible", "--mode", "tdm", "--bots", "pro:3/pro:2",
                   "--exec", "short.cfg", "--json")
        self.until(r'"finished":\s*true', "tmp/*/baseoa/results.jsonl")
        os.kill(engine_of(self.process), signal.SIGKILL)
        result = json.loads(self.finish(1))
        self.assertIn("the game was ended by a signal", (self.root / "said").read_text())
        self.assertEqual((result["map"], result["mode"], result["finished"]),
                         ("crucible", "tdm", True))
        self.assertEqual(max(team["score"] for team in result["teams"].values()), 1)
        self.assertEqual([player["team"] for player in result["players"] if player["person"]],
                         ["red"])

    def test_a_screen_that_cannot_be_opened_is_an_error(self):
        self.start(DISPLAY="none", SDL_VIDEODRIVER="")
        self.assertEqual(self.finish(1), "")
        self.assertRegex((self.root / "said").read_text(), "x11 not available[^$]*the game ended")
