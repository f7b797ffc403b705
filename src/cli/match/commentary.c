/* `brainworks match --commentary`: each remark goes to the terminal, and is kept for --json. */
#include <string.h>

#include "base/unicode.h"
#include "cli/match/match.h"

static json_t *remark_json(const bw_remark *remark)
{
    json_t *json = json_object();
    json_object_set_new(json, "seconds", bw_json_rounded((double)remark->time_ms / 1000, 2));
    json_object_set_new(json, "call", bw_json_text(remark->call));
    if (remark->seat != BW_NONE)
        json_object_set_new(json, "player", bw_json_text(bw_seat_name(remark->seat)));
    if (remark->team != BW_TEAM_NONE)
        json_object_set_new(json, "team", json_string(bw_team_name(remark->team)));
    json_object_set_new(json, "text", bw_json_text(remark->text));
    return json;
}

void bw_match_run_take_remark(void *context, const bw_remark *remark)
{
    const bw_match_run *match_run = context;
    if (match_run->replay)
        bw_replay_remark(match_run->replay, remark);
    if (!match_run->commentary)
        return;
    json_array_append_new(match_run->commentary, remark_json(remark));
    const bw_clock_text clock = bw_format_clock(remark->time_ms);
    bw_text text = { 0 };
    bw_text_append_printable(&text, remark->text, strlen(remark->text));
    if (bw_cli_has(match_run->cli, "--realtime"))
        bw_cli_note("%6s  >> %s", clock.chars, bw_text_string(&text));
    else if (bw_cli_has(match_run->cli, "--csv"))
        bw_cli_note("%6s  %s", clock.chars, bw_text_string(&text));
    else if (!match_run->cli->json)
        bw_cli_print("%6s  %s\n", clock.chars, bw_text_string(&text));
    bw_text_free(&text);
}
