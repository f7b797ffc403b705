#include "game/damage.h"

#include "game/death.h"
#include "game/events.h"
#include "game/mover_control.h"

static void push(const bw_game *game, bw_player *victim, const bw_damage *damage)
{
    const bw_rules *rules = game->rules;
    const float speed = bw_push_speed(&game->tables->weapons[damage->shot->weapon], rules,
                                      (float)damage->amount, damage->attacker == victim->seat);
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
    if (damage->shot && bw_now(game) < victim->protected_until_ms)
        return 0;
    float share = 1;
    if (bw_has_powerup(game, victim, BW_POWERUP_SUIT))
        share = suit_stops(damage) ? 0 : game->rules->powerups.suit_damage;
    if (damage->shot && damage->attacker == victim->seat)
        share *= game->tables->weapons[damage->shot->weapon].self_damage;
    return share > 0 ? bw_imax(bw_amount((float)damage->amount * share), 1) : 0;
}

static bw_damage_shares shares_of(const bw_game *game, int32_t victim, const bw_damage *damage)
{
    const bw_rules *rules = game->rules;
    const bw_damage_shares whole = { 1, 1 };
    if (damage->lethal)
        return whole;
    if (damage->cause == BW_CAUSE_FALL)
        return rules->movement.fall;
    if (damage->shot && damage->attacker == victim)
        return rules->damage.self;
    if (damage->shot && bw_is_mate(game, damage->attacker, victim))
        return rules->damage.friendly;
    return whole;
}

static int32_t part_of(int32_t amount, float share)
{
    return share == 1 ? amount : bw_amount(roundf((float)amount * share));
}

static void leech(bw_game *game, int32_t attacker, int32_t health_taken)
{
    const bw_rules *rules = game->rules;
    bw_self *self = &game->players[attacker].self;
    if (self->alive && self->inventory.health < rules->health.vampirism_limit)
        self->inventory.health += bw_imin(part_of(health_taken, rules->health.vampirism),
                                          rules->health.vampirism_limit - self->inventory.health);
}

/** Returns what health and armour lost together. */
static int32_t wound(bw_game *game, bw_player *victim, const bw_damage *damage, int32_t amount)
{
    bw_self *self = &victim->self;
    bw_inventory *inventory = &self->inventory;
    int32_t absorbed = 0;
    if (damage->cause != BW_CAUSE_DROWNING && !damage->lethal) {
        /* 66% of 150 is 99, though as floats the product comes out a hair above that. */
        const float part = nextafterf((float)amount * bw_absorption(game->rules, inventory), 0);
        absorbed = bw_imin(bw_amount(ceilf(part)), inventory->armour);
    }
    const bw_damage_shares shares = shares_of(game, victim->seat, damage);
    const int32_t armour = bw_imin(part_of(absorbed, shares.armour), inventory->armour);
    const int32_t health = part_of(amount - absorbed, shares.health);
    if (health + armour == 0)
        return 0;
    if (damage->shot && bw_is_enemy(game, damage->attacker, victim->seat))
        leech(game, damage->attacker, bw_imin(health, inventory->health));
    inventory->armour -= armour;
    inventory->health -= health;
    self->damage += health + armour;
    self->damage_from = bw_scale(damage->direction, -1);
    return health + armour;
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

static void hurt(bw_game *game, bw_player *victim, const bw_damage *damage)
{
    if (!victim->self.alive || game->period == BW_PERIOD_OVER ||
        (!damage->lethal && (damage->amount <= 0 || bw_is_shielded(game, victim))))
        return;
    if (bw_is_between_rounds(&game->world.round) &&
        (damage->shot || damage->cause == BW_CAUSE_BLAST))
        return;
    if (damage->shot)
        push(game, victim, damage);
    const int32_t amount =
        wound(game, victim, damage,
              damage->lethal ? victim->self.inventory.health : softened(game, victim, damage));
    if (amount == 0)
        return;
    report(game, victim, damage, amount);
    if (victim->self.inventory.health <= 0)
        bw_kill(game, victim, damage);
}

void bw_damage_player(bw_game *game, bw_player *victim, const bw_damage *damage)
{
    bw_damage dealt = *damage;
    if (damage->attacker != BW_NONE && damage->attacker != victim->seat)
        dealt.amount =
            bw_handicapped(&game->players[damage->attacker].self.inventory, dealt.amount);
    hurt(game, victim, &dealt);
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
    } else if (bw_is_objective(game, solid)) {
        BW_MODE_HOOK(strike, game, solid - bw_solid_of_objective(game, 0), shot->owner, amount);
    } else if (amount > 0 && bw_takes_damage(game, solid)) {
        bw_mover_shoot(game, solid, shot->owner);
    }
}
