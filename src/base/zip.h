/* Zip archives, which .pk3 files and bundles both are. */
#ifndef BW_BASE_ZIP_H
#define BW_BASE_ZIP_H

#include "base/file.h"

typedef struct zip bw_zip;

typedef struct bw_zip_member {
    const char *path;
    bw_bytes content; /**< Borrowed. */
} bw_zip_member;

/* In these, the error gives only the cause, and the caller names the archive. */
/** NULL on failure. */
bw_zip *bw_zip_open(const char *path, bw_error *cause);
/** Takes over the bytes, even if it fails. */
bw_zip *bw_zip_open_bytes(bw_bytes bytes, bw_error *cause);
void bw_zip_close(bw_zip *archive); /**< Accepts NULL. */
/** Unpacks one member, refusing one of more than `limit` bytes. */
BW_MUST_CHECK bool bw_zip_read(bw_zip *archive, uint64_t member, size_t limit, bw_bytes *out,
                               bw_error *cause);

/** Equal members give equal bytes. */
BW_MUST_CHECK bool bw_zip_write(const bw_zip_member *members, int count, bw_bytes *out,
                                bw_error *cause);

#endif
