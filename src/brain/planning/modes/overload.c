/* Overload: most of the team lays siege to the enemy's obelisk, and the rest guard our own. */
#include "brain/planning/modes/objectives.h"

static bool can_shoot(const bw_bot *bot)
{
    for (int32_t i = 0; i < bot->tables->weapon_count; i++)
        if (bw_is_loaded(bot, &bot->now.self->inventory, i) &&
            bot->tables->weapons[i].kind != BW_MELEE)
            return true;
    return false;
}

bool bw_overload_goals(bw_bot *bot, bw_goal *out)
{
    const bw_objective_beliefs *beliefs = &bot->team.objectives;
    const int32_t home = bw_level_objective(bot->level, BW_OBJECTIVE_TARGET, beliefs->side);
    if (home == BW_NONE)
        return bw_hold_post(bot, out);
    if (bw_is_defender(bot))
        return bw_guard_objective(bot, home, out);
    /* Left to itself, it goes and arms itself. */
    if (!can_shoot(bot))
        return false;
    /* While it is down, there is time to fetch ammo. */
    if (beliefs->told[!home].is_away)
        return bw_guard_objective(bot, !home, out);
    return bw_circle(bot, BW_GOAL_BESIEGE, !home, bot->skill.team.urgency, out);
}
