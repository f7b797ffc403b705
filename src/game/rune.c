#include "game/rune.h"

bool bw_rune_give(const bw_game *game, bw_player *player, int32_t item)
{
    bw_inventory *inventory = &player->self.inventory;
    if (inventory->has_rune)
        return false;
    const bw_rune *rune = &game->tables->items[item].rune;
    inventory->has_rune = true;
    inventory->rune = item;
    inventory->health = bw_imax(inventory->health, bw_handicapped(inventory, rune->health));
    inventory->armour = rune->allows_armour
                            ? bw_imax(inventory->armour, bw_handicapped(inventory, rune->armour))
                            : 0;
    player->rune_ms = bw_now(game);
    return true;
}

void bw_rune_pulse(const bw_game *game, bw_player *player, int32_t health, int32_t armour)
{
    bw_inventory *inventory = &player->self.inventory;
    if (!inventory->has_rune)
        return;
    const bw_rune *rune = bw_rune_of(game, player);
    const int32_t normal = bw_handicapped(inventory, game->rules->health.normal);
    const int32_t healed = health + (health < normal ? rune->fast_healing : rune->slow_healing);
    inventory->health =
        bw_imax(inventory->health,
                bw_imin(healed, bw_imax(bw_handicapped(inventory, rune->health), normal)));
    inventory->armour =
        rune->allows_armour
            ? bw_imax(inventory->armour, bw_imin(armour, bw_handicapped(inventory, rune->armour)))
            : 0;
}

void bw_rune_refill(const bw_game *game, bw_player *player)
{
    const int32_t held_ms = bw_now(game) - player->rune_ms;
    if (!bw_rune_of(game, player)->refills || held_ms == 0)
        return;
    for (int32_t i = 0; i < game->tables->weapon_count; i++) {
        const bw_weapon *weapon = &game->tables->weapons[i];
        int32_t *ammo = &player->self.inventory.ammo[i];
        const int32_t limit = bw_imin(weapon->refill.limit, weapon->max_ammo);
        if (held_ms % weapon->refill.interval_ms < BW_TICK_MS && *ammo < limit)
            *ammo = bw_imin(*ammo + weapon->refill.amount, limit);
    }
}
