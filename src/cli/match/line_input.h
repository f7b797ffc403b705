/* Lines from standard input, for a program that cannot wait for them. */
#ifndef BW_CLI_MATCH_LINE_INPUT_H
#define BW_CLI_MATCH_LINE_INPUT_H

#include <stdbool.h>
#include <stddef.h>

typedef struct bw_line_input {
    bool ended;
    bool skipping; /**< The rest of a line that was too long. */
    size_t length;
    char line[1024];
} bw_line_input;

/** Call before opening anything that stays open, which could take a closed input's place. */
bw_line_input bw_line_input_begin(void);
/** The next line if a whole one has come, or else NULL; valid until the next call. Blank lines and
 * those that start with # count for nothing. One that overflows `line` is cut. */
const char *bw_line_input_poll(bw_line_input *input);

#endif
