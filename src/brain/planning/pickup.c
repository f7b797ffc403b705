#include "brain/mind.h"
#include "brain/planning/chain.h"

/* Sizes of buffers: the most that `items.candidates` may be, and a slot for each bit of `valued`.
 */
enum { MAX_OFFERS = 12, VALUATIONS = 64 };

/** What an item is worth to the bot as it is now, wherever it lies. */
typedef struct valuation {
    int32_t item, count;
    bool is_useful;
    bw_item_gain item_gain;
    float points;
} valuation;

typedef struct planning {
    bw_bot *bot;
    const bw_appraisal *appraisal;
    bw_future now;
    bw_blast blast;
    float straight;
    /* The most promising clusters, best first, each with the future of going there first. */
    bw_offer offers[MAX_OFFERS + 1];
    bw_future firsts[MAX_OFFERS + 1];
    int32_t order[MAX_OFFERS + 1], count;
    /* The nearest thing worth taking without a thought. */
    bw_offer grab;
    float grab_seconds;
    /* A map has many of each item. The slot is the item's number, modulo their count. */
    valuation valuations[VALUATIONS];
    uint64_t valued;
} planning;

void bw_plan_clear(bw_bot *bot)
{
    bot->plan = (bw_pickup_plan){ .rocket_jump = BW_NONE, .blast.weapon = BW_NONE };
    bw_momentum_finish(&bot->momentum.item);
}

bool bw_plan_is_over(const bw_bot *bot)
{
    const bw_pick *next = &bot->plan.next;
    if (next->kind == BW_STOP_DROP)
        return bw_beliefs_drop_chance(bot, next->index, bot->now.time_ms) == 0;
    return next->kind == BW_STOP_SPOT &&
           bw_beliefs_is_gone_for_now(bot, next->index, bot->plan.deadline_ms);
}

void bw_plan_conclude(bw_bot *bot)
{
    /* Hovering round an empty spot, in case, is worse than coming back when the odds are even. */
    bw_belief *belief =
        bot->plan.next.kind == BW_STOP_SPOT ? &bot->beliefs.spots[bot->plan.next.index] : NULL;
    if (belief && !belief->timed)
        belief->earliest_ms = belief->earliest_ms / 2 + belief->latest_ms / 2;
    bw_plan_clear(bot);
}

void bw_plan_give_up(bw_bot *bot)
{
    const bw_pick *next = &bot->plan.next;
    if (next->kind == BW_STOP_SPOT)
        bot->beliefs.spots[next->index].shunned_until_ms =
            bot->now.time_ms + bot->skill.goals.sulk_ms;
    if (next->kind == BW_STOP_DROP)
        bw_beliefs_shun_drop(bot, next->index);
    bw_plan_clear(bot);
}

static int32_t choice_of(bw_pick pick)
{
    return pick.kind == BW_STOP_DROP ? -2 - pick.index : pick.index;
}

static void appraise_future(const planning *work, bw_future *future)
{
    const bw_bot *bot = work->bot;
    future->chain.rate = bw_future_rate(bot, work->appraisal, future);
    future->chain.momentum =
        bw_momentum_factor(&bot->momentum.item, BW_MOMENTUM_RULE(bot->skill, item),
                           choice_of(future->chain.stops[0]), bot->now.time_ms);
    const float gain = future->chain.rate - work->straight;
    future->merit = gain > 0 ? gain * future->chain.momentum : gain;
}

static bool go_first(const planning *work, const bw_offer *offer, bw_future *best)
{
    const bw_nav *nav = work->bot->nav;
    const int32_t from = work->now.node;
    float seconds = offer->to.place == BW_NONE ? bw_nav_estimate(nav, from, offer->node)
                                               : bw_nav_seconds(nav, from, offer->to.place);
    *best = work->now;
    bool possible = bw_future_visit(work->bot, work->appraisal, offer, seconds, best);
    if (possible)
        appraise_future(work, best);
    for (int32_t i = 0;
         i < nav->rocket_jump_count && work->blast.weapon != BW_NONE && offer->to.place != BW_NONE;
         i++) {
        const bw_rocket_jump *rocket_jump = &nav->rocket_jumps[i];
        const float shorter =
            bw_nav_seconds(nav, from, rocket_jump->place) + rocket_jump->seconds +
            bw_nav_seconds(nav, nav->links[rocket_jump->link].to, offer->to.place);
        if (shorter >= seconds)
            continue;
        bw_future future = work->now;
        future.rocket_jump = i;
        future.chain.by_rocket_jump = true;
        future.fitness.health -=
            work->blast.damage * future.fitness.health / bw_own_toughness(work->bot);
        future.rate = bw_fighting_rate(work->bot, work->appraisal, &future.fitness,
                                       work->appraisal->stranger);
        if (!bw_future_visit(work->bot, work->appraisal, offer, shorter, &future))
            continue;
        appraise_future(work, &future);
        if (!possible || future.merit > best->merit) {
            *best = future;
            seconds = shorter;
            possible = true;
        }
    }
    return possible;
}

/* The spare slot, which is last in the order, is where the next offer is made up. */
static bw_offer *spare_offer(planning *work)
{
    return &work->offers[work->order[work->count]];
}

/* Moves the offer of that rank up past those of less merit. */
static void promote(planning *work, int32_t rank)
{
    const int32_t slot = work->order[rank];
    for (; rank > 0 && work->firsts[work->order[rank - 1]].merit < work->firsts[slot].merit; rank--)
        work->order[rank] = work->order[rank - 1];
    work->order[rank] = slot;
}

static void consider_spare(planning *work)
{
    const int32_t slot = work->order[work->count];
    if (!go_first(work, &work->offers[slot], &work->firsts[slot]))
        return;
    promote(work, work->count);
    work->count = bw_imin(work->count + 1, work->bot->skill.items.candidates);
}

/* What one item adds over the horizon, with no thought of getting there. */
static float points_from(const planning *work, const bw_item_gain *item_gain)
{
    const bw_bot *bot = work->bot;
    const bw_appraisal *appraisal = work->appraisal;
    bw_fitness after = appraisal->own;
    bw_item_gain_apply(bot, appraisal, item_gain, 1, &after);
    const float gain =
        bw_fighting_rate(bot, appraisal, &after, appraisal->stranger) - work->now.rate;
    return item_gain->points + gain * appraisal->traffic * bw_seconds(bot->skill.items.horizon_ms);
}

static const valuation *value_of(planning *work, int32_t item, int32_t count)
{
    const uint32_t slot = (uint32_t)item % VALUATIONS;
    valuation *value = &work->valuations[slot];
    if ((work->valued >> slot & 1U) && value->item == item && value->count == count)
        return value;
    work->valued |= (uint64_t)1 << slot;
    value->item = item;
    value->count = count;
    value->is_useful = bw_item_gain_of(work->bot, work->appraisal, item, count, &value->item_gain);
    value->points = value->is_useful ? points_from(work, &value->item_gain) : 0;
    return value;
}

static void consider_grab(planning *work, const bw_offer *offer, float seconds, float points)
{
    if (seconds < work->grab_seconds &&
        points >= work->bot->skill.items.grab_worth + work->bot->goal.urgency * seconds) {
        work->grab = *offer;
        work->grab_seconds = seconds;
    }
}

static void point_at_spot(const bw_bot *bot, int32_t spot, bw_offer *offer)
{
    const int32_t place = bot->nav->spot_places[spot];
    offer->pick = (bw_pick){ BW_STOP_SPOT, spot, bot->beliefs.spots[spot].item };
    offer->origin = bot->level->spots[spot].origin;
    offer->to = (bw_destination){ place, BW_NONE };
    offer->node = bot->nav->places[place].node;
}

static void consider_cluster(planning *work, int32_t index)
{
    const bw_bot *bot = work->bot;
    const bw_nav *nav = bot->nav;
    const bw_region *region = &nav->regions.items[index];
    bw_offer *offer = spare_offer(work);
    int32_t first = BW_NONE;
    float most = 0;
    offer->count = 0;
    for (int32_t i = 0; i < region->spot_count && offer->count < BW_CLUSTER_ITEM_GAINS; i++) {
        const int32_t spot = nav->regions.spots[region->first_spot + i];
        const bw_belief *belief = &bot->beliefs.spots[spot];
        const int32_t place = nav->spot_places[spot];
        if (belief->item == BW_NONE || belief->shunned_until_ms > bot->now.time_ms ||
            !(nav->nodes[nav->places[place].node].flags & BW_NODE_RETURNS))
            continue;
        const valuation *value = value_of(work, belief->item, bot->level->spots[spot].count);
        if (!value->is_useful)
            continue;
        const float seconds = bw_min(bw_nav_seconds(nav, work->now.node, place),
                                     bw_seconds(bot->skill.items.horizon_ms));
        const float chance = bw_beliefs_chance(bot, spot, bot->now.time_ms + bw_ms(seconds));
        if (chance == 0)
            continue;
        offer->members[offer->count].item_gain = value->item_gain;
        offer->members[offer->count++].spot = spot;
        const float points = chance * value->points;
        const float pull =
            points / (seconds + bw_seconds(bot->skill.items.stop_time_ms)) *
            bw_momentum_factor(&bot->momentum.item, BW_MOMENTUM_RULE(bot->skill, item), spot,
                               bot->now.time_ms);
        if (belief->latest_ms <= bot->now.time_ms && seconds < work->grab_seconds) {
            point_at_spot(bot, spot, offer);
            consider_grab(work, offer, seconds, points);
        }
        if (pull > most) {
            most = pull;
            first = spot;
        }
    }
    if (first == BW_NONE)
        return;
    point_at_spot(bot, first, offer);
    offer->traffic = bw_exposure_at(bot, index, offer->origin);
    consider_spare(work);
}

static void consider_drop(planning *work, const bw_seen_drop *drop)
{
    const bw_bot *bot = work->bot;
    bw_offer *offer = spare_offer(work);
    const valuation *value = value_of(work, drop->item, 0);
    if (drop->node == BW_NONE || !value->is_useful)
        return;
    offer->members[0].item_gain = value->item_gain;
    offer->pick = (bw_pick){ BW_STOP_DROP, drop->id, drop->item };
    offer->origin = drop->origin;
    offer->to = (bw_destination){ BW_NONE, drop->node };
    offer->node = drop->node;
    offer->traffic =
        bw_exposure_at(bot, bw_region_at(&bot->nav->regions, drop->origin), drop->origin);
    offer->members[0].spot = BW_NONE;
    offer->count = 1;
    consider_grab(work, offer, bw_nav_estimate(bot->nav, work->now.node, drop->node),
                  value->points);
    consider_spare(work);
}

static bool has_visited(const bw_future *future, const bw_offer *offer)
{
    for (int32_t i = 0; i < future->chain.length; i++)
        if (future->offers[i] == offer)
            return true;
    return false;
}

/* Adds whichever stop does most good, for as long as one does any. */
static void lengthen(const planning *work, bw_future *future)
{
    const bw_bot *bot = work->bot;
    for (int32_t length = 1;
         length < bot->skill.items.chain_length && future->chain.length == length; length++) {
        const bw_future base = *future;
        for (int32_t i = 0; i < work->count; i++) {
            const bw_offer *offer = &work->offers[work->order[i]];
            bw_future next = base;
            if (has_visited(&base, offer) ||
                !bw_future_visit(bot, work->appraisal, offer,
                                 bw_nav_estimate(bot->nav, base.node, offer->node), &next))
                continue;
            appraise_future(work, &next);
            if (next.merit > future->merit)
                *future = next;
        }
    }
}

static void adopt(planning *work, const bw_offer *offer, float seconds, int32_t rocket_jump)
{
    bw_bot *bot = work->bot;
    bw_pickup_plan *plan = &bot->plan;
    if (plan->next.kind != offer->pick.kind || plan->next.index != offer->pick.index)
        plan->deadline_ms =
            bot->now.time_ms + bw_allowance_ms(bot, seconds) + bot->skill.items.patience_ms;
    plan->next = offer->pick;
    plan->origin = offer->origin;
    plan->to = offer->to;
    plan->rocket_jump = rocket_jump;
    plan->blast = rocket_jump == BW_NONE ? (bw_blast){ .weapon = BW_NONE } : work->blast;
    bw_momentum_choose(&bot->momentum.item, choice_of(offer->pick), bot->now.time_ms);
}

static void rank_chains(planning *work)
{
    /* Only the likeliest first stops are followed further, and always the present one. */
    for (int32_t i = 0; i < work->count; i++) {
        bw_future *future = &work->firsts[work->order[i]];
        if (i < work->bot->skill.items.first_stops || future->chain.momentum > 1)
            lengthen(work, future);
    }
    for (int32_t i = 1; i < work->count; i++)
        promote(work, i);
    bw_pickup_plan *plan = &work->bot->plan;
    plan->straight_rate = work->straight;
    plan->chain_count = bw_imin(work->count, BW_KEPT_CHAINS);
    for (int32_t i = 0; i < plan->chain_count; i++)
        plan->chains[i] = work->firsts[work->order[i]].chain;
}

void bw_plan_pickups(bw_bot *bot, const bw_appraisal *appraisal)
{
    planning work;
    work.bot = bot;
    work.appraisal = appraisal;
    work.now = bw_future_now(bot, appraisal);
    work.blast = bw_blast_at_hand(bot);
    work.straight = bw_future_rate(bot, appraisal, &work.now);
    work.count = 0;
    work.valued = 0;
    work.grab.count = 0;
    work.grab_seconds = bw_seconds(bot->skill.items.grab_time_ms);
    for (int32_t i = 0; i <= MAX_OFFERS; i++)
        work.order[i] = i;
    for (int32_t i = 0; i < bot->nav->regions.count; i++)
        consider_cluster(&work, i);
    for (int32_t i = 0; i < bot->beliefs.drop_count; i++)
        consider_drop(&work, &bot->beliefs.drops[i]);
    rank_chains(&work);

    const bw_future *best = &work.firsts[work.order[0]];
    bot->plan.review_ms = bot->now.time_ms + bot->skill.thinking.pickup_interval_ms;
    bot->plan.is_grab = work.grab.count > 0;
    if (bot->plan.is_grab) {
        adopt(&work, &work.grab, work.grab_seconds, BW_NONE);
    } else if (work.count > 0 && best->merit > 0) {
        adopt(&work, best->offers[0], best->chain.first_seconds, best->rocket_jump);
    } else {
        bot->plan.review_ms = 0;
        bot->plan.next.kind = BW_STOP_NONE;
        bot->plan.blast.weapon = bot->plan.rocket_jump = BW_NONE;
    }
}
