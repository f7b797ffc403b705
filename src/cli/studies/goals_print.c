/* How goals did, and what was changed for them, for a terminal and for a spreadsheet. */
#include <string.h>

#include "cli/studies/print.h"

static void print_changes(const json_t *result)
{
    const json_t *changes = json_object_get(result, "changes");
    bw_cli_print("%s", json_array_size(changes) > 0 ? "\n" : "");
    for (size_t i = 0; i < json_array_size(changes); i++) {
        const json_t *change = json_array_get(changes, i);
        bw_cli_print("%s: %s \u2192 %s\n    ", bw_json_string_at(change, "name"),
                     bw_json_string_at(change, "before"), bw_json_string_at(change, "after"));
        bw_cli_print_wrapped(bw_json_string_at(change, "reason"), 4, BW_WRAP_WIDTH);
    }
}

/* A stated goal is as good as the worst of the figures that it covers. */
static const char *status_of(const json_t *result, const char *figure)
{
    static const char *const ranks[] = { "", "met", "close", "unknown", "missed" };
    const json_t *goals = json_object_get(result, "goals");
    int worst = 0;
    for (size_t i = 0; i < json_array_size(goals); i++) {
        const json_t *goal = json_array_get(goals, i);
        for (int rank = worst; rank < BW_COUNT(ranks); rank++)
            if (strcmp(bw_json_string_at(goal, "figure"), figure) == 0 &&
                strcmp(bw_json_string_at(goal, "status"), ranks[rank]) == 0)
                worst = rank;
    }
    return ranks[worst];
}

static void print_figures(const json_t *result, bool has_before)
{
    bw_text_table table = { .gap = 2 };
    bw_table_column(&table, "Figure, \u00B1 its 95% interval", BW_ALIGN_LEFT, 0);
    if (has_before)
        bw_table_column(&table, "Before     ", BW_ALIGN_RIGHT, 0);
    bw_table_column(&table, has_before ? "After     " : "Value     ", BW_ALIGN_RIGHT, 0);
    bw_table_column(&table, "Goals", BW_ALIGN_LEFT, 0);
    const char *name;
    json_t *figure;
    json_object_foreach (json_object_get(result, "figures"), name, figure) {
        const char *unit = bw_json_string_at(figure, "unit");
        bw_table_cell(&table, "  %s", bw_json_string_at(figure, "label"));
        if (has_before)
            bw_finding_cell(&table, unit, json_object_get(figure, "before"));
        bw_finding_cell(&table, unit, json_object_get(figure, "after"));
        bw_table_cell(&table, "%s", status_of(result, name));
    }
    bw_cli_print("\n");
    bw_table_print(&table);
}

static void print_maps(const json_t *result, const char *title)
{
    json_t *maps = json_object_get(result, "maps"), *map, *figure;
    const char *name, *map_name;
    bw_text_table table = { 0 };
    if (!bw_begin_map_table(&table, title, maps))
        return;
    json_object_foreach (json_object_get(result, "figures"), name, figure) {
        bw_table_cell(&table, "  %s", bw_json_string_at(figure, "label"));
        json_object_foreach (maps, map_name, map)
            bw_finding_cell(&table, bw_json_string_at(figure, "unit"),
                            json_object_get(json_object_get(map, name), "after"));
    }
    bw_table_print(&table);
}

void bw_goals_print_text(const json_t *result)
{
    const bool has_before = json_array_size(json_object_get(result, "changes")) > 0;
    bw_print_verdict(result);
    print_changes(result);
    if (json_object_size(json_object_get(result, "figures")) > 0) {
        print_figures(result, has_before);
        print_maps(result, has_before ? "After, on each map" : "On each map");
    }
    bw_cli_print("\n");
    bw_print_scale(result);
    bw_print_footer(result);
}

static void print_figure_row(const char *name, const char *map, const json_t *figure,
                             const char *status)
{
    static const char *const keys[] = { "value", "low", "high", NULL };
    json_t *texts = json_pack("[s s]", name, map);
    bw_cli_print("figure,");
    bw_print_csv_cell(json_array_get(texts, 0), ",");
    bw_print_csv_cell(json_array_get(texts, 1), "");
    bw_print_csv_keys(json_object_get(figure, "before"), keys);
    bw_print_csv_keys(json_object_get(figure, "after"), keys);
    bw_cli_print(",%s\n", status);
    json_decref(texts);
}

void bw_goals_print_csv(const json_t *result)
{
    const json_t *changes = json_object_get(result, "changes");
    bw_cli_print("kind,name,map,before,before_low,before_high,after,after_low,after_high,remark\n");
    for (size_t i = 0; i < json_array_size(changes); i++) {
        const json_t *change = json_array_get(changes, i);
        bw_cli_print("change,");
        bw_print_csv_cell(json_object_get(change, "name"), ",,");
        bw_print_csv_cell(json_object_get(change, "before"), ",,,");
        bw_print_csv_cell(json_object_get(change, "after"), ",,,");
        bw_print_csv_cell(json_object_get(change, "reason"), "\n");
    }
    const char *name, *map_name;
    json_t *figure, *map;
    json_object_foreach (json_object_get(result, "figures"), name, figure)
        print_figure_row(name, "", figure, status_of(result, name));
    json_object_foreach (json_object_get(result, "maps"), map_name, map)
        json_object_foreach (map, name, figure)
            print_figure_row(name, map_name, figure, "");
}
