/* The maps in a .pk3 archive. Only library.c uses this, and only this uses libzip, so a program
 * that is handed its maps links neither. */
#ifndef BW_WORLD_PK3_H
#define BW_WORLD_PK3_H

#include "base/file.h"
#include "base/memory.h"

/** A member called `maps/NAME.bsp`, in any case and with either kind of slash. */
typedef struct bw_pk3_map {
    const char *name;
    uint64_t member;
} bw_pk3_map;

typedef BW_LIST(bw_pk3_map) bw_pk3_maps;

/** Appends the archive's maps. Their names belong to `pool`. */
BW_MUST_CHECK bool bw_pk3_list(const char *path, bw_pool *pool, bw_pk3_maps *maps, bw_error *err);
/** Unpacks one member, refusing one of more than `limit` bytes. */
BW_MUST_CHECK bool bw_pk3_read(const char *path, uint64_t member, size_t limit, bw_bytes *out,
                               bw_error *err);

#endif
