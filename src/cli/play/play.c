/* `brainworks play`: the game's client, with a server inside it that plays by the tables. */
#include "cli/play/play.h"

#include "base/environment.h"
#include "cli/packs/into.h"
#include "cli/report.h"

static const bw_cli_flag flags[] = {
    BW_LAUNCH_MAP_FLAG,
    { "--bots", "LIST", "casual,average:2,expert", false,
      "Who else plays, as in pro,novice or average:8, or none. pro:2/average:3 is your team "
      "against the other." },
    BW_LAUNCH_FILL_FLAG,
    { "--mode", BW_MODE_CHOICES, BW_USUAL_MODE, false, "The kind of match." },
    { "--exec", "FILE", NULL, false, "Console commands of your own, such as set fraglimit 10." },
    { "--commentary", NULL, NULL, false, "Print the commentary with the results." },
    BW_REPORT_FLAG,
    BW_LAUNCH_RESULTS_FLAG,
    { "--live", "PIPE", NULL, false,
      "Send the match to this named pipe as it is played. The studio uses this to show it." },
    { "--engine", "FILE", NULL, false, "The ioquake3 client." },
    { "--install", "DIR", NULL, false, "The game's folder, which holds baseoa." },
    { "--plugin", "FILE", NULL, false, "BrainWorks's module." },
};

static bw_exit check(bw_launch *launch)
{
    bw_exit status = bw_launch_read_flags(launch);
    if (status == BW_EXIT_DONE)
        status = bw_cli_report_check(launch->cli);
    if (status == BW_EXIT_DONE)
        status = bw_launch_check(launch);
    if (status == BW_EXIT_DONE && !bw_environment("DISPLAY") &&
        !bw_environment("WAYLAND_DISPLAY") && !bw_environment("SDL_VIDEODRIVER"))
        return bw_cli_fail("there is no screen to play on, as DISPLAY is not set. Run this on a "
                           "desktop, or host a game here with: brainworks server --rules tables");
    return status;
}

static void introduce(const bw_tables *tables, const bw_roster *roster)
{
    const bw_pack_info *pack = &tables->pack;
    if (*pack->title)
        bw_cli_note("%s%s%s", pack->title, *pack->author ? ", by " : "", pack->author);
    if (*pack->description)
        bw_cli_note("%s", pack->description);
    for (int32_t seat = 0; seat < roster->count; seat++) {
        const bw_character *character = bw_tables_character(tables, roster->skills[seat]);
        if (character && *character->description)
            bw_cli_note("%s: %s", roster->skills[seat], character->description);
    }
}

/* The tables have been checked, so this fails only if they were edited this moment. */
static bool present_characters(bw_launch *launch, bw_error *err)
{
    bw_tables *tables = NULL;
    bw_diagnostics unheard = { 0 };
    const bool done = !bw_tables_load(&launch->cli->tables, &tables, &unheard) ||
                      bw_bot_list_write(tables, bw_launch_file(launch, "."), err);
    if (tables && done)
        introduce(tables, &launch->roster);
    bw_tables_destroy(tables);
    bw_diagnostics_free(&unheard);
    return done;
}

static bw_exit play(bw_launch *launch)
{
    bw_error err;
    bw_launch_hold_signals();
    if (!bw_launch_furnish(launch, &err) || !bw_profile_bring(launch, &err) ||
        !present_characters(launch, &err))
        return bw_cli_fail("%s", err.message);
    bw_cli_note("Starting OpenArena on %s. Quit it, or press Ctrl-C here, to see the results.",
                launch->maps.items[0].name);
    bw_cli_note_where_to_edit(launch->cli);

    bw_console console = { .launch = launch };
    const bool ended_well = bw_launch_run(launch, (bw_vigil){ bw_console_follow, &console }, &err);
    bw_console_follow(&console);
    bw_profile_keep(launch);
    json_t *matches = bw_play_read_matches(launch);
    const bool has_matches = json_array_size(matches) > 0;
    bw_exit status = has_matches ? bw_play_present(launch, matches) : BW_EXIT_DONE;
    json_decref(matches);
    if (!ended_well) {
        bw_cli_flush();
        bw_console_print_last_lines(&console);
        status = bw_cli_fail("%s", err.message);
    } else if (!has_matches) {
        bw_cli_note("The game ended before a match began, so there are no results.");
        if (console.has_errors || launch->cli->json || bw_cli_has(launch->cli, "--report"))
            status = BW_EXIT_FAILED;
    }
    bw_console_close(&console);
    return status;
}

static bw_exit run(const bw_cli *cli)
{
    bw_launch launch = { .cli = cli, .is_client = true, .rules = BW_RULES_TABLES };
    bw_exit status = check(&launch);
    if (status == BW_EXIT_DONE)
        status = play(&launch);
    bw_launch_free(&launch);
    return status;
}

const bw_subcommand bw_play_command = {
    .name = "play",
    .summary = "Play against the bots in OpenArena, with your own weapons and rules.",
    .example = "play --pack mine --bots average:3",
    .flags = flags,
    .flag_count = BW_COUNT(flags),
    .run = run,
};
