/* Capture the flag: taking theirs, bringing it home, and keeping our own. */
#include "brain/mind.h"
#include "brain/planning/modes/goals.h"

static bw_goal at_base(const bw_bot *bot, bw_goal_kind kind, const bw_flag_belief *flag)
{
    const int32_t place = bot->nav->spot_places[flag->spot];
    bw_goal goal = bw_goal_at_place(bot, kind, flag->spot, place);
    if (isinf(bw_nav_seconds(bot->nav, bot->traveller.node, place)))
        goal.node = BW_NONE;
    return goal;
}

/* A flag that is not at home and has not been located is looked for along the way to `otherwise`.
 */
static bw_goal at_flag(const bw_bot *bot, bw_goal_kind kind, const bw_flag_belief *flag,
                       const bw_flag_belief *otherwise)
{
    if (flag->state == BW_FLAG_HOME)
        return at_base(bot, kind, flag);
    if (flag->located) {
        bw_goal goal = bw_goal_at_point(bot, kind, BW_NONE, flag->origin);
        goal.touches = flag->state == BW_FLAG_DROPPED;
        if (goal.node != BW_NONE)
            return goal;
    }
    return at_base(bot, kind, otherwise);
}

static bool recover(bw_bot *bot, bw_goal *out)
{
    const bw_teamwork *team = &bot->team;
    if (bot->enemy != BW_NONE && bw_carries_flag(bot, bot->enemy) &&
        bw_goal_offer(bw_goal_after_enemy(bot), bot->skill.team.flag_urgency, out))
        return true;
    const bw_goal goal = at_flag(bot, BW_GOAL_RECOVER, &team->own, &team->theirs);
    /* The carrier hides somewhere about its own base, waiting to score. */
    if (!team->own.located && bw_has_come_to(bot, &goal))
        return bw_guard(bot, goal.node, true, out);
    return bw_goal_offer(
        goal, team->own.located ? bot->skill.team.flag_urgency : bot->skill.team.urgency, out);
}

static bool is_within_reach(const bw_bot *bot, const bw_flag_belief *flag)
{
    const bw_goal goal = at_flag(bot, BW_GOAL_RECOVER, flag, flag);
    return flag->state != BW_FLAG_HOME && flag->located &&
           bw_seconds_to(bot, &goal) < bw_seconds(bot->skill.team.guard_time_ms);
}

static bool play_for_flags(bw_bot *bot, bw_goal *out)
{
    const bw_teamwork *team = &bot->team;
    const int32_t home = bot->nav->places[bot->nav->spot_places[team->own.spot]].node;
    const bool own_is_out = team->own.state != BW_FLAG_HOME;
    if (bw_carries_flag(bot, bot->now.seat)) {
        if (team->own.state == BW_FLAG_DROPPED && is_within_reach(bot, &team->own))
            return recover(bot, out);
        const bw_goal capture = at_base(bot, BW_GOAL_CAPTURE, &team->own);
        const bool waiting = own_is_out && bw_seconds_to(bot, &capture) < bw_leash_seconds(bot);
        return waiting ? bw_guard(bot, home, false, out)
                       : bw_goal_offer(capture, bot->skill.team.flag_urgency, out);
    }
    if (team->theirs.state == BW_FLAG_DROPPED && is_within_reach(bot, &team->theirs))
        return bw_goal_offer(at_flag(bot, BW_GOAL_TAKE_FLAG, &team->theirs, &team->theirs),
                             bot->skill.team.flag_urgency, out);
    if (own_is_out && (bw_is_defender(bot) || team->theirs.state == BW_FLAG_CARRIED ||
                       is_within_reach(bot, &team->own)))
        return recover(bot, out);
    if (bw_is_defender(bot))
        return bw_guard(bot, home, true, out);
    /* Wherever the carrier is, it is on its way home. */
    if (team->theirs.state == BW_FLAG_CARRIED)
        return bw_escort(bot, team->theirs.carrier, out) || bw_guard(bot, home, true, out);
    const bw_goal take = at_flag(bot, BW_GOAL_TAKE_FLAG, &team->theirs, &team->theirs);
    if (team->theirs.state != BW_FLAG_HOME && !team->theirs.located && take.node != BW_NONE)
        return bw_guard(bot, take.node, true, out);
    const bool near = bw_seconds_to(bot, &take) < bw_seconds(bot->skill.team.guard_time_ms);
    return bw_goal_offer(take, near ? bot->skill.team.flag_urgency : bot->skill.team.urgency, out);
}

bool bw_ctf_goals(bw_bot *bot, bw_goal *out)
{
    const bw_teamwork *team = &bot->team;
    const bool are_in_reach = team->has_flags && bot->nav->spot_places[team->own.spot] != BW_NONE &&
                              bot->nav->spot_places[team->theirs.spot] != BW_NONE;
    return are_in_reach ? play_for_flags(bot, out) : bw_hold_post(bot, out);
}
