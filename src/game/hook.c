#include "game/hook.h"

#include "game/damage.h"
#include "game/events.h"

static void fly(bw_game *game, int32_t index, bw_player *owner)
{
    bw_missile *missile = &game->missiles[index];
    bw_missile_state *state = &game->missile_states[index];
    const bw_weapon *weapon = &game->tables->weapons[missile->weapon];
    const int32_t step_ms = missile->fired_ms == bw_now(game) ? weapon->head_start_ms : BW_TICK_MS;
    if (step_ms == 0)
        return;
    const bw_scene scene = bw_scene_without(game, missile->owner);
    const bw_vec3 direction = bw_unit(missile->flight.velocity);
    bw_hit hit;
    const bw_flight_outcome outcome =
        bw_flight_step(&scene, weapon, step_ms, &missile->flight, &hit);
    /* Of several thrown together, the first to land holds. */
    state->spent =
        outcome == BW_FLIGHT_LOST || state->burst_ms <= bw_now(game) || owner->self.body.pull > 0;
    if (state->spent || outcome == BW_FLIGHT_GOES_ON)
        return;
    missile->flight = (bw_flight){ .origin = missile->flight.origin, .resting = true };
    state->stuck_to = hit.solid;
    owner->self.body.pull = weapon->pull;
    bw_event event = bw_event_of(game, BW_EVENT_BURST, missile->owner, missile->flight.origin);
    event.weapon = missile->weapon;
    event.normal = hit.normal;
    bw_emit(game, &event);
    bw_strike(game, &state->shot, hit.solid, missile->flight.origin, direction);
}

void bw_hook_step(bw_game *game, int32_t index)
{
    bw_missile *missile = &game->missiles[index];
    bw_missile_state *state = &game->missile_states[index];
    bw_player *owner = missile->owner == BW_NONE ? NULL : &game->players[missile->owner];
    state->spent = !owner || !owner->holds_hook || owner->hook_shot != state->shot.id;
    if (!owner || state->spent)
        return;
    if (state->stuck_to == BW_NONE)
        fly(game, index, owner);
    if (state->stuck_to == BW_NONE)
        return;
    bw_body *body = &owner->self.body;
    if (bw_is_player(game, state->stuck_to)) {
        const bw_self *host = &bw_player_of_solid(game, state->stuck_to)->self;
        missile->flight.origin = host->body.origin;
        body->pull = host->alive ? body->pull : 0;
    }
    body->anchor = missile->flight.origin;
    /* A teleporter ends the pull too. */
    state->spent = body->pull == 0;
}
