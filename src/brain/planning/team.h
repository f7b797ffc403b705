/* Team play: what the bot knows of its team and the flags, and the role that follows from it. Bots
 * do not confer. Each works out the same division of labour from what all are told. */
#ifndef BW_BRAIN_PLANNING_TEAM_H
#define BW_BRAIN_PLANNING_TEAM_H

#include "brain/planning/goal.h"

/** The game sends its overlay of team-mates this often. */
enum { BW_OVERLAY_MS = 1000 };

typedef struct bw_flag_belief {
    bw_flag_state state;
    int32_t spot, carrier;
    bool located; /**< `origin` is where it lies, or where its carrier was last known to be. */
    bw_vec3 origin;
} bw_flag_belief;

/** The size of a buffer. */
enum { BW_SEEN_CUBES = 8 };

/** What it knows of the level's objectives. */
typedef struct bw_objective_beliefs {
    bw_team side; /**< Its own. */
    struct {
        bw_team owner;
        bool is_away;
    } told[BW_MAX_OBJECTIVES];
    bw_flag_belief flag;
    uint64_t carriers; /**< A bit for each seat that it knows to have the flag, or cubes. */
    bw_cube cubes[BW_SEEN_CUBES];
    int32_t cube_count;
    bool expects_cubes; /**< An enemy has died since it was last at the generator. */
} bw_objective_beliefs;

/** One line of the team overlay. */
typedef struct bw_mate_report {
    int32_t location; /**< Of the level; BW_NONE where the map names none. */
    int32_t since_ms;
} bw_mate_report;

typedef struct bw_teamwork {
    uint64_t mates, living_mates; /**< A bit for each seat, the bot's own aside. */
    int32_t opponents;
    int32_t opponents_left; /**< Those who are not eliminated, as the scoreboard shows. */
    bw_team side;
    bw_round_state round;
    bw_mate_report reports[BW_MAX_PLAYERS];
    uint64_t met; /**< Living team-mates whose track, however old, is still worth following up. */
    int32_t overlay_ms;
    bool has_flags;
    bw_flag_belief own, theirs;
    bw_objective_beliefs objectives;
    bw_order order; /**< BW_ORDER_FREE when it has none. */
    bw_vec3 order_origin;
    int32_t order_ms;
    bool has_news; /**< A flag or an order has changed since the last plan. */
} bw_teamwork;

/** Where the bot has lately seen or heard a living team-mate, or else the place that the overlay
 * names. False if it has neither. */
bool bw_locate_mate(const bw_bot *bot, int32_t seat, bw_vec3 *out);
/** How many team-mates are about, counting each for less with distance. */
float bw_mates_near(const bw_bot *bot, bw_vec3 point);
bool bw_carries_flag(const bw_bot *bot, int32_t seat);
/** Whether it is time to end the round, whatever the risk. */
bool bw_is_hunting(const bw_bot *bot);
/** The factor on the cost of a death: 1 in a mode without rounds. */
float bw_life_value(const bw_bot *bot);
/** False when the team needs nothing of the bot but to fight. */
bool bw_team_goal(bw_bot *bot, bw_goal *out);

#endif
