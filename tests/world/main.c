/* The world's tests that need no game installed. */
#include "world.h"

bw_map *map_of(const char *yaml)
{
    bw_map *map;
    bw_error err;
    if (!bw_map_from_yaml("test", yaml, strlen(yaml), &map, &err))
        ck_abort_msg("%s", err.message);
    return map;
}

bw_scene scene_of(const bw_map *map)
{
    return (bw_scene){ .map = map, .ignored = BW_NONE };
}

bw_vec3 random_point(bw_random *random, float reach)
{
    const float x = bw_random_between(random, -reach, reach);
    const float y = bw_random_between(random, -reach, reach);
    return bw_v3(x, y, bw_random_between(random, -reach, reach));
}

const char *write_pk3(const char *folder, const char *name, const char *const *members,
                      const sample *bsp)
{
    const char *path = bw_test_write(folder, name, "");
    ck_assert(sample_archive(path, members, bsp));
    return path;
}

void check_near(bw_vec3 got, bw_vec3 want, float tolerance, const char *file, int line)
{
    if (!(bw_distance(got, want) <= tolerance))
        ck_abort_msg("%s:%d: got [%g, %g, %g]; wanted [%g, %g, %g]", file, line, got.x, got.y,
                     got.z, want.x, want.y, want.z);
}

int main(void)
{
    Suite *suite = suite_create("world");
    add_trace_tests(suite);
    add_patch_tests(suite);
    add_move_tests(suite);
    add_flight_tests(suite);
    add_level_tests(suite);
    add_bsp_tests(suite);
    add_yaml_map_tests(suite);
    add_fog_tests(suite);
    add_compile_tests(suite);
    add_picture_tests(suite);
    add_library_tests(suite);
    add_command_tests(suite);
    return bw_test_main(suite);
}
