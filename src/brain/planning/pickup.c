#include "brain/mind.h"

/* Sizes of buffers: the most that `items.candidates` may be, and a slot for each bit of `valued`.
 */
enum { MAX_CANDIDATES = 12, VALUATIONS = 64 };

/** The size of a buffer. Further items of a cluster are weighed once these have been taken. */
enum { MAX_CLUSTER_ITEMS = 6 };

/** A cluster, or one dropped item, with what in it is of any use. */
typedef struct candidate {
    bw_pick pick; /**< The member to go for first. */
    bw_vec3 origin;
    bw_destination to;
    int32_t node;
    float traffic;
    struct {
        bw_item_gain gain;
        int32_t spot; /**< BW_NONE for a dropped item. */
    } members[MAX_CLUSTER_ITEMS];
    int32_t count;
} candidate;

/** What would come of one chain of stops. */
typedef struct forecast {
    bw_chain chain;
    const candidate *candidates[BW_CHAIN_STOPS];
    int32_t rocket_jump;
    int32_t node;
    float traffic;
    bw_strength strength;
    float rate;   /**< Points a second in a fight, with that strength. */
    float points; /**< Earned so far. */
    float merit;  /**< Its gain over going straight on, with momentum. */
} forecast;

/** What an item is worth to the bot as it is now, wherever it lies. */
typedef struct valuation {
    int32_t item, count;
    bool is_useful;
    bw_item_gain gain;
    float points;
} valuation;

typedef struct planning {
    bw_bot *bot;
    const bw_appraisal *appraisal;
    forecast now;
    bw_rocket_jump_weapon jump_weapon;
    float straight;
    /* The most promising clusters, best first, each with the forecast for going there first. */
    candidate candidates[MAX_CANDIDATES + 1];
    forecast firsts[MAX_CANDIDATES + 1];
    int32_t order[MAX_CANDIDATES + 1], count;
    /* The nearest thing worth taking without a thought. */
    candidate grab;
    float grab_seconds;
    /* A map has many of each item. The slot is the item's number, modulo their count. */
    valuation valuations[VALUATIONS];
    uint64_t valued;
} planning;

void bw_plan_clear(bw_bot *bot)
{
    bot->plan = (bw_pickup_plan){ .rocket_jump = BW_NONE, .jump_weapon.weapon = BW_NONE };
    bw_momentum_finish(&bot->momentum.item);
}

bool bw_plan_needs_review(const bw_bot *bot)
{
    return bot->now.time_ms >= bot->plan.review_ms ||
           bw_own_toughness(bot) < bot->plan.toughness * (1 - bot->skill.thinking.rethink_wound);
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

static forecast forecast_now(const bw_bot *bot, const bw_appraisal *appraisal)
{
    return (forecast){
        .rocket_jump = BW_NONE,
        .node = bot->traveller.node,
        .strength = appraisal->own,
        .rate = bw_fighting_rate(bot, appraisal, &appraisal->own, appraisal->stranger_health),
        .traffic = bw_exposure_at(bot, bot->traffic.region, bot->now.self->body.origin)
    };
}

/** Goes on to the stop, which takes `seconds`. False if nothing would be there. */
static bool forecast_visit(const bw_bot *bot, const bw_appraisal *appraisal, const candidate *stop,
                           float seconds, forecast *ahead)
{
    bw_chain *chain = &ahead->chain;
    const float left = appraisal->horizon - chain->seconds;
    if (seconds >= left)
        return false;
    const float on_the_way = ahead->rate * (ahead->traffic + stop->traffic) / 2;
    const int32_t arrival_ms = bot->now.time_ms + bw_ms(chain->seconds + seconds);
    float found = 0;
    for (int32_t i = 0; i < stop->count; i++) {
        const int32_t spot = stop->members[i].spot;
        const float chance = spot == BW_NONE
                                 ? bw_beliefs_drop_chance(bot, stop->pick.index, arrival_ms)
                                 : bw_beliefs_chance(bot, spot, arrival_ms);
        bw_item_gain_apply(bot, appraisal, &stop->members[i].gain, chance, &ahead->strength);
        ahead->points += chance * stop->members[i].gain.points;
        found += chance;
    }
    /* Each item taken costs a swerve, and a trip is never quite as quick as the map says. */
    seconds += bw_seconds(bot->skill.items.stop_time_ms) * bw_max(found, 1);
    ahead->points += bw_min(seconds, left) * on_the_way;
    ahead->rate = bw_fighting_rate(bot, appraisal, &ahead->strength, appraisal->stranger_health);
    ahead->node = stop->node;
    ahead->traffic = stop->traffic;
    ahead->candidates[chain->length] = stop;
    chain->stops[chain->length++] = stop->pick;
    chain->seconds += seconds;
    if (chain->length == 1)
        chain->first_seconds = seconds;
    return found > 0;
}

/** Points a second over the whole horizon, going on to the goal from where the chain ends. */
static float forecast_rate(const bw_bot *bot, const bw_appraisal *appraisal, const forecast *ahead)
{
    const bw_goal *goal = &bot->goal;
    const float horizon = appraisal->horizon;
    const float left = bw_max(horizon - ahead->chain.seconds, 0);
    const float rate = ahead->rate;
    /* Later on, a bot that is winning will look for fights, and one that is not will keep out of
     * some. */
    const float later = rate * appraisal->traffic * (rate > 0 ? 1 : bot->skill.goals.hiding);
    float points = ahead->points + left * later;
    if (goal->node == BW_NONE)
        return points / horizon;
    /* The cap only keeps a goal with no way to it from making every chain infinitely bad. */
    const float arrival = ahead->chain.seconds +
                          bw_min(bw_nav_estimate(bot->nav, ahead->node, goal->node), 4 * horizon);
    points -= goal->urgency *
              bw_min(arrival, goal->kind == BW_GOAL_SEARCH ? ahead->chain.seconds : INFINITY);
    if (goal->kind == BW_GOAL_ATTACK || goal->kind == BW_GOAL_CHASE) {
        const float duel =
            bw_fighting_rate(bot, appraisal, &ahead->strength, bw_enemy_health(bot, goal->index));
        points += bw_max(duel - later, 0) * bw_seconds(bot->skill.goals.fight_time_ms) *
                  bw_chance_to_catch(bot, goal->index, arrival);
    }
    return points / horizon;
}

static int32_t choice_of(bw_pick pick)
{
    return pick.kind == BW_STOP_DROP ? -2 - pick.index : pick.index;
}

static void rate_forecast(const planning *work, forecast *ahead)
{
    const bw_bot *bot = work->bot;
    ahead->chain.rate = forecast_rate(bot, work->appraisal, ahead);
    ahead->chain.momentum =
        bw_momentum_factor(&bot->momentum.item, BW_MOMENTUM_RULE(bot->skill, item),
                           choice_of(ahead->chain.stops[0]), bot->now.time_ms);
    const float extra = ahead->chain.rate - work->straight;
    ahead->merit = extra > 0 ? extra * ahead->chain.momentum : extra;
}

static bool go_first(const planning *work, const candidate *stop, forecast *best)
{
    const bw_nav *nav = work->bot->nav;
    const int32_t from = work->now.node;
    float seconds = stop->to.place == BW_NONE ? bw_nav_estimate(nav, from, stop->node)
                                              : bw_nav_seconds(nav, from, stop->to.place);
    const float joy = work->bot->skill.rocket_jumping.joy;
    *best = work->now;
    bool possible = forecast_visit(work->bot, work->appraisal, stop, seconds, best);
    if (possible)
        rate_forecast(work, best);
    for (int32_t i = 0; i < nav->rocket_jump_count && work->jump_weapon.weapon != BW_NONE &&
                        stop->to.place != BW_NONE;
         i++) {
        const bw_rocket_jump *rocket_jump = &nav->rocket_jumps[i];
        const float shorter = bw_nav_seconds(nav, from, rocket_jump->place) + rocket_jump->seconds +
                              bw_nav_seconds(nav, nav->links[rocket_jump->link].to, stop->to.place);
        if (shorter >= seconds && joy == 0)
            continue;
        forecast ahead = work->now;
        ahead.rocket_jump = i;
        /* Fun that is far off counts for less, so it takes the nearest jump. */
        ahead.points += joy / (1 + bw_nav_seconds(nav, from, rocket_jump->place));
        ahead.chain.by_rocket_jump = true;
        ahead.strength.health -=
            work->jump_weapon.damage * ahead.strength.health / bw_own_toughness(work->bot);
        ahead.rate = bw_fighting_rate(work->bot, work->appraisal, &ahead.strength,
                                      work->appraisal->stranger_health);
        if (!forecast_visit(work->bot, work->appraisal, stop, shorter, &ahead))
            continue;
        rate_forecast(work, &ahead);
        if (!possible || ahead.merit > best->merit) {
            *best = ahead;
            seconds = shorter;
            possible = true;
        }
    }
    return possible;
}

/* The spare slot, which is last in the order, is where the next candidate is made up. */
static candidate *spare_candidate(planning *work)
{
    return &work->candidates[work->order[work->count]];
}

/* Moves the candidate of that rank up past those of less merit. */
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
    if (!go_first(work, &work->candidates[slot], &work->firsts[slot]))
        return;
    promote(work, work->count);
    work->count = bw_imin(work->count + 1, work->bot->skill.items.candidates);
}

/* What one item adds over the horizon, with no thought of getting there. */
static float points_from(const planning *work, const bw_item_gain *gain)
{
    const bw_bot *bot = work->bot;
    const bw_appraisal *appraisal = work->appraisal;
    bw_strength after = appraisal->own;
    bw_item_gain_apply(bot, appraisal, gain, 1, &after);
    const float extra =
        bw_fighting_rate(bot, appraisal, &after, appraisal->stranger_health) - work->now.rate;
    return gain->points + extra * appraisal->traffic * appraisal->horizon;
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
    value->is_useful = bw_item_gain_of(work->bot, work->appraisal, item, count, &value->gain);
    value->points = value->is_useful ? points_from(work, &value->gain) : 0;
    return value;
}

static void consider_grab(planning *work, const candidate *stop, float seconds, float points)
{
    if (seconds < work->grab_seconds &&
        points >= work->bot->skill.items.grab_worth + work->bot->goal.urgency * seconds) {
        work->grab = *stop;
        work->grab_seconds = seconds;
    }
}

static void point_at_spot(const bw_bot *bot, int32_t spot, candidate *stop)
{
    const int32_t place = bot->nav->spot_places[spot];
    stop->pick = (bw_pick){ BW_STOP_SPOT, spot, bot->beliefs.spots[spot].item };
    stop->origin = bot->level->spots[spot].origin;
    stop->to = (bw_destination){ place, BW_NONE };
    stop->node = bot->nav->places[place].node;
}

static void consider_cluster(planning *work, int32_t index)
{
    const bw_bot *bot = work->bot;
    const bw_nav *nav = bot->nav;
    const bw_region *region = &nav->regions.items[index];
    candidate *stop = spare_candidate(work);
    int32_t first = BW_NONE;
    float most = 0;
    stop->count = 0;
    for (int32_t i = 0; i < region->spot_count && stop->count < MAX_CLUSTER_ITEMS; i++) {
        const int32_t spot = nav->regions.spots[region->first_spot + i];
        const bw_belief *belief = &bot->beliefs.spots[spot];
        const int32_t place = nav->spot_places[spot];
        if (belief->item == BW_NONE || belief->shunned_until_ms > bot->now.time_ms ||
            !(nav->nodes[nav->places[place].node].flags & BW_NODE_RETURNS))
            continue;
        const valuation *value = value_of(work, belief->item, bot->level->spots[spot].count);
        if (!value->is_useful)
            continue;
        const float seconds =
            bw_min(bw_nav_seconds(nav, work->now.node, place), work->appraisal->horizon);
        const float chance = bw_beliefs_chance(bot, spot, bot->now.time_ms + bw_ms(seconds));
        if (chance == 0)
            continue;
        stop->members[stop->count].gain = value->gain;
        stop->members[stop->count++].spot = spot;
        const float points = chance * value->points;
        const float worth =
            points / (seconds + bw_seconds(bot->skill.items.stop_time_ms)) *
            bw_momentum_factor(&bot->momentum.item, BW_MOMENTUM_RULE(bot->skill, item), spot,
                               bot->now.time_ms);
        if (belief->latest_ms <= bot->now.time_ms && seconds < work->grab_seconds) {
            point_at_spot(bot, spot, stop);
            consider_grab(work, stop, seconds, points);
        }
        if (worth > most) {
            most = worth;
            first = spot;
        }
    }
    if (first == BW_NONE)
        return;
    point_at_spot(bot, first, stop);
    stop->traffic = bw_exposure_at(bot, index, stop->origin);
    consider_spare(work);
}

static void consider_drop(planning *work, const bw_seen_drop *drop)
{
    const bw_bot *bot = work->bot;
    candidate *stop = spare_candidate(work);
    const valuation *value = value_of(work, drop->item, 0);
    if (drop->node == BW_NONE || !value->is_useful)
        return;
    stop->members[0].gain = value->gain;
    stop->pick = (bw_pick){ BW_STOP_DROP, drop->id, drop->item };
    stop->origin = drop->origin;
    stop->to = (bw_destination){ BW_NONE, drop->node };
    stop->node = drop->node;
    stop->traffic =
        bw_exposure_at(bot, bw_region_at(&bot->nav->regions, drop->origin), drop->origin);
    stop->members[0].spot = BW_NONE;
    stop->count = 1;
    consider_grab(work, stop, bw_nav_estimate(bot->nav, work->now.node, drop->node), value->points);
    consider_spare(work);
}

static bool has_visited(const forecast *ahead, const candidate *stop)
{
    for (int32_t i = 0; i < ahead->chain.length; i++)
        if (ahead->candidates[i] == stop)
            return true;
    return false;
}

/* Adds whichever stop does most good, for as long as one does any. */
static void lengthen(const planning *work, forecast *ahead)
{
    const bw_bot *bot = work->bot;
    for (int32_t length = 1;
         length < bot->skill.items.chain_length && ahead->chain.length == length; length++) {
        const forecast base = *ahead;
        for (int32_t i = 0; i < work->count; i++) {
            const candidate *stop = &work->candidates[work->order[i]];
            forecast next = base;
            if (has_visited(&base, stop) ||
                !forecast_visit(bot, work->appraisal, stop,
                                bw_nav_estimate(bot->nav, base.node, stop->node), &next))
                continue;
            rate_forecast(work, &next);
            if (next.merit > ahead->merit)
                *ahead = next;
        }
    }
}

static void adopt(planning *work, const candidate *stop, float seconds, int32_t rocket_jump)
{
    bw_bot *bot = work->bot;
    bw_pickup_plan *plan = &bot->plan;
    if (plan->next.kind != stop->pick.kind || plan->next.index != stop->pick.index)
        plan->deadline_ms =
            bot->now.time_ms + bw_allowance_ms(bot, seconds) + bot->skill.items.patience_ms;
    plan->next = stop->pick;
    plan->origin = stop->origin;
    plan->to = stop->to;
    plan->rocket_jump = rocket_jump;
    plan->jump_weapon =
        rocket_jump == BW_NONE ? (bw_rocket_jump_weapon){ .weapon = BW_NONE } : work->jump_weapon;
    bw_momentum_choose(&bot->momentum.item, choice_of(stop->pick), bot->now.time_ms);
}

static void rank_chains(planning *work)
{
    /* Only the likeliest first stops are followed further, and always the present one. */
    for (int32_t i = 0; i < work->count; i++) {
        forecast *ahead = &work->firsts[work->order[i]];
        if (i < work->bot->skill.items.first_stops || ahead->chain.momentum > 1)
            lengthen(work, ahead);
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
    work.now = forecast_now(bot, appraisal);
    work.jump_weapon = bw_rocket_jump_weapon_for_shortcut(bot);
    work.straight = forecast_rate(bot, appraisal, &work.now);
    work.count = 0;
    work.valued = 0;
    work.grab.count = 0;
    work.grab_seconds = bw_seconds(bot->skill.items.grab_time_ms);
    for (int32_t i = 0; i <= MAX_CANDIDATES; i++)
        work.order[i] = i;
    for (int32_t i = 0; i < bot->nav->regions.count; i++)
        consider_cluster(&work, i);
    for (int32_t i = 0; i < bot->beliefs.drop_count; i++)
        consider_drop(&work, &bot->beliefs.drops[i]);
    rank_chains(&work);

    const forecast *best = &work.firsts[work.order[0]];
    bot->plan.review_ms = bot->now.time_ms + bot->skill.thinking.pickup_interval_ms;
    bot->plan.toughness = bw_own_toughness(bot);
    bot->plan.is_grab = work.grab.count > 0;
    if (bot->plan.is_grab) {
        adopt(&work, &work.grab, work.grab_seconds, BW_NONE);
    } else if (work.count > 0 && best->merit > 0) {
        adopt(&work, best->candidates[0], best->chain.first_seconds, best->rocket_jump);
    } else {
        /* With nobody to fight, it has nothing better to think about. */
        if (bot->enemy == BW_NONE)
            bot->plan.review_ms = 0;
        bot->plan.next.kind = BW_STOP_NONE;
        bot->plan.jump_weapon.weapon = bot->plan.rocket_jump = BW_NONE;
    }
}
