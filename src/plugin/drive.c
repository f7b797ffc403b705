#include "base/clock.h"
#include "brain/debug/debug.h"
#include "plugin/host.h"
#include "plugin/relay/relay.h"

static void warn(void *context, const char *message)
{
    (void)context;
    bw_say("%s", message);
}

/** A bot whose preset has gone keeps its name for it, in case it comes back. */
static void find_skill(bw_seat *seat, const bw_tables *tables)
{
    bw_error err;
    const bool lacked = seat->lacks_preset;
    seat->lacks_preset = !bw_tables_skill(tables, seat->who.preset, &seat->skill, &err);
    if (!seat->lacks_preset)
        return;
    if (!bw_tables_skill(tables, BW_USUAL_PRESET, &seat->skill, &err))
        seat->skill = tables->skills[0];
    if (!lacked)
        bw_say("there is no preset %s any more, so %s plays as %s", seat->who.preset,
               seat->who.name, seat->skill.name);
}

static void retable_bots(bw_host *host, int32_t most)
{
    BW_EACH_SEAT (host, slot) {
        bw_seat *seat = &host->seats[slot];
        if (!seat->is_stale || most-- <= 0)
            continue;
        seat->is_stale = false;
        find_skill(seat, host->assets.tables);
        bw_bot_retable(seat->bot, host->assets.tables, &seat->skill, host->assets.nav);
        bw_costume_refit(host, slot);
    }
}

static void make_stale(bw_host *host)
{
    BW_EACH_SEAT (host, slot) {
        host->seats[slot].is_stale = host->seats[slot].bot != NULL;
        host->seats[slot].wish.weapon = BW_NONE;
    }
}

void bw_drive_switch(bw_host *host, const bw_assets *assets)
{
    if (assets->tables == host->assets.tables && assets->nav == host->assets.nav)
        return;
    if (host->mirror)
        bw_mirror_retable(host->mirror, assets->tables, assets->level);
    make_stale(host);
}

bool bw_drive_catch_up(bw_host *host, bool at_once)
{
    /* Each takes as long as the whole of an ordinary frame. */
    enum { BOTS_A_FRAME = 4 };
    retable_bots(host, at_once ? BW_MAX_PLAYERS : BOTS_A_FRAME);
    BW_EACH_SEAT (host, slot)
        if (host->seats[slot].is_stale)
            return false;
    return true;
}

/* Until it has the new tables, a bot's hands carry on as they were. */
static bw_command think(bw_host *host, const bw_frame *frame)
{
    bw_seat *seat = &host->seats[frame->seat];
    if (!seat->is_stale)
        seat->wish = bw_chat_turn(host, frame->seat, frame->self) ? bw_bot_pause(seat->bot, frame)
                                                                  : bw_bot_think(seat->bot, frame);
    return seat->wish;
}

static int32_t given_weapon(const bw_seat *seat)
{
    return seat->is_stale ? BW_NONE : bw_debug_given_weapon(seat->bot);
}

static void wake(bw_host *host, bw_seat *seat)
{
    const bw_assets *assets = &host->assets;
    find_skill(seat, assets->tables);
    seat->wish = (bw_command){ .weapon = BW_NONE, .duration_ms = BW_TICK_MS };
    seat->bot = bw_bot_create(
        &(bw_bot_def){ .tables = assets->tables,
                       .level = host->own ? assets->plain_level : bw_mirror_level(host->mirror),
                       .nav = assets->nav,
                       .skill = seat->skill,
                       .seed = bw_random_bits(&host->random),
                       .adapted_level = seat->who.has_adapted ? seat->who.level : 0 });
}

/** A client that is still loading the map has never spawned. */
static uint64_t entered(const bw_engine_data *data)
{
    uint64_t slots = bw_module_clients();
    for (int32_t slot = 0; slot < BW_MAX_PLAYERS; slot++)
        if ((slots & bw_slot_bit(slot)) && bw_engine_player_at(data, slot)->spawns == 0)
            slots &= ~bw_slot_bit(slot);
    return slots;
}

static void look(bw_host *host, uint64_t seats)
{
    if (!host->mirror) {
        const int32_t rate = bw_cvar_number("sv_fps");
        if (rate > 0 && 1000 / rate != BW_TICK_MS)
            bw_say("the bots are made for sv_fps %d, and may play worse at this server's rate",
                   1000 / BW_TICK_MS);
        const bw_engine_text numbering = bw_cvar("bw_numbering");
        host->mirror = bw_mirror_create(&(bw_mirror_def){ .tables = host->assets.tables,
                                                          .level = host->assets.level,
                                                          .numbering = numbering.chars,
                                                          .warn = warn });
    }
    bw_mirror_set_attackers(host->mirror, bw_relay_attackers());
    if (bw_mirror_update(host->mirror, bw_module_data(), seats, host->time_ms, host->start_ms)) {
        make_stale(host);
        bw_drive_catch_up(host, true);
    }
}

static bool is_in_play(const bw_engine_player *player)
{
    return player->team != BW_ENGINE_SPECTATOR && player->type != BW_PLAYER_INTERMISSION;
}

bool bw_drive_order(bw_host *host, bw_order order)
{
    return host->own ? bw_own_order(host->own, order)
                     : host->mirror && bw_mirror_order(host->mirror, order);
}

static void drive_in_relay(bw_host *host, int32_t slot, bool thinks)
{
    const bw_engine_data *data = bw_module_data();
    bw_seat *seat = &host->seats[slot];
    const int32_t next_ms = host->time_ms + host->frame_ms;
    bw_engine_command command = { .time_ms = next_ms,
                                  .weapon = (uint8_t)bw_engine_player_at(data, slot)->weapon };
    if (thinks) {
        const int32_t given = given_weapon(seat);
        if (given != BW_NONE)
            bw_mirror_supply(host->mirror, data, slot, given, true);
        const bw_frame frame = bw_mirror_frame(host->mirror, data, slot);
        const bw_command wish = think(host, &frame);
        command = bw_mirror_command(host->mirror, data, slot, &wish, next_ms);
        if (wish.suicide)
            bw_engine_client_command(slot, "kill");
    }
    bw_engine_move(slot, &command);
}

static void drive_in_own(bw_host *host, int32_t slot)
{
    bw_game *game = bw_own_game(host->own);
    bw_seat *seat = &host->seats[slot];
    const int32_t given = given_weapon(seat);
    if (given != BW_NONE)
        bw_game_supply(game, slot, given, true);
    const bw_command wish =
        think(host, &(bw_frame){ bw_game_snapshot(game), bw_game_self(game, slot), slot });
    bw_own_drive(host->own, slot, &wish);
}

void bw_drive_bots(bw_host *host)
{
    if (!host->ours) {
        /* It would take whatever happens meanwhile for the work of one frame. */
        bw_mirror_destroy(host->mirror);
        host->mirror = NULL;
        return;
    }
    const bw_engine_data *data = bw_module_data();
    const int64_t began_ns = bw_wall_ns();
    const int64_t thoughts_before = host->cost.thoughts;
    bool may_enter = bw_seats_may_enter(host);
    BW_EACH_SEAT (host, slot) {
        if (may_enter && !host->seats[slot].has_entered) {
            bw_seat_enter(host, slot);
            may_enter = false;
        }
        bw_seat_keep_team(host, slot);
    }
    bw_seats_discard_messages(host);
    const uint64_t seats = entered(data);
    if (host->assets.nav && !host->own)
        look(host, seats);
    if (host->assets.nav)
        bw_chat_watch(host, host->own ? bw_game_snapshot(bw_own_game(host->own))
                                      : bw_mirror_snapshot(host->mirror));
    bool may_wake = host->assets.nav != NULL; /* One a frame, which spreads their first plans. */
    BW_EACH_SEAT (host, slot) {
        bw_seat *seat = &host->seats[slot];
        const bw_engine_player *player = bw_engine_player_at(data, slot);
        if (!seat->bot && may_wake) {
            wake(host, seat);
            may_wake = false;
        }
        const bool thinks = seat->bot && (seats & bw_slot_bit(slot)) && is_in_play(player);
        if (!host->own)
            drive_in_relay(host, slot, thinks);
        else if (thinks)
            drive_in_own(host, slot);
        if (seat->bot && !thinks && host->assets.nav)
            bw_chat_turn(host, slot, NULL);
        if (thinks)
            bw_costume_follow(host, slot);
        host->cost.thoughts += thinks;
    }
    if (host->cost.thoughts > thoughts_before)
        host->cost.total_ns += bw_wall_ns() - began_ns;
}
