#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/number.h"
#include "base/units.h"
#include "cli/match/match.h"

enum { NOW = 0, UNTIMED = -1, AT_THE_END = INT32_MAX };

/** A command, and when it is due. */
typedef struct parsed_line {
    int32_t due_ms;
    bw_debug_host host;
    bw_debug_request request;
} parsed_line;

/** Reads `90`, `90s` or `1:30`. */
static bool read_time(const bw_match_run *match_run, const char *word, int32_t *out, bw_error *err)
{
    double seconds = 0;
    double more = 0;
    const char *rest = "";
    bool good = bw_number_scan(word, &seconds, &rest, err) && *word != '-';
    if (good && *rest == ':') {
        good = bw_number_scan(rest + 1, &more, &rest, err) && more >= 0 && more < BW_MINUTE_S;
        seconds = seconds * BW_MINUTE_S + more;
    }
    if (!good || (*rest && strcmp(rest, "s") != 0))
        return BW_FAIL(err, "write a game time and then the command, as in \"at 1:30 weapons\" or "
                            "\"at 90 weapons\"");
    if (seconds * BW_SECOND_MS >= match_run->duration_ms + 1)
        return BW_FAIL(err, "the match ends at %s, before %s",
                       bw_format_clock(match_run->duration_ms).chars, word);
    *out = (int32_t)lround(seconds * BW_SECOND_MS);
    return true;
}

static bool parse_line(const bw_match_run *match_run, const char *line, parsed_line *out,
                       bw_error *err)
{
    char chars[BW_LONGEST_DEBUG_LINE + 1];
    if (strlen(line) >= sizeof chars)
        return BW_FAIL(err, "a command has at most %d characters", BW_LONGEST_DEBUG_LINE);
    memcpy(chars, line, strlen(line) + 1);
    const char *words[sizeof chars / 2 + 1];
    const int32_t count = bw_debug_split(chars, words);

    const int32_t first = count > 0 && bw_compare_folded(words[0], "at") == 0 ? 2 : 0;
    out->due_ms = UNTIMED;
    if (first > 0 && !read_time(match_run, count > first ? words[1] : "", &out->due_ms, err))
        return false;
    bw_match_debug_host(match_run->match, &out->host);
    return bw_debug_parse(&out->host, words + first, count - first, &out->request, err);
}

static bool add_to_schedule(bw_schedule *schedule, int32_t due_ms, const char *line, bw_error *err)
{
    if (schedule->count == BW_MAX_SCHEDULED)
        return BW_FAIL(err, "at most %d commands can wait", BW_MAX_SCHEDULED);
    int32_t at = schedule->count++;
    for (; at > 0 && schedule->items[at - 1].due_ms > due_ms; at--)
        schedule->items[at] = schedule->items[at - 1];
    const size_t size = strlen(line) + 1;
    schedule->items[at] =
        (struct bw_scheduled_command){ due_ms, memcpy(bw_alloc(size, 1), line, size) };
    return true;
}

bw_exit bw_schedule_read_flags(bw_match_run *match_run)
{
    const bw_cli *cli = match_run->cli;
    for (int32_t i = 0; i < cli->option_count; i++) {
        if (strcmp(cli->options[i].flag->name, "--debug") != 0)
            continue;
        const char *line = cli->options[i].value;
        parsed_line parsed;
        bw_error err;
        if (!parse_line(match_run, line, &parsed, &err))
            return bw_cli_usage(cli, "--debug: %s", err.message);
        if (parsed.due_ms == UNTIMED)
            parsed.due_ms = parsed.request.acts ? NOW : AT_THE_END;
        if (!add_to_schedule(&match_run->schedule, parsed.due_ms, line, &err))
            return bw_cli_usage(cli, "--debug: %s", err.message);
    }
    return BW_EXIT_DONE;
}

static void run_line(const bw_match_run *match_run, const parsed_line *parsed)
{
    bw_text answer = { 0 };
    bw_debug_run(&parsed->host, &parsed->request, &answer);
    if (match_run->cli->json || bw_cli_has(match_run->cli, "--csv")) {
        bw_cli_note("%s", bw_text_string(&answer));
    } else {
        bw_cli_print("%s\n", bw_text_string(&answer));
        bw_cli_flush();
    }
    bw_text_free(&answer);
}

void bw_schedule_take_line(bw_match_run *match_run, const char *line)
{
    parsed_line parsed;
    bw_error err;
    bool good = parse_line(match_run, line, &parsed, &err);
    if (good && parsed.due_ms > bw_match_snapshot(match_run->match)->time_ms)
        good = add_to_schedule(&match_run->schedule, parsed.due_ms, line, &err);
    else if (good)
        run_line(match_run, &parsed);
    if (!good)
        bw_cli_note("ai_debug: %s", err.message);
}

/* The line is read afresh, because an edit may have changed the weapons since it was scheduled. */
static void serve_first(bw_match_run *match_run)
{
    bw_schedule *schedule = &match_run->schedule;
    char *line = schedule->items[0].command;
    memmove(schedule->items, schedule->items + 1,
            (size_t)--schedule->count * sizeof *schedule->items);
    parsed_line parsed;
    bw_error err;
    if (parse_line(match_run, line, &parsed, &err))
        run_line(match_run, &parsed);
    else
        bw_cli_note("ai_debug: %s", err.message);
    free(line);
}

void bw_schedule_serve(bw_match_run *match_run)
{
    const bw_schedule *schedule = &match_run->schedule;
    while (schedule->count > 0 &&
           schedule->items[0].due_ms <= bw_match_snapshot(match_run->match)->time_ms)
        serve_first(match_run);
}

void bw_schedule_finish(bw_match_run *match_run)
{
    bw_schedule_serve(match_run);
    if (match_run->schedule.count > 0 && match_run->schedule.items[0].due_ms != AT_THE_END)
        bw_cli_note("ai_debug: the match ended early, so the commands that were waiting run now");
    while (match_run->schedule.count > 0)
        serve_first(match_run);
}

void bw_schedule_free(bw_schedule *schedule)
{
    while (schedule->count > 0)
        free(schedule->items[--schedule->count].command);
}
