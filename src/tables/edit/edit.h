/* Changing a pack on the user's behalf. Changes gather in memory, where they can be tried, and are
 * then saved all together or not at all:
 *
 *     bw_edit *edit = bw_edit_begin(&def, "mypack", &problems);
 *     if (edit && bw_edit_set(edit, BW_TABLE_WEAPONS, "rocket", field, value, &problems)) {
 *         bw_tables *tables = bw_edit_build(edit, &problems);
 *         if (tables && bw_edit_save(edit, &problems))
 *             ...
 *     }
 *     bw_edit_destroy(edit);
 */
#ifndef BW_TABLES_EDIT_EDIT_H
#define BW_TABLES_EDIT_EDIT_H

#include "base/file.h"
#include "tables/load/load.h"
#include "tables/schema/kind.h"
#include "tables/schema/value.h"

typedef struct bw_edit bw_edit;

/** `pack` is found as --pack finds it; failing that, it is a folder that saving will make. It lies
 * over the other packs of `def`, whose strings are borrowed and whose sets and map are not used.
 * Returns NULL, with an error added, for the shipped tables or a shipped pack. */
bw_edit *bw_edit_begin(const bw_tables_def *def, const char *pack, bw_diagnostics *diagnostics);
void bw_edit_destroy(bw_edit *edit); /**< Accepts NULL. Drops what was not saved. */

const char *bw_edit_folder(const bw_edit *edit);
/** The packs in the order that they are applied. The one being written is last, if it existed. */
const bw_tables_def *bw_edit_def(const bw_edit *edit);
/** The path of the record's file in the pack, whether or not that exists. Here and below, `record`
 * is empty for a table that is one file, and otherwise has passed bw_edit_check_name. */
const char *bw_edit_path(bw_edit *edit, bw_table_id table, const char *record);

/** Gives a setting a value, keeping the rest of its file as the user wrote it. */
BW_MUST_CHECK bool bw_edit_set(bw_edit *edit, bw_table_id table, const char *record,
                               const bw_field *field, bw_value value, bw_diagnostics *diagnostics);
/** Likewise with the value spelt out. NULL takes the setting out of the file, and the file out of
 * the pack if that leaves it without a byte. */
BW_MUST_CHECK bool bw_edit_set_text(bw_edit *edit, bw_table_id table, const char *record,
                                    const bw_field *field, const char *text,
                                    bw_diagnostics *diagnostics);
/** The record's file with the changes so far, until the next; no data if the pack has none. */
bw_bytes bw_edit_bytes(const bw_edit *edit, bw_table_id table, const char *record);
/** Replaces the whole of that file with a copy of `bytes`; with no data, removes it. */
void bw_edit_put(bw_edit *edit, bw_table_id table, const char *record, bw_bytes bytes);
/** Whether that file is in the pack even when links are followed, and is no shipped one. */
bool bw_edit_is_confined(bw_edit *edit, bw_table_id table, const char *record);
/** Adds a whole file; refuses if the pack has one for that record. */
BW_MUST_CHECK bool bw_edit_add(bw_edit *edit, bw_table_id table, const char *record,
                               const char *text, bw_diagnostics *diagnostics);

/** The tables with the changes so far, for the caller to destroy; NULL if they have errors. */
bw_tables *bw_edit_build(const bw_edit *edit, bw_diagnostics *diagnostics);
/** Call once. Each file is replaced in one step. If one cannot be, someone else has changed it
 * meanwhile, or Ctrl-C comes in time, the pack is left as it was. */
BW_MUST_CHECK bool bw_edit_save(bw_edit *edit, bw_diagnostics *diagnostics);

/** Whether the pack, found as --pack finds it, is part of the shipped tables. */
bool bw_edit_is_shipped(const bw_tables_def *def, const char *pack);
/** Whether a folded name will do for a weapon, item or preset, and so for its file. */
BW_MUST_CHECK bool bw_edit_check_name(const char *name, bw_error *err);

#endif
