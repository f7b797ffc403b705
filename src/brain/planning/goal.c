#include "brain/mind.h"

bw_goal bw_goal_at_place(const bw_bot *bot, bw_goal_kind kind, int32_t index, int32_t place)
{
    const bw_place *there = &bot->nav->places[place];
    return (bw_goal){ kind, index, { place, BW_NONE }, there->node, .point = there->origin };
}

bw_goal bw_goal_at_point(const bw_bot *bot, bw_goal_kind kind, int32_t index, bw_vec3 point)
{
    const bw_nav *nav = bot->nav;
    int32_t node = bw_nav_nearest(nav, point, 0, BW_NONE, 0);
    if (node == BW_NONE)
        node = bw_nav_nearest(nav, point, bot->tables->navigation.travel.goal_search, BW_NONE, 0);
    if (node != BW_NONE && (!bw_node_is_safe(&nav->nodes[node]) ||
                            isinf(bw_nav_estimate(nav, bot->traveller.node, node))))
        node = BW_NONE;
    return (bw_goal){ kind, index, { BW_NONE, node }, node, .point = point };
}

int32_t bw_allowance_ms(const bw_bot *bot, float seconds)
{
    return bw_ms((bw_min(seconds, BW_UNREACHABLE / (float)BW_COST_PER_SECOND) +
                  bw_seconds(bot->skill.goals.spare_time_ms)) *
                 bot->skill.goals.give_up / bot->skill.body.pace);
}

float bw_chance_to_catch(const bw_bot *bot, int32_t seat, float seconds)
{
    const float stale =
        bw_seconds(bot->now.time_ms - bot->awareness.tracks[seat].sensed_ms) + seconds;
    return 1 / (1 + bw_squared(stale / bw_seconds(bot->skill.goals.trail_time_ms)));
}

float bw_exposure_at(const bw_bot *bot, int32_t region, bw_vec3 point)
{
    const float traffic = bw_traffic_in(bot, region);
    if (bot->enemy == BW_NONE)
        return traffic;
    const float distance = bw_distance(point, bot->awareness.tracks[bot->enemy].origin);
    const float nearness = bw_max(1 - distance / bot->tables->rules.zones.distant, 0);
    return bw_mix(traffic, 1, nearness * bw_chance_to_catch(bot, bot->enemy, 0));
}

void bw_goal_clear(bw_bot *bot)
{
    bot->goal = (bw_goal){ BW_GOAL_NONE, BW_NONE, { BW_NONE, BW_NONE }, BW_NONE, .ended = true };
}

static bool needs_air(const bw_bot *bot)
{
    if (bot->nav->air_place == BW_NONE || !bw_is_submerged(&bot->now.self->body))
        return false;
    const float seconds = bw_nav_seconds(bot->nav, bot->traveller.node, bot->nav->air_place);
    const int32_t air_ms =
        bot->tables->rules.hazards.air_ms - (bot->now.time_ms - bot->life.breathed_ms);
    return bot->goal.kind == BW_GOAL_AIR ||
           bw_seconds(air_ms - bot->skill.goals.air_reserve_ms) < seconds;
}

/* How much a region appeals, with a whim added so that bots do not all go the same way round. */
static float appeal_of(bw_bot *bot, bw_goal_kind kind, int32_t index, float seconds)
{
    const bw_region *region = &bot->nav->regions.items[index];
    const float span = bw_seconds(bot->skill.goals.search_time_ms);
    const int32_t visited_ms = bot->traffic.regions[index].visited_ms;
    const float unseen =
        visited_ms ? bw_min(bw_seconds(bot->now.time_ms - visited_ms) / span, 1) : 1;
    const float exposure = bw_exposure_at(bot, index, region->centre);
    const float wanted = kind == BW_GOAL_RETREAT
                             ? bw_squared(1 - exposure)
                             : exposure / (1 + bw_mates_near(bot, region->centre));
    return wanted * unseen / (span + seconds) *
           (1 + bot->skill.goals.whim * bw_random_share(&bot->random));
}

bw_goal bw_goal_in_region(bw_bot *bot, bw_goal_kind kind, int32_t anchor, float radius)
{
    const bw_nav *nav = bot->nav;
    if (bot->goal.kind == kind && !bot->goal.ended)
        return bot->goal;
    bw_goal best = { BW_GOAL_NONE, BW_NONE, { BW_NONE, BW_NONE }, BW_NONE, .ended = false };
    float most = -1;
    for (int32_t i = 0; i < nav->regions.count; i++) {
        const bw_region *region = &nav->regions.items[i];
        const float seconds = bw_nav_seconds(nav, bot->traveller.node, region->place);
        if (!region->walkable || seconds == 0 || isinf(seconds) ||
            (anchor != BW_NONE && bw_nav_seconds(nav, anchor, region->place) > radius))
            continue;
        const float appeal = appeal_of(bot, kind, i, seconds);
        if (appeal > most) {
            most = appeal;
            best = bw_goal_at_place(bot, kind, i, region->place);
        }
    }
    return best;
}

bw_goal bw_goal_after_enemy(const bw_bot *bot)
{
    const bool in_view = bw_awareness_has_target(bot, bot->enemy);
    const bw_vec3 origin = bot->awareness.tracks[bot->enemy].origin;
    bw_goal goal =
        bw_goal_at_point(bot, in_view ? BW_GOAL_ATTACK : BW_GOAL_CHASE, bot->enemy, origin);
    /* Whoever was here has gone. */
    if (!in_view &&
        bw_distance(origin, bot->now.self->body.origin) < bot->skill.footwork.personal_space)
        goal.node = BW_NONE;
    return goal;
}

static float with_momentum(const bw_bot *bot, bw_goal_kind kind, float merit)
{
    const float factor = bw_momentum_factor(&bot->momentum.goal, BW_MOMENTUM_RULE(bot->skill, goal),
                                            (int32_t)kind, bot->now.time_ms);
    return merit * factor;
}

/* Someone with a weapon for touching catches nobody who runs, so where there is no other kind, a
 * fight happens only if both want it. Keeping away would then earn nothing either. */
static bool is_brawl(const bw_bot *bot, const bw_appraisal *appraisal)
{
    for (int32_t i = 0; i < appraisal->arm_count; i++)
        if (bot->tables->weapons[appraisal->arms[i].weapon].kind != BW_MELEE)
            return false;
    for (int32_t spot = 0; spot < bot->level->spot_count; spot++) {
        const int32_t item = bot->beliefs.spots[spot].item;
        if (item != BW_NONE && bot->tables->items[item].kind == BW_ITEM_WEAPON &&
            bot->tables->weapons[bot->tables->items[item].weapon].kind != BW_MELEE)
            return false;
    }
    return appraisal->arm_count > 0;
}

/* Fighting is worth the kills it brings, and keeping away the deaths it saves. */
static bw_goal solo_goal(bw_bot *bot, const bw_appraisal *appraisal)
{
    const bool brawl = is_brawl(bot, appraisal);
    const float deaths = bw_dying_rate(bot, appraisal, &appraisal->own);
    const float kills =
        bw_fighting_rate(bot, appraisal, &appraisal->own, bw_enemy_health(bot, bot->enemy)) +
        deaths;
    if (!brawl && with_momentum(bot, BW_GOAL_RETREAT, deaths * bw_life_value(bot)) >
                      with_momentum(bot, BW_GOAL_ATTACK, kills)) {
        bw_momentum_choose(&bot->momentum.goal, BW_GOAL_RETREAT, bot->now.time_ms);
        /* A hiding place is no good once it is worse than where the bot is. */
        if (bot->goal.kind == BW_GOAL_RETREAT && bot->enemy != BW_NONE)
            bot->goal.ended |= bw_exposure_at(bot, bot->goal.index, bot->goal.point) >
                               bw_exposure_at(bot, bot->traffic.region, bot->now.eye);
        return bw_goal_in_region(bot, BW_GOAL_RETREAT, BW_NONE, 0);
    }
    if (bot->enemy == BW_NONE)
        bw_momentum_finish(&bot->momentum.goal);
    bw_momentum_choose(&bot->momentum.goal, BW_GOAL_ATTACK, bot->now.time_ms);
    if (bot->enemy != BW_NONE) {
        bw_goal after = bw_goal_after_enemy(bot);
        after.urgency = brawl ? bot->skill.team.urgency : 0;
        if (after.node != BW_NONE &&
            (after.kind == BW_GOAL_ATTACK ||
             bw_chance_to_catch(bot, bot->enemy,
                                bw_nav_estimate(bot->nav, bot->traveller.node, after.node)) >
                 bw_traffic_usual(bot) * bot->skill.goals.chase_odds))
            return after;
    }
    bw_goal search = bw_goal_in_region(bot, BW_GOAL_SEARCH, BW_NONE, 0);
    search.urgency = bot->skill.goals.search_urgency;
    return search;
}

void bw_choose_goal(bw_bot *bot, const bw_appraisal *appraisal)
{
    bw_goal goal;
    if (needs_air(bot))
        goal = bw_goal_at_place(bot, BW_GOAL_AIR, 0, bot->nav->air_place);
    else if (!bw_team_goal(bot, &goal) && !bw_temper_goal(bot, &goal))
        goal = solo_goal(bot, appraisal);
    const bool same =
        goal.kind == bot->goal.kind && goal.index == bot->goal.index && !bot->goal.ended;
    const float seconds =
        goal.node == BW_NONE ? 0 : bw_nav_estimate(bot->nav, bot->traveller.node, goal.node);
    goal.deadline_ms =
        same ? bot->goal.deadline_ms : bot->now.time_ms + bw_allowance_ms(bot, seconds);
    goal.ended = false;
    bot->goal = goal;
}
