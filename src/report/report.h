/* Writing the result of a match or a study as a page. */
#ifndef BW_REPORT_REPORT_H
#define BW_REPORT_REPORT_H

#include "base/json.h"
#include "tables/load/load.h"

/** All is borrowed. */
typedef struct bw_report {
    const char *kind;            /**< The page is drawn by web/report/KIND.js. */
    const bw_tables_def *tables; /**< What was played. The page lists how they differ from ours. */
    json_t *result;              /**< What --json prints. */
    json_t *map_views;           /**< From bw_map_views_json. */
    json_t *replay;              /**< From bw_replay_finish; may be NULL. */
} bw_report;

/** Replaces the file in one step. */
BW_MUST_CHECK bool bw_report_write(const bw_report *report, const char *path, bw_error *err);

#endif
