/* The layout of a compiled Quake III map, for the code that reads one and the code that writes one.
 */
#ifndef BW_WORLD_MAP_BSP_FORMAT_H
#define BW_WORLD_MAP_BSP_FORMAT_H

#include <stdint.h>

enum { BW_BSP_VERSION = 46, BW_BSP_HEADER_BYTES = 144 };

typedef enum bw_lump_id {
    BW_LUMP_ENTITIES,
    BW_LUMP_SHADERS,
    BW_LUMP_PLANES,
    BW_LUMP_NODES,
    BW_LUMP_LEAVES,
    BW_LUMP_LEAF_SURFACES,
    BW_LUMP_LEAF_BRUSHES,
    BW_LUMP_MODELS,
    BW_LUMP_BRUSHES,
    BW_LUMP_SIDES,
    BW_LUMP_VERTICES,
    BW_LUMP_INDICES,
    BW_LUMP_FOGS,
    BW_LUMP_SURFACES,
    BW_LUMP_LIGHTMAPS,
    BW_LUMP_LIGHT_GRID,
    BW_LUMP_VISIBILITY,
    BW_LUMP_COUNT
} bw_lump_id;

typedef struct bw_lump_format {
    const char *name; /**< NULL for a lump that only matters for drawing. */
    int32_t record_bytes;
} bw_lump_format;

extern const bw_lump_format bw_lump_formats[BW_LUMP_COUNT];

#endif
