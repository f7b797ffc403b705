/* `brainworks sweep`: plays every point of a grid of values in turn, round after round. */
#include "cli/studies/sweep.h"

#include <stdlib.h>

static const bw_cli_flag flags[] = {
    { "--outcome", "NAME", NULL, false,
      "What to chart, such as railgun.kill_share, quad.pickups, pro.rating or pace; unless given, "
      "whatever suits the first setting." },
    { "--steps", "N", NULL, false, "Values to try of each setting; about 9, or 5 each of two." },
    BW_ANCHOR_FLAG,
    BW_PLAYERS_FLAGS,
    BW_STUDY_FLAGS("60", "Play exactly this many matches, shared among the points."),
    BW_SHARD_FLAG,
};

typedef struct sweep {
    bw_experiment experiment;
    bw_grid grid;
    bw_variant *variants; /* By point. */
    int64_t matches;      /* In whole observations. */
} sweep;

static bw_next_match plan(void *context, int64_t number, bw_fixture *out)
{
    const sweep *run = context;
    const bw_experiment *experiment = &run->experiment;
    if (experiment->study.matches > 0 && number >= experiment->study.matches)
        return BW_PLAN_END;
    const int64_t observation = number / bw_objective_matches(&experiment->measure);
    const int32_t point = (int32_t)(observation % run->grid.count);
    bw_experiment_fixture(experiment, &run->variants[point], observation / run->grid.count, number,
                          out);
    out->variant = point;
    return BW_PLAN_PLAY;
}

static bool take(void *context, int64_t number, const bw_fixture *fixture,
                 const bw_outcome *outcome)
{
    sweep *run = context;
    const bw_study *study = &run->experiment.study;
    bw_accumulator *accumulator = &run->grid.accumulators[fixture->variant];
    bw_ratio seen;
    if (!bw_experiment_take(&run->experiment, number, fixture, outcome, &seen))
        return true;
    bw_accumulator_add(accumulator, (int32_t)(accumulator->count % study->loaded_map_count), seen);
    run->matches = number + 1;
    return study->matches > 0 || fixture->variant + 1 < run->grid.count ||
           accumulator->count % study->loaded_map_count != 0 ||
           !bw_grid_is_clear(&run->grid, &fixture->tables->lab);
}

static bw_exit lay_grid(const bw_cli *cli, sweep *run)
{
    bw_experiment *experiment = &run->experiment;
    uint64_t steps = 0;
    bw_error err;
    if (bw_cli_has(cli, "--steps") && !bw_cli_whole(cli, "--steps", 2, BW_MAX_STEPS, &steps))
        return BW_EXIT_USAGE;
    for (int32_t k = 0; k < experiment->parameter_count; k++) {
        const bw_parameter *parameter = &experiment->parameters[k];
        if (!parameter->has_range)
            return bw_cli_usage(cli, "%s needs a range, as in %s..%s", parameter->name,
                                bw_parameter_set(parameter, parameter->from, &experiment->pool),
                                bw_parameter_text(parameter, parameter->to, &experiment->pool));
    }
    if (!bw_grid_lay(experiment->parameters, experiment->parameter_count, (int32_t)steps,
                     &experiment->measure, &run->grid, &err))
        return bw_cli_usage(cli, "--steps: %s", err.message);
    run->variants = BW_NEW(bw_variant, run->grid.count);
    bw_exit status = BW_EXIT_DONE;
    for (int32_t point = 0; point < run->grid.count && status == BW_EXIT_DONE; point++) {
        double values[BW_MAX_AXES];
        bw_grid_values(&run->grid, point, values);
        status = bw_experiment_load(experiment, values, &run->variants[point]);
    }
    return status;
}

static bw_exit play(const bw_cli *cli, sweep *run)
{
    bw_study *study = &run->experiment.study;
    const char *outcome = bw_cli_has(cli, "--outcome") ? bw_cli_value(cli, "--outcome") : "";
    bw_exit status = bw_experiment_open(cli, BW_MAX_AXES, "--outcome", outcome, &run->experiment);
    if (status == BW_EXIT_DONE)
        status = lay_grid(cli, run);
    if (status == BW_EXIT_DONE)
        bw_study_observe(study, 0, run->grid.count - 1);
    if (status == BW_EXIT_DONE)
        status = bw_study_run(study, &(bw_planner){ plan, take, run }, study->matches);
    if (status != BW_EXIT_DONE)
        return status;
    json_t *result = bw_experiment_result(&run->experiment, run->matches);
    bw_sweep_describe(&run->experiment, &run->grid, result);
    return bw_study_finish(study, result, &bw_sweep_printers);
}

static bw_exit run_sweep(const bw_cli *cli)
{
    sweep *run = BW_NEW(sweep, 1);
    const bw_exit status = play(cli, run);
    for (int32_t point = 0; run->variants && point < run->grid.count; point++)
        bw_variant_free(&run->variants[point]);
    free(run->variants);
    bw_experiment_close(&run->experiment);
    free(run);
    return status;
}

const bw_subcommand bw_sweep_command = {
    .name = "sweep",
    .operand = "NAME=FROM..TO",
    .takes_many = true,
    .summary = "Chart an outcome against one or two settings.",
    .example = "sweep weapons.rocket.reload=400ms..1.2s",
    .flags = flags,
    .flag_count = BW_COUNT(flags),
    .run = run_sweep,
};
