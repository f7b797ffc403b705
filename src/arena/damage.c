/* What a blow does to a player. The order matters: the push comes before anything that softens the
 * blow, which is why a rocket jump flies its full height for half the damage. */
#include "arena/state.h"

static void push(const bw_arena *arena, bw_player *victim, const bw_blow *blow)
{
    const bw_rules *rules = arena->rules;
    const float speed = (float)bw_imin(blow->amount, rules->combat.knockback_limit) *
                        rules->combat.knockback *
                        arena->tables->weapons[blow->shot->weapon].knockback;
    if (speed <= 0)
        return;
    bw_body *body = &victim->self.body;
    body->velocity = bw_advance(body->velocity, blow->direction, speed);
    if (body->stagger_ms <= 0) {
        const float share = bw_min(speed / rules->combat.stagger_speed, 1);
        body->stagger_ms = bw_imax(bw_round(share * (float)rules->combat.longest_stagger_ms),
                                   rules->combat.shortest_stagger_ms);
        body->stagger = body->stagger_ms > 0 ? BW_KNOCKED : BW_STEADY;
    }
    if (bw_is_enemy(arena, blow->attacker, victim->seat))
        victim->shove = (bw_shove){ blow->attacker, blow->shot->weapon, bw_now(arena) };
    else if (blow->attacker != BW_NONE)
        victim->shove.by = BW_NONE;
}

static bool suit_stops(const bw_blow *blow)
{
    return blow->splash || blow->cause == BW_CAUSE_FALL || blow->cause == BW_CAUSE_LAVA ||
           blow->cause == BW_CAUSE_SLIME;
}

/** What is left of a blow when it reaches the armour. */
static int32_t softened(const bw_arena *arena, const bw_player *victim, const bw_blow *blow)
{
    if (blow->shot && (bw_now(arena) < victim->protected_until_ms ||
                       bw_is_mate(arena, blow->attacker, victim->seat)))
        return 0;
    float share = 1;
    if (bw_has_powerup(arena, victim, BW_POWERUP_SUIT))
        share = suit_stops(blow) ? 0 : arena->rules->powerups.suit_damage;
    if (blow->shot && blow->attacker == victim->seat)
        share *= arena->tables->weapons[blow->shot->weapon].self_damage;
    return share > 0 ? bw_imax(bw_amount((float)blow->amount * share), 1) : 0;
}

static void wound(const bw_arena *arena, bw_self *self, const bw_blow *blow, int32_t amount)
{
    int32_t absorbed = 0;
    if (blow->cause != BW_CAUSE_DROWNING && !blow->lethal) {
        /* 66% of 150 is 99, though as floats the product comes out a hair above that. */
        const float part = nextafterf((float)amount * arena->rules->health.armour_absorbs, 0);
        absorbed = bw_imin(bw_amount(ceilf(part)), self->inventory.armour);
    }
    self->inventory.armour -= absorbed;
    self->inventory.health -= amount - absorbed;
    self->damage += amount;
    self->damage_from = bw_scale(blow->direction, -1);
}

static void report(bw_arena *arena, const bw_player *victim, const bw_blow *blow, int32_t amount)
{
    bw_event event = bw_event_of(arena, BW_EVENT_DAMAGE, blow->attacker, victim->self.body.origin);
    event.victim = victim->seat;
    event.weapon = blow->shot ? blow->shot->weapon : BW_NONE;
    event.cause = blow->cause;
    event.amount = amount;
    event.friendly = bw_is_mate(arena, blow->attacker, victim->seat);
    bw_emit(arena, &event);
    if (!blow->shot || !bw_is_enemy(arena, blow->attacker, victim->seat))
        return;
    bw_flags_note_hurt(arena, blow->attacker, victim->seat);

    bw_player *attacker = &arena->players[blow->attacker];
    if (!attacker->landed_a_hit)
        attacker->self.hits++;
    attacker->landed_a_hit = true;
    if (!blow->shot->landed) {
        blow->shot->landed = true;
        event.kind = BW_EVENT_HIT;
        bw_emit(arena, &event);
    }
}

void bw_hurt(bw_arena *arena, bw_player *victim, const bw_blow *blow)
{
    if (!victim->self.alive ||
        (!blow->lethal && (blow->amount <= 0 || bw_is_shielded(arena, victim))))
        return;
    if (blow->shot)
        push(arena, victim, blow);
    const int32_t amount =
        blow->lethal ? victim->self.inventory.health : softened(arena, victim, blow);
    if (amount == 0)
        return;
    wound(arena, &victim->self, blow, amount);
    report(arena, victim, blow, amount);
    if (victim->self.inventory.health <= 0)
        bw_kill(arena, victim, blow);
}

float bw_power_at(const bw_arena *arena, const bw_shot *shot, bw_vec3 point)
{
    return shot->power *
           bw_falloff(&arena->tables->weapons[shot->weapon], bw_distance(shot->muzzle, point));
}

void bw_strike(bw_arena *arena, bw_shot *shot, int32_t solid, bw_vec3 point, bw_vec3 direction)
{
    const int32_t amount = bw_amount((float)arena->tables->weapons[shot->weapon].damage *
                                     bw_power_at(arena, shot, point));
    if (bw_is_player(arena, solid)) {
        const bw_blow blow = { .cause = BW_CAUSE_WEAPON,
                               .amount = amount,
                               .attacker = shot->owner,
                               .shot = shot,
                               .direction = direction };
        bw_hurt(arena, bw_player_of_solid(arena, solid), &blow);
    } else if (amount > 0 && bw_takes_damage(arena, solid)) {
        bw_mover_shoot(arena, solid, shot->owner);
    }
}
