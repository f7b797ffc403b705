#include "tables/edit/bundler.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "base/zip.h"
#include "tables/load/snapshot.h"

#define MB ((size_t)1024 * 1024)

static void list_files(const bw_tables_def *def, const char *pack, bw_pool *pool, bw_names *out)
{
    bw_tables_def whole = *def;
    whole.checks_every_map = true;
    bw_diagnostics unheard = { 0 };
    bw_table_snapshot snapshot;
    bw_snapshot_take(&whole, &snapshot, &unheard);
    const char *start = bw_pool_format(pool, "%s/", pack);
    for (int32_t i = 0; i < snapshot.pack_files.count; i++)
        if (bw_starts_with(snapshot.pack_files.items[i], start))
            BW_PUSH(*out, bw_pool_string(pool, snapshot.pack_files.items[i] + strlen(start)));
    bw_snapshot_free(&snapshot);
    bw_diagnostics_free(&unheard);
}

static bool read_members(const char *pack, const bw_names *files, bw_pool *pool,
                         bw_zip_member *members, bw_error *err)
{
    size_t bytes = 0;
    for (int32_t i = 0; i < files->count; i++) {
        const char *inner = members[i].path = files->items[i];
        if (strlen(inner) > BW_MAX_BUNDLE_PATH)
            return BW_FAIL(err, "the path %s is longer than a bundle's limit of %d bytes", inner,
                           BW_MAX_BUNDLE_PATH);
        if (!bw_file_read(bw_pool_format(pool, "%s/%s", pack, inner), BW_MAX_UNPACKED_MB * MB,
                          &members[i].content, err))
            return false;
        bytes += members[i].content.size;
        if (bytes > BW_MAX_UNPACKED_MB * MB)
            return BW_FAIL(err, "the pack is larger than a bundle's limit of %d MB",
                           BW_MAX_UNPACKED_MB);
    }
    return true;
}

bool bw_bundle_pack(const bw_tables_def *def, const char *pack, bw_pool *pool, bw_names *files,
                    bw_bytes *zip, bw_error *err)
{
    *zip = (bw_bytes){ 0 };
    list_files(def, pack, pool, files);
    if (files->count == 0)
        return BW_FAIL(err, "%s holds nothing to bundle", pack);
    if (files->count > BW_MAX_BUNDLE_ENTRIES)
        return BW_FAIL(err, "the pack has more than a bundle's limit of %d files",
                       BW_MAX_BUNDLE_ENTRIES);
    bw_zip_member *members = BW_POOL_NEW(pool, bw_zip_member, files->count);
    const bool done =
        read_members(pack, files, pool, members, err) &&
        bw_zip_write(members, files->count, zip, err) &&
        (zip->size <= BW_MAX_BUNDLE_MB * MB ||
         BW_FAIL(err, "the bundle would be larger than the limit of %d MB", BW_MAX_BUNDLE_MB));
    for (int32_t i = 0; i < files->count; i++)
        free(members[i].content.data);
    if (!done) {
        free(zip->data);
        *zip = (bw_bytes){ 0 };
    }
    return done;
}

static bool copy_out(const bw_bundle *bundle, const char *from, const char *to, bw_pool *pool,
                     bw_error *err)
{
    bw_bytes content;
    const bool done =
        bw_bundle_read(bundle, from, BW_MAX_UNPACKED_MB * MB, &content, err) &&
        bw_folder_make(bw_pool_substring(pool, to, (size_t)(strrchr(to, '/') - to)), err) &&
        bw_file_write(to, content.data, content.size, err);
    free(content.data);
    return done;
}

bool bw_bundle_unpack(const bw_tables_def *def, const char *pack, const char *folder, bw_error *err)
{
    /* Opening it refuses links, and paths that lead outside. */
    bw_bundle *bundle = bw_bundle_open(pack, err);
    if (!bundle)
        return false;
    bw_pool pool = { 0 };
    bw_names files = { 0 };
    list_files(def, pack, &pool, &files);
    const bool is_made =
        (files.count > 0 || BW_FAIL(err, "%s holds nothing that belongs in a pack", pack)) &&
        (mkdir(folder, 0777) == 0 || BW_FAIL(err, "cannot make %s: %s", folder, strerror(errno)));
    bool done = is_made;
    for (int32_t i = 0; done && i < files.count; i++)
        done = copy_out(bundle, bw_pool_format(&pool, "%s/%s", pack, files.items[i]),
                        bw_pool_format(&pool, "%s/%s", folder, files.items[i]), &pool, err);
    if (is_made && !done)
        bw_folder_remove(folder);
    free((void *)files.items);
    bw_pool_free(&pool);
    bw_bundle_close(bundle);
    return done;
}
