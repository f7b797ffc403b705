/* A result's `verdict`: a list of plain sentences, with what matters most first. */
#ifndef BW_LAB_STUDIES_VERDICT_H
#define BW_LAB_STUDIES_VERDICT_H

#include "base/json.h"

/** Appends a list of strings as `a, b and c`. */
void bw_text_list(bw_text *text, const json_t *names);
/** Adds the text as a sentence, with a capital and a full stop. Leaves `text` empty. */
void bw_verdict_add(json_t *verdict, bw_text *text);

#endif
