#include "plugin/own/lobby/lobby.h"

#include <stdio.h>

#include "plugin/identity.h"

void bw_lobby_open(bw_own *own, bool is_restart)
{
    (void)own, (void)is_restart;
    bw_cvar_publish("g_gametype", "0", BW_SERVER_INFO);
}

void bw_lobby_close(bw_own *own, bool is_restart)
{
    (void)own, (void)is_restart;
}

void bw_lobby_free(bw_lobby *lobby)
{
    (void)lobby;
}

const char *bw_lobby_connect(bw_own *own, int32_t slot, bool is_first_time, bool is_bot)
{
    (void)is_first_time;
    bw_own_unseat(own, slot);
    own->clients[slot].presence = BW_SLOT_CONNECTING;
    own->clients[slot].is_bot = is_bot;
    bw_lobby_read_userinfo(own, slot);
    return NULL;
}

void bw_lobby_begin(bw_own *own, int32_t slot)
{
    bw_own_seat(own, slot, BW_TEAM_NONE);
    bw_lobby_read_userinfo(own, slot);
}

void bw_lobby_read_userinfo(bw_own *own, int32_t slot)
{
    bw_client *client = &own->clients[slot];
    const bw_engine_text info = bw_engine_userinfo(slot);
    const bw_engine_text name = bw_info_value(info.chars, "name");
    const bw_engine_text model = bw_info_value(info.chars, "model");
    if (!bw_copy_safe(client->name, sizeof client->name, name.chars))
        snprintf(client->name, sizeof client->name, "Player%d", slot);
    bw_engine_set_configstring(BW_PLAYER_CONFIGSTRINGS + slot,
                               "n\\%s\\t\\%d\\model\\%s\\hmodel\\%s\\hc\\100\\c1\\4\\c2\\5",
                               client->name, client->team, model.chars, model.chars);
}

void bw_lobby_disconnect(bw_own *own, int32_t slot)
{
    bw_own_unseat(own, slot);
    bw_engine_set_configstring(BW_PLAYER_CONFIGSTRINGS + slot, "%s", "");
}

void bw_lobby_client_command(bw_own *own, int32_t slot)
{
    (void)own, (void)slot;
}

bool bw_lobby_console_command(bw_own *own)
{
    (void)own;
    return false;
}

void bw_lobby_press(bw_own *own, int32_t slot, uint32_t buttons)
{
    (void)own, (void)slot, (void)buttons;
}

void bw_lobby_event(bw_own *own, const bw_event *event)
{
    (void)own, (void)event;
}

void bw_lobby_frame(bw_own *own)
{
    (void)own;
}

void bw_lobby_retable(bw_own *own)
{
    (void)own;
}
