/* How OpenArena's game and its client number the objectives. No other game has all these modes. */
#ifndef BW_PLUGIN_OBJECTIVE_NUMBERS_H
#define BW_PLUGIN_OBJECTIVE_NUMBERS_H

#include "world/map/level.h"

enum {
    BW_BASE_ITEM = 34, /**< Red, and then blue. */
    BW_NEUTRAL_FLAG_ITEM = 46,
    BW_CUBE_ITEM = 47,       /**< Red, and then blue. */
    BW_TWIN_POINT_ITEM = 52, /**< A and B in blue, then in red, then neutral. */
    BW_POINT_ITEM = 58,      /**< Plus the bw_team. */
    BW_CARRIES_NEUTRAL_FLAG = 9
};

/** An obelisk's model is its bw_team, and its second model its health. */
enum { BW_OBELISK_ENTITY = 12, BW_OBELISK_WHOLE = 255 };
/** Its frames. */
enum { BW_OBELISK_CALM, BW_OBELISK_HIT, BW_OBELISK_FALLEN };

#endif
