/* The one stream in which a match tells what happens. Tallies, replays and feeds all read it. */
#ifndef BW_GAME_EVENT_H
#define BW_GAME_EVENT_H

#include <stdint.h>

#include "base/vec.h"

typedef enum bw_event_kind {
    BW_EVENT_SPAWN,    /**< `actor` starts a life. */
    BW_EVENT_TELEPORT, /**< `actor` arrives at `origin`. */
    BW_EVENT_SHOT,     /**< `actor` fires `weapon`, with however many pellets. */
    BW_EVENT_TRACER,   /**< One pellet of an instant or melee shot ends at `origin`. */
    BW_EVENT_BURST,    /**< A projectile goes off. */
    BW_EVENT_HIT,      /**< A shot first damages an enemy: at most once a shot. */
    BW_EVENT_DAMAGE,   /**< `victim` loses `amount` of health and armour together. */
    BW_EVENT_DEATH,    /**< `actor` is credited: another player, the victim, or nobody. */
    BW_EVENT_SCORE,    /**< The score of `actor` changes by `amount`. */
    BW_EVENT_PICKUP,   /**< `actor` takes `item`. */
    BW_EVENT_DROP,     /**< The dying `actor` lets go of `item`. */
    BW_EVENT_RESTOCK,  /**< `item` appears where the map puts it. */
    BW_EVENT_USE,      /**< `actor` uses the holdable `item`. */
    BW_EVENT_DRY_FIRE, /**< `actor` pulls the trigger of an empty `weapon`. */
    BW_EVENT_BOUNCE,   /**< A projectile bounces. */
    BW_EVENT_STICK,    /**< A mine sticks. */
    BW_EVENT_TRIP,     /**< A mine is set off. */
    BW_EVENT_BLAST,    /**< The blast of a holdable begins. */
    BW_EVENT_ROUND_BEGUN,
    BW_EVENT_ELIMINATED, /**< `actor` has lost its last life of the round. */
    /** `amount` is the bw_team that won, and `actor` the sole survivor or whoever captured. */
    BW_EVENT_ROUND_ENDED,
    BW_EVENT_OBJECTIVE, /**< See bw_deed. */
    /* In these, `amount` is the bw_team whose flag it is. */
    BW_EVENT_FLAG_TAKEN,
    BW_EVENT_FLAG_DROPPED,
    BW_EVENT_FLAG_RETURNED, /**< `actor` is BW_NONE when it goes home by itself. */
    BW_EVENT_FLAG_CAPTURED
} bw_event_kind;

typedef enum bw_cause {
    BW_CAUSE_WEAPON,
    BW_CAUSE_TELEFRAG,
    BW_CAUSE_FALL,
    BW_CAUSE_LAVA,
    BW_CAUSE_SLIME,
    BW_CAUSE_DROWNING,
    BW_CAUSE_PIT, /**< Any place that the map makes harmful. */
    BW_CAUSE_CRUSHER,
    BW_CAUSE_BLAST,   /**< Of a holdable. */
    BW_CAUSE_SUICIDE, /**< The player gave up the life. */
    BW_CAUSE_COUNT
} bw_cause;

/** What points were given for, where a game has a medal or a message for it. */
typedef enum bw_merit {
    BW_MERIT_NONE,
    BW_MERIT_DEFENCE,
    BW_MERIT_ASSIST,
    BW_MERIT_CARRIER_KILL
} bw_merit;

/** What decided a round. */
typedef enum bw_ending {
    BW_ENDING_DRAW,
    BW_ENDING_WIPE_OUT,
    BW_ENDING_CAPTURE,
    /* These three come when time runs out. */
    BW_ENDING_SURVIVORS,
    BW_ENDING_HEALTH,
    BW_ENDING_DEFENCE
} bw_ending;

/** What happens at one of the level's objectives. `actor` is BW_NONE where nobody does it. */
typedef enum bw_deed {
    BW_DEED_TAKE, /**< A point, the flag, or a cube from that generator. */
    BW_DEED_DROP,
    BW_DEED_RETURN,       /**< The flag goes home, or a player destroys a cube of its own team. */
    BW_DEED_HIT,          /**< An obelisk loses `amount` of health. */
    BW_DEED_CARRIER_KILL, /**< `amount` is how much the victim carried. */
    BW_DEED_SCORE         /**< The team gains `amount`. */
} bw_deed;

/** Seats, weapons and items are BW_NONE where they do not apply. Indices are those of the tables
 * in force at the time. */
typedef struct bw_event {
    bw_event_kind kind;
    int32_t time_ms;
    int32_t actor, victim;
    int32_t weapon; /**< For a death by a hazard, the weapon that pushed the victim there. */
    int32_t item;
    int32_t amount;
    bw_cause cause; /**< Of damage or a death. */
    bw_merit merit; /**< Of a score. */
    bw_ending ending;
    bool friendly; /**< The actor of damage or a death is the victim's team-mate. */
    bool splash;   /**< Damage or a death came of a blast, not of a direct hit. */
    bw_deed deed;
    int32_t objective, team; /**< Of a deed, and the bw_team that it is done for. */
    bw_vec3 origin;
    bw_vec3 normal; /**< Of what a pellet or a projectile struck; zero for the sky, or nothing. */
} bw_event;

typedef struct bw_sink {
    void (*take)(void *context, const bw_event *event); /**< NULL discards them. */
    void *context;
    bool skips_tracers; /**< Then a shot that can hit nobody need not be traced to its wall. */
} bw_sink;

/** One lower-case word. */
static inline const char *bw_cause_name(bw_cause cause)
{
    static const char *const names[BW_CAUSE_COUNT] = { "weapon", "telefrag", "fall", "lava",
                                                       "slime",  "drowning", "pit",  "crusher",
                                                       "blast",  "suicide" };
    return names[cause];
}

#endif
