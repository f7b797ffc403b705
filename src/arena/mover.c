/* Doors, lifts, buttons, trains and the movers that follow a clock. A team moves as one: its leader
 * takes the orders, and when one part is blocked, all stay put. */
#include "arena/state.h"

static bool goes_to_and_fro(const bw_mover *mover)
{
    return mover->kind == BW_MOVER_DOOR || mover->kind == BW_MOVER_LIFT ||
           mover->kind == BW_MOVER_BUTTON;
}

static bool follows_clock(const bw_mover *mover)
{
    return mover->kind == BW_MOVER_BOBBING || mover->kind == BW_MOVER_ROTATOR ||
           mover->kind == BW_MOVER_PENDULUM;
}

static const bw_stop *end_of_leg(const bw_mover *mover, int32_t leg)
{
    return &mover->stops[(leg + 1) % mover->stop_count];
}

static int32_t duration_of_leg(const bw_mover *mover, int32_t leg)
{
    const bw_stop *from = &mover->stops[leg];
    const float length = bw_distance(from->origin, end_of_leg(mover, leg)->origin);
    return bw_imax(bw_amount(length * 1000 / bw_max(from->speed, 1)), 1);
}

static int32_t end_of_wait(const bw_arena *arena, const bw_stop *stop)
{
    return stop->wait_ms < 0 ? BW_NEVER : bw_after(bw_now(arena), stop->wait_ms);
}

void bw_movers_start(bw_arena *arena)
{
    const bw_level *level = arena->level;
    for (int32_t i = 0; i < level->mover_count; i++) {
        const bw_mover *mover = &level->movers[i];
        const bool runs = follows_clock(mover) || mover->kind == BW_MOVER_TRAIN;
        arena->solids[i] = bw_mover_at_time(level, i, 0);
        arena->movers[i] = (bw_mover_state){ .heading = runs ? 1 : 0,
                                             .leaves_ms = BW_NEVER,
                                             .activator = BW_NONE,
                                             .follower = BW_NONE,
                                             .cargo = BW_NONE };
        if (mover->leader != i) {
            arena->movers[i].follower = arena->movers[mover->leader].follower;
            arena->movers[mover->leader].follower = i;
        }
    }
}

static void send_team(bw_arena *arena, int32_t leader, int32_t heading, int32_t starts_ms)
{
    for (int32_t part = leader; part != BW_NONE; part = arena->movers[part].follower) {
        if (!goes_to_and_fro(&arena->level->movers[part]))
            continue;
        arena->movers[part].heading = heading;
        arena->movers[part].starts_ms = starts_ms;
        arena->movers[part].leaves_ms = BW_NEVER;
    }
}

static const bw_mover_state *state_of_team(const bw_arena *arena, int32_t mover)
{
    return &arena->movers[arena->level->movers[mover].leader];
}

static bool is_at_rest(const bw_mover_state *state)
{
    return state->heading == 0 && state->travel_ms == 0;
}

void bw_mover_activate(bw_arena *arena, int32_t mover, int32_t activator)
{
    const int32_t leader = arena->level->movers[mover].leader;
    const bw_mover *plan = &arena->level->movers[leader];
    bw_mover_state *state = &arena->movers[leader];
    if (!goes_to_and_fro(plan))
        return;
    state->activator = activator;
    if (is_at_rest(state))
        send_team(arena, leader, 1, bw_now(arena) + BW_TICK_MS);
    else if (state->heading == 0)
        state->leaves_ms = end_of_wait(arena, end_of_leg(plan, 0));
    else
        send_team(arena, leader, -state->heading, bw_now(arena));
}

void bw_mover_approach(bw_arena *arena, int32_t mover, int32_t seat)
{
    const bw_mover_state *state = state_of_team(arena, mover);
    if (arena->level->movers[mover].kind == BW_MOVER_DOOR ? state->heading <= 0 : is_at_rest(state))
        bw_mover_activate(arena, mover, seat);
}

void bw_mover_touch(bw_arena *arena, int32_t mover, int32_t seat)
{
    const bw_mover *plan = &arena->level->movers[mover];
    const bw_mover_state *state = state_of_team(arena, mover);
    const bool pressed = plan->kind == BW_MOVER_BUTTON && !plan->shootable && is_at_rest(state);
    const bool held_up = plan->kind == BW_MOVER_LIFT && state->heading == 0 && !is_at_rest(state);
    if (pressed || held_up)
        bw_mover_activate(arena, mover, seat);
}

void bw_mover_shoot(bw_arena *arena, int32_t mover, int32_t attacker)
{
    if (is_at_rest(state_of_team(arena, mover)))
        bw_mover_activate(arena, mover, attacker);
}

static bool is_moving(const bw_arena *arena, int32_t mover)
{
    return arena->movers[mover].heading != 0 && bw_now(arena) > arena->movers[mover].starts_ms;
}

static int32_t next_travel(const bw_mover *plan, const bw_mover_state *state)
{
    const int32_t travel_ms = state->travel_ms + state->heading * BW_TICK_MS;
    if (follows_clock(plan))
        return travel_ms;
    return bw_imin(bw_imax(travel_ms, 0), duration_of_leg(plan, state->leg));
}

static bw_solid next_place(const bw_arena *arena, int32_t mover)
{
    const bw_mover *plan = &arena->level->movers[mover];
    const bw_mover_state *state = &arena->movers[mover];
    const int32_t travel_ms = next_travel(plan, state);
    if (follows_clock(plan))
        return bw_mover_at_time(arena->level, mover, travel_ms);
    const float share = (float)travel_ms / (float)duration_of_leg(plan, state->leg);
    const bw_vec3 origin =
        bw_between(plan->stops[state->leg].origin, end_of_leg(plan, state->leg)->origin, share);
    return bw_solid_of_model(arena->level->map, plan->model, origin, plan->angles);
}

static void reach_stop(bw_arena *arena, int32_t mover)
{
    const bw_mover *plan = &arena->level->movers[mover];
    bw_mover_state *state = &arena->movers[mover];
    const bw_stop *stop = end_of_leg(plan, state->leg);
    state->heading = 0;
    state->leaves_ms = end_of_wait(arena, stop);
    bw_signal_all(arena, stop->targets, state_of_team(arena, mover)->activator);
    if (plan->kind == BW_MOVER_TRAIN) {
        state->leg = (state->leg + 1) % plan->stop_count;
        state->travel_ms = 0;
    }
}

static void commit(bw_arena *arena, int32_t mover)
{
    const bw_mover *plan = &arena->level->movers[mover];
    bw_mover_state *state = &arena->movers[mover];
    state->travel_ms = next_travel(plan, state);
    bw_carry_things(arena, mover);
    if (state->travel_ms == 0)
        state->heading = 0;
    else if (!follows_clock(plan) && state->travel_ms == duration_of_leg(plan, state->leg))
        reach_stop(arena, mover);
}

static void crush(bw_arena *arena, int32_t leader, int32_t seat, bool lethal)
{
    const bw_blow blow = { .cause = BW_CAUSE_CRUSHER,
                           .amount = arena->level->movers[leader].damage,
                           .attacker = arena->movers[leader].activator,
                           .lethal = lethal };
    bw_hurt(arena, &arena->players[seat], &blow);
}

static void yield_to(bw_arena *arena, int32_t leader, int32_t seat)
{
    const bw_mover *plan = &arena->level->movers[leader];
    for (int32_t part = leader; part != BW_NONE; part = arena->movers[part].follower)
        arena->solids[part] = arena->movers[part].before;
    if (plan->kind != BW_MOVER_DOOR && plan->kind != BW_MOVER_LIFT)
        return;
    crush(arena, leader, seat, false);
    if (!plan->crushes)
        send_team(arena, leader, arena->movers[leader].heading > 0 ? -1 : 1, bw_now(arena));
}

static void move_team(bw_arena *arena, int32_t leader)
{
    for (int32_t part = leader; part != BW_NONE; part = arena->movers[part].follower) {
        arena->movers[part].before = arena->solids[part];
        if (is_moving(arena, part))
            arena->solids[part] = next_place(arena, part);
    }
    const bw_mover_kind kind = arena->level->movers[leader].kind;
    int32_t blocker = bw_carry_players(arena, leader);
    while (blocker != BW_NONE && (kind == BW_MOVER_BOBBING || kind == BW_MOVER_PENDULUM)) {
        crush(arena, leader, blocker, true);
        blocker = bw_carry_players(arena, leader);
    }
    if (blocker != BW_NONE) {
        yield_to(arena, leader, blocker);
        return;
    }
    for (int32_t part = leader; part != BW_NONE; part = arena->movers[part].follower)
        if (is_moving(arena, part))
            commit(arena, part);
}

static void step_team(bw_arena *arena, int32_t leader)
{
    bool moving = false;
    for (int32_t part = leader; part != BW_NONE; part = arena->movers[part].follower) {
        bw_mover_state *state = &arena->movers[part];
        if (state->leaves_ms < bw_now(arena) && arena->level->movers[part].kind == BW_MOVER_TRAIN) {
            state->heading = 1;
            state->leaves_ms = BW_NEVER;
        } else if (state->leaves_ms < bw_now(arena) && part == leader) {
            send_team(arena, leader, -1, 0);
        }
        moving = moving || is_moving(arena, part);
    }
    if (moving)
        move_team(arena, leader);
}

void bw_movers_step(bw_arena *arena)
{
    for (int32_t i = 0; i < arena->level->mover_count; i++)
        if (arena->level->movers[i].leader == i)
            step_team(arena, i);
}
