#include "cli/match/typing.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <string.h>
#include <unistd.h>

#include "base/text.h"

bw_typing bw_typing_begin(void)
{
    return (bw_typing){ .ended = fcntl(STDIN_FILENO, F_GETFD) < 0 };
}

static bool is_readable(void)
{
    struct pollfd input = { .fd = STDIN_FILENO, .events = POLLIN };
    if (poll(&input, 1, 0) <= 0)
        return false;
    /* A background job that reads its terminal is stopped. */
    const pid_t foreground = tcgetpgrp(STDIN_FILENO);
    return foreground <= 0 || foreground == getpgrp();
}

static const char *finish_line(bw_typing *typing)
{
    static const char byte_order_mark[] = "\xEF\xBB\xBF";
    typing->line[typing->length] = '\0';
    typing->length = 0;
    const char *line = typing->line;
    if (bw_starts_with(line, byte_order_mark))
        line += strlen(byte_order_mark);
    const char first = line[strspn(line, " \t\r")];
    return first && first != '#' ? line : NULL;
}

const char *bw_typing_poll(bw_typing *typing)
{
    /* Input without end must not keep the caller either. */
    for (size_t i = 0; i < sizeof typing->line && !typing->ended && is_readable(); i++) {
        char letter = '\n';
        const ssize_t size = read(STDIN_FILENO, &letter, 1);
        if (size < 0 && (errno == EINTR || errno == EAGAIN))
            return NULL;
        typing->ended = size <= 0;
        if (typing->skipping) {
            typing->skipping = letter != '\n';
            continue;
        }
        if (letter != '\n')
            typing->line[typing->length++] = letter;
        typing->skipping = typing->length == sizeof typing->line - 1;
        const char *line = letter == '\n' || typing->skipping ? finish_line(typing) : NULL;
        if (line)
            return line;
    }
    return NULL;
}
