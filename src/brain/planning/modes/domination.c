/* Domination: each bot answers for one point, and helps with the others while its own is safe. */
#include "brain/planning/modes/objectives.h"

static bw_goal nearest_to_take(const bw_bot *bot)
{
    bw_goal best = { .node = BW_NONE };
    for (int32_t i = 0; i < bot->level->objective_count; i++) {
        const bw_goal goal = bw_goal_at_objective(bot, BW_GOAL_CLAIM, i);
        if (!bw_holds(bot, i) && bw_seconds_to(bot, &goal) < bw_seconds_to(bot, &best))
            best = goal;
    }
    return best;
}

bool bw_domination_goals(bw_bot *bot, bw_goal *out)
{
    if (bot->level->objective_count == 0)
        return bw_hold_post(bot, out);
    const int32_t own = bw_own_point(bot);
    const bw_goal nearest = nearest_to_take(bot);
    const bool stays = bw_is_defender(bot) || bw_has_point_order(bot);
    if (!bw_has_point_order(bot) &&
        bw_seconds_to(bot, &nearest) < bw_seconds(bot->skill.team.guard_time_ms))
        return bw_press_on(bot, nearest, out);
    if (!bw_holds(bot, own) && bw_press_on(bot, bw_goal_at_objective(bot, BW_GOAL_CLAIM, own), out))
        return true;
    return (!stays && bw_press_on(bot, nearest, out)) || bw_guard_objective(bot, own, out);
}
