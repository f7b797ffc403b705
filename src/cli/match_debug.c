#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/number.h"
#include "cli/match.h"

enum { NOW = 0, UNTIMED = -1, AT_THE_END = INT32_MAX, SECOND_MS = 1000, MINUTE = 60 };

/** A line, understood. */
typedef struct order {
    int32_t due_ms;
    bw_debug_host host;
    bw_debug_request request;
} order;

/** Reads `90`, `90s` or `1:30`. */
static bool read_time(const bw_sitting *sitting, const char *word, int32_t *out, bw_error *err)
{
    double seconds = 0;
    double more = 0;
    const char *rest = "";
    bool good = bw_number_scan(word, &seconds, &rest, err) && *word != '-';
    if (good && *rest == ':') {
        good = bw_number_scan(rest + 1, &more, &rest, err) && more >= 0 && more < MINUTE;
        seconds = seconds * MINUTE + more;
    }
    if (!good || (*rest && strcmp(rest, "s") != 0))
        return BW_FAIL(err, "write a game time and then the command, as in \"at 1:30 weapons\" or "
                            "\"at 90 weapons\"");
    if (seconds * SECOND_MS >= sitting->duration_ms + 1)
        return BW_FAIL(err, "the match ends at %s, before %s",
                       bw_clock_face(sitting->duration_ms).chars, word);
    *out = (int32_t)lround(seconds * SECOND_MS);
    return true;
}

static bool understand(const bw_sitting *sitting, const char *line, order *out, bw_error *err)
{
    char chars[BW_LONGEST_DEBUG_LINE + 1];
    if (strlen(line) >= sizeof chars)
        return BW_FAIL(err, "a command has at most %d characters", BW_LONGEST_DEBUG_LINE);
    memcpy(chars, line, strlen(line) + 1);
    const char *words[sizeof chars / 2 + 1];
    const int32_t count = bw_debug_split(chars, words);

    const int32_t first = count > 0 && bw_compare_folded(words[0], "at") == 0 ? 2 : 0;
    out->due_ms = UNTIMED;
    if (first > 0 && !read_time(sitting, count > first ? words[1] : "", &out->due_ms, err))
        return false;
    bw_match_debug_host(sitting->match, &out->host);
    return bw_debug_parse(&out->host, words + first, count - first, &out->request, err);
}

static bool book(bw_agenda *agenda, int32_t due_ms, const char *line, bw_error *err)
{
    if (agenda->count == BW_MOST_APPOINTMENTS)
        return BW_FAIL(err, "at most %d commands can wait", BW_MOST_APPOINTMENTS);
    int32_t at = agenda->count++;
    for (; at > 0 && agenda->items[at - 1].due_ms > due_ms; at--)
        agenda->items[at] = agenda->items[at - 1];
    const size_t size = strlen(line) + 1;
    agenda->items[at] = (struct bw_appointment){ due_ms, memcpy(bw_alloc(size, 1), line, size) };
    return true;
}

bw_exit bw_agenda_read_flags(bw_sitting *sitting)
{
    const bw_cli *cli = sitting->cli;
    for (int32_t i = 0; i < cli->option_count; i++) {
        if (strcmp(cli->options[i].flag->name, "--debug") != 0)
            continue;
        const char *line = cli->options[i].value;
        order given;
        bw_error err;
        if (!understand(sitting, line, &given, &err))
            return bw_cli_usage(cli, "--debug: %s", err.message);
        if (given.due_ms == UNTIMED)
            given.due_ms = given.request.acts ? NOW : AT_THE_END;
        if (!book(&sitting->agenda, given.due_ms, line, &err))
            return bw_cli_usage(cli, "--debug: %s", err.message);
    }
    return BW_EXIT_DONE;
}

static void carry_out(const bw_sitting *sitting, const order *given)
{
    bw_text answer = { 0 };
    bw_debug_run(&given->host, &given->request, &answer);
    if (sitting->cli->json || bw_cli_has(sitting->cli, "--csv")) {
        bw_cli_note("%s", bw_text_string(&answer));
    } else {
        bw_cli_print("%s\n", bw_text_string(&answer));
        bw_cli_flush();
    }
    bw_text_free(&answer);
}

void bw_agenda_take_line(bw_sitting *sitting, const char *line)
{
    order given;
    bw_error err;
    bool good = understand(sitting, line, &given, &err);
    if (good && given.due_ms > bw_match_snapshot(sitting->match)->time_ms)
        good = book(&sitting->agenda, given.due_ms, line, &err);
    else if (good)
        carry_out(sitting, &given);
    if (!good)
        bw_cli_note("ai_debug: %s", err.message);
}

/* The line is read afresh, because an edit may have changed the weapons since it was booked. */
static void serve_first(bw_sitting *sitting)
{
    bw_agenda *agenda = &sitting->agenda;
    char *line = agenda->items[0].command;
    memmove(agenda->items, agenda->items + 1, (size_t)--agenda->count * sizeof *agenda->items);
    order given;
    bw_error err;
    if (understand(sitting, line, &given, &err))
        carry_out(sitting, &given);
    else
        bw_cli_note("ai_debug: %s", err.message);
    free(line);
}

void bw_agenda_serve(bw_sitting *sitting)
{
    const bw_agenda *agenda = &sitting->agenda;
    while (agenda->count > 0 &&
           agenda->items[0].due_ms <= bw_match_snapshot(sitting->match)->time_ms)
        serve_first(sitting);
}

void bw_agenda_finish(bw_sitting *sitting)
{
    bw_agenda_serve(sitting);
    if (sitting->agenda.count > 0 && sitting->agenda.items[0].due_ms != AT_THE_END)
        bw_cli_note("ai_debug: the match ended early, so the commands that were waiting run now");
    while (sitting->agenda.count > 0)
        serve_first(sitting);
}

void bw_agenda_free(bw_agenda *agenda)
{
    while (agenda->count > 0)
        free(agenda->items[--agenda->count].command);
}
