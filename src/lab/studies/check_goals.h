/* The study of a pack's goals: whether the tables meet them as they stand. */
#ifndef BW_LAB_STUDIES_CHECK_GOALS_H
#define BW_LAB_STUDIES_CHECK_GOALS_H

#include "lab/studies/experiment.h"

/** `def` has goals, and no settings. Returns true only if they are met. */
BW_MUST_CHECK bool bw_check_goals(bw_study *study, const bw_experiment_def *def,
                                  bool asks_other_players);

#endif
