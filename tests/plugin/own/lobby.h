/* The built plug-in as the game itself, with the tests' engine and people who do as they are told.
 */
#ifndef BW_TESTS_PLUGIN_OWN_LOBBY_H
#define BW_TESTS_PLUGIN_OWN_LOBBY_H

#include <string.h>

#include "../server.h"
#include "plugin/own/state.h"

enum { ANN, BOB, CY, DEE };
enum {
    RED = BW_TEAM_RED,
    BLUE = BW_TEAM_BLUE,
    FREE = BW_TEAM_NONE,
    WATCHING = BW_ENGINE_SPECTATOR
};

#define assert_lacks(text, part) ck_assert_msg(!strstr(text, part), "found \"%s\"", part)

/** Loads a level in that mode, and lets in that many of Ann, Bob, Cy and Dee. */
void open_lobby(const char *mode, int32_t people);
void add_text_file(const char *path, const char *text);
void run_seconds(int32_t seconds);
/** Runs frames until the console is asked to run something, and returns that. */
const char *next_console_text(void);

/** These return what is new since they were last called. */
const char *mail(int32_t slot);
const char *logged(void);

const char *configstring(int32_t index);
/** From what everybody is told of the player. */
const char *told(int32_t slot, const char *key);
int32_t team_of(int32_t slot);
const bw_engine_player *record_of(int32_t slot);
/** With two players, this is a point for the other. */
void blunder(int32_t slot);

void add_client_tests(Suite *suite);
void add_match_tests(Suite *suite);
void add_chat_tests(Suite *suite);
void add_vote_tests(Suite *suite);
void add_bot_tests(Suite *suite);
void add_character_tests(Suite *suite);

#endif
