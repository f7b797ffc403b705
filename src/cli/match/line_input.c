#include "cli/match/line_input.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <string.h>
#include <unistd.h>

#include "base/text.h"

bw_line_input bw_line_input_begin(void)
{
    return (bw_line_input){ .ended = fcntl(STDIN_FILENO, F_GETFD) < 0 };
}

static bool is_readable(void)
{
    struct pollfd waiting = { .fd = STDIN_FILENO, .events = POLLIN };
    if (poll(&waiting, 1, 0) <= 0)
        return false;
    /* A background job that reads its terminal is stopped. */
    const pid_t foreground = tcgetpgrp(STDIN_FILENO);
    return foreground <= 0 || foreground == getpgrp();
}

static const char *finish_line(bw_line_input *input)
{
    static const char byte_order_mark[] = "\xEF\xBB\xBF";
    input->line[input->length] = '\0';
    input->length = 0;
    const char *line = input->line;
    if (bw_starts_with(line, byte_order_mark))
        line += strlen(byte_order_mark);
    const char first = line[strspn(line, " \t\r")];
    return first && first != '#' ? line : NULL;
}

const char *bw_line_input_poll(bw_line_input *input)
{
    /* Input without end must not keep the caller either. */
    for (size_t i = 0; i < sizeof input->line && !input->ended && is_readable(); i++) {
        char letter = '\n';
        const ssize_t size = read(STDIN_FILENO, &letter, 1);
        if (size < 0 && (errno == EINTR || errno == EAGAIN))
            return NULL;
        input->ended = size <= 0;
        if (input->skipping) {
            input->skipping = letter != '\n';
            continue;
        }
        if (letter != '\n')
            input->line[input->length++] = letter;
        input->skipping = input->length == sizeof input->line - 1;
        const char *line = letter == '\n' || input->skipping ? finish_line(input) : NULL;
        if (line)
            return line;
    }
    return NULL;
}
