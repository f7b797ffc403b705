/* Turning a sheet into a pack that holds only the differences. */
#ifndef BW_TABLES_IMPORT_H
#define BW_TABLES_IMPORT_H

#include "tables/edit.h"
#include "tables/sheet.h"

/** Sets in `edit` each cell that differs from `origin`, the tables that the sheet was made from.
 * Other cells change nothing, so a sheet cannot undo what the pack holds and it never saw; each one
 * that is not then in effect gets a warning. Saves nothing. Returns the tables as they would be,
 * for the caller to destroy, or NULL with errors added. */
bw_tables *bw_import(const bw_sheet *sheet, const bw_tables *origin, bw_edit *edit,
                     bw_diagnostics *diagnostics);

#endif
