#include "game/missile.h"

#include <assert.h>

#include "game/damage.h"
#include "game/events.h"
#include "game/guidance.h"
#include "game/hook.h"
#include "game/mover_control.h"
#include "game/portal.h"

typedef struct explosion {
    bw_shot *shot;
    bw_vec3 origin;
    float damage, radius;
    int32_t spared; /**< The solid that was hit directly. */
} explosion;

void bw_missile_launch(bw_game *game, const bw_shot *shot, bw_vec3 muzzle, bw_vec3 aim)
{
    assert(game->world.missile_count < game->missile_capacity);
    game->map_missile_count += shot->owner == BW_NONE;
    const bw_weapon *weapon = &game->tables->weapons[shot->weapon];
    const float speed =
        weapon->speed + weapon->speed_spread * bw_random_between(&game->random, -1, 1);
    const bw_vec3 velocity = bw_flight_launch(weapon, aim, bw_max(speed, 0));
    const int32_t index = game->world.missile_count++;
    game->missiles[index] = (bw_missile){ .id = bw_next_id(game),
                                          .weapon = shot->weapon,
                                          .owner = shot->owner,
                                          .fired_ms = bw_now(game),
                                          .flight = { .origin = muzzle, .velocity = velocity } };
    game->missile_states[index] = (bw_missile_state){ .shot = *shot,
                                                      .burst_ms = bw_now(game) + weapon->fuse_ms,
                                                      .armed_ms = BW_NEVER,
                                                      .stuck_to = BW_NONE,
                                                      .stack = 1 };
}

/** The share of a blast that reaches a solid: 0 when it is too far off or behind cover. */
static float exposure(const bw_game *game, const explosion *blast, int32_t solid)
{
    const bw_box box = bw_box_grown(game->solids[solid].bounds, 1);
    const float distance = bw_distance(blast->origin, bw_box_nearest(box, blast->origin));
    if (solid == blast->spared || distance >= blast->radius)
        return 0;
    static const bw_vec3 probes[] = {
        { 0, 0, 0 }, { 1, 1, 0 }, { 1, -1, 0 }, { -1, 1, 0 }, { -1, -1, 0 }
    };
    bw_scene scene = bw_scene_without(game, BW_NONE);
    scene.ignored = solid;
    for (int32_t i = 0; i < BW_COUNT(probes); i++) {
        const bw_vec3 probe =
            bw_advance(bw_box_centre(box), probes[i], game->rules->movement.half_width);
        if (bw_line_is_clear(&scene, blast->origin, probe))
            return 1 - distance / blast->radius;
    }
    return 0;
}

static void splash_player(bw_game *game, const explosion *blast, bw_player *victim)
{
    const float share = exposure(game, blast, bw_solid_of_seat(game, victim->seat));
    if (share <= 0)
        return;
    const bw_vec3 toward = bw_raised(victim->self.body.origin, game->rules->combat.splash_lift);
    const bw_damage damage = { .cause = BW_CAUSE_WEAPON,
                               .amount = bw_imax(bw_amount(blast->damage * share), 1),
                               .attacker = blast->shot->owner,
                               .shot = blast->shot,
                               .direction = bw_unit(bw_sub(toward, blast->origin)),
                               .splash = true };
    bw_damage_player(game, victim, &damage);
}

static void set_off(const bw_game *game, bw_missile_state *mine, int32_t delay_ms)
{
    mine->armed_ms = BW_NEVER;
    mine->burst_ms = bw_imin(mine->burst_ms, bw_now(game) + delay_ms);
}

static void splash_mines(bw_game *game, const explosion *blast)
{
    const bw_scene scene = bw_scene_without(game, BW_NONE);
    for (int32_t i = 0; i < game->world.missile_count && game->wall_mine_count > 0; i++) {
        const bw_vec3 origin = game->missiles[i].flight.origin;
        if (game->missile_states[i].armed_ms <= bw_now(game) &&
            bw_distance(origin, blast->origin) < blast->radius &&
            bw_line_is_clear(&scene, blast->origin, origin))
            set_off(game, &game->missile_states[i], BW_TICK_MS);
    }
}

static void splash(bw_game *game, const explosion *blast)
{
    for (int32_t seat = 0; seat < game->seat_count; seat++)
        if (game->players[seat].self.alive)
            splash_player(game, blast, &game->players[seat]);
    for (int32_t mover = 0; mover < game->level->mover_count; mover++)
        if (game->level->movers[mover].shootable && exposure(game, blast, mover) > 0)
            bw_mover_shoot(game, mover, blast->shot->owner);
    for (int32_t i = 0; i < game->level->objective_count && game->mode_rules->strike; i++) {
        const float share = exposure(game, blast, bw_solid_of_objective(game, i));
        game->mode_rules->strike(game, i, blast->shot->owner, bw_amount(blast->damage * share));
    }
    splash_mines(game, blast);
    bw_portals_splash(game, blast->origin, blast->radius, blast->damage);
}

void bw_splash(bw_game *game, bw_shot *shot, bw_vec3 origin, int32_t struck, int32_t stack)
{
    const bw_weapon *weapon = &game->tables->weapons[shot->weapon];
    if (weapon->splash_damage == 0 || weapon->splash_radius <= 0)
        return;
    explosion blast = { .shot = shot,
                        .origin = origin,
                        .damage = (float)weapon->splash_damage * (float)stack *
                                  bw_power_at(game, shot, origin),
                        .radius = weapon->splash_radius,
                        .spared = struck };
    for (int32_t i = 1; i < stack; i++)
        blast.radius *= weapon->cling_growth;
    if (blast.damage > 0)
        splash(game, &blast);
}

/** A shot counts as one hit, however many of its projectiles land. They are neighbours in the list.
 */
static void share_landing(bw_game *game, int32_t index)
{
    bw_missile_state *missile_states = game->missile_states;
    const bw_shot *shot = &missile_states[index].shot;
    if (!shot->landed)
        return;
    for (int32_t i = index - 1; i >= 0 && missile_states[i].shot.id == shot->id; i--)
        missile_states[i].shot.landed = true;
    for (int32_t i = index + 1;
         i < game->world.missile_count && missile_states[i].shot.id == shot->id; i++)
        missile_states[i].shot.landed = true;
}

static void tell(bw_game *game, bw_event_kind kind, const bw_missile *missile, int32_t struck,
                 bw_vec3 normal)
{
    bw_event event = bw_event_of(game, kind, missile->owner, missile->flight.origin);
    event.weapon = missile->weapon;
    event.victim = bw_is_player(game, struck) ? bw_player_of_solid(game, struck)->seat : BW_NONE;
    event.normal = normal;
    bw_emit(game, &event);
}

static void burst(bw_game *game, int32_t index, int32_t struck, bw_vec3 normal)
{
    const bw_missile *missile = &game->missiles[index];
    bw_missile_state *state = &game->missile_states[index];
    state->spent = true;
    const bw_vec3 origin = missile->flight.origin;
    tell(game, BW_EVENT_BURST, missile, struck, normal);
    bw_sound_at(game, (bw_sound){ BW_SOUND_BURST, missile->owner, missile->weapon, origin });

    bw_strike(game, &state->shot, struck, origin, bw_unit(missile->flight.velocity));
    bw_splash(game, &state->shot, origin, struck, state->stack);
    share_landing(game, index);
}

static bw_missile_state *mine_on(bw_game *game, int32_t solid, int32_t weapon)
{
    for (int32_t i = 0; i < game->world.missile_count; i++) {
        bw_missile_state *state = &game->missile_states[i];
        if (!state->spent && state->stuck_to == solid && state->shot.weapon == weapon)
            return state;
    }
    return NULL;
}

static bool can_breach(bw_game *game, int32_t solid)
{
    if (!bw_is_player(game, solid))
        return false;
    const bw_player *host = bw_player_of_solid(game, solid);
    return bw_is_shielded(game, host) && host->breach_ms > 0;
}

/* The shield keeps the whole blast in. */
static void breach(bw_game *game, bw_missile_state *mine)
{
    bw_player *host = bw_player_of_solid(game, mine->stuck_to);
    mine->spent = true;
    if (bw_is_mate(game, mine->shot.owner, host->seat))
        return;
    host->shielded_until_ms = 0;
    bw_damage_player(game, host,
                     &(bw_damage){ .cause = BW_CAUSE_WEAPON,
                                   .attacker = mine->shot.owner,
                                   .shot = &mine->shot,
                                   .lethal = true });
}

static void stick(bw_game *game, int32_t index, int32_t solid, bw_vec3 direction)
{
    bw_missile *missile = &game->missiles[index];
    const bw_weapon *weapon = &game->tables->weapons[missile->weapon];
    bw_missile_state *state = &game->missile_states[index];
    missile->flight = (bw_flight){ .origin = missile->flight.origin, .resting = true };
    bw_strike(game, &state->shot, solid, missile->flight.origin, direction);
    share_landing(game, index);

    bw_missile_state *earlier =
        bw_is_player(game, solid) ? mine_on(game, solid, missile->weapon) : NULL;
    state->stuck_to = solid;
    if (earlier) {
        earlier->stack++;
        state->spent = true;
    } else if (bw_is_player(game, solid)) {
        state->burst_ms =
            bw_now(game) + (can_breach(game, solid) ? bw_player_of_solid(game, solid)->breach_ms
                                                    : weapon->cling_ms);
    } else {
        game->wall_mine_count++;
        state->armed_ms = bw_now(game) + weapon->arm_ms;
        const bool is_at_base =
            game->mode_rules->is_near_base &&
            game->mode_rules->is_near_base(game, missile->owner, missile->flight.origin,
                                           game->rules->flags.mine_distance);
        state->burst_ms = state->armed_ms +
                          (is_at_base ? game->rules->flags.mine_life_ms : weapon->stuck_life_ms);
    }
}

static void fly(bw_game *game, int32_t index)
{
    bw_missile *missile = &game->missiles[index];
    const bw_weapon *weapon = &game->tables->weapons[missile->weapon];
    const int32_t step_ms = missile->fired_ms == bw_now(game) ? weapon->head_start_ms : BW_TICK_MS;
    if (step_ms == 0)
        return;
    const bw_scene scene = bw_scene_without(game, missile->owner);
    const bw_vec3 velocity = missile->flight.velocity;
    bw_hit hit;
    const bw_flight_outcome outcome =
        bw_flight_step(&scene, weapon, step_ms, &missile->flight, &hit);
    if (outcome == BW_FLIGHT_GOES_ON)
        return;
    if (outcome == BW_FLIGHT_LOST) {
        game->missile_states[index].spent = true;
    } else if (outcome == BW_FLIGHT_STUCK) {
        tell(game, BW_EVENT_STICK, missile, hit.solid, hit.normal);
        stick(game, index, hit.solid, bw_unit(velocity));
    } else if (outcome == BW_FLIGHT_STRUCK || bw_takes_damage(game, hit.solid)) {
        missile->flight.velocity = velocity;
        burst(game, index, hit.solid, hit.normal);
    } else {
        tell(game, BW_EVENT_BOUNCE, missile, hit.solid, hit.normal);
    }
}

static bool senses_player(const bw_game *game, const bw_missile *mine)
{
    const float reach = game->tables->weapons[mine->weapon].proximity;
    const bw_scene scene = bw_scene_without(game, BW_NONE);
    for (int32_t seat = 0; seat < game->seat_count; seat++) {
        const bw_self *self = &game->players[seat].self;
        const bool is_spared = game->level->mode->has_teams && mine->owner != BW_NONE &&
                               !bw_is_enemy(game, mine->owner, seat);
        if (self->alive && !is_spared &&
            bw_distance_squared(self->body.origin, mine->flight.origin) < reach * reach &&
            bw_line_is_clear(&scene, mine->flight.origin, self->body.origin))
            return true;
    }
    return false;
}

static void step_missile(bw_game *game, int32_t index)
{
    bw_missile *missile = &game->missiles[index];
    bw_missile_state *state = &game->missile_states[index];
    if (bw_is_player(game, state->stuck_to)) {
        const bw_self *host = &bw_player_of_solid(game, state->stuck_to)->self;
        missile->flight.origin = host->body.origin;
        state->spent = !host->alive;
    } else if (state->stuck_to == BW_NONE) {
        bw_missile_guide(game, index);
        fly(game, index);
    } else if (state->armed_ms <= bw_now(game) && senses_player(game, missile)) {
        tell(game, BW_EVENT_TRIP, missile, BW_NONE, bw_v3(0, 0, 0));
        set_off(game, state, game->tables->weapons[missile->weapon].trip_ms);
    }
    if (state->spent || state->burst_ms > bw_now(game))
        return;
    if (can_breach(game, state->stuck_to))
        breach(game, state);
    else
        burst(game, index, BW_NONE, bw_v3(0, 0, 0));
}

void bw_missiles_sweep(bw_game *game)
{
    int32_t kept = 0;
    game->map_missile_count = 0;
    game->wall_mine_count = 0;
    for (int32_t i = 0; i < game->world.missile_count; i++) {
        if (game->missile_states[i].spent)
            continue;
        game->map_missile_count += game->missiles[i].owner == BW_NONE;
        game->wall_mine_count += game->missile_states[i].armed_ms != BW_NEVER;
        if (kept != i) {
            game->missiles[kept] = game->missiles[i];
            game->missile_states[kept] = game->missile_states[i];
        }
        kept++;
    }
    game->world.missile_count = kept;
}

void bw_missiles_step(bw_game *game)
{
    for (int32_t i = 0; i < game->world.missile_count; i++) {
        if (bw_is_hook(&game->tables->weapons[game->missiles[i].weapon]))
            bw_hook_step(game, i);
        else
            step_missile(game, i);
    }
    bw_missiles_sweep(game);
}
