/* The study of skill: rates presets by a round robin of duels. */
#ifndef BW_LAB_STUDIES_LADDER_H
#define BW_LAB_STUDIES_LADDER_H

#include "lab/studies/round_robin.h"
#include "lab/studies/study.h"

typedef struct bw_ladder_def {
    const char *bots;   /**< Presets or levels, with commas between; NULL for all presets. */
    const char *anchor; /**< Who stands at BW_ANCHOR_ELO. */
    bool chose_anchor;  /**< Otherwise the mean of all stands in for one who does not play. */
} bw_ladder_def;

/** It plays duels, whatever the study's mode and roster. */
BW_MUST_CHECK bool bw_ladder(bw_study *study, const bw_ladder_def *def);

/* The rest is between ladder.c and ladder_result.c. */

typedef enum bw_origin { BW_ORIGIN_SHIPPED, BW_ORIGIN_CHANGED, BW_ORIGIN_NEW } bw_origin;

typedef struct bw_entrants {
    const char *names[BW_MAX_RATED];
    bw_origin origins[BW_MAX_RATED];
    bw_style_counts styles[BW_MAX_RATED];
    /** By the name of each weapon that was its favourite in a duel, its kills in those duels. */
    json_t *favourites[BW_MAX_RATED];
    int32_t count;
    int32_t anchor; /**< BW_NONE for the mean of all. */
} bw_entrants;

/** Adds `anchor`, `verdict`, `ratings` and `pairings`. */
void bw_ladder_describe(const bw_round_robin *duels, const bw_entrants *entrants, json_t *result);
/** Adds `maps`, and to the verdict. `maps` has the duels on each. */
void bw_ladder_describe_maps(const bw_study *study, const bw_round_robin *whole,
                             const bw_round_robin *maps, const bw_entrants *entrants,
                             json_t *result);

#endif
