/* The match that the page watches: its pace, what is played where, and one match after another.
 * Whatever needs a survey waits for it, while the match that is there plays on. */
#ifndef BW_STUDIO_MATCH_LIVE_H
#define BW_STUDIO_MATCH_LIVE_H

#include "match/match.h"
#include "studio/http/request.h"
#include "studio/pack/pack.h"
#include "world/map/library.h"

#define BW_SLOWEST 0.05
#define BW_FASTEST 256.0

typedef struct bw_live bw_live;

/** What the user chose, as they wrote it. */
typedef struct bw_match_config {
    const char *map, *bots;
    const bw_mode *mode;
    double minutes;
    int64_t seed;
    bw_pool pool;
} bw_match_config;

/** Borrows all three. Nothing plays until bw_live_choose succeeds. */
bw_live *bw_live_create(bw_pack *pack, const bw_library *library, const char *cache_folder);
void bw_live_destroy(bw_live *live); /**< Accepts NULL. */

/** Starts another match. The first request must give all but the bots, and only its map may be a
 * file. */
bw_reply bw_live_choose(bw_live *live, bw_request *request);
bw_reply bw_live_pace(bw_live *live, const bw_request *request);
/** Takes the pack's newest tables and plays the ticks that are due, for a few milliseconds at most.
 * Returns how long it can wait. */
int32_t bw_live_advance(bw_live *live, int64_t now_ms);

const bw_match_config *bw_live_match_config(const bw_live *live);
/** The maps that may be chosen. */
json_t *bw_live_maps(const bw_live *live);
/** NULL until the first survey is done. */
bw_match *bw_live_match(const bw_live *live);

#endif
