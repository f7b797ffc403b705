#include "studio/pack/settings.h"

#include <fnmatch.h>
#include <stdlib.h>
#include <string.h>

#include "base/hash.h"
#include "base/json.h"
#include "report/values.h"
#include "tables/schema/kind.h"
#include "tables/schema/name.h"

static json_t *field_json(const bw_field *field)
{
    static const char *const types[] = {
        [BW_FIELD_WHOLE] = "whole", [BW_FIELD_REAL] = "real",    [BW_FIELD_TIME] = "time",
        [BW_FIELD_SHARE] = "share", [BW_FIELD_FLAG] = "flag",    [BW_FIELD_WORD] = "word",
        [BW_FIELD_TEXT] = "text",   [BW_FIELD_WEAPON] = "weapon"
    };
    const char *dot = strrchr(field->key, '.');
    json_t *row =
        json_pack("{s:s, s:s#, s:s, s:s, s:b, s:s}", "key", field->key, "group", field->key,
                  dot ? (int)(dot - field->key) : 0, "type", types[field->type], "unit",
                  bw_json_unit(field), "auto", field->may_be_auto, "meaning", field->doc);
    if (field->type <= BW_FIELD_SHARE)
        json_object_update_new(row, json_pack("{s:f, s:f}", "min", field->min, "max", field->max));
    static const char *const forms[] = { [BW_TEXT_PLAIN] = "plain",
                                         [BW_TEXT_PARAGRAPH] = "paragraph",
                                         [BW_TEXT_NAMES] = "names",
                                         [BW_TEXT_LINES] = "lines" };
    json_object_update_new(row, json_pack("{s:s*, s:s*, s:s*}", "synonyms", field->synonyms, "form",
                                          field->type == BW_FIELD_TEXT ? forms[field->form] : NULL,
                                          "blanks", field->blanks));
    if (field->type == BW_FIELD_WORD) {
        json_t *words = json_array();
        for (const char *const *word = field->words; *word; word++)
            json_array_append_new(words, json_string(*word));
        json_object_set_new(row, "words", words);
    }
    return row;
}

json_t *bw_descriptors_json(void)
{
    json_t *tables = json_array();
    for (const bw_table_kind *kind = bw_table_kinds; kind < bw_table_kinds + BW_TABLE_COUNT;
         kind++) {
        json_t *fields = json_array();
        if (kind->may_disable)
            json_array_append_new(fields, field_json(&bw_enabled_field));
        if (kind->inherits)
            json_array_append_new(fields, field_json(&bw_inherits_field));
        for (int32_t i = 0; i < kind->schema->field_count; i++)
            json_array_append_new(fields, field_json(&kind->schema->fields[i]));
        json_array_append_new(tables,
                              json_pack("{s:s, s:s?, s:s*, s:o}", "name", kind->name, "noun",
                                        kind->noun, "synonyms", kind->synonyms, "fields", fields));
    }
    return tables;
}

/** The file that gives the value, within the last pack; NULL if it is from elsewhere. */
static const char *path_in_pack(const bw_tables_def *def, const bw_setting *setting)
{
    const char *folder = def->packs[def->pack_count - 1];
    const char *file = setting->mark.file;
    const bool is_inside = bw_starts_with(file, folder) && file[strlen(folder)] == '/';
    return is_inside && setting->mark.line > 0 ? file + strlen(folder) + 1 : NULL;
}

/** Whether a path such as `Skills/Pro.ini` is the record's own file, and not a parent's. */
static bool is_record_file(const char *path, const bw_setting *setting, bw_pool *pool)
{
    const char *ending = strrchr(path, '.');
    char *name = bw_fold_name(pool, path, ending ? (size_t)(ending - path) : 0);
    char *slash = strchr(name, '/');
    if (slash)
        *slash = '.';
    return strcmp(name, setting->record) == 0;
}

const char *bw_setting_lock(const bw_tables_def *def, const bw_setting *setting, bw_pool *pool)
{
    for (int32_t i = 0; setting->mark.line == 0 && i < def->set_count; i++)
        if (fnmatch(bw_fold_name(pool, def->sets[i], strcspn(def->sets[i], "=")), setting->name,
                    0) == 0)
            return "this was fixed when the studio was started, so it cannot be changed here";
    /* Past `maps/NAME/`, `modes/NAME/`, or one inside the other. */
    const char *path = path_in_pack(def, setting);
    for (const char *slash = path ? strchr(path, '/') : NULL;
         slash && (slash = strchr(slash + 1, '/')); slash = strchr(slash + 1, '/'))
        if (is_record_file(slash + 1, setting, pool))
            return bw_pool_format(
                pool, "%s decides this on this map or in this mode; edit it there", path);
    return NULL;
}

const bw_setting *bw_setting_cause(const bw_tables *tables, const bw_setting *setting,
                                   bw_pool *pool)
{
    const bw_source_span *mark = &setting->mark;
    const char *file = strrchr(mark->file, '/');
    const char *stem = file ? bw_fold_name(pool, file + 1, strcspn(file + 1, ".")) : "";
    for (int32_t i = 0; mark->line > 0 && i < tables->store->setting_count; i++) {
        const bw_setting *other = &tables->store->settings[i];
        const char *dot = strchr(other->record, '.');
        if (other != setting && other->mark.line == mark->line &&
            strcmp(other->mark.file, mark->file) == 0 &&
            strcmp(dot ? dot + 1 : other->record, stem) == 0 &&
            (other->field != setting->field || other->field == &bw_enabled_field))
            return other;
    }
    return NULL;
}

json_t *bw_made_json(const bw_tables *tables, const bw_tables *beneath)
{
    json_t *made = json_array();
    for (int32_t i = 0; beneath && i < tables->store->setting_count; i++) {
        const bw_setting *setting = &tables->store->settings[i];
        if (setting->field == &bw_enabled_field && !bw_tables_setting(beneath, setting->name))
            json_array_append_new(made, json_string(setting->record));
    }
    return made;
}

bw_names bw_sets_enabling(const bw_tables *tables, const bw_tables *beneath, bw_pool *pool)
{
    bw_names sets = { 0 };
    for (int32_t i = 0; beneath && i < beneath->store->setting_count; i++) {
        const bw_setting *shipped = &beneath->store->settings[i];
        if (shipped->field != &bw_enabled_field || shipped->value.number != 0)
            continue;
        const bw_setting *now = bw_tables_setting(tables, shipped->name);
        if (now && now->value.number != 0)
            BW_PUSH(sets, bw_pool_format(pool, "%s=yes", shipped->name));
    }
    return sets;
}

/** The value that the setting would have if the pack did not give it. */
static bool find_default(const bw_setting *setting, const bw_tables *tables,
                         const bw_setting *shipped, bw_pool *pool, bw_value *out)
{
    const bw_field *field = setting->field;
    if (!shipped && field != &bw_enabled_field && field != &bw_inherits_field) {
        const bw_setting *parent = bw_tables_setting(
            tables, bw_pool_format(pool, "%s.%s", setting->record, bw_inherits_field.key));
        if (parent)
            shipped = bw_tables_setting(tables, bw_pool_format(pool, "%s.%s.%s",
                                                               bw_table_kinds[BW_TABLE_SKILLS].name,
                                                               parent->value.text, field->key));
    }
    if (shipped)
        *out = shipped->value;
    /* The page knows a new record by a key with no default, and a character needs no key. */
    if (!shipped && field == bw_character_schema.fields)
        return false;
    return shipped || (field != &bw_inherits_field && bw_value_fallback(field, pool, out));
}

static json_t *entry_json(const bw_tables_def *def, const bw_setting *setting,
                          const bw_value *fallback, bw_pool *pool)
{
    const bw_field *field = setting->field;
    const char *path = path_in_pack(def, setting);
    const char *lock = bw_setting_lock(def, setting, pool);
    bw_text text = { 0 };
    bw_value_write(field, setting->value, &text);
    json_t *entry = json_pack(
        "{s:o, s:o, s:o?, s:b, s:b, s:o, s:i, s:o*}", "value", bw_value_json(field, setting->value),
        "text", bw_json_printable(bw_text_string(&text)), "default",
        fallback ? bw_value_json(field, *fallback) : NULL, "changed",
        !fallback || !bw_value_equal(*fallback, setting->value), "own",
        path && is_record_file(path, setting, pool), "file", bw_json_printable(setting->mark.file),
        "line", setting->mark.line, "locked", bw_json_printable(lock));
    bw_text_free(&text);
    return entry;
}

typedef struct bw_cached_entry {
    uint64_t source;
    json_t *json;
} cached_entry;

void bw_entry_cache_free(bw_entry_cache *cache)
{
    for (int32_t i = 0; i < cache->entries.count; i++)
        json_decref(cache->entries.items[i].json);
    free(cache->entries.items);
    *cache = (bw_entry_cache){ 0 };
}

static uint64_t hash_text(uint64_t hash, const char *text)
{
    return text ? bw_hash(hash, text, strlen(text) + 1) : hash;
}

static uint64_t hash_value(uint64_t hash, const bw_value *value)
{
    return value ? hash_text(bw_hash(hash, &value->number, sizeof value->number), value->text)
                 : hash;
}

/** Of all that entry_json reads and that can change while the studio runs. */
static uint64_t source_of(const bw_tables_def *def, const bw_setting *setting,
                          const bw_value *fallback)
{
    uint64_t hash = hash_text(hash_text(0, def->packs[def->pack_count - 1]), setting->name);
    hash = hash_text(hash_value(hash, &setting->value), setting->mark.file);
    return hash_value(bw_hash(hash, &setting->mark.line, sizeof setting->mark.line), fallback);
}

/* Two sets list their settings in the same order, so the one after the last found is likely it. */
static const bw_setting *find_after(const bw_tables *tables, const bw_setting *last,
                                    const char *name)
{
    const bw_setting *end = tables->store->settings + tables->store->setting_count;
    if (last && last + 1 < end && strcmp(last[1].name, name) == 0)
        return last + 1;
    return bw_tables_setting(tables, name);
}

json_t *bw_settings_json(const bw_tables_def *def, const bw_tables *tables,
                         const bw_tables *beneath, const bw_tables *enabled, bw_entry_cache *cache)
{
    json_t *settings = json_object();
    bw_entry_cache fresh = { 0 };
    bw_pool pool = { 0 };
    const bw_setting *shipped = NULL;
    for (int32_t i = 0; i < tables->store->setting_count; i++) {
        const bw_setting *setting = &tables->store->settings[i];
        shipped = beneath ? find_after(beneath, shipped, setting->name) : NULL;
        const bw_setting *standard =
            !shipped && enabled ? bw_tables_setting(enabled, setting->name) : shipped;
        bw_value fallback;
        const bool has_default = find_default(setting, tables, standard, &pool, &fallback);
        /* A save changes few of the thousands, and the page waits while they are made. */
        cached_entry entry = { .source = source_of(def, setting, has_default ? &fallback : NULL) };
        entry.json = i < cache->entries.count && cache->entries.items[i].source == entry.source
                         ? json_incref(cache->entries.items[i].json)
                         : entry_json(def, setting, has_default ? &fallback : NULL, &pool);
        BW_PUSH(fresh.entries, entry);
        json_object_set(settings, setting->name, entry.json);
    }
    bw_entry_cache_free(cache);
    *cache = fresh;
    bw_pool_free(&pool);
    return settings;
}
