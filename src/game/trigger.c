#include "game/trigger.h"

#include <float.h>

#include "game/damage.h"
#include "game/drop.h"
#include "game/events.h"
#include "game/mover_control.h"
#include "game/pickup.h"
#include "game/spot.h"
#include "game/teleport.h"

void bw_triggers_start(bw_game *game)
{
    for (int32_t i = 0; i < game->level->trigger_count; i++) {
        const bw_trigger *trigger = &game->level->triggers[i];
        game->triggers[i].on = !trigger->starts_off;
        if (trigger->kind == BW_TRIGGER_PUSH)
            game->triggers[i].exit = bw_random_below(&game->random, trigger->exit_count);
    }
}

/** The origins from which a player's box meets `bounds`. */
static bw_box within_touch(const bw_game *game, bw_box bounds)
{
    const bw_movement *movement = &game->rules->movement;
    const bw_box body = bw_box_union(bw_player_box(movement, false), bw_player_box(movement, true));
    return bw_box_grown((bw_box){ bw_sub(bounds.min, body.max), bw_sub(bounds.max, body.min) }, 1);
}

void bw_surroundings_index(bw_game *game)
{
    const bw_level *level = game->level;
    const bw_box anywhere = { { -FLT_MAX, -FLT_MAX, -FLT_MAX }, { FLT_MAX, FLT_MAX, FLT_MAX } };
    int32_t index = 0;
    bw_box_grid_clear(&game->box_grid);
    for (int32_t i = 0; i < level->spot_count; i++, index++) {
        const bw_spot *spot = &level->spots[i];
        const bool rides =
            spot->carrier != BW_NONE && level->movers[spot->carrier].kind != BW_MOVER_STATIC;
        bw_box_grid_add(&game->box_grid, index,
                        rides ? anywhere : bw_item_reach(game->rules, spot->origin));
    }
    for (int32_t i = 0; i < level->trigger_count; i++, index++)
        bw_box_grid_add(&game->box_grid, index,
                        within_touch(game, level->triggers[i].volume.bounds));
    for (int32_t i = 0; i < level->mover_count; i++, index++)
        if (level->movers[i].has_zone)
            bw_box_grid_add(&game->box_grid, index, within_touch(game, level->movers[i].zone));
}

/** Whether the trigger has rested long enough; if so, its next rest begins. */
static bool wakes(bw_game *game, int32_t index)
{
    const bw_trigger *trigger = &game->level->triggers[index];
    bw_trigger_state *state = &game->triggers[index];
    if (bw_now(game) < state->ready_ms)
        return false;
    state->ready_ms =
        trigger->wait_ms < 0
            ? BW_NEVER
            : bw_after(bw_now(game), bw_vary(game, trigger->wait_ms, trigger->random_ms));
    return true;
}

static void throw_switch(bw_game *game, int32_t index, int32_t activator)
{
    const bw_trigger *trigger = &game->level->triggers[index];
    if (bw_admits(game, trigger->team, activator) && wakes(game, index))
        bw_signal_all(game, trigger->targets, activator);
}

void bw_trigger_activate(bw_game *game, int32_t trigger, int32_t activator)
{
    const bw_trigger_kind kind = game->level->triggers[trigger].kind;
    if (kind == BW_TRIGGER_HURT)
        game->triggers[trigger].on = !game->triggers[trigger].on;
    else if (kind == BW_TRIGGER_SWITCH)
        throw_switch(game, trigger, activator);
}

bw_vec3 bw_game_pad_velocity(const bw_game *game, int32_t trigger)
{
    const bw_trigger *pad = &game->level->triggers[trigger];
    return bw_launch_velocity(bw_box_centre(pad->volume.bounds),
                              pad->exits[game->triggers[trigger].exit].origin,
                              bw_game_gravity(game));
}

static void launch(const bw_game *game, int32_t index, bw_player *player)
{
    if (bw_has_powerup(game, player, BW_POWERUP_FLIGHT))
        return;
    player->self.body.velocity = bw_game_pad_velocity(game, index);
    player->on_pad = true;
    player->pad = index;
}

static void touch_trigger(bw_game *game, int32_t index, bw_player *player)
{
    const bw_trigger *trigger = &game->level->triggers[index];
    const bw_box bounds = bw_bounds_of(game, player);
    if (!game->triggers[index].on || !bw_boxes_meet(bounds, trigger->volume.bounds) ||
        !bw_solid_touches(game->level->map, &trigger->volume, bounds))
        return;
    switch (trigger->kind) {
    case BW_TRIGGER_PUSH:
        launch(game, index, player);
        break;
    case BW_TRIGGER_TELEPORT:
        bw_teleport_player(game, player,
                           trigger->exits[bw_random_below(&game->random, trigger->exit_count)]);
        break;
    case BW_TRIGGER_HURT:
        if (wakes(game, index))
            bw_damage_player(game, player,
                             &(bw_damage){ .cause = BW_CAUSE_PIT,
                                           .amount = trigger->damage,
                                           .attacker = BW_NONE });
        break;
    case BW_TRIGGER_SWITCH:
        throw_switch(game, index, player->seat);
        break;
    }
}

static void touch(bw_game *game, int32_t index, bw_player *player)
{
    const bw_level *level = game->level;
    const int32_t trigger = index - level->spot_count;
    const int32_t mover = trigger - level->trigger_count;
    if (trigger < 0)
        bw_spot_touch(game, index, player);
    else if (mover < 0)
        touch_trigger(game, trigger, player);
    else if (bw_boxes_meet(bw_bounds_of(game, player), level->movers[mover].zone))
        bw_mover_approach(game, mover, player->seat);
}

void bw_surroundings_touch(bw_game *game, bw_player *player)
{
    const bw_vec3 origin = player->self.body.origin;
    const bool was_on_pad = player->on_pad;
    player->on_pad = false;
    bw_drops_touch(game, player);
    if (game->period != BW_PERIOD_OVER && !bw_is_between_rounds(&game->world.round))
        BW_MODE_HOOK(touch, game, player);
    for (int32_t index = bw_box_grid_next(&game->box_grid, origin, 0);
         index != BW_NONE && player->self.alive;
         index = bw_box_grid_next(&game->box_grid, origin, index + 1))
        touch(game, index, player);
    if (player->on_pad && !was_on_pad)
        bw_player_sound(game, player, BW_SOUND_JUMP, BW_NONE);
}
