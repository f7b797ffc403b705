/* Choosing one of a character's lines, and filling in its blanks. */
#ifndef BW_MATCH_CHAT_LINE_H
#define BW_MATCH_CHAT_LINE_H

#include "base/random.h"
#include "match/chatter.h"
#include "tables/game_text.h"
#include "tables/schema/text_list.h"

typedef struct bw_chat_line {
    char chars[2 * BW_LONGEST_CHAT];
    uint64_t source; /**< A hash of the line as it was written. */
} bw_chat_line;

/** What a blank stands for; NULL if there is no such person or thing just now. */
typedef struct bw_filling {
    const char *blank, *text;
} bw_filling;

/** One of the lines whose blanks can all be filled: at random among those never said, or else the
 * one said longest ago, if that is at least `rest_ms`. `fillings` ends with a NULL blank. */
bool bw_chat_line_choose(const char *lines, const bw_filling *fillings,
                         const bw_chat_memory *memory, int32_t rest_ms, bw_random *random,
                         bw_chat_line *out);
void bw_chat_remember(bw_chat_memory *memory, const bw_chat_line *line);

#endif
