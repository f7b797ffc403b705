/* What a player sets off just by being somewhere. */
#include <float.h>

#include "arena/state.h"

void bw_triggers_start(bw_arena *arena)
{
    for (int32_t i = 0; i < arena->level->trigger_count; i++) {
        const bw_trigger *trigger = &arena->level->triggers[i];
        arena->triggers[i].on = !trigger->starts_off;
        if (trigger->kind == BW_TRIGGER_PUSH)
            arena->triggers[i].exit = bw_random_below(&arena->random, trigger->exit_count);
    }
}

/** The origins from which a player's box meets `bounds`. */
static bw_box within_touch(const bw_arena *arena, bw_box bounds)
{
    const bw_movement *movement = &arena->rules->movement;
    const bw_box body = bw_box_union(bw_player_box(movement, false), bw_player_box(movement, true));
    return bw_box_grown((bw_box){ bw_sub(bounds.min, body.max), bw_sub(bounds.max, body.min) }, 1);
}

void bw_surroundings_index(bw_arena *arena)
{
    const bw_level *level = arena->level;
    const bw_box anywhere = { { -FLT_MAX, -FLT_MAX, -FLT_MAX }, { FLT_MAX, FLT_MAX, FLT_MAX } };
    int32_t index = 0;
    bw_vicinity_clear(&arena->vicinity);
    for (int32_t i = 0; i < level->spot_count; i++, index++) {
        const bw_spot *spot = &level->spots[i];
        const bool rides =
            spot->carrier != BW_NONE && level->movers[spot->carrier].kind != BW_MOVER_STATIC;
        bw_vicinity_add(&arena->vicinity, index,
                        rides ? anywhere : bw_item_reach(arena->rules, spot->origin));
    }
    for (int32_t i = 0; i < level->trigger_count; i++, index++)
        bw_vicinity_add(&arena->vicinity, index,
                        within_touch(arena, level->triggers[i].volume.bounds));
    for (int32_t i = 0; i < level->mover_count; i++, index++)
        if (level->movers[i].has_zone)
            bw_vicinity_add(&arena->vicinity, index, within_touch(arena, level->movers[i].zone));
}

/** Whether the trigger has rested long enough; if so, its next rest begins. */
static bool wakes(bw_arena *arena, int32_t index)
{
    const bw_trigger *trigger = &arena->level->triggers[index];
    bw_trigger_state *state = &arena->triggers[index];
    if (bw_now(arena) < state->ready_ms)
        return false;
    state->ready_ms =
        trigger->wait_ms < 0
            ? BW_NEVER
            : bw_after(bw_now(arena), bw_vary(arena, trigger->wait_ms, trigger->random_ms));
    return true;
}

static void throw_switch(bw_arena *arena, int32_t index, int32_t activator)
{
    const bw_trigger *trigger = &arena->level->triggers[index];
    if (bw_admits(arena, trigger->team, activator) && wakes(arena, index))
        bw_signal_all(arena, trigger->targets, activator);
}

void bw_trigger_activate(bw_arena *arena, int32_t trigger, int32_t activator)
{
    const bw_trigger_kind kind = arena->level->triggers[trigger].kind;
    if (kind == BW_TRIGGER_HURT)
        arena->triggers[trigger].on = !arena->triggers[trigger].on;
    else if (kind == BW_TRIGGER_SWITCH)
        throw_switch(arena, trigger, activator);
}

static void launch(const bw_arena *arena, int32_t index, bw_player *player)
{
    const bw_trigger *pad = &arena->level->triggers[index];
    if (bw_has_powerup(arena, player, BW_POWERUP_FLIGHT))
        return;
    player->self.body.velocity =
        bw_launch_velocity(bw_box_centre(pad->volume.bounds),
                           pad->exits[arena->triggers[index].exit].origin, bw_arena_gravity(arena));
    player->on_pad = true;
}

static void touch_trigger(bw_arena *arena, int32_t index, bw_player *player)
{
    const bw_trigger *trigger = &arena->level->triggers[index];
    const bw_box bounds = bw_bounds_of(arena, player);
    if (!arena->triggers[index].on || !bw_boxes_meet(bounds, trigger->volume.bounds) ||
        !bw_solid_touches(arena->level->map, &trigger->volume, bounds))
        return;
    switch (trigger->kind) {
    case BW_TRIGGER_PUSH:
        launch(arena, index, player);
        break;
    case BW_TRIGGER_TELEPORT:
        bw_teleport_player(arena, player,
                           trigger->exits[bw_random_below(&arena->random, trigger->exit_count)]);
        break;
    case BW_TRIGGER_HURT:
        if (wakes(arena, index))
            bw_hurt(arena, player,
                    &(bw_blow){
                        .cause = BW_CAUSE_PIT, .amount = trigger->damage, .attacker = BW_NONE });
        break;
    case BW_TRIGGER_SWITCH:
        throw_switch(arena, index, player->seat);
        break;
    }
}

static void touch(bw_arena *arena, int32_t index, bw_player *player)
{
    const bw_level *level = arena->level;
    const int32_t trigger = index - level->spot_count;
    const int32_t mover = trigger - level->trigger_count;
    if (trigger < 0)
        bw_spot_touch(arena, index, player);
    else if (mover < 0)
        touch_trigger(arena, trigger, player);
    else if (bw_boxes_meet(bw_bounds_of(arena, player), level->movers[mover].zone))
        bw_mover_approach(arena, mover, player->seat);
}

void bw_surroundings_touch(bw_arena *arena, bw_player *player)
{
    const bw_vec3 origin = player->self.body.origin;
    const bool was_on_pad = player->on_pad;
    player->on_pad = false;
    bw_drops_touch(arena, player);
    bw_flags_touch(arena, player);
    for (int32_t index = bw_vicinity_next(&arena->vicinity, origin, 0);
         index != BW_NONE && player->self.alive;
         index = bw_vicinity_next(&arena->vicinity, origin, index + 1))
        touch(arena, index, player);
    if (player->on_pad && !was_on_pad)
        bw_player_sound(arena, player, BW_SOUND_JUMP, BW_NONE);
}
