#include "brain/planning/intent.h"

#include "brain/mind.h"

bool bw_can_plan(const bw_bot *bot)
{
    return bot->traveller.node != BW_NONE && bot->traveller.leg_link == BW_NONE &&
           !bw_is_off(bot, BW_SWITCH_GOALS);
}

bool bw_intent_is_stale(const bw_bot *bot)
{
    return bot->goal.ended || bw_plan_is_over(bot) || bot->team.has_news;
}

/* Bouncing on a pad, or going to and fro between two choices. */
static bool is_getting_nowhere(const bw_bot *bot)
{
    const int32_t period_ms = bot->skill.goals.nowhere_time_ms;
    const bw_trail *trail = &bot->life.trail;
    return trail->axes[0].started && bot->now.time_ms - bot->life.trail_ms > period_ms &&
           bw_trail_spread(trail, bw_seconds(period_ms)) < bot->skill.goals.nowhere_distance;
}

static void drop_what_has_failed(bw_bot *bot)
{
    const bool nowhere = is_getting_nowhere(bot);
    if (nowhere)
        bot->life.trail.axes[0].started = false;
    if (bw_plan_is_over(bot))
        bw_plan_conclude(bot);
    if (bot->plan.next.kind != BW_STOP_NONE &&
        (nowhere || bot->now.time_ms > bot->plan.deadline_ms))
        bw_plan_give_up(bot);
    bot->goal.ended |= nowhere || bot->now.time_ms > bot->goal.deadline_ms;
}

static bool is_after_an_enemy(const bw_goal *goal)
{
    return goal->kind == BW_GOAL_ATTACK || goal->kind == BW_GOAL_CHASE;
}

/* In a crowd the enemy changes every second, and an item that was worth fetching still is. */
static bool changes_the_trip(const bw_bot *bot, const bw_goal *before)
{
    if (bot->plan.next.kind != BW_STOP_NONE && is_after_an_enemy(&bot->goal) &&
        is_after_an_enemy(before))
        return false;
    return bot->goal.kind != before->kind || bot->goal.index != before->index;
}

void bw_plan_ahead(bw_bot *bot)
{
    bw_traffic_note(bot);
    bw_traffic_watch(bot);
    bw_experience_fade(bot);
    bw_update_damage_rates(bot);
    drop_what_has_failed(bot);
    const bw_goal before = bot->goal;
    const bool has_news = bot->team.has_news;
    bot->team.has_news = false;

    bw_appraisal appraisal;
    bw_appraise(bot, &appraisal);
    bw_choose_goal(bot, &appraisal);
    if (bot->goal.kind == BW_GOAL_AIR || bw_is_off(bot, BW_SWITCH_ITEMS))
        bw_plan_clear(bot);
    else if (has_news || changes_the_trip(bot, &before) || bw_plan_needs_review(bot))
        bw_plan_pickups(bot, &appraisal);
    const bw_pickup_plan *plan = &bot->plan;
    bw_traveller_go(&bot->traveller, plan->next.kind == BW_STOP_NONE ? bot->goal.to : plan->to,
                    plan->rocket_jump);
}

static void watch_for_getting_nowhere(bw_bot *bot, bw_travel_state state)
{
    bw_life *life = &bot->life;
    if (bot->gaze.reason == BW_LOOK_ENEMY || state == BW_TRAVEL_WAITING || bot->camp.is_holding ||
        bw_is_off(bot, BW_SWITCH_MOVEMENT)) {
        life->trail.axes[0].started = false;
        return;
    }
    if (!life->trail.axes[0].started)
        life->trail_ms = bot->now.time_ms;
    bw_trail_add(&life->trail, &bot->now.step, bw_flat(bot->now.self->body.origin));
}

void bw_intent_follow(bw_bot *bot, bw_guidance *guidance)
{
    bw_goal *goal = &bot->goal;
    bw_pickup_plan *plan = &bot->plan;
    const bool fetching = plan->next.kind != BW_STOP_NONE;
    watch_for_getting_nowhere(bot, guidance->state);
    if (guidance->state == BW_TRAVEL_NO_WAY)
        *(fetching ? &plan->deadline_ms : &goal->deadline_ms) = bot->now.time_ms;
    if (guidance->state != BW_TRAVEL_ARRIVED)
        return;
    if (fetching)
        plan->deadline_ms =
            bw_imin(plan->deadline_ms, bot->now.time_ms + bot->skill.items.patience_ms +
                                           bot->skill.thinking.plan_interval_ms);
    else if (goal->kind == BW_GOAL_SEARCH || goal->kind == BW_GOAL_RETREAT ||
             goal->kind == BW_GOAL_DEFEND || goal->kind == BW_GOAL_HOLD ||
             goal->kind == BW_GOAL_BESIEGE)
        goal->ended = true;
    const bool off_the_graph = fetching ? plan->next.kind == BW_STOP_DROP : goal->touches;
    if (off_the_graph && bot->nav->nodes[bot->traveller.node].brink > 0)
        guidance->steer = bw_steer_to_point(&bot->now.stage.physics, &bot->now.self->body,
                                            fetching ? plan->origin : goal->point);
}
