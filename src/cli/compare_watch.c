/* `brainworks compare --watch`: waiting for saves. */
#include <stdlib.h>

#include "base/clock.h"
#include "cli/compare.h"
#include "cli/waiting.h"
#include "lab/estimate.h"
#include "tables/watch.h"

enum { NAP_MS = 20 };

struct bw_lookout {
    bw_watcher *watchers[BW_SIDES];
    bool has_news;
};

static bool poll_side(bw_lookout *lookout, int side)
{
    bw_reload reload;
    if (!bw_watcher_poll(lookout->watchers[side], NULL, bw_wall_ms(), &reload))
        return false;
    bw_tables_destroy(reload.tables);
    bw_reload_free(&reload);
    return true;
}

bw_lookout *bw_lookout_create(const bw_tables_def *before, const bw_tables_def *after)
{
    bw_lookout *lookout = BW_NEW(bw_lookout, 1);
    for (int side = 0; side < BW_SIDES; side++) {
        bw_tables_def def = side == BW_BEFORE ? *before : *after;
        /* Or a save in the folder of one map or mode would go unseen. */
        def.checks_every_map = true;
        lookout->watchers[side] = bw_watcher_create(&def, NULL);
    }
    /* A new watcher first reports the files as they stand, which is no news. */
    for (int side = 0; side < BW_SIDES; side++)
        while (!poll_side(lookout, side) && !bw_is_interrupted())
            bw_nap(NAP_MS);
    return lookout;
}

void bw_lookout_destroy(bw_lookout *lookout)
{
    for (int side = 0; side < BW_SIDES; side++)
        bw_watcher_destroy(lookout->watchers[side]);
    free(lookout);
}

bool bw_lookout_has_news(void *lookout)
{
    bw_lookout *own = lookout;
    for (int side = 0; side < BW_SIDES; side++)
        own->has_news |= poll_side(own, side);
    return own->has_news;
}

bool bw_lookout_await(bw_lookout *lookout)
{
    while (!bw_is_interrupted() && !bw_lookout_has_news(lookout))
        bw_nap(NAP_MS);
    lookout->has_news = false;
    return !bw_is_interrupted();
}
