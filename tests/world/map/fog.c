/* How far one sees in fog, and where a compiled map learns it. */
#include "world/map/fog.h"

#include "../world.h"
#include "world/map/library.h"

#define MIST(depth) "mist\n{\nfogparms ( 1 1 1 ) " #depth "\n}\n"

/* The sample's floor, 1,024 wide, turns to fog. */
static sample misty_bsp(void)
{
    sample bsp = sample_bsp(NULL);
    sample_set(&bsp, SHADERS, 0, 'm' | 'i' << 8 | 's' << 16 | 't' << 24);
    sample_set(&bsp, SHADERS, 17, BW_FOG);
    return bsp;
}

/* To the next unit; 0 if one sees right across. Destroys the map. */
static int sight_in(bw_map *map)
{
    int depth = 1000;
    while (bw_fog_hides(map, bw_v3(-500, 0, -32), bw_v3((float)depth - 500.5F, 0, -32)))
        depth--;
    bw_map_destroy(map);
    return depth % 1000;
}

START_TEST(fogs_add_up_along_the_line)
{
    bw_map *map = map_of(
        FLOOR "- { box: [[0, -64, 0], [100, 64, 64]], made_of: fog, opaque_at: 200 }\n"
              "- { box: [[300, -64, 0], [900, 64, 64]], made_of: fog, opaque_at: 400 }\n" SPAWN);
    const bw_vec3 eye = { -1000, 0, 32 };
    ck_assert(!bw_fog_hides(map, eye, bw_v3(499, 0, 32)));
    ck_assert(bw_fog_hides(map, eye, bw_v3(501, 0, 32)));
    ck_assert(bw_fog_hides(map, bw_v3(501, 0, 32), eye));
    ck_assert(!bw_fog_hides(map, bw_raised(eye, 40), bw_v3(2000, 0, 72)));
    bw_map_destroy(map);
}
END_TEST

static const struct {
    const char *why, *text;
    int sight;
} scripts[] = {
    { "plain", MIST(128), 128 },
    { "saved by Notepad", "\xEF\xBB\xBFmist\r\n{\r\n\tfogparms ( 1 1 1 ) 128\r\n}\r\n", 128 },
    { "any case, tight brackets", "MIST { fogParms (0.5 .5 1) 128 }", 128 },
    { "comments",
      "// mist {\n/* " MIST(
          9) " */ mist // {\n{ // fogparms ( 1 1 1 ) 7\nfogparms ( 1 1 1 ) 128// far\n}",
      128 },
    { "after a stage", "mist { { map a.tga } fogparms ( 1 1 1 ) 128 }", 128 },
    { "after a longer name", "misty { fogparms ( 1 1 1 ) 9 } " MIST(128), 128 },
    { "after a broken one", "haze { fogparms } " MIST(128), 128 },
    { "defined twice", MIST(128) MIST(9), 128 },
    { "no fog after all", "mist { cull none }", 0 },
    { "cut short", "mist { fogparms ( 1 1", 0 },
    { "empty", "", 0 },
};

START_TEST(a_script_reads_however_it_was_written)
{
    const sample bsp = misty_bsp();
    bw_map *map;
    bw_error err;
    ck_assert(bw_map_from_bsp("misty", bsp.bytes, bsp.size, &map, &err));
    ck_assert_str_eq(bw_fog_missing_shader(map), "mist");
    bw_fog_read_shaders(map, scripts[_i].text, strlen(scripts[_i].text));
    const int sight = sight_in(map);
    ck_assert_msg(sight == scripts[_i].sight, "%s: sees %d", scripts[_i].why, sight);
}
END_TEST

/* A path goes on inside an archive after a colon. */
static void put_file(const char *root, const char *path, const sample *content)
{
    const char *colon = strchr(path, ':');
    if (colon)
        write_pk3(root, bw_test_format("%.*s", (int)(colon - path), path),
                  (const char *const[]){ colon + 1, NULL }, content);
    else
        bw_test_write_bytes(root, path, content->bytes, content->size);
}

static void put_script(const char *root, const char *path, const char *text)
{
    sample script = { .size = strlen(text) };
    memcpy(script.bytes, text, script.size);
    put_file(root, path, &script);
}

/* The library knows of the folder `game`. Maps elsewhere are opened by their path. */
static const struct {
    const char *map, *winner, *loser;
} layouts[] = {
    { "game/baseoa/m.pk3:maps/misty.bsp", "game/baseoa/a.pk3:SCRIPTS\\Fog.Shader", NULL },
    { "game/baseoa/m.pk3:maps/misty.bsp", "game/baseoa/z.pk3:scripts/a.shader",
      "game/baseoa/a.pk3:scripts/a.shader" },
    { "game/baseoa/m.pk3:maps/misty.bsp", "game/baseoa/scripts/a.shader",
      "game/baseoa/z.pk3:scripts/a.shader" },
    { "game/baseoa/a.pk3dir/maps/misty.bsp", "game/baseoa/b.pk3:scripts/a.shader",
      "game/baseoa/a.pk3dir/scripts/a.shader" },
    { "game/baseoa/maps/misty.bsp", "game/baseoa/b.pk3dir/scripts/a.shader",
      "game/baseoa/a.pk3:scripts/a.shader" },
    { "game/mod/maps/misty.bsp", "game/mod/scripts/a.shader", "game/baseoa/scripts/a.shader" },
    { "mine/maps/misty.bsp", "mine/scripts/a.shader", "game/baseoa/scripts/a.shader" },
    { "mine/misty.bsp", "game/baseoa/a.pk3:scripts/a.shader", NULL },
    { "mine/misty.pk3:maps/misty.bsp", "mine/art.pk3:scripts/a.shader", NULL },
};

static bw_map *open_misty(const char *root, const char *path)
{
    const sample bsp = misty_bsp();
    put_file(root, path, &bsp);
    bw_test_write(root, "game/baseoa/zz.pk3", "<html>Not found</html>");
    const char *game = bw_test_format("%s/game", root);
    const char *name = bw_starts_with(path, "game/")
                           ? "misty"
                           : bw_test_format("%s/%.*s", root, (int)strcspn(path, ":"), path);
    bw_map *map;
    bw_error err;
    if (!bw_library_open(&(bw_library){ NULL, &game, 1, NULL }, name, &map, &err))
        ck_abort_msg("%s", err.message);
    return map;
}

START_TEST(a_map_gets_the_script_that_the_engine_would_load)
{
    const char *root = bw_test_folder();
    put_script(root, layouts[_i].winner, MIST(128));
    if (layouts[_i].loser)
        put_script(root, layouts[_i].loser, MIST(300));
    ck_assert_int_eq(sight_in(open_misty(root, layouts[_i].map)), 128);
}
END_TEST

START_TEST(a_script_hides_an_older_one_of_the_same_name)
{
    const char *root = bw_test_folder();
    put_script(root, "game/baseoa/a.pk3:scripts/a.shader", MIST(128));
    put_script(root, "game/baseoa/scripts/A.shader", "// No more mist.");
    bw_map *map = open_misty(root, "game/baseoa/maps/misty.bsp");
    ck_assert_str_eq(bw_fog_missing_shader(map), "mist");
    ck_assert_int_eq(sight_in(map), 0);
}
END_TEST

void add_fog_tests(Suite *suite)
{
    TCase *tcase = bw_test_case(suite, "fog");
    tcase_add_test(tcase, fogs_add_up_along_the_line);
    BW_TEST_ROWS(tcase, a_script_reads_however_it_was_written, scripts);
    BW_TEST_ROWS(tcase, a_map_gets_the_script_that_the_engine_would_load, layouts);
    tcase_add_test(tcase, a_script_hides_an_older_one_of_the_same_name);
}
