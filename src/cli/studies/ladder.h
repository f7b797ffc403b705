/* What the files of `brainworks ladder` share. */
#ifndef BW_CLI_STUDIES_LADDER_H
#define BW_CLI_STUDIES_LADDER_H

#include "cli/studies/study.h"
#include "lab/studies/ladder.h"

typedef enum bw_origin { BW_ORIGIN_SHIPPED, BW_ORIGIN_CHANGED, BW_ORIGIN_NEW } bw_origin;

typedef struct bw_entrants {
    const char *names[BW_MAX_RATED];
    bw_origin origins[BW_MAX_RATED];
    int32_t count;
    int32_t anchor; /**< BW_NONE for the mean of all. */
} bw_entrants;

/** Adds `anchor`, `verdict`, `ratings` and `pairings`. */
void bw_ladder_describe(const bw_ladder *ladder, const bw_entrants *entrants, json_t *result);
extern const bw_printers bw_ladder_printers;

#endif
