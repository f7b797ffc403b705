/* Which side each bot is on. The game takes a bot's team from its userinfo, over and over, and
 * counts nobody who is still connecting. So sides are chosen here, and written there. */
#include <stdlib.h>

#include "plugin/host.h"

int32_t bw_team_of(int32_t slot)
{
    const bw_engine_text info = bw_engine_player_info(slot);
    const bw_engine_text team = bw_info_value(info.chars, "t");
    return (int32_t)strtol(team.chars, NULL, 10);
}

static bool is_side(int32_t team)
{
    return team == BW_TEAM_RED || team == BW_TEAM_BLUE;
}

int32_t bw_teams_red_lead(const bw_host *host)
{
    int32_t lead = 0;
    for (uint64_t slots = bw_module_clients(); slots; slots &= slots - 1) {
        const int32_t slot = __builtin_ctzll(slots);
        const bw_seat *seat = &host->seats[slot];
        const bool is_coming =
            (host->ours & bw_slot_bit(slot)) && !seat->has_entered && !seat->who.is_watching;
        const int32_t team = is_coming ? (int32_t)seat->who.team : bw_team_of(slot);
        lead += (team == BW_TEAM_RED) - (team == BW_TEAM_BLUE);
    }
    for (int32_t i = 0; i < host->waiting_count; i++)
        lead += (host->waiting[i].team == BW_TEAM_RED) - (host->waiting[i].team == BW_TEAM_BLUE);
    return lead;
}

void bw_seat_choose_team(bw_host *host, int32_t slot)
{
    bw_identity *who = &host->seats[slot].who;
    if (!host->mode->has_teams || who->team != BW_TEAM_NONE || who->is_watching)
        return;
    who->team = bw_teams_red_lead(host) > 0 ? BW_TEAM_BLUE : BW_TEAM_RED;
    bw_seat_announce(host, slot);
}

static void join(const bw_host *host, int32_t slot)
{
    static const char *const commands[] = {
        [BW_TEAM_NONE] = "team free", [BW_TEAM_RED] = "team red", [BW_TEAM_BLUE] = "team blue"
    };
    const bw_identity *who = &host->seats[slot].who;
    const bw_team wanted = host->mode->has_teams ? who->team : BW_TEAM_NONE;
    /* In a duel the spectators are the queue. */
    if (!host->mode->is_duel && !who->is_watching && bw_team_of(slot) != (int32_t)wanted)
        bw_engine_client_command(slot, commands[wanted]);
    bw_seats_discard_messages(host);
}

void bw_seat_keep_team(bw_host *host, int32_t slot)
{
    bw_seat *seat = &host->seats[slot];
    if (!seat->has_entered)
        return;
    if (seat->must_join)
        join(host, slot);
    seat->must_join = false;
    const bw_engine_player *player = bw_engine_player_at(bw_module_data(), slot);
    if (player->seat != slot || player->team == BW_ENGINE_SPECTATOR)
        return;
    const bool has_moved = is_side(player->team) && player->team != (int32_t)seat->who.team;
    if (!has_moved && !seat->who.is_watching)
        return;
    seat->who.is_watching = false;
    seat->who.team = has_moved ? (bw_team)player->team : seat->who.team;
    bw_seat_announce(host, slot);
}

void bw_seat_change_sides(bw_host *host, int32_t slot)
{
    bw_seat *seat = &host->seats[slot];
    seat->who.team = seat->who.team == BW_TEAM_RED ? BW_TEAM_BLUE : BW_TEAM_RED;
    bw_seat_publish(host, slot);
    join(host, slot);
    bw_seat_keep_team(host, slot);
}

intptr_t bw_teams_pass_command(bw_host *host, const int *arguments)
{
    int32_t before[BW_MAX_PLAYERS] = { 0 };
    BW_EACH_SEAT (host, slot)
        before[slot] = bw_team_of(slot);
    const intptr_t answer = bw_seats_call_as_people(host, BW_CALL_CONSOLE, arguments);
    BW_EACH_SEAT (host, slot) {
        const int32_t team = bw_team_of(slot);
        if (team == before[slot])
            continue;
        bw_seat *seat = &host->seats[slot];
        seat->has_entered = true;
        seat->must_join = false;
        seat->who.was_placed = true;
        seat->who.is_watching = team == BW_ENGINE_SPECTATOR && !host->mode->is_duel;
        seat->who.team = is_side(team) ? (bw_team)team : BW_TEAM_NONE;
        bw_seat_announce(host, slot);
    }
    return answer;
}
