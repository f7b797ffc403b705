/* One of BrainWorks's own commands, run in the background on the studio's packs. It has a private
 * folder for its files, and what it says is kept for the page. */
#ifndef BW_STUDIO_SUBCOMMAND_H
#define BW_STUDIO_SUBCOMMAND_H

#include <jansson.h>
#include <sys/types.h>

#include "base/text.h"
#include "world/map/library.h"

/** Starts zeroed, and is so again after bw_subcommand_end. */
typedef struct bw_subcommand_run {
    BW_LIST(char *) words;
    const char *folder;
    pid_t child; /**< 0 unless it is running. */
    int errors;
    bw_text line;
    bw_text messages; /**< Its latest lines. */
    bw_text failure;  /**< The last of those that began with the program's name. */
    bw_pool pool;
} bw_subcommand_run;

/** Makes a new private folder in TMPDIR; NULL on failure. */
const char *bw_scratch_folder(bw_pool *pool, bw_error *err);

/** Makes its folder, and begins its command line with the library's packs and game folders. */
BW_MUST_CHECK bool bw_subcommand_begin(bw_subcommand_run *run, const char *program,
                                       const char *name, const bw_library *library, bw_error *err);
/** Adds --NAME=VALUE as one word, so that no value can be taken for a flag. NULL is left out. */
void bw_subcommand_flag(bw_subcommand_run *run, const char *name, const char *value);
void bw_subcommand_switch(bw_subcommand_run *run, const char *name);
/** The path of a file in its folder. */
const char *bw_subcommand_file(bw_subcommand_run *run, const char *name);
/** With `out_path` NULL, its standard output is discarded. */
BW_MUST_CHECK bool bw_subcommand_start(bw_subcommand_run *run, const char *out_path, bw_error *err);
/** Never waits. Lines of progress are merged into `progress`, which may be NULL. Returns whether
 * it has ended. */
bool bw_subcommand_poll(bw_subcommand_run *run, json_t *progress, bool *succeeded);
/** Sends it that signal and waits, if it is still running. Then removes its folder. */
void bw_subcommand_end(bw_subcommand_run *run, int signal_number);

#endif
