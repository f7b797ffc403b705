/* What the tuning of one setting came to: as JSON and in words. */
#include "lab/goals/scorecard_result.h"
#include "lab/studies/tune.h"
#include "lab/studies/verdict.h"

typedef struct summary {
    bw_experiment *experiment;
    const bw_tuner *tuner;
    const char *goal, *tolerance;
    json_t *verdict;
} summary;

static bw_finding reading_at(const summary *of, int32_t trial)
{
    return bw_accumulator_read(&of->tuner->trials[trial].accumulator, of->tuner->def.objective);
}

static const char *figure(const summary *of, double value)
{
    return bw_objective_text(&of->experiment->objective, value, of->experiment->pool);
}

static const char *quote(const summary *of, const bw_finding *finding)
{
    return bw_finding_text(finding, &of->experiment->objective, of->experiment->pool);
}

static const char *place(const summary *of, int32_t trial)
{
    return bw_experiment_place(of->experiment, &of->tuner->trials[trial].value);
}

static bool is_confirmed(const bw_tuner *tuner)
{
    return tuner->fresh.count >= 2;
}

static const bw_accumulator *best_accumulator(const bw_tuner *tuner)
{
    return is_confirmed(tuner) ? &tuner->fresh : &tuner->trials[tuner->chosen].accumulator;
}

static void explain_status(const summary *of, bw_tuning status)
{
    bw_text text = { 0 };
    if (status == BW_TUNING_MET)
        bw_text_format(&text, "The goal of %s is met, to within %s", of->goal, of->tolerance);
    else if (status == BW_TUNING_CLOSE)
        bw_text_format(&text,
                       "The goal of %s is probably met, but there were too few matches to "
                       "be sure of it to within %s",
                       of->goal, of->tolerance);
    else if (status == BW_TUNING_OUT_OF_REACH)
        bw_text_format(&text, "The goal of %s is out of reach", of->goal);
    else
        bw_text_format(&text, "The goal of %s was not reached before the search had to stop",
                       of->goal);
    bw_verdict_add(of->verdict, &text);
}

static void explain_best(const summary *of, bw_tuning status)
{
    const bw_tuner *tuner = of->tuner;
    const bw_finding best = bw_accumulator_read(best_accumulator(tuner), tuner->def.objective);
    bw_text text = { 0 };
    bw_text_format(&text, status <= BW_TUNING_CLOSE ? "With %s, " : "The nearest is %s, where ",
                   place(of, tuner->chosen));
    bw_text_format(&text, "%s is ", of->experiment->objective.label);
    if (isfinite(best.value))
        bw_text_format(&text, "%s", quote(of, &best));
    else
        bw_text_format(&text, "guessed to be %s", figure(of, tuner->advice.outcome[tuner->chosen]));
    if (is_confirmed(tuner))
        bw_text_format(&text, " in %lld fresh matches",
                       (long long)best.count * bw_objective_matches(&of->experiment->objective));
    else
        bw_text_format(&text, ", unconfirmed");
    bw_verdict_add(of->verdict, &text);

    const bw_finding home = reading_at(of, tuner->search.home);
    if (tuner->chosen != tuner->search.home && isfinite(home.value)) {
        bw_text_format(&text, "With %s, it was %s", place(of, tuner->search.home),
                       quote(of, &home));
        bw_verdict_add(of->verdict, &text);
    }
}

static void explain_obstacle(const summary *of)
{
    const bw_tuner *tuner = of->tuner;
    const double *outcome = tuner->advice.outcome, goal = tuner->def.goal;
    const int32_t last = tuner->search.count - 1;
    bw_text text = { 0 };
    double lowest = outcome[0], highest = outcome[0];
    for (int32_t i = 1; i <= last; i++) {
        lowest = fmin(lowest, outcome[i]);
        highest = fmax(highest, outcome[i]);
        if (text.length == 0 && (outcome[i - 1] - goal) * (outcome[i] - goal) < 0)
            bw_text_format(&text,
                           "It jumps past the goal, from about %s at %s to %s at %s; tune "
                           "another setting with it, or narrow the range",
                           figure(of, outcome[i - 1]), place(of, i - 1), figure(of, outcome[i]),
                           place(of, i));
    }
    if (text.length == 0 && highest == 0)
        bw_text_format(&text, "It is zero throughout; try another --map, where it may be used");
    if (text.length == 0)
        bw_text_format(&text,
                       "From %s to %s it stays between about %s and %s; give a wider range, "
                       "as NAME=FROM..TO, or tune another setting with it",
                       place(of, 0), place(of, last), figure(of, lowest), figure(of, highest));
    bw_verdict_add(of->verdict, &text);
}

static void explain(const summary *of, bw_tuning status)
{
    const bw_tuner *tuner = of->tuner;
    bw_text text = { 0 };
    if (tuner->chosen == BW_NONE) {
        bw_text_format(&text, "%s could not be measured: %s", of->experiment->objective.label,
                       tuner->trials[tuner->search.home].accumulator.count >= 2
                           ? "try another --map, where it may be used"
                           : "too few matches were played");
        bw_verdict_add(of->verdict, &text);
        return;
    }
    explain_status(of, status);
    explain_best(of, status);
    if (status == BW_TUNING_OUT_OF_REACH)
        explain_obstacle(of);
}

static void describe_change(const summary *of, json_t *result)
{
    const bw_tuner *tuner = of->tuner;
    bw_experiment *experiment = of->experiment;
    const bw_candidate *home = &tuner->trials[tuner->search.home];
    const bool has_best = tuner->chosen != BW_NONE;
    bw_scorecard before =
        bw_scorecard_of_first(&experiment->goals, tuner->def.maps, &home->accumulator);
    bw_scorecard after =
        bw_scorecard_of_first(&experiment->goals, tuner->def.maps,
                              has_best ? best_accumulator(tuner) : &home->accumulator);
    bw_scorecard_describe(&before, &after, experiment->study->map_names, result);
    bw_scorecard_explain_maps(&after, experiment->study->map_names, of->verdict);
    bw_scorecard_free(&before);
    bw_scorecard_free(&after);
    if (has_best && tuner->trials[tuner->chosen].value != tuner->def.parameter->now.number)
        bw_tune_add_change(experiment, 0, tuner->trials[tuner->chosen].value,
                           bw_pool_format(experiment->pool, "It brings %s toward %s.",
                                          experiment->objective.label, of->goal),
                           result);
}

void bw_tune_one_describe(bw_experiment *experiment, const bw_tuner *tuner, bw_tuning status,
                          json_t *result)
{
    const bw_objective *objective = &experiment->objective;
    const summary of = { experiment, tuner,
                         bw_objective_text(objective, tuner->def.goal, experiment->pool),
                         bw_objective_gap_text(objective, tuner->def.tolerance, experiment->pool),
                         json_object_get(result, "verdict") };
    json_t *points = json_array(), *best = json_null();
    for (const bw_candidate *trial = tuner->trials; trial < tuner->trials + tuner->search.count;
         trial++)
        if (trial->accumulator.count > 0)
            json_array_append_new(
                points, bw_experiment_point(experiment, &trial->value, &trial->accumulator));
    if (tuner->chosen != BW_NONE) {
        best = bw_experiment_point(experiment, &tuner->trials[tuner->chosen].value,
                                   best_accumulator(tuner));
        json_object_set_new(best, "confirmed", json_boolean(is_confirmed(tuner)));
    }
    json_object_update_new(result, json_pack("{so so}", "best", best, "points", points));
    explain(&of, status);
    describe_change(&of, result);
}
