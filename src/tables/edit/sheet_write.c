#include <string.h>

#include "tables/edit/baseline.h"
#include "tables/edit/cell.h"
#include "tables/edit/sheet.h"
#include "tables/parse/csv.h"

static void write_headings(const bw_table_kind *kind, char separator, bw_text *out)
{
    bw_text_format(out, "%s", kind->noun);
    if (kind->inherits)
        bw_text_format(out, "%c%s", separator, bw_inherits_field.key);
    for (int32_t i = 0; i < kind->schema->field_count; i++) {
        const bw_field *field = &kind->schema->fields[i];
        bw_text_format(out, "%c%s", separator, field->key);
        if (bw_cell_unit(field))
            bw_text_format(out, " (%s)", bw_cell_unit(field));
    }
    bw_text_format(out, "%c" BW_BASELINE_KEY " (keep this column)\r\n", separator);
}

static void write_row(const bw_table_kind *kind, const bw_setting *setting, char separator,
                      bool is_from_packs, bw_text *out)
{
    const bw_setting *first = setting;
    const char *name = strchr(setting->record, '.') + 1;
    bw_csv_write_text(name, out);
    if (kind->inherits)
        bw_text_append(out, &separator, 1);
    for (; setting->field != kind->schema->fields; setting++)
        if (setting->field == &bw_inherits_field)
            bw_csv_write_text(setting->value.text, out);
    for (int32_t i = 0; i < kind->schema->field_count; i++) {
        bw_text_append(out, &separator, 1);
        bw_cell_write(setting[i].field, setting[i].value, separator == ';', out);
    }
    bw_text_append(out, &separator, 1);
    /* `enabled` comes first, and has no column. */
    bw_baseline_write(name, first + 1, setting + kind->schema->field_count, is_from_packs, out);
    bw_text_format(out, "\r\n");
}

void bw_sheet_write(const bw_tables *tables, bw_table_id table, bool decimal_comma,
                    bool is_from_packs, bw_text *out)
{
    const bw_table_kind *kind = &bw_table_kinds[table];
    const char separator = decimal_comma ? ';' : ',';
    write_headings(kind, separator, out);
    for (int32_t i = 0; i < tables->store->setting_count; i++) {
        const bw_setting *setting = &tables->store->settings[i];
        if (setting->field != kind->schema->fields)
            continue;
        while (setting > tables->store->settings && setting[-1].record == setting->record)
            setting--;
        write_row(kind, setting, separator, is_from_packs, out);
    }
}
