/* The maps that may be chosen, and the modes that each suits. To learn that, every map must be
 * opened, which takes seconds. So it is done on a thread, and only once a mode needs it. */
#ifndef BW_STUDIO_MATCH_MAP_LIST_H
#define BW_STUDIO_MATCH_MAP_LIST_H

#include "studio/http/feed.h"
#include "world/map/library.h"

typedef struct bw_map_list bw_map_list;

/** Borrows the first two. `first` is the map on the command line, which may be a file. */
bw_map_list *bw_map_list_create(const bw_library *library, bw_feed *feed, const char *first);
void bw_map_list_destroy(bw_map_list *list); /**< Accepts NULL. */

/** The names as they are now. */
json_t *bw_map_list_names(const bw_map_list *list);
/** Looks for maps that have come or gone. If `mode` does not suit every map, finds out which. */
void bw_map_list_refresh(bw_map_list *list, const bw_mode *mode);
/** Publishes what has been found out. It never waits. */
void bw_map_list_poll(bw_map_list *list);

#endif
