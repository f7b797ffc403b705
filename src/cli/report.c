#include "cli/report.h"

#include <errno.h>
#include <string.h>
#include <unistd.h>

#include "base/file.h"

bw_exit bw_cli_report_check(const bw_cli *cli)
{
    const char *path = bw_cli_value(cli, "--report");
    if (!path)
        return BW_EXIT_DONE;
    if (bw_is_folder(path))
        return bw_cli_usage(cli, "--report %s is a folder; name a file, such as report.html", path);
    /* A slip of the shell's completion would otherwise replace a table or a map. */
    if (!bw_has_ending(path, ".html") && !bw_has_ending(path, ".htm"))
        return bw_cli_usage(cli, "--report %s: a report's name ends in .html", path);
    const char *slash = strrchr(path, '/');
    bw_text folder = { 0 };
    bw_text_format(&folder, "%.*s.", slash ? (int)(slash + 1 - path) : 0, path);
    const int problem = access(folder.chars, W_OK) == 0 ? 0 : errno;
    bw_text_free(&folder);
    return problem ? bw_cli_fail("cannot write the report %s: %s", path, strerror(problem))
                   : BW_EXIT_DONE;
}

bw_exit bw_cli_report(const bw_cli *cli, const bw_report *report)
{
    const char *path = bw_cli_value(cli, "--report");
    bw_error err;
    const bool written = bw_report_write(report, path, &err);
    json_decref(report->map_views);
    json_decref(report->replay);
    if (!written)
        return bw_cli_fail("%s", err.message);
    bw_cli_note("Wrote %s.", path);
    return BW_EXIT_DONE;
}
