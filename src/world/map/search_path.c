#include "world/map/search_path.h"

#include <dirent.h>
#include <stdlib.h>
#include <string.h>

#include "base/environment.h"
#include "base/file.h"

/* Where distributions and the game's own download put its data. */
static const char *const usual_places[] = {
    "/usr/lib/openarena-server/baseoa",        "/usr/lib/openarena/baseoa",
    "/usr/share/games/openarena/baseoa",       "/usr/share/openarena/baseoa",
    "/usr/local/share/games/openarena/baseoa", "/usr/local/share/openarena/baseoa",
    "/usr/local/games/openarena/baseoa",       "/opt/openarena/baseoa",
};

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

void bw_sort_file_names(const bw_names *list)
{
    if (list->count > 1)
        qsort((void *)list->items, (size_t)list->count, sizeof *list->items, by_name);
}

bw_names bw_paths_in(bw_pool *pool, const char *folder, const char *ending)
{
    bw_names paths = { 0 };
    DIR *listing = opendir(folder);
    if (!listing)
        return paths;
    for (const struct dirent *item = readdir(listing); item; item = readdir(listing))
        if (item->d_name[0] != '.' && bw_has_ending(item->d_name, ending))
            BW_PUSH(paths, bw_pool_format(pool, "%s/%s", folder, item->d_name));
    closedir(listing);
    bw_sort_file_names(&paths);
    return paths;
}

const char *bw_stem(bw_pool *pool, const char *path)
{
    const char *slash = strrchr(path, '/');
    const char *name = slash ? slash + 1 : path;
    const char *dot = strrchr(name, '.');
    return bw_pool_substring(pool, name, dot ? (size_t)(dot - name) : strlen(name));
}

/* A game's base folder comes before its mods, which might otherwise replace its maps. */
static void add_game(bw_pool *pool, const char *folder, bw_names *folders)
{
    BW_PUSH(*folders, folder);
    const bw_names inside = bw_paths_in(pool, folder, "");
    for (int pass = 0; pass < 2; pass++)
        for (int32_t i = 0; i < inside.count; i++)
            if (bw_starts_with(bw_stem(pool, inside.items[i]), "base") == (pass == 0))
                BW_PUSH(*folders, inside.items[i]);
    free((void *)inside.items);
}

bw_names bw_game_folders(const bw_library *library, bw_pool *pool)
{
    bw_names folders = { 0 };
    for (int32_t i = 0; i < library->game_dir_count; i++)
        add_game(pool, library->game_dirs[i], &folders);
    const char *home = bw_environment("HOME");
    if (home)
        BW_PUSH(folders, bw_pool_format(pool, "%s/.openarena/baseoa", home));
    for (int i = 0; i < BW_COUNT(usual_places); i++)
        BW_PUSH(folders, usual_places[i]);
    return folders;
}

bw_names bw_file_sources(bw_pool *pool, const char *game_folder)
{
    bw_names sources = { 0 };
    if (!bw_is_folder(game_folder))
        return sources;
    BW_PUSH(sources, game_folder);
    const bw_names paths = bw_paths_in(pool, game_folder, "");
    for (int32_t i = paths.count - 1; i >= 0; i--)
        if (bw_has_ending(paths.items[i], ".pk3") || bw_has_ending(paths.items[i], ".pk3dir"))
            BW_PUSH(sources, paths.items[i]);
    free((void *)paths.items);
    return sources;
}
