/* Refuses a commentator's call that could never be made, or said. */
#ifndef BW_TABLES_LOAD_COMMENTARY_CHECK_H
#define BW_TABLES_LOAD_COMMENTARY_CHECK_H

#include "tables/load/draft.h"

void bw_draft_check_commentary(const bw_draft *draft);

#endif
