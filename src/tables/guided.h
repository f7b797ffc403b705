/* Guidance settings that cannot work together. */
#ifndef BW_TABLES_GUIDED_H
#define BW_TABLES_GUIDED_H

#include "tables/draft.h"

void bw_draft_check_guidance(const bw_draft *draft);

#endif
