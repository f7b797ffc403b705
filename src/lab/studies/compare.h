/* The study of a change: plays the tables without it and with it, in pairs of matches. */
#ifndef BW_LAB_STUDIES_COMPARE_H
#define BW_LAB_STUDIES_COMPARE_H

#include "lab/studies/study.h"

typedef struct bw_compare_def {
    bw_tables_def before, after;
    int64_t most_pairs;      /**< To stop at, if the answer is not clear sooner; 0 for no limit. */
    bool is_unpaired;        /**< The sides play different seeds. */
    bool asks_other_players; /**< Afterwards, whether the answer holds for them. */
} bw_compare_def;

BW_MUST_CHECK bool bw_compare(bw_study *study, const bw_compare_def *def);

#endif
