#include "lab/studies/sweep.h"

#include <stdlib.h>

typedef struct sweep {
    bw_experiment experiment;
    bw_grid grid;
    bw_variant *variants[BW_MAX_POINTS];
    int64_t matches; /* In whole observations. */
} sweep;

static bw_next_match plan(void *context, int64_t number, bw_fixture *out)
{
    const sweep *run = context;
    const bw_experiment *experiment = &run->experiment;
    if (experiment->study->def.matches > 0 && number >= experiment->study->def.matches)
        return BW_PLAN_END;
    const int64_t observation = number / bw_objective_matches(&experiment->objective);
    const int32_t point = (int32_t)(observation % run->grid.count);
    bw_experiment_fixture(experiment, run->variants[point], observation / run->grid.count, number,
                          out);
    out->variant = point;
    return BW_PLAN_PLAY;
}

static bool take(void *context, int64_t number, const bw_fixture *fixture,
                 const bw_outcome *outcome)
{
    sweep *run = context;
    const bw_study *study = run->experiment.study;
    bw_accumulator *accumulator = &run->grid.accumulators[fixture->variant];
    bw_ratio seen;
    if (!bw_experiment_take(&run->experiment, number, fixture, outcome, &seen))
        return true;
    bw_accumulator_add(accumulator, fixture->map, seen);
    run->matches = number + 1;
    return study->def.matches > 0 || fixture->variant + 1 < run->grid.count ||
           accumulator->count % study->def.map_count != 0 ||
           !bw_grid_is_clear(&run->grid, &fixture->tables->lab);
}

static bool lay_grid(sweep *run, int32_t steps)
{
    bw_experiment *experiment = &run->experiment;
    bw_error err;
    for (int32_t k = 0; k < experiment->parameter_count; k++) {
        const bw_parameter *parameter = &experiment->parameters[k];
        if (!parameter->has_range)
            return bw_study_refuse(experiment->study, "%s needs a range, as in %s..%s",
                                   parameter->name,
                                   bw_parameter_set(parameter, parameter->from, experiment->pool),
                                   bw_parameter_text(parameter, parameter->to, experiment->pool));
    }
    if (!bw_grid_lay(experiment->parameters, experiment->parameter_count, steps,
                     &experiment->objective, &run->grid, &err))
        return bw_study_refuse(experiment->study, "--steps: %s", err.message);
    for (int32_t point = 0; point < run->grid.count; point++) {
        double values[BW_MAX_AXES];
        bw_grid_values(&run->grid, point, values);
        run->variants[point] = bw_experiment_load(experiment, values, BW_NONE);
        if (!run->variants[point])
            return false;
    }
    return true;
}

static bool play(sweep *run)
{
    bw_study *study = run->experiment.study;
    bw_study_show_sides(study, 0, run->grid.count - 1);
    if (!bw_study_run(study, &(bw_planner){ plan, take, run }, study->def.matches))
        return false;
    json_t *result = bw_experiment_result(&run->experiment, "sweep", run->matches);
    bw_sweep_describe(&run->experiment, &run->grid, result);
    return bw_study_finish(study, result);
}

bool bw_sweep(bw_study *study, const bw_sweep_def *def)
{
    sweep *run = BW_NEW(sweep, 1);
    const bool ok = bw_experiment_open(study, &def->experiment, &run->experiment) &&
                    lay_grid(run, def->steps) && play(run);
    bw_experiment_close(&run->experiment);
    free(run);
    return ok;
}
