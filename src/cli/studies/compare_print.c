/* A comparison for a terminal, and for a spreadsheet. */
#include <stdlib.h>
#include <string.h>

#include "base/number.h"
#include "base/units.h"
#include "cli/studies/print.h"
#include "lab/stats/metric.h"

enum { CHANGES_SHOWN = 8, NAME_WIDTH = 26 };

static void print_list(const json_t *list, const char *joint, const char *none)
{
    for (size_t i = 0; i < json_array_size(list); i++)
        bw_cli_print("%s%s", i ? joint : "", json_string_value(json_array_get(list, i)));
    bw_cli_print("%s", json_array_size(list) ? "" : none);
}

static void print_setting_up(const json_t *result)
{
    const json_t *settings = json_object_get(result, "settings");
    bw_cli_print("\nBefore: ");
    print_list(json_object_get(settings, "before"), " + ", "the tables as they stand");
    bw_cli_print("\nAfter:  ");
    print_list(json_object_get(settings, "after"), " + ", "the tables as they stand");
    bw_cli_print("\n");
    const json_t *changes = json_object_get(result, "changes");
    for (size_t i = 0; i < json_array_size(changes) && i < CHANGES_SHOWN; i++) {
        const json_t *change = json_array_get(changes, i);
        const char *before = bw_json_string_at(change, "before");
        const char *after = bw_json_string_at(change, "after");
        bw_cli_print("  %s: %s%s%s\n", bw_json_string_at(change, "name"), before,
                     *before && *after ? " \u2192 " : "", after);
    }
    if (json_array_size(changes) > CHANGES_SHOWN)
        bw_cli_print("  and %zu more\n", json_array_size(changes) - CHANGES_SHOWN);
    if (bw_json_number_at(result, "matches") == 0)
        return;
    const size_t bots = json_array_size(json_object_get(settings, "bots"));
    const double matches = bw_json_number_at(result, "matches");
    bw_cli_print("Played: %s match%s a side, %s min each, %s with %zu bot%s on ",
                 bw_number(matches).chars, matches == 1 ? "" : "es",
                 bw_number(bw_json_number_at(settings, "minutes")).chars,
                 bw_json_string_at(settings, "mode"), bots, bots == 1 ? "" : "s");
    print_list(json_object_get(settings, "maps"), ", ", "");
    bw_cli_print("\n");
}

/** How the numbers of one row are written. */
typedef struct format {
    double scale;
    int decimals;
    const char *unit;
} format;

static format format_for(const bw_metric *metric, const json_t *figure)
{
    if (metric->is_share)
        return (format){ BW_PERCENT, 1, "%" };
    const double size =
        fmax(bw_json_number_at(figure, "before"), bw_json_number_at(figure, "after"));
    return (format){ 1, (size < 100) + (size < 10), " " };
}

static bw_number_text written(double value, format how, bool is_signed)
{
    bw_number_text text = { "-" };
    if (!isnan(value))
        snprintf(text.chars, sizeof text.chars, is_signed ? "%+.*f" : "%.*f", how.decimals,
                 value * how.scale);
    return text;
}

static void add_side(bw_text_table *table, const json_t *figure, const char *side, const char *low,
                     const char *high, format how)
{
    const double value = bw_json_number_at(figure, side);
    const double reach =
        fmax(bw_json_number_at(figure, high) - value, value - bw_json_number_at(figure, low));
    bw_table_cell(table, "%s%s", written(value, how, false).chars, isnan(value) ? " " : how.unit);
    bw_table_cell(table, "%s%s", isnan(reach) ? "" : "\u00B1",
                  isnan(reach) ? "" : written(reach, how, false).chars);
}

/* Whether a reader would take the interval for a finding that the verdict does not make. */
static bool leans(const json_t *figure)
{
    return strcmp(bw_json_string_at(figure, "verdict"), "unclear") == 0 &&
           (bw_json_number_at(figure, "low") > 0 || bw_json_number_at(figure, "high") < 0);
}

/** Returns whether it refers to the footnote. */
static bool add_row(bw_text_table *table, const char *name, const bw_metric *metric,
                    const json_t *figure, const char *remark)
{
    const format how = format_for(metric, figure);
    const char *verdict = bw_json_string_at(figure, "verdict");
    bw_table_cell(table, "  %s", name);
    add_side(table, figure, "before", "before_low", "before_high", how);
    add_side(table, figure, "after", "after_low", "after_high", how);
    bw_table_cell(table, "%s", written(bw_json_number_at(figure, "change"), how, true).chars);
    bw_table_cell(table, "%7s to %s", written(bw_json_number_at(figure, "low"), how, true).chars,
                  written(bw_json_number_at(figure, "high"), how, true).chars);
    bw_table_cell(table, "%s%s%s", verdict, leans(figure) ? "*" : "", remark);
    return leans(figure);
}

static void begin_table(bw_text_table *table, const char *group, const char *label)
{
    bw_cli_print("\n");
    table->gap = 1;
    bw_table_column(table, bw_pool_format(&table->pool, "%s%s", group, label), BW_ALIGN_LEFT,
                    NAME_WIDTH);
    for (int side = 0; side < BW_SIDES; side++) {
        bw_table_column(table, side == BW_BEFORE ? "Before" : "After", BW_ALIGN_RIGHT, 7);
        bw_table_column(table, "", BW_ALIGN_LEFT, 6);
    }
    bw_table_column(table, "Change", BW_ALIGN_RIGHT, 7);
    bw_table_column(table, "   95% interval", BW_ALIGN_LEFT, 18);
    bw_table_column(table, "Verdict", BW_ALIGN_LEFT, 0);
}

static const char *remark_on(const json_t *subject, bw_pool *pool)
{
    const char *only = bw_json_string_at(subject, "only");
    const char *before = bw_json_string_at(subject, "flag_before");
    const char *after = bw_json_string_at(subject, "flag_after");
    if (*only)
        return strcmp(only, "after") == 0 ? ", new" : ", removed";
    if (*after)
        return bw_pool_format(pool, ", %s", after);
    return *before ? bw_pool_format(pool, ", was %s", before) : "";
}

typedef struct row {
    const char *name;
    const json_t *subject;
    double size; /**< Of its group's first figure, so that every table has one order. */
} row;

static int by_size(const void *first, const void *second)
{
    const row *a = first;
    const row *b = second;
    if (a->size != b->size)
        return a->size > b->size ? -1 : 1;
    return strcmp(a->name, b->name);
}

static int32_t list_rows(json_t *group, const char *key, row *rows)
{
    int32_t count = 0;
    const char *name;
    json_t *subject;
    json_object_foreach (group, name, subject) {
        const json_t *figure = json_object_get(subject, key);
        if (json_is_true(json_object_get(subject, "in_play")))
            rows[count++] = (row){ name, subject,
                                   fmax(0, fmax(bw_json_number_at(figure, "before"),
                                                bw_json_number_at(figure, "after"))) };
    }
    qsort(rows, (size_t)count, sizeof *rows, by_size);
    return count;
}

/* A map has dozens of items, so only those with something to show are printed. */
static bool is_notable(const json_t *subject, const json_t *figure, bool is_first)
{
    const char *verdict = bw_json_string_at(figure, "verdict");
    return json_is_true(json_object_get(subject, "edited")) || strcmp(verdict, "up") == 0 ||
           strcmp(verdict, "down") == 0 || is_first;
}

static bool has_mixed_strengths(const json_t *result)
{
    return json_object_size(json_object_get(result, bw_group_names[BW_GROUP_SKILLS])) > 1;
}

static bool print_group(const json_t *result, bw_group group, const char *heading)
{
    json_t *subjects = json_object_get(result, bw_group_names[group]);
    bw_pool pool = { 0 };
    row *rows = BW_POOL_NEW(&pool, row, json_object_size(subjects) + 1);
    int32_t count = BW_NONE;
    bool has_note = false;
    for (int id = 0; id < BW_METRIC_COUNT; id++) {
        const bw_metric *metric = &bw_metrics[id];
        if (metric->group != group)
            continue;
        const bool is_first = count == BW_NONE;
        if (is_first)
            count = list_rows(subjects, metric->key, rows);
        if ((id == BW_WEAPON_WEAK_SHARE || id == BW_WEAPON_STRONG_SHARE) &&
            !has_mixed_strengths(result))
            continue;
        const bool shows_all = id <= BW_WEAPON_DAMAGE || is_first || id == BW_ITEM_CONTEST;
        bw_text_table table = { 0 };
        for (const row *next = rows; next < rows + count; next++) {
            const json_t *figure = json_object_get(next->subject, metric->key);
            if (!is_notable(next->subject, figure, shows_all) ||
                (isnan(bw_json_number_at(figure, "before")) &&
                 isnan(bw_json_number_at(figure, "after"))))
                continue;
            if (table.columns.count == 0)
                begin_table(&table, heading, metric->label);
            has_note |= add_row(&table, next->name, metric, figure,
                                is_first ? remark_on(next->subject, &pool) : "");
        }
        bw_table_print(&table);
    }
    bw_pool_free(&pool);
    return has_note;
}

static bool print_match(const json_t *result)
{
    bool has_note = false;
    bw_text_table table = { 0 };
    begin_table(&table, "Matches", "");
    for (int id = BW_MATCH_PACE; id < BW_METRIC_COUNT; id++) {
        const json_t *figure =
            json_object_get(json_object_get(result, "match"), bw_metrics[id].key);
        if (figure)
            has_note |= add_row(&table, bw_metrics[id].label, &bw_metrics[id], figure, "");
    }
    bw_table_print(&table);
    return has_note;
}

static void add_change_cell(bw_text_table *table, const bw_metric *metric, const json_t *figure)
{
    const format how = format_for(metric, figure);
    const char *verdict = bw_json_string_at(figure, "verdict");
    bw_table_cell(table, "%s \u2192 %4s%s",
                  written(bw_json_number_at(figure, "before"), how, false).chars,
                  written(bw_json_number_at(figure, "after"), how, false).chars,
                  strcmp(verdict, "up") == 0 || strcmp(verdict, "down") == 0 ? "!" : " ");
}

/* `parts` holds the same groups of figures as the result, for each map or each kind of player. */
static void print_parts(const json_t *result, json_t *parts, const char *title)
{
    bw_text_table table = { 0 };
    if (!bw_begin_map_table(&table, title, parts))
        return;
    const bw_metric *share = &bw_metrics[BW_WEAPON_KILL_SHARE], *pace = &bw_metrics[BW_MATCH_PACE];
    json_t *weapons = json_object_get(result, "weapons"), *part;
    row *rows = BW_POOL_NEW(&table.pool, row, json_object_size(weapons) + 1);
    const char *name;
    for (int32_t i = 0, count = list_rows(weapons, share->key, rows); i < count; i++) {
        bw_table_cell(&table, "  %s, %% of kills", rows[i].name);
        json_object_foreach (parts, name, part) {
            const json_t *weapon = json_object_get(json_object_get(part, "weapons"), rows[i].name);
            if (json_is_true(json_object_get(weapon, "in_play")))
                add_change_cell(&table, share, json_object_get(weapon, share->key));
            else
                bw_table_cell(&table, "- ");
        }
    }
    bw_table_cell(&table, "  %s", pace->label);
    json_object_foreach (parts, name, part)
        add_change_cell(&table, pace, json_object_get(json_object_get(part, "match"), pace->key));
    bw_table_cell(&table, "  matches a side");
    json_object_foreach (parts, name, part)
        bw_table_cell(&table, "%.0f ", bw_json_number_at(part, "matches"));
    bw_table_print(&table);
    bw_cli_print("  ! marks a change that is certain in those matches alone.\n");
}

void bw_compare_print_text(const json_t *result)
{
    bw_print_verdict(result);
    print_setting_up(result);
    if (bw_json_number_at(result, "matches") == 0)
        return;
    bool has_note = print_group(result, BW_GROUP_WEAPONS, "Weapons: ");
    has_note |= print_group(result, BW_GROUP_SKILLS, "Presets: ");
    has_note |= print_match(result);
    has_note |= print_group(result, BW_GROUP_ITEMS, "Items: ");
    print_parts(result, json_object_get(result, "maps"), "On each map");
    print_parts(result, json_object_get(result, "other_players"), "With other bots");
    if (has_note)
        bw_cli_print("\n* The interval leaves out zero, but that is only a hint: among this many "
                     "figures, looked at\n  again after every match, some do so by chance. "
                     "\"up\" and \"down\" take stronger evidence.\n");
    const json_t *match = json_object_get(result, "match");
    const double margin = bw_json_number_at(json_object_get(match, "mishap_share"), "margin");
    bw_cli_print(
        "\n\"same\" is a tie to within a margin, %s points for a share; \"unclear\" needs more "
        "matches.\n"
        "--csv has every figure. To repeat: %s\n",
        bw_number(margin * BW_PERCENT).chars, bw_json_string_at(result, "repeat"));
    /* The tables have pushed the answer off the screen. */
    bw_cli_print("\nIn short:\n");
    bw_print_sentence(json_string_value(json_array_get(json_object_get(result, "verdict"), 0)));
}

static const char *const columns[] = { "before",      "after",     "change",    "low",
                                       "high",        "verdict",   "margin",    "before_low",
                                       "before_high", "after_low", "after_high" };

static const char *const map_columns[] = { "before", "after",   "change", "low",
                                           "high",   "verdict", NULL };

static void print_csv_maps(const json_t *result, bw_group group, const char *subject,
                           const char *key)
{
    json_t *maps = json_object_get(result, "maps"), *map;
    const char *name;
    json_object_foreach (maps, name, map) {
        const json_t *all = json_object_get(map, bw_group_names[group]);
        if (json_object_size(maps) > 1)
            bw_print_csv_keys(
                json_object_get(group == BW_GROUP_MATCH ? all : json_object_get(all, subject), key),
                map_columns);
    }
    bw_cli_print("\n");
}

static void print_csv_rows(const json_t *result, bw_group group, const char *name,
                           const json_t *subject)
{
    json_t *cell = json_string(name);
    for (int id = 0; id < BW_METRIC_COUNT; id++) {
        const json_t *figure = json_object_get(subject, bw_metrics[id].key);
        if (bw_metrics[id].group != group || !figure)
            continue;
        bw_cli_print("%s,", bw_group_names[group]);
        bw_print_csv_cell(cell, ",");
        bw_cli_print("%s,", bw_metrics[id].key);
        for (int i = 0; i < BW_COUNT(columns); i++)
            bw_print_csv_cell(json_object_get(figure, columns[i]), ",");
        bw_print_csv_cell(json_object_get(subject, "flag_before"), ",");
        bw_print_csv_cell(json_object_get(subject, "flag_after"), ",");
        bw_print_csv_cell(json_object_get(result, "matches"), "");
        print_csv_maps(result, group, name, bw_metrics[id].key);
    }
    json_decref(cell);
}

void bw_compare_print_csv(const json_t *result)
{
    bw_cli_print("group,name,figure,");
    for (int i = 0; i < BW_COUNT(columns); i++)
        bw_cli_print("%s,", columns[i]);
    bw_cli_print("flag_before,flag_after,matches");
    bw_print_map_headings(json_object_get(result, "maps"), map_columns);
    bw_cli_print("\n");
    for (int group = 0; group < BW_GROUP_MATCH; group++) {
        json_t *subjects = json_object_get(result, bw_group_names[group]);
        const char *name;
        json_t *subject;
        json_object_foreach (subjects, name, subject)
            print_csv_rows(result, (bw_group)group, name, subject);
    }
    print_csv_rows(result, BW_GROUP_MATCH, "", json_object_get(result, "match"));
}
