#include "cli/style_table.h"

#include "base/number.h"
#include "base/units.h"
#include "cli/cli.h"
#include "cli/table.h"
#include "match/style.h"

/* As many as fit a terminal. The rest are in --json and --csv. */
static const struct {
    bw_style_id figure;
    int decimals;
} shown[] = { { BW_STYLE_camped_share, 0 },
              { BW_STYLE_fighting_range, 0 },
              { BW_STYLE_speed, 0 },
              { BW_STYLE_advance, 0 },
              { BW_STYLE_jumps_per_minute, 1 },
              { BW_STYLE_rocket_jumps_per_minute, 1 },
              { BW_STYLE_revenge_share, 0 } };

static void add_figure(bw_text_table *table, const json_t *row, int32_t column)
{
    const bw_style_figure *figure = &bw_style_figures[shown[column].figure];
    const double value = bw_json_number_at(row, figure->key) * (figure->is_share ? BW_PERCENT : 1);
    if (isnan(value))
        bw_table_cell(table, "-");
    else
        bw_table_cell(table, "%s%s", bw_number_fixed(value, shown[column].decimals).chars,
                      figure->is_share ? "%" : "");
}

void bw_print_styles(const json_t *rows, const char *name_key)
{
    bw_text_table table = { .gap = 1 };
    bw_table_column(&table, "Style", BW_ALIGN_LEFT, 10);
    for (int32_t i = 0; i < BW_COUNT(shown); i++)
        bw_table_column(&table, bw_style_figures[shown[i].figure].heading, BW_ALIGN_RIGHT, 6);
    bw_table_column(&table, " Favourite", BW_ALIGN_LEFT, 0);
    for (size_t at = 0; at < json_array_size(rows); at++) {
        const json_t *row = json_array_get(rows, at);
        const char *favourite = bw_json_string_at(row, "favourite_weapon");
        bw_table_cell(&table, "%s", bw_json_string_at(row, name_key));
        for (int32_t i = 0; i < BW_COUNT(shown); i++)
            add_figure(&table, row, i);
        bw_table_cell(&table, " %s", *favourite ? favourite : "-");
    }
    bw_cli_print("\n");
    bw_table_print(&table);
}
