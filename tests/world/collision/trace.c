/* Traces against brushes, players and movers. */
#include "../world.h"
#include "base/text.h"
#include "world/collision/nearby.h"

#define WALL FLOOR "- { box: [[100, -50, 0], [132, 50, 200]], surface: slick }\n"

static const bw_box player = { { -15, -15, -24 }, { 15, 15, 32 } };

/* The oracle: every plane of every brush, one at a time, in double precision. */
enum { BRUSHES_IN_HEAP = 150, SWEEPS = 1500 };

typedef struct brush {
    double planes[7][4];
    int count;
    uint32_t contents;
} brush;

static double height_over(const double *plane, bw_vec3 point, bw_box box)
{
    const double x = (double)point.x + (plane[0] > 0 ? box.min.x : box.max.x);
    const double y = (double)point.y + (plane[1] > 0 ? box.min.y : box.max.y);
    const double z = (double)point.z + (plane[2] > 0 ? box.min.z : box.max.z);
    return plane[0] * x + plane[1] * y + plane[2] * z - plane[3];
}

static bool is_in(const brush *shape, bw_vec3 point, bw_box box)
{
    for (int i = 0; i < shape->count; i++)
        if (height_over(shape->planes[i], point, box) > 0)
            return false;
    return true;
}

static double contact_with(const brush *shape, bw_vec3 from, bw_vec3 to, bw_box box)
{
    if (is_in(shape, from, box))
        return is_in(shape, to, box) ? 0 : 1;
    double entry = 0;
    double exit = 1;
    for (int i = 0; i < shape->count; i++) {
        const double start = height_over(shape->planes[i], from, box);
        const double end = height_over(shape->planes[i], to, box);
        if (start > 0 && (end >= 0.125 || end >= start))
            return 1;
        if (start > 0)
            entry = fmax(entry, (start - 0.125) / (start - end));
        else if (end > 0)
            exit = fmin(exit, (start + 0.125) / (start - end));
    }
    return entry < exit ? entry : 1;
}

static bw_vec3 whole(bw_vec3 v)
{
    return bw_v3(floorf(v.x), floorf(v.y), floorf(v.z));
}

static brush random_brush(bw_random *random, bw_text *yaml)
{
    static const struct {
        const char *name;
        uint32_t contents;
    } materials[] = { { "solid", BW_SOLID }, { "clip", BW_PLAYER_CLIP }, { "water", BW_WATER } };
    const bw_vec3 low = whole(random_point(random, 600));
    const bw_vec3 size = whole(bw_add(random_point(random, 120), bw_v3(122, 122, 122)));
    const bw_vec3 high = bw_add(low, size);
    const int32_t material = bw_random_below(random, BW_COUNT(materials));
    const bool is_ramp = bw_random_chance(random, 0.5F);
    bw_text_format(yaml, "- { %s: [[%g, %g, %g], [%g, %g, %g]], made_of: %s }\n",
                   is_ramp ? "rises: east, ramp" : "box", low.x, low.y, low.z, high.x, high.y,
                   high.z, materials[material].name);
    const double slope = hypot((double)size.x, size.z);
    const double nx = -size.z / slope;
    const double nz = size.x / slope;
    return (brush){ { { -1, 0, 0, -low.x },
                      { 1, 0, 0, high.x },
                      { 0, -1, 0, -low.y },
                      { 0, 1, 0, high.y },
                      { 0, 0, -1, -low.z },
                      { 0, 0, 1, high.z },
                      { nx, 0, nz, nx * low.x + nz * low.z } },
                    is_ramp ? 7 : 6,
                    materials[material].contents };
}

static bw_map *random_heap(bw_random *random, brush *heap)
{
    bw_text yaml = { 0 };
    bw_text_format(&yaml, "boxes:\n");
    for (int i = 0; i < BRUSHES_IN_HEAP; i++)
        heap[i] = random_brush(random, &yaml);
    bw_map *map = map_of(bw_text_string(&yaml));
    bw_text_free(&yaml);
    return map;
}

static const uint32_t masks[] = { BW_SOLID, BW_STOPS_BOTS, BW_LIQUID, BW_SOLID | BW_WATER };

START_TEST(sweeps_match_brute_force)
{
    bw_random random = bw_random_seeded(1, (uint64_t)_i);
    brush heap[BRUSHES_IN_HEAP];
    bw_map *map = random_heap(&random, heap);
    const bw_scene scene = scene_of(map);
    int hits = 0;
    for (int n = 0; n < SWEEPS; n++) {
        const bw_box box = n % 2 ? player : (bw_box){ 0 };
        const bw_vec3 from = random_point(&random, 700);
        bw_vec3 to = bw_add(from, random_point(&random, n % 3 ? 900 : 30));
        /* A sweep along an axis divides by zero in a careless tree. */
        if (n % 5 == 0)
            to = bw_v3(from.x, from.y, to.z);
        double fraction = 1;
        bool inside = false;
        uint32_t contents = 0;
        for (const brush *shape = heap; shape < heap + BRUSHES_IN_HEAP; shape++) {
            if (!(shape->contents & masks[_i]))
                continue;
            fraction = fmin(fraction, contact_with(shape, from, to, box));
            inside = inside || is_in(shape, from, box);
            contents |= is_in(shape, from, (bw_box){ 0 }) ? shape->contents : 0;
        }
        const bw_hit hit = bw_trace_box(&scene, from, to, box, masks[_i]);
        assert_near(hit.end, bw_between(from, to, (float)fraction), 0.02F);
        if (hit.starts_inside != inside || bw_contents_at(map, from, masks[_i]) != contents)
            ck_abort_msg("sweep %d is wrong about where it starts", n);
        if (masks[_i] == BW_SOLID && n % 2 == 0 && !inside)
            ck_assert(bw_line_is_clear(&scene, from, to) == (fraction == 1));
        hits += fraction < 1;
    }
    ck_assert(hits > SWEEPS / 10 && hits < SWEEPS * 9 / 10);
    bw_map_destroy(map);
}
END_TEST

START_TEST(a_gathered_region_answers_as_the_whole_map)
{
    bw_random random = bw_random_seeded(2, 0);
    brush heap[BRUSHES_IN_HEAP];
    bw_map *map = random_heap(&random, heap);
    const bw_scene scene = scene_of(map);
    bw_piece_cache kept = { 0 };
    bw_vec3 from = { 0 };
    for (int n = 0; n < SWEEPS; n++) {
        /* Short walks, on which what was kept often still serves. */
        from = n % 8 ? bw_add(from, random_point(&random, 12)) : random_point(&random, 600);
        const bw_vec3 to = bw_add(from, random_point(&random, 100));
        bw_nearby nearby;
        bw_nearby_gather(&nearby, &scene, bw_box_grown((bw_box){ from, from }, n % 9 ? 110 : 2000),
                         BW_STOPS_BOTS, n % 2 ? &kept : NULL);
        bw_hit got;
        bw_nearby_trace(&nearby, from, to, &player, &got);
        const bw_hit want = bw_trace_box(&scene, from, to, player, BW_STOPS_BOTS);
        assert_near(got.end, want.end, 0);
        assert_near(got.normal, want.normal, 0);
    }
    bw_map_destroy(map);
}
END_TEST

START_TEST(a_hit_tells_what_was_met)
{
    bw_map *map = map_of(WALL);
    const bw_scene scene = scene_of(map);
    const bw_hit hit = bw_trace_box(&scene, bw_v3(0, 0, 50), bw_v3(200, 0, 50), player, BW_SOLID);
    assert_near(hit.end, bw_v3(84.875F, 0, 50), 0.001F);
    assert_near(hit.normal, bw_v3(-1, 0, 0), 0);
    ck_assert_uint_eq(hit.surface, BW_SURFACE_SLICK);
    ck_assert_int_eq(hit.solid, BW_WORLD);

    const bw_hit out = bw_trace_ray(&scene, bw_v3(110, 0, 50), bw_v3(200, 0, 50), BW_SOLID);
    ck_assert(out.starts_inside && !out.stays_inside && out.fraction == 1 && out.solid == BW_NONE);
    const bw_hit in = bw_trace_ray(&scene, bw_v3(110, 0, 50), bw_v3(120, 0, 50), BW_SOLID);
    ck_assert(in.stays_inside && in.fraction == 0);
    bw_map_destroy(map);
}
END_TEST

START_TEST(bodies_stop_shots_but_not_sight_or_their_owner)
{
    bw_map *map = map_of(WALL);
    const bw_solid bodies[] = {
        { .model = BW_NONE, .contents = BW_BODY, .bounds = bw_box_at(player, bw_v3(0, 0, 30)) },
        { .model = BW_NONE, .contents = BW_BODY, .bounds = bw_box_at(player, bw_v3(60, 0, 30)) },
        { .model = BW_NONE, .contents = BW_BODY, .bounds = bw_box_at(player, bw_v3(200, 0, 30)) },
    };
    const bw_scene scene = { map, bodies, BW_COUNT(bodies), 0 };
    const bw_vec3 from = { 0, 0, 30 };
    const bw_hit shot = bw_trace_ray(&scene, from, bw_v3(300, 0, 30), BW_STOPS_SHOTS);
    ck_assert(shot.solid == 1 && !shot.starts_inside);
    ck_assert(bw_line_is_clear(&scene, from, bw_v3(90, 0, 30)));
    ck_assert_int_eq(
        bw_trace_ray(&scene, bw_v3(90, 0, 30), bw_v3(300, 0, 30), BW_STOPS_SHOTS).solid, BW_WORLD);
    bw_map_destroy(map);
}
END_TEST

START_TEST(a_model_is_met_where_it_has_moved_and_turned)
{
    bw_map *map = map_of(FLOOR SPAWN "- classname: func_static\n"
                                     "  boxes: [{ box: [[0, -8, 0], [200, 8, 100]] }]\n");
    const bw_solid arm = bw_solid_of_model(map, 1, bw_v3(500, 0, 0), bw_v3(0, 90, 0));
    const bw_scene scene = { map, &arm, 1, BW_NONE };
    const bw_hit hit = bw_trace_ray(&scene, bw_v3(0, 150, 50), bw_v3(900, 150, 50), BW_SOLID);
    ck_assert_int_eq(hit.solid, 0);
    assert_near(hit.end, bw_v3(491.875F, 150, 50), 0.01F);
    assert_near(hit.normal, bw_v3(-1, 0, 0), 0.001F);
    ck_assert(bw_line_is_clear(&scene, bw_v3(0, -150, 50), bw_v3(900, -150, 50)));
    ck_assert(bw_solid_touches(map, &arm, bw_box_at(player, bw_v3(480, 150, 50))));
    ck_assert(!bw_solid_touches(map, &arm, bw_box_at(player, bw_v3(470, 150, 50))));
    bw_map_destroy(map);
}
END_TEST

void add_trace_tests(Suite *suite)
{
    TCase *tcase = bw_test_case(suite, "traces");
    BW_TEST_ROWS(tcase, sweeps_match_brute_force, masks);
    tcase_add_test(tcase, a_gathered_region_answers_as_the_whole_map);
    tcase_add_test(tcase, a_hit_tells_what_was_met);
    tcase_add_test(tcase, bodies_stop_shots_but_not_sight_or_their_owner);
    tcase_add_test(tcase, a_model_is_met_where_it_has_moved_and_turned);
}
