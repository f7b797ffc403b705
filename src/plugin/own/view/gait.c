/* What a step looks and sounds like. The client predicts its own, by the bounds that are here. */
#include "plugin/own/view/parts.h"

enum { LANDING_MS = 130, GESTURE_MS = 2300, HEAD_UNDER = 3 };

/** The speeds of landing from which each of the client's events is heard. */
static const struct {
    float speed;
    bw_client_event event;
} landings[] = { { 774.6F, BW_EV_FAR_FALL },
                 { 632.46F, BW_EV_FALL },
                 { 264.58F, BW_EV_SHORT_FALL },
                 { 100, BW_EV_FOOTSTEP } };

/** The view bobs through a cycle of 256, by so much a millisecond; a foot falls twice in each. */
static const float running_bob = 0.4F, walking_bob = 0.3F, crouched_bob = 0.5F;

void bw_animate(int32_t *playing, bw_animation animation, bool restarts)
{
    if (restarts || *playing % BW_ANIM_RESTART != (int32_t)animation)
        *playing = (int32_t)animation + (*playing < BW_ANIM_RESTART ? BW_ANIM_RESTART : 0);
}

static void footfall(bw_own *own, int32_t slot, uint32_t floor)
{
    if (!(floor & BW_SURFACE_SILENT))
        bw_signal_predicted(own, slot, floor & BW_SURFACE_METAL ? BW_EV_METAL_STEP : BW_EV_FOOTSTEP,
                            0);
}

static void land(bw_own *own, int32_t slot, const bw_move_result *move)
{
    bw_engine_player *record = &own->clients[slot].record;
    for (int32_t i = 0; i < BW_COUNT(landings); i++) {
        if (move->landing_speed <= landings[i].speed)
            continue;
        if (landings[i].event == BW_EV_FOOTSTEP)
            footfall(own, slot, move->floor);
        else
            bw_signal_predicted(own, slot, landings[i].event, 0);
        record->bob_cycle = 0;
        bw_animate(&record->legs,
                   bw_avatar_of(own, slot)->is_backward ? BW_LEGS_LAND_BACK : BW_LEGS_LAND, true);
        record->legs_timer_ms = LANDING_MS;
        return;
    }
}

static void stride(bw_own *own, int32_t slot, const bw_command *command, const bw_body *body,
                   uint32_t floor)
{
    bw_engine_player *record = &own->clients[slot].record;
    const float bob = body->crouched ? crouched_bob : command->walks ? walking_bob : running_bob;
    const int32_t before = record->bob_cycle;
    record->bob_cycle = (int32_t)((float)before + bob * (float)command->duration_ms) % 256;
    if ((before + 64) / 128 % 2 == (record->bob_cycle + 64) / 128 % 2)
        return;
    if (body->depth == 0 && !body->crouched && !command->walks)
        footfall(own, slot, floor);
    else if (body->depth > 0 && body->depth < HEAD_UNDER)
        bw_signal_predicted(own, slot, body->depth == 1 ? BW_EV_SPLASH : BW_EV_SWIM, 0);
}

static void cross_water(bw_own *own, int32_t slot, int32_t before, int32_t now)
{
    if ((before == 0) != (now == 0))
        bw_signal_predicted(own, slot, now == 0 ? BW_EV_WATER_OUT : BW_EV_WATER_IN, 0);
    if ((before == HEAD_UNDER) != (now == HEAD_UNDER))
        bw_signal_predicted(own, slot, now == HEAD_UNDER ? BW_EV_DIVE : BW_EV_SURFACE, 0);
}

static bw_animation legs_on_ground(const bw_command *command, const bw_body *body, bool pushes)
{
    if (!pushes)
        return body->crouched ? BW_LEGS_CROUCH : BW_LEGS_IDLE;
    if (body->crouched)
        return BW_LEGS_CREEP;
    if (command->move.forward < 0)
        return BW_LEGS_BACK;
    return command->walks ? BW_LEGS_WALK : BW_LEGS_RUN;
}

static void move_legs(bw_own *own, int32_t slot, const bw_command *command,
                      const bw_move_result *move)
{
    bw_avatar *avatar = bw_avatar_of(own, slot);
    bw_engine_player *record = &own->clients[slot].record;
    const bw_body *body = &bw_game_self(own->game, slot)->body;
    const bool pushes = command->move.forward != 0 || command->move.right != 0;
    const bool is_grounded = body->ground != BW_NONE;
    const float still_speed = 5;
    record->legs_timer_ms = bw_imax(record->legs_timer_ms - command->duration_ms, 0);
    if (pushes) {
        const float angle = bw_atan2(-(float)command->move.right, (float)command->move.forward);
        record->heading = (bw_round(angle / 45) + 8) % 8;
    }
    if (is_grounded && pushes)
        stride(own, slot, command, body, move->floor);
    else if (is_grounded && bw_length(bw_flat(body->velocity)) < still_speed)
        record->bob_cycle = 0;
    /* Going down a stair is no jump. */
    const float falling_speed = 200;
    if (move->jumped || (!is_grounded && body->depth < 2 && avatar->was_grounded &&
                         fabsf(body->velocity.z) > falling_speed)) {
        avatar->is_backward = command->move.forward < 0;
        avatar->was_grounded = false;
        record->legs_timer_ms = 0;
        bw_animate(&record->legs, avatar->is_backward ? BW_LEGS_JUMP_BACK : BW_LEGS_JUMP, true);
    } else if (record->legs_timer_ms == 0 && (is_grounded || body->depth >= 2)) {
        bw_animate(&record->legs,
                   is_grounded ? legs_on_ground(command, body, pushes) : BW_LEGS_SWIM, false);
    }
    avatar->was_grounded |= is_grounded;
}

static void move_torso(bw_own *own, int32_t slot, const bw_command *command, bw_weapon_state hand)
{
    bw_avatar *avatar = bw_avatar_of(own, slot);
    bw_engine_player *record = &own->clients[slot].record;
    const bool is_melee = record->weapon == BW_LIKE_GAUNTLET;
    record->torso_timer_ms = bw_imax(record->torso_timer_ms - command->duration_ms, 0);
    if (hand == BW_WEAPON_LOWERING && avatar->hand != hand)
        bw_signal_told(own, slot, BW_EV_CHANGE_WEAPON, 0);
    if (hand == BW_WEAPON_LOWERING || hand == BW_WEAPON_RAISING)
        bw_animate(&record->torso, hand == BW_WEAPON_LOWERING ? BW_TORSO_LOWER : BW_TORSO_RAISE,
                   false);
    else if (hand == BW_WEAPON_READY && record->torso_timer_ms == 0)
        bw_animate(&record->torso, is_melee ? BW_TORSO_STAND_MELEE : BW_TORSO_STAND, false);
    avatar->hand = hand;
}

static void touch_pad(bw_own *own, int32_t slot, int32_t pad)
{
    bw_engine_player *record = &own->clients[slot].record;
    const bw_engine_entity *entity = pad == BW_NONE ? NULL : own->view->triggers[pad];
    if (entity && entity->number != record->pad) {
        const bw_vec3 push = entity->second_origin;
        bw_signal_predicted(own, slot, BW_EV_PAD, fabsf(push.z) >= bw_length(bw_flat(push)));
    }
    record->pad = entity ? entity->number : 0;
}

void bw_view_step(bw_own *own, int32_t slot, const bw_command *command)
{
    bw_avatar *avatar = bw_avatar_of(own, slot);
    const bw_self *self = bw_game_self(own->game, slot);
    bw_player_follow_warp(own, slot);
    if (!self->alive) {
        if (own->clients[slot].record.type == BW_PLAYER_DEAD)
            bw_corpse_fall(own, &avatar->corpse, command->duration_ms);
        return;
    }
    const bw_player_details details = bw_game_details(own->game, slot);
    const bw_move_result *move = &details.last_move;
    if (move->jumped)
        bw_signal_predicted(own, slot, BW_EV_JUMP, 0);
    if (move->climbed > 2)
        bw_signal_predicted(own, slot,
                            BW_EV_STAIR + (uint32_t)bw_clamp((move->climbed - 3) / 4, 0, 3), 0);
    land(own, slot, move);
    move_legs(own, slot, command, move);
    cross_water(own, slot, avatar->depth, self->body.depth);
    avatar->depth = self->body.depth;
    touch_pad(own, slot, details.pad);
    move_torso(own, slot, command, details.hand);
}

void bw_view_gesture(bw_own *own, int32_t slot)
{
    bw_engine_player *record = &own->clients[slot].record;
    if (!bw_game_self(own->game, slot)->alive || record->torso_timer_ms > 0)
        return;
    bw_animate(&record->torso, BW_TORSO_GESTURE, true);
    record->torso_timer_ms = GESTURE_MS;
    bw_signal_predicted(own, slot, BW_EV_TAUNT, 0);
}
