/* A failure the user can fix, as one sentence. Our own mistakes are asserts instead. */
#ifndef BW_BASE_ERROR_H
#define BW_BASE_ERROR_H

#include <stdbool.h>

#define BW_PRINTF(format_at, first_at) \
    __attribute__((format(printf, format_at, first_at), nonnull(format_at)))
#define BW_MUST_CHECK __attribute__((warn_unused_result))

typedef struct bw_error {
    char message[1024];
} bw_error;

void bw_error_set(bw_error *err, const char *format, ...) BW_PRINTF(2, 3);

/** Explains in `err` and yields false: `return BW_FAIL(err, "...")`. */
#define BW_FAIL(...) (bw_error_set(__VA_ARGS__), false)

#endif
