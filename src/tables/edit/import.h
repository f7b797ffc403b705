/* Turning a sheet into a pack that holds only the differences. */
#ifndef BW_TABLES_EDIT_IMPORT_H
#define BW_TABLES_EDIT_IMPORT_H

#include "tables/edit/edit.h"
#include "tables/edit/sheet.h"

typedef struct bw_import_def {
    const bw_sheet *sheet;
    const bw_tables *origin; /**< What a row with no baseline is taken to have been made from. */
    const char *history;     /**< As the sheet's last import into this pack left it, or NULL. */
    bool overwrites;         /**< An edited cell wins over a later change to its setting. */
} bw_import_def;

/** Sets in `edit` each cell that was edited, and refuses one whose setting has changed meanwhile.
 * Other cells change nothing; each one that is not then in effect gets a warning. Saves nothing.
 * Returns the tables as they would be, for the caller to destroy, and appends the next import's
 * `history`; or returns NULL with errors added. */
bw_tables *bw_import(const bw_import_def *def, bw_edit *edit, bw_text *history,
                     bw_diagnostics *diagnostics);

#endif
