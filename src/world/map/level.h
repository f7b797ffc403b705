/* A map's entities as one game mode sets them out: what a player who has studied the map knows.
 * It does not depend on the tables and never changes. */
#ifndef BW_WORLD_MAP_LEVEL_H
#define BW_WORLD_MAP_LEVEL_H

#include "base/trig.h"
#include "tables/schema/mode.h"
#include "world/collision/trace.h"

typedef enum bw_team { BW_TEAM_NONE, BW_TEAM_RED, BW_TEAM_BLUE } bw_team;

/** A map with more of any of these is refused. */
enum { BW_MAX_SPOTS = 1024, BW_MAX_MOVERS = 256, BW_MAX_TRIGGERS = 512 };

typedef enum bw_target_kind {
    BW_TARGET_SPOT,
    BW_TARGET_TRIGGER,
    BW_TARGET_MOVER,
    BW_TARGET_RELAY
} bw_target_kind;

typedef struct bw_target {
    bw_target_kind kind;
    int32_t index;
} bw_target;

/** What an entity activates. */
typedef struct bw_targets {
    const bw_target *items;
    int32_t count;
} bw_targets;

typedef struct bw_pose {
    bw_vec3 origin;
    bw_angles facing;
} bw_pose;

typedef struct bw_spawn {
    bw_pose pose;    /**< Where the player's origin appears, already lifted off the point. */
    bw_team team;    /**< BW_TEAM_NONE for a deathmatch point. */
    bool first_only; /**< A team point for the first spawn of a match. */
    bool bars_bots, bars_people;
    bool initial; /**< A deathmatch point that a bot's first spawn prefers. */
    bw_targets targets;
} bw_spawn;

/** Where the map puts an item or a flag. The tables say what, if anything, the class is. */
typedef struct bw_spot {
    const char *classname;
    bw_vec3 origin;  /**< After dropping to the floor, with any carrier at its first stop. */
    int32_t carrier; /**< The mover it lies on, or BW_NONE. */
    int32_t count;   /**< Replaces the amount; 0 keeps it. */
    int32_t wait_ms; /**< Replaces the respawn time; 0 keeps it, and below 0 is never. */
    int32_t random_ms;
    int32_t group;   /**< The first spot of its item team, or BW_NONE. */
    bw_team team;    /**< A rune here is only for this one, if any. */
    bool waits;      /**< Hidden until activated. */
    bool gift;       /**< Only ever handed out by a relay. */
    bool quiet;      /**< A powerup that is not announced. */
    int32_t cluster; /**< Of its origin: see bw_map_cluster. */
    bw_targets targets;
} bw_spot;

/** The game takes no more of a map's domination points. */
enum { BW_MAX_OBJECTIVES = 6 };

/** A spot that the mode is played over. */
typedef struct bw_objective_spot {
    bw_objective_role role;
    bw_team team; /**< Whose it always is, if anyone's. */
    int32_t spot;
    const char *name; /**< Of a point; the map's own text. */
} bw_objective_spot;

typedef enum bw_trigger_kind {
    BW_TRIGGER_PUSH,
    BW_TRIGGER_TELEPORT,
    BW_TRIGGER_HURT,
    BW_TRIGGER_SWITCH /**< Fires its targets. */
} bw_trigger_kind;

typedef struct bw_trigger {
    bw_trigger_kind kind;
    bw_solid volume;
    const bw_pose *exits; /**< The top of a pad's arc, or a teleporter's exits; at least one. */
    int32_t exit_count;
    int32_t damage;
    int32_t wait_ms, random_ms; /**< Between hurts or firings; a wait below 0 fires only once. */
    bool starts_off, ignores_protection;
    bw_team team; /**< The only team that sets it off, if any. */
    bw_targets targets;
} bw_trigger;

typedef enum bw_mover_kind {
    BW_MOVER_STATIC,
    BW_MOVER_DOOR,
    BW_MOVER_LIFT,
    BW_MOVER_BUTTON,
    BW_MOVER_BOBBING,
    BW_MOVER_TRAIN,
    BW_MOVER_ROTATOR,
    BW_MOVER_PENDULUM
} bw_mover_kind;

typedef struct bw_stop {
    bw_vec3 origin;
    float speed;        /**< Of the leg that leaves it. */
    int32_t wait_ms;    /**< Below 0 is for good. */
    bw_targets targets; /**< Fired on arriving. */
} bw_stop;

typedef struct bw_mover {
    bw_mover_kind kind;
    int32_t model;
    /** Doors, lifts and buttons have two, at rest and activated; a bobbing platform its extremes;
     * a train its corners; the others one. */
    const bw_stop *stops;
    int32_t stop_count;
    int32_t leader; /**< The first mover of its team; itself when alone. */
    bool has_zone;  /**< A player in `zone` activates it. A team of doors shares one. */
    bw_box zone;
    bool shootable; /**< Damage activates it. A button that is not, is pressed by contact. */
    bool crushes;   /**< Does not reverse when blocked. */
    int32_t damage;
    int32_t period_ms; /**< Of a bobbing platform or a pendulum. */
    float phase;
    bw_vec3 angles; /**< At rest. */
    bw_vec3 turn;   /**< A rotator's degrees a second, or a pendulum's swing. */
} bw_mover;

typedef enum bw_relay_kind {
    BW_RELAY_PASS,
    BW_RELAY_DELAY,
    BW_RELAY_GIVE,
    BW_RELAY_STRIP, /**< Takes the activator's powerups. */
    BW_RELAY_KILL,
    BW_RELAY_PUSH,
    BW_RELAY_TELEPORT,
    BW_RELAY_SHOOT,
    BW_RELAY_TIMER,
    BW_RELAY_ALWAYS
} bw_relay_kind;

/** A point entity that does something when activated. */
typedef struct bw_relay {
    bw_relay_kind kind;
    bw_pose pose;
    const bw_pose *exits; /**< Where it pushes, teleports or shoots to; there may be none. */
    int32_t exit_count;
    float speed;             /**< Of a push along its facing. */
    float scatter;           /**< Of a shot, in degrees. */
    const char *weapon_item; /**< The classname of the pickup whose weapon it fires. */
    int32_t wait_ms, random_ms;
    bool starts_on, picks_one;
    bw_team team;
    bw_targets targets;
} bw_relay;

/** A place with a name, by which the game tells a team where its members are. */
typedef struct bw_location {
    bw_vec3 origin;
    int32_t cluster;
} bw_location;

typedef struct bw_level {
    const bw_map *map; /**< Borrowed. */
    const bw_mode *mode;
    float gravity; /**< The map's own, or 0 to follow the rules. */
    const bw_spawn *spawns;
    const bw_spot *spots;
    const bw_trigger *triggers;
    const bw_mover *movers;
    const bw_relay *relays;
    int32_t spawn_count, spot_count, trigger_count, mover_count, relay_count;
    int32_t optional_spot_count; /**< The last spots are for runes and hooks, often left out. */
    const bw_spot *buried; /**< Items that start inside a wall, and so are not among the spots. */
    int32_t buried_count;
    bw_objective_spot objectives[BW_MAX_OBJECTIVES]; /**< In the order of the mode's needs. */
    int32_t objective_count;
    const bw_location *locations;
    int32_t location_count;
    /** Seen from above, a bit for each square that a trigger is in. The squares wrap round. */
    uint64_t trigger_squares[64];
} bw_level;

/** Fails if the mode has nowhere to spawn, or the map is past a limit. */
BW_MUST_CHECK bool bw_level_create(const bw_map *map, const bw_mode *mode, bw_level **out,
                                   bw_error *err);
void bw_level_destroy(bw_level *level); /**< Accepts NULL. */

/** Fails if the map lacks something that the mode needs, so that nobody could score. */
BW_MUST_CHECK bool bw_level_is_complete(const bw_level *level, bw_error *err);
/** The spot of the team's flag, or BW_NONE. */
int32_t bw_level_flag(const bw_level *level, bw_team team);

/** The first objective with that role and team, or BW_NONE. */
int32_t bw_level_objective(const bw_level *level, bw_objective_role role, bw_team team);
/** Of an obelisk, about the origin of its spot. */
bw_box bw_obelisk_box(void);

static inline bw_team bw_other_team(bw_team team)
{
    return team == BW_TEAM_RED ? BW_TEAM_BLUE : BW_TEAM_RED;
}

/** The nearest location that might be seen from a point in that cluster, or BW_NONE. */
int32_t bw_level_location(const bw_level *level, bw_vec3 point, int32_t cluster);

/** False only if the box meets no trigger. */
bool bw_level_may_trigger(const bw_level *level, bw_box box);

static inline float bw_level_gravity(const bw_level *level, float usual)
{
    return level->gravity > 0 ? level->gravity : usual;
}

/** The mover standing at one of its stops. */
bw_solid bw_mover_at_stop(const bw_level *level, int32_t mover, int32_t stop);
/** Where the clock alone puts a bobbing platform, rotator or pendulum; others at their first stop.
 */
bw_solid bw_mover_at_time(const bw_level *level, int32_t mover, int32_t time_ms);
/** The velocity that carries something from `from` to the top of its arc at `apex`; zero if that
 * is no higher. */
bw_vec3 bw_launch_velocity(bw_vec3 from, bw_vec3 apex, float gravity);

#endif
