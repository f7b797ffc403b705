/* The pack that tune writes. */
#include <math.h>
#include <string.h>

#include "base/file.h"
#include "base/shell.h"
#include "lab/studies/tune.h"
#include "tables/edit/edit.h"

static bw_tables_def with_pack(bw_tables_def def, const char *folder, bw_pool *pool)
{
    const char **packs = BW_POOL_NEW(pool, const char *, def.pack_count + 1);
    for (int32_t i = 0; i < def.pack_count; i++)
        packs[i] = def.packs[i];
    packs[def.pack_count++] = bw_pool_string(pool, folder);
    def.packs = packs;
    return def;
}

static bool is_last_pack(const bw_tables_def *def, const char *pack)
{
    return def->pack_count > 0 && strcmp(def->packs[def->pack_count - 1], pack) == 0;
}

static bool set_values(const bw_experiment *experiment, const double *values, bw_edit *edit,
                       bw_diagnostics *problems)
{
    bool done = edit != NULL;
    for (int32_t k = 0; done && k < experiment->parameter_count; k++) {
        const bw_parameter *parameter = &experiment->parameters[k];
        done = (values && isnan(values[k])) ||
               bw_edit_set(edit, parameter->table, parameter->record, parameter->field,
                           (bw_value){ values ? values[k] : parameter->from, NULL }, problems);
    }
    return done;
}

bool bw_tune_prepare_pack(bw_experiment *experiment, const char *pack, bool is_dry)
{
    const bw_tables_def *beneath = &experiment->study->def.tables;
    if (!*pack || bw_is_file(pack))
        return is_dry || bw_study_refuse(experiment->study, "--into: \"%s\" is not a folder", pack);
    bw_diagnostics problems = { 0 };
    bw_edit *edit = bw_edit_begin(beneath, pack, &problems);
    const bool may_write = set_values(experiment, NULL, edit, &problems);
    if (!is_dry)
        bw_study_diagnose(experiment->study, NULL, &problems);
    bw_diagnostics_free(&problems);
    bool ok = may_write || is_dry ||
              bw_study_fail(experiment->study, "choose another pack to write in, with --into");
    if (may_write && !is_last_pack(beneath, pack) && bw_is_folder(bw_edit_folder(edit))) {
        bw_study_note(experiment->study,
                      "%s is there already, so its other changes are in play too.",
                      bw_edit_folder(edit));
        ok = bw_experiment_start_from(experiment,
                                      with_pack(*beneath, bw_edit_folder(edit), experiment->pool));
    }
    bw_edit_destroy(edit);
    return ok;
}

/* A --set, or an override for the map or the mode, can outrank the file that was written. */
static void warn_if_outranked(const bw_experiment *experiment, bw_tables_def def,
                              const double *values)
{
    const bw_study *study = experiment->study;
    bw_diagnostics ignored = { 0 };
    def.mode = study->def.mode->name;
    for (int32_t map = 0; map < study->def.map_count; map++) {
        def.map = bw_map_name(study->maps[map]->map);
        bw_tables *tables;
        const bool loaded = bw_tables_load(&def, &tables, &ignored);
        for (int32_t k = 0; loaded && k < experiment->parameter_count; k++) {
            const bw_setting *now = bw_tables_setting(tables, experiment->parameters[k].name);
            if (now && !isnan(values[k]) &&
                !bw_value_equal(now->value, (bw_value){ values[k], NULL }))
                bw_study_note(
                    experiment->study,
                    "warning: on %s, %s overrides the %s that was written; remove it there",
                    def.map, now->mark.line > 0 ? now->mark.file : "your --set", now->name);
        }
        bw_tables_destroy(tables);
    }
    bw_diagnostics_free(&ignored);
}

static const char *play_flags(const bw_tables_def *def, bw_pool *pool)
{
    const char *flags = "";
    for (int32_t i = 0; i < def->pack_count; i++)
        flags = bw_pool_format(pool, "%s --pack %s", flags, bw_shell_word(def->packs[i], pool));
    for (int32_t i = 0; i < def->set_count; i++)
        flags = bw_pool_format(pool, "%s --set %s", flags, bw_shell_word(def->sets[i], pool));
    return flags;
}

/* The pack is read afresh, so that an edit saved during the search is kept. */
static bool save(bw_experiment *experiment, const bw_tables_def *beneath, const char *pack,
                 const double *values, const char *key, json_t *result)
{
    bw_pool *pool = experiment->pool;
    bw_diagnostics problems = { 0 };
    bw_edit *edit = bw_edit_begin(beneath, pack, &problems);
    bw_tables *tables =
        set_values(experiment, values, edit, &problems) ? bw_edit_build(edit, &problems) : NULL;
    const bool saved = tables && bw_edit_save(edit, &problems);
    if (saved) {
        const char *folder = bw_edit_folder(edit);
        const bw_tables_def def =
            is_last_pack(beneath, pack) ? *beneath : with_pack(*beneath, folder, pool);
        warn_if_outranked(experiment, def, values);
        json_object_set_new(result, key, bw_json_text(folder));
        json_array_append_new(
            json_object_get(result, "verdict"),
            bw_json_text(bw_pool_format(pool, "Saved in %s. Play with it: brainworks match%s",
                                        folder, play_flags(&def, pool))));
    } else {
        bw_study_diagnose(experiment->study, NULL, &problems);
    }
    bw_tables_destroy(tables);
    bw_edit_destroy(edit);
    bw_diagnostics_free(&problems);
    return saved
               ? true
               : bw_study_fail(experiment->study, "the values were found, but could not be saved");
}

bool bw_tune_save(bw_experiment *experiment, const char *pack, const double *values, json_t *result)
{
    return save(experiment, &experiment->study->def.tables, pack, values, "pack", result);
}

/* Values that miss the goals never go into a pack that is there already. */
bool bw_tune_save_nearest(bw_experiment *experiment, const char *pack, const double *values,
                          json_t *result)
{
    bw_diagnostics ignored = { 0 };
    bw_edit *edit = bw_edit_begin(&experiment->study->def.tables, pack, &ignored);
    const char *folder = edit ? bw_edit_folder(edit) : pack;
    int length = (int)strlen(folder);
    while (length > 0 && folder[length - 1] == '/')
        length--;
    const char *first = bw_pool_format(experiment->pool, "%.*s-nearest", length, folder),
               *name = first;
    bw_edit_destroy(edit);
    bw_diagnostics_free(&ignored);
    for (int copy = 2; bw_is_folder(name) || bw_is_file(name); copy++)
        name = bw_pool_format(experiment->pool, "%s-%d", first, copy);
    return save(experiment, &experiment->tables, name, values, "nearest_pack", result);
}

const char *bw_tune_sets(bw_experiment *experiment, const double *values)
{
    const char *sets[BW_MAX_PARAMETERS];
    bw_tables_def def = { .sets = sets };
    for (int32_t k = 0; k < experiment->parameter_count; k++)
        if (!isnan(values[k]))
            sets[def.set_count++] =
                bw_parameter_set(&experiment->parameters[k], values[k], experiment->pool);
    return play_flags(&def, experiment->pool);
}
