/* What every test program shares. To add one, in the layer's module.am:
 *
 *     check_PROGRAMS += tests/test_trace
 *     tests_test_trace_SOURCES = tests/test_trace.c
 *     tests_test_trace_LDADD = $(LINK_TEST) $(LINK_WORLD)
 *
 * A helper that cannot do its job fails the test. Strings live until the test program ends. */
#ifndef BW_TESTS_SUPPORT_H
#define BW_TESTS_SUPPORT_H

#include <check.h>

#include "base/scalar.h"
#include "tables/load/load.h"

/** A test program's main is `return bw_test_main(suite);`. */
int bw_test_main(Suite *suite);
/** Adds a test case with a timeout long enough for a sanitized build on a busy machine. */
TCase *bw_test_case(Suite *suite, const char *name);
/** Marks a case that takes long, and reaches little code that others do not. CI runs it without the
 * sanitizers only. */
TCase *bw_test_lengthy(TCase *tcase);
/** Runs `test` once for each row of the array `rows`, with the row's index in `_i`. */
#define BW_TEST_ROWS(tcase, test, rows) tcase_add_loop_test(tcase, test, 0, BW_COUNT(rows))

/** Returns the folder that holds OpenArena's `baseoa`. Without the game, skips the calling test, or
 * the whole program when called from main. */
const char *bw_test_require_openarena(void);

const char *bw_test_format(const char *format, ...) BW_PRINTF(1, 2);
/** The full path of something in the source tree, such as `data` or `tests/fixtures/a.tsv`. */
const char *bw_test_source(const char *relative);

/** The shipped tables with any `NAME=VALUE` strings applied; end the list with NULL. Release with
 * bw_tables_destroy. */
bw_tables *bw_test_tables(const char *set, ...);
/** Likewise as they hold in one mode. `set` may be NULL. */
bw_tables *bw_test_tables_in(const char *mode, const char *set);

/** A new empty folder, removed when the test program ends. */
const char *bw_test_folder(void);
/** Writes `folder/name`, making any folders on the way, and returns its path. */
const char *bw_test_write(const char *folder, const char *name, const char *text);
const char *bw_test_write_bytes(const char *folder, const char *name, const void *data,
                                size_t size);
const char *bw_test_read(const char *path);

typedef struct bw_test_result {
    int status; /**< The exit status, or 128 plus the signal that ended it. */
    const char *out, *err;
} bw_test_result;

/** The path of the built `brainworks`. */
const char *bw_test_program(void);
/** Runs the built `brainworks` with these arguments; end the list with NULL. */
bw_test_result bw_test_run(const char *argument, ...);

/** A run in the background, whose output goes to files that can be read meanwhile. */
typedef struct bw_test_process {
    int id;
    const char *out_path, *err_path;
} bw_test_process;

/** `arguments` ends with NULL. Standard output goes to the descriptor `out`, unless that is
 * BW_NONE. */
bw_test_process bw_test_start(const char *const *arguments, int out);
enum { BW_TEST_CLOSED = -2 };
/** Likewise, with standard input from `in`: a descriptor, BW_TEST_CLOSED, or BW_NONE for empty. */
bw_test_process bw_test_start_with(const char *const *arguments, int in, int out);
/** Waits until the file holds `text`, and fails the test if it never does. */
void bw_test_await(const char *path, const char *text);
/** Waits for the process to end. */
bw_test_result bw_test_finish(const bw_test_process *process);

#define bw_assert_contains(text, part) bw_test_contains(text, part, __FILE__, __LINE__)
void bw_test_contains(const char *text, const char *part, const char *file, int line);

#endif
