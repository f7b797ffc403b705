/* Playing an experiment's matches to see how its goals do. */
#ifndef BW_LAB_STUDIES_GOAL_PLAY_H
#define BW_LAB_STUDIES_GOAL_PLAY_H

#include "lab/goals/probe.h"
#include "lab/studies/experiment.h"

/** Starts zeroed but for `experiment`. */
typedef struct bw_goal_play {
    bw_experiment *experiment;
    int64_t rounds[BW_MAX_STUDY_MAPS]; /**< Observations so far on each map. */
    const bw_variant *checked;         /**< The tables of the latest check. */
    int32_t check;
    bool has_failed;
} bw_goal_play;

/** For a bw_prober whose context is a bw_goal_play. It keeps to the study's `matches`. */
int32_t bw_goal_play_probes(void *context, const bw_probe *probes, int32_t count);
/** Plays the latest check's tables with other kinds of player. Adds `other_players` and `neglected`
 * to the result, and to its verdict. `usual` is how they did with the study's own bots. */
BW_MUST_CHECK bool bw_goal_play_others(const bw_goal_play *play, const bw_scorecard *usual,
                                       json_t *result);

#endif
