/* The match, its events, a bot's mind, and studies. */
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "../client.h"
#include "studio/http/feed.h"

#define CLOCK "still/0/0"

static int watch(const studio *server)
{
    return send_raw(server, request_text(server, "GET", "api/events", "", ""));
}

static const char *read_until(int socket, const char *wanted)
{
    bw_text all = { 0 };
    while (!strstr(bw_text_string(&all), wanted)) {
        char block[4096];
        const ssize_t size = read(socket, block, sizeof block);
        ck_assert_msg(size > 0, "the stream ended before %s", wanted);
        bw_text_append(&all, block, (size_t)size);
    }
    const char *text = bw_test_format("%s", all.chars);
    bw_text_free(&all);
    return text;
}

START_TEST(the_match_pauses_steps_and_is_followed_by_another)
{
    const studio server = start_in(small_pack(), NULL);
    post(&server, "play", "{'paused': true}", 200);
    const double time = number_at(state_of(&server), CLOCK);
    const int tab = watch(&server);
    const char *stream = read_until(tab, "event: study\n");
    const char *keyframe = strstr(stream, "event: still\n");
    ck_assert(keyframe && strstr(stream, "event: plan\n") < strstr(stream, "event: match\n") &&
              strstr(stream, "event: match\n") < keyframe);
    post(&server, "play", "{'step': 3}", 200);
    read_until(tab, bw_test_format("event: still\ndata: [[%d,", (int)time + 150));
    ck_assert_double_eq(number_at(state_of(&server), CLOCK), time + 150);
    post(&server, "play", "{'speed': 0}", 400);
    post(&server, "play", "{'step': 201}", 400);

    post(&server, "match", "{'minutes': 0.2, 'seed': 7}", 200);
    post(&server, "play", "{'paused': false, 'speed': 256}", 200);
    read_until(tab, "\"over\":true");
    await_above(&server, "play/seed", 7);
    await_above(&server, "match/id", 2);
    stop(&server); /* With the tab still open. */
    close(tab);
}
END_TEST

START_TEST(what_is_played_can_be_changed)
{
    const studio server = start_in(small_pack(), NULL);
    bw_assert_contains(text_at(post(&server, "match", "{'map': 'yrad'}", 400), "error"), "yard");
    post(&server, "match", "{'bots': 'por'}", 400);
    post(&server, "match", "{'mode': 'duel', 'bots': 'pro:3'}", 400);
    post(&server, "match", "{'mode': 'ctf', 'map': 'cell'}", 400);
    ck_assert_double_eq(number_at(state_of(&server), "match/id"), 1);

    /* The answer comes while the survey goes on, and a later choice overtakes it. */
    json_t *play = post(&server, "match", "{'mode': 'ctf'}", 200);
    ck_assert_str_eq(text_at(play, "map"), "bastions");
    ck_assert(json_is_true(at(play, "surveying")));
    post(&server, "match", "{'map': 'yard', 'mode': 'tdm', 'bots': 'pro/3.5'}", 200);
    json_t *state = await_state(&server, "match/map", "'yard'");
    ck_assert_str_eq(text_at(state, "plan/map"), "yard");
    ck_assert_str_eq(text_at(state, "match/legend/players/1/team"), "blue");
    bw_assert_contains(
        text_at(get(&server, "api/settings").json, "settings/weapons.machinegun.damage/file"),
        "modes/tdm");

    /* Gravity needs a survey, and the same match goes on after it. */
    post(&server, "set", "{'name': 'rules.movement.gravity', 'value': 600}", 200);
    json_t *after = await_above(&server, "match/revision", number_at(state, "match/revision"));
    ck_assert(json_equal(at(after, "match/id"), at(state, "match/id")));
    post(&server, "play", "{'step': 100}", 200);
    post(&server, "match", "{'map': 'crucible'}", 200);
    stop(&server); /* In the middle of a survey. */
}
END_TEST

START_TEST(a_bots_mind_can_be_read_and_switched)
{
    const studio server = start_in(small_pack(), NULL);
    json_t *mind = NULL;
    while (!json_is_integer(at(mind, "enemy"))) {
        post(&server, "play", "{'step': 2}", 200);
        mind = get(&server, "api/mind?seat=0").json;
    }
    ck_assert_double_eq(number_at(mind, "contacts/0/seat"), 1);
    ck_assert_str_eq(text_at(mind, "look/why"), "at its enemy, Bramble");
    ck_assert_uint_eq(json_array_size(at(mind, "gunnery/weapons/0/zones")), 12);
    ck_assert(at(mind, "route/points") && at(mind, "items/chains") && at(mind, "goal/what"));
    ck_assert_double_gt(number_at(mind, "weapons/sums/0/reload"), 0);
    bw_assert_contains(text_at(post(&server, "debug", "{'command': '0 off sight'}", 200), "text"),
                       "off: sight; has no given weapon\n");
    ck_assert_str_eq(text_at(get(&server, "api/mind?seat=0").json, "off/0"), "sight");
    post(&server, "debug", "{'command': 'off sihgt'}", 400);
    ck_assert_int_eq(get(&server, "api/mind?seat=2").status, 404);
    stop(&server);
}
END_TEST

START_TEST(tabs_that_never_read_do_not_hold_up_the_match)
{
    const studio server = start_in(small_pack(), NULL);
    int tabs[16];
    for (int i = 0; i < BW_COUNT(tabs); i++)
        read_until(tabs[i] = watch(&server), "event: play");
    ck_assert_int_eq(read_answer(watch(&server)).status, 503);
    const int half = send_raw(&server, "POST /");
    /* A thousand new settings make an event of about as much as a socket holds. */
    for (int round = 0; round < 3; round++) {
        for (int i = 0; i < 8; i++)
            bw_test_write(server.pack, bw_test_format("skills/r%d_%d.ini", round, i),
                          "inherits = pro\n");
        await_state(&server, bw_test_format("tables/settings/skills.r%d_7.inherits/value", round),
                    "'pro'");
    }
    await_above(&server, CLOCK, number_at(state_of(&server), CLOCK));
    close(half);
    for (int i = 0; i < BW_COUNT(tabs); i++)
        close(tabs[i]);
    /* Closed tabs give their places back. */
    for (bool admitted = false; !admitted; close(tabs[0]))
        admitted = strstr(read_until(tabs[0] = watch(&server), "\r\n"), " 200 ");
    stop(&server);
}
END_TEST

START_TEST(a_slow_reader_holds_one_event_and_skips_to_the_latest)
{
    bw_feed feed = { 0 };
    bw_reader reader = { 0 };
    char out[256] = "";
    size_t size = 0;
    for (int i = 0; i < 10000; i++) {
        bw_feed_publish(&feed, BW_FEED_KEYFRAME, json_integer(i));
        bw_feed_publish(&feed, BW_FEED_TABLES, json_integer(i));
        size += i == 0 ? bw_reader_read(&reader, &feed, out, 3) : 0;
    }
    bw_feed_publish(&feed, BW_FEED_MATCH, json_true());
    bw_reader_read(&reader, &feed, out + size, sizeof out - size - 1);
    ck_assert_str_eq(out, "event: still\ndata: 0\n\nevent: match\ndata: true\n\n"
                          "event: tables\ndata: 9999\n\nevent: still\ndata: 9999\n\n");
    ck_assert(!bw_reader_has_news(&reader, &feed));
    bw_reader_free(&reader);
    bw_feed_free(&feed);
}
END_TEST

START_TEST(a_study_ends_in_a_verdict_a_message_or_a_cancel)
{
    const char *scratch = bw_test_folder();
    setenv("TMPDIR", scratch, 1);
    const studio server = start_in(small_pack(), NULL);
    post(&server, "play", "{'paused': true}", 200);
    post(&server, "set", "{'name': 'weapons.rocket.damage', 'value': 10}", 200);
    ck_assert_int_eq(get(&server, "api/report").status, 404);
    post(&server, "study", "{'kind': 'compare', 'bots': 'pro:2', 'matches': 8, 'minutes': 0.1}",
         200);
    json_t *state = await_state(&server, "study/status", "'done'");
    ck_assert_double_eq(number_at(state, "study/result/matches"), 8);
    ck_assert(json_is_true(at(state, "study/result/weapons/rocket/edited")));
    ck_assert_str_ne(text_at(state, "study/result/verdict/0"), "");
    const answer report = get(&server, "api/report");
    bw_assert_contains(report.text, "<title>BrainWorks compare");
    bw_assert_contains(report.head, "sandbox allow-scripts");

    post(&server, "study", "{'kind': 'ladder', 'bots': '--help'}", 200);
    bw_assert_contains(text_at(await_state(&server, "study/status", "'failed'"), "study/error"),
                       "--help");
    post(&server, "study", "{'kind': 'server'}", 400);

    static const char ladder[] =
        "{'kind': 'ladder', 'bots': 'pro,novice', 'minutes': 0.1, 'matches': 100000}";
    post(&server, "study", ladder, 200);
    post(&server, "study", ladder, 409);
    await_above(&server, "study/matches", 3);
    post(&server, "cancel", "{}", 200);
    ck_assert(at(await_state(&server, "study/status", "'cancelled'"), "study/result/ratings/1"));
    post(&server, "study", ladder, 200);
    stop(&server);
    ck_assert_msg(rmdir(scratch) == 0, "a study left files behind");
}
END_TEST

void add_live_cases(Suite *suite)
{
    TCase *cases = bw_test_case(suite, "live");
    tcase_add_test(cases, the_match_pauses_steps_and_is_followed_by_another);
    tcase_add_test(cases, what_is_played_can_be_changed);
    tcase_add_test(cases, a_bots_mind_can_be_read_and_switched);
    tcase_add_test(cases, tabs_that_never_read_do_not_hold_up_the_match);
    tcase_add_test(cases, a_slow_reader_holds_one_event_and_skips_to_the_latest);
    tcase_add_test(cases, a_study_ends_in_a_verdict_a_message_or_a_cancel);
}
