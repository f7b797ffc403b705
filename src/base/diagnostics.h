/* Every problem found in the user's files, each with its place, as a compiler reports them. */
#ifndef BW_BASE_DIAGNOSTICS_H
#define BW_BASE_DIAGNOSTICS_H

#include "base/memory.h"
#include "base/text.h"

/** A stretch of one line of a file. Lines and columns count from 1, and columns in characters. */
typedef struct bw_source_span {
    const char *file;   /**< NULL when no file is to blame. */
    const char *source; /**< The line's text, up to a line feed or the end; may be NULL. */
    int32_t line;       /**< 0 for the file as a whole. */
    int32_t column, width;
} bw_source_span;

/** Its strings are printable UTF-8, owned by the list. */
typedef struct bw_diagnostic {
    bool is_warning;
    const char *file; /**< Empty when there is none. */
    int32_t line, column;
    const char *message;
    const char *excerpt;   /**< The line, or part of a long one; empty when there is none. */
    const char *underline; /**< Points at the fault when printed beneath the excerpt. */
} bw_diagnostic;

/** Problems beyond this many are counted but not kept. */
enum { BW_MAX_DIAGNOSTICS = 200 };

/** Starts zeroed. The problems of one file stay together, in the order of their lines. */
typedef struct bw_diagnostics {
    BW_LIST(bw_diagnostic) list;
    int32_t errors, warnings;
    bw_pool pool;
} bw_diagnostics;

/** Adds an error. Say the cause, then after a semicolon the fix. Copies what it needs of `at`. */
void bw_diagnose(bw_diagnostics *diagnostics, bw_source_span at, const char *format, ...)
    BW_PRINTF(3, 4);
/** Adds something that is legal but probably not meant. */
void bw_warn(bw_diagnostics *diagnostics, bw_source_span at, const char *format, ...)
    BW_PRINTF(3, 4);
/** Adds a problem from another list. Its message may have been replaced. */
void bw_diagnostics_copy(bw_diagnostics *diagnostics, const bw_diagnostic *problem);
void bw_diagnostics_add_as_warnings(bw_diagnostics *diagnostics, const bw_diagnostics *others);
/** Whether further problems will only be counted, so that explaining them well is wasted work. */
bool bw_diagnostics_full(const bw_diagnostics *diagnostics);

/** Appends them all, as whole lines. */
void bw_diagnostics_render(const bw_diagnostics *diagnostics, bw_text *out);

/** What to send a terminal before each part of a problem, and after it. */
typedef struct bw_colours {
    const char *place, *error, *warning, *plain;
} bw_colours;

extern const bw_colours bw_no_colours;

void bw_diagnostics_render_in(const bw_diagnostics *diagnostics, const bw_colours *colours,
                              bw_text *out);
/** For callers that fail with a bw_error: as many whole problems as fit, and a count of the rest.
 */
void bw_diagnostics_to_error(const bw_diagnostics *diagnostics, bw_error *err);
/** Leaves the list empty and usable. */
void bw_diagnostics_free(bw_diagnostics *diagnostics);

/** "; did you mean NAME?" when the nearest name is likely, and otherwise an empty string. */
typedef struct bw_hint {
    char chars[160];
} bw_hint;

bw_hint bw_did_you_mean(const bw_nearest *nearest);

#endif
