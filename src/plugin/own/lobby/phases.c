/* A level from its warm-up, through the match and the intermission, to the next. */
#include "plugin/own/lobby/parts.h"

#define RESTART "map_restart 0"
/** Set while the restart that ends a warm-up is on its way. */
#define WARMED_UP "bw_warmed_up"

/** The stock game's pauses. */
enum { DECIDED_MS = 1000, SHORTEST_INTERMISSION_MS = 5000, READY_WAIT_MS = 10000 };
/** The engine reconnects the last level's clients within this. */
enum { RECONNECTING_MS = 500 };
enum { LONGEST_WARM_UP_S = 3600, LEAVING_PATIENCE_MS = 10000, READY_BITS = 16 };

static void enter(bw_own *own, bw_phase phase, int32_t duration_ms)
{
    own->lobby->phase = phase;
    own->lobby->phase_ends_ms = duration_ms ? own->time_ms + duration_ms : 0;
    if (phase == BW_PHASE_LEAVING)
        return;
    bw_game_set_period(own->game, phase < BW_PHASE_MATCH    ? BW_PERIOD_WARM_UP
                                  : phase == BW_PHASE_MATCH ? BW_PERIOD_MATCH
                                                            : BW_PERIOD_OVER);
    if (phase < BW_PHASE_MATCH)
        bw_engine_set_configstring(BW_CS_WARM_UP, "%d",
                                   duration_ms ? own->lobby->phase_ends_ms : -1);
    else
        bw_engine_set_configstring(BW_CS_WARM_UP, "%s", "");
    bw_engine_set_configstring(BW_CS_INTERMISSION, "%s", phase > BW_PHASE_MATCH ? "1" : "");
    if (phase == BW_PHASE_WAITING)
        bw_log_line(own, "Warmup:");
}

static bool needs_warm_up(const bw_own *own)
{
    return own->level->mode->is_duel || bw_cvar_number("g_doWarmup");
}

void bw_phases_open(bw_own *own, bool is_restart)
{
    const bool is_warm = is_restart && bw_cvar_number(WARMED_UP);
    bw_cvar_set(WARMED_UP, "0");
    enter(own, !is_warm && needs_warm_up(own) ? BW_PHASE_WAITING : BW_PHASE_MATCH, 0);
}

void bw_level_leave(bw_own *own, const char *command)
{
    const bw_engine_text line = bw_engine_format("%s\n", command);
    enter(own, BW_PHASE_LEAVING, LEAVING_PATIENCE_MS);
    bw_engine_run(line.chars);
}

/* The game's own menus and many old scripts begin their rotation at d1. */
void bw_level_next(bw_own *own)
{
    const bw_engine_text next = bw_cvar("nextmap");
    const bw_engine_text first = bw_cvar("d1");
    const bool is_unset = !*next.chars || bw_is_word(next.chars, RESTART);
    bw_level_leave(own, !is_unset ? "vstr nextmap" : *first.chars ? "vstr d1" : RESTART);
}

static bool has_opponents(const bw_own *own)
{
    uint32_t teams = 0;
    for (int32_t i = 0; i < own->lobby->player_count; i++)
        teams |= 1U << (uint32_t)own->clients[own->lobby->ranking[i]].team;
    return own->level->mode->has_teams ? __builtin_popcount(teams) > 1
                                       : own->lobby->player_count > 1;
}

static void warm_up(bw_own *own)
{
    const bw_lobby *lobby = own->lobby;
    if (needs_warm_up(own) && !has_opponents(own)) {
        if (lobby->phase != BW_PHASE_WAITING)
            enter(own, BW_PHASE_WAITING, 0);
    } else if (needs_warm_up(own) && lobby->phase == BW_PHASE_WAITING) {
        /* The client counts whole seconds, and rounds up. */
        const int32_t seconds = bw_imin(bw_imax(bw_cvar_number("g_warmup"), 1), LONGEST_WARM_UP_S);
        enter(own, BW_PHASE_COUNTDOWN, seconds * BW_SECOND_MS - BW_TICK_MS);
    } else if (!needs_warm_up(own) || own->time_ms >= lobby->phase_ends_ms) {
        bw_cvar_set(WARMED_UP, "1");
        bw_level_leave(own, RESTART);
    }
}

static void play(bw_own *own)
{
    if (own->time_ms - own->start_ms < RECONNECTING_MS)
        return;
    if (own->level->mode->is_duel && !has_opponents(own)) {
        enter(own, BW_PHASE_WAITING, 0);
        return;
    }
    const char *reason = bw_limit_reached(own);
    if (!reason)
        return;
    enter(own, BW_PHASE_DECIDED, DECIDED_MS);
    bw_log_result(own, reason);
    bw_duel_record_result(own);
}

static void begin_intermission(bw_own *own)
{
    enter(own, BW_PHASE_INTERMISSION, 0);
    own->is_intermission = true;
    own->lobby->intermission_ms = own->time_ms;
    bw_scores_show_all(own);
}

/* It ends when everybody is ready, or a while after the first one is. */
static void await_readiness(bw_own *own)
{
    bw_lobby *lobby = own->lobby;
    int32_t ready = 0, unready = 0;
    uint32_t bits = 0;
    BW_EACH_CLIENT (own, slot) {
        const bool is_ready = lobby->members[slot].is_ready;
        ready += is_ready;
        unready += !is_ready && bw_is_person(own, slot);
        bits |= is_ready && slot < READY_BITS ? 1U << (uint32_t)slot : 0;
    }
    BW_EACH_CLIENT (own, slot)
        own->clients[slot].record.stats[BW_STAT_READY] = (int16_t)bits;
    if (own->time_ms - lobby->intermission_ms < SHORTEST_INTERMISSION_MS)
        return;
    if (ready == 0 || lobby->phase_ends_ms == 0)
        lobby->phase_ends_ms = ready ? own->time_ms + READY_WAIT_MS : 0;
    if (unready > 0 && (ready == 0 || own->time_ms < lobby->phase_ends_ms))
        return;
    bw_duel_retire_loser(own);
    if (own->level->mode->is_duel && !bw_cvar_number("bw_rotate_duels"))
        bw_level_leave(own, RESTART);
    else
        bw_level_next(own);
}

void bw_phases_frame(bw_own *own)
{
    const bool is_due = own->time_ms >= own->lobby->phase_ends_ms;
    switch (own->lobby->phase) {
    case BW_PHASE_WAITING:
    case BW_PHASE_COUNTDOWN:
        /* In this order, so that a new opponent gets a whole countdown. */
        warm_up(own);
        if (own->level->mode->is_duel)
            bw_duel_call_next(own);
        break;
    case BW_PHASE_MATCH:
        play(own);
        break;
    case BW_PHASE_DECIDED:
        if (is_due)
            begin_intermission(own);
        break;
    case BW_PHASE_INTERMISSION:
        await_readiness(own);
        break;
    case BW_PHASE_LEAVING:
        if (is_due) {
            bw_say("no other map was loaded, so this one is played again; check nextmap");
            bw_level_leave(own, RESTART);
        }
        break;
    }
}
