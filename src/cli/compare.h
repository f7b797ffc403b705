/* The parts of `brainworks compare`. */
#ifndef BW_CLI_COMPARE_H
#define BW_CLI_COMPARE_H

#include "cli/study.h"

void bw_compare_print_text(const json_t *result);
void bw_compare_print_csv(const json_t *result);

/** Tells of saves to the files of either side. */
typedef struct bw_lookout bw_lookout;

bw_lookout *bw_lookout_create(const bw_tables_def *before, const bw_tables_def *after);
void bw_lookout_destroy(bw_lookout *lookout);
/** Whether there has been a save that bw_lookout_await has not yet answered. */
bool bw_lookout_has_news(void *lookout);
/** Waits for a save; false on Ctrl-C. */
bool bw_lookout_await(bw_lookout *lookout);

#endif
