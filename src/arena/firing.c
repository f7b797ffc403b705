/* The weapon in hand: when it may switch and fire, and where its pellets go. */
#include "arena/state.h"

static bw_vec3 stray(bw_arena *arena, const bw_weapon *weapon, const bw_axes *axes)
{
    if (weapon->spread <= 0)
        return axes->forward;
    const float reach = bw_tan(weapon->spread);
    float right = bw_random_between(&arena->random, -reach, reach);
    float up = bw_random_between(&arena->random, -reach, reach);
    if (weapon->spread_shape == BW_SPREAD_CENTRED) {
        const float turn = bw_random_between(&arena->random, -180, 180);
        right *= bw_cos(turn);
        up *= bw_sin(turn);
    }
    return bw_unit(bw_advance(bw_advance(axes->forward, axes->right, right), axes->up, up));
}

static bw_hit trace_shot(const bw_arena *arena, int32_t owner, bw_vec3 muzzle, bw_vec3 aim,
                         float range)
{
    const bw_scene scene = bw_scene_without(arena, owner);
    return bw_trace_ray(&scene, muzzle, bw_advance(muzzle, aim, range), BW_STOPS_SHOTS);
}

static void fire_pellet(bw_arena *arena, bw_shot *shot, bw_vec3 muzzle, bw_vec3 aim)
{
    const bw_weapon *weapon = &arena->tables->weapons[shot->weapon];
    const bw_scene scene = bw_scene_without(arena, shot->owner);
    if (arena->sink.skips_tracers && weapon->splash_radius == 0 &&
        !bw_ray_meets_solid(&scene, muzzle, bw_advance(muzzle, aim, weapon->range), BW_STOPS_SHOTS))
        return;
    const bw_player *pierced[BW_MAX_PLAYERS];
    int32_t count = 0;
    bw_hit hit;
    do {
        hit = trace_shot(arena, shot->owner, muzzle, aim, weapon->range);
        bw_strike(arena, shot, hit.solid, hit.end, aim);
        if (!bw_is_player(arena, hit.solid))
            break;
        pierced[count++] = bw_player_of_solid(arena, hit.solid);
        arena->solids[hit.solid].contents = 0;
    } while (count < weapon->pierce);
    for (int32_t i = 0; i < count; i++)
        bw_player_link(arena, pierced[i]);
    if (hit.fraction < 1 && !(hit.surface & BW_SURFACE_NO_IMPACT))
        bw_splash(arena, shot, hit.end, hit.solid, 1);

    bw_event tracer = bw_event_of(arena, BW_EVENT_TRACER, shot->owner, hit.end);
    tracer.weapon = shot->weapon;
    bw_emit(arena, &tracer);
}

void bw_fire(bw_arena *arena, bw_shot shot, bw_vec3 muzzle, bw_angles view)
{
    const bw_weapon *weapon = &arena->tables->weapons[shot.weapon];
    bw_event event = bw_event_of(arena, BW_EVENT_SHOT, shot.owner, muzzle);
    event.weapon = shot.weapon;
    bw_emit(arena, &event);

    shot.id = bw_next_id(arena);
    shot.muzzle = muzzle;
    const bw_axes axes = bw_axes_of(view, 0);
    for (int32_t pellet = 0; pellet < weapon->pellets; pellet++) {
        const bw_vec3 aim = stray(arena, weapon, &axes);
        if (weapon->kind == BW_PROJECTILE)
            bw_missile_launch(arena, &shot, muzzle, aim);
        else
            fire_pellet(arena, &shot, muzzle, aim);
    }
}

/** The game keeps muzzles in whole units. */
static bw_vec3 truncated(bw_vec3 v)
{
    return bw_v3(truncf(v.x), truncf(v.y), truncf(v.z));
}

static bw_vec3 muzzle_of(const bw_arena *arena, const bw_self *self)
{
    const bw_vec3 eye =
        bw_eye(&arena->rules->movement, truncated(self->body.origin), self->body.crouched);
    return truncated(bw_advance(eye, bw_forward(self->view), arena->rules->combat.muzzle));
}

static bool touches_target(const bw_arena *arena, const bw_player *player, const bw_weapon *weapon)
{
    const bw_hit hit = trace_shot(arena, player->seat, muzzle_of(arena, &player->self),
                                  bw_forward(player->self.view), weapon->range);
    return bw_takes_damage(arena, hit.solid);
}

static bool is_loaded(const bw_arena *arena, const bw_self *self)
{
    return self->weapon != BW_NONE &&
           self->inventory.ammo[self->weapon] >= arena->tables->weapons[self->weapon].ammo_per_shot;
}

static void pull_trigger(bw_arena *arena, bw_player *player)
{
    const bw_rules *rules = arena->rules;
    bw_self *self = &player->self;
    const bw_weapon *weapon = &arena->tables->weapons[self->weapon];
    player->hand = BW_HAND_FIRING;
    if (!is_loaded(arena, self)) {
        self->reload_ms += rules->combat.empty_click_ms;
        return;
    }
    const float pace =
        bw_has_powerup(arena, player, BW_POWERUP_HASTE) ? rules->powerups.haste_speed : 1;
    const float power =
        bw_has_powerup(arena, player, BW_POWERUP_QUAD) ? rules->powerups.quad_damage : 1;
    self->reload_ms += bw_amount((float)weapon->reload_ms / pace);
    self->inventory.ammo[self->weapon] -= weapon->ammo_per_shot;
    player->protected_until_ms = 0;
    bw_player_sound(arena, player, BW_SOUND_SHOT, self->weapon);
    bw_fire(arena, (bw_shot){ .owner = player->seat, .weapon = self->weapon, .power = power },
            muzzle_of(arena, self), self->view);
}

/* A melee weapon spins freely, and only a touch counts as a shot. The game looks for that touch
 * before it counts the reload down, which costs a tick between hits. */
static bool would_fire(const bw_arena *arena, const bw_player *player, bool was_ready)
{
    if (player->self.weapon == BW_NONE)
        return false;
    const bw_weapon *weapon = &arena->tables->weapons[player->self.weapon];
    return weapon->kind != BW_MELEE || (was_ready && touches_target(arena, player, weapon));
}

static void begin_switch(bw_arena *arena, bw_player *player)
{
    const bool reloading = player->hand == BW_HAND_FIRING && player->self.reload_ms > 0;
    if (reloading || player->hand == BW_HAND_LOWERING)
        return;
    player->hand = BW_HAND_LOWERING;
    player->self.reload_ms += arena->rules->combat.lower_ms;
    bw_player_sound(arena, player, BW_SOUND_SWITCH, BW_NONE);
}

void bw_hand_step(bw_arena *arena, bw_player *player, int32_t wanted, bool attack)
{
    bw_self *self = &player->self;
    const bool was_ready = self->reload_ms <= 0;
    if (!was_ready)
        self->reload_ms -= BW_TICK_MS;
    if (wanted >= 0 && wanted < arena->tables->weapon_count && self->inventory.holds[wanted])
        player->wanted = wanted;
    if (player->wanted != self->weapon)
        begin_switch(arena, player);
    player->firing = attack && is_loaded(arena, self);

    if (self->reload_ms > 0) {
        /* Still busy. */
    } else if (player->hand == BW_HAND_LOWERING) {
        player->hand = BW_HAND_RAISING;
        self->weapon = player->wanted;
        self->reload_ms += arena->rules->combat.raise_ms;
    } else if (player->hand != BW_HAND_RAISING && attack && would_fire(arena, player, was_ready)) {
        /* What is left of the tick counts toward the next shot, but is never saved up. */
        pull_trigger(arena, player);
        self->reload_ms = bw_imax(self->reload_ms, 0);
    } else {
        player->hand = BW_HAND_READY;
        self->reload_ms = 0;
    }
    self->switching = player->hand == BW_HAND_LOWERING || player->hand == BW_HAND_RAISING;
}

/** Something picked up beats the starting kit, and anything beats melee. */
static int32_t appeal(const bw_weapon *weapon)
{
    if (weapon->kind == BW_MELEE)
        return 1;
    return weapon->starting ? 2 : 3;
}

void bw_hand_fill(const bw_arena *arena, bw_player *player)
{
    bw_self *self = &player->self;
    int32_t best = 0;
    self->weapon = BW_NONE;
    for (int32_t i = 0; i < arena->tables->weapon_count; i++) {
        if (self->inventory.holds[i] && appeal(&arena->tables->weapons[i]) > best) {
            best = appeal(&arena->tables->weapons[i]);
            self->weapon = i;
        }
    }
    player->wanted = self->weapon;
    player->hand = BW_HAND_READY;
    self->reload_ms = 0;
    self->switching = false;
}
