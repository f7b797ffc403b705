#include "brain/mind.h"
#include "brain/worth.h"

enum { ROAMING_DRAWS = 8, ENEMY_CELLS = 2 };

typedef struct candidate {
    bw_goal_kind kind;
    int32_t index;
    bw_destination to;
    float seconds;
    float rate; /**< Kills a second. */
    const bw_vault *vault;
} candidate;

void bw_goal_clear(bw_bot *bot)
{
    bot->goal = (bw_goal){ .kind = BW_GOAL_NONE,
                           .index = BW_NONE,
                           .to = { BW_NONE, BW_NONE },
                           .blast.weapon = BW_NONE,
                           .ended = true };
    bw_momentum_finish(&bot->momentum.item);
    bw_momentum_finish(&bot->momentum.goal);
}

bool bw_goal_may_change(const bw_bot *bot)
{
    const bw_traveller *traveller = &bot->traveller;
    return traveller->node != BW_NONE && traveller->leg_link == BW_NONE &&
           !bw_is_off(bot, BW_ENGINE_GOALS);
}

static bool needs_refuge(const bw_bot *bot)
{
    if (bot->nav->refuge == BW_NONE || bot->now.self->body.depth < 3)
        return false;
    const float seconds = bw_nav_seconds(bot->nav, bot->traveller.node, bot->nav->refuge);
    const int32_t air_ms =
        bot->tables->rules.hazards.air_ms - (bot->now.time_ms - bot->life.breathed_ms);
    return bot->goal.kind == BW_GOAL_REFUGE ||
           bw_seconds(air_ms - bot->skill.goals.air_reserve_ms) < seconds;
}

bool bw_goal_is_over(const bw_bot *bot)
{
    const bw_goal *goal = &bot->goal;
    if (goal->kind == BW_GOAL_ITEM)
        return bot->beliefs.spots[goal->index].earliest_ms > goal->deadline_ms || goal->ended;
    return goal->ended;
}

void bw_goal_note(bw_bot *bot, bw_gait gait)
{
    bw_goal *goal = &bot->goal;
    if (goal->kind == BW_GOAL_ITEM && gait == BW_GAIT_ARRIVED)
        goal->deadline_ms =
            bw_imin(goal->deadline_ms, bot->now.time_ms + bot->skill.items.patience_ms);
    bw_life *life = &bot->life;
    if (bot->gaze.reason == BW_LOOK_ENEMY || gait == BW_GAIT_WAITING ||
        bw_is_off(bot, BW_ENGINE_MOVEMENT)) {
        life->trail.axes[0].started = false;
    } else {
        if (!life->trail.axes[0].started)
            life->trail_ms = bot->now.time_ms;
        bw_trail_add(&life->trail, &bot->now.step, bw_flat(bot->now.self->body.origin));
    }
    if (gait == BW_GAIT_NO_WAY)
        goal->deadline_ms = bot->now.time_ms;
    goal->ended = goal->kind == BW_GOAL_ROAM && gait == BW_GAIT_ARRIVED;
}

static bool is_current(const bw_bot *bot, bw_goal_kind kind, int32_t index)
{
    return bot->goal.kind == kind && bot->goal.index == index;
}

static void consider(const bw_bot *bot, candidate option, float worth, candidate *best)
{
    option.rate = worth / (option.seconds + bw_seconds(bot->skill.items.overhead_ms));
    option.rate *= bw_momentum_factor(&bot->momentum.goal, BW_MOMENTUM_RULE(bot->skill, goal),
                                      (int32_t)option.kind, bot->now.time_ms);
    if (option.kind == BW_GOAL_ITEM)
        option.rate *= bw_momentum_factor(&bot->momentum.item, BW_MOMENTUM_RULE(bot->skill, item),
                                          option.index, bot->now.time_ms);
    if (option.rate > best->rate)
        *best = option;
}

static bool leads_back(const bw_nav *nav, int32_t place)
{
    return nav->nodes[nav->places[place].node].flags & BW_NODE_RETURNS;
}

static float worth_on_arrival(const bw_bot *bot, const bw_appraisal *appraisal, int32_t spot,
                              float seconds, float price)
{
    const float chance =
        isinf(seconds) ? 0 : bw_beliefs_chance(bot, spot, bot->now.time_ms + bw_ms(seconds));
    return chance > 0 ? chance * (bw_item_worth(bot, appraisal, bot->beliefs.spots[spot].item,
                                                bot->level->spots[spot].count) -
                                  price)
                      : 0;
}

static void consider_items(const bw_bot *bot, const bw_appraisal *appraisal, const bw_blast *blast,
                           candidate *best)
{
    const bw_nav *nav = bot->nav;
    const int32_t from = bot->traveller.node;
    const float price = bw_damage_price(appraisal, blast->damage);
    for (int32_t spot = 0; spot < bot->level->spot_count; spot++) {
        const bw_belief *belief = &bot->beliefs.spots[spot];
        const int32_t place = nav->spot_places[spot];
        if (belief->item == BW_NONE || place == BW_NONE || !leads_back(nav, place) ||
            belief->shunned_until_ms > bot->now.time_ms)
            continue;
        candidate option = {
            BW_GOAL_ITEM, spot, { place, BW_NONE }, .seconds = bw_nav_seconds(nav, from, place)
        };
        consider(bot, option, worth_on_arrival(bot, appraisal, spot, option.seconds, 0), best);
        for (int32_t i = 0; i < nav->vault_count && blast->weapon != BW_NONE; i++) {
            const bw_vault *vault = &nav->vaults[i];
            const float seconds = bw_nav_seconds(nav, from, vault->place) + vault->seconds +
                                  bw_nav_seconds(nav, nav->links[vault->link].to, place);
            if (seconds < option.seconds) {
                option.seconds = seconds;
                option.vault = vault;
            }
        }
        if (option.vault)
            consider(bot, option, worth_on_arrival(bot, appraisal, spot, option.seconds, price),
                     best);
    }
}

static void consider_enemy(const bw_bot *bot, const bw_appraisal *appraisal, candidate *best)
{
    const bw_nav *nav = bot->nav;
    if (bot->enemy == BW_NONE)
        return;
    const bw_vec3 origin = bot->awareness.tracks[bot->enemy].origin;
    const int32_t node = bw_nav_nearest(nav, origin, ENEMY_CELLS, BW_NONE, 0);
    if (node == BW_NONE || nav->nodes[node].place == BW_NONE ||
        (nav->nodes[node].flags & (BW_NODE_HURTS | BW_NODE_RETURNS)) != BW_NODE_RETURNS)
        return;
    const float straight = bw_distance(origin, bot->now.self->body.origin);
    /* Whoever was here has gone. */
    if (straight < bot->skill.footwork.personal_space && !bw_awareness_sees(bot, bot->enemy))
        return;
    const int32_t place = nav->nodes[node].place;
    const float round =
        bw_nav_seconds(nav, bot->traveller.node, place) - bw_nav_seconds(nav, node, place);
    consider(bot,
             (candidate){ BW_GOAL_ENEMY,
                          bot->enemy,
                          { BW_NONE, node },
                          bw_max(round, straight / nav->movement.run_speed),
                          0,
                          NULL },
             2 * bot->skill.goals.aggression * bw_winning_chance(bot, appraisal), best);
}

static bool is_dry_land(const bw_node *node)
{
    return node->kind == BW_NODE_FLOOR && !(node->flags & BW_NODE_HURTS);
}

static void consider_roaming(bw_bot *bot, candidate *best)
{
    const bw_nav *nav = bot->nav;
    const bool under_way = bot->goal.kind == BW_GOAL_ROAM && !bot->goal.ended;
    const int32_t choices = nav->first_landmark + nav->landmark_count - nav->refuge - 1;
    for (int32_t draw = 0; draw < ROAMING_DRAWS && choices > 0; draw++) {
        const int32_t place = under_way && draw == 0
                                  ? bot->goal.index
                                  : nav->refuge + 1 + bw_random_below(&bot->random, choices);
        const float seconds = bw_nav_seconds(nav, bot->traveller.node, place);
        if (seconds > 0 && !isinf(seconds) && leads_back(nav, place) &&
            is_dry_land(&nav->nodes[nav->places[place].node])) {
            /* The looking is done on the way, so a long way is no worse than a short one. */
            const float rate = bot->skill.goals.roaming / bw_seconds(bot->skill.items.overhead_ms);
            if (rate > best->rate || best->kind == BW_GOAL_NONE)
                *best = (candidate){ BW_GOAL_ROAM, place, { place, BW_NONE }, seconds, rate, NULL };
            return;
        }
    }
}

/* Bouncing on a pad, or going to and fro between two choices. */
static bool is_getting_nowhere(const bw_bot *bot)
{
    const int32_t period_ms = bot->skill.goals.nowhere_time_ms;
    const bw_trail *trail = &bot->life.trail;
    return trail->axes[0].started && bot->now.time_ms - bot->life.trail_ms > period_ms &&
           bw_trail_spread(trail, bw_seconds(period_ms)) < bot->skill.goals.nowhere_distance;
}

static void give_up_if_late(bw_bot *bot)
{
    bw_goal *goal = &bot->goal;
    if (goal->kind == BW_GOAL_ITEM &&
        bot->beliefs.spots[goal->index].earliest_ms > goal->deadline_ms)
        bw_goal_clear(bot);
    if (bot->now.time_ms <= goal->deadline_ms && !is_getting_nowhere(bot))
        return;
    bot->life.trail.axes[0].started = false;
    if (goal->kind == BW_GOAL_ITEM)
        bot->beliefs.spots[goal->index].shunned_until_ms =
            bot->now.time_ms + bot->skill.goals.sulk_ms;
    bw_goal_clear(bot);
}

void bw_choose_goal(bw_bot *bot)
{
    candidate best = { BW_GOAL_NONE, BW_NONE, { BW_NONE, BW_NONE }, 0, 0, NULL };
    bw_blast blast = bw_blast_at_hand(bot);
    give_up_if_late(bot);
    if (needs_refuge(bot)) {
        best = (candidate){ BW_GOAL_REFUGE, 0, { bot->nav->refuge, BW_NONE }, 0, 0, NULL };
    } else {
        bw_appraisal appraisal;
        bw_appraise(bot, &appraisal);
        if (!bw_is_off(bot, BW_ENGINE_ITEMS))
            consider_items(bot, &appraisal, &blast, &best);
        consider_enemy(bot, &appraisal, &best);
        consider_roaming(bot, &best);
    }
    const float allowed =
        (best.seconds + bw_seconds(bot->skill.items.overhead_ms)) * bot->skill.goals.give_up;
    const int32_t deadline_ms = is_current(bot, best.kind, best.index)
                                    ? bot->goal.deadline_ms
                                    : bot->now.time_ms + bw_ms(allowed);
    bw_momentum_choose(&bot->momentum.goal, (int32_t)best.kind, bot->now.time_ms);
    if (best.kind == BW_GOAL_ITEM)
        bw_momentum_choose(&bot->momentum.item, best.index, bot->now.time_ms);
    if (!best.vault)
        blast.weapon = BW_NONE;
    bot->goal = (bw_goal){ best.kind, best.index, best.to, blast, deadline_ms, false };
    bw_traveller_go(&bot->traveller, best.to,
                    best.vault ? (int32_t)(best.vault - bot->nav->vaults) : BW_NONE);
}
