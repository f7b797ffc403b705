/* Strafe jumping. In the air the game limits only the speed along the direction pushed, so pushing
 * nearly sideways keeps adding to the rest, and jumping again at once leaves no time for friction.
 */
#include "nav/follow/traveller.h"

/* A line that strays from the route by more than its floor vouches for may cross a drop. A jump
 * clears the corner of one. */
static bool follows_floor(const bw_traveller *traveller, const bw_journey *journey, bw_vec3 way,
                          int32_t last)
{
    const bw_nav *nav = journey->nav;
    for (int32_t i = traveller->at + 1; i <= last; i++) {
        const bw_node *node = &nav->nodes[traveller->route.nodes[i]];
        if (fabsf(bw_cross(way, bw_sub(node->origin, journey->body->origin)).z) >
            nav->settings.survey.spacing * (float)(node->room + 1))
            return false;
    }
    return true;
}

/* Whether the route stays on safe floor for that far, none of it too high to jump onto, with no
 * wall across the straight line; if so, to where. */
static bool has_runway(const bw_traveller *traveller, const bw_journey *journey, float length,
                       bw_vec3 *end)
{
    const bw_nav *nav = journey->nav;
    const bw_route *route = &traveller->route;
    const bw_vec3 start = journey->body->origin;
    const float speed = bw_length(bw_flat(journey->body->velocity));
    const float rise = bw_squared(nav->movement.jump_speed) / (2 * journey->stage->physics.gravity);
    for (int32_t i = traveller->at; i < route->link_count; i++) {
        const bw_link *link = &nav->links[route->links[i]];
        const bw_node *node = &nav->nodes[link->to];
        if (link->kind != BW_LINK_WALK ||
            !bw_link_is_plain(nav, &nav->nodes[route->nodes[i]], link) || node->mover != BW_NONE ||
            (node->flags & (BW_NODE_HURTS | BW_NODE_SWEPT | BW_NODE_LOW)) ||
            (float)node->brink * nav->settings.survey.spacing <
                journey->settings->travel.hop_margin ||
            node->origin.z - start.z > rise || start.z - node->origin.z > 2 * rise)
            return false;
        if (bw_flat_distance(node->origin, start) < length)
            continue;
        *end = node->origin;
        const bw_vec3 way = bw_unit(bw_flat(bw_sub(*end, start)));
        return bw_dot(way, journey->body->velocity) >
                   speed * (1 - journey->settings->travel.hop_tolerance) &&
               follows_floor(traveller, journey, way, i) &&
               bw_nav_is_open_between(nav, start, *end, false);
    }
    return false;
}

static bw_vec3 gaining_wish(bw_traveller *traveller, const bw_journey *journey)
{
    const bw_physics *physics = &journey->stage->physics;
    const bw_vec3 velocity = bw_flat(journey->body->velocity);
    const float speed = bw_max(bw_length(velocity), 1);
    const bw_vec3 along = bw_scale(velocity, 1 / speed);
    const float leftward =
        bw_cross(along, bw_unit(bw_flat(bw_sub(traveller->heading_for, journey->body->origin)))).z;
    if (fabsf(leftward) > journey->settings->travel.hop_sway)
        traveller->strafes_left = leftward > 0;
    const float top = bw_top_speed(physics);
    const float push = physics->movement->air_acceleration * top * BW_TICK_SECONDS;
    /* At its limit it only steers. */
    const float forward = speed < journey->strafe_jump_speed ? bw_min((top - push) / speed, 1) : 0;
    const float sideways = sqrtf(1 - bw_squared(forward)) * (traveller->strafes_left ? 1.F : -1.F);
    return bw_advance(bw_scale(along, forward), bw_v3(-along.y, along.x, 0), sideways);
}

bool bw_strafe_jump(bw_traveller *traveller, const bw_journey *journey, bw_steer *steer)
{
    const bw_physics *physics = &journey->stage->physics;
    const bw_body *body = journey->body;
    if (body->ground == BW_NONE) {
        traveller->strafe_jumping &= body->stagger != BW_KNOCKED && body->depth == 0;
    } else {
        const float speed = bw_length(bw_flat(body->velocity));
        const float seconds =
            bw_time_to_land(bw_jump_speed(physics->movement, body), 0, physics->gravity);
        const float nearly = 1 - journey->settings->travel.hop_tolerance;
        bw_vec3 end;
        traveller->strafe_jumping = journey->strafe_jump_speed > bw_top_speed(physics) &&
                                    !body->jump_held && body->depth == 0 &&
                                    speed >= bw_top_speed(physics) * nearly &&
                                    has_runway(traveller, journey, speed * seconds, &end);
        if (traveller->strafe_jumping)
            traveller->heading_for = bw_between(body->origin, end, 2);
    }
    if (traveller->strafe_jumping)
        *steer = (bw_steer){ gaining_wish(traveller, journey), .jump = body->ground != BW_NONE };
    return traveller->strafe_jumping;
}
