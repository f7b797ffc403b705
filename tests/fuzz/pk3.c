/* Any bytes as an archive of maps: each map is unpacked whole, or refused with a reason. */
#include "world/map/pk3.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "../world/map/sample.h"
#include "fuzz.h"

enum { LIMIT = 1024 * 1024 };

static char path[] = "/tmp/brainworks-fuzz-XXXXXX";

static void remove_scratch(void)
{
    unlink(path);
}

static const char *scratch(void)
{
    static bool made;
    if (!made)
        made = close(mkstemp(path)) == 0 && atexit(remove_scratch) == 0;
    fuzz_require(made, "there is a scratch file");
    return path;
}

static void check_refusal(const bw_error *err)
{
    fuzz_require(strstr(err->message, path) != NULL, "a refusal names the archive");
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    FILE *file = fopen(scratch(), "wb");
    fuzz_require(file && fwrite(data, 1, size, file) == size && fclose(file) == 0,
                 "the scratch file can be written");
    bw_pk3 archive;
    bw_error err;
    if (!bw_pk3_open(path, &archive, &err)) {
        check_refusal(&err);
        return 0;
    }
    bw_pool pool = { 0 };
    const bw_pk3_files maps = bw_pk3_list(&archive, "maps/", ".bsp", &pool);
    for (int32_t i = 0; i < maps.count; i++) {
        bw_bytes bytes = { 0 };
        fuzz_require(maps.items[i].name[0] != '\0', "a map has a name");
        if (bw_pk3_read(&archive, maps.items[i].member, LIMIT, &bytes, &err))
            fuzz_require(bytes.size <= LIMIT && bytes.data[bytes.size] == '\0', "the limit holds");
        else
            check_refusal(&err);
        free(bytes.data);
    }
    bw_pk3_close(&archive);
    free(maps.items);
    bw_pool_free(&pool);
    return 0;
}

/* Starts from the sample. */
size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t room, unsigned seed)
{
    static const char *const members[] = { "maps/one.bsp", "MAPS\\Two.BSP", "readme.txt", NULL };
    enum { SMALLEST_ZIP = 22 };
    (void)seed;
    if (size >= SMALLEST_ZIP)
        return LLVMFuzzerMutate(data, size, room);
    const sample bsp = sample_bsp(NULL);
    FILE *file = sample_archive(scratch(), members, &bsp) ? fopen(path, "rb") : NULL;
    if (!file)
        abort();
    size = fread(data, 1, room, file);
    fclose(file);
    return size;
}
