/* The game's shader scripts, which say how thick a map's fog is. Only the game's thread may read
 * them, and the map is made on the loader's. */
#ifndef BW_PLUGIN_SHADER_SCRIPTS_H
#define BW_PLUGIN_SHADER_SCRIPTS_H

#include "base/file.h"
#include "base/memory.h"
#include "world/map/map.h"

typedef BW_LIST(bw_bytes) bw_shader_scripts;

/** Reads none for a map without fog. */
bw_shader_scripts bw_shader_scripts_read(bw_bytes bsp);
void bw_shader_scripts_apply(const bw_shader_scripts *scripts, bw_map *map);
/** Leaves the list empty. */
void bw_shader_scripts_free(bw_shader_scripts *scripts);

#endif
