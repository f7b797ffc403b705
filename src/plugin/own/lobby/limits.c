/* When a match is won. The engine always has a fraglimit, so its usual value is taken to mean that
 * nobody has chosen one, and gives way to a limit in the tables. Clients read the cvar, so it holds
 * the limit in force until the level ends. */
#include "plugin/own/lobby/parts.h"

typedef struct limit {
    const char *cvar, *chosen_cvar, *reason;
    int32_t usual;
} limit;

static const limit limits[] = { { "fraglimit", "bw_keep_fraglimit", "Fraglimit hit.", 20 },
                                { "capturelimit", "bw_keep_capturelimit", "Capturelimit hit.",
                                  8 } };

static const limit *limit_of(const bw_own *own)
{
    return &limits[own->level->mode->counts_captures];
}

const char *bw_limit_name(const bw_own *own)
{
    return limit_of(own)->cvar;
}

static void note_choice(bw_own *own)
{
    const limit *which = limit_of(own);
    const int32_t value = bw_cvar_number(which->cvar);
    if (value != own->lobby->limit)
        bw_limit_choose(own, value);
}

void bw_limit_choose(bw_own *own, int32_t value)
{
    own->lobby->limit = value;
    bw_cvar_set_number(limit_of(own)->cvar, value);
    bw_cvar_set(limit_of(own)->chosen_cvar, "1");
}

void bw_limits_frame(bw_own *own)
{
    const limit *which = limit_of(own);
    note_choice(own);
    const int32_t value = bw_game_limit(own->game) > 0 ? bw_game_limit(own->game) : which->usual;
    if (value == own->lobby->limit || bw_cvar_number(which->chosen_cvar))
        return;
    own->lobby->limit = value;
    bw_cvar_set_number(which->cvar, value);
}

void bw_limits_open(bw_own *own)
{
    bw_cvar_publish("timelimit", "0", BW_SERVER_INFO);
    for (int32_t i = 0; i < BW_COUNT(limits); i++) {
        const bw_engine_text usual = bw_engine_format("%d", limits[i].usual);
        bw_cvar_publish(limits[i].cvar, usual.chars, BW_SERVER_INFO);
        bw_cvar_declare(limits[i].chosen_cvar, "0");
    }
    own->lobby->limit = limit_of(own)->usual;
    bw_limits_frame(own);
}

void bw_limits_close(bw_own *own)
{
    note_choice(own);
    if (!bw_cvar_number(limit_of(own)->chosen_cvar))
        bw_cvar_set_number(limit_of(own)->cvar, limit_of(own)->usual);
}

static const char *leader_of(const bw_own *own)
{
    const bw_lobby *lobby = own->lobby;
    if (own->level->mode->has_teams)
        return lobby->team_scores[0] > lobby->team_scores[1] ? "Red" : "Blue";
    return own->clients[lobby->ranking[0]].name;
}

/* A tie is played out in sudden death, which the client announces by itself. */
const char *bw_limit_reached(const bw_own *own)
{
    const int32_t minutes = bw_cvar_number("timelimit");
    if (bw_game_is_won_at(own->game, own->lobby->limit)) {
        bw_notify(own, BW_NONE, "%s^7 hit the %s.", leader_of(own), limit_of(own)->cvar);
        return limit_of(own)->reason;
    }
    if (minutes <= 0 || (own->time_ms - own->start_ms) / BW_MINUTE_MS < minutes ||
        (own->lobby->player_count > 1 && bw_game_is_tied(own->game)))
        return NULL;
    bw_notify(own, BW_NONE, "Timelimit hit.");
    return "Timelimit hit.";
}
