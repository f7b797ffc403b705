#include <stdlib.h>
#include <string.h>

#include "plugin/relay/mirror_state.h"

static void bind(bw_mirror *mirror, const bw_tables *tables)
{
    mirror->tables = mirror->audit.tables = tables;
    mirror->game = bw_tables_game(tables, mirror->numbering);
    if (!mirror->game) {
        mirror->game = &tables->games[0];
        bw_error problem;
        bw_error_set(&problem, "there is no games/%s.yaml, so the numbering of %s is used.",
                     mirror->numbering, mirror->game->name);
        mirror->audit.warn(mirror->audit.context, problem.message);
    }
    mirror->stats = mirror->game->stats;
    mirror->has_checked_stats = false;
    mirror->items[0] = BW_NONE;
    for (int32_t number = 1; number < BW_GAME_ITEMS; number++)
        mirror->items[number] = bw_tables_item_for(tables, mirror->game->items[number]);
}

bw_mirror *bw_mirror_create(const bw_mirror_def *def)
{
    bw_mirror *mirror = BW_NEW(bw_mirror, 1);
    const bw_level *level = mirror->level = def->level;
    mirror->numbering =
        bw_copy_string(def->numbering && *def->numbering ? def->numbering : "openarena");
    mirror->audit.warn = def->warn;
    mirror->audit.context = def->context;
    mirror->has_liquid = bw_map_count(level->map).contents & BW_LIQUID;
    bind(mirror, def->tables);
    for (int32_t i = 0; i < BW_ENGINE_MODELS; i++)
        mirror->movers_by_model[i] = BW_NONE;
    for (int32_t i = 0; i < level->mover_count; i++) {
        mirror->movers[i] = bw_mover_at_stop(level, i, 0);
        if (level->movers[i].model >= 0 && level->movers[i].model < BW_ENGINE_MODELS)
            mirror->movers_by_model[level->movers[i].model] = i;
    }
    for (int32_t i = 0; i < BW_ENGINE_ENTITIES; i++)
        mirror->entities[i].spot = BW_NONE;
    for (int32_t i = 0; i < level->spot_count; i++)
        mirror->taken_ms[i] = BW_NONE;
    mirror->world = (bw_snapshot){ .players = mirror->players,
                                   .missiles = mirror->missiles,
                                   .stocked = mirror->stocked,
                                   .drops = mirror->drops,
                                   .movers = mirror->movers,
                                   .sounds = mirror->sounds,
                                   .orders = mirror->orders };
    bw_mirror_find_flags(mirror);
    bw_mirror_name_spots(mirror);
    return mirror;
}

void bw_mirror_destroy(bw_mirror *mirror)
{
    if (mirror)
        free(mirror->numbering);
    free(mirror);
}

void bw_mirror_retable(bw_mirror *mirror, const bw_tables *tables, const bw_level *level)
{
    mirror->level = level;
    bind(mirror, tables);
    bw_mirror_name_spots(mirror);
    for (int32_t seat = 0; seat < BW_MAX_PLAYERS; seat++)
        memset(&mirror->seats[seat].self.inventory, 0, sizeof(bw_inventory));
}

const bw_level *bw_mirror_level(const bw_mirror *mirror)
{
    return &mirror->shown;
}

bool bw_mirror_update(bw_mirror *mirror, const bw_engine_data *data, uint64_t seats,
                      int32_t time_ms, int32_t start_ms)
{
    const int32_t occupied = seats ? BW_MAX_PLAYERS - __builtin_clzll(seats) : 0;
    bw_snapshot *world = &mirror->world;
    /* After a gap, what has changed since did not just happen. */
    mirror->step_ms = time_ms - start_ms - world->time_ms;
    if (mirror->step_ms > 2 * BW_TICK_MS) {
        for (int32_t seat = 0; seat < world->player_count; seat++)
            mirror->seats[seat].known = false;
        for (int32_t i = 0; i < mirror->level->spot_count; i++)
            mirror->taken_ms[i] = BW_NONE;
    }
    mirror->start_ms = start_ms;
    world->time_ms = time_ms - start_ms;
    world->sound_count = 0;
    world->order_count = mirror->coming_order_count;
    mirror->coming_order_count = 0;
    memcpy(mirror->orders, mirror->coming_orders, (size_t)world->order_count * sizeof(bw_order));
    mirror->has_new_items = false;
    bw_mirror_check_stats(mirror, data, seats);
    world->player_count = bw_imax(world->player_count, occupied);
    for (int32_t seat = 0; seat < world->player_count; seat++)
        bw_mirror_show_player(mirror, data, seat, seats >> (uint32_t)seat & 1U);
    bw_mirror_show_round(mirror, data);
    bw_mirror_show_carriers(mirror, data);
    bw_mirror_reset_objectives(mirror, data);
    bw_mirror_show_entities(mirror, data);
    for (int32_t seat = 0; seat < world->player_count; seat++)
        bw_mirror_close_player(mirror, data, seat);
    if (mirror->has_new_items)
        bw_mirror_name_spots(mirror);
    return mirror->has_new_items;
}

bool bw_mirror_order(bw_mirror *mirror, bw_order order)
{
    if (mirror->coming_order_count == BW_COUNT(mirror->coming_orders))
        return false;
    mirror->coming_orders[mirror->coming_order_count++] = order;
    return true;
}

static int32_t engine_angle(float degrees, int32_t offset)
{
    return (int32_t)(((uint32_t)bw_round(degrees * 65536 / 360) - (uint32_t)offset) & 0xFFFFU);
}

const bw_snapshot *bw_mirror_snapshot(const bw_mirror *mirror)
{
    return &mirror->world;
}

bw_engine_command bw_mirror_command(const bw_mirror *mirror, const bw_engine_data *data,
                                    int32_t seat, const bw_command *command, int32_t time_ms)
{
    const bw_engine_player *player = bw_engine_player_at(data, seat);
    bw_engine_command out = {
        .time_ms = time_ms,
        .angles = { engine_angle(command->move.view.pitch, player->angle_offsets[0]),
                    engine_angle(command->move.view.yaw, player->angle_offsets[1]),
                    engine_angle(0, player->angle_offsets[2]) },
        .buttons = (command->attack ? BW_BUTTON_ATTACK : 0) | (command->use ? BW_BUTTON_USE : 0) |
                   (command->walks ? BW_BUTTON_WALK : 0) | (command->talks ? BW_BUTTON_TALK : 0),
        .weapon = (uint8_t)player->weapon,
        .forward = command->move.forward,
        .right = command->move.right,
        .up = command->move.up,
    };
    for (uint8_t number = 1; number < BW_GAME_WEAPONS && command->weapon != BW_NONE; number++)
        if (mirror->game->weapons[number] == command->weapon &&
            bw_stats_hold(&mirror->stats, player, number))
            out.weapon = number;
    return out;
}

/** The game's number for the weapon, or 0. */
static uint32_t number_of(const bw_mirror *mirror, int32_t weapon)
{
    uint32_t number = BW_GAME_WEAPONS - 1;
    while (number > 0 && mirror->game->weapons[number] != weapon)
        number--;
    return number;
}

bool bw_mirror_has_weapon(const bw_mirror *mirror, int32_t weapon)
{
    return number_of(mirror, weapon) > 0;
}

void bw_mirror_supply(bw_mirror *mirror, const bw_engine_data *data, int32_t seat, int32_t weapon,
                      bool given)
{
    bw_engine_player *player = (void *)(data->players + (ptrdiff_t)seat * data->player_stride);
    const bw_weapon *row = &mirror->tables->weapons[weapon];
    const uint32_t number = number_of(mirror, weapon);
    if (number == 0 || player->type != BW_PLAYER_ALIVE || player->seat != seat)
        return;
    const uint32_t others = (uint32_t)player->stats[mirror->stats.weapons] & ~(1U << number);
    player->stats[mirror->stats.weapons] =
        (int32_t)(others | (uint32_t)(given || row->starting) << number);
    /* To the game, 0 is empty even for a weapon that needs no ammo. */
    player->ammo[number] = row->ammo_per_shot > 0   ? bw_supplied_ammo(row, given)
                           : given || row->starting ? -1
                                                    : 0;
    /* Or the change would be taken for the work of a pickup. */
    mirror->seats[seat].before.ammo[number] = player->ammo[number];
}
