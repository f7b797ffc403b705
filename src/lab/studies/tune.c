#include "lab/studies/tune.h"

#include <stdlib.h>

#include "base/clock.h"

typedef struct tuning {
    bw_experiment experiment;
    bw_tuner tuner;
    bw_variant *variants[BW_MAX_TRIALS]; /* Each is loaded when it is first played. */
    int64_t planned[BW_MAX_TRIALS];      /* Observations. */
    bw_batch batch;
    int64_t batch_start; /* The number of its first match. */
    int64_t taken;
    double began_s, round_s; /* Of this round. A limit that the user gives makes one round. */
    bool has_failed;
} tuning;

static double share_spent(const tuning *run)
{
    const bw_study *study = run->experiment.study;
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
    bw_study *study = run->experiment.study;
    if (!run->tuner.def.has_deadline) {
        study->def.budget_s = run->experiment.present->tables[0]->lab.tune.round_time_ms / 1000.0;
        study->extension_s = another_round;
    }
    run->round_s = study->def.budget_s;
    run->began_s = bw_wall_seconds();
}

static void forget_trials(tuning *run)
{
    for (int32_t trial = 0; trial < BW_MAX_TRIALS; trial++) {
        bw_study_unload(run->experiment.study, run->variants[trial]);
        run->variants[trial] = NULL;
        run->planned[trial] = 0;
    }
}

/* Every observation has a seed that no other has had, which is what makes a confirmation fresh. */
static bw_next_match plan(void *context, int64_t number, bw_fixture *out)
{
    tuning *run = context;
    const bw_study *study = run->experiment.study;
    const int32_t each = bw_objective_matches(&run->experiment.objective);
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
            bw_experiment_load(&run->experiment, run->tuner.trials[trial].values);
    if (!run->variants[trial]) {
        run->has_failed = true;
        return BW_PLAN_END;
    }
    const int64_t round =
        number / each * study->def.map_count + run->planned[trial] % study->def.map_count;
    bw_experiment_fixture(&run->experiment, run->variants[trial], round, number, out);
    out->variant = trial;
    run->planned[trial] += (number + 1) % each == 0;
    return BW_PLAN_PLAY;
}

static bool take(void *context, int64_t number, const bw_fixture *fixture,
                 const bw_outcome *outcome)
{
    tuning *run = context;
    bw_ratio seen;
    if (bw_experiment_take(&run->experiment, number, fixture, outcome, &seen))
        bw_tuner_observe(&run->tuner, fixture->variant, seen);
    run->taken++;
    return !run->has_failed;
}

static bool read_goal(const bw_tune_def *asked, bw_experiment *experiment, bw_tuner_def *def)
{
    const bw_lab *lab = &experiment->present->tables[0]->lab;
    const bw_objective *objective = &experiment->objective;
    const bw_study *study = experiment->study;
    /* Under --matches a batch may not depend on the threads. It visits every map equally, and twice
     * at least, since one match has no spread. */
    const int32_t batch_size = study->def.matches > 0
                                   ? lab->tune.batch_size
                                   : bw_imax(lab->tune.batch_size, study->def.jobs / 2);
    const int32_t maps = study->def.map_count;
    *def =
        (bw_tuner_def){ .parameters = experiment->parameters,
                        .parameter_count = experiment->parameter_count,
                        .objective = objective,
                        .maps = maps,
                        .batch_size = bw_imax(2, (batch_size + maps - 1) / maps) * maps,
                        .fewest = bw_imax(2, (lab->stopping.fewest_pairs + maps - 1) / maps) * maps,
                        .lab = lab,
                        .has_deadline = study->def.matches > 0 || isfinite(study->def.budget_s) };
    bw_error err;
    if (!bw_objective_read_value(objective, asked->goal, &def->goal, &err))
        return bw_study_refuse(experiment->study, "--goal for %s: %s", objective->name,
                               err.message);
    def->tolerance = objective->scale == BW_SCALE_SHARE ? lab->tune.within_share
                     : objective->scale == BW_SCALE_ELO ? lab->tune.within_rating
                                                        : lab->tune.within_rate * def->goal;
    if (asked->within && !bw_objective_read_value(objective, asked->within, &def->tolerance, &err))
        return bw_study_refuse(experiment->study, "--within: %s", err.message);
    if (def->tolerance <= 0)
        return bw_study_refuse(experiment->study,
                               "no number of matches can show that %s is met exactly; give "
                               "--within an amount above zero",
                               asked->goal);
    if (objective->scale == BW_SCALE_SHARE && def->tolerance == 1)
        return bw_study_refuse(experiment->study,
                               "--within: every share is within 100%%; did you mean 1%%?");
    return true;
}

static bool conclude(tuning *run, const bw_tune_def *def)
{
    bw_experiment *experiment = &run->experiment;
    bw_study *study = experiment->study;
    const bool is_settled = run->tuner.phase == BW_TUNER_DONE;
    const bw_tuning outcome = bw_tuner_finish(&run->tuner);
    /* The search paces itself by what is left, so only the user's own limit repeats it. */
    json_t *result = bw_experiment_result(experiment, "tune", 0);
    json_object_set_new(result, "matches", json_integer(run->taken));
    if (is_settled)
        json_object_set_new(result, "stopped", json_string("clear"));
    bw_tune_describe(experiment, &run->tuner, outcome, result);
    const bool is_found = (outcome == BW_TUNING_MET || outcome == BW_TUNING_CLOSE) &&
                          study->stop != BW_STOP_INTERRUPT && study->stop != BW_STOP_ABANDONED;
    const double *values = run->tuner.trials[bw_imax(run->tuner.chosen, 0)].values;
    json_object_set_new(result, "pack", json_null());
    const bool is_saved =
        is_found && !def->is_dry_run && bw_tune_save(experiment, def->pack, values, result);
    if (!is_saved && run->tuner.chosen != BW_NONE)
        json_array_append_new(json_object_get(result, "verdict"),
                              json_sprintf("Nothing was written. To try it, add:%s",
                                           bw_tune_sets(experiment, values)));
    bw_study_show_sides(study, run->tuner.search.home, run->tuner.chosen);
    return bw_study_finish(study, result) && is_found && (is_saved || def->is_dry_run);
}

static bool search(tuning *run, const bw_tune_def *def)
{
    bw_study *study = run->experiment.study;
    bw_tuner_def tuner_def;
    if (!read_goal(def, &run->experiment, &tuner_def))
        return false;
    bw_tuner_begin(&tuner_def, &run->tuner);
    set_pace(run);
    bw_study_show_sides(study, BW_SIDES_UNKNOWN, BW_SIDES_UNKNOWN);
    return bw_study_run(study, &(bw_planner){ plan, take, run }, study->def.matches) &&
           !run->has_failed;
}

bool bw_tune(bw_study *study, const bw_tune_def *def)
{
    tuning *run = BW_NEW(tuning, 1);
    const bool ok = bw_experiment_open(study, &def->experiment, &run->experiment) &&
                    bw_tune_prepare_pack(&run->experiment, def->pack, def->is_dry_run) &&
                    search(run, def) && conclude(run, def);
    free(run);
    return ok;
}
