/* What a map holds for people's eyes and ears, and the rules never look at. */
#ifndef BW_WORLD_MAP_DECOR_H
#define BW_WORLD_MAP_DECOR_H

#include "base/memory.h"
#include "world/map/level.h"

typedef struct bw_speaker {
    bw_vec3 origin;
    const char *noise;
    bool loops, is_everywhere;
    float wait, random; /**< Seconds between two plays of one that does not loop. */
} bw_speaker;

/** A mirror, or a window onto somewhere else. */
typedef struct bw_window {
    bw_vec3 origin;
    bw_pose camera; /**< At `origin`, for a mirror. */
    float roll;
} bw_window;

/** The strings are the map's own, untrusted, and never NULL. */
typedef struct bw_decor {
    const char *title, *music;
    bw_pose overview; /**< From where the map is seen between matches. */
    BW_LIST(bw_speaker) speakers;
    BW_LIST(bw_window) windows;
    BW_LIST(const char *) location_names; /**< By location of the level. */
    const char *mover_noises[BW_MAX_MOVERS];
} bw_decor;

void bw_decor_read(const bw_level *level, bw_decor *out);
void bw_decor_free(bw_decor *decor);

#endif
