#!/usr/bin/env python3
"""Every descriptor row's member is read by the program's code.

The compiler is asked which declaration each member access means, so a namesake in another struct
does not count, and a key that matters only in a rare situation needs no match that reaches one.
An array, such as the hit rates by zone, counts as one member. Run it in the build folder.
"""
import json
import re
import shutil
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

SOURCES = Path(__file__).resolve().parents[2] / "src"
SKIPPED = 77
# The loader acts on these by their keys, before there is a struct. tests/match/packs.c and
# tests/game/settings.c show it.
SPENT_IN_LOADING = {"bw_weapon: replaces", "bw_rules: spawning.loadout"}

# A read is any access but the target of an assignment, or the operand of sizeof.
QUERY = """set bind-root false
set output diag
enable output print
match memberExpr(isExpansionInFileMatching("/src/|probe"),
    member(fieldDecl(isExpansionInFileMatching("tables/")).bind("member")),
    unless(hasParent(binaryOperator(hasOperatorName("="),
                                    hasLHS(memberExpr(member(equalsBoundNode("member"))))))),
    unless(hasAncestor(unaryExprOrTypeTraitExpr())),
    optionally(hasObjectExpression(ignoringParenImpCasts(
        memberExpr(member(fieldDecl(isExpansionInFileMatching("tables/")).bind("holder")))))),
    expr().bind("use"))
""".replace("\n    ", " ")
ROW = re.compile(r'\.key = \(((?:\s*"[^"]*")+)\)[^{}]*?__builtin_offsetof\((\w+), ([^)]+)\)')


def output_of(*command):
    return subprocess.run(command, check=True, capture_output=True, text=True).stdout


def descriptor_rows():
    """Each row's key, struct and member, from the preprocessor's view of the tables."""
    flags = Path("compile_flags.txt").read_text().splitlines()
    files = [path for path in SOURCES.glob("tables/**/*.c") if "BW_RECORD" in path.read_text()]
    rows = ROW.findall(output_of("clang", "-E", "-P", *flags, *files))
    return [(re.sub(r'[\s"]', "", key), record, member) for key, record, member in rows]


def accesses(files):
    """For each read: its place, its member's declaration, and that of the member it is in."""
    commands = [word for line in QUERY.splitlines() for word in ("-c", line)]
    for match in output_of("clang-query", "-p", ".", *commands, *files).split("Match #")[1:]:
        # `float a, b;` begins in one place, so a declaration is told by its name as well.
        names = dict(re.findall(r'^Binding for "(\w+)":\n.*?(\w+)(?:\[\w+\])*$', match, re.M))
        bound = {role: (Path(file).name, int(line), column, names.get(role))
                 for file, line, column, role
                 in re.findall(r'^(.+):(\d+):(\d+): note: "(\w+)" binds here', match, re.M)}
        yield bound["use"][:2], bound.get("holder"), bound["member"]


def accesses_in(lines):
    """The same for some C, without its headers. A place is a line number, from 1."""
    with tempfile.TemporaryDirectory() as folder:
        probe = Path(folder) / "probe.c"
        (Path(folder) / "probe.h").write_text('#include "tables/tables.h"\n')
        probe.write_text("\n".join(lines) + "\n")
        return [(line, holder, member) for (file, line), holder, member
                in accesses([f"--extra-arg=-include{folder}/probe.h", probe]) if file == probe.name]


def unread(rows, reads):
    """The keys whose members nothing reaches, in one step or through a part handed on whole."""
    steps = [[] for _ in rows]
    for line, holder, member in accesses_in(
            f"void f{i}(const {record} *r) {{ (void)r->{path}; }}"
            for i, (_, record, path) in enumerate(rows)):
        steps[line - 1].append((holder, member))
    made = {(holder, member) for _, holder, member in reads}
    members = {member for _, member in made}

    def is_made(holder, member):
        return (holder, member) in made or (None, member) in made if holder else member in members

    return {f"{record}: {key}" for (key, record, _), path in zip(rows, steps)
            if not path or not all(is_made(*step) for step in path)}


class Keys(unittest.TestCase):
    rows = []

    @classmethod
    def setUpClass(cls):
        cls.rows = descriptor_rows()

    def test_the_walk_finds_every_setting_that_the_program_shows(self):
        keys = {key for key, _, _ in self.rows} | {"inherits", "enabled"}
        shown = json.loads(output_of("./brainworks", "show", "--json"))
        self.assertTrue(shown)
        self.assertEqual([name for name in shown
                          if keys.isdisjoint(name.split(".", parts)[-1] for parts in (1, 2))], [])

    def test_only_a_true_read_counts(self):
        idle = unread(self.rows, accesses_in([
            "int reads(const bw_weapon *w) { return w->damage; }",
            "float by_part(const bw_movement *m) { return m->run_speed; }",
            "const void *hands_on(const bw_rules *r) { return &r->movement; }",
            "float namesake(const bw_weapon *w) { return w->gravity; }",
            "struct own { int pellets; }; int other(struct own *o) { return o->pellets; }",
            "void writes(bw_weapon *w) { w->range = sizeof w->spread; /* w->speed */ }",
            "int shared_type(const bw_game_layout *g) { return g->events.step.first"
            " + g->events.jump.last; }",
        ]))
        self.assertEqual({f"{record}: {key}" for key, record, _ in self.rows} - idle,
                         {"bw_weapon: damage", "bw_weapon: gravity", "bw_rules: movement.run_speed",
                          "bw_game_layout: events.step.first", "bw_game_layout: events.jump.last"})

    def test_every_key_is_read(self):
        idle = unread(self.rows, list(accesses(sorted(SOURCES.glob("**/*.c")))))
        self.assertEqual(sorted(idle - SPENT_IN_LOADING), [],
                         "nothing reads these; use them or remove them")


if __name__ == "__main__":
    if not (shutil.which("clang-query") and shutil.which("clang")):
        print("This test needs clang-query; on Debian and Ubuntu, install clang-tools.")
        sys.exit(SKIPPED)
    unittest.main()
