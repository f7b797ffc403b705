/* Steering a guided missile. It only turns the velocity; bw_flight_step still does the flying. */
#ifndef BW_WORLD_PHYSICS_GUIDANCE_H
#define BW_WORLD_PHYSICS_GUIDANCE_H

#include "world/physics/flight.h"

/** Someone a missile may go after. */
typedef struct bw_seeker_target {
    int32_t id;
    bw_vec3 origin;
} bw_seeker_target;

typedef struct bw_seeker_targets {
    const bw_seeker_target *items;
    int32_t count;
} bw_seeker_targets;

/** A seeker's memory. Nothing in it refers to the tables, so it outlives a reload. */
typedef struct bw_seeker {
    int32_t target;   /**< A quarry's id, or BW_NONE. */
    float demand;     /**< The free space that a direction must have. */
    bw_vec3 way;      /**< Chosen at the last probing. */
    int32_t probe_ms; /**< Until the next. */
} bw_seeker;

/** An angle to turn by, worked out once for many turns. */
typedef struct bw_turn {
    float cosine, sine;
} bw_turn;

bw_turn bw_turn_of(float degrees);
/** The time it takes to turn through a radian: times the speed, the radius of its tightest turn. */
float bw_seconds_to_turn(const bw_weapon *weapon);
/** Whether `point` lies within the cone and range of a missile on the unit vector `heading`. */
bool bw_is_in_cone(const bw_weapon *weapon, bw_vec3 origin, bw_vec3 heading, bw_vec3 point);
/** The unit vector `from`, turned toward the unit vector `to` by no more than `turn`. */
bw_vec3 bw_turn_toward(bw_vec3 from, bw_vec3 to, bw_turn turn);

/** Of the directions ahead of `heading` with `space` free, the one nearest `goal`; when there is
 * none, the roomiest. All three are unit vectors. */
bw_vec3 bw_probe_ahead(const bw_scene *scene, bw_vec3 origin, bw_vec3 heading, bw_vec3 goal,
                       float space);

/** At launch a seeker locks on to the quarry nearest the middle of its cone, through any wall. */
bw_seeker bw_guidance_lock(const bw_weapon *weapon, const bw_flight *flight,
                           bw_seeker_targets seeker_targets);
/** Turns the missile as far as it can in `step_ms`, keeping its speed. */
void bw_guidance_steer(const bw_scene *scene, const bw_weapon *weapon,
                       bw_seeker_targets seeker_targets, int32_t step_ms, bw_seeker *seeking,
                       bw_flight *flight);

#endif
