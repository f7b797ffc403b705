#include "brain/mind.h"

void bw_view_place(bw_hand *hand, bw_angles angles)
{
    *hand = (bw_hand){ .angles = angles };
}

/* How fast the angles of `line` change while its far end moves at `velocity`. */
static bw_vec3 angular_rate(bw_vec3 line, bw_vec3 velocity)
{
    const float flat_squared = bw_max(bw_dot(bw_flat(line), line), 1);
    const float flat = sqrtf(flat_squared);
    const float receding = bw_dot(bw_flat(line), velocity) / flat;
    const float pitch =
        (line.z * receding - flat * velocity.z) / (flat_squared + bw_squared(line.z));
    return bw_scale(bw_v3(pitch, bw_cross(line, velocity).z / flat_squared, 0), 180 / BW_PI);
}

static float some_slip(bw_bot *bot)
{
    const float first = bw_random_share(&bot->random);
    return (first - bw_random_share(&bot->random)) *
           (bw_is_off(bot, BW_SWITCH_AIM_ERROR) ? 0 : bot->skill.view.slip);
}

static void slip(bw_bot *bot, bw_vec3 turn)
{
    bw_hand *hand = &bot->hand;
    const float correction = bw_seconds(bot->skill.view.correction_time_ms);
    if (bot->now.time_ms >= hand->next_slip_ms) {
        hand->next_slip_ms = bot->now.time_ms + bot->skill.view.correction_time_ms;
        hand->overshoot = some_slip(bot);
        hand->veer = some_slip(bot) * bot->skill.view.veer;
    }
    const bw_vec3 error =
        bw_advance(bw_scale(turn, hand->overshoot), bw_v3(-turn.y, turn.x, 0), hand->veer);
    const float limit = bot->tables->rules.movement.pitch_limit;
    hand->angles.pitch = bw_clamp(hand->angles.pitch + turn.x + error.x, -limit, limit);
    hand->angles.yaw = bw_wrap(hand->angles.yaw + turn.y + error.y);
    const float size = bw_length(hand->slip);
    const float plain = size / bw_max(size + bot->skill.view.precision, 1e-6F);
    hand->slip =
        bw_add(bw_scale(hand->slip, 1 / (1 + 2 * plain * bot->now.seconds / correction)), error);
}

/* A stroke starts when the eyes alone are no longer comfortable, and goes on to its end. */
static float stroke(const bw_bot *bot, float gap, bool *is_under_way)
{
    *is_under_way =
        fabsf(gap) > (*is_under_way ? bot->skill.view.near_enough : bot->skill.view.comfort);
    return *is_under_way ? gap : 0;
}

static bw_vec3 gap_to_gaze(bw_bot *bot, bool aiming)
{
    bw_hand *hand = &bot->hand;
    bw_angles wanted = bw_angles_of(bot->gaze.aim.line);
    if (!aiming)
        wanted.pitch -=
            bw_clamp(wanted.pitch, -bot->skill.view.eye_pitch, bot->skill.view.eye_pitch);
    const bw_vec3 gap =
        bw_add(bw_v3(wanted.pitch - hand->angles.pitch, bw_wrap(wanted.yaw - hand->angles.yaw), 0),
               hand->slip);
    if (!aiming)
        return bw_v3(stroke(bot, gap.x, &hand->is_tilting), stroke(bot, gap.y, &hand->is_turning),
                     0);
    hand->is_turning = hand->is_tilting = true;
    return gap;
}

bw_angles bw_view_track(bw_bot *bot)
{
    bw_hand *hand = &bot->hand;
    const bw_aim *aim = &bot->gaze.aim;
    const float seconds = bot->now.seconds;
    if (bw_is_off(bot, BW_SWITCH_VIEW))
        hand->rate = bw_v3(0, 0, 0);
    const bool aiming = bot->gaze.reason < BW_LOOK_SWIM;
    const bool urgent = bot->gaze.reason <= BW_LOOK_SWIM || bot->gaze.reason == BW_LOOK_NOISE;
    const float effort = bw_is_off(bot, BW_SWITCH_VIEW) ? 0
                         : urgent                       ? 1
                                                        : bot->skill.view.idle_effort;
    const float push = bot->skill.view.turn_acceleration * effort * seconds;
    const float top = bot->skill.view.turn_speed * effort;

    const bw_vec3 gap = gap_to_gaze(bot, aiming || bot->gaze.reason == BW_LOOK_SWIM);
    const bw_vec3 following =
        aiming
            ? bw_limit_length(
                  angular_rate(aim->line, bw_sub(aim->velocity, bot->now.self->body.velocity)), top)
            : bw_v3(0, 0, 0);
    const bw_vec3 behind = bw_advance(gap, following, -seconds);
    /* The fastest approach from which the hand can still stop on the mark. */
    const float stoppable =
        sqrtf(bw_squared(push) / 4 + 2 * push * bw_length(behind) / seconds) - push / 2;
    const float finish =
        aiming ? seconds : bw_max(bw_seconds(bot->skill.view.stroke_time_ms), seconds);
    const bw_vec3 rate =
        bw_add(following, bw_limit_length(bw_scale(behind, 1 / finish), stoppable));
    hand->rate =
        bw_add(hand->rate, bw_limit_length(bw_sub(bw_limit_length(rate, top), hand->rate), push));

    const bw_vec3 turn = bw_scale(hand->rate, seconds);
    hand->shortfall = bw_sub(gap, turn);
    slip(bot, turn);
    return hand->angles;
}
