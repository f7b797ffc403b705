/* Changing the rules in mid-match. Indices mean nothing across table sets, so each one the arena
 * holds is carried over by name. */
#include "arena/state.h"

typedef struct renumbering {
    const bw_tables *from, *to;
} renumbering;

static int32_t new_weapon(const renumbering *change, int32_t weapon)
{
    return weapon == BW_NONE ? BW_NONE
                             : bw_tables_weapon(change->to, change->from->weapons[weapon].name);
}

static void renumber_inventory(const renumbering *change, bw_inventory *inventory)
{
    const bw_inventory old = *inventory;
    if (old.has_holdable) {
        inventory->holdable = bw_tables_item(change->to, change->from->items[old.holdable].name);
        inventory->has_holdable = inventory->holdable != BW_NONE &&
                                  change->to->items[inventory->holdable].kind == BW_ITEM_HOLDABLE;
    }
    for (int32_t i = 0; i < BW_MAX_WEAPONS; i++) {
        inventory->holds[i] = false;
        inventory->ammo[i] = 0;
    }
    for (int32_t i = 0; i < change->from->weapon_count; i++) {
        const int32_t weapon = new_weapon(change, i);
        if (weapon == BW_NONE)
            continue;
        inventory->holds[weapon] = old.holds[i];
        inventory->ammo[weapon] = bw_imin(old.ammo[i], change->to->weapons[weapon].max_ammo);
    }
}

static void renumber_player(const bw_arena *arena, const renumbering *change, bw_player *player)
{
    renumber_inventory(change, &player->self.inventory);
    player->shove.weapon = new_weapon(change, player->shove.weapon);
    player->wanted = new_weapon(change, player->wanted);
    player->self.weapon = new_weapon(change, player->self.weapon);
    if (player->self.weapon == BW_NONE)
        bw_hand_fill(arena, player);
    else if (player->wanted == BW_NONE)
        player->wanted = player->self.weapon;
}

static void renumber_missiles(bw_arena *arena, const renumbering *change)
{
    for (int32_t i = 0; i < arena->world.missile_count; i++) {
        const int32_t weapon = new_weapon(change, arena->missiles[i].weapon);
        arena->missiles[i].weapon = weapon;
        arena->charges[i].shot.weapon = weapon;
        arena->charges[i].spent =
            weapon == BW_NONE || change->to->weapons[weapon].kind != BW_PROJECTILE;
    }
    bw_missiles_sweep(arena);
}

static void renumber_drops(bw_arena *arena, const renumbering *change)
{
    for (int32_t i = arena->world.drop_count - 1; i >= 0; i--) {
        bw_drop *drop = &arena->drops[i];
        drop->item = bw_tables_item(change->to, change->from->items[drop->item].name);
        if (drop->item == BW_NONE)
            bw_drop_remove(arena, i);
    }
}

/** Players have yet to hear the last tick's sounds, and will do so with the new tables. */
static void renumber_sounds(bw_arena *arena, const renumbering *change)
{
    int32_t kept = 0;
    for (int32_t i = 0; i < arena->world.sound_count; i++) {
        bw_sound sound = arena->sounds[i];
        bool exists = true;
        if (sound.kind == BW_SOUND_SHOT || sound.kind == BW_SOUND_BURST) {
            sound.what = new_weapon(change, sound.what);
            exists = sound.what != BW_NONE;
        } else if (sound.kind == BW_SOUND_PICKUP || sound.kind == BW_SOUND_RESPAWN) {
            exists = sound.what == BW_NONE || arena->stocks[sound.what].item != BW_NONE;
        }
        if (exists)
            arena->sounds[kept++] = sound;
    }
    arena->world.sound_count = kept;
}

/** Players may have grown. One who no longer fits is lifted by what the legs gained, or else moved.
 */
static void refit(bw_arena *arena, const renumbering *change, bw_player *player)
{
    bw_body *body = &player->self.body;
    if (!player->self.alive || bw_player_fits(arena, player, body->origin))
        return;
    body->origin.z += change->to->rules.movement.feet - change->from->rules.movement.feet;
    if (bw_player_fits(arena, player, body->origin))
        bw_player_settle(arena, player);
    else
        bw_rehouse_player(arena, player);
}

void bw_arena_retable(bw_arena *arena, const bw_tables *tables)
{
    const renumbering change = { arena->tables, tables };
    arena->tables = tables;
    arena->rules = &tables->rules;
    bw_spots_bind(arena);
    bw_surroundings_index(arena);
    renumber_missiles(arena, &change);
    renumber_drops(arena, &change);
    renumber_sounds(arena, &change);
    bw_capacity_reserve(arena);
    for (int32_t seat = 0; seat < arena->seat_count; seat++) {
        renumber_player(arena, &change, &arena->players[seat]);
        bw_player_link(arena, &arena->players[seat]);
    }
    for (int32_t seat = 0; seat < arena->seat_count; seat++)
        refit(arena, &change, &arena->players[seat]);
    bw_publish(arena);
}
