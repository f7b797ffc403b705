/* Rounds between teams. With one life each, the side that fights together wins. */
#include "brain/mind.h"
#include "brain/planning/modes/goals.h"

/* Team-mates draw the same lots, from the clock and their side, and so make for the same place
 * without a leader who might be lost, idle or dead. */
static bool rally(bw_bot *bot, bw_goal *out)
{
    const bw_nav *nav = bot->nav;
    const int32_t leg = bot->now.time_ms / bot->skill.rounds.rally_time_ms;
    bw_random lots = bw_random_seeded((uint64_t)leg, (uint64_t)bot->team.side);
    for (int32_t i = 0; i < nav->regions.count; i++) {
        const int32_t index = bw_random_below(&lots, nav->regions.count);
        const bw_region *region = &nav->regions.items[index];
        if (!region->walkable || isinf(bw_nav_seconds(nav, bot->traveller.node, region->place)))
            continue;
        const bw_goal goal = bw_goal_at_place(bot, BW_GOAL_SEARCH, index, region->place);
        const bool is_there =
            bw_seconds_to(bot, &goal) <
            (bot->goal.kind == BW_GOAL_DEFEND ? bw_seconds(bot->skill.team.guard_time_ms) : 1);
        return is_there ? bw_guard(bot, goal.node, true, out)
                        : bw_goal_offer(goal, bot->skill.team.urgency, out);
    }
    return false;
}

bool bw_elimination_goals(bw_bot *bot, bw_goal *out)
{
    if (bw_hold_post(bot, out))
        return true;
    const bool has_fight = bot->enemy != BW_NONE && bot->team.round.phase == BW_ROUND_ON;
    return !has_fight && !bw_is_hunting(bot) && rally(bot, out);
}

bool bw_ctf_elimination_goals(bw_bot *bot, bw_goal *out)
{
    const bw_teamwork *team = &bot->team;
    if (!team->has_flags || bot->nav->spot_places[team->own.spot] == BW_NONE)
        return bw_elimination_goals(bot, out);
    const int32_t home = bot->nav->places[bot->nav->spot_places[team->own.spot]].node;
    /* The flags cannot be touched yet, and whoever runs ahead starts the round alone. */
    if (team->round.phase != BW_ROUND_ON)
        return bw_guard(bot, home, false, out);
    /* Nobody is left to win our flag back. */
    if (team->own.state != BW_FLAG_HOME && !team->living_mates &&
        !(team->own.state == BW_FLAG_DROPPED && team->own.located))
        return false;
    return bw_ctf_goals(bot, out);
}
