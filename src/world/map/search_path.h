/* Where a game keeps its files, in the order in which its engine looks. Private to this folder.
 * Paths belong to the pool; free each list's items. */
#ifndef BW_WORLD_MAP_SEARCH_PATH_H
#define BW_WORLD_MAP_SEARCH_PATH_H

#include "tables/load/folder.h"
#include "world/map/library.h"

/** Sorts as the game does. */
void bw_sort_file_names(const bw_names *list);
/** The paths of what is in the folder with that ending, in order, without hidden files. */
bw_names bw_paths_in(bw_pool *pool, const char *folder, const char *ending);
/** A file's name, without its folder or ending. */
const char *bw_stem(bw_pool *pool, const char *path);

/** The folders that may hold archives, such as baseoa. Some may not exist. */
bw_names bw_game_folders(const bw_library *library, bw_pool *pool);
/** The folder itself and then its archives, packed or not: each overrides those after it. */
bw_names bw_file_sources(bw_pool *pool, const char *game_folder);

#endif
