/* Graphs kept on disk. A file is named for everything its graph was built from, the survey's own
 * code included, so a stale one is never found. Nothing that goes wrong here is an error: the map
 * is just surveyed again. */
#ifndef BW_NAV_BUILD_CACHE_H
#define BW_NAV_BUILD_CACHE_H

#include "nav/graph.h"

/** A checksum of the sources that a graph depends on, made by the build. */
extern const char bw_nav_stamp[];

/** Fills in a graph of which only the level and the settings are set; false leaves it so. */
bool bw_cache_load(const char *folder, bw_nav *nav);
void bw_cache_save(const char *folder, const bw_nav *nav);

#endif
