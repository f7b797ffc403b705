/* Prefire: sending missiles to where an enemy is expected. Most miss, but they cost only ammo, and
 * they make the enemy pay for coming that way or go another. */
#ifndef BW_BRAIN_COMBAT_PREFIRE_H
#define BW_BRAIN_COMBAT_PREFIRE_H

#include "brain/combat/aim.h"
#include "brain/combat/weapon_choice.h"

/** The shot in mind. */
typedef struct bw_prefire {
    int32_t weapon, guessed_ms; /**< What it was worked out for: see bw_approach. */
    bool is_possible;
    bw_vec3 mark;
    float share; /**< Of its damage that should land, before any learning. */
} bw_prefire;

/** Whether its shots stay where they land, and so can be laid before the fight. */
static inline bool bw_lingers(const bw_weapon *weapon)
{
    return weapon->sticks || weapon->bounce > 0;
}

/** The damage that the weapon can be expected to do in this way, for each sighting of an enemy. */
float bw_usual_prefire_damage(const bw_bot *bot, int32_t weapon, float distance);
/** How much of the enemy's health it would leave to aimed shots. */
float bw_health_after_prefire(const bw_bot *bot, int32_t weapon, const bw_weapon_scores *fight,
                              const bw_weapon_estimate *estimate, bool in_view);
/** The weapon to take out for it alone, when no fight is near or none is wanted; or BW_NONE. */
int32_t bw_prefire_weapon(const bw_bot *bot);
/** Where to point the weapon in hand. False if no shot is worth its ammo. */
bool bw_prefire_aim(bw_bot *bot, bw_aim *out);

#endif
