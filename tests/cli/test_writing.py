"""Commands that write several files write all or none, in folders with the right permissions."""

import os
import resource
import signal
import subprocess

from desk import PROGRAM, Desk

ROWS = 300


class Writing(Desk):
    def contents(self):
        return {path: path.is_file() and path.read_bytes() for path in self.folder.rglob("*")}

    def test_an_interrupted_import_writes_all_or_nothing(self):
        self.write("new.csv", "item,classname,kind,amount,respawn\n" +
                   "".join(f"i{n},item_{n},health,5,9\n" for n in range(ROWS)))
        for number in signal.SIGINT, signal.SIGTERM, signal.SIGHUP:
            pack = self.folder / number.name
            with subprocess.Popen(
                    [PROGRAM, "import", "new.csv", "--into", pack], cwd=self.folder, env=self.env,
                    stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL,
                    preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)) as process:
                while process.poll() is None and not pack.exists():
                    pass
                process.send_signal(number)
            if pack.exists():
                self.assertEqual(sorted(os.listdir(pack / "items")),
                                 sorted(f"i{n}.yaml" for n in range(ROWS)))
            else:
                self.assertEqual(process.returncode, -number)

    def test_running_out_of_room_changes_nothing(self):
        first = self.write("mine/weapons/bfg.yaml", "damage: 1\n")
        self.write("mine/weapons/rocket.yaml", "# long\n" * 2000)
        self.write("w.csv", "weapon,damage\nbfg,2\nplasma,3\nrocket,4\n")
        before, inode = self.contents(), first.stat().st_ino
        os.link(first, self.home / "keeps-the-inode")
        for words in ["import", "w.csv", "--pack", "mine"], ["new", "pack", "deep/fresh"]:
            result = self.attempt(*words, preexec_fn=lambda: resource.setrlimit(
                resource.RLIMIT_FSIZE, (1000, 1000)))
            self.assertIn("cannot write", result.stderr)
            self.assertEqual(self.contents(), before)
        # Putting a file back needs room too, so none may have been replaced.
        self.assertEqual(first.stat().st_ino, inode)

    def test_new_folders_are_private_in_the_xdg_places_alone(self):
        self.addCleanup(os.umask, os.umask(0o022))
        (self.home / ".local").mkdir()
        self.output("map", "room.yaml")
        self.output("new", "pack", "../.local/share/brainworks/packs/mine")
        self.output("new", "pack", "ours")
        modes = {".cache": 0o700, ".cache/brainworks": 0o700, ".local": 0o755,
                 ".local/share": 0o700, ".local/share/brainworks/packs": 0o700, "desk/ours": 0o755}
        self.assertEqual({name: (self.home / name).stat().st_mode & 0o777 for name in modes}, modes)
