/* Where a set of tables asks for more than the game's unmodified client can show. The rules hold
 * all the same, so none of these is a mistake. */
#ifndef BW_TABLES_CLIENT_NOTES_H
#define BW_TABLES_CLIENT_NOTES_H

#include "base/memory.h"
#include "tables/tables.h"

typedef struct bw_client_note {
    const char *setting; /**< The full name of the first that it is about. */
    const char *text;    /**< Whole sentences. */
} bw_client_note;

typedef BW_LIST(bw_client_note) bw_client_notes;

/** At most one of each kind, and none for the shipped tables. The strings belong to `pool`; free
 * the list's items. */
bw_client_notes bw_client_notes_on(const bw_tables *tables, bw_pool *pool);

#endif
