/* A sweep's points as JSON, and their shape in words. */
#include "lab/studies/sweep.h"
#include "lab/studies/verdict.h"

/** Fewer give no interval. */
enum { FEWEST_ROUNDS = 2 };

typedef struct chart {
    bw_experiment *experiment;
    const bw_grid *grid;
    bw_finding readings[BW_MAX_POINTS];
    int32_t lowest, highest; /* Among those with an interval; BW_NONE if there are none. */
    int32_t measured;
    json_t *verdict;
} chart;

static bool differ(const chart *all, int32_t a, int32_t b)
{
    const int32_t count = all->grid->count;
    return bw_findings_differ(&all->readings[a], &all->readings[b], count * (count - 1) / 2);
}

static const char *figure(const chart *all, int32_t point)
{
    return bw_objective_text(&all->experiment->objective, all->readings[point].value,
                             all->experiment->pool);
}

static const char *setting(const chart *all, int32_t point, int32_t axis)
{
    double values[BW_MAX_AXES];
    bw_grid_values(all->grid, point, values);
    return bw_parameter_text(&all->experiment->parameters[axis], values[axis],
                             all->experiment->pool);
}

static const char *unit(const chart *all)
{
    return all->experiment->objective.unit;
}

static void explain_flat(const chart *all)
{
    bw_experiment *experiment = all->experiment;
    bw_text text = { 0 };
    bw_text_format(&text, "%s ", experiment->objective.label);
    if (all->readings[all->highest].value == 0)
        bw_text_format(&text, "is zero throughout; try another --map, where it may be used");
    else if (all->readings[all->highest].value == all->readings[all->lowest].value)
        bw_text_format(&text, "is %s%s at every point: this makes no difference here",
                       figure(all, all->lowest), unit(all));
    else if (!bw_grid_is_clear(all->grid, &experiment->present->tables[0]->lab))
        bw_text_format(&text,
                       "ran from %s to %s%s, but it takes more matches to tell that from chance",
                       figure(all, all->lowest), figure(all, all->highest), unit(all));
    else
        bw_text_format(&text,
                       "shows no clear change: it stays between %s and %s%s, which chance "
                       "could explain",
                       figure(all, all->lowest), figure(all, all->highest), unit(all));
    bw_verdict_add(all->verdict, &text);
}

/* One step that surely holds most of the change is a breakpoint, such as a hit fewer to kill. */
static void explain_jump(const chart *all)
{
    const bw_finding *at = all->readings;
    const double range = at[all->highest].value - at[all->lowest].value;
    for (int32_t i = 1; all->grid->count > 4 && i < all->grid->count; i++) {
        if (fmax(at[i].low - at[i - 1].high, at[i - 1].low - at[i].high) > range / 2) {
            bw_text text = { 0 };
            bw_text_format(&text, "Most of the change comes between %s and %s",
                           setting(all, i - 1, 0), setting(all, i, 0));
            bw_verdict_add(all->verdict, &text);
        }
    }
}

static void explain_line(const chart *all)
{
    const int32_t last = all->grid->count - 1;
    const bool peaks = differ(all, all->highest, 0) && differ(all, all->highest, last);
    const bool dips = differ(all, all->lowest, 0) && differ(all, all->lowest, last);
    const bool moves = differ(all, 0, last);
    const char *verb = all->readings[last].value > all->readings[0].value ? "rises" : "falls";
    bw_text text = { 0 };
    bw_text_format(&text, "%s %s from %s to %s%s as %s goes from %s to %s",
                   all->experiment->objective.label, moves ? verb : "goes", figure(all, 0),
                   figure(all, last), unit(all), all->experiment->parameters[0].name,
                   setting(all, 0, 0), setting(all, last, 0));
    bw_verdict_add(all->verdict, &text);
    for (int is_top = 1; is_top >= 0; is_top--) {
        const int32_t point = is_top ? all->highest : all->lowest;
        if ((is_top ? peaks : dips) || (!moves && !peaks && !dips)) {
            bw_text_format(&text, "It is %s near %s, at %s", is_top ? "highest" : "lowest",
                           setting(all, point, 0), figure(all, point));
            bw_verdict_add(all->verdict, &text);
        }
    }
    explain_jump(all);
}

/* The mean over the other setting's values. The points share seeds, so their errors are added as if
 * they all leant one way. */
static bw_finding edge_of(const chart *all, int32_t axis, int32_t step)
{
    const int32_t width = all->grid->axes[0].count, others = all->grid->axes[1 - axis].count;
    bw_finding mean = { 0 };
    for (int32_t other = 0; other < others; other++) {
        const bw_finding *one =
            &all->readings[axis == 0 ? other * width + step : step * width + other];
        mean.value += one->value / others;
        mean.error += one->error / others;
        mean.freedom = one->freedom;
    }
    return mean;
}

static void explain_plane(const chart *all)
{
    bw_experiment *experiment = all->experiment;
    bw_text text = { 0 };
    bw_text_format(&text, "%s runs from %s%s (at %s and %s) to %s (at %s and %s)",
                   experiment->objective.label, figure(all, all->lowest), unit(all),
                   setting(all, all->lowest, 0), setting(all, all->lowest, 1),
                   figure(all, all->highest), setting(all, all->highest, 0),
                   setting(all, all->highest, 1));
    bw_verdict_add(all->verdict, &text);
    for (int32_t axis = 0; axis < BW_MAX_AXES; axis++) {
        const bw_finding first = edge_of(all, axis, 0);
        const bw_finding last = edge_of(all, axis, all->grid->axes[axis].count - 1);
        bw_text_format(&text, "Raising %s from %s to %s ", experiment->parameters[axis].name,
                       setting(all, 0, axis), setting(all, all->grid->count - 1, axis));
        if (bw_findings_differ(&first, &last, 1))
            bw_text_format(&text, "takes it from %s to %s on average",
                           bw_objective_text(&experiment->objective, first.value, experiment->pool),
                           bw_objective_text(&experiment->objective, last.value, experiment->pool));
        else
            bw_text_format(&text, "has no clear effect");
        bw_verdict_add(all->verdict, &text);
    }
}

/* Speaking of only the first few points would misstate the chart. */
static void explain_too_few(const chart *all)
{
    const bw_study *study = all->experiment->study;
    const int32_t round = all->grid->count * bw_objective_matches(&all->experiment->objective);
    bw_text text = { 0 };
    bw_text_format(&text,
                   "There is no verdict yet: the %d points share the matches, and need at least %d "
                   "between them",
                   all->grid->count, FEWEST_ROUNDS * round);
    if (study->stop == BW_STOP_DONE)
        bw_text_format(&text, ". Leave out --matches to play until the chart is clear");
    bw_verdict_add(all->verdict, &text);
}

/* From the lowest point of the whole chart to its highest, which is where maps would differ most.
 */
static void explain_maps(const chart *all)
{
    bw_experiment *experiment = all->experiment;
    const bw_objective *objective = &experiment->objective;
    const int32_t count = experiment->study->def.map_count;
    const bw_finding *least = &all->readings[all->lowest], *most = &all->readings[all->highest];
    const double rise = most->value - least->value;
    const double likeness = experiment->present->tables[0]->lab.maps.likeness;
    for (int32_t map = 0; map < count && differ(all, all->lowest, all->highest); map++) {
        const bw_finding low =
            bw_accumulator_read_map(&all->grid->accumulators[all->lowest], map, objective);
        const bw_finding high =
            bw_accumulator_read_map(&all->grid->accumulators[all->highest], map, objective);
        const bw_estimate own = { high.value - low.value, hypot(high.error, low.error),
                                  high.freedom, 0 };
        const bw_estimate whole = { rise, hypot(most->error, least->error), most->freedom, 0 };
        if (!(own.value < likeness * rise || likeness * own.value > rise) ||
            !bw_estimates_differ(own, whole, count))
            continue;
        bw_text text = { 0 };
        bw_text_format(&text,
                       "On %s it is different: where the whole goes from %s to %s, that map goes "
                       "from %s to %s",
                       experiment->study->map_names[map], figure(all, all->lowest),
                       figure(all, all->highest),
                       bw_objective_text(objective, low.value, experiment->pool),
                       bw_objective_text(objective, high.value, experiment->pool));
        bw_verdict_add(all->verdict, &text);
    }
}

static void explain(const chart *all)
{
    if (all->grid->accumulators[all->grid->count - 1].count < FEWEST_ROUNDS)
        explain_too_few(all);
    else if (all->measured < 2)
        json_array_append_new(all->verdict,
                              json_string("There was nothing to measure; try another --map."));
    else if (!differ(all, all->lowest, all->highest))
        explain_flat(all);
    else if (all->grid->axis_count == 1)
        explain_line(all);
    else
        explain_plane(all);
}

void bw_sweep_describe(bw_experiment *experiment, const bw_grid *grid, json_t *result)
{
    chart all = { experiment, grid, .lowest = BW_NONE, .highest = BW_NONE,
                  .verdict = json_object_get(result, "verdict") };
    json_t *points = json_array();
    for (int32_t i = 0; i < grid->count; i++) {
        double values[BW_MAX_AXES];
        bw_grid_values(grid, i, values);
        json_array_append_new(points,
                              bw_experiment_point(experiment, values, &grid->accumulators[i]));
        all.readings[i] = bw_accumulator_read(&grid->accumulators[i], grid->objective);
        if (!isfinite(all.readings[i].error))
            continue;
        if (all.measured == 0 || all.readings[i].value < all.readings[all.lowest].value)
            all.lowest = i;
        if (all.measured == 0 || all.readings[i].value > all.readings[all.highest].value)
            all.highest = i;
        all.measured++;
    }
    for (int32_t k = 0; k < grid->axis_count; k++)
        json_object_set_new(json_array_get(json_object_get(result, "knobs"), (size_t)k), "steps",
                            json_integer(grid->axes[k].count));
    json_object_set_new(result, "points", points);
    explain(&all);
    if (all.measured >= 2 && experiment->study->def.map_count > 1)
        explain_maps(&all);
}
