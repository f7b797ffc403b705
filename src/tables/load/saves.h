/* What the system says of saves under way. Content alone cannot tell a deleted file from one that
 * an editor is about to put back, nor a short file from the first half of a long one. Only Linux
 * says anything, and then not about every disk, so silence proves nothing. */
#ifndef BW_TABLES_LOAD_SAVES_H
#define BW_TABLES_LOAD_SAVES_H

#include <stdbool.h>
#include <stdint.h>

typedef struct bw_saves bw_saves;

typedef struct bw_save_activity {
    bool was_touched; /**< A table or a folder changed since the last call. */
    bool is_writing;  /**< A table has been written to, and not yet closed. */
    bool is_due;      /**< A table was opened new, or moved aside as editors do, and is awaited. */
} bw_save_activity;

bw_saves *bw_saves_create(void);
void bw_saves_destroy(bw_saves *saves);
/** Listens to the folder's own entries. Naming it again does no harm. */
void bw_saves_listen(const bw_saves *saves, const char *folder);
/** Never waits. A save that has shown no life for five seconds is taken to be over. */
bw_save_activity bw_saves_poll(bw_saves *saves, int64_t now_ms);

#endif
