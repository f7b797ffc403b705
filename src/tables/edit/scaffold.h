/* The first files of a new pack, preset, weapon or character. */
#ifndef BW_TABLES_EDIT_SCAFFOLD_H
#define BW_TABLES_EDIT_SCAFFOLD_H

#include "tables/edit/edit.h"
#include "tables/load/folder.h"

typedef enum bw_scaffold_kind {
    BW_NEW_PACK,
    BW_NEW_SKILL,
    BW_NEW_WEAPON,
    BW_NEW_CHARACTER
} bw_scaffold_kind;
/** As users write them; ends with NULL. */
extern const char *const bw_scaffold_words[];

typedef struct bw_scaffold {
    bw_scaffold_kind what;
    const char *name, *model;
} bw_scaffold;

static inline bw_table_id bw_scaffold_table(bw_scaffold_kind what)
{
    return what == BW_NEW_SKILL       ? BW_TABLE_SKILLS
           : what == BW_NEW_CHARACTER ? BW_TABLE_CHARACTERS
                                      : BW_TABLE_WEAPONS;
}

/** Fills in the names, from what the user typed. With `like` NULL, the model is the usual one. */
BW_MUST_CHECK bool bw_scaffold_name(bw_scaffold *def, const char *name, const char *like,
                                    bw_pool *pool, bw_error *err);
/** Adds the files to the edit, and their paths, which are the edit's, to `files`. */
BW_MUST_CHECK bool bw_scaffold_add(bw_edit *edit, const bw_scaffold *def, bw_names *files,
                                   bw_diagnostics *diagnostics);

#endif
