/* The page as one more editor of the pack. */
#include <string.h>
#include <sys/stat.h>

#include "../client.h"
#include "base/file.h"
#include "base/random.h"

#define ROCKET "weapons/rocket.yaml"
#define DAMAGE "'name': 'weapons.rocket.damage'"
#define CHANGED "tables/settings/"

static const char original[] = "# Mine.\r\nreload:  900ms\r\n\r\nDamage: 90  # tried 95\r\n";

static studio start_with_rocket(const char **file)
{
    const char *pack = small_pack();
    *file = bw_test_write(pack, ROCKET, original);
    return start_in(pack, NULL);
}

static ino_t inode_of(const char *path)
{
    struct stat status;
    ck_assert_int_eq(stat(path, &status), 0);
    return status.st_ino;
}

/** What each of the next rockets to hit takes off, if they have no blast. */
static double rocket_damage_in_match(const studio *server)
{
    post(server, "debug", "{'command': 'give rocket'}", 200);
    double dealt = -1;
    double hits = -1;
    for (;;) {
        post(server, "play", "{'step': 100}", 200);
        json_t *weapons = at(state_of(server), "tally/weapons");
        for (size_t i = 0; i < json_array_size(weapons); i++) {
            json_t *row = json_array_get(weapons, i);
            if (strcmp(text_at(row, "name"), "rocket") != 0)
                continue;
            if (hits >= 0 && number_at(row, "hits") > hits)
                return (number_at(row, "damage") - dealt) / (number_at(row, "hits") - hits);
            dealt = number_at(row, "damage");
            hits = number_at(row, "hits");
        }
    }
}

START_TEST(a_write_changes_one_value_and_reaches_the_match)
{
    const char *pack = small_pack();
    const char *file = bw_test_write(pack, ROCKET, original);
    const studio server = start_in(pack, "--set=weapons.rocket.splash_damage=0");
    ck_assert_double_eq(rocket_damage_in_match(&server), 90);
    const ino_t inode = inode_of(file);
    post(&server, "set", "{" DAMAGE ", 'value': 140}", 200);
    ck_assert_str_eq(bw_test_read(file),
                     "# Mine.\r\nreload:  900ms\r\n\r\nDamage: 140  # tried 95\r\n");
    ck_assert_msg(inode_of(file) != inode, "the file was written in place");
    json_t *state = await_state(&server, CHANGED "weapons.rocket.damage/value", "140");
    ck_assert_uint_eq(json_object_size(at(state, "tables/settings")), 1);
    ck_assert_double_eq(number_at(state, "match/revision"), number_at(state, "tables/revision"));
    ck_assert_double_eq(rocket_damage_in_match(&server), 140);

    post(&server, "reset", "{" DAMAGE "}", 200);
    post(&server, "reset", "{'name': 'weapons.rocket.reload'}", 200);
    ck_assert_str_eq(bw_test_read(file), "# Mine.\r\n\r\n# tried 95\r\n");
    for (int i = 0; i < 3; i++)
        post(&server, "undo", "{}", 200);
    ck_assert_str_eq(bw_test_read(file), original);
    post(&server, "undo", "{}", 409);
    post(&server, "redo", "{}", 200);
    bw_assert_contains(bw_test_read(file), "Damage: 140 ");
    stop(&server);
}
END_TEST

START_TEST(the_studios_own_save_is_in_force_before_the_next_request)
{
    const studio server = start_in(small_pack(), _i ? "--set=weapons.bfg.damage=1" : NULL);
    const double first = number_at(state_of(&server), "tables/revision");
    for (int damage = 1; damage <= 3; damage++) {
        post(&server, "set", bw_test_format("{" DAMAGE ", 'value': %d}", damage), 200);
        json_t *state = state_of(&server);
        ck_assert_double_eq(number_at(state, CHANGED "weapons.rocket.damage/value"), damage);
        ck_assert_double_eq(number_at(state, "match/revision"), first + damage);
    }
    stop(&server);
}
END_TEST

START_TEST(every_setting_is_described_with_its_origin)
{
    const char *pack = small_pack();
    const char *file = bw_test_write(pack, ROCKET, original);
    bw_test_write(pack, "skills/mine.ini", "inherits = pro\n[perception]\nreaction_time = 2s\n");
    bw_test_write(pack, "skills/heir.ini", "inherits = mine\n");
    bw_test_write(pack, "maps/cell/weapons/bfg.yaml", "damage: 3\n");
    bw_test_write(pack, "maps/cell/modes/ffa/weapons/bfg.yaml", "speed: 3\n");
    const studio server = start_in(pack, "--set=weapons.plasma.damage=4");
    json_t *all = get(&server, "api/settings").json;
    json_t *damage = at(all, "settings/weapons.rocket.damage");
    ck_assert_double_eq(number_at(damage, "value"), 90);
    ck_assert_double_eq(number_at(damage, "default"), 100);
    ck_assert_double_eq(number_at(damage, "line"), 4);
    ck_assert_str_eq(text_at(damage, "file"), file);
    ck_assert(json_is_true(at(damage, "own")) && json_is_true(at(damage, "changed")));
    ck_assert(json_equal(at(all, "settings/skills.mine.perception.reaction_time/default"),
                         at(all, "settings/skills.pro.perception.reaction_time/value")));
    json_t *inherited = at(all, "settings/skills.heir.perception.reaction_time");
    ck_assert(json_is_false(at(inherited, "own")) && json_is_false(at(inherited, "changed")));

    bw_assert_contains(text_at(all, "settings/weapons.bfg.damage/locked"), "maps/cell/weapons");
    bw_assert_contains(text_at(all, "settings/weapons.bfg.speed/locked"), "maps/cell/modes/ffa");
    bw_assert_contains(text_at(all, "settings/weapons.plasma.damage/locked"), "started");
    post(&server, "set", "{'name': 'weapons.bfg.damage', 'value': 9}", 409);
    post(&server, "set", "{'name': 'weapons.plasma.damage', 'value': 9}", 409);

    ck_assert_uint_gt(json_array_size(at(all, "tables")), 5);
    for (size_t i = 0; i < json_array_size(at(all, "tables")); i++) {
        json_t *table = json_array_get(at(all, "tables"), i);
        for (size_t j = 0; j < json_array_size(at(table, "fields")); j++) {
            json_t *field = json_array_get(at(table, "fields"), j);
            ck_assert_str_ne(text_at(field, "meaning"), "");
            ck_assert(bw_starts_with(text_at(field, "key"), text_at(field, "group")));
        }
    }
    stop(&server);
}
END_TEST

START_TEST(an_editors_save_is_shown_and_never_overwritten)
{
    const char *file;
    const studio server = start_with_rocket(&file);
    const int seen = (int)number_at(state_of(&server), "tables/revision");
    const char *stale = bw_test_format("{" DAMAGE ", 'value': 1, 'revision': %d}", seen);
    post(&server, "set", "{" DAMAGE ", 'value': 2}", 200);
    post(&server, "set", stale, 200); /* The studio's own writes are no surprise. */

    /* Refused both before the studio has noticed the save, and after. */
    bw_test_write(server.pack, ROCKET, "damage: 55\n");
    bw_assert_contains(text_at(post(&server, "set", stale, 409), "error"), "changed");
    json_t *state = await_state(&server, CHANGED "weapons.rocket.damage/value", "55");
    post(&server, "set", stale, 409);
    bw_assert_contains(text_at(post(&server, "undo", "{}", 409), "error"), "by hand");
    ck_assert_str_eq(bw_test_read(file), "damage: 55\n");
    post(&server, "set",
         bw_test_format("{" DAMAGE ", 'value': 60, 'revision': %d}",
                        (int)number_at(state, "tables/revision")),
         200);

    bw_test_write(server.pack, ROCKET, "damage: 60\nreload: 2s # new\n");
    await_state(&server, CHANGED "weapons.rocket.reload/text", "'2s'");
    post(&server, "undo", "{}", 200);
    ck_assert_str_eq(bw_test_read(file), "damage: 55\nreload: 2s # new\n");
    stop(&server);
}
END_TEST

/* The second row starts with the mistake. */
START_TEST(a_mistake_is_shown_and_the_match_plays_on)
{
    static const char broken[] = "damage: 70\ndamgae: 80\n";
    const char *pack = small_pack();
    const char *file = bw_test_write(pack, ROCKET, _i ? broken : original);
    const studio server = start_in(pack, NULL);
    bw_test_write(pack, ROCKET, broken);
    json_t *state = await_state(&server, "tables/ok", "false");
    bw_assert_contains(text_at(state, "tables/problems/0/message"), "did you mean damage");
    ck_assert_double_eq(number_at(state, "tables/problems/0/line"), 2);
    await_above(&server, "still/0/0", number_at(state, "still/0/0"));
    ck_assert_str_eq(
        text_at(post(&server, "set", "{" DAMAGE ", 'value': 1}", 409), "problems/0/file"), file);
    post(&server, "match", "{'map': 'yard'}", 409);
    post(&server, "match", "{}", 200);
    ck_assert_str_eq(bw_test_read(file), broken);
    bw_test_write(pack, ROCKET, "damage: 70\n");
    await_state(&server, CHANGED "weapons.rocket.damage/value", "70");
    post(&server, "set", "{" DAMAGE ", 'value': 1}", 200);
    stop(&server);
}
END_TEST

START_TEST(new_records_can_be_played_and_taken_back)
{
    const studio server = start_in(small_pack(), NULL);
    const char *file = text_at(
        post(&server, "new", "{'kind': 'weapon', 'name': 'Zapper', 'like': 'railgun'}", 200),
        "file");
    post(&server, "new", "{'kind': 'weapon', 'name': 'zapper'}", 400);
    post(&server, "new", "{'kind': 'weapon', 'name': 'rocket'}", 400);
    post(&server, "new", "{'kind': 'skill', 'name': 'mine', 'like': 'por'}", 400);
    await_state(&server, "match/legend/weapons/12/name", "'zapper'");
    const char *made = bw_test_read(file);
    post(&server, "reset", "{'name': 'weapons.zapper.damage'}", 400); /* It has no default. */
    post(&server, "set", "{'name': 'weapons.zapper.replaces', 'value': 'nothing'}", 400);
    ck_assert_str_eq(bw_test_read(file), made);
    post(&server, "undo", "{}", 200);
    ck_assert(!bw_is_file(file));
    await_state(&server, CHANGED "weapons.zapper.damage", "null");

    file = text_at(post(&server, "new", "{'kind': 'skill', 'name': 'mine'}", 200), "file");
    post(&server, "match", "{'bots': 'mine:2'}", 200);
    await_state(&server, "match/legend/players/1/skill", "'mine'");
    bw_test_write(server.pack, "skills/mine.ini", "inherits = pro\n");
    await_state(&server, CHANGED "skills.mine.inherits/value", "'pro'");
    post(&server, "undo", "{}", 409);
    ck_assert(bw_is_file(file));
    stop(&server);
}
END_TEST

START_TEST(undo_takes_any_writes_back_to_the_byte)
{
    static const char *const names[] = { "weapons.rocket.damage", "weapons.rocket.reload",
                                         "weapons.bfg.damage", "rules.spawning.health",
                                         "skills.pro.perception.reaction_time" };
    const char *file;
    const studio server = start_with_rocket(&file);
    for (int value = 1; value <= 3; value++)
        post(&server, "set", bw_test_format("{" DAMAGE ", 'value': %d, 'gesture': 'a'}", value),
             200);
    post(&server, "undo", "{}", 200);
    ck_assert_str_eq(bw_test_read(file), original);

    bw_random random = bw_random_seeded(1, 0);
    for (int i = 0; i < 12; i++) {
        const char *name = names[bw_random_bits(&random) % (uint64_t)BW_COUNT(names)];
        const int value = (int)(bw_random_bits(&random) % 3);
        post(&server, value ? "set" : "reset",
             bw_test_format(value ? "{'name': '%s', 'value': %d}" : "{'name': '%s'}", name, value),
             200);
    }
    while (!json_is_null(at(state_of(&server), "history/undo")))
        post(&server, "undo", "{}", 200);
    ck_assert_str_eq(bw_test_read(file), original);
    static const char *const others[] = { "weapons/bfg.yaml", "rules.yaml", "skills/pro.ini" };
    for (int i = 0; i < BW_COUNT(others); i++)
        ck_assert(!bw_is_file(bw_test_format("%s/%s", server.pack, others[i])));
    stop(&server);
}
END_TEST

void add_write_cases(Suite *suite)
{
    TCase *cases = bw_test_case(suite, "writes");
    tcase_add_test(cases, a_write_changes_one_value_and_reaches_the_match);
    tcase_add_loop_test(cases, the_studios_own_save_is_in_force_before_the_next_request, 0, 2);
    tcase_add_test(cases, every_setting_is_described_with_its_origin);
    tcase_add_test(cases, an_editors_save_is_shown_and_never_overwritten);
    tcase_add_loop_test(cases, a_mistake_is_shown_and_the_match_plays_on, 0, 2);
    tcase_add_test(cases, new_records_can_be_played_and_taken_back);
    tcase_add_test(cases, undo_takes_any_writes_back_to_the_byte);
}
