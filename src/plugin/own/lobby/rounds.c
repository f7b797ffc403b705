/* Rounds, as the client's HUD and the log know them. */
#include "game/inspect.h"
#include "plugin/own/lobby/parts.h"

/** The client reads these; the game's own rules do too, so they are put back afterwards. */
static const struct {
    const char *name, *usual;
} cvars[BW_ROUND_CVARS] = { { "elimination_roundtime", "120" },
                            { "elimflags", "0" },
                            { "g_lms_mode", "0" } };

static const bw_round_state *round_of(const bw_own *own)
{
    return &bw_game_snapshot(own->game)->round;
}

static void publish(const bw_own *own)
{
    const bw_rules *rules = &own->tables->rules;
    const int32_t values[BW_ROUND_CVARS] = { rules->rounds.time_ms / BW_SECOND_MS,
                                             round_of(own)->attackers != BW_TEAM_NONE,
                                             2 * (rules->rounds.outlast_score > 0) +
                                                 (rules->rounds.overtime_damage == 0) };
    for (int32_t i = 0; i < BW_ROUND_CVARS; i++)
        bw_cvar_set_number(cvars[i].name, values[i]);
}

void bw_rounds_open(bw_own *own)
{
    if (!own->level->mode->has_rounds)
        return;
    for (int32_t i = 0; i < BW_ROUND_CVARS; i++) {
        bw_cvar_publish(cvars[i].name, cvars[i].usual, BW_SERVER_INFO);
        own->lobby->round_cvars[i] = bw_cvar(cvars[i].name);
    }
    publish(own);
}

void bw_rounds_close(const bw_own *own)
{
    for (int32_t i = 0; i < BW_ROUND_CVARS && own->level->mode->has_rounds; i++)
        bw_cvar_set(cvars[i].name, own->lobby->round_cvars[i].chars);
}

bool bw_is_out_of_round(const bw_own *own, int32_t slot)
{
    return bw_game_snapshot(own->game)->players[slot].eliminated;
}

int32_t bw_rounds_start_time(const bw_own *own)
{
    if (!own->level->mode->has_rounds)
        return 0;
    return own->time_ms + round_of(own)->starts_ms - bw_game_snapshot(own->game)->time_ms;
}

int32_t bw_rounds_mark(const bw_own *own, int32_t slot)
{
    const bw_mode *mode = own->level->mode;
    return mode->has_rounds && !mode->has_teams ? bw_game_details(own->game, slot).lives
                                                : bw_is_out_of_round(own, slot);
}

void bw_rounds_tell(const bw_own *own, int32_t slot)
{
    if (!own->level->mode->has_rounds)
        return;
    bw_engine_send(slot, "elimination %d %d %d", own->lobby->team_scores[0],
                   own->lobby->team_scores[1], bw_rounds_start_time(own));
    if (round_of(own)->attackers != BW_TEAM_NONE)
        bw_engine_send(slot, "attackingteam %d", round_of(own)->attackers);
}

void bw_rounds_frame(bw_own *own)
{
    const bw_round_state *round = round_of(own);
    if (round->phase == own->lobby->round.phase && round->starts_ms == own->lobby->round.starts_ms)
        return;
    own->lobby->round = *round;
    publish(own);
    bw_rounds_tell(own, BW_NONE);
    bw_scores_show_all(own);
}

/** A line in the stock game's form for the mode, which has its own numbers where there are flags.
 */
static void log_round(const bw_own *own, int32_t who, int32_t code, int32_t flag_code,
                      const char *text)
{
    const int32_t number = round_of(own)->number;
    if (bw_game_snapshot(own->game)->flags)
        bw_log_line(own, "CTF_ELIMINATION: %d -1 %d %d: %s", number, who, flag_code, text);
    else
        bw_log_line(own, "%s: %d %d %d: %s", own->level->mode->has_teams ? "ELIMINATION" : "LMS",
                    number, who, code, text);
}

static void tell_result(const bw_own *own, const bw_event *event)
{
    static const struct {
        int32_t code, flag_code;
        const char *how;
    } endings[] = {
        [BW_ENDING_DRAW] = { 4, 9, "" },
        [BW_ENDING_WIPE_OUT] = { 1, 6, "by eliminating the enemy" },
        [BW_ENDING_CAPTURE] = { 0, 0, "by a capture" },
        [BW_ENDING_SURVIVORS] = { 2, 7, "with more survivors" },
        [BW_ENDING_HEALTH] = { 3, 8, "with more health" },
        [BW_ENDING_DEFENCE] = { 0, 5, "by defending the flag" },
    };
    const int32_t team = event->amount;
    const char *winner = team != BW_TEAM_NONE      ? team == BW_TEAM_RED ? "RED" : "BLUE"
                         : event->actor != BW_NONE ? own->clients[event->actor].name
                                                   : NULL;
    const int32_t number = round_of(own)->number;
    const bw_engine_text text = winner ? bw_engine_format("%s wins round %d %s!", winner, number,
                                                          endings[event->ending].how)
                                       : bw_engine_format("Round %d ended in a draw!", number);
    bw_notify(own, BW_NONE, "%s", text.chars);
    /* A capture has its own line, and so has a survivor's score. */
    if (own->level->mode->has_teams && event->ending != BW_ENDING_CAPTURE)
        log_round(own, winner ? team : BW_NONE, endings[event->ending].code,
                  endings[event->ending].flag_code, text.chars);
}

static void note_elimination(bw_own *own, int32_t slot)
{
    bw_member_of(own, slot)->may_follow_ms = own->time_ms + own->tables->rules.spawning.delay_ms;
    bw_scores_show_all(own);
    if (own->level->mode->has_teams)
        return;
    const bw_engine_text text =
        bw_engine_format("%s has been eliminated!", own->clients[slot].name);
    log_round(own, slot, 1, 0, text.chars);
}

void bw_rounds_event(bw_own *own, const bw_event *event)
{
    if (event->kind == BW_EVENT_ROUND_BEGUN) {
        const bw_engine_text text =
            bw_engine_format("Round %d has started!", round_of(own)->number);
        log_round(own, BW_NONE, 0, 4, text.chars);
    } else if (event->kind == BW_EVENT_ROUND_ENDED) {
        tell_result(own, event);
    } else if (event->kind == BW_EVENT_ELIMINATED) {
        note_elimination(own, event->actor);
    }
}
