#include "game/pickup.h"

#include "game/events.h"
#include "game/rune.h"

enum { SECOND_MS = 1000 };

static bool top_up(int32_t *held, int32_t amount, int32_t limit)
{
    if (*held >= limit)
        return false;
    *held += bw_imin(bw_imax(amount, 0), limit - *held);
    return true;
}

static bool give_armour(const bw_rules *rules, bw_inventory *inventory, const bw_item *item)
{
    int32_t points = bw_amount(
        bw_armour_converted(item, (float)inventory->armour, bw_absorption(rules, inventory)));
    if (!top_up(&points, item->amount, bw_handicapped(inventory, item->limit)))
        return false;
    if (item->absorbs != BW_AUTO || inventory->armour == 0)
        inventory->armour_tier = bw_max(item->absorbs, 0);
    inventory->armour = points;
    return true;
}

static void give_weapon(const bw_game *game, bw_inventory *inventory, int32_t weapon,
                        int32_t amount, bool dropped)
{
    int32_t *ammo = &inventory->ammo[weapon];
    /* A weapon that keeps coming back only makes ammo up to its amount, so camping on it pays
     * little. */
    if (!dropped && amount > 0 && !game->rules->pickups.full_ammo)
        amount = *ammo < amount ? amount - *ammo : game->rules->pickups.spare_ammo;
    inventory->holds[weapon] = true;
    top_up(ammo, amount, game->tables->weapons[weapon].max_ammo);
}

static void give_powerup(const bw_game *game, bw_player *player, const bw_item *item,
                         int32_t seconds)
{
    int32_t *until_ms = &player->self.inventory.powerup_until_ms[item->powerup];
    if (!bw_has_powerup(game, player, item->powerup))
        *until_ms = bw_now(game) - bw_now(game) % SECOND_MS;
    *until_ms =
        bw_after(*until_ms, seconds ? bw_amount((float)seconds * SECOND_MS) : item->duration_ms);
}

bool bw_item_give(const bw_game *game, bw_player *player, int32_t item, int32_t count, bool dropped)
{
    const bw_item *row = &game->tables->items[item];
    bw_inventory *inventory = &player->self.inventory;
    const int32_t amount = count ? count : row->amount;
    if (row->kind == BW_ITEM_ARMOUR && !bw_rune_of(game, player)->allows_armour)
        return false;
    switch (row->kind) {
    case BW_ITEM_HEALTH:
        return top_up(&inventory->health, amount, bw_handicapped(inventory, row->limit));
    case BW_ITEM_ARMOUR:
        return give_armour(game->rules, inventory, row);
    case BW_ITEM_AMMO:
        return row->weapon != BW_NONE && top_up(&inventory->ammo[row->weapon], amount,
                                                game->tables->weapons[row->weapon].max_ammo);
    case BW_ITEM_WEAPON:
        if (row->weapon != BW_NONE)
            give_weapon(game, inventory, row->weapon, amount, dropped);
        return row->weapon != BW_NONE;
    case BW_ITEM_POWERUP:
        give_powerup(game, player, row, count);
        return true;
    case BW_ITEM_RUNE:
        return bw_rune_give(game, player, item);
    case BW_ITEM_HOLDABLE:
        if (inventory->has_holdable)
            return false;
        inventory->has_holdable = true;
        inventory->holdable = item;
        return true;
    }
    return false;
}

bool bw_item_collect(bw_game *game, bw_player *player, int32_t item, int32_t count, int32_t spot)
{
    if (!bw_item_give(game, player, item, count, spot == BW_NONE))
        return false;
    bw_event event = bw_event_of(game, BW_EVENT_PICKUP, player->seat, player->self.body.origin);
    event.item = item;
    bw_emit(game, &event);
    bw_player_sound(game, player, BW_SOUND_PICKUP, spot);
    return true;
}

bw_box bw_item_reach(const bw_rules *rules, bw_vec3 origin)
{
    const float reach = rules->pickups.reach;
    const bw_box box = { { -rules->pickups.reach_west, -reach, -reach },
                         { rules->pickups.reach_east, reach, reach } };
    return bw_box_at(box, origin);
}
