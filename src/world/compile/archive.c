/* Packing files into a .pk3, in memory. */
#include <zip.h>

#include "world/compile/stages.h"

/** The first day that a zip file can name, so that the bytes do not depend on the clock. */
enum { JANUARY_1_1980 = 0x21 };
/** zlib's usual level. libzip's own is many times slower on lightmaps, for 2% less. */
enum { COMPRESSION_LEVEL = 6 };

static bool add_member(zip_t *archive, const bw_pk3_member *member)
{
    zip_source_t *source = zip_source_buffer(archive, bw_text_string(member->content),
                                             (zip_uint64_t)member->content->length, 0);
    const zip_int64_t index = source ? zip_file_add(archive, member->path, source, 0) : -1;
    if (index < 0) {
        zip_source_free(source);
        return false;
    }
    return zip_file_set_dostime(archive, (zip_uint64_t)index, 0, JANUARY_1_1980, 0) == 0 &&
           zip_set_file_compression(archive, (zip_uint64_t)index, ZIP_CM_DEFLATE,
                                    COMPRESSION_LEVEL) == 0;
}

static bool copy_out(zip_source_t *memory, bw_bytes *out)
{
    zip_stat_t facts;
    if (zip_source_stat(memory, &facts) != 0 || zip_source_open(memory) != 0)
        return false;
    out->data = bw_alloc(facts.size + 1, 1);
    out->size = (size_t)zip_source_read(memory, out->data, facts.size);
    zip_source_close(memory);
    return true;
}

bool bw_write_pk3(const bw_pk3_member *members, int count, bw_bytes *out, bw_error *err)
{
    zip_source_t *memory = zip_source_buffer_create(NULL, 0, 0, NULL);
    zip_t *archive = memory ? zip_open_from_source(memory, ZIP_TRUNCATE, NULL) : NULL;
    bool packed = archive != NULL;
    if (packed)
        zip_source_keep(memory);
    for (int i = 0; packed && i < count; i++)
        packed = add_member(archive, &members[i]);
    packed = packed && zip_close(archive) == 0;
    if (archive && !packed)
        zip_discard(archive);
    packed = packed && copy_out(memory, out);
    zip_source_free(memory);
    return packed || BW_FAIL(err, "libzip could not pack it");
}
