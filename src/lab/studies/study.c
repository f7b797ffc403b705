/* A study's maps, its sets of tables, and what it tells its host. */
#include "lab/studies/study.h"

#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

#include "base/hash.h"
#include "base/random.h"
#include "tables/schema/setting.h"

bw_study *bw_study_create(const bw_study_def *def)
{
    bw_study *study = BW_NEW(bw_study, 1);
    study->def = *def;
    return study;
}

static void destroy_variant(bw_variant *variant)
{
    for (int32_t i = 0; i < BW_MAX_STUDY_MAPS; i++) {
        bw_tables_destroy(variant->tables[i]);
        bw_loaded_map_release(variant->maps[i]);
    }
    free(variant);
}

void bw_study_destroy(bw_study *study)
{
    if (!study)
        return;
    while (study->variants) {
        bw_variant *first = study->variants;
        study->variants = first->next;
        destroy_variant(first);
    }
    for (int32_t i = 0; i < BW_MAX_STUDY_MAPS; i++)
        bw_loaded_map_release(study->maps[i]);
    bw_journal_close(study->journal, false);
    json_decref(study->result);
    bw_text_free(&study->error);
    bw_pool_free(&study->pool);
    free(study);
}

BW_PRINTF(2, 0) static void add_error(bw_study *study, const char *format, va_list arguments)
{
    bw_error line;
    vsnprintf(line.message, sizeof line.message, format, arguments);
    bw_text_format(&study->error, "%s%s", study->error.length > 0 ? "\n" : "", line.message);
}

bool bw_study_fail(bw_study *study, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    add_error(study, format, arguments);
    va_end(arguments);
    return false;
}

bool bw_study_refuse(bw_study *study, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    add_error(study, format, arguments);
    va_end(arguments);
    study->is_refused = true;
    return false;
}

void bw_study_note(const bw_study *study, const char *format, ...)
{
    bw_error line;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line.message, sizeof line.message, format, arguments);
    va_end(arguments);
    if (study->def.host.note)
        study->def.host.note(study->def.host.context, line.message);
}

void bw_study_diagnose(const bw_study *study, const bw_tables *tables, bw_diagnostics *diagnostics)
{
    if (study->def.host.diagnose)
        study->def.host.diagnose(study->def.host.context, tables, diagnostics);
}

void bw_study_show_sides(const bw_study *study, int32_t before, int32_t after)
{
    const bw_study_viewer *viewer = &study->def.viewer;
    if (viewer->choose)
        viewer->choose(viewer->observer.context, before, after);
}

static bw_loaded_map *open_map(const bw_study_def *def, const bw_tables_def *packs, int32_t index,
                               bw_error *err)
{
    const bw_library library = { def->tables.data_dir, def->game_dirs, def->game_dir_count, packs };
    return bw_loaded_map_open(&library, def->map_names[index], def->mode, err);
}

static const char *name_map(bw_study *study, int32_t map)
{
    const char *name = bw_map_name(study->maps[map]->map);
    int namesakes = 0;
    for (int32_t other = 0; other < map; other++)
        namesakes += strcmp(bw_map_name(study->maps[other]->map), name) == 0;
    json_t *text = bw_json_text(name);
    name = bw_pool_string(&study->pool, json_string_value(text));
    json_decref(text);
    return namesakes > 0 ? bw_pool_format(&study->pool, "%s (%d)", name, namesakes + 1) : name;
}

bool bw_study_open_maps(bw_study *study)
{
    if (study->def.map_count > BW_MAX_STUDY_MAPS)
        return bw_study_refuse(study, "a study takes at most %d maps", BW_MAX_STUDY_MAPS);
    for (int32_t i = 0; i < study->def.map_count; i++) {
        bw_error err;
        study->maps[i] = open_map(&study->def, &study->def.tables, i, &err);
        if (!study->maps[i])
            return bw_study_fail(study, "%s", err.message);
        study->map_names[i] = name_map(study, i);
    }
    return true;
}

bool bw_study_check_pairs(bw_study *study)
{
    return study->def.matches % 2 == 0 ||
           bw_study_refuse(study, "--matches must be even, because duels are played in pairs");
}

/* Of values, not of files: a comment or a line ending may differ between machines. */
static uint64_t fingerprint_of(const bw_tables *tables, const bw_map *map)
{
    bw_text text = { 0 };
    for (int32_t i = 0; i < tables->store->setting_count; i++) {
        const bw_setting *setting = &tables->store->settings[i];
        bw_text_append(&text, setting->name, strlen(setting->name));
        bw_value_write(setting->field, setting->value, &text);
    }
    const uint64_t map_hash = bw_map_hash(map);
    const uint64_t hash =
        bw_hash(bw_hash(0, text.chars, (size_t)text.length), &map_hash, sizeof map_hash);
    bw_text_free(&text);
    return hash;
}

/* A pack can hold a map. Other packs then mean another map of that name, or none, in which case the
 * study's own serves. */
static bw_loaded_map *hold_map_for(const bw_study *study, const bw_tables_def *def, int32_t index)
{
    const bw_tables_def *usual = &study->def.tables;
    const bool has_other_packs = def->packs != usual->packs || def->pack_count != usual->pack_count;
    bw_error absent;
    bw_loaded_map *own = has_other_packs ? open_map(&study->def, def, index, &absent) : NULL;
    if (own && bw_map_hash(own->map) != bw_map_hash(study->maps[index]->map))
        return own;
    bw_loaded_map_release(own);
    return bw_loaded_map_hold(study->maps[index]);
}

static bool load_on(bw_study *study, bw_tables_def def, int32_t index, bw_variant *out)
{
    def.map = bw_map_name(study->maps[index]->map);
    def.mode = study->def.mode->name;
    bw_diagnostics diagnostics = { 0 };
    const bool loaded = bw_tables_load(&def, &out->tables[index], &diagnostics);
    if (!loaded || !study->has_loaded)
        bw_study_diagnose(study, loaded ? out->tables[index] : NULL, &diagnostics);
    study->has_loaded = true;
    bw_diagnostics_free(&diagnostics);
    if (!loaded)
        return false;

    bw_error err;
    out->maps[index] = hold_map_for(study, &def, index);
    out->navs[index] =
        bw_loaded_map_nav(out->maps[index], out->tables[index], study->def.cache_folder, &err);
    if (!out->navs[index])
        return bw_study_fail(study, "%s", err.message);
    out->fingerprints[index] = fingerprint_of(out->tables[index], out->maps[index]->map);
    study->fingerprint = bw_hash(study->fingerprint, &out->fingerprints[index], sizeof(uint64_t));
    return true;
}

static bw_variant *add_variant(bw_study *study)
{
    bw_variant *variant = BW_NEW(bw_variant, 1);
    variant->next = study->variants;
    return study->variants = variant;
}

bw_variant *bw_study_load_on(bw_study *study, const bw_tables_def *def, int32_t map)
{
    bw_variant *variant = add_variant(study);
    variant->is_unseen = true;
    return load_on(study, *def, map, variant) ? variant : NULL;
}

bw_variant *bw_study_load(bw_study *study, const bw_tables_def *def)
{
    bw_variant *variant = add_variant(study);
    for (int32_t i = 0; i < study->def.map_count; i++)
        if (!load_on(study, *def, i, variant))
            return NULL;
    return variant;
}

void bw_study_unload(bw_study *study, bw_variant *variant)
{
    if (!variant)
        return;
    const bw_study_viewer *viewer = &study->def.viewer;
    if (viewer->forget && !variant->is_unseen)
        viewer->forget(viewer->observer.context);
    bw_variant **link = &study->variants;
    while (*link != variant)
        link = &(*link)->next;
    *link = variant->next;
    destroy_variant(variant);
}

void bw_study_fixture(const bw_study *study, const bw_variant *variant, int64_t round,
                      bw_fixture *out)
{
    out->map = (int32_t)(round % study->def.map_count);
    bw_random stream = bw_random_seeded(study->def.seed, (uint64_t)round);
    out->tables = variant->tables[out->map];
    out->level = variant->maps[out->map]->level;
    out->nav = variant->navs[out->map];
    out->fingerprint = variant->fingerprints[out->map];
    out->duration_ms = study->def.duration_ms;
    out->seed = bw_random_bits(&stream) >> 1U; /* As `match --seed` would take it. */
    bw_roster_move_along(&study->def.roster, round / study->def.map_count, &out->roster);
}
