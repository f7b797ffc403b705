#include <stdlib.h>
#include <string.h>

#include "base/number.h"
#include "base/scalar.h"
#include "tables/edit/baseline.h"
#include "tables/edit/cell.h"
#include "tables/edit/edit.h"
#include "tables/edit/sheet.h"
#include "tables/parse/csv.h"
#include "tables/schema/name.h"

enum { MAX_COLUMNS = 1024 };

typedef struct column {
    const bw_csv_cell *heading; /**< NULL when it has none. */
    const bw_field *field;      /**< NULL for names, notes and mistakes. */
    const char *key, *unit;
} column;

/** One way to read the file, and how many settings its headings then name. */
typedef struct layout {
    char separator;
    bw_table_id table;
    int32_t heading_row, name_column, known;
} layout;

typedef struct sheet_reader {
    layout layout;
    const bw_table_kind *kind;
    column *columns;
    bw_decimals decimals;
    BW_LIST(bw_sheet_row) rows;
    BW_LIST(const char *) baselines;
    bool is_from_packs;
    bw_pool *pool;
    bw_diagnostics *diagnostics;
} sheet_reader;

/* `Reload (ms)` is the key `reload` in the unit `ms`. */
static column split_heading(const bw_csv_cell *cell, bw_pool *pool)
{
    const size_t length = strcspn(cell->text, "([\n");
    const char *unit = cell->text + length + strspn(cell->text + length, "([\n ");
    return (column){ cell, NULL, bw_fold_name(pool, cell->text, length),
                     bw_pool_substring(pool, unit, strcspn(unit, ")]")) };
}

static const bw_field *field_named(const bw_table_kind *kind, const char *key)
{
    if (kind->inherits && strcmp(key, bw_inherits_field.key) == 0)
        return &bw_inherits_field;
    if (strcmp(key, bw_enabled_field.key) == 0)
        return &bw_enabled_field;
    for (int32_t i = 0; i < kind->schema->field_count; i++)
        if (strcmp(key, kind->schema->fields[i].key) == 0)
            return &kind->schema->fields[i];
    return NULL;
}

static layout try_headings(const bw_csv_row *row, bw_table_id table, bw_pool *pool)
{
    const bw_table_kind *kind = &bw_table_kinds[table];
    layout tried = { .table = table, .name_column = BW_NONE };
    for (int32_t i = 0; i < row->count && row->cells[i].column < MAX_COLUMNS; i++) {
        const char *key = split_heading(&row->cells[i], pool).key;
        const bool is_noun = strcmp(key, kind->noun) == 0 || strcmp(key, kind->name) == 0;
        if (tried.name_column == BW_NONE && (is_noun || strcmp(key, "name") == 0)) {
            tried.name_column = row->cells[i].column;
            /* Enough to have a lone misspelt setting explained; a lone word is a title. */
            tried.known += is_noun && row->count > 1;
        } else {
            tried.known += field_named(kind, key) != NULL;
        }
    }
    return tried.name_column == BW_NONE ? (layout){ 0 } : tried;
}

/* The separator is whichever makes the best row of headings, so a `sep=` line is just a title. */
static layout find_layout(const bw_lines *lines)
{
    layout best = { 0 };
    for (const char *separator = ",;\t|"; *separator; separator++) {
        bw_pool pool = { 0 };
        const bw_csv csv = bw_csv_read(lines, *separator, BW_SHEET_TITLE_ROWS, &pool);
        for (int32_t row = 0; row < csv.count; row++) {
            for (int table = 0; table < BW_SHEET_TABLES; table++) {
                layout tried = try_headings(&csv.rows[row], (bw_table_id)table, &pool);
                tried.separator = *separator;
                tried.heading_row = row;
                if (tried.known > best.known)
                    best = tried;
            }
        }
        bw_pool_free(&pool);
    }
    return best;
}

static void refuse_heading(const sheet_reader *reader, const char *key, bw_source_span at)
{
    bw_nearest nearest = { .typed = key };
    for (int32_t i = 0; i < reader->kind->schema->field_count; i++)
        bw_nearest_offer(&nearest, reader->kind->schema->fields[i].key);
    bw_diagnose(
        reader->diagnostics, at, "there is no setting \"%.80s\" in %s%s", key, reader->kind->name,
        bw_nearest_is_likely(&nearest) ? bw_did_you_mean(&nearest).chars
                                       : "; start the heading with # if the column is your own");
}

static bool is_for_notes(const char *key)
{
    static const char *const keys[] = { "note", "notes", "comment", "comments", "remarks" };
    for (int i = 0; i < BW_COUNT(keys); i++)
        if (strcmp(key, keys[i]) == 0)
            return true;
    return *key == '#';
}

static void read_heading(const sheet_reader *reader, const bw_csv_cell *cell)
{
    column *own = &reader->columns[cell->column];
    *own = split_heading(cell, reader->pool);
    if (cell->column == reader->layout.name_column || is_for_notes(own->key))
        return;
    own->field = field_named(reader->kind, own->key);
    if (!own->field)
        refuse_heading(reader, own->key, cell->mark);
    for (int32_t i = 0; own->field && i < cell->column; i++) {
        if (reader->columns[i].field == own->field) {
            bw_diagnose(reader->diagnostics, cell->mark,
                        "%s is the heading of both column %d and column %d; keep one", own->key,
                        i + 1, cell->column + 1);
            own->field = NULL;
        }
    }
}

static const column *column_of(const sheet_reader *reader, const bw_csv_cell *cell)
{
    return cell->column < MAX_COLUMNS && reader->columns[cell->column].heading
               ? &reader->columns[cell->column]
               : NULL;
}

static void warn_of_ambiguity(const sheet_reader *reader, const column *under,
                              const bw_csv_cell *cell)
{
    const bw_field *field = under->field;
    bw_error err;
    double bare;
    if (field->type == BW_FIELD_SHARE && !*under->unit && bw_number_read(cell->text, &bare, &err) &&
        bare >= BW_DOUBTFUL_SHARE)
        bw_warn(reader->diagnostics, cell->mark,
                "%s: this is read as %s%%; write %s%% if that is what you meant", field->key,
                bw_number(bare * 100).chars, bw_number(bare).chars);
    const bool point_is_decimal =
        !reader->decimals.comma && (reader->decimals.point || reader->layout.separator == ',');
    if (!point_is_decimal && field->type != BW_FIELD_WHOLE && bw_point_may_group(cell->text) &&
        bw_number_read(cell->text, &bare, &err))
        bw_warn(reader->diagnostics, cell->mark,
                "%s: this is read as %s; write %s if that is what you meant", field->key,
                bw_number(bare).chars, bw_number(bare * 1000).chars);
}

static bool read_cell(const sheet_reader *reader, const bw_csv_cell *cell, bw_sheet_cell *out)
{
    const column *under = column_of(reader, cell);
    if (!under)
        bw_diagnose(reader->diagnostics, cell->mark, "this cell has no heading above it; %s",
                    reader->layout.separator == ','
                        ? "clear it, or look in its row for a decimal comma outside quotes"
                        : "clear it, or give its column the heading \"notes\"");
    if (!under || !under->field)
        return false;
    const bw_field *field = under->field;
    *out = (bw_sheet_cell){ field, .mark = cell->mark };
    bw_error err;
    if (!bw_cell_read(field, cell->text, under->unit, reader->decimals, reader->pool, &out->value,
                      &err)) {
        bw_diagnose(reader->diagnostics, cell->mark, "%s: %s", field->key, err.message);
        return false;
    }
    if (field == &bw_inherits_field)
        out->value.text = bw_fold_name(reader->pool, out->value.text, strlen(out->value.text));
    warn_of_ambiguity(reader, under, cell);
    return true;
}

static void check_name(const sheet_reader *reader, const bw_sheet_row *row)
{
    bw_error err;
    if (!bw_edit_check_name(row->name, &err))
        bw_diagnose(reader->diagnostics, row->mark, "%s", err.message);
    for (int32_t i = 0; i < reader->rows.count; i++) {
        if (strcmp(reader->rows.items[i].name, row->name) == 0) {
            bw_diagnose(reader->diagnostics, row->mark,
                        "%.63s has two rows, on lines %d and %d; keep one", row->name,
                        reader->rows.items[i].mark.line, row->mark.line);
            return;
        }
    }
}

static bool is_baseline(const sheet_reader *reader, const bw_csv_cell *cell)
{
    const column *under = column_of(reader, cell);
    return under && strcmp(under->key, BW_BASELINE_KEY) == 0;
}

static const char *read_baseline(sheet_reader *reader, const bw_csv_cell *cell)
{
    bool is_from_packs;
    const char *exported = bw_baseline_read(cell->text, &is_from_packs);
    reader->is_from_packs |= is_from_packs;
    if (exported)
        BW_PUSH(reader->baselines, exported);
    else
        bw_diagnose(reader->diagnostics, cell->mark,
                    "this cell has been altered, so import cannot tell which values in the row you "
                    "changed; export again, or clear the cell to import the whole row");
    return exported;
}

/* Sorting only some of the columns parts a row from its baseline, and copying a row brings
 * another's. */
static void match_baselines(const sheet_reader *reader)
{
    for (int32_t i = 0; i < reader->rows.count; i++) {
        bw_sheet_row *row = &reader->rows.items[i];
        if (row->exported && !bw_baseline_is_of(row->exported, row->name))
            row->exported = NULL;
        for (int32_t j = 0; !row->exported && j < reader->baselines.count; j++)
            if (bw_baseline_is_of(reader->baselines.items[j], row->name))
                row->exported = reader->baselines.items[j];
    }
}

static void read_row(sheet_reader *reader, const bw_csv_row *source)
{
    const bw_csv_cell *name = NULL, *baseline = NULL;
    for (int32_t i = 0; i < source->count; i++) {
        if (source->cells[i].column == reader->layout.name_column)
            name = &source->cells[i];
        else if (is_baseline(reader, &source->cells[i]))
            baseline = &source->cells[i];
    }
    const char *heading = reader->columns[reader->layout.name_column].heading->text;
    if (*(name ? name : source->cells)->text == '#' || (name && strcmp(name->text, heading) == 0))
        return;
    const char *exported = baseline ? read_baseline(reader, baseline) : NULL;
    if (baseline && source->count == 1)
        return;
    if (!name) {
        bw_diagnose(reader->diagnostics, source->cells->mark,
                    "this row names no %s; fill that in, or clear the row", reader->kind->noun);
        return;
    }
    bw_sheet_cell *cells = BW_POOL_NEW(reader->pool, bw_sheet_cell, source->count);
    const char *plain = bw_csv_unguard(name->text, reader->pool);
    bw_sheet_row row = { bw_fold_name(reader->pool, plain, strlen(plain)), name->mark, cells, 0,
                         exported };
    check_name(reader, &row);
    for (int32_t i = 0; i < source->count; i++)
        row.count += read_cell(reader, &source->cells[i], &cells[row.count]);
    BW_PUSH(reader->rows, row);
}

static void notice_decimals(sheet_reader *reader, const bw_csv_row *row)
{
    for (int32_t i = 0; i < row->count; i++) {
        const column *under = column_of(reader, &row->cells[i]);
        if (under && under->field && under->field->type != BW_FIELD_TEXT)
            bw_cell_notice(row->cells[i].text, &reader->decimals);
    }
}

static void read_rows(sheet_reader *reader, const bw_csv *csv)
{
    const bw_csv_row *headings = &csv->rows[reader->layout.heading_row];
    for (int32_t i = 0; i < headings->count; i++) {
        if (headings->cells[i].column >= MAX_COLUMNS) {
            bw_diagnose(reader->diagnostics, headings->cells[i].mark,
                        "there are more than the limit of %d columns; remove some", MAX_COLUMNS);
            return;
        }
        read_heading(reader, &headings->cells[i]);
    }
    const bw_csv_row *end = csv->rows + csv->count;
    for (const bw_csv_row *row = headings + 1; row < end; row++)
        notice_decimals(reader, row);
    for (const bw_csv_row *row = headings + 1; row < end; row++) {
        read_row(reader, row);
        if (reader->rows.count > reader->kind->limit) {
            bw_diagnose(reader->diagnostics, row->cells->mark,
                        "there are more than the limit of %d %s; remove some",
                        bw_table_stated_limit(reader->kind), reader->kind->name);
            return;
        }
    }
}

static bool is_workbook(const bw_bytes *bytes)
{
    return bw_starts_with(bytes->data, "PK\3\4") || bw_starts_with(bytes->data, "\xD0\xCF\x11\xE0");
}

static void read_lines(const bw_lines *lines, bw_sheet *out, bw_diagnostics *diagnostics)
{
    sheet_reader reader = { find_layout(lines), .pool = &out->pool, .diagnostics = diagnostics };
    if (!reader.layout.known) {
        bw_diagnose(diagnostics, (bw_source_span){ .file = lines->file },
                    "there is no row of headings in the first %d rows; add one with \"weapon\", "
                    "\"item\" or \"skill\" above the names and a setting above each other column, "
                    "as \"brainworks export\" does",
                    BW_SHEET_TITLE_ROWS);
        return;
    }
    reader.kind = &bw_table_kinds[reader.layout.table];
    reader.columns = BW_POOL_NEW(&out->pool, column, MAX_COLUMNS);
    const bw_csv csv = bw_csv_read(lines, reader.layout.separator, INT32_MAX, &out->pool);
    read_rows(&reader, &csv);
    if (csv.fault.line)
        bw_diagnose(diagnostics, csv.fault,
                    "a quote in this cell is not closed or is out of place; put quotes around the "
                    "whole cell, and double any inside it");
    match_baselines(&reader);
    out->is_from_packs = reader.is_from_packs;
    out->table = reader.layout.table;
    out->count = reader.rows.count;
    out->rows = bw_pool_copy(&out->pool, reader.rows.items, (size_t)out->count, sizeof *out->rows);
    free((void *)reader.baselines.items);
    free(reader.rows.items);
}

bool bw_sheet_read(const char *name, const bw_bytes *bytes, bw_sheet *out,
                   bw_diagnostics *diagnostics)
{
    *out = (bw_sheet){ 0 };
    if (is_workbook(bytes)) {
        bw_diagnose(diagnostics, (bw_source_span){ .file = name },
                    "this is a spreadsheet's own format; use Save As, and choose CSV");
        return false;
    }
    const int32_t before = diagnostics->errors;
    const bw_lines lines = bw_decode(name, bytes, &out->pool, diagnostics);
    if (diagnostics->errors == before)
        read_lines(&lines, out, diagnostics);
    return diagnostics->errors == before;
}
