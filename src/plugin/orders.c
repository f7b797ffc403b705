/* Orders that people give in team chat, and the bots' answers. */
#include <stdio.h>

#include "base/text.h"
#include "plugin/host.h"

/** BW_TEAM_NONE for a spectator, who may hold a copy of the record of a player that it follows. */
static bw_team team_of(int32_t slot)
{
    const bw_engine_player *player = bw_engine_player_at(bw_module_data(), slot);
    const bool plays =
        player->seat == slot && (player->team == BW_TEAM_RED || player->team == BW_TEAM_BLUE);
    return plays ? (bw_team)player->team : BW_TEAM_NONE;
}

static bool is_person(int32_t slot)
{
    return slot >= 0 && slot < BW_MAX_PLAYERS && (bw_module_clients() & bw_slot_bit(slot)) &&
           !(bw_engine_entity_at(bw_module_data(), slot)->server_flags & BW_SERVER_BOT);
}

void bw_orders_hear(bw_host *host, int32_t slot)
{
    const bw_engine_text command = bw_engine_word(0);
    if (!host->mode->has_teams || bw_compare_folded(command.chars, "say_team") != 0 ||
        !is_person(slot) || team_of(slot) == BW_TEAM_NONE)
        return;
    const char *names[BW_MAX_PLAYERS] = { NULL };
    int32_t spokesman = BW_NONE;
    BW_EACH_SEAT (host, mate) {
        if (host->seats[mate].bot && team_of(mate) == team_of(slot)) {
            names[mate] = host->seats[mate].who.name;
            spokesman = spokesman == BW_NONE ? mate : spokesman;
        }
    }
    const bw_engine_text message = bw_engine_words_from(1);
    bw_order_kind kind;
    uint64_t named;
    if (spokesman == BW_NONE ||
        !bw_phrasebook_read(&host->phrasebook, message.chars, names, &kind, &named))
        return;
    /* One answers for a whole team, which would otherwise fill the screen. */
    if (!named && bw_drive_order(host, (bw_order){ kind, slot, BW_NONE }))
        host->seats[spokesman].reply = host->phrasebook.replies[kind];
    BW_EACH_SEAT (host, mate)
        if ((named & bw_slot_bit(mate)) && bw_drive_order(host, (bw_order){ kind, slot, mate }))
            host->seats[mate].reply = host->phrasebook.replies[kind];
}

void bw_orders_acknowledge(bw_host *host)
{
    BW_EACH_SEAT (host, slot) {
        if (!host->seats[slot].reply)
            continue;
        bw_engine_text command;
        snprintf(command.chars, sizeof command.chars, "say_team \"%s\"", host->seats[slot].reply);
        host->seats[slot].reply = NULL;
        bw_engine_client_command(slot, command.chars);
        bw_seats_discard_messages(host);
    }
}
