/* A player's weapons, as the client's thirteen. The number that selects one is apart from the look
 * that it has in the hand, since several may share a look. */
#include <string.h>

#include "plugin/own/view/parts.h"

static int32_t free_key(const int32_t *keys)
{
    if (keys[BW_LIKE_HOOK] == BW_NONE)
        return BW_LIKE_HOOK;
    int32_t key = BW_LOOKS - 1;
    while (key > 0 && keys[key] != BW_NONE)
        key--;
    return key;
}

/* A weapon with no key of its own borrows that of one which the player does not hold. */
static void deal_keys(const bw_own *own, int32_t slot)
{
    const bw_inventory *inventory = &bw_game_self(own->game, slot)->inventory;
    int32_t *keys = bw_avatar_of(own, slot)->keys;
    for (int32_t key = 0; key < BW_LOOKS; key++)
        keys[key] = BW_NONE;
    for (int32_t i = 0; i < own->tables->weapon_count; i++)
        if (inventory->holds[i] && own->looks.weapons[i].key != BW_LIKE_AUTO)
            keys[own->looks.weapons[i].key] = i;
    for (int32_t i = 0; i < own->tables->weapon_count; i++)
        if (inventory->holds[i] && own->looks.weapons[i].key == BW_LIKE_AUTO && free_key(keys) > 0)
            keys[free_key(keys)] = i;
}

int32_t bw_weapon_key(bw_own *own, int32_t slot, int32_t weapon)
{
    deal_keys(own, slot);
    int32_t key = BW_LOOKS - 1;
    while (key > 0 && bw_avatar_of(own, slot)->keys[key] != weapon)
        key--;
    return key;
}

int32_t bw_view_weapon_chosen(bw_own *own, int32_t slot, int32_t number)
{
    bw_avatar *avatar = bw_avatar_of(own, slot);
    if (number == avatar->selected)
        return BW_NONE;
    /* At a spawn the client selects the number of the look in hand, whatever that selects. */
    const bool is_echo = number == avatar->spawn_look;
    avatar->selected = number;
    avatar->spawn_look = BW_NONE;
    deal_keys(own, slot);
    return is_echo || number >= BW_LOOKS ? BW_NONE : avatar->keys[number];
}

/* The client passes over a weapon that shows no ammo, and takes -1 for endless. */
static int32_t ammo_shown(const bw_own *own, const bw_inventory *inventory, int32_t weapon)
{
    const int32_t cost = own->tables->weapons[weapon].ammo_per_shot;
    if (cost == 0)
        return -1;
    return inventory->ammo[weapon] < cost ? 0 : bw_wire_amount(inventory->ammo[weapon]);
}

void bw_weapons_frame(bw_own *own, int32_t slot)
{
    const bw_self *self = bw_game_self(own->game, slot);
    const int32_t *keys = bw_avatar_of(own, slot)->keys;
    bw_engine_player *record = &own->clients[slot].record;
    deal_keys(own, slot);
    uint32_t held = 0;
    memset(record->ammo, 0, sizeof record->ammo);
    for (uint32_t key = 1; key < BW_LOOKS; key++) {
        if (keys[key] == BW_NONE)
            continue;
        held |= 1U << key;
        record->ammo[key] = ammo_shown(own, &self->inventory, keys[key]);
    }
    record->stats[BW_STAT_WEAPONS] = (int32_t)held;
    const bool is_armed = self->alive && self->weapon != BW_NONE;
    record->weapon = is_armed ? (int32_t)own->looks.weapons[self->weapon].held : 0;
    /* The counter reads the look's number. */
    if (is_armed)
        record->ammo[record->weapon] = ammo_shown(own, &self->inventory, self->weapon);
    record->weapon_timer_ms = bw_wire_amount(self->reload_ms);
}
