/* Keeping the meaning of files that were written for an earlier release. docs/compatibility.md has
 * the promises. */
#ifndef BW_TABLES_LOAD_COMPATIBILITY_H
#define BW_TABLES_LOAD_COMPATIBILITY_H

#include "tables/load/draft.h"

/** The data folder's list of the names that format 1 shipped. NULL if it has none, which means that
 * the folder itself is of format 1. */
const char *bw_format_1_names(const char *data_dir, bw_pool *pool);
/** Whether a shipped name came after format 1. `folder` is such as `weapons` or `maps`. */
bool bw_is_later_name(const char *format_1_names, const char *folder, const char *name);

/** Whether the file is shipped under a later name that the user's packs define for themselves. */
bool bw_file_gives_way(const bw_table_snapshot *snapshot, const bw_table_file *file,
                       const bw_tables_def *def);
/** Disables each item shipped later whose classname the user has given to another item. */
void bw_draft_yield_classnames(bw_draft *draft);
/** Converts what was just applied from a shipped file of format 1. */
void bw_draft_migrate(bw_draft *draft, const bw_table_file *file);

#endif
