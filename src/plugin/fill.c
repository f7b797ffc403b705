/* bw_fill: bots that make up the numbers, and leave as others come. */
#include <stdlib.h>
#include <string.h>

#include "plugin/host.h"

/** After a failure, so that a game that refuses bots is not asked in every frame. */
enum { RETRY_MS = 1000 };

/** Whether the complaint is a new one. */
static bool complain(bw_host *host, const bw_error *err)
{
    const bool is_new = strcmp(err->message, host->fill.complaint.message) != 0;
    if (is_new)
        bw_say("cannot fill the server: %s", err->message);
    host->fill.complaint = *err;
    host->fill.due_ms = host->time_ms + RETRY_MS;
    return is_new;
}

static bool read_target(int32_t *out, bw_error *err)
{
    const bw_engine_text text = bw_cvar("bw_fill");
    char *end;
    const long target = strtol(text.chars, &end, 10);
    if (*end || target < 0 || target > BW_MAX_PLAYERS)
        return BW_FAIL(err, "bw_fill is \"%.40s\"; set it to a number of players from 0 to %d",
                       text.chars, BW_MAX_PLAYERS);
    *out = (int32_t)target;
    return true;
}

/** The slots that a person without the private password can have. */
static uint64_t public_slots(void)
{
    const int32_t end = bw_imin(bw_cvar_number("sv_maxclients"), BW_MAX_PLAYERS);
    uint64_t slots = 0;
    for (int32_t slot = bw_imax(bw_cvar_number("sv_privateClients"), 0); slot < end; slot++)
        slots |= bw_slot_bit(slot);
    return slots;
}

static int32_t count_bits(uint64_t slots)
{
    return __builtin_popcountll(slots);
}

static uint64_t fillers(const bw_host *host)
{
    uint64_t slots = 0;
    BW_EACH_SEAT (host, slot)
        slots |= host->seats[slot].who.is_filler ? bw_slot_bit(slot) : 0;
    return slots;
}

/** Of the presets in the list, the one furthest behind its share. */
static bool choose_preset(const bw_host *host, bw_identity *who, bw_error *err)
{
    const bw_engine_text list = bw_cvar("bw_fill_skill");
    const char *text = list.chars[strspn(list.chars, ", ")] ? list.chars : BW_USUAL_PRESET;
    const char *presets[BW_MAX_PLAYERS];
    int32_t count = 0;
    while (count < BW_MAX_PLAYERS && *(text += strspn(text, ", "))) {
        char word[BW_LONGEST_WORD + 1] = "";
        const size_t length = strcspn(text, ", ");
        memcpy(word, text, length < BW_LONGEST_WORD ? length : BW_LONGEST_WORD);
        text += length;
        bw_skill skill;
        if (!bw_tables_skill(host->assets.tables, word, &skill, err))
            return BW_FAIL(err, "bw_fill_skill: %s", err->message);
        presets[count++] = skill.name;
    }
    /* Deal the list out again and again, until a turn finds no seated bot to account for it. */
    uint64_t unclaimed = fillers(host);
    for (int32_t turn = 0; count > 0; turn++) {
        const char *preset = presets[turn % count];
        const uint64_t before = unclaimed;
        BW_EACH_SEAT (host, slot)
            if (unclaimed == before && strcmp(host->seats[slot].who.preset, preset) == 0)
                unclaimed &= ~bw_slot_bit(slot);
        if (unclaimed == before)
            return bw_copy_safe(who->preset, sizeof who->preset, preset) ||
                   BW_FAIL(err, "the name of the preset %s is too long", preset);
    }
    return BW_FAIL(err, "bw_fill_skill names no preset");
}

/** One that is only watching, or else the last to come of the larger team. */
static int32_t choose_leaver(uint64_t candidates)
{
    int32_t leaver = BW_NONE, most = 0;
    for (int32_t slot = 0; slot < BW_MAX_PLAYERS; slot++) {
        if (!(candidates & bw_slot_bit(slot)))
            continue;
        int32_t spare = bw_team_of(slot) == BW_ENGINE_SPECTATOR ? BW_MAX_PLAYERS : 0;
        for (int32_t other = 0; other < BW_MAX_PLAYERS; other++)
            spare +=
                (bw_module_clients() & bw_slot_bit(other)) && bw_team_of(other) == bw_team_of(slot);
        if (spare >= most) {
            most = spare;
            leaver = slot;
        }
    }
    return leaver;
}

static void add_filler(bw_host *host)
{
    bw_identity who = { .is_filler = true };
    bw_error err;
    if (!choose_preset(host, &who, &err)) {
        /* The preset may have been saved while nothing was watching the files. */
        if (complain(host, &err))
            host->order = bw_loader_order(host->loader, host->packs.chars);
    } else if (bw_seat_take(host, &who, &err) == BW_NONE) {
        complain(host, &err);
    } else {
        host->fill.complaint.message[0] = '\0';
    }
}

/* People choose their own side, and may all choose one. */
static void even_the_sides(bw_host *host)
{
    const int32_t lead = bw_teams_red_lead(host);
    if (abs(lead) < 2)
        return;
    int32_t mover = BW_NONE;
    BW_EACH_SEAT (host, slot) {
        const bw_seat *seat = &host->seats[slot];
        /* Among the powerups are the flags. */
        if (seat->who.is_filler && !seat->who.was_placed && seat->has_entered &&
            seat->who.team == (lead > 0 ? BW_TEAM_RED : BW_TEAM_BLUE) &&
            !bw_engine_has_powerup(bw_engine_player_at(bw_module_data(), slot)))
            mover = slot;
    }
    if (mover != BW_NONE)
        bw_seat_change_sides(host, mover);
}

/* At most one bot comes, goes or changes sides in a frame. */
void bw_fill_keep(bw_host *host)
{
    int32_t target;
    bw_error err;
    if (!read_target(&target, &err)) {
        complain(host, &err);
        return;
    }
    const uint64_t ours = fillers(host);
    if (target == 0 && !ours)
        return;
    const uint64_t clients = bw_module_clients();
    const uint64_t open = public_slots();
    const int32_t room = count_bits(open & ~clients);
    /* The engine gives a bot the lowest free slot, which may be a private one. */
    const uint64_t next = ~clients & (clients + 1);
    /* The stock bots of bot_minplayers make way for ours, so ours must not make way for them. */
    const uint64_t yielding = bw_cvar_number("bot_minplayers") > 0 ? bw_host_stock_bots(host) : 0;
    const int32_t players = count_bits(clients & ~yielding);
    const bool is_short = players < target;
    if (room == 0 && (ours & open)) {
        bw_engine_drop(choose_leaver(ours & open), "made room");
    } else if (players > target && ours) {
        bw_engine_drop(choose_leaver(ours), "made room");
    } else if (is_short && room <= count_bits(next & open)) {
        bw_error_set(&err, "the last free slot is kept for a person; raise sv_maxclients");
        complain(host, &err);
    } else if (is_short && host->time_ms >= host->fill.due_ms && host->assets.tables &&
               host->assets.order == host->order && host->waiting_count == 0) {
        add_filler(host);
    } else if (host->mode->has_teams && host->time_ms >= host->fill.evening_ms) {
        host->fill.evening_ms = host->time_ms + RETRY_MS;
        even_the_sides(host);
    }
}
