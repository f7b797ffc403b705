#include "studio/pack/pack.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "report/values.h"
#include "tables/fingerprint.h"

bw_table_revision *bw_table_revision_hold(bw_table_revision *table_revision)
{
    table_revision->holders++;
    return table_revision;
}

void bw_table_revision_release(bw_table_revision *table_revision)
{
    if (!table_revision || --table_revision->holders > 0)
        return;
    bw_tables_destroy(table_revision->tables);
    free(table_revision);
}

/** The tables without the user's pack, and with only these --sets; NULL if they cannot stand so. */
static bw_tables *load_beneath(bw_tables_def def, bw_names sets)
{
    def.pack_count--;
    def.sets = sets.items;
    def.set_count = sets.count;
    bw_tables *tables;
    bw_diagnostics ignored = { 0 };
    const bool loaded = bw_tables_load(&def, &tables, &ignored);
    bw_diagnostics_free(&ignored);
    return loaded ? tables : NULL;
}

/** Whether an error is in the user's pack, where fixing it needs no other command line. */
static bool is_at_fault(const bw_pack *pack, const bw_diagnostics *problems)
{
    for (int32_t i = 0; i < problems->list.count; i++)
        if (!problems->list.items[i].is_warning &&
            bw_starts_with(problems->list.items[i].file, bw_pack_folder(pack)))
            return true;
    return false;
}

bw_reload bw_pack_load(const bw_pack *pack, const char *map, const char *mode)
{
    bw_tables_def def = pack->def;
    def.map = map;
    def.mode = mode;
    bw_reload loaded = { 0 };
    if (!bw_tables_load(&def, &loaded.tables, &loaded.diagnostics) && !pack->newest &&
        is_at_fault(pack, &loaded.diagnostics))
        loaded.tables = load_beneath(def, (bw_names){ 0 });
    return loaded;
}

static void take(bw_pack *pack, const bw_reload *reload)
{
    bw_pack_publish(pack);
    pack->revision++;
    pack->is_valid = reload->tables && reload->diagnostics.errors == 0;
    pack->news = *reload;
    pack->has_news = true;
    if (!reload->tables)
        return;
    bw_table_revision_release(pack->newest);
    pack->newest = BW_NEW(bw_table_revision, 1);
    *pack->newest =
        (bw_table_revision){ .tables = reload->tables, .revision = pack->revision, .holders = 1 };
    snprintf(pack->newest->values, sizeof pack->newest->values, "%016" PRIx64,
             bw_values_fingerprint(reload->tables));
    pack->is_left_out = !pack->is_valid;
}

void bw_pack_move(bw_pack *pack, const char *map, const char *mode, const bw_reload *loaded)
{
    take(pack, loaded);
    char *kept = bw_copy_string(map);
    free(pack->map);
    pack->def.map = pack->map = kept;
    pack->def.mode = mode;
    bw_watcher_destroy(pack->watcher);
    pack->watcher = bw_watcher_create(&pack->def, pack->is_valid ? loaded->tables : NULL);
    bw_pack_publish(pack);
}

bw_tables_def bw_pack_def_with(const bw_pack *pack, const char *folder, bw_pool *pool)
{
    bw_tables_def def = pack->def;
    const char **packs = BW_POOL_NEW(pool, const char *, def.pack_count);
    for (int32_t i = 0; i < def.pack_count; i++)
        packs[i] = i < def.pack_count - 1 ? def.packs[i] : bw_pool_string(pool, folder);
    def.packs = packs;
    return def;
}

bw_reply bw_pack_turn_to(bw_pack *pack, const char *folder)
{
    const bw_tables_def def = bw_pack_def_with(pack, folder, &pack->pool);
    bw_reload loaded = { 0 };
    if (!bw_tables_load(&def, &loaded.tables, &loaded.diagnostics)) {
        const bw_reply refusal = bw_refuse_for(BW_CONFLICT, &loaded.diagnostics);
        bw_reload_free(&loaded);
        return refusal;
    }
    bw_pack_publish(pack);
    pack->def = def;
    bw_file_revisions_free(&pack->file_revisions);
    bw_pack_move(pack, def.map, def.mode, &loaded);
    return bw_answer(json_pack("{s:o}", "pack", bw_json_text(folder)));
}

bw_reply bw_pack_refuse_invalid(const bw_pack *pack)
{
    const bw_reply reply =
        bw_refuse(BW_CONFLICT, "the files have mistakes; fix those first, in a text editor");
    json_object_set(reply.body, "problems",
                    json_object_get(pack->feed->latest[BW_FEED_TABLES], "problems"));
    return reply;
}

/** Whether the files give those values, on no map and in no mode, as a write checks them. */
static bool files_give(bw_tables_def def, uint64_t fingerprint)
{
    def.map = def.mode = NULL;
    def.set_count = 0;
    bw_tables *tables = NULL;
    bw_diagnostics ignored = { 0 };
    const bool same =
        bw_tables_load(&def, &tables, &ignored) && bw_values_fingerprint(tables) == fingerprint;
    bw_tables_destroy(tables);
    bw_diagnostics_free(&ignored);
    return same;
}

/* The watcher waits until a save must be complete. Ours is, if the files give just what we wrote.
 */
static bool load_own_save(bw_pack *pack, bw_reload *out)
{
    const uint64_t saved = pack->just_saved;
    pack->just_saved = 0;
    *out = (bw_reload){ 0 };
    if (saved && bw_tables_load(&pack->def, &out->tables, &out->diagnostics) &&
        (bw_values_fingerprint(out->tables) == saved || files_give(pack->def, saved))) {
        bw_reload_compare(out, pack->newest->tables, out->tables);
        bw_watcher_adopt(pack->watcher, out->tables);
        return true;
    }
    bw_tables_destroy(out->tables);
    bw_reload_free(out);
    return false;
}

void bw_pack_poll(bw_pack *pack, int64_t now_ms)
{
    bw_reload reload;
    if (load_own_save(pack, &reload) ||
        bw_watcher_poll(pack->watcher, pack->newest->tables, now_ms, &reload))
        take(pack, &reload);
}

void bw_pack_refresh_revisions(bw_pack *pack)
{
    bw_file_revisions_refresh(&pack->file_revisions, &pack->def, pack->newest->tables,
                              pack->newest->revision);
}

static json_t *differences(json_t *before, json_t *after)
{
    json_t *changed = json_object();
    const char *name;
    json_t *entry;
    json_object_foreach (after, name, entry)
        if (!json_equal(entry, json_object_get(before, name)))
            json_object_set(changed, name, entry);
    json_object_foreach (before, name, entry)
        if (!json_object_get(after, name))
            json_object_set_new(changed, name, json_null());
    return changed;
}

/** Returns the entries that differ; none the first time, when nobody has any to bring up to date.
 */
static json_t *renew_settings(bw_pack *pack)
{
    bw_pool pool = { 0 };
    bw_tables *beneath = load_beneath(pack->def, (bw_names){ 0 });
    const bw_names sets = bw_sets_enabling(pack->newest->tables, beneath, &pool);
    bw_tables *enabled = sets.count > 0 ? load_beneath(pack->def, sets) : NULL;
    json_t *settings =
        bw_settings_json(&pack->def, pack->newest->tables, beneath, enabled, &pack->entry_cache);
    bw_tables_destroy(enabled);
    free((void *)sets.items);
    bw_pool_free(&pool);
    json_decref(pack->made);
    pack->made = bw_made_json(pack->newest->tables, beneath);
    bw_tables_destroy(beneath);
    json_t *changed = pack->settings ? differences(pack->settings, settings) : json_object();
    json_decref(pack->settings);
    pack->settings = settings;
    return changed;
}

/* The loader warns of a pack that is empty, which is how the studio's begins. */
static json_t *problems_of(const bw_pack *pack)
{
    const bw_diagnostics *all = &pack->news.diagnostics;
    json_t *problems = bw_problems_json(all);
    for (int32_t i = all->list.count - 1; i >= 0; i--)
        if (all->list.items[i].is_warning &&
            strcmp(all->list.items[i].file, bw_pack_folder(pack)) == 0)
            json_array_remove(problems, (size_t)i);
    return problems;
}

void bw_pack_publish(bw_pack *pack)
{
    if (!pack->has_news)
        return;
    pack->has_news = false;
    if (pack->is_valid)
        bw_pack_refresh_revisions(pack);
    json_t *settings = pack->news.tables ? renew_settings(pack) : json_object();
    bw_feed_publish(pack->feed, BW_FEED_TABLES,
                    json_pack("{s:I, s:s, s:o, s:b, s:b, s:o, s:o, s:O, s:o}", "revision",
                              (json_int_t)pack->revision, "values", pack->newest->values, "pack",
                              bw_json_text(bw_pack_folder(pack)), "ok", pack->is_valid, "left_out",
                              pack->is_left_out, "problems", problems_of(pack), "changes",
                              bw_changes_json(&pack->news), "made", pack->made, "settings",
                              settings));
    bw_reload_free(&pack->news);
}

void bw_pack_free(bw_pack *pack)
{
    bw_reload_free(&pack->news);
    bw_watcher_destroy(pack->watcher);
    bw_table_revision_release(pack->newest);
    bw_file_revisions_free(&pack->file_revisions);
    json_decref(pack->settings);
    json_decref(pack->made);
    bw_entry_cache_free(&pack->entry_cache);
    bw_pool_free(&pack->pool);
    free(pack->map);
}
