#include "game/relay.h"

#include <string.h>

#include "game/damage.h"
#include "game/events.h"
#include "game/mover_control.h"
#include "game/pickup.h"
#include "game/spot.h"
#include "game/teleport.h"
#include "game/trigger.h"
#include "game/weapon.h"

static void schedule(bw_game *game, int32_t relay, int32_t wait_ms, int32_t activator)
{
    game->relays[relay] = (bw_relay_state){ bw_after(bw_now(game), wait_ms), activator };
    game->relay_ms = bw_imin(game->relay_ms, game->relays[relay].due_ms);
}

void bw_relays_start(bw_game *game)
{
    for (int32_t i = 0; i < game->level->relay_count; i++) {
        const bw_relay *relay = &game->level->relays[i];
        if (relay->kind == BW_RELAY_ALWAYS)
            schedule(game, i, relay->wait_ms, BW_NONE);
        else
            schedule(game, i, relay->kind == BW_RELAY_TIMER && relay->starts_on ? 0 : BW_NEVER,
                     BW_NONE);
    }
}

static void ring(bw_game *game, int32_t index)
{
    const bw_relay *relay = &game->level->relays[index];
    const int32_t activator = game->relays[index].activator;
    bw_signal_all(game, relay->targets, activator);
    const bool repeats = relay->kind == BW_RELAY_TIMER;
    schedule(game, index, repeats ? bw_vary(game, relay->wait_ms, relay->random_ms) : BW_NEVER,
             activator);
}

void bw_relays_step(bw_game *game)
{
    if (bw_now(game) < game->relay_ms)
        return;
    game->relay_ms = BW_NEVER;
    for (int32_t i = 0; i < game->level->relay_count; i++) {
        if (game->relays[i].due_ms <= bw_now(game))
            ring(game, i);
        game->relay_ms = bw_imin(game->relay_ms, game->relays[i].due_ms);
    }
}

static const bw_pose *draw_exit(bw_game *game, const bw_relay *relay)
{
    return relay->exit_count > 0 ? &relay->exits[bw_random_below(&game->random, relay->exit_count)]
                                 : NULL;
}

static void pass_on(bw_game *game, const bw_relay *relay, int32_t activator)
{
    bw_targets targets = relay->targets;
    if (!bw_admits(game, relay->team, activator))
        return;
    if (relay->picks_one && targets.count > 0)
        targets = (bw_targets){ &targets.items[bw_random_below(&game->random, targets.count)], 1 };
    bw_signal_all(game, targets, activator);
}

static void shoot(bw_game *game, const bw_relay *relay)
{
    const int32_t item = bw_tables_item_for(game->tables, relay->weapon_item);
    if (item == BW_NONE || game->tables->items[item].weapon == BW_NONE)
        return;
    const bw_weapon *weapon = &game->tables->weapons[game->tables->items[item].weapon];
    if (game->map_missile_count + weapon->pellets > BW_MAX_PROJECTILES)
        return;
    const bw_pose *mark = draw_exit(game, relay);
    const bw_axes axes = bw_axes_of(
        mark ? bw_angles_of(bw_sub(mark->origin, relay->pose.origin)) : relay->pose.facing, 0);
    const float scatter = bw_sin(relay->scatter);
    const float right = bw_random_between(&game->random, -scatter, scatter);
    const float up = bw_random_between(&game->random, -scatter, scatter);
    const bw_vec3 aim = bw_advance(bw_advance(axes.forward, axes.right, right), axes.up, up);
    const bw_shot shot = { .owner = BW_NONE,
                           .weapon = game->tables->items[item].weapon,
                           .power = 1 };
    bw_sound_at(game, (bw_sound){ BW_SOUND_SHOT, BW_NONE, shot.weapon, relay->pose.origin });
    bw_fire(game, shot, relay->pose.origin, bw_angles_of(aim));
}

static void give(bw_game *game, const bw_relay *relay, bw_player *player)
{
    for (int32_t i = 0; i < relay->targets.count; i++) {
        const bw_target target = relay->targets.items[i];
        if (target.kind != BW_TARGET_SPOT || game->spots[target.index].item == BW_NONE)
            continue;
        const bw_spot *spot = &game->level->spots[target.index];
        if (bw_item_give(game, player, game->spots[target.index].item, spot->count, false))
            bw_signal_all(game, spot->targets, player->seat);
    }
}

static void push(bw_game *game, const bw_relay *relay, bw_player *player)
{
    if (bw_has_powerup(game, player, BW_POWERUP_FLIGHT))
        return;
    const bw_pose *apex = draw_exit(game, relay);
    player->self.body.velocity =
        apex ? bw_launch_velocity(relay->pose.origin, apex->origin, bw_game_gravity(game))
             : bw_scale(bw_forward(relay->pose.facing), relay->speed);
}

static void strip(bw_game *game, bw_player *player)
{
    bw_inventory *inventory = &player->self.inventory;
    memset(inventory->powerup_until_ms, 0, sizeof inventory->powerup_until_ms);
    BW_MODE_HOOK(let_go, game, player, true);
}

/* Unlike a pit, it earns nothing for whoever last pushed the player. */
static void slay(bw_game *game, bw_player *player)
{
    player->last_push.by = BW_NONE;
    bw_damage_player(game, player,
                     &(bw_damage){ .cause = BW_CAUSE_PIT, .attacker = BW_NONE, .lethal = true });
}

static void act_on_player(bw_game *game, const bw_relay *relay, bw_player *player)
{
    if (relay->kind == BW_RELAY_GIVE)
        give(game, relay, player);
    else if (relay->kind == BW_RELAY_STRIP)
        strip(game, player);
    else if (relay->kind == BW_RELAY_KILL)
        slay(game, player);
    else if (relay->kind == BW_RELAY_PUSH)
        push(game, relay, player);
    else if (relay->kind == BW_RELAY_TELEPORT && relay->exit_count > 0)
        bw_teleport_player(game, player, *draw_exit(game, relay));
}

static void activate_relay(bw_game *game, int32_t index, int32_t activator)
{
    const bw_relay *relay = &game->level->relays[index];
    if (relay->kind == BW_RELAY_PASS)
        pass_on(game, relay, activator);
    else if (relay->kind == BW_RELAY_DELAY)
        schedule(game, index, bw_vary(game, relay->wait_ms, relay->random_ms), activator);
    else if (relay->kind == BW_RELAY_TIMER)
        schedule(game, index, game->relays[index].due_ms == BW_NEVER ? 0 : BW_NEVER, activator);
    else if (relay->kind == BW_RELAY_SHOOT)
        shoot(game, relay);
    else if (activator != BW_NONE && game->players[activator].self.alive)
        act_on_player(game, relay, &game->players[activator]);
}

void bw_signals_deliver(bw_game *game)
{
    for (int32_t i = 0; i < game->signal_count; i++) {
        const bw_signal signal = game->signals[i];
        switch (signal.target.kind) {
        case BW_TARGET_SPOT:
            bw_spot_restock(game, signal.target.index);
            break;
        case BW_TARGET_TRIGGER:
            bw_trigger_activate(game, signal.target.index, signal.activator);
            break;
        case BW_TARGET_MOVER:
            bw_mover_activate(game, signal.target.index, signal.activator);
            break;
        case BW_TARGET_RELAY:
            activate_relay(game, signal.target.index, signal.activator);
            break;
        }
    }
    game->signal_count = 0;
}
