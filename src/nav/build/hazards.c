/* Marking what a survey found but a bot must be wary of: where the map bars bots, and where
 * something that moves by itself passes. */
#include <stdlib.h>

#include "nav/build/survey.h"

static bw_box body_of(const bw_nav *nav, const bw_node *node)
{
    return bw_box_grown(bw_player_box(&nav->movement, node->flags & BW_NODE_LOW), -BW_GRAZING);
}

static bool stands_on_team(const bw_level *level, const bw_node *node, int32_t mover)
{
    return node->mover != BW_NONE &&
           level->movers[node->mover].leader == level->movers[mover].leader;
}

static bool meets(const bw_map *map, const bw_solid *solid, bw_vec3 from, bw_vec3 to, bw_box body)
{
    return bw_boxes_meet(solid->bounds, bw_box_union(bw_box_at(body, from), bw_box_at(body, to))) &&
           bw_box_meets_solid(map, solid, from, to, body);
}

/* At how many moments of its round the mover is in the way of a body that goes across, and then up
 * or down. */
static int32_t times_in_the_way(const bw_nav *nav, const bw_solid *samples, const bw_node *from,
                                const bw_node *to)
{
    const bw_box body = body_of(nav, to);
    const bool falls = to->origin.z < from->origin.z;
    const bw_vec3 corner = falls ? bw_v3(to->origin.x, to->origin.y, from->origin.z)
                                 : bw_v3(from->origin.x, from->origin.y, to->origin.z);
    int32_t count = 0;
    for (int32_t i = 0; i < BW_CYCLE_SAMPLES; i++)
        count += meets(nav->level->map, &samples[i], from->origin, corner, body) ||
                 meets(nav->level->map, &samples[i], corner, to->origin, body);
    return count;
}

/* Whether the node's floor is a turning mover that is not always there. */
static bool loses_its_floor(const bw_nav *nav, const bw_solid *samples, const bw_node *node)
{
    const bw_vec3 below = bw_raised(node->origin, -nav->movement.step_height);
    for (int32_t i = 0; i < BW_CYCLE_SAMPLES; i++) {
        const bw_scene scene = { nav->level->map, &samples[i], 1, BW_NONE };
        const bw_hit floor =
            bw_trace_box(&scene, node->origin, below, body_of(nav, node), BW_STOPS_BOTS);
        if (floor.fraction == 1 && !floor.starts_inside)
            return true;
    }
    return false;
}

/* Whether the mover that the node is on carries it into a wall or a ceiling. */
static bool is_carried_into_wall(const bw_nav *nav, const bw_solid *samples, const bw_node *node)
{
    const bw_scene walls = { .map = nav->level->map, .ignored = BW_NONE };
    const bw_vec3 stop = nav->level->movers[node->mover].stops[node->stop].origin;
    for (int32_t i = 0; i < BW_CYCLE_SAMPLES; i++) {
        const bw_vec3 carried = bw_raised(node->origin, samples[i].origin.z - stop.z);
        if (carried.z > node->origin.z &&
            bw_trace_box(&walls, carried, carried, body_of(nav, node), BW_STOPS_BOTS).starts_inside)
            return true;
    }
    return false;
}

static void mark_node(bw_survey *survey, int32_t mover, const bw_solid *samples, int32_t index)
{
    bw_nav *nav = survey->nav;
    bw_node *node = &nav->nodes[index];
    if (node->kind > BW_NODE_WATER)
        return;
    if (stands_on_team(nav->level, node, mover)) {
        if (node->mover == mover && is_carried_into_wall(nav, samples, node))
            node->flags |= BW_NODE_CRUSHES;
        return;
    }
    const int32_t times = times_in_the_way(nav, samples, node, node);
    if (times > 0)
        node->flags |= BW_NODE_TIMED | BW_NODE_SWEPT;
    if (times == BW_CYCLE_SAMPLES)
        node->flags |= BW_NODE_WALLED | BW_NODE_KEEP_OUT;
    if (bw_mover_turns(&nav->level->movers[mover]) &&
        survey->sites.items[index].body.ground == mover && loses_its_floor(nav, samples, node))
        node->flags |= BW_NODE_KEEP_OUT;
}

static void mark_links(bw_nav *nav, int32_t mover, const bw_solid *samples, const bw_node *from)
{
    for (int32_t i = from->first_link; i < from[1].first_link; i++) {
        bw_link *link = &nav->links[i];
        const bw_node *to = &nav->nodes[link->to];
        if (link->kind > BW_LINK_JUMP || to->kind == BW_NODE_PORTAL ||
            stands_on_team(nav->level, from, mover) || stands_on_team(nav->level, to, mover))
            continue;
        const int32_t times = times_in_the_way(nav, samples, from, to);
        /* A leap may well clear what a straight line does not. */
        const bool barred = times == BW_CYCLE_SAMPLES && link->kind != BW_LINK_JUMP &&
                            !(from->flags & BW_NODE_KEEP_OUT);
        if (barred && bw_mover_turns(&nav->level->movers[mover]))
            link->cost = BW_UNREACHABLE;
        if (times == 0 || times == BW_CYCLE_SAMPLES)
            continue;
        link->timed = true;
        /* It need not be at a stop, only out of the way. */
        if (link->gate == nav->level->movers[mover].leader)
            link->gate = BW_NONE;
    }
}

static void mark_cycle(bw_survey *survey, int32_t mover)
{
    bw_nav *nav = survey->nav;
    bw_solid samples[BW_CYCLE_SAMPLES];
    for (int32_t i = 0; i < BW_CYCLE_SAMPLES; i++)
        samples[i] = bw_cycle_sample(nav->level, nav->cycles, mover, i);
    bw_node_list near = { 0 };
    bw_nav_find_within(nav, bw_box_grown(nav->cycles[mover].swept, nav->settings.survey.leap_reach),
                       &near);
    for (int32_t i = 0; i < near.count; i++)
        mark_node(survey, mover, samples, near.items[i]);
    for (int32_t i = 0; i < near.count; i++)
        mark_links(nav, mover, samples, &nav->nodes[near.items[i]]);
    free(near.items);
}

/* A brush may be thinner than a cell, so that a link crosses it with neither end inside. */
static void mark_barred(bw_nav *nav)
{
    for (int32_t i = 0; i < nav->node_count; i++) {
        bw_node *from = &nav->nodes[i];
        if (bw_nav_keeps_out(nav, from->origin, from->origin)) {
            from->flags |= BW_NODE_KEEP_OUT;
            continue;
        }
        for (int32_t link = from->first_link; link < from[1].first_link; link++) {
            const bw_node *to = &nav->nodes[nav->links[link].to];
            if (nav->links[link].kind <= BW_LINK_JUMP && to->kind != BW_NODE_PORTAL &&
                bw_nav_keeps_out(nav, from->origin, to->origin))
                nav->links[link].cost = BW_UNREACHABLE;
        }
    }
}

void bw_survey_mark_hazards(bw_survey *survey)
{
    bw_nav *nav = survey->nav;
    mark_barred(nav);
    for (int32_t mover = 0; mover < nav->level->mover_count; mover++)
        if (bw_has_cycle(nav->cycles, mover))
            mark_cycle(survey, mover);
    for (int32_t i = 0; i < nav->node_count; i++) {
        const bw_node *from = &nav->nodes[i];
        for (int32_t link = from->first_link; link < from[1].first_link; link++)
            if (nav->nodes[nav->links[link].to].flags & ~from->flags & BW_NODE_KEEP_OUT)
                nav->links[link].cost = BW_UNREACHABLE;
    }
}
