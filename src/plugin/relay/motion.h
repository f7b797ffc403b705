/* How players really move in the running game, which outranks what the tables and the map say. */
#ifndef BW_PLUGIN_RELAY_MOTION_H
#define BW_PLUGIN_RELAY_MOTION_H

#include "base/text.h"
#include "plugin/layout.h"
#include "tables/tables.h"
#include "world/map/level.h"

/** Whatever is zero is not known. */
typedef struct bw_motion {
    int32_t gravity, speed;
    /** By brush model, the velocity that a jump pad gives. The game works it out as the level
     * starts, and keeps it whatever becomes of gravity. */
    bw_vec3 pads[BW_ENGINE_MODELS];
} bw_motion;

typedef struct bw_motion_watch {
    bw_motion motion;
    int32_t gravity, speed, since_ms; /**< What players have shown lately. */
    bool has_begun;
} bw_motion_watch;

/** Call once a frame with the slots of the bots. True if `watch->motion` has changed. */
bool bw_motion_observe(bw_motion_watch *watch, const bw_engine_data *data, uint64_t seats,
                       int32_t time_ms);

/* These two return copies that borrow from the original; release them with free(). */
bw_tables *bw_motion_fit_tables(const bw_motion *motion, const bw_tables *tables);
/** `fitted` is from the function above. */
bw_level *bw_motion_fit_level(const bw_motion *motion, const bw_tables *fitted,
                              const bw_level *level);
/** Adds a line for each figure in which the game differs from the tables and the level. */
void bw_motion_describe(const bw_motion *motion, const bw_tables *tables, const bw_level *level,
                        bw_text *out);

#endif
