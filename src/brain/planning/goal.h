/* Goals: where the bot is going when it is not turning aside for an item, and why. */
#ifndef BW_BRAIN_PLANNING_GOAL_H
#define BW_BRAIN_PLANNING_GOAL_H

#include "brain/planning/worth.h"
#include "nav/follow/route.h"

typedef enum bw_goal_kind {
    BW_GOAL_NONE,
    BW_GOAL_AIR,     /**< Air. */
    BW_GOAL_ATTACK,  /**< The enemy in view; `index` is the seat. */
    BW_GOAL_CHASE,   /**< One who was seen, or only heard. */
    BW_GOAL_SEARCH,  /**< Where enemies tend to be; `index` is the region. */
    BW_GOAL_RETREAT, /**< Where they do not. */
    BW_GOAL_CAMP,    /**< A spot to hold; `index` is the node. */
    BW_GOAL_TAKE_FLAG,
    BW_GOAL_CAPTURE,
    BW_GOAL_RECOVER,
    /* In these four, `index` is one of the level's objectives. */
    BW_GOAL_CLAIM,
    BW_GOAL_HOLD,
    BW_GOAL_BESIEGE,
    BW_GOAL_DELIVER,
    BW_GOAL_COLLECT, /**< `index` is the id of a cube, or BW_NONE for any. */
    BW_GOAL_DEFEND,  /**< A region near what is to be guarded. */
    BW_GOAL_ESCORT   /**< `index` is the seat. */
} bw_goal_kind;

/** Whether the index of such a goal is a seat. */
static inline bool bw_goal_is_a_player(bw_goal_kind kind)
{
    return kind == BW_GOAL_ATTACK || kind == BW_GOAL_CHASE || kind == BW_GOAL_ESCORT;
}

typedef struct bw_goal {
    bw_goal_kind kind;
    int32_t index;
    bw_destination to;
    int32_t node; /**< One that counts as there, or BW_NONE. */
    bool touches; /**< There is something at `point` to run into. */
    bw_vec3 point;
    float urgency; /**< Points lost for each second's delay. */
    int32_t deadline_ms;
    bool ended; /**< It has got there, or there is no way. */
} bw_goal;

bw_goal bw_goal_at_place(const bw_bot *bot, bw_goal_kind kind, int32_t index, int32_t place);
/** Its `node` is BW_NONE where there is no safe floor that the bot can get to. */
bw_goal bw_goal_at_point(const bw_bot *bot, bw_goal_kind kind, int32_t index, bw_vec3 point);
/** The present one if it is of that kind and not over; otherwise the region that suits best, within
 * `radius` seconds of the node `anchor`, unless that is BW_NONE. */
bw_goal bw_goal_in_region(bw_bot *bot, bw_goal_kind kind, int32_t anchor, float radius);
/** Attacking or chasing the present enemy. */
bw_goal bw_goal_after_enemy(const bw_bot *bot);
/** How long a trip that should take that long is given. */
int32_t bw_allowance_ms(const bw_bot *bot, float seconds);
/** The chance that a known enemy is still to be found by someone who gets there in that time. */
float bw_chance_to_catch(const bw_bot *bot, int32_t seat, float seconds);
/** The traffic of a region, and more for a point of it that is near the present enemy. */
float bw_exposure_at(const bw_bot *bot, int32_t region, bw_vec3 point);

void bw_goal_clear(bw_bot *bot);
void bw_choose_goal(bw_bot *bot, const bw_appraisal *appraisal);

#endif
