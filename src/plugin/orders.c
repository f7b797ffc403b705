/* Orders that people give in team chat, and the bots' answers. */
#include <string.h>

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

bool bw_is_person(int32_t slot)
{
    return slot >= 0 && slot < BW_MAX_PLAYERS && (bw_module_clients() & bw_slot_bit(slot)) &&
           !(bw_engine_entity_at(bw_module_data(), slot)->server_flags & BW_SERVER_BOT);
}

/** False if the bots could not be told. */
static bool pass_on(bw_host *host, int32_t kind, int32_t from, int32_t to)
{
    return kind >= BW_PHRASE_REPORT ||
           bw_drive_order(host, (bw_order){ (bw_order_kind)kind, from, to });
}

void bw_orders_hear(bw_host *host, int32_t slot)
{
    const bw_engine_text command = bw_engine_word(0);
    if (!host->mode->has_teams || bw_compare_folded(command.chars, "say_team") != 0 ||
        !bw_is_person(slot) || team_of(slot) == BW_TEAM_NONE)
        return;
    const char *names[BW_MAX_PLAYERS] = { NULL };
    uint64_t mates = 0;
    BW_EACH_SEAT (host, mate) {
        if (host->seats[mate].bot && team_of(mate) == team_of(slot)) {
            names[mate] = host->seats[mate].who.name;
            mates |= bw_slot_bit(mate);
        }
    }
    const bw_engine_text message = bw_engine_words_from(1);
    int32_t kind;
    uint64_t named;
    if (!mates || !bw_phrasebook_read(&host->phrasebook, message.chars, names, &kind, &named))
        return;
    if (!named && kind == BW_PHRASE_REPORT)
        named = mates;
    /* One answers for a whole team, which would otherwise fill the screen. */
    if (!named && pass_on(host, kind, slot, BW_NONE))
        host->seats[__builtin_ctzll(mates)].reply = host->phrasebook.replies[kind];
    BW_EACH_SEAT (host, mate)
        if ((named & bw_slot_bit(mate)) && pass_on(host, kind, slot, mate))
            host->seats[mate].reply = host->phrasebook.replies[kind];
}

static bw_engine_text reply_command(const char *reply, int32_t slot)
{
    static const char blank[] = "{health}";
    const char *at = strstr(reply, blank);
    if (!at)
        return bw_engine_format("say_team \"%s\"", reply);
    /* Every game keeps health first among the stats. */
    const int32_t health = bw_imax(bw_engine_player_at(bw_module_data(), slot)->stats[0], 0);
    return bw_engine_format("say_team \"%.*s%d%s\"", (int)(at - reply), reply, health,
                            at + strlen(blank));
}

void bw_orders_acknowledge(bw_host *host)
{
    BW_EACH_SEAT (host, slot) {
        if (!host->seats[slot].reply)
            continue;
        const bw_engine_text command = reply_command(host->seats[slot].reply, slot);
        host->seats[slot].reply = NULL;
        bw_engine_client_command(slot, command.chars);
        bw_seats_discard_messages(host);
    }
}
