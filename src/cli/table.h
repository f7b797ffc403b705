/* Columns of text for a terminal, each as wide as its widest cell. */
#ifndef BW_CLI_TABLE_H
#define BW_CLI_TABLE_H

#include "base/memory.h"

typedef enum bw_alignment { BW_ALIGN_RIGHT, BW_ALIGN_LEFT } bw_alignment;

/** Starts zeroed but for `gap`. Add all the columns, and then the cells, row by row. */
typedef struct bw_text_table {
    int gap; /**< Spaces between columns. */
    BW_LIST(struct bw_text_column) columns;
    BW_LIST(const char *) cells; /**< The headings are the first row. */
    bw_pool pool;
} bw_text_table;

/** If every heading is empty, their row is left out. */
void bw_table_column(bw_text_table *table, const char *heading, bw_alignment alignment,
                     int least_width);
void bw_table_cell(bw_text_table *table, const char *format, ...) BW_PRINTF(2, 3);
/** Prints the table and frees it. */
void bw_table_print(bw_text_table *table);

#endif
