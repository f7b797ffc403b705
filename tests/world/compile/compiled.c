#include "compiled.h"

#include <stdlib.h>

#include "base/number.h"
#include "world/map/pk3.h"

bw_compiled_map compiled(const bw_map *map, const char *set)
{
    bw_tables *tables = bw_test_tables(set, NULL);
    bw_compiled_map archive;
    bw_error err;
    ck_assert_msg(bw_map_compile(map, tables, &archive, &err), "%s", err.message);
    bw_tables_destroy(tables);
    return archive;
}

bw_bytes member_of(const bw_compiled_map *archive, const char *folder, const char *ending)
{
    const char *path = bw_test_write_bytes(bw_test_folder(), archive->file_name, archive->pk3.data,
                                           archive->pk3.size);
    bw_pk3 pk3;
    bw_error err;
    ck_assert_msg(bw_pk3_open(path, &pk3, &err), "%s", err.message);
    bw_pool pool = { 0 };
    const bw_pk3_files files = bw_pk3_list(&pk3, folder, ending, &pool);
    ck_assert_int_eq(files.count, 1);
    bw_bytes bytes;
    ck_assert(bw_pk3_read(&pk3, files.items[0].member, BW_MAX_BSP_BYTES, &bytes, &err));
    free(files.items);
    bw_pool_free(&pool);
    bw_pk3_close(&pk3);
    return bytes;
}

static const char *spelt(bw_vec3 point, float grid)
{
    if (grid > 0)
        point = bw_scale(
            bw_v3(floorf(point.x / grid), floorf(point.y / grid), floorf(point.z / grid)), grid);
    return bw_test_format("[%s, %s, %s]", bw_number_fixed(point.x, 4).chars,
                          bw_number_fixed(point.y, 4).chars, bw_number_fixed(point.z, 4).chars);
}

const char *random_shape(bw_random *random, float grid, const char *made_of)
{
    static const char *const kinds[] = { "ramp", "stairs", "box", "box", "room" };
    static const char *const ways[] = { "north", "south", "east", "west" };
    static const char *const surfaces[] = { "plain", "plain", "slick", "soft", "silent" };
    const bw_vec3 low = random_point(random, RANDOM_REACH / 2.F);
    const bw_vec3 size = bw_add(bw_magnitudes(random_point(random, 100)), bw_v3(32, 32, 32));
    const char *corners =
        bw_test_format("[%s, %s]", spelt(low, grid), spelt(bw_add(low, size), grid));
    if (!made_of)
        return bw_test_format("{ cut: %s }", corners);
    const int32_t kind = bw_random_below(random, BW_COUNT(kinds));
    const char *way = ways[bw_random_below(random, BW_COUNT(ways))];
    return bw_test_format("{ %s: %s, made_of: %s, surface: %s%s%s }", kinds[kind], corners, made_of,
                          surfaces[bw_random_below(random, BW_COUNT(surfaces))],
                          kind < 2 ? ", rises: " : "", kind < 2 ? way : "");
}
