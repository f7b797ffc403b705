/* The flood looks along eight headings and so misses some ways that a player, seeing an item or a
 * floating jump pad, would find. Here each one missed is aimed at from the likeliest starts. */
#include <stdlib.h>

#include "nav/build/survey.h"

typedef struct start {
    int32_t node;
    float effort;
} start;

typedef BW_LIST(start) start_list;

static float sure_reach(const bw_nav *nav)
{
    return nav->pickup_reach * nav->settings.survey.item_reach;
}

static bool collects(const bw_nav *nav, const bw_node *node, const bw_spot *spot)
{
    bw_vec3 gap = bw_sub(spot->origin, node->origin);
    if (node->mover != BW_NONE && node->mover == spot->carrier) {
        const bw_mover *mover = &nav->level->movers[node->mover];
        gap = bw_add(gap, bw_sub(mover->stops[node->stop].origin,
                                 bw_mover_at_time(nav->level, node->mover, 0).origin));
    }
    return node->kind != BW_NODE_PORTAL && fabsf(gap.z) <= nav->pickup_reach - 1 &&
           bw_max(fabsf(gap.x), fabsf(gap.y)) <= sure_reach(nav);
}

void bw_survey_find_collectors(const bw_nav *nav, const bw_spot *spot, bw_node_list *out)
{
    bw_box area = { spot->origin, spot->origin };
    if (spot->carrier != BW_NONE) {
        const bw_mover *mover = &nav->level->movers[spot->carrier];
        const bw_vec3 offset =
            bw_sub(spot->origin, bw_mover_at_time(nav->level, spot->carrier, 0).origin);
        for (int32_t stop = 0; stop < mover->stop_count; stop++) {
            const bw_vec3 there = bw_add(mover->stops[stop].origin, offset);
            area = bw_box_union(area, (bw_box){ there, there });
        }
    }
    const int32_t first = out->count;
    bw_nav_find_within(nav, bw_box_grown(area, nav->pickup_reach), out);
    int32_t kept = first;
    for (int32_t i = first; i < out->count; i++)
        if (collects(nav, &nav->nodes[out->items[i]], spot))
            out->items[kept++] = out->items[i];
    out->count = kept;
}

static int by_effort(const void *left, const void *right)
{
    const start *a = left;
    const start *b = right;
    if (a->effort != b->effort)
        return a->effort < b->effort ? -1 : 1;
    return a->node - b->node;
}

/* The share of what air control or a run could cover that it takes to get there; over 1 is out. */
static float effort_from(const bw_survey *survey, int32_t node, bw_vec3 target)
{
    const bw_physics *physics = &survey->stage.physics;
    const bw_nav *nav = survey->nav;
    const bw_body *body = &survey->sites.items[node].body;
    const bool thrown = nav->nodes[node].kind > BW_NODE_WATER;
    const bw_vec3 gap = bw_sub(target, body->origin);
    if (nav->nodes[node].kind == BW_NODE_WATER)
        return bw_length(gap) /
               ((float)nav->settings.survey.item_swim * nav->settings.survey.spacing);
    const float rise = thrown ? body->velocity.z : nav->movement.jump_speed;
    const float highest = bw_squared(bw_max(rise, 0)) / (2 * physics->gravity);
    if (gap.z > highest + nav->pickup_reach + nav->movement.step_height ||
        (nav->nodes[node].flags & BW_NODE_HURTS))
        return INFINITY;
    const float seconds = bw_time_to_land(rise, gap.z - nav->pickup_reach, physics->gravity);
    const float miss = bw_length(bw_flat(bw_advance(gap, body->velocity, -seconds)));
    /* A player can take off a cell beyond the node, and land a cell short. */
    return miss / (bw_top_speed(physics) * seconds + 2 * nav->settings.survey.spacing);
}

static bool is_take_off(const bw_survey *survey, int32_t node, bw_vec3 target)
{
    const bw_nav *nav = survey->nav;
    const bw_node *here = &nav->nodes[node];
    if (here->kind > BW_NODE_WATER)
        return true;
    /* Where the floor goes on toward the target, a nearer node is the better start. */
    const float spacing = nav->settings.survey.spacing;
    const bw_vec3 gap = bw_flat(bw_sub(target, here->origin));
    const bw_vec3 ahead = bw_advance(here->origin, bw_unit(gap), 2 * spacing);
    const int32_t next = bw_nav_nearest(nav, ahead, 0, here->mover, here->stop);
    if (bw_length(gap) > 3 * spacing && next != BW_NONE)
        return false;
    const bw_vec3 eye = bw_eye(&nav->movement, here->origin, false);
    const bw_vec3 over = { target.x, target.y, bw_max(target.z, eye.z) };
    const bw_scene *scene = &survey->stage.physics.scene;
    return bw_line_is_clear(scene, eye, target) || bw_line_is_clear(scene, eye, over) ||
           bw_line_is_clear(scene, bw_raised(eye, nav->movement.head), target);
}

static bool try_from(bw_survey *survey, int32_t from, bw_leg leg, int32_t wanted_trigger)
{
    bw_trial trial = bw_survey_trial(survey, from, leg, BW_ON_TOUCHING);
    trial.reach = wanted_trigger == BW_NONE ? sure_reach(survey->nav) : 0;
    const bw_trial_result result = bw_trial_run(&survey->stage, &trial);
    int32_t to = BW_NONE;
    if (result == BW_CARRIED && trial.carrier == wanted_trigger)
        to = bw_survey_carrier_node(survey, trial.carrier, &trial.body);
    else if (result == BW_ARRIVED)
        to = bw_survey_air_node(survey, &trial.body);
    bw_survey_link(survey, from, to, &trial, BW_HEADINGS);
    return to != BW_NONE;
}

static bool try_each_way(bw_survey *survey, int32_t from, bw_vec3 target, int32_t trigger)
{
    static const bw_leg on_foot[] = { { .kind = BW_LINK_DROP },
                                      { .kind = BW_LINK_JUMP },
                                      { .kind = BW_LINK_JUMP, .style = BW_AIR_MEET } };
    static const bw_leg thrown[] = { { .kind = BW_LINK_FLY },
                                     { .kind = BW_LINK_FLY, .style = BW_AIR_MEET },
                                     { .kind = BW_LINK_FLY, .style = BW_AIR_LATE } };
    const bw_node_kind kind = survey->nav->nodes[from].kind;
    bw_survey_set_movers(survey, from);
    survey->gate = BW_NONE;
    survey->first_draft = survey->drafts.count;
    if (kind == BW_NODE_WATER)
        return try_from(survey, from, (bw_leg){ .kind = BW_LINK_SWIM, .aim = target }, trigger);
    for (int32_t i = 0; i < BW_COUNT(on_foot); i++) {
        bw_leg leg = kind == BW_NODE_FLOOR ? on_foot[i] : thrown[i];
        leg.aim = target;
        if (try_from(survey, from, leg, trigger))
            return true;
    }
    return false;
}

static bool go_for(bw_survey *survey, bw_vec3 target, int32_t trigger, int32_t first_start)
{
    start_list starts = { 0 };
    const bool sunken = bw_contents_at(survey->nav->level->map,
                                       bw_raised(target, survey->nav->pickup_reach), BW_LIQUID);
    for (int32_t node = first_start; node < survey->explored; node++) {
        if (sunken && survey->nav->nodes[node].kind != BW_NODE_WATER)
            continue;
        const float effort = effort_from(survey, node, target);
        if (effort <= 1 && is_take_off(survey, node, target))
            BW_PUSH(starts, (start){ node, effort });
    }
    if (starts.count > 1)
        qsort(starts.items, (size_t)starts.count, sizeof *starts.items, by_effort);
    int32_t ways = 0;
    for (int32_t i = 0; i < bw_imin(starts.count, survey->nav->settings.survey.item_tries) &&
                        ways < survey->nav->settings.survey.item_ways;
         i++)
        ways += try_each_way(survey, starts.items[i].node, target, trigger);
    free(starts.items);
    return ways > 0;
}

/* The last resort, for an item on a ledge that nothing else reaches. */
static bool rocket_jump_for(bw_survey *survey, bw_vec3 target)
{
    const bw_nav *nav = survey->nav;
    const bw_hit floor = bw_survey_sweep(survey, bw_raised(target, nav->movement.feet),
                                         bw_raised(target, -nav->pickup_reach), false);
    if (!bw_survey_is_floor(survey, &floor))
        return false;
    const float highest = bw_survey_rocket_jump_height(survey);
    start_list starts = { 0 };
    for (int32_t node = 0; node < survey->explored; node++) {
        const bw_vec3 gap = bw_sub(floor.end, nav->nodes[node].origin);
        if (gap.z > 0 && gap.z < highest && bw_length(bw_flat(gap)) < highest)
            BW_PUSH(starts, (start){ node, bw_length(gap) });
    }
    if (starts.count > 1)
        qsort(starts.items, (size_t)starts.count, sizeof *starts.items, by_effort);
    int32_t to = BW_NONE;
    for (int32_t i = 0;
         i < bw_imin(starts.count, survey->nav->settings.survey.item_tries) && to == BW_NONE; i++) {
        bw_trial proof;
        if (!bw_survey_rocket_jump(survey, starts.items[i].node, floor.end, &proof))
            continue;
        const bw_body landing = bw_survey_body(survey, floor.end);
        survey->first_draft = survey->drafts.count;
        to = bw_survey_node(survey, starts.items[i].node, &landing);
        bw_survey_link(survey, starts.items[i].node, to, &proof, BW_HEADINGS);
    }
    free(starts.items);
    return to != BW_NONE;
}

static bool is_collected(const bw_nav *nav, const bw_spot *spot)
{
    bw_node_list nodes = { 0 };
    bw_survey_find_collectors(nav, spot, &nodes);
    free(nodes.items);
    return nodes.count > 0;
}

bool bw_survey_missed_items(bw_survey *survey)
{
    const bw_nav *nav = survey->nav;
    const bw_level *level = nav->level;
    const int32_t first_start = survey->tried_for_items;
    survey->tried_for_items = survey->explored;
    bool found = false;
    for (int32_t i = 0; i < nav->spot_count; i++)
        if (!level->spots[i].gift && !is_collected(nav, &level->spots[i]))
            found |= go_for(survey, level->spots[i].origin, BW_NONE, first_start);
    for (int32_t i = 0; i < level->trigger_count; i++) {
        const bw_trigger *trigger = &level->triggers[i];
        if (trigger->kind <= BW_TRIGGER_TELEPORT && !survey->entered[i])
            found |= go_for(survey, bw_box_centre(trigger->volume.bounds), i, first_start);
    }
    /* One at a time, because a ledge that is reached may lead to the rest. */
    for (; !found && survey->tried_with_rocket_jumps < nav->spot_count;
         survey->tried_with_rocket_jumps++) {
        const bw_spot *spot = &level->spots[survey->tried_with_rocket_jumps];
        found = !spot->gift && !is_collected(nav, spot) && rocket_jump_for(survey, spot->origin);
    }
    return found;
}
