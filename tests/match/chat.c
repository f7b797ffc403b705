/* What characters say and when, over scripted scenes. */
#include <stdlib.h>
#include <string.h>

#include "base/random.h"
#include "match/chatter.h"
#include "suite.h"

enum { GRANNY, PIP, PLAIN, SEATS };

static struct scene {
    bw_tables *tables;
    bw_chatter *chatter;
    bw_chat_memory memory;
    bw_player_view players[SEATS];
    bw_self selves[SEATS];
    bw_talker talkers[SEATS];
    bw_flag flags[2];
    bw_sound sound;
    bw_snapshot world;
    int32_t typed_ms[SEATS];
    bw_text said; /**< A line for each: the time, the seat and the text. */
} scene;

static const char *name_of(void *context, int32_t seat)
{
    (void)context;
    return (const char *const[]){ "Granny", "Pip", "{map}" }[seat];
}

static void say(void *context, int32_t seat, bool is_for_team, const char *text)
{
    (void)context;
    bw_text_format(&scene.said, "%d %d%s %s\n", scene.world.time_ms, seat, is_for_team ? "t" : ":",
                   text);
}

static void open_scene(uint64_t seed, const char *const *sets, int32_t count)
{
    scene = (struct scene){
        .world = { .players = scene.players, .player_count = SEATS, .sounds = &scene.sound }
    };
    const bw_tables_def def = { .data_dir = bw_test_source("data"),
                                .packs = (const char *[]){ "cast" },
                                .pack_count = 1,
                                .sets = sets,
                                .set_count = count };
    bw_diagnostics problems = { 0 };
    ck_assert(bw_tables_load(&def, &scene.tables, &problems));
    bw_diagnostics_free(&problems);
    scene.chatter =
        bw_chatter_create(&(bw_chatter_def){ "yard", &scene.memory, seed, name_of, say, NULL });
    for (int32_t seat = 0; seat < SEATS; seat++) {
        scene.players[seat] = (bw_player_view){
            .playing = true, .alive = true, .weapon = bw_tables_weapon(scene.tables, "railgun")
        };
        scene.selves[seat] = (bw_self){ .alive = true, .inventory.health = 100 };
        scene.talkers[seat] =
            (bw_talker){ .seat = seat,
                         .character = bw_tables_character(scene.tables, name_of(NULL, seat)),
                         .self = &scene.selves[seat],
                         .outlook = { .calm_ms = 60000, .can_pause = true } };
    }
}

#define OPEN(...)                                  \
    open_scene(1, (const char *[]){ __VA_ARGS__ }, \
               (int32_t)BW_COUNT(((const char *[]){ __VA_ARGS__ })))

static void close_scene(void)
{
    bw_chatter_destroy(scene.chatter);
    bw_tables_destroy(scene.tables);
    bw_text_free(&scene.said);
}

static const char *pass(int32_t seconds)
{
    for (int32_t ms = 0; ms < seconds * 1000; ms += BW_TICK_MS) {
        scene.world.time_ms += BW_TICK_MS;
        bw_chatter_watch(scene.chatter, scene.tables, NULL, &scene.world, BW_TICK_MS);
        scene.world.sound_count = 0;
        for (int32_t seat = 0; seat < SEATS; seat++)
            scene.typed_ms[seat] +=
                bw_chatter_turn(scene.chatter, &scene.talkers[seat]) ? BW_TICK_MS : 0;
    }
    return bw_text_string(&scene.said);
}

static void frag(int32_t killer, int32_t victim)
{
    scene.sound = (bw_sound){ .kind = BW_SOUND_DEATH, .player = victim, .what = killer };
    scene.world.sound_count = 1;
    if (killer != BW_NONE)
        scene.players[killer].score++;
}

START_TEST(blanks_are_filled_once_and_typing_takes_time)
{
    OPEN("chat.chance.kill=1",
         "characters.granny.chat.kill={name} got {Victim} with a {weapon} on {map} :-{");
    frag(GRANNY, PLAIN);
    bw_assert_contains(pass(10), " 0: Granny got {map} with a railgun on yard :-{\n");
    ck_assert_int_eq(scene.typed_ms[GRANNY], 3050);
}
END_TEST

START_TEST(each_occasion_has_its_own_lines)
{
    OPEN("chat.own_rest=0", "chat.shared_rest=0", "chat.chance.kill=0", "chat.chance.death=1",
         "chat.chance.lead=1", "chat.chance.accident=1", "characters.pip.enabled=no",
         "characters.granny.chat.death=Ow, {killer}", "characters.granny.chat.accident=Oops",
         "characters.granny.chat.lead=Past {rival}");
    frag(PIP, GRANNY);
    bw_assert_contains(pass(5), "0: Ow, Pip\n");
    frag(BW_NONE, GRANNY);
    bw_assert_contains(pass(5), "0: Oops\n");
    frag(GRANNY, PLAIN);
    ck_assert(!strstr(pass(5), "Past"));
    frag(GRANNY, PLAIN);
    bw_assert_contains(pass(5), "0: Past Pip\n");
}
END_TEST

START_TEST(it_types_only_when_safe)
{
    OPEN("chat.chance.kill=1");
    bw_talker *granny = &scene.talkers[GRANNY];
    granny->outlook.calm_ms = _i == 0 ? 1000 : 60000;
    granny->outlook.can_pause = _i != 1;
    scene.players[GRANNY].powerups = _i == 2 ? 1U << BW_POWERUP_QUAD : 0;
    scene.flags[0] =
        (bw_flag){ .state = _i == 3 ? BW_FLAG_CARRIED : BW_FLAG_HOME, .carrier = GRANNY };
    scene.world.flags = scene.flags;
    frag(GRANNY, PLAIN);
    ck_assert_str_eq(pass(5), "");
    ck_assert_int_eq(scene.typed_ms[GRANNY], 0);
    scene.selves[GRANNY].alive = false;
    bw_assert_contains(pass(5), " 0: ");
}
END_TEST

START_TEST(a_remark_that_comes_too_late_is_dropped)
{
    OPEN("chat.chance.kill=1");
    frag(GRANNY, PLAIN);
    pass(1);
    scene.talkers[GRANNY].outlook.calm_ms = 0;
    pass(13);
    scene.talkers[GRANNY].outlook.calm_ms = 60000;
    ck_assert_str_eq(pass(20), "");
    ck_assert_int_eq(scene.typed_ms[GRANNY], 1000);
}
END_TEST

START_TEST(whatever_happens_they_speak_rarely_and_never_repeat_themselves)
{
    open_scene((uint64_t)_i, (const char *[]){ "characters.*.talkative=1000%" }, 1);
    bw_random random = bw_random_seeded((uint64_t)_i, 0);
    for (int32_t second = 0; second < 25 * 60; second++) {
        frag(bw_random_below(&random, SEATS + 1) - 1, bw_random_below(&random, SEATS));
        pass(1);
    }
    long last_ms = -99999, own_ms[SEATS] = { -99999, -99999 };
    int32_t count = 0;
    for (const char *line = scene.said.chars; *line; line = strchr(line, '\n') + 1, count++) {
        char *rest;
        const long time_ms = strtol(line, &rest, 10), seat = strtol(rest, &rest, 10);
        const size_t length = strcspn(rest, "\n") + 1;
        ck_assert(seat != PLAIN && time_ms - last_ms >= 10000 && time_ms - own_ms[seat] >= 45000);
        ck_assert(!strstr(rest + length, bw_test_format("%.*s", (int)length, rest)));
        last_ms = own_ms[seat] = time_ms;
    }
    ck_assert_int_ge(count, 15);
}
END_TEST

START_TEST(greetings_take_turns_and_answers_do_not_wait)
{
    OPEN("characters.granny.chat.addressed=Yes, {speaker}?");
    bw_chatter_prompt(scene.chatter, GRANNY, BW_ON_JOIN, BW_NONE);
    bw_chatter_prompt(scene.chatter, PIP, BW_ON_JOIN, BW_NONE);
    ck_assert(strstr(pass(9), " 0: ") && !strstr(pass(0), " 1: "));
    bw_assert_contains(pass(12), " 1: ");
    bw_chatter_prompt(scene.chatter, GRANNY, BW_ON_ADDRESSED, PIP);
    bw_assert_contains(pass(1), "0: Yes, Pip?\n");
}
END_TEST

START_TEST(any_bot_gives_news_to_a_team_that_has_a_person)
{
    OPEN("chat.team.has_flag=Mine", "chat.team.carrier_hurt=On {health}",
         "chat.team.enemy_powerup={enemy} has {powerup}");
    scene.players[PLAIN].team = BW_TEAM_RED;
    scene.flags[1] = (bw_flag){ .state = BW_FLAG_CARRIED, .carrier = PLAIN };
    scene.world.flags = scene.flags;
    ck_assert_str_eq(pass(1), "");
    scene.talkers[PLAIN].has_listeners = true;
    scene.players[PIP].powerups = 1U << BW_POWERUP_QUAD;
    ck_assert_str_eq(pass(1), "1050 2t Mine\n");
    scene.selves[PLAIN].inventory.health = 30;
    scene.talkers[PLAIN].outlook.enemies_in_sight = 1U << PIP;
    ck_assert_str_eq(pass(15), "1050 2t Mine\n2050 2t On 30\n2050 2t Pip has quad\n");
    ck_assert_int_eq(scene.typed_ms[PLAIN], 0);
}
END_TEST

void add_chat_tests(Suite *suite)
{
    TCase *tests = bw_test_case(suite, "chat");
    tcase_add_checked_fixture(tests, NULL, close_scene);
    tcase_add_test(tests, blanks_are_filled_once_and_typing_takes_time);
    tcase_add_test(tests, each_occasion_has_its_own_lines);
    tcase_add_loop_test(tests, it_types_only_when_safe, 0, 4);
    tcase_add_test(tests, a_remark_that_comes_too_late_is_dropped);
    tcase_add_loop_test(tests, whatever_happens_they_speak_rarely_and_never_repeat_themselves, 0,
                        5);
    tcase_add_test(tests, greetings_take_turns_and_answers_do_not_wait);
    tcase_add_test(tests, any_bot_gives_news_to_a_team_that_has_a_person);
}
