#include "tables/load/load.h"

#include <string.h>

#include "tables/load/cast.h"
#include "tables/load/compatibility.h"
#include "tables/load/draft.h"

/** Applies every file and --set that holds for `def`, and checks it. `draft` must be freed. */
static void compose(bw_draft *draft, const bw_table_snapshot *snapshot, const bw_tables_def *def,
                    bw_diagnostics *diagnostics)
{
    const int32_t before = diagnostics->errors;
    if (!bw_draft_begin(draft, snapshot, def, diagnostics))
        return;
    for (int32_t i = 0; i < snapshot->files.count; i++) {
        const bw_table_file *file = &snapshot->files.items[i];
        if (!bw_file_applies(file, def) || bw_file_gives_way(snapshot, file, def))
            continue;
        bw_draft_apply_file(draft, file);
        if (file->is_shipped && !snapshot->format_1_names)
            bw_draft_migrate(draft, file);
    }
    for (int32_t i = 0; i < def->set_count; i++)
        bw_draft_apply_set(draft, def->sets[i]);
    bw_draft_complete(draft);
    if (!snapshot->is_sound || diagnostics->errors > before)
        return;
    if (def->follows_game)
        bw_draft_enable_for_games(draft);
    bw_draft_yield_classnames(draft);
    bw_draft_check_tastes(draft);
    bw_draft_replace(draft);
    bw_draft_disable(draft);
    if (diagnostics->errors == before)
        bw_draft_check(draft);
}

static bool is_listed(const bw_diagnostics *diagnostics, const bw_diagnostic *problem)
{
    for (int32_t i = 0; i < diagnostics->list.count; i++) {
        const bw_diagnostic *other = &diagnostics->list.items[i];
        if (other->line == problem->line && other->column == problem->column &&
            strcmp(other->file, problem->file) == 0 &&
            bw_has_ending(other->message, problem->message))
            return true;
    }
    return false;
}

static bool is_under(const char *file, const char *folder, bw_pool *pool)
{
    return strstr(file, bw_pool_format(pool, "/%s/", folder)) != NULL;
}

/* Most of what is found on one map is found on all, and is said once. A message names the map or
 * mode, unless that is the one asked about or the file's path shows it. */
static void add_new_problems(const bw_diagnostics *found, const bw_tables_def *def,
                             const bw_tables_def *other, bw_diagnostics *all)
{
    bw_pool pool = { 0 };
    for (int32_t i = 0; i < found->list.count; i++) {
        bw_diagnostic problem = found->list.items[i];
        if (is_listed(all, &problem))
            continue;
        if (other->mode != def->mode && !is_under(problem.file, other->mode, &pool))
            problem.message =
                bw_pool_format(&pool, "in the mode %s, %s", other->mode, problem.message);
        if (other->map != def->map && !other->map)
            problem.message = bw_pool_format(&pool, "on other maps, %s", problem.message);
        else if (other->map != def->map && !is_under(problem.file, other->map, &pool))
            problem.message =
                bw_pool_format(&pool, "on the map %s, %s", other->map, problem.message);
        bw_diagnostics_copy(all, &problem);
    }
    bw_pool_free(&pool);
}

/** Returns whether the tables are sound on the map and in the mode of `other`. */
static bool check_other(const bw_table_snapshot *snapshot, const bw_tables_def *def,
                        const bw_tables_def *other, bw_diagnostics *diagnostics)
{
    bw_draft draft;
    bw_diagnostics found = { 0 };
    compose(&draft, snapshot, other, &found);
    add_new_problems(&found, def, other, diagnostics);
    const bool sound = found.errors == 0;
    bw_draft_free(&draft);
    bw_diagnostics_free(&found);
    return sound;
}

/** Tries each map but that of `def`, in `mode`. Returns whether all are sound. */
static bool check_other_maps(const bw_table_snapshot *snapshot, const bw_tables_def *def,
                             const char *mode, bw_diagnostics *diagnostics)
{
    bw_tables_def other = *def;
    other.mode = mode;
    other.map = NULL;
    bool sound = !def->map || check_other(snapshot, def, &other, diagnostics);
    const bw_override *overrides = snapshot->overrides.items;
    for (int32_t i = 0; i < snapshot->overrides.count && !bw_diagnostics_full(diagnostics); i++) {
        bool is_done = overrides[i].applies;
        for (int32_t j = 0; j < i && !is_done; j++)
            is_done = bw_applies_on(overrides[j].map, overrides[i].map);
        other.map = overrides[i].map;
        sound = (is_done || check_other(snapshot, def, &other, diagnostics)) && sound;
    }
    return sound;
}

static bool has_overrides(const bw_table_snapshot *snapshot, uint32_t mode)
{
    return snapshot->modes >> mode & 1U;
}

/** Tries every other pair of map and mode that has tables of its own. Returns whether all are
 * sound. */
static bool check_others(const bw_table_snapshot *snapshot, const bw_tables_def *def,
                         bw_diagnostics *diagnostics)
{
    bool sound = check_other_maps(snapshot, def, def->mode, diagnostics);
    /* The modes that have no overrides are all alike, so one stands for them. */
    bool has_tried_plain = true;
    for (uint32_t mode = 0; bw_mode_words[mode]; mode++)
        if (bw_applies_on(bw_mode_words[mode], def->mode))
            has_tried_plain = !has_overrides(snapshot, mode);
    for (uint32_t mode = 0; bw_mode_words[mode]; mode++) {
        if (bw_applies_on(bw_mode_words[mode], def->mode) ||
            (has_tried_plain && !has_overrides(snapshot, mode)))
            continue;
        has_tried_plain |= !has_overrides(snapshot, mode);
        bw_tables_def other = *def;
        other.mode = bw_mode_words[mode];
        sound = check_other(snapshot, def, &other, diagnostics) && sound;
        sound = check_other_maps(snapshot, def, other.mode, diagnostics) && sound;
    }
    return sound;
}

bw_tables *bw_snapshot_build(const bw_table_snapshot *snapshot, const bw_tables_def *def,
                             bw_diagnostics *diagnostics)
{
    if (!snapshot->is_usable)
        return NULL;
    const int32_t before = diagnostics->errors;
    bw_draft draft;
    compose(&draft, snapshot, def, diagnostics);
    const bool others_are_sound =
        !def->checks_every_map || check_others(snapshot, def, diagnostics);
    const bool sound = others_are_sound && snapshot->is_sound && diagnostics->errors == before;
    bw_tables *tables = sound ? bw_draft_publish(&draft, snapshot) : NULL;
    bw_draft_free(&draft);
    if (!tables)
        return NULL;
    bw_cast_read_lists(snapshot, tables, diagnostics);
    bw_cast_check(tables, diagnostics);
    if (diagnostics->errors == before)
        return tables;
    bw_tables_destroy(tables);
    return NULL;
}

bool bw_tables_load(const bw_tables_def *def, bw_tables **out, bw_diagnostics *diagnostics)
{
    bw_table_snapshot snapshot;
    bw_snapshot_take(def, &snapshot, diagnostics);
    *out = bw_snapshot_build(&snapshot, def, diagnostics);
    bw_snapshot_free(&snapshot);
    return *out != NULL;
}
