#include "world/map/pk3.h"

#include <stdlib.h>
#include <string.h>
#include <zip.h>

#include "base/scalar.h"
#include "base/text.h"
#include "tables/load/bundle.h"

static bw_zip *open_in_bundle(const char *path, bw_error *cause)
{
    bw_bytes bytes;
    return bw_pack_file_read(path, SIZE_MAX, &bytes, cause) ? bw_zip_open_bytes(bytes, cause)
                                                            : NULL;
}

bool bw_pk3_open(const char *path, bw_pk3 *out, bw_error *err)
{
    bw_pool pool = { 0 };
    const bool is_in_bundle = bw_bundle_around(path, &pool) != NULL;
    bw_pool_free(&pool);
    if (!is_in_bundle && !bw_is_file(path))
        return BW_FAIL(err, "cannot read %s: it is not an ordinary file", path);
    bw_error cause;
    *out =
        (bw_pk3){ path, is_in_bundle ? open_in_bundle(path, &cause) : bw_zip_open(path, &cause) };
    return out->zip ||
           BW_FAIL(err, "the archive %s is damaged or unreadable: %s", path, cause.message);
}

void bw_pk3_close(const bw_pk3 *archive)
{
    bw_zip_close(archive->zip);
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

bool bw_pk3_read(const bw_pk3 *archive, uint64_t member, size_t limit, bw_bytes *out, bw_error *err)
{
    bw_error cause;
    return bw_zip_read(archive->zip, member, limit, out, &cause) ||
           BW_FAIL(err, "the archive %s is damaged or unreadable: %s", archive->path,
                   cause.message);
}

/* The game would run a .qvm, and some .cfg files, from any archive that it is given. */
static bool is_scenery(const char *path)
{
    static const char *const endings[] = { ".bsp", ".aas",  ".shader", ".tga",
                                           ".jpg", ".jpeg", ".png",    ".wav",
                                           ".ogg", ".opus", ".md3",    ".mdr",
                                           ".iqm", ".skin", ".roq",    "/animation.cfg" };
    for (int i = 0; i < BW_COUNT(endings); i++)
        if (bw_has_ending(path, endings[i]))
            return true;
    return false;
}

bool bw_pk3_disarm(const bw_pk3 *archive, bw_bytes *out, bw_error *err)
{
    BW_LIST(bw_zip_member) kept = { 0 };
    size_t room = (size_t)BW_MAX_UNPACKED_MB * 1024 * 1024;
    bool is_sound = true;
    const zip_int64_t count = zip_get_num_entries(archive->zip, 0);
    for (zip_uint64_t i = 0; is_sound && i < (zip_uint64_t)count; i++) {
        bw_zip_member member = { .path = zip_get_name(archive->zip, i, ZIP_FL_ENC_RAW) };
        if (!member.path || !is_scenery(member.path) ||
            zip_name_locate(archive->zip, member.path, ZIP_FL_ENC_RAW) != (zip_int64_t)i)
            continue;
        is_sound = bw_pk3_read(archive, i, room, &member.content, err);
        room -= member.content.size;
        BW_PUSH(kept, member);
    }
    *out = (bw_bytes){ 0 };
    is_sound = is_sound && (kept.count == 0 || bw_zip_write(kept.items, kept.count, out, err));
    for (int32_t i = 0; i < kept.count; i++)
        free(kept.items[i].content.data);
    free(kept.items);
    return is_sound;
}
