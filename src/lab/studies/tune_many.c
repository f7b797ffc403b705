/* Playing the matches that the search among many settings asks for, and saying what it came to. */
#include "lab/goals/balancer.h"
#include "lab/goals/scorecard_result.h"
#include "lab/studies/goal_play.h"
#include "lab/studies/tune.h"
#include "lab/studies/verdict.h"

static void show_trial(bw_experiment *experiment, const double *values)
{
    json_t *trying = experiment->study->trying;
    json_object_clear(trying);
    for (int32_t k = 0; k < experiment->parameter_count; k++) {
        const bw_parameter *parameter = &experiment->parameters[k];
        if (!isnan(values[k]))
            json_object_set_new(
                trying, parameter->name,
                bw_json_text(bw_parameter_text(parameter, values[k], experiment->pool)));
    }
}

static int32_t play(void *context, const bw_probe *probes, int32_t count)
{
    bw_experiment *experiment = ((const bw_goal_play *)context)->experiment;
    bw_study *study = experiment->study;
    show_trial(experiment, probes->values);
    study->stage = probes->check == BW_NONE ? "searching"
                   : probes->check == 0     ? "measuring"
                                            : "confirming";
    return bw_goal_play_probes(context, probes, count);
}

static bool is_late(void *context)
{
    const bw_experiment *experiment = ((const bw_goal_play *)context)->experiment;
    const bw_study *study = experiment->study;
    const double share = experiment->present->tables[0]->lab.tune.search_share;
    return study->spent_s >= share * study->def.budget_s ||
           (study->def.matches > 0 && (double)study->played >= share * (double)study->def.matches);
}

static const char *reason_for(bw_experiment *experiment, const bw_balancer *search, int32_t setting)
{
    const bw_parameter *parameter = &experiment->parameters[setting];
    bool raises;
    const bw_goal *goal = bw_balancer_purpose(search, setting, &raises);
    if (!goal)
        return search->best->values[setting] == bw_parameter_home(parameter)
                   ? "That is the nearest value in the range that was given."
                   : "It changed along with the others, and may not be needed.";
    const bool is_whole = goal->map == BW_NONE;
    return bw_pool_format(
        experiment->pool, "It %s %s%s%s, for the goal %s.", raises ? "raises" : "lowers",
        experiment->goals.figures.items[goal->figure].label, is_whole ? "" : " on ",
        is_whole ? "" : experiment->study->map_names[goal->map],
        experiment->goals.texts[goal->stated]);
}

static void explain_status(const bw_balancer *search, size_t changes, json_t *verdict)
{
    const bool is_one = search->def.goals->text_count == 1;
    const char *goals = is_one ? "goal is" : "goals are";
    bw_text text = { 0 };
    if (search->status == BW_TUNING_UNFINISHED)
        bw_text_format(&text, "The search had to stop before the %s met",
                       is_one ? "goal was" : "goals were");
    else if (search->status == BW_TUNING_OUT_OF_REACH)
        bw_text_format(&text, "The search found no way to meet %s",
                       is_one ? "the goal" : "all the goals");
    else if (changes == 0)
        bw_text_format(&text, "The %s met already, so nothing needs to change", goals);
    else
        bw_text_format(&text, "The %s met by changing %zu setting%s, as %lld fresh matches confirm",
                       goals, changes, changes == 1 ? "" : "s",
                       (long long)search->best->card.count *
                           bw_objective_matches(search->def.goals->figures.items));
    if (search->status == BW_TUNING_CLOSE)
        bw_text_format(&text, ". A figure is too near its limit to be sure of");
    bw_verdict_add(verdict, &text);
}

static void explain_conflict(const bw_balancer *search, json_t *result)
{
    const bw_goals *goals = search->def.goals;
    const uint64_t stated = bw_balancer_conflict(search);
    json_t *conflict = json_object_get(result, "conflict");
    for (int32_t i = 0; i < goals->text_count; i++)
        if (stated >> i & 1)
            json_array_append_new(conflict, bw_json_text(goals->texts[i]));
    const size_t count = json_array_size(conflict);
    if (count == 0)
        return;
    bw_text text = { 0 };
    bw_text_format(&text, count == 1 ? "The goal " : "These goals conflict: ");
    bw_text_list(&text, conflict);
    bw_text_format(
        &text,
        count == 1
            ? " is out of reach even by itself. Ease it, or try other settings, ranges or maps"
            : ". Ease one of them, or name other settings or wider ranges");
    bw_verdict_add(json_object_get(result, "verdict"), &text);
}

static json_t *point_json(bw_experiment *experiment, const bw_waypoint *waypoint)
{
    return bw_experiment_point(experiment, waypoint->values, &waypoint->card.figures[0]);
}

static void describe(bw_experiment *experiment, const bw_balancer *search, json_t *result)
{
    const char *const *maps = experiment->study->map_names;
    const bw_waypoint *best = search->best;
    json_t *verdict = json_object_get(result, "verdict"), *points = json_array(),
           *point = point_json(experiment, best);
    for (int32_t i = 0; i < search->waypoints.count; i++)
        if (search->waypoints.items[i]->card.count > 0)
            json_array_append_new(points, point_json(experiment, search->waypoints.items[i]));
    json_object_set_new(point, "confirmed",
                        json_boolean(best->check != BW_NONE && best->card.count > 1));
    json_object_update_new(result, json_pack("{so so}", "best", point, "points", points));
    for (int32_t k = 0; k < experiment->parameter_count; k++)
        if (!isnan(best->values[k]))
            bw_tune_add_change(experiment, k, best->values[k], reason_for(experiment, search, k),
                               result);
    const size_t changes = json_array_size(json_object_get(result, "changes"));
    bw_scorecard_describe(&search->waypoints.items[0]->card, &best->card, maps, result);

    explain_status(search, changes, verdict);
    if (search->status == BW_TUNING_OUT_OF_REACH)
        explain_conflict(search, result);
    bw_scorecard_explain_misses(&best->card, maps, changes > 0 ? "With the nearest values" : "",
                                false, verdict);
    bw_scorecard_explain_maps(&best->card, maps, verdict);
}

/* These matches only add to an answer that stands, so a limit that ends them takes nothing from it.
 */
static bool ask_other_players(const bw_goal_play *run, const bw_balancer *search, json_t *result)
{
    bw_study *study = run->experiment->study;
    if (search->status > BW_TUNING_CLOSE || study->def.matches > 0 || study->stop != BW_STOP_DONE)
        return true;
    study->stage = "trying other players";
    show_trial(run->experiment, search->best->values);
    const bool ok = bw_goal_play_others(run, &search->best->card, result);
    json_object_set_new(result, "matches", json_integer(study->played));
    return ok;
}

bool bw_tune_many(bw_experiment *experiment, bw_tune_answer *out)
{
    bw_study *study = experiment->study;
    bw_goal_play run = { .experiment = experiment };
    study->trying = json_object();
    bw_balancer *search = bw_balancer_run(&(bw_balancer_def){ experiment->present->tables[0],
                                                              &experiment->goals,
                                                              experiment->parameters,
                                                              &experiment->parameter_count,
                                                              experiment->pool,
                                                              study->def.map_count,
                                                              study->def.seed,
                                                              { play, &run },
                                                              is_late });
    out->status = search->status;
    out->result = bw_tune_begin_result(experiment, search->status);
    if (study->stop == BW_STOP_DONE && search->status != BW_TUNING_UNFINISHED)
        json_object_set_new(out->result, "stopped", json_string("clear"));
    for (int32_t k = 0; k < experiment->parameter_count; k++) {
        out->values[k] = search->best->values[k];
        out->has_values |= !isnan(out->values[k]);
    }
    describe(experiment, search, out->result);
    bw_study_show_sides(study, 0, bw_imax(search->best->check, 0));
    const bool ok = !run.has_failed && ask_other_players(&run, search, out->result);
    bw_balancer_destroy(search);
    json_decref(study->trying);
    study->trying = NULL;
    return ok;
}
