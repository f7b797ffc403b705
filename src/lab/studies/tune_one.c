/* Playing the matches that the tuner of one setting asks for. */
#include "lab/studies/tune.h"

#include <stdlib.h>

#include "base/clock.h"

typedef struct tuning {
    bw_experiment *experiment;
    bw_tuner tuner;
    bw_variant *variants[BW_MAX_CANDIDATES]; /* Each is loaded when it is first played. */
    int64_t planned[BW_MAX_CANDIDATES];      /* Observations. */
    bw_batch batch;
    int64_t batch_start; /* The number of its first match. */
    int64_t taken;
    double began_s, round_s; /* Of this round. A limit that the user gives makes one round. */
    bool has_failed;
} tuning;

static double share_spent(const tuning *run)
{
    const bw_study *study = run->experiment->study;
    const double of_time = (bw_wall_seconds() - run->began_s) / run->round_s;
    return study->def.matches > 0 ? fmax(of_time, (double)run->taken / (double)study->def.matches)
                                  : of_time;
}

static double another_round(void *context)
{
    tuning *run = context;
    if (bw_tuner_has_answer(&run->tuner))
        return 0;
    run->began_s = bw_wall_seconds();
    return run->round_s;
}

/* How long an answer takes depends on the machine and on how much the outcome varies, so only the
 * user may cut it short. */
static void set_pace(tuning *run)
{
    bw_study *study = run->experiment->study;
    if (!run->tuner.def.has_deadline) {
        study->def.budget_s = run->experiment->present->tables[0]->lab.tune.round_time_ms / 1000.0;
        study->extension_s = another_round;
    }
    run->round_s = study->def.budget_s;
    run->began_s = bw_wall_seconds();
}

static void forget_trials(tuning *run)
{
    for (int32_t trial = 0; trial < BW_MAX_CANDIDATES; trial++) {
        bw_study_unload(run->experiment->study, run->variants[trial]);
        run->variants[trial] = NULL;
        run->planned[trial] = 0;
    }
}

/* Every observation has a seed that no other has had, which is what makes a confirmation fresh. */
static bw_next_match plan(void *context, int64_t number, bw_fixture *out)
{
    tuning *run = context;
    const bw_study *study = run->experiment->study;
    const int32_t each = bw_objective_matches(&run->experiment->objective);
    if (number >= run->batch_start + run->batch.count * each) {
        if (run->taken < number)
            return BW_PLAN_WAIT;
        if (study->def.matches == 0 || number < study->def.matches) {
            run->batch = bw_tuner_next(&run->tuner, share_spent(run));
            if (run->batch.starts_afresh)
                forget_trials(run);
        }
        run->batch_start = number;
    }
    if (run->batch.count == 0 || (study->def.matches > 0 && number >= study->def.matches))
        return BW_PLAN_END;
    const int32_t trial =
        run->batch.trials[(number - run->batch_start) / each % run->batch.trial_count];
    if (!run->variants[trial])
        run->variants[trial] =
            bw_experiment_load(run->experiment, &run->tuner.trials[trial].value, BW_NONE);
    if (!run->variants[trial]) {
        run->has_failed = true;
        return BW_PLAN_END;
    }
    const int64_t round =
        number / each * study->def.map_count + run->planned[trial] % study->def.map_count;
    bw_experiment_fixture(run->experiment, run->variants[trial], round, number, out);
    out->variant = trial;
    run->planned[trial] += (number + 1) % each == 0;
    return BW_PLAN_PLAY;
}

static bool take(void *context, int64_t number, const bw_fixture *fixture,
                 const bw_outcome *outcome)
{
    tuning *run = context;
    bw_ratio seen;
    if (bw_experiment_take(run->experiment, number, fixture, outcome, &seen))
        bw_tuner_observe(&run->tuner, fixture->variant, seen);
    run->taken++;
    return !run->has_failed;
}

static bw_tuner_def define_tuner(bw_experiment *experiment)
{
    const bw_lab *lab = &experiment->present->tables[0]->lab;
    const bw_goal *goal = &experiment->goals.items.items[0];
    const bw_study *study = experiment->study;
    /* Under --matches a batch may not depend on the threads. It visits every map equally, and twice
     * at least, since one match has no spread. */
    const int32_t batch_size = study->def.matches > 0
                                   ? lab->tune.batch_size
                                   : bw_imax(lab->tune.batch_size, study->def.jobs / 2);
    const int32_t maps = study->def.map_count;
    return (
        bw_tuner_def){ .parameter = experiment->parameters,
                       .objective = &experiment->objective,
                       .goal = goal->min + goal->within,
                       .tolerance = goal->within,
                       .maps = maps,
                       .batch_size = bw_imax(2, (batch_size + maps - 1) / maps) * maps,
                       .fewest = bw_imax(2, (lab->stopping.fewest_pairs + maps - 1) / maps) * maps,
                       .lab = lab,
                       .has_deadline = study->def.matches > 0 || isfinite(study->def.budget_s) };
}

static void conclude(tuning *run, bw_tune_answer *out)
{
    const bool is_settled = run->tuner.phase == BW_TUNER_DONE;
    out->status = bw_tuner_finish(&run->tuner);
    out->has_values = run->tuner.chosen != BW_NONE;
    out->values[0] = run->tuner.trials[bw_imax(run->tuner.chosen, 0)].value;
    out->result = bw_tune_begin_result(run->experiment, out->status);
    if (is_settled)
        json_object_set_new(out->result, "stopped", json_string("clear"));
    bw_tune_one_describe(run->experiment, &run->tuner, out->status, out->result);
    bw_study_show_sides(run->experiment->study, run->tuner.search.home, run->tuner.chosen);
}

bool bw_tune_one(bw_experiment *experiment, bw_tune_answer *out)
{
    tuning *run = BW_NEW(tuning, 1);
    run->experiment = experiment;
    const bw_tuner_def def = define_tuner(experiment);
    bw_tuner_begin(&def, &run->tuner);
    set_pace(run);
    bw_study *study = experiment->study;
    const bool ok = bw_study_run(study, &(bw_planner){ plan, take, run }, study->def.matches) &&
                    !run->has_failed;
    if (ok)
        conclude(run, out);
    free(run);
    return ok;
}
