/* What a row of a sheet held before the user edited it, so that an import can tell an edited cell
 * from one that the pack has moved on from.
 *
 * A baseline is a string of digests, one for the row's name and one for each key with its value.
 * It therefore holds however rows and columns are moved or deleted. Sheets keep it, so the digest
 * is part of their format. */
#ifndef BW_TABLES_EDIT_BASELINE_H
#define BW_TABLES_EDIT_BASELINE_H

#include "tables/schema/setting.h"

/** The heading of the column. Its # makes it a note to versions that do not know it. */
#define BW_BASELINE_KEY "#exported"

typedef struct bw_baseline {
    const char *exported; /**< The digests from the sheet; NULL if the row has none. */
    const char *imported; /**< Those of the row's last import; NULL if there was none. */
} bw_baseline;

/** Appends the cell of a record, whose settings run from `first` to `end`. */
void bw_baseline_write(const char *name, const bw_setting *first, const bw_setting *end,
                       bool is_from_packs, bw_text *out);
/** The digests in such a cell, or NULL if it is damaged. */
const char *bw_baseline_read(const char *cell, bool *is_from_packs);
bool bw_baseline_is_of(const char *exported, const char *name);

/** Whether the cell differs from what it was at the last import, or else at the export. */
bool bw_baseline_is_edited(const bw_baseline *baseline, const bw_field *field, bw_value cell);
/** Whether this value in the tables is one that the sheet was made from or has brought about. */
bool bw_baseline_knows(const bw_baseline *baseline, const bw_field *field, bw_value value);

/* A sheet that is imported is often edited further and imported again. Its history has a line for
 * each row: begin it, add its cells and the values that it knows, and end it with a line feed. */
void bw_baseline_begin_line(const char *exported, bw_text *history);
void bw_baseline_add_cell(const bw_field *field, bw_value cell, bw_text *history);
void bw_baseline_add_known(const bw_field *field, bw_value value, bw_text *history);
/** The row's line in the history, copied to `pool`, or NULL. */
const char *bw_baseline_find_line(const char *history, const char *exported, bw_pool *pool);

#endif
