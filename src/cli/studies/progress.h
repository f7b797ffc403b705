/* A progress bar on standard error, when that is a terminal; or, with
 * BRAINWORKS_PROGRESS=json, lines for a program to read. */
#ifndef BW_CLI_STUDIES_PROGRESS_H
#define BW_CLI_STUDIES_PROGRESS_H

#include "lab/studies/study.h"

typedef struct bw_progress {
    bool is_wanted, as_json, is_drawn;
    double next_s;
} bw_progress;

bw_progress bw_progress_begin(void);
void bw_progress_show(bw_progress *progress, const bw_study_progress *study);
void bw_progress_erase(bw_progress *progress);

#endif
