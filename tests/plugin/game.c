/* A game module with no rules to speak of. It keeps its players as the real one does, and prints
 * every call that it hears. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "plugin/engine.h"

#define EXPORTED __attribute__((visibility("default")))
#define ASK(ask, a, b, c) engine(ask, (intptr_t)(a), (intptr_t)(b), (intptr_t)(c))

enum { SLOTS = 64, SPECTATOR = 3, TEAM_GAME = '3', HEALTH = 0, WEAPONS = 3, FULL_HEALTH = 7 };

static bw_syscall *engine;
static bw_engine_entity entities[SLOTS];
static bw_engine_player players[SLOTS];

static bw_engine_text ask_text(bw_engine_call ask, intptr_t which)
{
    bw_engine_text text;
    ASK(ask, which, text.chars, sizeof text.chars);
    return text;
}

static bool is_team_game(void)
{
    const bw_engine_text type = ask_text(BW_ASK_READ_CVAR, (intptr_t) "g_gametype");
    return *type.chars == TEAM_GAME;
}

static int cvar_number(const char *name)
{
    const bw_engine_text text = ask_text(BW_ASK_READ_CVAR, (intptr_t)name);
    return (int)strtol(text.chars, NULL, 10);
}

static void announce(int slot)
{
    const bw_engine_text userinfo = ask_text(BW_ASK_GET_USERINFO, slot);
    char info[64];
    const char *name = userinfo.chars + strlen("\\name\\");
    snprintf(info, sizeof info, "n\\%.*s\\t\\%d", (int)strcspn(name, "\\"), name,
             players[slot].team);
    ASK(BW_ASK_SET_CONFIGSTRING, BW_PLAYER_CONFIGSTRINGS + slot, info, 0);
}

static const char *admit(int slot)
{
    const bw_engine_text userinfo = ask_text(BW_ASK_GET_USERINFO, slot);
    const bw_engine_text password = ask_text(BW_ASK_READ_CVAR, (intptr_t) "g_password");
    if (!strstr(userinfo.chars, password.chars))
        return "Invalid password";
    players[slot] = (bw_engine_player){ .seat = slot, .team = is_team_game() ? SPECTATOR : 0 };
    announce(slot);
    return NULL;
}

static void spawn(bw_engine_player *player)
{
    player->spawns++;
    player->stats[HEALTH] = player->stats[FULL_HEALTH] = 100;
    player->origin = (bw_vec3){ 0, (float)player->seat * 40, 24.125F };
    player->ground = BW_ENGINE_WORLD;
    player->weapon = 2;
    player->stats[WEAPONS] = 4;
    player->ammo[2] = 100;
}

static void change_team(int slot)
{
    const bw_engine_text command = ask_text(BW_ASK_WORD, 0);
    const bw_engine_text word = ask_text(BW_ASK_WORD, 1);
    if (strcmp(command.chars, "team") != 0)
        return;
    if (strcmp(word.chars, "red") == 0 || strcmp(word.chars, "blue") == 0)
        players[slot].team = *word.chars == 'r' ? 1 : 2;
    else if (strcmp(word.chars, "free") == 0)
        players[slot].team = is_team_game() ? 1 + slot % 2 : 0;
    announce(slot);
}

EXPORTED void dllEntry(bw_syscall *syscall)
{
    engine = syscall;
}

EXPORTED intptr_t vmMain(int call, int a, int b, int c, int d, int e, int f, int g, int h, int i,
                         int j, int k, int l)
{
    char line[200];
    snprintf(line, sizeof line, "game: %d(%d %d %d) %d\n", call, a, b, c,
             d + e + f + g + h + i + j + k + l);
    ASK(BW_ASK_PRINT, line, 0, 0);
    if (call == BW_CALL_INIT)
        engine(BW_ASK_LOCATE, entities, (intptr_t)SLOTS, sizeof *entities, players,
               sizeof *players);
    /* As a mod might, it goes by cvars of its own. */
    for (int slot = 0; call == BW_CALL_FRAME && slot < SLOTS; slot++) {
        players[slot].gravity = cvar_number("mod_gravity");
        players[slot].speed = cvar_number("mod_speed");
    }
    if (call == BW_CALL_CONNECT)
        return (intptr_t)admit(a);
    if (call == BW_CALL_BEGIN)
        spawn(&players[a]);
    if (call == BW_CALL_DISCONNECT)
        ASK(BW_ASK_SET_CONFIGSTRING, BW_PLAYER_CONFIGSTRINGS + a, "", 0);
    if (call == BW_CALL_CLIENT_COMMAND)
        change_team(a);
    return 0;
}
