/* The records that ioquake3 and a Quake III game module share, as far as the plug-in uses them.
 * They hold no pointers, so they are the same on every architecture. */
#ifndef BW_PLUGIN_LAYOUT_H
#define BW_PLUGIN_LAYOUT_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "base/vec.h"

enum {
    BW_ENGINE_WORLD = 1022,
    BW_ENGINE_NOBODY = 1023,
    BW_ENGINE_ENTITIES = 1024,
    BW_ENGINE_MODELS = 256,
    BW_ENGINE_SLOTS = 16
};

typedef struct bw_engine_command {
    int32_t time_ms;
    int32_t angles[3]; /**< 65536 to a turn, less the player's `angle_offsets`. */
    uint32_t buttons;
    uint8_t weapon;
    int8_t forward, right, up;
} bw_engine_command;

#define BW_BUTTON_ATTACK 1U
#define BW_BUTTON_TALK 2U
#define BW_BUTTON_USE 4U
#define BW_BUTTON_GESTURE 8U
#define BW_BUTTON_WALK 16U

enum {
    BW_PLAYER_ALIVE = 0,
    BW_PLAYER_SPECTATOR = 2,
    BW_PLAYER_DEAD = 3,
    BW_PLAYER_INTERMISSION = 5
};
/** A player's `team` is this, or else a bw_team. */
enum { BW_ENGINE_SPECTATOR = 3 };

typedef struct bw_engine_player {
    int32_t command_ms;
    int32_t type;
    int32_t bob_cycle;
    uint32_t move_flags;
    int32_t move_timer_ms;
    bw_vec3 origin, velocity;
    int32_t weapon_timer_ms;
    int32_t gravity, speed;
    int32_t angle_offsets[3];
    int32_t ground;
    int32_t legs_timer_ms, legs, torso_timer_ms, torso;
    int32_t heading; /**< Of the legs: eighths of a turn to the left of the view. */
    bw_vec3 hook;
    uint32_t flags;
    int32_t event_count, events[2], event_details[2];
    int32_t outside_event, outside_event_detail, outside_event_ms;
    int32_t seat;
    int32_t weapon, weapon_state;
    bw_vec3 view;
    int32_t eye;
    int32_t damage_count, damage_yaw, damage_pitch, damage;
    int32_t stats[BW_ENGINE_SLOTS]; /**< Each game has its own order: see bw_game_layout_stats. */
    int32_t score, hits, rank, team, spawns, toggles, attacker, victim_armour, deaths;
    int32_t impressive, excellent, defences, assists, humiliations, captures, unread_308;
    int32_t powerup_until_ms[BW_ENGINE_SLOTS];
    int32_t ammo[BW_ENGINE_SLOTS];
    int32_t cubes, looping_sound, pad;
    int32_t ping; /**< The engine writes it. */
    int32_t unread_456[3];
} bw_engine_player;

typedef struct bw_engine_path {
    int32_t kind, start_ms, duration_ms;
    bw_vec3 base, delta;
} bw_engine_path;

#define BW_SERVER_HIDDEN 1U
#define BW_SERVER_BOT 8U
#define BW_SERVER_EVERYWHERE 32U        /**< Sent to clients whether or not they could see it. */
#define BW_SERVER_PORTAL 64U            /**< So is whatever can be seen from its second origin. */
#define BW_SERVER_ALL_BUT 2048U         /**< Sent to all but `only_client`. */
#define BW_ENGINE_TOUCHABLE 0x40000000U /**< Among an entity's contents. */

typedef struct bw_engine_entity {
    int32_t number, type;
    uint32_t flags;
    bw_engine_path path, turning;
    int32_t time_ms, second_time_ms;
    bw_vec3 origin, second_origin;
    bw_vec3 angles, second_angles;
    int32_t other, second_other, ground;
    int32_t light, looping_sound;
    int32_t model, second_model, seat;
    int32_t frame, solid;
    int32_t event, event_detail;
    uint32_t powerups;
    int32_t weapon;
    int32_t legs, torso, cubes;
    int32_t unread_208[52];
    int32_t linked, unread_420;
    uint32_t server_flags;
    int32_t only_client, is_brush_model;
    bw_box box;
    uint32_t contents;
    bw_box bounds;
    bw_vec3 present_origin, present_angles;
    int32_t owner;
} bw_engine_entity;

_Static_assert(sizeof(bw_engine_command) == 24, "the engine's layout");
_Static_assert(offsetof(bw_engine_player, flags) == 104 &&
                   offsetof(bw_engine_player, stats) == 184 &&
                   offsetof(bw_engine_player, score) == 248 &&
                   offsetof(bw_engine_player, ammo) == 376 && sizeof(bw_engine_player) == 468,
               "the engine's layout");
_Static_assert(offsetof(bw_engine_entity, other) == 140 &&
                   offsetof(bw_engine_entity, event) == 180 &&
                   offsetof(bw_engine_entity, linked) == 416 &&
                   offsetof(bw_engine_entity, owner) == 512,
               "the engine's layout");

/** Where the game keeps them, as it last told the engine. */
typedef struct bw_engine_data {
    char *entities;
    int32_t entity_count, entity_stride;
    char *players;
    int32_t player_stride;
} bw_engine_data;

static inline bw_engine_entity *bw_engine_entity_at(const bw_engine_data *data, int32_t number)
{
    return (void *)(data->entities + (ptrdiff_t)number * data->entity_stride);
}

static inline const bw_engine_player *bw_engine_player_at(const bw_engine_data *data, int32_t seat)
{
    return (const void *)(data->players + (ptrdiff_t)seat * data->player_stride);
}

static inline uint64_t bw_slot_bit(int32_t slot)
{
    return UINT64_C(1) << (uint32_t)slot;
}

static inline bool bw_engine_has_powerup(const bw_engine_player *player)
{
    for (int32_t i = 0; i < BW_ENGINE_SLOTS; i++)
        if (player->powerup_until_ms[i])
            return true;
    return false;
}

static inline bool bw_engine_can_be_taken(const bw_engine_entity *item)
{
    return item->linked && (item->contents & BW_ENGINE_TOUCHABLE) &&
           !(item->server_flags & BW_SERVER_HIDDEN);
}

#endif
