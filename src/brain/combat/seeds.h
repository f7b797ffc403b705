/* What can be told about a weapon from its properties, before it has ever been fired. */
#ifndef BW_BRAIN_COMBAT_SEEDS_H
#define BW_BRAIN_COMBAT_SEEDS_H

#include "brain/combat/zones.h"
#include "tables/tables.h"
#include "world/physics/move.h"

/** The damage of a shot that lands as well as it can. A hit rate is the share of this that lands.
 */
static inline float bw_full_damage(const bw_weapon *weapon)
{
    return (float)bw_imax(weapon->damage, weapon->splash_damage) * (float)weapon->pellets;
}

/** The game fires at most once a tick. */
static inline float bw_reload_seconds(const bw_weapon *weapon)
{
    return bw_seconds(bw_imax(weapon->reload_ms, BW_TICK_MS));
}

/** The furthest from its owner's eye that the middle of a target can be, and still be hit. */
float bw_weapon_reach(const bw_rules *rules, const bw_weapon *weapon);
/** The share of a shot's pellets that strike a target, when any do. */
float bw_pellet_share(const bw_rules *rules, const bw_weapon *weapon, float distance);
/** The share of its full damage that a shot usually does, when it does any. */
float bw_usual_share(const bw_rules *rules, const bw_weapon *weapon, float distance);
/** The number written for the weapon; or, where that says `auto`, one worked out from its
 * properties and corrected by any measurement. Fall-off is no part of it. */
float bw_seed_hit_rate(const bw_rules *rules, const bw_skill *skill, const bw_weapon *weapon,
                       int32_t zone);
float bw_seed_fire_rate(const bw_skill *skill, const bw_weapon *weapon, int32_t zone);

#endif
