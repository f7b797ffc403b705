#include "cli/table.h"

#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

#include "base/scalar.h"
#include "base/unicode.h"
#include "cli/cli.h"

struct bw_text_column {
    bw_alignment alignment;
    int width;
};

static int width_of(const char *cell)
{
    return bw_utf8_count(cell, strlen(cell));
}

void bw_table_column(bw_text_table *table, const char *heading, bw_alignment alignment,
                     int least_width)
{
    BW_PUSH(table->columns, (struct bw_text_column){ alignment, least_width });
    bw_table_cell(table, "%s", heading);
}

void bw_table_cell(bw_text_table *table, const char *format, ...)
{
    char cell[1024];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(cell, sizeof cell, format, arguments);
    va_end(arguments);
    struct bw_text_column *column =
        &table->columns.items[table->cells.count % table->columns.count];
    column->width = bw_imax(column->width, width_of(cell));
    BW_PUSH(table->cells, bw_pool_string(&table->pool, cell));
}

static void print_row(const bw_text_table *table, const char *const *cells)
{
    bw_text line = { 0 };
    for (int32_t i = 0; i < table->columns.count; i++) {
        const struct bw_text_column *column = &table->columns.items[i];
        const int room = column->width - width_of(cells[i]);
        const int before = column->alignment == BW_ALIGN_RIGHT ? room : 0;
        bw_text_format(&line, "%*s%s%*s", before, "", cells[i], room - before + table->gap, "");
    }
    while (line.length > 0 && line.chars[line.length - 1] == ' ')
        line.length--;
    if (line.length > 0)
        bw_cli_print("%.*s\n", line.length, line.chars);
    bw_text_free(&line);
}

void bw_table_print(bw_text_table *table)
{
    for (int32_t first = 0; first < table->cells.count; first += table->columns.count)
        print_row(table, &table->cells.items[first]);
    free(table->columns.items);
    free((void *)table->cells.items);
    bw_pool_free(&table->pool);
    *table = (bw_text_table){ 0 };
}
