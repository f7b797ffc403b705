/* YAML maps, well and badly written. */
#include <stdlib.h>

#include "../world.h"

#define UNIT "[[0, 0, 0], [1, 1, 1]]"

enum { MUTANTS = 200 };

static const struct {
    bw_vec3 point;
    uint32_t contents;
} soundings[] = {
    { { 50, 50, 50 }, 0 },        { { -8, 50, 50 }, BW_SOLID },  { { -17, 50, 50 }, 0 },
    { { 108, 50, 50 }, 0 },       { { 108, 50, 70 }, BW_SOLID }, { { 50, 50, 5 }, BW_LAVA },
    { { 210, 5, 80 }, BW_SOLID }, { { 290, 5, 20 }, 0 },         { { 405, 5, 15 }, BW_SOLID },
    { { 405, 5, 17 }, 0 },        { { 405, 95, 63 }, BW_SOLID },
};

START_TEST(shapes_fill_the_space_that_they_describe)
{
    bw_map *map = map_of("boxes:\n"
                         "- room: [[100, 100, 100], [0, 0, 0]]\n"
                         "- { ramp: [[200, 0, 0], [300, 100, 100]], rises: west }\n"
                         "- cut: [[90, 0, 0], [300, 60, 60]]\n"
                         "- { box: [[0, 0, 0], [100, 100, 10]], made_of: lava }\n"
                         "- { stairs: [[400, 0, 0], [500, 100, 64]], rises: north }\n");
    for (int i = 0; i < BW_COUNT(soundings); i++)
        ck_assert_msg(bw_contents_at(map, soundings[i].point, BW_SOLID | BW_LIQUID) ==
                          soundings[i].contents,
                      "sounding %d", i);
    bw_map_destroy(map);
}
END_TEST

START_TEST(a_map_saved_by_a_windows_editor_reads_the_same)
{
    bw_map *map = map_of("\xEF\xBB\xBF"
                         "boxes:\r\n  - room: " UNIT " \r\n");
    ck_assert_int_eq(bw_map_count(map).brushes, 6);
    bw_map_destroy(map);
}
END_TEST

static const struct {
    const char *yaml, *place, *cause;
} slips[] = {
    { "", "mine", "nothing to stand on" },
    { "boxes: []", "mine:1", "no shapes" },
    { "boxs: []", "mine:1", "did you mean boxes?" },
    { FLOOR "- box: [[0, 0, 0], [1, 1, 1]\n", "mine:", "]" },
    { FLOOR "- box: [0, 0, 0]", "mine:3", "two opposite corners" },
    { FLOOR "- box: [[0, 0, 0], [9, 0, 9]]", "mine:3", "a different y" },
    { FLOOR "- box: [[0, 0, 0], [9, 9, 99999]]", "mine:3", "32768" },
    { FLOOR "- ramp: " UNIT, "mine:3", "add rises" },
    { FLOOR "- { box: " UNIT ", cut: " UNIT " }", "mine:3", "exactly one of" },
    { FLOOR "- { box: " UNIT ", made_of: larva }", "mine:3", "lava" },
    { FLOOR SPAWN "- { origin: [0, 0, 0] }", "mine:5", "no classname" },
    { FLOOR SPAWN "- { classname: func_dor }", "mine:5", "did you mean func_door?" },
    { FLOOR SPAWN "- { classname: [item_quad] }", "mine:5", "classname" },
    { FLOOR SPAWN "- { classname: item_quad, orgin: [0, 0, 0] }", "mine:5", "mean origin?" },
    { FLOOR SPAWN "- { classname: item_quad }", "mine:5", "has no origin" },
    { FLOOR SPAWN "- { classname: func_door }", "mine:5", "has no boxes" },
    { FLOOR SPAWN "- { classname: func_door, boxes: [] }", "mine:5", "no shapes" },
    { FLOOR SPAWN "- { classname: target_relay, targetname: gate, target: gait }", "mine:5",
      "no entity has the targetname \"gait\"" },
    { FLOOR SPAWN "- { classname: trigger_push, target: a, boxes: [{ box: " UNIT " }] }\n"
                  "- { classname: target_position, targetname: a, origin: [0, 0, -9] }",
      "mine:5", "above the pad" },
    { FLOOR "gravity: -1", "mine:3", "gravity" },
};

START_TEST(a_slip_is_explained_with_its_line)
{
    bw_map *map;
    bw_error err;
    ck_assert_msg(!bw_map_from_yaml("mine", slips[_i].yaml, strlen(slips[_i].yaml), &map, &err),
                  "accepted: %s", slips[_i].yaml);
    ck_assert_ptr_null(map);
    bw_assert_contains(err.message, slips[_i].place);
    bw_assert_contains(err.message, slips[_i].cause);
}
END_TEST

START_TEST(a_mutated_map_is_explained_or_safe_to_use)
{
    static const char typed[] = "[]{},:-#&*!|>'\" \t\n0123456789e.\xFF";
    const char *whole = bw_test_read(bw_test_source("data/maps/cloister.yaml"));
    const int32_t size = (int32_t)strlen(whole);
    bw_random random = bw_random_seeded(8, 0);
    int refused = 0;
    for (int n = 0; n < MUTANTS; n++) {
        char *text = bw_copy_string(whole);
        for (int i = 0; i <= n % 2; i++) {
            const int32_t at = bw_random_below(&random, size);
            text[at] = typed[bw_random_below(&random, BW_COUNT(typed))];
        }
        const int32_t kept = n % 8 ? size : bw_random_below(&random, size);
        bw_map *map;
        bw_error err;
        if (bw_map_from_yaml("mine", text, (size_t)kept, &map, &err))
            exercise(map, &random);
        else
            bw_assert_contains(err.message, "mine:");
        refused += !map;
        bw_map_destroy(map);
        free(text);
    }
    ck_assert(refused > MUTANTS / 10 && refused < MUTANTS * 9 / 10);
}
END_TEST

START_TEST(the_examples_in_the_manual_load)
{
    static const char opening[] = "```yaml\n";
    const char *manual = bw_test_read(bw_test_source("docs/maps.md"));
    int count = 0;
    for (const char *at = strstr(manual, opening); at; at = strstr(at, opening), count++) {
        at += strlen(opening);
        bw_map_destroy(map_of(bw_test_format("%.*s", (int)(strstr(at, "```") - at), at)));
    }
    ck_assert_int_gt(count, 0);
}
END_TEST

void add_yaml_map_tests(Suite *suite)
{
    TCase *tcase = bw_test_case(suite, "YAML maps");
    tcase_add_test(tcase, shapes_fill_the_space_that_they_describe);
    tcase_add_test(tcase, a_map_saved_by_a_windows_editor_reads_the_same);
    BW_TEST_ROWS(tcase, a_slip_is_explained_with_its_line, slips);
    tcase_add_test(tcase, a_mutated_map_is_explained_or_safe_to_use);
    tcase_add_test(tcase, the_examples_in_the_manual_load);
}
