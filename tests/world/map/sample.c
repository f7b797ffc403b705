#include "sample.h"

#include <assert.h>
#include <string.h>
#include <zip.h>

#include "world/collision/trace.h"

static void store(sample *bsp, size_t at, uint32_t value)
{
    for (uint32_t i = 0; i < 4; i++)
        bsp->bytes[at + i] = (unsigned char)(value >> (8 * i));
}

static size_t header_entry(int lump)
{
    return 8 + 8 * (size_t)lump;
}

static size_t lump_start(const sample *bsp, int lump)
{
    const unsigned char *entry = bsp->bytes + header_entry(lump);
    return lump == HEADER ? 0 : entry[0] + 256U * entry[1];
}

void sample_set(sample *bsp, int lump, int word, uint32_t value)
{
    store(bsp, lump_start(bsp, lump) + 4 * (size_t)word, value);
}

static void add_lump(sample *bsp, int lump, const void *words, size_t size)
{
    assert(bsp->size + size <= sizeof bsp->bytes);
    store(bsp, header_entry(lump), (uint32_t)bsp->size);
    store(bsp, header_entry(lump) + 4, (uint32_t)size);
    for (size_t at = 0; at < size; at += 4, bsp->size += 4) {
        uint32_t word;
        memcpy(&word, (const char *)words + at, 4);
        store(bsp, bsp->size, word);
    }
}

static void add_solids(sample *bsp)
{
    static const int32_t shaders[18] = { [17] = BW_SOLID };
    static const float planes[][4] = {
        { -1, 0, 0, 512 }, { 1, 0, 0, 512 }, { 0, -1, 0, 512 },  { 0, 1, 0, 512 },
        { 0, 0, -1, 64 },  { 0, 0, 1, 0 },   { -1, 0, 0, -300 }, { 1, 0, 0, 316 },
        { 0, 0, -1, 0 },   { 0, 0, 1, 128 }, { 1, 0, 0, 0 },
    };
    static const int32_t sides[][2] = { { 0 }, { 1 }, { 2 }, { 3 }, { 4 }, { 5 },
                                        { 6 }, { 7 }, { 2 }, { 3 }, { 8 }, { 9 } };
    static const int32_t brushes[][3] = { { 0, 6, 0 }, { 6, 6, 0 } };
    static const struct {
        float bounds[6];
        int32_t surfaces[2], brushes[2];
    } models[] = { { { -512, -512, -64, 512, 512, 64 }, { 0, 1 }, { 0, 1 } },
                   { { 300, -512, 0, 316, 512, 128 }, { 0, 0 }, { 1, 1 } } };
    static const float vertices[][11] = {
        { -400, -64, 0 }, { -300, -64, 128 }, { -200, -64, 0 },  { -400, 0, 0 },  { -300, 0, 128 },
        { -200, 0, 0 },   { -400, 64, 0 },    { -300, 64, 128 }, { -200, 64, 0 },
    };
    static const int32_t surfaces[26] = { [2] = 2, [4] = 9, [24] = 3, [25] = 3 };
    add_lump(bsp, SHADERS, shaders, sizeof shaders);
    add_lump(bsp, PLANES, planes, sizeof planes);
    add_lump(bsp, SIDES, sides, sizeof sides);
    add_lump(bsp, BRUSHES, brushes, sizeof brushes);
    add_lump(bsp, MODELS, models, sizeof models);
    add_lump(bsp, VERTICES, vertices, sizeof vertices);
    add_lump(bsp, SURFACES, surfaces, sizeof surfaces);
}

static void add_tree(sample *bsp)
{
    static const int32_t nodes[9] = { 10, -1, -2 };
    static const int32_t leaves[][12] = { { 0, [11] = 1 }, { 1, [9] = 1, [11] = 1 } };
    static const int32_t only_the_first = 0;
    static const int32_t visibility[] = { 2, 4, 1, 3 };
    add_lump(bsp, NODES, nodes, sizeof nodes);
    add_lump(bsp, LEAVES, leaves, sizeof leaves);
    add_lump(bsp, LEAF_SURFACES, &only_the_first, sizeof only_the_first);
    add_lump(bsp, LEAF_BRUSHES, &only_the_first, sizeof only_the_first);
    add_lump(bsp, VISIBILITY, visibility, sizeof visibility);
}

sample sample_bsp(const char *entities)
{
    if (!entities)
        entities = "{ \"classname\" \"worldspawn\" }\n"
                   "{ \"classname\" \"info_player_deathmatch\" \"origin\" \"0 0 24\" }\n"
                   "{ \"classname\" \"weapon_railgun\" \"origin\" \"100 0 50\" }\n"
                   "{ \"classname\" \"func_door\" \"model\" \"*1\" \"angle\" \"-1\" }\n";
    sample bsp = { .bytes = "IBSP", .size = header_entry(HEADER) };
    sample_set(&bsp, HEADER, 1, 46);
    add_solids(&bsp);
    add_tree(&bsp);
    const size_t size = strlen(entities) + 1;
    assert(bsp.size + size <= sizeof bsp.bytes);
    store(&bsp, header_entry(ENTITIES), (uint32_t)bsp.size);
    store(&bsp, header_entry(ENTITIES) + 4, (uint32_t)size);
    memcpy(bsp.bytes + bsp.size, entities, size);
    bsp.size += size;
    return bsp;
}

bool sample_archive(const char *path, const char *const *members, const sample *bsp)
{
    zip_t *archive = zip_open(path, ZIP_CREATE | ZIP_TRUNCATE, NULL);
    bool added = archive != NULL;
    for (; added && *members; members++) {
        zip_source_t *source = zip_source_buffer(archive, bsp->bytes, bsp->size, 0);
        const zip_int64_t index = zip_file_add(archive, *members, source, 0);
        /* The same bytes on every run, for the tests that damage them. */
        added = index >= 0 && zip_file_set_mtime(archive, (zip_uint64_t)index, 1000000000, 0) == 0;
    }
    return archive && zip_close(archive) == 0 && added;
}
