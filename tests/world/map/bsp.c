/* Compiled maps, whole and damaged. */
#include <stdlib.h>

#include "../world.h"

#define NOT_A_NUMBER 0x7FC00000U

enum { MUTANTS = 2000 };

/* From a block of exactly that size, so that a sanitizer sees any read past its end. */
static bw_map *load(const sample *bsp, bw_error *err)
{
    void *copy = bw_alloc(bsp->size, 1);
    memcpy(copy, bsp->bytes, bsp->size);
    bw_map *map;
    const bool loaded = bw_map_from_bsp("sample", copy, bsp->size, &map, err);
    free(copy);
    ck_assert(loaded == (map != NULL));
    return map;
}

void exercise(const bw_map *map, bw_random *random)
{
    bw_level *level;
    bw_error err;
    if (!bw_level_create(map, bw_mode_named("ffa"), &level, &err)) {
        bw_assert_contains(err.message, bw_map_name(map));
        return;
    }
    const bw_solid mover =
        level->mover_count ? bw_mover_at_time(level, 0, 1234) : (bw_solid){ .model = BW_NONE };
    const bw_scene scene = { map, &mover, 1, BW_NONE };
    for (int i = 0; i < 8; i++) {
        const bw_vec3 from = random_point(random, 500);
        const bw_vec3 to = random_point(random, 500);
        const bw_box box = bw_box_grown((bw_box){ 0 }, i % 2 ? 15 : 0);
        const bw_hit hit = bw_trace_box(&scene, from, to, box, BW_STOPS_BOTS);
        const int32_t here = bw_map_cluster(map, from);
        const bool sees = bw_map_may_see(map, here, bw_map_cluster(map, to));
        if (!(hit.fraction >= 0 && hit.fraction <= 1) || (here == BW_NONE && !sees))
            ck_abort_msg("a map that was accepted gives nonsense");
    }
    bw_level_destroy(level);
}

START_TEST(a_compiled_map_is_read)
{
    const sample bsp = sample_bsp(NULL);
    bw_error err;
    bw_map *map = load(&bsp, &err);
    ck_assert_msg(map, "%s", err.message);
    const bw_map_census census = bw_map_count(map);
    ck_assert(census.brushes == 2 && census.facets == 4 && census.models == 2);
    ck_assert(census.entities == 4 && census.clusters == 2);

    const bw_scene scene = scene_of(map);
    assert_near(bw_trace_ray(&scene, bw_v3(308, 0, 200), bw_v3(308, 0, -9), BW_SOLID).end,
                bw_v3(308, 0, 0.125F), 0.001F);
    assert_near(bw_trace_ray(&scene, bw_v3(-300, 0, 200), bw_v3(-300, 0, -9), BW_SOLID).end,
                bw_v3(-300, 0, 64.125F), 0.02F);
    const int32_t east = bw_map_cluster(map, bw_v3(0, 0, 9));
    const int32_t west = bw_map_cluster(map, bw_v3(-1, 0, 9));
    ck_assert(bw_map_may_see(map, west, east) && !bw_map_may_see(map, east, west));
    bw_map_destroy(map);
}
END_TEST

START_TEST(entity_text_is_read_as_leniently_as_in_the_game)
{
    const sample bsp = sample_bsp(
        "// a comment\r\n{ \"classname\" \"worldspawn\" \"Gravity\" \"250 or so\" } /* { */\n"
        "{ \"classname\" \"no_such_class\" }\n"
        "{ \"classname\" \"info_player_start\" \"origin\" \"9 9 9\" \"ORIGIN\" \"1e1 -.5\" }");
    bw_error err;
    bw_map *map = load(&bsp, &err);
    bw_level *level;
    ck_assert_msg(map && bw_level_create(map, bw_mode_named("ffa"), &level, &err), "%s",
                  err.message);
    ck_assert_float_eq(level->gravity, 250);
    assert_near(level->spawns[0].pose.origin, bw_v3(10, -0.5F, 9), 0);
    bw_level_destroy(level);
    bw_map_destroy(map);
}
END_TEST

static const struct {
    int lump, word;
    uint32_t value;
    const char *cause;
} wounds[] = {
    { HEADER, 0, 0x50534252, "does not begin with IBSP" },
    { HEADER, 1, 47, "version 47, not 46" },
    { HEADER, 2 + 2 * PLANES, 0xFFFFFFF0U, "cut short, in its planes" },
    { HEADER, 3 + 2 * BRUSHES, 13, "brushes are not a whole number of records" },
    { HEADER, 3 + 2 * MODELS, 0, "it has 0 models" },
    { HEADER, 3 + 2 * ENTITIES, 0, "it has no entities" },
    { HEADER, 3 + 2 * ENTITIES, 20, "entity 0 breaks off" },
    { PLANES, 0, NOT_A_NUMBER, "plane 0 has impossible numbers" },
    { SIDES, 0, 11, "number 11 of its 11 planes" },
    { BRUSHES, 1, 5, "brush 0 has 5 sides" },
    { BRUSHES, 1, 0x7FFFFFFF, "2147483647 brush sides" },
    { LEAF_BRUSHES, 0, 0xFFFFFFFFU, "number -1 of its 2 brushes" },
    { SURFACES, 24, 4, "an impossible size, 4 by 3" },
    { VERTICES, 1, NOT_A_NUMBER, "vertex 0 has impossible numbers" },
    { MODELS, 0, NOT_A_NUMBER, "model 0 has impossible bounds" },
    { NODES, 1, 0, "node 0 leads back to node 0" },
    { LEAVES, 0, 2, "number 2 of its 2 clusters" },
    { VISIBILITY, 0, 3, "visibility data is not the size" },
};

START_TEST(damage_is_named)
{
    sample bsp = sample_bsp(NULL);
    sample_set(&bsp, wounds[_i].lump, wounds[_i].word, wounds[_i].value);
    bw_error err;
    ck_assert_msg(!load(&bsp, &err), "accepted in spite of: %s", wounds[_i].cause);
    bw_assert_contains(err.message, "the map sample is damaged");
    bw_assert_contains(err.message, wounds[_i].cause);
}
END_TEST

START_TEST(a_map_cut_anywhere_is_refused)
{
    sample bsp = sample_bsp(NULL);
    while (bsp.size-- > 0) {
        bw_error err;
        ck_assert_ptr_null(load(&bsp, &err));
        bw_assert_contains(err.message, bsp.size ? "cut short" : "empty");
    }
}
END_TEST

static void mutate(sample *bsp, bw_random *random)
{
    /* The ends of the integers and of the floats, and small counts that may be just too large. */
    static const uint32_t awkward[] = { 0,           1,          2,          3,
                                        7,           129,        0x7FFFFFFF, 0x80000000U,
                                        0xFFFFFFFFU, 0x7F800000, 0x7F7FFFFF, 0x48800000,
                                        0xC8800000U };
    const int32_t at = bw_random_below(random, (int32_t)bsp->size - 4);
    if (bw_random_chance(random, 0.5F))
        bsp->bytes[at] = (unsigned char)bw_random_bits(random);
    else
        sample_set(bsp, HEADER, at / 4, awkward[bw_random_below(random, BW_COUNT(awkward))]);
}

START_TEST(a_mutated_map_is_explained_or_safe_to_use)
{
    const sample whole = sample_bsp(NULL);
    bw_random random = bw_random_seeded(7, 0);
    int refused = 0;
    for (int n = 0; n < MUTANTS; n++) {
        sample bsp = whole;
        for (int i = 0; i <= n % 4; i++)
            mutate(&bsp, &random);
        bw_error err;
        bw_map *map = load(&bsp, &err);
        if (map)
            exercise(map, &random);
        else
            bw_assert_contains(err.message, "is damaged or unsupported: ");
        refused += !map;
        bw_map_destroy(map);
    }
    ck_assert(refused > MUTANTS / 5 && refused < MUTANTS * 4 / 5);
}
END_TEST

void add_bsp_tests(Suite *suite)
{
    TCase *tcase = bw_test_case(suite, "compiled maps");
    tcase_add_test(tcase, a_compiled_map_is_read);
    tcase_add_test(tcase, entity_text_is_read_as_leniently_as_in_the_game);
    BW_TEST_ROWS(tcase, damage_is_named, wounds);
    tcase_add_test(tcase, a_map_cut_anywhere_is_refused);
    tcase_add_test(tcase, a_mutated_map_is_explained_or_safe_to_use);
}
