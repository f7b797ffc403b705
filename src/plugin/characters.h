/* data/server/characters.yaml: the names and player models that bots are given. */
#ifndef BW_PLUGIN_CHARACTERS_H
#define BW_PLUGIN_CHARACTERS_H

#include "tables/load/folder.h"

typedef struct bw_characters {
    bw_names names, models;
    bw_pool pool;
} bw_characters;

/** Fills `out` with the entries that are sound, which may be none, and reports the others. */
void bw_characters_load(const char *data_dir, bw_characters *out, bw_diagnostics *diagnostics);
void bw_characters_free(bw_characters *characters);

#endif
