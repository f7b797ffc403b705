#include <stdlib.h>

#include "plugin/own/input.h"
#include "plugin/own/lobby/lobby.h"
#include "plugin/own/view/view.h"

static void take_event(void *context, const bw_event *event)
{
    bw_own *own = context;
    bw_view_event(own, event);
    bw_lobby_event(own, event);
    if (own->sink.take)
        own->sink.take(own->sink.context, event);
}

bw_own *bw_own_create(const bw_own_def *def)
{
    bw_own *own = BW_NEW(bw_own, 1);
    own->tables = def->tables;
    own->level = def->level;
    own->sink = def->sink;
    own->start_ms = own->time_ms = def->time_ms;
    own->frame_clock_ms = bw_engine_clock_ms();
    own->slot_count = bw_imin(bw_imax(bw_cvar_number("sv_maxclients"), 1), BW_MAX_PLAYERS);
    own->data = (bw_engine_data){ (char *)own->entities, BW_ENGINE_WORLD, sizeof *own->entities,
                                  (char *)own->players, sizeof *own->players };
    for (int32_t slot = 0; slot < BW_MAX_PLAYERS; slot++)
        own->clients[slot].followed = BW_NONE;
    bw_decor_read(def->level, &own->decor);
    bw_looks_choose(def->tables, &own->looks);
    own->game = bw_game_create(&(bw_game_def){
        def->tables, def->level, own->slot_count, def->seed, { take_event, own, false } });
    bw_view_open(own);
    bw_lobby_open(own, def->is_restart);
    return own;
}

void bw_own_destroy(bw_own *own)
{
    if (!own)
        return;
    bw_lobby_free(own->lobby);
    bw_view_free(own->view);
    bw_game_destroy(own->game);
    bw_decor_free(&own->decor);
    free(own);
}

void bw_own_seat(bw_own *own, int32_t slot, int32_t team)
{
    bw_client *client = &own->clients[slot];
    const bool spectates = team == BW_ENGINE_SPECTATOR;
    if (client->presence != BW_SLOT_ENTERED && !client->is_bot) {
        client->last_command = bw_engine_last_command(slot);
        client->record.command_ms = own->time_ms - 2 * BW_TICK_MS;
    }
    bw_view_leave(own, slot);
    client->presence = BW_SLOT_ENTERED;
    client->followed = BW_NONE;
    client->has_bot_command = false;
    client->team = team;
    bw_game_join(own->game, slot,
                 (bw_player_def){ client->is_bot, spectates,
                                  spectates ? BW_TEAM_NONE : (bw_team)team, client->handicap });
    if (!spectates)
        client->team = (int32_t)bw_game_snapshot(own->game)->players[slot].team;
    bw_view_enter(own, slot);
}

void bw_own_unseat(bw_own *own, int32_t slot)
{
    bw_view_leave(own, slot);
    bw_game_leave(own->game, slot);
    own->clients[slot] = (bw_client){ .followed = BW_NONE };
    own->players[slot] = (bw_engine_player){ 0 };
    own->entities[slot].server_flags = 0;
}

void bw_own_give_up(bw_own *own, int32_t slot)
{
    if (!own->is_intermission && bw_game_self(own->game, slot)->alive)
        bw_game_command(own->game, slot, &(bw_command){ .suicide = true, .duration_ms = 1 });
}

static void move_bot(bw_own *own, int32_t slot)
{
    bw_client *client = &own->clients[slot];
    /* One that has no brain yet stands and waits. */
    const bw_command command = client->has_bot_command
                                   ? client->bot_command
                                   : (bw_command){ .move.view = bw_game_self(own->game, slot)->view,
                                                   .weapon = BW_NONE,
                                                   .duration_ms = BW_TICK_MS };
    client->has_bot_command = false;
    client->record.command_ms = own->time_ms;
    bw_game_command(own->game, slot, &command);
    bw_view_step(own, slot, &command);
}

static void play_frame(bw_own *own)
{
    BW_EACH_CLIENT (own, slot) {
        if (own->clients[slot].is_bot)
            move_bot(own, slot);
        else
            bw_input_catch_up(own, slot);
    }
    bw_game_advance(own->game);
    for (int32_t i = 0; i < own->order_count; i++)
        bw_game_order(own->game, own->orders[i]);
    own->order_count = 0;
}

static void run_frame(bw_own *own, int32_t time_ms)
{
    /* As it starts a level, the engine runs frames that are longer, or take no time at all. */
    const bool is_new = time_ms > own->time_ms;
    own->time_ms = time_ms;
    own->frame_clock_ms = bw_engine_clock_ms();
    if (is_new && !own->is_intermission)
        play_frame(own);
    bw_lobby_frame(own);
    bw_view_frame(own);
}

static intptr_t call_about_client(bw_own *own, int call, int32_t slot, const int *arguments)
{
    if (call == BW_CALL_CONNECT)
        return (intptr_t)bw_lobby_connect(own, slot, arguments[1] != 0, arguments[2] != 0);
    const bw_client *client = &own->clients[slot];
    if (client->presence == BW_SLOT_EMPTY)
        return 0;
    if (call == BW_CALL_BEGIN)
        bw_lobby_begin(own, slot);
    else if (call == BW_CALL_USERINFO_CHANGED)
        bw_lobby_read_userinfo(own, slot);
    else if (call == BW_CALL_DISCONNECT)
        bw_lobby_disconnect(own, slot);
    else if (call == BW_CALL_CLIENT_COMMAND)
        bw_lobby_client_command(own, slot);
    else if (client->presence == BW_SLOT_ENTERED && !client->is_bot)
        bw_input_take(own, slot, bw_engine_last_command(slot));
    return 0;
}

intptr_t bw_own_call(bw_own *own, int call, const int arguments[BW_CALL_ARGUMENTS])
{
    if (call >= BW_CALL_CONNECT && call <= BW_CALL_THINK && arguments[0] >= 0 &&
        arguments[0] < own->slot_count)
        return call_about_client(own, call, arguments[0], arguments);
    if (call == BW_CALL_FRAME) {
        run_frame(own, arguments[0]);
    } else if (call == BW_CALL_SHUTDOWN) {
        bw_lobby_close(own);
        bw_view_close(own);
    }
    return call == BW_CALL_CONSOLE && bw_lobby_console_command(own);
}

void bw_own_retable(bw_own *own, const bw_tables *tables, const char *news)
{
    if (tables != own->tables) {
        own->tables = tables;
        bw_looks_choose(tables, &own->looks);
        bw_game_retable(own->game, tables);
        bw_view_retable(own);
    }
    if (*news)
        bw_view_announce(news);
}

bw_game *bw_own_game(const bw_own *own)
{
    return own->game;
}

const bw_engine_data *bw_own_data(const bw_own *own)
{
    return &own->data;
}

uint64_t bw_own_clients(const bw_own *own)
{
    uint64_t slots = 0;
    for (int32_t slot = 0; slot < own->slot_count; slot++)
        slots |= own->clients[slot].presence != BW_SLOT_EMPTY ? bw_slot_bit(slot) : 0;
    return slots;
}

void bw_own_drive(bw_own *own, int32_t slot, const bw_command *command)
{
    own->clients[slot].bot_command = *command;
    own->clients[slot].has_bot_command = true;
}

bool bw_own_order(bw_own *own, bw_order order)
{
    if (own->order_count == BW_COUNT(own->orders))
        return false;
    own->orders[own->order_count++] = order;
    return true;
}
