/* Rounds. The game marks every player who may not fire, which is so from the end of one round to
 * the start of the next. */
#include "plugin/relay/mirror_state.h"

#define HOLDS_FIRE 32768U

void bw_mirror_set_attackers(bw_mirror *mirror, bw_team team)
{
    mirror->world.round.attackers = mirror->level->mode->has_rounds ? team : BW_TEAM_NONE;
}

void bw_mirror_show_round(bw_mirror *mirror, const bw_engine_data *data)
{
    if (!mirror->level->mode->has_rounds)
        return;
    bool is_on = false, is_anyone_out = false;
    for (int32_t seat = 0; seat < mirror->world.player_count; seat++) {
        const bw_player_view *seen = &mirror->players[seat];
        is_on |= seen->alive && !(bw_engine_player_at(data, seat)->move_flags & HOLDS_FIRE);
        is_anyone_out |= seen->eliminated;
    }
    bw_round_state *round = &mirror->world.round;
    if (round->phase == BW_ROUND_NONE || (round->phase == BW_ROUND_ON && !is_on))
        round->number++;
    if (is_on && round->phase != BW_ROUND_ON)
        round->starts_ms = mirror->world.time_ms;
    round->phase = is_on ? BW_ROUND_ON : is_anyone_out ? BW_ROUND_OVER : BW_ROUND_COUNTDOWN;
}
