/* The packs' maps and per-map overrides, held against the maps that there are. */
#include <stdlib.h>
#include <string.h>

#include "base/file.h"
#include "cli/cli.h"
#include "tables/load/folder.h"
#include "tables/schema/setting.h"
#include "world/map/library.h"

/* Only a warning, because a pack may be shared with someone who lacks one of its maps. */
void bw_cli_warn_of_unknown_maps(const bw_cli *cli, const bw_tables *tables,
                                 bw_diagnostics *diagnostics)
{
    const struct bw_tables_store *store = tables->store;
    if (store->override_count == 0)
        return;
    const bw_library library = bw_cli_library(cli);
    bw_pool pool = { 0 };
    int32_t count;
    const char *const *names = bw_library_names(&library, &pool, &count);
    for (int32_t i = 0; i < store->override_count; i++) {
        const bw_override *override = &store->overrides[i];
        bw_nearest nearest = { .typed = override->map };
        bool is_known = override->applies;
        for (int32_t j = 0; j < count && !is_known; j++) {
            is_known = bw_compare_folded(names[j], override->map) == 0;
            bw_nearest_offer(&nearest, names[j]);
        }
        if (!is_known)
            bw_warn(diagnostics, (bw_source_span){ .file = override->path },
                    "no map called \"%s\" is installed, so these tables are not used%s",
                    override->map, bw_did_you_mean(&nearest).chars);
    }
    bw_pool_free(&pool);
}

static const char *without_ending(const char *path, bw_pool *pool)
{
    return bw_pool_substring(pool, path, (size_t)(strrchr(path, '.') - path));
}

void bw_cli_check_map_files(const bw_cli *cli, bw_diagnostics *diagnostics)
{
    bw_pool pool = { 0 };
    const bw_names files = bw_pack_map_files(&cli->tables, &pool);
    const bw_library library = bw_cli_library(cli);
    for (int32_t i = 0; i < files.count; i++) {
        const char *path = files.items[i];
        /* An archive may hold any number of maps, or only their textures. */
        if (bw_has_ending(path, ".pk3") || !(bw_is_file(path) || bw_bundle_around(path, &pool)))
            continue;
        for (int32_t j = 0; j < i; j++)
            if (!bw_has_ending(files.items[j], ".pk3") && strcmp(files.items[j], path) != 0 &&
                bw_compare_folded(without_ending(files.items[j], &pool),
                                  without_ending(path, &pool)) == 0)
                bw_warn(diagnostics, (bw_source_span){ .file = path },
                        "this and %s are maps of one name, and only one is played; keep one",
                        files.items[j]);
        bw_map *map;
        bw_error err;
        if (bw_library_open(&library, path, &map, &err))
            bw_map_destroy(map);
        else
            bw_diagnose(diagnostics, (bw_source_span){ .file = path },
                        "this map does not open: %.*s", (int)strcspn(err.message, "\n"),
                        err.message);
    }
    free((void *)files.items);
    bw_pool_free(&pool);
}

bool bw_cli_map_name(const bw_cli *cli, bw_pool *pool, const char **out)
{
    *out = NULL;
    if (!bw_cli_has(cli, "--map"))
        return true;
    const bw_library library = bw_cli_library(cli);
    bw_map *map;
    bw_error err;
    if (!bw_library_open(&library, bw_cli_value(cli, "--map"), &map, &err)) {
        bw_cli_fail("%s", err.message);
        return false;
    }
    *out = bw_pool_string(pool, bw_map_name(map));
    bw_map_destroy(map);
    return true;
}
