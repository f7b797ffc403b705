#include "brain/mind.h"
#include "tables/schema/text_list.h"

void bw_taste_bind(bw_bot *bot)
{
    const bw_skill *skill = &bot->skill;
    bot->taste.has_likes = false;
    for (int32_t i = 0; i < bot->tables->weapon_count; i++) {
        const char *name = bot->tables->weapons[i].name;
        const bool likes = bw_list_has_name(skill->taste.likes, name);
        bot->taste.has_likes |= likes;
        bot->taste.of[i] = likes                                        ? skill->taste.strength
                           : bw_list_has_name(skill->taste.shuns, name) ? 1 / skill->taste.strength
                                                                        : 1;
    }
}

bool bw_taste_allows(const bw_bot *bot, int32_t weapon)
{
    if (weapon == BW_NONE || bot->taste.of[weapon] < 1)
        return false;
    for (int32_t i = 0; bot->taste.has_likes && i < bot->tables->weapon_count; i++)
        if (bot->taste.of[i] > bot->taste.of[weapon] &&
            bw_is_loaded(bot, &bot->now.self->inventory, i))
            return false;
    return true;
}

bool bw_taste_weigh(const bw_bot *bot, bw_item_gain *gain)
{
    const bw_inventory *inventory = &bot->now.self->inventory;
    const bw_item *item = gain->item;
    const float taste = item->weapon == BW_NONE ? 1 : bot->taste.of[item->weapon];
    if (taste > 1 && (item->kind == BW_ITEM_WEAPON || inventory->holds[item->weapon])) {
        /* It craves the weapon until it has as much ammo as one pickup gives. */
        const int32_t held = inventory->holds[item->weapon] ? inventory->ammo[item->weapon] : 0;
        const float lack = 1 - (float)held / (float)bw_imax(item->amount, 1);
        gain->points += bot->skill.taste.craving * bw_squared(bw_clamp(lack, 0, 1));
    } else if (taste < 1) {
        gain->amount *= taste;
        gain->points *= taste;
    } else if (bot->taste.has_likes && !bw_taste_allows(bot, item->weapon)) {
        gain->amount /= bot->skill.taste.strength;
    }
    return gain->amount > 0 || gain->points > 0;
}
