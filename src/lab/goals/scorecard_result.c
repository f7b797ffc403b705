#include "lab/goals/scorecard_result.h"

#include <string.h>

#include "lab/studies/verdict.h"

enum { LIMIT_DECIMALS = 6 };

const char *const bw_goal_status_words[BW_GOAL_STATUS_COUNT] = { "met", "met", "close", "unknown",
                                                                 "missed" };

static const bw_objective *figure_of(const bw_scorecard *card, const bw_goal *goal)
{
    return &card->goals->figures.items[goal->figure];
}

static json_t *figure_json(const bw_objective *figure)
{
    return json_pack("{so ss}", "label", json_sprintf("%s%s", figure->label, figure->unit), "unit",
                     bw_scale_words[figure->scale]);
}

json_t *bw_scorecard_goals_json(const bw_scorecard *card, const char *const *maps)
{
    json_t *rows = json_array();
    for (int32_t stated = 0; stated < card->goals->text_count; stated++) {
        for (int32_t i = 0; i < card->goals->items.count; i++) {
            const bw_goal *goal = &card->goals->items.items[i];
            const bw_goal_reading reading =
                goal->stated == stated ? bw_scorecard_read(card, goal) : (bw_goal_reading){ 0 };
            if (reading.status == BW_GOAL_VOID)
                continue;
            const bw_objective *figure = figure_of(card, goal);
            json_t *row = json_pack(
                "{so so ss? so so ss}", "goal", bw_json_text(card->goals->texts[stated]), "figure",
                bw_json_text(figure->name), "map", goal->map == BW_NONE ? NULL : maps[goal->map],
                "min", bw_json_rounded(goal->min, LIMIT_DECIMALS), "max",
                bw_json_rounded(goal->max, LIMIT_DECIMALS), "status",
                bw_goal_status_words[reading.status]);
            json_object_update_new(row, figure_json(figure));
            json_object_update_new(row, bw_finding_json(&reading.finding, figure));
            json_array_append_new(rows, row);
        }
    }
    return rows;
}

static json_t *side_json(const bw_scorecard *card, int32_t figure, int32_t map)
{
    if (!card || !bw_scorecard_has(card, figure, map))
        return json_null();
    const bw_finding found = bw_scorecard_finding(card, figure, map);
    return bw_finding_json(&found, &card->goals->figures.items[figure]);
}

static json_t *figures_json(const bw_scorecard *before, const bw_scorecard *after, int32_t map)
{
    json_t *all = json_object();
    for (int32_t i = 0; i < after->goals->figures.count; i++) {
        const bw_objective *figure = &after->goals->figures.items[i];
        if (!bw_scorecard_has(after, i, map) && !(before && bw_scorecard_has(before, i, map)))
            continue;
        json_t *own = map == BW_NONE ? figure_json(figure) : json_object();
        json_object_update_new(own, json_pack("{so so}", "before", side_json(before, i, map),
                                              "after", side_json(after, i, map)));
        json_object_set_new(all, figure->name, own);
    }
    return all;
}

void bw_scorecard_describe(const bw_scorecard *before, const bw_scorecard *after,
                           const char *const *maps, json_t *result)
{
    json_t *by_map = json_object();
    for (int32_t map = 0; map < after->map_count; map++)
        json_object_set_new(by_map, maps[map], figures_json(before, after, map));
    json_object_update_new(result, json_pack("{so so so}", "goals",
                                             bw_scorecard_goals_json(after, maps), "figures",
                                             figures_json(before, after, BW_NONE), "maps", by_map));
}

static void say_figure(bw_text *text, const bw_scorecard *card, const bw_goal *goal,
                       const bw_goal_reading *reading)
{
    const bw_objective *figure = figure_of(card, goal);
    bw_pool pool = { 0 };
    if (reading->is_absent)
        bw_text_format(text, "the %s cannot be had", figure->subject);
    else if (isnan(reading->finding.value))
        bw_text_format(text, "%s could not be measured", figure->label);
    else
        bw_text_format(text, "%s is %s", figure->label,
                       bw_finding_text(&reading->finding, figure, &pool));
    bw_pool_free(&pool);
}

static double miss_of(const bw_goal *goal, const bw_goal_reading *reading)
{
    const double value = reading->finding.value;
    return isnan(value) ? INFINITY
                        : fmax(goal->min - value, value - goal->max) / fmax(goal->within, 1e-9);
}

int32_t bw_scorecard_explain_misses(const bw_scorecard *card, const char *const *maps,
                                    const char *where, bool only_sure, json_t *verdict)
{
    int32_t said = 0;
    for (int32_t stated = 0; stated < card->goals->text_count; stated++) {
        const bw_goal *worst = NULL;
        bw_goal_reading found = { 0 };
        int32_t misses = 0;
        for (int32_t i = 0; i < card->goals->items.count; i++) {
            const bw_goal *goal = &card->goals->items.items[i];
            const bw_goal_reading reading =
                goal->stated == stated ? bw_scorecard_read(card, goal) : (bw_goal_reading){ 0 };
            if (reading.status != BW_GOAL_MISSED ||
                (only_sure && (reading.excess == 0 || reading.is_absent)))
                continue;
            if (misses++ == 0 || miss_of(goal, &reading) > miss_of(worst, &found)) {
                worst = goal;
                found = reading;
            }
        }
        if (!worst)
            continue;
        bw_text text = { 0 };
        bw_text_format(&text, "%s%sthe goal %s is missed: ", where, *where ? ", " : "",
                       card->goals->texts[stated]);
        say_figure(&text, card, worst, &found);
        if (worst->map != BW_NONE)
            bw_text_format(&text, " on %s", maps[worst->map]);
        if (misses > 1)
            bw_text_format(&text, ", and %d other figure%s too", misses - 1,
                           misses > 2 ? "s miss" : " misses");
        bw_verdict_add(verdict, &text);
        said++;
    }
    return said;
}

/* Only the worst, for the table has the rest. */
static bool explain_map(const bw_scorecard *card, int32_t map, const char *name, json_t *verdict)
{
    bw_goal worst = { 0 };
    bw_goal_reading found = { 0 };
    for (int32_t i = 0; i < card->goals->items.count; i++) {
        bw_goal goal = card->goals->items.items[i];
        if (goal.map != BW_NONE || bw_scorecard_read(card, &goal).status > BW_GOAL_CLOSE)
            continue;
        goal.map = map;
        const bw_goal_reading reading = bw_scorecard_read(card, &goal);
        if (reading.excess > 0 &&
            (found.excess == 0 || miss_of(&goal, &reading) > miss_of(&worst, &found))) {
            worst = goal;
            found = reading;
        }
    }
    if (found.excess == 0)
        return false;
    bw_text text = { 0 };
    bw_text_format(&text, "On %s alone, ", name);
    say_figure(&text, card, &worst, &found);
    bw_verdict_add(verdict, &text);
    return true;
}

static void explain_absences(const bw_scorecard *card, const char *const *maps, json_t *verdict)
{
    for (int32_t stated = 0; stated < card->goals->text_count; stated++) {
        json_t *lacking = json_array();
        const char *subject = NULL;
        for (int32_t i = 0; i < card->goals->items.count; i++) {
            const bw_goal *goal = &card->goals->items.items[i];
            if (goal->stated != stated || goal->map == BW_NONE ||
                strchr(card->goals->texts[stated], '*') ||
                bw_scorecard_read(card, goal).status != BW_GOAL_VOID)
                continue;
            subject = figure_of(card, goal)->subject;
            json_array_append_new(lacking, json_string(maps[goal->map]));
        }
        if (subject) {
            bw_text text = { 0 };
            bw_text_format(&text,
                           "The goal for the %s does not apply where it cannot be had: ", subject);
            bw_text_list(&text, lacking);
            bw_verdict_add(verdict, &text);
        }
        json_decref(lacking);
    }
}

void bw_scorecard_explain_maps(const bw_scorecard *card, const char *const *maps, json_t *verdict)
{
    bool any = false;
    for (int32_t map = 0; card->map_count > 1 && map < card->map_count; map++)
        any |= explain_map(card, map, maps[map], verdict);
    if (any)
        json_array_append_new(
            verdict, json_string("To hold a goal on those maps too, end it with \"on each map\"."));
    explain_absences(card, maps, verdict);
}
