/* The ranking, and what shows it: ranks, the two scores on the screen, and the scoreboard. */
#include <string.h>

#include "plugin/own/lobby/parts.h"

enum { NO_SCORE = -9999, TIED = 0x4000, WORST_PING = 999, LONGEST_ROWS = 960 };
/** The announcer's lines; the first two are for red, and the next for blue. */
enum { TEAM_SCORES = 8, TEAM_LEADS = 10, TEAMS_TIED = 12 };

int32_t bw_score_of(const bw_own *own, int32_t slot)
{
    return bw_client_plays(&own->clients[slot]) ? bw_game_snapshot(own->game)->players[slot].score
                                                : 0;
}

int32_t bw_ping_of(const bw_own *own, int32_t slot)
{
    return own->clients[slot].presence == BW_SLOT_CONNECTING
               ? -1
               : bw_imin(own->players[slot].ping, WORST_PING);
}

/** The lowest comes first: players by score, the queue, other spectators, those still loading. */
static int64_t standing_of(const bw_own *own, int32_t slot)
{
    const int64_t group = INT64_C(1) << 33U;
    const int32_t ticket = bw_member_of(own, slot)->ticket;
    if (bw_client_plays(&own->clients[slot]))
        return -(int64_t)bw_score_of(own, slot);
    if (own->clients[slot].presence == BW_SLOT_CONNECTING)
        return 3 * group;
    return ticket ? group + ticket : 2 * group;
}

static void sort(const bw_own *own)
{
    bw_lobby *lobby = own->lobby;
    int64_t standings[BW_MAX_PLAYERS];
    lobby->client_count = lobby->player_count = 0;
    BW_EACH_CONNECTED(own, slot)
    {
        standings[slot] = standing_of(own, slot);
        int32_t at = lobby->client_count++;
        for (; at > 0 && standings[lobby->ranking[at - 1]] > standings[slot]; at--)
            lobby->ranking[at] = lobby->ranking[at - 1];
        lobby->ranking[at] = slot;
        lobby->player_count += bw_client_plays(&own->clients[slot]);
    }
}

static int32_t score_at(const bw_own *own, int32_t place)
{
    return place < own->lobby->player_count ? bw_score_of(own, own->lobby->ranking[place])
                                            : NO_SCORE;
}

static void rank_players(bw_own *own)
{
    const int32_t count = own->lobby->player_count;
    for (int32_t place = 0, first = 0; place < count; place++) {
        const int32_t score = score_at(own, place);
        first = score == score_at(own, first) ? first : place;
        const bool is_tied =
            first < place || (place + 1 < count && score_at(own, place + 1) == score);
        own->clients[own->lobby->ranking[place]].record.rank = first + (is_tied ? TIED : 0);
    }
}

/** As the client has it: 0 for red, 1 for blue, and 2 for a tie. */
static int32_t leading_side(const int32_t scores[2])
{
    return scores[0] == scores[1] ? 2 : scores[1] > scores[0];
}

static void rank_teams(bw_own *own)
{
    int32_t *scores = own->lobby->team_scores;
    const bool counts_captures = own->level->mode->counts_captures;
    const int32_t led = leading_side(scores);
    int32_t scorer = BW_NONE;
    for (int32_t side = 0; side < 2; side++) {
        const int32_t score = bw_game_team_score(own->game, side ? BW_TEAM_BLUE : BW_TEAM_RED);
        if (score != scores[side] && !counts_captures)
            bw_log_line(own, "TeamScore: %d %d: Team %d now has %d points", BW_TEAM_RED + side,
                        score, BW_TEAM_RED + side, score);
        scorer = score > scores[side] ? side : scorer;
        scores[side] = score;
    }
    const int32_t leads = leading_side(scores);
    if (leads != led)
        bw_view_team_sound(own, leads == 2 ? TEAMS_TIED : TEAM_LEADS + leads);
    else if (scorer != BW_NONE && counts_captures &&
             own->level->objectives[0].role != BW_OBJECTIVE_POINT)
        bw_view_team_sound(own, TEAM_SCORES + scorer);
    BW_EACH_CLIENT (own, slot)
        own->clients[slot].record.rank = leads;
}

static void log_changes(const bw_own *own)
{
    BW_EACH_CLIENT (own, slot) {
        bw_feats *feats = &bw_member_of(own, slot)->feats;
        const int32_t score = bw_score_of(own, slot);
        if (score != feats->logged_score)
            bw_log_line(own, "PlayerScore: %d %d: %s now has %d points", slot, score,
                        own->clients[slot].name, score);
        feats->logged_score = score;
    }
}

void bw_scores_rank(bw_own *own)
{
    sort(own);
    log_changes(own);
    if (own->level->mode->has_teams)
        rank_teams(own);
    else
        rank_players(own);
}

void bw_scores_show_all(bw_own *own)
{
    BW_EACH_CLIENT (own, slot)
        bw_member_of(own, slot)->wants_scores = true;
}

static bw_engine_text row_of(const bw_own *own, int32_t slot)
{
    const bw_client *client = &own->clients[slot];
    const bw_member *member = bw_member_of(own, slot);
    const bw_engine_player *record = &client->record;
    const bool has_entered = client->presence == BW_SLOT_ENTERED;
    return bw_engine_format(
        " %d %d %d %d 0 %u %d %d %d %d %d %d %d %d %d", slot, bw_score_of(own, slot),
        bw_ping_of(own, slot), has_entered ? (own->time_ms - member->entered_ms) / BW_MINUTE_MS : 0,
        bw_client_plays(client) ? own->entities[slot].powerups : 0,
        bw_accuracy_percent(&member->feats), record->impressive, record->excellent,
        record->humiliations, record->defences, record->assists,
        bw_client_plays(client) && record->rank == 0 && record->deaths == 0, record->captures,
        bw_rounds_mark(own, slot));
}

/* A command holds only so much, so on a crowded server the last rows are left out. */
static void send_scoreboard(const bw_own *own, int32_t to)
{
    const bw_lobby *lobby = own->lobby;
    bw_text rows = { 0 };
    int32_t count = 0;
    for (; count < lobby->client_count; count++) {
        const bw_engine_text row = row_of(own, lobby->ranking[count]);
        if ((size_t)rows.length + strlen(row.chars) > LONGEST_ROWS)
            break;
        bw_text_format(&rows, "%s", row.chars);
    }
    bw_engine_send(to, "scores %d %d %d %d%s", count, lobby->team_scores[0], lobby->team_scores[1],
                   bw_rounds_start_time(own), bw_text_string(&rows));
    bw_text_free(&rows);
}

void bw_scores_send(bw_own *own)
{
    enum { BURST = 4, PERIOD_MS = 500 };
    for (int32_t i = 0; i < 2; i++)
        bw_engine_set_configstring(BW_CS_SCORES + i, "%d",
                                   own->level->mode->has_teams ? own->lobby->team_scores[i]
                                                               : score_at(own, i));
    BW_EACH_CLIENT (own, slot) {
        bw_member *member = bw_member_of(own, slot);
        if (!member->wants_scores || !bw_is_person(own, slot) ||
            !bw_meter_allows(own, &member->scores_meter, BURST, PERIOD_MS))
            continue;
        member->wants_scores = false;
        send_scoreboard(own, slot);
    }
}
