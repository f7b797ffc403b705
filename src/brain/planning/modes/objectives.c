#include "brain/planning/modes/objectives.h"

bw_vec3 bw_objective_origin(const bw_bot *bot, int32_t objective)
{
    return bot->level->spots[bot->level->objectives[objective].spot].origin;
}

bw_goal bw_goal_at_objective(const bw_bot *bot, bw_goal_kind kind, int32_t objective)
{
    const int32_t place = bot->nav->spot_places[bot->level->objectives[objective].spot];
    bw_goal goal = place == BW_NONE
                       ? bw_goal_at_point(bot, kind, objective, bw_objective_origin(bot, objective))
                       : bw_goal_at_place(bot, kind, objective, place);
    if (place != BW_NONE && isinf(bw_nav_seconds(bot->nav, bot->traveller.node, place)))
        goal.node = BW_NONE;
    goal.touches = true;
    return goal;
}

bool bw_press_on(const bw_bot *bot, bw_goal goal, bw_goal *out)
{
    const bool near = bw_seconds_to(bot, &goal) < bw_seconds(bot->skill.team.guard_time_ms);
    return bw_goal_offer(goal, near ? bot->skill.team.flag_urgency : bot->skill.team.urgency, out);
}

/* Each leg is an eighth to a quarter of a turn, so that it never leads through what is circled. */
static bw_goal next_leg(bw_bot *bot, bw_goal_kind kind, int32_t objective)
{
    static const float turns[] = { 90, 45, -45, -90 }, shares[] = { 1, 0.5F };
    const bw_vec3 centre =
        bw_raised(bw_objective_origin(bot, objective), bot->tables->rules.movement.eye);
    const bw_vec3 here = bot->now.self->body.origin;
    const float bearing = bw_angles_of(bw_sub(here, centre)).yaw;
    const int32_t first = bw_random_below(&bot->random, BW_COUNT(turns));
    for (int32_t i = 0; i < BW_COUNT(turns) * BW_COUNT(shares); i++) {
        const bw_vec3 way =
            bw_forward((bw_angles){ 0, bearing + turns[(first + i) % BW_COUNT(turns)] });
        const bw_vec3 point =
            bw_advance(centre, way, bot->skill.team.circle_distance * shares[i / BW_COUNT(turns)]);
        const bw_goal leg = bw_goal_at_point(bot, kind, objective, point);
        if (bw_seconds_to(bot, &leg) > bw_seconds(bot->skill.team.guard_time_ms))
            continue;
        const bw_vec3 there = bot->nav->nodes[leg.node].origin;
        if (bw_distance(there, here) > bot->skill.perception.touch_range &&
            bw_line_is_clear(bw_scene_of(bot), there, centre))
            return leg;
    }
    return (bw_goal){ .node = BW_NONE };
}

bool bw_circle(bw_bot *bot, bw_goal_kind kind, int32_t objective, float urgency, bw_goal *out)
{
    const bool is_there =
        bw_distance(bot->now.self->body.origin, bw_objective_origin(bot, objective)) <
        2 * bot->skill.team.circle_distance;
    if (is_there && bot->goal.kind == kind && bot->goal.index == objective && !bot->goal.ended &&
        !bot->goal.touches)
        return bw_goal_offer(bot->goal, urgency, out);
    if (is_there && bw_goal_offer(next_leg(bot, kind, objective), urgency, out))
        return true;
    const bw_goal approach = bw_goal_at_objective(bot, kind, objective);
    /* There is no room to go round it. */
    if (is_there && bw_has_come_to(bot, &approach))
        return bw_guard(bot, approach.node, true, out);
    return bw_goal_offer(approach, bw_min(urgency, bot->skill.team.urgency), out);
}

bool bw_guard_objective(bw_bot *bot, int32_t objective, bw_goal *out)
{
    const bw_goal post = bw_goal_at_objective(bot, BW_GOAL_DEFEND, objective);
    return post.node != BW_NONE && bw_guard(bot, post.node, true, out);
}

bool bw_stop_carrier(const bw_bot *bot, bw_goal *out)
{
    return bot->enemy != BW_NONE && bw_carries_flag(bot, bot->enemy) &&
           bw_goal_offer(bw_goal_after_enemy(bot), bot->skill.team.flag_urgency, out);
}

int32_t bw_own_point(const bw_bot *bot)
{
    const int32_t rank = bw_has_point_order(bot)
                             ? bot->team.order.kind == BW_ORDER_POINT_B
                             : __builtin_popcountll(bot->team.mates >> (uint32_t)bot->now.seat);
    return rank % bot->level->objective_count;
}
