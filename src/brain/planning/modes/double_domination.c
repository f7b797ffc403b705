/* Double domination: half of the team for each point. One touch by an enemy spoils a hold, so they
 * keep close to it. */
#include "brain/planning/modes/objectives.h"

bool bw_double_domination_goals(bw_bot *bot, bw_goal *out)
{
    if (bot->level->objective_count == 0)
        return bw_hold_post(bot, out);
    const int32_t own = bw_own_point(bot), other = !own;
    /* While the points are away, there is time to fetch things. */
    if (bot->team.objectives.told[own].is_away)
        return bw_circle(bot, BW_GOAL_HOLD, own, bot->skill.team.guard_urgency, out);
    const bw_goal detour = bw_goal_at_objective(bot, BW_GOAL_CLAIM, other);
    const bool is_passing = bw_seconds_to(bot, &detour) < bw_seconds(bot->skill.team.guard_time_ms);
    const bool is_alone = bot->team.mates == 0;
    if (!bw_has_point_order(bot) && !bw_holds(bot, other) &&
        (is_passing || (is_alone && bw_holds(bot, own))) && bw_press_on(bot, detour, out))
        return true;
    if (!bw_holds(bot, own))
        return bw_press_on(bot, bw_goal_at_objective(bot, BW_GOAL_CLAIM, own), out);
    return bw_circle(bot, BW_GOAL_HOLD, own,
                     bw_holds(bot, other) ? bot->skill.team.flag_urgency : bot->skill.team.urgency,
                     out);
}
