/* Renaming and deleting, several settings at once, and writes that would do nothing. */
#include <string.h>

#include "../client.h"
#include "base/file.h"

static const char *in_pack(const studio *server, const char *name)
{
    return bw_test_format("%s/%s", server->pack, name);
}

static const char *refusal(const studio *server, const char *route, const char *json, int status)
{
    return text_at(post(server, route, json, status), "error");
}

START_TEST(whatever_names_a_preset_follows_its_new_name_and_back)
{
    static const char *const files[][3] = {
        { "skills/heir.ini", "inherits = Mine\n", "inherits = ours\n" },
        { "skills/off.ini", "enabled = no\ninherits = mine\n", "enabled = no\ninherits = ours\n" },
        { "characters/tom.yaml", "skill: mine # Good.\n", "skill: ours # Good.\n" },
        { "pack.yaml", "bots: mine:2, tom\ngoals: mine.kills>1.5\n",
          "bots: \"ours:2, tom\"\ngoals: \"ours.kills>1.5\"\n" },
    };
    const char *pack = small_pack();
    bw_test_write(pack, "skills/mine.ini", "inherits = pro\n");
    for (int i = 0; i < BW_COUNT(files); i++)
        bw_test_write(pack, files[i][0], files[i][1]);
    const studio server = start_in(pack, NULL);
    post(&server, "match", "{'mode': 'tdm', 'bots': 'mine:2/tom'}", 200);
    post(&server, "rename", "{'name': 'skills.mine', 'to': 'pro'}", 400);
    post(&server, "rename", "{'name': 'skills.mine', 'to': '../up'}", 400);
    post(&server, "rename", "{'name': 'skills.pro', 'to': 'other'}", 409);
    bw_assert_contains(refusal(&server, "delete", "{'name': 'skills.mine'}", 409),
                       "skills.heir.inherits");
    post(&server, "rename", "{'name': 'skills.mine', 'to': 'Ours'}", 200);
    for (int i = 0; i < BW_COUNT(files); i++)
        ck_assert_str_eq(bw_test_read(in_pack(&server, files[i][0])), files[i][2]);
    ck_assert(!bw_is_file(in_pack(&server, "skills/mine.ini")));
    await_state(&server, "play/bots", "'ours:2/tom'");

    post(&server, "undo", "{}", 200);
    for (int i = 0; i < BW_COUNT(files); i++)
        ck_assert_str_eq(bw_test_read(in_pack(&server, files[i][0])), files[i][1]);
    ck_assert(!bw_is_file(in_pack(&server, "skills/ours.ini")));
    await_state(&server, "play/bots", "'mine:2/tom'");
    stop(&server);
}
END_TEST

START_TEST(a_weapon_with_a_file_for_one_map_is_not_deleted)
{
    const studio server = start_in(small_pack(), NULL);
    post(&server, "new", "{'kind': 'weapon', 'name': 'zapper'}", 200);
    await_state(&server, "tables/made/0", "'weapons.zapper'");
    const char *file = bw_test_write(server.pack, "maps/yard/weapons/zapper.yaml", "damage: 1\n");
    post(&server, "delete", "{'name': 'weapons.zapper'}", 409);
    ck_assert_int_eq(remove(file), 0);
    post(&server, "delete", "{'name': 'weapons.zapper'}", 200);
    ck_assert(!bw_is_file(in_pack(&server, "weapons/zapper.yaml")));
    stop(&server);
}
END_TEST

START_TEST(several_settings_are_one_step_or_none)
{
    const studio server = start_in(small_pack(), NULL);
    const char *rocket = in_pack(&server, "weapons/rocket.yaml");
    post(&server, "apply", "{'changes': ['weapons.rocket.damage=7', 'weapons.bfg.damage=-1']}",
         400);
    ck_assert(!bw_is_file(rocket));
    post(&server, "apply",
         "{'changes': ['weapons.rocket.damage=7', 'weapons.bfg.damage=8', "
         "'weapons.rocket.speed=9']}",
         200);
    await_state(&server, "tables/settings/weapons.bfg.damage/value", "8");
    ck_assert_str_eq(bw_test_read(rocket), "damage: 7\nspeed: 9\n");
    bw_test_write(server.pack, "weapons/rocket.yaml", "damage: 7\nspeed: 9\nreload: 2s\n");
    await_state(&server, "tables/settings/weapons.rocket.reload/value", "2.0");
    post(&server, "undo", "{}", 200);
    ck_assert_str_eq(bw_test_read(rocket), "reload: 2s\n");
    ck_assert(!bw_is_file(in_pack(&server, "weapons/bfg.yaml")));
    post(&server, "undo", "{}", 409);
    stop(&server);
}
END_TEST

START_TEST(a_default_has_no_line_unless_it_needs_one)
{
    const char *pack = small_pack();
    const char *rocket = bw_test_write(pack, "weapons/rocket.yaml", "damage: 5\nspeed: 7\n");
    bw_test_write(pack, "skills/base.ini", "[taste]\nstrength = 9\n");
    const studio server = start_in(pack, NULL);
    post(&server, "set", "{'name': 'weapons.rocket.damage', 'value': 100}", 200);
    ck_assert_str_eq(bw_test_read(rocket), "speed: 7\n");
    const double standard =
        number_at(get(&server, "api/settings").json, "settings/skills.pro.taste.strength/default");
    post(&server, "set",
         bw_test_format("{'name': 'skills.pro.taste.strength', 'value': %g}", standard), 200);
    bw_assert_contains(bw_test_read(in_pack(&server, "skills/pro.ini")), "strength");
    stop(&server);
}
END_TEST

START_TEST(a_weapon_that_the_pack_enables_keeps_its_shipped_defaults)
{
    const char *pack = small_pack();
    const char *hook = bw_test_write(pack, "weapons/hook.yaml", "enabled: yes\nspeed: 7\n");
    const studio server = start_in(pack, NULL);
    json_t *settings = at(get(&server, "api/settings").json, "settings");
    ck_assert(json_is_false(at(settings, "weapons.hook.enabled/default")));
    ck_assert(json_is_false(at(settings, "weapons.hook.reload/changed")));
    ck_assert_double_eq(number_at(settings, "weapons.hook.speed/default"), 800);
    post(&server, "set", "{'name': 'weapons.hook.speed', 'value': 800}", 200);
    ck_assert_str_eq(bw_test_read(hook), "enabled: yes\n");
    stop(&server);
}
END_TEST

START_TEST(a_change_to_a_new_record_takes_the_place_of_its_commented_line)
{
    static const char *const rows[][4] = {
        { "skill", "skills.mine.perception.reaction_time", "skills/mine.ini",
          "reaction_time = 4s" },
        { "weapon", "weapons.mine.falloff.start", "weapons/mine.yaml", "start: 4" },
    };
    const char *const *row = rows[_i];
    const studio server = start_in(small_pack(), NULL);
    post(&server, "new", bw_test_format("{'kind': '%s', 'name': 'mine'}", row[0]), 200);
    await_above(&server, "tables/revision", 1);
    const char *before = bw_test_read(in_pack(&server, row[2]));
    post(&server, "set", bw_test_format("{'name': '%s', 'value': 4}", row[1]), 200);
    const char *after = bw_test_read(in_pack(&server, row[2]));
    size_t same = 0;
    while (before[same] && before[same] == after[same])
        same++;
    ck_assert_int_eq(before[same], '#');
    ck_assert(bw_starts_with(after + same, row[3]));
    ck_assert_str_eq(strchr(before + same, '\n'), strchr(after + same, '\n'));
    stop(&server);
}
END_TEST

START_TEST(a_write_that_would_do_nothing_names_the_cause)
{
    const char *pack = small_pack();
    bw_test_write(pack, "weapons/bfg.yaml", "replaces: rocket\n");
    bw_test_write(pack, "weapons/plasma.yaml", "enabled: no\n");
    const studio server = start_in(pack, NULL);
    ck_assert_str_eq(text_at(state_of(&server), "match/spots/0/weapon"), "bfg");
    bw_assert_contains(
        refusal(&server, "set", "{'name': 'items.rocket.weapon', 'value': 'rocket'}", 409),
        "weapons.bfg.replaces is rocket");
    bw_assert_contains(
        refusal(&server, "set", "{'name': 'items.cells.enabled', 'value': true}", 409),
        "weapons.plasma.enabled");
    ck_assert(!bw_is_folder(in_pack(&server, "items")));
    post(&server, "set", "{'name': 'items.rocket.weapon', 'value': 'railgun'}", 200);
    stop(&server);
}
END_TEST

START_TEST(a_tab_does_not_overwrite_what_it_has_not_seen)
{
    static const char request[] =
        "{'name': 'weapons.rocket.damage', 'value': %d, 'tab': '%s', 'revision': %d}";
    const studio server = start_in(small_pack(), NULL);
    post(&server, "set", bw_test_format(request, 1, "a", 1), 200);
    post(&server, "set", bw_test_format(request, 2, "a", 1), 200);
    bw_assert_contains(refusal(&server, "set", bw_test_format(request, 3, "b", 1), 409),
                       "another tab");
    json_t *state = await_state(&server, "tables/settings/weapons.rocket.damage/value", "2");
    post(&server, "set", bw_test_format(request, 3, "b", 1), 409);
    post(&server, "set", bw_test_format(request, 3, "b", (int)number_at(state, "tables/revision")),
         200);
    stop(&server);
}
END_TEST

START_TEST(a_request_names_no_program_map_file_or_folder)
{
    const studio server = start_in(small_pack(), "--engine=/nowhere");
    bw_assert_contains(refusal(&server, "game", "{'engine': 'true'}", 400), "takes no");
    ck_assert_int_eq(get(&server, "api/game").status, 405);
    ck_assert_str_eq(text_at(state_of(&server), "game/status"), "idle");
    post(&server, "pack", bw_test_format("{'pack': '%s'}", bw_test_folder()), 404);
    post(&server, "unpack?name=x", "{}", 415);
    ck_assert_int_eq(get(&server, "api/bundle?example=../weapons").status, 404);
    post(&server, "study",
         bw_test_format("{'kind': 'compare', 'maps': ['%s']}", in_pack(&server, "maps/yard.yaml")),
         400);
    post(&server, "game", "{}", 200);
    bw_assert_contains(text_at(await_state(&server, "game/status", "'failed'"), "game/error"),
                       "/nowhere");
    stop(&server);
}
END_TEST

void add_record_cases(Suite *suite)
{
    TCase *cases = bw_test_case(suite, "records");
    tcase_add_test(cases, whatever_names_a_preset_follows_its_new_name_and_back);
    tcase_add_test(cases, a_weapon_with_a_file_for_one_map_is_not_deleted);
    tcase_add_test(cases, several_settings_are_one_step_or_none);
    tcase_add_test(cases, a_default_has_no_line_unless_it_needs_one);
    tcase_add_test(cases, a_weapon_that_the_pack_enables_keeps_its_shipped_defaults);
    tcase_add_loop_test(cases, a_change_to_a_new_record_takes_the_place_of_its_commented_line, 0,
                        2);
    tcase_add_test(cases, a_write_that_would_do_nothing_names_the_cause);
    tcase_add_test(cases, a_tab_does_not_overwrite_what_it_has_not_seen);
    tcase_add_test(cases, a_request_names_no_program_map_file_or_folder);
}
