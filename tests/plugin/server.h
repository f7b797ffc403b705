/* An engine of the tests' own. It loads the built plug-in and calls it in the order that ioquake3
 * does, unloading it between levels. Each test has one, in its own process. */
#ifndef BW_TESTS_PLUGIN_SERVER_H
#define BW_TESTS_PLUGIN_SERVER_H

#include "../support.h"
#include "plugin/engine.h"

#define PLUGIN_PATH BW_TEST_BUILD_DIR "/" BW_PLUGIN_NAME
#define GAME_PATH BW_TEST_BUILD_DIR "/tests/plugin/game.so"

enum { SERVER_SLOTS = 8, CONFIGSTRINGS = 1024 };

typedef struct client {
    bool is_taken, is_bot;
    bw_engine_text userinfo;
    bw_engine_text command; /**< The last that it was made to give. */
    int32_t messages, moves, steps;
    bw_text inbox;    /**< The server's commands to a person, each on a line. */
    int32_t commands; /**< How many of those there were, and changes of configstrings. */
    bw_engine_command input;
} client;

typedef struct mock_server {
    client clients[SERVER_SLOTS];
    bw_text console; /**< What was printed since the last command or level. */
    bw_text queued;  /**< What the console was asked to run. */
    bw_text log;     /**< What was written to any file. */
    bw_engine_text configstrings[CONFIGSTRINGS];
    bw_bytes map, bytecode, shader;
    bw_engine_data data;
} mock_server;

extern mock_server server;

/** Adds a test case whose tests each have a server, with no level loaded yet. */
TCase *server_case(Suite *suite, const char *name);
void set_cvar(const char *name, const char *value);
const char *cvar(const char *name);
/** Puts a file on the engine's search path. */
void add_file(const char *path, bw_bytes bytes);

typedef enum level_change { MAP, MAP_RESTART, DEVMAP } level_change;
void load_level(level_change how);
/** Loads the module named, in place of the plug-in, from now on. */
void use_module(const char *path);
void unload(void);
void run_frames(int count);
/** Runs frames until the console holds `text`. */
void await(const char *text);
const char *console(void);

/** Types a command, whose words are parted by `|`, and returns what was printed. */
const char *type(const char *words);
void type_as_player(int32_t slot, const char *words);
/** Returns the slot, or BW_NONE if there is none or the game refuses. */
int32_t person_joins(const char *userinfo);
/** The person presses the buttons, and lets go in the next frame. */
void press(int32_t slot, uint32_t buttons);
void change_userinfo(int32_t slot, const char *userinfo);
void drop(int32_t slot);
int32_t count_bots(void);
const char *userinfo_value(int32_t slot, const char *key);

void add_relay_tests(Suite *suite);
void add_console_tests(Suite *suite);
void add_debug_tests(Suite *suite);
void add_shader_tests(Suite *suite);
void add_roster_tests(Suite *suite);
void add_order_tests(Suite *suite);
void add_reload_tests(Suite *suite);

#endif
