/* The two arcs by which a falling shot can reach a point. */
#ifndef BW_BRAIN_COMBAT_ARC_H
#define BW_BRAIN_COMBAT_ARC_H

#include "base/vec.h"
#include "tables/schema/weapon.h"

typedef struct bw_arc {
    bw_vec3 launch; /**< A unit vector. With no way to get there, the one that carries furthest. */
    float seconds;
    bool arrives; /**< False if that is too far, or the weapon cannot throw so flat. */
} bw_arc;

/** For a weapon with gravity. */
bw_arc bw_arc_across(const bw_weapon *weapon, bw_vec3 gap, bool high);
/** The way to look so that the weapon, which lifts its aim, throws along `launch`. */
bw_vec3 bw_without_loft(const bw_weapon *weapon, bw_vec3 launch);

#endif
