/* The shipped calls, and a pack's, over scripted scenes. */
#include <stdio.h>
#include <string.h>

#include "../game/stage.h"
#include "match/commentator.h"

static struct scene {
    bw_tables *tables;
    bw_commentator *commentator;
    bw_player_view players[3];
    bw_snapshot world;
    float pace[3];   /**< How far each runs to and fro. */
    char said[4096]; /**< A line for each remark: its call, seat and text. */
} scene;

static void hear(void *context, const bw_remark *remark)
{
    struct scene *own = context;
    ck_assert_int_eq(remark->time_ms, own->world.time_ms);
    const size_t length = strlen(own->said);
    snprintf(own->said + length, sizeof own->said - length, "<%s> %d %s\n", remark->call,
             remark->seat, remark->text);
}

static void open_scene(void)
{
    static const char *const names[] = { "Anvil", "Bo", "Cy" };
    scene = (struct scene){ .tables = bw_test_tables(NULL, NULL), .pace = { 2000, 2000, 2000 } };
    scene.commentator = bw_commentator_create(scene.tables, (bw_listener){ hear, &scene }, names);
    scene.world = (bw_snapshot){ .players = scene.players, .player_count = 3 };
    for (int32_t seat = 0; seat < 3; seat++)
        scene.players[seat] = (bw_player_view){ .playing = true, .alive = true };
}

static void close_scene(void)
{
    bw_commentator_destroy(scene.commentator);
    bw_tables_destroy(scene.tables);
}

static void pass(int32_t seconds)
{
    for (int32_t ms = 0; ms < seconds * 1000; ms += BW_TICK_MS) {
        scene.world.time_ms += BW_TICK_MS;
        for (int32_t seat = 0; seat < 3; seat++)
            scene.players[seat].origin.x =
                scene.pace[seat] * (float)(scene.world.time_ms % 4000) / 4000;
        bw_commentator_tick(scene.commentator, &scene.world);
    }
}

static void frag(int32_t killer, int32_t victim, int32_t times)
{
    for (int32_t i = 0; i < times; i++) {
        scene.players[killer].score++;
        bw_commentator_event(
            scene.commentator,
            &(bw_event){ .kind = BW_EVENT_DEATH, .actor = killer, .victim = victim });
        pass(5);
    }
}

static int32_t calls_of(const char *start)
{
    int32_t count = 0;
    for (const char *at = strstr(scene.said, start); at; at = strstr(at + 1, start))
        count++;
    return count;
}

static void reload(bw_tables *tables)
{
    bw_commentator_retable(scene.commentator, tables);
    bw_tables_destroy(scene.tables);
    scene.tables = tables;
}

START_TEST(an_even_match_is_met_with_silence)
{
    for (int32_t i = 0; i < 30; i++)
        frag(i % 3, (i + 1) % 3, 1);
    ck_assert_str_eq(scene.said, "");
}
END_TEST

START_TEST(a_streak_is_called_once_and_a_death_ends_it)
{
    frag(ALICE, BOB, 4);
    frag(CAROL, ALICE, 1);
    frag(ALICE, BOB, 4);
    ck_assert_int_eq(calls_of("<streak>"), 0);
    frag(ALICE, BOB, 3);
    pass(300);
    ck_assert_int_eq(calls_of("<streak>"), 1);
    bw_assert_contains(scene.said, "<streak> 0 Anvil is on a streak");
    ck_assert_int_eq(calls_of("<runaway> 0"), 1);
    frag(ALICE, BOB, 9);
    ck_assert_int_eq(calls_of("<rampage> 0"), 1);
}
END_TEST

START_TEST(a_comeback_needs_a_long_time_behind)
{
    const bool in_teams = _i == 1;
    for (int32_t seat = 0; seat < 3 && in_teams; seat++)
        scene.players[seat].team = seat == BOB ? BW_TEAM_BLUE : BW_TEAM_RED;
    pass(1);
    frag(ALICE, BOB, 1);
    frag(BOB, ALICE, 2);
    frag(ALICE, BOB, 7);
    pass(180);
    frag(BOB, ALICE, 5);
    ck_assert_int_eq(calls_of("comeback>"), 0);
    frag(BOB, ALICE, 3);
    ck_assert_int_eq(calls_of("comeback>"), 1);
    bw_assert_contains(scene.said, in_teams ? "<team_comeback> -1 Blue" : "<comeback> 1");
}
END_TEST

START_TEST(over_objectives_a_team_leads_by_its_own_score)
{
    static const bw_objective_view obelisks[2];
    scene.world.objectives = obelisks;
    for (int32_t seat = 0; seat < 3; seat++)
        scene.players[seat].team = seat == BOB ? BW_TEAM_BLUE : BW_TEAM_RED;
    pass(60);
    scene.players[ALICE].score = 200;
    pass(10);
    ck_assert_int_eq(calls_of("<team_"), 0);
    bw_commentator_event(scene.commentator, &(bw_event){ BW_EVENT_OBJECTIVE, .deed = BW_DEED_SCORE,
                                                         .team = BW_TEAM_BLUE, .amount = 1 });
    pass(10);
    bw_assert_contains(scene.said, "<team_ahead> -1 Blue");
}
END_TEST

START_TEST(only_someone_who_was_scoring_can_slump)
{
    frag(BOB, CAROL, 12);
    frag(ALICE, BOB, 10);
    ck_assert_int_eq(calls_of("<slump> 1"), 1);
    ck_assert_int_eq(calls_of("<slump>"), 1);
}
END_TEST

START_TEST(pacing_about_one_spot_is_camping)
{
    scene.pace[CAROL] = 150;
    pass(5);
    ck_assert_str_eq(scene.said, "");
    pass(400);
    ck_assert_int_eq(calls_of("<camping> 2"), 1);
    ck_assert_int_eq(calls_of("<"), 1);
}
END_TEST

START_TEST(a_reload_keeps_the_history_and_repeats_nothing)
{
    scene.pace[CAROL] = 0;
    frag(ALICE, BOB, 3);
    pass(200);
    ck_assert_int_eq(calls_of("<"), 1);
    reload(bw_test_tables("commentary.streak.when.at_least=3",
                          "commentary.streak.lines.first=%s %n {name} {streak}}", NULL));
    pass(1);
    bw_assert_contains(scene.said, "<streak> 0 %s %n Anvil 3}\n");
    reload(bw_test_tables("commentary.streak.when.at_least=3", "commentary.camping.enabled=false",
                          NULL));
    pass(300);
    ck_assert_int_eq(calls_of("<"), 2);
}
END_TEST

static const struct {
    const char *yaml, *problem;
} faults[] = {
    { "lines: { first: \"{nmae} wins\" }", "a name in braces" },
    { "lines: { first: \"{name\" }", "a name in braces" },
    { "when: { at_most: 1 }", "could never be made" },
    { "and: { variable: score }", "would always be true" },
    { "when: { variable: position }", "spread or trend" },
    { "about: team\nwhen: { variable: speed }", "a team has no speed" },
};

START_TEST(a_call_that_cannot_work_is_refused)
{
    const char *pack = bw_test_folder();
    bw_test_write(pack, "commentary/streak.yaml", faults[_i].yaml);
    const bw_test_result run = bw_test_run("check", "--pack", pack, NULL);
    ck_assert_int_eq(run.status, 1);
    bw_assert_contains(run.err, faults[_i].problem);
}
END_TEST

void add_commentary_tests(Suite *suite)
{
    TCase *tcase = bw_test_case(suite, "commentary");
    tcase_add_checked_fixture(tcase, open_scene, close_scene);
    tcase_add_test(tcase, an_even_match_is_met_with_silence);
    tcase_add_test(tcase, a_streak_is_called_once_and_a_death_ends_it);
    tcase_add_loop_test(tcase, a_comeback_needs_a_long_time_behind, 0, 2);
    tcase_add_test(tcase, over_objectives_a_team_leads_by_its_own_score);
    tcase_add_test(tcase, only_someone_who_was_scoring_can_slump);
    BW_TEST_ROWS(tcase, a_call_that_cannot_work_is_refused, faults);
    tcase_add_test(tcase, pacing_about_one_spot_is_camping);
    tcase_add_test(tcase, a_reload_keeps_the_history_and_repeats_nothing);
}
