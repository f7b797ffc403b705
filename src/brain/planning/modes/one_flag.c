/* One flag: getting the neutral flag to the enemy's base, and keeping it from our own. */
#include "brain/planning/modes/objectives.h"

static bw_goal at_flag(const bw_bot *bot, int32_t objective)
{
    const bw_flag_belief *flag = &bot->team.objectives.flag;
    if (flag->state == BW_FLAG_HOME)
        return bw_goal_at_objective(bot, BW_GOAL_TAKE_FLAG, objective);
    if (!flag->located)
        return (bw_goal){ .node = BW_NONE };
    bw_goal goal = bw_goal_at_point(bot, BW_GOAL_TAKE_FLAG, BW_NONE, flag->origin);
    goal.touches = flag->state == BW_FLAG_DROPPED;
    return goal;
}

bool bw_one_flag_goals(bw_bot *bot, bw_goal *out)
{
    const bw_objective_beliefs *beliefs = &bot->team.objectives;
    const int32_t flag = bw_level_objective(bot->level, BW_OBJECTIVE_FLAG, BW_TEAM_NONE);
    const int32_t home = bw_level_objective(bot->level, BW_OBJECTIVE_BASE, beliefs->side);
    if (home == BW_NONE)
        return bw_hold_post(bot, out);
    const bw_goal deliver = bw_goal_at_objective(bot, BW_GOAL_DELIVER, !home);
    if (bw_carries_flag(bot, bot->now.seat))
        return bw_goal_offer(deliver, bot->skill.team.flag_urgency, out);
    if (bw_stop_carrier(bot, out))
        return true;
    const bw_goal take = at_flag(bot, flag);
    if (!bw_holds(bot, flag) &&
        bw_seconds_to(bot, &take) < bw_seconds(bot->skill.team.guard_time_ms) &&
        bot->team.order.kind != BW_ORDER_DEFEND)
        return bw_press_on(bot, take, out);
    if (bw_is_defender(bot))
        return bw_guard_objective(bot, home, out);
    if (bw_holds(bot, flag))
        return bw_escort(bot, beliefs->flag.carrier, out) || bw_guard_objective(bot, !home, out);
    if (bw_press_on(bot, take, out))
        return true;
    /* Wherever their carrier is, it is on its way to our base. A lost flag is searched for. */
    return beliefs->flag.state == BW_FLAG_CARRIED && bw_guard_objective(bot, home, out);
}
