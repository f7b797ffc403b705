#include "brain/combat/aim.h"

#include "brain/combat/arc.h"
#include "brain/combat/seeds.h"
#include "brain/combat/splash.h"
#include "brain/mind.h"

/* The flight time and the meeting point depend on each other. A second round settles both to well
 * within the error of the eye. */
enum { INTERCEPT_ROUNDS = 2 };

bw_vec3 bw_next_eye(const bw_bot *bot)
{
    return bw_advance(bot->now.eye, bot->now.self->body.velocity, bot->now.seconds);
}

bw_aim bw_aim_at_point(const bw_bot *bot, bw_vec3 point, const bw_weapon *weapon)
{
    bw_aim aim = { .point = point, .line = bw_sub(point, bw_next_eye(bot)) };
    const float distance = bw_length(aim.line);
    aim.in_reach = weapon && distance <= bw_weapon_reach(&bot->tables->rules, weapon);
    if (!weapon || weapon->kind != BW_PROJECTILE)
        return aim;
    bw_vec3 launch = bw_unit(aim.line);
    if (weapon->gravity > 0) {
        const bw_arc arc = bw_arc_across(weapon, aim.line, false);
        aim.in_reach &= arc.arrives;
        launch = arc.launch;
    }
    aim.line = bw_scale(bw_without_loft(weapon, launch), distance);
    return aim;
}

static float flight_seconds(const bw_bot *bot, const bw_weapon *weapon, bw_vec3 point)
{
    const float distance = bw_distance(bw_next_eye(bot), point) - bot->tables->rules.combat.muzzle;
    /* It flies a tick, on top of its head start, before the target moves again. */
    return bw_max(distance / weapon->speed - bw_seconds(weapon->head_start_ms + BW_TICK_MS), 0);
}

/* A runner holds its course only so long, and then does what it has done on average. Someone in
 * the air has no choice. */
static bw_vec3 travel_in(const bw_bot *bot, const bw_track *track, const bw_sighting *state,
                         float seconds)
{
    if (!state->grounded)
        return bw_raised(bw_scale(state->velocity, seconds),
                         -bot->now.stage.physics.gravity * bw_squared(seconds) / 2);
    /* The more erratic it has been, the sooner it will change course again. */
    const float erratic = sqrtf(track->course.variance) / bot->tables->rules.movement.run_speed;
    const float course = bw_seconds(bot->skill.aim.course_time_ms) / bw_max(erratic, 0.01F);
    const float held = course * seconds / sqrtf(bw_squared(course) + bw_squared(seconds));
    return bw_advance(bw_scale(bw_flat(state->velocity), held), track->course.mean, seconds - held);
}

/* Stops the imagined move at a wall, or lands it on the floor. */
static bw_sighting moved(const bw_bot *bot, bw_sighting state, bw_vec3 travel)
{
    const bw_movement *movement = &bot->tables->rules.movement;
    const float lift = state.grounded ? movement->step_height : 0;
    const bw_vec3 from = bw_raised(state.origin, lift);
    const bw_hit hit = bw_trace_box(bw_scene_of(bot), from, bw_add(from, travel),
                                    bw_player_box(movement, true), BW_SOLID);
    if (hit.starts_inside)
        return state;
    state.origin = bw_raised(hit.end, -lift);
    if (hit.fraction < 1 && hit.normal.z >= movement->flattest_wall) {
        state.origin =
            bw_advance(hit.end, bw_flat(travel), (1 - hit.fraction) * bot->skill.aim.landing_run);
        state.grounded = true;
    }
    return state;
}

/* Where the target seems to be when the shot is fired: where it was, carried on as it was going. */
static bw_sighting perceive(const bw_bot *bot, int32_t seat, int32_t delay_ms, float *unseen)
{
    const bw_track *track = &bot->awareness.tracks[seat];
    /* Players move in order of seat, so an earlier one has moved again before this one fires. */
    const int32_t shot_ms = bot->now.time_ms + (seat < bot->now.seat ? bw_ms(bot->now.seconds) : 0);
    const bool perfect = bw_is_off(bot, BW_SWITCH_AIM_ERROR);
    const int32_t seen_ms = perfect ? bot->now.time_ms : shot_ms - delay_ms;
    const bw_sighting *older = bw_track_sighting(track, seen_ms);
    const bw_sighting *newer = bw_track_sighting(track, seen_ms + BW_TICK_MS);
    const float between =
        newer == older
            ? 0
            : bw_clamp((float)(seen_ms - older->time_ms) / (float)(newer->time_ms - older->time_ms),
                       0, 1);
    bw_sighting state = *older;
    state.origin = bw_between(older->origin, newer->origin, between);
    state.velocity = bw_between(older->velocity, newer->velocity, between);
    const float lag =
        bw_mix(bw_seconds(shot_ms - older->time_ms), bw_seconds(shot_ms - newer->time_ms), between);
    const float fall = state.grounded ? 0 : bot->now.stage.physics.gravity * lag;
    state.origin = bw_advance(state.origin, bw_raised(state.velocity, -fall / 2),
                              lag * (perfect ? 1 : bot->skill.aim.anticipation));
    state.velocity.z -= fall;
    *unseen = lag * (perfect ? 1 : bot->skill.aim.anticipation);
    /* Anyone can see a floor coming. */
    const bw_sighting *latest = bw_track_sighting(track, bot->now.time_ms);
    if (!state.grounded && latest->grounded) {
        state.origin.z = latest->origin.z;
        state.velocity.z = 0;
        state.grounded = true;
    }
    return state;
}

/* A runner may already have changed course in the `unseen` seconds by which the eye lags. */
static bw_sighting intercept(const bw_bot *bot, const bw_track *track, const bw_sighting *state,
                             const bw_weapon *weapon, float unseen)
{
    const float lead = bw_is_off(bot, BW_SWITCH_AIM_ERROR) ? 1 : bot->skill.aim.lead;
    const float back = state->grounded ? unseen : 0;
    bw_vec3 travel = { 0 };
    for (int32_t round = 0; round < INTERCEPT_ROUNDS; round++) {
        const float seconds = flight_seconds(bot, weapon, bw_add(state->origin, travel));
        travel = bw_advance(travel_in(bot, track, state, back + seconds * lead),
                            bw_flat(state->velocity), -back);
    }
    return moved(bot, *state, travel);
}

static bool aims_at_floor(const bw_bot *bot, const bw_weapon *weapon)
{
    return weapon && bot->skill.aim.floor_shots &&
           weapon->splash_radius > 2 * bot->tables->rules.movement.half_width;
}

/* Someone who has jumped or been thrown must come down in one place, and is best met there. Moves
 * `met` to it if that is soon, and returns the seconds for which the shot must then wait. */
static float await_landing(const bw_bot *bot, const bw_weapon *weapon, bw_vec3 velocity,
                           bw_sighting *met)
{
    const float most = bw_seconds(bot->skill.aim.landing_wait_ms);
    const bw_movement *movement = &bot->tables->rules.movement;
    const float gravity = bot->now.stage.physics.gravity;
    const bw_vec3 then = bw_raised(velocity, -gravity * flight_seconds(bot, weapon, met->origin));
    const bw_vec3 fall = bw_raised(bw_scale(then, most), -gravity * bw_squared(most) / 2);
    const bw_hit hit = bw_trace_box(bw_scene_of(bot), met->origin, bw_add(met->origin, fall),
                                    bw_player_box(movement, true), BW_SOLID);
    if (hit.starts_inside || hit.fraction == 1 || hit.normal.z < movement->flattest_wall ||
        hit.end.z - movement->feet > bot->now.eye.z)
        return 0;
    /* The blast need not wait for the feet to touch. */
    const bool is_high = met->origin.z - hit.end.z > weapon->splash_radius / 2;
    met->origin = is_high ? hit.end : bw_v3(met->origin.x, met->origin.y, hit.end.z);
    met->grounded = true;
    return is_high ? most * hit.fraction : 0;
}

bw_aim bw_aim_at_player(const bw_bot *bot, int32_t seat, const bw_weapon *weapon)
{
    const bw_track *track = &bot->awareness.tracks[seat];
    const bool flick = weapon && weapon->reload_ms > bot->skill.trigger.rapid_reload_ms;
    const float delay_ms = (float)(flick ? bot->skill.aim.flick_delay_ms : bot->skill.aim.delay_ms);
    float unseen, wait = 0;
    bw_sighting state =
        perceive(bot, seat, bw_round(delay_ms * (weapon ? weapon->aim_lag : 1)), &unseen);
    const bw_vec3 seen = state.origin;
    if (weapon && weapon->kind == BW_PROJECTILE) {
        state = intercept(bot, track, &state, weapon, unseen);
        if (!state.grounded && aims_at_floor(bot, weapon) && bot->skill.aim.landing_wait_ms > 0)
            wait = await_landing(bot, weapon, state.velocity, &state);
    }
    bw_vec3 point = bw_raised(state.origin, track->exposed);
    /* Until the hand has to settle for the shot, it is enough to follow the feet. */
    const bool is_reloading = bot->now.self->reload_ms > bot->skill.view.correction_time_ms;
    const bw_vec3 feet = bw_raised(state.origin, -bot->tables->rules.movement.feet);
    bool reaches = true;
    if (aims_at_floor(bot, weapon) && !is_reloading)
        reaches = bw_place_blast(bot, weapon, &state, seen, &point);
    else if (aims_at_floor(bot, weapon) && state.grounded && bot->now.eye.z > feet.z)
        point = feet;
    bw_aim aim = bw_aim_at_point(bot, point, weapon);
    aim.velocity = state.grounded ? bw_flat(state.velocity) : state.velocity;
    aim.is_early = wait > bot->now.seconds || !reaches;
    return aim;
}
