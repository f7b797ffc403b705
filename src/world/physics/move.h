/* Quake III player movement, one step at a time. */
#ifndef BW_WORLD_PHYSICS_MOVE_H
#define BW_WORLD_PHYSICS_MOVE_H

#include "base/trig.h"
#include "tables/schema/movement.h"
#include "world/collision/trace.h"

enum {
    BW_FULL_AXIS = 127,     /**< A movement key held down. */
    BW_LONGEST_STEP_MS = 66 /**< A client cuts a longer command into pieces of this. */
};

/** Why the movement timer is running. */
typedef enum bw_stagger {
    BW_STEADY,
    BW_LANDING,
    BW_KNOCKED, /**< Also after a spawn or a teleport. */
    BW_WATER_JUMPING
} bw_stagger;

/** The map's floor under a standing spot. It only saves a step from looking again where the last
 * one ended, and may be left zeroed. */
typedef struct bw_floor_cache {
    bw_vec3 origin, normal;
    uint32_t surface;
    bool is_known, crouched;
} bw_floor_cache;

typedef struct bw_body {
    bw_vec3 origin, velocity;
    int32_t ground;  /**< The solid stood on, BW_WORLD, or BW_NONE in the air. */
    int32_t depth;   /**< In liquid: 0 dry, 1 feet, 2 waist (swimming), 3 head. */
    uint32_t liquid; /**< The liquid's contents, when `depth` is not 0. */
    bw_stagger stagger;
    int32_t stagger_ms;
    bool crouched, jump_held;
    int32_t since_jump_ms; /**< 0 once the last jump is too long ago to affect the next. */
    float pull;            /**< The speed at which a hook draws it to `anchor`, or 0. */
    bw_vec3 anchor;
    bw_floor_cache floor_cache;
} bw_body;

/** What the hands do, as far as movement cares. */
typedef struct bw_move_input {
    bw_angles view;
    int8_t forward, right, up;
} bw_move_input;

/** What holds for one player during a step. */
typedef struct bw_physics {
    bw_scene scene;
    const bw_movement *movement;
    float gravity;
    float speed_factor; /**< 1, or more with haste. */
    bool flying;
    uint32_t clip_mask;          /**< What stops this player. */
    bw_piece_cache *piece_cache; /**< May be NULL. It only saves time. */
} bw_physics;

enum { BW_MAX_TOUCHED = 8 };

typedef struct bw_move_result {
    bool jumped;
    bool blocked;        /**< Something other than the floor was in the way. */
    float landing_speed; /**< As felt: after crouching, liquid and soft floors. 0 if none. */
    float climbed;       /**< The height of a step that it went up. */
    uint32_t floor;      /**< Surface flags of the ground, if on any. */
    int32_t touched[BW_MAX_TOUCHED],
        touched_count; /**< Solids of the scene run into or stood on. */
} bw_move_result;

/** Moves a living player for `step_ms`, which is at most BW_LONGEST_STEP_MS. */
bw_move_result bw_move(const bw_physics *physics, const bw_move_input *input, int32_t step_ms,
                       bw_body *body);
/** The velocity that the keys alone would leave after `step_ms` in the air. */
bw_vec3 bw_air_velocity(const bw_physics *physics, const bw_move_input *input, int32_t step_ms,
                        bw_vec3 velocity);
/** Sets `ground`, `depth` and `liquid` for a body that has just been put somewhere. */
void bw_body_place(const bw_physics *physics, bw_body *body);
/** Puts the body on a teleporter's exit and throws it out along `facing`. */
void bw_body_teleport(const bw_movement *movement, bw_vec3 exit, bw_angles facing, bw_body *body);

/** The player's box about its origin. */
static inline bw_box bw_player_box(const bw_movement *movement, bool crouched)
{
    const float side = movement->half_width;
    return (bw_box){ { -side, -side, -movement->feet },
                     { side, side, crouched ? movement->crouched_head : movement->head } };
}

static inline bw_vec3 bw_eye(const bw_movement *movement, bw_vec3 origin, bool crouched)
{
    return bw_raised(origin, crouched ? movement->crouched_eye : movement->eye);
}

static inline int32_t bw_fall_damage(const bw_movement *movement, float landing_speed)
{
    if (landing_speed > movement->far_fall_speed)
        return movement->far_fall_damage;
    return landing_speed > movement->fall_speed ? movement->fall_damage : 0;
}

/** The most that a landing can cost in health and armour together. */
static inline float bw_fall_cost(const bw_movement *movement, float landing_speed)
{
    return (float)bw_fall_damage(movement, landing_speed) *
           bw_max(movement->fall.health, movement->fall.armour);
}

/** The upward speed with which `body` would leave the ground if it jumped now. */
float bw_jump_speed(const bw_movement *movement, const bw_body *body);

#endif
