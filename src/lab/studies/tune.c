#include "lab/studies/tune.h"

#include <stdlib.h>

enum { GOAL_DECIMALS = 6 };

static bool has_one_target(const bw_experiment *experiment)
{
    const bw_goals *goals = &experiment->goals;
    return goals->items.count == 1 && goals->items.items[0].is_target &&
           goals->items.items[0].map == BW_NONE;
}

json_t *bw_tune_begin_result(bw_experiment *experiment, bw_tuning status)
{
    static const char *const words[] = { "met", "close", "out_of_reach", "unfinished" };
    const bw_goal *goal = &experiment->goals.items.items[0];
    /* A search paces itself by what is left, so only the user's own limit repeats it. */
    json_t *result = bw_experiment_result(experiment, "tune", 0);
    json_object_update_new(result,
                           json_pack("{sI ss s[] s[] sn sn sn}", "matches",
                                     (json_int_t)experiment->study->played, "status", words[status],
                                     "changes", "conflict", "pack", "nearest_pack", "goal"));
    if (has_one_target(experiment))
        json_object_set_new(result, "goal",
                            json_pack("{so so}", "value",
                                      bw_json_rounded(goal->min + goal->within, GOAL_DECIMALS),
                                      "within", bw_json_rounded(goal->within, GOAL_DECIMALS)));
    return result;
}

void bw_tune_add_change(bw_experiment *experiment, int32_t parameter, double value,
                        const char *reason, json_t *result)
{
    const bw_parameter *changed = &experiment->parameters[parameter];
    const bw_value now = changed->now;
    json_array_append_new(
        json_object_get(result, "changes"),
        json_pack("{ss ss ss so}", "name", changed->name, "before",
                  now.text ? now.text : bw_parameter_text(changed, now.number, experiment->pool),
                  "after", bw_parameter_text(changed, value, experiment->pool), "reason",
                  bw_json_text(reason)));
}

static bool conclude(bw_experiment *experiment, const bw_tune_def *def,
                     const bw_tune_answer *answer)
{
    bw_study *study = experiment->study;
    json_t *verdict = json_object_get(answer->result, "verdict");
    const bool is_wanted = study->stop != BW_STOP_INTERRUPT && study->stop != BW_STOP_ABANDONED;
    const bool is_found = answer->status <= BW_TUNING_CLOSE && is_wanted;
    const bool offers_nearest =
        answer->status == BW_TUNING_OUT_OF_REACH && is_wanted && !has_one_target(experiment);
    const bool writes = answer->has_values && !def->is_dry_run && (is_found || offers_nearest);
    const bool is_saved = writes && (is_found ? bw_tune_save : bw_tune_save_nearest)(
                                        experiment, def->pack, answer->values, answer->result);
    if (!is_saved && answer->has_values)
        json_array_append_new(verdict, json_sprintf("Nothing was written. To try it, add:%s",
                                                    bw_tune_sets(experiment, answer->values)));
    /* A search whose values could not be saved need not be played again. */
    bw_study_close_journal(
        study, is_wanted && answer->status != BW_TUNING_UNFINISHED && writes == is_saved, verdict);
    return bw_study_finish(study, answer->result) && is_found && writes == is_saved;
}

static bool search(bw_experiment *experiment, const bw_tune_def *def)
{
    bw_study_keep_journal(experiment->study);
    bw_study_show_sides(experiment->study, BW_SIDES_UNKNOWN, BW_SIDES_UNKNOWN);
    const bool is_simple = experiment->parameter_count == 1 && has_one_target(experiment);
    bw_tune_answer answer = { 0 };
    if ((is_simple ? bw_tune_one : bw_tune_many)(experiment, &answer))
        return conclude(experiment, def, &answer);
    json_decref(answer.result);
    return false;
}

bool bw_tune(bw_study *study, const bw_tune_def *def)
{
    bw_experiment *experiment = BW_NEW(bw_experiment, 1);
    const bool ok = bw_experiment_open(study, &def->experiment, experiment) &&
                    bw_tune_prepare_pack(experiment, def->pack, def->is_dry_run) &&
                    search(experiment, def);
    bw_experiment_close(experiment);
    free(experiment);
    return ok;
}
