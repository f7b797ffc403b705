/* The parts of a result that sweep and tune share, and printing them. */
#include <string.h>

#include "cli/studies/chart.h"
#include "cli/studies/experiment.h"
#include "lab/stats/rating.h"

enum { BAR_WIDTH = 36, VALUE_DECIMALS = 9 };

static const char *const scale_words[] = { "share", "number", "elo" };
static const int scale_decimals[] = { 4, 3, 0 };

const char *bw_experiment_place(bw_experiment *experiment, const double *values)
{
    bw_pool *pool = &experiment->pool;
    const char *place = "";
    for (int32_t k = 0; k < experiment->parameter_count; k++) {
        const bw_parameter *parameter = &experiment->parameters[k];
        const char *joint = k + 1 < experiment->parameter_count ? ", " : " and ";
        place = bw_pool_format(pool, "%s%s%s = %s", place, k > 0 ? joint : "", parameter->name,
                               bw_parameter_text(parameter, values[k], pool));
    }
    return place;
}

const char *bw_experiment_quote(bw_experiment *experiment, const bw_finding *reading)
{
    const bw_objective *measure = &experiment->measure;
    bw_pool *pool = &experiment->pool;
    const char *value = bw_objective_text(measure, reading->value, pool);
    const char *unit = measure->unit;
    if (!isfinite(reading->error))
        return bw_pool_format(pool, "%s%s", value, unit);
    return bw_pool_format(pool, "%s%s (%s to %s)", value, unit,
                          bw_objective_text(measure, reading->low, pool),
                          bw_objective_text(measure, reading->high, pool));
}

static json_t *parameter_json(const bw_parameter *parameter, bw_pool *pool)
{
    const bw_field *field = parameter->field;
    const char *unit = field->type == BW_FIELD_TIME    ? "s"
                       : field->type == BW_FIELD_SHARE ? "share"
                                                       : field->unit;
    const bw_value now = parameter->now;
    return json_pack("{ss ss? so so so ss}", "name", parameter->name, "unit", unit, "from",
                     bw_json_rounded(parameter->from, VALUE_DECIMALS), "to",
                     bw_json_rounded(parameter->to, VALUE_DECIMALS), "now",
                     bw_json_rounded(now.text ? NAN : now.number, VALUE_DECIMALS), "now_text",
                     now.text ? now.text : bw_parameter_text(parameter, now.number, pool));
}

json_t *bw_experiment_result(bw_experiment *experiment, int64_t matches)
{
    const bw_objective *measure = &experiment->measure;
    json_t *result = bw_study_result(&experiment->study, matches), *parameters = json_array();
    for (int32_t k = 0; k < experiment->parameter_count; k++)
        json_array_append_new(parameters,
                              parameter_json(&experiment->parameters[k], &experiment->pool));
    json_object_update_new(result, json_pack("{s[] s{so so ss ss?} so}", "verdict", "outcome",
                                             "name", bw_json_text(measure->name), "label",
                                             bw_json_text(measure->label), "unit",
                                             scale_words[measure->scale], "anchor",
                                             experiment->anchor, "knobs", parameters));
    return result;
}

json_t *bw_experiment_point(bw_experiment *experiment, const double *values,
                            const bw_accumulator *accumulator)
{
    json_t *numbers = json_array(), *texts = json_array();
    for (int32_t k = 0; k < experiment->parameter_count; k++) {
        json_array_append_new(numbers, bw_json_rounded(values[k], VALUE_DECIMALS));
        json_array_append_new(texts, json_string(bw_parameter_text(&experiment->parameters[k],
                                                                   values[k], &experiment->pool)));
    }
    const bw_finding reading = bw_accumulator_read(accumulator, &experiment->measure);
    const int decimals = scale_decimals[experiment->measure.scale];
    return json_pack("{so so sI so so so}", "values", numbers, "texts", texts, "matches",
                     (json_int_t)reading.count * bw_objective_matches(&experiment->measure),
                     "value", bw_json_rounded(reading.value, decimals), "low",
                     bw_json_rounded(reading.low, decimals), "high",
                     bw_json_rounded(reading.high, decimals));
}

static bw_scale_kind scale_of(const json_t *result)
{
    const char *unit = bw_json_string_at(json_object_get(result, "outcome"), "unit");
    int scale = 0;
    while (scale + 1 < BW_COUNT(scale_words) && strcmp(unit, scale_words[scale]) != 0)
        scale++;
    return (bw_scale_kind)scale;
}

const char *bw_point_text(const json_t *result, const json_t *point, const char *key, bw_pool *pool)
{
    return bw_objective_text(&(bw_objective){ .scale = scale_of(result) },
                             bw_json_number_at(point, key), pool);
}

static const char *short_name(const json_t *parameter)
{
    return strrchr(bw_json_string_at(parameter, "name"), '.') + 1;
}

static int column_width(const json_t *parameter)
{
    return bw_imax(7, (int)strlen(short_name(parameter)));
}

static void print_point(const json_t *result, const json_t *point, bw_span span, bw_pool *pool)
{
    const json_t *parameters = json_object_get(result, "knobs");
    const json_t *texts = json_object_get(point, "texts");
    bool is_now = true;
    for (size_t k = 0; k < json_array_size(parameters); k++) {
        const json_t *parameter = json_array_get(parameters, k), *text = json_array_get(texts, k);
        is_now &= json_equal(text, json_object_get(parameter, "now_text")) != 0;
        bw_cli_print("%*s  ", column_width(parameter), json_string_value(text));
    }
    bw_cli_print("%7s  %6s to %-6s  %7.0f  ", bw_point_text(result, point, "value", pool),
                 bw_point_text(result, point, "low", pool),
                 bw_point_text(result, point, "high", pool), bw_json_number_at(point, "matches"));
    bw_print_interval(bw_json_number_at(point, "low"), bw_json_number_at(point, "value"),
                      bw_json_number_at(point, "high"), span,
                      BAR_WIDTH / (int)json_array_size(parameters));
    const bool is_chosen =
        json_equal(texts, json_object_get(json_object_get(result, "best"), "texts"));
    bw_cli_print("%s%s\n", is_now ? " now" : "", is_chosen ? " best" : "");
}

void bw_print_points(const json_t *result, const json_t *points)
{
    const json_t *parameters = json_object_get(result, "knobs");
    if (bw_json_number_at(result, "matches") == 0)
        return;
    bw_cli_print("\n");
    for (size_t k = 0; k < json_array_size(parameters); k++)
        bw_cli_print("%*s  ", column_width(json_array_get(parameters, k)),
                     short_name(json_array_get(parameters, k)));
    bw_cli_print("Outcome    95%% interval    Matches\n");
    bw_pool pool = { 0 };
    const bw_span span = bw_span_of(points, "value");
    for (size_t i = 0; i < json_array_size(points); i++)
        print_point(result, json_array_get(points, i), span, &pool);
    bw_pool_free(&pool);
}

void bw_print_scale(const json_t *result)
{
    if (scale_of(result) == BW_SCALE_ELO)
        bw_cli_print("Ratings come from duels against %s, who is set at %d.\n",
                     bw_json_string_at(json_object_get(result, "outcome"), "anchor"),
                     BW_ANCHOR_ELO);
}

void bw_print_point_heading(const json_t *result, const char *after)
{
    const json_t *parameters = json_object_get(result, "knobs");
    for (size_t k = 0; k < json_array_size(parameters); k++)
        bw_print_csv_cell(json_object_get(json_array_get(parameters, k), "name"), ",");
    bw_print_csv_cell(json_object_get(json_object_get(result, "outcome"), "name"), ",");
    bw_cli_print("low,high,matches%s", after);
}

void bw_print_point_cells(const json_t *point, const char *after)
{
    const json_t *values = json_object_get(point, "values");
    for (size_t k = 0; k < json_array_size(values); k++)
        bw_print_csv_cell(json_array_get(values, k), ",");
    bw_print_csv_cell(json_object_get(point, "value"), ",");
    bw_print_csv_cell(json_object_get(point, "low"), ",");
    bw_print_csv_cell(json_object_get(point, "high"), ",");
    bw_print_csv_cell(json_object_get(point, "matches"), after);
}
