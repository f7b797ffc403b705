"""`brainworks menus` leaves the player's own folder as it found it."""

import os

from desk import Desk


class Menus(Desk):
    def setUp(self):
        super().setUp()
        self.game = self.home / ".openarena/baseoa"
        self.write("game/baseoa/pak0.pk3")
        self.write("engine").chmod(0o755)
        self.flags = ["--install", "game", "--engine", "engine", "--plugin", self.write("q.so")]

    def contents(self):
        return {path.relative_to(self.game).as_posix(): path.is_dir() or path.read_bytes()
                for path in self.game.rglob("*")}

    def test_undo_puts_back_every_byte(self):
        for own in [{}, {"autoexec.cfg": b"bind x \xe9\r\nseta name Me", "scripts/my.bot": b"{}"}]:
            for name, content in own.items():
                (self.game / name).parent.mkdir(parents=True, exist_ok=True)
                (self.game / name).write_bytes(content)
            before = self.contents()
            self.output("menus", "--pack", "instagib", *self.flags)
            self.assertIn("8 characters", self.output("menus", "--pack", "cast", *self.flags))
            after = self.contents()
            self.assertEqual(after["autoexec.cfg"],
                             b"exec brainworks-menus.cfg\n" + own.get("autoexec.cfg", b""))
            self.assertIn(b"set bw_rules game\n", after["brainworks-menus.cfg"])
            self.assertIn(b"name Granny\n", after["scripts/brainworks-cast1.bot"])
            self.output("menus", "--undo")
            self.assertEqual(self.contents(), before)
        self.assertIn("nothing to undo", self.output("menus", "--undo"))

    def test_another_module_is_never_replaced_or_removed(self):
        self.output("menus", *self.flags)
        module, = self.game.glob("*.so")
        self.output("menus", "--undo")
        module.symlink_to(self.write("theirs.so"))
        self.assertIn("move it away", self.attempt("menus", *self.flags).stderr)
        self.output("menus", "--undo")
        self.assertEqual(os.listdir(self.game), [module.name])

    def test_a_large_cast_is_split_into_files_that_the_client_reads(self):
        for number in range(200):
            self.write(f"big/characters/{'x' * 50}{number}.yaml", "name: X\n")
        self.output("menus", "--pack", "big", *self.flags)
        lists = [path.read_bytes() for path in self.game.glob("scripts/*.bot")]
        self.assertEqual(sum(text.count(b"name ") for text in lists), 200)
        self.assertLess(max(map(len, lists)), 8192)
