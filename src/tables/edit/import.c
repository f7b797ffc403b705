#include "tables/edit/import.h"

#include <string.h>

#include "base/scalar.h"
#include "tables/edit/baseline.h"

typedef struct importer {
    const bw_import_def *def;
    const bw_sheet *sheet;
    bw_baseline *baselines; /**< One for each row. */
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

static const bw_baseline *baseline_of(const importer *import, const bw_sheet_row *row)
{
    return &import->baselines[row - import->sheet->rows];
}

/** `in_origin` is the row's record in the origin, or NULL. */
static bool is_edited(const importer *import, const bw_sheet_row *row, const bw_setting *in_origin,
                      const bw_sheet_cell *cell)
{
    const bw_baseline *baseline = baseline_of(import, row);
    if (!baseline->exported)
        return !holds(import->def->origin, in_origin, cell);
    const bw_baseline at_export = { .exported = baseline->exported };
    return bw_baseline_is_edited(baseline, cell->field, cell->value) ||
           (import->def->overwrites && bw_baseline_is_edited(&at_export, cell->field, cell->value));
}

static const char *describe(const importer *import, const bw_setting *setting)
{
    bw_text value = { 0 };
    bw_value_write(setting->field, setting->value, &value);
    const char *line =
        setting->mark.line ? bw_pool_format(import->pool, ":%d", setting->mark.line) : "";
    const char *text = bw_pool_format(import->pool, "%s is %s, from %s%s", setting->name,
                                      bw_text_string(&value), setting->mark.file, line);
    bw_text_free(&value);
    return text;
}

/* A --set that was given to the export as well shows in the sheet, and is in no pack. */
static bool is_from_set(const bw_baseline *baseline, const bw_setting *setting)
{
    return setting && setting->mark.line == 0 && !setting->is_fallback &&
           bw_baseline_knows(baseline, setting->field, setting->value);
}

static void refuse_clashes(const importer *import, const bw_tables *before, const bw_sheet_row *row)
{
    const bw_baseline *baseline = baseline_of(import, row);
    if (!baseline->exported || import->def->overwrites)
        return;
    const bw_tables *origin = import->def->origin;
    const bw_setting *in_origin = record_in(origin, import->kind, row->name);
    const bw_setting *current = record_in(before, import->kind, row->name);
    for (const bw_sheet_cell *cell = row->cells; cell < row->cells + row->count; cell++) {
        if (cell->field == &bw_enabled_field || !is_edited(import, row, in_origin, cell))
            continue;
        if (!current && is_disabled(import, before, row->name)) {
            if (!cell_of(row, &bw_enabled_field))
                bw_diagnose(import->diagnostics, cell->mark,
                            "this cell was changed, but %s has been disabled since; enable it, or "
                            "remove the row",
                            row->name);
            return;
        }
        if (!current) {
            bw_diagnose(import->diagnostics, cell->mark,
                        "this cell was changed, but the tables no longer have the %s %s; name its "
                        "pack with --pack, or add --overwrite to create it again",
                        import->kind->noun, row->name);
            return;
        }
        const bw_setting *setting = setting_in(before, current, cell->field);
        if (setting && !bw_value_equal(setting->value, cell->value) &&
            !bw_baseline_knows(baseline, cell->field, setting->value) &&
            !is_from_set(baseline, setting_in(origin, in_origin, cell->field)))
            bw_diagnose(
                import->diagnostics, cell->mark,
                "this cell was changed, but so was its setting: %s, which the sheet never "
                "showed; export again with --pack %s, or add --overwrite to use the cell anyway",
                describe(import, setting), bw_edit_folder(import->edit));
    }
}

static bool has_edits(const importer *import, const bw_sheet_row *row, const bw_setting *in_origin)
{
    for (int32_t i = 0; i < row->count; i++)
        if (is_edited(import, row, in_origin, &row->cells[i]))
            return true;
    return false;
}

static void apply_row(const importer *import, const bw_tables *before, const bw_sheet_row *row)
{
    const bw_setting *in_origin = record_in(import->def->origin, import->kind, row->name);
    const bw_setting *current = record_in(before, import->kind, row->name);
    const bool is_new = !current && !in_origin;
    const bool has_parent = cell_of(row, &bw_inherits_field) != NULL;
    const int32_t errors = import->diagnostics->errors;
    if (baseline_of(import, row)->exported && !has_edits(import, row, in_origin))
        return;
    refuse_clashes(import, before, row);
    if (is_new && is_disabled(import, before, row->name)) {
        /* Its values are not known until it is back in the game. */
        const bw_sheet_cell *enabled = cell_of(row, &bw_enabled_field);
        if (enabled && enabled->value.number != 0 && is_edited(import, row, in_origin, enabled))
            set(import, row, enabled);
        return;
    }
    if (is_new) {
        import->baselines[row - import->sheet->rows].exported = NULL;
        check_new_row(import, before, row);
    }
    for (int32_t i = 0; i < row->count && import->diagnostics->errors == errors; i++) {
        const bw_sheet_cell *cell = &row->cells[i];
        const bool starts_disabled = is_new && cell->field == &bw_enabled_field;
        if (!starts_disabled &&
            (!is_edited(import, row, in_origin, cell) || holds(before, current, cell)))
            continue;
        check_reference(import, before, cell);
        /* What a new preset inherits is not known until its parents are applied. */
        const bool can_wait = has_parent && !starts_disabled
                                  ? cell->field != &bw_inherits_field
                                  : bw_value_is_fallback(cell->field, cell->value);
        if ((!is_new || !can_wait) && !set(import, row, cell))
            return;
    }
}

static bw_tables *build_quietly(const importer *import)
{
    bw_diagnostics ignored = { 0 };
    bw_tables *tables = bw_edit_build(import->edit, &ignored);
    bw_diagnostics_free(&ignored);
    return tables;
}

/* Sets each edited cell that could not be judged before the others were applied. Returns how many.
 */
static int32_t apply_deferred_cells(const importer *import)
{
    bw_tables *now = build_quietly(import);
    int32_t count = 0;
    for (int32_t i = 0; now && i < import->sheet->count; i++) {
        const bw_sheet_row *row = &import->sheet->rows[i];
        const bw_setting *in_origin = record_in(import->def->origin, import->kind, row->name);
        const bw_setting *current = record_in(now, import->kind, row->name);
        for (const bw_sheet_cell *cell = row->cells; current && cell < row->cells + row->count;
             cell++)
            if (is_edited(import, row, in_origin, cell) && !holds(now, current, cell))
                count += set(import, row, cell);
    }
    bw_tables_destroy(now);
    return count;
}

static void warn_of_overridden(const importer *import, const bw_tables *after,
                               const bw_sheet_row *row)
{
    const bw_setting *record = record_in(after, import->kind, row->name);
    const bw_sheet_cell *enabled = cell_of(row, &bw_enabled_field);
    if (!record && !is_disabled(import, after, row->name))
        bw_warn(import->diagnostics, row->mark,
                "the tables no longer have the %s %s, and this row was not changed, so it has no "
                "effect",
                import->kind->noun, row->name);
    else if (!record && (!enabled || enabled->value.number != 0))
        bw_warn(
            import->diagnostics, row->mark,
            "%s is disabled, so this row has no effect; \"brainworks show --changed\" says where",
            row->name);
    for (int32_t i = 0; i < row->count; i++) {
        const bw_setting *setting = setting_in(after, record, row->cells[i].field);
        if (setting && !bw_value_equal(setting->value, row->cells[i].value))
            bw_warn(import->diagnostics, row->cells[i].mark,
                    "%s, since this cell was not changed; to %s --pack %s",
                    describe(import, setting),
                    baseline_of(import, row)->exported ? "see the present values, export again with"
                                                       : "use the cell anyway, import with",
                    bw_edit_folder(import->edit));
    }
}

static void add_to_history(const importer *import, const bw_tables *before, const bw_tables *after,
                           const bw_sheet_row *row, bw_text *history)
{
    const bw_baseline baseline = { row->exported, baseline_of(import, row)->imported };
    bw_baseline_begin_line(row->exported, history);
    const bw_setting *then = record_in(before, import->kind, row->name);
    const bw_setting *now = record_in(after, import->kind, row->name);
    /* The cells of a row that is disabled may be yet to be written. */
    for (int32_t i = 0; i < row->count; i++)
        if (now || row->cells[i].field == &bw_enabled_field)
            bw_baseline_add_cell(row->cells[i].field, row->cells[i].value, history);
    const bw_setting *end = after->store->settings + after->store->setting_count;
    for (const bw_setting *at = now; at && at < end && at->record == now->record; at++) {
        const bw_setting *was = setting_in(before, then, at->field);
        const bw_sheet_cell *cell = cell_of(row, at->field);
        if (!was || !bw_value_equal(was->value, at->value) ||
            (cell && bw_value_equal(cell->value, at->value)) ||
            bw_baseline_knows(&baseline, at->field, at->value))
            bw_baseline_add_known(at->field, at->value, history);
    }
    bw_text_append(history, "\n", 1);
}

/* A sheet that was made from packs, and is given with none to start a new one, has no later edits
 * to undo. It is then a copy of those packs' values, as when it has been sent to someone else. */
static bw_baseline *find_baselines(const bw_import_def *def, const bw_edit *edit, bw_pool *pool)
{
    const bw_sheet *sheet = def->sheet;
    bw_baseline *baselines = BW_POOL_NEW(pool, bw_baseline, sheet->count);
    if (sheet->is_from_packs && bw_edit_def(edit)->pack_count == 0)
        return baselines;
    const char *history = bw_is_folder(bw_edit_folder(edit)) ? def->history : NULL;
    for (int32_t i = 0; i < sheet->count; i++) {
        const char *exported = sheet->rows[i].exported;
        if (exported)
            baselines[i] =
                (bw_baseline){ exported, bw_baseline_find_line(history, exported, pool) };
    }
    return baselines;
}

static bw_tables *apply_sheet(const importer *import, const bw_tables *before)
{
    const bw_sheet *sheet = import->sheet;
    bw_diagnostics *diagnostics = import->diagnostics;
    const int32_t errors = diagnostics->errors;
    for (int32_t i = 0; i < sheet->count; i++)
        apply_row(import, before, &sheet->rows[i]);
    /* Each round settles at least one more generation of presets. */
    for (int32_t round = 0; round < sheet->count; round++)
        if (diagnostics->errors > errors || apply_deferred_cells(import) == 0)
            break;
    return diagnostics->errors == errors ? bw_edit_build(import->edit, diagnostics) : NULL;
}

bw_tables *bw_import(const bw_import_def *def, bw_edit *edit, bw_text *history,
                     bw_diagnostics *diagnostics)
{
    const bw_sheet *sheet = def->sheet;
    bw_pool pool = { 0 };
    const importer import = {
        def,         sheet, find_baselines(def, edit, &pool), &bw_table_kinds[sheet->table], edit,
        diagnostics, &pool
    };
    bw_tables *before = build_quietly(&import);
    bw_tables *after = before ? apply_sheet(&import, before) : bw_edit_build(edit, diagnostics);
    for (int32_t i = 0; before && after && i < sheet->count; i++) {
        warn_of_overridden(&import, after, &sheet->rows[i]);
        if (sheet->rows[i].exported)
            add_to_history(&import, before, after, &sheet->rows[i], history);
    }
    bw_tables_destroy(before);
    bw_pool_free(&pool);
    return after;
}
