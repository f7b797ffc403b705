/* What is kept of each client while the engine unloads the module between levels: in cvars. */
#include <stdlib.h>

#include "plugin/own/lobby/parts.h"

static bw_engine_text cvar_of(int32_t slot)
{
    return bw_engine_format("bw_session%d", slot);
}

void bw_sessions_save(const bw_own *own)
{
    BW_EACH_CONNECTED(own, slot)
    {
        const bw_member *member = bw_member_of(own, slot);
        const bw_engine_text name = cvar_of(slot);
        const bw_engine_text text =
            bw_engine_format("%d %d %d %d %d", own->level->mode->game_type, own->clients[slot].team,
                             member->ticket, member->wins, member->losses);
        bw_cvar_set(name.chars, text.chars);
    }
}

static int32_t next_count(char **text)
{
    enum { MOST = 1 << 30 };
    const long number = strtol(*text, text, 10);
    return number < 0 || number > MOST ? 0 : (int32_t)number;
}

/* A session from another game type says nothing about this one. */
static bool read_session(const bw_mode *mode, char *text, bw_session *out)
{
    if (next_count(&text) != mode->game_type)
        return false;
    out->team = next_count(&text);
    out->ticket = next_count(&text);
    out->wins = next_count(&text);
    out->losses = next_count(&text);
    return out->team == BW_ENGINE_SPECTATOR ||
           (out->team <= BW_TEAM_BLUE && (out->team != BW_TEAM_NONE) == mode->has_teams);
}

void bw_sessions_load(bw_own *own)
{
    for (int32_t slot = 0; slot < BW_MAX_PLAYERS; slot++) {
        const bw_engine_text name = cvar_of(slot);
        bw_engine_text text = bw_cvar(name.chars);
        if (!*text.chars)
            continue;
        if (read_session(own->level->mode, text.chars, &own->lobby->sessions[slot]))
            own->lobby->has_session |= bw_slot_bit(slot);
        bw_cvar_set(name.chars, "");
    }
}
