/* A traveller's way past what moves by itself. It learns where each such mover is in its round by
 * watching, crosses when the forecast is clear all the way, and never waits underneath. */
#include "nav/follow/traveller.h"

/* Bounds the work of one tick for a mover with a very long round. */
enum { MOST_GUESSES = 1024 };

/* A mover either travels or turns, so one vector tells its poses apart. */
static bw_vec3 pose_of(const bw_solid *solid)
{
    return bw_add(solid->origin, solid->angles);
}

static float pose_error(const bw_journey *journey, int32_t mover, int32_t phase_ms, bw_vec3 seen)
{
    const bw_nav *nav = journey->nav;
    const bw_solid expected = bw_cycle_solid(nav->level, nav->cycles, mover, phase_ms);
    const float error = bw_distance(pose_of(&expected), seen);
    if (!bw_mover_turns(&nav->level->movers[mover]))
        return error;
    const float part = fmodf(error, 360);
    return bw_min(part, 360 - part);
}

/* Of moments that look alike, as during a wait, it assumes the last: the mover may be off at once.
 */
static int32_t likeliest_phase(const bw_journey *journey, int32_t mover, const bw_watch *watch,
                               bw_vec3 pose)
{
    const int32_t period_ms = journey->nav->cycles[mover].period_ms;
    const int32_t stride_ms = bw_imax(BW_TICK_MS, period_ms / MOST_GUESSES);
    const int32_t since_ms = journey->time_ms - watch->seen_ms;
    int32_t best = 0;
    float least = INFINITY;
    for (int32_t phase_ms = 0; phase_ms < period_ms; phase_ms += stride_ms) {
        float error = pose_error(journey, mover, phase_ms, pose);
        if (since_ms <= 2 * BW_TICK_MS)
            error += pose_error(journey, mover, phase_ms - since_ms, watch->pose);
        if (error <= least) {
            least = error;
            best = phase_ms;
        }
    }
    return best;
}

static bool is_watched(const bw_journey *journey, int32_t mover)
{
    const bw_vec3 origin = journey->body->origin;
    return bw_has_cycle(journey->nav->cycles, mover) &&
           bw_distance(origin, bw_box_nearest(journey->nav->cycles[mover].swept, origin)) <
               journey->settings->timing.watch_range;
}

void bw_timing_watch(bw_traveller *traveller, const bw_journey *journey)
{
    const bw_nav *nav = journey->nav;
    for (int32_t mover = 0; nav->cycles && mover < nav->level->mover_count; mover++) {
        if (!is_watched(journey, mover))
            continue;
        bw_watch *watch = &traveller->watches[mover];
        const bw_vec3 pose = pose_of(&journey->stage->physics.scene.solids[mover]);
        const bool followed = journey->time_ms - watch->seen_ms <= 2 * BW_TICK_MS;
        const float moved = followed ? bw_distance(pose, watch->pose) : 0;
        if (moved > 0 || !followed)
            watch->moved_ms = journey->time_ms;
        /* A tick either way is as near as the round can be told. */
        if (pose_error(journey, mover, journey->time_ms + watch->ahead_ms, pose) > moved + 1)
            watch->ahead_ms = likeliest_phase(journey, mover, watch, pose) - journey->time_ms;
        watch->pose = pose;
        watch->seen_ms = journey->time_ms;
    }
}

static bw_solid forecast(const bw_traveller *traveller, const bw_journey *journey, int32_t mover,
                         int32_t later_ms)
{
    const bw_nav *nav = journey->nav;
    const bw_watch *watch = &traveller->watches[mover];
    const bool has_stopped = journey->time_ms - watch->moved_ms > nav->cycles[mover].period_ms;
    return has_stopped ? journey->stage->physics.scene.solids[mover]
                       : bw_cycle_solid(nav->level, nav->cycles, mover,
                                        journey->time_ms + watch->ahead_ms + later_ms);
}

/** Where a body will be, and from when until when, counted from now. */
typedef struct presence {
    bw_vec3 origin;
    int32_t from_ms, until_ms;
    int32_t ridden; /**< A mover that it is meant to touch, or BW_NONE. */
} presence;

static bool is_struck(const bw_traveller *traveller, const bw_journey *journey, presence when)
{
    const bw_nav *nav = journey->nav;
    bw_box body = bw_box_at(bw_player_box(&nav->movement, false), when.origin);
    /* What it can step onto does not strike it. */
    body.min.z += nav->movement.step_height;
    for (int32_t mover = 0; mover < nav->level->mover_count; mover++) {
        if (!bw_has_cycle(nav->cycles, mover) || mover == when.ridden ||
            !bw_boxes_meet(body, nav->cycles[mover].swept))
            continue;
        for (int32_t ms = bw_imax(when.from_ms, 0); ms <= when.until_ms; ms += BW_TICK_MS) {
            const bw_solid solid = forecast(traveller, journey, mover, ms);
            if (bw_boxes_meet(body, solid.bounds) &&
                bw_solid_touches(nav->level->map, &solid, body))
                return true;
        }
    }
    return false;
}

/** A run that is being imagined. */
typedef struct run {
    bw_vec3 origin;
    float seconds;
    int32_t margin_ms;
} run;

static run run_from_here(const bw_journey *journey, bw_vec3 toward, int32_t margin_ms)
{
    const bw_physics *physics = &journey->stage->physics;
    const bw_body *body = journey->body;
    const float speed = bw_dot(body->velocity, bw_unit(bw_flat(bw_sub(toward, body->origin))));
    const float to_gain = bw_max(1 - speed / bw_top_speed(physics), 0);
    return (run){ body->origin, to_gain / bw_max(physics->movement->ground_acceleration, 1),
                  margin_ms };
}

static bool runs_on_unharmed(const bw_traveller *traveller, const bw_journey *journey, run *so_far,
                             bw_vec3 to, float pace, int32_t ridden)
{
    const float length = bw_distance(so_far->origin, to);
    const int32_t strides = (int32_t)(length / journey->nav->movement.half_width) + 1;
    const float seconds = length / bw_max(pace * bw_top_speed(&journey->stage->physics), 1);
    const int32_t behind_ms =
        (int32_t)((float)so_far->margin_ms * journey->settings->timing.margin_behind);
    for (int32_t i = 1; i <= strides; i++) {
        const float share = (float)i / (float)strides;
        const int32_t ms = bw_ms(so_far->seconds + share * seconds);
        if (is_struck(traveller, journey,
                      (presence){ bw_between(so_far->origin, to, share), ms - behind_ms,
                                  ms + so_far->margin_ms, ridden }))
            return false;
    }
    so_far->origin = to;
    so_far->seconds += seconds;
    return true;
}

static float pace_of(const bw_nav *nav, const bw_link *link)
{
    if (link->kind == BW_LINK_SWIM)
        return nav->movement.swim_speed;
    return link->kind == BW_LINK_CRAWL ? nav->movement.crouch_speed : 1;
}

int32_t bw_timing_patience_ms(const bw_journey *journey)
{
    int32_t longest_ms = 0;
    for (int32_t mover = 0; journey->nav->cycles && mover < journey->nav->level->mover_count;
         mover++)
        if (is_watched(journey, mover))
            longest_ms = bw_imax(longest_ms, journey->nav->cycles[mover].period_ms);
    return journey->settings->travel.wait_time_ms + longest_ms;
}

/* The longer it has waited, the narrower the gap that it takes. Once on its way it does not stop
 * for the margin. */
static int32_t margin_ms(const bw_traveller *traveller, const bw_journey *journey)
{
    const float waited = (float)traveller->held_ms / (float)bw_timing_patience_ms(journey);
    return traveller->crossing
               ? 0
               : bw_round((float)journey->settings->timing.margin_ms *
                          bw_clamp((1 - waited) / journey->settings->timing.hurry, 0, 1));
}

static bool is_timed(const bw_nav *nav, const bw_route *route, int32_t index)
{
    return index < route->link_count && nav->links[route->links[index]].timed;
}

void bw_timing_review(bw_traveller *traveller, const bw_journey *journey, int32_t lookahead)
{
    const bw_nav *nav = journey->nav;
    const bw_route *route = &traveller->route;
    int32_t first = traveller->at;
    while (first <= traveller->at + lookahead && !is_timed(nav, route, first))
        first++;
    const bool near = first <= traveller->at + lookahead;
    const int32_t margin = near ? margin_ms(traveller, journey) : 0;
    traveller->crossing = false;
    traveller->clear_links = 0;
    if (!near)
        return;
    int32_t end = first + 1;
    while (is_timed(nav, route, end) && (nav->nodes[route->nodes[end]].flags & BW_NODE_TIMED))
        end++;
    run so_far =
        run_from_here(journey, bw_itinerary_position(traveller, journey, first + 1), margin);
    for (int32_t i = traveller->at; i < end; i++) {
        const int32_t boarded = nav->nodes[route->nodes[i + 1]].mover;
        if (!runs_on_unharmed(traveller, journey, &so_far,
                              bw_itinerary_position(traveller, journey, i + 1),
                              pace_of(nav, &nav->links[route->links[i]]),
                              boarded != BW_NONE ? boarded : nav->nodes[route->nodes[i]].mover))
            return;
    }
    /* A route that ends underneath must leave the time to get out again. */
    const int32_t there_ms = bw_ms(so_far.seconds);
    const presence stay = { so_far.origin, there_ms,
                            there_ms + journey->settings->timing.warning_ms + margin, BW_NONE };
    if (end == route->link_count && route->complete && is_struck(traveller, journey, stay))
        return;
    traveller->crossing = true;
    traveller->clear_links = end;
}

bool bw_timing_find_shelter(const bw_traveller *traveller, const bw_journey *journey, bw_vec3 *out)
{
    const bw_nav *nav = journey->nav;
    const bw_vec3 origin = journey->body->origin;
    if (!nav->cycles || traveller->node == BW_NONE ||
        !is_struck(traveller, journey,
                   (presence){ origin, 0, journey->settings->timing.warning_ms,
                               nav->nodes[traveller->node].mover }))
        return false;
    *out = nav->nodes[traveller->node].origin;
    if (!(nav->nodes[traveller->node].flags & BW_NODE_TIMED))
        return true;
    float least = INFINITY;
    for (int32_t heading = 0; heading < BW_HEADINGS; heading++) {
        const int32_t node = bw_nav_clear_along(nav, traveller->node, heading, BW_NODE_TIMED);
        if (node == BW_NONE)
            continue;
        const bw_vec3 shelter = nav->nodes[node].origin;
        run so_far = run_from_here(journey, shelter, 0);
        /* Any way that is clear is better than any that is not. */
        const float detour = runs_on_unharmed(traveller, journey, &so_far, shelter, 1, BW_NONE)
                                 ? 0
                                 : 2 * BW_LONGEST_RUN * nav->settings.survey.spacing;
        if (bw_distance(origin, shelter) + detour < least) {
            least = bw_distance(origin, shelter) + detour;
            *out = shelter;
        }
    }
    return least < INFINITY;
}
