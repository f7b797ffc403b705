/* A scorecard as JSON and in words. */
#ifndef BW_LAB_GOALS_SCORECARD_RESULT_H
#define BW_LAB_GOALS_SCORECARD_RESULT_H

#include "lab/goals/scorecard.h"

extern const char *const bw_goal_status_words[BW_GOAL_STATUS_COUNT];

/** A new list, with a row for each goal that is not void. */
json_t *bw_scorecard_goals_json(const bw_scorecard *card, const char *const *maps);
/** Adds `goals`, `figures` and `maps`. `before` may be NULL. */
void bw_scorecard_describe(const bw_scorecard *before, const bw_scorecard *after,
                           const char *const *maps, json_t *result);
/** Adds a sentence for each stated goal that is missed, or with `only_sure` surely so. Each starts
 * with `where`, which may be empty. Returns how many. */
int32_t bw_scorecard_explain_misses(const bw_scorecard *card, const char *const *maps,
                                    const char *where, bool only_sure, json_t *verdict);
/** Names each map that surely breaks a limit which holds on the whole, and what a map lacks. */
void bw_scorecard_explain_maps(const bw_scorecard *card, const char *const *maps, json_t *verdict);

#endif
