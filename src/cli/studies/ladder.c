/* `brainworks ladder`: its flags, and its result for a terminal and for a spreadsheet. */
#include <string.h>

#include "cli/studies/print.h"
#include "cli/studies/study.h"
#include "cli/style_table.h"
#include "lab/studies/ladder.h"

enum { BAR_WIDTH = 26 };

static const bw_cli_flag flags[] = {
    { "--bots", "LIST", NULL, false,
      "The presets or levels to rate, as in mine,expert,3.5. Default: all presets but level 0 and "
      "those that adapt." },
    { "--anchor", "PRESET", "average", false,
      "The preset whose rating is fixed at 1500. If the default does not play, the mean of all "
      "ratings is 1500." },
    BW_STUDY_FLAGS("60", "Play exactly this many duels; the number must be even."),
    BW_SHARD_FLAG,
};

static void add_row(bw_text_table *table, const json_t *row, const char *anchor, bw_bounds span)
{
    const char *name = bw_json_string_at(row, "skill"), *origin = bw_json_string_at(row, "origin");
    bw_table_cell(table, "%.0f", bw_json_number_at(row, "rank"));
    bw_table_cell(table, "%s", name);
    bw_table_cell(table, "%.0f", bw_json_number_at(row, "elo"));
    if (strcmp(name, anchor) == 0)
        bw_table_cell(table, "anchor");
    else
        bw_table_cell(table, "%4.0f to %4.0f", bw_json_number_at(row, "low"),
                      bw_json_number_at(row, "high"));
    bw_interval_cell(table, row, "elo", span, BAR_WIDTH);
    bw_table_cell(table, "%.0f-%.0f-%.0f  %s", bw_json_number_at(row, "wins"),
                  bw_json_number_at(row, "draws"), bw_json_number_at(row, "losses"),
                  strcmp(origin, "shipped") == 0 ? "" : origin);
}

static const json_t *rating_on(const json_t *map, const json_t *row)
{
    return json_object_get(json_object_get(map, "ratings"), bw_json_string_at(row, "skill"));
}

static void print_maps(const json_t *result)
{
    const json_t *ratings = json_object_get(result, "ratings");
    json_t *maps = json_object_get(result, "maps"), *map;
    const char *name;
    bw_text_table table = { 0 };
    if (!bw_begin_map_table(&table, "On each map", maps))
        return;
    for (size_t i = 0; i < json_array_size(ratings); i++) {
        bw_table_cell(&table, "  %s", bw_json_string_at(json_array_get(ratings, i), "skill"));
        json_object_foreach (maps, name, map)
            bw_finding_cell(&table, "elo", rating_on(map, json_array_get(ratings, i)));
    }
    bw_table_print(&table);
}

static void print_standings(const json_t *result)
{
    const json_t *ratings = json_object_get(result, "ratings");
    const char *anchor = bw_json_string_at(json_object_get(result, "anchor"), "skill");
    bw_text_table table = { .gap = 2 };
    bw_table_column(&table, "", BW_ALIGN_RIGHT, 2);
    bw_table_column(&table, "Preset", BW_ALIGN_LEFT, 0);
    bw_table_column(&table, "Elo", BW_ALIGN_RIGHT, 4);
    bw_table_column(&table, "95% interval", BW_ALIGN_LEFT, 0);
    bw_table_column(&table, "", BW_ALIGN_LEFT, 0);
    bw_table_column(&table, "Won-drawn-lost", BW_ALIGN_LEFT, 0);
    for (size_t i = 0; i < json_array_size(ratings); i++)
        add_row(&table, json_array_get(ratings, i), anchor, bw_bounds_of_rows(ratings, "elo"));
    bw_cli_print("\n");
    bw_table_print(&table);
    bw_cli_print("\n%s is set at %d. A lead of 100 is 1.8 kills for each death, and 400 is ten.\n",
                 *anchor ? anchor : "The mean", BW_ANCHOR_ELO);
    print_maps(result);
    bw_print_styles(ratings, "skill");
}

static void print_text(const json_t *result)
{
    bw_print_verdict(result);
    const size_t count = json_array_size(json_object_get(result, "ratings"));
    if (bw_round_robin_links_all((int32_t)count, (int64_t)bw_json_number_at(result, "matches")))
        print_standings(result);
    bw_print_footer(result);
}

#define KEY(key, ...) #key,

static void print_csv(const json_t *result)
{
    static const char *const keys[] = {
        "skill",  "rank", "elo",   "low",    "high",
        "origin", "wins", "draws", "losses", BW_STYLE_FIGURES(KEY) "favourite_weapon"
    };
    const json_t *ratings = json_object_get(result, "ratings");
    static const char *const map_keys[] = { "value", "low", "high", NULL };
    json_t *maps = json_object_get(result, "maps"), *map;
    const char *name;
    for (int k = 0; k < BW_COUNT(keys); k++)
        bw_cli_print("%s%s", keys[k], k + 1 < BW_COUNT(keys) ? "," : "");
    bw_print_map_headings(maps, map_keys);
    bw_cli_print("\n");
    for (size_t i = 0; i < json_array_size(ratings); i++) {
        const json_t *row = json_array_get(ratings, i);
        for (int k = 0; k < BW_COUNT(keys); k++)
            bw_print_csv_cell(json_object_get(row, keys[k]), k + 1 < BW_COUNT(keys) ? "," : "");
        json_object_foreach (maps, name, map)
            if (json_object_size(maps) > 1)
                bw_print_csv_keys(rating_on(map, row), map_keys);
        bw_cli_print("\n");
    }
}

static const bw_printers printers = { print_text, print_csv };

static bw_exit run(const bw_cli *cli)
{
    const bw_ladder_def def = { .bots = bw_cli_value(cli, "--bots"),
                                .anchor = bw_cli_value(cli, "--anchor"),
                                .chose_anchor = bw_cli_has(cli, "--anchor") };
    bw_cli_study host;
    const bw_exit status = bw_cli_study_open(cli, &host);
    if (status != BW_EXIT_DONE)
        return status;
    return bw_cli_study_finish(&host, bw_ladder(host.study, &def), &printers);
}

const bw_subcommand bw_ladder_command = {
    .name = "ladder",
    .summary = "Rate skill presets by duels, to show how strong each one is.",
    .example = "ladder --pack mypack",
    .flags = flags,
    .flag_count = BW_COUNT(flags),
    .run = run,
};
