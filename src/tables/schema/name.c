#include "tables/schema/name.h"

#include <string.h>

#include "base/diagnostics.h"

static bool is_separator(char letter)
{
    return letter == ' ' || letter == '\t' || letter == '-' || letter == '_';
}

/* The next letter of the folded name, or zero at its end. Separators count only between words. */
static char next_folded(const char **at, const char *end, char previous)
{
    const char *start = *at;
    while (*at < end && is_separator(**at))
        ++*at;
    if (*at == end)
        return '\0';
    if (*at > start && previous && previous != '.' && **at != '.')
        return '_';
    return bw_lower(*(*at)++);
}

char *bw_fold_name(bw_pool *pool, const char *text, size_t length)
{
    char *name = BW_POOL_NEW(pool, char, length + 1);
    const char *end = text + length;
    size_t used = 0;
    for (char letter = next_folded(&text, end, '\0'); letter;
         letter = next_folded(&text, end, letter))
        name[used++] = letter;
    return name;
}

bool bw_name_matches(const char *typed, const char *name)
{
    const char *end = typed + strlen(typed);
    char letter = '\0';
    do {
        letter = next_folded(&typed, end, letter);
        /* A mode's name has hyphens. */
        const char wanted = *name++;
        if (letter != (wanted == '-' ? '_' : wanted))
            return false;
    } while (letter);
    return true;
}

/* Names become parts of settings' names, of --bots lists and of console commands. */
bool bw_is_record_name(const char *name)
{
    const size_t length = strspn(name, "abcdefghijklmnopqrstuvwxyz0123456789_");
    return !name[length] && length >= 1 && length <= BW_MAX_NAME_BYTES && strcmp(name, "none") != 0;
}

bool bw_word_read(const char *typed, const char *const *words, int32_t *out, bw_error *err)
{
    for (*out = 0; words[*out]; ++*out)
        if (bw_name_matches(typed, words[*out]))
            return true;
    bw_nearest nearest = { .typed = typed };
    bw_text choices = { 0 };
    for (int32_t i = 0; words[i]; i++) {
        bw_nearest_offer(&nearest, words[i]);
        const char *joint = words[i + 1] ? ", " : " or ";
        bw_text_format(&choices, "%s%s", i ? joint : "", words[i]);
    }
    bw_error_set(err, "\"%.60s\" is not one of %s%s", typed, bw_text_string(&choices),
                 bw_did_you_mean(&nearest).chars);
    bw_text_free(&choices);
    return false;
}
