/* People's matches beside the bots' prediction. */
#include <inttypes.h>

#include "../suite.h"
#include "base/random.h"
#include "lab/playtest/likeness.h"
#include "tables/fingerprint.h"

/* Kills come in runs of three with one weapon. */
static bw_ratio streaky_match(bw_random *random, float share)
{
    bw_ratio match = { 0 };
    for (int32_t runs = 4 + bw_random_below(random, 8); runs > 0; runs--) {
        match.part += 3 * bw_random_chance(random, share);
        match.whole += 3;
    }
    return match;
}

static const struct {
    int matches;
    float share;
} evenings[] = { { 1, 0.3F }, { 3, 0.3F }, { 3, 0.03F }, { 20, 0.2F } };

START_TEST(intervals_cover_the_truth_however_few_the_matches)
{
    enum { RUNS = 1000, BOT_MATCHES = 60 };
    bw_random random = bw_random_seeded(1, (uint64_t)_i);
    const float share = evenings[_i].share;
    int covered = 0, called = 0;
    for (int run = 0; run < RUNS; run++) {
        bw_share_sums people = { 0 }, bots = { 0 };
        for (int match = 0; match < evenings[_i].matches; match++)
            bw_share_sums_add(&people, streaky_match(&random, share));
        for (int match = 0; match < BOT_MATCHES; match++)
            bw_share_sums_add(&bots, streaky_match(&random, share));
        const bw_likeness found = bw_likeness_of(&people, &bots, 1, 6, 1);
        const bw_bounds bounds = bw_side_bounds(found.people, true);
        covered += bounds.low <= share && share <= bounds.high;
        called += found.differs;
    }
    ck_assert_int_ge(covered, 940);
    ck_assert_int_le(called, 50);
}
END_TEST

static const char *match_line(int gauntlet_kills, bool has_person, bool has_these_rules)
{
    bw_tables *tables = bw_test_tables(NULL);
    const uint64_t rules = bw_rules_fingerprint(tables) + !has_these_rules;
    bw_tables_destroy(tables);
    return bw_test_format("{\"map\": \"pit\", \"mode\": \"ffa\", \"seconds\": 60, \"tables\": "
                          "{\"rules\": \"%016" PRIx64 "\"}, \"players\": ["
                          "{\"person\": %s, \"played_level\": 4, \"seconds_played\": 60, "
                          "\"weapon_kills\": {\"gauntlet\": %d}},"
                          "{\"skill\": \"casual\", \"seconds_played\": 60}, {\"skill\": \"gone\", "
                          "\"seconds_played\": 59}]}\r\n",
                          rules, has_person ? "true" : "false", gauntlet_kills);
}

START_TEST(people_who_play_unlike_the_bots_are_told_so)
{
    const char *lines =
        bw_test_format("\xEF\xBB\xBF%s%s%s%s\n%s{\"map\": \"pi", match_line(20, true, true),
                       match_line(25, true, true), match_line(25, true, true),
                       match_line(5, false, true), match_line(7, true, false));
    const char *path = bw_test_write(bw_test_folder(), "friday.jsonl", lines);
    const bw_test_result run = bw_test_run("playtest", path, pit_flag(), "--matches=10", NULL);
    ck_assert_int_eq(run.status, 0);
    bw_assert_contains(run.out, "In 2 matches, people made 45 kills");
    bw_assert_contains(run.out, "The gauntlet made 100.0%");
    static const char *const reasons[] = { "no person played", "is damaged", "there twice",
                                           "rules differ" };
    for (int i = 0; i < BW_COUNT(reasons); i++)
        bw_assert_contains(run.out, reasons[i]);
    bw_assert_contains(
        bw_test_run("playtest", path, pit_flag(), "--matches=3", "--any-rules", "--json", NULL).out,
        "\"people_matches\": 3");
    bw_assert_contains(
        bw_test_run("playtest", path, pit_flag(), "--set=lab.playtest.matches=10", "--json", NULL)
            .out,
        "\"stopped\": \"matches\"");
    bw_assert_contains(
        bw_test_run("playtest", path, pit_flag(), "--set=weapons.rocket.damage=1", NULL).err,
        "3 matches were left out");
    bw_assert_contains(bw_test_run("playtest", path, NULL).err, "with --map");
    bw_assert_contains(bw_test_run("playtest", bw_test_folder(), NULL).err, "holds no results");
}
END_TEST

void add_playtest_tests(Suite *suite)
{
    TCase *tests = bw_test_case(suite, "playtest");
    BW_TEST_ROWS(tests, intervals_cover_the_truth_however_few_the_matches, evenings);
    tcase_add_test(tests, people_who_play_unlike_the_bots_are_told_so);
}
