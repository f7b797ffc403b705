/* What the world's tests share. */
#ifndef BW_TESTS_WORLD_WORLD_H
#define BW_TESTS_WORLD_WORLD_H

#include "../support.h"
#include "base/random.h"
#include "map/sample.h"
#include "world/map/level.h"
#include "world/physics/move.h"

/** A floor at height 0 with room to run, and the start of a list that more shapes may follow. */
#define FLOOR "boxes:\n- box: [[-4096, -4096, -64], [4096, 4096, 0]]\n"
/** One spawn point, and the start of a list that more entities may follow. */
#define SPAWN "entities:\n- { classname: info_player_deathmatch, origin: [0, 0, 24] }\n"

bw_map *map_of(const char *yaml);
bw_scene scene_of(const bw_map *map);
bw_vec3 random_point(bw_random *random, float reach);
/** Sets the map out and traces through it, as anything that loads must allow. */
void exercise(const bw_map *map, bw_random *random);

#define assert_near(got, want, tolerance) check_near(got, want, tolerance, __FILE__, __LINE__)
void check_near(bw_vec3 got, bw_vec3 want, float tolerance, const char *file, int line);

/** Writes a sample_archive, and returns its path. */
const char *write_pk3(const char *folder, const char *name, const char *const *members,
                      const sample *bsp);

void add_trace_tests(Suite *suite);
void add_patch_tests(Suite *suite);
void add_move_tests(Suite *suite);
void add_flight_tests(Suite *suite);
void add_level_tests(Suite *suite);
void add_bsp_tests(Suite *suite);
void add_yaml_map_tests(Suite *suite);
void add_fog_tests(Suite *suite);
void add_compile_tests(Suite *suite);
void add_picture_tests(Suite *suite);
void add_library_tests(Suite *suite);
void add_command_tests(Suite *suite);

#endif
