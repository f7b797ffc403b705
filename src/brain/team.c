#include "brain/mind.h"

float bw_mates_near(const bw_bot *bot, bw_vec3 point)
{
    float count = 0;
    for (uint64_t seats = bot->team.living_mates; seats;)
        count += bw_max(1 - bw_distance(bot->team.positions[bw_take_seat(&seats)], point) /
                                bw_max(bot->skill.team.spacing, 1),
                        0);
    return count;
}

bool bw_carries_flag(const bw_bot *bot, int32_t seat)
{
    const bw_teamwork *team = &bot->team;
    return team->has_flags &&
           ((team->own.state == BW_BANNER_CARRIED && team->own.carrier == seat) ||
            (team->theirs.state == BW_BANNER_CARRIED && team->theirs.carrier == seat));
}

static bool give(bw_goal goal, float urgency, bw_goal *out)
{
    *out = goal;
    out->urgency = urgency;
    return goal.node != BW_NONE;
}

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
    if (flag->state == BW_BANNER_HOME)
        return at_base(bot, kind, flag);
    if (flag->located) {
        bw_goal goal = bw_goal_at_point(bot, kind, BW_NONE, flag->origin);
        goal.touches = flag->state == BW_BANNER_DROPPED;
        if (goal.node != BW_NONE)
            return goal;
    }
    return at_base(bot, kind, otherwise);
}

static float leash_seconds(const bw_bot *bot)
{
    return bot->skill.team.guard_leash * bw_seconds(bot->skill.team.guard_time_ms);
}

static float seconds_to(const bw_bot *bot, const bw_goal *goal)
{
    return goal->node == BW_NONE ? INFINITY
                                 : bw_nav_estimate(bot->nav, bot->traveller.node, goal->node);
}

/* Goes for an enemy who comes near the post, and otherwise keeps moving round it. */
static bool guard(bw_bot *bot, int32_t post, bool may_sally, bw_goal *out)
{
    const float radius = bw_seconds(bot->skill.team.guard_time_ms);
    if (bot->enemy != BW_NONE && may_sally) {
        const bw_goal after = bw_goal_after_enemy(bot);
        if (after.node != BW_NONE && bw_nav_estimate(bot->nav, after.node, post) < radius)
            return give(after, bot->skill.team.guard_urgency, out);
    }
    bw_goal round = bw_goal_in_region(bot, BW_GOAL_DEFEND, post, radius);
    if (round.node == BW_NONE)
        round = bw_goal_at_point(bot, BW_GOAL_DEFEND, BW_NONE, bot->nav->nodes[post].origin);
    return give(round, bot->skill.team.guard_urgency, out);
}

static bool escort(const bw_bot *bot, int32_t seat, bw_goal *out)
{
    const bw_vec3 origin = bw_awareness_sees(bot, seat) ? bot->awareness.tracks[seat].origin
                                                        : bot->team.positions[seat];
    const bool beside =
        bw_distance(origin, bot->now.self->body.origin) < bot->skill.team.escort_distance;
    if (beside && bot->enemy != BW_NONE &&
        give(bw_goal_after_enemy(bot), bot->skill.team.urgency, out))
        return true;
    return give(
        bw_goal_at_point(bot, BW_GOAL_ESCORT, seat, beside ? bot->now.self->body.origin : origin),
        beside ? bot->skill.team.guard_urgency : bot->skill.team.urgency, out);
}

static bool recover(bw_bot *bot, bw_goal *out)
{
    const bw_teamwork *team = &bot->team;
    if (bot->enemy != BW_NONE && bw_carries_flag(bot, bot->enemy) &&
        give(bw_goal_after_enemy(bot), bot->skill.team.flag_urgency, out))
        return true;
    const bw_goal goal = at_flag(bot, BW_GOAL_RECOVER, &team->own, &team->theirs);
    /* The carrier hides somewhere about its own base, waiting to score. */
    const bool searching =
        bot->goal.kind == BW_GOAL_DEFEND && seconds_to(bot, &goal) < leash_seconds(bot);
    if (!team->own.located && (searching || seconds_to(bot, &goal) < 1))
        return guard(bot, goal.node, true, out);
    return give(goal, team->own.located ? bot->skill.team.flag_urgency : bot->skill.team.urgency,
                out);
}

static bool is_defender(const bw_bot *bot)
{
    const bw_teamwork *team = &bot->team;
    if (team->order.kind != BW_ORDER_FREE)
        return team->order.kind == BW_ORDER_DEFEND;
    const int32_t rank = __builtin_popcountll(team->mates >> (uint32_t)bot->now.seat);
    return rank <
           (int32_t)((float)(__builtin_popcountll(team->mates) + 1) * bot->skill.team.defence);
}

static bool is_within_reach(const bw_bot *bot, const bw_flag_belief *flag)
{
    const bw_goal goal = at_flag(bot, BW_GOAL_RECOVER, flag, flag);
    return flag->state != BW_BANNER_HOME && flag->located &&
           seconds_to(bot, &goal) < bw_seconds(bot->skill.team.guard_time_ms);
}

static bool play_for_flags(bw_bot *bot, bw_goal *out)
{
    const bw_teamwork *team = &bot->team;
    const int32_t home = bot->nav->places[bot->nav->spot_places[team->own.spot]].node;
    const bool own_is_out = team->own.state != BW_BANNER_HOME;
    if (bw_carries_flag(bot, bot->now.seat)) {
        if (team->own.state == BW_BANNER_DROPPED && is_within_reach(bot, &team->own))
            return recover(bot, out);
        const bw_goal capture = at_base(bot, BW_GOAL_CAPTURE, &team->own);
        const bool waiting = own_is_out && seconds_to(bot, &capture) < leash_seconds(bot);
        return waiting ? guard(bot, home, false, out)
                       : give(capture, bot->skill.team.flag_urgency, out);
    }
    if (team->theirs.state == BW_BANNER_DROPPED && is_within_reach(bot, &team->theirs))
        return give(at_flag(bot, BW_GOAL_TAKE_FLAG, &team->theirs, &team->theirs),
                    bot->skill.team.flag_urgency, out);
    if (own_is_out && (is_defender(bot) || team->theirs.state == BW_BANNER_CARRIED ||
                       is_within_reach(bot, &team->own)))
        return recover(bot, out);
    if (is_defender(bot))
        return guard(bot, home, true, out);
    if (team->theirs.state == BW_BANNER_CARRIED)
        return escort(bot, team->theirs.carrier, out);
    const bw_goal take = at_flag(bot, BW_GOAL_TAKE_FLAG, &team->theirs, &team->theirs);
    if (team->theirs.state != BW_BANNER_HOME && !team->theirs.located && take.node != BW_NONE)
        return guard(bot, take.node, true, out);
    const bool near = seconds_to(bot, &take) < bw_seconds(bot->skill.team.guard_time_ms);
    return give(take, near ? bot->skill.team.flag_urgency : bot->skill.team.urgency, out);
}

bool bw_team_goal(bw_bot *bot, bw_goal *out)
{
    bw_teamwork *team = &bot->team;
    if (bot->now.time_ms - team->order_ms > bot->skill.team.order_time_ms ||
        !(team->mates >> (uint32_t)team->order.from & 1U))
        team->order.kind = BW_ORDER_FREE;
    const bool has_flags = team->has_flags && bot->nav->spot_places[team->own.spot] != BW_NONE &&
                           bot->nav->spot_places[team->theirs.spot] != BW_NONE;
    if (team->order.kind == BW_ORDER_FOLLOW &&
        (team->living_mates >> (uint32_t)team->order.from & 1U) &&
        !bw_carries_flag(bot, bot->now.seat))
        return escort(bot, team->order.from, out);
    if (has_flags)
        return play_for_flags(bot, out);
    if (team->order.kind != BW_ORDER_DEFEND)
        return false;
    const bw_goal post = bw_goal_at_point(bot, BW_GOAL_DEFEND, BW_NONE, team->order_origin);
    return post.node != BW_NONE && guard(bot, post.node, true, out);
}
