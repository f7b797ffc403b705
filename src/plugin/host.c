#include "plugin/host.h"

#include <stdlib.h>
#include <string.h>

#include "base/clock.h"
#include "base/environment.h"
#include "plugin/folders.h"

/** The engine runs three frames, reconnects its clients, and runs one more. */
enum { SETTLING_FRAMES = 4 };

static bool read_game_type(const bw_mode **out)
{
    const int32_t type = bw_cvar_number("g_gametype");
    *out = bw_mode_of_game_type(type);
    if (!*out)
        bw_say("the bots do not play game type %d, and wait for a map with another g_gametype",
               type);
    const bool is_played = *out != NULL;
    *out = is_played ? *out : bw_modes;
    return is_played;
}

/* Only this thread may use the engine's files, and unpacking a map would be too long for a frame.
 * So it is read now, whether or not a bot will come. */
static bool read_map(bw_host *host, bw_bytes *out)
{
    bw_error err;
    if (bw_engine_read(bw_pool_format(&host->pool, "maps/%s.bsp", host->map.chars),
                       BW_MAX_BSP_BYTES, out, &err))
        return true;
    bw_say("the bots sit this map out: %s", err.message);
    return false;
}

static void read_orders(bw_host *host, bw_tables_def def)
{
    bw_diagnostics diagnostics = { 0 };
    bw_text text = { 0 };
    bw_pool pool = { 0 };
    bw_folders_name_packs(&def, host->packs.chars, &pool);
    bw_phrasebook_load(&def, &host->phrasebook, &diagnostics);
    bw_diagnostics_render(&diagnostics, &text);
    bw_say("%s", bw_text_string(&text));
    bw_text_free(&text);
    bw_diagnostics_free(&diagnostics);
    bw_pool_free(&pool);
}

static void begin_switch(bw_host *host, const bw_delivery *delivery)
{
    bw_say("%s", bw_text_string(&delivery->report));
    bw_drive_switch(host, &delivery->assets);
    bw_results_retable(host->results, delivery->assets.tables);
    if (host->own)
        bw_own_retable(host->own, delivery->assets.tables, bw_text_string(&delivery->news));
    host->assets = delivery->assets;
}

static void take_delivery(bw_host *host)
{
    const bw_delivery *delivery = bw_loader_delivery(host->loader);
    if (!delivery)
        return;
    if (!host->is_switching)
        begin_switch(host, delivery);
    host->is_switching = !bw_drive_catch_up(host, false);
    if (!host->is_switching)
        bw_loader_acknowledge(host->loader);
}

bw_host *bw_host_create(int32_t time_ms, int32_t seed, bool is_restart, bool has_own_rules)
{
    bw_host *host = BW_NEW(bw_host, 1);
    host->map = bw_cvar("mapname");
    host->packs = bw_cvar("bw_packs");
    host->start_ms = host->time_ms = host->fill.due_ms = time_ms;
    host->is_restart = is_restart;
    host->frame_ms = BW_TICK_MS;
    host->random = bw_random_seeded((uint32_t)seed, 0);

    const bw_engine_text data_dir = bw_cvar("bw_data");
    bw_loader_def def = { .tables = bw_folders_find(data_dir.chars, &host->pool),
                          .packs = host->packs.chars };
    def.tables.map = host->map.chars;
    def.tables.follows_game = !has_own_rules;
    const bw_engine_text sets = bw_cvar("bw_set");
    bw_folders_name_sets(&def.tables, sets.chars, &host->pool);
    host->is_playable = read_game_type(&host->mode) && read_map(host, &def.bsp);
    def.shaders = bw_shader_scripts_read(def.bsp);
    def.mode = host->mode;
    def.is_for_people = has_own_rules && host->is_playable;
    def.tables.mode = host->mode->name;
    def.cache_folder = bw_user_cache_folder(&host->pool);
    read_orders(host, def.tables);
    bw_chat_open(host, (uint32_t)seed);
    host->loader = bw_loader_create(&def);
    take_delivery(host);
    bw_carry_restore(host);
    return host;
}

void bw_host_destroy(bw_host *host)
{
    if (!host)
        return;
    for (int32_t slot = 0; slot < BW_MAX_PLAYERS; slot++)
        bw_seat_forget(host, slot);
    bw_mirror_destroy(host->mirror);
    bw_own_destroy(host->own);
    bw_results_destroy(host->results);
    bw_loader_destroy(host->loader);
    bw_chatter_destroy(host->chat.chatter);
    bw_phrasebook_free(&host->phrasebook);
    bw_pool_free(&host->pool);
    free(host);
}

bool bw_host_is_settled(const bw_host *host)
{
    return host->frames >= SETTLING_FRAMES;
}

/* The client's Team Orders menu lists only those in later slots than the player's own. */
bool bw_host_awaits_owner(void)
{
    return !bw_module_clients() && bw_cvar_number("cl_running") != 0;
}

bool bw_host_can_play(const bw_host *host)
{
    return host->is_playable && !host->assets.survey_failed;
}

uint64_t bw_host_stock_bots(const bw_host *host)
{
    uint64_t bots = 0;
    for (uint64_t slots = bw_module_clients() & ~host->ours; slots; slots &= slots - 1)
        if (bw_engine_entity_at(bw_module_data(), __builtin_ctzll(slots))->server_flags &
            BW_SERVER_BOT)
            bots |= slots & -slots;
    return bots;
}

void bw_host_heed_packs(bw_host *host)
{
    const bw_engine_text packs = bw_cvar("bw_packs");
    if (strcmp(packs.chars, host->packs.chars) == 0)
        return;
    host->packs = packs;
    host->order = bw_loader_order(host->loader, packs.chars);
}

void bw_host_note_frame(bw_host *host, int32_t time_ms)
{
    if (bw_host_is_settled(host) && time_ms > host->time_ms)
        host->frame_ms = time_ms - host->time_ms;
    host->time_ms = time_ms;
    host->frames += !bw_host_is_settled(host);
    host->has_thought = false;
}

void bw_host_think(bw_host *host)
{
    if (host->has_thought || !bw_host_is_settled(host))
        return;
    host->has_thought = true;
    const int64_t began_ns = bw_wall_ns();
    bw_host_heed_packs(host);
    take_delivery(host);
    if (host->ours && !host->own &&
        bw_motion_observe(&host->motion, bw_module_data(), host->ours, host->time_ms))
        bw_loader_move_as(host->loader, &host->motion.motion);
    if ((host->ours || bw_results_need_survey(host->results)) && bw_host_can_play(host) &&
        !bw_loader_want_survey(host->loader)) {
        bw_say("the bots sit this map out: the system would not start a thread to survey it");
        host->is_playable = false;
    }
    if (bw_host_can_play(host)) {
        bw_waiting_serve(host);
        if (!bw_host_awaits_owner())
            bw_fill_keep(host);
    } else {
        bw_waiting_withdraw_all(host);
    }
    bw_drive_bots(host);
    bw_orders_acknowledge(host);
    const int64_t spent_ns = bw_wall_ns() - began_ns;
    if (spent_ns > host->cost.worst_frame_ns)
        host->cost.worst_frame_ns = spent_ns;
}
