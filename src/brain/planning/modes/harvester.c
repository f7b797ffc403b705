/* Harvester: holding the generator, gathering what it throws out, and running that to the enemy. */
#include "brain/planning/modes/objectives.h"

static bw_goal nearest_cube(const bw_bot *bot, bool wants_own)
{
    const bw_objective_beliefs *beliefs = &bot->team.objectives;
    bw_goal best = { .node = BW_NONE };
    for (int32_t i = 0; i < beliefs->cube_count; i++) {
        const bw_cube *cube = &beliefs->cubes[i];
        if (cube->team == beliefs->side && !wants_own)
            continue;
        const bw_goal goal = bw_goal_at_point(bot, BW_GOAL_COLLECT, cube->id, cube->origin);
        /* One that lies on a ledge, or is still in the air, cannot be run into. */
        if (bw_seconds_to(bot, &goal) < bw_seconds_to(bot, &best) &&
            fabsf(bot->nav->nodes[goal.node].origin.z - cube->origin.z) <
                bot->tables->rules.pickups.reach)
            best = goal;
    }
    best.touches = true;
    return best;
}

bool bw_harvester_goals(bw_bot *bot, bw_goal *out)
{
    const bw_objective_beliefs *beliefs = &bot->team.objectives;
    const int32_t generator = bw_level_objective(bot->level, BW_OBJECTIVE_GENERATOR, BW_TEAM_NONE);
    const int32_t home = bw_level_objective(bot->level, BW_OBJECTIVE_RECEPTACLE, beliefs->side);
    if (home == BW_NONE)
        return bw_hold_post(bot, out);
    const bool is_laden = bw_carries_flag(bot, bot->now.seat);
    const bw_goal cube = nearest_cube(bot, !is_laden);
    const bw_goal deliver = bw_goal_at_objective(bot, BW_GOAL_DELIVER, !home);
    const bool is_near =
        bw_seconds_to(bot, &cube) <
        bw_min(bw_seconds(bot->skill.team.guard_time_ms), bw_seconds_to(bot, &deliver));
    if (is_laden)
        return bw_goal_offer(is_near ? cube : deliver, bot->skill.team.flag_urgency, out);
    if (bw_stop_carrier(bot, out))
        return true;
    if (bw_is_defender(bot) && (!is_near || bot->team.order.kind == BW_ORDER_DEFEND))
        return bw_guard_objective(bot, home, out);
    if (bw_press_on(bot, cube, out))
        return true;
    const uint64_t laden_mates = beliefs->carriers & bot->team.living_mates;
    if (laden_mates && bw_escort(bot, __builtin_ctzll(laden_mates), out))
        return true;
    bw_goal look = bw_goal_at_objective(bot, BW_GOAL_COLLECT, generator);
    look.index = BW_NONE;
    return (beliefs->expects_cubes && bw_press_on(bot, look, out)) ||
           bw_guard_objective(bot, generator, out);
}
