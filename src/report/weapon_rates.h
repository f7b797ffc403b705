/* What bots have learned of each weapon in the twelve zones, pooled over any number of them, and
 * the time to kill that follows. The sums are whole numbers, so their order does not matter. */
#ifndef BW_REPORT_WEAPON_RATES_H
#define BW_REPORT_WEAPON_RATES_H

#include <jansson.h>

#include "match/match.h"

/** Starts zeroed. All that goes into one must come from tables with the same weapons. */
typedef struct bw_weapon_rates {
    struct bw_zone_sums *sums; /**< By weapon, and then by zone. */
    int32_t count;
    int64_t bots;
} bw_weapon_rates;

void bw_weapon_rates_add_bot(bw_weapon_rates *weapon_rates, const bw_bot *bot);
void bw_weapon_rates_add_match(bw_weapon_rates *weapon_rates, const bw_match *match);
void bw_weapon_rates_add(bw_weapon_rates *weapon_rates, const bw_weapon_rates *more);
void bw_weapon_rates_free(bw_weapon_rates *weapon_rates);

/** For web/draw/zones.js, which documents the object. */
json_t *bw_weapon_rates_json(const bw_weapon_rates *weapon_rates, const bw_tables *tables);

#endif
