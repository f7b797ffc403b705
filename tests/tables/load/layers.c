#include <string.h>

#include "../cases.h"
#include "base/random.h"
#include "tables/schema/setting.h"

/* Over the shipped data. `*report` is what the user would be told. */
static bw_tables *load(bw_tables_def def, const char **report)
{
    def.data_dir = def.data_dir ? def.data_dir : bw_test_source("data");
    bw_tables *tables;
    bw_diagnostics problems = { 0 };
    const bool loaded = bw_tables_load(&def, &tables, &problems);
    ck_assert(loaded == (tables != NULL) && loaded == (problems.errors == 0));
    *report = rendered(&problems);
    return tables;
}

static bw_tables *load_cleanly(bw_tables_def def)
{
    const char *report;
    bw_tables *tables = load(def, &report);
    ck_assert_str_eq(report, "");
    return tables;
}

static const char *refusal(bw_tables_def def)
{
    const char *report;
    ck_assert_ptr_null(load(def, &report));
    return report;
}

static bw_tables_def with_pack(const char *const *pack)
{
    return (bw_tables_def){ .packs = pack, .pack_count = 1 };
}

static const bw_weapon *weapon(const bw_tables *tables, const char *name)
{
    ck_assert_int_ne(bw_tables_weapon(tables, name), BW_NONE);
    return &tables->weapons[bw_tables_weapon(tables, name)];
}

START_TEST(shipped_files_fill_their_records)
{
    bw_tables *tables = load_cleanly((bw_tables_def){ 0 });
    const bw_weapon *rocket = weapon(tables, "rocket");
    ck_assert(rocket->kind == BW_PROJECTILE && rocket->damage == 100 && rocket->reload_ms == 800);
    ck_assert(rocket->splash_radius == 120 && rocket->self_damage == 0.5F && rocket->drops);
    ck_assert(tables->rules.movement.run_speed == 320);
    const int32_t slugs = bw_tables_item_for(tables, "ammo_slugs");
    ck_assert_int_eq(slugs, bw_tables_item(tables, "slugs"));
    ck_assert_int_eq(tables->items[slugs].weapon, bw_tables_weapon(tables, "railgun"));
    ck_assert_int_eq(bw_tables_item_for(tables, "light"), BW_NONE);
    bw_skill skill;
    bw_error err;
    ck_assert(!bw_tables_skill(tables, "novise", &skill, &err));
    bw_assert_contains(err.message, "novice");
    bw_tables_destroy(tables);
}
END_TEST

enum { PACKS = 3, KEYS = 4 };

START_TEST(the_last_layer_to_give_a_key_wins)
{
    static const char *const keys[KEYS] = { "damage", "splash_damage", "speed", "max_ammo" };
    bw_random random = bw_random_seeded(1, (uint64_t)_i);
    const char *packs[PACKS];
    const char *sets[KEYS];
    bw_tables_def def = { .packs = packs, .pack_count = PACKS, .sets = sets };
    bw_tables *shipped = bw_test_tables(NULL);
    bw_setting want[KEYS];
    for (int key = 0; key < KEYS; key++)
        want[key] = *bw_tables_setting(shipped, bw_test_format("weapons.rocket.%s", keys[key]));
    for (int layer = 0; layer <= PACKS; layer++) {
        const char *folder = bw_test_folder();
        const char *path = bw_test_format("%s/weapons/rocket.yaml", folder);
        const char *text = "";
        for (int key = 0; key < KEYS; key++) {
            const bool gives = bw_random_chance(&random, 0.4F);
            const int value = 1 + bw_random_below(&random, 999);
            text = bw_test_format("%s%s%s: %d\n", text, gives ? "" : "# ", keys[key], value);
            if (!gives)
                continue;
            want[key].value.number = value;
            want[key].mark = layer < PACKS ? (bw_source_span){ .file = path, .line = key + 1 }
                                           : (bw_source_span){ .file = "--set" };
            if (layer == PACKS)
                sets[def.set_count++] = bw_test_format("%s=%d", want[key].name, value);
        }
        bw_test_write(folder, "weapons/rocket.yaml", text);
        if (layer < PACKS)
            packs[layer] = folder;
    }
    bw_tables *tables = load_cleanly(def);
    for (int key = 0; key < KEYS; key++) {
        const bw_setting *got = bw_tables_setting(tables, want[key].name);
        ck_assert_double_eq(got->value.number, want[key].value.number);
        ck_assert_str_eq(got->mark.file, want[key].mark.file);
        ck_assert_int_eq(got->mark.line, want[key].mark.line);
    }
    ck_assert_int_eq(weapon(tables, "rocket")->reload_ms, weapon(shipped, "rocket")->reload_ms);
    bw_tables_destroy(tables);
    bw_tables_destroy(shipped);
}
END_TEST

START_TEST(a_preset_takes_each_value_from_its_nearest_ancestor)
{
    enum { PRESETS = 12 };
    bw_random random = bw_random_seeded(2, (uint64_t)_i);
    const char *pack = bw_test_folder();
    int want[PRESETS + 1] = { [PRESETS] = 123 };
    for (int i = PRESETS - 1; i >= 0; i--) {
        const int parent = i + 1 + bw_random_below(&random, PRESETS - i);
        const bool gives = bw_random_chance(&random, 0.4F);
        want[i] = gives ? 100 + bw_random_below(&random, 400) : want[parent];
        bw_test_write(pack, bw_test_format("skills/p%d.ini", i),
                      bw_test_format("inherits = %s\n[perception]\n%sreaction_time = %dms\n",
                                     parent == PRESETS ? "Base" : bw_test_format("p%d", parent),
                                     gives ? "" : "; ", want[i]));
    }
    bw_tables_def def = with_pack(&pack);
    def.sets = (const char *[]){ "skills.base.perception.reaction_time=123ms" };
    def.set_count = 1;
    bw_tables *tables = load_cleanly(def);
    for (int i = 0; i < PRESETS; i++) {
        bw_skill skill;
        bw_error err;
        ck_assert(bw_tables_skill(tables, bw_test_format("p%d", i), &skill, &err));
        ck_assert_int_eq(skill.perception.reaction_time_ms, want[i]);
    }
    bw_tables_destroy(tables);
}
END_TEST

START_TEST(a_new_weapon_leaves_references_right)
{
    const char *pack = bw_test_folder();
    bw_test_write(pack, "Weapons/Air Gun.YML",
                  "kind: instant\ndamage: 3\nreload: 1s\nstarting: yes\nstarting_ammo: 9");
    bw_test_write(pack, "items/shells.yaml", "weapon: air-gun");
    bw_tables *tables = load_cleanly(with_pack(&pack));
    ck_assert_int_eq(weapon(tables, "air_gun")->pellets, 1);
    const bw_item *items = tables->items;
    ck_assert_str_eq(tables->weapons[items[bw_tables_item(tables, "shells")].weapon].name,
                     "air_gun");
    ck_assert_str_eq(tables->weapons[items[bw_tables_item(tables, "slugs")].weapon].name,
                     "railgun");
    bw_tables_destroy(tables);
}
END_TEST

START_TEST(a_pack_is_found_by_name)
{
    const char *user = bw_test_folder();
    bw_test_write(user, "packs/gentle/weapons/rocket.yaml", "damage: 7");
    const char *name = "Gentle";
    const bw_tables_def def = { .user_dir = user, .packs = &name, .pack_count = 1 };
    bw_tables *tables = load_cleanly(def);
    ck_assert_int_eq(weapon(tables, "rocket")->damage, 7);
    bw_tables_destroy(tables);
    name = "gentel";
    bw_assert_contains(refusal(def), "did you mean gentle?");
    bw_assert_contains(refusal((bw_tables_def){ .data_dir = user }), "the data folder has no");
}
END_TEST

static const struct {
    const char *file, *text, *report;
} mistakes[] = {
    { "weapons/rocket.yaml", "damge: 1", "did you mean damage?" },
    { "weapons/rocket.yaml", "damage: [1]", "should be a single value" },
    { "weapons/rocket.yaml", "rocket:\n  damage: 1", "remove this heading" },
    { "weapons/rokcet.yaml", "damage: 1", "did you mean to name the file rocket.yaml?" },
    { "weapons/rocket.yaml.txt", "damage: 1", "rename it to rocket.yaml" },
    { "weapon/rocket.yaml", "damage: 1", "did you mean weapons?" },
    { "rocket.yaml", "damage: 1", "move it to weapons/rocket.yaml" },
    { "items/slugs.yaml", "weapon: railgn", "did you mean railgun?" },
    { "items/slugs.yaml", "weapon: none", "names no weapon" },
    { "items/slugs.yaml", "classname: ammo_cells", "cells and slugs both appear" },
    { "rules.yaml", "gravity: 1", "indent it under \"movement:\"" },
    { "rules.yaml", "movement: 1", "is a section" },
    { "rules.yaml", "movement.gravity: 500\nmovement:\n  gravity: 600", "on lines 1 and 3" },
    { "rules.yaml", "zones:\n  close: 1000", "rules.yaml:2:10: error: zones.close (1000)" },
    { "skills/pro.ini", "field_of_view = 90", "belongs under [perception]" },
    { "skills/pro.ini", "[percepton]", "did you mean perception?" },
    { "skills/pro.ini", "[momentum]\ninherits = base", "above the first section" },
    { "skills/mine.ini", "inherits = novise", "did you mean novice?" },
    { "skills/mine.ini", "inherits = mine", "circle: mine \u2192 mine" },
    { "skills/base.ini", "inherits = pro", "circle: base \u2192 pro \u2192 " },
    { "skills/pro.yaml", "inherits: base", "rename this to pro.ini" },
};

START_TEST(a_mistake_in_a_pack_is_explained)
{
    const char *pack = bw_test_folder();
    bw_test_write(pack, mistakes[_i].file, mistakes[_i].text);
    bw_assert_contains(refusal(with_pack(&pack)), mistakes[_i].report);
}
END_TEST

static const struct {
    const char *text, *warning;
} doubts[] = {
    { "", "this file is empty" },
    { "knockback: 10", "10 means 1000%" },
    { "speed: 1.500", "read as 1.5; write 1500" },
    { "spread: 1.500", NULL },
};

START_TEST(a_doubtful_value_loads_with_a_warning)
{
    const char *pack = bw_test_folder();
    bw_test_write(pack, "weapons/rocket.yaml", doubts[_i].text);
    const char *report;
    bw_tables *tables = load(with_pack(&pack), &report);
    ck_assert_ptr_nonnull(tables);
    if (doubts[_i].warning)
        bw_assert_contains(report, doubts[_i].warning);
    else
        ck_assert_str_eq(report, "");
    bw_tables_destroy(tables);
}
END_TEST

static const struct {
    const char *set, *report;
} bad_sets[] = {
    { "rocket.damage=1", "did you mean weapons.rocket.damage=1?" },
    { "weapons.rokcet.damage=1", "did you mean rocket?" },
    { "weapons.rocket.damge=1", "did you mean damage?" },
    { "weapons.z*.damage=1", "no weapon has a name like \"z*\"" },
    { "weapons.*.damge=1", "did you mean damage?" },
    { "weapons.*=1", "does not say which setting" },
    { "weapons.*.enabled=no", "leave at least one" },
    { "weapons.rocket=1", "does not say which setting" },
    { "weapons.rocket.damage=", "no value" },
    { "skills.pro.reaction_time=1", "did you mean perception.reaction_time?" },
    { "=", "starts with its table" },
};

START_TEST(a_mistake_in_a_set_is_explained)
{
    bw_assert_contains(refusal((bw_tables_def){ .sets = &bad_sets[_i].set, .set_count = 1 }),
                       bad_sets[_i].report);
}
END_TEST

START_TEST(a_wildcard_sets_each_record_that_it_matches_without_warnings)
{
    const char *const sets[] = { "items.*.enabled=no", "Items.*_Armour.enabled=yes",
                                 "weapons.*.speed=1234", "weapons.plasma.speed=99" };
    bw_tables *tables = load_cleanly((bw_tables_def){ .sets = sets, .set_count = BW_COUNT(sets) });
    ck_assert_int_eq(tables->item_count, 2);
    ck_assert_int_ne(bw_tables_item(tables, "red_armour"), BW_NONE);
    ck_assert_float_eq(weapon(tables, "rocket")->speed, 1234);
    ck_assert_float_eq(weapon(tables, "plasma")->speed, 99);
    bw_tables_destroy(tables);
}
END_TEST

START_TEST(a_mistake_beside_a_wildcard_is_reported_once)
{
    const char *const set = "weapons.*.damage=-1";
    const char *report = refusal((bw_tables_def){ .sets = &set, .set_count = 1 });
    bw_assert_contains(report, "out of range");
    ck_assert_ptr_null(strstr(strstr(report, "out of range") + 1, "out of range"));
}
END_TEST

START_TEST(one_run_finds_every_problem_even_a_hidden_one)
{
    const char *const packs[] = { bw_test_folder(), bw_test_folder() };
    bw_test_write(packs[0], "weapons/rocket.yaml", "damage:5\nreload: 800\nsped: 1");
    bw_test_write(packs[1], "weapons/rocket.yaml", "reload: 1s");
    bw_test_write(packs[1], "weapons/rocket.yml", "reload: 2s");
    const char *report = refusal((bw_tables_def){ .packs = packs, .pack_count = 2 });
    for (int line = 1; line <= 3; line++)
        bw_assert_contains(report, bw_test_format("%s/weapons/rocket.yaml:%d:", packs[0], line));
    bw_assert_contains(report, "are the same table");
}
END_TEST

START_TEST(weapons_stop_at_their_limit)
{
    const char *pack = bw_test_folder();
    bw_tables *tables = bw_test_tables(NULL);
    for (int i = tables->weapon_count; i < 256; i++)
        bw_test_write(pack, bw_test_format("weapons/w%d.yaml", i),
                      "kind: melee\ndamage: 1\nreload: 1s\nstarting: yes\nammo_per_shot: 0");
    bw_tables_destroy(tables);
    tables = load_cleanly(with_pack(&pack));
    ck_assert_int_eq(tables->weapon_count, 256);
    bw_tables_destroy(tables);
    bw_test_write(pack, "weapons/extra.yaml", "kind: melee\ndamage: 1\nreload: 1s");
    bw_assert_contains(refusal(with_pack(&pack)), "limit of 256 weapons");
}
END_TEST

void add_layer_cases(Suite *suite)
{
    enum { SEEDS = 8 };
    TCase *tcase = bw_test_case(suite, "layers");
    tcase_add_test(tcase, shipped_files_fill_their_records);
    tcase_add_loop_test(tcase, the_last_layer_to_give_a_key_wins, 0, SEEDS);
    tcase_add_loop_test(tcase, a_preset_takes_each_value_from_its_nearest_ancestor, 0, SEEDS);
    tcase_add_test(tcase, a_new_weapon_leaves_references_right);
    tcase_add_test(tcase, a_pack_is_found_by_name);
    BW_TEST_ROWS(tcase, a_mistake_in_a_pack_is_explained, mistakes);
    BW_TEST_ROWS(tcase, a_doubtful_value_loads_with_a_warning, doubts);
    BW_TEST_ROWS(tcase, a_mistake_in_a_set_is_explained, bad_sets);
    tcase_add_test(tcase, a_wildcard_sets_each_record_that_it_matches_without_warnings);
    tcase_add_test(tcase, a_mistake_beside_a_wildcard_is_reported_once);
    tcase_add_test(tcase, one_run_finds_every_problem_even_a_hidden_one);
    tcase_add_test(tcase, weapons_stop_at_their_limit);
}
