#include "plugin/last_good.h"

#include "tables/load/snapshot.h"

typedef struct kept_files {
    bool exists;
    bw_tables_def def;
    bw_table_snapshot snapshot;
    bw_pool pool;
} kept_files;

static kept_files kept;

static const char *copy(bw_pool *pool, const char *text)
{
    return text ? bw_pool_string(pool, text) : NULL;
}

static const char *const *copy_all(bw_pool *pool, const char *const *texts, int32_t count)
{
    const char **copies = BW_POOL_NEW(pool, const char *, count);
    for (int32_t i = 0; i < count; i++)
        copies[i] = copy(pool, texts[i]);
    return copies;
}

static bw_tables *build(const kept_files *files, const char *map, const char *mode)
{
    bw_tables_def def = files->def;
    def.map = map;
    def.mode = mode;
    def.checks_every_map = false;
    bw_diagnostics unheard = { 0 };
    bw_tables *tables = bw_snapshot_build(&files->snapshot, &def, &unheard);
    bw_diagnostics_free(&unheard);
    return tables;
}

static void release(kept_files *files)
{
    bw_snapshot_free(&files->snapshot);
    bw_pool_free(&files->pool);
    files->exists = false;
}

static bool try_to_keep(const bw_tables_def *def, bool takes_every_map)
{
    kept_files files = { .exists = true };
    bw_pool *pool = &files.pool;
    files.def = (bw_tables_def){ .data_dir = copy(pool, def->data_dir),
                                 .user_dir = copy(pool, def->user_dir),
                                 .packs = copy_all(pool, def->packs, def->pack_count),
                                 .pack_count = def->pack_count,
                                 .sets = copy_all(pool, def->sets, def->set_count),
                                 .set_count = def->set_count,
                                 .map = copy(pool, def->map),
                                 .mode = copy(pool, def->mode),
                                 .checks_every_map = takes_every_map };
    bw_diagnostics unheard = { 0 };
    bw_snapshot_take(&files.def, &files.snapshot, &unheard);
    bw_diagnostics_free(&unheard);
    bw_tables *tables = build(&files, def->map, def->mode);
    const bool is_sound = tables != NULL;
    bw_tables_destroy(tables);
    release(is_sound ? &kept : &files);
    if (is_sound)
        kept = files;
    return is_sound;
}

void bw_last_good_keep(const bw_tables_def *def)
{
    /* The next level may be of any map and mode, but a stray file among theirs spoils them all. */
    if (!try_to_keep(def, true))
        try_to_keep(def, false);
}

bw_tables *bw_last_good_load(const char *map, const char *mode)
{
    if (!kept.exists)
        return NULL;
    /* The mistake may be in this level's own overrides, which were never loaded. */
    bw_tables *tables = build(&kept, map, mode);
    tables = tables ? tables : build(&kept, NULL, mode);
    return tables ? tables : build(&kept, kept.def.map, kept.def.mode);
}

void bw_last_good_forget(void)
{
    release(&kept);
}
