#include "plugin/relay/game_module.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/text.h"
#include "game/frame.h"
#include "plugin/relay/relay.h"

enum { LARGEST_BYTECODE = 64 * 1024 * 1024, PLAYER_STATE_BYTES = 468 };

static bool is_handing_over;

static bool try_path(const char *path)
{
    bw_error err;
    if (bw_relay_open(path, &err))
        return true;
    bw_say("cannot use %s as the game module: %s", path, err.message);
    return false;
}

/* Not the home path: what is there is the plug-in, or some other relay that has loaded it. */
static bool try_folder(const char *folder_cvar)
{
    const bw_engine_text base = bw_cvar("fs_basepath");
    const bw_engine_text folder = bw_cvar(folder_cvar);
    bw_text path = { 0 };
    bw_text_format(&path, "%s/%s/%s", base.chars, folder.chars, BW_PLUGIN_NAME);
    const bool opened = *folder.chars && bw_is_file(path.chars) && try_path(path.chars);
    if (opened)
        bw_say("the game module is %s", path.chars);
    bw_text_free(&path);
    return opened;
}

/* Debian puts a marker of its own under this name, which leads the engine back to us. */
static bool has_bytecode(void)
{
    bw_bytes bytes;
    bw_error err;
    const bool found =
        bw_engine_read("vm/qagame.qvm", LARGEST_BYTECODE, &bytes, &err) && bw_is_bytecode(&bytes);
    free(bytes.data);
    return found;
}

static bool is_plain_word(const char *text)
{
    for (const char *at = text; *at; at++)
        if (*at <= ' ' || strchr("\";/\\", *at))
            return false;
    return *text != '\0';
}

static void hand_over_to_bytecode(void)
{
    const bw_engine_text map = bw_cvar("mapname");
    /* With vm_game already set, the engine would only load the plug-in again. */
    is_handing_over = bw_cvar_number("vm_game") == 0 && is_plain_word(map.chars);
    bw_say("this game has only bytecode (vm/qagame.qvm), and the bots need its native module; "
           "set bw_game to the path of its %s, and vm_game to 0",
           BW_PLUGIN_NAME);
    if (!is_handing_over)
        return;
    bw_say("starting the map again with the bytecode, and without the bots");
    bw_cvar_set("vm_game", "2");
    bw_text command = { 0 };
    bw_text_format(&command, "%s %s\n", bw_cvar_number("sv_cheats") ? "devmap" : "map", map.chars);
    bw_engine_run(command.chars);
    bw_text_free(&command);
}

bool bw_game_find(void)
{
    const bw_engine_text named = bw_cvar("bw_game");
    const bw_engine_text mod = bw_cvar("fs_game");
    is_handing_over = false;
    if ((*named.chars && try_path(named.chars)) || try_folder("fs_game"))
        return true;
    /* A mod with code of its own must not be given the base game's. */
    const bool bytecode = has_bytecode();
    if (!(bytecode && *mod.chars) && (try_folder("fs_basegame") || try_folder("com_basegame")))
        return true;
    if (bytecode)
        hand_over_to_bytecode();
    else
        bw_say("no game module was found, so nobody can play; set bw_game to the path of the "
               "game's own %s, then load a map",
               BW_PLUGIN_NAME);
    return false;
}

intptr_t bw_game_stand_in(int call)
{
    /* The engine uses these for each client without asking whether they exist. */
    static bw_engine_entity entities[BW_MAX_PLAYERS];
    static int32_t players[BW_MAX_PLAYERS][PLAYER_STATE_BYTES / sizeof(int32_t)];
    if (call == BW_CALL_INIT)
        bw_engine_forward(BW_ASK_LOCATE, (const intptr_t[BW_ASK_ARGUMENTS]){
                                             (intptr_t)entities, BW_MAX_PLAYERS, sizeof *entities,
                                             (intptr_t)players, sizeof *players });
    if (call == BW_CALL_CONNECT && !is_handing_over)
        return (intptr_t) "This server's game module is missing.";
    return 0;
}
