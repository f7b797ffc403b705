/* Missile flight: the arena flies real missiles with it, and bots imagined ones. */
#ifndef BW_WORLD_PHYSICS_FLIGHT_H
#define BW_WORLD_PHYSICS_FLIGHT_H

#include "tables/schema/weapon.h"
#include "world/collision/trace.h"

typedef struct bw_flight {
    bw_vec3 origin, velocity;
    bool resting; /**< Lying still after its last bounce, or stuck. */
} bw_flight;

typedef enum bw_flight_outcome {
    BW_FLIGHT_GOES_ON,
    BW_FLIGHT_BOUNCED,
    BW_FLIGHT_STUCK,
    BW_FLIGHT_STRUCK, /**< It bursts where it is, on `hit->solid`. */
    BW_FLIGHT_LOST    /**< Into the sky, without bursting. */
} bw_flight_outcome;

/** The velocity with which `weapon` launches along the unit vector `aim`, loft included. */
bw_vec3 bw_flight_launch(const bw_weapon *weapon, bw_vec3 aim, float speed);
/** Flies for `step_ms` or to the first contact, which `hit` describes. Fuses are the caller's. */
bw_flight_outcome bw_flight_step(const bw_scene *scene, const bw_weapon *weapon, int32_t step_ms,
                                 bw_flight *flight, bw_hit *hit);

#endif
