/* The parts of `brainworks compare`. */
#ifndef BW_CLI_STUDIES_COMPARE_H
#define BW_CLI_STUDIES_COMPARE_H

#include "cli/studies/study.h"

void bw_compare_print_text(const json_t *result);
void bw_compare_print_csv(const json_t *result);

/** Tells of saves to the files of either side. */
typedef struct bw_save_watcher bw_save_watcher;

bw_save_watcher *bw_save_watcher_create(const bw_tables_def *before, const bw_tables_def *after);
void bw_save_watcher_destroy(bw_save_watcher *save_watcher);
/** Whether there has been a save that bw_save_watcher_await has not yet answered. */
bool bw_save_watcher_has_news(void *save_watcher);
/** Waits for a save; false on Ctrl-C. */
bool bw_save_watcher_await(bw_save_watcher *save_watcher);

#endif
