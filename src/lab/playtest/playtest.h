/* The study of people's matches: bots play them again in their places, and the two are compared. */
#ifndef BW_LAB_PLAYTEST_PLAYTEST_H
#define BW_LAB_PLAYTEST_PLAYTEST_H

#include "lab/playtest/likeness.h"
#include "lab/studies/study.h"

typedef struct bw_playtest_def {
    const char *const *files;
    int32_t file_count;
    bool chose_maps;      /**< Otherwise the study plays every map that people did. */
    bool takes_any_rules; /**< Otherwise only matches under these very tables count. */
} bw_playtest_def;

BW_MUST_CHECK bool bw_playtest(bw_study *study, const bw_playtest_def *def);

/* The rest is between playtest.c and playtest_result.c. */

typedef struct bw_playtest_weapon {
    const char *name;
    bw_share_sums people[BW_MAX_STUDY_MAPS], bots[BW_MAX_STUDY_MAPS];
} bw_playtest_weapon;

typedef struct bw_playtest_counts {
    BW_LIST(bw_playtest_weapon) weapons;
    int32_t matches[BW_MAX_STUDY_MAPS]; /**< People's. */
} bw_playtest_counts;

/** Adds `verdict`, `people_matches`, `people_kills`, `weapons` and `maps`. */
void bw_playtest_describe(const bw_study *study, const bw_playtest_counts *counts,
                          const bw_lab *lab, json_t *result);

#endif
