/* Running another program. No shell is involved, so its words stay words. */
#ifndef BW_STUDIO_CHILD_H
#define BW_STUDIO_CHILD_H

#include <sys/types.h>

#include "base/error.h"

typedef struct bw_child_def {
    char *const *words;   /**< Ends with NULL. A first word with no slash is looked for in PATH. */
    const char *out_path; /**< A file to make for its standard output; NULL discards that. */
    int errors;           /**< A descriptor for its standard error; -1 discards that. */
} bw_child_def;

/** Returns 0 on failure. The child has a process group of its own, so Ctrl-C does not reach it. */
pid_t bw_child_start(const bw_child_def *def, bw_error *err);
/** Never waits. Once it returns true, the child is gone. */
bool bw_child_has_ended(pid_t child, bool *succeeded);

#endif
