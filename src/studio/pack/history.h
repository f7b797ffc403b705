/* The studio's own writes: undo, redo, and which tab last wrote each setting. */
#ifndef BW_STUDIO_PACK_HISTORY_H
#define BW_STUDIO_PACK_HISTORY_H

#include "studio/pack/transaction.h"

typedef struct bw_undo_history bw_undo_history;

bw_undo_history *bw_undo_history_create(bw_pack *pack);
void bw_undo_history_destroy(bw_undo_history *history); /**< Accepts NULL. */
void bw_undo_history_clear(bw_undo_history *history);

/** Saves a transaction that has been built, as a step of undo, and ends it. */
bw_reply bw_undo_history_commit(bw_undo_history *history, bw_transaction *work,
                                const bw_request *request);
/** Whether another tab than the request's has written the setting since `revision`. */
bool bw_undo_history_has_rival(const bw_undo_history *history, const char *name,
                               const bw_request *request, int64_t revision);

bw_reply bw_undo_history_undo(bw_undo_history *history, const bw_request *request);
bw_reply bw_undo_history_redo(bw_undo_history *history, const bw_request *request);

#endif
