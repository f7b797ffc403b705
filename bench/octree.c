/* Times finding the nearest item, by octree and by brute force, as the items grow in number. */
#include "base/octree.h"

#include <stdio.h>
#include <stdlib.h>

#include "base/memory.h"
#include "base/random.h"
#include "timing.h"

enum { ROUNDS = 11, SEARCHES = 2000 };

/* Maps are wider than they are tall. */
static bw_vec3 *scatter(bw_random *random, int32_t count)
{
    bw_vec3 *points = BW_NEW(bw_vec3, count);
    for (int32_t i = 0; i < count; i++) {
        points[i].x = bw_random_between(random, 0, 4000);
        points[i].y = bw_random_between(random, 0, 4000);
        points[i].z = bw_random_between(random, 0, 1000);
    }
    return points;
}

static int32_t nearest_by_brute_force(const bw_vec3 *items, int32_t count, bw_vec3 place)
{
    int32_t best = BW_NONE;
    float least = INFINITY;
    for (int32_t i = 0; i < count; i++) {
        const float distance = bw_distance_squared(items[i], place);
        if (distance < least) {
            least = distance;
            best = i;
        }
    }
    return best;
}

/* Returns whether the two ways agreed. They take turns, so that a busy machine slows both alike. */
static bool measure(bw_random *random, int32_t count)
{
    int64_t build_ns[ROUNDS];
    int64_t octree_ns[ROUNDS];
    int64_t brute_ns[ROUNDS];
    bool agreed = true;
    for (int round = 0; round < ROUNDS; round++) {
        bw_vec3 *items = scatter(random, count);
        bw_vec3 *places = scatter(random, SEARCHES);
        int32_t found[SEARCHES];

        const int64_t started = cpu_ns();
        bw_octree *tree = bw_octree_create(items, count);
        const int64_t built = cpu_ns();
        for (int i = 0; i < SEARCHES; i++)
            found[i] = bw_octree_nearest(tree, places[i]);
        const int64_t searched = cpu_ns();
        for (int i = 0; i < SEARCHES; i++)
            agreed &= found[i] == nearest_by_brute_force(items, count, places[i]);
        brute_ns[round] = cpu_ns() - searched;
        octree_ns[round] = searched - built;
        build_ns[round] = built - started;

        bw_octree_destroy(tree);
        free(places);
        free(items);
    }
    const double octree = median_ns(octree_ns, ROUNDS) / SEARCHES;
    const double brute = median_ns(brute_ns, ROUNDS) / SEARCHES;
    printf("| %d | %.0f | %.0f | %.2f | %.0f |\n", count, octree, brute, octree / brute,
           median_ns(build_ns, ROUNDS) / 1e3);
    return agreed;
}

int main(void)
{
    static const int32_t counts[] = { 50, 150, 500, 1500, 5000 };
    bw_random random = bw_random_seeded(1, 0);
    puts("| Items | Octree, ns | Brute force, ns | Ratio | Building, \u00B5s |\n"
         "|---|---|---|---|---|");
    for (int i = 0; i < BW_COUNT(counts); i++) {
        if (!measure(&random, counts[i])) {
            fputs("The octree and brute force disagree.\n", stderr);
            return 1;
        }
    }
    return 0;
}
