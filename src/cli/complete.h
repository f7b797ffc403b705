/* What the Tab key offers. scripts/completions/brainworks asks with
 * `brainworks --complete LINE TAIL`. */
#ifndef BW_CLI_COMPLETE_H
#define BW_CLI_COMPLETE_H

#include "cli/arguments.h"

/** `line` is the command up to the cursor, and `tail` the end of it that the shell will replace.
 * Prints `files`, `folders` or `nothing`, which is what to offer if no line follows, and then each
 * replacement, quoted. `cli` has its folders found and no command. */
void bw_cli_complete(const bw_cli *cli, const char *line, const char *tail);

#endif
