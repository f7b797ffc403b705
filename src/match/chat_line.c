#include "match/chat_line.h"

#include <stdio.h>
#include <string.h>

#include "base/hash.h"
#include "base/scalar.h"

static const int64_t never = INT64_MIN / 2;

static const char *filling_for(bw_span blank, const bw_filling *fillings)
{
    for (; fillings->blank; fillings++)
        if (bw_span_is(blank, fillings->blank))
            return fillings->text;
    return NULL;
}

static void append(bw_chat_line *line, const char *text, ptrdiff_t length)
{
    const size_t used = strlen(line->chars);
    snprintf(line->chars + used, sizeof line->chars - used, "%.*s", (int)length, text);
}

/* What is filled in is not looked at again, so a player called {map} stays so. */
static bool fill_in(bw_span written, const bw_filling *fillings, bw_chat_line *out)
{
    *out = (bw_chat_line){ .source = bw_hash(0, written.start, (size_t)written.length) };
    const char *at = written.start;
    for (bw_span blank; bw_blank_find(written, at, &blank); at = blank.start + blank.length + 1) {
        const char *text = filling_for(blank, fillings);
        if (!text)
            return false;
        append(out, at, blank.start - 1 - at);
        append(out, text, (ptrdiff_t)strlen(text));
    }
    append(out, at, written.start + written.length - at);
    return true;
}

static int32_t place_of(const bw_chat_memory *memory, uint64_t source)
{
    for (int32_t i = 0; i < BW_COUNT(memory->said); i++)
        if (memory->said[i].line == source)
            return i;
    return BW_NONE;
}

bool bw_chat_line_choose(const char *lines, const bw_filling *fillings,
                         const bw_chat_memory *memory, int32_t rest_ms, bw_random *random,
                         bw_chat_line *out)
{
    int64_t oldest_ms = memory->now_ms - rest_ms;
    int32_t ties = 0;
    bw_span written;
    bw_chat_line line;
    while (bw_list_next(&lines, BW_TEXT_LINES, &written)) {
        if (!fill_in(written, fillings, &line))
            continue;
        const int32_t place = place_of(memory, line.source);
        const int64_t said_ms = place == BW_NONE ? never : memory->said[place].said_ms;
        if (said_ms > oldest_ms)
            continue;
        ties = said_ms == oldest_ms ? ties + 1 : 1;
        oldest_ms = said_ms;
        if (bw_random_below(random, ties) == 0)
            *out = line;
    }
    return ties > 0;
}

void bw_chat_remember(bw_chat_memory *memory, const bw_chat_line *line)
{
    int32_t place = place_of(memory, line->source);
    if (place == BW_NONE) {
        place = memory->next;
        memory->next = (memory->next + 1) % BW_COUNT(memory->said);
    }
    memory->said[place].line = line->source;
    memory->said[place].said_ms = memory->now_ms;
}
