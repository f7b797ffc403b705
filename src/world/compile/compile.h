/* Writing a YAML map out as a .pk3 that the game's own client and server can load. */
#ifndef BW_WORLD_COMPILE_COMPILE_H
#define BW_WORLD_COMPILE_COMPILE_H

#include "base/file.h"
#include "tables/tables.h"
#include "world/map/map.h"

enum { BW_MAX_COMPILED_NAME = 40 };

typedef struct bw_compiled_map {
    /** For the engine's `map` command: the map's name in lower case, with `_` for any character
     * that the engine could misread. */
    char name[BW_MAX_COMPILED_NAME + 1];
    /** NAME-FINGERPRINT.pk3. It changes with the content, so a download never meets an older file
     * of the same name. Serve it with `sv_pure 1`, or a client may still read the map from that
     * older file. */
    char file_name[BW_MAX_COMPILED_NAME + sizeof "-12345678.pk3"];
    bw_bytes pk3; /**< Release `pk3.data` with free(). */
} bw_compiled_map;

/** Only for a map of which bw_map_is_yaml holds. The result serves every mode, and equal maps and
 * scenery give equal bytes. Fails, before any slow work, for a map past the engine's limits. */
BW_MUST_CHECK bool bw_map_compile(const bw_map *map, const bw_tables *tables, bw_compiled_map *out,
                                  bw_error *err);

#endif
