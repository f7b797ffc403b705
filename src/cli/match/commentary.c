/* `brainworks match --commentary`: each remark goes to the terminal, and is kept for --json. */
#include <string.h>

#include "base/unicode.h"
#include "cli/match/match.h"

void bw_match_run_take_remark(void *context, const bw_remark *remark)
{
    const bw_match_run *match_run = context;
    if (match_run->replay)
        bw_replay_remark(match_run->replay, remark);
    if (!match_run->commentary)
        return;
    json_array_append_new(
        match_run->commentary,
        bw_remark_json(remark, remark->seat == BW_NONE
                                   ? NULL
                                   : bw_match_name(match_run->match, remark->seat)));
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
