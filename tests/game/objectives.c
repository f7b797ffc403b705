/* The modes that are played over objectives. Alice and Carol are red, and Bob is blue. */
#include "stage.h"

enum { RED_BASE = -1500, MIDDLE = 0, BLUE_BASE = 1500, AWAY = 700, MOST_STEPS = 12 };

#define FLAGS                                                     \
    "- { classname: team_CTF_redflag, origin: [-1500, 0, 24] }\n" \
    "- { classname: team_CTF_blueflag, origin: [1500, 0, 24] }\n"
#define POINT(x) "- { classname: domination_point, origin: [" #x ", 0, 24] }\n"

static const char field[] = FLAGS POINT(-1500) POINT(0)
    POINT(1500) "- { classname: team_CTF_neutralflag, origin: [0, 0, 24] }\n"
                "- { classname: team_redobelisk, origin: [-1500, 0, 0] }\n"
                "- { classname: team_blueobelisk, origin: [1500, 0, 0] }\n"
                "- { classname: team_neutralobelisk, origin: [0, 0, 0] }\n";

typedef struct step {
    enum { END, VISIT, WAIT, KILL, GIVE_UP, SHOOT, GATHER } kind;
    int32_t seat, x, count; /**< `count` is milliseconds, a victim or shots. */
} step;

/* clang-format off */
#define VISITS(seat, x) { VISIT, seat, x, 0 }
#define WAITS(ms) { WAIT, 0, 0, ms }
#define KILLS(seat, victim, x) { KILL, seat, x, victim }
#define GIVES_UP(seat) { GIVE_UP, seat, 0, 0 }
#define SHOOTS(seat, x, shots) { SHOOT, seat, x, shots }
#define GATHERS(seat) { GATHER, seat, 0, 0 }
/* clang-format on */

static void step_aside(int32_t seat)
{
    put(seat, bw_v3(200 * (float)seat, 1500, STANDING), EAST);
}

static void revive(int32_t seat)
{
    stage.commands[seat].attack = true;
    while (!self_of(seat)->alive)
        play(BW_TICK_MS);
    stage.commands[seat].attack = false;
    step_aside(seat);
}

/* From the west, with the railgun's 100. */
static void shoot(int32_t seat, int32_t x)
{
    stand(seat, (float)x - 300, EAST);
    equip(seat, "railgun", 100, 0);
    fire(seat);
    step_aside(seat);
}

static void take_step(const step *next)
{
    if (next->kind == VISIT) {
        stand(next->seat, (float)next->x, EAST);
        play(BW_TICK_MS);
        step_aside(next->seat);
    } else if (next->kind == WAIT) {
        play(next->count);
    } else if (next->kind == KILL) {
        stand(next->count, (float)next->x, EAST);
        equip(next->count, NULL, 100, 0);
        shoot(next->seat, next->x);
        ck_assert(!self_of(next->count)->alive);
        revive(next->count);
    } else if (next->kind == GIVE_UP) {
        stage.commands[next->seat].suicide = true;
        play(BW_TICK_MS);
        stage.commands[next->seat].suicide = false;
        revive(next->seat);
    } else if (next->kind == SHOOT) {
        for (int32_t i = 0; i < next->count; i++)
            shoot(next->seat, next->x);
    }
    /* Whatever lies about: the cubes, or the flag. */
    for (int32_t i = 0; next->kind == GATHER && (i == 0 || stage.world->cube_count > 0); i++) {
        const bw_vec3 at = stage.world->cube_count > 0 ? stage.world->cubes[0].origin
                                                       : stage.world->objectives[2].place.origin;
        put(next->seat, bw_v3(at.x, at.y, STANDING), EAST);
        play(BW_TICK_MS);
        step_aside(next->seat);
    }
}

typedef struct scoring_case {
    const char *why;
    step steps[MOST_STEPS];
    int32_t red, blue, alice, bob;
} scoring_case;

static void check(const char *mode, const char *entities, const scoring_case *row)
{
    stage_open((stage_def){ .mode = bw_mode_named(mode), .entities = entities });
    for (const step *next = row->steps; next->kind != END; next++)
        take_step(next);
    const int32_t got[] = { bw_game_team_score(stage.game, BW_TEAM_RED),
                            bw_game_team_score(stage.game, BW_TEAM_BLUE), score_of(ALICE),
                            score_of(BOB) };
    ck_assert_msg(
        got[0] == row->red && got[1] == row->blue && got[2] == row->alice && got[3] == row->bob,
        "%s: red %d, blue %d, Alice %d, Bob %d", row->why, got[0], got[1], got[2], got[3]);
}

/* clang-format off */
static const scoring_case domination[] = {
    { "a neutral point scores for nobody", { WAITS(10000) }, 0, 0, 0, 0 },
    { "a point scores every 2 s", { VISITS(ALICE, MIDDLE), WAITS(10000) }, 5, 0, 0, 0 },
    { "each point scores", { VISITS(ALICE, MIDDLE), VISITS(CAROL, RED_BASE),
      VISITS(BOB, BLUE_BASE), WAITS(4000) }, 4, 2, 0, 0 },
    { "a touch takes it over", { VISITS(ALICE, MIDDLE), WAITS(2000), VISITS(BOB, MIDDLE),
      WAITS(4000) }, 1, 2, 0, 0 },
    { "a kill is the player's alone", { KILLS(ALICE, BOB, AWAY) }, 0, 0, 1, 0 },
};

#define HOLDS_BOTH VISITS(ALICE, RED_BASE), VISITS(ALICE, BLUE_BASE)
static const scoring_case double_domination[] = {
    { "one point is not enough", { VISITS(ALICE, RED_BASE), WAITS(15000) }, 0, 0, 1, 0 },
    { "nor is 9 s", { HOLDS_BOTH, WAITS(9000) }, 0, 0, 2, 0 },
    { "both for 10 s score once", { HOLDS_BOTH, WAITS(35000) }, 1, 0, 2, 0 },
    { "then they are away", { HOLDS_BOTH, WAITS(19000), VISITS(BOB, RED_BASE) }, 1, 0, 2, 0 },
    { "and then back", { HOLDS_BOTH, WAITS(20100), VISITS(BOB, RED_BASE) }, 1, 0, 2, 1 },
    { "breaking a hold", { HOLDS_BOTH, VISITS(BOB, RED_BASE), WAITS(15000) }, 0, 0, 2, 2 },
    { "breaking it late", { HOLDS_BOTH, WAITS(8000), VISITS(BOB, RED_BASE) }, 0, 0, 2, 3 },
    { "the count starts again", { HOLDS_BOTH, WAITS(5000), VISITS(BOB, RED_BASE),
      VISITS(CAROL, RED_BASE), WAITS(9000) }, 0, 0, 2, 2 },
    { "a kill near one's point", { VISITS(ALICE, BLUE_BASE), KILLS(ALICE, BOB, AWAY) },
      0, 0, 3, 0 },
    { "late in a hold", { HOLDS_BOTH, WAITS(7500), KILLS(ALICE, BOB, AWAY) }, 0, 0, 5, 0 },
};

static const scoring_case one_flag[] = {
    { "to the enemy's base", { VISITS(ALICE, MIDDLE), VISITS(ALICE, BLUE_BASE) }, 1, 0, 5, 0 },
    { "for either team", { VISITS(BOB, MIDDLE), VISITS(BOB, RED_BASE) }, 0, 1, 0, 5 },
    { "not to one's own", { VISITS(ALICE, MIDDLE), VISITS(ALICE, RED_BASE) }, 0, 0, 0, 0 },
    { "not empty-handed", { VISITS(CAROL, MIDDLE), VISITS(ALICE, BLUE_BASE) }, 0, 0, 0, 0 },
    { "anyone takes a dropped flag", { VISITS(BOB, MIDDLE), KILLS(ALICE, BOB, AWAY),
      GATHERS(ALICE), VISITS(ALICE, BLUE_BASE) }, 1, 0, 8, 0 },
    { "the carrier's killer assists", { VISITS(BOB, MIDDLE), KILLS(ALICE, BOB, AWAY),
      GATHERS(CAROL), VISITS(CAROL, BLUE_BASE) }, 1, 0, 5, 0 },
    { "it lies for 30 s", { VISITS(BOB, MIDDLE), KILLS(CAROL, BOB, AWAY), WAITS(25000),
      VISITS(ALICE, MIDDLE), VISITS(ALICE, BLUE_BASE) }, 0, 0, 0, 0 },
    { "and then goes home", { VISITS(BOB, MIDDLE), KILLS(CAROL, BOB, AWAY), WAITS(30000),
      VISITS(ALICE, MIDDLE), VISITS(ALICE, BLUE_BASE) }, 1, 0, 5, 0 },
    { "a kill near one's base", { KILLS(ALICE, BOB, -AWAY) }, 0, 0, 2, 0 },
};

#define MAKES_A_CUBE KILLS(CAROL, BOB, AWAY)
static const scoring_case harvester[] = {
    { "a cube at the enemy's", { MAKES_A_CUBE, GATHERS(ALICE), VISITS(ALICE, BLUE_BASE) },
      1, 0, 5, 0 },
    { "each cube counts, once", { MAKES_A_CUBE, MAKES_A_CUBE, GATHERS(ALICE),
      VISITS(ALICE, BLUE_BASE), VISITS(ALICE, BLUE_BASE) }, 2, 0, 10, 0 },
    { "not at one's own", { MAKES_A_CUBE, GATHERS(ALICE), VISITS(ALICE, RED_BASE) }, 0, 0, 0, 0 },
    { "one's own cube is destroyed", { MAKES_A_CUBE, GATHERS(BOB), VISITS(BOB, RED_BASE),
      GATHERS(ALICE), VISITS(ALICE, BLUE_BASE) }, 0, 0, 0, 0 },
    { "any death makes one", { GIVES_UP(CAROL), GATHERS(BOB), VISITS(BOB, RED_BASE) },
      0, 1, 0, 5 },
    { "it fades", { MAKES_A_CUBE, WAITS(30000), GATHERS(ALICE), VISITS(ALICE, BLUE_BASE) },
      0, 0, 0, 0 },
    { "killing a carrier of two", { MAKES_A_CUBE, MAKES_A_CUBE, GATHERS(ALICE),
      KILLS(BOB, ALICE, AWAY), VISITS(ALICE, BLUE_BASE) }, 0, 0, 0, 9 },
};

static const scoring_case overload[] = {
    { "a hit earns a tenth", { SHOOTS(ALICE, BLUE_BASE, 1) }, 0, 0, 10, 0 },
    { "one's own is not hurt", { SHOOTS(ALICE, RED_BASE, 30) }, 0, 0, 0, 0 },
    { "it has 2500", { SHOOTS(CAROL, BLUE_BASE, 24) }, 0, 0, 0, 0 },
    { "the last hit earns 5", { SHOOTS(ALICE, BLUE_BASE, 1), WAITS(7000),
      SHOOTS(CAROL, BLUE_BASE, 25), SHOOTS(ALICE, BLUE_BASE, 1) }, 1, 0, 15, 0 },
    { "it mends", { SHOOTS(CAROL, BLUE_BASE, 24), WAITS(20000), SHOOTS(CAROL, BLUE_BASE, 3) },
      0, 0, 0, 0 },
    { "a fallen one takes no hits", { SHOOTS(CAROL, BLUE_BASE, 26), WAITS(9000),
      SHOOTS(ALICE, BLUE_BASE, 1) }, 1, 0, 0, 0 },
    { "it is back whole", { SHOOTS(CAROL, BLUE_BASE, 26), WAITS(10000),
      SHOOTS(CAROL, BLUE_BASE, 24), SHOOTS(BOB, RED_BASE, 1) }, 1, 0, 0, 10 },
};
/* clang-format on */

START_TEST(domination_is_scored)
{
    check("domination", field, &domination[_i]);
}
END_TEST

START_TEST(double_domination_is_scored)
{
    check("double-domination", field, &double_domination[_i]);
}
END_TEST

START_TEST(one_flag_is_scored)
{
    check("one-flag", field, &one_flag[_i]);
}
END_TEST

START_TEST(harvester_is_scored)
{
    check("harvester", field, &harvester[_i]);
}
END_TEST

START_TEST(overload_is_scored)
{
    check("overload", field, &overload[_i]);
}
END_TEST

START_TEST(many_points_score_more_slowly_and_only_six_count)
{
    static const scoring_case row = {
        "seven points", { VISITS(ALICE, 0), VISITS(BOB, 1200), WAITS(8000) }, 2, 0, 0, 0
    };
    check("domination",
          POINT(0) POINT(200) POINT(400) POINT(600) POINT(800) POINT(1000) POINT(1200), &row);
}
END_TEST

START_TEST(an_obelisk_is_solid_and_takes_splash)
{
    stage_open((stage_def){ .mode = bw_mode_named("overload"), .entities = field });
    stand(ALICE, BLUE_BASE - 100, EAST);
    stage.commands[ALICE].move.forward = 127;
    play(1000);
    ck_assert_float_eq_tol(self_of(ALICE)->body.origin.x, BLUE_BASE - 30, 1);
    stage.commands[ALICE].move.forward = 0;
    put(BOB, bw_v3(BLUE_BASE, 60, STANDING), EAST);
    put(ALICE, bw_v3(BLUE_BASE - 300, 60, STANDING), EAST);
    equip(ALICE, "rocket", 100, 0);
    fire(ALICE);
    const bw_event hit = play_until(BW_EVENT_OBJECTIVE);
    ck_assert_int_eq(hit.deed, BW_DEED_HIT);
    ck_assert(hit.amount > 0 && hit.amount < 100);
}
END_TEST

START_TEST(a_kamikaze_strikes_an_obelisk_once_with_its_wave_and_once_with_its_fire)
{
    stage_open((stage_def){ .mode = bw_mode_named("overload"), .entities = field });
    stand(ALICE, BLUE_BASE - 200, EAST);
    give(ALICE, "kamikaze");
    stage.commands[ALICE].use = true;
    const bw_item *kamikaze = &stage.tables->items[bw_tables_item(stage.tables, "kamikaze")];
    ck_assert_int_eq(play_until(BW_EVENT_OBJECTIVE).amount, kamikaze->blast.wave_damage);
    ck_assert_int_eq(play_until(BW_EVENT_OBJECTIVE).amount, kamikaze->blast.damage);
    const int32_t score = bw_game_snapshot(stage.game)->players[ALICE].score;
    play(3000);
    ck_assert_int_eq(bw_game_snapshot(stage.game)->players[ALICE].score, score);
}
END_TEST

START_TEST(double_domination_has_its_own_spawn_points)
{
    static const char spawns[] =
        FLAGS "- { classname: info_player_dd_blue, origin: [900, 900, 24] }\n"
              "- { classname: info_player_dd, origin: [-900, 900, 24] }\n";
    stage_open((stage_def){
        .mode = bw_mode_named(_i ? "ctf" : "double-domination"), .entities = spawns, .seats = 2 });
    ck_assert_int_eq(self_of(ALICE)->body.origin.x == -900, !_i);
    ck_assert_int_eq(self_of(BOB)->body.origin.x == 900, !_i);
}
END_TEST

static const struct {
    const char *mode, *entities, *lack;
} incomplete[] = {
    { "domination", FLAGS, "no domination point" },
    { "double-domination", POINT(0), "no red flag to be point A" },
    { "one-flag", FLAGS, "no neutral flag" },
    { "harvester", "- { classname: team_redobelisk, origin: [0, 0, 0] }\n", "no blue obelisk" },
    { "overload", FLAGS, "no red obelisk" },
};

/* A server's own script can load it all the same. */
START_TEST(a_map_that_lacks_an_objective_is_refused_and_does_no_harm)
{
    static const scoring_case row = { "nothing to play for",
                                      { KILLS(ALICE, BOB, AWAY), VISITS(ALICE, MIDDLE),
                                        VISITS(ALICE, BLUE_BASE), WAITS(11000) },
                                      0,
                                      0,
                                      1,
                                      0 };
    check(incomplete[_i].mode, incomplete[_i].entities, &row);
    bw_error err;
    ck_assert(!bw_level_is_complete(stage.level, &err));
    ck_assert_msg(strstr(err.message, incomplete[_i].lack) && strstr(err.message, "bastions"), "%s",
                  err.message);
}
END_TEST

void add_objective_tests(Suite *suite)
{
    TCase *tcase = stage_case(suite, "objectives");
    BW_TEST_ROWS(tcase, domination_is_scored, domination);
    BW_TEST_ROWS(tcase, double_domination_is_scored, double_domination);
    BW_TEST_ROWS(tcase, one_flag_is_scored, one_flag);
    BW_TEST_ROWS(tcase, harvester_is_scored, harvester);
    BW_TEST_ROWS(tcase, overload_is_scored, overload);
    tcase_add_test(tcase, many_points_score_more_slowly_and_only_six_count);
    tcase_add_test(tcase, an_obelisk_is_solid_and_takes_splash);
    tcase_add_test(tcase, a_kamikaze_strikes_an_obelisk_once_with_its_wave_and_once_with_its_fire);
    tcase_add_loop_test(tcase, double_domination_has_its_own_spawn_points, 0, 2);
    BW_TEST_ROWS(tcase, a_map_that_lacks_an_objective_is_refused_and_does_no_harm, incomplete);
}
