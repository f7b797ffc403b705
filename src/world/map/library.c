#include "world/map/library.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "tables/load/compatibility.h"
#include "tables/load/folder.h"
#include "world/map/fog.h"
#include "world/map/pk3.h"
#include "world/map/search_path.h"
#include "world/map/shaders.h"
#include "world/map/yaml_map.h"

typedef struct entry {
    const char *name;
    const char *path; /**< A .yaml, a .bsp, or the .pk3 that has it as `member`. */
    uint64_t member;
} entry;

/** The maps found so far, those that take precedence first. */
typedef struct map_search {
    BW_LIST(entry) entries;
    const char *wanted; /**< The search ends on finding this, unless it is NULL. */
    bool found, has_game;
    bw_error archive_error; /**< With the first archive that could not be read. */
    bw_pool *pool;
} map_search;

static void add_found(map_search *maps, entry map)
{
    if (maps->found)
        return;
    BW_PUSH(maps->entries, map);
    maps->found = maps->wanted && bw_compare_folded(map.name, maps->wanted) == 0;
}

static void search_loose(map_search *maps, const char *parent)
{
    const bw_names paths =
        bw_paths_in(maps->pool, bw_pool_format(maps->pool, "%s/maps", parent), ".bsp");
    for (int32_t i = 0; i < paths.count; i++)
        add_found(maps,
                  (entry){ .name = bw_stem(maps->pool, paths.items[i]), .path = paths.items[i] });
    free((void *)paths.items);
}

/* One bad download must not hide every other map, so it is only mentioned if a map is missing. */
static void search_archive(map_search *maps, const char *path)
{
    bw_pk3 archive;
    bw_error err;
    if (!bw_pk3_open(path, &archive, &err)) {
        if (!maps->archive_error.message[0])
            maps->archive_error = err;
        return;
    }
    const bw_pk3_files inside = bw_pk3_list(&archive, "maps/", ".bsp", maps->pool);
    bw_pk3_close(&archive);
    for (int32_t i = 0; i < inside.count; i++)
        add_found(maps, (entry){ inside.items[i].name, path, inside.items[i].member });
    free(inside.items);
}

static void search_game(map_search *maps, const char *folder)
{
    const int32_t before = maps->entries.count;
    const bw_names sources = bw_file_sources(maps->pool, folder);
    for (int32_t i = 0; i < sources.count && !maps->found; i++) {
        if (bw_has_ending(sources.items[i], ".pk3"))
            search_archive(maps, sources.items[i]);
        else
            search_loose(maps, sources.items[i]);
    }
    free((void *)sources.items);
    maps->has_game = maps->has_game || maps->entries.count > before;
}

static void search_packs(map_search *maps, const bw_tables_def *def)
{
    const bw_names files = bw_pack_map_files(def, maps->pool);
    for (int32_t i = 0; i < files.count; i++) {
        if (bw_has_ending(files.items[i], ".pk3"))
            search_archive(maps, files.items[i]);
        else
            add_found(maps, (entry){ bw_stem(maps->pool, files.items[i]), files.items[i], 0 });
    }
    free((void *)files.items);
}

static void search_shipped(map_search *maps, const char *data_dir, bool wants_later_names)
{
    if (!data_dir)
        return;
    const char *first_names = bw_format_1_names(data_dir, maps->pool);
    const bw_names paths =
        bw_paths_in(maps->pool, bw_pool_format(maps->pool, "%s/maps", data_dir), ".yaml");
    for (int32_t i = 0; i < paths.count; i++) {
        const char *name = bw_stem(maps->pool, paths.items[i]);
        if (bw_is_later_name(first_names, "maps", name) == wants_later_names)
            add_found(maps, (entry){ .name = name, .path = paths.items[i] });
    }
    free((void *)paths.items);
}

/* A map that we shipped later must not hide one that the user had in the game's folders. */
static void search(const bw_library *library, map_search *maps)
{
    if (library->packs)
        search_packs(maps, library->packs);
    search_shipped(maps, library->data_dir, false);
    const bw_names folders = bw_game_folders(library, maps->pool);
    for (int32_t i = 0; i < folders.count && !maps->found; i++)
        search_game(maps, folders.items[i]);
    free((void *)folders.items);
    search_shipped(maps, library->data_dir, true);
}

static bool read_entry(const entry *map, size_t limit, bw_bytes *out, bw_error *err)
{
    if (!bw_has_ending(map->path, ".pk3"))
        return bw_pack_file_read(map->path, limit, out, err);
    bw_pk3 archive;
    if (!bw_pk3_open(map->path, &archive, err))
        return false;
    const bool read = bw_pk3_read(&archive, map->member, limit, out, err);
    bw_pk3_close(&archive);
    return read;
}

static bool open_entry(const entry *map, bw_map **out, bw_error *err)
{
    const bool yaml = bw_is_yaml_name(map->path);
    bw_bytes bytes;
    if (!read_entry(map, yaml ? (size_t)BW_MAX_FILE_BYTES : (size_t)BW_MAX_BSP_BYTES, &bytes, err))
        return false;
    bw_error cause;
    const bool opened =
        yaml ? bw_yaml_map_read(map->name, map->path, bytes.data, bytes.size, out, err)
             : bw_map_from_bsp(map->name, bytes.data, bytes.size, out, &cause) ||
                   BW_FAIL(err, "%s: %s", map->path, cause.message);
    free(bytes.data);
    return opened;
}

/** Opens the archive's only map, or the one that it is named after. */
static bool open_archive(map_search *maps, const char *path, bw_map **out, bw_error *err)
{
    maps->wanted = bw_stem(maps->pool, path);
    search_archive(maps, path);
    const int32_t count = maps->entries.count;
    if (maps->archive_error.message[0])
        return BW_FAIL(err, "%s", maps->archive_error.message);
    if (count == 0)
        return BW_FAIL(err, "%s holds no map: nothing in it is called maps/NAME.bsp", path);
    if (count > 1 && !maps->found)
        return BW_FAIL(err,
                       "%s holds %d maps; give its folder with --game-dir and name one, such as %s",
                       path, count, maps->entries.items[0].name);
    return open_entry(&maps->entries.items[count - 1], out, err);
}

static bw_nearest nearest_on(const map_search *maps)
{
    bw_nearest nearest = { .typed = maps->wanted };
    for (int32_t i = 0; i < maps->entries.count; i++)
        bw_nearest_offer(&nearest, maps->entries.items[i].name);
    return nearest;
}

static bool explain_missing(const map_search *maps, bw_error *err)
{
    if (bw_is_file(maps->wanted))
        return BW_FAIL(err, "%s is not named as a map is; rename it to end in .yaml, .bsp or .pk3",
                       maps->wanted);
    const bw_nearest nearest = nearest_on(maps);
    bw_text text = { 0 };
    bw_text_format(&text, "there is no map called \"%.100s\"", maps->wanted);
    if (nearest.name)
        bw_text_format(&text,
                       bw_nearest_is_likely(&nearest) ? "; did you mean %s?"
                                                      : "; the nearest name is %s.",
                       nearest.name);
    if (maps->archive_error.message[0])
        bw_text_format(&text, " Also, %s.", maps->archive_error.message);
    else if (!maps->has_game)
        bw_text_format(&text, " OpenArena was not found: install it, or give --game-dir.");
    bw_error_set(err, "%s", bw_text_string(&text));
    bw_text_free(&text);
    return false;
}

bool bw_library_check(const bw_library *library, bw_error *err)
{
    for (int32_t i = 0; i < library->game_dir_count; i++)
        if (!bw_is_folder(library->game_dirs[i]))
            return BW_FAIL(err, "the game folder %s does not exist", library->game_dirs[i]);
    return !library->packs || bw_packs_exist(library->packs, err);
}

static bool open_named(const bw_library *library, map_search *maps, bw_map **out, bw_error *err)
{
    if (!bw_library_check(library, err))
        return false;
    search(library, maps);
    return maps->found ? open_entry(&maps->entries.items[maps->entries.count - 1], out, err)
                       : explain_missing(maps, err);
}

/* People type the name of the file that they saw inside an archive. */
static bool explain_missing_file(const bw_library *library, map_search *maps, const char *path,
                                 bw_error *err)
{
    maps->wanted = bw_stem(maps->pool, path);
    search(library, maps);
    const bw_nearest nearest = nearest_on(maps);
    if (!nearest.name || !bw_nearest_is_likely(&nearest))
        return BW_FAIL(err, "cannot read %s: there is no such file", path);
    return BW_FAIL(err, "cannot read %s: there is no such file; did you mean %s?", path,
                   nearest.name);
}

bool bw_library_open(const bw_library *library, const char *name, bw_map **out, bw_error *err)
{
    bw_pool pool = { 0 };
    map_search maps = { .wanted = name, .pool = &pool };
    *out = NULL;
    bool opened;
    if (!bw_is_map_name(name))
        opened = open_named(library, &maps, out, err);
    else if (access(name, F_OK) != 0 && errno == ENOENT)
        opened = explain_missing_file(library, &maps, name, err);
    else if (bw_has_ending(name, ".pk3"))
        opened = open_archive(&maps, name, out, err);
    else
        opened = open_entry(&(entry){ .name = bw_stem(&pool, name), .path = name }, out, err);
    if (opened && bw_fog_missing_shader(*out))
        bw_shaders_find(
            library, bw_is_map_name(name) ? name : maps.entries.items[maps.entries.count - 1].path,
            *out);
    free(maps.entries.items);
    bw_pool_free(&pool);
    return opened;
}

const char *const *bw_library_names(const bw_library *library, bw_pool *pool, int32_t *count)
{
    map_search maps = { .pool = pool };
    search(library, &maps);
    const bw_names all = { .items = BW_POOL_NEW(pool, const char *, maps.entries.count),
                           .count = maps.entries.count };
    for (int32_t i = 0; i < all.count; i++)
        all.items[i] = maps.entries.items[i].name;
    free(maps.entries.items);
    bw_sort_file_names(&all);
    *count = 0;
    for (int32_t i = 0; i < all.count; i++)
        if (*count == 0 || bw_compare_folded(all.items[i], all.items[*count - 1]) != 0)
            all.items[(*count)++] = all.items[i];
    return all.items;
}
