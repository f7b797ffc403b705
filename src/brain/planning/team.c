#include "brain/mind.h"

/* The overlay comes round once a second, so it may tell of a move that the bot has just watched. */
static bool has_moved_on(const bw_bot *bot, int32_t seat)
{
    const bw_mate_report *report = &bot->team.reports[seat];
    return report->location != BW_NONE &&
           bot->awareness.tracks[seat].sensed_ms < report->since_ms - BW_OVERLAY_MS;
}

static bool has_sensed(const bw_bot *bot, int32_t seat)
{
    return (bot->awareness.known >> (uint32_t)seat & 1U) && !has_moved_on(bot, seat);
}

bool bw_locate_mate(const bw_bot *bot, int32_t seat, bw_vec3 *out)
{
    const int32_t location = bot->team.reports[seat].location;
    const bool is_sensed = has_sensed(bot, seat);
    if (!is_sensed && location == BW_NONE)
        return false;
    *out = is_sensed ? bot->awareness.tracks[seat].origin : bot->level->locations[location].origin;
    return true;
}

float bw_mates_near(const bw_bot *bot, bw_vec3 point)
{
    float count = 0;
    bw_vec3 origin;
    for (uint64_t seats = bot->team.living_mates; seats;)
        if (bw_locate_mate(bot, bw_take_seat(&seats), &origin))
            count += bw_max(1 - bw_distance(origin, point) / bw_max(bot->skill.team.spacing, 1), 0);
    return count;
}

bool bw_carries_flag(const bw_bot *bot, int32_t seat)
{
    const bw_teamwork *team = &bot->team;
    return team->has_flags &&
           ((team->own.state == BW_FLAG_CARRIED && team->own.carrier == seat) ||
            (team->theirs.state == BW_FLAG_CARRIED && team->theirs.carrier == seat));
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

static bool has_come_to(const bw_bot *bot, const bw_goal *goal)
{
    const bool searching =
        bot->goal.kind == BW_GOAL_DEFEND && seconds_to(bot, goal) < leash_seconds(bot);
    return searching || seconds_to(bot, goal) < 1;
}

/* A map may hang a location's name in mid-air, or over a pit. */
static bw_vec3 nearest_ground(const bw_bot *bot, bw_vec3 point)
{
    bw_vec3 nearest = point;
    float least = INFINITY;
    for (int32_t i = 0; i < bot->nav->regions.count; i++) {
        const bw_region *region = &bot->nav->regions.items[i];
        const bw_vec3 origin = bot->nav->nodes[bot->nav->places[region->place].node].origin;
        const float distance = bw_distance_squared(origin, point);
        if (region->walkable && distance < least) {
            least = distance;
            nearest = origin;
        }
    }
    return nearest;
}

/* Where the team-mate was last met, and then round the place that the overlay names. */
static bool look_for_mate(bw_bot *bot, int32_t seat, bw_goal *out)
{
    const uint64_t bit = (uint64_t)1 << (uint32_t)seat;
    bw_vec3 origin = bot->awareness.tracks[seat].origin;
    if ((bot->team.met & bit) && !has_moved_on(bot, seat)) {
        const bw_goal goal = bw_goal_at_point(bot, BW_GOAL_ESCORT, seat, origin);
        const bool has_gone =
            goal.node == bot->traveller.node ||
            bw_distance(origin, bot->now.self->body.origin) < bot->skill.footwork.personal_space;
        if (!has_gone && give(goal, bot->skill.team.urgency, out))
            return true;
        bot->team.met &= ~bit;
    }
    if (!bw_locate_mate(bot, seat, &origin))
        return false;
    const bw_goal goal = bw_goal_at_point(bot, BW_GOAL_ESCORT, seat, nearest_ground(bot, origin));
    return has_come_to(bot, &goal) ? guard(bot, goal.node, true, out)
                                   : give(goal, bot->skill.team.urgency, out);
}

/** False if the bot has no idea where the team-mate is, or cannot get there. */
static bool escort(bw_bot *bot, int32_t seat, bw_goal *out)
{
    if (!has_sensed(bot, seat))
        return look_for_mate(bot, seat, out);
    const bw_vec3 origin = bot->awareness.tracks[seat].origin;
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
    if (!team->own.located && has_come_to(bot, &goal))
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
    return flag->state != BW_FLAG_HOME && flag->located &&
           seconds_to(bot, &goal) < bw_seconds(bot->skill.team.guard_time_ms);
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
        const bool waiting = own_is_out && seconds_to(bot, &capture) < leash_seconds(bot);
        return waiting ? guard(bot, home, false, out)
                       : give(capture, bot->skill.team.flag_urgency, out);
    }
    if (team->theirs.state == BW_FLAG_DROPPED && is_within_reach(bot, &team->theirs))
        return give(at_flag(bot, BW_GOAL_TAKE_FLAG, &team->theirs, &team->theirs),
                    bot->skill.team.flag_urgency, out);
    if (own_is_out && (is_defender(bot) || team->theirs.state == BW_FLAG_CARRIED ||
                       is_within_reach(bot, &team->own)))
        return recover(bot, out);
    if (is_defender(bot))
        return guard(bot, home, true, out);
    /* Wherever the carrier is, it is on its way home. */
    if (team->theirs.state == BW_FLAG_CARRIED)
        return escort(bot, team->theirs.carrier, out) || guard(bot, home, true, out);
    const bw_goal take = at_flag(bot, BW_GOAL_TAKE_FLAG, &team->theirs, &team->theirs);
    if (team->theirs.state != BW_FLAG_HOME && !team->theirs.located && take.node != BW_NONE)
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
        !bw_carries_flag(bot, bot->now.seat) && escort(bot, team->order.from, out))
        return true;
    if (has_flags)
        return play_for_flags(bot, out);
    if (team->order.kind != BW_ORDER_DEFEND)
        return false;
    const bw_goal post = bw_goal_at_point(bot, BW_GOAL_DEFEND, BW_NONE, team->order_origin);
    return post.node != BW_NONE && guard(bot, post.node, true, out);
}
