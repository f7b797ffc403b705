/* Projectiles, from launch to blast; mines are the ones that stick on the way. */
#include <assert.h>

#include "arena/state.h"

typedef struct explosion {
    bw_shot *shot;
    bw_vec3 origin;
    float damage, radius;
    int32_t spared; /**< The solid that was hit directly. */
} explosion;

void bw_missile_launch(bw_arena *arena, const bw_shot *shot, bw_vec3 muzzle, bw_vec3 aim)
{
    assert(arena->world.missile_count < arena->missile_capacity);
    arena->map_missile_count += shot->owner == BW_NONE;
    const bw_weapon *weapon = &arena->tables->weapons[shot->weapon];
    const float speed =
        weapon->speed + weapon->speed_spread * bw_random_between(&arena->random, -1, 1);
    const bw_vec3 velocity = bw_flight_launch(weapon, aim, bw_max(speed, 0));
    const int32_t index = arena->world.missile_count++;
    arena->missiles[index] = (bw_missile){ .id = bw_next_id(arena),
                                           .weapon = shot->weapon,
                                           .owner = shot->owner,
                                           .fired_ms = bw_now(arena),
                                           .flight = { .origin = muzzle, .velocity = velocity } };
    arena->charges[index] = (bw_charge){ .shot = *shot,
                                         .burst_ms = bw_now(arena) + weapon->fuse_ms,
                                         .armed_ms = BW_NEVER,
                                         .stuck_to = BW_NONE,
                                         .stack = 1 };
}

/** The share of a blast that reaches a solid: 0 when it is too far off or behind cover. */
static float exposure(const bw_arena *arena, const explosion *blast, int32_t solid)
{
    const bw_box box = bw_box_grown(arena->solids[solid].bounds, 1);
    const float distance = bw_distance(blast->origin, bw_box_nearest(box, blast->origin));
    if (solid == blast->spared || distance >= blast->radius)
        return 0;
    static const bw_vec3 probes[] = {
        { 0, 0, 0 }, { 1, 1, 0 }, { 1, -1, 0 }, { -1, 1, 0 }, { -1, -1, 0 }
    };
    bw_scene scene = bw_scene_without(arena, BW_NONE);
    scene.ignored = solid;
    for (int32_t i = 0; i < BW_COUNT(probes); i++) {
        const bw_vec3 probe =
            bw_advance(bw_box_centre(box), probes[i], arena->rules->movement.half_width);
        if (bw_line_is_clear(&scene, blast->origin, probe))
            return 1 - distance / blast->radius;
    }
    return 0;
}

static void splash_player(bw_arena *arena, const explosion *blast, bw_player *victim)
{
    const float share = exposure(arena, blast, bw_solid_of_seat(arena, victim->seat));
    if (share <= 0)
        return;
    const bw_vec3 toward = bw_raised(victim->self.body.origin, arena->rules->combat.splash_lift);
    const bw_blow blow = { .cause = BW_CAUSE_WEAPON,
                           .amount = bw_imax(bw_amount(blast->damage * share), 1),
                           .attacker = blast->shot->owner,
                           .shot = blast->shot,
                           .direction = bw_unit(bw_sub(toward, blast->origin)),
                           .splash = true };
    bw_hurt(arena, victim, &blow);
}

static void set_off(const bw_arena *arena, bw_charge *mine, int32_t delay_ms)
{
    mine->armed_ms = BW_NEVER;
    mine->burst_ms = bw_imin(mine->burst_ms, bw_now(arena) + delay_ms);
}

static void splash_mines(bw_arena *arena, const explosion *blast)
{
    const bw_scene scene = bw_scene_without(arena, BW_NONE);
    for (int32_t i = 0; i < arena->world.missile_count && arena->wall_mine_count > 0; i++) {
        const bw_vec3 origin = arena->missiles[i].flight.origin;
        if (arena->charges[i].armed_ms <= bw_now(arena) &&
            bw_distance(origin, blast->origin) < blast->radius &&
            bw_line_is_clear(&scene, blast->origin, origin))
            set_off(arena, &arena->charges[i], BW_TICK_MS);
    }
}

static void splash(bw_arena *arena, const explosion *blast)
{
    for (int32_t seat = 0; seat < arena->seat_count; seat++)
        if (arena->players[seat].self.alive)
            splash_player(arena, blast, &arena->players[seat]);
    for (int32_t mover = 0; mover < arena->level->mover_count; mover++)
        if (arena->level->movers[mover].shootable && exposure(arena, blast, mover) > 0)
            bw_mover_shoot(arena, mover, blast->shot->owner);
    splash_mines(arena, blast);
}

void bw_splash(bw_arena *arena, bw_shot *shot, bw_vec3 origin, int32_t struck, int32_t stack)
{
    const bw_weapon *weapon = &arena->tables->weapons[shot->weapon];
    if (weapon->splash_damage == 0 || weapon->splash_radius <= 0)
        return;
    explosion blast = { .shot = shot,
                        .origin = origin,
                        .damage = (float)weapon->splash_damage * (float)stack *
                                  bw_power_at(arena, shot, origin),
                        .radius = weapon->splash_radius,
                        .spared = struck };
    for (int32_t i = 1; i < stack; i++)
        blast.radius *= weapon->cling_growth;
    if (blast.damage > 0)
        splash(arena, &blast);
}

/** A shot counts as one hit, however many of its projectiles land. They are neighbours in the list.
 */
static void share_landing(bw_arena *arena, int32_t index)
{
    bw_charge *charges = arena->charges;
    const bw_shot *shot = &charges[index].shot;
    if (!shot->landed)
        return;
    for (int32_t i = index - 1; i >= 0 && charges[i].shot.id == shot->id; i--)
        charges[i].shot.landed = true;
    for (int32_t i = index + 1; i < arena->world.missile_count && charges[i].shot.id == shot->id;
         i++)
        charges[i].shot.landed = true;
}

static void burst(bw_arena *arena, int32_t index, int32_t struck)
{
    const bw_missile *missile = &arena->missiles[index];
    bw_charge *charge = &arena->charges[index];
    charge->spent = true;
    bw_event event = bw_event_of(arena, BW_EVENT_BURST, missile->owner, missile->flight.origin);
    event.weapon = missile->weapon;
    bw_emit(arena, &event);
    bw_sound_at(arena, (bw_sound){ BW_SOUND_BURST, missile->owner, missile->weapon, event.origin });

    bw_strike(arena, &charge->shot, struck, event.origin, bw_unit(missile->flight.velocity));
    bw_splash(arena, &charge->shot, event.origin, struck, charge->stack);
    share_landing(arena, index);
}

static bw_charge *mine_on(bw_arena *arena, int32_t solid, int32_t weapon)
{
    for (int32_t i = 0; i < arena->world.missile_count; i++) {
        bw_charge *charge = &arena->charges[i];
        if (!charge->spent && charge->stuck_to == solid && charge->shot.weapon == weapon)
            return charge;
    }
    return NULL;
}

static bool can_breach(bw_arena *arena, int32_t solid)
{
    if (!bw_is_player(arena, solid))
        return false;
    const bw_player *host = bw_player_of_solid(arena, solid);
    return bw_is_shielded(arena, host) && host->breach_ms > 0;
}

/* The shield keeps the whole blast in. */
static void breach(bw_arena *arena, bw_charge *mine)
{
    bw_player *host = bw_player_of_solid(arena, mine->stuck_to);
    mine->spent = true;
    if (bw_is_mate(arena, mine->shot.owner, host->seat))
        return;
    host->shielded_until_ms = 0;
    bw_hurt(arena, host,
            &(bw_blow){ .cause = BW_CAUSE_WEAPON,
                        .attacker = mine->shot.owner,
                        .shot = &mine->shot,
                        .lethal = true });
}

static void stick(bw_arena *arena, int32_t index, int32_t solid, bw_vec3 direction)
{
    bw_missile *missile = &arena->missiles[index];
    const bw_weapon *weapon = &arena->tables->weapons[missile->weapon];
    bw_charge *charge = &arena->charges[index];
    missile->flight = (bw_flight){ .origin = missile->flight.origin, .resting = true };
    bw_strike(arena, &charge->shot, solid, missile->flight.origin, direction);
    share_landing(arena, index);

    bw_charge *earlier = bw_is_player(arena, solid) ? mine_on(arena, solid, missile->weapon) : NULL;
    charge->stuck_to = solid;
    if (earlier) {
        earlier->stack++;
        charge->spent = true;
    } else if (bw_is_player(arena, solid)) {
        charge->burst_ms =
            bw_now(arena) + (can_breach(arena, solid) ? bw_player_of_solid(arena, solid)->breach_ms
                                                      : weapon->cling_ms);
    } else {
        arena->wall_mine_count++;
        charge->armed_ms = bw_now(arena) + weapon->arm_ms;
        const bool is_at_base = bw_is_near_base(arena, missile->owner, missile->flight.origin,
                                                arena->rules->flags.mine_distance);
        charge->burst_ms = charge->armed_ms +
                           (is_at_base ? arena->rules->flags.mine_life_ms : weapon->stuck_life_ms);
    }
}

static void fly(bw_arena *arena, int32_t index)
{
    bw_missile *missile = &arena->missiles[index];
    const bw_weapon *weapon = &arena->tables->weapons[missile->weapon];
    const int32_t step_ms = missile->fired_ms == bw_now(arena) ? weapon->head_start_ms : BW_TICK_MS;
    if (step_ms == 0)
        return;
    const bw_scene scene = bw_scene_without(arena, missile->owner);
    const bw_vec3 velocity = missile->flight.velocity;
    bw_hit hit;
    const bw_flight_outcome outcome =
        bw_flight_step(&scene, weapon, step_ms, &missile->flight, &hit);
    if (outcome == BW_FLIGHT_GOES_ON)
        return;
    if (outcome == BW_FLIGHT_LOST) {
        arena->charges[index].spent = true;
    } else if (outcome == BW_FLIGHT_STUCK) {
        stick(arena, index, hit.solid, bw_unit(velocity));
    } else if (outcome == BW_FLIGHT_STRUCK || bw_takes_damage(arena, hit.solid)) {
        missile->flight.velocity = velocity;
        burst(arena, index, hit.solid);
    }
}

static bool senses_player(const bw_arena *arena, const bw_missile *mine)
{
    const float reach = arena->tables->weapons[mine->weapon].proximity;
    const bw_scene scene = bw_scene_without(arena, BW_NONE);
    for (int32_t seat = 0; seat < arena->seat_count; seat++) {
        const bw_self *self = &arena->players[seat].self;
        const bool is_spared = bw_mode_has_teams(arena->level->mode) && mine->owner != BW_NONE &&
                               !bw_is_enemy(arena, mine->owner, seat);
        if (self->alive && !is_spared &&
            bw_distance_squared(self->body.origin, mine->flight.origin) < reach * reach &&
            bw_line_is_clear(&scene, mine->flight.origin, self->body.origin))
            return true;
    }
    return false;
}

static void step_missile(bw_arena *arena, int32_t index)
{
    bw_missile *missile = &arena->missiles[index];
    bw_charge *charge = &arena->charges[index];
    if (bw_is_player(arena, charge->stuck_to)) {
        const bw_self *host = &bw_player_of_solid(arena, charge->stuck_to)->self;
        missile->flight.origin = host->body.origin;
        charge->spent = !host->alive;
    } else if (charge->stuck_to == BW_NONE) {
        bw_missile_guide(arena, index);
        fly(arena, index);
    } else if (charge->armed_ms <= bw_now(arena) && senses_player(arena, missile)) {
        set_off(arena, charge, arena->tables->weapons[missile->weapon].trip_ms);
    }
    if (charge->spent || charge->burst_ms > bw_now(arena))
        return;
    if (can_breach(arena, charge->stuck_to))
        breach(arena, charge);
    else
        burst(arena, index, BW_NONE);
}

void bw_missiles_sweep(bw_arena *arena)
{
    int32_t kept = 0;
    arena->map_missile_count = 0;
    arena->wall_mine_count = 0;
    for (int32_t i = 0; i < arena->world.missile_count; i++) {
        if (arena->charges[i].spent)
            continue;
        arena->map_missile_count += arena->missiles[i].owner == BW_NONE;
        arena->wall_mine_count += arena->charges[i].armed_ms != BW_NEVER;
        if (kept != i) {
            arena->missiles[kept] = arena->missiles[i];
            arena->charges[kept] = arena->charges[i];
        }
        kept++;
    }
    arena->world.missile_count = kept;
}

void bw_missiles_step(bw_arena *arena)
{
    for (int32_t i = 0; i < arena->world.missile_count; i++)
        step_missile(arena, i);
    bw_missiles_sweep(arena);
}
