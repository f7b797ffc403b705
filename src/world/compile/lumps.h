/* The parts of a .bsp while they are being written. Private to this folder. */
#ifndef BW_WORLD_COMPILE_LUMPS_H
#define BW_WORLD_COMPILE_LUMPS_H

#include <string.h>

#include "world/compile/stages.h"
#include "world/map/bsp_format.h"

typedef struct bw_lumps {
    bw_text bytes[BW_LUMP_COUNT];
} bw_lumps;

/** Writes the nodes and leaves, which sort the world's brushes and faces by place. */
void bw_write_tree(const bw_compilation *work, bw_lumps *lumps);
/** Writes the faces, with their vertices and triangles. Shaders are numbered as materials are. */
void bw_write_surfaces(const bw_compilation *work, bw_lumps *lumps);

/** The number of the lump's next record. */
static inline int32_t bw_lump_count(const bw_lumps *lumps, bw_lump_id id)
{
    return lumps->bytes[id].length / bw_lump_formats[id].record_bytes;
}

static inline void bw_set_int(char *at, int32_t value)
{
    for (unsigned i = 0; i < sizeof value; i++)
        at[i] = (char)((uint32_t)value >> (8 * i));
}

static inline void bw_put_int(bw_text *lump, int32_t value)
{
    char bytes[sizeof value];
    bw_set_int(bytes, value);
    bw_text_append(lump, bytes, sizeof bytes);
}

#define BW_PUT_INTS(lump, ...)                        \
    do {                                              \
        const int32_t values[] = { __VA_ARGS__ };     \
        for (int at = 0; at < BW_COUNT(values); at++) \
            bw_put_int(lump, values[at]);             \
    } while (0)

static inline void bw_put_float(bw_text *lump, float value)
{
    int32_t bits;
    memcpy(&bits, &value, sizeof bits);
    bw_put_int(lump, bits);
}

static inline void bw_put_vector(bw_text *lump, bw_vec3 v)
{
    bw_put_float(lump, v.x);
    bw_put_float(lump, v.y);
    bw_put_float(lump, v.z);
}

/** Returns its number. */
static inline int32_t bw_put_plane(bw_lumps *lumps, bw_plane plane)
{
    bw_put_vector(&lumps->bytes[BW_LUMP_PLANES], plane.normal);
    bw_put_float(&lumps->bytes[BW_LUMP_PLANES], plane.distance);
    return bw_lump_count(lumps, BW_LUMP_PLANES) - 1;
}

#endif
