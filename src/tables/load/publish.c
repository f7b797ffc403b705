/* Copying a finished draft into a table set, which has one pool of its own. */
#include <stdlib.h>
#include <string.h>

#include "tables/load/draft.h"
#include "tables/schema/setting.h"

typedef struct publisher {
    const bw_draft *draft;
    bw_pool *pool;
    bw_setting *settings;
    int32_t setting_count;
    BW_LIST(const bw_setting *) records;
    const char *path, *kept_path; /**< Neighbouring values mostly share a file. */
} publisher;

static const char *join(bw_pool *pool, const char *first, const char *second)
{
    const size_t length = strlen(first);
    const size_t tail = strlen(second) + 1;
    char *joined = BW_POOL_NEW(pool, char, length + 1 + tail);
    memcpy(joined, first, length + 1);
    joined[length] = '.';
    memcpy(joined + length + 1, second, tail);
    return joined;
}

static bw_value add_setting(publisher *publish, const char *record, const bw_field *field,
                            const bw_draft_entry *entry)
{
    if (entry->mark.file != publish->path) {
        publish->path = entry->mark.file;
        publish->kept_path = bw_pool_string(publish->pool, publish->path);
    }
    bw_setting setting = { join(publish->pool, record, field->key),
                           record,
                           field,
                           entry->value,
                           entry->mark,
                           !entry->is_given };
    setting.mark.file = publish->kept_path;
    setting.mark.source = NULL;
    if (setting.value.text)
        setting.value.text = bw_pool_string(publish->pool, setting.value.text);
    publish->settings[publish->setting_count++] = setting;
    return setting.value;
}

static void publish_record(publisher *publish, const bw_draft_record *record, void *out)
{
    const bw_table_kind *kind = record->kind;
    const char *prefix = kind->name;
    if (kind->noun) {
        const char *name = bw_pool_string(publish->pool, record->name);
        memcpy(out, &name, sizeof name);
        prefix = join(publish->pool, kind->name, name);
    }
    BW_PUSH(publish->records, &publish->settings[publish->setting_count]);
    if (kind->may_disable)
        add_setting(publish, prefix, &bw_enabled_field, &record->enabled);
    if (record->inherits.is_given)
        add_setting(publish, prefix, &bw_inherits_field, &record->inherits);
    for (int32_t i = 0; i < kind->schema->field_count; i++) {
        const bw_field *field = &kind->schema->fields[i];
        bw_value_store(field, add_setting(publish, prefix, field, &record->entries[i]), out);
    }
}

static void *publish_table(publisher *publish, bw_table_id table)
{
    const size_t count = (size_t)publish->draft->tables[table].count;
    const size_t size = bw_table_kinds[table].schema->record_size;
    unsigned char *records = bw_pool_alloc(publish->pool, count, size);
    for (size_t i = 0; i < count; i++)
        publish_record(publish, &publish->draft->tables[table].items[i], records + i * size);
    return records;
}

static void publish_disabled(publisher *publish)
{
    for (int32_t i = 0; i < publish->draft->disabled.count; i++) {
        const bw_draft_record *record = &publish->draft->disabled.items[i];
        add_setting(publish, join(publish->pool, record->kind->name, record->name),
                    &bw_enabled_field, &record->enabled);
    }
}

static void publish_overrides(const bw_table_snapshot *snapshot, struct bw_tables_store *store)
{
    bw_override *kept = BW_POOL_NEW(&store->pool, bw_override, snapshot->overrides.count);
    for (int32_t i = 0; i < snapshot->overrides.count; i++) {
        const bw_override *found = &snapshot->overrides.items[i];
        kept[i] = (bw_override){ bw_pool_string(&store->pool, found->map),
                                 bw_pool_string(&store->pool, found->path), found->applies };
    }
    store->overrides = kept;
    store->override_count = snapshot->overrides.count;
}

static int32_t most_settings(const bw_draft *draft)
{
    int32_t count = draft->disabled.count;
    for (int table = 0; table < BW_TABLE_COUNT; table++)
        count += draft->tables[table].count * (bw_table_kinds[table].schema->field_count + 2);
    return count;
}

bw_tables *bw_draft_publish(const bw_draft *draft, const bw_table_snapshot *snapshot)
{
    struct bw_tables_store *store = BW_NEW(struct bw_tables_store, 1);
    publisher publish = { draft, &store->pool,
                          .settings = BW_POOL_NEW(&store->pool, bw_setting, most_settings(draft)) };
    bw_tables *tables = BW_POOL_NEW(&store->pool, bw_tables, 1);
    tables->weapons = publish_table(&publish, BW_TABLE_WEAPONS);
    tables->weapon_count = draft->tables[BW_TABLE_WEAPONS].count;
    tables->items = publish_table(&publish, BW_TABLE_ITEMS);
    tables->item_count = draft->tables[BW_TABLE_ITEMS].count;
    tables->skills = publish_table(&publish, BW_TABLE_SKILLS);
    tables->skill_count = draft->tables[BW_TABLE_SKILLS].count;
    publish_record(&publish, draft->tables[BW_TABLE_RULES].items, &tables->rules);
    publish_record(&publish, draft->tables[BW_TABLE_NAVIGATION].items, &tables->navigation);
    tables->games = publish_table(&publish, BW_TABLE_GAMES);
    tables->game_count = draft->tables[BW_TABLE_GAMES].count;
    tables->commentary = publish_table(&publish, BW_TABLE_COMMENTARY);
    tables->commentary_count = draft->tables[BW_TABLE_COMMENTARY].count;
    publish_record(&publish, draft->tables[BW_TABLE_LAB].items, &tables->lab);
    publish_record(&publish, draft->tables[BW_TABLE_SCENERY].items, &tables->scenery);
    tables->characters = publish_table(&publish, BW_TABLE_CHARACTERS);
    tables->character_count = draft->tables[BW_TABLE_CHARACTERS].count;
    publish_record(&publish, draft->tables[BW_TABLE_CHAT].items, &tables->chat);
    publish_record(&publish, draft->tables[BW_TABLE_PACK].items, &tables->pack);
    publish_disabled(&publish);
    publish_overrides(snapshot, store);
    bw_name_levels(store);
    tables->store = store;
    store->settings = publish.settings;
    store->setting_count = publish.setting_count;
    store->record_count = publish.records.count;
    store->records = bw_pool_copy(&store->pool, publish.records.items, (size_t)store->record_count,
                                  sizeof(const bw_setting *));
    free(publish.records.items);
    store->fingerprint = snapshot->fingerprint;
    store->filled_files = snapshot->filled_files;
    store->empty_files = snapshot->empty_files;
    return tables;
}

void bw_tables_destroy(bw_tables *tables)
{
    if (!tables)
        return;
    struct bw_tables_store *store = tables->store;
    bw_pool_free(&store->pool);
    free(store);
}
