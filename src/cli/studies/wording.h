/* The sentences that the lab's commands share. */
#ifndef BW_CLI_STUDIES_WORDING_H
#define BW_CLI_STUDIES_WORDING_H

#include "cli/cli.h"

/** Appends a list of strings as `a, b and c`. */
void bw_text_list(bw_text *text, const json_t *names);
/** The text with a full stop. Leaves `text` empty. */
json_t *bw_sentence(bw_text *text);
/** Prints the result's `verdict`, a sentence to a line. */
void bw_print_verdict(const json_t *result);
/** Says what was played, why it stopped and how to repeat it. */
void bw_print_footer(const json_t *result);
/** Wraps it to fit a terminal. */
void bw_print_sentence(const char *text);

#endif
