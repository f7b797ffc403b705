/* What the files that make the graph's places share. */
#ifndef BW_NAV_BUILD_PLACES_H
#define BW_NAV_BUILD_PLACES_H

#include "nav/build/flood.h"
#include "nav/build/survey.h"

typedef struct bw_place_builder {
    bw_nav *nav;
    bw_backward backward;
    bw_node_list goals;   /**< The nodes that count as being at each place, place after place. */
    int32_t *first_goals; /**< By place, with one more. */
    int32_t nearby_capacity;
} bw_place_builder;

/* costs.c */
/** Adds the place's goals to a flood that has owners, as theirs. */
void bw_places_claim(const bw_place_builder *work, int32_t place, bw_flood *flood);
/** Gives the place a row of costs of its own. */
void bw_places_add_row(bw_place_builder *work, int32_t place);
/** Prices the way to each place from `first` on, and makes `hub_count` of them hubs. The hubs among
 * the places from `first_hub` on serve them too. */
void bw_places_price(bw_place_builder *work, int32_t first_hub, int32_t first, int32_t hub_count);

/* reach.c */
/** Flags the nodes that can be reached from the spawn points. */
void bw_places_mark_reached(bw_nav *nav, const bw_node_list *starts);
/** Flags the nodes that lead back to the body of the map. The places from `first_item` on are the
 * items'. */
void bw_places_mark_returns(const bw_place_builder *work, const bw_node_list *starts,
                            int32_t first_item);

#endif
