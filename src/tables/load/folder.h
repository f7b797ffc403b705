/* What a folder of tables holds, and where a pack is. */
#ifndef BW_TABLES_LOAD_FOLDER_H
#define BW_TABLES_LOAD_FOLDER_H

#include "tables/load/bundle.h"
#include "tables/load/load.h"

enum { BW_MAX_FOLDER_ENTRIES = 4096 };

/** Appends the folder's entries in a fixed order, without hidden and temporary files. */
BW_MUST_CHECK bool bw_folder_list(const char *path, bw_pool *pool, bw_names *out, bw_error *err);
/* In these, the folder is in `bundle`, or on the disk if that is NULL. */
BW_MUST_CHECK bool bw_pack_list(const bw_bundle *bundle, const char *path, bw_pool *pool,
                                bw_names *out, bw_error *err);
bool bw_pack_has_folder(const bw_bundle *bundle, const char *path);

/** The folder or bundle that the user named; NULL, with an error added, if there is none. */
const char *bw_pack_find(const bw_tables_def *def, const char *pack, bw_pool *pool,
                         bw_diagnostics *diagnostics);
/** Explains any pack that cannot be found or opened. */
BW_MUST_CHECK bool bw_packs_exist(const bw_tables_def *def, bw_error *err);

bool bw_is_yaml_name(const char *name);
/** Whether a file of this name could be a table, and is not an editor's backup. */
bool bw_is_table_name(const char *name);
/** Whether a file of this name, in a `maps` folder, is a map or an archive of maps. */
bool bw_is_map_name(const char *name);
/** Whether the name has a table's or a map's ending anywhere in it, as `rocket.yaml.txt` has. */
bool bw_may_be_content(const char *name);
/** The path of the first file named so, in the folder or below it; NULL if none is among the first
 * BW_MAX_FOLDER_ENTRIES entries. */
const char *bw_folder_find_content(const bw_bundle *bundle, const char *folder, bw_pool *pool);
/** The paths of the map files in the packs, the last pack's first. Free the list's items. */
bw_names bw_pack_map_files(const bw_tables_def *def, bw_pool *pool);
/** The first of those that is named after `map`, or NULL. */
const char *bw_pack_map_file(const bw_tables_def *def, const char *map, bw_pool *pool);

#endif
