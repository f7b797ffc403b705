/* `brainworks tune`: its flags, and its result for a terminal and for a spreadsheet. */
#include <string.h>

#include "base/interrupt.h"
#include "cli/packs/into.h"
#include "cli/studies/print.h"
#include "cli/studies/study.h"
#include "lab/studies/tune.h"

enum { ROWS_SHOWN = 12 };

static const bw_cli_flag flags[] = {
    BW_GOAL_FLAGS,
    { "--into", "PACK", NULL, false,
      "The pack to write in. Default: the last --pack, or else a pack called tuned." },
    { "--dry-run", NULL, NULL, false, "Find the values, and write nothing." },
    BW_ANCHOR_FLAG,
    BW_PLAYERS_FLAGS,
    BW_STUDY_FLAGS(NULL,
                   "Play at most this many matches, including those that confirm the answer."),
};

/* A long search looks briefly at dozens of values. These are the ends, and the most played. */
static json_t *main_points(const json_t *points)
{
    json_t *kept = json_array();
    const size_t count = json_array_size(points);
    for (size_t i = 0; i < count; i++) {
        const double own = bw_json_number_at(json_array_get(points, i), "matches");
        int ahead = 0;
        for (size_t other = 0; other < count; other++)
            ahead += bw_json_number_at(json_array_get(points, other), "matches") >= own;
        if (ahead <= ROWS_SHOWN || i == 0 || i + 1 == count)
            json_array_append(kept, json_array_get(points, i));
    }
    return kept;
}

static bool has_one_target(const json_t *result)
{
    return json_is_object(json_object_get(result, "goal"));
}

static void print_text(const json_t *result)
{
    if (!has_one_target(result) || json_array_size(json_object_get(result, "knobs")) != 1) {
        bw_goals_print_text(result);
        return;
    }
    bw_print_verdict(result);
    const json_t *points = json_object_get(result, "points");
    json_t *shown = main_points(points);
    bw_print_points(result, shown);
    if (json_array_size(shown) < json_array_size(points))
        bw_cli_print("--csv lists all %zu values that were tried.\n", json_array_size(points));
    bw_print_points_by_map(result, shown);
    json_decref(shown);
    bw_cli_print("\n");
    bw_print_scale(result);
    bw_print_footer(result);
}

static void print_csv(const json_t *result)
{
    const json_t *points = json_object_get(result, "points");
    const json_t *best = json_object_get(result, "best");
    if (!has_one_target(result)) {
        bw_goals_print_csv(result);
        return;
    }
    bw_print_point_heading(result, ",status");
    bw_print_point_maps(result, NULL);
    if (json_is_object(best)) {
        bw_print_point_cells(best, ",");
        bw_print_csv_cell(json_object_get(result, "status"), "");
        bw_print_point_maps(result, best);
    }
    for (size_t i = 0; i < json_array_size(points); i++) {
        bw_print_point_cells(json_array_get(points, i), ",tried");
        bw_print_point_maps(result, json_array_get(points, i));
    }
}

static const bw_printers printers = { print_text, print_csv };

static const char *pack_of(const bw_cli *cli)
{
    return bw_cli_has(cli, "--into") || cli->tables.pack_count > 0 ? bw_cli_into(cli) : "tuned";
}

static bw_exit run(const bw_cli *cli)
{
    if (!bw_cli_has(cli, "--goal") && !*cli->pack.goals)
        return bw_cli_usage(cli,
                            "tune needs a --goal, or a pack that has goals, as in: brainworks %s",
                            cli->command->example);
    bw_tune_def def = { .pack = pack_of(cli), .is_dry_run = bw_cli_has(cli, "--dry-run") };
    if (!bw_cli_read_experiment(cli, BW_MAX_PARAMETERS, &def.experiment))
        return BW_EXIT_USAGE;
    bw_cli_study host;
    const bw_exit status = bw_cli_study_open(cli, &host);
    if (status != BW_EXIT_DONE)
        return status;
    def.experiment.goals = bw_cli_read_goals(cli, &host.study->pool);
    bw_catch_interrupts(BW_CATCH_EVERY);
    return bw_cli_study_finish(&host, bw_tune(host.study, &def), &printers);
}

const bw_subcommand bw_tune_command = {
    .name = "tune",
    .operand = "[NAME[=FROM..TO]...]",
    .takes_many = true,
    .summary = "Find the least change that meets your goals, and write it as a pack.",
    .example = "tune weapons.railgun.damage --goal kill_share=25%",
    .flags = flags,
    .flag_count = BW_COUNT(flags),
    .run = run,
};
