#include "cli/studies/print.h"

#include <math.h>
#include <string.h>

#include "base/number.h"
#include "lab/stats/rating.h"
#include "lab/studies/objective.h"
#include "lab/studies/verdict.h"
#include "tables/parse/csv.h"

enum { BAR_WIDTH = 36 };

void bw_print_sentence(const char *text)
{
    /* A command must stay on one line, to be copied. */
    if (strstr(text, " --set ") || strstr(text, " --pack "))
        bw_cli_print("%s\n", text);
    else
        bw_cli_print_wrapped(text, 2, BW_WRAP_WIDTH);
}

void bw_print_verdict(const json_t *result)
{
    const json_t *verdict = json_object_get(result, "verdict");
    for (size_t i = 0; i < json_array_size(verdict); i++)
        bw_print_sentence(json_string_value(json_array_get(verdict, i)));
}

void bw_print_footer(const json_t *result)
{
    const json_t *settings = json_object_get(result, "settings");
    const char *stopped = bw_json_string_at(result, "stopped");
    bw_text maps = { 0 };
    bw_text_list(&maps, json_object_get(settings, "maps"));
    const double minutes = bw_json_number_at(settings, "minutes");
    bw_cli_print("Played %.0f %s of %s minute%s on %s", bw_json_number_at(result, "matches"),
                 bw_mode_named(bw_json_string_at(settings, "mode"))->is_duel ? "duels" : "matches",
                 bw_number(minutes).chars, minutes == 1 ? "" : "s", bw_text_string(&maps));
    if (strcmp(stopped, "budget") == 0)
        bw_cli_print(", until time ran out; a larger --budget would tell more");
    else if (strcmp(stopped, "interrupt") == 0)
        bw_cli_print(", until interrupted");
    bw_cli_print(".\nTo repeat: %s\n", bw_json_string_at(result, "repeat"));
    bw_text_free(&maps);
}

void bw_print_csv_cell(const json_t *value, const char *after)
{
    bw_text text = { 0 };
    if (json_is_string(value))
        bw_csv_write_text(json_string_value(value), &text);
    else if (json_is_number(value))
        bw_text_format(&text, "%s", bw_number(json_number_value(value)).chars);
    else if (json_is_boolean(value))
        bw_text_format(&text, "%s", json_is_true(value) ? "true" : "false");
    /* A line feed in a name would start a new row, whose first cell nothing has guarded. */
    for (int32_t i = 0; i < text.length; i++)
        if (text.chars[i] == '\n')
            text.chars[i] = '?';
    bw_cli_print("%s%s", bw_text_string(&text), after);
    bw_text_free(&text);
}

bw_bounds bw_bounds_of_rows(const json_t *rows, const char *key)
{
    bw_bounds span = { INFINITY, -INFINITY };
    for (size_t i = 0; i < json_array_size(rows); i++) {
        const json_t *row = json_array_get(rows, i);
        const double value = bw_json_number_at(row, key);
        span.low = fmin(span.low, fmin(value, bw_json_number_at(row, "low")));
        span.high = fmax(span.high, fmax(value, bw_json_number_at(row, "high")));
    }
    return span;
}

/* Not a number stays so, and then matches no column. */
static double column_of(double value, bw_bounds span, int width)
{
    return round((value - span.low) / (span.high > span.low ? span.high - span.low : 1) *
                 (width - 1));
}

void bw_interval_cell(bw_text_table *table, const json_t *row, const char *key, bw_bounds span,
                      int width)
{
    const double first = column_of(bw_json_number_at(row, "low"), span, width);
    const double dot = column_of(bw_json_number_at(row, key), span, width);
    const double last = column_of(bw_json_number_at(row, "high"), span, width);
    bw_text bar = { 0 };
    for (int at = 0; at < width; at++)
        bw_text_format(&bar, "%s",
                       at == dot                   ? "\u25CF"
                       : at >= first && at <= last ? "\u2500"
                                                   : " ");
    bw_table_cell(table, "%s", bw_text_string(&bar));
    bw_text_free(&bar);
}

const char *bw_figure_text(const char *unit, double value, bw_pool *pool)
{
    int scale = 0;
    while (scale + 1 < BW_SCALE_COUNT && strcmp(unit, bw_scale_words[scale]) != 0)
        scale++;
    return bw_objective_text(&(bw_objective){ .scale = (bw_scale_kind)scale }, value, pool);
}

void bw_finding_cell(bw_text_table *table, const char *unit, const json_t *finding)
{
    const double value = bw_json_number_at(finding, "value");
    const double reach =
        fmax(bw_json_number_at(finding, "high") - value, value - bw_json_number_at(finding, "low"));
    const char *reach_text = bw_figure_text(unit, reach, &table->pool);
    if (isnan(value))
        bw_table_cell(table, "-      ");
    else
        bw_table_cell(table, "%s \u00B1%-4.*s", bw_figure_text(unit, value, &table->pool),
                      (int)strcspn(reach_text, "%"), reach_text);
}

size_t bw_begin_map_table(bw_text_table *table, const char *title, json_t *maps)
{
    if (json_object_size(maps) < 2)
        return 0;
    bw_cli_print("\n");
    table->gap = 2;
    bw_table_column(table, title, BW_ALIGN_LEFT, 0);
    json_t *own;
    const char *name;
    json_object_foreach (maps, name, own)
        bw_table_column(table, name, BW_ALIGN_RIGHT, 0);
    return json_object_size(maps);
}

void bw_print_map_headings(json_t *maps, const char *const *keys)
{
    const char *name;
    json_t *own;
    json_object_foreach (maps, name, own) {
        for (const char *const *key = keys; *key && json_object_size(maps) > 1; key++) {
            json_t *heading = json_sprintf("%s.%s", name, *key);
            bw_cli_print(",");
            bw_print_csv_cell(heading, "");
            json_decref(heading);
        }
    }
}

void bw_print_csv_keys(const json_t *figure, const char *const *keys)
{
    for (; *keys; keys++) {
        bw_cli_print(",");
        bw_print_csv_cell(json_object_get(figure, *keys), "");
    }
}

static const char *unit_of(const json_t *result)
{
    return bw_json_string_at(json_object_get(result, "outcome"), "unit");
}

const char *bw_point_text(const json_t *result, const json_t *point, const char *key, bw_pool *pool)
{
    return bw_figure_text(unit_of(result), bw_json_number_at(point, key), pool);
}

static void add_point(bw_text_table *table, const json_t *result, const json_t *point,
                      bw_bounds span)
{
    const json_t *parameters = json_object_get(result, "knobs");
    const json_t *texts = json_object_get(point, "texts");
    bool is_now = true;
    for (size_t k = 0; k < json_array_size(parameters); k++) {
        const json_t *parameter = json_array_get(parameters, k), *text = json_array_get(texts, k);
        is_now &= json_equal(text, json_object_get(parameter, "now_text")) != 0;
        bw_table_cell(table, "%s", json_string_value(text));
    }
    bw_pool *pool = &table->pool;
    bw_table_cell(table, "%s", bw_point_text(result, point, "value", pool));
    bw_table_cell(table, "%6s to %s", bw_point_text(result, point, "low", pool),
                  bw_point_text(result, point, "high", pool));
    bw_table_cell(table, "%.0f", bw_json_number_at(point, "matches"));
    bw_interval_cell(table, point, "value", span, BAR_WIDTH / (int)json_array_size(parameters));
    const bool is_best =
        json_equal(texts, json_object_get(json_object_get(result, "best"), "texts"));
    bw_table_cell(table, "%s%s", is_now ? "now " : "", is_best ? "best" : "");
}

void bw_print_points(const json_t *result, const json_t *points)
{
    const json_t *parameters = json_object_get(result, "knobs");
    if (bw_json_number_at(result, "matches") == 0)
        return;
    bw_text_table table = { .gap = 2 };
    for (size_t k = 0; k < json_array_size(parameters); k++)
        bw_table_column(&table, bw_json_string_at(json_array_get(parameters, k), "name"),
                        BW_ALIGN_RIGHT, 7);
    bw_table_column(&table, "Outcome", BW_ALIGN_RIGHT, 0);
    bw_table_column(&table, "  95% interval", BW_ALIGN_LEFT, 16);
    bw_table_column(&table, "Matches", BW_ALIGN_RIGHT, 0);
    bw_table_column(&table, "", BW_ALIGN_LEFT, 0);
    bw_table_column(&table, "", BW_ALIGN_LEFT, 0);
    const bw_bounds span = bw_bounds_of_rows(points, "value");
    for (size_t i = 0; i < json_array_size(points); i++)
        add_point(&table, result, json_array_get(points, i), span);
    bw_cli_print("\n");
    bw_table_print(&table);
}

void bw_print_scale(const json_t *result)
{
    if (strcmp(unit_of(result), bw_scale_words[BW_SCALE_ELO]) == 0)
        bw_cli_print("Ratings come from duels against %s, who is set at %d.\n",
                     bw_json_string_at(json_object_get(result, "outcome"), "anchor"),
                     BW_ANCHOR_ELO);
}

void bw_print_point_heading(const json_t *result, const char *after)
{
    const json_t *parameters = json_object_get(result, "knobs");
    for (size_t k = 0; k < json_array_size(parameters); k++)
        bw_print_csv_cell(json_object_get(json_array_get(parameters, k), "name"), ",");
    bw_print_csv_cell(json_object_get(json_object_get(result, "outcome"), "name"), ",");
    bw_cli_print("low,high,matches%s", after);
}

void bw_print_point_cells(const json_t *point, const char *after)
{
    const json_t *values = json_object_get(point, "values");
    for (size_t k = 0; k < json_array_size(values); k++)
        bw_print_csv_cell(json_array_get(values, k), ",");
    bw_print_csv_cell(json_object_get(point, "value"), ",");
    bw_print_csv_cell(json_object_get(point, "low"), ",");
    bw_print_csv_cell(json_object_get(point, "high"), ",");
    bw_print_csv_cell(json_object_get(point, "matches"), after);
}

void bw_print_point_maps(const json_t *result, const json_t *point)
{
    static const char *const keys[] = { "value", "low", "high", NULL };
    json_t *maps = json_object_get(
               point ? point : json_array_get(json_object_get(result, "points"), 0), "maps"),
           *own;
    const char *name;
    if (!point)
        bw_print_map_headings(maps, keys);
    json_object_foreach (maps, name, own)
        if (point && json_object_size(maps) > 1)
            bw_print_csv_keys(own, keys);
    bw_cli_print("\n");
}

void bw_print_points_by_map(const json_t *result, const json_t *points)
{
    bw_text_table table = { 0 };
    if (!bw_begin_map_table(&table, "On each map",
                            json_object_get(json_array_get(points, 0), "maps")))
        return;
    for (size_t i = 0; i < json_array_size(points); i++) {
        const json_t *point = json_array_get(points, i);
        bw_text values = { 0 };
        bw_text_list(&values, json_object_get(point, "texts"));
        bw_table_cell(&table, "  %s", bw_text_string(&values));
        bw_text_free(&values);
        const char *name;
        json_t *own;
        json_object_foreach (json_object_get(point, "maps"), name, own)
            bw_finding_cell(&table, unit_of(result), own);
    }
    bw_table_print(&table);
}
