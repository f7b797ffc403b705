/* The parts of a result that sweep and tune share. */
#include "lab/studies/experiment.h"

enum { VALUE_DECIMALS = 9 };

static const int scale_decimals[] = { 4, 3, 0 };

const char *bw_experiment_place(bw_experiment *experiment, const double *values)
{
    bw_pool *pool = experiment->pool;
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
    const bw_objective *objective = &experiment->objective;
    bw_pool *pool = experiment->pool;
    const char *value = bw_objective_text(objective, reading->value, pool);
    const char *unit = objective->unit;
    if (!isfinite(reading->error))
        return bw_pool_format(pool, "%s%s", value, unit);
    return bw_pool_format(pool, "%s%s (%s to %s)", value, unit,
                          bw_objective_text(objective, reading->low, pool),
                          bw_objective_text(objective, reading->high, pool));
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

json_t *bw_experiment_result(bw_experiment *experiment, const char *command, int64_t matches)
{
    const bw_objective *objective = &experiment->objective;
    json_t *result = bw_study_begin_result(experiment->study, command, matches),
           *parameters = json_array();
    for (int32_t k = 0; k < experiment->parameter_count; k++)
        json_array_append_new(parameters,
                              parameter_json(&experiment->parameters[k], experiment->pool));
    json_object_update_new(result, json_pack("{s[] s{so so ss ss?} so}", "verdict", "outcome",
                                             "name", bw_json_text(objective->name), "label",
                                             bw_json_text(objective->label), "unit",
                                             bw_scale_words[objective->scale], "anchor",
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
                                                                   values[k], experiment->pool)));
    }
    const bw_finding reading = bw_accumulator_read(accumulator, &experiment->objective);
    const int decimals = scale_decimals[experiment->objective.scale];
    return json_pack("{so so sI so so so}", "values", numbers, "texts", texts, "matches",
                     (json_int_t)reading.count * bw_objective_matches(&experiment->objective),
                     "value", bw_json_rounded(reading.value, decimals), "low",
                     bw_json_rounded(reading.low, decimals), "high",
                     bw_json_rounded(reading.high, decimals));
}
