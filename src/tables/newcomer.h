/* The first files of a new pack, preset or weapon. */
#ifndef BW_TABLES_NEWCOMER_H
#define BW_TABLES_NEWCOMER_H

#include "tables/edit.h"
#include "tables/folder.h"

typedef enum bw_novelty { BW_NEW_PACK, BW_NEW_SKILL, BW_NEW_WEAPON } bw_novelty;
/** As users write them; ends with NULL. */
extern const char *const bw_novelty_words[];

typedef struct bw_newcomer {
    bw_novelty what;
    const char *name, *model;
} bw_newcomer;

/** Fills in the names, from what the user typed. With `like` NULL, the model is the usual one. */
BW_MUST_CHECK bool bw_newcomer_name(bw_newcomer *def, const char *name, const char *like,
                                    bw_pool *pool, bw_error *err);
/** Adds the files to the edit, and their paths, which are the edit's, to `files`. */
BW_MUST_CHECK bool bw_newcomer_add(bw_edit *edit, const bw_newcomer *def, bw_names *files,
                                   bw_diagnostics *diagnostics);

#endif
