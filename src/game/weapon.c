#include "game/weapon.h"

#include "game/body.h"
#include "game/damage.h"
#include "game/events.h"
#include "game/missile.h"
#include "game/portal.h"
#include "game/rewind.h"

/** A pellet's place in its rings, as shares of the spread: x to the right and y up. */
static bw_vec3 place_in_rings(const bw_weapon *weapon, int32_t pellet)
{
    const int32_t rings = bw_imin(weapon->pattern.rings, weapon->pellets);
    const int32_t each = weapon->pellets / rings;
    const int32_t ring = bw_imin(pellet / each, rings - 1);
    const bool outermost = ring == rings - 1;
    const int32_t count = outermost ? weapon->pellets - ring * each : each;
    const float inner = weapon->pattern.inner == BW_AUTO ? 1 / (float)rings : weapon->pattern.inner;
    const float radius = outermost ? 1 : bw_mix(inner, 1, (float)ring / (float)(rings - 1));
    /* Every other ring is turned by half a place, to cover the gaps of its neighbours. */
    const float turn = 360 * ((float)(pellet - ring * each) + (float)(ring % 2) / 2) / (float)count;
    return bw_v3(radius * bw_cos(turn), radius * bw_sin(turn), 0);
}

static bw_vec3 stray(bw_game *game, const bw_weapon *weapon, int32_t pellet, const bw_axes *axes)
{
    if (weapon->spread <= 0)
        return axes->forward;
    const float reach = bw_tan(weapon->spread);
    float right = bw_random_between(&game->random, -reach, reach);
    float up = bw_random_between(&game->random, -reach, reach);
    if (weapon->spread_shape == BW_SPREAD_CENTRED) {
        const float turn = bw_random_between(&game->random, -180, 180);
        right *= bw_cos(turn);
        up *= bw_sin(turn);
    } else if (weapon->spread_shape == BW_SPREAD_RINGS) {
        const bw_vec3 place = place_in_rings(weapon, pellet);
        right = place.x * reach + right * weapon->pattern.jitter;
        up = place.y * reach + up * weapon->pattern.jitter;
    }
    return bw_unit(bw_advance(bw_advance(axes->forward, axes->right, right), axes->up, up));
}

static bw_hit trace_shot(const bw_game *game, int32_t owner, bw_vec3 muzzle, bw_vec3 aim,
                         float range)
{
    const bw_scene scene = bw_scene_without(game, owner);
    return bw_trace_ray(&scene, muzzle, bw_advance(muzzle, aim, range), BW_STOPS_SHOTS);
}

static void fire_pellet(bw_game *game, bw_shot *shot, bw_vec3 muzzle, bw_vec3 aim)
{
    const bw_weapon *weapon = &game->tables->weapons[shot->weapon];
    const bw_scene scene = bw_scene_without(game, shot->owner);
    bw_portals_shoot(game, shot, aim);
    if (game->sink.skips_tracers && weapon->splash_radius == 0 &&
        !bw_ray_meets_solid(&scene, muzzle, bw_advance(muzzle, aim, weapon->range), BW_STOPS_SHOTS))
        return;
    const bw_player *pierced[BW_MAX_PLAYERS];
    int32_t count = 0;
    bw_hit hit;
    do {
        hit = trace_shot(game, shot->owner, muzzle, aim, weapon->range);
        bw_strike(game, shot, hit.solid, hit.end, aim);
        if (!bw_is_player(game, hit.solid))
            break;
        pierced[count++] = bw_player_of_solid(game, hit.solid);
        game->solids[hit.solid].contents = 0;
    } while (count < weapon->pierce);
    for (int32_t i = 0; i < count; i++)
        game->solids[bw_solid_of_seat(game, pierced[i]->seat)].contents =
            pierced[i]->self.alive ? BW_BODY : 0;
    if (hit.fraction < 1 && !(hit.surface & BW_SURFACE_NO_IMPACT))
        bw_splash(game, shot, hit.end, hit.solid, 1);

    bw_event tracer = bw_event_of(game, BW_EVENT_TRACER, shot->owner, hit.end);
    tracer.weapon = shot->weapon;
    tracer.victim = count > 0 ? pierced[count - 1]->seat : BW_NONE;
    if (hit.fraction < 1 && !(hit.surface & BW_SURFACE_NO_IMPACT))
        tracer.normal = hit.normal;
    bw_emit(game, &tracer);
}

void bw_fire(bw_game *game, bw_shot shot, bw_vec3 muzzle, bw_angles view)
{
    const bw_weapon *weapon = &game->tables->weapons[shot.weapon];
    bw_event event = bw_event_of(game, BW_EVENT_SHOT, shot.owner, muzzle);
    event.weapon = shot.weapon;
    bw_emit(game, &event);

    shot.id = bw_next_id(game);
    shot.muzzle = muzzle;
    if (bw_is_hook(weapon) && shot.owner != BW_NONE) {
        game->players[shot.owner].holds_hook = true;
        game->players[shot.owner].hook_shot = shot.id;
    }
    const bw_axes axes = bw_axes_of(view, 0);
    for (int32_t pellet = 0; pellet < weapon->pellets; pellet++) {
        const bw_vec3 aim = stray(game, weapon, pellet, &axes);
        if (weapon->kind == BW_PROJECTILE)
            bw_missile_launch(game, &shot, muzzle, aim);
        else
            fire_pellet(game, &shot, muzzle, aim);
    }
}

/** The game keeps muzzles in whole units. */
static bw_vec3 truncated(bw_vec3 v)
{
    return bw_v3(truncf(v.x), truncf(v.y), truncf(v.z));
}

static bw_vec3 muzzle_of(const bw_game *game, const bw_self *self)
{
    const bw_vec3 eye =
        bw_eye(&game->rules->movement, truncated(self->body.origin), self->body.crouched);
    return truncated(bw_advance(eye, bw_forward(self->view), game->rules->combat.muzzle));
}

static bool touches_target(const bw_game *game, const bw_player *player, const bw_weapon *weapon)
{
    const bw_hit hit = trace_shot(game, player->seat, muzzle_of(game, &player->self),
                                  bw_forward(player->self.view), weapon->range);
    return bw_takes_damage(game, hit.solid);
}

static bool is_loaded(const bw_game *game, const bw_self *self)
{
    return self->weapon != BW_NONE &&
           self->inventory.ammo[self->weapon] >= game->tables->weapons[self->weapon].ammo_per_shot;
}

static void pull_trigger(bw_game *game, bw_player *player)
{
    const bw_rules *rules = game->rules;
    bw_self *self = &player->self;
    const bw_weapon *weapon = &game->tables->weapons[self->weapon];
    player->hand = BW_WEAPON_FIRING;
    if (!is_loaded(game, self)) {
        self->reload_ms += rules->combat.empty_click_ms;
        bw_event click = bw_event_of(game, BW_EVENT_DRY_FIRE, player->seat, self->body.origin);
        click.weapon = self->weapon;
        bw_emit(game, &click);
        return;
    }
    const float pace =
        bw_pace(bw_rune_of(game, player)->fire_rate,
                bw_has_powerup(game, player, BW_POWERUP_HASTE) ? rules->powerups.haste_speed : 1);
    const float power =
        bw_rune_of(game, player)->damage *
        (bw_has_powerup(game, player, BW_POWERUP_QUAD) ? rules->powerups.quad_damage : 1);
    /* A bot fires at most once a frame, so quicker commands must not fire faster. */
    self->reload_ms += bw_imax(bw_amount((float)weapon->reload_ms / pace), BW_TICK_MS);
    self->inventory.ammo[self->weapon] -= weapon->ammo_per_shot;
    player->protected_until_ms = 0;
    bw_player_sound(game, player, BW_SOUND_SHOT, self->weapon);
    bw_fire(game, (bw_shot){ .owner = player->seat, .weapon = self->weapon, .power = power },
            muzzle_of(game, self), self->view);
}

/* A melee weapon spins freely, and only a touch counts as a shot. The game looks for that touch
 * before it counts the reload down, which costs a step between hits. */
static bool would_fire(const bw_game *game, const bw_player *player, bool was_ready)
{
    if (player->self.weapon == BW_NONE || player->holds_hook)
        return false;
    const bw_weapon *weapon = &game->tables->weapons[player->self.weapon];
    return weapon->kind != BW_MELEE || (was_ready && touches_target(game, player, weapon));
}

static const bw_weapon *in_hand(const bw_game *game, const bw_self *self)
{
    return self->weapon == BW_NONE ? NULL : &game->tables->weapons[self->weapon];
}

static void begin_switch(bw_game *game, bw_player *player)
{
    const bool reloading = player->hand == BW_WEAPON_FIRING && player->self.reload_ms > 0;
    if (reloading || player->hand == BW_WEAPON_LOWERING)
        return;
    player->hand = BW_WEAPON_LOWERING;
    player->self.reload_ms += bw_lower_ms(in_hand(game, &player->self), game->rules);
    bw_player_sound(game, player, BW_SOUND_SWITCH, BW_NONE);
}

void bw_weapon_step(bw_game *game, bw_player *player, const bw_command *command)
{
    const int32_t wanted = command->weapon;
    const bool attack =
        command->attack && !player->latched && !bw_is_between_rounds(&game->world.round);
    bw_self *self = &player->self;
    const bool was_ready = self->reload_ms <= 0;
    if (!was_ready)
        self->reload_ms -= command->duration_ms;
    if (wanted >= 0 && wanted < game->tables->weapon_count && self->inventory.holds[wanted])
        player->wanted = wanted;
    if (player->wanted != self->weapon)
        begin_switch(game, player);
    if (!attack || player->wanted != self->weapon)
        bw_player_unhook(player);
    player->firing = attack && is_loaded(game, self);

    /* A projectile is dodged after it is seen, so only what strikes at once is judged in the past.
     */
    const bool rewinds = command->lag_ms > 0 && attack && self->reload_ms <= 0 &&
                         self->weapon != BW_NONE &&
                         game->tables->weapons[self->weapon].kind != BW_PROJECTILE;
    if (rewinds)
        bw_rewind(game, player, command->lag_ms);
    if (self->reload_ms > 0) {
        /* Still busy. */
    } else if (player->hand == BW_WEAPON_LOWERING) {
        player->hand = BW_WEAPON_RAISING;
        self->weapon = player->wanted;
        self->reload_ms += bw_raise_ms(in_hand(game, self), game->rules);
    } else if (player->hand != BW_WEAPON_RAISING && attack && would_fire(game, player, was_ready)) {
        /* What is left of the step counts toward the next shot, but is never saved up. */
        pull_trigger(game, player);
        self->reload_ms = bw_imax(self->reload_ms, 0);
    } else {
        player->hand = BW_WEAPON_READY;
        self->reload_ms = 0;
    }
    if (rewinds)
        bw_rewind_undo(game);
    self->switching = player->hand == BW_WEAPON_LOWERING || player->hand == BW_WEAPON_RAISING;
}

/** Something picked up beats the starting kit, and anything beats melee or a hook. */
static int32_t appeal(const bw_weapon *weapon)
{
    if (weapon->starting && weapon->in_hand)
        return 3;
    if (weapon->kind == BW_MELEE || bw_is_hook(weapon))
        return 1;
    return weapon->starting ? 2 : 4;
}

void bw_weapon_raise_best(const bw_game *game, bw_player *player)
{
    bw_self *self = &player->self;
    int32_t best = 0;
    self->weapon = BW_NONE;
    for (int32_t i = 0; i < game->tables->weapon_count; i++) {
        if (self->inventory.holds[i] && appeal(&game->tables->weapons[i]) > best) {
            best = appeal(&game->tables->weapons[i]);
            self->weapon = i;
        }
    }
    player->wanted = self->weapon;
    player->hand = BW_WEAPON_READY;
    self->reload_ms = 0;
    self->switching = false;
}
