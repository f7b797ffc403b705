/* What a bot may know, and how soon. Alice is the bot, and stands at the west looking east. */
#include "../bots.h"

static const char screen[] = "- box: [[300, -512, 0], [316, 512, 768]]\n";

#define FOG(top) \
    "- { box: [[-1024, -512, 0], [1024, 512, " #top "]], made_of: fog, opaque_at: 128 }\n"

static const struct {
    const char *why, *boxes, *entities, *item;
    float x, y;
    bool seen;
} map_views[] = {
    { "ahead", "", "", NULL, 600, 0, true },
    { "behind", "", "", NULL, -600, 0, false },
    { "beside", "", "", NULL, 0, 400, false },
    { "through a wall", screen, "", NULL, 600, 0, false },
    { "over low cover", "- box: [[560, -512, 0], [576, 512, 40]]\n", "", NULL, 600, 0, true },
    { "through a shut door", "",
      "- { classname: func_door, targetname: x, boxes: [{ box: [[300, -512, 0], [316, 512, 768]] "
      "}] }\n",
      NULL, 600, 0, false },
    { "deep in fog", FOG(768), "", NULL, 600, 0, false },
    { "near in fog", FOG(768), "", NULL, 100, 0, true },
    { "head above a bank of fog",
      "- { box: [[200, -512, 0], [1024, 512, 44]], made_of: fog, opaque_at: 16 }\n", "", NULL, 600,
      0, true },
    { "invisible", "", "", "invisibility", 600, 0, false },
    { "invisible but near", "", "", "invisibility", 120, 0, true },
};

START_TEST(sight_needs_a_clear_line_within_the_field_of_view)
{
    open_hall(map_views[_i].boxes, map_views[_i].entities, 2, 1);
    stand(ALICE, 0, EAST);
    put(BOB, bw_v3(map_views[_i].x, map_views[_i].y, STANDING), EAST);
    if (map_views[_i].item)
        give(BOB, map_views[_i].item);
    play(BW_TICK_MS);
    const bw_bot *bot = seat_bot(ALICE, "pro", 1);
    act(BW_TICK_MS);
    ck_assert_msg(bw_awareness_sees(bot, BOB) == map_views[_i].seen, "%s", map_views[_i].why);
}
END_TEST

START_TEST(an_enemy_deep_in_fog_is_not_shot_at)
{
    const bool foggy = _i;
    open_hall(foggy ? FOG(768) : "", "", 2, 1);
    stand(ALICE, -900, EAST);
    stand(BOB, 900, EAST);
    equip(BOB, NULL, TOUGH, 0);
    arm(ALICE, "railgun");
    seat_bot(ALICE, "pro", 1);
    seated.stands_still[ALICE] = true;
    act(5000);
    ck_assert_int_eq(count_of(BW_EVENT_SHOT) == 0, foggy);
}
END_TEST

START_TEST(nothing_is_done_about_an_enemy_before_the_reaction_time)
{
    open_hall("", "", 2, 1);
    SET(bw_test_format("skills.pro.perception.reaction_time=%dms", 100 * _i));
    stand(ALICE, 0, EAST);
    stand(BOB, 300, EAST);
    const bw_bot *bot = seat_bot(ALICE, "pro", 1);
    seated.stands_still[ALICE] = true;
    bw_skill wide = bot->skill;
    wide.perception.field_of_view = 360;
    bw_bot_retable(seated.bots[ALICE], stage.tables, &wide, seated.nav);
    act(100 * _i);
    ck_assert_int_eq(bot->enemy, BW_NONE);
    ck_assert_int_eq(count_of(BW_EVENT_SHOT), 0);
    act(BW_TICK_MS);
    ck_assert_int_eq(bot->enemy, BOB);
}
END_TEST

START_TEST(a_shot_behind_turns_the_bot_round)
{
    open_hall("", "", 2, 1);
    stand(ALICE, 0, EAST);
    stand(BOB, -500, WEST);
    equip(BOB, "railgun", TOUGH, 0);
    const bw_bot *bot = seat_bot(ALICE, "average", 1);
    seated.stands_still[ALICE] = true;
    stage.commands[BOB].attack = true;
    act(2 * BW_TICK_MS);
    const bw_track *track = &bot->awareness.tracks[BOB];
    const float blur = bw_distance(track->origin, self_of(BOB)->body.origin);
    ck_assert(blur > 0 && blur < 250);
    act(2000);
    ck_assert_int_gt(damage_to(BOB), 0);
}
END_TEST

START_TEST(an_enemy_out_of_sight_is_remembered_and_then_forgotten)
{
    open_hall(screen, "", 2, 1);
    stand(ALICE, 0, EAST);
    stand(BOB, 200, EAST);
    equip(BOB, NULL, TOUGH, 0);
    const bw_bot *bot = seat_bot(ALICE, "average", 1);
    seated.stands_still[ALICE] = true;
    act(BW_TICK_MS);
    stand(BOB, 900, EAST);
    act(bot->skill.perception.memory_ms - 500);
    ck_assert_int_eq(bot->enemy, BOB);
    ck_assert_float_lt(bot->awareness.tracks[BOB].origin.x, 300);
    act(1000);
    ck_assert_int_eq(bot->enemy, BW_NONE);
}
END_TEST

START_TEST(a_second_enemy_is_noticed_within_a_glance)
{
    open_hall("", "", 3, 1);
    stand(ALICE, 0, EAST);
    stand(BOB, 300, WEST);
    stand(CAROL, -900, WEST);
    bw_bot *bot = seat_bot(ALICE, "pro", 1);
    bot->overrides.off = 1U << BW_SWITCH_MOVEMENT | 1U << BW_SWITCH_TRIGGER;
    act(1000 + _i * BW_TICK_MS);
    ck_assert(bot->gaze.reason == BW_LOOK_ENEMY && !bw_awareness_sees(bot, CAROL));
    put(CAROL, bw_v3(900, 300, STANDING), EAST);
    act(bot->skill.perception.glance_interval_ms + BW_TICK_MS);
    for (int32_t tick = 0; tick < 10; tick++, act(BW_TICK_MS))
        ck_assert(bw_awareness_sees(bot, CAROL));
}
END_TEST

START_TEST(bots_that_think_together_do_what_each_would_alone)
{
    enum { SEATS = 3 };
    bw_vec3 ends[2][SEATS];
    for (int32_t together = 0; together < 2; together++) {
        open_hall("", "", SEATS, 1);
        for (int32_t seat = 0; seat < SEATS; seat++)
            seat_bot(seat, "pro", (uint64_t)seat);
        for (int32_t tick = 0; tick < 400 && together; tick++) {
            bw_frame frames[SEATS];
            for (int32_t seat = 0; seat < SEATS; seat++)
                frames[seat] = (bw_frame){ stage.world, self_of(seat), seat };
            bw_bots_think(seated.bots, frames, SEATS, stage.commands);
            play(BW_TICK_MS);
        }
        act(together ? 0 : 400 * BW_TICK_MS);
        ck_assert_int_gt(count_of(BW_EVENT_DEATH), 0);
        for (int32_t seat = 0; seat < SEATS; seat++)
            ends[together][seat] = self_of(seat)->body.origin;
        remove_bots();
    }
    for (int32_t seat = 0; seat < SEATS; seat++)
        ck_assert_float_eq(bw_distance(ends[0][seat], ends[1][seat]), 0);
}
END_TEST

void add_sense_tests(Suite *suite)
{
    TCase *tcase = bot_case(suite, "senses");
    BW_TEST_ROWS(tcase, sight_needs_a_clear_line_within_the_field_of_view, map_views);
    tcase_add_loop_test(tcase, an_enemy_deep_in_fog_is_not_shot_at, 0, 2);
    tcase_add_loop_test(tcase, nothing_is_done_about_an_enemy_before_the_reaction_time, 1, 5);
    tcase_add_test(tcase, a_shot_behind_turns_the_bot_round);
    tcase_add_test(tcase, an_enemy_out_of_sight_is_remembered_and_then_forgotten);
    tcase_add_loop_test(tcase, a_second_enemy_is_noticed_within_a_glance, 0, 3);
    tcase_add_test(tcase, bots_that_think_together_do_what_each_would_alone);
}
