/* The numbers by which OpenArena 0.8.8's client knows things. */
#ifndef BW_PLUGIN_OWN_VIEW_PROTOCOL_H
#define BW_PLUGIN_OWN_VIEW_PROTOCOL_H

typedef enum bw_entity_type {
    BW_ET_MODEL = 0,
    BW_ET_PLAYER = 1,
    BW_ET_ITEM = 2,
    BW_ET_MISSILE = 3,
    BW_ET_MOVER = 4,
    BW_ET_WINDOW = 6,
    BW_ET_SPEAKER = 7,
    BW_ET_PAD = 8,
    BW_ET_TELEPORTER = 9,
    BW_ET_HOOK = 11,
    BW_ET_OBELISK = 12,
    BW_ET_EVENT = 13 /**< Plus the event. */
} bw_entity_type;

typedef enum bw_path_kind {
    BW_PATH_STILL,
    BW_PATH_INTERPOLATED,
    BW_PATH_LINEAR,
    BW_PATH_LINEAR_THEN_STILL,
    BW_PATH_SINE
} bw_path_kind;

/* An entity's flags. */
#define BW_EF_DEAD 1U
#define BW_EF_TICKING 2U     /**< A mine clings to it. */
#define BW_EF_WARPED 4U      /**< Flipped, so that the client does not glide it to its new place. */
#define BW_EF_FOR_PLAYER 16U /**< An event that stands in for one of the player `other`. */
#define BW_EF_FIRING 256U
#define BW_EF_KAMIKAZE 512U
#define BW_EF_TALKING 4096U

/* A player's movement flags. */
#define BW_MF_CROUCHED 1U
#define BW_MF_JUMP_HELD 2U
#define BW_MF_LANDING 32U
#define BW_MF_KNOCKED 64U
#define BW_MF_WATER_JUMP 256U
#define BW_MF_JUST_SPAWNED 512U
#define BW_MF_USE_HELD 1024U
#define BW_MF_PULLED 2048U
#define BW_MF_FOLLOWING 4096U
#define BW_MF_WEAPON_UNPREDICTED 32768U

/** Any other would drop the client. */
typedef enum bw_client_event {
    BW_EV_FOOTSTEP = 1,
    BW_EV_METAL_STEP = 2,
    BW_EV_SPLASH = 3,
    BW_EV_SWIM = 5,
    BW_EV_STAIR = 6, /**< Of 4 units; the next three are 4 more each. */
    BW_EV_SHORT_FALL = 10,
    BW_EV_FALL = 11,
    BW_EV_FAR_FALL = 12,
    BW_EV_PAD = 13,
    BW_EV_JUMP = 14,
    BW_EV_WATER_IN = 15,
    BW_EV_WATER_OUT = 16,
    BW_EV_DIVE = 17,
    BW_EV_SURFACE = 18,
    BW_EV_PICKUP = 19,
    BW_EV_POWERUP_PICKUP = 20,
    BW_EV_NO_AMMO = 21,
    BW_EV_CHANGE_WEAPON = 22,
    BW_EV_FIRE = 23,
    BW_EV_USE = 24, /**< Plus the holdable. */
    BW_EV_ITEM_BACK = 40,
    BW_EV_ARRIVAL = 42,
    BW_EV_DEPARTURE = 43,
    BW_EV_BOUNCE = 44,
    BW_EV_SOUND = 45,
    BW_EV_SOUND_EVERYWHERE = 46,
    BW_EV_TEAM_SOUND = 47,
    BW_EV_BULLET_IN_FLESH = 48,
    BW_EV_BULLET_IN_WALL = 49,
    BW_EV_BURST_ON_PLAYER = 50,
    BW_EV_BURST = 51,
    BW_EV_RAIL = 53,
    BW_EV_PAIN = 56,
    BW_EV_DEATH = 57, /**< And the next two. */
    BW_EV_OBITUARY = 60,
    BW_EV_REGENERATION = 63,
    BW_EV_GIBS = 64,
    BW_EV_SCORE = 65,
    BW_EV_MINE_STICKS = 66,
    BW_EV_MINE_TRIPS = 67,
    BW_EV_KAMIKAZE = 68,
    BW_EV_OBELISK_FALLS = 69,
    BW_EV_OBELISK_PAIN = 70,
    BW_EV_TAUNT = 76
} bw_client_event;

/** Two bits above an event count it, so that the same one twice is seen as two. */
#define BW_EVENT_COUNT_STEP 0x100U
#define BW_EVENT_COUNT_BITS 0x300U

typedef enum bw_animation {
    BW_ANIM_DYING = 0, /**< Each of three is followed by its last pose. */
    BW_TORSO_GESTURE = 6,
    BW_TORSO_FIRE = 7,
    BW_TORSO_MELEE = 8,
    BW_TORSO_LOWER = 9,
    BW_TORSO_RAISE = 10,
    BW_TORSO_STAND = 11,
    BW_TORSO_STAND_MELEE = 12,
    BW_LEGS_CREEP = 13,
    BW_LEGS_WALK = 14,
    BW_LEGS_RUN = 15,
    BW_LEGS_BACK = 16,
    BW_LEGS_SWIM = 17,
    BW_LEGS_JUMP = 18,
    BW_LEGS_LAND = 19,
    BW_LEGS_JUMP_BACK = 20,
    BW_LEGS_LAND_BACK = 21,
    BW_LEGS_IDLE = 22,
    BW_LEGS_CROUCH = 23,
    BW_ANIM_RESTART = 128
} bw_animation;

/** Among a player's powerups; those of bw_powerup have their own numbers. */
enum { BW_CARRIES_RED_FLAG = 7, BW_CARRIES_SHIELD = 14 };
enum { BW_CARRIES_FIRST_RUNE = 10 };
enum { BW_RED_FLAG_ITEM = 34, BW_LAST_ITEM = 60 };

#endif
