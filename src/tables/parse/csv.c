#include "tables/parse/csv.h"

#include <csv.h>
#include <stdlib.h>
#include <string.h>

typedef struct collector {
    const bw_lines *lines;
    bw_pool *pool;
    BW_LIST(bw_csv_cell) cells;
    BW_LIST(bw_csv_row) rows;
    int32_t cells_seen;
    int32_t line, column;             /**< Of the character being read. */
    int32_t start_line, start_column; /**< Of the cell being read. */
} collector;

static bw_source_span cell_mark(const collector *collect)
{
    const int32_t width =
        collect->line == collect->start_line ? collect->column - collect->start_column : 1;
    return bw_lines_mark(collect->lines, collect->start_line, collect->start_column, width);
}

static bool is_space(char letter)
{
    return letter == ' ' || letter == '\t' || letter == '\n';
}

static void end_cell(void *data, size_t size, void *user)
{
    collector *collect = user;
    const char *text = data;
    for (; size > 0 && is_space(*text); size--)
        text++;
    while (size > 0 && is_space(text[size - 1]))
        size--;
    if (size > 0)
        BW_PUSH(collect->cells, (bw_csv_cell){ bw_pool_substring(collect->pool, text, size),
                                               collect->cells_seen, cell_mark(collect) });
    collect->cells_seen++;
    collect->start_line = collect->line;
    collect->start_column = collect->column + 1;
}

static void end_row(int ending, void *user)
{
    (void)ending;
    collector *collect = user;
    const int32_t count = collect->cells.count;
    if (count > 0)
        BW_PUSH(collect->rows, (bw_csv_row){ bw_pool_copy(collect->pool, collect->cells.items,
                                                          (size_t)count, sizeof(bw_csv_cell)),
                                             count });
    collect->cells.count = 0;
    collect->cells_seen = 0;
    collect->start_line = collect->line + 1;
    collect->start_column = 1;
}

/* A byte at a time, because libcsv does not say where a cell was. */
static bool feed_line(struct csv_parser *parser, collector *collect)
{
    collect->column = 0;
    for (const char *at = collect->lines->text[collect->line - 1];; at++) {
        const bool continues_character = ((unsigned char)*at & 0xC0U) == 0x80U;
        collect->column += !continues_character;
        if (csv_parse(parser, *at ? at : "\n", 1, end_cell, end_row, collect) != 1)
            return false;
        if (!*at)
            return true;
    }
}

bw_csv bw_csv_read(const bw_lines *lines, char separator, int32_t row_limit, bw_pool *pool)
{
    struct csv_parser parser;
    csv_init(&parser, CSV_STRICT | CSV_STRICT_FINI | CSV_REPALL_NL);
    csv_set_delim(&parser, (unsigned char)separator);
    /* Its buffer grows by this much at a time, and a cell can be as long as the file. */
    csv_set_blk_size(&parser, 1U << 16U);
    collector collect = { lines, pool, .start_line = 1, .start_column = 1 };
    bool sound = true;
    while (sound && collect.line < lines->count && collect.rows.count < row_limit) {
        collect.line++;
        sound = feed_line(&parser, &collect);
    }
    bw_csv csv = { 0 };
    if (!sound || csv_fini(&parser, end_cell, end_row, &collect) != 0)
        csv.fault = cell_mark(&collect);
    csv_free(&parser);
    csv.count = collect.rows.count;
    csv.rows = bw_pool_copy(pool, collect.rows.items, (size_t)csv.count, sizeof *csv.rows);
    free(collect.cells.items);
    free(collect.rows.items);
    return csv;
}

/* A spreadsheet that expects the other separator starts a cell there, whatever the quotes say. */
static bool may_start_cell(const char *text, const char *at)
{
    return at == text || at[-1] == ',' || at[-1] == ';';
}

static bool needs_guard(const char *at)
{
    at += strspn(at, " \"");
    /* 0xEF starts the wide forms of these signs, which Excel accepts too. */
    return *at && strchr("=+-@'0123456789\xEF", *at);
}

void bw_csv_write_text(const char *text, bw_text *out)
{
    const bool quoted = strpbrk(text, ",;\" ") != NULL;
    bw_text_append(out, "\"", quoted);
    for (const char *at = text; *at; at++) {
        bw_text_append(out, "'", may_start_cell(text, at) && needs_guard(at));
        bw_text_append(out, "\"", *at == '"');
        bw_text_append(out, at, 1);
    }
    bw_text_append(out, "\"", quoted);
}

const char *bw_csv_unguard(const char *cell, bw_pool *pool)
{
    char *text = BW_POOL_NEW(pool, char, strlen(cell) + 1);
    char *end = text;
    for (const char *at = cell; *at; at++)
        if (*at != '\'' || !may_start_cell(cell, at) || !needs_guard(at + 1))
            *end++ = *at;
    return text;
}
