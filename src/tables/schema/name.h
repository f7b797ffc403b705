/* Keys, words and file names, which people may spell in any case and with any separator. */
#ifndef BW_TABLES_SCHEMA_NAME_H
#define BW_TABLES_SCHEMA_NAME_H

#include "base/memory.h"

enum { BW_MAX_NAME_BYTES = 63 };

/** `Splash Damage` and `splash-damage` both become `splash_damage`. */
char *bw_fold_name(bw_pool *pool, const char *text, size_t length);
/** Whether `typed` folds to `name`. */
bool bw_name_matches(const char *typed, const char *name);
/** Whether a folded name will do for a weapon, item or preset. */
bool bw_is_record_name(const char *name);
/** Finds `typed` in `words`, which ends with NULL, or explains what the choices are. */
BW_MUST_CHECK bool bw_word_read(const char *typed, const char *const *words, int32_t *out,
                                bw_error *err);

#endif
