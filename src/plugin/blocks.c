#include "plugin/blocks.h"

#include <string.h>

#include "base/text.h"

#define SPACE " \t\r\n"

/** False at the end of the text. */
static bool read_word(const char **text, bw_engine_text *out)
{
    const char *at = *text + strspn(*text, SPACE);
    while (bw_starts_with(at, "//")) {
        at += strcspn(at, "\n");
        at += strspn(at, SPACE);
    }
    if (!*at)
        return false;
    const bool is_quoted = *at == '"';
    at += is_quoted;
    const size_t length = strcspn(at, is_quoted ? "\"" : SPACE);
    *out = bw_engine_format("%.*s", (int)length, at);
    *text = at + length + (at[length] != '\0');
    return true;
}

bool bw_block_next(const char **text)
{
    bw_engine_text word;
    while (read_word(text, &word))
        if (strcmp(word.chars, "{") == 0)
            return true;
    return false;
}

bw_engine_text bw_block_value(const char *block, const char *key)
{
    bw_engine_text word, value;
    while (read_word(&block, &word) && strcmp(word.chars, "}") != 0 && read_word(&block, &value))
        if (bw_compare_folded(word.chars, key) == 0)
            return value;
    return (bw_engine_text){ "" };
}
