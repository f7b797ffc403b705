/* Finding the shader scripts that say how thick a map's fog is. Private to this folder. */
#ifndef BW_WORLD_MAP_SHADERS_H
#define BW_WORLD_MAP_SHADERS_H

#include "world/map/library.h"

/** Looks in the packs, beside `path` (the .bsp or .pk3 that the map came from), and in the games.
 * What cannot be read is passed over, as the game passes over it. */
void bw_shaders_find(const bw_library *library, const char *path, bw_map *map);

#endif
