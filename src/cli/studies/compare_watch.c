/* `brainworks compare --watch`: waiting for saves. */
#include <stdlib.h>

#include "base/clock.h"
#include "base/interrupt.h"
#include "cli/studies/compare.h"
#include "lab/stats/estimate.h"
#include "tables/load/watch.h"

enum { POLL_MS = 20 };

struct bw_save_watcher {
    bw_watcher *watchers[BW_SIDES];
    bool has_news;
};

static bool poll_side(bw_save_watcher *save_watcher, int side)
{
    bw_reload reload;
    if (!bw_watcher_poll(save_watcher->watchers[side], NULL, bw_wall_ms(), &reload))
        return false;
    bw_tables_destroy(reload.tables);
    bw_reload_free(&reload);
    return true;
}

bw_save_watcher *bw_save_watcher_create(const bw_tables_def *before, const bw_tables_def *after)
{
    bw_save_watcher *save_watcher = BW_NEW(bw_save_watcher, 1);
    for (int side = 0; side < BW_SIDES; side++) {
        bw_tables_def def = side == BW_BEFORE ? *before : *after;
        /* Or a save in the folder of one map or mode would go unseen. */
        def.checks_every_map = true;
        save_watcher->watchers[side] = bw_watcher_create(&def, NULL);
    }
    /* A new watcher first reports the files as they stand, which is no news. */
    for (int side = 0; side < BW_SIDES; side++)
        while (!poll_side(save_watcher, side) && !bw_is_interrupted())
            bw_sleep_ms(POLL_MS);
    return save_watcher;
}

void bw_save_watcher_destroy(bw_save_watcher *save_watcher)
{
    for (int side = 0; side < BW_SIDES; side++)
        bw_watcher_destroy(save_watcher->watchers[side]);
    free(save_watcher);
}

bool bw_save_watcher_has_news(void *save_watcher)
{
    bw_save_watcher *own = save_watcher;
    for (int side = 0; side < BW_SIDES; side++)
        own->has_news |= poll_side(own, side);
    return own->has_news;
}

bool bw_save_watcher_await(bw_save_watcher *save_watcher)
{
    while (!bw_is_interrupted() && !bw_save_watcher_has_news(save_watcher))
        bw_sleep_ms(POLL_MS);
    save_watcher->has_news = false;
    return !bw_is_interrupted();
}
