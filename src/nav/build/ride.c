/* Surveying with movers. A node near one is explored once for each of the mover's stops, and a
 * link that works at only some of them is gated on it. */
#include "nav/build/survey.h"
#include "nav/gates.h"

/* Each stop takes a bit of a draft's `stops`, and a survey of its own round the mover. */
enum { MAX_STOPS = 16 };

int32_t bw_survey_stop_count(const bw_mover *mover)
{
    return mover->kind == BW_MOVER_BUTTON ? 1 : bw_imin(mover->stop_count, MAX_STOPS);
}

static bool can_be_activated(const bw_level *level, int32_t leader)
{
    for (int32_t i = 0; i < level->mover_count; i++) {
        const bw_mover *mover = &level->movers[i];
        if (mover->leader == leader && (mover->has_zone || mover->shootable))
            return true;
        if (mover->kind == BW_MOVER_BUTTON &&
            bw_targets_move(level, mover->stops[1].targets, leader))
            return true;
    }
    for (int32_t i = 0; i < level->trigger_count; i++)
        if (bw_targets_move(level, level->triggers[i].targets, leader))
            return true;
    return false;
}

static void set_mover(bw_survey *survey, int32_t mover, int32_t stop)
{
    if (survey->stops[mover] == stop)
        return;
    survey->stops[mover] = (uint8_t)stop;
    survey->movers[mover] = bw_mover_at_stop(survey->nav->level, mover, stop);
}

void bw_survey_set_team(bw_survey *survey, int32_t leader, int32_t stop)
{
    const bw_level *level = survey->nav->level;
    for (int32_t i = 0; i < level->mover_count; i++)
        if (level->movers[i].leader == leader && stop < bw_survey_stop_count(&level->movers[i]))
            set_mover(survey, i, stop);
}

void bw_survey_place_movers(bw_survey *survey)
{
    const bw_level *level = survey->nav->level;
    for (int32_t i = 0; i < level->mover_count; i++) {
        const bw_mover *mover = &level->movers[i];
        survey->movers[i] = bw_mover_at_stop(level, i, 0);
        survey->swept[i] = survey->movers[i].bounds;
        for (int32_t stop = 1; stop < bw_survey_stop_count(mover); stop++)
            survey->swept[i] =
                bw_box_union(survey->swept[i], bw_mover_at_stop(level, i, stop).bounds);
        survey->moves[i] = bw_survey_stop_count(mover) > 1 &&
                           (!bw_needs_activation(mover) || bw_has_cycle(survey->nav->cycles, i) ||
                            can_be_activated(level, mover->leader));
    }
}

void bw_survey_set_movers(bw_survey *survey, int32_t node)
{
    const bw_level *level = survey->nav->level;
    const bw_node *here = &survey->nav->nodes[node];
    const int32_t own = here->mover == BW_NONE ? BW_NONE : level->movers[here->mover].leader;
    const bw_vec3 origin = survey->sites.items[node].body.origin;
    float nearest = survey->nav->settings.survey.leap_reach;
    survey->gate = BW_NONE;
    for (int32_t i = 0; i < level->mover_count; i++) {
        const bw_mover *mover = &level->movers[i];
        if (!survey->moves[i])
            continue;
        if (mover->leader == own) {
            set_mover(survey, i, bw_imin(here->stop, bw_survey_stop_count(mover) - 1));
            continue;
        }
        set_mover(survey, i, mover->kind == BW_MOVER_DOOR && mover->has_zone);
        const float distance = bw_distance(origin, bw_box_nearest(survey->swept[i], origin));
        if (distance < nearest) {
            nearest = distance;
            survey->gate = mover->leader;
        }
    }
}

static bool turns(const bw_nav *nav, int32_t mover)
{
    return bw_has_cycle(nav->cycles, mover) && bw_mover_turns(&nav->level->movers[mover]);
}

bool bw_survey_clear_turning(bw_survey *survey, int32_t node)
{
    const bw_nav *nav = survey->nav;
    const bw_body *body = &survey->sites.items[node].body;
    const bw_box near = bw_box_grown(bw_box_at(bw_player_box(&nav->movement, false), body->origin),
                                     2 * nav->settings.survey.spacing);
    bool any = false;
    for (int32_t i = 0; nav->cycles && i < nav->level->mover_count; i++) {
        if (turns(nav, i) && body->ground != i && bw_boxes_meet(near, survey->movers[i].bounds)) {
            survey->movers[i].contents = 0;
            any = true;
        }
    }
    return any;
}

void bw_survey_restore_turning(bw_survey *survey)
{
    for (int32_t i = 0; i < survey->nav->level->mover_count; i++)
        if (turns(survey->nav, i))
            survey->movers[i] = bw_mover_at_stop(survey->nav->level, i, 0);
}

static float ride_seconds(const bw_mover *mover, int32_t from, int32_t to)
{
    if (mover->kind == BW_MOVER_BOBBING)
        return bw_seconds(mover->period_ms) / 2;
    const bw_stop *stop = &mover->stops[from];
    const bool at_once = bw_needs_activation(mover) && from == 0;
    return bw_distance(stop->origin, mover->stops[to].origin) / bw_max(stop->speed, 1) +
           (at_once ? 0 : bw_seconds(stop->wait_ms));
}

static bool leaves_with_a_rider(const bw_mover *mover, int32_t stop)
{
    if (bw_needs_activation(mover) && stop == 0)
        return true;
    /* A rider holds a lift at the top, and a door that opens for passers-by open. */
    if (mover->kind == BW_MOVER_LIFT || (mover->kind == BW_MOVER_DOOR && mover->has_zone))
        return false;
    return mover->stops[stop].wait_ms >= 0;
}

void bw_survey_ride(bw_survey *survey, int32_t from)
{
    const bw_node here = survey->nav->nodes[from];
    if (here.mover == BW_NONE || !survey->moves[here.mover])
        return;
    const bw_mover *mover = &survey->nav->level->movers[here.mover];
    const int32_t next = (here.stop + 1) % mover->stop_count;
    if (next >= MAX_STOPS || !leaves_with_a_rider(mover, here.stop))
        return;
    /* A lift is called from its middle, not from its rim. */
    if (mover->kind == BW_MOVER_LIFT && mover->has_zone &&
        !bw_boxes_meet(bw_box_grown(mover->zone, -1),
                       bw_box_at(bw_player_box(&survey->nav->movement, false), here.origin)))
        return;
    const bw_vec3 end =
        bw_add(here.origin, bw_sub(mover->stops[next].origin, mover->stops[here.stop].origin));
    const bw_scene walls = { .map = survey->nav->level->map, .ignored = BW_NONE };
    if (bw_trace_box(&walls, here.origin, end, bw_player_box(&survey->nav->movement, false),
                     BW_STOPS_BOTS)
            .fraction < 1)
        return;
    bw_survey_set_team(survey, mover->leader, next);
    bw_body arrival = bw_survey_body(survey, end);
    /* Flush with the floor, it may be the floor that holds it up; it came by the mover anyway. */
    arrival.ground = here.mover;
    const int32_t to = bw_survey_node(survey, from, &arrival);
    const bw_trial proof = { .leg = { .kind = BW_LINK_RIDE, .aim = end },
                             .elapsed_ms = bw_ms(ride_seconds(mover, here.stop, next)) };
    bw_survey_link(survey, from, to, &proof, BW_HEADINGS);
}
