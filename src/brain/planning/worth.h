/* Points a second: the kills that a bot expects to make, less the deaths, given what it has. */
#ifndef BW_BRAIN_PLANNING_WORTH_H
#define BW_BRAIN_PLANNING_WORTH_H

#include "base/lanes.h"
#include "brain/bot.h"
#include "brain/combat/zones.h"

/** What a bot has, or expects to have. */
typedef struct bw_strength {
    float health, armour;
    float firepower;   /**< Damage a second in a fight. */
    float absorbs;     /**< The share of a hit that its armour takes. */
    float rune_chance; /**< That these include a rune which it has yet to take. */
} bw_strength;

/** A weapon and its ammo, at each reference distance. */
typedef struct bw_armament {
    bw_lanes damage; /**< A second. */
    bw_lanes lasts;  /**< Seconds of fighting. */
    int32_t weapon;
} bw_armament;

/** The bot's view of itself at one moment. */
typedef struct bw_appraisal {
    bw_armament arms[BW_MAX_WEAPONS];
    bw_lanes shares; /**< Of fights, at each reference distance. */
    int32_t arm_count;
    float traffic; /**< The share of its time that it spends fighting. */
    bw_strength own;
    float fresh_firepower; /**< Its own, with what players start with. */
    float danger;          /**< The damage a second that it takes in a fight. */
    float stranger_health; /**< The damage that it takes to kill one. */
    float horizon;         /**< The seconds that it thinks ahead. */
    float power;           /**< The factor on its damage from a powerup. */
} bw_appraisal;

/** What taking one item would do. */
typedef struct bw_item_gain {
    const bw_item *item;
    float amount; /**< Of health, armour or firepower. */
    float points; /**< Its fixed value, and that of keeping it from an enemy. */
} bw_item_gain;

/** Works out again the damage a second of each weapon that the bot has learned something about. */
void bw_update_damage_rates(bw_bot *bot);
void bw_appraise(const bw_bot *bot, bw_appraisal *out);
/** Points lost a second to its own deaths, while fighting. */
float bw_dying_rate(const bw_bot *bot, const bw_appraisal *appraisal, const bw_strength *strength);
/** Points a second while fighting someone who can take `enemy_health`. Below 0, it is losing. */
float bw_fighting_rate(const bw_bot *bot, const bw_appraisal *appraisal,
                       const bw_strength *strength, float enemy_health);
/** `count` replaces the item's amount unless it is 0. False if the bot cannot take it, or would
 * gain nothing. */
bool bw_item_gain_of(const bw_bot *bot, const bw_appraisal *appraisal, int32_t item, int32_t count,
                     bw_item_gain *out);
/** Adds the item, by the chance that it is there. */
void bw_item_gain_apply(const bw_bot *bot, const bw_appraisal *appraisal, const bw_item_gain *gain,
                        float chance, bw_strength *strength);

#endif
