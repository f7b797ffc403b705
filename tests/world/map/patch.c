/* Traces against curved patches. */
#include "../world.h"
#include "world/map/map_parts.h"

enum { ACROSS = 5, DROPS = 500 };

static const float spacing = 128;
static const bw_box player = { { -15, -15, -24 }, { 15, 15, 32 } };

/** A square patch that faces up, from the origin, with its control points at these heights. */
static bw_map *terrain(const float *heights)
{
    bw_vec3 points[ACROSS * ACROSS];
    for (int row = 0; row < ACROSS; row++)
        for (int column = 0; column < ACROSS; column++)
            points[row * ACROSS + column] = bw_v3((float)column * spacing, (float)row * spacing,
                                                  heights[row * ACROSS + column]);
    const bw_patch patch = { points, ACROSS, ACROSS, BW_SOLID, BW_SURFACE_SOFT };
    bw_map *map = bw_map_begin("terrain", "", 0);
    bw_error err;
    ck_assert(bw_geometry_add_patch(&map->geometry, &patch, &err));
    bw_geometry_end_model(&map->geometry, bw_box_grown((bw_box){ 0 }, 1024));
    return map;
}

static float bezier(const float *three, float t)
{
    return bw_mix(bw_mix(three[0], three[1], t), bw_mix(three[1], three[2], t), t);
}

static float true_height(const float *heights, float x, float y)
{
    const float u = x / (2 * spacing);
    const float v = y / (2 * spacing);
    float rows[3];
    for (int i = 0; i < 3; i++)
        rows[i] = bezier(&heights[(2 * (int)v + i) * ACROSS + 2 * (int)u], u - floorf(u));
    return bezier(rows, v - floorf(v));
}

static bw_hit drop(const bw_scene *scene, float x, float y, bw_box box)
{
    return bw_trace_box(scene, bw_v3(x, y, 400), bw_v3(x, y, -400), box, BW_SOLID);
}

START_TEST(random_hills_are_watertight_and_one_sided)
{
    bw_random random = bw_random_seeded(3, (uint64_t)_i);
    float heights[ACROSS * ACROSS];
    for (int i = 0; i < BW_COUNT(heights); i++)
        heights[i] = bw_random_between(&random, -64, 64);
    bw_map *map = terrain(heights);
    const bw_scene scene = scene_of(map);
    for (int n = 0; n < DROPS; n++) {
        /* Every other drop is on a line where facets may meet. */
        const float x = n % 2 ? bw_random_between(&random, 20, 490)
                              : 32 * (float)(1 + bw_random_below(&random, 15));
        const float y = n % 4 ? bw_random_between(&random, 20, 490) : x;
        const bw_hit ray = drop(&scene, x, y, (bw_box){ 0 });
        ck_assert(ray.normal.z > 0 && ray.surface == BW_SURFACE_SOFT);
        /* Chords stray up to 16 in each direction, and a twisted cell is cut into two flat ones. */
        ck_assert_float_eq_tol(ray.end.z, true_height(heights, x, y), 48);
        ck_assert(bw_line_is_clear(&scene, bw_v3(x, y, -400), bw_v3(x, y, 400)));
        ck_assert_uint_eq(bw_contents_at(map, bw_raised(ray.end, -1), BW_SOLID), 0);

        /* A box comes to rest on the highest ground beneath it. */
        float highest = -400;
        for (int i = -15; i <= 15; i += 5)
            for (int k = -15; k <= 15; k += 5)
                highest =
                    bw_max(highest, drop(&scene, x + (float)i, y + (float)k, (bw_box){ 0 }).end.z);
        const float feet = drop(&scene, x, y, player).end.z + player.min.z;
        ck_assert_msg(feet > highest - 0.2F && feet < highest + 3, "%g on %g", feet, highest);
    }
    bw_map_destroy(map);
}
END_TEST

static const struct {
    float control, middle;
    int32_t facets;
} bulges[] = { { 31, 0, 4 }, { 32, 16, 6 }, { 128, 64, 10 } };

START_TEST(a_span_is_halved_while_it_bulges_by_sixteen)
{
    float heights[ACROSS * ACROSS] = { 0 };
    for (int row = 0; row < ACROSS; row++)
        heights[row * ACROSS + 1] = bulges[_i].control;
    bw_map *map = terrain(heights);
    const bw_scene scene = scene_of(map);
    ck_assert_int_eq(bw_map_count(map).facets, bulges[_i].facets);
    ck_assert_float_eq_tol(drop(&scene, spacing, 100, (bw_box){ 0 }).end.z,
                           bulges[_i].middle + BW_MARGIN, 0.02F);
    bw_map_destroy(map);
}
END_TEST

void add_patch_tests(Suite *suite)
{
    TCase *tcase = bw_test_case(suite, "patches");
    tcase_add_loop_test(tcase, random_hills_are_watertight_and_one_sided, 0, 3);
    BW_TEST_ROWS(tcase, a_span_is_halved_while_it_bulges_by_sixteen, bulges);
}
