/* Refuses a commentator's call that could never be made, or said. */
#ifndef BW_TABLES_CALL_CHECK_H
#define BW_TABLES_CALL_CHECK_H

#include "tables/draft.h"

void bw_draft_check_calls(const bw_draft *draft);

#endif
