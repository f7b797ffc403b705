/* `--report FILE.html`, for any command that lists BW_REPORT_FLAG. */
#ifndef BW_CLI_REPORT_H
#define BW_CLI_REPORT_H

#include "cli/cli.h"
#include "report/report.h"

/* clang-format off */
#define BW_REPORT_FLAG \
    { "--report", "FILE.html", NULL, false, "Also write one page of charts that works offline." }
/* clang-format on */

/** Call it before playing, so that no work is lost to a mistyped path. Prints why if it fails. */
bw_exit bw_cli_report_check(const bw_cli *cli);
/** Needs the flag. Writes the page and says so, and releases the map views and the replay. */
bw_exit bw_cli_report(const bw_cli *cli, const bw_report *report);

#endif
