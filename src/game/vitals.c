#include "game/vitals.h"

#include "game/damage.h"
#include "game/events.h"
#include "game/rune.h"

enum { WAIST_DEEP = 2, UNDER_WATER = 3 };

static int32_t ebbed(int32_t normal, int32_t amount, int32_t ebb)
{
    return amount > normal ? bw_imax(amount - ebb, normal) : amount;
}

static int32_t regenerated(const bw_rules *rules, const bw_inventory *inventory)
{
    const int32_t health = inventory->health;
    const bool fast = health < bw_handicapped(inventory, rules->health.normal);
    const int32_t gain =
        fast ? rules->powerups.fast_regeneration : rules->powerups.slow_regeneration;
    const int32_t limit =
        fast ? rules->powerups.fast_regeneration_limit : rules->powerups.slow_regeneration_limit;
    return bw_imax(health, bw_imin(health + gain, bw_handicapped(inventory, limit)));
}

void bw_vitals_pulse(const bw_game *game, bw_player *player)
{
    if (bw_now(game) < player->pulse_due_ms)
        return;
    const bw_rules *rules = game->rules;
    bw_inventory *inventory = &player->self.inventory;
    const int32_t health = inventory->health, armour = inventory->armour;
    player->pulse_due_ms += rules->health.pulse_ms;
    if (bw_is_between_rounds(&game->world.round))
        return;
    const int32_t normal = bw_handicapped(inventory, rules->health.normal);
    const int32_t armour_ebb = rules->health.armour_ebb;
    inventory->armour =
        ebbed(normal, inventory->armour, armour_ebb < 0 ? rules->health.ebb : armour_ebb);
    inventory->health +=
        bw_imin(rules->health.regeneration, bw_imax(normal - inventory->health, 0));
    inventory->health = bw_has_powerup(game, player, BW_POWERUP_REGENERATION)
                            ? regenerated(rules, inventory)
                            : ebbed(normal, inventory->health, rules->health.ebb);
    bw_rune_pulse(game, player, health, armour);
}

static void suffer(bw_game *game, bw_player *player, bw_cause cause, int32_t amount)
{
    /* Whoever is burnt before a round gets a whole new life for it. */
    const bool lethal = bw_is_between_rounds(&game->world.round) && amount > 0 &&
                        (cause == BW_CAUSE_LAVA || cause == BW_CAUSE_SLIME);
    bw_damage_player(
        game, player,
        &(bw_damage){ .cause = cause, .amount = amount, .attacker = BW_NONE, .lethal = lethal });
}

void bw_vitals_land(bw_game *game, bw_player *player, float speed)
{
    const bw_movement *movement = &game->rules->movement;
    const int32_t amount = bw_fall_damage(movement, speed);
    if (amount == 0)
        return;
    const int32_t before = player->self.damage;
    suffer(game, player, BW_CAUSE_FALL, amount);
    player->fall_damage = player->self.damage - before;
    /* The lesser fall borrows the cry of a healthy player, whatever health is left. */
    if (speed <= movement->far_fall_speed && bw_fall_cost(movement, speed) > 0)
        bw_player_sound(game, player, BW_SOUND_PAIN, BW_PAIN_BANDS - 1);
}

static void breathe(bw_game *game, bw_player *player)
{
    const bw_rules *rules = game->rules;
    if (player->self.body.depth < UNDER_WATER || bw_has_powerup(game, player, BW_POWERUP_SUIT)) {
        player->air_until_ms = bw_now(game) + rules->hazards.air_ms;
        player->gulp = 0;
    } else if (bw_now(game) > player->air_until_ms) {
        const int32_t gulp = player->gulp > 0 ? player->gulp + rules->hazards.drowning_growth
                                              : rules->hazards.drowning_damage;
        player->air_until_ms += rules->hazards.drowning_interval_ms;
        player->gulp = bw_imin(gulp, rules->hazards.drowning_limit);
        suffer(game, player, BW_CAUSE_DROWNING, player->gulp);
    }
}

/* A bite may come at the very end of the pain interval, but a cry only after it, and only the cry
 * starts the next interval. So the game bites twice running, and that is kept. */
static void burn(bw_game *game, bw_player *player)
{
    const bw_body *body = &player->self.body;
    if (body->depth == 0 || bw_now(game) < player->pain_until_ms)
        return;
    if (body->liquid & BW_LAVA)
        suffer(game, player, BW_CAUSE_LAVA, game->rules->hazards.lava_damage * body->depth);
    if (body->liquid & BW_SLIME)
        suffer(game, player, BW_CAUSE_SLIME, game->rules->hazards.slime_damage * body->depth);
}

static void cry_out(bw_game *game, bw_player *player)
{
    const bw_self *self = &player->self;
    if (!self->alive || self->damage == player->fall_damage ||
        bw_now(game) <= player->pain_until_ms)
        return;
    player->pain_until_ms = bw_now(game) + game->rules->health.pain_interval_ms;
    const int32_t band = self->inventory.health * BW_PAIN_BANDS / game->rules->health.normal;
    if (self->body.depth >= WAIST_DEEP) /* A gurgle tells nothing of health. */
        bw_player_sound(game, player, BW_SOUND_JUMP, BW_NONE);
    else
        bw_player_sound(game, player, BW_SOUND_PAIN, bw_imin(band, BW_PAIN_BANDS - 1));
}

/* A map with an open edge and no pit beneath would otherwise keep a player falling all match. */
static void fall_off(bw_game *game, bw_player *player)
{
    if (bw_bounds_of(game, player).max.z < game->bottom &&
        !bw_has_powerup(game, player, BW_POWERUP_FLIGHT))
        bw_damage_player(
            game, player,
            &(bw_damage){ .cause = BW_CAUSE_PIT, .attacker = BW_NONE, .lethal = true });
}

void bw_vitals_end_tick(bw_game *game, bw_player *player)
{
    if (!player->self.alive)
        return;
    bw_rune_refill(game, player);
    fall_off(game, player);
    breathe(game, player);
    burn(game, player);
    cry_out(game, player);
}
