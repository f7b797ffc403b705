/* What bots have learned of each weapon in the twelve zones, pooled over any number of them, and
 * the time to kill that follows. The sums are whole numbers, so their order does not matter. */
#ifndef BW_LAB_VIEW_GUNNERY_H
#define BW_LAB_VIEW_GUNNERY_H

#include <jansson.h>

#include "arena/match.h"

/** Starts zeroed. All that goes into one must come from tables with the same weapons. */
typedef struct bw_gunnery {
    struct bw_zone_sums *sums; /**< By weapon, and then by zone. */
    int32_t count;
    int64_t bots;
} bw_gunnery;

void bw_gunnery_add_bot(bw_gunnery *gunnery, const bw_bot *bot);
void bw_gunnery_add_match(bw_gunnery *gunnery, const bw_match *match);
void bw_gunnery_add(bw_gunnery *gunnery, const bw_gunnery *more);
void bw_gunnery_free(bw_gunnery *gunnery);

/** For web/draw/zones.js, which documents the object. */
json_t *bw_gunnery_json(const bw_gunnery *gunnery, const bw_tables *tables);

#endif
