#include "brain/combat/seeds.h"

#include "world/physics/guidance.h"
#include "world/physics/move.h"

float bw_weapon_reach(const bw_rules *rules, const bw_weapon *weapon)
{
    const float ends = rules->combat.muzzle + rules->movement.half_width;
    if (weapon->kind != BW_PROJECTILE)
        return weapon->range + ends;
    const float flown = weapon->speed * bw_seconds(weapon->fuse_ms);
    return ends + (weapon->gravity > 0 ? bw_min(flown, bw_squared(weapon->speed) / weapon->gravity)
                                       : flown);
}

/* How much of a bell curve of that deviation lies within `half` of its middle, near enough. */
static float share_within(float half, float deviation)
{
    return half / sqrtf(bw_squared(half) + BW_PI / 2 * bw_squared(deviation));
}

/* Along one axis: an even spread has a variance of a third, and one that is even in radius half
 * that. A few rings come near enough to the first. */
static float scatter_at(const bw_weapon *weapon, float distance)
{
    return distance * bw_tan(weapon->spread) /
           sqrtf(weapon->spread_shape == BW_SPREAD_CENTRED ? 6 : 3);
}

static float half_height(const bw_rules *rules)
{
    return (rules->movement.feet + rules->movement.head) / 2;
}

/* The aim is seldom dead centre. It is taken to be off by half a body, or by the edge of a pattern
 * that is narrower than that. */
float bw_pellet_share(const bw_rules *rules, const bw_weapon *weapon, float distance)
{
    const float scatter = scatter_at(weapon, distance);
    const float width = rules->movement.half_width;
    return share_within(width, sqrtf(bw_squared(scatter) +
                                     bw_min(bw_squared(width), 3 * bw_squared(scatter)))) *
           share_within(half_height(rules), scatter);
}

float bw_usual_share(const bw_rules *rules, const bw_weapon *weapon, float distance)
{
    if (weapon->pellets > 1)
        return bw_max(bw_pellet_share(rules, weapon, distance), 1 / (float)weapon->pellets);
    /* A blast wider than a body fades evenly to its edge, so its usual hit does half of what the
     * mean of a direct hit and a full blast would. */
    const bool wide =
        weapon->splash_radius > 2 * rules->movement.half_width && weapon->splash_damage > 0;
    return wide ? (1 + (float)weapon->splash_damage / bw_full_damage(weapon)) / 4 : 1;
}

static float splash_chance(const bw_skill *skill, const bw_weapon *weapon, int32_t pitch)
{
    const float chances[BW_ZONE_PITCHES] = { skill->expect.splash_up, skill->expect.splash_level,
                                             skill->expect.splash_down };
    const bool late = weapon->kind == BW_PROJECTILE && (weapon->bounce > 0 || weapon->sticks);
    return chances[pitch] * (late ? skill->expect.bounce_splash : 1);
}

/* The share of a miss by `error` that is left when the missile has steered all the way there. */
static float left_uncorrected(const bw_weapon *weapon, float distance, float error)
{
    if (weapon->guidance == BW_UNGUIDED || error <= 0)
        return 1;
    const float steered = bw_min(distance, weapon->steering.range);
    const float radius = weapon->speed * bw_seconds_to_turn(weapon);
    const float sideways = bw_min(bw_squared(steered) / (2 * radius),
                                  steered * bw_sin(bw_min(weapon->steering.cone, 90)));
    return error / (error + sideways);
}

static float derived_hit_rate(const bw_rules *rules, const bw_skill *skill, const bw_weapon *weapon,
                              int32_t zone)
{
    const int32_t pitch = zone / BW_ZONE_DISTANCES;
    if (bw_full_damage(weapon) <= 0)
        return 0;
    /* It strikes only once it touches. */
    if (weapon->kind == BW_MELEE)
        return (float)weapon->damage * (float)weapon->pellets / bw_full_damage(weapon);
    const float distance =
        bw_min(bw_zone_distance(rules, zone % BW_ZONE_DISTANCES), bw_weapon_reach(rules, weapon));
    const float flight = weapon->kind == BW_PROJECTILE ? distance / weapon->speed : 0;
    const float aim = bw_squared(distance * bw_tan(skill->expect.miss_angle));
    const float scatter = bw_squared(scatter_at(weapon, distance));
    const bool sprayed = weapon->reload_ms <= skill->trigger.rapid_reload_ms;
    const float miss = skill->expect.miss * (sprayed ? skill->expect.spray_miss : 1);
    const float dodge = bw_squared(miss) + bw_squared(skill->expect.drift * flight);
    /* Targets dodge across the line of fire, and hardly at all up and down. */
    const float unguided = sqrtf(aim + scatter + dodge);
    const float left = left_uncorrected(weapon, distance, unguided);
    /* No steering makes up for a sidestep in the time that the missile takes to turn. */
    const float late = weapon->guidance == BW_UNGUIDED
                           ? 0
                           : skill->expect.drift * bw_min(flight, bw_seconds_to_turn(weapon));
    const float across = bw_max(unguided * left, late);
    const float direct = share_within(rules->movement.half_width, across) *
                         share_within(half_height(rules), sqrtf(aim + scatter) * left);
    /* A blast that fades evenly to its edge does as much as a full one of half the radius. */
    const float near = share_within(rules->movement.half_width + weapon->splash_radius / 2, across);
    const float splash = (near - direct) * near * splash_chance(skill, weapon, pitch);
    return (direct * (float)weapon->damage + splash * (float)weapon->splash_damage) *
           (float)weapon->pellets / bw_full_damage(weapon);
}

static bw_weapon as_measured(const bw_weapon *weapon)
{
    return (bw_weapon){ .kind = weapon->measured_when.kind_was,
                        .damage = weapon->measured_when.damage_was,
                        .reload_ms = weapon->measured_when.reload_was_ms,
                        .range = weapon->measured_when.range_was,
                        .pellets = weapon->measured_when.pellets_was,
                        .spread = weapon->measured_when.spread_was,
                        .spread_shape = weapon->measured_when.spread_shape_was,
                        .speed = weapon->measured_when.speed_was,
                        .gravity = weapon->measured_when.gravity_was,
                        .bounce = weapon->measured_when.bounce_was,
                        .fuse_ms = weapon->measured_when.fuse_was_ms,
                        .sticks = weapon->measured_when.sticks_was,
                        .guidance = weapon->measured_when.guidance_was,
                        .steering = { .turn_rate = weapon->measured_when.turn_rate_was,
                                      .cone = weapon->measured_when.cone_was,
                                      .range = weapon->measured_when.steering_range_was },
                        .splash_damage = weapon->measured_when.splash_damage_was,
                        .splash_radius = weapon->measured_when.splash_radius_was };
}

/* A measurement knows things that the derivation does not, and the derivation knows what a change
 * does. Scaling one by the other keeps both, and a small edit makes a small difference. */
static float calibrated(float measured, float derived_then, float derived_now)
{
    return measured != BW_AUTO && derived_then > 0 ? measured * (derived_now / derived_then)
                                                   : derived_now;
}

/* In percent: the hit and then the fire rates of each weapon that has since been measured again. */
static const uint8_t format_1_rates[][BW_ZONES] = {
    { 32, 22, 11, 5, 42, 25, 13, 6, 45, 29, 15, 7 },
    { 102, 102, 101, 99, 103, 102, 100, 99, 99, 99, 99, 100 },
    { 42, 28, 19, 10, 30, 25, 18, 8, 29, 24, 17, 9 },
    { 91, 92, 89, 88, 93, 91, 90, 88, 93, 92, 89, 85 },
    { 10, 6, 3, 3, 11, 6, 5, 3, 12, 7, 5, 4 },
    { 109, 91, 71, 106, 118, 105, 90, 106, 113, 107, 103, 106 },
    { 45, 41, 36, 31, 37, 35, 32, 30, 35, 34, 32, 31 },
    { 96, 95, 92, 95, 97, 97, 93, 94, 95, 96, 92, 95 },
    { 39, 30, 29, 26, 32, 29, 25, 19, 32, 29, 26, 20 },
    { 100, 99, 99, 98, 100, 100, 99, 98, 99, 99, 99, 99 },
    { 2, 4, 2, 0, 2, 3, 2, 2, 2, 3, 3, 2 },
    { 112, 91, 75, 109, 115, 110, 98, 109, 116, 112, 102, 109 },
    { 33, 15, 6, 1, 32, 15, 4, 1, 36, 14, 4, 1 },
    { 139, 139, 129, 123, 143, 128, 120, 123, 146, 126, 121, 111 },
    { 28, 17, 8, 4, 24, 15, 7, 4, 27, 14, 7, 3 },
    { 100, 98, 98, 98, 100, 99, 99, 98, 100, 99, 99, 98 },
    { 57, 46, 46, 35, 51, 44, 39, 30, 51, 45, 40, 37 },
    { 150, 156, 139, 113, 156, 144, 140, 129, 158, 147, 140, 125 },
    { 30, 12, 5, 6, 42, 15, 4, 3, 45, 17, 5, 3 },
    { 121, 117, 115, 107, 125, 112, 113, 111, 127, 109, 110, 105 },
    { 45, 26, 11, 2, 45, 26, 11, 2, 50, 27, 12, 2 },
    { 144, 129, 120, 115, 146, 128, 121, 119, 146, 133, 121, 112 },
};

static bool is_percent(const float rates[][BW_ZONE_DISTANCES], int32_t zone, int32_t percent)
{
    return fabsf(100 * rates[zone / BW_ZONE_DISTANCES][zone % BW_ZONE_DISTANCES] - (float)percent) <
           0.01F;
}

/* Format 1 shipped its measurements under hit_rate and fire_rate, and packs hold copies of those
 * files. Such a figure is no number of the user's own, and must follow their edits. */
static bool is_own(const float written[][BW_ZONE_DISTANCES], float measured, int32_t zone)
{
    const float figure = written[zone / BW_ZONE_DISTANCES][zone % BW_ZONE_DISTANCES];
    if (figure == BW_AUTO || figure == measured)
        return false;
    for (int32_t i = 0; i < BW_COUNT(format_1_rates) && measured != BW_AUTO; i++) {
        int32_t alike = 0;
        for (int32_t other = 0; other < BW_ZONES; other++)
            alike += is_percent(written, other, format_1_rates[i][other]);
        if (alike > BW_ZONES / 2 && is_percent(written, zone, format_1_rates[i][zone]))
            return false;
    }
    return true;
}

float bw_seed_hit_rate(const bw_rules *rules, const bw_skill *skill, const bw_weapon *weapon,
                       int32_t zone)
{
    const int32_t pitch = zone / BW_ZONE_DISTANCES, distance = zone % BW_ZONE_DISTANCES;
    if (is_own(weapon->hit_rate, weapon->measured_hit_rate[pitch][distance], zone))
        return weapon->hit_rate[pitch][distance];
    const bw_weapon then = as_measured(weapon);
    return bw_min(calibrated(weapon->measured_hit_rate[pitch][distance],
                             derived_hit_rate(rules, skill, &then, zone),
                             derived_hit_rate(rules, skill, weapon, zone)),
                  1);
}

/* The last reload of each sighting goes on after the target has gone. */
static float derived_fire_rate(const bw_skill *skill, const bw_weapon *weapon)
{
    const float unseen = weapon->kind == BW_MELEE ? 0 : bw_reload_seconds(weapon);
    const bool is_held =
        weapon->kind == BW_PROJECTILE && weapon->splash_radius > skill->expect.miss;
    return skill->expect.fire_rate * (is_held ? 1 - skill->expect.blast_held : 1) *
           (1 + unseen / bw_seconds(skill->expect.sighting_ms));
}

float bw_seed_fire_rate(const bw_skill *skill, const bw_weapon *weapon, int32_t zone)
{
    const int32_t pitch = zone / BW_ZONE_DISTANCES, distance = zone % BW_ZONE_DISTANCES;
    if (is_own(weapon->fire_rate, weapon->measured_fire_rate[pitch][distance], zone))
        return weapon->fire_rate[pitch][distance];
    const bw_weapon then = as_measured(weapon);
    return calibrated(weapon->measured_fire_rate[pitch][distance], derived_fire_rate(skill, &then),
                      derived_fire_rate(skill, weapon));
}
