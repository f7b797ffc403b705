/* How one set of tables does against the goals, and when that is known well enough. */
#ifndef BW_LAB_GOALS_SCORECARD_H
#define BW_LAB_GOALS_SCORECARD_H

#include "lab/goals/goal.h"

typedef struct bw_scorecard {
    const bw_goals *goals;
    int32_t map_count;
    bw_accumulator *figures;
    uint64_t *presence;                  /**< For each figure, one bit for each map that has it. */
    int64_t counts[BW_ACCUMULATOR_MAPS]; /**< Of observations. */
    int64_t count;
} bw_scorecard;

/** Borrows the goals. */
bw_scorecard bw_scorecard_make(const bw_goals *goals, int32_t map_count);
/** For observations of the first figure alone. */
bw_scorecard bw_scorecard_of_first(const bw_goals *goals, int32_t map_count,
                                   const bw_accumulator *seen);
void bw_scorecard_free(bw_scorecard *card);
void bw_scorecard_add(bw_scorecard *card, int32_t map, const bw_sighting *seen);

/** From the best to the worst. */
typedef enum bw_goal_status {
    BW_GOAL_VOID,    /**< It is for every weapon or map, and this one is absent. */
    BW_GOAL_MET,     /**< The whole interval is within the limits. */
    BW_GOAL_CLOSE,   /**< The estimate is, but not the whole interval. */
    BW_GOAL_UNKNOWN, /**< Too few matches were played. */
    BW_GOAL_MISSED,
    BW_GOAL_STATUS_COUNT
} bw_goal_status;

typedef struct bw_goal_reading {
    bw_goal_status status;
    bw_finding finding;
    bool is_absent;
    double excess; /**< How far the whole interval is outside the limits; 0 if it is not. */
} bw_goal_reading;

/** `map` may be BW_NONE for the whole. */
bool bw_scorecard_has(const bw_scorecard *card, int32_t figure, int32_t map);
bw_finding bw_scorecard_finding(const bw_scorecard *card, int32_t figure, int32_t map);
bw_goal_reading bw_scorecard_read(const bw_scorecard *card, const bw_goal *goal);
/** That of the worst goal. */
bw_goal_status bw_scorecard_status(const bw_scorecard *card);
/** One bit for each map that needs more matches. With `gives_up`, none does once a goal is missed.
 */
uint64_t bw_scorecard_doubts(const bw_scorecard *card, const bw_lab *lab, bool gives_up);

#endif
