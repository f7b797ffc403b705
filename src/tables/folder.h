/* What a folder of tables holds, and where a pack is. */
#ifndef BW_TABLES_FOLDER_H
#define BW_TABLES_FOLDER_H

#include "tables/load.h"

enum { BW_MAX_FOLDER_ENTRIES = 4096 };

typedef BW_LIST(const char *) bw_names;

/** Appends the folder's entries in a fixed order, less hidden files and editors' leavings. */
BW_MUST_CHECK bool bw_folder_list(const char *path, bw_pool *pool, bw_names *out, bw_error *err);
/** The folder of the pack that the user named; NULL, with an error added, if there is none. */
const char *bw_pack_find(const bw_tables_def *def, const char *pack, bw_pool *pool,
                         bw_diagnostics *diagnostics);

#endif
