#include "lab/studies/check_goals.h"

#include <stdlib.h>

#include "lab/goals/scorecard_result.h"
#include "lab/studies/goal_play.h"

static json_t *describe(const bw_study *study, const bw_scorecard *card, bw_goal_status status)
{
    static const char *const sentences[BW_GOAL_STATUS_COUNT] = {
        [BW_GOAL_VOID] = "No goal applies on these maps.",
        [BW_GOAL_MET] = "The tables meet their goals.",
        [BW_GOAL_CLOSE] =
            "The tables meet their goals, but a figure is too near its limit to be sure of.",
        [BW_GOAL_UNKNOWN] =
            "Too few matches were played to say whether the tables meet their goals.",
        [BW_GOAL_MISSED] = "The tables do not meet their goals.",
    };
    json_t *result = bw_study_begin_result(study, "check", 0),
           *verdict = json_pack("[s]", sentences[status]);
    bw_scorecard_explain_misses(card, study->map_names, "", false, verdict);
    bw_scorecard_explain_maps(card, study->map_names, verdict);
    json_object_update_new(result, json_pack("{sI so sb ss}", "matches", (json_int_t)study->played,
                                             "verdict", verdict, "ok", status <= BW_GOAL_CLOSE,
                                             "status", bw_goal_status_words[status]));
    bw_scorecard_describe(NULL, card, study->map_names, result);
    return result;
}

static bool check(bw_experiment *experiment, bool asks_other_players)
{
    bw_study *study = experiment->study;
    const bw_lab *lab = &experiment->present->tables[0]->lab;
    bw_goal_play run = { .experiment = experiment, .checked = experiment->present };
    bw_scorecard card = bw_scorecard_make(&experiment->goals, study->def.map_count);
    bw_study_show_sides(study, BW_NONE, BW_NONE);
    const bool has_ended =
        bw_probe_until_clear(&(bw_prober){ bw_goal_play_probes, &run }, lab, NULL, 0, false, &card);
    const bool is_known =
        study->stop != BW_STOP_INTERRUPT && (has_ended || card.count >= lab->goals.batch);
    const bw_goal_status status = is_known ? bw_scorecard_status(&card) : BW_GOAL_UNKNOWN;
    bool ok = !run.has_failed;
    if (ok) {
        json_t *result = describe(study, &card, status);
        if (has_ended)
            json_object_set_new(result, "stopped", json_string("clear"));
        ok = !asks_other_players || bw_goal_play_others(&run, &card, result);
        ok &= bw_study_finish(study, result);
    }
    bw_scorecard_free(&card);
    return ok && status <= BW_GOAL_CLOSE;
}

bool bw_check_goals(bw_study *study, const bw_experiment_def *def, bool asks_other_players)
{
    bw_experiment *experiment = BW_NEW(bw_experiment, 1);
    const bool ok =
        bw_experiment_open(study, def, experiment) && check(experiment, asks_other_players);
    bw_experiment_close(experiment);
    free(experiment);
    return ok;
}
