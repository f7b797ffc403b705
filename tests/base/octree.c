#include "base/octree.h"

#include "base/random.h"
#include "cases.h"

enum { MOST_POINTS = 2000, SEARCHES = 200 };

static bw_vec3 scattered(bw_random *random)
{
    const float x = bw_random_between(random, -2000, 2000);
    const float y = bw_random_between(random, -2000, 2000);
    return bw_v3(x, y, bw_random_between(random, -2000, 2000));
}

static bw_vec3 flat(bw_random *random)
{
    return bw_flat(scattered(random));
}

static bw_vec3 along_an_axis(bw_random *random)
{
    return bw_v3(0, scattered(random).y, 0);
}

static bw_vec3 along_a_slope(bw_random *random)
{
    return bw_scale(bw_v3(1, -2, 0.5F), scattered(random).x);
}

static bw_vec3 on_a_grid(bw_random *random)
{
    const bw_vec3 cell = bw_scale(scattered(random), 0.001F);
    return bw_scale(bw_v3(roundf(cell.x), roundf(cell.y), roundf(cell.z)), 64);
}

static bw_vec3 in_one_place(bw_random *random)
{
    (void)random;
    return bw_v3(3, -7, 11);
}

/* The mean lies beyond all but a few of these, which makes the deepest tree there can be. */
static bw_vec3 ever_wider_apart(bw_random *random)
{
    return bw_v3(ldexpf(1, bw_random_below(random, 240) - 120), 0, 0);
}

static const struct {
    const char *name;
    bw_vec3 (*draw)(bw_random *random);
} layouts[] = {
    { "scattered", scattered },
    { "flat", flat },
    { "along an axis", along_an_axis },
    { "along a slope", along_a_slope },
    { "on a grid, with repeats and ties", on_a_grid },
    { "in one place", in_one_place },
    { "ever wider apart", ever_wider_apart },
};

static int32_t nearest_by_brute_force(const bw_vec3 *points, int32_t count, bw_vec3 point)
{
    int32_t best = 0;
    for (int32_t i = 1; i < count; i++)
        if (bw_distance_squared(points[i], point) < bw_distance_squared(points[best], point))
            best = i;
    return best;
}

START_TEST(the_octree_agrees_with_brute_force)
{
    bw_random random = bw_random_seeded(1, (uint64_t)_i);
    bw_vec3 points[MOST_POINTS];
    for (int32_t count = 1; count <= MOST_POINTS; count += 1 + count / 2) {
        for (int32_t i = 0; i < count; i++)
            points[i] = layouts[_i].draw(&random);
        bw_octree *tree = bw_octree_create(points, count);

        for (int32_t search = 0; search < SEARCHES; search++) {
            const bw_vec3 own = points[bw_random_below(&random, count)];
            const bw_vec3 halfway = bw_between(own, layouts[_i].draw(&random), 0.5F);
            const bw_vec3 places[] = { own, halfway, scattered(&random) };
            const bw_vec3 place = places[search % BW_COUNT(places)];
            const int32_t got = bw_octree_nearest(tree, place);
            const int32_t want = nearest_by_brute_force(points, count, place);
            if (got != want)
                ck_abort_msg("%d points %s: got %d, not %d", count, layouts[_i].name, got, want);
        }
        bw_octree_destroy(tree);
    }
}
END_TEST

START_TEST(an_empty_octree_finds_nothing)
{
    bw_octree *tree = bw_octree_create(NULL, 0);
    ck_assert_int_eq(bw_octree_nearest(tree, bw_v3(1, 2, 3)), BW_NONE);
    bw_octree_destroy(tree);
    bw_octree_destroy(NULL);
}
END_TEST

void add_octree_cases(Suite *suite)
{
    TCase *tcase = bw_test_case(suite, "octree");
    BW_TEST_ROWS(tcase, the_octree_agrees_with_brute_force, layouts);
    tcase_add_test(tcase, an_empty_octree_finds_nothing);
}
