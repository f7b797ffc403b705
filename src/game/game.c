/* A game's life, and the order of a frame. */
#include <assert.h>
#include <stdlib.h>

#include "game/body.h"
#include "game/capacity.h"
#include "game/drop.h"
#include "game/missile.h"
#include "game/mover.h"
#include "game/pickup.h"
#include "game/player.h"
#include "game/publish.h"
#include "game/relay.h"
#include "game/rewind.h"
#include "game/round.h"
#include "game/seat.h"
#include "game/shock_wave.h"
#include "game/spot.h"
#include "game/trigger.h"
#include "game/vitals.h"
#include "game/weapon.h"

static void allocate(bw_game *game)
{
    const bw_level *level = game->level;
    bw_pool *pool = &game->pool;
    const int32_t solid_count = bw_solid_of_objective(game, level->objective_count);

    game->players = BW_POOL_NEW(pool, bw_player, game->seat_count);
    game->views = BW_POOL_NEW(pool, bw_player_view, game->seat_count);
    game->solids = BW_POOL_NEW(pool, bw_solid, solid_count);
    game->stocked = BW_POOL_NEW(pool, bool, level->spot_count);
    game->spots = BW_POOL_NEW(pool, bw_spot_state, level->spot_count);
    game->triggers = BW_POOL_NEW(pool, bw_trigger_state, level->trigger_count);
    game->relays = BW_POOL_NEW(pool, bw_relay_state, level->relay_count);
    game->movers = BW_POOL_NEW(pool, bw_mover_state, level->mover_count);
    game->mode_state = BW_POOL_NEW(pool, char, (int32_t)game->mode_rules->state_size);
    bw_rewind_start(game);
    game->box_grid =
        bw_box_grid_make(pool, bw_map_model_bounds(level->map, 0),
                         level->spot_count + level->trigger_count + level->mover_count);
    game->world = (bw_snapshot){ .players = game->views,
                                 .player_count = game->seat_count,
                                 .stocked = game->stocked,
                                 .movers = game->solids,
                                 .orders = game->orders };
    bw_capacity_reserve(game);
}

static float bottom_of(const bw_level *level)
{
    float bottom = bw_map_model_bounds(level->map, 0).min.z;
    for (int32_t i = 0; i < level->trigger_count; i++)
        bottom = bw_min(bottom, level->triggers[i].volume.bounds.min.z);
    for (int32_t i = 0; i < level->mover_count; i++)
        for (int32_t stop = 0; stop < level->movers[i].stop_count; stop++)
            bottom = bw_min(bottom, bw_mover_at_stop(level, i, stop).bounds.min.z);
    return bottom;
}

#define RULES_OF(word, rules, ...) &bw_##rules##_rules,
static const bw_mode_rules *const mode_rules[] = { BW_MODES(RULES_OF) };

bw_game *bw_game_create(const bw_game_def *def)
{
    assert(def->seat_count >= 1 && def->seat_count <= BW_MAX_PLAYERS);
    bw_game *game = BW_NEW(bw_game, 1);
    game->tables = def->tables;
    game->rules = &def->tables->rules;
    game->level = def->level;
    game->sink = def->sink;
    game->random = bw_random_seeded(def->seed, 0);
    game->seat_count = def->seat_count;
    game->bottom = bottom_of(def->level);
    game->mode_rules = mode_rules[bw_mode_index(def->level->mode)];
    allocate(game);

    bw_movers_start(game);
    bw_spots_start(game);
    if (game->mode_rules->start)
        game->mode_rules->start(game);
    bw_rounds_start(game);
    bw_triggers_start(game);
    bw_relays_start(game);
    bw_surroundings_index(game);
    for (int32_t seat = 0; seat < game->seat_count; seat++)
        bw_seat_clear(game, seat);
    bw_publish(game);
    return game;
}

void bw_game_destroy(bw_game *game)
{
    if (!game)
        return;
    bw_capacity_free(game);
    bw_pool_free(&game->pool);
    free(game);
}

/* Commands belong to the frame that is to come, so the first of them moves the clock on. */
static void begin_frame(bw_game *game)
{
    if (game->is_in_frame)
        return;
    game->is_in_frame = true;
    game->world.time_ms += BW_TICK_MS;
    game->world.sound_count = 0;
    game->world.order_count = 0;
    for (int32_t seat = 0; seat < game->seat_count; seat++) {
        bw_player *player = &game->players[seat];
        player->self.damage = 0;
        player->self.damage_from = bw_v3(0, 0, 0);
        player->fall_damage = 0;
        player->landed_a_hit = false;
    }
}

void bw_game_command(bw_game *game, int32_t seat, const bw_command *command)
{
    assert(game->players[seat].role != BW_ABSENT && command->duration_ms > 0);
    begin_frame(game);
    bw_command step = *command;
    for (int32_t left_ms = command->duration_ms; left_ms > 0; left_ms -= step.duration_ms) {
        step.duration_ms = bw_imin(left_ms, BW_LONGEST_STEP_MS);
        bw_player_act(game, &game->players[seat], &step);
        bw_signals_deliver(game);
    }
}

void bw_game_advance(bw_game *game)
{
    begin_frame(game);
    game->is_in_frame = false;
    bw_spots_step(game);
    bw_drops_step(game);
    bw_movers_step(game);
    bw_relays_step(game);
    bw_signals_deliver(game);
    bw_missiles_step(game);
    bw_explosions_step(game);
    for (int32_t seat = 0; seat < game->seat_count; seat++)
        bw_vitals_end_tick(game, &game->players[seat]);
    if (game->mode_rules->step)
        game->mode_rules->step(game);
    bw_rounds_step(game);
    bw_rewind_record(game);
    bw_publish(game);
}

const bw_snapshot *bw_game_snapshot(const bw_game *game)
{
    return &game->world;
}

const bw_self *bw_game_self(const bw_game *game, int32_t seat)
{
    return &game->players[seat].self;
}

bool bw_game_order(bw_game *game, bw_order order)
{
    if (game->world.order_count == BW_COUNT(game->orders))
        return false;
    game->orders[game->world.order_count++] = order;
    return true;
}

void bw_game_supply(bw_game *game, int32_t seat, int32_t weapon, bool given)
{
    bw_self *self = &game->players[seat].self;
    const bw_weapon *row = &game->tables->weapons[weapon];
    if (!self->alive)
        return;
    self->inventory.holds[weapon] = given || row->starting;
    self->inventory.ammo[weapon] = bw_supplied_ammo(row, given);
}

void bw_game_place(bw_game *game, int32_t seat, bw_pose pose)
{
    bw_player *player = &game->players[seat];
    assert(player->self.alive || player->role == BW_SPECTATING);
    player->self.body = (bw_body){ .origin = pose.origin };
    player->self.view = pose.facing;
    player->self.warps++;
    player->latched = false;
    player->protected_until_ms = 0;
    bw_player_settle(game, player);
    bw_publish(game);
}

bool bw_game_give(bw_game *game, int32_t seat, int32_t item)
{
    assert(game->players[seat].self.alive);
    const bool taken = bw_item_give(game, &game->players[seat], item, 0, false);
    bw_publish(game);
    return taken;
}

void bw_game_equip(bw_game *game, int32_t seat, const bw_inventory *inventory, int32_t weapon)
{
    bw_player *player = &game->players[seat];
    assert(player->self.alive && inventory->health > 0);
    assert(weapon == BW_NONE || inventory->holds[weapon]);
    player->self.inventory = *inventory;
    bw_weapon_raise_best(game, player);
    player->self.weapon = weapon;
    player->wanted = weapon;
    bw_publish(game);
}
