#include "nav/trial.h"

bool bw_harm_is_deadly(const bw_stage *stage, float harm)
{
    return harm >= stage->settings->survey.deadly_harm;
}

static void add_trigger(const bw_level *level, int32_t index, bw_touch *touch)
{
    const bw_trigger *trigger = &level->triggers[index];
    if (trigger->kind == BW_TRIGGER_PUSH || trigger->kind == BW_TRIGGER_TELEPORT)
        touch->carrier = index;
    else if (trigger->kind == BW_TRIGGER_HURT && !trigger->starts_off)
        touch->harm += (float)trigger->damage / bw_seconds(bw_imax(trigger->wait_ms, BW_TICK_MS));
}

bw_touch bw_touch_within(const bw_level *level, bw_box volume)
{
    bw_touch touch = { BW_NONE, 0 };
    const int32_t count = bw_level_may_trigger(level, volume) ? level->trigger_count : 0;
    for (int32_t i = 0; i < count; i++)
        if (bw_boxes_meet(volume, level->triggers[i].volume.bounds))
            add_trigger(level, i, &touch);
    return touch;
}

bw_touch bw_touch_of(const bw_stage *stage, const bw_body *body)
{
    const bw_level *level = stage->level;
    const bw_box box =
        bw_box_at(bw_player_box(stage->physics.movement, body->crouched), body->origin);
    bw_touch touch = { BW_NONE, 0 };
    const int32_t count = bw_level_may_trigger(level, box) ? level->trigger_count : 0;
    for (int32_t i = 0; i < count; i++) {
        const bw_solid *volume = &level->triggers[i].volume;
        if (bw_boxes_meet(box, volume->bounds) && bw_solid_touches(level->map, volume, box))
            add_trigger(level, i, &touch);
    }
    /* The survey has its own numbers, so that a change to the rules need not start a new one. */
    if (body->depth > 0 && (body->liquid & (BW_LAVA | BW_SLIME)))
        touch.harm +=
            (float)body->depth * ((body->liquid & BW_LAVA) ? stage->settings->survey.lava_harm
                                                           : stage->settings->survey.slime_harm);
    return touch;
}

void bw_touch_carry(const bw_stage *stage, int32_t trigger, bw_body *body)
{
    const bw_trigger *carrier = &stage->level->triggers[trigger];
    const bw_pose *exit = &carrier->exits[0];
    if (carrier->kind == BW_TRIGGER_TELEPORT) {
        bw_body_teleport(stage->physics.movement, exit->origin, exit->facing, body);
    } else {
        body->velocity = bw_launch_velocity(bw_box_centre(carrier->volume.bounds), exit->origin,
                                            stage->physics.gravity);
    }
    body->ground = BW_NONE;
}

static bool has_finished(const bw_stage *stage, const bw_trial *trial)
{
    const bw_body *body = &trial->body;
    const bw_vec3 gap = bw_sub(trial->leg.aim, body->origin);
    switch (trial->finish) {
    case BW_ON_LANDING:
        return !bw_is_airborne(body) && body->stagger != BW_KNOCKED;
    case BW_ON_TOUCHING:
        return bw_max(bw_max(fabsf(gap.x), fabsf(gap.y)), fabsf(gap.z)) <= trial->reach;
    default:
        return (!bw_is_airborne(body) || body->depth > 0) &&
               bw_length(bw_flat(gap)) <= trial->reach &&
               fabsf(gap.z) <= stage->physics.movement->step_height;
    }
}

static bool has_fallen_past(const bw_stage *stage, const bw_trial *trial)
{
    const bw_body *body = &trial->body;
    if (body->origin.z < bw_map_model_bounds(stage->level->map, 0).min.z)
        return true;
    return trial->finish != BW_ON_LANDING && trial->leg.launched && body->velocity.z < 0 &&
           body->depth == 0 &&
           body->origin.z < trial->leg.aim.z - 2 * stage->physics.movement->head;
}

static void take_step(const bw_navigation *settings, const bw_physics *physics, bw_trial *trial)
{
    bw_body *body = &trial->body;
    bw_steer steer = bw_pilot(settings, physics, body, &trial->leg);
    /* A link must work wherever the bot is looking, so it may not count on a lone key. */
    steer.has_target = false;
    /* Only a swimmer's view matters: it decides the jump out of the water. */
    const bw_vec3 gap = bw_sub(trial->leg.aim, body->origin);
    const bw_angles view = { 0, body->depth > 0 ? bw_atan2(gap.y, gap.x) : 0 };
    const bw_move_input keys = bw_steer_keys(physics, body, &steer, view);
    const bw_move_result result = bw_move(physics, &keys, BW_TICK_MS, body);
    if (result.jumped)
        body->velocity.z += trial->leg.kick;
    trial->damage += bw_fall_cost(physics->movement, result.landing_speed);
    trial->elapsed_ms += BW_TICK_MS;
}

bw_trial_result bw_trial_run(const bw_stage *stage, bw_trial *trial)
{
    const bw_navigation *settings = stage->settings;
    /* The pad a trial starts on goes on pushing until it is left behind. */
    int32_t leaving = bw_touch_of(stage, &trial->body).carrier;
    float nearest = bw_distance(trial->body.origin, trial->leg.aim);
    bw_piece_cache piece_cache = { 0 };
    bw_physics physics = stage->physics;
    physics.piece_cache = &piece_cache;
    for (int32_t idle = 0; trial->elapsed_ms < settings->survey.longest_move_ms;) {
        take_step(settings, &physics, trial);
        const bw_touch touch = bw_touch_of(stage, &trial->body);
        if (bw_harm_is_deadly(stage, touch.harm))
            return BW_DIED;
        trial->damage += touch.harm * BW_TICK_SECONDS;
        trial->carrier = touch.carrier;
        if (touch.carrier != BW_NONE && touch.carrier != leaving)
            return BW_CARRIED;
        leaving = touch.carrier;
        if (leaving != BW_NONE && stage->level->triggers[leaving].kind == BW_TRIGGER_PUSH)
            bw_touch_carry(stage, leaving, &trial->body);
        if (has_finished(stage, trial))
            return BW_ARRIVED;
        if (has_fallen_past(stage, trial))
            return BW_FELL;

        const float distance = bw_distance(trial->body.origin, trial->leg.aim);
        const bool gaining = distance < nearest - 0.5F || trial->finish == BW_ON_LANDING;
        const bool flying = bw_is_airborne(&trial->body) && trial->body.depth == 0;
        nearest = flying ? distance : bw_min(nearest, distance);
        idle = gaining ? 0 : idle + !flying;
        if (idle * BW_TICK_MS >= (trial->body.depth > 0 ? settings->survey.blocked_swim_time_ms
                                                        : settings->survey.blocked_time_ms))
            break;
    }
    return BW_STUCK;
}
