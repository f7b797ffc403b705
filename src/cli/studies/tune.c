/* `brainworks tune`: its flags, and its result for a terminal and for a spreadsheet. */
#include <string.h>

#include "base/interrupt.h"
#include "cli/packs/into.h"
#include "cli/studies/print.h"
#include "cli/studies/study.h"
#include "lab/studies/tune.h"

enum { ROWS_SHOWN = 12 };

static const bw_cli_flag flags[] = {
    { "--goal", "[OUTCOME=]VALUE", NULL, false,
      "What to reach, as in 25%, railgun.kill_share=25% or mine.rating=1700." },
    { "--within", "AMOUNT", NULL, false,
      "How close to the goal is close enough, as in 1%. The defaults are in lab.yaml." },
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

static void print_text(const json_t *result)
{
    bw_print_verdict(result);
    const json_t *points = json_object_get(result, "points");
    json_t *shown = main_points(points);
    bw_print_points(result, shown);
    if (json_array_size(shown) < json_array_size(points))
        bw_cli_print("--csv lists all %zu values that were tried.\n", json_array_size(points));
    json_decref(shown);
    bw_cli_print("\n");
    bw_print_scale(result);
    bw_print_footer(result);
}

static void print_csv(const json_t *result)
{
    const json_t *points = json_object_get(result, "points");
    const json_t *best = json_object_get(result, "best");
    bw_print_point_heading(result, ",status\n");
    if (json_is_object(best)) {
        bw_print_point_cells(best, ",");
        bw_print_csv_cell(json_object_get(result, "status"), "\n");
    }
    for (size_t i = 0; i < json_array_size(points); i++)
        bw_print_point_cells(json_array_get(points, i), ",tried\n");
}

static const bw_printers printers = { print_text, print_csv };

static const char *pack_of(const bw_cli *cli)
{
    return bw_cli_has(cli, "--into") || cli->tables.pack_count > 0 ? bw_cli_into(cli) : "tuned";
}

static bw_exit run(const bw_cli *cli)
{
    if (!bw_cli_has(cli, "--goal"))
        return bw_cli_usage(cli, "tune needs a --goal, as in: brainworks %s",
                            cli->command->example);
    const char *goal = bw_cli_value(cli, "--goal"), *sign = strchr(goal, '=');
    if (!strpbrk(goal, "0123456789"))
        return bw_cli_usage(cli, "--goal needs a number to reach, as in kill_share=25%%");
    if (strpbrk(goal, "<>"))
        return bw_cli_usage(cli, "--goal is one value to come near, not a limit; write = alone");
    bw_tune_def def = { .experiment.outcome_flag = "--goal",
                        .goal = sign ? sign + 1 : goal,
                        .within = bw_cli_value(cli, "--within"),
                        .pack = pack_of(cli),
                        .is_dry_run = bw_cli_has(cli, "--dry-run") };
    if (!bw_cli_read_experiment(cli, BW_MAX_PARAMETERS, &def.experiment))
        return BW_EXIT_USAGE;
    bw_cli_study host;
    const bw_exit status = bw_cli_study_open(cli, &host);
    if (status != BW_EXIT_DONE)
        return status;
    def.experiment.outcome =
        bw_pool_substring(&host.study->pool, goal, sign ? (size_t)(sign - goal) : 0);
    bw_catch_interrupts(BW_CATCH_EVERY);
    return bw_cli_study_finish(&host, bw_tune(host.study, &def), &printers);
}

const bw_subcommand bw_tune_command = {
    .name = "tune",
    .operand = "NAME[=FROM..TO]...",
    .takes_many = true,
    .summary = "Find values of some settings that meet a goal, and write them as a pack.",
    .example = "tune weapons.railgun.damage --goal kill_share=25%",
    .flags = flags,
    .flag_count = BW_COUNT(flags),
    .run = run,
};
