#include "game/mover_control.h"

static bool goes_to_and_fro(const bw_mover *mover)
{
    return mover->kind == BW_MOVER_DOOR || mover->kind == BW_MOVER_LIFT ||
           mover->kind == BW_MOVER_BUTTON;
}

const bw_stop *bw_end_of_leg(const bw_mover *mover, int32_t leg)
{
    return &mover->stops[(leg + 1) % mover->stop_count];
}

int32_t bw_end_of_wait(const bw_game *game, const bw_stop *stop)
{
    return stop->wait_ms < 0 ? BW_NEVER : bw_after(bw_now(game), stop->wait_ms);
}

void bw_mover_send(bw_game *game, int32_t leader, int32_t heading, int32_t starts_ms)
{
    for (int32_t part = leader; part != BW_NONE; part = game->movers[part].follower) {
        if (!goes_to_and_fro(&game->level->movers[part]))
            continue;
        game->movers[part].heading = heading;
        game->movers[part].starts_ms = starts_ms;
        game->movers[part].leaves_ms = BW_NEVER;
    }
}

const bw_mover_state *bw_mover_team_state(const bw_game *game, int32_t mover)
{
    return &game->movers[game->level->movers[mover].leader];
}

static bool is_at_rest(const bw_mover_state *state)
{
    return state->heading == 0 && state->travel_ms == 0;
}

void bw_mover_activate(bw_game *game, int32_t mover, int32_t activator)
{
    const int32_t leader = game->level->movers[mover].leader;
    const bw_mover *plan = &game->level->movers[leader];
    bw_mover_state *state = &game->movers[leader];
    if (!goes_to_and_fro(plan))
        return;
    state->activator = activator;
    if (is_at_rest(state))
        bw_mover_send(game, leader, 1, bw_now(game) + BW_TICK_MS);
    else if (state->heading == 0)
        state->leaves_ms = bw_end_of_wait(game, bw_end_of_leg(plan, 0));
    else
        bw_mover_send(game, leader, -state->heading, bw_now(game));
}

void bw_mover_approach(bw_game *game, int32_t mover, int32_t seat)
{
    const bw_mover_state *state = bw_mover_team_state(game, mover);
    if (game->level->movers[mover].kind == BW_MOVER_DOOR ? state->heading <= 0 : is_at_rest(state))
        bw_mover_activate(game, mover, seat);
}

void bw_mover_touch(bw_game *game, int32_t mover, int32_t seat)
{
    const bw_mover *plan = &game->level->movers[mover];
    const bw_mover_state *state = bw_mover_team_state(game, mover);
    const bool pressed = plan->kind == BW_MOVER_BUTTON && !plan->shootable && is_at_rest(state);
    const bool held_up = plan->kind == BW_MOVER_LIFT && state->heading == 0 && !is_at_rest(state);
    if (pressed || held_up)
        bw_mover_activate(game, mover, seat);
}

void bw_mover_shoot(bw_game *game, int32_t mover, int32_t attacker)
{
    if (is_at_rest(bw_mover_team_state(game, mover)))
        bw_mover_activate(game, mover, attacker);
}
