/* How each kind of link is travelled. The survey proves a link by running this very pilot, and a
 * bot then flies it the same way. */
#ifndef BW_NAV_PILOT_H
#define BW_NAV_PILOT_H

#include "tables/schema/navigation.h"
#include "world/physics/move.h"

typedef enum bw_link_kind {
    BW_LINK_WALK,
    BW_LINK_CRAWL,
    BW_LINK_SWIM, /**< Climbing out included. */
    BW_LINK_DROP,
    BW_LINK_JUMP,
    BW_LINK_FLY, /**< Onward from a jump pad, a teleporter or a point in mid-air. */
    BW_LINK_RIDE,
    BW_LINK_ROCKET_JUMP, /**< A rocket jump. */
    BW_LINK_KINDS
} bw_link_kind;

/** What to do with the keys while in the air. */
typedef enum bw_air_style {
    BW_AIR_LAND,  /**< Steer to come down on the aim. */
    BW_AIR_LATE,  /**< The same, but only once above it: pressing early meets the overhang. */
    BW_AIR_COAST, /**< Nothing. */
    BW_AIR_MEET   /**< Steer to pass through the aim at the first chance. */
} bw_air_style;

/** One link being travelled. */
typedef struct bw_leg {
    bw_link_kind kind;
    bw_air_style style;
    bw_vec3 aim;
    bool launched; /**< It has left the ground. */
    float kick;    /**< Of a rocket jump: the speed that the burst adds. */
} bw_leg;

/** A wish to move, whichever way the player happens to look. */
typedef struct bw_steer {
    bw_vec3 wish; /**< At most 1 long, which is full speed. */
    bool jump, crouch;
    bool has_target;
    bw_vec3 target; /**< The level velocity that the wish works toward. */
} bw_steer;

/** `settings` are those that the graph was surveyed with. */
bw_steer bw_pilot(const bw_navigation *settings, const bw_physics *physics, const bw_body *body,
                  bw_leg *leg);
/** The wish that brings the horizontal velocity nearest to `wanted` within one tick. */
bw_steer bw_steer_to_velocity(const bw_physics *physics, const bw_body *body, bw_vec3 wanted);
/** Runs at `point` and stops on it. */
bw_steer bw_steer_to_point(const bw_physics *physics, const bw_body *body, bw_vec3 point);
/** The keys that carry out `steer` while looking along `view`. */
bw_move_input bw_steer_keys(const bw_physics *physics, const bw_body *body, const bw_steer *steer,
                            bw_angles view);

/** Seconds until something rising at `rise_speed` comes down to `height` above where it is. If it
 * never gets that high, until the top of its arc. */
float bw_time_to_land(float rise_speed, float height, float gravity);

static inline float bw_top_speed(const bw_physics *physics)
{
    return physics->movement->run_speed * physics->speed_factor;
}

static inline bool bw_is_swimming(const bw_body *body)
{
    return body->depth >= 2;
}

static inline bool bw_is_submerged(const bw_body *body)
{
    return body->depth >= 3;
}

static inline bool bw_is_airborne(const bw_body *body)
{
    return body->ground == BW_NONE && !bw_is_swimming(body);
}

#define BW_TICK_SECONDS ((float)BW_TICK_MS / 1000)

#endif
