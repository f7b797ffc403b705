/* Putting a pack in a bundle, and copying a bundle out to a folder that can be edited. Only what
 * BrainWorks reads is taken, so nothing private is sent, and nothing else of a stranger's is kept.
 */
#ifndef BW_TABLES_EDIT_BUNDLER_H
#define BW_TABLES_EDIT_BUNDLER_H

#include "tables/load/folder.h"

/* In both, `pack` is the path of one of the packs of `def`. */
/** Gives the .zip's bytes, and appends the paths within it, which belong to `pool`, to `files`. */
BW_MUST_CHECK bool bw_bundle_pack(const bw_tables_def *def, const char *pack, bw_pool *pool,
                                  bw_names *files, bw_bytes *zip, bw_error *err);
/** Makes `folder`, which must not exist. On failure nothing is left of it. */
BW_MUST_CHECK bool bw_bundle_unpack(const bw_tables_def *def, const char *pack, const char *folder,
                                    bw_error *err);

#endif
