/* Names and chat as the game can take them: plain ASCII that cannot end a userinfo's value or a
 * console command. */
#ifndef BW_TABLES_GAME_TEXT_H
#define BW_TABLES_GAME_TEXT_H

#include "base/error.h"
#include "base/memory.h"
#include "tables/schema/character.h"

enum { BW_LONGEST_PLAYER_NAME = 31, BW_LONGEST_WORD = 64, BW_LONGEST_CHAT = 150 };

typedef struct bw_player_name {
    char chars[BW_LONGEST_PLAYER_NAME + 1];
} bw_player_name;

/** Whether the text can neither end a userinfo's value nor a console command. */
bool bw_is_info_safe(const char *text);
/** The nearest text that is safe and fits: accents go, and other marks become ones like them. */
void bw_text_for_game(const char *text, char *out, size_t size);

void bw_strip_colours(char *text);

BW_MUST_CHECK bool bw_model_check(const char *model, bw_error *err);
BW_MUST_CHECK bool bw_player_name_check(const char *name, bw_error *err);
/** Ignores case, spaces and colour codes. */
bool bw_player_names_match(const char *a, const char *b);
/** Whether the message has the name in it as whole words, whatever their case and colours. */
bool bw_message_names(const char *message, const char *name);

/** What it is called in results and pages: any text, without the game's colour codes. */
const char *bw_character_title(const bw_character *character, bw_pool *pool);
/** What it is called in the game. It passes bw_player_name_check, unless it is empty. */
bw_player_name bw_character_name(const bw_character *character);
/** The name with a number after it, for the second of that name and later ones. */
bw_player_name bw_namesake(const char *name, uint8_t number);

#endif
