/* The `movement` section of data/rules.yaml. Navigation is built from it. */
#ifndef BW_TABLES_SCHEMA_MOVEMENT_H
#define BW_TABLES_SCHEMA_MOVEMENT_H

#include <stdint.h>

enum { BW_TICK_MS = 50 /**< How often the world moves. */ };

/** How much of its usual part of a hit each loses. */
typedef struct bw_damage_shares {
    float health, armour;
} bw_damage_shares;

/** Only 32-bit members, so that it can be compared and hashed as bytes. */
typedef struct bw_movement {
    float run_speed;
    float crouch_speed, swim_speed; /**< Shares of the run speed. */
    float ground_acceleration, air_acceleration, swim_acceleration, flight_acceleration;
    float air_braking, strafe_acceleration; /**< Either may be BW_AUTO. */
    float strafe_speed, air_control;
    float ground_friction, water_friction, flight_friction;
    float stop_speed; /**< Ground friction is never less than at this speed. */
    float gravity;    /**< Unless the map sets its own. */
    float jump_speed;
    int32_t double_jump_ms, held_jump_ms; /**< 0 is never. */
    float double_jump_speed, double_jump_fade, ramp_jump;
    float step_height;
    float flattest_wall; /**< Ground is walkable when its normal's z is at least this. */
    float sink_speed;
    float water_jump_forward, water_jump_up, water_jump_reach;
    int32_t water_jump_ms;
    float hard_landing_speed;
    int32_t hard_landing_ms;
    float teleport_speed;
    int32_t teleport_ms;
    /** The player's box and eye, as distances from its origin. */
    float half_width, feet, head, crouched_head, eye, crouched_eye;
    float pitch_limit;
    /** Impact speeds above which a landing hurts, and by how much. */
    float fall_speed, far_fall_speed;
    int32_t fall_damage, far_fall_damage;
    bw_damage_shares fall;
} bw_movement;

#endif
