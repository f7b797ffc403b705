/* Whole files in and out. */
#ifndef BW_BASE_FILE_H
#define BW_BASE_FILE_H

#include <stddef.h>
#include <stdint.h>

#include "base/error.h"

/** `data` has a zero byte after its `size` bytes; release it with free(). */
typedef struct bw_bytes {
    char *data;
    size_t size;
} bw_bytes;

/** Refuses anything but an ordinary file of at most `limit` bytes, before reading it. */
BW_MUST_CHECK bool bw_file_read(const char *path, size_t limit, bw_bytes *out, bw_error *err);
/** Replaces the file in one step: on failure, what was there is untouched. A symbolic link is
 * followed, and permissions are kept. */
BW_MUST_CHECK bool bw_file_write(const char *path, const void *data, size_t size, bw_error *err);

/** Adds the text as a line of its own at the end of the file, which is made if need be. On failure
 * the file keeps what it had. */
BW_MUST_CHECK bool bw_file_add_line(const char *path, const char *text, bw_error *err);

/** A file's new content, safely on the disk beside it, and not yet in its place. */
typedef struct bw_staged_file {
    char *target, *temporary;
} bw_staged_file;

/* The steps of bw_file_write, for changing several files together. Hold signals throughout, and
 * unstage whatever the results: that frees it, and deletes what was not committed. */
BW_MUST_CHECK bool bw_file_stage(const char *path, const void *data, size_t size,
                                 bw_staged_file *out, bw_error *err);
BW_MUST_CHECK bool bw_file_commit(bw_staged_file *staged, bw_error *err);
void bw_file_unstage(bw_staged_file *staged);

/** Makes the folder and any missing above it. The user's XDG folders are made private, as that
 * standard asks. */
BW_MUST_CHECK bool bw_folder_make(const char *path, bw_error *err);
/** Removes the folder and all that is in it, but nothing that it links to. Sets errno on failure.
 */
bool bw_folder_remove(const char *path);
bool bw_is_folder(const char *path);
bool bw_is_file(const char *path);

#endif
