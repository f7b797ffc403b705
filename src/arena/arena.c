/* An arena's life, and the order of a tick. */
#include <assert.h>
#include <stdlib.h>

#include "arena/state.h"

bw_event bw_event_of(const bw_arena *arena, bw_event_kind kind, int32_t actor, bw_vec3 origin)
{
    return (bw_event){ .kind = kind,
                       .time_ms = bw_now(arena),
                       .actor = actor,
                       .victim = BW_NONE,
                       .weapon = BW_NONE,
                       .item = BW_NONE,
                       .origin = origin };
}

void bw_emit(const bw_arena *arena, const bw_event *event)
{
    if (arena->sink.take)
        arena->sink.take(arena->sink.context, event);
}

void bw_sound_at(bw_arena *arena, bw_sound sound)
{
    /* Only relays that go round in a circle can make more. */
    if (arena->world.sound_count < arena->sound_capacity)
        arena->sounds[arena->world.sound_count++] = sound;
}

static void show_player(const bw_arena *arena, const bw_player *player, bw_figure *figure)
{
    const bw_self *self = &player->self;
    if (!figure->playing || bw_distance_squared(figure->origin, self->body.origin) > 0)
        figure->cluster = bw_map_cluster(arena->level->map, self->body.origin);
    figure->playing = true;
    figure->alive = self->alive;
    figure->crouched = self->body.crouched;
    figure->grounded = self->body.ground != BW_NONE;
    figure->firing = player->firing;
    figure->origin = self->body.origin;
    figure->velocity = self->body.velocity;
    figure->view = self->view;
    figure->weapon = self->weapon;
    figure->score = player->score;
    figure->hidden.health = self->inventory.health;
    figure->hidden.armour = self->inventory.armour;
    figure->shielded = bw_is_shielded(arena, player);
    figure->powerups = 0;
    for (uint32_t powerup = BW_POWERUP_NONE + 1; powerup < BW_POWERUP_COUNT; powerup++)
        if (bw_has_powerup(arena, player, (bw_powerup)powerup))
            figure->powerups |= 1U << powerup;
}

void bw_publish(bw_arena *arena)
{
    for (int32_t seat = 0; seat < arena->seat_count; seat++)
        show_player(arena, &arena->players[seat], &arena->figures[seat]);
}

static void allocate(bw_arena *arena)
{
    const bw_level *level = arena->level;
    bw_pool *pool = &arena->pool;
    const int32_t solid_count = level->mover_count + arena->seat_count;

    arena->players = BW_POOL_NEW(pool, bw_player, arena->seat_count);
    arena->figures = BW_POOL_NEW(pool, bw_figure, arena->seat_count);
    arena->solids = BW_POOL_NEW(pool, bw_solid, solid_count);
    arena->stocked = BW_POOL_NEW(pool, bool, level->spot_count);
    arena->stocks = BW_POOL_NEW(pool, bw_stock, level->spot_count);
    arena->triggers = BW_POOL_NEW(pool, bw_trigger_state, level->trigger_count);
    arena->relays = BW_POOL_NEW(pool, bw_relay_state, level->relay_count);
    arena->movers = BW_POOL_NEW(pool, bw_mover_state, level->mover_count);
    arena->vicinity =
        bw_vicinity_make(pool, bw_map_model_bounds(level->map, 0),
                         level->spot_count + level->trigger_count + level->mover_count);
    arena->world = (bw_snapshot){ .figures = arena->figures,
                                  .figure_count = arena->seat_count,
                                  .stocked = arena->stocked,
                                  .movers = arena->solids,
                                  .orders = arena->orders };
    bw_capacity_reserve(arena);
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

static bw_team team_of(const bw_arena_def *def, int32_t seat)
{
    if (!bw_mode_has_teams(def->level->mode))
        return BW_TEAM_NONE;
    if (def->teams && def->teams[seat] != BW_TEAM_NONE)
        return def->teams[seat];
    return seat % 2 == 0 ? BW_TEAM_RED : BW_TEAM_BLUE;
}

bw_arena *bw_arena_create(const bw_arena_def *def)
{
    assert(def->seat_count >= 1 && def->seat_count <= BW_MAX_PLAYERS);
    bw_arena *arena = BW_NEW(bw_arena, 1);
    arena->tables = def->tables;
    arena->rules = &def->tables->rules;
    arena->level = def->level;
    arena->sink = def->sink;
    arena->random = bw_random_seeded(def->seed, 0);
    arena->seat_count = def->seat_count;
    arena->bottom = bottom_of(def->level);
    allocate(arena);

    bw_movers_start(arena);
    bw_spots_start(arena);
    bw_flags_start(arena);
    bw_triggers_start(arena);
    bw_relays_start(arena);
    bw_surroundings_index(arena);
    for (int32_t seat = 0; seat < arena->seat_count; seat++) {
        arena->figures[seat].team = team_of(def, seat);
        arena->players[seat] = (bw_player){ .self = { .body.ground = BW_NONE, .weapon = BW_NONE },
                                            .seat = seat,
                                            .wanted = BW_NONE,
                                            .died_ms = BW_NEVER,
                                            .shove = { .by = BW_NONE, .weapon = BW_NONE } };
        bw_player_link(arena, &arena->players[seat]);
    }
    for (int32_t seat = 0; seat < arena->seat_count; seat++)
        if (bw_spawn_has_room(arena, &arena->players[seat]))
            bw_spawn_player(arena, &arena->players[seat]);
    bw_publish(arena);
    return arena;
}

void bw_arena_destroy(bw_arena *arena)
{
    if (!arena)
        return;
    bw_capacity_free(arena);
    bw_pool_free(&arena->pool);
    free(arena);
}

static void begin_tick(bw_arena *arena)
{
    arena->world.time_ms += BW_TICK_MS;
    arena->world.sound_count = 0;
    arena->world.order_count = 0;
    for (int32_t seat = 0; seat < arena->seat_count; seat++) {
        bw_player *player = &arena->players[seat];
        player->self.damage = 0;
        player->self.damage_from = bw_v3(0, 0, 0);
        player->fall_damage = 0;
        player->landed_a_hit = false;
    }
}

void bw_arena_step(bw_arena *arena, const bw_command *commands)
{
    begin_tick(arena);
    for (int32_t seat = 0; seat < arena->seat_count; seat++) {
        bw_player_act(arena, &arena->players[seat], &commands[seat]);
        bw_signals_deliver(arena);
    }
    bw_spots_step(arena);
    bw_drops_step(arena);
    bw_movers_step(arena);
    bw_relays_step(arena);
    bw_signals_deliver(arena);
    bw_missiles_step(arena);
    bw_blasts_step(arena);
    for (int32_t seat = 0; seat < arena->seat_count; seat++)
        bw_vitals_end_tick(arena, &arena->players[seat]);
    bw_flags_step(arena);
    bw_publish(arena);
}

const bw_snapshot *bw_arena_snapshot(const bw_arena *arena)
{
    return &arena->world;
}

const bw_self *bw_arena_self(const bw_arena *arena, int32_t seat)
{
    return &arena->players[seat].self;
}

bool bw_arena_order(bw_arena *arena, bw_order order)
{
    if (arena->world.order_count == BW_COUNT(arena->orders))
        return false;
    arena->orders[arena->world.order_count++] = order;
    return true;
}

void bw_arena_supply(bw_arena *arena, int32_t seat, int32_t weapon, bool given)
{
    bw_self *self = &arena->players[seat].self;
    const bw_weapon *row = &arena->tables->weapons[weapon];
    if (!self->alive)
        return;
    self->inventory.holds[weapon] = given || row->starting;
    self->inventory.ammo[weapon] = bw_supplied_ammo(row, given);
}

void bw_arena_place(bw_arena *arena, int32_t seat, bw_pose pose)
{
    bw_player *player = &arena->players[seat];
    assert(player->self.alive);
    player->self.body = (bw_body){ .origin = pose.origin };
    player->self.view = pose.facing;
    player->self.warps++;
    player->latched = false;
    player->protected_until_ms = 0;
    bw_player_settle(arena, player);
    bw_publish(arena);
}

bool bw_arena_give(bw_arena *arena, int32_t seat, int32_t item)
{
    assert(arena->players[seat].self.alive);
    const bool taken = bw_item_give(arena, &arena->players[seat], item, 0, false);
    bw_publish(arena);
    return taken;
}

void bw_arena_equip(bw_arena *arena, int32_t seat, const bw_inventory *inventory, int32_t weapon)
{
    bw_player *player = &arena->players[seat];
    assert(player->self.alive && inventory->health > 0);
    assert(weapon == BW_NONE || inventory->holds[weapon]);
    player->self.inventory = *inventory;
    bw_hand_fill(arena, player);
    player->self.weapon = weapon;
    player->wanted = weapon;
    bw_publish(arena);
}
