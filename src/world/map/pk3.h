/* The files in a .pk3 archive, which may itself be in a bundle. */
#ifndef BW_WORLD_MAP_PK3_H
#define BW_WORLD_MAP_PK3_H

#include "base/memory.h"
#include "base/zip.h"

typedef struct bw_pk3 {
    const char *path; /**< Borrowed. */
    bw_zip *zip;
} bw_pk3;

/** A member called FOLDER/NAME.ENDING, in any case and with either kind of slash. */
typedef struct bw_pk3_file {
    const char *name; /**< In lower case. */
    uint64_t member;
} bw_pk3_file;

typedef BW_LIST(bw_pk3_file) bw_pk3_files;

BW_MUST_CHECK bool bw_pk3_open(const char *path, bw_pk3 *out, bw_error *err);
void bw_pk3_close(const bw_pk3 *archive);
/** `folder` is like "maps/" and `ending` like ".bsp". The names belong to `pool`. */
bw_pk3_files bw_pk3_list(const bw_pk3 *archive, const char *folder, const char *ending,
                         bw_pool *pool);
/** Unpacks one member, refusing one of more than `limit` bytes. */
BW_MUST_CHECK bool bw_pk3_read(const bw_pk3 *archive, uint64_t member, size_t limit, bw_bytes *out,
                               bw_error *err);
/** A copy with only the maps, pictures, models and sounds, for an archive that is not trusted. It
 * is empty if there are none. */
BW_MUST_CHECK bool bw_pk3_disarm(const bw_pk3 *archive, bw_bytes *out, bw_error *err);

#endif
