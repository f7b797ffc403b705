#include "tables/load/compatibility.h"

#include <stdlib.h>
#include <string.h>

#include "base/scalar.h"
#include "tables/parse/document.h"

const char *bw_format_1_names(const char *data_dir, bw_pool *pool)
{
    bw_bytes bytes;
    bw_error missing;
    if (!bw_file_read(bw_pool_format(pool, "%s/format-1-names.txt", data_dir), BW_MAX_FILE_BYTES,
                      &bytes, &missing))
        return NULL;
    const char *names = bw_pool_string(pool, bytes.data);
    free(bytes.data);
    return names;
}

bool bw_is_later_name(const char *format_1_names, const char *folder, const char *name)
{
    if (!format_1_names || !*name)
        return false;
    bw_pool pool = { 0 };
    const char *line = bw_pool_format(&pool, "\n%s/%s", folder, name);
    const char *at = strstr(format_1_names, line);
    while (at && !strchr("\r\n", at[strlen(line)]))
        at = strstr(at + 1, line);
    bw_pool_free(&pool);
    return !at;
}

static bool needs_nothing_more(const bw_draft_record *record)
{
    const bw_schema *schema = record->kind->schema;
    for (int32_t i = 0; i < schema->field_count && !record->inherits.is_given; i++)
        if (!record->entries[i].is_given && !schema->fields[i].fallback)
            return false;
    return true;
}

/* Before we shipped the name, the user's files loaded only if they defined the record whole. Files
 * that do not can therefore only be meant as changes to ours. */
bool bw_file_gives_way(const bw_table_snapshot *snapshot, const bw_table_file *file,
                       const bw_tables_def *def)
{
    if (!file->has_later_name)
        return false;
    bw_table_snapshot own = { 0 };
    for (int32_t i = 0; i < snapshot->files.count; i++) {
        const bw_table_file *other = &snapshot->files.items[i];
        if (!other->is_shipped && other->table == file->table &&
            strcmp(other->name, file->name) == 0 && bw_file_applies(other, def))
            BW_PUSH(own.files, *other);
    }
    bw_draft trial;
    bw_diagnostics ignored = { 0 };
    const bool has_files = bw_draft_begin(&trial, &own, def, &ignored) && own.files.count > 0;
    for (int32_t i = 0; i < own.files.count; i++)
        bw_draft_apply_file(&trial, &own.files.items[i]);
    const bool is_whole = has_files && needs_nothing_more(trial.tables[file->table].items);
    bw_draft_free(&trial);
    bw_diagnostics_free(&ignored);
    free(own.files.items);
    return is_whole;
}

void bw_draft_yield_classnames(bw_draft *draft)
{
    bw_draft_record *items = draft->tables[BW_TABLE_ITEMS].items;
    const int32_t count = draft->tables[BW_TABLE_ITEMS].count;
    for (int32_t i = 0; i < count; i++) {
        const bw_draft_entry *classname = bw_entry_of(&items[i], "classname");
        if (!items[i].has_later_name || classname->mark.file != items[i].path)
            continue;
        for (int32_t j = 0; j < count; j++) {
            const bw_draft_entry *other = bw_entry_of(&items[j], "classname");
            if (items[j].has_later_name || items[j].enabled.value.number == 0 ||
                bw_compare_folded(classname->value.text, other->value.text) != 0)
                continue;
            /* `show` then points at the line that took the classname. */
            items[i].enabled = *other;
            items[i].enabled.value = (bw_value){ 0 };
        }
    }
}

/* Each key of a weapon that its measured rates depend on, and the key that records its value. */
static const struct {
    const char *now, *then;
} measured_keys[] = {
    { "kind", "measured_when.kind_was" },
    { "damage", "measured_when.damage_was" },
    { "reload", "measured_when.reload_was" },
    { "range", "measured_when.range_was" },
    { "pellets", "measured_when.pellets_was" },
    { "spread", "measured_when.spread_was" },
    { "spread_shape", "measured_when.spread_shape_was" },
    { "speed", "measured_when.speed_was" },
    { "gravity", "measured_when.gravity_was" },
    { "bounce", "measured_when.bounce_was" },
    { "fuse", "measured_when.fuse_was" },
    { "sticks", "measured_when.sticks_was" },
    { "guidance", "measured_when.guidance_was" },
    { "steering.turn_rate", "measured_when.turn_rate_was" },
    { "steering.cone", "measured_when.cone_was" },
    { "steering.range", "measured_when.steering_range_was" },
    { "splash_damage", "measured_when.splash_damage_was" },
    { "splash_radius", "measured_when.splash_radius_was" },
};

/* In format 1, hit_rate and fire_rate in a weapon's first file were measurements of the weapon as
 * that file describes it, and bots adjusted them for what packs changed. They keep their
 * old names too, for sheets that hold them; bots ignore rates that equal the measured ones. */
void bw_draft_migrate(bw_draft *draft, const bw_table_file *file)
{
    if (file->table != BW_TABLE_WEAPONS)
        return;
    bw_draft_record *weapon =
        &draft->tables[file->table].items[bw_draft_find(draft, file->table, file->name)];
    if (weapon->path != file->path || bw_entry_of(weapon, measured_keys->then)->is_given)
        return;
    for (int32_t i = 0; i < bw_weapon_schema.field_count; i++) {
        const char *key = bw_weapon_schema.fields[i].key;
        if (!weapon->entries[i].is_given ||
            !(bw_starts_with(key, "hit_rate.") || bw_starts_with(key, "fire_rate.")))
            continue;
        *bw_entry_of(weapon, bw_pool_format(&draft->pool, "measured_%s", key)) = weapon->entries[i];
    }
    for (int i = 0; i < BW_COUNT(measured_keys); i++)
        *bw_entry_of(weapon, measured_keys[i].then) = *bw_entry_of(weapon, measured_keys[i].now);
}
