#include "report/report.h"

#include "base/file.h"
#include "report/page.h"
#include "tables/load/watch.h"

static bw_tables *load_quietly(const bw_tables_def *def)
{
    bw_tables *tables = NULL;
    bw_diagnostics told_already = { 0 };
    const bool loaded = bw_tables_load(def, &tables, &told_already);
    bw_diagnostics_free(&told_already);
    return loaded ? tables : NULL;
}

static json_t *changes_on(const bw_tables_def *tables, const char *map, const char *mode)
{
    bw_tables_def def = *tables;
    def.map = map;
    def.mode = mode;
    bw_tables *used = load_quietly(&def);
    def.pack_count = def.set_count = 0;
    bw_tables *shipped = load_quietly(&def);
    bw_reload difference = { 0 };
    if (used && shipped)
        bw_reload_compare(&difference, shipped, used);
    json_t *settings = json_array();
    for (int32_t i = 0; i < difference.changes.count; i++) {
        const bw_change *change = &difference.changes.items[i];
        json_array_append_new(settings,
                              json_pack("{s:o, s:o?, s:o?}", "name", bw_json_text(change->name),
                                        "before", bw_json_text(change->before), "after",
                                        bw_json_text(change->after)));
    }
    bw_reload_free(&difference);
    bw_tables_destroy(used);
    bw_tables_destroy(shipped);
    return settings;
}

static bool has_item(const json_t *list, const json_t *item)
{
    for (size_t i = 0; i < json_array_size(list); i++)
        if (json_equal(json_array_get(list, i), item))
            return true;
    return false;
}

static const char *mode_of(const json_t *result)
{
    const json_t *study = json_object_get(result, "settings");
    return json_string_value(json_object_get(study ? study : result, "mode"));
}

static json_t *mode_json(const bw_mode *mode)
{
    return json_pack("{s:s, s:b}", "title", mode->title, "is_duel", mode->is_duel);
}

/* The reader has the shipped tables but not the sender's packs, so the page lists what they did. A
 * change that does not hold on all of a study's maps is listed with each map where it does. */
static json_t *settings_json(const bw_tables_def *tables, const json_t *result)
{
    const json_t *study = json_object_get(result, "settings");
    const char *mode = mode_of(result);
    if (!study)
        return changes_on(tables, json_string_value(json_object_get(result, "map")), mode);
    const json_t *maps = json_object_get(study, "maps");
    json_t *by_map = json_array(), *settings = json_array();
    for (size_t map = 0; map < json_array_size(maps); map++)
        json_array_append_new(
            by_map, changes_on(tables, json_string_value(json_array_get(maps, map)), mode));
    for (size_t map = 0; map < json_array_size(maps); map++) {
        const json_t *changes = json_array_get(by_map, map);
        for (size_t i = 0; i < json_array_size(changes); i++) {
            json_t *change = json_deep_copy(json_array_get(changes, i));
            bool is_on_all = true;
            for (size_t other = 0; other < json_array_size(maps); other++)
                is_on_all = is_on_all && has_item(json_array_get(by_map, other), change);
            if (!is_on_all)
                json_object_set_new(change, "name",
                                    json_sprintf("%s on %s",
                                                 json_string_value(json_object_get(change, "name")),
                                                 json_string_value(json_array_get(maps, map))));
            if (!is_on_all || map == 0)
                json_array_append(settings, change);
            json_decref(change);
        }
    }
    json_decref(by_map);
    return settings;
}

bool bw_report_write(const bw_report *report, const char *path, bw_error *err)
{
    json_t *whole =
        json_pack("{s:s, s:s, s:o, s:o, s:O, s:O, s:O?}", "kind", report->kind, "version",
                  BW_VERSION, "mode", mode_json(bw_mode_named(mode_of(report->result))), "settings",
                  settings_json(report->tables, report->result), "result", report->result,
                  "map_views", report->map_views, "replay", report->replay);
    bw_text page = { 0 };
    bw_page_render(whole, &page);
    json_decref(whole);
    const bool written = bw_file_write(path, page.chars, (size_t)page.length, err);
    bw_text_free(&page);
    return written;
}
