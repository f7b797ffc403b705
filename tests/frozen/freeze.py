#!/usr/bin/env python3
"""Records what a new frozen pack means, and what has been added to the interface since the last.

Usage, from a build folder after `make check`: ../tests/frozen/freeze.py NAME
It reads tests/frozen/NAME/pack, which need hold only what is new. It never rewrites a record.
"""

import sys

sys.dont_write_bytecode = True
import facts  # noqa: E402

if len(sys.argv) != 2 or not (facts.HERE / sys.argv[1] / "pack").is_dir():
    sys.exit(__doc__)
folder = facts.HERE / sys.argv[1]
if folder in facts.releases():
    sys.exit(f"{folder} is frozen already; put what is new in a new folder.")
known = {row for release in facts.releases() for row in facts.read(release / "interface.tsv")}
records = {"interface.tsv": [row for row in facts.interface() if row not in known],
           "meaning.tsv": facts.meaning(folder / "pack")}
for name, rows in records.items():
    (folder / name).write_text("".join("\t".join(row) + "\n" for row in rows), encoding="utf-8")
    print(f"Wrote {len(rows)} rows in {folder / name}; read them before you commit.")
