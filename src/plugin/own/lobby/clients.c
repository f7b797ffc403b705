/* Connecting, entering and leaving. */
#include <stdlib.h>
#include <string.h>

#include "plugin/own/lobby/parts.h"

static bool knows_password(const char *userinfo)
{
    const bw_engine_text password = bw_cvar("g_password");
    const bw_engine_text given = bw_info_value(userinfo, "password");
    return !*password.chars || bw_is_word(password.chars, "none") ||
           strcmp(password.chars, given.chars) == 0;
}

static void vacate(bw_own *own, int32_t slot)
{
    bw_own_unseat(own, slot);
    bw_votes_forget(own, slot);
    bw_follow_frame(own);
    *bw_member_of(own, slot) = (bw_member){ 0 };
    bw_scores_rank(own);
}

static bool resume_session(bw_own *own, int32_t slot)
{
    const bw_session *session = &own->lobby->sessions[slot];
    bw_member *member = bw_member_of(own, slot);
    if (!(own->lobby->has_session & bw_slot_bit(slot)))
        return false;
    own->clients[slot].team = session->team;
    member->ticket = session->ticket;
    member->wins = session->wins;
    member->losses = session->losses;
    return !own->level->mode->is_duel || session->team == BW_ENGINE_SPECTATOR ||
           bw_side_count(own, BW_TEAM_NONE, slot) < BW_DUELLISTS;
}

const char *bw_lobby_connect(bw_own *own, int32_t slot, bool is_first_time, bool is_bot)
{
    bw_client *client = &own->clients[slot];
    const bw_engine_text info = bw_engine_userinfo(slot);
    /* The engine writes this key itself, in front of anything that the client claims. */
    const bw_engine_text address = bw_info_value(info.chars, "ip");
    const bool is_local = !is_bot && strcmp(address.chars, "localhost") == 0;
    bw_lobby_disconnect(own, slot);
    if (!is_bot && !is_local && !knows_password(info.chars)) {
        /* It outlives a map_restart. */
        bw_engine_set_configstring(BW_PLAYER_CONFIGSTRINGS + slot, "%s", "");
        return "Invalid password";
    }
    *client = (bw_client){ .presence = BW_SLOT_CONNECTING,
                           .is_bot = is_bot,
                           .team = BW_ENGINE_SPECTATOR,
                           .followed = BW_NONE };
    bw_member_of(own, slot)->is_local = is_local;
    if (is_bot && !own->level->mode->is_duel)
        bw_side_of_bot(own, slot, &client->team);
    else if (is_first_time || !resume_session(own, slot))
        bw_side_assign(own, slot);
    own->lobby->has_session &= ~bw_slot_bit(slot);
    bw_userinfo_read(own, slot);
    bw_userinfo_publish(own, slot);
    bw_log_line(own, "ClientConnect: %d", slot);
    if (is_first_time)
        bw_notify(own, BW_NONE, "%s^7 connected", client->name);
    bw_scores_rank(own);
    return NULL;
}

static void show_motd_file(const bw_own *own, int32_t slot)
{
    enum { LARGEST_FILE = 4096, LONGEST_TEXT = 900 };
    const bw_engine_text path = bw_cvar("g_motdfile");
    bw_bytes file;
    bw_error err;
    if (!*path.chars || !bw_engine_read(path.chars, LARGEST_FILE, &file, &err))
        return;
    bw_text text = { 0 };
    for (const char *line = file.data; *line;) {
        const size_t length = strcspn(line, "\n");
        const bw_engine_text raw = bw_engine_format("%.*s", (int)length, line);
        const bw_engine_text plain = bw_plain_line(raw.chars, LONGEST_TEXT);
        bw_text_format(&text, "%s\n", plain.chars);
        line += length + (line[length] != '\0');
    }
    bw_mail(own, slot, "cp", "%.*s", LONGEST_TEXT, bw_text_string(&text));
    bw_text_free(&text);
    free(file.data);
}

static void welcome(const bw_own *own, int32_t slot)
{
    bw_error err;
    show_motd_file(own, slot);
    bw_proposals_send_custom(slot);
    bw_rounds_tell(own, slot);
    if (bw_level_is_complete(own->level, &err))
        return;
    const bw_engine_text why = bw_screen_text(err.message);
    bw_notify(own, slot, "^3%s", why.chars);
}

/* A client puts off loading a newcomer's model, but whoever adds a bot expects to see it. */
static void show_new_bot(const bw_own *own)
{
    BW_EACH_CLIENT (own, slot)
        if (bw_member_of(own, slot)->is_local)
            bw_mail(own, slot, "loaddefered", "%s", "");
}

void bw_lobby_begin(bw_own *own, int32_t slot)
{
    bw_client *client = &own->clients[slot];
    /* A client can have the engine begin it again, which must not be a free respawn. */
    if (client->presence == BW_SLOT_ENTERED)
        return;
    const int32_t published = client->team;
    if (client->is_bot && !own->level->mode->is_duel && !bw_side_of_bot(own, slot, &client->team))
        bw_side_assign(own, slot);
    bw_own_seat(own, slot, client->team);
    bw_member_of(own, slot)->entered_ms = own->time_ms;
    bw_member_of(own, slot)->wants_scores = true;
    if (client->team != published)
        bw_userinfo_publish(own, slot);
    if (bw_client_plays(client) && !own->level->mode->is_duel)
        bw_notify(own, BW_NONE, "%s^7 entered the game", client->name);
    bw_log_line(own, "ClientBegin: %d", slot);
    if (client->is_bot)
        show_new_bot(own);
    else
        welcome(own, slot);
    bw_scores_rank(own);
}

/* The engine itself tells everybody why. */
void bw_lobby_disconnect(bw_own *own, int32_t slot)
{
    if (own->clients[slot].presence == BW_SLOT_EMPTY)
        return;
    bw_duel_forfeit(own, slot);
    vacate(own, slot);
    bw_engine_set_configstring(BW_PLAYER_CONFIGSTRINGS + slot, "%s", "");
    bw_log_line(own, "ClientDisconnect: %d", slot);
    if (own->is_intermission)
        bw_scores_show_all(own);
}
