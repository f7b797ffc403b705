/* Changing the rules in mid-match. Indices mean nothing across table sets, so each one the arena
 * holds is carried over by name. */
#include "game/body.h"
#include "game/capacity.h"
#include "game/drop.h"
#include "game/missile.h"
#include "game/publish.h"
#include "game/spot.h"
#include "game/teleport.h"
#include "game/trigger.h"
#include "game/weapon.h"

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
    if (old.has_rune) {
        inventory->rune = bw_tables_item(change->to, change->from->items[old.rune].name);
        inventory->has_rune =
            inventory->rune != BW_NONE && change->to->items[inventory->rune].kind == BW_ITEM_RUNE;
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

static void renumber_player(const bw_game *game, const renumbering *change, bw_player *player)
{
    renumber_inventory(change, &player->self.inventory);
    player->last_push.weapon = new_weapon(change, player->last_push.weapon);
    player->wanted = new_weapon(change, player->wanted);
    player->self.weapon = new_weapon(change, player->self.weapon);
    if (player->self.weapon == BW_NONE || !bw_is_hook(&change->to->weapons[player->self.weapon]))
        bw_player_unhook(player);
    if (player->self.weapon == BW_NONE)
        bw_weapon_raise_best(game, player);
    else if (player->wanted == BW_NONE)
        player->wanted = player->self.weapon;
}

static void renumber_missiles(bw_game *game, const renumbering *change)
{
    for (int32_t i = 0; i < game->world.missile_count; i++) {
        const int32_t weapon = new_weapon(change, game->missiles[i].weapon);
        const bool was_hook = bw_is_hook(&change->from->weapons[game->missiles[i].weapon]);
        game->missiles[i].weapon = weapon;
        game->missile_states[i].shot.weapon = weapon;
        game->missile_states[i].spent = weapon == BW_NONE ||
                                        change->to->weapons[weapon].kind != BW_PROJECTILE ||
                                        bw_is_hook(&change->to->weapons[weapon]) != was_hook;
    }
    bw_missiles_sweep(game);
}

static void renumber_drops(bw_game *game, const renumbering *change)
{
    for (int32_t i = game->world.drop_count - 1; i >= 0; i--) {
        bw_drop *drop = &game->drops[i];
        drop->item = bw_tables_item(change->to, change->from->items[drop->item].name);
        if (drop->item == BW_NONE)
            bw_drop_remove(game, i);
    }
}

/** Players have yet to hear the last tick's sounds, and will do so with the new tables. */
static void renumber_sounds(bw_game *game, const renumbering *change)
{
    int32_t kept = 0;
    for (int32_t i = 0; i < game->world.sound_count; i++) {
        bw_sound sound = game->sounds[i];
        bool exists = true;
        if (sound.kind == BW_SOUND_SHOT || sound.kind == BW_SOUND_BURST) {
            sound.what = new_weapon(change, sound.what);
            exists = sound.what != BW_NONE;
        } else if (sound.kind == BW_SOUND_PICKUP || sound.kind == BW_SOUND_RESPAWN) {
            exists = sound.what == BW_NONE || game->spots[sound.what].item != BW_NONE;
        }
        if (exists)
            game->sounds[kept++] = sound;
    }
    game->world.sound_count = kept;
}

/** Players may have grown. One who no longer fits is lifted by what the legs gained, or else moved.
 */
static void refit(bw_game *game, const renumbering *change, bw_player *player)
{
    bw_body *body = &player->self.body;
    if (!player->self.alive || bw_player_fits(game, player, body->origin))
        return;
    body->origin.z += change->to->rules.movement.feet - change->from->rules.movement.feet;
    if (bw_player_fits(game, player, body->origin))
        bw_player_settle(game, player);
    else
        bw_move_to_spawn(game, player);
}

void bw_game_retable(bw_game *game, const bw_tables *tables)
{
    const renumbering change = { game->tables, tables };
    game->tables = tables;
    game->rules = &tables->rules;
    bw_spots_bind(game);
    bw_surroundings_index(game);
    renumber_missiles(game, &change);
    renumber_drops(game, &change);
    renumber_sounds(game, &change);
    bw_capacity_reserve(game);
    for (int32_t seat = 0; seat < game->seat_count; seat++) {
        renumber_player(game, &change, &game->players[seat]);
        bw_player_link(game, &game->players[seat]);
    }
    for (int32_t seat = 0; seat < game->seat_count; seat++)
        refit(game, &change, &game->players[seat]);
    bw_publish(game);
}
