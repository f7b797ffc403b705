/* Weapon choice: whichever is expected to kill soonest. */
#ifndef BW_BRAIN_WEAPON_CHOICE_H
#define BW_BRAIN_WEAPON_CHOICE_H

#include "brain/bot.h"
#include "brain/zones.h"

/** What one weapon can be expected to do in one situation. */
typedef struct bw_prospect {
    float damage; /**< Of a shot that lands in full. */
    float reload; /**< Seconds. */
    float hit_rate, fire_rate;
} bw_prospect;

/** The fire rate allows for the enemy being, or getting, too far away or too near for the weapon.
 */
bw_prospect bw_prospect_of(const bw_bot *bot, int32_t weapon, const bw_situation *situation);

static inline float bw_damage_rate(const bw_prospect *prospect)
{
    return prospect->damage * prospect->hit_rate * prospect->fire_rate / prospect->reload;
}

/** Seconds from the first shot to the one that kills, with ammo to spare; may be infinite. */
float bw_time_to_kill(const bw_prospect *prospect, float health);
/** The least time to kill with anything the bot has, and in `weapon`, with what. */
float bw_best_time_to_kill(const bw_bot *bot, const bw_situation *situation, float health,
                           int32_t *weapon);

bool bw_weapon_is_stale(const bw_bot *bot);
int32_t bw_choose_weapon(const bw_bot *bot);

#endif
