#include "brain/mind.h"
#include "world/physics/guidance.h"

bool bw_threat_may_matter(const bw_bot *bot, const bw_missile *missile)
{
    const bw_weapon *weapon = &bot->tables->weapons[missile->weapon];
    const bw_movement *movement = &bot->tables->rules.movement;
    const bw_vec3 gap = bw_sub(bot->now.self->body.origin, missile->flight.origin);
    const bw_vec3 velocity = missile->flight.velocity;
    const float horizon =
        bw_seconds(bot->skill.dodge.foresight_ms + bot->skill.dodge.reaction_time_ms);
    if (weapon->guidance != BW_UNGUIDED && !missile->flight.resting)
        return bw_length(gap) < (bw_length(velocity) + movement->run_speed) * horizon +
                                    weapon->splash_radius + 2 * movement->head;
    const float soonest =
        bw_clamp(bw_dot(gap, velocity) / bw_max(bw_dot(velocity, velocity), 1), 0, horizon);
    const bool wanders = weapon->gravity > 0 || weapon->bounce > 0 || missile->flight.resting;
    const float reach = bw_max(weapon->splash_radius, weapon->proximity) + 2 * movement->head +
                        (wanders ? (movement->run_speed + bw_length(velocity) / 2) * horizon
                                 : movement->run_speed * soonest);
    return bw_distance_squared(gap, bw_scale(velocity, soonest)) < bw_squared(reach);
}

bw_threat *bw_threats_find(bw_threats *threats, int32_t id)
{
    for (int32_t i = 0; i < threats->count; i++)
        if (threats->items[i].id == id)
            return &threats->items[i];
    return NULL;
}

static void project_straight(const bw_bot *bot, const bw_flight *flight, bw_threat *threat)
{
    const bw_vec3 velocity =
        bw_advance(flight->velocity, threat->error, bw_length(flight->velocity));
    const bw_vec3 end = bw_advance(flight->origin, velocity, BW_THREAT_TICKS * BW_TICK_SECONDS);
    const bw_hit hit = bw_trace_ray(bw_scene_of(bot), flight->origin, end, BW_SOLID);
    threat->last = bw_imin((int32_t)(hit.fraction * BW_THREAT_TICKS) + 1, BW_THREAT_TICKS);
    for (int32_t tick = 1; tick < threat->last; tick++)
        threat->path[tick] = bw_advance(flight->origin, velocity, (float)tick * BW_TICK_SECONDS);
    threat->path[threat->last] = hit.end;
    threat->bursts = hit.fraction < 1 && !(hit.surface & BW_SURFACE_NO_IMPACT);
}

static void project_arc(const bw_bot *bot, const bw_weapon *weapon, bw_flight flight,
                        bw_threat *threat)
{
    bw_flight_outcome outcome = BW_FLIGHT_GOES_ON;
    for (threat->last = 0; threat->last < BW_THREAT_TICKS && outcome <= BW_FLIGHT_STUCK;) {
        bw_hit hit;
        if (!flight.resting)
            outcome = bw_flight_step(bw_scene_of(bot), weapon, BW_TICK_MS, &flight, &hit);
        threat->path[++threat->last] = flight.origin;
    }
    threat->bursts = outcome == BW_FLIGHT_STRUCK;
}

/* Nobody is told whom a missile is after. One that is heading the bot's way is taken to be after
 * the bot, and a seeker, once suspected, stays so. */
static bool seems_to_pursue(const bw_bot *bot, const bw_missile *missile, const bw_threat *threat)
{
    const bw_weapon *weapon = &bot->tables->weapons[missile->weapon];
    if (weapon->guidance == BW_UNGUIDED || missile->flight.resting || missile->owner == BW_NONE ||
        missile->owner == bot->now.seat)
        return false;
    return (threat->pursues && weapon->guidance == BW_SEEKER) ||
           bw_is_in_cone(weapon, missile->flight.origin, bw_unit(missile->flight.velocity),
                         bot->now.self->body.origin);
}

static void project(const bw_bot *bot, const bw_missile *missile, bw_threat *threat)
{
    const bw_weapon *weapon = &bot->tables->weapons[missile->weapon];
    threat->start_ms = bot->now.time_ms;
    threat->path[0] = missile->flight.origin;
    threat->is_mine = weapon->sticks && missile->flight.resting;
    threat->velocity = missile->flight.velocity;
    if (threat->pursues) {
        threat->last = BW_THREAT_TICKS;
        threat->bursts = false;
    } else if (weapon->gravity > 0 || weapon->bounce > 0 || weapon->sticks) {
        project_arc(bot, weapon, missile->flight, threat);
    } else {
        project_straight(bot, &missile->flight, threat);
    }
    const int32_t fuse_ticks =
        (missile->fired_ms + weapon->fuse_ms - bot->now.time_ms) / BW_TICK_MS;
    if (!threat->is_mine && fuse_ticks <= threat->last) {
        threat->last = bw_imax(fuse_ticks, 1);
        threat->bursts = true;
    }
}

static bool has_strayed(const bw_bot *bot, const bw_threat *threat, const bw_missile *missile)
{
    const int32_t tick = (bot->now.time_ms - threat->start_ms) / BW_TICK_MS;
    return tick > threat->last || (tick >= BW_THREAT_TICKS / 3 && !threat->bursts) ||
           bw_distance(threat->path[tick], missile->flight.origin) >
               bot->tables->rules.movement.half_width;
}

/* Something that flies at the eye hardly moves across it, so its line is hard to tell. On a shallow
 * shot at the floor, a small error in that is a large one in where it bursts. */
static bw_vec3 some_misjudgement(bw_bot *bot)
{
    const float most = bot->skill.dodge.misjudgement * BW_PI / 180;
    const float x = bw_random_between(&bot->random, -most, most);
    const float y = bw_random_between(&bot->random, -most, most);
    return bw_v3(x, y, bw_random_between(&bot->random, -most, most));
}

void bw_threats_note(bw_bot *bot, const bw_missile *missile, bw_threat *known)
{
    bw_threats *threats = &bot->threats;
    if (!known && threats->count == BW_MAX_THREATS)
        return;
    bw_threat *threat = known ? known : &threats->items[threats->count++];
    if (!known) {
        const bool quad = missile->owner != BW_NONE && bw_awareness_sees(bot, missile->owner) &&
                          (bot->awareness.tracks[missile->owner].powerups & 1U << BW_POWERUP_QUAD);
        threat->id = missile->id;
        threat->pursues = false;
        threat->error = some_misjudgement(bot);
        threat->weapon = missile->weapon;
        threat->noticed_ms = bot->now.time_ms;
        threat->power = missile->owner == bot->now.seat
                            ? bw_self_damage(bot, &bot->tables->weapons[missile->weapon])
                        : quad ? bot->tables->rules.powerups.quad_damage
                               : 1;
    }
    threat->seen_ms = bot->now.time_ms;
    const bool pursued = threat->pursues;
    threat->pursues = seems_to_pursue(bot, missile, threat);
    if (!known || pursued || threat->pursues || has_strayed(bot, threat, missile))
        project(bot, missile, threat);
}

void bw_threats_sweep(bw_bot *bot)
{
    bw_threats *threats = &bot->threats;
    for (int32_t i = threats->count - 1; i >= 0; i--)
        if (threats->items[i].seen_ms != bot->now.time_ms && i != --threats->count)
            threats->items[i] = threats->items[threats->count];
}
