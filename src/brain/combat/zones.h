/* The twelve reference zones, and how one situation is shared among the nearest four. */
#ifndef BW_BRAIN_COMBAT_ZONES_H
#define BW_BRAIN_COMBAT_ZONES_H

#include "base/vec.h"
#include "tables/schema/rules.h"
#include "tables/schema/weapon.h"

enum {
    BW_ZONES = BW_ZONE_PITCHES * BW_ZONE_DISTANCES,
    BW_PITCH_UP = 0,
    BW_PITCH_LEVEL,
    BW_PITCH_DOWN
};

/** Where a target is, as far as a weapon cares. */
typedef struct bw_situation {
    float distance;
    int32_t zones[4]; /**< Each is its pitch times BW_ZONE_DISTANCES, plus its distance. */
    float shares[4];  /**< They add up to 1. */
} bw_situation;

static inline float bw_zone_distance(const bw_rules *rules, int32_t index)
{
    const float distances[BW_ZONE_DISTANCES] = { rules->zones.close, rules->zones.mid,
                                                 rules->zones.far, rules->zones.distant };
    return distances[index];
}

/** `pitch` is positive downward. Beyond the outermost zones, they take it all. */
bw_situation bw_situation_at(const bw_rules *rules, float distance, float pitch);
bw_situation bw_situation_between(const bw_rules *rules, bw_vec3 from, bw_vec3 to);

#endif
