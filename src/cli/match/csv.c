/* The results of a match, for spreadsheets: the figures of --json, one to a row. */
#include "tables/parse/csv.h"
#include "base/number.h"
#include "cli/match/match.h"

static void print_row(const char *table, const char *name, const char *figure, const json_t *value)
{
    bw_text row = { 0 };
    bw_text_format(&row, "%s,", table);
    bw_csv_write_text(name, &row);
    bw_text_format(&row, ",%s,", figure);
    if (json_is_string(value))
        bw_csv_write_text(json_string_value(value), &row);
    else if (json_is_integer(value))
        bw_text_format(&row, "%" JSON_INTEGER_FORMAT, json_integer_value(value));
    else
        bw_text_format(&row, "%s", bw_number(json_number_value(value)).chars);
    bw_cli_print("%s\n", row.chars);
    bw_text_free(&row);
}

static void print_figures(const char *table, const char *name, json_t *figures)
{
    const char *figure = NULL;
    json_t *value = NULL;
    json_object_foreach (figures, figure, value)
        if (json_is_string(value) || json_is_number(value))
            print_row(table, name, figure, value);
}

void bw_match_run_print_csv(const bw_match_run *match_run)
{
    static const char *const named[] = { "teams", "weapons", "items" };
    json_t *result = bw_match_run_json(match_run);
    bw_cli_print("table,name,figure,value\n");
    print_figures("match", "", result);
    for (int32_t seat = 0; seat < match_run->roster.count; seat++) {
        json_t *player = json_array_get(json_object_get(result, "players"), (size_t)seat);
        json_object_del(player, "name");
        print_figures("players", bw_match_name(match_run->match, seat), player);
    }
    for (int32_t i = 0; i < BW_COUNT(named); i++) {
        const char *name = NULL;
        json_t *figures = NULL;
        json_object_foreach (json_object_get(result, named[i]), name, figures)
            print_figures(named[i], name, figures);
    }
    print_figures("deaths_by", "", json_object_get(result, "deaths_by"));
    json_decref(result);
}
