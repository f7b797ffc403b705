/* All that passes between a host and a bot: what one player's client would be sent, and what that
 * player's hands do. Weapons and items are indices into the bot's present tables. */
#ifndef BW_GAME_FRAME_H
#define BW_GAME_FRAME_H

#include "tables/tables.h"
#include "world/map/level.h"
#include "world/physics/flight.h"
#include "world/physics/move.h"

enum { BW_MAX_PLAYERS = 64 };

typedef struct bw_inventory {
    int32_t health, armour;
    int32_t handicap;  /**< In hundredths, or 0 for none: see bw_handicapped. */
    float armour_tier; /**< See bw_absorption. */
    int32_t powerup_until_ms[BW_POWERUP_COUNT];
    bool holds[BW_MAX_WEAPONS];
    int32_t ammo[BW_MAX_WEAPONS];
    bool has_holdable;
    int32_t holdable; /**< The item. */
    bool has_rune;
    int32_t rune; /**< The item. */
} bw_inventory;

/** What a handicap leaves of a limit of health or armour, or of damage dealt. */
static inline int32_t bw_handicapped(const bw_inventory *inventory, int32_t amount)
{
    return inventory->handicap == 0 || amount <= 0
               ? amount
               : bw_imax((int32_t)((int64_t)amount * inventory->handicap / 100), 1);
}

/** What it leaves of a spawn's or a medkit's health, whose part above normal is kept whole. */
static inline int32_t bw_handicapped_health(const bw_rules *rules, const bw_inventory *inventory,
                                            int32_t health)
{
    const int32_t extra = bw_imax(health - rules->health.normal, 0);
    return bw_handicapped(inventory, health - extra) + extra;
}

/** The share of a hit that the armour worn takes. It has no tier until an item gives it one. */
static inline float bw_absorption(const bw_rules *rules, const bw_inventory *inventory)
{
    return inventory->armour > 0 && inventory->armour_tier > 0 ? inventory->armour_tier
                                                               : rules->health.armour_absorbs;
}

/** Without a rune, one that changes nothing. */
static inline const bw_rune *bw_rune_held(const bw_tables *tables, const bw_inventory *inventory)
{
    static const bw_rune none = { .speed = 1, .fire_rate = 1, .damage = 1, .allows_armour = true };
    return inventory->has_rune ? &tables->items[inventory->rune].rune : &none;
}

/** What a player is told about itself. */
typedef struct bw_self {
    bool alive;
    bw_body body; /**< Standing on another player counts as BW_WORLD. */
    bw_angles view;
    bw_inventory inventory;
    int32_t weapon;    /**< In hand, or BW_NONE. */
    int32_t reload_ms; /**< Until the weapon can next fire or be put away. */
    bool switching;
    int32_t warps;       /**< Changes when a spawn or a teleporter has set `view` and the origin. */
    int32_t hits;        /**< Rises in each tick in which its damage landed on an enemy. */
    int32_t damage;      /**< Taken in the last tick, armour's part included. */
    bw_vec3 damage_from; /**< Unit vector toward the cause; zero when the world did it. */
} bw_self;

/** What can be seen of a player. */
typedef struct bw_player_view {
    bool playing; /**< The seat is taken by someone in the match. */
    bool alive, crouched, grounded, firing;
    bw_team team;
    bw_vec3 origin, velocity;
    bw_angles view;
    int32_t weapon;    /**< Or BW_NONE. */
    bool shielded;     /**< Nothing can hurt it for now. */
    uint32_t powerups; /**< A bit for each bw_powerup. */
    int32_t cluster;   /**< Of its origin: see bw_map_cluster. */
    int32_t score;
    bool eliminated; /**< It has no life left in this round. */
    int32_t cubes;   /**< They trail behind their carrier. */
    /** No client is sent this. A bot reads it only if its `enemy_health` is `exact`. */
    struct {
        int32_t health, armour;
    } hidden;
} bw_player_view;

typedef struct bw_missile {
    int32_t id; /**< Unlike that of any other missile in flight. */
    int32_t weapon;
    int32_t owner; /**< A seat, or BW_NONE. */
    int32_t fired_ms;
    bw_flight flight;
} bw_missile;

/** An item that a dying player left. */
typedef struct bw_drop {
    int32_t id;
    int32_t item;
    bw_vec3 origin;
} bw_drop;

/** A cry of pain gives away which quarter of normal health is left. */
enum { BW_PAIN_BANDS = 4 };

typedef enum bw_sound_kind {
    BW_SOUND_STEP, /**< Running, wading or swimming. */
    BW_SOUND_JUMP, /**< Also a jump pad, a splash or a hard landing. */
    BW_SOUND_SWITCH,
    BW_SOUND_SHOT,    /**< `what` is the weapon. */
    BW_SOUND_BURST,   /**< A missile of weapon `what`, fired by `player`, goes off. */
    BW_SOUND_PAIN,    /**< `what` is the band of health left, 0 (lowest quarter) to 3. */
    BW_SOUND_DEATH,   /**< Announced to all; `what` is the killer's seat or BW_NONE. */
    BW_SOUND_ARRIVAL, /**< A spawn, or the far end of a teleport. */
    BW_SOUND_PICKUP,  /**< `what` is the spot, or BW_NONE for a drop; `origin` is the player's. */
    BW_SOUND_RESPAWN  /**< The item of spot `what` is back. */
} bw_sound_kind;

typedef struct bw_sound {
    bw_sound_kind kind;
    int32_t player; /**< Who made it, or BW_NONE. */
    int32_t what;
    bw_vec3 origin;
} bw_sound;

typedef enum bw_flag_state { BW_FLAG_HOME, BW_FLAG_CARRIED, BW_FLAG_DROPPED } bw_flag_state;

/** A team's flag. Its state and its carrier are announced to all; where it is has to be seen. */
typedef struct bw_flag {
    bw_flag_state state;
    int32_t spot;    /**< Its home among the level's spots; BW_NONE if the map has no such flag. */
    int32_t carrier; /**< A seat, or BW_NONE. */
    bw_vec3 origin;
} bw_flag;

/** One of the level's objectives. All is announced but where a flag is, which has to be seen. */
typedef struct bw_objective_view {
    bw_team owner;    /**< Who holds it, or carries it, or always has it. */
    int32_t since_ms; /**< When the owner, or `is_away`, last changed. Only our own game tells. */
    bool is_away;     /**< A point between two rounds, or an obelisk that has fallen. */
    float health;     /**< Of an obelisk, from 0 to 1. */
    bw_flag place;    /**< Only a flag is ever away from home. */
} bw_objective_view;

enum { BW_MAX_CUBES = 96 };

/** What a death leaves in harvester. */
typedef struct bw_cube {
    int32_t id;
    bw_team team; /**< That of the player who died. */
    bw_vec3 origin;
} bw_cube;

typedef enum bw_order_kind {
    BW_ORDER_FREE,
    BW_ORDER_ATTACK,
    BW_ORDER_DEFEND,
    BW_ORDER_FOLLOW,
    BW_ORDER_POINT_A,
    BW_ORDER_POINT_B,
    BW_ORDER_CAMP /**< Guard the place where the speaker is. */
} bw_order_kind;

/** Said in team chat. */
typedef struct bw_order {
    bw_order_kind kind;
    int32_t from;
    int32_t to; /**< A seat, or BW_NONE for the speaker's whole team. */
} bw_order;

typedef enum bw_round_phase {
    BW_ROUND_NONE,      /**< The mode has no rounds. */
    BW_ROUND_COUNTDOWN, /**< Everyone has a life, and may move but not fire. */
    BW_ROUND_ON,
    BW_ROUND_OVER /**< The survivors may still move. */
} bw_round_phase;

typedef struct bw_round_state {
    bw_round_phase phase;
    int32_t number;    /**< From 1: the round that is on, or else the next. */
    int32_t starts_ms; /**< Of that round. The relay knows it only once it has come. */
    bw_team attackers; /**< If only one team may take a flag. */
} bw_round_state;

static inline bool bw_is_between_rounds(const bw_round_state *round)
{
    return round->phase == BW_ROUND_COUNTDOWN || round->phase == BW_ROUND_OVER;
}

/** The world after a tick. One serves every bot; each one's perception takes only its share. */
typedef struct bw_snapshot {
    int32_t time_ms;
    const bw_player_view *players; /**< By seat. */
    int32_t player_count;
    const bw_missile *missiles;
    int32_t missile_count;
    const bool *stocked; /**< By spot of the level: whether its item is there. */
    const bw_drop *drops;
    int32_t drop_count;
    const bw_solid *movers; /**< By mover of the level. */
    const bw_sound *sounds; /**< Made during the tick. */
    int32_t sound_count;
    const bw_flag *flags;   /**< Red and then blue; NULL except in capture the flag. */
    const bw_order *orders; /**< Given during the tick. */
    int32_t order_count;
    bw_round_state round;
    const bw_objective_view *objectives; /**< By objective of the level. */
    const bw_cube *cubes;
    int32_t cube_count;
} bw_snapshot;

typedef struct bw_frame {
    const bw_snapshot *world;
    const bw_self *self;
    int32_t seat;
} bw_frame;

/** A walking key gives at most this much of an axis. */
enum { BW_WALKING_AXIS = 64 };

typedef struct bw_command {
    bw_move_input move;
    bool attack;    /**< Also asks to respawn. */
    int32_t weapon; /**< The one wanted in hand, or BW_NONE for no wish. */
    bool use;       /**< Uses the holdable. */
    bool suicide;   /**< Gives up the life, as the game's `kill` command does. */
    int32_t duration_ms;
    int32_t lag_ms; /**< The player saw the others as they were this long before the last frame. */
    bool walks;     /**< Makes no footsteps. */
    bool talks;     /**< Is typing a message, which others can see. */
} bw_command;

#endif
