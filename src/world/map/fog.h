/* Fog, which hides what lies far enough inside it. A compiled map says only where the fog is; how
 * thick it is stands in one of the game's shader scripts. */
#ifndef BW_WORLD_MAP_FOG_H
#define BW_WORLD_MAP_FOG_H

#include "world/map/map.h"

/** A larger shader script is not read. */
enum { BW_MAX_SHADER_BYTES = 16 * 1024 * 1024 };

/** The name of a fog's shader that has yet to be found, or NULL. Until then that fog hides nothing.
 */
const char *bw_fog_missing_shader(const bw_map *map);
/** Takes what a script says of the map's fog. The first to define a shader wins. Call it before the
 * map is shared. */
void bw_fog_read_shaders(bw_map *map, const char *text, size_t size);

/** Whether there is so much fog between the two that a person sees nothing through it. */
bool bw_fog_hides(const bw_map *map, bw_vec3 eye, bw_vec3 point);

#endif
