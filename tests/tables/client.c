/* What the game's client is told to draw, and whether it can predict. */
#include "tables/client.h"
#include "cases.h"

static bw_looks looks;

static bw_weapon_looks looks_of(const bw_tables *tables, const char *weapon)
{
    bw_looks_choose(tables, &looks);
    return looks.weapons[bw_tables_weapon(tables, weapon)];
}

START_TEST(the_shipped_tables_are_shown_as_the_game_numbers_them)
{
    bw_tables *tables = bw_test_tables(NULL);
    const bw_game_layout *game = bw_tables_game(tables, "openarena");
    for (int32_t number = 1; number < BW_LOOKS; number++) {
        if (game->weapons[number] == BW_NONE)
            continue;
        const bw_weapon_looks shown = looks_of(tables, tables->weapons[game->weapons[number]].name);
        ck_assert(shown.is_stock);
        ck_assert((int32_t)shown.held == number && shown.shot == shown.held &&
                  shown.key == shown.held);
    }
    for (int32_t i = 0; i < tables->item_count; i++)
        ck_assert_str_eq(game->items[looks.items[i]], tables->items[i].classname);
    ck_assert_ptr_null(bw_client_unpredictable_rule(tables));
    bw_tables_destroy(tables);
}
END_TEST

static const struct {
    const char *set, *weapon;
    bw_look held, shot, key;
    bool is_stock;
} edits[] = {
    { "weapons.rocket.look=bfg", "rocket", BW_LIKE_BFG, BW_LIKE_BFG, BW_LIKE_ROCKET, false },
    { "weapons.rocket.look=railgun", "rocket", BW_LIKE_RAILGUN, BW_LIKE_ROCKET, BW_LIKE_ROCKET,
      false },
    { "weapons.rocket.kind=instant", "rocket", BW_LIKE_ROCKET, BW_LIKE_RAILGUN, BW_LIKE_ROCKET,
      true },
    { "weapons.plasma.replaces=railgun", "plasma", BW_LIKE_PLASMA, BW_LIKE_PLASMA, BW_LIKE_RAILGUN,
      true },
};

START_TEST(an_edited_weapon_gets_a_look_that_the_client_can_draw)
{
    bw_tables *tables = bw_test_tables(edits[_i].set, NULL);
    const bw_weapon_looks shown = looks_of(tables, edits[_i].weapon);
    ck_assert_msg(shown.held == edits[_i].held && shown.shot == edits[_i].shot &&
                      shown.key == edits[_i].key && shown.is_stock == edits[_i].is_stock,
                  "%s", edits[_i].set);
    bw_tables_destroy(tables);
}
END_TEST

static const struct {
    const char *set, *rule;
} movements[] = { { "rules.movement.run_speed=450", NULL },
                  { "rules.movement.gravity=400", NULL },
                  { "rules.movement.fall_damage=50", NULL },
                  { "rules.movement.run_speed=320.5", "run_speed" },
                  { "rules.movement.air_braking=1", NULL },
                  { "rules.movement.strafe_speed=50", NULL },
                  { "rules.damage.fall.health=0", NULL },
                  { "rules.movement.air_braking=2.5", "air_braking" },
                  { "rules.movement.air_control=150", "air_control" },
                  { "rules.movement.strafe_acceleration=70", "strafe_acceleration" },
                  { "rules.movement.double_jump=400ms", "double_jump" },
                  { "rules.movement.ramp_jump=100%", "ramp_jump" },
                  { "rules.movement.held_jump=100ms", "held_jump" },
                  { "rules.movement.jump_speed=400", "jump_speed" },
                  { "rules.movement.air_acceleration=2", "air_acceleration" } };

START_TEST(prediction_is_given_up_only_for_rules_built_into_the_client)
{
    bw_tables *tables = bw_test_tables(movements[_i].set, NULL);
    ck_assert_pstr_eq(bw_client_unpredictable_rule(tables), movements[_i].rule);
    bw_tables_destroy(tables);
}
END_TEST

void add_client_tests(Suite *suite)
{
    TCase *tests = bw_test_case(suite, "client");
    tcase_add_test(tests, the_shipped_tables_are_shown_as_the_game_numbers_them);
    tcase_add_loop_test(tests, an_edited_weapon_gets_a_look_that_the_client_can_draw, 0,
                        BW_COUNT(edits));
    tcase_add_loop_test(tests, prediction_is_given_up_only_for_rules_built_into_the_client, 0,
                        BW_COUNT(movements));
}
