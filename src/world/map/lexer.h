/* The words and braces in which a map's entities and a game's shaders are written. Private to this
 * folder. */
#ifndef BW_WORLD_MAP_LEXER_H
#define BW_WORLD_MAP_LEXER_H

#include <stdbool.h>
#include <stddef.h>

/** The text that is still to be read. */
typedef struct bw_lexer {
    const char *at, *end;
} bw_lexer;

typedef enum bw_token_kind {
    BW_TOKEN_END,
    BW_TOKEN_OPEN,
    BW_TOKEN_CLOSE,
    BW_TOKEN_WORD
} bw_token_kind;

typedef struct bw_token {
    bw_token_kind kind;
    const char *text;
    size_t length;
} bw_token;

static inline bool bw_is_blank(char letter)
{
    return (unsigned char)letter <= ' ';
}

/** Skips comments. A word may be in quotes. */
bw_token bw_next_token(bw_lexer *in);

#endif
