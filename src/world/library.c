#include "world/library.h"

#include <dirent.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/environment.h"
#include "tables/folder.h"
#include "world/pk3.h"
#include "world/sketch.h"

/* Where distributions and the game's own download put its data. */
static const char *const usual_places[] = {
    "/usr/lib/openarena-server/baseoa",        "/usr/lib/openarena/baseoa",
    "/usr/share/games/openarena/baseoa",       "/usr/share/openarena/baseoa",
    "/usr/local/share/games/openarena/baseoa", "/usr/local/share/openarena/baseoa",
    "/usr/local/games/openarena/baseoa",       "/opt/openarena/baseoa",
};

typedef struct entry {
    const char *name;
    const char *path; /**< A .yaml, a .bsp, or the .pk3 that has it as `member`. */
    uint64_t member;
} entry;

/** The maps found so far, those that take precedence first. */
typedef struct shelf {
    BW_LIST(entry) entries;
    const char *wanted; /**< The search ends on finding this, unless it is NULL. */
    bool found, has_game;
    bw_error trouble; /**< With the first archive that could not be read. */
    bw_pool *pool;
} shelf;

static int upper(char letter)
{
    return letter >= 'a' && letter <= 'z' ? letter - 'a' + 'A' : (unsigned char)letter;
}

/* The game compares names in upper case, which puts _ after the letters. */
static int by_name(const void *a, const void *b)
{
    const char *first = *(const char *const *)a;
    const char *second = *(const char *const *)b;
    size_t at = 0;
    while (first[at] && upper(first[at]) == upper(second[at]))
        at++;
    const int order = upper(first[at]) - upper(second[at]);
    return order != 0 ? order : strcmp(first, second);
}

static void sort_names(const bw_names *list)
{
    if (list->count > 1)
        qsort((void *)list->items, (size_t)list->count, sizeof *list->items, by_name);
}

/** The paths of what is in the folder with that ending, in order, without hidden files. */
static bw_names paths_in(bw_pool *pool, const char *folder, const char *ending)
{
    bw_names paths = { 0 };
    DIR *listing = opendir(folder);
    if (!listing)
        return paths;
    for (const struct dirent *item = readdir(listing); item; item = readdir(listing))
        if (item->d_name[0] != '.' && bw_has_ending(item->d_name, ending))
            BW_PUSH(paths, bw_pool_format(pool, "%s/%s", folder, item->d_name));
    closedir(listing);
    sort_names(&paths);
    return paths;
}

static const char *stem(bw_pool *pool, const char *path)
{
    const char *slash = strrchr(path, '/');
    const char *name = slash ? slash + 1 : path;
    const char *dot = strrchr(name, '.');
    return bw_pool_substring(pool, name, dot ? (size_t)(dot - name) : strlen(name));
}

static void shelve(shelf *maps, entry map)
{
    if (maps->found)
        return;
    BW_PUSH(maps->entries, map);
    maps->found = maps->wanted && bw_compare_folded(map.name, maps->wanted) == 0;
}

static void search_loose(shelf *maps, const char *parent, const char *ending)
{
    const bw_names paths =
        paths_in(maps->pool, bw_pool_format(maps->pool, "%s/maps", parent), ending);
    for (int32_t i = 0; i < paths.count; i++)
        shelve(maps, (entry){ .name = stem(maps->pool, paths.items[i]), .path = paths.items[i] });
    free((void *)paths.items);
}

/* One bad download must not hide every other map, so it is only mentioned if a map is missing. */
static void search_archive(shelf *maps, const char *path)
{
    bw_pk3_maps inside = { 0 };
    bw_error err;
    if (!bw_pk3_list(path, maps->pool, &inside, &err) && !maps->trouble.message[0])
        maps->trouble = err;
    for (int32_t i = 0; i < inside.count; i++)
        shelve(maps, (entry){ inside.items[i].name, path, inside.items[i].member });
    free(inside.items);
}

/* As in the game, a loose file overrides any archive, and an archive those whose names sort before
 * it. A folder named as one is an archive that has been unpacked. */
static void search_base(shelf *maps, const char *folder)
{
    if (maps->found)
        return;
    const int32_t before = maps->entries.count;
    search_loose(maps, folder, ".bsp");
    const bw_names paths = paths_in(maps->pool, folder, "");
    for (int32_t i = paths.count - 1; i >= 0 && !maps->found; i--) {
        if (bw_has_ending(paths.items[i], ".pk3"))
            search_archive(maps, paths.items[i]);
        else if (bw_has_ending(paths.items[i], ".pk3dir"))
            search_loose(maps, paths.items[i], ".bsp");
    }
    free((void *)paths.items);
    maps->has_game = maps->has_game || maps->entries.count > before;
}

/* A game's base folder comes before its mods, which might otherwise replace its maps. */
static void search_game(shelf *maps, const char *folder)
{
    search_base(maps, folder);
    const bw_names inside = paths_in(maps->pool, folder, "");
    for (int pass = 0; pass < 2; pass++)
        for (int32_t i = 0; i < inside.count; i++)
            if (bw_starts_with(stem(maps->pool, inside.items[i]), "base") == (pass == 0))
                search_base(maps, inside.items[i]);
    free((void *)inside.items);
}

static void search_packs(shelf *maps, const bw_tables_def *def)
{
    const bw_names files = bw_pack_map_files(def, maps->pool);
    for (int32_t i = 0; i < files.count; i++) {
        if (bw_has_ending(files.items[i], ".pk3"))
            search_archive(maps, files.items[i]);
        else
            shelve(maps, (entry){ stem(maps->pool, files.items[i]), files.items[i], 0 });
    }
    free((void *)files.items);
}

static void search(const bw_library *library, shelf *maps)
{
    if (library->packs)
        search_packs(maps, library->packs);
    if (library->data_dir)
        search_loose(maps, library->data_dir, ".yaml");
    for (int32_t i = 0; i < library->game_dir_count; i++)
        search_game(maps, library->game_dirs[i]);
    const char *home = bw_environment("HOME");
    if (home)
        search_base(maps, bw_pool_format(maps->pool, "%s/.openarena/baseoa", home));
    for (int i = 0; i < BW_COUNT(usual_places); i++)
        search_base(maps, usual_places[i]);
}

static bool open_entry(const entry *map, bw_map **out, bw_error *err)
{
    const bool yaml = bw_is_yaml_name(map->path);
    const size_t limit = yaml ? (size_t)BW_MAX_FILE_BYTES : (size_t)BW_MAX_BSP_BYTES;
    bw_bytes bytes;
    if (bw_has_ending(map->path, ".pk3") ? !bw_pk3_read(map->path, map->member, limit, &bytes, err)
                                         : !bw_file_read(map->path, limit, &bytes, err))
        return false;
    bw_error cause;
    const bool opened = yaml
                            ? bw_sketch_read(map->name, map->path, bytes.data, bytes.size, out, err)
                            : bw_map_from_bsp(map->name, bytes.data, bytes.size, out, &cause) ||
                                  BW_FAIL(err, "%s: %s", map->path, cause.message);
    free(bytes.data);
    return opened;
}

/** Opens the archive's only map, or the one that it is named after. */
static bool open_archive(shelf *maps, const char *path, bw_map **out, bw_error *err)
{
    maps->wanted = stem(maps->pool, path);
    search_archive(maps, path);
    const int32_t count = maps->entries.count;
    if (maps->trouble.message[0])
        return BW_FAIL(err, "%s", maps->trouble.message);
    if (count == 0)
        return BW_FAIL(err, "%s holds no map: nothing in it is called maps/NAME.bsp", path);
    if (count > 1 && !maps->found)
        return BW_FAIL(err,
                       "%s holds %d maps; give its folder with --game-dir and name one, such as %s",
                       path, count, maps->entries.items[0].name);
    return open_entry(&maps->entries.items[count - 1], out, err);
}

static bw_nearest nearest_on(const shelf *maps)
{
    bw_nearest nearest = { .typed = maps->wanted };
    for (int32_t i = 0; i < maps->entries.count; i++)
        bw_nearest_offer(&nearest, maps->entries.items[i].name);
    return nearest;
}

static bool explain_missing(const shelf *maps, bw_error *err)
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
    if (maps->trouble.message[0])
        bw_text_format(&text, " Also, %s.", maps->trouble.message);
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

static bool open_named(const bw_library *library, shelf *maps, bw_map **out, bw_error *err)
{
    if (!bw_library_check(library, err))
        return false;
    search(library, maps);
    return maps->found ? open_entry(&maps->entries.items[maps->entries.count - 1], out, err)
                       : explain_missing(maps, err);
}

/* People type the name of the file that they saw inside an archive. */
static bool explain_missing_file(const bw_library *library, shelf *maps, const char *path,
                                 bw_error *err)
{
    maps->wanted = stem(maps->pool, path);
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
    shelf maps = { .wanted = name, .pool = &pool };
    *out = NULL;
    bool opened;
    if (!bw_is_map_name(name))
        opened = open_named(library, &maps, out, err);
    else if (access(name, F_OK) != 0 && errno == ENOENT)
        opened = explain_missing_file(library, &maps, name, err);
    else if (bw_has_ending(name, ".pk3"))
        opened = open_archive(&maps, name, out, err);
    else
        opened = open_entry(&(entry){ .name = stem(&pool, name), .path = name }, out, err);
    free(maps.entries.items);
    bw_pool_free(&pool);
    return opened;
}

const char *const *bw_library_names(const bw_library *library, bw_pool *pool, int32_t *count)
{
    shelf maps = { .pool = pool };
    search(library, &maps);
    const bw_names all = { .items = BW_POOL_NEW(pool, const char *, maps.entries.count),
                           .count = maps.entries.count };
    for (int32_t i = 0; i < all.count; i++)
        all.items[i] = maps.entries.items[i].name;
    free(maps.entries.items);
    sort_names(&all);
    *count = 0;
    for (int32_t i = 0; i < all.count; i++)
        if (*count == 0 || bw_compare_folded(all.items[i], all.items[*count - 1]) != 0)
            all.items[(*count)++] = all.items[i];
    return all.items;
}
