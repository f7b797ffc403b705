#include "brain/mind.h"

static bool was_last_seen(const bw_track *track)
{
    return track->sighting_count > 0 && track->seen_ms == track->sensed_ms;
}

/* Someone who ran out of sight has kept on for a moment. */
static int32_t node_of_enemy(const bw_bot *bot)
{
    const bw_track *track = &bot->awareness.tracks[bot->enemy];
    int32_t node = BW_NONE;
    if (was_last_seen(track)) {
        const bw_vec3 velocity = bw_flat(bw_track_sighting(track, track->seen_ms)->velocity);
        const bw_vec3 on =
            bw_advance(track->origin, velocity, bw_seconds(bot->skill.aim.course_time_ms));
        node = bw_nav_nearest(bot->nav, on, 0, BW_NONE, 0);
    }
    for (int32_t cells = 0; cells < 2 && node == BW_NONE; cells++)
        node = bw_nav_nearest(bot->nav, track->origin, cells, BW_NONE, 0);
    return node;
}

/* The first link of the quickest way to the place; NULL once there. */
static const bw_link *step_toward(const bw_nav *nav, int32_t node, int32_t place)
{
    const int32_t left = bw_cost_to(nav, place, node);
    const bw_link *best = NULL;
    int32_t least = BW_UNREACHABLE;
    for (int32_t i = nav->nodes[node].first_link; i < nav->nodes[node + 1].first_link; i++) {
        const bw_link *link = &nav->links[i];
        const int32_t rest = bw_cost_to(nav, place, link->to);
        if (rest < left && rest + link->cost < least) {
            least = rest + link->cost;
            best = link;
            if (least <= left)
                break;
        }
    }
    return best;
}

/* Follows the enemy's quickest way to the bot, as far as the first floor that is in sight. */
static bool find_way_in(const bw_bot *bot, int32_t node, int32_t place, bw_approach *out)
{
    const bw_nav *nav = bot->nav;
    const int32_t most = bot->skill.prefire.foresight_ms * BW_COST_PER_SECOND / 1000;
    bw_occluder occluder = bot->occluders[bot->enemy][0];
    for (int32_t cost = 0; cost <= most;) {
        const bw_node *at = &nav->nodes[node];
        if (at->kind == BW_NODE_FLOOR &&
            bw_line_is_still_clear(bw_scene_of(bot), bot->now.eye, at->origin, &occluder)) {
            out->kind = BW_APPROACH_WAY;
            out->point = at->origin;
            out->soonest_ms =
                bot->awareness.tracks[bot->enemy].sensed_ms + cost * 1000 / BW_COST_PER_SECOND;
            return true;
        }
        const bw_link *link = step_toward(nav, node, place);
        if (!link)
            break;
        cost += bw_imax(link->cost, 1);
        node = link->to;
    }
    return false;
}

/* An item that is worth counting the seconds for is worth it to the enemy too. */
static bool find_item_due(const bw_bot *bot, int32_t node, bw_approach *out)
{
    const int32_t sensed_ms = bot->awareness.tracks[bot->enemy].sensed_ms;
    for (int32_t spot = 0; spot < bot->level->spot_count && bot->skill.items.timed > 0; spot++) {
        const bw_belief *belief = &bot->beliefs.spots[spot];
        if (!belief->timed || belief->latest_ms < bot->now.time_ms ||
            belief->earliest_ms > bot->now.time_ms + bot->skill.prefire.foresight_ms ||
            bot->nav->spot_places[spot] == BW_NONE)
            continue;
        const int32_t place = bot->nav->spot_places[spot];
        const bw_vec3 point = bot->nav->nodes[bot->nav->places[place].node].origin;
        const float run = bw_nav_seconds(bot->nav, node, place);
        if (run <= bw_seconds(belief->latest_ms - sensed_ms) &&
            run < bw_nav_seconds(bot->nav, bot->traveller.node, place) &&
            bw_line_is_clear(bw_scene_of(bot), bot->now.eye, point)) {
            out->kind = BW_APPROACH_ITEM;
            out->point = point;
            out->soonest_ms = belief->earliest_ms;
            return true;
        }
    }
    return false;
}

static void expect_enemy(bw_bot *bot, const bw_approach *before)
{
    bw_approach *approach = &bot->approach;
    const int32_t node = node_of_enemy(bot);
    const int32_t place = bot->nav->nodes[bot->traveller.node].place;
    if (node == BW_NONE || place == BW_NONE)
        return;
    approach->dawdle = bw_seconds(bot->skill.prefire.dawdle_ms);
    approach->run = bw_nav_estimate(bot->nav, node, bot->traveller.node);
    approach->is_closing = before->seat == bot->enemy &&
                           (bot->awareness.tracks[bot->enemy].sensed_ms > before->guessed_ms
                                ? approach->run < before->run
                                : before->is_closing);
    if (find_item_due(bot, node, approach) || !find_way_in(bot, node, place, approach))
        return;
    const bw_track *track = &bot->awareness.tracks[bot->enemy];
    if (was_last_seen(track)) {
        approach->chance = bot->skill.prefire.stays;
        return;
    }
    /* A noise may have been nearer than it seemed. */
    approach->soonest_ms -= bw_ms(bw_distance(track->origin, bot->now.eye) *
                                  bot->skill.hearing.blur / bot->tables->rules.movement.run_speed);
}

static void expect_anyone(bw_bot *bot)
{
    bw_approach *approach = &bot->approach;
    if (bot->traffic.watched == BW_NONE)
        return;
    const bw_region *region = &bot->nav->regions.items[bot->traffic.watched];
    approach->kind = BW_APPROACH_BUSY;
    approach->point = bot->nav->nodes[bot->nav->places[region->place].node].origin;
    approach->soonest_ms = bot->now.time_ms;
    approach->dawdle = bw_seconds(bot->skill.goals.search_time_ms);
}

void bw_approach_review(bw_bot *bot)
{
    bw_approach *approach = &bot->approach;
    const int32_t time_ms = bot->now.time_ms;
    if (bot->enemy != BW_NONE && bw_awareness_has_target(bot, bot->enemy)) {
        *approach = (bw_approach){ .seat = BW_NONE };
        return;
    }
    if (approach->seat == bot->enemy && time_ms < approach->review_ms)
        return;
    const bw_approach before = *approach;
    *approach = (bw_approach){ .seat = bot->enemy,
                               .chance = bot->skill.prefire.comes,
                               .guessed_ms = time_ms,
                               .review_ms = time_ms + bot->skill.prefire.interval_ms };
    if (bot->traveller.node == BW_NONE || bot->skill.prefire.foresight_ms == 0)
        return;
    if (bot->enemy == BW_NONE)
        expect_anyone(bot);
    else
        expect_enemy(bot, &before);
}

/* The longer that someone fails to come, the likelier that they went another way. */
float bw_approach_chance(const bw_bot *bot, float from, float to)
{
    const bw_approach *approach = &bot->approach;
    const float soonest = bw_seconds(approach->soonest_ms - bot->now.time_ms);
    if (approach->kind == BW_APPROACH_NONE || to <= soonest)
        return 0;
    return approach->chance * (bw_exp(bw_min(soonest - from, 0) / approach->dawdle) -
                               bw_exp((soonest - to) / approach->dawdle));
}
