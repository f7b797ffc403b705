/* What the files of the view share. */
#ifndef BW_PLUGIN_OWN_VIEW_PARTS_H
#define BW_PLUGIN_OWN_VIEW_PARTS_H

#include "game/inspect.h"
#include "plugin/own/view/protocol.h"
#include "plugin/own/view/view.h"

/** A client is sent at most 256 entities, so only so many of a kind are shown. */
enum { BW_MOST_SHOWN = 96, BW_MOST_QUEUED = 8, BW_MOST_CORPSES = 8, BW_MOST_SOUNDS = 255 };
enum { BW_MOST_FORCED = 8 };
/** Above the origin. The client also measures from this how deep a body lies in water. */
enum { BW_DEAD_EYE = -16 };

#define BW_POWERUP_BACK_SOUND "sound/items/poweruprespawn.wav"

/** An event stays long enough to survive a few lost snapshots. */
enum { BW_EVENT_MS = 300 };

typedef struct bw_event_queue {
    struct {
        bw_client_event event;
        int32_t detail;
    } items[BW_MOST_QUEUED];
    int32_t count;
} bw_event_queue;

/** A shot's event that has been sent, and that the client's own predictions may have pushed out. */
typedef struct bw_sent_flash {
    int32_t until_ms; /**< The client had it after making the commands up to this time. */
    int32_t pushed;   /**< By how many events so far. */
} bw_sent_flash;

typedef struct bw_avatar {
    int32_t warps, depth;
    bool was_alive, was_grounded, is_backward, is_gibbed;
    bw_weapon_state hand;
    bw_body corpse;  /**< The game has no use for a dead body, so it falls here. */
    bw_vec3 seen_at; /**< Where it was last shown. */
    int32_t selected, spawn_look;
    int32_t keys[BW_LOOKS]; /**< The weapon that each number selects, or BW_NONE. */
    int32_t flashes;        /**< Shots that its own client has yet to be told of. */
    bw_sent_flash sent[BW_MOST_QUEUED];
    int32_t sent_count;
    bw_event_queue own, others; /**< What its client cannot predict; and all, for everyone else. */
    int32_t event_ms;           /**< When its entity last had one. */
} bw_avatar;

/** The entities of a list of the game's, whose ids rise along it. */
typedef struct bw_shown {
    struct {
        int32_t id;
        bw_engine_entity *entity;
    } items[BW_MOST_SHOWN];
    int32_t count;
} bw_shown;

/** How the level's objectives were last shown. */
typedef struct bw_shown_objectives {
    bw_engine_entity *entities[BW_MAX_OBJECTIVES];
    int32_t hit_until_ms[BW_MAX_OBJECTIVES], alarm_until_ms[BW_MAX_OBJECTIVES];
    bw_shown cubes;
    bw_engine_text status; /**< The last command for the HUD. */
    int32_t status_due_ms;
} bw_shown_objectives;

struct bw_view {
    bw_shown_objectives objectives;
    int32_t
        free_ms[BW_ENGINE_ENTITIES]; /**< From when each number may be used; INT32_MAX in use. */
    int32_t expiry_ms[BW_ENGINE_ENTITIES]; /**< When an event's entity goes, or 0. */
    bw_avatar avatars[BW_MAX_PLAYERS];
    bw_engine_entity *movers[BW_MAX_MOVERS], *triggers[BW_MAX_TRIGGERS], *spots[BW_MAX_SPOTS];
    bool was_moving[BW_MAX_MOVERS];
    bw_engine_entity *flags[2];
    bw_shown missiles, drops, portals;
    bool has_portal_models;
    struct {
        bw_engine_entity *entity;
        bw_body body;
        int32_t left_ms;
    } corpses[BW_MOST_CORPSES];
    int32_t corpse_count;
    const char *sounds[BW_MOST_SOUNDS];
    int32_t sound_count;
    const char *unpredictable; /**< The movement rule for which prediction is off, or NULL. */
    bw_engine_text unforced[BW_MOST_FORCED]; /**< What the cvars that it sets were before. */
    bw_vec3 muzzle;                          /**< Of the shot being fired. */
    int32_t marks;                           /**< That it has left so far. */
};

/* entities.c */
/** NULL when every number is in use, and then the thing is not shown. */
bw_engine_entity *bw_entity_take(bw_own *own, bw_entity_type type);
void bw_entity_release(bw_own *own, bw_engine_entity *entity); /**< Accepts NULL. */
/** Puts it there, on a straight path from now, and links it. */
void bw_entity_place(const bw_own *own, bw_engine_entity *entity, bw_vec3 origin, bw_vec3 velocity);
void bw_entity_set_event(bw_engine_entity *entity, bw_client_event event, int32_t detail);
/** An event that stands alone; `fields` has what it needs beyond its place. */
void bw_effect_at(bw_own *own, bw_client_event event, bw_vec3 origin, bw_engine_entity fields);
void bw_effects_expire(bw_own *own);
/** The client's number for the sound, whose path must outlast the level; 0 if there is no room. */
int32_t bw_sound_number(const bw_own *own, const char *path);

/* scenery.c: movers, pads, teleporters, speakers and windows. */
void bw_scenery_open(bw_own *own);
void bw_scenery_aim_pads(const bw_own *own);
void bw_scenery_frame(bw_own *own);

/* things.c: items and missiles. */
void bw_things_frame(bw_own *own);
void bw_item_show(const bw_own *own, bw_engine_entity *entity, int32_t number, bw_vec3 origin);

/* flags.c */
void bw_flags_frame(bw_own *own);
void bw_flags_event(bw_own *own, const bw_event *event);

/* objectives.c */
void bw_objectives_frame(bw_own *own);
void bw_objectives_event(bw_own *own, const bw_event *event);
/** Tells a newcomer's HUD what the others' know. */
void bw_objectives_greet(const bw_own *own, int32_t slot);

/* player.c: a player's record and entity. */
void bw_player_frame(bw_own *own, int32_t slot);
/** Gives the engine the record that the client is to see. */
void bw_player_send(bw_own *own, int32_t slot);
/** Turns a person's view to the game's, if a spawn or a teleporter has set that. */
void bw_player_follow_warp(bw_own *own, int32_t slot);

/* weapons.c */
void bw_weapons_frame(bw_own *own, int32_t slot);
/** The number by which the player selects the weapon, or 0. */
int32_t bw_weapon_key(bw_own *own, int32_t slot, int32_t weapon);

/* signals.c: a player's events. */
/** One that its own client has predicted. */
void bw_signal_predicted(bw_own *own, int32_t slot, bw_client_event event, int32_t detail);
/** One that only the server knows of. */
void bw_signal_told(bw_own *own, int32_t slot, bw_client_event event, int32_t detail);
void bw_signal_fire(bw_own *own, int32_t slot);
void bw_signals_frame(bw_own *own, int32_t slot);

/* gait.c */
void bw_animate(int32_t *playing, bw_animation animation, bool restarts);

/* corpses.c */
void bw_corpse_begin(bw_own *own, const bw_event *death);
void bw_corpse_fall(const bw_own *own, bw_body *corpse, int32_t step_ms);
/** Leaves the dead player's body behind, for a while. */
void bw_corpse_leave(bw_own *own, int32_t slot);
void bw_corpses_frame(bw_own *own);

static inline bw_avatar *bw_avatar_of(const bw_own *own, int32_t slot)
{
    return &own->view->avatars[slot];
}

/** Health, armour and ammo travel as signed 16 bits, and the client shows at most 999. */
static inline int32_t bw_wire_amount(int32_t amount)
{
    return bw_imin(bw_imax(amount, -999), INT16_MAX);
}

/** The client has a list of 162 directions. Its six along the axes serve for all. */
static inline int32_t bw_wire_direction(bw_vec3 way)
{
    const bw_vec3 size = { fabsf(way.x), fabsf(way.y), fabsf(way.z) };
    if (size.z >= size.x && size.z >= size.y)
        return way.z >= 0 ? 5 : 84;
    if (size.x >= size.y)
        return way.x >= 0 ? 52 : 143;
    return way.y >= 0 ? 32 : 104;
}

/** The engine's time for one of the game's. */
static inline int32_t bw_engine_time(const bw_own *own, int32_t time_ms)
{
    const int64_t shifted = (int64_t)time_ms + own->time_ms - bw_game_snapshot(own->game)->time_ms;
    return shifted < INT32_MAX ? (int32_t)shifted : INT32_MAX;
}

#endif
