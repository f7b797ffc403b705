/* The commentator: makes the calls of data/commentary. It only watches, so it never changes play,
 * and it allocates nothing once created. */
#ifndef BW_MATCH_COMMENTATOR_H
#define BW_MATCH_COMMENTATOR_H

#include "game/event.h"
#include "game/frame.h"

typedef struct bw_commentator bw_commentator;

/** One thing said. Its strings come from packs, so they must be escaped for wherever they are
 * shown, and they last only while the listener is called. */
typedef struct bw_remark {
    int32_t time_ms;
    const char *call; /**< The name of its file. */
    int32_t seat;     /**< Whom it is about; BW_NONE for a team. */
    bw_team team;
    const char *text;
} bw_remark;

typedef struct bw_listener {
    void (*hear)(void *context, const bw_remark *remark);
    void *context;
} bw_listener;

/** Borrows `tables` until it is destroyed or given others, and `names`, which is by seat and may
 * change. */
bw_commentator *bw_commentator_create(const bw_tables *tables, bw_listener listener,
                                      const char *const *names);
void bw_commentator_destroy(bw_commentator *commentator); /**< Accepts NULL. */

void bw_commentator_event(bw_commentator *commentator, const bw_event *event);
/** After the tick's events. Makes at most one call. */
void bw_commentator_tick(bw_commentator *commentator, const bw_snapshot *world);
/** All history is kept, so a new call can look back at once, and an old one is not repeated. The
 * old tables must be alive during the call. */
void bw_commentator_retable(bw_commentator *commentator, const bw_tables *tables);

#endif
