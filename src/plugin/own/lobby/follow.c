/* Spectators, and people who are out of a round, who look through a player's eyes. */
#include "plugin/own/lobby/parts.h"

/* A spectator's camera is left where the player was. */
void bw_follow_stop(bw_own *own, int32_t slot)
{
    const bw_self *followed = bw_game_self(own->game, own->clients[slot].followed);
    own->clients[slot].followed = BW_NONE;
    if (!bw_client_plays(&own->clients[slot]))
        bw_game_place(own->game, slot, (bw_pose){ followed->body.origin, followed->view });
}

static bool has_mate_left(const bw_own *own, int32_t slot)
{
    BW_EACH_CLIENT (own, other)
        if (own->clients[other].team == own->clients[slot].team && !bw_is_out_of_round(own, other))
            return true;
    return false;
}

/* The eliminated can still talk, so they are not shown where their team's enemies are. */
static bool can_follow(const bw_own *own, int32_t slot, int32_t target)
{
    if (target == BW_NONE || target == slot || !bw_client_plays(&own->clients[target]) ||
        bw_is_out_of_round(own, target))
        return false;
    return !bw_is_out_of_round(own, slot) || own->clients[target].team == own->clients[slot].team ||
           !has_mate_left(own, slot);
}

static void start(bw_own *own, int32_t slot, int32_t target)
{
    if (bw_client_plays(&own->clients[slot]) && !bw_is_out_of_round(own, slot)) {
        if (!bw_side_may_switch(own, slot))
            return;
        bw_side_move(own, slot, BW_ENGINE_SPECTATOR);
    }
    own->clients[slot].followed = target;
}

void bw_command_follow(bw_own *own, int32_t slot)
{
    const bw_engine_text word = bw_engine_word(1);
    const int32_t target = bw_client_named(own, word.chars);
    if (!*word.chars && own->clients[slot].followed != BW_NONE)
        bw_follow_stop(own, slot);
    else if (can_follow(own, slot, target))
        start(own, slot, target);
    else
        bw_notify(own, slot, "Write follow and the name or the number of another player.");
}

static void cycle(bw_own *own, int32_t slot, int32_t step)
{
    const int32_t count = own->slot_count;
    int32_t target = own->clients[slot].followed == BW_NONE ? slot : own->clients[slot].followed;
    for (int32_t i = 0; i < count; i++) {
        target = (target + step + count) % count;
        if (can_follow(own, slot, target)) {
            start(own, slot, target);
            return;
        }
    }
}

void bw_command_follow_next(bw_own *own, int32_t slot)
{
    cycle(own, slot, 1);
}

void bw_command_follow_previous(bw_own *own, int32_t slot)
{
    cycle(own, slot, -1);
}

/** Whether the client should be given someone else to watch. */
static bool needs_another(const bw_own *own, int32_t slot)
{
    const int32_t followed = own->clients[slot].followed;
    const int32_t watched = followed == BW_NONE ? slot : followed;
    return bw_is_person(own, slot) && bw_is_out_of_round(own, watched) &&
           own->time_ms >= bw_member_of(own, watched)->may_follow_ms;
}

void bw_follow_frame(bw_own *own)
{
    BW_EACH_CLIENT (own, slot) {
        const bw_client *client = &own->clients[slot];
        const bool is_back = bw_client_plays(client) && !bw_is_out_of_round(own, slot);
        if (client->followed != BW_NONE &&
            (is_back || !bw_client_plays(&own->clients[client->followed])))
            bw_follow_stop(own, slot);
        if (needs_another(own, slot))
            cycle(own, slot, 1);
    }
}
