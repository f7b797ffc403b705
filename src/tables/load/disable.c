/* `replaces`, `enabled: no` and the load-out. A disabled record is checked like any other, and may
 * be inherited from. It is taken out before the set is published, so no user of the tables has to
 * check. */
#include <string.h>

#include "base/scalar.h"
#include "tables/load/draft.h"

void bw_draft_replace(bw_draft *draft)
{
    const bw_draft_record *weapons = draft->tables[BW_TABLE_WEAPONS].items;
    const bw_draft_record *replacements[BW_MAX_WEAPONS] = { NULL };
    for (int32_t i = 0; i < draft->tables[BW_TABLE_WEAPONS].count; i++) {
        const bw_draft_entry *replaces = bw_entry_of(&weapons[i], "replaces");
        const int32_t old = (int32_t)replaces->value.number;
        if (old == BW_NONE || weapons[i].enabled.value.number == 0)
            continue;
        if (old == i)
            bw_diagnose(draft->diagnostics, replaces->mark,
                        "%s cannot replace itself; name another weapon, or none", weapons[i].name);
        else if (replacements[old])
            bw_diagnose(draft->diagnostics,
                        bw_later(replaces, bw_entry_of(replacements[old], "replaces"))->mark,
                        "%s and %s both replace %s, and only one can lie in its places; have one "
                        "replace another weapon",
                        replacements[old]->name, weapons[i].name, weapons[old].name);
        replacements[old] = &weapons[i];
    }
    for (int32_t i = 0; i < draft->tables[BW_TABLE_ITEMS].count; i++) {
        bw_draft_entry *given = bw_entry_of(&draft->tables[BW_TABLE_ITEMS].items[i], "weapon");
        const int32_t old = (int32_t)given->value.number;
        if (old == BW_NONE || !replacements[old])
            continue;
        /* `show` then points at the line that did the replacing. */
        given->mark = bw_entry_of(replacements[old], "replaces")->mark;
        given->value = (bw_value){ (double)(replacements[old] - weapons), replacements[old]->name };
    }
}

static bool is_disabled(const bw_draft_record *record)
{
    return record->enabled.value.number == 0;
}

static bool is_numbered(const bw_draft *draft, const char *section, const char *name)
{
    for (int32_t game = 0; game < draft->tables[BW_TABLE_GAMES].count; game++) {
        const bw_draft_record *layout = &draft->tables[BW_TABLE_GAMES].items[game];
        for (int32_t i = 0; i < layout->kind->schema->field_count; i++)
            if (bw_starts_with(layout->kind->schema->fields[i].key, section) &&
                bw_compare_folded(layout->entries[i].value.text, name) == 0)
                return true;
    }
    return false;
}

static bool is_shipped_disabled(const bw_draft_record *record)
{
    return is_disabled(record) && record->has_later_name &&
           record->enabled.mark.file == record->path;
}

void bw_draft_enable_for_games(bw_draft *draft)
{
    for (int32_t i = 0; i < draft->tables[BW_TABLE_WEAPONS].count; i++) {
        bw_draft_record *weapon = &draft->tables[BW_TABLE_WEAPONS].items[i];
        if (is_shipped_disabled(weapon) && is_numbered(draft, "weapons.", weapon->name))
            weapon->enabled.value = (bw_value){ .number = 1 };
    }
    for (int32_t i = 0; i < draft->tables[BW_TABLE_ITEMS].count; i++) {
        bw_draft_record *item = &draft->tables[BW_TABLE_ITEMS].items[i];
        if (is_shipped_disabled(item) &&
            is_numbered(draft, "items.", bw_entry_of(item, "classname")->value.text))
            item->enabled.value = (bw_value){ .number = 1 };
    }
}

static void disable_pickups(bw_draft *draft)
{
    const int32_t kind_key = bw_schema_find(&bw_item_schema, "kind");
    const int32_t weapon_key = bw_schema_find(&bw_item_schema, "weapon");
    for (int32_t i = 0; i < draft->tables[BW_TABLE_ITEMS].count; i++) {
        bw_draft_record *item = &draft->tables[BW_TABLE_ITEMS].items[i];
        const bw_item_kind kind = (bw_item_kind)item->entries[kind_key].value.number;
        const int32_t index = (int32_t)item->entries[weapon_key].value.number;
        if (index == BW_NONE || (kind != BW_ITEM_WEAPON && kind != BW_ITEM_AMMO))
            continue;
        const bw_draft_record *weapon = &draft->tables[BW_TABLE_WEAPONS].items[index];
        if (is_disabled(weapon) && !is_disabled(item))
            item->enabled = weapon->enabled;
    }
}

/* `show` then points at the line that chose the load-out. */
static void overrule(bw_draft_entry *entry, bw_value value, const bw_draft_entry *cause)
{
    *entry = *cause;
    entry->value = value;
}

static void apply_loadout(const bw_draft *draft)
{
    const bw_draft_entry *loadout =
        bw_entry_of(draft->tables[BW_TABLE_RULES].items, "spawning.loadout");
    if ((bw_loadout)loadout->value.number == BW_LOADOUT_PICKUPS)
        return;
    for (int32_t i = 0; i < draft->tables[BW_TABLE_ITEMS].count; i++)
        overrule(&draft->tables[BW_TABLE_ITEMS].items[i].enabled, (bw_value){ 0 }, loadout);
    if ((bw_loadout)loadout->value.number != BW_LOADOUT_FULL)
        return;
    for (int32_t i = 0; i < draft->tables[BW_TABLE_WEAPONS].count; i++) {
        const bw_draft_record *weapon = &draft->tables[BW_TABLE_WEAPONS].items[i];
        overrule(bw_entry_of(weapon, "starting"), (bw_value){ .number = 1 }, loadout);
        overrule(bw_entry_of(weapon, "starting_ammo"), bw_entry_of(weapon, "max_ammo")->value,
                 loadout);
    }
}

/* A preset's values still reach those that inherit from it. A file that disables a thing may keep
 * its values. */
static void warn_of_unused_value(const bw_draft *draft, const bw_draft_record *record)
{
    const bw_draft_entry *enabled = &record->enabled;
    if (!is_disabled(record) || record->kind->inherits)
        return;
    for (int32_t i = 0; i < record->kind->schema->field_count; i++) {
        const bw_draft_entry *entry = &record->entries[i];
        if (entry->order > enabled->order && entry->writer != enabled->writer &&
            !entry->is_wildcard) {
            bw_warn(draft->diagnostics, entry->mark, "this has no effect, as %s disables the %s %s",
                    enabled->mark.file, record->kind->noun, record->name);
            return;
        }
    }
}

static void take_out(bw_draft *draft, bw_table_id table)
{
    bw_draft_record *records = draft->tables[table].items;
    bw_draft_entry last = { 0 };
    int32_t kept = 0;
    for (int32_t i = 0; i < draft->tables[table].count; i++) {
        if (!is_disabled(&records[i])) {
            records[kept++] = records[i];
            continue;
        }
        BW_PUSH(draft->disabled, records[i]);
        if (records[i].enabled.order > last.order)
            last = records[i].enabled;
    }
    draft->tables[table].count = kept;
    if (kept == 0 && (table == BW_TABLE_WEAPONS || table == BW_TABLE_SKILLS))
        bw_diagnose(draft->diagnostics, last.mark,
                    "with this, every %s is disabled; leave at least one",
                    bw_table_kinds[table].noun);
}

/* `show` then points at the line that did the disabling. */
static void clear_reference(const bw_draft *draft, bw_table_id target, bw_draft_entry *entry)
{
    for (int32_t i = 0; i < draft->disabled.count; i++) {
        const bw_draft_record *gone = &draft->disabled.items[i];
        if (gone->kind == &bw_table_kinds[target] && strcmp(gone->name, entry->value.text) == 0)
            entry->mark = gone->enabled.mark;
    }
    entry->value.text = "none";
}

static void update_references(const bw_draft *draft, bw_table_id table, bw_draft_record *record)
{
    const bw_schema *schema = record->kind->schema;
    for (int32_t i = 0; i < schema->field_count; i++) {
        bw_value *value = &record->entries[i].value;
        const bw_table_id target = bw_field_target(table, &schema->fields[i]);
        if (target == BW_TABLE_COUNT)
            continue;
        value->number = bw_draft_find(draft, target, value->text);
        if (value->number == BW_NONE)
            clear_reference(draft, target, &record->entries[i]);
    }
}

void bw_draft_disable(bw_draft *draft)
{
    for (int table = 0; table < BW_TABLE_COUNT; table++)
        for (int32_t i = 0; i < draft->tables[table].count; i++)
            warn_of_unused_value(draft, &draft->tables[table].items[i]);
    disable_pickups(draft);
    apply_loadout(draft);
    for (int table = 0; table < BW_TABLE_COUNT; table++)
        if (bw_table_kinds[table].may_disable)
            take_out(draft, (bw_table_id)table);
    for (int table = 0; table < BW_TABLE_COUNT && draft->disabled.count > 0; table++)
        for (int32_t i = 0; i < draft->tables[table].count; i++)
            update_references(draft, (bw_table_id)table, &draft->tables[table].items[i]);
}
