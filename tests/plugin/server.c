#include "server.h"

#include <dlfcn.h>
#include <pthread.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

#include "../world/world.h"
#include "base/clock.h"

enum { MAP_HANDLE = 1, BYTECODE_HANDLE, SHADER_HANDLE, LOG_HANDLE, FIRST_ADDED_HANDLE };
/* The queue is short in step with the slots: the real one overflows as a dozen bots reconnect. */
enum { MESSAGE_QUEUE = 3, PATIENCE_MS = 60 * 1000 };

mock_server server;

typedef struct added_file {
    const char *path;
    bw_bytes bytes;
} added_file;

static struct {
    const char *path;
    void *library;
    intptr_t (*main)(int, int, int, int, int, int, int, int, int, int, int, int, int);
    bool is_in_entry;
    pthread_t thread;
    int32_t time_ms, open_files;
    BW_LIST(const char *) cvars, words; /**< Each cvar is a name and then a value. */
    BW_LIST(added_file) files;
} engine;

static intptr_t call(bw_game_call what, int a, int b, int c)
{
    return engine.main((int)what, a, b, c, 1, 2, 4, 8, 16, 32, 64, 128, 256);
}

static const char *find_cvar(const char *name)
{
    for (int32_t i = engine.cvars.count - 2; i >= 0; i -= 2)
        if (strcmp(engine.cvars.items[i], name) == 0)
            return engine.cvars.items[i + 1];
    return NULL;
}

const char *cvar(const char *name)
{
    const char *value = find_cvar(name);
    return value ? value : "";
}

void set_cvar(const char *name, const char *value)
{
    if (find_cvar(name) && strcmp(find_cvar(name), value) == 0)
        return;
    BW_PUSH(engine.cvars, bw_test_format("%s", name));
    BW_PUSH(engine.cvars, bw_test_format("%s", value));
}

void add_file(const char *path, bw_bytes bytes)
{
    BW_PUSH(engine.files, (added_file){ path, bytes });
}

static void split(const char *words, const char *separator)
{
    engine.words.count = 0;
    do {
        const size_t length = strcspn(words, separator);
        BW_PUSH(engine.words, bw_test_format("%.*s", (int)length, words));
        words += length;
    } while (*words++);
}

static int32_t take_slot(bool is_bot, int32_t first)
{
    for (int32_t slot = first; slot < SERVER_SLOTS; slot++) {
        if (!server.clients[slot].is_taken) {
            server.clients[slot] = (client){ .is_taken = true, .is_bot = is_bot };
            return slot;
        }
    }
    return BW_NONE;
}

void drop(int32_t slot)
{
    call(BW_CALL_DISCONNECT, slot, 0, 0);
    bw_text_free(&server.clients[slot].inbox);
    server.clients[slot] = (client){ 0 };
}

static char *text_in(intptr_t argument)
{
    char *pointer;
    memcpy(&pointer, &argument, sizeof pointer);
    return pointer;
}

static void give(const char *text, const intptr_t *a)
{
    snprintf(text_in(a[1]), (size_t)a[2], "%s", text);
}

static void keep(bw_engine_text *out, intptr_t text)
{
    snprintf(out->chars, sizeof out->chars, "%s", text_in(text));
}

static bw_bytes file_of(intptr_t handle)
{
    if (handle >= FIRST_ADDED_HANDLE)
        return engine.files.items[handle - FIRST_ADDED_HANDLE].bytes;
    return handle == MAP_HANDLE      ? server.map
           : handle == SHADER_HANDLE ? server.shader
                                     : server.bytecode;
}

static intptr_t open_file(const char *path, char *handle_out, bool is_for_writing)
{
    static const char *const paths[] = { [MAP_HANDLE] = "maps/yard.bsp",
                                         [BYTECODE_HANDLE] = "vm/qagame.qvm",
                                         [SHADER_HANDLE] = "scripts/yard.shader" };
    int32_t handle = SHADER_HANDLE;
    while (handle > 0 && !(strcmp(path, paths[handle]) == 0 && file_of(handle).data))
        handle--;
    for (int32_t i = 0; i < engine.files.count; i++)
        handle = strcmp(path, engine.files.items[i].path) == 0 ? FIRST_ADDED_HANDLE + i : handle;
    handle = is_for_writing ? LOG_HANDLE : handle;
    memcpy(handle_out, &handle, sizeof handle);
    engine.open_files += handle != 0;
    return !handle ? -1 : (intptr_t)file_of(handle).size;
}

static int32_t list_files(const char *folder, const char *ending, char *names)
{
    int32_t count = 0;
    if (server.shader.data && strcmp(ending, ".shader") == 0) {
        memcpy(names, "yard.shader", sizeof "yard.shader");
        return 1;
    }
    for (int32_t i = 0; i < engine.files.count; i++) {
        const char *path = engine.files.items[i].path;
        if (bw_starts_with(path, folder) && bw_has_ending(path, ending)) {
            names = stpcpy(names, path + strlen(folder) + 1) + 1;
            count++;
        }
    }
    return count;
}

static void send_command(intptr_t to, const char *text)
{
    for (int32_t slot = 0; slot < SERVER_SLOTS; slot++) {
        if ((to == BW_NONE || to == slot) && server.clients[slot].is_taken) {
            bw_text_format(&server.clients[slot].inbox, "%s\n", text);
            server.clients[slot].commands++;
        }
    }
}

static void set_configstring(intptr_t index, intptr_t text)
{
    if (strcmp(server.configstrings[index].chars, text_in(text)) == 0)
        return;
    keep(&server.configstrings[index], text);
    for (int32_t i = 0; i < SERVER_SLOTS; i++)
        server.clients[i].commands++;
    if (index < BW_PLAYER_CONFIGSTRINGS || index >= BW_PLAYER_CONFIGSTRINGS + SERVER_SLOTS)
        return;
    for (int32_t i = 0; i < SERVER_SLOTS; i++) {
        server.clients[i].messages += server.clients[i].is_bot && *userinfo_value(i, "bw_preset");
        ck_assert_int_lt(server.clients[i].messages, MESSAGE_QUEUE);
    }
}

static void move(client *mover, const char *bytes)
{
    bw_engine_command command;
    memcpy(&command, bytes, sizeof command);
    ck_assert_msg(mover->is_bot, "a person was driven");
    mover->moves++;
    mover->steps += command.forward || command.right;
}

static intptr_t answer_about_client(bw_engine_call ask, const intptr_t *a)
{
    const int32_t slot = (int32_t)a[0];
    client *who = &server.clients[slot];
    if (ask == BW_ASK_NEXT_MESSAGE)
        return who->messages > 0 ? who->messages-- : 0;
    if (ask == BW_ASK_GET_USERINFO) {
        give(who->userinfo.chars, a);
    } else if (ask == BW_ASK_SET_USERINFO) {
        keep(&who->userinfo, a[1]);
    } else if (ask == BW_ASK_FREE_SLOT) {
        bw_text_free(&who->inbox);
        *who = (client){ 0 };
    } else if (ask == BW_ASK_DROP) {
        drop(slot);
    } else if (ask == BW_ASK_LAST_COMMAND) {
        memcpy(text_in(a[1]), &who->input, sizeof who->input);
    } else if (ask == BW_ASK_MOVE) {
        move(who, text_in(a[1]));
    } else {
        ck_assert_int_eq(ask, BW_ASK_CLIENT_COMMAND);
        keep(&who->command, a[1]);
        char unquoted[sizeof who->command.chars] = "", *end = unquoted;
        for (const char *at = who->command.chars; *at; at++)
            if (*at != '"')
                *end++ = *at;
        split(unquoted, " ");
        call(BW_CALL_CLIENT_COMMAND, slot, 0, 0);
    }
    return 0;
}

static intptr_t answer(bw_engine_call ask, const intptr_t *a)
{
    switch (ask) {
    case BW_ASK_PRINT:
        bw_text_format(&server.console, "%s", text_in(a[0]));
        return 0;
    case BW_ASK_CLOCK:
        return engine.time_ms;
    case BW_ASK_REGISTER_CVAR:
        if (!find_cvar(text_in(a[1])))
            set_cvar(text_in(a[1]), text_in(a[2]));
        return 0;
    case BW_ASK_SET_CVAR:
        set_cvar(text_in(a[0]), text_in(a[1]));
        return 0;
    case BW_ASK_READ_CVAR:
        give(cvar(text_in(a[0])), a);
        return 0;
    case BW_ASK_WORD_COUNT:
        return engine.words.count;
    case BW_ASK_WORD:
        give(a[0] < engine.words.count ? engine.words.items[a[0]] : "", a);
        return 0;
    case BW_ASK_OPEN:
        return open_file(text_in(a[0]), text_in(a[1]), a[2] != 0);
    case BW_ASK_READ:
        memcpy(text_in(a[0]), file_of(a[2]).data, (size_t)a[1]);
        return 0;
    case BW_ASK_LIST_FILES:
        return list_files(text_in(a[0]), text_in(a[1]), text_in(a[2]));
    case BW_ASK_WRITE:
        bw_text_append(&server.log, text_in(a[0]), (size_t)a[1]);
        return 0;
    case BW_ASK_SEND:
        send_command(a[0], text_in(a[1]));
        return 0;
    case BW_ASK_GET_SERVER_INFO:
        snprintf(text_in(a[0]), (size_t)a[1], "\\mapname\\%s", cvar("mapname"));
        return 0;
    case BW_ASK_LINK:
    case BW_ASK_UNLINK:
        ((bw_engine_entity *)(void *)text_in(a[0]))->linked = ask == BW_ASK_LINK;
        return 0;
    case BW_ASK_SET_BRUSH_MODEL:
    case BW_ASK_OPEN_PORTAL:
        return 0;
    case BW_ASK_CLOSE:
        engine.open_files--;
        return 0;
    case BW_ASK_RUN_TEXT:
        bw_text_format(&server.queued, "%s", text_in(a[1]));
        return 0;
    case BW_ASK_LOCATE:
        server.data = (bw_engine_data){ text_in(a[0]), (int32_t)a[1], (int32_t)a[2], text_in(a[3]),
                                        (int32_t)a[4] };
        return 0;
    case BW_ASK_SET_CONFIGSTRING:
        set_configstring(a[0], a[1]);
        return 0;
    case BW_ASK_GET_CONFIGSTRING:
        give(server.configstrings[a[0]].chars, a);
        return 0;
    case BW_ASK_TAKE_SLOT:
        return take_slot(true, 0);
    default:
        return answer_about_client(ask, a);
    }
}

static intptr_t hear(intptr_t ask, ...)
{
    if (engine.is_in_entry || !pthread_equal(pthread_self(), engine.thread))
        ck_abort_msg("the real engine would crash on a call from here");
    intptr_t arguments[5];
    va_list list;
    va_start(list, ask);
    for (int i = 0; i < BW_COUNT(arguments); i++)
        arguments[i] = va_arg(list, intptr_t);
    va_end(list);
    return answer((bw_engine_call)ask, arguments);
}

void use_module(const char *path)
{
    engine.path = path;
}

void unload(void)
{
    if (!engine.library)
        return;
    call(BW_CALL_SHUTDOWN, 0, 0, 0);
    ck_assert_int_eq(dlclose(engine.library), 0);
    engine.library = NULL;
    ck_assert_int_eq(engine.open_files, 0);
}

static void load(void)
{
    engine.library = dlopen(engine.path, RTLD_NOW | RTLD_LOCAL);
    ck_assert_msg(engine.library, "%s", dlerror());
    void (*entry)(bw_syscall *);
    memcpy(&entry, &(void *){ dlsym(engine.library, "dllEntry") }, sizeof entry);
    memcpy(&engine.main, &(void *){ dlsym(engine.library, "vmMain") }, sizeof engine.main);
    engine.is_in_entry = true;
    entry(hear);
    engine.is_in_entry = false;
}

void run_frames(int count)
{
    for (int i = 0; i < count; i++) {
        call(BW_CALL_FRAME, engine.time_ms += BW_TICK_MS, 0, 0);
        if (strcmp(cvar("bot_enable"), "0") != 0)
            call(BW_CALL_BOT_FRAME, engine.time_ms, 0, 0);
    }
}

static bool enter(int32_t slot, bool is_first_time)
{
    if (call(BW_CALL_CONNECT, slot, is_first_time, server.clients[slot].is_bot)) {
        drop(slot);
        return false;
    }
    call(BW_CALL_BEGIN, slot, 0, 0);
    return true;
}

void load_level(level_change how)
{
    unload();
    bw_text_free(&server.console);
    if (how != MAP_RESTART) {
        memset(server.configstrings, 0, sizeof server.configstrings);
        set_cvar("nextmap", "map_restart 0");
    }
    load();
    call(BW_CALL_INIT, engine.time_ms, 7, how == MAP_RESTART);
    run_frames(3);
    for (int32_t slot = 0; slot < SERVER_SLOTS; slot++) {
        if (server.clients[slot].is_bot && how == DEVMAP)
            drop(slot);
        else if (server.clients[slot].is_taken)
            enter(slot, false);
    }
    run_frames(1);
}

const char *console(void)
{
    return bw_text_string(&server.console);
}

void await(const char *text)
{
    const int64_t deadline_ms = bw_wall_ms() + PATIENCE_MS;
    while (!strstr(console(), text)) {
        if (bw_wall_ms() > deadline_ms)
            ck_abort_msg("never printed \"%s\": %.1500s", text, console());
        nanosleep(&(struct timespec){ .tv_nsec = 5L * 1000 * 1000 }, NULL);
        run_frames(1);
    }
}

const char *type(const char *words)
{
    bw_text_free(&server.console);
    split(words, "|");
    call(BW_CALL_CONSOLE, 0, 0, 0);
    return bw_test_format("%s", console());
}

void type_as_player(int32_t slot, const char *words)
{
    split(words, "|");
    call(BW_CALL_CLIENT_COMMAND, slot, 0, 0);
}

int32_t person_joins(const char *userinfo)
{
    const int32_t slot = take_slot(false, (int32_t)strtol(cvar("sv_privateClients"), NULL, 10));
    if (slot == BW_NONE)
        return BW_NONE;
    keep(&server.clients[slot].userinfo, (intptr_t)userinfo);
    return enter(slot, true) ? slot : BW_NONE;
}

void press(int32_t slot, uint32_t buttons)
{
    for (int i = 0; i < 2; i++) {
        server.clients[slot].input =
            (bw_engine_command){ .time_ms = engine.time_ms + 1, .buttons = i ? 0 : buttons };
        call(BW_CALL_THINK, slot, 0, 0);
        run_frames(1);
    }
}

void change_userinfo(int32_t slot, const char *userinfo)
{
    keep(&server.clients[slot].userinfo, (intptr_t)userinfo);
    call(BW_CALL_USERINFO_CHANGED, slot, 0, 0);
}

int32_t count_bots(void)
{
    int32_t count = 0;
    for (int32_t slot = 0; slot < SERVER_SLOTS; slot++)
        count += server.clients[slot].is_bot;
    return count;
}

const char *userinfo_value(int32_t slot, const char *key)
{
    const char *found = strstr(server.clients[slot].userinfo.chars, bw_test_format("\\%s\\", key));
    const char *value = found ? found + strlen(key) + 2 : "";
    return bw_test_format("%.*s", (int)strcspn(value, "\\"), value);
}

static void set_up(void)
{
    static sample yard;
    yard = sample_bsp(NULL);
    server.map = (bw_bytes){ (char *)yard.bytes, yard.size };
    engine.thread = pthread_self();
    use_module(PLUGIN_PATH);
    unsetenv("BRAINWORKS_DATA");
    set_cvar("mapname", "yard");
    set_cvar("sv_maxclients", bw_test_format("%d", SERVER_SLOTS));
    set_cvar("bw_game", GAME_PATH);
}

TCase *server_case(Suite *suite, const char *name)
{
    TCase *tests = bw_test_case(suite, name);
    tcase_add_checked_fixture(tests, set_up, unload);
    return tests;
}
