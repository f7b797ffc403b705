/* Goals at the level's objectives, of which each mode makes its plan. Each part that fills in `out`
 * returns false if the bot cannot get there. */
#ifndef BW_BRAIN_PLANNING_MODES_OBJECTIVES_H
#define BW_BRAIN_PLANNING_MODES_OBJECTIVES_H

#include "brain/mind.h"
#include "brain/planning/modes/goals.h"

bw_vec3 bw_objective_origin(const bw_bot *bot, int32_t objective);
/** To touch it. Its `node` is BW_NONE if there is no way. */
bw_goal bw_goal_at_objective(const bw_bot *bot, bw_goal_kind kind, int32_t objective);
/** Offers the goal, and more urgently once it is almost in reach. */
bool bw_press_on(const bw_bot *bot, bw_goal goal, bw_goal *out);
/** Goes to the objective, and then keeps moving round it and in sight of it. */
bool bw_circle(bw_bot *bot, bw_goal_kind kind, int32_t objective, float urgency, bw_goal *out);
/** Keeps to the rooms round it, and goes for an enemy who comes near. */
bool bw_guard_objective(bw_bot *bot, int32_t objective, bw_goal *out);
/** Goes after the present enemy, if that is a carrier. */
bool bw_stop_carrier(const bw_bot *bot, bw_goal *out);
/** The point that it has been told to hold, or else the one that falls to its rank in the team. */
int32_t bw_own_point(const bw_bot *bot);

static inline bool bw_has_point_order(const bw_bot *bot)
{
    return bot->team.order.kind == BW_ORDER_POINT_A || bot->team.order.kind == BW_ORDER_POINT_B;
}

static inline bool bw_holds(const bw_bot *bot, int32_t objective)
{
    return bot->team.objectives.told[objective].owner == bot->team.objectives.side;
}

#endif
