/* One setting's value, to and from a spreadsheet's cell. */
#ifndef BW_TABLES_EDIT_CELL_H
#define BW_TABLES_EDIT_CELL_H

#include "tables/schema/value.h"

/** The decimal marks that a sheet is seen to use; it may show both, or neither. */
typedef struct bw_decimals {
    bool point, comma;
} bw_decimals;

/** Notes the cell's decimal mark, unless that could as well group thousands. */
void bw_cell_notice(const char *cell, bw_decimals *decimals);
/** A bare number is in `unit`, which the column's heading gave and may be empty. */
BW_MUST_CHECK bool bw_cell_read(const bw_field *field, const char *cell, const char *unit,
                                bw_decimals decimals, bw_pool *pool, bw_value *out, bw_error *err);

/** The unit for the heading of the field's column, or NULL. */
const char *bw_cell_unit(const bw_field *field);
/** Numbers are bare, so that a spreadsheet can calculate with them. */
void bw_cell_write(const bw_field *field, bw_value value, bool decimal_comma, bw_text *out);

#endif
