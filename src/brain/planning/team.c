#include "brain/mind.h"
#include "brain/planning/modes/goals.h"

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
    if (bot->level->objective_count > 0)
        return team->objectives.carriers >> (uint32_t)seat & 1U;
    return team->has_flags &&
           ((team->own.state == BW_FLAG_CARRIED && team->own.carrier == seat) ||
            (team->theirs.state == BW_FLAG_CARRIED && team->theirs.carrier == seat));
}

bool bw_goal_offer(bw_goal goal, float urgency, bw_goal *out)
{
    *out = goal;
    out->urgency = urgency;
    return goal.node != BW_NONE;
}

float bw_leash_seconds(const bw_bot *bot)
{
    return bot->skill.team.guard_leash * bw_seconds(bot->skill.team.guard_time_ms);
}

float bw_seconds_to(const bw_bot *bot, const bw_goal *goal)
{
    return goal->node == BW_NONE ? INFINITY
                                 : bw_nav_estimate(bot->nav, bot->traveller.node, goal->node);
}

bool bw_guard(bw_bot *bot, int32_t post, bool may_sally, bw_goal *out)
{
    const float radius = bw_seconds(bot->skill.team.guard_time_ms);
    if (bot->enemy != BW_NONE && may_sally) {
        const bw_goal after = bw_goal_after_enemy(bot);
        if (after.node != BW_NONE && bw_nav_estimate(bot->nav, after.node, post) < radius)
            return bw_goal_offer(after, bot->skill.team.guard_urgency, out);
    }
    bw_goal round = bw_goal_in_region(bot, BW_GOAL_DEFEND, post, radius);
    if (round.node == BW_NONE)
        round = bw_goal_at_point(bot, BW_GOAL_DEFEND, BW_NONE, bot->nav->nodes[post].origin);
    return bw_goal_offer(round, bot->skill.team.guard_urgency, out);
}

bool bw_has_come_to(const bw_bot *bot, const bw_goal *goal)
{
    const bool searching =
        bot->goal.kind == BW_GOAL_DEFEND && bw_seconds_to(bot, goal) < bw_leash_seconds(bot);
    return searching || bw_seconds_to(bot, goal) < bw_seconds(bot->skill.team.arrival_time_ms);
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
        if (!has_gone && bw_goal_offer(goal, bot->skill.team.urgency, out))
            return true;
        bot->team.met &= ~bit;
    }
    if (!bw_locate_mate(bot, seat, &origin))
        return false;
    const bw_goal goal = bw_goal_at_point(bot, BW_GOAL_ESCORT, seat, nearest_ground(bot, origin));
    return bw_has_come_to(bot, &goal) ? bw_guard(bot, goal.node, true, out)
                                      : bw_goal_offer(goal, bot->skill.team.urgency, out);
}

bool bw_escort(bw_bot *bot, int32_t seat, bw_goal *out)
{
    if (!has_sensed(bot, seat))
        return look_for_mate(bot, seat, out);
    const bw_vec3 origin = bot->awareness.tracks[seat].origin;
    const bool beside =
        bw_distance(origin, bot->now.self->body.origin) < bot->skill.team.escort_distance;
    if (beside && bot->enemy != BW_NONE &&
        bw_goal_offer(bw_goal_after_enemy(bot), bot->skill.team.urgency, out))
        return true;
    return bw_goal_offer(
        bw_goal_at_point(bot, BW_GOAL_ESCORT, seat, beside ? bot->now.self->body.origin : origin),
        beside ? bot->skill.team.guard_urgency : bot->skill.team.urgency, out);
}

bool bw_is_defender(const bw_bot *bot)
{
    const bw_teamwork *team = &bot->team;
    if (team->round.attackers != BW_TEAM_NONE)
        return team->round.attackers != team->side;
    if (team->order.kind != BW_ORDER_FREE)
        return team->order.kind == BW_ORDER_DEFEND;
    const uint64_t mates = team->round.phase == BW_ROUND_NONE ? team->mates : team->living_mates;
    const int32_t rank = __builtin_popcountll(mates >> (uint32_t)bot->now.seat);
    return rank < (int32_t)((float)(__builtin_popcountll(mates) + 1) * bot->skill.team.defence);
}

bool bw_is_hunting(const bw_bot *bot)
{
    const bw_teamwork *team = &bot->team;
    /* The last of a team has nobody to leave the fighting to. */
    return team->round.phase == BW_ROUND_ON &&
           (team->opponents_left <= 1 || (team->side != BW_TEAM_NONE && !team->living_mates) ||
            bot->now.time_ms - team->round.starts_ms > bot->skill.rounds.patience_ms);
}

float bw_life_value(const bw_bot *bot)
{
    if (bot->team.round.phase == BW_ROUND_NONE)
        return 1;
    return bw_is_hunting(bot) ? 0 : bot->skill.rounds.life_value;
}

bool bw_hold_post(bw_bot *bot, bw_goal *out)
{
    if (bot->team.order.kind != BW_ORDER_DEFEND && bot->team.order.kind != BW_ORDER_CAMP)
        return false;
    const bw_goal post = bw_goal_at_point(bot, BW_GOAL_DEFEND, BW_NONE, bot->team.order_origin);
    return post.node != BW_NONE && bw_guard(bot, post.node, true, out);
}

#define GOALS_OF(word, rules, goals, ...) bw_##goals##_goals,
static bw_mode_goals *const mode_goals[] = { BW_MODES(GOALS_OF) };

bool bw_team_goal(bw_bot *bot, bw_goal *out)
{
    bw_teamwork *team = &bot->team;
    if (bot->now.time_ms - team->order_ms > bot->skill.team.order_time_ms ||
        !(team->mates >> (uint32_t)team->order.from & 1U))
        team->order.kind = BW_ORDER_FREE;
    if (team->order.kind == BW_ORDER_FOLLOW &&
        (team->living_mates >> (uint32_t)team->order.from & 1U) &&
        !bw_carries_flag(bot, bot->now.seat) && bw_escort(bot, team->order.from, out))
        return true;
    if (team->order.kind == BW_ORDER_CAMP && !bw_carries_flag(bot, bot->now.seat) &&
        bw_hold_post(bot, out))
        return true;
    return mode_goals[bw_mode_index(bot->level->mode)](bot, out);
}
