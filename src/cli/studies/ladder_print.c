/* A ladder's result for a terminal and for a spreadsheet. */
#include <string.h>

#include "cli/studies/chart.h"
#include "cli/studies/ladder.h"
#include "cli/studies/wording.h"

enum { BAR_WIDTH = 26 };

static void print_row(const json_t *row, const char *anchor, int width, bw_span span)
{
    const char *name = bw_json_string_at(row, "skill"), *origin = bw_json_string_at(row, "origin");
    const double elo = bw_json_number_at(row, "elo");
    const double low = bw_json_number_at(row, "low"), high = bw_json_number_at(row, "high");
    bw_pool pool = { 0 };
    bw_cli_print("%2.0f  %-*s  %4.0f  %-12s  ", bw_json_number_at(row, "rank"), width, name, elo,
                 strcmp(name, anchor) == 0 ? "anchor"
                                           : bw_pool_format(&pool, "%4.0f to %4.0f", low, high));
    bw_print_interval(low, elo, high, span, BAR_WIDTH);
    const bool is_shipped = strcmp(origin, "shipped") == 0;
    bw_cli_print("  %.0f-%.0f-%.0f%s%s\n", bw_json_number_at(row, "wins"),
                 bw_json_number_at(row, "draws"), bw_json_number_at(row, "losses"),
                 is_shipped ? "" : "  ", is_shipped ? "" : origin);
    bw_pool_free(&pool);
}

static void print_standings(const json_t *result)
{
    const json_t *ratings = json_object_get(result, "ratings");
    const char *anchor = bw_json_string_at(json_object_get(result, "anchor"), "skill");
    int width = (int)strlen("Preset");
    for (size_t i = 0; i < json_array_size(ratings); i++)
        width = bw_imax(width, (int)strlen(bw_json_string_at(json_array_get(ratings, i), "skill")));
    bw_cli_print("\n    %-*s   Elo  95%% interval  %*s  Won-drawn-lost\n", width, "Preset",
                 BAR_WIDTH, "");
    for (size_t i = 0; i < json_array_size(ratings); i++)
        print_row(json_array_get(ratings, i), anchor, width, bw_span_of(ratings, "elo"));
    bw_cli_print("\n%s is set at %d. A lead of 100 is 1.8 kills for each death, and 400 is ten.\n",
                 *anchor ? anchor : "The mean", BW_ANCHOR_ELO);
}

static void print_text(const json_t *result)
{
    bw_print_verdict(result);
    const size_t count = json_array_size(json_object_get(result, "ratings"));
    if (bw_ladder_links_all((int32_t)count, (int64_t)bw_json_number_at(result, "matches")))
        print_standings(result);
    bw_print_footer(result);
}

static void print_csv(const json_t *result)
{
    static const char *const keys[] = { "skill",  "rank", "elo",   "low",   "high",
                                        "origin", "wins", "draws", "losses" };
    const json_t *ratings = json_object_get(result, "ratings");
    for (int k = 0; k < BW_COUNT(keys); k++)
        bw_cli_print("%s%s", keys[k], k + 1 < BW_COUNT(keys) ? "," : "\n");
    for (size_t i = 0; i < json_array_size(ratings); i++)
        for (int k = 0; k < BW_COUNT(keys); k++)
            bw_print_csv_cell(json_object_get(json_array_get(ratings, i), keys[k]),
                              k + 1 < BW_COUNT(keys) ? "," : "\n");
}

const bw_printers bw_ladder_printers = { print_text, print_csv };
