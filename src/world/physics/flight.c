#include "world/physics/flight.h"

/** A bounce ends the flight when it leaves a missile this slow, on a surface this level. */
static const float rest_speed = 40, rest_normal_z = 0.2F;

bw_vec3 bw_flight_launch(const bw_weapon *weapon, bw_vec3 aim, float speed)
{
    const bw_vec3 lofted = weapon->loft != 0 ? bw_unit(bw_raised(aim, weapon->loft)) : aim;
    const bw_vec3 velocity = bw_scale(lofted, speed);
    /* The game sends whole numbers over the network, and flies what it sent. */
    return bw_v3(truncf(velocity.x), truncf(velocity.y), truncf(velocity.z));
}

static bool is_body(const bw_scene *scene, int32_t solid)
{
    return solid >= 0 && (scene->solids[solid].contents & BW_BODY);
}

static void come_to_rest(bw_flight *flight)
{
    flight->resting = true;
    flight->velocity = bw_v3(0, 0, 0);
}

static void bounce(const bw_weapon *weapon, bw_vec3 normal, bw_flight *flight)
{
    const bw_vec3 mirrored =
        bw_advance(flight->velocity, normal, -2 * bw_dot(flight->velocity, normal));
    flight->velocity = bw_scale(mirrored, weapon->bounce);
    if (normal.z > rest_normal_z && bw_length(flight->velocity) < rest_speed)
        come_to_rest(flight);
    else
        flight->origin = bw_add(flight->origin, normal);
}

/* A missile lying on the floor still bursts under whoever treads on it; a stuck one has its own
 * trigger. */
static bw_flight_outcome lie_still(const bw_scene *scene, const bw_weapon *weapon,
                                   const bw_flight *flight, bw_hit *hit)
{
    *hit = bw_trace_ray(scene, flight->origin, flight->origin, weapon->sticks ? 0 : BW_BODY);
    return hit->stays_inside ? BW_FLIGHT_STRUCK : BW_FLIGHT_GOES_ON;
}

bw_flight_outcome bw_flight_step(const bw_scene *scene, const bw_weapon *weapon, int32_t step_ms,
                                 bw_flight *flight, bw_hit *hit)
{
    if (flight->resting)
        return lie_still(scene, weapon, flight, hit);
    const float seconds = bw_seconds(step_ms);
    const float fall = weapon->gravity * seconds;
    const bw_vec3 end = bw_advance(flight->origin, bw_raised(flight->velocity, -fall / 2), seconds);
    *hit = bw_trace_ray(scene, flight->origin, end, BW_STOPS_SHOTS);
    /* Something has moved onto the missile, which must not be let out of its far side. */
    if (hit->starts_inside)
        *hit = bw_trace_ray(scene, flight->origin, flight->origin, BW_STOPS_SHOTS);
    flight->origin = hit->end;
    flight->velocity.z -= fall * hit->fraction;

    if (hit->fraction == 1)
        return BW_FLIGHT_GOES_ON;
    if (hit->surface & BW_SURFACE_NO_IMPACT)
        return BW_FLIGHT_LOST;
    if (weapon->sticks) {
        come_to_rest(flight);
        return BW_FLIGHT_STUCK;
    }
    if (weapon->bounce <= 0 || is_body(scene, hit->solid))
        return BW_FLIGHT_STRUCK;
    bounce(weapon, hit->normal, flight);
    return BW_FLIGHT_BOUNCED;
}
