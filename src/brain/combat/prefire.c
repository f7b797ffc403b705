#include "brain/combat/seeds.h"
#include "brain/mind.h"

/* A bounce is imagined in steps of this many ticks, from this many throws of different lengths. */
enum { BOUNCE_TICKS = 3, THROWS = 3 };

static bool can_prefire(const bw_bot *bot, const bw_weapon *weapon)
{
    return weapon->kind == BW_PROJECTILE && weapon->guidance != BW_SEEKER &&
           !bw_is_mortar(bot, weapon) && bot->skill.prefire.foresight_ms > 0 &&
           bot->skill.prefire.comes > 0;
}

/* How long a runner takes to cross the place that a shot hurts. A blast that fades evenly to its
 * edge does as much as a full one of half the radius. */
static float crossing_seconds(const bw_bot *bot, const bw_weapon *weapon)
{
    const bw_movement *movement = &bot->tables->rules.movement;
    return (2 * movement->half_width + weapon->splash_radius) / movement->run_speed;
}

/* How long a shot goes on guarding the place after it gets there. */
static float guard_seconds(const bw_weapon *weapon, float flight)
{
    if (weapon->sticks)
        return bw_seconds(weapon->arm_ms + weapon->stuck_life_ms);
    return weapon->bounce > 0 ? bw_max(bw_seconds(weapon->fuse_ms) - flight, 0) : 0;
}

/* Of its damage, for someone who comes while it is there. What lies in view can be walked round. */
static float landing_share(const bw_bot *bot, const bw_weapon *weapon)
{
    const float width = crossing_seconds(bot, weapon) * bot->tables->rules.movement.run_speed;
    return bw_min(width / bot->skill.prefire.corridor, 1) *
           (bw_lingers(weapon) ? bot->skill.expect.bounce_splash : 1);
}

/* For a shot fired that many seconds from now. */
static float share_of_shot(const bw_bot *bot, const bw_weapon *weapon, float wait)
{
    const float flight = bw_distance(bot->now.eye, bot->approach.point) / weapon->speed;
    const float half = crossing_seconds(bot, weapon) / 2;
    const float arming = weapon->sticks ? bw_seconds(weapon->arm_ms) : 0;
    return landing_share(bot, weapon) *
           bw_approach_chance(bot, wait + flight + arming - half,
                              wait + flight + guard_seconds(weapon, flight) + half);
}

/* To someone who is sure to come. Each shot that guards the place counts, until a first blast has
 * warned them; and the longer a shot flies, the likelier that they are there before it. */
static float damage_on_arrival(const bw_bot *bot, int32_t weapon, float distance)
{
    const bw_weapon *row = &bot->tables->weapons[weapon];
    if (!can_prefire(bot, row))
        return 0;
    const float guarded = crossing_seconds(bot, row) + guard_seconds(row, 0);
    const float shots =
        bw_min(guarded, bw_max(bw_reload_seconds(row), crossing_seconds(bot, row))) /
        bw_reload_seconds(row);
    const float notice = bw_seconds(bot->skill.prefire.dawdle_ms) + crossing_seconds(bot, row);
    return bw_full_damage(row) * landing_share(bot, row) * bw_prefire_luck(bot, weapon) * shots *
           notice / (notice + distance / row->speed);
}

/* As a share. Nobody fires at a place while there is someone in view. */
static float spare_time(const bw_bot *bot)
{
    return bw_max(1 - bot->skill.prefire.crowding * bw_traffic_usual(bot), 0);
}

/* There is a chance before each sighting, and another after it. */
float bw_usual_prefire_damage(const bw_bot *bot, int32_t weapon, float distance)
{
    return damage_on_arrival(bot, weapon, distance) * spare_time(bot) *
           (bot->skill.prefire.comes + bot->skill.prefire.stays);
}

static bool has_spare_ammo(const bw_bot *bot, int32_t weapon)
{
    const bw_weapon *row = &bot->tables->weapons[weapon];
    const bw_inventory *inventory = &bot->now.self->inventory;
    if (!can_prefire(bot, row) || !inventory->holds[weapon])
        return false;
    const int32_t shots = inventory->ammo[weapon] / bw_imax(row->ammo_per_shot, 1);
    /* Laying them is the best use that shots which linger will get. */
    const int32_t reserve_ms = bw_lingers(row) ? 0 : bot->skill.prefire.reserve_ms;
    return row->ammo_per_shot == 0 ||
           (float)shots * bw_reload_seconds(row) > bw_seconds(reserve_ms);
}

static float least_share(const bw_bot *bot, const bw_weapon *weapon)
{
    if (!bw_lingers(weapon))
        return bot->skill.prefire.least_chance;
    const float spare = spare_time(bot);
    return spare > 0 ? bot->skill.prefire.least_trap_chance / spare : INFINITY;
}

static bool is_possible(const bw_bot *bot, int32_t weapon)
{
    if (bot->approach.kind == BW_APPROACH_NONE || !has_spare_ammo(bot, weapon))
        return false;
    const float distance = bw_distance(bot->now.eye, bot->approach.point);
    return distance < bot->experience.records[weapon].reach &&
           distance > bot->tables->weapons[weapon].splash_radius;
}

float bw_health_after_prefire(const bw_bot *bot, int32_t weapon, const bw_weapon_scores *fight,
                              const bw_weapon_estimate *estimate, bool in_view)
{
    const float damage_rate = bw_damage_rate(estimate);
    if (!has_spare_ammo(bot, weapon) || damage_rate <= 0)
        return fight->to_deal;
    const float damage = damage_on_arrival(bot, weapon, fight->distance);
    const float opening = in_view ? 0 : damage * bot->skill.prefire.comes;
    const float later = estimate->in_range * bw_usual_prefire_damage(bot, weapon, fight->distance) /
                        bw_seconds(bot->skill.expect.sighting_ms);
    return bw_max(fight->to_deal - opening, 0) * damage_rate / (damage_rate + later);
}

int32_t bw_prefire_weapon(const bw_bot *bot)
{
    const bw_approach *approach = &bot->approach;
    int32_t best = BW_NONE;
    float most = 0;
    for (int32_t i = 0; i < bot->tables->weapon_count && approach->kind != BW_APPROACH_NONE; i++) {
        const bw_weapon *row = &bot->tables->weapons[i];
        if (!bw_lingers(row) || !is_possible(bot, i))
            continue;
        const int32_t switch_ms = bw_switch_ms(bot, i);
        const int32_t wait_ms = i == bot->now.self->weapon ? 0 : switch_ms;
        const bool has_time =
            approach->soonest_ms + bw_ms(approach->dawdle) - bot->now.time_ms > wait_ms + switch_ms;
        const float share = share_of_shot(bot, row, bw_seconds(wait_ms)) * bw_prefire_luck(bot, i);
        if ((has_time || bot->goal.kind == BW_GOAL_RETREAT) && share >= least_share(bot, row) &&
            share * bw_full_damage(row) > most) {
            most = share * bw_full_damage(row);
            best = i;
        }
    }
    return best;
}

/* Where a throw at `mark` would be when its fuse ends. */
static bw_vec3 end_of_throw(const bw_bot *bot, const bw_weapon *weapon, bw_vec3 mark)
{
    const bw_vec3 way = bw_unit(bw_aim_at_point(bot, mark, weapon).line);
    bw_flight flight = { bw_next_eye(bot), bw_flight_launch(weapon, way, weapon->speed), false };
    const int32_t last_ms = bw_imin(weapon->fuse_ms, BW_THREAT_TICKS * BOUNCE_TICKS * BW_TICK_MS);
    for (int32_t flown_ms = 0; flown_ms < last_ms && !flight.resting;
         flown_ms += BOUNCE_TICKS * BW_TICK_MS) {
        bw_hit hit;
        if (bw_flight_step(bw_scene_of(bot), weapon, BOUNCE_TICKS * BW_TICK_MS, &flight, &hit) >
            BW_FLIGHT_BOUNCED)
            break;
    }
    return flight.origin;
}

/* A bouncing shot runs on past where it lands, so shorter throws are tried too. It may end at the
 * place or beyond it, round the corner, but never back at the bot. */
static bool find_throw(const bw_bot *bot, const bw_weapon *weapon, bw_vec3 *mark)
{
    const bw_vec3 place = *mark;
    const bw_vec3 feet = bw_raised(bot->now.self->body.origin, -bot->tables->rules.movement.feet);
    const bw_vec3 enemy = bot->enemy == BW_NONE ? place : bot->awareness.tracks[bot->enemy].origin;
    float least = bw_distance(place, enemy) + 2 * weapon->splash_radius;
    bool found = false;
    for (int32_t throw = THROWS; throw > 0; throw --) {
        const bw_vec3 tried = bw_between(feet, place, (float) throw / THROWS);
        const bw_vec3 end = end_of_throw(bot, weapon, tried);
        const float detour = bw_distance(end, place) + bw_distance(end, enemy);
        if (detour < least && bw_distance(end, feet) > weapon->splash_radius &&
            bw_distance(tried, bot->now.eye) > bw_unsafe_distance(bot, weapon)) {
            least = detour;
            *mark = tried;
            found = true;
        }
    }
    return found;
}

/* A blast goes on the floor, from where it reaches round the corner. Anything else goes at the
 * height of a chest. */
static bool find_mark(const bw_bot *bot, const bw_weapon *weapon, bw_vec3 *mark)
{
    const bw_movement *movement = &bot->tables->rules.movement;
    const bool blasts = weapon->splash_radius > 2 * movement->half_width;
    *mark = bw_raised(bot->approach.point, blasts ? 2 - movement->feet : 0);
    if (weapon->bounce > 0)
        return find_throw(bot, weapon, mark);
    return weapon->gravity > 0 || bw_line_is_clear(bw_scene_of(bot), bot->now.eye, *mark);
}

/* Nobody shoots at the floor that they are about to run over. */
static bool is_in_own_way(const bw_bot *bot, const bw_weapon *weapon)
{
    const float flight = bw_distance(bot->now.eye, bot->approach.point) / weapon->speed;
    const float seconds = weapon->bounce > 0 ? bw_seconds(weapon->fuse_ms) : flight;
    const bw_vec3 then = bw_traveller_ahead(&bot->traveller, bot->nav,
                                            bw_length(bot->now.self->body.velocity) * seconds);
    return bw_distance(then, bot->approach.point) < bw_unsafe_distance(bot, weapon);
}

bool bw_prefire_aim(bw_bot *bot, bw_aim *out)
{
    const bw_self *self = bot->now.self;
    bw_prefire *shot = &bot->prefire;
    if (self->weapon == BW_NONE || self->weapon != bot->weapon || self->switching ||
        !is_possible(bot, self->weapon))
        return false;
    const bw_weapon *weapon = &bot->tables->weapons[self->weapon];
    shot->share = share_of_shot(bot, weapon, bw_seconds(bw_imax(self->reload_ms, 0)));
    /* A stream is judged by what a single shot's worth of it would do. */
    const float volley =
        bw_max(bw_seconds(bot->skill.trigger.rapid_reload_ms) / bw_reload_seconds(weapon), 1);
    if (shot->share * volley * bw_prefire_luck(bot, self->weapon) < least_share(bot, weapon) ||
        self->reload_ms > bot->skill.prefire.interval_ms)
        return false;
    if (shot->weapon != self->weapon || shot->guessed_ms != bot->approach.guessed_ms) {
        shot->weapon = self->weapon;
        shot->guessed_ms = bot->approach.guessed_ms;
        shot->is_possible = !is_in_own_way(bot, weapon) && find_mark(bot, weapon, &shot->mark);
    }
    if (shot->is_possible)
        *out = bw_aim_at_point(bot, shot->mark, weapon);
    return shot->is_possible;
}
