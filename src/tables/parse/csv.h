/* The cells of a CSV file, each with its place. Only programs that use sheets link libcsv. */
#ifndef BW_TABLES_PARSE_CSV_H
#define BW_TABLES_PARSE_CSV_H

#include "tables/parse/decode.h"

typedef struct bw_csv_cell {
    const char *text; /**< Unquoted, trimmed, and never empty. */
    int32_t column;   /**< From 0, counting the empty cells before it. */
    bw_source_span mark;
} bw_csv_cell;

typedef struct bw_csv_row {
    const bw_csv_cell *cells;
    int32_t count;
} bw_csv_row;

/** Empty cells and empty rows are left out. */
typedef struct bw_csv {
    const bw_csv_row *rows;
    int32_t count;
    bw_source_span
        fault; /**< A misplaced or unclosed quote, where reading stopped; line 0 if none. */
} bw_csv;

/** Reads at most `row_limit` rows, into `pool`. */
bw_csv bw_csv_read(const bw_lines *lines, char separator, int32_t row_limit, bw_pool *pool);

/** Appends a cell that a spreadsheet takes for text, and never for a formula or a number. */
void bw_csv_write_text(const char *text, bw_text *out);
/** Takes out the apostrophes that bw_csv_write_text put in. */
const char *bw_csv_unguard(const char *cell, bw_pool *pool);

#endif
