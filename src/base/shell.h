/* Writing commands that a user can paste into a shell. */
#ifndef BW_BASE_SHELL_H
#define BW_BASE_SHELL_H

#include "base/json.h"
#include "base/memory.h"

/** The characters that mean something to a shell. */
#define BW_SHELL_MARKS " \t\n!\"#$&'()*;<>?[\\]^`{|}~"

/** The word as a shell must be given it. */
const char *bw_shell_word(const char *word, bw_pool *pool);
/** `brainworks` and a list of words, as one string. Takes the list. */
json_t *bw_shell_command(json_t *words);

#endif
