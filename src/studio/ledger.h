/* What the user has been shown of each file in the pack, so that a write can be refused when
 * something else has changed the file since. */
#ifndef BW_STUDIO_LEDGER_H
#define BW_STUDIO_LEDGER_H

#include "base/file.h"
#include "tables/load.h"

typedef struct bw_ledger_entry {
    char *path;
    uint64_t mark;
    int64_t revision; /**< The first that showed the last change by something else. */
} bw_ledger_entry;

/** Starts zeroed. */
typedef BW_LIST(bw_ledger_entry) bw_ledger;

/** Tells any two contents apart, and both from a file that is not there. */
uint64_t bw_content_mark(bw_bytes bytes);

/** Enters the files of the last pack as what `revision` shows, if they are still those that
 * `tables` was loaded from. */
void bw_ledger_take_stock(bw_ledger *ledger, const bw_tables_def *def, const bw_tables *tables,
                          int64_t revision);
void bw_ledger_note_write(bw_ledger *ledger, const char *path, bw_bytes bytes);
/** Whether these bytes are what `revision` showed, but for the studio's own writes. */
bool bw_ledger_knows(const bw_ledger *ledger, const char *path, bw_bytes bytes, int64_t revision);
void bw_ledger_free(bw_ledger *ledger);

#endif
