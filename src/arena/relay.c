/* The map's wiring: one entity activates others, and relays do the odd jobs at the far end. */
#include <string.h>

#include "arena/state.h"

void bw_signal_all(bw_arena *arena, bw_targets targets, int32_t activator)
{
    /* Relays that go round in a circle would otherwise never stop. */
    for (int32_t i = 0; i < targets.count && arena->signal_count < arena->signal_capacity; i++)
        arena->signals[arena->signal_count++] = (bw_signal){ targets.items[i], activator };
}

static void schedule(bw_arena *arena, int32_t relay, int32_t wait_ms, int32_t activator)
{
    arena->relays[relay] = (bw_relay_state){ bw_after(bw_now(arena), wait_ms), activator };
    arena->relay_ms = bw_imin(arena->relay_ms, arena->relays[relay].due_ms);
}

void bw_relays_start(bw_arena *arena)
{
    for (int32_t i = 0; i < arena->level->relay_count; i++) {
        const bw_relay *relay = &arena->level->relays[i];
        if (relay->kind == BW_RELAY_ALWAYS)
            schedule(arena, i, relay->wait_ms, BW_NONE);
        else
            schedule(arena, i, relay->kind == BW_RELAY_TIMER && relay->starts_on ? 0 : BW_NEVER,
                     BW_NONE);
    }
}

static void ring(bw_arena *arena, int32_t index)
{
    const bw_relay *relay = &arena->level->relays[index];
    const int32_t activator = arena->relays[index].activator;
    bw_signal_all(arena, relay->targets, activator);
    const bool repeats = relay->kind == BW_RELAY_TIMER;
    schedule(arena, index, repeats ? bw_vary(arena, relay->wait_ms, relay->random_ms) : BW_NEVER,
             activator);
}

void bw_relays_step(bw_arena *arena)
{
    if (bw_now(arena) < arena->relay_ms)
        return;
    arena->relay_ms = BW_NEVER;
    for (int32_t i = 0; i < arena->level->relay_count; i++) {
        if (arena->relays[i].due_ms <= bw_now(arena))
            ring(arena, i);
        arena->relay_ms = bw_imin(arena->relay_ms, arena->relays[i].due_ms);
    }
}

static const bw_pose *draw_exit(bw_arena *arena, const bw_relay *relay)
{
    return relay->exit_count > 0 ? &relay->exits[bw_random_below(&arena->random, relay->exit_count)]
                                 : NULL;
}

static void pass_on(bw_arena *arena, const bw_relay *relay, int32_t activator)
{
    bw_targets targets = relay->targets;
    if (!bw_admits(arena, relay->team, activator))
        return;
    if (relay->picks_one && targets.count > 0)
        targets = (bw_targets){ &targets.items[bw_random_below(&arena->random, targets.count)], 1 };
    bw_signal_all(arena, targets, activator);
}

static void shoot(bw_arena *arena, const bw_relay *relay)
{
    const int32_t item = bw_tables_item_for(arena->tables, relay->weapon_item);
    if (item == BW_NONE || arena->tables->items[item].weapon == BW_NONE)
        return;
    const bw_weapon *weapon = &arena->tables->weapons[arena->tables->items[item].weapon];
    if (arena->map_missile_count + weapon->pellets > BW_MAX_PROJECTILES)
        return;
    const bw_pose *mark = draw_exit(arena, relay);
    const bw_axes axes = bw_axes_of(
        mark ? bw_angles_of(bw_sub(mark->origin, relay->pose.origin)) : relay->pose.facing, 0);
    const float scatter = bw_sin(relay->scatter);
    const float right = bw_random_between(&arena->random, -scatter, scatter);
    const float up = bw_random_between(&arena->random, -scatter, scatter);
    const bw_vec3 aim = bw_advance(bw_advance(axes.forward, axes.right, right), axes.up, up);
    const bw_shot shot = { .owner = BW_NONE,
                           .weapon = arena->tables->items[item].weapon,
                           .power = 1 };
    bw_sound_at(arena, (bw_sound){ BW_SOUND_SHOT, BW_NONE, shot.weapon, relay->pose.origin });
    bw_fire(arena, shot, relay->pose.origin, bw_angles_of(aim));
}

static void give(bw_arena *arena, const bw_relay *relay, bw_player *player)
{
    for (int32_t i = 0; i < relay->targets.count; i++) {
        const bw_target target = relay->targets.items[i];
        if (target.kind != BW_TARGET_SPOT || arena->stocks[target.index].item == BW_NONE)
            continue;
        const bw_spot *spot = &arena->level->spots[target.index];
        if (bw_item_give(arena, player, arena->stocks[target.index].item, spot->count, false))
            bw_signal_all(arena, spot->targets, player->seat);
    }
}

static void push(bw_arena *arena, const bw_relay *relay, bw_player *player)
{
    if (bw_has_powerup(arena, player, BW_POWERUP_FLIGHT))
        return;
    const bw_pose *apex = draw_exit(arena, relay);
    player->self.body.velocity =
        apex ? bw_launch_velocity(relay->pose.origin, apex->origin, bw_arena_gravity(arena))
             : bw_scale(bw_forward(relay->pose.facing), relay->speed);
}

static void strip(bw_arena *arena, bw_player *player)
{
    bw_inventory *inventory = &player->self.inventory;
    memset(inventory->powerup_until_ms, 0, sizeof inventory->powerup_until_ms);
    bw_flag_confiscate(arena, player);
}

/* Unlike a pit, it earns nothing for whoever last pushed the player. */
static void slay(bw_arena *arena, bw_player *player)
{
    player->shove.by = BW_NONE;
    bw_hurt(arena, player,
            &(bw_blow){ .cause = BW_CAUSE_PIT, .attacker = BW_NONE, .lethal = true });
}

static void act_on_player(bw_arena *arena, const bw_relay *relay, bw_player *player)
{
    if (relay->kind == BW_RELAY_GIVE)
        give(arena, relay, player);
    else if (relay->kind == BW_RELAY_STRIP)
        strip(arena, player);
    else if (relay->kind == BW_RELAY_KILL)
        slay(arena, player);
    else if (relay->kind == BW_RELAY_PUSH)
        push(arena, relay, player);
    else if (relay->kind == BW_RELAY_TELEPORT && relay->exit_count > 0)
        bw_teleport_player(arena, player, *draw_exit(arena, relay));
}

static void activate_relay(bw_arena *arena, int32_t index, int32_t activator)
{
    const bw_relay *relay = &arena->level->relays[index];
    if (relay->kind == BW_RELAY_PASS)
        pass_on(arena, relay, activator);
    else if (relay->kind == BW_RELAY_DELAY)
        schedule(arena, index, bw_vary(arena, relay->wait_ms, relay->random_ms), activator);
    else if (relay->kind == BW_RELAY_TIMER)
        schedule(arena, index, arena->relays[index].due_ms == BW_NEVER ? 0 : BW_NEVER, activator);
    else if (relay->kind == BW_RELAY_SHOOT)
        shoot(arena, relay);
    else if (activator != BW_NONE && arena->players[activator].self.alive)
        act_on_player(arena, relay, &arena->players[activator]);
}

void bw_signals_deliver(bw_arena *arena)
{
    for (int32_t i = 0; i < arena->signal_count; i++) {
        const bw_signal signal = arena->signals[i];
        switch (signal.target.kind) {
        case BW_TARGET_SPOT:
            bw_spot_restock(arena, signal.target.index);
            break;
        case BW_TARGET_TRIGGER:
            bw_trigger_activate(arena, signal.target.index, signal.activator);
            break;
        case BW_TARGET_MOVER:
            bw_mover_activate(arena, signal.target.index, signal.activator);
            break;
        case BW_TARGET_RELAY:
            activate_relay(arena, signal.target.index, signal.activator);
            break;
        }
    }
    arena->signal_count = 0;
}
