/* `brainworks match`: reads the flags, sets the match up and plays it. */
#include "cli/match/match.h"

#include "cli/players.h"
#include "cli/report.h"
#include "world/map/library.h"

static const bw_cli_flag flags[] = {
    { "--map", "NAME|FILE", BW_USUAL_MAP, false,
      "A built-in or installed map, or a map file. A mode may have its own default, such as "
      "bastions for ctf." },
    BW_PLAYERS_FLAGS,
    { "--minutes", "N", BW_USUAL_MINUTES, false, "Game time to play; fractions are allowed." },
    { "--seed", "N", "1", false, "The same seed plays the same match." },
    { "--realtime", NULL, NULL, false,
      "Play at normal speed, and apply edits as soon as they are saved." },
    { "--commentary", NULL, NULL, false,
      "Comment on comebacks, streaks, slumps and camping, and show what characters say." },
    BW_REPORT_FLAG,
    { "--csv", NULL, NULL, false, "Print the figures of --json for a spreadsheet." },
    { "--debug", "COMMAND", NULL, true,
      "An ai_debug command, such as \"why shotgun\", \"at 1:30 weapons\" or \"help\"." },
};

static bw_exit read_flags(const bw_cli *cli, bw_match_run *match_run)
{
    /* JSON's whole numbers are signed, and the results repeat the seed. */
    if (!bw_cli_read_minutes(cli, &match_run->duration_ms) ||
        !bw_cli_whole(cli, "--seed", 0, INT64_MAX, &match_run->seed))
        return BW_EXIT_USAGE;
    if (cli->json && bw_cli_has(cli, "--csv"))
        return bw_cli_usage(cli, "--csv and --json both print the result; choose one");
    return bw_cli_read_players(cli, &match_run->mode, &match_run->roster);
}

static void take_event(void *context, const bw_event *event)
{
    bw_match_run *match_run = context;
    bw_match_run_note_event(match_run, event);
    if (match_run->is_live)
        bw_match_run_announce(match_run, event);
}

static bw_exit set_up(bw_match_run *match_run)
{
    const bw_cli *cli = match_run->cli;
    const bw_library library = bw_cli_library(cli);
    bw_error err;
    bw_pool pool = { 0 };
    const bool is_open = bw_library_open(&library, bw_cli_map_for(cli, match_run->mode, &pool),
                                         &match_run->map, &err);
    bw_pool_free(&pool);
    if (!is_open || !bw_level_create(match_run->map, match_run->mode, &match_run->level, &err))
        return bw_cli_fail("%s", err.message);
    match_run->tables = bw_cli_load_tables(cli, bw_map_name(match_run->map), match_run->mode->name);
    if (!match_run->tables)
        return BW_EXIT_FAILED;

    if (bw_cli_has(cli, "--commentary"))
        match_run->commentary = json_array();
    if (bw_cli_has(cli, "--report"))
        match_run->replay = bw_replay_create(BW_MAX_REPLAY_BYTES);
    const bw_match_def def = {
        .tables = match_run->tables,
        .level = match_run->level,
        .cache_folder = cli->cache_folder,
        .roster = &match_run->roster,
        .duration_ms = match_run->duration_ms,
        .seed = match_run->seed,
        .listener = { match_run->commentary || match_run->replay ? bw_match_run_take_remark : NULL,
                      match_run },
        .sink = { take_event, match_run, .skips_tracers = !match_run->replay }
    };
    if (!bw_match_create(&def, &match_run->match, &err))
        return bw_cli_fail("%s", err.message);
    return BW_EXIT_DONE;
}

json_t *bw_match_run_json(const bw_match_run *match_run)
{
    const bw_match_view view = bw_match_view_of(match_run->match);
    json_t *json = bw_match_json(&view, (int64_t)match_run->seed, match_run->reloads);
    if (match_run->commentary)
        json_object_set(json, "commentary", match_run->commentary);
    return json;
}

static void print_text(const bw_match_run *match_run)
{
    if (json_array_size(match_run->commentary) > 0)
        bw_cli_print("\n");
    json_t *result = bw_match_run_json(match_run);
    bw_cli_print_match(result);
    bw_cli_advise_on_match(match_run->cli, match_run->tables, result);
    json_decref(result);
}

static bw_exit play(bw_match_run *match_run)
{
    bw_match_run_note_tick(match_run);
    if (match_run->is_live)
        bw_match_run_play_live(match_run);
    else
        while (!bw_match_is_over(match_run->match)) {
            bw_schedule_serve(match_run);
            bw_match_step(match_run->match);
            bw_match_run_note_tick(match_run);
        }
    bw_schedule_finish(match_run);

    if (match_run->cli->json)
        bw_cli_print_json(bw_match_run_json(match_run));
    else if (bw_cli_has(match_run->cli, "--csv"))
        bw_match_run_print_csv(match_run);
    else
        print_text(match_run);
    return bw_match_run_report(match_run);
}

static bw_exit run(const bw_cli *cli)
{
    bw_match_run match_run = { .cli = cli, .is_live = bw_cli_has(cli, "--realtime") };
    bw_exit status = read_flags(cli, &match_run);
    if (status == BW_EXIT_DONE)
        status = bw_cli_report_check(cli);
    if (status == BW_EXIT_DONE)
        status = set_up(&match_run);
    if (status == BW_EXIT_DONE)
        status = bw_schedule_read_flags(&match_run);
    if (status == BW_EXIT_DONE)
        status = play(&match_run);
    bw_replay_destroy(match_run.replay);
    bw_heat_free(&match_run.heat);
    bw_schedule_free(&match_run.schedule);
    json_decref(match_run.commentary);
    bw_match_destroy(match_run.match);
    bw_level_destroy(match_run.level);
    bw_map_destroy(match_run.map);
    bw_tables_destroy(match_run.tables);
    return status;
}

const bw_subcommand bw_match_command = {
    .name = "match",
    .summary = "Play one match between bots and print the results.",
    .example = "match --bots average:8 --minutes 5",
    .flags = flags,
    .flag_count = BW_COUNT(flags),
    .run = run,
};
