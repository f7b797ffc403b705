/* Other tables in mid-match. */
#include "stage.h"

/** The shipped tables and a weapon that sorts first, so that every index shifts. */
static bw_tables *tables_with_arbalest(void)
{
    const char *pack = bw_test_folder();
    bw_test_write(pack, "weapons/arbalest.yaml",
                  "kind: projectile\ndamage: 30\nreload: 1s\nspeed: 500\n");
    bw_test_write(pack, "items/arbalest.yaml",
                  "classname: weapon_arbalest\nkind: weapon\nweapon: arbalest\namount: 5\n"
                  "respawn: 5s\n");
    const bw_tables_def def = { .data_dir = bw_test_source("data"),
                                .packs = &pack,
                                .pack_count = 1 };
    bw_tables *tables;
    bw_diagnostics diagnostics = { 0 };
    ck_assert(bw_tables_load(&def, &tables, &diagnostics));
    bw_diagnostics_free(&diagnostics);
    return tables;
}

static void launch_at_bob(const char *weapon)
{
    stand(ALICE, 0, EAST);
    stand(BOB, 1000, WEST);
    equip(ALICE, weapon, 100, 0);
    fire(ALICE);
}

START_TEST(a_rocket_in_flight_takes_the_new_damage)
{
    stage_open((stage_def){ 0 });
    launch_at_bob("rocket");
    stage_retable(bw_test_tables("weapons.rocket.damage=20", NULL));
    ck_assert_int_eq(play_until(BW_EVENT_DAMAGE).amount, 20);
}
END_TEST

START_TEST(things_keep_their_names_when_indices_shift)
{
    stage_open((stage_def){ 0 });
    launch_at_bob("rocket");
    const int32_t before = weapon_named("rocket");
    stage_retable(tables_with_arbalest());
    const int32_t rocket = weapon_named("rocket");
    ck_assert_int_ne(rocket, before);
    ck_assert_int_eq(self_of(ALICE)->weapon, rocket);
    ck_assert_int_eq(stage.world->players[ALICE].weapon, rocket);
    ck_assert_int_eq(self_of(ALICE)->inventory.ammo[rocket], FULL_AMMO - 1);
    ck_assert(!self_of(ALICE)->inventory.holds[before]);
    ck_assert_int_eq(heard(BW_SOUND_SHOT)->what, rocket);
    ck_assert_int_eq(play_until(BW_EVENT_DAMAGE).weapon, rocket);
    const bw_weapon_tally *row = &stage.tally.weapons.items[stage.tally.weapon_rows[rocket]];
    ck_assert_str_eq(row->name, "rocket");
    ck_assert(row->shots == 1 && row->hits == 1);
}
END_TEST

START_TEST(a_removed_weapon_leaves_hands_air_and_floor)
{
    stage_open((stage_def){ .entities = "- { classname: weapon_arbalest, origin: [0, 500, 24] }" });
    play(500);
    ck_assert(!stage.world->stocked[0]);
    stage_retable(tables_with_arbalest());
    ck_assert(stage.world->stocked[0]);
    launch_at_bob("arbalest");
    ck_assert(give(ALICE, "shotgun"));
    ck_assert_int_eq(stage.world->missile_count, 1);
    stage_retable(bw_test_tables(NULL));
    ck_assert_int_eq(stage.world->missile_count, 0);
    ck_assert_int_eq(self_of(ALICE)->weapon, weapon_named("shotgun"));
    ck_assert(!stage.world->stocked[0]);
    ck_assert_ptr_null(heard(BW_SOUND_SHOT));
}
END_TEST

START_TEST(ammo_is_cut_to_a_lower_limit)
{
    stage_open((stage_def){ 0 });
    equip(ALICE, "rocket", 100, 0);
    stage_retable(bw_test_tables("weapons.rocket.max_ammo=30", NULL));
    ck_assert_int_eq(self_of(ALICE)->inventory.ammo[weapon_named("rocket")], 30);
}
END_TEST

START_TEST(a_player_who_grows_is_not_left_in_the_floor)
{
    stage_open((stage_def){ 0 });
    stand(ALICE, 0, EAST);
    stage_retable(bw_test_tables("rules.movement.feet=30", NULL));
    stage.commands[ALICE].move.forward = BW_FULL_AXIS;
    play(1000);
    ck_assert_float_eq_tol(self_of(ALICE)->body.origin.z, 30, 0.5F);
    ck_assert_float_gt(self_of(ALICE)->body.origin.x, 200);
}
END_TEST

void add_retable_tests(Suite *suite)
{
    TCase *tcase = stage_case(suite, "retable");
    tcase_add_test(tcase, a_rocket_in_flight_takes_the_new_damage);
    tcase_add_test(tcase, things_keep_their_names_when_indices_shift);
    tcase_add_test(tcase, a_removed_weapon_leaves_hands_air_and_floor);
    tcase_add_test(tcase, ammo_is_cut_to_a_lower_limit);
    tcase_add_test(tcase, a_player_who_grows_is_not_left_in_the_floor);
}
