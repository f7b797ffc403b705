/* `brainworks match`: reads the flags, sets the match up and plays it. */
#include "cli/match.h"

#include "cli/report.h"
#include "tables/name.h"
#include "world/library.h"

enum { MINUTE_MS = 60000, MOST_MINUTES = 7 * 24 * 60, DUELLISTS = 2 };

static const char *const duel_roster = "average,expert";
static const char *const team_roster = "casual:2,average:4,expert:2";
static const char *const flag_map = "bastions";

static const bw_flag flags[] = {
    { "--map", "NAME|FILE", "crucible", false,
      "a built-in or installed map, or a map file; with --mode ctf, bastions unless given" },
    { "--bots", "LIST", "casual:3,average:3,expert:2", false,
      "who plays, as in pro,novice or average:8, or red/blue as in pro:4/average:4; 1 to 5 are "
      "novice to pro, and 3.5 blends" },
    { "--mode", "ffa|duel|tdm|ctf", "ffa", false,
      "free-for-all, one against one, team deathmatch or capture the flag" },
    { "--minutes", "N", "10", false, "game time to play; fractions are allowed" },
    { "--seed", "N", "1", false, "the same seed plays the same match" },
    { "--realtime", NULL, NULL, false, "play at human pace, and take saved edits as they happen" },
    { "--commentary", NULL, NULL, false, "call comebacks, streaks, slumps and camping" },
    BW_REPORT_FLAG,
    { "--csv", NULL, NULL, false, "print the figures of --json for a spreadsheet" },
    { "--debug", "COMMAND", NULL, true,
      "an ai_debug command, such as \"why shotgun\", \"at 1:30 weapons\" or \"help\"" },
};

static bw_exit read_players(const bw_cli *cli, bw_sitting *sitting)
{
    bw_error err;
    int32_t mode = 0;
    if (!bw_word_read(bw_cli_value(cli, "--mode"), bw_mode_words, &mode, &err))
        return bw_cli_usage(cli, "--mode: %s", err.message);
    sitting->mode = (bw_mode)mode;

    const bool duel = sitting->mode == BW_MODE_DUEL;
    const bool teams = bw_mode_has_teams(sitting->mode);
    const char *bots = bw_cli_value(cli, "--bots");
    if ((duel || teams) && !bw_cli_has(cli, "--bots"))
        bots = duel ? duel_roster : team_roster;
    if (!bw_roster_parse(bots, &sitting->roster, &err))
        return bw_cli_usage(cli, "--bots: %s", err.message);
    if (!teams && sitting->roster.teams[0] != BW_TEAM_NONE)
        return bw_cli_usage(cli, "--bots: a / divides teams, so it needs --mode tdm or ctf");
    if (duel && sitting->roster.count != DUELLISTS)
        return bw_cli_usage(cli, "--bots: a duel takes two bots, as in %s, not %d", duel_roster,
                            sitting->roster.count);
    return BW_EXIT_DONE;
}

static bw_exit read_flags(const bw_cli *cli, bw_sitting *sitting)
{
    const double fewest_minutes = 0.001;
    double minutes = 0;
    /* JSON's whole numbers are signed, and the results repeat the seed. */
    if (!bw_cli_number(cli, "--minutes", fewest_minutes, MOST_MINUTES, &minutes) ||
        !bw_cli_whole(cli, "--seed", 0, INT64_MAX, &sitting->seed))
        return BW_EXIT_USAGE;
    sitting->duration_ms = (int32_t)lround(minutes * MINUTE_MS / BW_TICK_MS) * BW_TICK_MS;
    if (cli->json && bw_cli_has(cli, "--csv"))
        return bw_cli_usage(cli, "--csv and --json both print the result; choose one");
    return read_players(cli, sitting);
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
    const bw_library library = { .data_dir = cli->tables.data_dir,
                                 .game_dirs = cli->game_dirs,
                                 .game_dir_count = cli->game_dir_count,
                                 .packs = &cli->tables };
    bw_error err;
    const char *map = sitting->mode == BW_MODE_CTF && !bw_cli_has(cli, "--map")
                          ? flag_map
                          : bw_cli_value(cli, "--map");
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
        .sink = { take_event, sitting }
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
    .summary = "Plays one match between bots and prints the results.",
    .example = "match --bots average:8 --minutes 5",
    .flags = flags,
    .flag_count = BW_COUNT(flags),
    .run = run,
};
