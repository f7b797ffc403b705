/* The shipped packs, and a weapon of the user's own, from the command line. */
#include <dirent.h>

#include "suite.h"

static void play_every_pack(const char *map)
{
    DIR *folder = opendir(bw_test_source("data/packs"));
    ck_assert_ptr_nonnull(folder);
    int32_t count = 0;
    for (const struct dirent *entry = readdir(folder); entry; entry = readdir(folder)) {
        const char *pack = entry->d_name;
        if (*pack == '.')
            continue;
        json_t *checked = results_of(bw_test_run("check", "--json", "--pack", pack, NULL));
        ck_assert_msg(number_at(checked, "warnings") == 0, "%s has warnings", pack);
        json_t *results = results_of(bw_test_run("match", "--json", "--pack", pack, "--map", map,
                                                 "--bots", "average:6", "--minutes", "1", NULL));
        ck_assert_msg(total_of(results, "kills") >= 4 && total_of(results, "stalled_share") < 0.6,
                      "%s on %s: %.0f kills", pack, map, total_of(results, "kills"));
        json_decref(checked);
        json_decref(results);
        count++;
    }
    closedir(folder);
    ck_assert_int_ge(count, 3);
}

START_TEST(every_pack_is_sound_and_plays_on_a_built_in_map)
{
    play_every_pack("cloister");
}
END_TEST

START_TEST(and_on_a_map_of_the_real_game)
{
    bw_test_require_openarena();
    play_every_pack("oa_dm1");
}
END_TEST

#define ZAPPER "kind: instant\ndamage: 40\nreload: 300ms\n"

START_TEST(one_line_puts_a_weapon_and_its_ammo_in_anothers_places)
{
    const char *pack = bw_test_folder();
    bw_test_write(pack, "weapons/zapper.yaml", ZAPPER "replaces: rocket\n");
    if (_i)
        bw_test_write(pack, "weapons/rocket.yaml", "enabled: no\n");
    const bw_test_result shown = bw_test_run("show", "items.rockets.weapon", "--pack", pack, NULL);
    bw_assert_contains(shown.out, "= zapper");
    ck_assert_str_eq(shown.err, "");
    json_t *results = results_of(
        bw_test_run("match", "--json", "--pack", pack, "--map", "cloister", "--minutes=1", NULL));
    const json_t *weapons = json_object_get(results, "weapons");
    const json_t *rocket = json_object_get(weapons, "rocket");
    ck_assert_double_gt(number_at(json_object_get(weapons, "zapper"), "kills"), 0);
    ck_assert(!rocket || number_at(rocket, "shots") == 0);
    json_decref(results);
}
END_TEST

static const struct {
    const char *zapper, *plasma, *reason;
} impossible[] = {
    { "bounce: 50%", "", "no projectile that could bounce" },
    { "gravity: 800", "", "no projectile that could fall" },
    { "sticks: yes", "", "no projectile that could stick" },
    { "", "sticks: yes\nbounce: 50%", "cannot both stick" },
    { "falloff: { start: 900, end: 300 }", "", "cannot finish fading before it starts" },
    { "ammo_per_shot: 5\nmax_ammo: 4", "", "can never fire" },
    { "replaces: zapper", "", "cannot replace itself" },
    { "replaces: rockit", "", "did you mean rocket?" },
    { "replaces: rocket", "replaces: rocket", "both replace rocket" },
};

START_TEST(an_impossible_weapon_is_refused_with_the_reason)
{
    const char *pack = bw_test_folder();
    bw_test_write(pack, "weapons/zapper.yaml",
                  bw_test_format(ZAPPER "%s\n", impossible[_i].zapper));
    bw_test_write(pack, "weapons/plasma.yaml",
                  bw_test_format("damage: 21\n%s\n", impossible[_i].plasma));
    const bw_test_result run = bw_test_run("check", "--json", "--pack", pack, NULL);
    ck_assert_int_eq(run.status, 1);
    bw_assert_contains(run.out, impossible[_i].reason);
}
END_TEST

void add_pack_tests(Suite *suite)
{
    TCase *tcase = bw_test_case(suite, "packs");
    tcase_add_test(tcase, every_pack_is_sound_and_plays_on_a_built_in_map);
    tcase_add_test(tcase, and_on_a_map_of_the_real_game);
    tcase_add_loop_test(tcase, one_line_puts_a_weapon_and_its_ammo_in_anothers_places, 0, 2);
    BW_TEST_ROWS(tcase, an_impossible_weapon_is_refused_with_the_reason, impossible);
}
