#include "tables/load/draft.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "base/scalar.h"
#include "tables/load/compatibility.h"

enum { MISSING_KEYS_SHOWN = 8 };

int32_t bw_schema_find(const bw_schema *schema, const char *key)
{
    for (int32_t i = 0; i < schema->field_count; i++)
        if (*schema->fields[i].key == *key && strcmp(schema->fields[i].key, key) == 0)
            return i;
    return BW_NONE;
}

bw_draft_entry *bw_entry_of(const bw_draft_record *record, const char *key)
{
    const int32_t index = bw_schema_find(record->kind->schema, key);
    assert(index != BW_NONE);
    return &record->entries[index];
}

/* Where the name is, or would be. */
static int32_t place_of(const bw_draft *draft, bw_table_id table, const char *name)
{
    int32_t low = 0;
    for (int32_t high = draft->tables[table].count; low < high;) {
        const int32_t middle = (low + high) / 2;
        if (strcmp(draft->tables[table].items[middle].name, name) < 0)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

int32_t bw_draft_find(const bw_draft *draft, bw_table_id table, const char *name)
{
    const int32_t place = place_of(draft, table, name);
    const bool found = place < draft->tables[table].count &&
                       strcmp(draft->tables[table].items[place].name, name) == 0;
    return found ? place : BW_NONE;
}

static bw_nearest nearest_other(const bw_draft *draft, bw_table_id table, const char *name)
{
    bw_nearest nearest = { .typed = name };
    for (int32_t i = 0; i < draft->tables[table].count; i++)
        if (strcmp(draft->tables[table].items[i].name, name) != 0)
            bw_nearest_offer(&nearest, draft->tables[table].items[i].name);
    return nearest;
}

int32_t bw_draft_refer(const bw_draft *draft, bw_table_id table, const char *name,
                       bw_source_span at)
{
    const int32_t index = bw_draft_find(draft, table, name);
    if (index != BW_NONE)
        return index;
    const bw_table_kind *kind = &bw_table_kinds[table];
    const bw_nearest nearest = nearest_other(draft, table, name);
    if (bw_nearest_is_likely(&nearest))
        bw_diagnose(draft->diagnostics, at, "there is no %s \"%.60s\"%s", kind->noun, name,
                    bw_did_you_mean(&nearest).chars);
    else
        bw_diagnose(draft->diagnostics, at,
                    "there is no %s \"%.60s\"; use the name of a file under %s%s%s", kind->noun,
                    name, kind->name, nearest.name ? ", such as " : "",
                    nearest.name ? nearest.name : "");
    return BW_NONE;
}

static bool add_record(bw_draft *draft, const bw_table_file *file)
{
    const bw_table_kind *kind = &bw_table_kinds[file->table];
    const int32_t count = draft->tables[file->table].count;
    int32_t counted = file->has_later_name ? 0 : 1;
    for (int32_t i = 0; i < count; i++)
        counted += draft->tables[file->table].items[i].has_later_name ? 0 : 1;
    if (count == kind->limit || counted > bw_table_stated_limit(kind)) {
        bw_diagnose(draft->diagnostics, (bw_source_span){ .file = file->path },
                    "there are more than the limit of %d %s; remove some",
                    bw_table_stated_limit(kind), kind->name);
        return false;
    }
    const bw_draft_record record = {
        .kind = kind,
        .name = file->name,
        .path = file->path,
        .has_later_name = file->has_later_name,
        .enabled = { .value.number = 1, .mark.file = file->path },
        .entries = BW_POOL_NEW(&draft->pool, bw_draft_entry, kind->schema->field_count),
    };
    const int32_t place = place_of(draft, file->table, file->name);
    BW_PUSH(draft->tables[file->table], record);
    bw_draft_record *records = draft->tables[file->table].items;
    memmove(records + place + 1, records + place, (size_t)(count - place) * sizeof record);
    records[place] = record;
    return true;
}

bool bw_draft_begin(bw_draft *draft, const bw_table_snapshot *snapshot, const bw_tables_def *def,
                    bw_diagnostics *diagnostics)
{
    *draft = (bw_draft){ .diagnostics = diagnostics };
    for (int32_t i = 0; i < snapshot->files.count; i++) {
        const bw_table_file *file = &snapshot->files.items[i];
        if (bw_file_applies(file, def) && !bw_file_gives_way(snapshot, file, def) &&
            bw_draft_find(draft, file->table, file->name) == BW_NONE && !add_record(draft, file))
            return false;
    }
    /* A one-file table that is newer than the data folder is all fallbacks. */
    for (int table = 0; table < BW_TABLE_COUNT; table++) {
        const bw_table_file absent = { .path = "", .table = (bw_table_id)table, .name = "" };
        if (!bw_table_kinds[table].noun && draft->tables[table].count == 0)
            add_record(draft, &absent);
    }
    return true;
}

static void report_missing(const bw_draft *draft, bw_table_id table, const bw_draft_record *record,
                           const char *keys)
{
    const bw_table_kind *kind = record->kind;
    const bw_source_span at = { .file = record->path };
    const bw_nearest nearest = nearest_other(draft, table, record->name);
    bw_error advice = { "" };
    if (kind->inherits && strcmp(record->name, "base") != 0)
        bw_error_set(&advice, ", or start the file with \"inherits = base\"");
    if (bw_nearest_is_likely(&nearest))
        bw_error_set(&advice, "%s; or did you mean to name the file %s%s?", advice.message,
                     nearest.name, bw_table_ending(kind));
    bw_diagnose(draft->diagnostics, at, "%s%s%s has no %s; add what is missing%s",
                kind->noun ? kind->noun : "this file", kind->noun ? " " : "", record->name, keys,
                advice.message);
}

static void use_fallbacks(bw_draft *draft, bw_table_id table, bw_draft_record *record)
{
    const bw_schema *schema = record->kind->schema;
    bw_text keys = { 0 };
    int32_t missing = 0;
    for (int32_t i = 0; i < schema->field_count; i++) {
        bw_draft_entry *entry = &record->entries[i];
        if (entry->is_given)
            continue;
        entry->mark.file = record->path;
        if (!bw_value_fallback(&schema->fields[i], &draft->pool, &entry->value) &&
            ++missing <= MISSING_KEYS_SHOWN)
            bw_text_format(&keys, "%s%s", missing > 1 ? ", " : "", schema->fields[i].key);
    }
    if (missing > MISSING_KEYS_SHOWN)
        bw_text_format(&keys, " or %d more", missing - MISSING_KEYS_SHOWN);
    if (missing > 0 && !record->is_damaged)
        report_missing(draft, table, record, bw_text_string(&keys));
    bw_text_free(&keys);
}

static bw_draft_record *parent_of(const bw_draft *draft, bw_table_id table,
                                  const bw_draft_record *record)
{
    const char *name = record->inherits.value.text;
    const int32_t index = name ? bw_draft_find(draft, table, name) : BW_NONE;
    return index == BW_NONE ? NULL : &draft->tables[table].items[index];
}

static void report_cycle(const bw_draft *draft, bw_table_id table, const bw_draft_record *record)
{
    bw_text chain = { 0 };
    const bw_draft_record *link = record;
    const bw_draft_entry *newest = &record->inherits;
    do {
        newest = link->inherits.order > newest->order ? &link->inherits : newest;
        bw_text_format(&chain, "%s \u2192 ", link->name);
        link = parent_of(draft, table, link);
    } while (link && link != record);
    bw_diagnose(draft->diagnostics, newest->mark,
                "presets inherit in a circle: %.800s%s; change \"inherits\" in one of them",
                bw_text_string(&chain), record->name);
    bw_text_free(&chain);
}

/* Recursion is no deeper than the number of presets. */
static void complete(bw_draft *draft, bw_table_id table, bw_draft_record *record)
{
    if (record->stage == BW_DRAFT_COMPLETING)
        report_cycle(draft, table, record);
    if (record->stage != BW_DRAFT_OPEN)
        return;
    record->stage = BW_DRAFT_COMPLETING;
    bw_draft_record *parent = parent_of(draft, table, record);
    if (parent) {
        complete(draft, table, parent);
        for (int32_t i = 0; i < record->kind->schema->field_count; i++)
            if (!record->entries[i].is_given)
                record->entries[i] = parent->entries[i];
    } else if (!record->inherits.is_given) {
        use_fallbacks(draft, table, record);
    }
    record->stage = BW_DRAFT_DONE;
}

void bw_draft_complete(bw_draft *draft)
{
    for (int table = 0; table < BW_TABLE_COUNT; table++)
        for (int32_t i = 0; i < draft->tables[table].count; i++)
            complete(draft, (bw_table_id)table, &draft->tables[table].items[i]);
}

void bw_draft_free(bw_draft *draft)
{
    for (int table = 0; table < BW_TABLE_COUNT; table++)
        free(draft->tables[table].items);
    free(draft->disabled.items);
    bw_pool_free(&draft->pool);
}
