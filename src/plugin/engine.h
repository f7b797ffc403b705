/* What the plug-in asks of the engine. Only the game's thread may call these, and never from inside
 * dllEntry. */
#ifndef BW_PLUGIN_ENGINE_H
#define BW_PLUGIN_ENGINE_H

#include "base/file.h"
#include "plugin/layout.h"

/** What the engine asks of a game module. */
typedef enum bw_game_call {
    BW_CALL_INIT = 0,
    BW_CALL_SHUTDOWN = 1,
    BW_CALL_CONNECT = 2,
    BW_CALL_BEGIN = 3,
    BW_CALL_USERINFO_CHANGED = 4,
    BW_CALL_DISCONNECT = 5,
    BW_CALL_CLIENT_COMMAND = 6,
    BW_CALL_THINK = 7,
    BW_CALL_FRAME = 8,
    BW_CALL_CONSOLE = 9,
    BW_CALL_BOT_FRAME = 10
} bw_game_call;

/** What a game module asks of the engine. */
typedef enum bw_engine_call {
    BW_ASK_PRINT = 0,
    BW_ASK_CLOCK = 2,
    BW_ASK_REGISTER_CVAR = 3,
    BW_ASK_SET_CVAR = 5,
    BW_ASK_READ_CVAR = 7,
    BW_ASK_WORD_COUNT = 8,
    BW_ASK_WORD = 9,
    BW_ASK_OPEN = 10,
    BW_ASK_READ = 11,
    BW_ASK_WRITE = 12,
    BW_ASK_CLOSE = 13,
    BW_ASK_RUN_TEXT = 14,
    BW_ASK_LOCATE = 15,
    BW_ASK_DROP = 16,
    BW_ASK_SEND = 17,
    BW_ASK_SET_CONFIGSTRING = 18,
    BW_ASK_GET_CONFIGSTRING = 19,
    BW_ASK_GET_USERINFO = 20,
    BW_ASK_SET_USERINFO = 21,
    BW_ASK_GET_SERVER_INFO = 22,
    BW_ASK_SET_BRUSH_MODEL = 23,
    BW_ASK_OPEN_PORTAL = 28,
    BW_ASK_LINK = 30,
    BW_ASK_UNLINK = 31,
    BW_ASK_TAKE_SLOT = 34,
    BW_ASK_FREE_SLOT = 35,
    BW_ASK_LAST_COMMAND = 36,
    BW_ASK_LIST_FILES = 38,
    BW_ASK_NEXT_MESSAGE = 210,
    BW_ASK_MOVE = 211,
    BW_ASK_CLIENT_COMMAND = 402
} bw_engine_call;

enum { BW_CALL_ARGUMENTS = 12, BW_ASK_ARGUMENTS = 15, BW_PLAYER_CONFIGSTRINGS = 544 };

typedef intptr_t bw_syscall(intptr_t ask, ...);

/** As long as the engine lets a command or a userinfo be. Returned by value. */
typedef struct bw_engine_text {
    char chars[1024];
} bw_engine_text;

/** Cuts off what does not fit. */
bw_engine_text bw_engine_format(const char *format, ...) BW_PRINTF(1, 2);

void bw_engine_attach(bw_syscall *syscall);
/** Passes on a request of the game's. */
intptr_t bw_engine_forward(intptr_t ask, const intptr_t arguments[BW_ASK_ARGUMENTS]);

/** Prints each line of the text on the console, under our name and without control characters. */
void bw_say(const char *format, ...) BW_PRINTF(1, 2);

/** Makes the cvar known to the console. A value it already has is kept. */
void bw_cvar_declare(const char *name, const char *usual);
/** Who is told of a cvar: anyone who asks about the server, or the clients' own cvars. */
typedef enum bw_cvar_audience { BW_SERVER_INFO = 4, BW_SYSTEM_INFO = 8 } bw_cvar_audience;
/** Declares it, and has the engine pass its value on. */
void bw_cvar_publish(const char *name, const char *usual, bw_cvar_audience audience);
bw_engine_text bw_cvar(const char *name);
/** The number that the cvar starts with, or 0, as the engine reads it. */
int32_t bw_cvar_number(const char *name);
void bw_cvar_set(const char *name, const char *value);
void bw_cvar_set_number(const char *name, int32_t value);

/** The words of the console command being run; the first is its name. */
int32_t bw_engine_word_count(void);
bw_engine_text bw_engine_word(int32_t index);
/** Joined by spaces. A message comes as one word from the chat line, and as several from the
 * console. */
bw_engine_text bw_engine_words_from(int32_t first);
/** Has the console run `text` next. It must hold nothing that a player or a pack wrote. */
void bw_engine_run(const char *text);

/** Reads from the engine's search path, archives included. */
BW_MUST_CHECK bool bw_engine_read(const char *path, size_t limit, bw_bytes *out, bw_error *err);
/** Fills `names` with those of the folder's files, each ended by a zero byte, and returns how many.
 * Those that take precedence come first. */
int32_t bw_engine_list_files(const char *folder, const char *ending, char *names, int32_t size);

/** Real time in milliseconds, which runs on between frames. */
int32_t bw_engine_clock_ms(void);

/** BW_NONE when the server is full. */
int32_t bw_engine_take_slot(void);
void bw_engine_free_slot(int32_t slot);
/** The engine calls vmMain with the disconnection before this returns. */
void bw_engine_drop(int32_t slot, const char *reason);
bw_engine_text bw_engine_userinfo(int32_t slot);
void bw_engine_set_userinfo(int32_t slot, const char *userinfo);
/** What the game tells everybody about a player, in the form of a userinfo. */
bw_engine_text bw_engine_player_info(int32_t slot);
/** The engine drops a client whose messages pile up or who has stopped asking for them. */
void bw_engine_discard_messages(int32_t slot);
void bw_engine_move(int32_t slot, const bw_engine_command *command);
/** As if the player had typed it. Replaces the words of the console command being run. */
void bw_engine_client_command(int32_t slot, const char *command);

/* For a game of our own. */
/** On the console, just as it is. */
void bw_engine_print(const char *text);
bw_engine_text bw_engine_server_info(void);
/** Opens a file in the game's folder to add to its end. Returns its handle, or 0. */
int32_t bw_engine_append_to(const char *path, bool is_unbuffered);
void bw_engine_write(int32_t file, const char *text);
void bw_engine_close(int32_t file);
void bw_engine_locate(const bw_engine_data *data);
/** To one client, or with BW_NONE to all. A longer command than the engine takes is not sent. */
void bw_engine_send(int32_t slot, const char *format, ...) BW_PRINTF(2, 3);
bw_engine_text bw_engine_configstring(int32_t index);
void bw_engine_set_configstring(int32_t index, const char *format, ...) BW_PRINTF(2, 3);
/** The newest that the client has sent. */
bw_engine_command bw_engine_last_command(int32_t slot);
/** Only linked entities are sent. Link one again whenever it has moved. */
void bw_engine_link(bw_engine_entity *entity);
void bw_engine_unlink(bw_engine_entity *entity);
/** The model must be one that the map has. */
void bw_engine_set_brush_model(bw_engine_entity *entity, int32_t model);
/** Lets players see past a linked door that seals one part of the map from another. */
void bw_engine_open_portal(bw_engine_entity *door);

#endif
