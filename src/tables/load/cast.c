#include "tables/load/cast.h"

#include <stdlib.h>
#include <string.h>

#include "base/unicode.h"
#include "tables/game_text.h"
#include "tables/load/draft.h"
#include "tables/parse/document.h"
#include "tables/schema/text_list.h"

typedef bool entry_check(const char *text, bw_error *err);

static void read_list(const bw_doc_node *list, entry_check *check, bw_pool *pool, bw_name_list *out,
                      bw_diagnostics *diagnostics)
{
    if (!list || !bw_doc_expect(list, BW_DOC_LIST, diagnostics))
        return;
    const char **names = BW_POOL_NEW(pool, const char *, list->count);
    *out = (bw_name_list){ names, 0 };
    for (int32_t i = 0; i < list->count; i++) {
        const bw_doc_node *entry = &list->children[i];
        bw_error err;
        if (!bw_doc_expect(entry, BW_DOC_SCALAR, diagnostics))
            continue;
        if (check(entry->text, &err))
            names[out->count++] = bw_pool_string(pool, entry->text);
        else
            bw_diagnose(diagnostics, entry->mark, "%s", err.message);
    }
}

void bw_cast_read_lists(const bw_table_snapshot *snapshot, bw_tables *tables,
                        bw_diagnostics *diagnostics)
{
    static const char *const keys[] = { "names", "models", NULL };
    bw_pool *pool = &tables->store->pool;
    bw_diagnostics found = { 0 };
    for (int32_t i = 0; i < snapshot->name_files.count; i++) {
        const bw_table_file *file = &snapshot->name_files.items[i];
        bw_document document;
        bw_document_parse_yaml(file->path, &file->bytes, &document, &found);
        bw_doc_expect_keys(&document.root, keys, &found);
        read_list(bw_doc_find(&document.root, "names"), bw_player_name_check, pool, &tables->names,
                  &found);
        read_list(bw_doc_find(&document.root, "models"), bw_model_check, pool, &tables->models,
                  &found);
        bw_document_free(&document);
    }
    bw_diagnostics_add_as_warnings(diagnostics, &found);
    bw_diagnostics_free(&found);
}

static bw_source_span mark_of(const bw_tables *tables, const char *name)
{
    return bw_tables_setting(tables, name)->mark;
}

static void check_character(const bw_tables *tables, const bw_character *character, bw_pool *pool,
                            bw_diagnostics *diagnostics)
{
    const char *record = bw_pool_format(pool, "characters.%s", character->id);
    const bw_source_span skill_mark = mark_of(tables, bw_pool_format(pool, "%s.skill", record));
    bw_skill skill;
    bw_error err;
    if (!character->id[strspn(character->id, "0123456789")])
        bw_diagnose(diagnostics, (bw_source_span){ .file = skill_mark.file },
                    "--bots takes a number for a level; put a letter in this file's name");
    if (!bw_tables_preset(tables, character->skill, &skill, &err))
        bw_diagnose(diagnostics, skill_mark, "skill: %s", err.message);
    const char *title = bw_character_title(character, pool);
    if (*character->name && bw_utf8_count(title, strlen(title)) > BW_LONGEST_PLAYER_NAME)
        bw_diagnose(diagnostics, mark_of(tables, bw_pool_format(pool, "%s.name", record)),
                    "name: this is longer than the game's limit of %d characters",
                    BW_LONGEST_PLAYER_NAME);
    if (*character->model && !bw_model_check(character->model, &err))
        bw_diagnose(diagnostics, mark_of(tables, bw_pool_format(pool, "%s.model", record)), "%s",
                    err.message);
}

/* A name alone, because a pack must not make us open a file outside it. */
static void check_maps(const bw_tables *tables, bw_pool *pool, bw_diagnostics *diagnostics)
{
    bw_span entry;
    for (const char *list = tables->pack.maps; bw_list_next(&list, BW_TEXT_NAMES, &entry);) {
        const char *name = bw_pool_substring(pool, entry.start, (size_t)entry.length);
        if (strpbrk(name, "/\\") || bw_is_map_name(name))
            bw_diagnose(diagnostics, mark_of(tables, "pack.maps"),
                        "maps: write only the name of %s, with no folder or ending, and put the "
                        "file in the pack's maps folder",
                        name);
    }
}

void bw_cast_check(const bw_tables *tables, bw_diagnostics *diagnostics)
{
    bw_pool pool = { 0 };
    for (int32_t i = 0; i < tables->character_count; i++)
        check_character(tables, &tables->characters[i], &pool, diagnostics);
    check_maps(tables, &pool, diagnostics);
    bw_error err;
    if (*tables->pack.mode && !bw_mode_read(tables->pack.mode, &err))
        bw_diagnose(diagnostics, mark_of(tables, "pack.mode"), "mode: %s", err.message);
    bw_pool_free(&pool);
}

bw_pack_info bw_pack_info_load(const bw_tables_def *def, bw_pool *pool)
{
    const bw_tables_def everywhere = { .data_dir = def->data_dir,
                                       .user_dir = def->user_dir,
                                       .packs = def->packs,
                                       .pack_count = def->pack_count };
    bw_diagnostics unheard = { 0 };
    bw_table_snapshot all, own = { 0 };
    bw_snapshot_take(&everywhere, &all, &unheard);
    for (int32_t i = 0; i < all.files.count; i++)
        if (all.files.items[i].table == BW_TABLE_PACK)
            BW_PUSH(own.files, all.files.items[i]);
    bw_draft draft;
    bw_draft_begin(&draft, &own, &everywhere, &unheard);
    for (int32_t i = 0; i < own.files.count; i++)
        bw_draft_apply_file(&draft, &own.files.items[i]);
    for (int32_t i = 0; i < def->set_count; i++)
        bw_draft_apply_set(&draft, def->sets[i]);
    bw_pack_info info;
    for (int32_t i = 0; i < bw_pack_info_schema.field_count; i++) {
        const char *text = draft.tables[BW_TABLE_PACK].items->entries[i].value.text;
        bw_value_store(&bw_pack_info_schema.fields[i],
                       (bw_value){ .text = bw_pool_string(pool, text ? text : "") }, &info);
    }
    bw_draft_free(&draft);
    free(own.files.items);
    bw_snapshot_free(&all);
    bw_diagnostics_free(&unheard);
    return info;
}
