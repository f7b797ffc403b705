#include "studio/pack/records.h"

#include <stdlib.h>
#include <string.h>

#include "tables/edit/scaffold.h"
#include "tables/game_text.h"
#include "tables/load/draft.h"
#include "tables/schema/name.h"

static bw_write_target record_target(bw_table_id table, const char *record, bw_pool *pool)
{
    return (bw_write_target){ bw_pool_format(pool, "%s.%s", bw_table_kinds[table].name, record),
                              record, table, NULL };
}

bw_reply bw_record_create(bw_pack *pack, bw_undo_history *history, bw_request *request)
{
    static const char *const kinds[] = { "skill", "weapon", "character", NULL };
    static const bw_scaffold_kind scaffolds[] = { BW_NEW_SKILL, BW_NEW_WEAPON, BW_NEW_CHARACTER };
    if (!pack->is_valid)
        return bw_pack_refuse_invalid(pack);
    int32_t kind = 0;
    bw_error err;
    if (!bw_word_read(bw_request_text(request, "kind"), kinds, &kind, &err))
        return bw_refuse(BW_BAD_REQUEST, "kind: %s", err.message);
    bw_scaffold def = { .what = scaffolds[kind] };
    if (!bw_scaffold_name(&def, bw_request_text(request, "name"), bw_request_text(request, "like"),
                          &request->pool, &err))
        return bw_refuse(BW_BAD_REQUEST, "%s", err.message);
    const bw_write_target at = record_target(bw_scaffold_table(def.what), def.name, &request->pool);
    bw_transaction work;
    bw_names files = { 0 };
    bw_transaction_begin(&work, pack, at.name, false);
    if (bw_transaction_enter(&work, &at) &&
        !bw_scaffold_add(work.edit, &def, &files, &work.problems))
        bw_transaction_refuse(&work, bw_refuse_for(BW_BAD_REQUEST, &work.problems));
    free((void *)files.items);
    bw_transaction_build(&work, BW_BAD_REQUEST);
    return bw_undo_history_commit(history, &work, request);
}

/** Every record that can be made has this setting, even while it is disabled. */
static const bw_setting *enabled_of(const bw_pack *pack, const char *record, bw_pool *pool)
{
    return bw_tables_setting(pack->newest->tables,
                             bw_pool_format(pool, "%s.%s", record, bw_enabled_field.key));
}

static bw_reply find_made(const bw_pack *pack, bw_request *request, bw_write_target *out)
{
    const char *name = bw_request_text(request, "name");
    const bw_setting *enabled = enabled_of(pack, name, &request->pool);
    if (!pack->is_valid)
        return bw_pack_refuse_invalid(pack);
    if (!enabled)
        return bw_refuse(BW_NOT_FOUND, "there is no \"%.200s\"", name);
    const bw_write_target found = bw_write_target_of(enabled);
    *out = record_target(found.table, found.record, &request->pool);
    for (size_t i = 0; i < json_array_size(pack->made); i++)
        if (strcmp(json_string_value(json_array_get(pack->made, i)), name) == 0)
            return bw_answer(NULL);
    return bw_refuse(BW_CONFLICT, "%s was not made in this pack, so it can only be disabled", name);
}

static bool may_name(const bw_write_target *at, bw_table_id named)
{
    const char *key = at->field->key;
    if (bw_field_target(at->table, at->field) == named)
        return true;
    if (at->table == BW_TABLE_PACK)
        return strcmp(key, "goals") == 0
                   ? named != BW_TABLE_CHARACTERS
                   : strcmp(key, "bots") == 0 &&
                         (named == BW_TABLE_SKILLS || named == BW_TABLE_CHARACTERS);
    if (named == BW_TABLE_WEAPONS)
        return at->table == BW_TABLE_SKILLS && at->field->form == BW_TEXT_NAMES;
    return named == BW_TABLE_SKILLS &&
           (at->field == &bw_inherits_field ||
            (at->table == BW_TABLE_CHARACTERS && strcmp(key, "skill") == 0));
}

/** The names, bots or goals with `to` wherever they name `from`; NULL if they do not. */
static const char *with_name_replaced(const char *list, const char *from, const char *to,
                                      bw_pool *pool)
{
    bw_text out = { 0 };
    bool is_found = false;
    while (*list) {
        const size_t gap = strspn(list, " ,/:@.<>="), length = strcspn(list + gap, ",/:@.<>=");
        const char *entry = bw_pool_substring(pool, list + gap, length);
        const bool matches = bw_name_matches(entry, from);
        bw_text_format(&out, "%.*s%s", (int)gap, list, matches ? to : entry);
        is_found |= matches;
        list += gap + length;
    }
    const char *replaced = is_found ? bw_pool_string(pool, bw_text_string(&out)) : NULL;
    bw_text_free(&out);
    return replaced;
}

/** With `to` NULL, a setting that names the record is a reason to refuse. */
static void follow_reference(bw_transaction *work, bw_write_target at, const bw_write_target *named,
                             const char *to, bw_pool *pool)
{
    const char *text =
        bw_transaction_is_sound(work) && may_name(&at, named->table)
            ? bw_text_in_file(bw_edit_bytes(work->edit, at.table, at.record), &at, pool)
            : NULL;
    text = text ? with_name_replaced(text, named->record, to ? to : "", pool) : NULL;
    if (!text)
        return;
    at.name = bw_pool_format(pool, "%s.%s", at.name, at.field->key);
    if (!to)
        bw_transaction_refuse(work, bw_refuse(BW_CONFLICT, "%s still names %s; change that first",
                                              at.name, named->record));
    else if (bw_transaction_enter(work, &at))
        bw_transaction_spell(work, &at, text);
}

/* The files are asked, and not the tables, which have no settings for what is disabled. */
static void follow_references(bw_transaction *work, const bw_write_target *named, const char *to,
                              bw_pool *pool)
{
    const struct bw_tables_store *store = work->pack->newest->tables->store;
    for (int32_t i = 0; i < store->setting_count; i++) {
        if (i > 0 && store->settings[i].record == store->settings[i - 1].record)
            continue;
        bw_write_target at = bw_write_target_of(&store->settings[i]);
        const bw_table_kind *kind = &bw_table_kinds[at.table];
        at.name = store->settings[i].record;
        for (int32_t field = kind->inherits ? -1 : 0; field < kind->schema->field_count; field++) {
            at.field = field < 0 ? &bw_inherits_field : &kind->schema->fields[field];
            follow_reference(work, at, named, to, pool);
        }
    }
}

/* A new character is called after its file, and is again unless it has been given another name. */
static void retitle(bw_transaction *work, const char *from, bw_write_target at, bw_pool *pool)
{
    at.field = &bw_character_schema.fields[bw_schema_find(&bw_character_schema, "name")];
    const char *title = bw_text_in_file(bw_edit_bytes(work->edit, at.table, at.record), &at, pool);
    if (title && bw_name_matches(title, from))
        bw_transaction_spell(
            work, &at, bw_character_title(&(bw_character){ .id = at.record, .name = "" }, pool));
}

bw_reply bw_record_rename(bw_pack *pack, bw_undo_history *history, bw_request *request)
{
    bw_pool *pool = &request->pool;
    bw_write_target from = { 0 };
    const bw_reply found = find_made(pack, request, &from);
    if (found.status != BW_OK)
        return found;
    const bool is_bot = from.table == BW_TABLE_SKILLS || from.table == BW_TABLE_CHARACTERS;
    bw_scaffold def = { .what = is_bot ? BW_NEW_SKILL : BW_NEW_WEAPON };
    bw_error err;
    if (!bw_scaffold_name(&def, bw_request_text(request, "to"), NULL, pool, &err))
        return bw_refuse(BW_BAD_REQUEST, "%s", err.message);
    const bw_write_target to = record_target(from.table, def.name, pool);
    if (enabled_of(pack, to.name, pool))
        return bw_refuse(BW_BAD_REQUEST, "there is a %s already; choose another name", to.record);
    bw_transaction work;
    bw_transaction_begin(&work, pack, to.name, true);
    if (bw_transaction_enter(&work, &to) && bw_transaction_enter(&work, &from)) {
        bw_transaction_require_seen(&work, 0, pack->revision);
        bw_edit_put(work.edit, to.table, to.record, work.step.parts.items[1].before);
        bw_edit_put(work.edit, from.table, from.record, (bw_bytes){ 0 });
        if (to.table == BW_TABLE_CHARACTERS)
            retitle(&work, from.record, to, pool);
        follow_references(&work, &from, to.record, pool);
    }
    bw_transaction_build(&work, BW_CONFLICT);
    return bw_undo_history_commit(history, &work, request);
}

bw_reply bw_record_delete(bw_pack *pack, bw_undo_history *history, bw_request *request)
{
    bw_write_target at = { 0 };
    const bw_reply found = find_made(pack, request, &at);
    if (found.status != BW_OK)
        return found;
    bw_transaction work;
    bw_transaction_begin(&work, pack, at.name, true);
    if (bw_transaction_enter(&work, &at)) {
        bw_edit_put(work.edit, at.table, at.record, (bw_bytes){ 0 });
        follow_references(&work, &at, NULL, &request->pool);
    }
    bw_transaction_build(&work, BW_CONFLICT);
    return bw_undo_history_commit(history, &work, request);
}
