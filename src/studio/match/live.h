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
/** Plays what the pack's pack.yaml asks for, or failing that what it can. */
void bw_live_choose_for_pack(bw_live *live);
bw_reply bw_live_pace(bw_live *live, const bw_request *request);
/** Takes the pack's newest tables and plays the ticks that are due, for a few milliseconds at most.
 * Returns how long it can wait. */
int32_t bw_live_advance(bw_live *live, int64_t now_ms);

/* While the page is shown a match in the game, this one waits unseen. */
void bw_live_step_aside(bw_live *live);
/** Moves to the game's map and mode if it can, so that the floor plan and the tables are those. */
void bw_live_follow(bw_live *live, const char *map, const char *mode);
void bw_live_resume(bw_live *live);
int64_t bw_live_new_match_id(bw_live *live);

const bw_match_config *bw_live_match_config(const bw_live *live);
const bw_roster *bw_live_roster(const bw_live *live);
/** A request must not have any file on the machine opened, only the one on the command line. */
BW_MUST_CHECK bool bw_live_may_open(const bw_live *live, const char *map, bw_error *err);
/** The maps that may be chosen. */
json_t *bw_live_maps(const bw_live *live);
/** NULL until the first survey is done, and while it has stepped aside. */
bw_match *bw_live_match(const bw_live *live);

#endif
