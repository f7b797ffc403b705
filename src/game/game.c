/* An arena's life, and the order of a tick. */
#include <assert.h>
#include <stdlib.h>

#include "game/state.h"

bw_event bw_event_of(const bw_game *game, bw_event_kind kind, int32_t actor, bw_vec3 origin)
{
    return (bw_event){ .kind = kind,
                       .time_ms = bw_now(game),
                       .actor = actor,
                       .victim = BW_NONE,
                       .weapon = BW_NONE,
                       .item = BW_NONE,
                       .origin = origin };
}

void bw_emit(const bw_game *game, const bw_event *event)
{
    if (game->sink.take)
        game->sink.take(game->sink.context, event);
}

void bw_sound_at(bw_game *game, bw_sound sound)
{
    /* Only relays that go round in a circle can make more. */
    if (game->world.sound_count < game->sound_capacity)
        game->sounds[game->world.sound_count++] = sound;
}

static void show_player(const bw_game *game, const bw_player *player, bw_player_view *seen)
{
    const bw_self *self = &player->self;
    if (!seen->playing || bw_distance_squared(seen->origin, self->body.origin) > 0)
        seen->cluster = bw_map_cluster(game->level->map, self->body.origin);
    seen->playing = true;
    seen->alive = self->alive;
    seen->crouched = self->body.crouched;
    seen->grounded = self->body.ground != BW_NONE;
    seen->firing = player->firing;
    seen->origin = self->body.origin;
    seen->velocity = self->body.velocity;
    seen->view = self->view;
    seen->weapon = self->weapon;
    seen->score = player->score;
    seen->hidden.health = self->inventory.health;
    seen->hidden.armour = self->inventory.armour;
    seen->shielded = bw_is_shielded(game, player);
    seen->powerups = 0;
    for (uint32_t powerup = BW_POWERUP_NONE + 1; powerup < BW_POWERUP_COUNT; powerup++)
        if (bw_has_powerup(game, player, (bw_powerup)powerup))
            seen->powerups |= 1U << powerup;
}

void bw_publish(bw_game *game)
{
    for (int32_t seat = 0; seat < game->seat_count; seat++)
        show_player(game, &game->players[seat], &game->views[seat]);
}

static void allocate(bw_game *game)
{
    const bw_level *level = game->level;
    bw_pool *pool = &game->pool;
    const int32_t solid_count = level->mover_count + game->seat_count;

    game->players = BW_POOL_NEW(pool, bw_player, game->seat_count);
    game->views = BW_POOL_NEW(pool, bw_player_view, game->seat_count);
    game->solids = BW_POOL_NEW(pool, bw_solid, solid_count);
    game->stocked = BW_POOL_NEW(pool, bool, level->spot_count);
    game->spots = BW_POOL_NEW(pool, bw_spot_state, level->spot_count);
    game->triggers = BW_POOL_NEW(pool, bw_trigger_state, level->trigger_count);
    game->relays = BW_POOL_NEW(pool, bw_relay_state, level->relay_count);
    game->movers = BW_POOL_NEW(pool, bw_mover_state, level->mover_count);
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

static bw_team team_of(const bw_game_def *def, int32_t seat)
{
    if (!bw_mode_has_teams(def->level->mode))
        return BW_TEAM_NONE;
    if (def->teams && def->teams[seat] != BW_TEAM_NONE)
        return def->teams[seat];
    return seat % 2 == 0 ? BW_TEAM_RED : BW_TEAM_BLUE;
}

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
    allocate(game);

    bw_movers_start(game);
    bw_spots_start(game);
    bw_flags_start(game);
    bw_triggers_start(game);
    bw_relays_start(game);
    bw_surroundings_index(game);
    for (int32_t seat = 0; seat < game->seat_count; seat++) {
        game->views[seat].team = team_of(def, seat);
        game->players[seat] = (bw_player){ .self = { .body.ground = BW_NONE, .weapon = BW_NONE },
                                           .seat = seat,
                                           .wanted = BW_NONE,
                                           .died_ms = BW_NEVER,
                                           .last_push = { .by = BW_NONE, .weapon = BW_NONE } };
        bw_player_link(game, &game->players[seat]);
    }
    for (int32_t seat = 0; seat < game->seat_count; seat++)
        if (bw_spawn_has_room(game, &game->players[seat]))
            bw_spawn_player(game, &game->players[seat]);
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

static void begin_tick(bw_game *game)
{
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

void bw_game_step(bw_game *game, const bw_command *commands)
{
    begin_tick(game);
    for (int32_t seat = 0; seat < game->seat_count; seat++) {
        bw_player_act(game, &game->players[seat], &commands[seat]);
        bw_signals_deliver(game);
    }
    bw_spots_step(game);
    bw_drops_step(game);
    bw_movers_step(game);
    bw_relays_step(game);
    bw_signals_deliver(game);
    bw_missiles_step(game);
    bw_explosions_step(game);
    for (int32_t seat = 0; seat < game->seat_count; seat++)
        bw_vitals_end_tick(game, &game->players[seat]);
    bw_flags_step(game);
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
    assert(player->self.alive);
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
