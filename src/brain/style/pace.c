#include <stdlib.h>

#include "brain/mind.h"

void bw_keep_pace(const bw_bot *bot, const bw_guidance *guidance, bw_command *command)
{
    const bw_body *body = &bot->now.self->body;
    bw_move_input *keys = &command->move;
    if (bot->skill.body.pace >= 1 || guidance->state == BW_TRAVEL_EXACT ||
        body->ground == BW_NONE || bw_is_swimming(body) || keys->up != 0 ||
        bot->traveller.crossing || bot->stall.escaping)
        return;
    const int32_t most = bw_round(bot->skill.body.pace * BW_FULL_AXIS);
    const int32_t largest = bw_imax(abs(keys->forward), abs(keys->right));
    if (largest > most) {
        keys->forward = (int8_t)(keys->forward * most / largest);
        keys->right = (int8_t)(keys->right * most / largest);
    }
    command->walks = most <= BW_WALKING_AXIS;
}
