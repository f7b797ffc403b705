/* A duel's queue and records. The winner stays on, and the loser goes to the back. */
#include "plugin/own/lobby/parts.h"

void bw_duel_enqueue(bw_own *own, int32_t slot)
{
    int32_t last = 0;
    for (int32_t other = 0; other < own->slot_count; other++) {
        last = bw_imax(last, bw_member_of(own, other)->ticket);
        if (own->lobby->has_session & bw_slot_bit(other))
            last = bw_imax(last, own->lobby->sessions[other].ticket);
    }
    bw_member_of(own, slot)->ticket = last + 1;
}

/* Someone who is still loading the map keeps their turn. */
void bw_duel_call_next(bw_own *own)
{
    while (bw_side_count(own, BW_TEAM_NONE, BW_NONE) < BW_DUELLISTS) {
        int32_t next = BW_NONE;
        BW_EACH_CONNECTED(own, slot)
        {
            const int32_t ticket = bw_member_of(own, slot)->ticket;
            if (ticket && (next == BW_NONE || ticket < bw_member_of(own, next)->ticket))
                next = slot;
        }
        if (next == BW_NONE)
            return;
        bw_side_move(own, next, BW_TEAM_NONE);
    }
}

static bool has_two(const bw_own *own)
{
    return own->level->mode->is_duel && own->lobby->player_count == BW_DUELLISTS;
}

void bw_duel_record_result(bw_own *own)
{
    const int32_t *ranking = own->lobby->ranking;
    if (!has_two(own))
        return;
    bw_member_of(own, ranking[0])->wins++;
    bw_member_of(own, ranking[1])->losses++;
    bw_userinfo_publish(own, ranking[0]);
    bw_userinfo_publish(own, ranking[1]);
}

void bw_duel_retire_loser(bw_own *own)
{
    if (!has_two(own))
        return;
    const int32_t loser = own->lobby->ranking[1];
    bw_side_move(own, loser, BW_ENGINE_SPECTATOR);
    bw_duel_enqueue(own, loser);
}

/* Only one who is behind gives the other a win by leaving. */
void bw_duel_forfeit(bw_own *own, int32_t slot)
{
    const int32_t *ranking = own->lobby->ranking;
    if (!has_two(own) || own->lobby->phase != BW_PHASE_MATCH || slot != ranking[1] ||
        bw_game_is_tied(own->game))
        return;
    bw_member_of(own, ranking[0])->wins++;
    bw_userinfo_publish(own, ranking[0]);
}
