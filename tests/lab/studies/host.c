/* A study run by a host other than the command line. */
#include "lab/studies/ladder.h"

#include <math.h>

#include "../suite.h"

enum { MATCHES = 8, MATCH_MS = 5000 };

typedef struct script {
    bw_stop_reason wish;
    int64_t after_matches;
} script;

static bw_stop_reason follow(void *context, const bw_study_progress *progress)
{
    const script *host = context;
    return progress->matches >= host->after_matches ? host->wish : BW_STOP_DONE;
}

static bw_study *create(bw_study_host host)
{
    static const char *const maps[] = { "crucible" };
    return bw_study_create(&(bw_study_def){ .tables.data_dir = bw_test_source("data"),
                                            .map_names = maps,
                                            .map_count = 1,
                                            .duration_ms = MATCH_MS,
                                            .matches = MATCHES,
                                            .budget_s = INFINITY,
                                            .jobs = 1,
                                            .host = host });
}

static const struct {
    script host;
    const char *stopped; /* Empty for no result. */
    int64_t played;
} stops[] = {
    { { BW_STOP_DONE, 0 }, "matches", MATCHES },
    { { BW_STOP_INTERRUPT, 2 }, "interrupt", 2 },
    { { BW_STOP_ABANDONED, 2 }, "", 2 },
};

START_TEST(the_host_decides_when_a_study_stops)
{
    script host = stops[_i].host;
    bw_study *study = create((bw_study_host){ .poll = follow, .context = &host });
    ck_assert(bw_ladder(study, &(bw_ladder_def){ "pro,novice", "pro", true }));
    ck_assert_str_eq(bw_json_string_at(study->result, "stopped"), stops[_i].stopped);
    ck_assert_int_eq(study->played, stops[_i].played);
    bw_study_destroy(study);
}
END_TEST

START_TEST(a_bad_request_is_explained_to_a_host_that_listens_to_nothing)
{
    bw_study *study = create((bw_study_host){ 0 });
    ck_assert(!bw_ladder(study, &(bw_ladder_def){ "pro,pro", "pro", true }));
    ck_assert(study->is_refused && !study->result);
    bw_assert_contains(bw_text_string(&study->error), "pro is there twice");
    bw_study_destroy(study);
}
END_TEST

void add_host_tests(Suite *suite)
{
    TCase *tests = bw_test_case(suite, "host");
    BW_TEST_ROWS(tests, the_host_decides_when_a_study_stops, stops);
    tcase_add_test(tests, a_bad_request_is_explained_to_a_host_that_listens_to_nothing);
}
