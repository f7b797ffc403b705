/* A map that a study plays on, with a graph for each way of getting about that it has met. */
#ifndef BW_LAB_VENUE_H
#define BW_LAB_VENUE_H

#include "nav/nav.h"
#include "world/library.h"

typedef struct bw_venue {
    bw_map *map;
    bw_level *level;
    BW_LIST(bw_nav *) navs;
} bw_venue;

/** Close the venue whatever the result. */
BW_MUST_CHECK bool bw_venue_open(const bw_library *library, const char *name, bw_mode mode,
                                 bw_venue *out, bw_error *err);
void bw_venue_close(bw_venue *venue);
/** A graph that suits the tables and lasts as long as the venue; NULL if the survey fails.
 * `cache_folder` may be NULL. */
const bw_nav *bw_venue_nav(bw_venue *venue, const bw_tables *tables, const char *cache_folder,
                           bw_error *err);

#endif
