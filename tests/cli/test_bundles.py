"""A pack as one file, and what pack.yaml makes it play."""

import json
import stat
import warnings
import zipfile

from desk import ROOM, Desk

FAIR = {"pack.yaml": "title: Fair\nmaps: [yard, cloister]\nmode: tdm\nbots: [zoe, pro:3]\n",
        "characters/zoe.yaml": "name: Zoë\nskill: 2\n",
        "weapons/rocket.yaml": "damage: 61\n",
        "modes/tdm/weapons/railgun.yaml": "damage: 62\n",
        "maps/yard.yaml": ROOM,
        "maps/yard/weapons/bfg.yaml": "damage: 63\n",
        "server/characters.yaml": "names: [Tom, Dick]\n",
        "server/orders.yaml": "attack: {phrases: [charge]}\n",
        "README.txt": "Have fun.\n"}


class Bundles(Desk):
    def setUp(self):
        super().setUp()
        for name, text in FAIR.items():
            self.write(f"fair/{name}", text)

    def zip(self, members, name="x.zip"):
        with zipfile.ZipFile(self.folder / name, "w", zipfile.ZIP_DEFLATED) as archive, \
                warnings.catch_warnings():
            warnings.simplefilter("ignore")
            for path, content in members:
                archive.writestr(path, content)
        return name

    def match(self, *words):
        return json.loads(self.output("match", "--minutes", "0.1", "--json", *words))

    def everything(self):
        return {path: path.stat().st_mtime_ns for path in self.home.rglob("*")}

    def test_a_bundle_has_what_is_read_and_nothing_private(self):
        for name in ".git/config", "NOTES", "ideas.md", "diary.txt", "weapons/rocket.yaml~":
            self.write(f"fair/{name}", "secret")
        self.assertIn("play --pack fair.zip", self.output("bundle", "fair"))
        with zipfile.ZipFile(self.folder / "fair.zip") as archive:
            self.assertEqual({name: archive.read(name).decode() for name in archive.namelist()},
                             FAIR)
        self.output("bundle", "./fair/", "--out", "again.zip")
        self.assertEqual((self.folder / "fair.zip").read_bytes(),
                         (self.folder / "again.zip").read_bytes())

    def test_it_plays_as_its_folder_does_however_it_was_zipped(self):
        self.output("bundle", "fair")
        wanted = self.match("--pack", "fair")
        self.assertEqual((wanted["map"], wanted["mode"]), ("yard", "tdm"))
        self.assertEqual([player["name"] for player in wanted["players"]],
                         ["Zoë", "Tom", "Dick", "Bot"])
        finder = [("fair/", ""), ("__MACOSX/fair/._pack.yaml", "x"), ("fair/.DS_Store", "x"),
                  *((f"fair/{name}", text) for name, text in FAIR.items())]
        windows = [(name.replace("/", "\\"), text) for name, text in FAIR.items()]
        for bundle in "fair.zip", self.zip(finder, "a.zip"), self.zip(windows, "B.ZIP"):
            self.assertEqual(self.match("--pack", bundle), wanted, bundle)
            shown = self.output("show", "--changed", "--map", "yard", "--pack", bundle)
            self.assertRegex(shown, rf"bfg.damage = 63.*\n.*\n +{bundle}/maps/yard/weapons/bfg")
            self.assertEqual(self.attempt("check", "--pack", bundle).stderr, "")

    def test_it_is_found_by_name_among_the_users_packs(self):
        packs = self.home / ".local/share/brainworks/packs"
        packs.mkdir(parents=True)
        self.output("bundle", "fair", "--out", str(packs / "gift.zip"))
        for name in "gift", "gift.zip":
            self.assertEqual(self.match("--pack", name)["map"], "yard")

    def test_flags_win_and_what_does_not_suit_them_is_left(self):
        told = self.match("--pack", "fair", "--map", "crucible", "--mode", "ffa", "--bots", "pro")
        self.assertEqual((told["map"], told["mode"], len(told["players"])), ("crucible", "ffa", 1))
        self.assertEqual(self.match("--pack", "fair", "--mode", "ctf")["map"], "bastions")
        duel = self.attempt("match", "--pack", "fair", "--mode", "duel", "--minutes", "0.01")
        self.assertEqual(duel.returncode, 0)
        self.assertIn("a duel takes two bots", duel.stderr)
        study = json.loads(self.output("compare", "--pack", "fair", "--bots", "pro:2", "--map",
                                       "cloister", "--matches", "1", "--minutes", "0.01", "--json"))
        self.assertEqual(study["settings"]["mode"], "tdm")

    def test_a_pack_with_a_mistake_is_not_bundled(self):
        for text, told in [("bots: [zeo]", "did you mean zoe?"), ("mode: cft", "mode: "),
                           ("maps: [../room]", "only the name"), ("bots: pro/pro", "has none"),
                           ("maps: yard\nmode: ctf", "flag")]:
            self.write("fair/pack.yaml", text)
            refused = self.attempt("bundle", "fair")
            self.assertEqual(refused.returncode, 1, text)
            self.assertRegex(refused.stderr, r"fair/pack.yaml:1:\d+: error")
            self.assertIn(told, refused.stderr)
            self.assertFalse((self.folder / "fair.zip").exists())

    def test_a_hostile_one_is_refused_and_nothing_is_written(self):
        link = zipfile.ZipInfo("weapons/rocket.yaml")
        link.create_system, link.external_attr = 3, (stat.S_IFLNK | 0o777) << 16
        rules = ("rules.yaml", "")
        cases = [([rules, (path, "x")], "leads outside")
                 for path in ["../a.yaml", "maps/../../a", f"{self.home}/a", "..\\a", "C:/a"]]
        cases += [([(link, "../room.yaml")], "is a link"), ([rules, rules], "twice"), ([], "empty"),
                  ([("a" * 256, "")], "255 bytes"),
                  ([(f"{n}.md", "") for n in range(4097)], "4096 files"),
                  ([("rules.yaml", "#" * (2**20 + 1))], "larger than 1 MB"),
                  ([(f"maps/{n}.bsp", bytes(2**24)) for n in range(17)], "256 MB")]
        for members, told in cases:
            bundle = self.zip(members)
            before = self.everything()
            for command in "check", "match":
                refused = self.attempt(command, "--pack", bundle)
                self.assertEqual(refused.returncode, 1, told)
                self.assertIn(told, refused.stderr)
            self.assertEqual(self.everything(), before)

    def test_a_damaged_or_huge_file_is_refused(self):
        self.output("bundle", "fair")
        whole = (self.folder / "fair.zip").read_bytes()
        for content, size, told in [(whole, len(whole) // 2, "cut short"),
                                    (b"", 128 * 2**20 + 1, "128 MB")]:
            with open(self.folder / "x.zip", "wb") as file:
                file.write(content)
                file.truncate(size)
            self.assertIn(told, self.attempt("check", "--pack", "x.zip").stderr)

    def test_edits_go_in_a_folder_and_never_in_the_bundle(self):
        self.output("bundle", "fair")
        before = (self.folder / "fair.zip").read_bytes()
        self.assertIn("--pack fair.zip --pack mypack",
                      self.output("new", "character", "al", "--pack", "fair.zip"))
        refused = self.attempt("new", "character", "bo", "--into", "fair.zip")
        self.assertIn("a bundle is never changed", refused.stderr)
        self.assertEqual((self.folder / "fair.zip").read_bytes(), before)
