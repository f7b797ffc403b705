"""The Tab key, pressed in a real bash."""

import os
import pty
import re
import select
import shlex
import shutil
import subprocess

from desk import PATIENCE, ROOM, SOURCE, Desk

# What is typed before Tab, and what the line then gains.
TYPED = [
    ("comp", "are "),
    ("help lad", "der "),
    ("match --rea", "ltime "),
    ("match --mode ctf-", "elimination "),
    ("map --mode=du", "el "),
    ("match --map clo", "ister "),
    ("match --pack mine --map yar", "d "),
    ("match --game-dir game --map dow", "nloaded "),
    ("match --map roo", "m.yaml "),
    ("map --json bast", "ions "),
    ("match --pack insta", "gib "),
    ("match --pack=shel", "ved "),
    ("match --pack mi", "ne/"),
    ("match --pack ./mi", "ne/"),
    ("match --pack odd", r"\ \$\(pack\)\;/"),
    ("match --pack 'odd", " $(pack);'/"),
    ("match --bots nov", "ice "),
    ("match --bots pro:4/average:2,exp", "ert "),
    ("match --pack mine --bots pro,slee", "py "),
    ("match --pack ~/desk/mine --bots slee", "py "),
    ("ladder --pack=shelved --anchor twi", "tch "),
    ("ladder --pack 'odd $(pack);' --bots oddb", "all "),
    ("match --pack broken --bots nov", "ice "),
    ("match --bots slee", ""),
    ("match --set wea", "pons."),
    ("match --set weapons.rocket.splash_r", "adius="),
    ("match --set=skills.pro.perc", "eption."),
    ("match --set weapons.rocket.kind=ins", "tant "),
    ("match --set weapons.rocket.starting=y", "es "),
    ("match --set weapons.rocket.replaces=rai", "lgun "),
    ("compare --base mine --set skills.slee", "py."),
    ("show rules.movement.grav", "ity "),
    ("sweep weapons.rocket.reload=1..2 items.quad.resp", "awn="),
    ("tune weapons.rocket.damage --goal weapons.railgun.kill", "_share="),
    ("new wea", "pon "),
    ("new weapon zapper --like ligh", "tning "),
    ("export sk", "ills "),
    ("export ru", ""),
    ("schema ru", "les "),
    ("import she", "et.csv "),
    ("match --seed she", ""),
]


class Completion(Desk):
    def setUp(self):
        super().setUp()
        self.write("mine/skills/sleepy.ini", "inherits = novice\n")
        self.write("mine/maps/yard.yaml", ROOM)
        self.write("odd $(pack);/skills/oddball.ini", "inherits = pro\n")
        self.write("../.local/share/brainworks/packs/shelved/skills/twitch.ini", "inherits = pro\n")
        self.write("broken/rules.yaml", "nonsense\n")
        self.write("game/maps/downloaded.bsp")
        self.write("sheet.csv")

    def start_bash(self):
        if not shutil.which("bash"):
            self.skipTest("there is no bash")
        terminal, theirs = pty.openpty()
        script = shlex.quote(str(SOURCE / "scripts/completions/brainworks"))
        # Ctrl-T shows the line, and clears it.
        startup = self.write("../startup", f"""source {script}
            show() {{ echo "<<$READLINE_LINE>>"; READLINE_LINE=; }}
            bind -x '"\\C-t": show'
            PS1=ready""")
        bash = subprocess.Popen(["bash", "--rcfile", startup, "-i"], stdin=theirs, stdout=theirs,
                                stderr=theirs, cwd=self.folder, start_new_session=True,
                                env={**self.env, "INPUTRC": os.devnull})
        os.close(theirs)
        self.addCleanup(os.close, terminal)
        self.addCleanup(bash.wait)
        self.addCleanup(bash.kill)
        self.read_until(terminal, "ready")
        return terminal

    def read_until(self, terminal, pattern):
        seen = ""
        while not re.search(pattern, seen, re.S):
            self.assertTrue(select.select([terminal], [], [], PATIENCE)[0], seen)
            seen += os.read(terminal, 4096).decode(errors="replace")
        return re.search(pattern, seen, re.S)

    def test_tab_finishes_the_word(self):
        terminal = self.start_bash()
        for typed, gained in TYPED:
            with self.subTest(typed):
                os.write(terminal, f"brainworks {typed}\t\x14".encode())
                self.assertEqual(self.read_until(terminal, "<<(.*)>>.*ready")[1],
                                 f"brainworks {typed}{gained}")

    def test_it_offers_every_command_and_flag(self):
        def offered(line):
            return self.output("--complete", line, line.split(" ")[-1]).splitlines()[1:]

        self.assertEqual(offered("brainworks "), self.commands())
        for command in self.commands():
            self.assertCountEqual(offered(f"brainworks {command} -"), self.flags(command))
