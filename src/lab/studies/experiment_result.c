/* The parts of a result that sweep and tune share. */
#include "lab/studies/experiment.h"
#include "lab/studies/verdict.h"

enum { VALUE_DECIMALS = 9 };

const char *bw_experiment_place(bw_experiment *experiment, const double *values)
{
    bw_pool *pool = experiment->pool;
    json_t *parts = json_array();
    for (int32_t k = 0; k < experiment->parameter_count; k++) {
        const bw_parameter *parameter = &experiment->parameters[k];
        if (!isnan(values[k]))
            json_array_append_new(parts,
                                  json_sprintf("%s = %s", parameter->name,
                                               bw_parameter_text(parameter, values[k], pool)));
    }
    bw_text text = { 0 };
    bw_text_list(&text, parts);
    const char *place = bw_pool_string(pool, bw_text_string(&text));
    bw_text_free(&text);
    json_decref(parts);
    return place;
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
    const bw_objective *objective = &experiment->objective;
    const bw_study *study = experiment->study;
    json_t *numbers = json_array(), *texts = json_array(), *maps = json_object();
    for (int32_t k = 0; k < experiment->parameter_count; k++) {
        const bw_parameter *parameter = &experiment->parameters[k];
        const double value = isnan(values[k]) ? parameter->now.number : values[k];
        json_array_append_new(numbers, bw_json_rounded(value, VALUE_DECIMALS));
        json_array_append_new(texts,
                              json_string(bw_parameter_text(parameter, value, experiment->pool)));
    }
    for (int32_t map = 0; map < study->def.map_count; map++) {
        const bw_finding own = bw_accumulator_read_map(accumulator, map, objective);
        json_object_set_new(maps, study->map_names[map], bw_finding_json(&own, objective));
    }
    const bw_finding whole = bw_accumulator_read(accumulator, objective);
    json_t *point = json_pack("{so so}", "values", numbers, "texts", texts);
    json_object_update_new(point, bw_finding_json(&whole, objective));
    json_object_set_new(point, "maps", maps);
    return point;
}
