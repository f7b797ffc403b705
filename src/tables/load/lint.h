/* Values that are legal but probably not meant. */
#ifndef BW_TABLES_LOAD_LINT_H
#define BW_TABLES_LOAD_LINT_H

#include "tables/load/draft.h"

/** Adds a warning for each, at the value written last. Needs a complete draft with no errors. */
void bw_draft_warn(const bw_draft *draft);

#endif
