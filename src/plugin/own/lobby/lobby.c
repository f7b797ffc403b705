/* The lobby's life, and the order of its frame. */
#include <stdlib.h>

#include "plugin/own/lobby/parts.h"

static const struct {
    const char *name, *usual;
    bool is_published;
} cvars[] = {
    { "gamename", "baseoa", true }, { "g_needpass", "0", true },
    { "g_doWarmup", "0", true },    { "g_allowVote", "1", true },
    { "g_password", "", false },    { "g_motd", "", false },
    { "g_warmup", "20", false },    { "g_teamForceBalance", "0", false },
    { "g_maxVotes", "3", false },   { "g_log", "games.log", false },
    { "g_logsync", "0", false },    { "g_motdfile", "motd.cfg", false },
};

/** What the engine passes on by itself, but which follows from other cvars. */
static void publish_settings(void)
{
    enum { LONGEST_MOTD = 255 };
    const bw_engine_text password = bw_cvar("g_password");
    const bw_engine_text motd = bw_cvar("g_motd");
    const bw_engine_text safe = bw_plain_line(motd.chars, LONGEST_MOTD);
    bw_cvar_set_number("g_needpass", *password.chars && !bw_is_word(password.chars, "none"));
    bw_engine_set_configstring(BW_CS_MOTD, "%s", safe.chars);
    bw_proposals_publish();
}

void bw_lobby_open(bw_own *own, bool is_restart)
{
    own->lobby = BW_NEW(bw_lobby, 1);
    own->lobby->is_dedicated = bw_cvar_number("dedicated") != 0;
    for (int32_t i = 0; i < BW_COUNT(cvars); i++) {
        if (cvars[i].is_published)
            bw_cvar_publish(cvars[i].name, cvars[i].usual, BW_SERVER_INFO);
        else
            bw_cvar_declare(cvars[i].name, cvars[i].usual);
    }
    bw_error err;
    if (!bw_level_is_complete(own->level, &err))
        bw_say("%s", err.message);
    bw_sessions_load(own);
    bw_limits_open(own);
    bw_rounds_open(own);
    bw_votes_open(own);
    bw_overlay_open(own);
    publish_settings();
    bw_log_open(own);
    bw_phases_open(own, is_restart);
    bw_scores_rank(own);
}

void bw_lobby_close(bw_own *own)
{
    bw_sessions_save(own);
    bw_limits_close(own);
    bw_rounds_close(own);
    bw_log_close(own);
}

void bw_lobby_free(bw_lobby *lobby)
{
    free(lobby->map_names);
    free((void *)lobby->maps.items);
    free(lobby);
}

void bw_lobby_event(bw_own *own, const bw_event *event)
{
    bw_log_event(own, event);
    bw_medals_event(own, event);
    bw_rounds_event(own, event);
    if (event->kind != BW_EVENT_DEATH)
        return;
    /* The client shows the dead the scoreboard without asking for it. */
    BW_EACH_CLIENT (own, slot)
        if (slot == event->victim || own->clients[slot].followed == event->victim)
            bw_member_of(own, slot)->wants_scores = true;
}

void bw_lobby_frame(bw_own *own)
{
    if ((own->time_ms - own->start_ms) % BW_SECOND_MS < BW_TICK_MS)
        publish_settings();
    bw_userinfo_frame(own);
    bw_limits_frame(own);
    bw_scores_rank(own);
    bw_rounds_frame(own);
    bw_phases_frame(own);
    bw_votes_frame(own);
    bw_follow_frame(own);
    bw_medals_frame(own);
    bw_overlay_frame(own);
    bw_scores_send(own);
}
