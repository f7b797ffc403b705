/* The table files as they were when they last loaded. They outlast the level, because the plug-in
 * is linked to stay in memory. Only one thread at a time may use these. */
#ifndef BW_PLUGIN_LAST_GOOD_H
#define BW_PLUGIN_LAST_GOOD_H

#include "tables/load/load.h"

/** Keeps the files as they stand, if they are sound. */
void bw_last_good_keep(const bw_tables_def *def);
/** Builds the kept files into a set for this map and mode. NULL if none were kept. */
bw_tables *bw_last_good_load(const char *map, const char *mode);
void bw_last_good_forget(void);

#endif
