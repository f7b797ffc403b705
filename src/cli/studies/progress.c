#include "cli/studies/progress.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include "base/json.h"
#include "base/units.h"

enum { BAR = 24, USUAL_COLUMNS = 80, HOUR_S = 3600 };

static const double redraw_s = 0.1;

bw_progress bw_progress_begin(void)
{
    const char *terminal = getenv("TERM");
    const bool is_dumb = terminal && strcmp(terminal, "dumb") == 0;
    const char *style = getenv("BRAINWORKS_PROGRESS");
    const bool as_json = style && strcmp(style, "json") == 0;
    return (bw_progress){ .is_wanted = as_json || (isatty(STDERR_FILENO) && !is_dumb),
                          .as_json = as_json };
}

static int columns(void)
{
    struct winsize size = { 0 };
    return ioctl(STDERR_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col > 0 ? size.ws_col
                                                                           : USUAL_COLUMNS;
}

static void write_time_left(double left_s, char *out, size_t size)
{
    if (!isfinite(left_s))
        out[0] = '\0';
    else if (left_s > 2 * HOUR_S)
        snprintf(out, size, ", up to %.1f h left", left_s / HOUR_S);
    else if (left_s > 2 * BW_MINUTE_S)
        snprintf(out, size, ", up to %.0f min left", ceil(left_s / BW_MINUTE_S));
    else
        snprintf(out, size, ", up to %.0f s left", ceil(left_s));
}

static void print_json(const bw_study_progress *study)
{
    json_t *json =
        json_pack("{sI so so ss* sO*}", "matches", (json_int_t)study->matches, "spent",
                  bw_json_rounded(study->spent_s, 1), "left", bw_json_rounded(study->left_s, 1),
                  "stage", study->stage, "trying", study->trying);
    bw_text line = { 0 };
    bw_json_append(&line, json);
    fprintf(stderr, "%s\n", bw_text_string(&line));
    bw_text_free(&line);
    json_decref(json);
}

void bw_progress_show(bw_progress *progress, const bw_study_progress *study)
{
    const double spent_s = study->spent_s, left_s = study->left_s;
    if (!progress->is_wanted || spent_s < progress->next_s)
        return;
    progress->next_s = spent_s + redraw_s;
    if (progress->as_json) {
        print_json(study);
        return;
    }
    progress->is_drawn = true;
    char bar[BAR + 1] = { 0 };
    for (int i = 0; i < BAR; i++)
        bar[i] = (i + 1) * (spent_s + left_s) <= BAR * spent_s ? '#' : '.';
    char left[USUAL_COLUMNS];
    write_time_left(left_s, left, sizeof left);
    char line[2 * USUAL_COLUMNS];
    snprintf(line, sizeof line, "[%s] %" PRId64 " played%s%s%s; Ctrl-C stops", bar, study->matches,
             study->stage ? ", " : "", study->stage ? study->stage : "", left);
    /* A line that wrapped could not be drawn over. */
    fprintf(stderr, "\r%.*s\033[K", columns() - 1, line);
}

void bw_progress_erase(bw_progress *progress)
{
    if (progress->is_drawn)
        fputs("\r\033[K", stderr);
    progress->is_drawn = false;
}
