#include "plugin/own/input.h"

#include <stdlib.h>

#include "plugin/own/lobby/lobby.h"
#include "plugin/own/view/view.h"

/** How far a command's clock may be from the server's, and the most that a client predicts of one
 * command. So whatever times a client claims, it lives no faster than the server does. */
enum { MOST_AHEAD_MS = 200, MOST_BEHIND_MS = 1000, LONGEST_MS = 1000 };

/* After a hitch, commands can be read before the frames that the server owes have run. */
static int32_t latest_time(const bw_own *own)
{
    const int32_t overdue_ms = bw_engine_clock_ms() - own->frame_clock_ms - BW_TICK_MS;
    return own->time_ms + bw_imin(bw_imax(overdue_ms, 0), MOST_BEHIND_MS) + MOST_AHEAD_MS;
}

static int8_t within_axis(int8_t value)
{
    return (int8_t)bw_imax(value, -BW_FULL_AXIS);
}

/* As in the client, pushing the view past the limit moves the offset, so that it comes straight
 * back. */
static bw_angles view_of(const bw_own *own, bw_engine_player *record,
                         const bw_engine_command *command)
{
    const int32_t limit = bw_angle_to_wire(own->tables->rules.movement.pitch_limit);
    const int32_t pitch = bw_wire_sum(command->angles[0], record->angle_offsets[0]);
    const int32_t held = bw_imin(bw_imax(pitch, -limit), limit);
    record->angle_offsets[0] = bw_wire_sum(record->angle_offsets[0], held - pitch);
    return (
        bw_angles){ bw_angle_from_wire(held),
                    bw_angle_from_wire(bw_wire_sum(command->angles[1], record->angle_offsets[1])) };
}

static bw_command command_of(bw_own *own, int32_t slot, const bw_engine_command *sent)
{
    bw_command command = { .move.view = view_of(own, &own->clients[slot].record, sent),
                           .weapon = bw_view_weapon_chosen(own, slot, sent->weapon),
                           .lag_ms = bw_imax(own->time_ms - sent->time_ms, 0) };
    /* Someone who is typing does nothing else. */
    if (sent->buttons & BW_BUTTON_TALK)
        return command;
    command.move.forward = within_axis(sent->forward);
    command.move.right = within_axis(sent->right);
    command.move.up = within_axis(sent->up);
    command.attack = sent->buttons & BW_BUTTON_ATTACK;
    command.use = sent->buttons & BW_BUTTON_USE;
    command.walks = (sent->buttons & BW_BUTTON_WALK) && abs(sent->forward) <= BW_WALKING_AXIS &&
                    abs(sent->right) <= BW_WALKING_AXIS;
    return command;
}

void bw_input_take(bw_own *own, int32_t slot, bw_engine_command command)
{
    bw_client *client = &own->clients[slot];
    command.time_ms =
        bw_imin(bw_imax(command.time_ms, own->time_ms - MOST_BEHIND_MS), latest_time(own));
    if (command.time_ms <= client->record.command_ms)
        return;
    int32_t left_ms = bw_imin(command.time_ms - client->record.command_ms, LONGEST_MS);
    const uint32_t pressed = command.buttons & ~client->last_command.buttons;
    client->record.command_ms = command.time_ms;
    client->last_command = command;
    if (pressed)
        bw_lobby_press(own, slot, pressed);
    if (own->is_intermission || client->followed != BW_NONE)
        return;
    if (pressed & BW_BUTTON_GESTURE)
        bw_view_gesture(own, slot);
    while (left_ms > 0) {
        bw_command step = command_of(own, slot, &command);
        step.duration_ms = bw_imin(left_ms, BW_LONGEST_STEP_MS);
        left_ms -= step.duration_ms;
        bw_game_command(own->game, slot, &step);
        bw_view_step(own, slot, &step);
    }
}

void bw_input_catch_up(bw_own *own, int32_t slot)
{
    const bw_client *client = &own->clients[slot];
    if (client->record.command_ms >= own->time_ms - MOST_BEHIND_MS)
        return;
    bw_engine_command idle = client->last_command;
    idle.time_ms = own->time_ms - MOST_BEHIND_MS;
    idle.buttons = 0;
    idle.forward = idle.right = idle.up = 0;
    bw_input_take(own, slot, idle);
}
