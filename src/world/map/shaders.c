#include "world/map/shaders.h"

#include <stdlib.h>
#include <string.h>

#include "tables/load/folder.h"
#include "world/map/fog.h"
#include "world/map/pk3.h"
#include "world/map/search_path.h"

typedef struct shader_search {
    bw_map *map;
    bw_names seen; /**< A script hides any of the same name further on. */
    bw_pool pool;
} shader_search;

/** Notes the script's name, and says whether it is worth reading. */
static bool wants(shader_search *search, const char *name)
{
    for (int32_t i = 0; i < search->seen.count; i++)
        if (bw_compare_folded(search->seen.items[i], name) == 0)
            return false;
    BW_PUSH(search->seen, name);
    return bw_fog_missing_shader(search->map) != NULL;
}

static void take_script(const shader_search *search, bw_bytes script)
{
    bw_fog_read_shaders(search->map, script.data, script.size);
    free(script.data);
}

static void search_archive(shader_search *search, const char *path)
{
    bw_pk3 archive;
    bw_error unheard;
    if (!bw_pk3_open(path, &archive, &unheard))
        return;
    const bw_pk3_files scripts = bw_pk3_list(&archive, "scripts/", ".shader", &search->pool);
    for (int32_t i = 0; i < scripts.count; i++) {
        bw_bytes script;
        if (wants(search, scripts.items[i].name) &&
            bw_pk3_read(&archive, scripts.items[i].member, BW_MAX_SHADER_BYTES, &script, &unheard))
            take_script(search, script);
    }
    free(scripts.items);
    bw_pk3_close(&archive);
}

static void search_loose(shader_search *search, const char *parent)
{
    bw_pool *pool = &search->pool;
    const bw_names paths = bw_paths_in(pool, bw_pool_format(pool, "%s/scripts", parent), ".shader");
    for (int32_t i = 0; i < paths.count; i++) {
        bw_bytes script;
        bw_error unheard;
        if (wants(search, bw_stem(pool, paths.items[i])) &&
            bw_file_read(paths.items[i], BW_MAX_SHADER_BYTES, &script, &unheard))
            take_script(search, script);
    }
    free((void *)paths.items);
}

static void search_game(shader_search *search, const char *folder)
{
    const bw_names sources = bw_file_sources(&search->pool, folder);
    for (int32_t i = 0; i < sources.count && bw_fog_missing_shader(search->map); i++) {
        if (bw_has_ending(sources.items[i], ".pk3"))
            search_archive(search, sources.items[i]);
        else
            search_loose(search, sources.items[i]);
    }
    free((void *)sources.items);
}

static void search_packs(shader_search *search, const bw_tables_def *packs)
{
    const bw_names files = bw_pack_map_files(packs, &search->pool);
    for (int32_t i = 0; i < files.count && bw_fog_missing_shader(search->map); i++)
        if (bw_has_ending(files.items[i], ".pk3"))
            search_archive(search, files.items[i]);
    free((void *)files.items);
}

static const char *parent_of(bw_pool *pool, const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash ? bw_pool_substring(pool, path, (size_t)(slash - path) + (slash == path)) : ".";
}

/* The folder that the map's archive, or its `maps` folder, is in. */
static const char *game_folder_of(bw_pool *pool, const char *path)
{
    char *real = realpath(parent_of(pool, path), NULL);
    const char *folder = real ? bw_pool_string(pool, real) : parent_of(pool, path);
    free(real);
    if (!bw_has_ending(path, ".pk3") && bw_has_ending(folder, "/maps"))
        folder = parent_of(pool, folder);
    return bw_has_ending(folder, ".pk3dir") ? parent_of(pool, folder) : folder;
}

void bw_shaders_find(const bw_library *library, const char *path, bw_map *map)
{
    shader_search search = { .map = map };
    if (library->packs)
        search_packs(&search, library->packs);
    search_game(&search, game_folder_of(&search.pool, path));
    const bw_names folders = bw_game_folders(library, &search.pool);
    for (int32_t i = 0; i < folders.count; i++)
        search_game(&search, folders.items[i]);
    free((void *)folders.items);
    free((void *)search.seen.items);
    bw_pool_free(&search.pool);
}
