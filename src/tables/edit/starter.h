/* Starting files: every setting of a record, with its meaning and range, ready to edit. */
#ifndef BW_TABLES_EDIT_STARTER_H
#define BW_TABLES_EDIT_STARTER_H

#include "tables/schema/kind.h"
#include "tables/schema/setting.h"

typedef struct bw_start_value {
    const bw_field *field;
    bw_value value;
} bw_start_value;

/** Appends the settings of `model`, such as `weapons.rocket`. With `own` NULL, each is behind a #.
 * Otherwise the file stands alone: only defaults are, and `own`, which ends with a NULL field,
 * replaces some of the model's values. */
void bw_starter_write(const bw_tables *tables, const bw_table_kind *kind, const char *model,
                      const bw_start_value *own, bw_text *out);
/** Appends a sentence that says what the field accepts; nothing for a text. */
void bw_field_describe_range(const bw_field *field, bw_text *out);

#endif
