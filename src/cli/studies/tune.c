/* `brainworks tune`: reads the goal, and plays the batches that the tuner asks for. */
#include "cli/studies/tune.h"

#include <stdlib.h>
#include <string.h>

#include "base/clock.h"
#include "base/interrupt.h"

/* Observations of one trial in a batch. Under --matches this may not depend on the threads. */
enum { HELPING = 4 };

static const bw_cli_flag flags[] = {
    { "--goal", "[OUTCOME=]VALUE", NULL, false,
      "What to reach, as in 25%, railgun.kill_share=25% or mine.rating=1700." },
    { "--within", "AMOUNT", NULL, false,
      "How near will do, as in 1%; lab.tune has the usual amounts." },
    { "--into", "PACK", NULL, false, "The pack to write in; the last --pack, or else tuned." },
    { "--dry-run", NULL, NULL, false, "Find the values, and write nothing." },
    BW_ANCHOR_FLAG,
    BW_PLAYERS_FLAGS,
    BW_STUDY_FLAGS(NULL, "Play at most this many matches, confirmation included."),
};

typedef struct tuning {
    bw_experiment experiment;
    bw_tuner tuner;
    bw_variant variants[BW_MAX_TRIALS]; /* Each is loaded when it is first played. */
    int64_t planned[BW_MAX_TRIALS];     /* Observations. */
    bw_batch batch;
    int64_t batch_start; /* The number of its first match. */
    int64_t taken;
    double began_s, round_s; /* Of this round. A limit that the user gives makes one round. */
    bw_exit status;
} tuning;

static double share_spent(const tuning *run)
{
    const bw_study *study = &run->experiment.study;
    const double of_time = (bw_wall_seconds() - run->began_s) / run->round_s;
    return study->matches > 0 ? fmax(of_time, (double)run->taken / (double)study->matches)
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
    bw_study *study = &run->experiment.study;
    if (!run->tuner.def.has_deadline) {
        study->budget_s = run->experiment.present.tables[0]->lab.tune.round_time_ms / 1000.0;
        study->extension_s = another_round;
    }
    run->round_s = study->budget_s;
    run->began_s = bw_wall_seconds();
}

static void forget_trials(tuning *run)
{
    bw_map_views_forget(run->experiment.study.map_views);
    for (int32_t trial = 0; trial < BW_MAX_TRIALS; trial++) {
        bw_variant_free(&run->variants[trial]);
        run->planned[trial] = 0;
    }
}

/* Every observation has a seed that no other has had, which is what makes a confirmation fresh. */
static bw_next_match plan(void *context, int64_t number, bw_fixture *out)
{
    tuning *run = context;
    const bw_study *study = &run->experiment.study;
    const int32_t each = bw_objective_matches(&run->experiment.measure);
    if (number >= run->batch_start + run->batch.count * each) {
        if (run->taken < number)
            return BW_PLAN_WAIT;
        if (study->matches == 0 || number < study->matches) {
            run->batch = bw_tuner_next(&run->tuner, share_spent(run));
            if (run->batch.starts_afresh)
                forget_trials(run);
        }
        run->batch_start = number;
    }
    if (run->batch.count == 0 || (study->matches > 0 && number >= study->matches))
        return BW_PLAN_END;
    const int32_t trial =
        run->batch.trials[(number - run->batch_start) / each % run->batch.trial_count];
    if (run->planned[trial] == 0 && number % each == 0)
        run->status = bw_experiment_load(&run->experiment, run->tuner.trials[trial].values,
                                         &run->variants[trial]);
    if (run->status != BW_EXIT_DONE)
        return BW_PLAN_END;
    const int64_t round =
        number / each * study->loaded_map_count + run->planned[trial] % study->loaded_map_count;
    bw_experiment_fixture(&run->experiment, &run->variants[trial], round, number, out);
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
    return run->status == BW_EXIT_DONE;
}

static bw_exit read_goal(const bw_cli *cli, const char *text, bw_experiment *experiment,
                         bw_tuner_def *def)
{
    const bw_lab *lab = &experiment->present.tables[0]->lab;
    const bw_objective *measure = &experiment->measure;
    const bw_study *study = &experiment->study;
    /* Each helping visits every map equally, and twice at least, since one match has no spread. */
    const int32_t helping = study->matches > 0 ? HELPING : bw_imax(HELPING, study->jobs / 2);
    const int32_t maps = study->loaded_map_count;
    *def =
        (bw_tuner_def){ .parameters = experiment->parameters,
                        .parameter_count = experiment->parameter_count,
                        .measure = measure,
                        .maps = maps,
                        .helping = bw_imax(2, (helping + maps - 1) / maps) * maps,
                        .fewest = bw_imax(2, (lab->stopping.fewest_pairs + maps - 1) / maps) * maps,
                        .search_share = lab->tune.search_share,
                        .widening = lab->tune.reach,
                        .has_deadline = study->matches > 0 || bw_cli_has(cli, "--budget") };
    bw_error err;
    if (!bw_objective_read_value(measure, text, &def->goal, &err))
        return bw_cli_usage(cli, "--goal for %s: %s", measure->name, err.message);
    def->tolerance = measure->scale == BW_SCALE_SHARE ? lab->tune.within_share
                     : measure->scale == BW_SCALE_ELO ? lab->tune.within_rating
                                                      : lab->tune.within_rate * def->goal;
    if (bw_cli_has(cli, "--within") &&
        !bw_objective_read_value(measure, bw_cli_value(cli, "--within"), &def->tolerance, &err))
        return bw_cli_usage(cli, "--within: %s", err.message);
    if (def->tolerance <= 0)
        return bw_cli_usage(cli,
                            "no number of matches can show that %s is met exactly; give "
                            "--within an amount above zero",
                            text);
    if (measure->scale == BW_SCALE_SHARE && def->tolerance == 1)
        return bw_cli_usage(cli, "--within: every share is within 100%%; did you mean 1%%?");
    return BW_EXIT_DONE;
}

static bw_exit set_up(const bw_cli *cli, tuning *run)
{
    if (!bw_cli_has(cli, "--goal"))
        return bw_cli_usage(cli, "tune needs a --goal, as in: brainworks %s",
                            cli->command->example);
    const char *goal = bw_cli_value(cli, "--goal"), *sign = strchr(goal, '=');
    if (!strpbrk(goal, "0123456789"))
        return bw_cli_usage(cli, "--goal needs a number to reach, as in kill_share=25%%");
    if (strpbrk(goal, "<>"))
        return bw_cli_usage(cli, "--goal is one value to come near, not a limit; write = alone");
    bw_pool pool = { 0 };
    const char *outcome = bw_pool_substring(&pool, goal, sign ? (size_t)(sign - goal) : 0);
    bw_exit status =
        bw_experiment_open(cli, BW_MAX_PARAMETERS, "--goal", outcome, &run->experiment);
    bw_pool_free(&pool);
    if (status == BW_EXIT_DONE)
        status = bw_tune_prepare_pack(&run->experiment);
    bw_tuner_def def;
    if (status == BW_EXIT_DONE)
        status = read_goal(cli, sign ? sign + 1 : goal, &run->experiment, &def);
    if (status == BW_EXIT_DONE)
        bw_tuner_begin(&def, &run->tuner);
    return status;
}

static bw_exit conclude(tuning *run)
{
    bw_experiment *experiment = &run->experiment;
    const bool is_settled = run->tuner.phase == BW_TUNER_DONE;
    const bw_tuning outcome = bw_tuner_finish(&run->tuner);
    /* The search paces itself by what is left, so only the user's own limit repeats it. */
    json_t *result = bw_experiment_result(experiment, 0);
    json_object_set_new(result, "matches", json_integer(run->taken));
    if (is_settled)
        json_object_set_new(result, "stopped", json_string("clear"));
    bw_tune_describe(experiment, &run->tuner, outcome, result);
    const bool is_found = (outcome == BW_TUNING_MET || outcome == BW_TUNING_CLOSE) &&
                          experiment->study.stop != BW_STOP_INTERRUPT;
    const bool saves = is_found && !bw_cli_has(experiment->study.cli, "--dry-run");
    const double *values = run->tuner.trials[bw_imax(run->tuner.chosen, 0)].values;
    bw_exit status = is_found ? BW_EXIT_DONE : BW_EXIT_FAILED;
    json_object_set_new(result, "pack", json_null());
    if (saves)
        status = bw_tune_save(experiment, values, result);
    if ((!saves || status != BW_EXIT_DONE) && run->tuner.chosen != BW_NONE)
        json_array_append_new(json_object_get(result, "verdict"),
                              json_sprintf("Nothing was written. To try it, add:%s",
                                           bw_tune_sets(experiment, values)));
    bw_map_views_choose(experiment->study.map_views, run->tuner.search.home, run->tuner.chosen);
    const bw_exit printed = bw_study_finish(&experiment->study, result, &bw_tune_printers);
    return printed != BW_EXIT_DONE ? printed : status;
}

static bw_exit run_tune(const bw_cli *cli)
{
    tuning *run = BW_NEW(tuning, 1);
    bw_study *study = &run->experiment.study;
    bw_catch_interrupts(BW_CATCH_EVERY);
    bw_exit status = set_up(cli, run);
    if (status == BW_EXIT_DONE) {
        set_pace(run);
        bw_study_observe(study, BW_SIDES_UNKNOWN, BW_SIDES_UNKNOWN);
        status = bw_study_run(study, &(bw_planner){ plan, take, run }, study->matches);
    }
    if (status == BW_EXIT_DONE)
        status = run->status == BW_EXIT_DONE ? conclude(run) : run->status;
    forget_trials(run);
    bw_experiment_close(&run->experiment);
    free(run);
    return status;
}

const bw_subcommand bw_tune_command = {
    .name = "tune",
    .operand = "NAME[=FROM..TO]...",
    .takes_many = true,
    .summary = "Find values of some settings that meet a goal, and write them as a pack.",
    .example = "tune weapons.railgun.damage --goal kill_share=25%",
    .flags = flags,
    .flag_count = BW_COUNT(flags),
    .run = run_tune,
};
