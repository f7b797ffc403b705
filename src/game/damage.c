#include "game/damage.h"

#include "game/death.h"
#include "game/events.h"
#include "game/mover_control.h"

static void push(const bw_game *game, bw_player *victim, const bw_damage *damage)
{
    const bw_rules *rules = game->rules;
    const float speed = (float)bw_imin(damage->amount, rules->combat.knockback_limit) *
                        rules->combat.knockback *
                        game->tables->weapons[damage->shot->weapon].knockback;
    if (speed <= 0)
        return;
    bw_body *body = &victim->self.body;
    body->velocity = bw_advance(body->velocity, damage->direction, speed);
    if (body->stagger_ms <= 0) {
        const float share = bw_min(speed / rules->combat.stagger_speed, 1);
        body->stagger_ms = bw_imax(bw_round(share * (float)rules->combat.longest_stagger_ms),
                                   rules->combat.shortest_stagger_ms);
        body->stagger = body->stagger_ms > 0 ? BW_KNOCKED : BW_STEADY;
    }
    if (bw_is_enemy(game, damage->attacker, victim->seat))
        victim->last_push = (bw_last_push){ damage->attacker, damage->shot->weapon, bw_now(game) };
    else if (damage->attacker != BW_NONE)
        victim->last_push.by = BW_NONE;
}

static bool suit_stops(const bw_damage *damage)
{
    return damage->splash || damage->cause == BW_CAUSE_FALL || damage->cause == BW_CAUSE_LAVA ||
           damage->cause == BW_CAUSE_SLIME;
}

/** What is left of a blow when it reaches the armour. */
static int32_t softened(const bw_game *game, const bw_player *victim, const bw_damage *damage)
{
    if (damage->shot && (bw_now(game) < victim->protected_until_ms ||
                         bw_is_mate(game, damage->attacker, victim->seat)))
        return 0;
    float share = 1;
    if (bw_has_powerup(game, victim, BW_POWERUP_SUIT))
        share = suit_stops(damage) ? 0 : game->rules->powerups.suit_damage;
    if (damage->shot && damage->attacker == victim->seat)
        share *= game->tables->weapons[damage->shot->weapon].self_damage;
    return share > 0 ? bw_imax(bw_amount((float)damage->amount * share), 1) : 0;
}

static void wound(const bw_game *game, bw_self *self, const bw_damage *damage, int32_t amount)
{
    int32_t absorbed = 0;
    if (damage->cause != BW_CAUSE_DROWNING && !damage->lethal) {
        /* 66% of 150 is 99, though as floats the product comes out a hair above that. */
        const float part = nextafterf((float)amount * game->rules->health.armour_absorbs, 0);
        absorbed = bw_imin(bw_amount(ceilf(part)), self->inventory.armour);
    }
    self->inventory.armour -= absorbed;
    self->inventory.health -= amount - absorbed;
    self->damage += amount;
    self->damage_from = bw_scale(damage->direction, -1);
}

static void report(bw_game *game, const bw_player *victim, const bw_damage *damage, int32_t amount)
{
    bw_event event = bw_event_of(game, BW_EVENT_DAMAGE, damage->attacker, victim->self.body.origin);
    event.victim = victim->seat;
    event.weapon = damage->shot ? damage->shot->weapon : BW_NONE;
    event.cause = damage->cause;
    event.splash = damage->splash;
    event.amount = amount;
    event.friendly = bw_is_mate(game, damage->attacker, victim->seat);
    bw_emit(game, &event);
    if (!damage->shot || !bw_is_enemy(game, damage->attacker, victim->seat))
        return;
    BW_MODE_HOOK(hurt, game, damage->attacker, victim->seat);

    bw_player *attacker = &game->players[damage->attacker];
    if (!attacker->landed_a_hit)
        attacker->self.hits++;
    attacker->landed_a_hit = true;
    if (!damage->shot->landed) {
        damage->shot->landed = true;
        event.kind = BW_EVENT_HIT;
        bw_emit(game, &event);
    }
}

void bw_damage_player(bw_game *game, bw_player *victim, const bw_damage *damage)
{
    if (!victim->self.alive || game->period == BW_PERIOD_OVER ||
        (!damage->lethal && (damage->amount <= 0 || bw_is_shielded(game, victim))))
        return;
    if (damage->shot)
        push(game, victim, damage);
    const int32_t amount =
        damage->lethal ? victim->self.inventory.health : softened(game, victim, damage);
    if (amount == 0)
        return;
    wound(game, &victim->self, damage, amount);
    report(game, victim, damage, amount);
    if (victim->self.inventory.health <= 0)
        bw_kill(game, victim, damage);
}

float bw_power_at(const bw_game *game, const bw_shot *shot, bw_vec3 point)
{
    return shot->power *
           bw_falloff(&game->tables->weapons[shot->weapon], bw_distance(shot->muzzle, point));
}

void bw_strike(bw_game *game, bw_shot *shot, int32_t solid, bw_vec3 point, bw_vec3 direction)
{
    const int32_t amount = bw_amount((float)game->tables->weapons[shot->weapon].damage *
                                     bw_power_at(game, shot, point));
    if (bw_is_player(game, solid)) {
        const bw_damage damage = { .cause = BW_CAUSE_WEAPON,
                                   .amount = amount,
                                   .attacker = shot->owner,
                                   .shot = shot,
                                   .direction = direction };
        bw_damage_player(game, bw_player_of_solid(game, solid), &damage);
    } else if (amount > 0 && bw_takes_damage(game, solid)) {
        bw_mover_shoot(game, solid, shot->owner);
    }
}
