/* What a fitted model says to do: the smallest change that meets the goals, or which of them
 * conflict. */
#ifndef BW_LAB_GOALS_PROPOSAL_H
#define BW_LAB_GOALS_PROPOSAL_H

#include "lab/goals/goal.h"
#include "lab/goals/rungs.h"

/** All is borrowed. */
typedef struct bw_surface {
    const bw_goals *goals;
    const bw_lab *lab;
    int32_t map_count, setting_count;
    const bw_rungs *rungs;        /**< By setting. */
    const bw_response *responses; /**< By figure. */
    bw_point centre;              /**< Where they were fitted. */
} bw_surface;

/** A goal's figure at that point, as a share or a rate; NaN if it has none. */
double bw_surface_predict(const bw_surface *surface, const bw_point *point, const bw_goal *goal);
/** How far one goal, or with NULL all of them, is from being met with room to spare; 0 if it is. */
double bw_surface_shortfall(const bw_surface *surface, const bw_point *point, const bw_goal *goal);
/** Whether all of them as good as are. */
bool bw_surface_meets(const bw_surface *surface, const bw_point *point);
/** The least change from the starting values that meets the goals, or else comes nearest, among
 * those that move no setting farther than `radius` from the centre. */
bw_point bw_surface_propose(const bw_surface *surface, double radius);
/** One bit for each of some stated goals that cannot all be met within `radius`, though the rest of
 * them can without any one. 0 if all goals can be met. */
uint64_t bw_surface_conflict(const bw_surface *surface, double radius);

#endif
