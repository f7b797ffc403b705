/* What packs do beyond changing a value: disabling, overriding by map, and numbering presets. */
#include <signal.h>
#include <string.h>

#include "../cases.h"
#include "base/number.h"
#include "base/random.h"
#include "tables/load/draft.h"
#include "tables/schema/setting.h"

static const char *pack_of(const char *file, const char *text)
{
    const char *pack = bw_test_folder();
    bw_test_write(pack, file, text);
    return pack;
}

static bw_tables *load(bw_tables_def def)
{
    def.data_dir = bw_test_source("data");
    bw_tables *tables;
    bw_diagnostics problems = { 0 };
    const bool loaded = bw_tables_load(&def, &tables, &problems);
    const char *report = rendered(&problems);
    ck_assert_msg(loaded, "%s", report);
    return tables;
}

static bw_skill skill_of(const bw_tables *tables, const char *name)
{
    bw_skill skill;
    bw_error err;
    ck_assert_msg(bw_tables_skill(tables, name, &skill, &err), "%s", err.message);
    return skill;
}

static const char *skill_refusal(const bw_tables *tables, const char *name)
{
    bw_skill skill;
    bw_error err;
    ck_assert(!bw_tables_skill(tables, name, &skill, &err));
    return bw_test_format("%s", err.message);
}

static const char *weapon_name(const bw_tables *tables, int32_t index)
{
    return index == BW_NONE ? "none" : tables->weapons[index].name;
}

START_TEST(disabled_weapons_take_their_items_and_numbers_and_nothing_else)
{
    bw_random random = bw_random_seeded(2, (uint64_t)_i);
    bw_tables *all = load((bw_tables_def){ 0 });
    const char *pack = bw_test_folder();
    bool is_off[BW_MAX_WEAPONS] = { false };
    const int32_t spared = bw_random_below(&random, all->weapon_count);
    for (int32_t i = 0; i < all->weapon_count; i++) {
        is_off[i] = i != spared && bw_random_below(&random, 2);
        if (is_off[i])
            bw_test_write(pack, bw_test_format("weapons/%s.yaml", all->weapons[i].name),
                          "Enabled: No");
    }
    bw_tables *some = load((bw_tables_def){ .packs = &pack, .pack_count = 1 });
    for (int32_t i = 0; i < all->weapon_count; i++)
        ck_assert(is_off[i] == (bw_tables_weapon(some, all->weapons[i].name) == BW_NONE));
    for (int32_t i = 0; i < all->item_count; i++) {
        const int32_t weapon = all->items[i].weapon;
        const int32_t item = bw_tables_item(some, all->items[i].name);
        ck_assert((item == BW_NONE) == (weapon != BW_NONE && is_off[weapon]));
        if (item != BW_NONE)
            ck_assert_str_eq(weapon_name(some, some->items[item].weapon), weapon_name(all, weapon));
    }
    for (int number = 1; number < BW_GAME_WEAPONS; number++) {
        const int32_t weapon = all->games[0].weapons[number];
        ck_assert_str_eq(weapon_name(some, some->games[0].weapons[number]),
                         weapon == BW_NONE || is_off[weapon] ? "none" : weapon_name(all, weapon));
    }
    bw_tables_destroy(some);
    bw_tables_destroy(all);
}
END_TEST

START_TEST(a_disabled_preset_is_still_a_parent_and_leaves_a_gap_in_the_levels)
{
    const char *pack = pack_of("skills/average.ini", "enabled = no\n[perception]\nmemory = 7s");
    bw_test_write(pack, "skills/mine.ini", "inherits = average");
    bw_test_write(pack, "skills/casual.ini", "[perception]\nmemory = 1s");
    bw_test_write(pack, "skills/expert.ini", "[perception]\nmemory = 2s");
    bw_tables *tables = load((bw_tables_def){ .packs = &pack, .pack_count = 1 });
    ck_assert_int_eq(skill_of(tables, "mine").perception.memory_ms, 7000);
    ck_assert_int_eq(skill_of(tables, "3").perception.memory_ms, 1500);
    bw_assert_contains(skill_refusal(tables, "Average"), "is disabled by");
    bw_tables_destroy(tables);
}
END_TEST

START_TEST(a_disabled_item_frees_its_classname)
{
    const char *pack = pack_of("items/quad.yaml", "enabled: off");
    bw_test_write(pack, "items/tonic.yaml", "{classname: item_quad, kind: health, respawn: 9s}");
    bw_tables *tables = load((bw_tables_def){ .packs = &pack, .pack_count = 1 });
    ck_assert_str_eq(tables->items[bw_tables_item_for(tables, "item_quad")].name, "tonic");
    ck_assert_int_eq(bw_tables_setting(tables, "items.quad.enabled")->mark.line, 1);
    ck_assert(bw_tables_setting(tables, "items.tonic.enabled")->value.number == 1);
    bw_tables_destroy(tables);
}
END_TEST

enum { PACKS = 3 };

/* The model: of the files that hold on the map, the last to speak wins. */
START_TEST(layers_apply_pack_by_pack_each_with_its_map_last)
{
    static const char *const folders[] = { "", "maps/One.a/", "maps/two/" };
    static const char *const maps[] = { NULL, "one.A", "two" };
    bw_random random = bw_random_seeded(3, (uint64_t)_i);
    const char *packs[PACKS];
    int32_t damage[] = { 100, 100, 100 };
    bool is_on[] = { true, true, true };
    for (int layer = 0; layer < PACKS * BW_COUNT(folders); layer++) {
        const int place = layer % BW_COUNT(folders);
        if (place == 0)
            packs[layer / BW_COUNT(folders)] = bw_test_folder();
        const bool sets_damage = bw_random_below(&random, 3) == 0;
        const int switches = bw_random_below(&random, 6);
        bw_test_write(packs[layer / BW_COUNT(folders)],
                      bw_test_format("%sweapons/rocket.yaml", folders[place]),
                      bw_test_format("%sdamage: %d\n%senabled: %d\n", sets_damage ? "" : "# ",
                                     layer + 1, switches < 3 ? "" : "# ", switches > 0));
        for (int map = 0; map < BW_COUNT(maps); map++) {
            const bool holds = place == 0 || place == map;
            damage[map] = holds && sets_damage ? layer + 1 : damage[map];
            is_on[map] = holds && switches < 3 ? switches > 0 : is_on[map];
        }
    }
    for (int map = 0; map < BW_COUNT(maps); map++) {
        bw_tables *tables = load((bw_tables_def){
            .packs = packs, .pack_count = PACKS, .map = maps[map], .checks_every_map = _i == 0 });
        const int32_t rocket = bw_tables_weapon(tables, "rocket");
        ck_assert(is_on[map] == (rocket != BW_NONE));
        ck_assert(!is_on[map] || tables->weapons[rocket].damage == damage[map]);
        bw_tables_destroy(tables);
    }
}
END_TEST

static double member_of(const bw_skill *skill, const bw_field *field)
{
    const char *member = (const char *)skill + field->offset;
    if (field->type == BW_FIELD_FLAG)
        return *member;
    float real;
    int32_t whole;
    memcpy(&real, member, sizeof real);
    memcpy(&whole, member, sizeof whole);
    const bool is_real = field->type == BW_FIELD_REAL || field->type == BW_FIELD_SHARE;
    return is_real ? (double)real : (double)whole;
}

static void assert_blend(const bw_skill *mix, const bw_skill *low, const bw_skill *high,
                         double share)
{
    for (int32_t i = 0; i < bw_skill_schema.field_count; i++) {
        const bw_field *field = &bw_skill_schema.fields[i];
        const double a = member_of(low, field), b = member_of(high, field);
        const double got = member_of(mix, field);
        const bool is_choice = field->type == BW_FIELD_FLAG || field->type == BW_FIELD_WORD ||
                               field->type == BW_FIELD_TEXT;
        const bool is_rounded = field->type == BW_FIELD_WHOLE || field->type == BW_FIELD_TIME;
        const double nearer = share < 0.5 ? a : b;
        const double wanted = is_choice ? nearer : a * (1 - share) + b * share;
        if (got < fmin(a, b) || got > fmax(a, b) ||
            fabs(got - wanted) > (is_rounded ? 0.5 : 0) + 1e-6 * fabs(wanted))
            ck_abort_msg("%s at %s is %g, not %g", field->key, mix->name, got, wanted);
    }
}

START_TEST(every_level_lies_between_its_neighbours_in_any_order_of_presets)
{
    const char *order[] = { "novice", "casual", "average", "expert", "pro" };
    const char *sets[BW_COUNT(order)];
    bw_random random = bw_random_seeded(4, (uint64_t)_i);
    for (int i = 0; i < BW_COUNT(order); i++) {
        const int other = _i ? i + bw_random_below(&random, BW_COUNT(order) - i) : i;
        const char *chosen = order[other];
        order[other] = order[i];
        order[i] = chosen;
        sets[i] = bw_test_format("rules.levels.%d=%s", i + 1, chosen);
    }
    bw_tables *tables = load((bw_tables_def){ .sets = sets, .set_count = _i ? BW_COUNT(sets) : 0 });
    for (int step = 100; step <= 500; step++) {
        const bw_number_text name = bw_number(step / 100.0);
        const bw_skill mix = skill_of(tables, name.chars);
        const bw_skill low = skill_of(tables, order[step / 100 - 1]);
        const bw_skill high = skill_of(tables, order[(step + 99) / 100 - 1]);
        ck_assert_str_eq(mix.name, name.chars);
        assert_blend(&mix, &low, &high, step % 100 / 100.0);
    }
    bw_assert_contains(skill_refusal(tables, "5.01"), "expected 0.1 (");
    bw_assert_contains(skill_refusal(tables, "-1e30"), "there is no skill level");
    bw_tables_destroy(tables);
}
END_TEST

static const struct {
    const char *file, *text;
    int status;
    const char *report;
} checked[] = {
    { "weapons/rokcet.yaml", "enabled: no", 1, "rocket.yaml?" },
    { "weapons/rocket.yaml", "enabeld: no", 1, "did you mean enabled?" },
    { "weapons/rocket.yaml", "disabled: yes", 1, "set enabled to no" },
    { "skills/pro.ini", "[aim]\nenabled = no", 1, "above the first section" },
    { "rules.yaml", "levels: {6: pri}", 1, "did you mean pro?" },
    { "maps/crucible/weapons/rocket.yaml", "damge: 1", 1, "did you mean damage?" },
    { "maps/crucible/weapon/rocket.yaml", "damage: 1", 1, "did you mean weapons?" },
    { "maps/cloister/rules.yaml", "zones: {close: 1000}", 1, "zones.close (1000)" },
    { "maps/crucibel/rules.yaml", "zones: {close: 100}", 0, "did you mean crucible?" },
    { "maps/rules.yaml", "zones: {close: 100}", 1, "move it to maps/NAME/rules.yaml" },
    { "maps/yard.yaml.txt", "boxes: []", 0, "this file is not read" },
    { "maps/bastions/modes/ctf/weapons/rocket.yaml", "damge: 1", 1, "did you mean damage?" },
    { "modes/ctf/maps/bastions/weapons/rocket.yaml", "damge: 1", 1, "did you mean damage?" },
    { "modes/ctf/maps/bastoins/rules.yaml", "zones: {close: 100}", 0, "did you mean bastions?" },
    { "maps/bastions/modes/cft/rules.yaml", "zones: {close: 100}", 1, "which mode" },
    { "maps/yard.yaml", "boxs: []", 1, "this map does not open" },
    { "art/logo.png", "", 0, "art: warning: this folder is not read" },
    { "weapons.csv", "weapon,damage", 0, "weapons.csv: warning: this file is not read" },
};

static const char *const unread[] = {
    "zapper.yaml.txt",
    "yard.bsp",
    "weapons",
    "old/deep/er/rocket.YML",
    "mode/ctf/rules.yaml",
    "weapons/notes/rocket.yaml",
    "modes/notes/rules.yaml",
    "modes/ffa/modes/ffa/rules.yaml",
    "modes/ffa/maps/yard.yaml",
    "maps/crucible/maps/crucible/rules.yaml",
    "maps/crucible/yard.pk3",
};

START_TEST(what_may_be_a_table_or_map_and_is_not_read_is_named_and_the_pack_still_opens)
{
    const char *pack = pack_of(unread[_i], "damage: 1");
    const bw_tables_def def = { bw_test_source("data"), .packs = &pack, .pack_count = 1,
                                .map = "crucible", .mode = "ffa" };
    bw_tables *tables;
    bw_diagnostics problems = { 0 };
    ck_assert(bw_tables_load(&def, &tables, &problems));
    bw_assert_contains(rendered(&problems),
                       bw_test_format("%s: warning: this file is not read", unread[_i]));
    bw_tables_destroy(tables);
}
END_TEST

static const char *const pair_folders[] = { "maps/two/modes/ctf", "Modes/CTF/Maps/Two" };

START_TEST(a_map_and_a_mode_nest_either_way_and_outrank_each_alone)
{
    const char *pack =
        pack_of(bw_test_format("%s/weapons/rocket.yaml", pair_folders[_i]), "damage: 1");
    bw_test_write(pack, "maps/two/weapons/rocket.yaml", "damage: 2");
    bw_test_write(pack, "modes/ctf/weapons/rocket.yaml", "damage: 3");
    static const struct {
        const char *map, *mode;
        int32_t damage;
    } places[] = {
        { "two", "ctf", 1 }, { "two", "tdm", 2 }, { "one", "ctf", 3 }, { "one", "tdm", 100 }
    };
    for (int i = 0; i < BW_COUNT(places); i++) {
        bw_tables *tables = load((bw_tables_def){
            .packs = &pack, .pack_count = 1, .map = places[i].map, .mode = places[i].mode });
        ck_assert_int_eq(tables->weapons[bw_tables_weapon(tables, "rocket")].damage,
                         places[i].damage);
        bw_tables_destroy(tables);
    }
}
END_TEST

static const struct {
    const char *first, *first_text, *second, *second_text;
    int status;
    const char *report;
} clashes[] = {
    { "modes/ctf/weapons/rocket.yaml", "ammo_per_shot: 9", "maps/bastions/weapons/rocket.yaml",
      "max_ammo: 8", 1, "in the mode ctf, rocket can never fire" },
    { "modes/ctf/rules.yaml", "#", "modes/CTF/rules.yaml", "#", 0, "the same table" },
    { "Maps/crucible/rules.yaml", "gravty: 1", "maps/cloister/rules.yaml", "#", 1, "gravty" },
    { "maps/yard.yaml", "", "maps/Yard.yml", "", 1, "maps of one name" },
};

START_TEST(check_finds_what_is_wrong_only_between_two_files)
{
    const char *pack = pack_of(clashes[_i].first, clashes[_i].first_text);
    bw_test_write(pack, clashes[_i].second, clashes[_i].second_text);
    const bw_test_result run = bw_test_run("check", "--pack", pack, NULL);
    bw_assert_contains(run.err, clashes[_i].report);
    ck_assert_int_eq(run.status, clashes[_i].status);
}
END_TEST

START_TEST(check_explains_a_mistake_on_any_map)
{
    const bw_test_result run =
        bw_test_run("check", "--pack", pack_of(checked[_i].file, checked[_i].text), NULL);
    bw_assert_contains(run.err, checked[_i].report);
    ck_assert_int_eq(run.status, checked[_i].status);
}
END_TEST

START_TEST(a_mistake_common_to_all_maps_is_told_once)
{
    const char *pack = pack_of("weapons/rocket.yaml", "damge: 1");
    bw_test_write(pack, "maps/crucible/weapons/rocket.yaml", "damage: 1");
    bw_test_write(pack, "maps/cloister/weapons/rocket.yaml", "damage: many");
    bw_assert_contains(bw_test_run("check", "--pack", pack, NULL).err, "2 errors to fix");
}
END_TEST

START_TEST(a_pack_brings_a_map_and_its_overrides)
{
    const char *pack =
        pack_of("maps/yard.yaml", bw_test_read(bw_test_source("data/maps/cloister.yaml")));
    bw_test_write(pack, "maps/yard/weapons/rocket.yaml", "damage: 7");
    bw_test_write(pack, "maps/crucible/weapons/rocket.yaml", "damage: 8");
    bw_assert_contains(bw_test_run("map", "--list", "--pack", pack, NULL).out, "yard");
    const bw_test_result run =
        bw_test_run("show", "weapons.rocket.damage", "--map", "Yard", "--pack", pack, NULL);
    bw_assert_contains(run.out, "weapons.rocket.damage = 7");
    ck_assert_str_eq(run.err, "");
}
END_TEST

START_TEST(check_watches_until_it_is_interrupted)
{
    const char *pack = pack_of("weapons/rocket.yaml", "damage: lots");
    const char *const arguments[] = { "check", "--watch", "--json", "--pack", pack, NULL };
    const bw_test_process process = bw_test_start(arguments, BW_NONE);
    bw_test_await(process.out_path, "\"ok\":false");
    bw_test_write(pack, "weapons/rocket.yaml", "damage: 80");
    bw_test_await(process.out_path, "\"ok\":true");
    bw_test_write(pack, "weapons/rocket.yaml", "damage: 70");
    bw_test_await(process.err_path, "weapons.rocket.damage: 80 \u2192 70");
    bw_test_await(process.out_path, "\"old\":\"80\",\"new\":\"70\"");
    bw_test_write(pack, "maps/yard.yaml", "boxs: []");
    bw_test_await(process.err_path, "this map does not open");
    bw_test_write(pack, "zapper.yaml.txt", "damage: 1");
    bw_test_await(process.err_path, "zapper.yaml.txt: warning");
    bw_test_write(pack, "maps/crucible/rules.yaml", "gravty: 1");
    bw_test_await(process.err_path, "crucible/rules.yaml:1:1: error");
    ck_assert_int_eq(kill(process.id, SIGINT), 0);
    ck_assert_int_eq(bw_test_finish(&process).status, 1);
}
END_TEST

START_TEST(warnings_on_many_maps_do_not_hide_an_error_on_another)
{
    const char *pack = pack_of("maps/z/weapons/rocket.yaml", "damge: 1");
    for (int i = 0; i < BW_MAX_DIAGNOSTICS / 4; i++)
        bw_test_write(pack, bw_test_format("maps/m%d/weapons/rocket.yaml", i),
                      "{arm: 1s, trip: 1s, cling: 1s, stuck_life: 1s}");
    const bw_test_result run = bw_test_run("check", "--pack", pack, NULL);
    ck_assert_int_eq(run.status, 1);
    bw_assert_contains(run.err, "did you mean damage?");
}
END_TEST

static const char *const names_like_probes[] = { "1999", "sediments" };

START_TEST(a_pack_or_map_may_be_named_like_an_editors_probe)
{
    const char *name = names_like_probes[_i];
    const char *user_dir =
        pack_of(bw_test_format("packs/%s/maps/%s/weapons/rocket.yaml", name, name), "damage: 7");
    bw_tables *tables =
        load((bw_tables_def){ .user_dir = user_dir, .packs = &name, .pack_count = 1, .map = name });
    ck_assert_int_eq(tables->weapons[bw_tables_weapon(tables, "rocket")].damage, 7);
    bw_tables_destroy(tables);
}
END_TEST

START_TEST(an_empty_table_has_no_example_to_offer)
{
    bw_diagnostics problems = { 0 };
    const bw_draft draft = { .diagnostics = &problems };
    ck_assert_int_eq(bw_draft_refer(&draft, BW_TABLE_COMMENTARY, "rout", (bw_source_span){ 0 }),
                     BW_NONE);
    bw_assert_contains(rendered(&problems), "a file under commentary\n");
}
END_TEST

void add_pack_cases(Suite *suite)
{
    TCase *tcase = bw_test_case(suite, "packs");
    tcase_add_loop_test(tcase, disabled_weapons_take_their_items_and_numbers_and_nothing_else, 0,
                        8);
    tcase_add_test(tcase, a_disabled_preset_is_still_a_parent_and_leaves_a_gap_in_the_levels);
    tcase_add_test(tcase, a_disabled_item_frees_its_classname);
    tcase_add_loop_test(tcase, layers_apply_pack_by_pack_each_with_its_map_last, 0, 12);
    tcase_add_loop_test(tcase, every_level_lies_between_its_neighbours_in_any_order_of_presets, 0,
                        4);
    BW_TEST_ROWS(tcase,
                 what_may_be_a_table_or_map_and_is_not_read_is_named_and_the_pack_still_opens,
                 unread);
    BW_TEST_ROWS(tcase, a_map_and_a_mode_nest_either_way_and_outrank_each_alone, pair_folders);
    BW_TEST_ROWS(tcase, check_finds_what_is_wrong_only_between_two_files, clashes);
    tcase_add_test(tcase, a_mistake_common_to_all_maps_is_told_once);
    tcase_add_test(tcase, a_pack_brings_a_map_and_its_overrides);
    tcase_add_test(tcase, check_watches_until_it_is_interrupted);
    BW_TEST_ROWS(tcase, a_pack_or_map_may_be_named_like_an_editors_probe, names_like_probes);
    tcase_add_test(tcase, an_empty_table_has_no_example_to_offer);

    TCase *lengthy = bw_test_lengthy(bw_test_case(suite, "packs on many maps"));
    tcase_add_test(lengthy, warnings_on_many_maps_do_not_hide_an_error_on_another);
    BW_TEST_ROWS(lengthy, check_explains_a_mistake_on_any_map, checked);
}
