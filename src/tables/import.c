#include "tables/import.h"

#include <string.h>

#include "base/scalar.h"

typedef struct importer {
    const bw_sheet *sheet;
    const bw_table_kind *kind;
    bw_edit *edit;
    bw_diagnostics *diagnostics;
    bw_pool *pool;
} importer;

/* The record's first setting, or NULL. */
static const bw_setting *record_in(const bw_tables *tables, const bw_table_kind *kind,
                                   const char *name)
{
    const size_t length = strlen(kind->name);
    for (int32_t i = 0; i < tables->store->record_count; i++) {
        const char *record = tables->store->records[i]->record;
        if (bw_starts_with(record, kind->name) && record[length] == '.' &&
            strcmp(record + length + 1, name) == 0)
            return tables->store->records[i];
    }
    return NULL;
}

static const bw_setting *setting_in(const bw_tables *tables, const bw_setting *record,
                                    const bw_field *field)
{
    const bw_setting *end = tables->store->settings + tables->store->setting_count;
    for (const bw_setting *at = record; at && at < end && at->record == record->record; at++)
        if (at->field == field)
            return at;
    return NULL;
}

static bool holds(const bw_tables *tables, const bw_setting *record, const bw_sheet_cell *cell)
{
    if (cell->field == &bw_enabled_field)
        return (record != NULL) == (cell->value.number != 0);
    const bw_setting *setting = setting_in(tables, record, cell->field);
    return setting && bw_value_equal(setting->value, cell->value);
}

static bw_nearest nearest_record(const bw_tables *tables, const bw_table_kind *kind,
                                 const char *name)
{
    bw_nearest nearest = { .typed = name };
    for (int32_t i = 0; i < tables->store->record_count; i++) {
        const char *record = tables->store->records[i]->record;
        if (bw_starts_with(record, kind->name))
            bw_nearest_offer(&nearest, record + strlen(kind->name) + 1);
    }
    return nearest;
}

static const bw_sheet_cell *cell_of(const bw_sheet_row *row, const bw_field *field)
{
    for (int32_t i = 0; i < row->count; i++)
        if (row->cells[i].field == field)
            return &row->cells[i];
    return NULL;
}

/* The loader would find these mistakes too, but in files that the user has never seen. */
static void check_reference(const importer *import, const bw_tables *before,
                            const bw_sheet_cell *cell)
{
    const bool is_weapon = cell->field->type == BW_FIELD_WEAPON;
    const char *name = cell->value.text;
    if (is_weapon ? strcmp(name, "none") == 0 : cell->field != &bw_inherits_field)
        return;
    const bw_table_kind *kind = is_weapon ? &bw_table_kinds[BW_TABLE_WEAPONS] : import->kind;
    for (int32_t i = 0; kind == import->kind && i < import->sheet->count; i++)
        if (strcmp(import->sheet->rows[i].name, name) == 0)
            return;
    if (record_in(before, kind, name))
        return;
    const bw_nearest nearest = nearest_record(before, kind, name);
    bw_diagnose(import->diagnostics, cell->mark, "there is no %s \"%.60s\"%s", kind->noun, name,
                bw_did_you_mean(&nearest).chars);
}

static void check_new_row(const importer *import, const bw_tables *before, const bw_sheet_row *row)
{
    const bw_table_kind *kind = import->kind;
    const bw_nearest nearest = nearest_record(before, kind, row->name);
    for (int32_t i = 0; !cell_of(row, &bw_inherits_field) && i < kind->schema->field_count; i++) {
        const bw_field *field = &kind->schema->fields[i];
        if (!field->fallback && !cell_of(row, field)) {
            bw_diagnose(import->diagnostics, row->mark,
                        "there is no %s \"%s\", and a new one needs a cell under \"%s\"%s",
                        kind->noun, row->name, kind->inherits ? bw_inherits_field.key : field->key,
                        bw_did_you_mean(&nearest).chars);
            return;
        }
    }
}

static bool set(const importer *import, const bw_sheet_row *row, const bw_sheet_cell *cell)
{
    return bw_edit_set(import->edit, import->sheet->table, row->name, cell->field, cell->value,
                       import->diagnostics);
}

static bool is_disabled(const importer *import, const bw_tables *tables, const char *name)
{
    return bw_tables_setting(tables, bw_pool_format(import->pool, "%s.%s.%s", import->kind->name,
                                                    name, bw_enabled_field.key)) &&
           !record_in(tables, import->kind, name);
}

static void lay_row(const importer *import, const bw_tables *origin, const bw_tables *before,
                    const bw_sheet_row *row)
{
    const bw_setting *exported = record_in(origin, import->kind, row->name);
    const bw_setting *current = record_in(before, import->kind, row->name);
    const bool has_parent = cell_of(row, &bw_inherits_field) != NULL;
    const int32_t errors = import->diagnostics->errors;
    if (!current && !exported && is_disabled(import, before, row->name)) {
        /* Its values are not known until it is back in the game. */
        const bw_sheet_cell *enabled = cell_of(row, &bw_enabled_field);
        if (enabled && enabled->value.number != 0)
            set(import, row, enabled);
        return;
    }
    if (!current && !exported)
        check_new_row(import, before, row);
    for (int32_t i = 0; i < row->count && import->diagnostics->errors == errors; i++) {
        const bw_sheet_cell *cell = &row->cells[i];
        const bool starts_disabled = !current && !exported && cell->field == &bw_enabled_field;
        if (!starts_disabled && (holds(origin, exported, cell) || holds(before, current, cell)))
            continue;
        check_reference(import, before, cell);
        /* What a new preset inherits is not known until its parents are laid. */
        const bool can_wait = has_parent && !starts_disabled
                                  ? cell->field != &bw_inherits_field
                                  : bw_value_is_fallback(cell->field, cell->value);
        if ((current || exported || !can_wait) && !set(import, row, cell))
            return;
    }
}

static bw_tables *build_quietly(const importer *import)
{
    bw_diagnostics unheard = { 0 };
    bw_tables *tables = bw_edit_build(import->edit, &unheard);
    bw_diagnostics_free(&unheard);
    return tables;
}

/* Sets each edited cell that could not be judged before the others were laid. Returns how many. */
static int32_t settle(const importer *import, const bw_tables *origin)
{
    bw_tables *now = build_quietly(import);
    int32_t count = 0;
    for (int32_t i = 0; now && i < import->sheet->count; i++) {
        const bw_sheet_row *row = &import->sheet->rows[i];
        const bw_setting *exported = record_in(origin, import->kind, row->name);
        const bw_setting *current = record_in(now, import->kind, row->name);
        for (const bw_sheet_cell *cell = row->cells; current && cell < row->cells + row->count;
             cell++)
            if (!holds(origin, exported, cell) && !holds(now, current, cell))
                count += set(import, row, cell);
    }
    bw_tables_destroy(now);
    return count;
}

static void warn_of_overruled(const importer *import, const bw_tables *after,
                              const bw_sheet_row *row)
{
    const bw_setting *record = record_in(after, import->kind, row->name);
    const bw_sheet_cell *enabled = cell_of(row, &bw_enabled_field);
    if (!record && (!enabled || enabled->value.number != 0))
        bw_warn(
            import->diagnostics, row->mark,
            "%s is disabled, so this row has no effect; \"brainworks show --changed\" says where",
            row->name);
    for (int32_t i = 0; i < row->count; i++) {
        const bw_setting *setting = setting_in(after, record, row->cells[i].field);
        if (!setting || bw_value_equal(setting->value, row->cells[i].value))
            continue;
        bw_text value = { 0 };
        bw_value_write(setting->field, setting->value, &value);
        bw_warn(import->diagnostics, row->cells[i].mark,
                "%s is %s, from %s:%d, since this cell was not changed; to have the cell win, "
                "import with --pack %s",
                setting->name, bw_text_string(&value), setting->mark.file, setting->mark.line,
                bw_edit_folder(import->edit));
        bw_text_free(&value);
    }
}

bw_tables *bw_import(const bw_sheet *sheet, const bw_tables *origin, bw_edit *edit,
                     bw_diagnostics *diagnostics)
{
    bw_pool pool = { 0 };
    const importer import = { sheet, &bw_table_kinds[sheet->table], edit, diagnostics, &pool };
    bw_tables *before = build_quietly(&import);
    if (!before)
        return bw_edit_build(edit, diagnostics);
    const int32_t errors = diagnostics->errors;
    for (int32_t i = 0; i < sheet->count; i++)
        lay_row(&import, origin, before, &sheet->rows[i]);
    bw_tables_destroy(before);
    /* Each round settles at least one more generation of presets. */
    for (int32_t round = 0; round < sheet->count; round++)
        if (diagnostics->errors > errors || settle(&import, origin) == 0)
            break;
    bw_tables *after = diagnostics->errors == errors ? bw_edit_build(edit, diagnostics) : NULL;
    for (int32_t i = 0; after && i < sheet->count; i++)
        warn_of_overruled(&import, after, &sheet->rows[i]);
    bw_pool_free(&pool);
    return after;
}
