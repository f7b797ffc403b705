/* Who plays, and for whom. */
#include "plugin/own/lobby/parts.h"

enum { SWITCH_WAIT_MS = 5000 };

static const char *const side_names[] = { "battle", "red team", "blue team", "spectators" };

int32_t bw_side_count(const bw_own *own, int32_t team, int32_t except)
{
    int32_t count = 0;
    BW_EACH_CONNECTED(own, slot)
    count += slot != except && own->clients[slot].team == team;
    return count;
}

static int32_t red_lead(const bw_own *own, int32_t except)
{
    return bw_side_count(own, BW_TEAM_RED, except) - bw_side_count(own, BW_TEAM_BLUE, except);
}

/** The smaller team, or else the losing one; or the spectators, if a duel is full. */
static int32_t open_side(const bw_own *own, int32_t slot)
{
    const bw_mode *mode = own->level->mode;
    if (mode->is_duel && bw_side_count(own, BW_TEAM_NONE, slot) >= BW_DUELLISTS)
        return BW_ENGINE_SPECTATOR;
    if (!mode->has_teams)
        return BW_TEAM_NONE;
    const int32_t lead = red_lead(own, slot);
    const int32_t *scores = own->lobby->team_scores;
    return (lead ? lead > 0 : scores[0] > scores[1]) ? BW_TEAM_BLUE : BW_TEAM_RED;
}

/* In a duel a newcomer joins the queue, since those ahead in it may yet have to reconnect. */
void bw_side_assign(bw_own *own, int32_t slot)
{
    const bool is_duel = own->level->mode->is_duel;
    own->clients[slot].team = is_duel ? BW_ENGINE_SPECTATOR : open_side(own, slot);
    if (is_duel)
        bw_duel_enqueue(own, slot);
}

bool bw_side_of_bot(const bw_own *own, int32_t slot, int32_t *out)
{
    const bw_engine_text info = bw_engine_userinfo(slot);
    const bool has_teams = own->level->mode->has_teams;
    bw_identity who;
    if (!bw_identity_read(info.chars, &who) ||
        (has_teams && who.team == BW_TEAM_NONE && !who.is_watching))
        return false;
    *out = who.is_watching ? BW_ENGINE_SPECTATOR : has_teams ? (int32_t)who.team : BW_TEAM_NONE;
    return true;
}

void bw_side_move(bw_own *own, int32_t slot, int32_t team)
{
    bw_client *client = &own->clients[slot];
    bw_member *member = bw_member_of(own, slot);
    member->ticket = 0;
    if (client->team == team)
        return;
    bw_duel_forfeit(own, slot);
    client->team = team;
    /* The host takes a bot that has been moved to have entered. */
    const bool enters = client->presence == BW_SLOT_ENTERED || client->is_bot;
    if (enters) {
        bw_medals_clear(own, slot);
        bw_own_seat(own, slot, team);
        member->entered_ms = own->time_ms;
    }
    bw_userinfo_publish(own, slot);
    if (enters) {
        bw_mail(own, BW_NONE, "cp", "%s^7 joined the %s.\n", client->name, side_names[team]);
        bw_log_line(own, "ClientBegin: %d", slot);
    }
    bw_scores_rank(own);
}

static bool read_side(const char *word, int32_t *out)
{
    static const struct {
        const char *word;
        int32_t team;
    } words[] = { { "red", BW_TEAM_RED },          { "r", BW_TEAM_RED },
                  { "blue", BW_TEAM_BLUE },        { "b", BW_TEAM_BLUE },
                  { "free", BW_TEAM_NONE },        { "f", BW_TEAM_NONE },
                  { "auto", BW_TEAM_NONE },        { "spectator", BW_ENGINE_SPECTATOR },
                  { "s", BW_ENGINE_SPECTATOR },    { "scoreboard", BW_ENGINE_SPECTATOR },
                  { "score", BW_ENGINE_SPECTATOR } };
    for (int32_t i = 0; i < BW_COUNT(words); i++) {
        if (!bw_is_word(word, words[i].word))
            continue;
        *out = words[i].team;
        return true;
    }
    return false;
}

/** Where a wish for that team leads in this mode. */
static int32_t side_for(const bw_own *own, int32_t slot, int32_t wish)
{
    return wish == BW_ENGINE_SPECTATOR || (wish != BW_TEAM_NONE && own->level->mode->has_teams)
               ? wish
               : open_side(own, slot);
}

static void grant(bw_own *own, int32_t slot, int32_t wish)
{
    const int32_t team = side_for(own, slot, wish);
    const bool waits = own->level->mode->is_duel && team == BW_ENGINE_SPECTATOR &&
                       (wish != BW_ENGINE_SPECTATOR || own->clients[slot].is_bot);
    if (waits && bw_member_of(own, slot)->ticket) {
        bw_notify(own, slot, "You are in the queue already.");
        return;
    }
    bw_side_move(own, slot, team);
    if (waits) {
        bw_duel_enqueue(own, slot);
        bw_notify(own, slot, "You are in the queue for a duel.");
    }
}

bool bw_side_may_switch(const bw_own *own, int32_t slot)
{
    bw_member *member = bw_member_of(own, slot);
    if (own->lobby->phase >= BW_PHASE_DECIDED)
        return false;
    if (!own->clients[slot].is_bot && own->time_ms < member->may_switch_ms) {
        bw_notify(own, slot, "May not switch teams more than once per %d seconds.",
                  SWITCH_WAIT_MS / BW_SECOND_MS);
        return false;
    }
    member->may_switch_ms = own->time_ms + SWITCH_WAIT_MS;
    return true;
}

static bool would_unbalance(const bw_own *own, int32_t slot, int32_t team)
{
    const int32_t lead = red_lead(own, slot);
    return bw_cvar_number("g_teamForceBalance") && !own->clients[slot].is_bot &&
           ((team == BW_TEAM_RED && lead > 0) || (team == BW_TEAM_BLUE && lead < 0));
}

void bw_command_team(bw_own *own, int32_t slot)
{
    const bw_client *client = &own->clients[slot];
    const bw_engine_text word = bw_engine_word(1);
    int32_t wish;
    if (!read_side(word.chars, &wish)) {
        bw_notify(own, slot, "You are with the %s. The teams are %s and spectator.",
                  side_names[client->team], own->level->mode->has_teams ? "red, blue" : "free");
        return;
    }
    const int32_t team = side_for(own, slot, wish);
    if (wish == BW_ENGINE_SPECTATOR && client->followed != BW_NONE)
        bw_follow_stop(own, slot);
    else if (team != client->team && would_unbalance(own, slot, team))
        bw_mail(own, slot, "cp", "The %s has too many players.\n", side_names[team]);
    else if (team == client->team || bw_side_may_switch(own, slot))
        grant(own, slot, wish);
}

void bw_command_forceteam(bw_own *own)
{
    const bw_engine_text who = bw_engine_word(1);
    const bw_engine_text word = bw_engine_word(2);
    const int32_t slot = bw_client_named(own, who.chars);
    int32_t wish;
    if (!read_side(word.chars, &wish))
        bw_say("write forceteam NAME TEAM; the team is red, blue, free or spectator");
    else if (slot == BW_NONE)
        bw_say("nobody is called %s, or has that slot", who.chars);
    else
        grant(own, slot, wish);
}

/* The players are dealt out by rank, as A B B A A B. Of the two ways to colour A and B, the one
 * that moves fewer is used, since each move is a command to every client. */
void bw_sides_shuffle(bw_own *own)
{
    bw_scores_rank(own);
    const int32_t count = own->lobby->player_count;
    int32_t slots[BW_MAX_PLAYERS], moves = 0;
    bool is_red[BW_MAX_PLAYERS];
    for (int32_t i = 0; i < count; i++) {
        slots[i] = own->lobby->ranking[i];
        is_red[i] = (i + 1) % 4 < 2;
        moves += is_red[i] != (own->clients[slots[i]].team == BW_TEAM_RED);
    }
    for (int32_t i = 0; i < count; i++)
        bw_side_move(own, slots[i], is_red[i] != (2 * moves > count) ? BW_TEAM_RED : BW_TEAM_BLUE);
    bw_level_leave(own, "map_restart 0");
}
