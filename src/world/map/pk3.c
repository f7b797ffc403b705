#include "world/map/pk3.h"

#include <stdlib.h>
#include <string.h>
#include <zip.h>

#include "base/text.h"

bool bw_pk3_open(const char *path, bw_pk3 *out, bw_error *err)
{
    if (!bw_is_file(path))
        return BW_FAIL(err, "cannot read %s: it is not an ordinary file", path);
    int code = 0;
    *out = (bw_pk3){ path, zip_open(path, ZIP_RDONLY, &code) };
    if (!out->zip) {
        zip_error_t error;
        zip_error_init_with_code(&error, code);
        bw_error_set(err, "the archive %s is damaged or unreadable: %s", path,
                     code == ZIP_ER_NOZIP ? "it is cut short, or is not a zip file"
                                          : zip_error_strerror(&error));
        zip_error_fini(&error);
    }
    return out->zip != NULL;
}

void bw_pk3_close(const bw_pk3 *archive)
{
    zip_discard(archive->zip);
}

/** NULL if the member is not in that folder or has another ending. */
static const char *name_of(const char *member, const char *folder, const char *ending,
                           bw_pool *pool)
{
    if (!bw_has_ending(member, ending))
        return NULL;
    char *path = bw_pool_substring(pool, member, strlen(member) - strlen(ending));
    for (char *at = path; *at; at++)
        *at = (char)(*at == '\\' ? '/' : bw_lower(*at));
    return bw_starts_with(path, folder) && path[strlen(folder)] ? path + strlen(folder) : NULL;
}

bw_pk3_files bw_pk3_list(const bw_pk3 *archive, const char *folder, const char *ending,
                         bw_pool *pool)
{
    bw_pk3_files files = { 0 };
    const zip_int64_t count = zip_get_num_entries(archive->zip, 0);
    for (zip_int64_t i = 0; i < count; i++) {
        const char *member = zip_get_name(archive->zip, (zip_uint64_t)i, ZIP_FL_ENC_RAW);
        const char *name = member ? name_of(member, folder, ending, pool) : NULL;
        if (name)
            BW_PUSH(files, (bw_pk3_file){ name, (uint64_t)i });
    }
    return files;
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
                       got < 0 ? zip_file_strerror(file) : "a file is not the size that it claims");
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

bool bw_pk3_read(const bw_pk3 *archive, uint64_t member, size_t limit, bw_bytes *out, bw_error *err)
{
    bw_error cause;
    return read_member(archive->zip, member, limit, out, &cause) ||
           BW_FAIL(err, "the archive %s is damaged or unreadable: %s", archive->path,
                   cause.message);
}
