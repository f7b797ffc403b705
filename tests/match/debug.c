/* ai_debug, through --debug and through the standard input of --realtime. */
#include <fcntl.h>
#include <signal.h>
#include <string.h>
#include <unistd.h>

#include "suite.h"

enum { MOST_ARGUMENTS = 30 };

/** A room with a shotgun, a rocket launcher and armour in it. */
static const char *yard_flag(void)
{
    const char *path = bw_test_write(
        bw_test_folder(), "yard.yaml",
        "boxes: [{ room: [[0, 0, 0], [768, 384, 256]] }]\n"
        "entities:\n"
        "- { classname: info_player_deathmatch, origin: [48, 48, 24], angle: 25 }\n"
        "- { classname: info_player_deathmatch, origin: [720, 336, 24], angle: 205 }\n"
        "- { classname: weapon_shotgun, origin: [128, 96, 24] }\n"
        "- { classname: weapon_rocketlauncher, origin: [640, 288, 24] }\n"
        "- { classname: item_armor_body, origin: [384, 192, 24] }\n");
    return bw_test_format("--map=%s", path);
}

/** A minute's duel between Anvil and Bramble. */
static bw_test_result duel(const char *const *commands)
{
    const char *arguments[MOST_ARGUMENTS] = { "match", "--json", "--bots=pro:2", "--minutes=1",
                                              yard_flag() };
    for (int count = 5; *commands; commands++)
        arguments[count++] = bw_test_format("--debug=%s", *commands);
    const bw_test_process process = bw_test_start(arguments, BW_NONE);
    return bw_test_finish(&process);
}

#define DUEL(...) duel((const char *const[]){ __VA_ARGS__, NULL })

static double figure_of(bw_test_result run, const char *weapon, const char *key)
{
    json_t *results = results_of(run);
    const double figure =
        number_at(weapon ? json_object_get(json_object_get(results, "weapons"), weapon)
                         : json_array_get(json_object_get(results, "players"), 0),
                  key);
    json_decref(results);
    return figure;
}

static const struct {
    const char *command, *answer;
} reports[] = {
    { "ai_debug", "ai_debug [BOT] COMMAND" },
    { "bots", "1  Bramble  pro" },
    { "why", "next best" },
    { "why enemy", "the best target in view" },
    { "why goal", "attack Bramble" },
    { "weapons", "+ switching" },
    { "accuracy", "% learned)" },
    { "fire_rate railgun", "% (seeded)" },
    { "awareness", "in view" },
    { "missiles", "It has noticed no missile" },
    { "aim", "at its enemy, Bramble" },
    { "goal", "first fetches" },
    { "items", "the chain that starts there gains most" },
    { "beliefs", "red_armour #" },
    { "route", "  run " },
    { "switches", "aim_error" },
};

START_TEST(every_report_answers_at_any_moment_and_changes_nothing)
{
    enum { MOMENTS = 20 };
    const char *commands[MOMENTS + 2] = { reports[_i].command };
    for (int i = 0; i < MOMENTS; i++)
        commands[i + 1] = bw_test_format("at %d all %s", 3 * i, _i ? reports[_i].command : "help");
    const bw_test_result asked = duel(commands);
    ck_assert_int_eq(asked.status, 0);
    bw_assert_contains(asked.err, reports[_i].answer);
    ck_assert_str_eq(asked.out, DUEL(NULL).out);
}
END_TEST

START_TEST(a_bot_under_fire_tells_of_the_missiles_and_its_dodge)
{
    enum { SWITCHES = 3, MOMENTS = 20 };
    const char *commands[SWITCHES + MOMENTS + 1] = { "0 give nailgun", "0 off movement",
                                                     "1 off trigger goals strafing" };
    for (int i = 0; i < MOMENTS; i++)
        commands[SWITCHES + i] =
            bw_test_format("at %d.%02d 1 missiles", (100 + 35 * i) / 100, 35 * i % 100);
    const char *answer = duel(commands).err;
    bw_assert_contains(answer, "comes within");
    bw_assert_contains(answer, "It dodges by");
}
END_TEST

START_TEST(why_gives_the_time_the_target_and_every_sum)
{
    const char *answer = DUEL("why shotgun", "anvil why bfg").err;
    const char *decision = strstr(answer, " it chose the shotgun.\nTarget: ");
    ck_assert_ptr_nonnull(decision);
    bw_assert_contains(decision, " units away");
    const char *sums = strstr(decision, "the least wins");
    ck_assert(strstr(sums, "shotgun") < strstr(sums, "<- best"));
    ck_assert(strstr(sums, "<- best") < strstr(sums, "machinegun"));
    bw_assert_contains(sums, "gauntlet");
    bw_assert_contains(answer, "It has not chosen the bfg");
}
END_TEST

START_TEST(a_given_weapon_never_runs_out_until_it_is_taken_back)
{
    bw_tables *tables = bw_test_tables(NULL);
    const bw_test_result endless = DUEL("Anvil give chaingun", "0 off movement", "1 off trigger");
    ck_assert_double_gt(figure_of(endless, "chaingun", "shots"),
                        tables->weapons[bw_tables_weapon(tables, "chaingun")].max_ammo);
    ck_assert_double_eq(figure_of(endless, "chaingun", "shots"), figure_of(endless, NULL, "shots"));
    bw_tables_destroy(tables);

    const bw_test_result brief = DUEL("0 give railgun", "1 off trigger", "at 0:10 0 take");
    ck_assert_double_eq_tol(figure_of(brief, "railgun", "seconds_held"), 10, 2);
}
END_TEST

START_TEST(switches_hold_for_the_bots_named_from_the_time_named)
{
    const bw_test_result off = DUEL("off trigger movement anvil", "switches");
    ck_assert_double_eq(figure_of(off, NULL, "shots"), 0);
    ck_assert_double_gt(figure_of(off, NULL, "deaths"), 0);
    ck_assert_double_gt(figure_of(DUEL("off trigger", "at 30s on"), NULL, "shots"), 0);
    ck_assert_str_eq(DUEL("off Aim-Error sight", "give bfg", "reset").out, DUEL(NULL).out);
}
END_TEST

static const struct {
    const char *command, *message;
} mistakes[] = {
    { "acuracy", "did you mean accuracy?" },
    { "Anvl why", "did you mean Anvil?" },
    { "why shotgn", "did you mean shotgun?" },
    { "give rail", "did you mean railgun?" },
    { "off dodgeing", "did you mean dodging?" },
    { "2 aim", "none of our bots has seat 2" },
    { "99999999999999999999 aim", "none of our bots has seat" },
    { "give", "write give WEAPON" },
    { "off all", "write off SWITCH" },
    { "at 1:01 aim", "the match ends at 1:00" },
    { "at soon aim", "write a game time" },
    { "at 5", "write a game time" },
    { "aim 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0", "at most 20 words" },
};

START_TEST(a_mistake_is_explained_before_anything_is_played)
{
    const bw_test_result run = DUEL(mistakes[_i].command);
    ck_assert_int_eq(run.status, 2);
    bw_assert_contains(run.err, mistakes[_i].message);
    ck_assert_str_eq(run.out, "");
}
END_TEST

static bw_test_process start_live(const char *minutes, int in)
{
    const char *const arguments[] = { "match", "--realtime", "--bots=pro:2",
                                      minutes, yard_flag(),  NULL };
    return bw_test_start_with(arguments, in, BW_NONE);
}

static void type(int pipe_end, const char *text)
{
    ck_assert_int_eq(write(pipe_end, text, strlen(text)), (ssize_t)strlen(text));
}

START_TEST(typed_commands_are_answered_and_half_a_line_holds_nothing_up)
{
    int ends[2];
    ck_assert_int_eq(pipe(ends), 0);
    const bw_test_process process = start_live("--minutes=2", ends[0]);
    type(ends[1], "at 0.5 bramble accuracy shotgun\nwepons\nai_debug 0 off dod");
    bw_test_await(process.out_path, "Bramble (seat 1, pro) at 0:00.45");
    bw_test_await(process.err_path, "did you mean weapons?");
    type(ends[1], "ging\n");
    bw_test_await(process.out_path, "Anvil: switched off: dodging;");
    ck_assert_int_eq(kill(process.id, SIGINT), 0);
    ck_assert_int_eq(bw_test_finish(&process).status, 0);
    close(ends[0]);
    close(ends[1]);
}
END_TEST

START_TEST(standard_input_may_be_a_file_a_folder_or_closed)
{
    const char *script = bw_test_format("\xEF\xBB\xBF"
                                        "0 off sight\r\n# A remark\r\n\r\n%03000d\r\n1 give bfg",
                                        0);
    const char *const paths[] = { bw_test_write(bw_test_folder(), "script", script),
                                  bw_test_folder() };
    const int in = _i < BW_COUNT(paths) ? open(paths[_i], O_RDONLY) : BW_TEST_CLOSED;
    const bw_test_process process = start_live("--minutes=0.008", in);
    const bw_test_result run = bw_test_finish(&process);
    ck_assert_int_eq(run.status, 0);
    bw_assert_contains(run.out, "Free-for-all");
    if (_i > 0)
        return;
    bw_assert_contains(run.out, "Anvil: switched off: sight;");
    bw_assert_contains(run.out, "Bramble: every switch is on; uses only the bfg");
    const char *complaint = strstr(run.err, "ai_debug: ");
    bw_assert_contains(complaint, "at most 500 characters");
    ck_assert_ptr_null(strstr(complaint + 1, "ai_debug: "));
}
END_TEST

void add_debug_tests(Suite *suite)
{
    TCase *tcase = bw_test_case(suite, "debug");
    BW_TEST_ROWS(tcase, every_report_answers_at_any_moment_and_changes_nothing, reports);
    tcase_add_test(tcase, a_bot_under_fire_tells_of_the_missiles_and_its_dodge);
    tcase_add_test(tcase, why_gives_the_time_the_target_and_every_sum);
    tcase_add_test(tcase, a_given_weapon_never_runs_out_until_it_is_taken_back);
    tcase_add_test(tcase, switches_hold_for_the_bots_named_from_the_time_named);
    BW_TEST_ROWS(tcase, a_mistake_is_explained_before_anything_is_played, mistakes);
    tcase_add_test(tcase, typed_commands_are_answered_and_half_a_line_holds_nothing_up);
    tcase_add_loop_test(tcase, standard_input_may_be_a_file_a_folder_or_closed, 0, 3);
}
