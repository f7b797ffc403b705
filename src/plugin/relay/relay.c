#include "plugin/relay/relay.h"

#include <dlfcn.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "game/frame.h"

enum { LARGEST_MODULE = 256 * 1024 * 1024 };

typedef void game_entry(bw_syscall *syscall);
typedef intptr_t game_main(int call, int, int, int, int, int, int, int, int, int, int, int, int);

/* The plug-in exports just what a game does, so a copy of it is told by holding these words. */
static const char own_mark[] = "it is the BrainWorks plug-in, not the game";

static struct {
    void *library;
    game_main *main;
    bw_engine_data data;
    uint64_t clients;
    bw_team attackers;
    bool rotates, has_rotated;
} game;

static char *pointer_in(intptr_t argument)
{
    char *pointer;
    memcpy(&pointer, &argument, sizeof pointer);
    return pointer;
}

/* The stock bots come and go without the engine calling the game, but never without this. */
static void overhear_configstring(int32_t index, const char *text)
{
    if (index < BW_PLAYER_CONFIGSTRINGS || index >= BW_PLAYER_CONFIGSTRINGS + BW_MAX_PLAYERS)
        return;
    const uint64_t bit = bw_slot_bit(index - BW_PLAYER_CONFIGSTRINGS);
    game.clients = text && *text ? game.clients | bit : game.clients & ~bit;
}

static void overhear_command(const char *text)
{
    static const char word[] = "attackingteam ";
    if (text && bw_starts_with(text, word))
        game.attackers = text[sizeof word - 1] == '0' + BW_TEAM_RED ? BW_TEAM_RED : BW_TEAM_BLUE;
}

/* The game asks twice, and counts on the engine to restart only once in a frame. */
static const char *rotate(void)
{
    const char *command = game.has_rotated ? "\n" : "vstr nextmap\n";
    game.has_rotated = true;
    return command;
}

/* Nothing says how many arguments came, so like the engine this reads the most there can be. */
__attribute__((no_sanitize_address)) static intptr_t pass_to_engine(intptr_t ask, ...)
{
    intptr_t a[BW_ASK_ARGUMENTS];
    va_list list;
    va_start(list, ask);
#pragma GCC unroll 16
    for (int i = 0; i < BW_ASK_ARGUMENTS; i++)
        a[i] = va_arg(list, intptr_t);
    va_end(list);
    if ((int32_t)ask == BW_ASK_LOCATE)
        game.data = (bw_engine_data){ pointer_in(a[0]), (int32_t)a[1], (int32_t)a[2],
                                      pointer_in(a[3]), (int32_t)a[4] };
    else if ((int32_t)ask == BW_ASK_SET_CONFIGSTRING)
        overhear_configstring((int32_t)a[0], pointer_in(a[1]));
    else if ((int32_t)ask == BW_ASK_SEND)
        overhear_command(pointer_in(a[1]));
    else if ((int32_t)ask == BW_ASK_RUN_TEXT && game.rotates &&
             bw_starts_with(pointer_in(a[1]), "map_restart"))
        a[1] = (intptr_t)rotate();
    return bw_engine_forward(ask, a);
}

bool bw_is_bytecode(const bw_bytes *bytes)
{
    return bytes->size >= 4 && (bytes->data[0] == 0x44 || bytes->data[0] == 0x45) &&
           memcmp(bytes->data + 1, "\x14\x72\x12", 3) == 0;
}

static bool holds_own_mark(const bw_bytes *bytes)
{
    const char *end = bytes->data + bytes->size;
    for (const char *at = bytes->data; (at = memchr(at, own_mark[0], (size_t)(end - at))); at++)
        if (strncmp(at, own_mark, sizeof own_mark - 1) == 0)
            return true;
    return false;
}

static bool check_file(const char *path, bw_error *err)
{
    bw_bytes bytes;
    if (!bw_file_read(path, LARGEST_MODULE, &bytes, err))
        return false;
    const char *fault = bw_is_bytecode(&bytes) ? "it is bytecode, and the bots need a native module"
                        : holds_own_mark(&bytes) ? own_mark
                                                 : NULL;
    free(bytes.data);
    return !fault || BW_FAIL(err, "%s", fault);
}

bool bw_relay_open(const char *path, bw_error *err)
{
    if (!check_file(path, err))
        return false;
    /* Given a bare name, dlopen would search the system's folders for some other file. */
    char *full_path = realpath(path, NULL);
    game.library = dlopen(full_path ? full_path : path, RTLD_NOW | RTLD_LOCAL);
    free(full_path);
    if (!game.library)
        return BW_FAIL(err, "%s", dlerror());
    void *entry_symbol = dlsym(game.library, "dllEntry");
    void *main_symbol = dlsym(game.library, "vmMain");
    if (!entry_symbol || !main_symbol) {
        bw_relay_close();
        return BW_FAIL(err, "it is a library, but not a game module");
    }
    game_entry *entry;
    memcpy(&entry, &entry_symbol, sizeof entry);
    memcpy(&game.main, &main_symbol, sizeof game.main);
    entry(pass_to_engine);
    return true;
}

void bw_relay_close(void)
{
    if (game.library)
        dlclose(game.library);
    memset(&game, 0, sizeof game);
}

bool bw_relay_is_open(void)
{
    return game.main != NULL;
}

intptr_t bw_relay_call(int call, const int arguments[BW_CALL_ARGUMENTS])
{
    const int *a = arguments;
    return game.main(call, a[0], a[1], a[2], a[3], a[4], a[5], a[6], a[7], a[8], a[9], a[10],
                     a[11]);
}

void bw_relay_rotate_on_restart(bool is_on)
{
    game.rotates = is_on;
}

const bw_engine_data *bw_relay_data(void)
{
    return &game.data;
}

uint64_t bw_relay_clients(void)
{
    return game.clients;
}

bw_team bw_relay_attackers(void)
{
    return game.attackers;
}
