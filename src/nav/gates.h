/* Doors and lifts that have to be activated from somewhere else. */
#ifndef BW_NAV_GATES_H
#define BW_NAV_GATES_H

#include "nav/graph.h"

static inline bool bw_needs_activation(const bw_mover *mover)
{
    return mover->kind == BW_MOVER_DOOR || mover->kind == BW_MOVER_LIFT;
}

/** Whether activating `targets` activates the team of `leader`. */
bool bw_targets_move(const bw_level *level, bw_targets targets, int32_t leader);
/** The leader of the team that must be pressed, shot or triggered into motion before the link can
 * be used; BW_NONE if there is none, or if walking up to it is enough. */
int32_t bw_link_opens(const bw_nav *nav, const bw_node *from, const bw_link *link);
/** False if the link needs a lift to be up with nobody on it, or a door to stay shut as someone
 * comes near, or to open with nobody near. */
bool bw_link_is_usable(const bw_nav *nav, const bw_node *from, const bw_link *link);
/** Whether the opener can be worked from the node. */
bool bw_opener_serves(const bw_nav *nav, const bw_opener *opener, const bw_node *node);
/** Fills the graph's list of openers, all but their places. */
void bw_nav_find_openers(bw_nav *nav);

#endif
