/* Tables and packs, good and bad, in a running server. */
#include <stdlib.h>
#include <unistd.h>

#include "server.h"

static const char *pack_with(const char *file, const char *text)
{
    const char *pack = bw_test_format("%s/my pack, the first", bw_test_folder());
    bw_test_write(pack, file, text);
    set_cvar("bw_packs", pack);
    return pack;
}

static void assert_still_playing(void)
{
    server.clients[0].steps = 0;
    run_frames(100);
    ck_assert_int_gt(server.clients[0].steps, 0);
}

START_TEST(an_edit_is_reported_and_a_bad_one_changes_nothing)
{
    const char *pack = pack_with("weapons/rocket.yaml", "damage: 80\n");
    load_level(MAP);
    type("bw_addbot|pro");
    await("navigation is ready");
    bw_test_write(pack, "weapons/rocket.yaml", "damage: 70\n");
    await("BrainWorks:   weapons.rocket.damage: 80 \u2192 70");
    bw_test_write(pack, "weapons/rocket.yaml", "damage: lots\n");
    await("the last good tables stay in use");
    bw_assert_contains(type("bw_status"), "reloads: 1");
    assert_still_playing();
}
END_TEST

START_TEST(the_last_good_tables_outlast_the_level)
{
    const char *pack = pack_with("skills/mine.ini", "inherits = pro\n");
    bw_test_write(pack, "modes/tdm/skills/ours.ini", "inherits = pro\n");
    load_level(MAP);
    type("bw_addbot|mine|Ada");
    await("navigation is ready");
    bw_test_write(pack, "weapons/rocket.yaml", "damage: 70\n");
    await("weapons.rocket.damage: 100 \u2192 70");
    bw_test_write(pack, "weapons/rocket.yaml", "damage: 9o\n");
    set_cvar("g_gametype", _i == MAP ? "3" : "0");
    load_level((level_change)_i);
    bw_assert_contains(console(), "rocket.yaml:1:9: error");
    bw_assert_contains(console(), "the last good tables stay in use");
    await("navigation is ready");
    assert_still_playing();
    ck_assert_ptr_null(strstr(console(), "any more"));
    if (_i == MAP)
        bw_assert_contains(type("bw_addbot|ours"), "(ours) takes slot 1");
    bw_test_write(pack, "weapons/rocket.yaml", "damage: 90\n");
    await("weapons.rocket.damage: 70 \u2192 90");
}
END_TEST

START_TEST(the_survey_follows_how_players_move_whatever_the_cause)
{
    set_cvar("g_gravity", "800");
    set_cvar("g_gravityModifier", "0.5");
    load_level(MAP);
    type("bw_addbot|pro");
    await("navigation is ready");
    bw_assert_contains(console(), "this game's gravity is 400,");
    type("bw_status");
    set_cvar("mod_gravity", "1000");
    set_cvar("mod_speed", "9000");
    await("navigation is ready");
    bw_assert_contains(console(), "this game's gravity is 1000,");
    bw_assert_contains(console(), "speed is 9000; the nearest that the bots can plan for is 2000");
    assert_still_playing();
}
END_TEST

START_TEST(a_change_to_getting_about_is_surveyed_in_the_background)
{
    const char *pack = pack_with("navigation.yaml", "survey: {spacing: 64}\n");
    load_level(MAP);
    type("bw_addbot|pro");
    await("navigation is ready");
    type("bw_status");
    bw_test_write(pack, "navigation.yaml", "survey: {spacing: 48}\n");
    await("surveyed again");
    await("navigation.survey.spacing: 64");
    bw_assert_contains(console(), "navigation is ready");
    assert_still_playing();
}
END_TEST

START_TEST(bots_asked_for_under_bad_tables_come_when_they_are_fixed)
{
    const char *pack = pack_with("weapons/rocket.yaml", "damage: lots\n");
    load_level(MAP);
    bw_assert_contains(console(), "rocket.yaml:1:9: error");
    bw_assert_contains(console(), "the game runs as usual");
    ck_assert_int_eq(person_joins("\\name\\Pat"), 0);
    bw_assert_contains(type("bw_addbot|pro|Ada"), "when the tables are fixed");
    type("bw_addbot|pro|Bea");
    type("bw_addbot|pro");
    type("bw_kick|bea");
    load_level(MAP_RESTART);
    bw_test_write(pack, "weapons/rocket.yaml", "damage: 80\n");
    await("the tables are fixed, and loaded");
    await("navigation is ready");
    ck_assert_int_eq(count_bots(), 2);
    ck_assert_str_eq(userinfo_value(1, "name"), "Ada");
}
END_TEST

START_TEST(a_preset_can_be_used_as_soon_as_its_pack_is_named)
{
    static const char *const separators[] = { " ", ",", " , " };
    load_level(MAP);
    const char *first = pack_with("skills/mine.ini", "inherits = pro\n");
    const char *second = pack_with("skills/yours.ini", "inherits = mine\n");
    set_cvar("bw_packs", bw_test_format("%s%s%s", first, separators[_i], second));
    type("bw_addbot|yours|Ada");
    await("Ada (yours) takes slot 0");
    await("navigation is ready");
    set_cvar("bw_packs", "");
    await("there is no preset yours any more, so Ada plays as average");
    assert_still_playing();
}
END_TEST

START_TEST(a_preset_saved_while_nothing_watched_is_found)
{
    const char *pack = pack_with("weapons/rocket.yaml", "damage: 80\n");
    load_level(MAP);
    bw_test_write(pack, "skills/mine.ini", "inherits = pro\n");
    set_cvar("bw_fill_skill", "mine");
    if (_i)
        set_cvar("bw_fill", "1");
    else
        type("bw_addbot|mine");
    await("(mine) takes slot 0");
}
END_TEST

START_TEST(a_blended_level_plays_on_while_its_weapon_and_a_neighbour_are_disabled)
{
    const char *pack = pack_with("weapons/rocket.yaml", "damage: 80\n");
    load_level(MAP);
    set_cvar("bw_fill_skill", "3.50");
    if (_i)
        set_cvar("bw_fill", "1");
    else
        type("bw_addbot|3.5");
    await("(3.5) takes slot 0");
    await("navigation is ready");
    bw_test_write(pack, "skills/expert.ini", "enabled = no\n");
    bw_test_write(pack, bw_test_format("maps/%s/weapons/machinegun.yaml", cvar("mapname")),
                  "enabled: no\n");
    await("weapons.machinegun: removed");
    assert_still_playing();
    ck_assert_ptr_null(strstr(console(), "any more"));
}
END_TEST

START_TEST(the_cvar_outranks_the_environment_for_the_data)
{
    setenv("BRAINWORKS_DATA", "/no/such/data", 1);
    load_level(MAP);
    bw_assert_contains(console(), "/no/such/data: error: the data folder is missing");
    set_cvar("bw_data", bw_test_source("data"));
    load_level(MAP);
    ck_assert_ptr_null(strstr(console(), "BrainWorks"));
}
END_TEST

START_TEST(a_name_in_the_data_cannot_break_out_of_a_userinfo)
{
    static const char *const shipped[] = { "weapons",    "items",           "skills",  "games",
                                           "rules.yaml", "navigation.yaml", "lab.yaml" };
    const char *data = bw_test_folder();
    for (int i = 0; i < BW_COUNT(shipped); i++)
        ck_assert_int_eq(symlink(bw_test_source(bw_test_format("data/%s", shipped[i])),
                                 bw_test_format("%s/%s", data, shipped[i])),
                         0);
    bw_test_write(data, "server/characters.yaml",
                  "names: ['a;quit', Ada]\nmodels: ['a\\b', liz]\n");
    set_cvar("bw_data", data);
    load_level(MAP);
    bw_assert_contains(console(), "characters.yaml:1:9: warning");
    bw_assert_contains(console(), "characters.yaml:2:10: warning");
    bw_assert_contains(type("bw_addbot|pro"), "Ada (pro)");
    bw_assert_contains(type("bw_addbot|pro"), "Bot1 (pro)");
    ck_assert_str_eq(userinfo_value(0, "model"), "liz");
}
END_TEST

void add_reload_tests(Suite *suite)
{
    TCase *tests = server_case(suite, "reload");
    tcase_add_test(tests, an_edit_is_reported_and_a_bad_one_changes_nothing);
    tcase_add_loop_test(tests, the_last_good_tables_outlast_the_level, MAP, MAP_RESTART + 1);
    tcase_add_test(tests, the_survey_follows_how_players_move_whatever_the_cause);
    tcase_add_test(tests, a_change_to_getting_about_is_surveyed_in_the_background);
    tcase_add_test(tests, bots_asked_for_under_bad_tables_come_when_they_are_fixed);
    tcase_add_loop_test(tests, a_preset_can_be_used_as_soon_as_its_pack_is_named, 0, 3);
    tcase_add_loop_test(tests, a_preset_saved_while_nothing_watched_is_found, 0, 2);
    tcase_add_loop_test(
        tests, a_blended_level_plays_on_while_its_weapon_and_a_neighbour_are_disabled, 0, 2);
    tcase_add_test(tests, the_cvar_outranks_the_environment_for_the_data);
    tcase_add_test(tests, a_name_in_the_data_cannot_break_out_of_a_userinfo);
}
