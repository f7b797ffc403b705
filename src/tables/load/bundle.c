#include "tables/load/bundle.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <zip.h>

#include "base/text.h"
#include "base/zip.h"
#include "tables/schema/kind.h"
#include "tables/schema/name.h"

#define MB ((uint64_t)1024 * 1024)

typedef struct member {
    const char *path; /**< Within the pack. */
    uint64_t index;
} member;

struct bw_bundle {
    const char *path;
    bw_zip *zip;
    BW_LIST(member) files; /**< Sorted by path. */
    bw_pool pool;
};

bool bw_is_bundle(const char *path)
{
    return bw_has_ending(path, ".zip") && bw_is_file(path);
}

const char *bw_bundle_around(const char *path, bw_pool *pool)
{
    for (const char *slash = strchr(path, '/'); slash; slash = strchr(slash + 1, '/')) {
        const char *start = bw_pool_substring(pool, path, (size_t)(slash - path));
        if (bw_is_bundle(start))
            return start;
    }
    return NULL;
}

static bool is_link(bw_zip *zip, uint64_t index)
{
    enum { MODE_SHIFT = 16 };
    zip_uint8_t system = 0;
    zip_uint32_t attributes = 0;
    zip_file_get_external_attributes(zip, index, 0, &system, &attributes);
    return system == ZIP_OPSYS_UNIX && S_ISLNK(attributes >> MODE_SHIFT);
}

/** Windows writes backslashes, and some tools start each path with `./`. NULL if it leads out. */
static const char *plain_path(const char *written, bw_pool *pool)
{
    char *path = bw_pool_string(pool, written);
    for (char *at = strchr(path, '\\'); at; at = strchr(at, '\\'))
        *at = '/';
    while (bw_starts_with(path, "./"))
        path += strlen("./");
    const bool has_drive = *path && path[1] == ':';
    const bool climbs = strstr(bw_pool_format(pool, "/%s/", path), "/../") != NULL;
    return *path == '/' || has_drive || climbs || strstr(path, "//") ? NULL : path;
}

static bool add_member(bw_bundle *bundle, uint64_t index, uint64_t *unpacked, bw_error *cause)
{
    zip_stat_t facts;
    if (zip_stat_index(bundle->zip, index, 0, &facts) != 0)
        return BW_FAIL(cause, "%s", zip_strerror(bundle->zip));
    if (strlen(facts.name) > BW_MAX_BUNDLE_PATH)
        return BW_FAIL(cause, "the path %.60s... is longer than the limit of %d bytes", facts.name,
                       BW_MAX_BUNDLE_PATH);
    const char *path = plain_path(facts.name, &bundle->pool);
    if (!path)
        return BW_FAIL(cause, "the path %s leads outside it", facts.name);
    if (is_link(bundle->zip, index))
        return BW_FAIL(cause, "%s is a link, and not a file", path);
    if (facts.encryption_method != ZIP_EM_NONE)
        return BW_FAIL(cause, "%s needs a password", path);
    if (facts.size > BW_MAX_UNPACKED_MB * MB - *unpacked)
        return BW_FAIL(cause, "its files would unpack to more than the limit of %d MB",
                       BW_MAX_UNPACKED_MB);
    *unpacked += facts.size;
    if (*path && !bw_has_ending(path, "/") && !bw_starts_with(path, "__MACOSX/"))
        BW_PUSH(bundle->files, (member){ path, index });
    return true;
}

static bool is_folder_of_a_pack(const char *name)
{
    for (int table = 0; table < BW_TABLE_COUNT; table++)
        if (bw_table_kinds[table].noun && bw_name_matches(name, bw_table_kinds[table].name))
            return true;
    return bw_name_matches(name, "maps") || bw_name_matches(name, "modes") ||
           bw_name_matches(name, "server");
}

/* A file manager zips the pack's folder itself, and not just what is in it. */
static void drop_outer_folder(bw_bundle *bundle)
{
    const char *first = bundle->files.count > 0 ? bundle->files.items[0].path : "";
    const size_t length = strcspn(first, "/");
    if (!first[length] || is_folder_of_a_pack(bw_pool_substring(&bundle->pool, first, length)))
        return;
    for (int32_t i = 0; i < bundle->files.count; i++)
        if (strncmp(bundle->files.items[i].path, first, length + 1) != 0)
            return;
    for (int32_t i = 0; i < bundle->files.count; i++)
        bundle->files.items[i].path += length + 1;
}

static int compare_members(const void *a, const void *b)
{
    return strcmp(((const member *)a)->path, ((const member *)b)->path);
}

static bool read_contents(bw_bundle *bundle, bw_error *cause)
{
    struct stat status;
    if (stat(bundle->path, &status) == 0 && (uint64_t)status.st_size > BW_MAX_BUNDLE_MB * MB)
        return BW_FAIL(cause, "it is larger than the limit of %d MB", BW_MAX_BUNDLE_MB);
    bundle->zip = bw_zip_open(bundle->path, cause);
    if (!bundle->zip)
        return false;
    const uint64_t count = (uint64_t)zip_get_num_entries(bundle->zip, 0);
    if (count > BW_MAX_BUNDLE_ENTRIES)
        return BW_FAIL(cause, "it holds more than the limit of %d files", BW_MAX_BUNDLE_ENTRIES);
    uint64_t unpacked = 0;
    for (uint64_t i = 0; i < count; i++)
        if (!add_member(bundle, i, &unpacked, cause))
            return false;
    if (bundle->files.count == 0)
        return BW_FAIL(cause, "it is empty");
    drop_outer_folder(bundle);
    member *files = bundle->files.items;
    qsort(files, (size_t)bundle->files.count, sizeof *files, compare_members);
    for (int32_t i = 1; i < bundle->files.count; i++)
        if (compare_members(&files[i - 1], &files[i]) == 0)
            return BW_FAIL(cause, "it holds %s twice", files[i].path);
    return true;
}

bw_bundle *bw_bundle_open(const char *path, bw_error *err)
{
    bw_bundle *bundle = BW_NEW(bw_bundle, 1);
    bundle->path = bw_pool_string(&bundle->pool, path);
    bw_error cause;
    if (read_contents(bundle, &cause))
        return bundle;
    bw_error_set(err, "the bundle %s cannot be used: %s", path, cause.message);
    bw_bundle_close(bundle);
    return NULL;
}

void bw_bundle_close(bw_bundle *bundle)
{
    if (!bundle)
        return;
    bw_zip_close(bundle->zip);
    free(bundle->files.items);
    bw_pool_free(&bundle->pool);
    free(bundle);
}

static const char *inner_path(const bw_bundle *bundle, const char *path)
{
    path += strlen(bundle->path);
    return path + (*path == '/');
}

/** What follows the folder in the member's path; NULL if the member is not in it. */
static const char *within(const member *file, const char *folder)
{
    const size_t length = strlen(folder);
    if (length == 0)
        return file->path;
    const bool is_inside = strncmp(file->path, folder, length) == 0 && file->path[length] == '/';
    return is_inside ? file->path + length + 1 : NULL;
}

bool bw_bundle_has_folder(const bw_bundle *bundle, const char *path)
{
    const char *folder = inner_path(bundle, path);
    for (int32_t i = 0; i < bundle->files.count; i++)
        if (within(&bundle->files.items[i], folder))
            return true;
    return false;
}

void bw_bundle_list(const bw_bundle *bundle, const char *path, bw_pool *pool, bw_names *out)
{
    const char *folder = inner_path(bundle, path), *last = "";
    for (int32_t i = 0; i < bundle->files.count; i++) {
        const char *rest = within(&bundle->files.items[i], folder);
        const size_t length = rest ? strcspn(rest, "/") : 0;
        /* The files of one folder are neighbours. */
        if (rest && strncmp(rest, last, length + 1) != 0)
            BW_PUSH(*out, bw_pool_substring(pool, rest, length));
        last = rest ? rest : "";
    }
}

bool bw_bundle_read(const bw_bundle *bundle, const char *path, size_t limit, bw_bytes *out,
                    bw_error *err)
{
    *out = (bw_bytes){ 0 };
    const member *found =
        bsearch(&(member){ .path = inner_path(bundle, path) }, bundle->files.items,
                (size_t)bundle->files.count, sizeof *found, compare_members);
    bw_error cause = { "the bundle has no such file" };
    return (found && bw_zip_read(bundle->zip, found->index, limit, out, &cause)) ||
           BW_FAIL(err, "cannot read %s: %s", path, cause.message);
}

bool bw_pack_file_read(const char *path, size_t limit, bw_bytes *out, bw_error *err)
{
    bw_pool pool = { 0 };
    const char *around = bw_bundle_around(path, &pool);
    bw_bundle *bundle = around ? bw_bundle_open(around, err) : NULL;
    *out = (bw_bytes){ 0 };
    const bool read = around ? bundle && bw_bundle_read(bundle, path, limit, out, err)
                             : bw_file_read(path, limit, out, err);
    bw_bundle_close(bundle);
    bw_pool_free(&pool);
    return read;
}
