/* `brainworks sweep`: its flags, and its result for a terminal and for a spreadsheet. */
#include "lab/studies/sweep.h"
#include "cli/studies/print.h"
#include "cli/studies/study.h"

static const bw_cli_flag flags[] = {
    { "--outcome", "NAME", NULL, false,
      "What to chart, such as railgun.kill_share, quad.pickups, pro.rating or pace. Default: what "
      "suits the first setting." },
    { "--steps", "N", NULL, false,
      "How many values of each setting to try. Default: about 9 for one setting, and about 5 each "
      "for two." },
    BW_ANCHOR_FLAG,
    BW_PLAYERS_FLAGS,
    BW_STUDY_FLAGS("60", "Play exactly this many matches, shared among all the values."),
    BW_SHARD_FLAG,
};

static const char *text_of(const json_t *point, size_t axis)
{
    return json_string_value(json_array_get(json_object_get(point, "texts"), axis));
}

/* The taller the block, the higher the figure; the reach is that of the interval's longer arm. */
static void add_point(bw_text_table *table, const json_t *result, const json_t *point,
                      bw_bounds span)
{
    static const char *const blocks[] = { "\u2581", "\u2582", "\u2583", "\u2584",
                                          "\u2585", "\u2586", "\u2587", "\u2588" };
    const double value = bw_json_number_at(point, "value");
    const double reach =
        fmax(bw_json_number_at(point, "high") - value, value - bw_json_number_at(point, "low"));
    const double height = fmax((value - span.low) / (span.high - span.low), 0);
    json_t *arm = json_pack("{so}", "reach", bw_json_rounded(reach, 4));
    bw_table_cell(table, "%s %5s",
                  isfinite(value) ? blocks[lround(height * (BW_COUNT(blocks) - 1))] : " ",
                  bw_point_text(result, point, "value", &table->pool));
    bw_table_cell(table, "\u00B1%s", bw_point_text(result, arm, "reach", &table->pool));
    json_decref(arm);
}

static void print_plane(const json_t *result)
{
    const json_t *parameters = json_object_get(result, "knobs");
    const json_t *points = json_object_get(result, "points");
    const size_t width = (size_t)bw_json_number_at(json_array_get(parameters, 0), "steps");
    bw_cli_print("\nAcross: %s. Down: %s. \u00B1 gives the 95%% interval.\n",
                 bw_json_string_at(json_array_get(parameters, 0), "name"),
                 bw_json_string_at(json_array_get(parameters, 1), "name"));
    bw_text_table table = { .gap = 1 };
    bw_table_column(&table, "", BW_ALIGN_RIGHT, 7);
    for (size_t i = 0; i < width; i++) {
        bw_table_column(&table, text_of(json_array_get(points, i), 0), BW_ALIGN_RIGHT, 0);
        bw_table_column(&table, "", BW_ALIGN_LEFT, 6);
    }
    bw_bounds span = { INFINITY, -INFINITY };
    for (size_t i = 0; i < json_array_size(points); i++) {
        const double value = bw_json_number_at(json_array_get(points, i), "value");
        span = (bw_bounds){ fmin(span.low, value), fmax(span.high, value) };
    }
    for (size_t first = 0; first < json_array_size(points); first += width) {
        bw_table_cell(&table, "%s", text_of(json_array_get(points, first), 1));
        for (size_t i = first; i < first + width; i++)
            add_point(&table, result, json_array_get(points, i), span);
    }
    bw_table_print(&table);
}

static void print_text(const json_t *result)
{
    bw_print_verdict(result);
    if (json_array_size(json_object_get(result, "knobs")) == 1)
        bw_print_points(result, json_object_get(result, "points"));
    else
        print_plane(result);
    bw_print_points_by_map(result, json_object_get(result, "points"));
    bw_cli_print("\n");
    bw_print_scale(result);
    bw_print_footer(result);
}

static void print_csv(const json_t *result)
{
    const json_t *points = json_object_get(result, "points");
    bw_print_point_heading(result, "");
    bw_print_point_maps(result, NULL);
    for (size_t i = 0; i < json_array_size(points); i++) {
        bw_print_point_cells(json_array_get(points, i), "");
        bw_print_point_maps(result, json_array_get(points, i));
    }
}

static const bw_printers printers = { print_text, print_csv };

static bw_exit run(const bw_cli *cli)
{
    const char *outcome = bw_cli_value(cli, "--outcome");
    bw_sweep_def def = { .experiment.outcome = outcome ? outcome : "" };
    uint64_t steps = 0;
    if (!bw_cli_read_experiment(cli, BW_MAX_AXES, &def.experiment) ||
        (bw_cli_has(cli, "--steps") && !bw_cli_whole(cli, "--steps", 2, BW_MAX_STEPS, &steps)))
        return BW_EXIT_USAGE;
    def.steps = (int32_t)steps;
    bw_cli_study host;
    const bw_exit status = bw_cli_study_open(cli, &host);
    if (status != BW_EXIT_DONE)
        return status;
    return bw_cli_study_finish(&host, bw_sweep(host.study, &def), &printers);
}

const bw_subcommand bw_sweep_command = {
    .name = "sweep",
    .operand = "NAME=FROM..TO",
    .takes_many = true,
    .summary = "Chart an outcome against one or two settings.",
    .example = "sweep weapons.rocket.reload=400ms..1.2s",
    .flags = flags,
    .flag_count = BW_COUNT(flags),
    .run = run,
};
