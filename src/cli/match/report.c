/* `brainworks match --report`: watches the match, and then writes the page. */
#include "cli/report.h"
#include "base/shell.h"
#include "cli/match/match.h"
#include "report/map_views.h"

void bw_match_run_note_tick(bw_match_run *match_run)
{
    if (!match_run->replay)
        return;
    if (!match_run->heat.traffic)
        match_run->heat = bw_heat_over(bw_heat_grid(bw_match_nav(match_run->match)));
    bw_heat_tick(&match_run->heat, bw_match_snapshot(match_run->match));
    const bw_match_view view = bw_match_view_of(match_run->match);
    bw_replay_tick(match_run->replay, &view);
}

void bw_match_run_note_event(bw_match_run *match_run, const bw_event *event)
{
    if (!match_run->replay)
        return;
    bw_heat_event(&match_run->heat, event);
    bw_replay_event(match_run->replay, event);
}

static json_t *repeat_command(const bw_cli *cli)
{
    static const char *const idle[] = { "--report",     "--json",     "--csv",
                                        "--commentary", "--realtime", NULL };
    json_t *words = bw_cli_words(cli, idle);
    if (!bw_cli_has(cli, "--seed")) {
        json_array_append_new(words, json_string("--seed"));
        json_array_append_new(words, json_string(bw_cli_value(cli, "--seed")));
    }
    return bw_shell_command(words);
}

bw_exit bw_match_run_report(const bw_match_run *match_run)
{
    if (!match_run->replay)
        return BW_EXIT_DONE;
    bw_weapon_rates weapon_rates = { 0 };
    bw_weapon_rates_add_match(&weapon_rates, match_run->match);
    json_t *map_views =
        json_pack("[[o]]", bw_side_json(bw_match_nav(match_run->match), match_run->tables,
                                        &match_run->heat, &weapon_rates, 1));
    bw_weapon_rates_free(&weapon_rates);

    json_t *result = bw_match_run_json(match_run);
    /* The replay has as much of the commentary as it has room for. */
    json_object_del(result, "commentary");
    json_object_set_new(result, "repeat", repeat_command(match_run->cli));
    const bw_match_view view = bw_match_view_of(match_run->match);
    const bw_exit status = bw_cli_report(
        match_run->cli, &(bw_report){ "match", &match_run->cli->tables, result, map_views,
                                      bw_replay_finish(match_run->replay, &view) });
    json_decref(result);
    return status;
}
