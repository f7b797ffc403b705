/* Text inside SVG and HTML. */
#ifndef BW_BASE_MARKUP_H
#define BW_BASE_MARKUP_H

#include "base/text.h"

/** Appends `words` so that they stay text, between tags or in a quoted attribute. What XML cannot
 * hold at all becomes a question mark. */
void bw_markup_append(bw_text *out, const char *words);

#endif
