/* `brainworks match`: reads the flags, sets the match up and plays it. */
#include "cli/match.h"

#include "cli/players.h"
#include "cli/report.h"
#include "world/library.h"

static const bw_flag flags[] = {
    { "--map", "NAME|FILE", "crucible", false,
      "A built-in or installed map, or a map file; with --mode ctf, bastions unless given." },
    BW_PLAYERS_FLAGS,
    { "--minutes", "N", BW_USUAL_MINUTES, false, "Game time to play; fractions are allowed." },
    { "--seed", "N", "1", false, "The same seed plays the same match." },
    { "--realtime", NULL, NULL, false, "Play at human pace, and take saved edits as they happen." },
    { "--commentary", NULL, NULL, false, "Call comebacks, streaks, slumps and camping." },
    BW_REPORT_FLAG,
    { "--csv", NULL, NULL, false, "Print the figures of --json for a spreadsheet." },
    { "--debug", "COMMAND", NULL, true,
      "An ai_debug command, such as \"why shotgun\", \"at 1:30 weapons\" or \"help\"." },
};

static bw_exit read_flags(const bw_cli *cli, bw_sitting *sitting)
{
    /* JSON's whole numbers are signed, and the results repeat the seed. */
    if (!bw_cli_read_minutes(cli, &sitting->duration_ms) ||
        !bw_cli_whole(cli, "--seed", 0, INT64_MAX, &sitting->seed))
        return BW_EXIT_USAGE;
    if (cli->json && bw_cli_has(cli, "--csv"))
        return bw_cli_usage(cli, "--csv and --json both print the result; choose one");
    return bw_cli_read_players(cli, &sitting->mode, &sitting->roster);
}

static void take_event(void *context, const bw_event *event)
{
    bw_sitting *sitting = context;
    bw_sitting_note_event(sitting, event);
    if (sitting->is_live)
        bw_sitting_announce(sitting, event);
}

static bw_exit set_up(bw_sitting *sitting)
{
    const bw_cli *cli = sitting->cli;
    const bw_library library = bw_cli_library(cli);
    bw_error err;
    const char *map = bw_cli_map_for(cli, sitting->mode);
    if (!bw_library_open(&library, map, &sitting->map, &err) ||
        !bw_level_create(sitting->map, sitting->mode, &sitting->level, &err))
        return bw_cli_fail("%s", err.message);
    sitting->tables =
        bw_cli_load_tables(cli, bw_map_name(sitting->map), bw_mode_words[sitting->mode]);
    if (!sitting->tables)
        return BW_EXIT_FAILED;

    if (bw_cli_has(cli, "--commentary"))
        sitting->commentary = json_array();
    if (bw_cli_has(cli, "--report"))
        sitting->replay = bw_replay_create(BW_MAX_REPLAY_BYTES);
    const bw_match_def def = {
        .tables = sitting->tables,
        .level = sitting->level,
        .cache_folder = cli->cache_folder,
        .roster = &sitting->roster,
        .duration_ms = sitting->duration_ms,
        .seed = sitting->seed,
        .listener = { sitting->commentary || sitting->replay ? bw_sitting_hear : NULL, sitting },
        .sink = { take_event, sitting, .skips_tracers = !sitting->replay }
    };
    if (!bw_match_create(&def, &sitting->match, &err))
        return bw_cli_fail("%s", err.message);
    return BW_EXIT_DONE;
}

static bw_exit play(bw_sitting *sitting)
{
    bw_sitting_note_tick(sitting);
    if (sitting->is_live)
        bw_sitting_play_live(sitting);
    else
        while (!bw_match_is_over(sitting->match)) {
            bw_agenda_serve(sitting);
            bw_match_step(sitting->match);
            bw_sitting_note_tick(sitting);
        }
    bw_agenda_finish(sitting);

    if (sitting->cli->json)
        bw_cli_print_json(bw_sitting_json(sitting));
    else if (bw_cli_has(sitting->cli, "--csv"))
        bw_sitting_print_csv(sitting);
    else
        bw_sitting_print_text(sitting);
    return bw_sitting_report(sitting);
}

static bw_exit run(const bw_cli *cli)
{
    bw_sitting sitting = { .cli = cli, .is_live = bw_cli_has(cli, "--realtime") };
    bw_exit status = read_flags(cli, &sitting);
    if (status == BW_EXIT_DONE)
        status = bw_cli_report_check(cli);
    if (status == BW_EXIT_DONE)
        status = set_up(&sitting);
    if (status == BW_EXIT_DONE)
        status = bw_agenda_read_flags(&sitting);
    if (status == BW_EXIT_DONE)
        status = play(&sitting);
    bw_replay_destroy(sitting.replay);
    bw_heat_free(&sitting.heat);
    bw_agenda_free(&sitting.agenda);
    json_decref(sitting.commentary);
    bw_match_destroy(sitting.match);
    bw_level_destroy(sitting.level);
    bw_map_destroy(sitting.map);
    bw_tables_destroy(sitting.tables);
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
