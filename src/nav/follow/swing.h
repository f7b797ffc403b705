/* Travelling by a hook: rehearsing a throw, and choosing when to let go. */
#ifndef BW_NAV_FOLLOW_SWING_H
#define BW_NAV_FOLLOW_SWING_H

#include "nav/follow/traveller.h"
#include "tables/schema/weapon.h"

/** Where a swing is meant to lead. */
typedef struct bw_swing_aim {
    bw_destination to;
    bool is_escape; /**< Anywhere in the open will do. */
    bw_vec3 way;    /**< Level; the keys push this way throughout. */
} bw_swing_aim;

typedef struct bw_swing {
    float seconds; /**< Until the destination; infinite if the swing ends badly. */
    bool lets_go;  /**< The best moment to do so is now. */
    bw_vec3 anchor;
} bw_swing;

/** Seconds from the node to the destination on foot; infinite if there is no way. */
float bw_seconds_on_foot(const bw_nav *nav, int32_t node, bw_destination to);
/** What comes of firing `hook` along `view` in this tick. */
bw_swing bw_swing_throw(const bw_journey *journey, const bw_swing_aim *aim, const bw_weapon *hook,
                        bw_angles view);
/** What comes of the pull that the body is under. */
bw_swing bw_swing_on(const bw_journey *journey, const bw_swing_aim *aim);
/** The keys while the hook is out, and after it is let go. */
bw_steer bw_swing_steer(const bw_physics *physics, const bw_body *body, const bw_swing_aim *aim,
                        bool has_let_go);
/** After letting go: whether the body can go on as usual. */
bool bw_swing_is_over(const bw_physics *physics, const bw_body *body);

#endif
