#include "base/zip.h"

#include <stdlib.h>
#include <zip.h>

#include "base/memory.h"

/** The first day that a zip file can name, so that the bytes do not depend on the clock. */
enum { JANUARY_1_1980 = 0x21 };
/** zlib's usual level. libzip's own is many times slower on lightmaps, for 2% less. */
enum { COMPRESSION_LEVEL = 6 };

/** Frees the source if it cannot be opened. */
static zip_t *open_source(zip_source_t *source, zip_error_t *error, bw_error *cause)
{
    zip_t *archive = source ? zip_open_from_source(source, ZIP_RDONLY, error) : NULL;
    if (!archive) {
        zip_source_free(source);
        bw_error_set(cause, "%s",
                     zip_error_code_zip(error) == ZIP_ER_NOZIP
                         ? "it is cut short, or is not a zip file"
                         : zip_error_strerror(error));
    }
    zip_error_fini(error);
    return archive;
}

bw_zip *bw_zip_open(const char *path, bw_error *cause)
{
    zip_error_t error;
    zip_error_init(&error);
    return open_source(zip_source_file_create(path, 0, -1, &error), &error, cause);
}

bw_zip *bw_zip_open_bytes(bw_bytes bytes, bw_error *cause)
{
    zip_error_t error;
    zip_error_init(&error);
    return open_source(zip_source_buffer_create(bytes.data, bytes.size, 1, &error), &error, cause);
}

void bw_zip_close(bw_zip *archive)
{
    zip_discard(archive);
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

bool bw_zip_read(bw_zip *archive, uint64_t member, size_t limit, bw_bytes *out, bw_error *cause)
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

static bool add_member(zip_t *archive, const bw_zip_member *member)
{
    zip_source_t *source =
        zip_source_buffer(archive, member->content.data, member->content.size, 0);
    const zip_int64_t index = source ? zip_file_add(archive, member->path, source, 0) : -1;
    if (index < 0) {
        zip_source_free(source);
        return false;
    }
    return zip_file_set_dostime(archive, (zip_uint64_t)index, 0, JANUARY_1_1980, 0) == 0 &&
           zip_set_file_compression(archive, (zip_uint64_t)index, ZIP_CM_DEFLATE,
                                    COMPRESSION_LEVEL) == 0;
}

bool bw_zip_write(const bw_zip_member *members, int count, bw_bytes *out, bw_error *cause)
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
    return packed || BW_FAIL(cause, "libzip could not pack it");
}
