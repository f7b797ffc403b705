/* A bundle is a pack in one .zip file. It comes from a stranger, so it is read where it lies and
 * never unpacked. What is in it has a path as if it were a folder: fair.zip/weapons/rocket.yaml. */
#ifndef BW_TABLES_LOAD_BUNDLE_H
#define BW_TABLES_LOAD_BUNDLE_H

#include "base/file.h"
#include "base/memory.h"

enum {
    BW_MAX_BUNDLE_ENTRIES = 4096,
    BW_MAX_BUNDLE_MB = 128,
    BW_MAX_UNPACKED_MB = 256,
    BW_MAX_BUNDLE_PATH = 255
};

typedef BW_LIST(const char *) bw_names;
typedef struct bw_bundle bw_bundle;

/** Whether the path is that of a file whose name ends in .zip. */
bool bw_is_bundle(const char *path);
/** The path of the bundle that `path` is inside, or NULL. */
const char *bw_bundle_around(const char *path, bw_pool *pool);

/** Refuses one that passes a limit, or has a link, a password or a path that leads outside. */
bw_bundle *bw_bundle_open(const char *path, bw_error *err);
void bw_bundle_close(bw_bundle *bundle); /**< Accepts NULL. */

/* In these, `path` starts with that of the bundle. */
bool bw_bundle_has_folder(const bw_bundle *bundle, const char *path);
/** Appends the name of each thing in the folder, once. */
void bw_bundle_list(const bw_bundle *bundle, const char *path, bw_pool *pool, bw_names *out);
BW_MUST_CHECK bool bw_bundle_read(const bw_bundle *bundle, const char *path, size_t limit,
                                  bw_bytes *out, bw_error *err);

/** As bw_file_read, for a file that may be inside a bundle. */
BW_MUST_CHECK bool bw_pack_file_read(const char *path, size_t limit, bw_bytes *out, bw_error *err);

#endif
