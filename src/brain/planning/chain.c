#include "brain/planning/chain.h"

#include "brain/mind.h"

bw_future bw_future_now(const bw_bot *bot, const bw_appraisal *appraisal)
{
    return (bw_future){ .rocket_jump = BW_NONE,
                        .node = bot->traveller.node,
                        .fitness = appraisal->own,
                        .rate =
                            bw_fighting_rate(bot, appraisal, &appraisal->own, appraisal->stranger),
                        .traffic =
                            bw_exposure_at(bot, bot->traffic.region, bot->now.self->body.origin) };
}

bool bw_future_visit(const bw_bot *bot, const bw_appraisal *appraisal, const bw_offer *offer,
                     float seconds, bw_future *future)
{
    bw_chain *chain = &future->chain;
    const float left = bw_seconds(bot->skill.items.horizon_ms) - chain->seconds;
    if (seconds >= left)
        return false;
    const float on_the_way = future->rate * (future->traffic + offer->traffic) / 2;
    const int32_t arrival_ms = bot->now.time_ms + bw_ms(chain->seconds + seconds);
    float found = 0;
    for (int32_t i = 0; i < offer->count; i++) {
        const int32_t spot = offer->members[i].spot;
        const float chance = spot == BW_NONE
                                 ? bw_beliefs_drop_chance(bot, offer->pick.index, arrival_ms)
                                 : bw_beliefs_chance(bot, spot, arrival_ms);
        bw_item_gain_apply(bot, appraisal, &offer->members[i].item_gain, chance, &future->fitness);
        future->points += chance * offer->members[i].item_gain.points;
        found += chance;
    }
    /* Each item taken costs a swerve, and a trip is never quite as quick as the map says. */
    seconds += bw_seconds(bot->skill.items.stop_time_ms) * bw_max(found, 1);
    future->points += bw_min(seconds, left) * on_the_way;
    future->rate = bw_fighting_rate(bot, appraisal, &future->fitness, appraisal->stranger);
    future->node = offer->node;
    future->traffic = offer->traffic;
    future->offers[chain->length] = offer;
    chain->stops[chain->length++] = offer->pick;
    chain->seconds += seconds;
    if (chain->length == 1)
        chain->first_seconds = seconds;
    return found > 0;
}

float bw_future_rate(const bw_bot *bot, const bw_appraisal *appraisal, const bw_future *future)
{
    const bw_goal *goal = &bot->goal;
    const float horizon = bw_seconds(bot->skill.items.horizon_ms);
    const float left = bw_max(horizon - future->chain.seconds, 0);
    const float rate = future->rate;
    /* Later on, a bot that is winning will look for fights, and one that is not will keep out of
     * some. */
    const float later = rate * appraisal->traffic * (rate > 0 ? 1 : bot->skill.goals.hiding);
    float points = future->points + left * later;
    if (goal->node == BW_NONE)
        return points / horizon;
    /* The cap only keeps a goal with no way to it from making every chain infinitely bad. */
    const float arrival = future->chain.seconds +
                          bw_min(bw_nav_estimate(bot->nav, future->node, goal->node), 4 * horizon);
    points -= goal->urgency *
              bw_min(arrival, goal->kind == BW_GOAL_SEARCH ? future->chain.seconds : INFINITY);
    if (goal->kind == BW_GOAL_ATTACK || goal->kind == BW_GOAL_CHASE) {
        const float duel =
            bw_fighting_rate(bot, appraisal, &future->fitness, bw_enemy_health(bot, goal->index));
        points += bw_max(duel - later, 0) * bw_seconds(bot->skill.goals.fight_time_ms) *
                  bw_chance_to_catch(bot, goal->index, arrival);
    }
    return points / horizon;
}
