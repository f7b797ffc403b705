#include "nav/gates.h"

#include "base/memory.h"

/* A map may have made a chain of targets circular or very wide, so its depth and size are limited.
 */
enum { LONGEST_CHAIN = 4 };

typedef struct chain {
    bw_targets steps[64];
    int32_t depths[64], count;
} chain;

static void follow(chain *pending, bw_targets targets, int32_t depth)
{
    if (targets.count > 0 && depth < LONGEST_CHAIN && pending->count < BW_COUNT(pending->steps)) {
        pending->steps[pending->count] = targets;
        pending->depths[pending->count++] = depth;
    }
}

bool bw_targets_move(const bw_level *level, bw_targets targets, int32_t leader)
{
    chain pending = { 0 };
    follow(&pending, targets, 0);
    for (int32_t step = 0; step < pending.count; step++) {
        for (int32_t i = 0; i < pending.steps[step].count; i++) {
            const bw_target target = pending.steps[step].items[i];
            const int32_t depth = pending.depths[step] + 1;
            if (target.kind == BW_TARGET_RELAY) {
                follow(&pending, level->relays[target.index].targets, depth);
            } else if (target.kind == BW_TARGET_TRIGGER) {
                follow(&pending, level->triggers[target.index].targets, depth);
            } else if (target.kind == BW_TARGET_MOVER) {
                const bw_mover *mover = &level->movers[target.index];
                if (mover->leader == leader)
                    return true;
                follow(&pending, mover->stops[mover->stop_count - 1].targets, depth);
            }
        }
    }
    return false;
}

static int32_t remote_team(const bw_nav *nav, int32_t mover)
{
    const bw_level *level = nav->level;
    const bw_mover *leader = &level->movers[level->movers[mover].leader];
    return bw_needs_activation(leader) && !leader->has_zone && !bw_has_cycle(nav->cycles, mover)
               ? leader->leader
               : BW_NONE;
}

int32_t bw_link_opens(const bw_nav *nav, const bw_node *from, const bw_link *link)
{
    const bw_node *to = &nav->nodes[link->to];
    const bool boards_or_rides = to->mover != from->mover || link->kind == BW_LINK_RIDE;
    if (to->mover != BW_NONE && to->stop == 1 && boards_or_rides)
        return remote_team(nav, to->mover);
    /* Someone already in the doorway has found it open. */
    if (link->gate != BW_NONE && link->gate_stop == 1 && !(from->flags & BW_NODE_WALLED))
        return remote_team(nav, link->gate);
    return BW_NONE;
}

static bool is_in_zone(const bw_nav *nav, const bw_mover *leader, const bw_node *node)
{
    return bw_boxes_meet(leader->zone,
                         bw_box_at(bw_player_box(&nav->movement, false), node->origin));
}

static bool comes_to_stop(const bw_nav *nav, const bw_node *from, const bw_node *to, int32_t mover,
                          int32_t stop)
{
    if (mover == BW_NONE || mover == from->mover || (from->flags & BW_NODE_WALLED))
        return true;
    const bw_mover *leader = &nav->level->movers[nav->level->movers[mover].leader];
    if (!leader->has_zone)
        return true;
    if (leader->kind == BW_MOVER_LIFT)
        return stop == 0;
    return stop == 0 ? !is_in_zone(nav, leader, from)
                     : is_in_zone(nav, leader, from) || is_in_zone(nav, leader, to);
}

bool bw_link_is_usable(const bw_nav *nav, const bw_node *from, const bw_link *link)
{
    const bw_node *to = &nav->nodes[link->to];
    /* Getting near enough to a spot inside a shut door is not getting there. */
    if ((to->flags & ~from->flags & BW_NODE_WALLED) && link->gate_stop == 0 && !link->timed)
        return false;
    return comes_to_stop(nav, from, to, link->gate, link->gate_stop) &&
           comes_to_stop(nav, from, to, to->mover, to->stop);
}

bool bw_opener_serves(const bw_nav *nav, const bw_opener *opener, const bw_node *node)
{
    if (node->kind > BW_NODE_WATER || (node->flags & BW_NODE_HURTS) || node->stop != 0)
        return false;
    const bw_level *level = nav->level;
    const bw_box body = bw_box_at(bw_player_box(&nav->movement, false), node->origin);
    if (opener->button == BW_NONE) {
        const bw_solid *volume = &level->triggers[opener->trigger].volume;
        return bw_boxes_meet(body, volume->bounds) &&
               bw_solid_touches(level->map, volume, bw_box_grown(body, -2));
    }
    const bw_vec3 eye = bw_eye(&nav->movement, node->origin, false);
    if (bw_distance(eye, opener->point) > nav->settings.survey.shooting_range)
        return false;
    const bw_solid button = bw_mover_at_stop(level, opener->button, 0);
    const bw_scene scene = { level->map, &button, 1, BW_NONE };
    if (opener->shoot)
        return bw_trace_ray(&scene, eye, opener->point, BW_SOLID).solid == 0;
    /* Pressed by walking at it, or by standing on it. */
    const float reach = nav->settings.survey.spacing * (node->kind == BW_NODE_WATER ? 2.F : 1.F);
    bw_vec3 push = bw_sub(opener->point, node->origin);
    if (node->kind == BW_NODE_FLOOR)
        push.z = button.bounds.max.z < body.min.z + 2 ? -reach : 0;
    return bw_trace_box(&scene, node->origin, bw_advance(node->origin, bw_unit(push), reach),
                        bw_player_box(&nav->movement, false), BW_STOPS_BOTS)
               .solid == 0;
}

void bw_nav_find_openers(bw_nav *nav)
{
    const bw_level *level = nav->level;
    BW_LIST(bw_opener) found = { 0 };
    for (int32_t gate = 0; gate < level->mover_count; gate++) {
        if (remote_team(nav, gate) != gate)
            continue;
        for (int32_t i = 0; i < level->mover_count; i++) {
            const bw_mover *mover = &level->movers[i];
            const bool works = mover->kind == BW_MOVER_BUTTON
                                   ? bw_targets_move(level, mover->stops[1].targets, gate)
                                   : mover->leader == gate && mover->shootable;
            if (works)
                BW_PUSH(found, (bw_opener){
                                   .gate = gate,
                                   .button = i,
                                   .trigger = BW_NONE,
                                   .shoot = mover->shootable,
                                   .point = bw_box_centre(bw_mover_at_stop(level, i, 0).bounds) });
        }
        for (int32_t i = 0; i < level->trigger_count; i++)
            if (bw_targets_move(level, level->triggers[i].targets, gate))
                BW_PUSH(found,
                        (bw_opener){ .gate = gate,
                                     .button = BW_NONE,
                                     .trigger = i,
                                     .point = bw_box_centre(level->triggers[i].volume.bounds) });
    }
    nav->openers = found.items;
    nav->opener_count = found.count;
}
