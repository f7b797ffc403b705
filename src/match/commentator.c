#include "match/commentator.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "match/form.h"
#include "tables/game_text.h"

/** What has come of one call so far. A time of 0 is never. */
typedef struct call_log {
    int32_t turn; /**< The line that is next. */
    int32_t made_ms, made_about_ms[BW_CONTENDERS];
    bool told[BW_CONTENDERS]; /**< Its conditions have held ever since it was made. */
} call_log;

struct bw_commentator {
    const bw_tables *tables;
    bw_listener listener;
    const char *const *names;
    bw_form form;
    int32_t spoke_ms;
    call_log *logs; /**< By call. */
};

bw_commentator *bw_commentator_create(const bw_tables *tables, bw_listener listener,
                                      const char *const *names)
{
    bw_commentator *commentator = BW_NEW(bw_commentator, 1);
    commentator->tables = tables;
    commentator->listener = listener;
    commentator->names = names;
    commentator->logs = BW_NEW(call_log, BW_MAX_COMMENTARY_RULES);
    return commentator;
}

void bw_commentator_destroy(bw_commentator *commentator)
{
    if (commentator)
        free(commentator->logs);
    free(commentator);
}

void bw_commentator_retable(bw_commentator *commentator, const bw_tables *tables)
{
    call_log *logs = BW_NEW(call_log, BW_MAX_COMMENTARY_RULES);
    for (int32_t i = 0; i < tables->commentary_count; i++)
        for (int32_t old = 0; old < commentator->tables->commentary_count; old++)
            if (strcmp(tables->commentary[i].name, commentator->tables->commentary[old].name) == 0)
                logs[i] = commentator->logs[old];
    free(commentator->logs);
    commentator->logs = logs;
    commentator->tables = tables;
}

void bw_commentator_event(bw_commentator *commentator, const bw_event *event)
{
    bw_form_event(&commentator->form, event);
}

static bool holds(const bw_commentary_rule *call, const bw_form *form, int32_t who)
{
    const bw_contender *contender = &form->contenders[who];
    if (!contender->playing || (call->about == BW_ABOUT_TEAM) != (who >= BW_RED_CONTENDER) ||
        (call->about == BW_ABOUT_SOLO_PLAYER && contender->team != BW_TEAM_NONE))
        return false;
    for (int32_t i = 0; i < BW_COMMENTARY_CONDITIONS; i++)
        if (!bw_contender_meets(contender, &call->conditions[i]))
            return false;
    return true;
}

static bool has_passed(int32_t now_ms, int32_t since_ms, int32_t wait_ms)
{
    return since_ms == 0 || now_ms - since_ms >= wait_ms;
}

/* Whom the call is due about, or BW_NONE. Of several, the one who has waited longest. */
static int32_t review(bw_commentator *commentator, int32_t index)
{
    const bw_commentary_rule *call = &commentator->tables->commentary[index];
    call_log *log = &commentator->logs[index];
    const int32_t now_ms = commentator->form.time_ms;
    int32_t due = BW_NONE;
    for (int32_t who = 0; who < BW_CONTENDERS; who++) {
        if (!holds(call, &commentator->form, who))
            log->told[who] = false;
        else if (!log->told[who] &&
                 has_passed(now_ms, log->made_about_ms[who], call->rest_each_ms) &&
                 (due == BW_NONE || log->made_about_ms[who] < log->made_about_ms[due]))
            due = who;
    }
    const bool may_speak = now_ms >= call->not_before_ms &&
                           has_passed(now_ms, commentator->spoke_ms, call->pause_ms) &&
                           has_passed(now_ms, log->made_ms, call->rest_ms);
    return may_speak ? due : BW_NONE;
}

static const char *name_of(const bw_commentator *commentator, int32_t who)
{
    if (who >= BW_RED_CONTENDER)
        return who == BW_RED_CONTENDER ? "Red" : "Blue";
    if (who == BW_NONE)
        return "nobody";
    return commentator->names[who];
}

/* No blank is under 5 bytes long or is filled with more than the longest name, so any checked line
 * fits. */
enum {
    FILLING_BYTES = 4 * (BW_LONGEST_PLAYER_NAME + 2),
    REMARK_BYTES = BW_MAX_LINE_BYTES / 5 * FILLING_BYTES + 1
};

static void fill_in(const char *line, const bw_commentator *commentator, int32_t who, char *out)
{
    const bw_contender *contender = &commentator->form.contenders[who];
    while (*line) {
        const int32_t blank = *line == '{' ? bw_blank_read(&line) : BW_BLANK_UNKNOWN;
        if (blank == BW_BLANK_UNKNOWN) {
            *out++ = *line++;
            continue;
        }
        /* The sign is for the sentence to give, as in "3 behind". */
        if (blank >= 0)
            snprintf(out, FILLING_BYTES + 1, "%d",
                     blank == BW_VARIABLE_LEAD ? abs(bw_round(contender->values[blank]))
                                               : bw_round(contender->values[blank]));
        else
            snprintf(out, FILLING_BYTES + 1, "%s",
                     name_of(commentator, blank == BW_BLANK_NAME ? who : contender->rival));
        out += strlen(out);
    }
    *out = '\0';
}

static const char *next_line(const bw_commentary_rule *call, call_log *log)
{
    for (int32_t tries = 0; tries < BW_COMMENTARY_LINES; tries++) {
        const char *line = call->lines[log->turn];
        log->turn = (log->turn + 1) % BW_COMMENTARY_LINES;
        if (*line && strcmp(line, "none") != 0)
            return line;
    }
    return NULL;
}

static void make_call(bw_commentator *commentator, int32_t index, int32_t who)
{
    const bw_commentary_rule *call = &commentator->tables->commentary[index];
    const bw_form *form = &commentator->form;
    call_log *log = &commentator->logs[index];
    log->told[who] = true;
    const char *line = next_line(call, log);
    if (!line)
        return;
    commentator->spoke_ms = log->made_ms = log->made_about_ms[who] = form->time_ms;
    char text[REMARK_BYTES];
    fill_in(line, commentator, who, text);
    commentator->listener.hear(commentator->listener.context,
                               &(bw_remark){ form->time_ms, call->name,
                                             who < BW_RED_CONTENDER ? who : BW_NONE,
                                             form->contenders[who].team, text });
}

void bw_commentator_tick(bw_commentator *commentator, const bw_snapshot *world)
{
    const bw_commentary_rule *calls = commentator->tables->commentary;
    bw_form_tick(&commentator->form, world);
    int32_t best = BW_NONE;
    int32_t about = BW_NONE;
    for (int32_t i = 0; i < commentator->tables->commentary_count; i++) {
        const int32_t who = review(commentator, i);
        if (who != BW_NONE && (best == BW_NONE || calls[i].priority > calls[best].priority)) {
            best = i;
            about = who;
        }
    }
    if (best != BW_NONE)
        make_call(commentator, best, about);
}
