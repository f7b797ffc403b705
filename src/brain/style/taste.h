/* Weapons that a preset likes or shuns by name. */
#ifndef BW_BRAIN_STYLE_TASTE_H
#define BW_BRAIN_STYLE_TASTE_H

#include "brain/planning/worth.h"

typedef struct bw_taste {
    bool has_likes;
    float of[BW_MAX_WEAPONS]; /**< 1 for a weapon that it judges by results alone. */
} bw_taste;

void bw_taste_bind(bw_bot *bot);
/** Whether it would take the weapon out for a trick, in place of the one that it fights with. */
bool bw_taste_allows(const bw_bot *bot, int32_t weapon);
/** Changes what a weapon or its ammo is worth. False if the bot would leave it lying. */
bool bw_taste_weigh(const bw_bot *bot, bw_item_gain *gain);

#endif
