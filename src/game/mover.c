#include "game/mover.h"

#include "game/carry.h"
#include "game/damage.h"
#include "game/events.h"
#include "game/mover_control.h"

static bool follows_clock(const bw_mover *mover)
{
    return mover->kind == BW_MOVER_BOBBING || mover->kind == BW_MOVER_ROTATOR ||
           mover->kind == BW_MOVER_PENDULUM;
}

static int32_t duration_of_leg(const bw_mover *mover, int32_t leg)
{
    const bw_stop *from = &mover->stops[leg];
    const float length = bw_distance(from->origin, bw_end_of_leg(mover, leg)->origin);
    return bw_imax(bw_amount(length * 1000 / bw_max(from->speed, 1)), 1);
}

void bw_movers_start(bw_game *game)
{
    const bw_level *level = game->level;
    for (int32_t i = 0; i < level->mover_count; i++) {
        const bw_mover *mover = &level->movers[i];
        const bool runs = follows_clock(mover) || mover->kind == BW_MOVER_TRAIN;
        game->solids[i] = bw_mover_at_time(level, i, 0);
        game->movers[i] = (bw_mover_state){ .heading = runs ? 1 : 0,
                                            .leaves_ms = BW_NEVER,
                                            .activator = BW_NONE,
                                            .follower = BW_NONE,
                                            .cargo = BW_NONE };
        if (mover->leader != i) {
            game->movers[i].follower = game->movers[mover->leader].follower;
            game->movers[mover->leader].follower = i;
        }
    }
}

static bool is_moving(const bw_game *game, int32_t mover)
{
    return game->movers[mover].heading != 0 && bw_now(game) > game->movers[mover].starts_ms;
}

static int32_t next_travel(const bw_mover *plan, const bw_mover_state *state)
{
    const int32_t travel_ms = state->travel_ms + state->heading * BW_TICK_MS;
    if (follows_clock(plan))
        return travel_ms;
    return bw_imin(bw_imax(travel_ms, 0), duration_of_leg(plan, state->leg));
}

static bw_solid place_after(const bw_game *game, int32_t mover, const bw_mover_state *state)
{
    const bw_mover *plan = &game->level->movers[mover];
    const int32_t travel_ms = next_travel(plan, state);
    if (follows_clock(plan))
        return bw_mover_at_time(game->level, mover, travel_ms);
    const float share = (float)travel_ms / (float)duration_of_leg(plan, state->leg);
    const bw_vec3 origin =
        bw_between(plan->stops[state->leg].origin, bw_end_of_leg(plan, state->leg)->origin, share);
    return bw_solid_of_model(game->level->map, plan->model, origin, plan->angles);
}

bw_solid bw_game_mover_ahead(const bw_game *game, int32_t mover)
{
    const int32_t next_ms = bw_now(game) + BW_TICK_MS;
    bw_mover_state state = game->movers[mover];
    if (game->level->movers[mover].kind == BW_MOVER_TRAIN && state.leaves_ms < next_ms)
        state.heading = 1;
    else if (bw_mover_team_state(game, mover)->leaves_ms < next_ms)
        state.heading = -1;
    return state.heading != 0 && next_ms > state.starts_ms ? place_after(game, mover, &state)
                                                           : game->solids[mover];
}

static void reach_stop(bw_game *game, int32_t mover)
{
    const bw_mover *plan = &game->level->movers[mover];
    bw_mover_state *state = &game->movers[mover];
    const bw_stop *stop = bw_end_of_leg(plan, state->leg);
    state->heading = 0;
    state->leaves_ms = bw_end_of_wait(game, stop);
    bw_signal_all(game, stop->targets, bw_mover_team_state(game, mover)->activator);
    if (plan->kind == BW_MOVER_TRAIN) {
        state->leg = (state->leg + 1) % plan->stop_count;
        state->travel_ms = 0;
    }
}

static void commit(bw_game *game, int32_t mover)
{
    const bw_mover *plan = &game->level->movers[mover];
    bw_mover_state *state = &game->movers[mover];
    state->travel_ms = next_travel(plan, state);
    bw_carry_things(game, mover);
    if (state->travel_ms == 0)
        state->heading = 0;
    else if (!follows_clock(plan) && state->travel_ms == duration_of_leg(plan, state->leg))
        reach_stop(game, mover);
}

static void crush(bw_game *game, int32_t leader, int32_t seat, bool lethal)
{
    const bw_damage damage = { .cause = BW_CAUSE_CRUSHER,
                               .amount = game->level->movers[leader].damage,
                               .attacker = game->movers[leader].activator,
                               .lethal = lethal };
    bw_damage_player(game, &game->players[seat], &damage);
}

static void yield_to(bw_game *game, int32_t leader, int32_t seat)
{
    const bw_mover *plan = &game->level->movers[leader];
    for (int32_t part = leader; part != BW_NONE; part = game->movers[part].follower)
        game->solids[part] = game->movers[part].before;
    if (plan->kind != BW_MOVER_DOOR && plan->kind != BW_MOVER_LIFT)
        return;
    crush(game, leader, seat, false);
    if (!plan->crushes)
        bw_mover_send(game, leader, game->movers[leader].heading > 0 ? -1 : 1, bw_now(game));
}

static void move_team(bw_game *game, int32_t leader)
{
    for (int32_t part = leader; part != BW_NONE; part = game->movers[part].follower) {
        game->movers[part].before = game->solids[part];
        if (is_moving(game, part))
            game->solids[part] = place_after(game, part, &game->movers[part]);
    }
    const bw_mover_kind kind = game->level->movers[leader].kind;
    int32_t blocker = bw_carry_players(game, leader);
    while (blocker != BW_NONE && (kind == BW_MOVER_BOBBING || kind == BW_MOVER_PENDULUM)) {
        crush(game, leader, blocker, true);
        blocker = bw_carry_players(game, leader);
    }
    if (blocker != BW_NONE) {
        yield_to(game, leader, blocker);
        return;
    }
    for (int32_t part = leader; part != BW_NONE; part = game->movers[part].follower)
        if (is_moving(game, part))
            commit(game, part);
}

static void step_team(bw_game *game, int32_t leader)
{
    bool moving = false;
    for (int32_t part = leader; part != BW_NONE; part = game->movers[part].follower) {
        bw_mover_state *state = &game->movers[part];
        if (state->leaves_ms < bw_now(game) && game->level->movers[part].kind == BW_MOVER_TRAIN) {
            state->heading = 1;
            state->leaves_ms = BW_NEVER;
        } else if (state->leaves_ms < bw_now(game) && part == leader) {
            bw_mover_send(game, leader, -1, 0);
        }
        moving = moving || is_moving(game, part);
    }
    if (moving)
        move_team(game, leader);
}

void bw_movers_step(bw_game *game)
{
    for (int32_t i = 0; i < game->level->mover_count; i++)
        if (game->level->movers[i].leader == i)
            step_team(game, i);
}
