/* From the survey's drafts to the graph: links in order, room round each node, and costs. */
#include <stdlib.h>

#include "nav/build/survey.h"
#include "nav/gates.h"

/* Both follow from the widths of the members that hold them. */
enum { FAR = UINT8_MAX, MAX_LINK_COST = BW_UNREACHABLE / 4 };

/* Returns, for each link, the draft it came from. */
static int32_t *sort_links(bw_survey *survey)
{
    bw_nav *nav = survey->nav;
    nav->link_count = survey->drafts.count;
    nav->links = BW_NEW(bw_link, nav->link_count);
    int32_t *next = BW_NEW(int32_t, nav->node_count + 1);
    int32_t *sources = BW_NEW(int32_t, nav->link_count);
    for (int32_t i = 0; i < nav->link_count; i++)
        next[survey->drafts.items[i].from + 1]++;
    for (int32_t node = 0; node <= nav->node_count; node++) {
        next[node] += node > 0 ? next[node - 1] : 0;
        nav->nodes[node].first_link = next[node];
    }
    for (int32_t i = 0; i < nav->link_count; i++) {
        const int32_t slot = next[survey->drafts.items[i].from]++;
        nav->links[slot] = survey->drafts.items[i].link;
        sources[slot] = i;
    }
    free(next);
    return sources;
}

/* What to keep off, as a runner keeps off an edge. */
static const uint32_t unsafe = BW_NODE_HURTS | BW_NODE_TIMED | BW_NODE_CRUSHES;

static void mark_swept(const bw_survey *survey, bw_node *node)
{
    const bw_level *level = survey->nav->level;
    const bw_box body = bw_box_grown(
        bw_box_at(bw_player_box(&survey->nav->movement, node->flags & BW_NODE_LOW), node->origin),
        -BW_GRAZING);
    for (int32_t i = 0; i < level->mover_count && node->mover == BW_NONE; i++) {
        if (!survey->moves[i] || !bw_boxes_meet(body, survey->swept[i]))
            continue;
        const bw_solid resting = bw_mover_at_stop(level, i, 0);
        node->flags |=
            BW_NODE_SWEPT | (bw_solid_touches(level->map, &resting, body) ? BW_NODE_WALLED : 0);
    }
}

/* The node one plain, harmless step along the heading, or BW_NONE. */
static int32_t beside(const bw_nav *nav, int32_t node, int32_t heading)
{
    const bw_node *from = &nav->nodes[node];
    for (int32_t i = from->first_link; i < from[1].first_link; i++) {
        const bw_link *link = &nav->links[i];
        if (link->heading == heading && link->kind != BW_LINK_CRAWL && !link->scrapes &&
            link->cost != BW_UNREACHABLE && bw_link_is_plain(nav, from, link) &&
            !(nav->nodes[link->to].flags & unsafe))
            return link->to;
    }
    return BW_NONE;
}

static void mark_harmful_steps(bw_nav *nav, int32_t node)
{
    bw_node *from = &nav->nodes[node];
    for (int32_t i = from->first_link; i < from[1].first_link; i++) {
        const bw_link *link = &nav->links[i];
        if (link->heading < BW_HEADINGS && (nav->nodes[link->to].flags & unsafe))
            from->deadly_headings |= (uint8_t)(1U << link->heading);
    }
}

/* Completes `steps`, which holds 0 at some nodes and FAR elsewhere, with the cells to one of them.
 */
static void spread(const bw_nav *nav, const int32_t *neighbours, uint8_t *steps)
{
    int32_t *queue = BW_NEW(int32_t, nav->node_count);
    int32_t count = 0;
    for (int32_t node = 0; node < nav->node_count; node++)
        if (steps[node] == 0)
            queue[count++] = node;
    for (int32_t i = 0; i < count && steps[queue[i]] < FAR - 1; i++) {
        for (int32_t heading = 0; heading < BW_HEADINGS; heading++) {
            const int32_t next = neighbours[queue[i] * BW_HEADINGS + heading];
            if (next != BW_NONE && steps[next] == FAR) {
                steps[next] = (uint8_t)(steps[queue[i]] + 1);
                queue[count++] = next;
            }
        }
    }
    free(queue);
}

static void measure_floor(bw_nav *nav)
{
    int32_t *neighbours = BW_NEW(int32_t, nav->node_count * BW_HEADINGS);
    uint8_t *room = BW_NEW(uint8_t, nav->node_count);
    uint8_t *brink = BW_NEW(uint8_t, nav->node_count);
    for (int32_t node = 0; node < nav->node_count; node++) {
        room[node] = FAR;
        for (int32_t heading = 0; heading < BW_HEADINGS; heading++) {
            neighbours[node * BW_HEADINGS + heading] = beside(nav, node, heading);
            if (neighbours[node * BW_HEADINGS + heading] == BW_NONE)
                room[node] = 0;
        }
        mark_harmful_steps(nav, node);
        brink[node] = nav->nodes[node].deadly_headings ? 0 : FAR;
    }
    spread(nav, neighbours, room);
    spread(nav, neighbours, brink);
    for (int32_t node = 0; node < nav->node_count; node++) {
        nav->nodes[node].room = room[node];
        nav->nodes[node].brink = brink[node];
        for (int32_t heading = 0; heading < BW_HEADINGS; heading++) {
            uint8_t *run = &nav->nodes[node].run[heading];
            for (int32_t next = neighbours[node * BW_HEADINGS + heading];
                 next != BW_NONE && *run < BW_LONGEST_RUN; (*run)++)
                next = neighbours[next * BW_HEADINGS + heading];
        }
    }
    free(neighbours);
    free(room);
    free(brink);
}

static uint16_t price(const bw_nav *nav, const bw_link_draft *draft, const bw_link *link)
{
    const bw_node *from = &nav->nodes[draft->from];
    const bw_node *to = &nav->nodes[link->to];
    const bw_navigation *settings = &nav->settings;
    if (link->kind == BW_LINK_ROCKET_JUMP || link->cost == BW_UNREACHABLE ||
        !bw_link_is_usable(nav, from, link))
        return BW_UNREACHABLE;
    float factor = 1;
    if (link->kind <= BW_LINK_CRAWL) {
        factor += link->scrapes ? settings->cost.scrape : 0;
        factor += to->room == 0 ? settings->cost.wall : 0;
        factor += to->brink <= 1 ? settings->cost.brink / (float)(1 + to->brink) : 0;
    }
    if (to->flags & BW_NODE_SUBMERGED)
        factor += settings->cost.underwater;
    float seconds = draft->seconds * factor + draft->damage * bw_seconds(settings->cost.damage_ms);
    if (link->kind == BW_LINK_JUMP)
        seconds +=
            bw_seconds(settings->cost.jump_ms) * (from->brink <= 1 ? 1 + settings->cost.brink : 1);
    if (link->kind == BW_LINK_DROP)
        seconds += bw_seconds(settings->cost.drop_ms);
    const bool boards = to->mover != BW_NONE && to->mover != from->mover;
    /* Whoever has just come up by a lift would have to wait for it to go down again. */
    const bool needs_lift_gone = link->gate != BW_NONE && to->mover == BW_NONE &&
                                 link->gate_stop == 0 &&
                                 nav->level->movers[link->gate].kind == BW_MOVER_LIFT;
    if (boards || needs_lift_gone ||
        ((to->flags & BW_NODE_SWEPT) && !(from->flags & BW_NODE_SWEPT)))
        seconds += bw_seconds(settings->cost.mover_ms);
    if (to->flags & ~from->flags & BW_NODE_CRUSHES)
        return MAX_LINK_COST;
    return (uint16_t)bw_round(bw_clamp(seconds * BW_COST_PER_SECOND, 1, MAX_LINK_COST));
}

void bw_survey_finish(bw_survey *survey)
{
    bw_nav *nav = survey->nav;
    int32_t *sources = sort_links(survey);
    for (int32_t node = 0; node < nav->node_count; node++)
        mark_swept(survey, &nav->nodes[node]);
    bw_survey_mark_hazards(survey);
    measure_floor(nav);
    for (int32_t i = 0; i < nav->link_count; i++)
        nav->links[i].cost = price(nav, &survey->drafts.items[sources[i]], &nav->links[i]);
    free(sources);
    bw_survey_find_places(survey);
}
