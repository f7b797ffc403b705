#include "../cases.h"

#define ROCKET "weapons/rocket.yaml"
#define LASER "kind: instant\ndamage: 9\nreload: 1s\n"

/* A row with no warning is a deliberate edit that looks like one of the slips. */
static const struct {
    const char *file, *text, *place, *warning;
} edits[] = {
    { ROCKET, "damage: 80", .warning = NULL },
    { ROCKET, "damage: 80\nsplash_radius: 0", ":2:16:", "splash_damage but no splash_radius" },
    { "weapons/nailgun.yaml", "splash_damage: 5", ":1:16:", "but no splash_radius" },
    { "weapons/nailgun.yaml", "splash_radius: 5", ":1:16:", "but no splash_damage" },
    { ROCKET, "splash_damage: 0", .warning = NULL },
    { ROCKET, "damage: 0", .warning = NULL },
    { "weapons/railgun.yaml", "damage: 0", ":1:9:", "can harm nobody" },
    { "weapons/railgun.yaml", "speed: 50", ":1:8:", "unless kind is projectile" },
    { "weapons/railgun.yaml", "speed: 900", .warning = NULL },
    { ROCKET, "kind: instant", .warning = NULL },
    { ROCKET, "fuse: 2s\nkind: instant", ":1:7:", "fuse does nothing" },
    { ROCKET, "range: 500", ":1:8:", "unless kind is melee or instant" },
    { ROCKET, "proximity: 50", ":1:12:", "unless sticks is yes" },
    { ROCKET, "steering:\n  cone: 10", ":2:9:", "unless guidance is homing or seeker" },
    { ROCKET, "speed_spread: 1000", ":1:15:", "never move" },
    { ROCKET, "fuse: 100ms", ":1:7:", "flies only 90 units" },
    { ROCKET, "reload: 20ms", ":1:9:", "at most once in 50ms" },
    { ROCKET, "reload: \"50\" # ms", ":1:9:", "50ms if that is what you meant" },
    { ROCKET, "reload: 50s # 2", .warning = NULL },
    { ROCKET, "falloff.end: 500", ":1:14:", "does not fade until" },
    { ROCKET, "starting: yes", ":1:11:", "cannot fire it" },
    { ROCKET, "starting_ammo: 300\nstarting: yes", ":1:16:", "get only 200" },
    { ROCKET, "starting_ammo: 30", ":1:16:", "does nothing unless starting is yes" },
    { "weapons/laser.yaml", LASER, ":", "no map can supply laser" },
    { "weapons/laser.yaml", LASER "starting: yes", ":4:11:", "no item gives ammo" },
    { "weapons/laser.yaml", LASER "starting: yes\nammo_per_shot: 0", .warning = NULL },
    { "items/rocket.yaml", "enabled: no", ":1:10:", "disable the weapon instead" },
    { ROCKET, "enabled: no", .warning = NULL },
    { "items/health.yaml", "amount: 0", ":1:9:", "gives nothing" },
    { "items/health.yaml", "amount: 150", ":1:9:", "raise limit too" },
    { "items/health.yaml", "duration: 5s", ":1:11:", "unless kind is powerup" },
    { "items/quad.yaml", "duration: 0", ":1:11:", "raise its duration" },
    { "rules.yaml", "powerups:\n  latest: 5s", ":2:11:", "earliest (30s) is more than" },
    { "skills/base.ini", "[footwork]\nshortest_strafe = 10", ":2:19:", "longest_strafe" },
};

START_TEST(a_lint_value_loads_with_one_warning_at_its_line)
{
    const char *pack = bw_test_folder();
    const char *path = bw_test_write(pack, edits[_i].file, edits[_i].text);
    const bw_tables_def def = { bw_test_source("data"), .packs = &pack, .pack_count = 1 };
    bw_diagnostics problems = { 0 };
    bw_tables *tables;
    const bool loaded = bw_tables_load(&def, &tables, &problems);
    const int32_t warnings = problems.warnings;
    const char *report = rendered(&problems);
    ck_assert_msg(loaded && warnings == (edits[_i].warning != NULL), "%s gave %s", edits[_i].text,
                  report);
    if (edits[_i].warning) {
        bw_assert_contains(report, bw_test_format("%s%s warning", path, edits[_i].place));
        bw_assert_contains(report, edits[_i].warning);
    }
    bw_tables_destroy(tables);
}
END_TEST

START_TEST(an_unarmed_start_is_queried)
{
    const char *const sets[] = { "weapons.gauntlet.starting=no", "weapons.machinegun.starting=no" };
    const bw_tables_def def = { bw_test_source("data"), .sets = sets, .set_count = BW_COUNT(sets) };
    bw_diagnostics problems = { 0 };
    bw_tables *tables;
    ck_assert(bw_tables_load(&def, &tables, &problems));
    bw_assert_contains(rendered(&problems), "--set: warning: players start with no weapon");
    bw_tables_destroy(tables);
}
END_TEST

void add_lint_cases(Suite *suite)
{
    TCase *tcase = bw_test_case(suite, "suspects");
    BW_TEST_ROWS(tcase, a_lint_value_loads_with_one_warning_at_its_line, edits);
    tcase_add_test(tcase, an_unarmed_start_is_queried);
}
