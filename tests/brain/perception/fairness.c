/* What must make no difference. A twin of the bot is shown a doctored world, and has to agree. */
#include <string.h>

#include "../../nav/course.h"

enum { SEATS = 4, STRANGER = 3, SCALE = 1000 };

static const char screen[] =
    "- box: [[700, -512, 0], [732, 512, 768]]\n- box: [[-200, -200, 0], [0, 200, 768]]\n";
static const char items[] =
    ARMOUR(400, 300, 24) "- { classname: weapon_rocketlauncher, origin: [-600, -300, 24] }\n"
                         "- { classname: weapon_railgun, origin: [300, -300, 24] }\n- { classname: "
                         "item_health_large, origin: [-600, 300, 24] }\n"
                         "- { classname: weapon_lightning, origin: [100, 0, 24] }\n- { classname: "
                         "info_player_deathmatch, origin: [600, 0, 24] }\n";

static bool is_same(const bw_command *a, const bw_command *b)
{
    return a->attack == b->attack && a->weapon == b->weapon && a->move.forward == b->move.forward &&
           a->move.right == b->move.right && a->move.up == b->move.up &&
           a->move.view.yaw == b->move.view.yaw && a->move.view.pitch == b->move.view.pitch;
}

/* Returns whether the twin ever did otherwise. */
static bool hidden_things_matter(const char *skill)
{
    bw_bot *twin = seat_bot(ALICE, skill, 7);
    seated.bots[ALICE] = NULL;
    for (int32_t seat = 0; seat < STRANGER; seat++)
        seat_bot(seat, seat == ALICE ? skill : "average", 7 + (uint64_t)seat);
    put(STRANGER, bw_v3(900, 0, STANDING), WEST);
    equip(STRANGER, NULL, TOUGH, 0);
    play(BW_TICK_MS);
    bw_random random = bw_random_seeded(1, 0);
    bool differed = false;
    for (int32_t tick = 0; tick < 1200 && !differed; tick++) {
        bw_snapshot world = *stage.world;
        bw_player_view players[SEATS];
        memcpy(players, world.players, sizeof players);
        world.players = players;
        players[STRANGER].origin.y = bw_random_between(&random, -480, 480);
        players[STRANGER].velocity.x = bw_random_between(&random, -320, 320);
        for (int32_t seat = 1; seat < SEATS; seat++) {
            players[seat].hidden.health = 1 + bw_random_below(&random, 200);
            players[seat].hidden.armour = bw_random_below(&random, 200);
        }
        const bw_command doctored =
            bw_bot_think(twin, &(bw_frame){ &world, self_of(ALICE), ALICE });
        act(BW_TICK_MS);
        differed = !is_same(&doctored, &stage.commands[ALICE]);
    }
    bw_bot_destroy(twin);
    return differed;
}

/* A frame has no place for another player's ammo at all. */
START_TEST(no_shipped_preset_heeds_what_it_cannot_know)
{
    open_hall(screen, items, SEATS, 1);
    const int32_t count = stage.tables->skill_count;
    for (int32_t i = 0; i < count; i++) {
        ck_assert_msg(!hidden_things_matter(stage.tables->skills[i].name), "%s",
                      stage.tables->skills[i].name);
        ck_assert_int_gt(count_of(BW_EVENT_DEATH), 0);
    }
}
END_TEST

START_TEST(a_preset_that_cheats_is_caught_by_the_same_test)
{
    open_hall(screen, items, SEATS, 1);
    SET("skills.pro.combat.enemy_health=exact");
    ck_assert(hidden_things_matter("pro"));
}
END_TEST

START_TEST(the_reaction_time_does_not_depend_on_when_the_enemy_appears)
{
    open_hall(screen, "", 2, 1);
    stand(ALICE, 100, EAST);
    stand(BOB, 900, EAST);
    bw_bot *bot = seat_bot(ALICE, "novice", (uint64_t)_i);
    bot->overrides.off = 1U << BW_SWITCH_MOVEMENT | 1U << BW_SWITCH_VIEW;
    act(1000 + BW_TICK_MS * _i);
    stand(BOB, 500, EAST);
    int32_t waited_ms = 0;
    for (act(BW_TICK_MS); bot->gaze.reason != BW_LOOK_ENEMY && waited_ms < 2000;
         waited_ms += BW_TICK_MS)
        act(BW_TICK_MS);
    ck_assert_int_ge(waited_ms, bot->skill.perception.reaction_time_ms);
    ck_assert_int_lt(waited_ms, bot->skill.perception.reaction_time_ms + BW_TICK_MS);
}
END_TEST

static bw_tables *scaled_tables(void)
{
    const bw_tables *plain = stage.tables;
    const char *pack = bw_test_folder();
    for (int32_t i = 0; i < plain->weapon_count; i++)
        bw_test_write(pack, bw_test_format("weapons/%s.yaml", plain->weapons[i].name),
                      bw_test_format("damage: %d\nsplash_damage: %d\n",
                                     plain->weapons[i].damage * SCALE,
                                     plain->weapons[i].splash_damage * SCALE));
    for (int32_t i = 0; i < plain->item_count; i++)
        if (plain->items[i].kind == BW_ITEM_HEALTH || plain->items[i].kind == BW_ITEM_ARMOUR)
            bw_test_write(pack, bw_test_format("items/%s.yaml", plain->items[i].name),
                          bw_test_format("amount: %d\nlimit: %d\n", plain->items[i].amount * SCALE,
                                         plain->items[i].limit * SCALE));
    bw_test_write(pack, "rules.yaml",
                  "spawning: { health: 125000 }\nhealth: { normal: 100000, ebb: 1000 }\n"
                  "combat: { knockback: 0.005, knockback_limit: 200000 }\n");
    bw_tables *tables;
    bw_diagnostics problems = { 0 };
    const bool loaded =
        bw_tables_load(&(bw_tables_def){ bw_test_source("data"), .packs = &pack, .pack_count = 1 },
                       &tables, &problems);
    bw_diagnostics_free(&problems);
    ck_assert(loaded);
    return tables;
}

START_TEST(only_ratios_matter)
{
    open_hall(screen, items, 3, 1);
    bw_tables *scaled = scaled_tables();
    for (int32_t seat = 0; seat < 3; seat++)
        seat_bot(seat, "pro", (uint64_t)seat);
    const bw_bot *bot = seated.bots[ALICE];
    bw_bot *twin =
        bw_bot_create(&(bw_bot_def){ scaled, stage.level, seated.nav, bot->skill, ALICE, 0 });
    int32_t agreed = 0;
    enum { TICKS = 1200 };
    for (int32_t tick = 0; tick < TICKS; tick++) {
        bw_self self = *self_of(ALICE);
        self.inventory.health *= SCALE;
        self.inventory.armour *= SCALE;
        self.damage *= SCALE;
        bw_bot_think(twin, &(bw_frame){ stage.world, &self, ALICE });
        act(BW_TICK_MS);
        agreed += twin->weapon == bot->weapon && twin->enemy == bot->enemy &&
                  twin->goal.kind == bot->goal.kind &&
                  twin->plan.next.index == bot->plan.next.index &&
                  twin->dodging.active == bot->dodging.active;
    }
    bw_bot_destroy(twin);
    bw_tables_destroy(scaled);
    ck_assert_int_gt(count_of(BW_EVENT_DEATH), 3);
    ck_assert_int_eq(agreed, TICKS);
}
END_TEST

void add_fairness_tests(Suite *suite)
{
    TCase *tcase = bot_case(suite, "fairness");
    tcase_add_test(tcase, no_shipped_preset_heeds_what_it_cannot_know);
    tcase_add_test(tcase, a_preset_that_cheats_is_caught_by_the_same_test);
    tcase_add_loop_test(tcase, the_reaction_time_does_not_depend_on_when_the_enemy_appears, 0, 8);
    tcase_add_test(tcase, only_ratios_matter);
}
