/* Changing one value in a table file's bytes, as a careful person would in an editor. */
#ifndef BW_TABLES_EDIT_REWRITE_H
#define BW_TABLES_EDIT_REWRITE_H

#include "base/file.h"
#include "base/memory.h"
#include "base/text.h"
#include "tables/schema/field.h"

/** Replaces the value of the dotted `key`, or its `#key: value` line, or else adds a line for it in
 * its section. Every other byte stays, and what is added has the file's encoding and line ends. The
 * result is read back: unless that one value alone has changed, this fails and leaves `file` as it
 * was. */
BW_MUST_CHECK bool bw_rewrite(bw_bytes *file, bool is_ini, const char *key, const char *value,
                              bw_error *err);
/** Takes the key and its value out, if it is there, with the same care. Remarks stay. */
BW_MUST_CHECK bool bw_rewrite_remove(bw_bytes *file, bool is_ini, const char *key, bw_error *err);
/** The key's value as it is written, unquoted; NULL if it is not there or the file has mistakes. */
const char *bw_rewrite_find(const bw_bytes *file, bool is_ini, const bw_field *field,
                            bw_pool *pool);
/** Appends the value, in quotes if it needs them. */
void bw_rewrite_quote(const char *value, bool is_ini, bw_text *out);

#endif
