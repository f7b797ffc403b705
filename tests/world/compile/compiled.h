/* Compiling maps for the tests, and making random ones. */
#ifndef BW_TESTS_WORLD_COMPILE_COMPILED_H
#define BW_TESTS_WORLD_COMPILE_COMPILED_H

#include "../world.h"
#include "world/compile/compile.h"

/** Random maps lie within this of the origin. */
enum { RANDOM_REACH = 300 };

/** `set` may be NULL. Release `pk3.data` with free(). */
bw_compiled_map compiled(const bw_map *map, const char *set);
/** The only member in that folder with that ending. Release `data` with free(). */
bw_bytes member_of(const bw_compiled_map *archive, const char *folder, const char *ending);
/** One shape in braces. On a coarse `grid`, many sides share a plane; 0 is no grid. */
const char *random_shape(bw_random *random, float grid, const char *made_of);

#endif
