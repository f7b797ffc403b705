/* A comparison again, with other kinds of player. */
#ifndef BW_LAB_STUDIES_COMPARE_OTHERS_H
#define BW_LAB_STUDIES_COMPARE_OTHERS_H

#include "lab/studies/comparison.h"
#include "lab/studies/study.h"

/** `usual` has been played and judged. Adds `other_players` and `neglected` to the result, and to
 * its verdict. */
BW_MUST_CHECK bool bw_compare_others(bw_study *study, const bw_comparison *usual,
                                     const bw_variant *const sides[BW_SIDES], json_t *result);

#endif
