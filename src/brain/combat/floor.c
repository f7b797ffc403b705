#include "brain/combat/floor.h"

#include "brain/mind.h"

static int32_t heading_of(bw_vec3 way)
{
    /* The tangent of 22.5 degrees parts the axes from the diagonals. */
    const float edge = 0.41421356F;
    if (fabsf(way.y) <= edge * fabsf(way.x))
        return way.x >= 0 ? 0 : 4;
    if (fabsf(way.x) <= edge * fabsf(way.y))
        return way.y >= 0 ? 2 : 6;
    if (way.y > 0)
        return way.x > 0 ? 1 : 3;
    return way.x > 0 ? 7 : 5;
}

float bw_floor_along(const bw_bot *bot, bw_vec3 way)
{
    const int32_t heading = heading_of(way);
    const float cell = bot->nav->settings.survey.spacing * (heading % 2 ? 1.41421356F : 1);
    return (float)bot->nav->nodes[bot->traveller.node].run[heading] * cell;
}

bool bw_is_safe_along(const bw_bot *bot, bw_vec3 way)
{
    const bw_nav *nav = bot->nav;
    const bw_node *node = &nav->nodes[bot->traveller.node];
    const float clearance = bot->skill.footwork.clearance;
    if ((float)node->brink * nav->settings.survey.spacing > clearance)
        return true;
    if (bw_floor_along(bot, way) < clearance)
        return false;
    /* Near a deadly edge the nearest of eight headings is not near enough. */
    const bw_vec3 end = bw_advance(bot->now.self->body.origin, way, clearance);
    const int32_t there = bw_nav_nearest(nav, end, 0, BW_NONE, 0);
    return there != BW_NONE && nav->nodes[there].brink > 0;
}
