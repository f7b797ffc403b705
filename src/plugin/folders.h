/* Where the plug-in's tables come from. */
#ifndef BW_PLUGIN_FOLDERS_H
#define BW_PLUGIN_FOLDERS_H

#include "tables/load/load.h"

/** The data folder and the user's own, in `pool`. `named` is the cvar bw_data. */
bw_tables_def bw_folders_find(const char *named, bw_pool *pool);
/** Sets the packs of `def` from the cvar bw_packs. Commas part them, and so do spaces, wherever the
 * text does not name a pack as it stands. */
void bw_folders_name_packs(bw_tables_def *def, const char *list, bw_pool *pool);
/** Sets the single settings of `def` from the cvar bw_set, in which | parts them. */
void bw_folders_name_sets(bw_tables_def *def, const char *list, bw_pool *pool);

#endif
