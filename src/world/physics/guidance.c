#include "world/physics/guidance.h"

#include "base/trig.h"

/* The fan of probes, as cosine and sine: every 30 degrees out to either side, each of them level,
 * climbing and diving. It is kept level, and not about the heading, because corridors are. */
static const float yaws[][2] = { { 1, 0 },         { 0.866F, 0.5F },  { 0.866F, -0.5F },
                                 { 0.5F, 0.866F }, { 0.5F, -0.866F }, { 0, 1 },
                                 { 0, -1 } };
static const float pitches[][2] = { { 1, 0 }, { 0.8F, 0.6F }, { 0.8F, -0.6F } };

/** The fan; straight up, down and on; and straight at the goal. */
enum { MOST_PROBES = BW_COUNT(yaws) * BW_COUNT(pitches) + 4 };

bw_turn bw_turn_of(float degrees)
{
    return (bw_turn){ bw_cos(bw_min(degrees, 180)), bw_sin(bw_min(degrees, 180)) };
}

float bw_seconds_to_turn(const bw_weapon *weapon)
{
    return 180 / BW_PI / weapon->steering.turn_rate;
}

bool bw_is_in_cone(const bw_weapon *weapon, bw_vec3 origin, bw_vec3 heading, bw_vec3 point)
{
    const bw_vec3 gap = bw_sub(point, origin);
    const float distance = bw_length(gap);
    return distance <= weapon->steering.range &&
           bw_dot(gap, heading) >= distance * bw_cos(weapon->steering.cone);
}

static bw_vec3 level_part(bw_vec3 heading)
{
    const bw_vec3 flat = bw_flat(heading);
    return bw_dot(flat, flat) > 1e-6F ? bw_unit(flat) : bw_v3(1, 0, 0);
}

bw_vec3 bw_turn_toward(bw_vec3 from, bw_vec3 to, bw_turn turn)
{
    const float along = bw_dot(from, to);
    if (along >= turn.cosine)
        return to;
    bw_vec3 side = bw_advance(to, from, -along);
    /* Dead astern, any side will do. */
    if (bw_dot(side, side) < 1e-6F)
        side = bw_cross(level_part(from), bw_v3(0, 0, 1));
    return bw_unit(bw_advance(bw_scale(from, turn.cosine), bw_unit(side), turn.sine));
}

static int32_t lay_probes(bw_vec3 heading, bw_vec3 goal, bw_vec3 *probes)
{
    const bw_vec3 ahead = level_part(heading);
    const bw_vec3 left = bw_v3(-ahead.y, ahead.x, 0);
    int32_t count = 0;
    for (int32_t i = 0; i < BW_COUNT(yaws); i++) {
        const bw_vec3 level = bw_advance(bw_scale(ahead, yaws[i][0]), left, yaws[i][1]);
        for (int32_t k = 0; k < BW_COUNT(pitches); k++)
            probes[count++] = bw_raised(bw_scale(level, pitches[k][0]), pitches[k][1]);
    }
    probes[count++] = bw_v3(0, 0, 1);
    probes[count++] = bw_v3(0, 0, -1);
    probes[count++] = heading;
    if (bw_dot(goal, heading) > 0)
        probes[count++] = goal;
    return count;
}

/* Probes go out in order of merit, so that the first with room ends the search. */
static bw_vec3 first_with_room(const bw_scene *scene, bw_vec3 origin, bw_vec3 *probes,
                               int32_t count, bw_vec3 goal, float space)
{
    bw_vec3 roomiest = probes[0];
    float most = 0;
    for (; count > 0; count--) {
        int32_t best = 0;
        float nearest = -INFINITY;
        for (int32_t i = 0; i < count; i++) {
            const float along = bw_dot(probes[i], goal);
            best = along > nearest ? i : best;
            nearest = bw_max(along, nearest);
        }
        const bw_vec3 way = probes[best];
        const float room =
            bw_trace_ray(scene, origin, bw_advance(origin, way, space), BW_SOLID).fraction;
        if (room == 1)
            return bw_unit(way);
        if (room > most) {
            most = room;
            roomiest = way;
        }
        probes[best] = probes[count - 1];
    }
    return bw_unit(roomiest);
}

bw_vec3 bw_probe_ahead(const bw_scene *scene, bw_vec3 origin, bw_vec3 heading, bw_vec3 goal,
                       float space)
{
    bw_vec3 probes[MOST_PROBES];
    const int32_t count = lay_probes(heading, goal, probes);
    return first_with_room(scene, origin, probes, count, goal, space);
}

/* With no scene, walls hide nobody. */
static const bw_seeker_target *most_central(const bw_scene *scene, const bw_weapon *weapon,
                                            const bw_flight *flight,
                                            bw_seeker_targets seeker_targets)
{
    const bw_vec3 heading = bw_unit(flight->velocity);
    const bw_seeker_target *best = NULL;
    float nearest = -INFINITY;
    for (int32_t i = 0; i < seeker_targets.count; i++) {
        const bw_vec3 point = seeker_targets.items[i].origin;
        const float along = bw_dot(bw_unit(bw_sub(point, flight->origin)), heading);
        if (along > nearest && bw_is_in_cone(weapon, flight->origin, heading, point) &&
            (!scene || bw_line_is_clear(scene, flight->origin, point))) {
            nearest = along;
            best = &seeker_targets.items[i];
        }
    }
    return best;
}

bw_seeker bw_guidance_lock(const bw_weapon *weapon, const bw_flight *flight,
                           bw_seeker_targets seeker_targets)
{
    const bw_seeker_target *seeker_target =
        weapon->guidance == BW_SEEKER ? most_central(NULL, weapon, flight, seeker_targets) : NULL;
    return (bw_seeker){ .target = seeker_target ? seeker_target->id : BW_NONE };
}

static const bw_seeker_target *locked(const bw_seeker *seeking, bw_seeker_targets seeker_targets)
{
    for (int32_t i = 0; i < seeker_targets.count; i++)
        if (seeker_targets.items[i].id == seeking->target)
            return &seeker_targets.items[i];
    return NULL;
}

/* A way that is free from here may still be reached by a curve that is not. The missile then takes
 * the nearest turn that it can make and that has room. */
static bw_vec3 swerve(const bw_scene *scene, bw_vec3 origin, bw_vec3 heading, bw_vec3 turned,
                      bw_turn turn, float space)
{
    bw_vec3 probes[MOST_PROBES];
    const int32_t count = lay_probes(heading, turned, probes);
    for (int32_t i = 0; i < count; i++)
        probes[i] = bw_turn_toward(heading, bw_unit(probes[i]), turn);
    return first_with_room(scene, origin, probes, count, turned, space);
}

/* Time spent turning means a corner, which only asking for more room gets it out of. */
static void anneal(const bw_weapon *weapon, float turning, float seconds, bw_seeker *seeking)
{
    seeking->demand += seconds * bw_mix(-weapon->seeking.relief, weapon->seeking.growth, turning);
}

static bw_vec3 seek(const bw_scene *scene, const bw_weapon *weapon, const bw_flight *flight,
                    bw_vec3 target, int32_t step_ms, bw_seeker *seeking)
{
    const bw_vec3 origin = flight->origin;
    const bw_vec3 heading = bw_unit(flight->velocity);
    const bw_vec3 goal = bw_unit(bw_sub(target, origin));
    const float seconds = bw_seconds(step_ms);
    const bw_turn turn = bw_turn_of(weapon->steering.turn_rate * seconds);
    seeking->demand =
        bw_clamp(seeking->demand, weapon->seeking.least_space, weapon->seeking.most_space);
    seeking->probe_ms -= step_ms;
    if (bw_line_is_clear(scene, origin, target)) {
        seeking->way = goal;
        seeking->probe_ms = 0;
    } else if (seeking->probe_ms <= 0) {
        seeking->way = bw_probe_ahead(scene, origin, heading, goal, seeking->demand);
        seeking->probe_ms = weapon->seeking.interval_ms;
    }
    bw_vec3 turned = bw_turn_toward(heading, seeking->way, turn);
    const float stopping =
        bw_min(bw_length(flight->velocity) * (seconds + bw_seconds_to_turn(weapon)),
               bw_distance(origin, target));
    if (!bw_line_is_clear(scene, origin, bw_advance(origin, turned, stopping)))
        turned = swerve(scene, origin, heading, turned, turn, stopping);
    const float hardest = bw_max(sqrtf(2 - 2 * turn.cosine), 1e-6F);
    anneal(weapon, bw_min(bw_distance(turned, heading) / hardest, 1), seconds, seeking);
    return turned;
}

void bw_guidance_steer(const bw_scene *scene, const bw_weapon *weapon,
                       bw_seeker_targets seeker_targets, int32_t step_ms, bw_seeker *seeking,
                       bw_flight *flight)
{
    const float speed = bw_length(flight->velocity);
    if (weapon->guidance == BW_UNGUIDED || speed == 0 || step_ms <= 0)
        return;
    const bool seeks = weapon->guidance == BW_SEEKER;
    const bw_seeker_target *seeker_target = seeks ? locked(seeking, seeker_targets) : NULL;
    /* A seeker with nobody to follow takes the first it sees, as a homing missile always does. */
    if (!seeker_target)
        seeker_target = most_central(scene, weapon, flight, seeker_targets);
    seeking->target = seeker_target && seeks ? seeker_target->id : BW_NONE;
    if (!seeker_target || bw_distance_squared(seeker_target->origin, flight->origin) == 0)
        return;
    const bw_vec3 heading =
        seeks ? seek(scene, weapon, flight, seeker_target->origin, step_ms, seeking)
              : bw_turn_toward(bw_unit(flight->velocity),
                               bw_unit(bw_sub(seeker_target->origin, flight->origin)),
                               bw_turn_of(weapon->steering.turn_rate * bw_seconds(step_ms)));
    flight->velocity = bw_scale(heading, speed);
}
