/* `--report FILE.html`, for any command that lists BW_REPORT_FLAG. Without the flag, both functions
 * do nothing and succeed. A study has both called for it. */
#ifndef BW_CLI_REPORT_H
#define BW_CLI_REPORT_H

#include "cli/cli.h"

/* clang-format off */
#define BW_REPORT_FLAG \
    { "--report", "FILE.html", NULL, false, "Also write one page of charts that works offline." }
/* clang-format on */

typedef struct bw_report {
    const char *kind;  /**< The page is drawn by web/report/KIND.js. */
    json_t *result;    /**< What --json prints. Borrowed. */
    json_t *map_views; /**< From bw_map_views_json; may be NULL. Released by bw_cli_report. */
    json_t *replay;    /**< From bw_replay_finish; likewise. */
} bw_report;

/** Call it before playing, so that no work is lost to a mistyped path. Prints why if it fails. */
bw_exit bw_cli_report_check(const bw_cli *cli);
/** Replaces the file in one step, and says so on standard error. */
bw_exit bw_cli_report(const bw_cli *cli, const bw_report *report);

#endif
