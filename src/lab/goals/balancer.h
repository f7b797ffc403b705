/* The search for values of many settings that meet many goals: a trust-region search on a response
 * surface. Each round plays values scattered round the best so far, fits a model to all that has
 * been seen, and steps to the least change that the model says will do. docs/goals.md has more. */
#ifndef BW_LAB_GOALS_BALANCER_H
#define BW_LAB_GOALS_BALANCER_H

#include "base/random.h"
#include "lab/goals/probe.h"
#include "lab/goals/proposal.h"

/** What it points to is borrowed. */
typedef struct bw_balancer_def {
    const bw_tables *tables; /**< Where the search starts. */
    const bw_goals *goals;
    bw_parameter *settings; /**< With room for BW_MAX_PARAMETERS. */
    int32_t *setting_count; /**< If it starts at zero, the search adds settings as it needs them. */
    bw_pool *pool;          /**< For the names of those. */
    int32_t map_count;
    uint64_t seed;
    bw_prober prober;
    /** Given the prober's context. Whether the time has come to check what has been found. */
    bool (*is_late)(void *context);
} bw_balancer_def;

/** Values that the search stood at, and what it saw there. */
typedef struct bw_waypoint {
    bw_point point;
    double values[BW_MAX_PARAMETERS]; /**< As in a probe. */
    bw_scorecard card;
    int32_t check;    /**< As in a probe. */
    double shortfall; /**< By the model; infinite until that has been fitted there. */
} bw_waypoint;

typedef struct bw_balancer {
    bw_balancer_def def;
    bw_tuning status;
    BW_LIST(bw_waypoint *) waypoints; /**< The first is the start. */
    const bw_waypoint *best;
    bw_surface surface; /**< When the search has ended, it is fitted at `best`. */

    bool chooses_settings;
    bw_rungs rungs[BW_MAX_PARAMETERS];
    bw_response *responses;
    BW_LIST(struct bw_balancer_sample) samples;
    double radius; /**< Of the region in which the model is trusted. */
    int32_t check_count, turn;
    bw_random random;
    bw_pool pool;
} bw_balancer;

/** Searches until it has an answer, or the prober stops. */
bw_balancer *bw_balancer_run(const bw_balancer_def *def);
void bw_balancer_destroy(bw_balancer *balancer);

/** The goal that needs the change to that setting most, or NULL if none seems to. */
const bw_goal *bw_balancer_purpose(const bw_balancer *balancer, int32_t setting, bool *raises);
/** As bw_surface_conflict. */
uint64_t bw_balancer_conflict(const bw_balancer *balancer);

#endif
