#include "world/map/lexer.h"

#include <string.h>

static bool take(bw_lexer *in, const char *text)
{
    const size_t length = strlen(text);
    if ((size_t)(in->end - in->at) < length || memcmp(in->at, text, length) != 0)
        return false;
    in->at += length;
    return true;
}

/** Skips to just after `ending`, or to the end; returns the length of what came before it. */
static size_t skip_past(bw_lexer *in, const char *ending)
{
    size_t length = 0;
    for (; in->at < in->end && !take(in, ending); length++)
        in->at++;
    return length;
}

static void skip_blanks(bw_lexer *in)
{
    while (in->at < in->end) {
        if (take(in, "//"))
            skip_past(in, "\n");
        else if (take(in, "/*"))
            skip_past(in, "*/");
        else if (bw_is_blank(*in->at))
            in->at++;
        else
            return;
    }
}

bw_token bw_next_token(bw_lexer *in)
{
    skip_blanks(in);
    const char *start = in->at;
    if (start == in->end)
        return (bw_token){ .kind = BW_TOKEN_END };
    if (take(in, "{"))
        return (bw_token){ .kind = BW_TOKEN_OPEN };
    if (take(in, "}"))
        return (bw_token){ .kind = BW_TOKEN_CLOSE };
    if (take(in, "\""))
        return (bw_token){ BW_TOKEN_WORD, start + 1, skip_past(in, "\"") };
    while (in->at < in->end && !bw_is_blank(*in->at))
        in->at++;
    return (bw_token){ BW_TOKEN_WORD, start, (size_t)(in->at - start) };
}
