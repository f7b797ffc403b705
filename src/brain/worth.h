/* What things are worth, in kills. A fighter's strength is the damage it can take times the damage
 * it deals each second, and an item is worth the factor by which it raises that. */
#ifndef BW_BRAIN_WORTH_H
#define BW_BRAIN_WORTH_H

#include "brain/bot.h"

/** The bot's view of itself at one moment. */
typedef struct bw_appraisal {
    /** Damage and ammo a second, by weapon, at each reference distance. */
    struct bw_pace {
        float damage[BW_ZONE_DISTANCES], ammo[BW_ZONE_DISTANCES];
    } paces[BW_MAX_WEAPONS];
    uint8_t ranks[BW_ZONE_DISTANCES][BW_MAX_WEAPONS]; /**< Weapons, most damaging first. */
    float toughness, firepower;
} bw_appraisal;

void bw_appraise(const bw_bot *bot, bw_appraisal *out);
/** `count` replaces the item's amount unless it is 0. */
float bw_item_worth(const bw_bot *bot, const bw_appraisal *appraisal, int32_t item, int32_t count);
/** What it costs to take that much damage on purpose. */
float bw_damage_price(const bw_appraisal *appraisal, float damage);
/** The chance of beating someone who has just spawned. */
float bw_winning_chance(const bw_bot *bot, const bw_appraisal *appraisal);

#endif
