/* Weapon choice: whichever is expected to kill soonest. */
#ifndef BW_BRAIN_COMBAT_WEAPON_CHOICE_H
#define BW_BRAIN_COMBAT_WEAPON_CHOICE_H

#include "brain/bot.h"
#include "brain/combat/zones.h"

/** What one weapon can be expected to do in one situation. */
typedef struct bw_weapon_estimate {
    float damage; /**< Of a shot that lands. */
    float waste;  /**< By how much the last hit of a kill is expected to overshoot. */
    float reload; /**< Seconds. */
    float hit_rate, fire_rate;
    /** The share of the distances that the fight may soon be at from which it can be fired: an
     * enemy can back out of its reach, or come too near for its blast. */
    float in_range;
    float learned; /**< How much of the hit rate is the bot's own experience, and not the seed. */
} bw_weapon_estimate;

/** From the rates alone, with no taste and no thought of the distance changing. */
bw_weapon_estimate bw_estimate_from_rates(const bw_rules *rules, const bw_weapon *weapon,
                                          float distance, float hit, float fire);
bw_weapon_estimate bw_estimate_weapon(const bw_bot *bot, int32_t weapon,
                                      const bw_situation *situation);

static inline float bw_damage_rate(const bw_weapon_estimate *estimate)
{
    return estimate->damage * estimate->hit_rate * estimate->fire_rate * estimate->in_range /
           estimate->reload;
}

/** Seconds from the first shot to the one that kills, with ammo to spare; may be infinite. */
float bw_time_to_kill(const bw_weapon_estimate *estimate, float health);

/** One weapon's time to kill, in seconds. */
typedef struct bw_weapon_score {
    int32_t weapon;
    bw_weapon_estimate estimate;
    float firing;    /**< From bw_time_to_kill. */
    float shortage;  /**< Added because the ammo would run out, and another weapon must finish. */
    float switching; /**< Added because it is not in hand. */
    float total;
    float with_momentum; /**< The total, less for the present choice by its momentum, and for a
                            weapon that it likes. The least wins. */
} bw_weapon_score;

typedef struct bw_weapon_scores {
    int32_t seat;
    float distance, health;
    float to_deal; /**< That health, and what it allows for the next enemy's. */
    int32_t best;  /**< An index into `weapons`; BW_NONE when there are none. */
    int32_t count;
    bw_weapon_score weapons[BW_MAX_WEAPONS];
} bw_weapon_scores;

/** With nobody in view, a choice stands for a while, or until the bot has another enemy in mind, or
 * more or fewer weapons. */
typedef struct bw_readiness {
    int32_t enemy, loaded, until_ms;
} bw_readiness;

/** Weighs every loaded weapon against a known player, or with BW_NONE against the next to appear.
 */
void bw_score_weapons(const bw_bot *bot, int32_t seat, bw_weapon_scores *out);
bool bw_weapon_is_stale(const bw_bot *bot);
void bw_choose_weapon(bw_bot *bot);

#endif
