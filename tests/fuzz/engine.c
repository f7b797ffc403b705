#include "engine.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "base/text.h"
#include "fuzz.h"

enum { COMMAND_QUEUE = 64, SHORT = 256, PLAYER_BACKSLASHES = 21 };

fuzz_engine_state fuzz_engine;

static struct {
    char names[FUZZ_CVARS][SHORT], values[FUZZ_CVARS][SHORT];
    int32_t cvar_count;
    char configstrings[FUZZ_CONFIGSTRINGS][SHORT];
} store;

static char *text_in(intptr_t argument)
{
    char *pointer;
    memcpy(&pointer, &argument, sizeof pointer);
    return pointer;
}

static int32_t count_of(const char *text, char mark)
{
    int32_t count = 0;
    for (; *text; text++)
        count += *text == mark;
    return count;
}

/** Makes the cvar with its usual value if there is none, unless that is NULL. */
static char *cvar(const char *name, const char *usual)
{
    for (int32_t i = 0; i < store.cvar_count; i++)
        if (strcmp(store.names[i], name) == 0)
            return store.values[i];
    if (!usual)
        return NULL;
    fuzz_require(store.cvar_count < FUZZ_CVARS, "players cannot make cvars");
    snprintf(store.names[store.cvar_count], SHORT, "%s", name);
    snprintf(store.values[store.cvar_count], SHORT, "%s", usual);
    return store.values[store.cvar_count++];
}

static void queue_for(intptr_t to)
{
    for (int32_t slot = 0; slot < FUZZ_SLOTS; slot++) {
        fuzz_client *client = &fuzz_engine.clients[slot];
        client->unacknowledged += client->is_connected && (to == BW_NONE || to == slot);
        fuzz_require(client->unacknowledged < COMMAND_QUEUE, "no client's queue overflows");
    }
}

static void send_command(intptr_t to, const char *text)
{
    const int32_t quotes = count_of(text, '"');
    fuzz_require(quotes == 0 ? !strpbrk(text, ";\n") : quotes == 2 && bw_has_ending(text, "\""),
                 "a player's text stays inside its quotes");
    queue_for(to);
}

static void set_configstring(intptr_t index, const char *text)
{
    const bool is_player =
        index >= BW_PLAYER_CONFIGSTRINGS && index < BW_PLAYER_CONFIGSTRINGS + FUZZ_SLOTS;
    fuzz_require(strlen(text) < SHORT && !strpbrk(text, "\"\n"), "a configstring is a short line");
    fuzz_require(!is_player || !*text || count_of(text, '\\') == PLAYER_BACKSLASHES,
                 "a player cannot add keys to its configstring");
    if (strcmp(store.configstrings[index], text) != 0)
        queue_for(BW_NONE);
    snprintf(store.configstrings[index], SHORT, "%s", text);
}

static void run_on_console(const char *text)
{
    static const char start[] = "set g_gametype ";
    const bool changes_map = strncmp(text, start, strlen(start)) == 0;
    const char *rest = text + (changes_map ? strlen(start) : 0);
    fuzz_require(changes_map ? strcmp(rest + strspn(rest, "0123456789"), "; map yard\n") == 0
                             : strcmp(text, "map_restart 0\n") == 0,
                 "nothing of a player's reaches the console");
    fuzz_engine.wants_level = true;
}

static void require_one_line(const char *text)
{
    fuzz_require(count_of(text, '\n') == 1 && bw_has_ending(text, "\n") && !strpbrk(text, "\r\033"),
                 "a player cannot begin a line of the log or the console");
}

static intptr_t open_file(const char *path, char *handle_out, bool is_for_writing)
{
    const int32_t handle = is_for_writing || strcmp(path, "maps/yard.bsp") == 0;
    fuzz_require(handle || strcmp(path, "motd.cfg") == 0 || strcmp(path, "votecustom.cfg") == 0,
                 "a player cannot name a file");
    memcpy(handle_out, &handle, sizeof handle);
    return handle ? (intptr_t)fuzz_engine.map.size : -1;
}

static void give(const char *text, const intptr_t *a)
{
    snprintf(text_in(a[1]), (size_t)a[2], "%s", text ? text : "");
}

static intptr_t answer(bw_engine_call ask, const intptr_t *a)
{
    static const char maps[] = "yard.bsp\0a;quit.bsp";
    switch (ask) {
    case BW_ASK_PRINT:
    case BW_ASK_WRITE:
        require_one_line(text_in(a[0]));
        break;
    case BW_ASK_REGISTER_CVAR:
        cvar(text_in(a[1]), text_in(a[2]));
        break;
    case BW_ASK_SET_CVAR:
        fuzz_require(!strpbrk(text_in(a[1]), ";\"\n\\"), "a cvar gets no command");
        snprintf(cvar(text_in(a[0]), ""), SHORT, "%s", text_in(a[1]));
        break;
    case BW_ASK_READ_CVAR:
        give(cvar(text_in(a[0]), NULL), a);
        break;
    case BW_ASK_WORD_COUNT:
        return fuzz_engine.word_count;
    case BW_ASK_WORD:
        give(a[0] < fuzz_engine.word_count ? fuzz_engine.words[a[0]].chars : "", a);
        break;
    case BW_ASK_OPEN:
        return open_file(text_in(a[0]), text_in(a[1]), a[2] != 0);
    case BW_ASK_READ:
        memcpy(text_in(a[0]), fuzz_engine.map.data, (size_t)a[1]);
        break;
    case BW_ASK_LIST_FILES:
        memcpy(text_in(a[2]), maps, sizeof maps);
        return 2;
    case BW_ASK_RUN_TEXT:
        run_on_console(text_in(a[1]));
        break;
    case BW_ASK_DROP:
        fuzz_engine.drop((int32_t)a[0]);
        break;
    case BW_ASK_SEND:
        send_command(a[0], text_in(a[1]));
        break;
    case BW_ASK_SET_CONFIGSTRING:
        set_configstring(a[0], text_in(a[1]));
        break;
    case BW_ASK_GET_USERINFO:
        give(fuzz_engine.clients[a[0]].userinfo.chars, a);
        break;
    case BW_ASK_LAST_COMMAND:
        memcpy(text_in(a[1]), &fuzz_engine.clients[a[0]].input, sizeof(bw_engine_command));
        break;
    default:
        break;
    }
    return 0;
}

static intptr_t hear(intptr_t ask, ...)
{
    intptr_t arguments[3];
    va_list list;
    va_start(list, ask);
    for (int i = 0; i < BW_COUNT(arguments); i++)
        arguments[i] = va_arg(list, intptr_t);
    va_end(list);
    return answer((bw_engine_call)ask, arguments);
}

void fuzz_engine_start(bw_bytes map, void (*drop)(int32_t slot))
{
    memset(&store, 0, sizeof store);
    fuzz_engine = (fuzz_engine_state){ .map = map, .drop = drop };
    bw_engine_attach(hear);
}
