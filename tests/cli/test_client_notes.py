"""What `check` says of the things that the game's client cannot show."""

import json

from desk import Desk

ZAPPER = "kind: instant\ndamage: 9\nreload: 1s\nstarting: yes\nstarting_ammo: 9\n"


class ClientNotes(Desk):
    def notes(self, *words):
        result = json.loads(self.output("check", "--json", *words))
        notes = {}
        for note in result["client_notes"]:
            notes[note["setting"]] = notes.get(note["setting"], "") + note["message"]
        return notes

    def test_there_are_none_until_a_value_runs_into_a_limit(self):
        for words in [], ["--mode", "ctf"], ["--pack", "instagib"], ["--pack", "wizard"]:
            self.assertEqual(self.notes(*words), {}, words)
        self.assertNotIn("client", self.output("check"))

    def test_each_limit_is_told_from_the_first_value_past_it(self):
        for name, within, past, told in [
            ("rules.movement.jump_speed", 270, 271, "cannot predict"),
            ("rules.movement.run_speed", 450, 450.5, "cannot predict"),
            ("rules.movement.pitch_limit", 87.9, 88, "87.9 degrees"),
            ("rules.movement.half_width", 15, 20, "usual size"),
            ("rules.spawning.health", 999, 1000, "stop at 999"),
            ("items.mega_health.limit", 999, 40000, "stop at 999"),
            ("weapons.rocket.max_ammo", 999, 1000, "stop at 999"),
            ("weapons.lightning.range", 768, 900, "768 units"),
            ("weapons.rocket.look", "plasma", "railgun", "another kind"),
            ("weapons.rocket.splash_radius", 240, 241, "usual size"),
            ("weapons.plasma.pellets", 12, 13, "256 things"),
            ("items.health.amount", 25, 30, "whatever it gives"),
            ("items.kamikaze.blast.radius", 720, 300, "usual size"),
        ]:
            with self.subTest(name):
                self.assertNotIn(told, self.notes("--set", f"{name}={within}").get(name, ""))
                self.assertIn(told, self.notes("--set", f"{name}={past}")[name])

    def test_invented_weapons_run_out_of_keys_and_borrow_names(self):
        self.write("mine/weapons/zap1.yaml", ZAPPER)
        self.assertEqual(self.notes("--pack", "mine"), {})
        self.write("mine/weapons/zap2.yaml", ZAPPER + "replaces: bfg\n")
        notes = self.notes("--pack", "mine")
        self.assertIn("name and the icon", notes["weapons.zap2.look"])
        self.assertIn("keys for 13 weapons", str(notes))

    def test_they_are_no_warnings_and_only_check_gives_them(self):
        words = ["--set", "rules.spawning.health=2000", "--set", "rules.spawning.armour=2000"]
        result = self.attempt("check", *words)
        self.assertRegex(result.stdout, r"when people play.*\n  rules.spawning.health\n[^$]*1 more")
        self.assertEqual((result.returncode, result.stderr), (0, ""))
        result = self.attempt("match", "--map", "room.yaml", "--minutes", "0.1", *words)
        self.assertNotIn("999", result.stderr)

    def test_a_new_weapon_keeps_the_look_of_its_model(self):
        self.output("new", "weapon", "zapper", "--like", "railgun", "--into", "mine")
        self.assertIn("\nlook: railgun\n", (self.folder / "mine/weapons/zapper.yaml").read_text())
