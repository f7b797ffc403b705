/* A map's fog gets its thickness from the engine's files. */
#include "../world/map/sample.h"
#include "server.h"
#include "world/collision/trace.h"

START_TEST(the_shader_of_a_fog_is_found_or_missed_aloud)
{
    static char script[] = "mist { fogparms ( 1 1 1 ) 128 }";
    static sample misty;
    misty = sample_bsp(NULL);
    sample_set(&misty, SHADERS, 0, 'm' | 'i' << 8 | 's' << 16 | 't' << 24);
    sample_set(&misty, SHADERS, 17, BW_SOLID | BW_FOG);
    server.map = (bw_bytes){ (char *)misty.bytes, misty.size };
    const bool is_missing = _i;
    if (!is_missing)
        server.shader = (bw_bytes){ script, strlen(script) };
    load_level(MAP);
    type("bw_addbot|pro|Ada");
    await("navigation is ready");
    ck_assert_int_eq(strstr(console(), "see through the fog mist") != NULL, is_missing);
}
END_TEST

void add_shader_tests(Suite *suite)
{
    tcase_add_loop_test(server_case(suite, "fog"), the_shader_of_a_fog_is_found_or_missed_aloud, 0,
                        2);
}
