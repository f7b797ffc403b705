/* Reading what clients write, none of which is trusted. */
#include <stdlib.h>
#include <string.h>

#include "plugin/own/lobby/parts.h"

bw_engine_text bw_plain_line(const char *text, size_t longest)
{
    bw_engine_text line = { "" };
    for (size_t length = 0; *text && length < longest && length + 1 < sizeof line.chars; text++)
        if (*text >= ' ' && *text <= '~')
            line.chars[length++] = (char)(*text == '"' ? '\'' : *text);
    return line;
}

bool bw_is_spelt_with(const char *text, const char *marks)
{
    for (const char *at = text; *at; at++)
        if (!bw_is_digit(*at) && (bw_lower(*at) < 'a' || bw_lower(*at) > 'z') &&
            !strchr(marks, *at))
            return false;
    return *text != '\0';
}

bool bw_count_read(const char *text, int32_t *out)
{
    enum { MOST_DIGITS = 6 };
    const size_t digits = strspn(text, "0123456789");
    if (digits == 0 || digits > MOST_DIGITS || text[digits])
        return false;
    *out = (int32_t)strtol(text, NULL, 10);
    return true;
}

int32_t bw_client_named(const bw_own *own, const char *word)
{
    int32_t number;
    if (bw_count_read(word, &number) && number < own->slot_count &&
        own->clients[number].presence != BW_SLOT_EMPTY)
        return number;
    BW_EACH_CONNECTED(own, slot)
    if (bw_player_names_match(word, own->clients[slot].name))
        return slot;
    return BW_NONE;
}
