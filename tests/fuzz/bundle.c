/* Any paths in a bundle, one to a line: it is refused, or all that it lists is inside it and can be
 * read. */
#include "tables/load/bundle.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/text.h"
#include "base/zip.h"
#include "fuzz.h"

static char path[] = "/tmp/brainworks-fuzz-XXXXXX";

static void remove_scratch(void)
{
    unlink(path);
}

static bool write_zip(char *lines)
{
    static bool made;
    if (!made)
        made = close(mkstemp(path)) == 0 && atexit(remove_scratch) == 0;
    fuzz_require(made, "there is a scratch file");
    BW_LIST(bw_zip_member) members = { 0 };
    for (char *line = strtok(lines, "\n"); line; line = strtok(NULL, "\n"))
        BW_PUSH(members, (bw_zip_member){ line, { line, strlen(line) } });
    bw_bytes zip = { 0 };
    bw_error err;
    const bool written = members.count > 0 &&
                         bw_zip_write(members.items, members.count, &zip, &err) &&
                         bw_file_write(path, zip.data, zip.size, &err);
    free(zip.data);
    free(members.items);
    return written;
}

/* Recursion is no deeper than a path is long. */
static void walk(const bw_bundle *bundle, const char *folder, bw_pool *pool)
{
    bw_names names = { 0 };
    bw_bundle_list(bundle, folder, pool, &names);
    for (int32_t i = 0; i < names.count; i++) {
        const char *name = names.items[i];
        fuzz_require(*name && strcmp(name, "..") != 0 && !strpbrk(name, "/\\"),
                     "a name stays in its folder");
        const char *inner = bw_pool_format(pool, "%s/%s", folder, name);
        bw_bytes bytes = { 0 };
        bw_error err;
        if (bw_bundle_has_folder(bundle, inner))
            walk(bundle, inner, pool);
        else
            fuzz_require(bw_bundle_read(bundle, inner, SIZE_MAX, &bytes, &err),
                         "a listed file can be read");
        free(bytes.data);
    }
    free(names.items);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const bw_bytes lines = fuzz_bytes(data, size);
    bw_error err = { "" };
    bw_bundle *bundle = write_zip(lines.data) ? bw_bundle_open(path, &err) : NULL;
    bw_pool pool = { 0 };
    if (bundle)
        walk(bundle, path, &pool);
    bw_bundle_close(bundle);
    bw_pool_free(&pool);
    free(lines.data);
    return 0;
}
