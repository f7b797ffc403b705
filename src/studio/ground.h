/* A level and its chart, which the match, a survey and the next match may share. */
#ifndef BW_STUDIO_GROUND_H
#define BW_STUDIO_GROUND_H

#include "lab/loaded_map.h"
#include "studio/surveyor.h"

typedef struct bw_ground {
    bw_loaded_map loaded_map;
    bw_chart chart; /**< Empty until it has been surveyed. */
    int32_t holders;
} bw_ground;

/** The caller is its one holder. NULL on failure. */
bw_ground *bw_ground_open(const bw_library *library, const char *map, const bw_mode *mode,
                          bw_error *err);
bw_ground *bw_ground_hold(bw_ground *place);
void bw_ground_release(bw_ground *place); /**< Accepts NULL. */

/** Whether one's chart would do for the other. `known` may be NULL. */
bool bw_ground_is_same(const bw_ground *known, const bw_ground *place);

#endif
