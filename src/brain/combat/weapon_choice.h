/* Weapon choice: whichever is expected to kill soonest. */
#ifndef BW_BRAIN_COMBAT_WEAPON_CHOICE_H
#define BW_BRAIN_COMBAT_WEAPON_CHOICE_H

#include "brain/bot.h"
#include "brain/combat/zones.h"

/** What one weapon can be expected to do in one situation. */
typedef struct bw_prospect {
    float damage; /**< Of a shot that lands. */
    float reload; /**< Seconds. */
    float hit_rate, fire_rate;
    /** The share of the distances that the fight may soon be at from which it can be fired: an
     * enemy can back out of its reach, or come too near for its blast. */
    float in_range;
    float learned; /**< How much of the hit rate is the bot's own experience, and not the seed. */
} bw_prospect;

/** From the rates alone, with no taste and no thought of the distance changing. */
bw_prospect bw_plain_prospect(const bw_rules *rules, const bw_weapon *weapon, float distance,
                              float hit, float fire);
bw_prospect bw_prospect_of(const bw_bot *bot, int32_t weapon, const bw_situation *situation);

static inline float bw_damage_rate(const bw_prospect *prospect)
{
    return prospect->damage * prospect->hit_rate * prospect->fire_rate * prospect->in_range /
           prospect->reload;
}

/** Seconds from the first shot to the one that kills, with ammo to spare; may be infinite. */
float bw_time_to_kill(const bw_prospect *prospect, float health);

/** One candidate's sum, in seconds. */
typedef struct bw_weapon_sum {
    int32_t weapon;
    bw_prospect prospect;
    float firing;    /**< From bw_time_to_kill. */
    float shortage;  /**< Added because the ammo would run out, and another weapon must finish. */
    float switching; /**< Added because it is not in hand. */
    float total;
    float felt; /**< The total, less for the present choice by its momentum. The least wins. */
} bw_weapon_sum;

typedef struct bw_weighing {
    int32_t seat;
    float distance, health;
    int32_t best; /**< An index into `sums`; BW_NONE when there are none. */
    int32_t count;
    bw_weapon_sum sums[BW_MAX_WEAPONS];
} bw_weighing;

/** With nobody in view, a choice stands for a while, or until the bot has another enemy in mind, or
 * more or fewer weapons. */
typedef struct bw_readiness {
    int32_t enemy, loaded, until_ms;
} bw_readiness;

/** Weighs every loaded weapon against a known player, or with BW_NONE against the next to appear.
 */
void bw_weigh_weapons(const bw_bot *bot, int32_t seat, bw_weighing *out);
bool bw_weapon_is_stale(const bw_bot *bot);
void bw_choose_weapon(bw_bot *bot);

#endif
