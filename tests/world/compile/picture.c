/* What the engine would draw of a compiled map, found by casting rays at its triangles. */
#include <stdlib.h>

#include "compiled.h"
#include "world/map/bsp_format.h"

enum { PAGE_SIDE = 128 };

typedef struct vertex {
    bw_vec3 point;
    float texture[2], luxel[2];
    bw_vec3 normal;
    uint8_t colour[4];
} vertex;

typedef struct surface {
    int32_t shader, fog, type, first_vertex, vertex_count, first_index, index_count, lightmap;
    int32_t unread[18];
} surface;

/** The nearest thing drawn along a line. */
typedef struct sight {
    const char *shader;
    float distance;
    int32_t fog, layers; /**< More than one layer would flicker. */
    bw_vec3 light;
} sight;

static bw_bytes bsp;
static bw_map *map;

static void draw(const char *yaml)
{
    map = map_of(yaml);
    const bw_compiled_map archive = compiled(map, NULL);
    bsp = member_of(&archive, "maps/", ".bsp");
    free(archive.pk3.data);
}

static void put_away(void)
{
    free(bsp.data);
    bw_map_destroy(map);
}

/* Copies little-endian words, whichever way round this machine keeps them. */
static void read_words(const char *from, void *to, size_t size)
{
    const uint8_t *bytes = (const uint8_t *)from;
    for (size_t at = 0; at < size; at += 4) {
        const uint32_t word = bytes[at] | (uint32_t)bytes[at + 1] << 8U |
                              (uint32_t)bytes[at + 2] << 16U | (uint32_t)bytes[at + 3] << 24U;
        memcpy((char *)to + at, &word, sizeof word);
    }
}

static const char *lump(bw_lump_id id, int32_t *size)
{
    int32_t place[2];
    read_words(bsp.data + sizeof place * (id + 1U), place, sizeof place);
    if (size)
        *size = place[1];
    return bsp.data + place[0];
}

#define READ(id, index, out) \
    read_words(lump(id, NULL) + sizeof *(out) * (size_t)(index), out, sizeof *(out))

static bw_vec3 colour_at(const char *at)
{
    return bw_v3((uint8_t)at[0], (uint8_t)at[1], (uint8_t)at[2]);
}

static void look_at_triangle(const surface *face, int32_t first, bw_vec3 from, bw_vec3 way,
                             sight *best)
{
    vertex corners[3];
    for (int i = 0; i < 3; i++) {
        int32_t index;
        READ(BW_LUMP_INDICES, first + i, &index);
        READ(BW_LUMP_VERTICES, face->first_vertex + index, &corners[i]);
    }
    const bw_vec3 one = bw_sub(corners[1].point, corners[0].point);
    const bw_vec3 other = bw_sub(corners[2].point, corners[0].point);
    const bw_vec3 offset = bw_sub(from, corners[0].point);
    const float facing = bw_dot(one, bw_cross(way, other));
    if (facing >= 0) /* Only clockwise triangles are drawn. */
        return;
    const float u = bw_dot(offset, bw_cross(way, other)) / facing;
    const float v = bw_dot(way, bw_cross(offset, one)) / facing;
    const float distance = bw_dot(other, bw_cross(offset, one)) / facing;
    if (u < 0 || v < 0 || u + v > 1 || distance < 0 || distance > best->distance + 0.01F)
        return;
    *best =
        (sight){ lump(BW_LUMP_SHADERS, NULL) + (ptrdiff_t)72 * face->shader, distance, face->fog,
                 .layers = distance > best->distance - 0.01F ? best->layers + 1 : 1 };
    int32_t luxel = face->lightmap;
    for (int i = 1; i >= 0; i--)
        luxel = luxel * PAGE_SIDE +
                (int32_t)(PAGE_SIDE * ((1 - u - v) * corners[0].luxel[i] + u * corners[1].luxel[i] +
                                       v * corners[2].luxel[i]));
    if (face->lightmap >= 0)
        best->light = colour_at(lump(BW_LUMP_LIGHTMAPS, NULL) + (ptrdiff_t)3 * luxel);
}

static sight look(bw_vec3 from, bw_vec3 way)
{
    sight best = { .shader = "nothing", .distance = INFINITY };
    int32_t size;
    lump(BW_LUMP_SURFACES, &size);
    for (int32_t i = 0; i < size / (int32_t)sizeof(surface); i++) {
        surface face;
        READ(BW_LUMP_SURFACES, i, &face);
        for (int32_t k = 0; k < face.index_count; k += 3)
            look_at_triangle(&face, face.first_index + k, from, way, &best);
    }
    return best;
}

static sight look_down(float x, float y)
{
    return look(bw_v3(x + 0.3F, y + 0.1F, 20), bw_v3(0, 0, -1));
}

#define ROOM "boxes:\n- room: [[-512, -512, 0], [512, 512, 256]]\n"
#define ALL_ROUND "boxes:\n- room: [[-320, -320, -320], [320, 320, 320]]\n"

START_TEST(whatever_stops_a_shot_is_drawn_there_once)
{
    bw_random random = bw_random_seeded(3, (uint64_t)_i);
    const char *yaml = ALL_ROUND;
    for (int i = 0; i < 14; i++)
        yaml =
            bw_test_format("%s- %s\n", yaml,
                           random_shape(&random, _i % 2 ? 32.F : 0.F, i % 5 == 4 ? NULL : "solid"));
    draw(bw_test_format("%sentities: [{ classname: info_player_start, origin: [0, 0, -290] }]",
                        yaml));
    const bw_scene scene = scene_of(map);
    bw_vec3 eye = { 1, 2, -290 };
    int astray = 0;
    enum { LOOKS = 300 };
    for (int i = 0; i < LOOKS; i++) {
        const bw_vec3 way = bw_unit(bw_sub(random_point(&random, 150), eye));
        const bw_hit hit = bw_trace_ray(&scene, eye, bw_advance(eye, way, 2000), BW_SOLID);
        const sight seen = look(eye, way);
        ck_assert_msg(seen.layers == 1, "%d layers of %s", seen.layers, seen.shader);
        /* Lamps stand a little off their walls, and a shot stops short of an edge that it grazes.
         */
        astray += fabsf((seen.distance - hit.fraction * 2000) * bw_dot(way, hit.normal)) > 0.7F;
        eye = bw_between(eye, hit.end, 0.9F);
        if (bw_distance(eye, hit.end) < 2)
            eye = bw_v3(1, 2, -290);
    }
    ck_assert_int_le(astray, LOOKS / 50);
}
END_TEST

START_TEST(the_outside_is_drawn_only_if_it_can_be_reached)
{
    draw(_i ? ROOM "- cut: [[0, 0, 200], [64, 64, 300]]\n" SPAWN : ROOM SPAWN);
    ck_assert_int_eq(look(bw_v3(-99, 7, 400), bw_v3(0, 0, -1)).distance < 200, _i);
    ck_assert_int_eq(strstr(look(bw_v3(31, 33, 99), bw_v3(0, 0, 1)).shader, "sky") != NULL, _i);
}
END_TEST

START_TEST(a_light_has_its_colour_and_casts_shadows)
{
    draw(ROOM "- box: [[64, -64, 0], [96, 64, 256]]\n" SPAWN
              "- { classname: light, origin: [0, 0, 128], color: [1, 0, 0] }\n");
    const bw_vec3 lit = look_down(-200, 0).light;
    const bw_vec3 shaded = look_down(200, 0).light;
    ck_assert(lit.x > 1.5F * lit.z && shaded.x == shaded.z && shaded.x > 0);
    ck_assert_float_lt(look_down(505, 505).light.z, 0.7F * shaded.z);

    /* From -512 to 512 both ways, and from 0 to 256. */
    enum { SIDE = 17, LAYERS = 5, BYTES = 8 };
    int32_t size;
    const char *grid = lump(BW_LUMP_LIGHT_GRID, &size);
    ck_assert_int_eq(size, (intmax_t)SIDE * SIDE * LAYERS * BYTES);
    const char *middle = grid + (ptrdiff_t)(2 * SIDE + 8) * SIDE * BYTES;
    const char *west = middle + (ptrdiff_t)5 * BYTES;
    const char *east = middle + (ptrdiff_t)11 * BYTES;
    ck_assert(colour_at(west + 3).x > 20 && colour_at(east + 3).x == 0 && colour_at(east).x > 0);
    ck_assert(west[6] == 64 && west[7] == 0); /* Level, and from the east. */
}
END_TEST

START_TEST(no_floor_of_a_built_in_map_is_dark)
{
    static const char *const names[] = { "crucible", "cloister", "bastions" };
    draw(bw_test_read(bw_test_source(bw_test_format("data/maps/%s.yaml", names[_i]))));
    bw_level *level;
    bw_error err;
    ck_assert(bw_level_create(map, &bw_modes[0], &level, &err));
    for (int32_t i = 0; i < level->spot_count; i++) {
        const bw_vec3 above = bw_add(level->spots[i].origin, bw_v3(0.3F, 0.1F, 0));
        ck_assert_float_gt(bw_length(look(above, bw_v3(0, 0, -1)).light), 32);
    }
    bw_level_destroy(level);
}
END_TEST

static const struct {
    bw_vec3 from, way;
    const char *shader;
} exhibits[] = {
    { { 400, 401, 20 }, { 0, 0, -1 }, "/water" }, { { 730, 401, 20 }, { 0, 0, -1 }, "/lava" },
    { { 730, 181, 20 }, { 0, 0, -1 }, "bounce" }, { { 99, 631, 20 }, { -1, 0, 0 }, "/portal" },
    { { 99, 301, 20 }, { -1, 0, 0 }, "_red" },    { { 999, 301, 140 }, { 1, 0, 0 }, "_blue" },
    { { 701, 700, 20 }, { 0, 1, 0 }, "support" },
};

START_TEST(each_thing_has_its_own_look)
{
    draw(bw_test_read(bw_test_source("tests/fixtures/showroom.yaml")));
    for (int i = 0; i < BW_COUNT(exhibits); i++)
        bw_assert_contains(look(exhibits[i].from, exhibits[i].way).shader, exhibits[i].shader);
    ck_assert(look_down(500, 766).fog == BW_NONE && look_down(500, 770).fog == 0);
    ck_assert_float_eq_tol(look_down(150, 930).distance, 20, 0.01F); /* Through a trigger. */
}
END_TEST

void add_picture_tests(Suite *suite)
{
    TCase *tcase = bw_test_case(suite, "pictures");
    tcase_add_checked_fixture(tcase, NULL, put_away);
    tcase_add_loop_test(tcase, whatever_stops_a_shot_is_drawn_there_once, 0, 12);
    tcase_add_loop_test(tcase, the_outside_is_drawn_only_if_it_can_be_reached, 0, 2);
    tcase_add_test(tcase, a_light_has_its_colour_and_casts_shadows);
    tcase_add_loop_test(tcase, no_floor_of_a_built_in_map_is_dark, 0, 3);
    tcase_add_test(tcase, each_thing_has_its_own_look);
}
