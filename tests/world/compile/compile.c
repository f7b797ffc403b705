/* A compiled map plays as its YAML does. */
#include <stdlib.h>

#include "base/text.h"
#include "compiled.h"
#include "world/map/decor.h"
#include "world/map/fog.h"
#include "world/map/map_parts.h"

static bw_map *read_back(const bw_map *map)
{
    const bw_compiled_map archive = compiled(map, "scenery.light.detail=64");
    const bw_bytes bsp = member_of(&archive, "maps/", ".bsp");
    const bw_bytes script = member_of(&archive, "scripts/", ".shader");
    bw_map *copy;
    bw_error err;
    ck_assert_msg(bw_map_from_bsp("copy", bsp.data, bsp.size, &copy, &err), "%s", err.message);
    bw_fog_read_shaders(copy, script.data, script.size);
    ck_assert_ptr_null(bw_fog_missing_shader(copy));
    free(archive.pk3.data);
    free(bsp.data);
    free(script.data);
    return copy;
}

static void check_entities(const bw_map *map, const bw_map *copy)
{
    ck_assert_int_ge(copy->entities.count, map->entities.count);
    for (int32_t i = 1; i < map->entities.count; i++) {
        const bw_entity *entity = &map->entities.items[i];
        ck_assert_int_eq(copy->entities.items[i].pair_count, entity->pair_count);
        for (const bw_pair *pair = entity->pairs; pair < entity->pairs + entity->pair_count; pair++)
            ck_assert_str_eq(bw_entity_text(&copy->entities.items[i], pair->key), pair->value);
    }
}

static void check_level(const bw_map *map, const bw_map *copy, const bw_mode *mode)
{
    bw_level *a;
    bw_level *b;
    bw_error err;
    ck_assert_msg(bw_level_create(map, mode, &a, &err), "%s", err.message);
    ck_assert_msg(bw_level_create(copy, mode, &b, &err), "%s", err.message);
    ck_assert(a->gravity == b->gravity && a->spawn_count == b->spawn_count &&
              a->spot_count == b->spot_count && a->trigger_count == b->trigger_count &&
              a->mover_count == b->mover_count && a->relay_count == b->relay_count &&
              a->location_count == b->location_count && a->buried_count == b->buried_count);
    for (int32_t i = 0; i < a->spot_count; i++)
        assert_near(b->spots[i].origin, a->spots[i].origin, 0);
    for (int32_t i = 0; i < a->trigger_count; i++) {
        assert_near(b->triggers[i].volume.bounds.min, a->triggers[i].volume.bounds.min, 0);
        assert_near(b->triggers[i].volume.bounds.max, a->triggers[i].volume.bounds.max, 0);
    }
    for (int32_t i = 0; i < a->mover_count; i++) {
        ck_assert_int_eq(b->movers[i].period_ms, a->movers[i].period_ms);
        for (int32_t k = 0; k < a->movers[i].stop_count; k++)
            assert_near(b->movers[i].stops[k].origin, a->movers[i].stops[k].origin, 0);
    }
    bw_level_destroy(a);
    bw_level_destroy(b);
}

static bw_vec3 point_in(bw_random *random, bw_box box)
{
    const bw_vec3 share = bw_magnitudes(random_point(random, 1));
    return bw_v3(bw_mix(box.min.x, box.max.x, share.x), bw_mix(box.min.y, box.max.y, share.y),
                 bw_mix(box.min.z, box.max.z, share.z));
}

static bool hits_agree(bw_hit a, bw_hit b)
{
    return a.fraction == b.fraction && bw_distance(a.normal, b.normal) == 0 &&
           a.surface == b.surface && a.solid == b.solid && a.starts_inside == b.starts_inside &&
           a.stays_inside == b.stays_inside;
}

static void check_model(const bw_map *map, const bw_map *copy, int32_t model, bw_random *random)
{
    static const uint32_t masks[] = { BW_STOPS_SHOTS, BW_STOPS_PEOPLE, BW_STOPS_BOTS, BW_LIQUID };
    const bw_box player = { { -15, -15, -24 }, { 15, 15, 32 } };
    const bw_box bounds = bw_map_model_bounds(map, model);
    assert_near(bw_map_model_bounds(copy, model).min, bounds.min, 0);
    assert_near(bw_map_model_bounds(copy, model).max, bounds.max, 0);
    const bw_solid solid = bw_solid_of_model(map, model, bw_v3(0, 0, 0), bw_v3(0, 0, 0));
    const bw_scene a = { map, &solid, model > 0, BW_NONE };
    const bw_scene b = { copy, &solid, model > 0, BW_NONE };
    bool agree = true;
    for (int i = 0; i < (model ? 200 : 4000); i++) {
        const bw_vec3 from = point_in(random, bw_box_grown(bounds, 32));
        const bw_vec3 to = point_in(random, bw_box_grown(bounds, 32));
        const uint32_t mask = masks[i % BW_COUNT(masks)];
        agree = agree &&
                hits_agree(bw_trace_ray(&a, from, to, mask), bw_trace_ray(&b, from, to, mask)) &&
                hits_agree(bw_trace_box(&a, from, to, player, mask),
                           bw_trace_box(&b, from, to, player, mask)) &&
                bw_contents_at(map, from, BW_KNOWN_CONTENTS) ==
                    bw_contents_at(copy, from, BW_KNOWN_CONTENTS) &&
                bw_fog_hides(map, from, to) == bw_fog_hides(copy, from, to);
    }
    ck_assert_msg(agree, "model %d collides differently", model);
}

static void check_round_trip(const char *yaml, bw_random *random)
{
    bw_map *map = map_of(yaml);
    bw_map *copy = read_back(map);
    ck_assert_int_eq(bw_map_count(copy).brushes, bw_map_count(map).brushes);
    ck_assert_int_eq(bw_map_count(copy).models, bw_map_count(map).models);
    for (int32_t model = 0; model < bw_map_count(map).models; model++)
        check_model(map, copy, model, random);
    check_entities(map, copy);
    for (int i = 0; i < BW_MODE_COUNT; i++)
        check_level(map, copy, &bw_modes[i]);
    bw_map_destroy(map);
    bw_map_destroy(copy);
}

static const char *const written[] = { "data/maps/crucible.yaml", "data/maps/cloister.yaml",
                                       "data/maps/bastions.yaml", "tests/fixtures/showroom.yaml" };

START_TEST(a_written_map_reads_back_the_same)
{
    bw_random random = bw_random_seeded(1, (uint64_t)_i);
    check_round_trip(bw_test_read(bw_test_source(written[_i])), &random);
}
END_TEST

START_TEST(a_random_map_reads_back_the_same)
{
    static const char *const stuffs[] = { "solid", "solid", "solid",    NULL,           "water",
                                          "slime", "lava",  "bot_clip", "do_not_enter", "clip" };
    static const char *const owners[] = { "func_door",     "func_plat",    "func_rotating",
                                          "func_pendulum", "trigger_hurt", "func_static" };
    bw_random random = bw_random_seeded(2, (uint64_t)_i);
    const float grid = _i % 2 ? 32.F : 0.F;
    const char *yaml =
        bw_test_format("boxes:\n- %s\n", random_shape(&random, grid, "fog, opaque_at: 77.7"));
    for (int i = 0; i < 12; i++) {
        const char *stuff = stuffs[bw_random_below(&random, BW_COUNT(stuffs))];
        yaml = bw_test_format("%s- %s\n", yaml, random_shape(&random, grid, stuff));
    }
    yaml = bw_test_format("%s" SPAWN "- { classname: item_quad, origin: [9, 9, 290] }\n", yaml);
    for (int i = 0; i < BW_COUNT(owners); i++)
        yaml = bw_test_format("%s- { classname: %s, origin: [%d.3, -7, 40.1], boxes: [%s] }\n",
                              yaml, owners[i], _i, random_shape(&random, grid, "solid"));
    check_round_trip(yaml, &random);
}
END_TEST

static bw_compiled_map compiled_text(const char *yaml, const char *set)
{
    bw_map *map = map_of(yaml);
    const bw_compiled_map archive = compiled(map, set);
    bw_map_destroy(map);
    return archive;
}

#define ROOM "boxes:\n- room: [[-256, -256, 0], [256, 256, 256]]\n"

START_TEST(the_name_and_bytes_follow_the_content_alone)
{
    const bw_compiled_map first = compiled_text(ROOM SPAWN, NULL);
    const bw_compiled_map others[] = {
        compiled_text("# A comment.\n" ROOM SPAWN, "weapons.rocket.damage=5"),
        compiled_text(ROOM "- box: [[64, 64, 0], [65, 65, 1]]\n" SPAWN, NULL),
        compiled_text(ROOM SPAWN, "scenery.light.fog=1"),
        compiled_text(ROOM SPAWN, "scenery.textures.lava=liquids/slime7"),
    };
    for (int i = 0; i < BW_COUNT(others); i++) {
        const bool is_same = i % 2 == 0;
        ck_assert_int_eq(strcmp(others[i].file_name, first.file_name) == 0, is_same);
        ck_assert_int_eq(others[i].pk3.size == first.pk3.size &&
                             memcmp(others[i].pk3.data, first.pk3.data, first.pk3.size) == 0,
                         is_same);
        free(others[i].pk3.data);
    }
    /* The time and date in the first member's header: midnight on 1 January 1980. */
    ck_assert_mem_eq(first.pk3.data + 10, "\0\0\x21\0", 4);
    free(first.pk3.data);
}
END_TEST

START_TEST(the_overview_looks_across_the_room_from_above)
{
    bw_map *map = map_of(ROOM "entities: [{ classname: info_player_deathmatch, origin: [-224, 0, "
                              "24], angle: 180 }]");
    bw_map *copy = read_back(map);
    bw_level *level;
    bw_error err;
    ck_assert(bw_level_create(copy, &bw_modes[0], &level, &err));
    bw_decor decor;
    bw_decor_read(level, &decor);
    ck_assert(decor.overview.origin.z > 128 && decor.overview.origin.z < 256);
    ck_assert_float_gt(bw_forward(decor.overview.facing).x, 0.8F);
    bw_decor_free(&decor);
    bw_level_destroy(level);
    bw_map_destroy(copy);
    bw_map_destroy(map);
}
END_TEST

START_TEST(the_command_writes_a_file_that_opens_as_a_map)
{
    const char *folder = bw_test_folder();
    const char *source = bw_test_write(folder, "My Yard;1.yaml", ROOM SPAWN);
    const char *path = bw_test_format("%s/out.pk3", folder);
    bw_assert_contains(bw_test_run("map", source, "--pk3", path, NULL).err, "called my_yard_1");
    bw_assert_contains(bw_test_run("map", path, NULL).out, "my_yard_1 (ffa): 544 by 544");
    bw_assert_contains(bw_test_run("map", source, "--pk3", folder, NULL).err,
                       bw_test_format("wrote %s/my_yard_1-", folder));
    bw_assert_contains(bw_test_run("map", path, "--pk3", folder, NULL).err, "is for YAML maps");
    ck_assert_int_eq(bw_test_run("map", source, "--pk3", source, NULL).status, 2);
    ck_assert_str_eq(bw_test_read(source), ROOM SPAWN);
}
END_TEST

static const struct {
    const char *file, *yaml, *set, *cause;
} refusals[] = {
    { "a.yaml",
      ROOM
      "- { stairs: [[0, 0, 0], [99, 99, 512]], rises: east, made_of: fog, opaque_at: 9 }\n" SPAWN,
      NULL, "32 boxes of fog once cut, and the game can draw 30" },
    { "a.yaml", ROOM SPAWN "- { classname: target_kill, targetname: 'a \" b' }", NULL,
      "cannot read the targetname" },
    { "a_name_that_is_longer_than_the_game_has_room_for.yaml", ROOM SPAWN, NULL,
      "rename the file" },
    { "a.yaml", ROOM SPAWN, "scenery.textures.lava=a } b", "cannot be the name of a texture" },
    { "a.yaml",
      "boxes:\n- { stairs: [[0, 0, -32000], [32000, 99, 32000]], rises: east }\n"
      "- { stairs: [[0, 200, -32000], [32000, 299, 32000]], rises: east }\n"
      "- { stairs: [[0, 400, -32000], [32000, 499, 32000]], rises: east }\n"
      "- { stairs: [[0, 600, -32000], [32000, 699, 32000]], rises: east }\n" SPAWN,
      NULL, "more than 65536 faces" },
    { "a.yaml", ROOM SPAWN "- { classname: light, origin: [0, 0, 9], targetname: a }", NULL,
      "\"targetname\" is not one of" },
};

START_TEST(what_the_game_could_not_load_is_refused)
{
    const char *folder = bw_test_folder();
    const char *path = bw_test_format("%s/out.pk3", folder);
    const bw_test_result run =
        bw_test_run("map", bw_test_write(folder, refusals[_i].file, refusals[_i].yaml), "--pk3",
                    path, refusals[_i].set ? "--set" : NULL, refusals[_i].set, NULL);
    bw_assert_contains(run.err, refusals[_i].cause);
    ck_assert(run.status == 1 && !bw_is_file(path));
}
END_TEST

static const struct {
    const char *start, *line, *cause;
} crowds[] = {
    { SPAWN "boxes:\n", "- box: [[0, 0, 0], [9, 9, 9]]\n", "500000 pairs of its boxes" },
    { ROOM SPAWN, "- { classname: light, origin: [0, 0, 9] }\n", "1025 lights" },
};

START_TEST(what_would_take_too_long_is_refused)
{
    bw_text yaml = { 0 };
    for (int i = 0; i <= 1025; i++)
        bw_text_format(&yaml, "%s", i ? crowds[_i].line : crowds[_i].start);
    const char *folder = bw_test_folder();
    bw_assert_contains(
        bw_test_run("map", bw_test_write(folder, "a.yaml", yaml.chars), "--pk3", folder, NULL).err,
        crowds[_i].cause);
    bw_text_free(&yaml);
}
END_TEST

void add_compile_tests(Suite *suite)
{
    TCase *tcase = bw_test_case(suite, "compiling");
    BW_TEST_ROWS(tcase, a_written_map_reads_back_the_same, written);
    tcase_add_loop_test(tcase, a_random_map_reads_back_the_same, 0, 24);
    tcase_add_test(tcase, the_name_and_bytes_follow_the_content_alone);
    tcase_add_test(tcase, the_overview_looks_across_the_room_from_above);
    tcase_add_test(tcase, the_command_writes_a_file_that_opens_as_a_map);
    BW_TEST_ROWS(tcase, what_the_game_could_not_load_is_refused, refusals);
    BW_TEST_ROWS(tcase, what_would_take_too_long_is_refused, crowds);
}
