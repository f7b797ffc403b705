#include "world/pk3.h"

#include <stdlib.h>
#include <string.h>
#include <zip.h>

#include "base/text.h"

static zip_t *open_archive(const char *path, bw_error *err)
{
    if (!bw_is_file(path)) {
        bw_error_set(err, "cannot read %s: it is not an ordinary file", path);
        return NULL;
    }
    int code = 0;
    zip_t *archive = zip_open(path, ZIP_RDONLY, &code);
    if (!archive) {
        zip_error_t error;
        zip_error_init_with_code(&error, code);
        bw_error_set(err, "the archive %s is damaged or unreadable: %s", path,
                     code == ZIP_ER_NOZIP ? "it is cut short, or is not a zip file"
                                          : zip_error_strerror(&error));
        zip_error_fini(&error);
    }
    return archive;
}

/** The NAME of `maps/NAME.bsp` in lower case, or NULL. */
static const char *map_name(const char *member, bw_pool *pool)
{
    static const char folder[] = "maps/";
    static const char ending[] = ".bsp";
    if (!bw_has_ending(member, ending))
        return NULL;
    char *path = bw_pool_substring(pool, member, strlen(member) - strlen(ending));
    for (char *at = path; *at; at++)
        *at = (char)(*at == '\\' ? '/' : bw_lower(*at));
    return bw_starts_with(path, folder) && path[strlen(folder)] ? path + strlen(folder) : NULL;
}

bool bw_pk3_list(const char *path, bw_pool *pool, bw_pk3_maps *maps, bw_error *err)
{
    zip_t *archive = open_archive(path, err);
    if (!archive)
        return false;
    const zip_int64_t count = zip_get_num_entries(archive, 0);
    for (zip_int64_t i = 0; i < count; i++) {
        const char *member = zip_get_name(archive, (zip_uint64_t)i, ZIP_FL_ENC_RAW);
        const char *name = member ? map_name(member, pool) : NULL;
        if (name)
            BW_PUSH(*maps, (bw_pk3_map){ name, (uint64_t)i });
    }
    zip_discard(archive);
    return true;
}

/* Asks for a byte more than there should be, because the checksum is only tested at the end. */
static bool unpack(zip_file_t *file, size_t size, bw_bytes *out, bw_error *cause)
{
    char *data = bw_alloc(size + 1, 1);
    size_t filled = 0;
    zip_int64_t got = 1;
    while (got > 0 && filled <= size) {
        got = zip_fread(file, data + filled, size + 1 - filled);
        filled += got > 0 ? (size_t)got : 0;
    }
    if (got < 0 || filled != size) {
        free(data);
        return BW_FAIL(cause, "%s",
                       got < 0 ? zip_file_strerror(file) : "a map is not the size that it claims");
    }
    *out = (bw_bytes){ data, size };
    return true;
}

static bool read_member(zip_t *archive, uint64_t member, size_t limit, bw_bytes *out,
                        bw_error *cause)
{
    zip_stat_t facts;
    if (zip_stat_index(archive, member, 0, &facts) != 0)
        return BW_FAIL(cause, "%s", zip_strerror(archive));
    if (facts.size > limit)
        return BW_FAIL(cause, "%.100s is larger than %zu MB", facts.name, limit / 1024 / 1024);
    zip_file_t *file = zip_fopen_index(archive, member, 0);
    if (!file)
        return BW_FAIL(cause, "%s", zip_strerror(archive));
    const bool unpacked = unpack(file, (size_t)facts.size, out, cause);
    zip_fclose(file);
    return unpacked;
}

bool bw_pk3_read(const char *path, uint64_t member, size_t limit, bw_bytes *out, bw_error *err)
{
    zip_t *archive = open_archive(path, err);
    if (!archive)
        return false;
    bw_error cause;
    const bool read = read_member(archive, member, limit, out, &cause);
    zip_discard(archive);
    return read || BW_FAIL(err, "the archive %s is damaged or unreadable: %s", path, cause.message);
}
