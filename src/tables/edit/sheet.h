/* Weapons, items or skills as a spreadsheet: a row for each record, a column for each setting. */
#ifndef BW_TABLES_EDIT_SHEET_H
#define BW_TABLES_EDIT_SHEET_H

#include "base/file.h"
#include "tables/schema/kind.h"
#include "tables/schema/setting.h"

/** The tables that have sheets are the first this many. */
enum { BW_SHEET_TABLES = BW_TABLE_SKILLS + 1 };
/** The headings must be among this many first rows that hold anything. */
enum { BW_SHEET_TITLE_ROWS = 20 };

typedef struct bw_sheet_cell {
    const bw_field *field;
    bw_value value;
    bw_source_span mark;
} bw_sheet_cell;

typedef struct bw_sheet_row {
    const char *name; /**< Folded, and fit to name a file. */
    bw_source_span mark;
    const bw_sheet_cell *cells; /**< Those that are not empty. */
    int32_t count;
    const char *exported; /**< Its baseline; NULL for a new row, or if the sheet has none. */
} bw_sheet_row;

typedef struct bw_sheet {
    bw_table_id table;
    const bw_sheet_row *rows;
    int32_t count;
    bool is_from_packs; /**< It was exported with a pack or a --set. */
    bw_pool pool;       /**< Owns everything. */
} bw_sheet;

/** Reads CSV as any spreadsheet saves it, and checks each value. Returns false if it added errors.
 * Whatever the result, free `out->pool`. */
bool bw_sheet_read(const char *name, const bw_bytes *bytes, bw_sheet *out,
                   bw_diagnostics *diagnostics);
/** Appends the table as CSV. With decimal commas, semicolons separate the cells. */
void bw_sheet_write(const bw_tables *tables, bw_table_id table, bool decimal_comma,
                    bool is_from_packs, bw_text *out);

#endif
