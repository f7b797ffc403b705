/* Running a study: its budget, Ctrl-C, the progress bar, and playing or reading shards. */
#include "base/clock.h"
#include "base/interrupt.h"
#include "cli/studies/progress.h"
#include "cli/studies/study.h"

typedef struct session {
    bw_study *study;
    const bw_planner *planner;
    int64_t expected;
    double began_s;
    bw_progress progress;
    int64_t next_planned, next_taken; /**< In a shard, the numbers of the whole study. */
} session;

static bool pulse(void *context, int64_t taken)
{
    session *run = context;
    bw_study *study = run->study;
    const double run_s = bw_wall_seconds() - run->began_s, spent_s = study->spent_s + run_s;
    if (study->extension_s && spent_s >= study->budget_s)
        study->budget_s = spent_s + study->extension_s(run->planner->context);
    double left_s = study->budget_s - spent_s;
    if (bw_is_interrupted())
        study->stop = BW_STOP_INTERRUPT;
    else if (study->is_outdated && study->is_outdated(study->outdated_context))
        study->stop = BW_STOP_OUTDATED;
    else if (left_s <= 0 && (run->expected == 0 || taken < run->expected))
        study->stop = BW_STOP_BUDGET;
    if (run->expected > 0 && taken > 0)
        left_s = fmin(left_s, run_s / (double)taken * (double)(run->expected - taken));
    bw_progress_show(&run->progress, study->played, spent_s, fmax(0, left_s));
    return study->stop == BW_STOP_DONE && (study->shard_count == 0 || bw_cli_flush());
}

static bw_next_match plan(void *context, int64_t number, bw_fixture *out)
{
    session *run = context;
    const bw_study *study = run->study;
    if (study->shard_count == 0)
        return run->planner->plan(run->planner->context, number, out);
    for (;;) {
        const int64_t next = run->next_planned;
        const bw_next_match answer = run->planner->plan(run->planner->context, next, out);
        run->next_planned += answer == BW_PLAN_PLAY;
        if (answer != BW_PLAN_PLAY || bw_shard_of(next, study->shard_count) == study->shard_index)
            return answer;
    }
}

static bool take(void *context, int64_t number, const bw_fixture *fixture,
                 const bw_outcome *outcome)
{
    session *run = context;
    bw_study *study = run->study;
    study->played++;
    if (study->shard_count == 0)
        return run->planner->take(run->planner->context, number, fixture, outcome);
    while (bw_shard_of(run->next_taken, study->shard_count) != study->shard_index)
        run->next_taken++;
    bw_shard_write_match(&study->shard, run->next_taken++, outcome);
    return true;
}

static bw_supply supply(void *context, int64_t number, const bw_fixture *fixture, bw_outcome *out,
                        bw_error *err)
{
    const bw_study *study = context;
    if (!bw_shards_read(study->cli->shards, number, out, err))
        return BW_SUPPLY_FAILED;
    if (!study->map_views || number >= fixture->tables->lab.merge.replays)
        return BW_SUPPLY_FILLED;
    bw_outcome_free(out);
    *out = bw_outcome_make(fixture);
    return BW_SUPPLY_PLAY;
}

void bw_study_begin_shard(bw_study *study)
{
    if (study->shard_count == 0 || study->shard.file)
        return;
    study->shard.file = stdout;
    bw_shard_write_head(&study->shard, study->shard_index, study->shard_count,
                        bw_study_words(study, study->matches));
}

bw_exit bw_study_run(bw_study *study, const bw_planner *planner, int64_t expected)
{
    session run = { study, planner, expected / bw_imax(1, study->shard_count),
                    .began_s = bw_wall_seconds(), .progress = bw_progress_begin() };
    const bw_run_def def = { .planner = { plan, take, &run },
                             .observer = bw_map_views_observer(study->map_views),
                             .supplier = { study->cli->shards ? supply : NULL, study },
                             .jobs = study->jobs,
                             .pulse = pulse,
                             .pulse_context = &run };
    bw_catch_interrupts(BW_CATCH_EVERY);
    bw_study_begin_shard(study);
    study->stop = BW_STOP_DONE;
    bw_error err;
    const bool sound = bw_run(&def, &err);
    bw_progress_erase(&run.progress);
    study->spent_s += bw_wall_seconds() - run.began_s;
    return sound ? BW_EXIT_DONE : bw_cli_fail("%s", err.message);
}
