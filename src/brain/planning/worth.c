#include "brain/planning/worth.h"

#include "brain/combat/weapon_choice.h"
#include "brain/mind.h"

_Static_assert((int)BW_ZONE_DISTANCES == BW_LANES, "each reference distance has a lane");

void bw_update_damage_rates(bw_bot *bot)
{
    const bw_rules *rules = &bot->tables->rules;
    for (int32_t weapon = 0; weapon < bot->tables->weapon_count; weapon++) {
        bw_weapon_record *record = &bot->experience.records[weapon];
        for (int32_t zone = 0; zone < BW_ZONE_DISTANCES && !record->per_second.is_current; zone++) {
            /* The nearest zone stands for all that is nearer, or a melee weapon would be worthless.
             */
            const float distance =
                bw_min(bw_zone_distance(rules, zone), zone == 0 ? record->reach : INFINITY);
            const bw_situation situation = bw_situation_at(rules, distance, 0);
            bw_weapon_estimate estimate = bw_estimate_weapon(bot, weapon, &situation);
            estimate.damage = bw_min(estimate.damage, bw_enemy_health(bot, BW_NONE));
            /* What lands just before and after each sighting counts toward that sighting. */
            const float opening = bw_usual_prefire_damage(bot, weapon, distance) /
                                  bw_seconds(bot->skill.expect.sighting_ms);
            record->per_second.damage[zone] =
                bw_damage_rate(&estimate) + opening * estimate.in_range;
            record->per_second.ammo[zone] = (float)bot->tables->weapons[weapon].ammo_per_shot *
                                            estimate.fire_rate * estimate.in_range /
                                            estimate.reload;
        }
        record->per_second.is_current = true;
    }
}

static bw_armament arm_of(const bw_bot *bot, int32_t weapon, int32_t ammo)
{
    const bw_weapon_record *record = &bot->experience.records[weapon];
    const bw_lanes horizon = bw_lanes_all(bw_seconds(bot->skill.items.ammo_horizon_ms));
    const bw_lanes use = bw_lanes_load(record->per_second.ammo);
    const bw_lanes lasts = (float)ammo / bw_lanes_pick(use > 0, use, horizon);
    return (bw_armament){ bw_lanes_load(record->per_second.damage),
                          bw_lanes_pick(use > 0, bw_lanes_min(lasts, horizon), horizon), weapon };
}

/* The mean damage a second of fights at each distance, with the best weapon until it is empty and
 * then the next best. */
static float firepower(const bw_bot *bot, const bw_appraisal *appraisal, const bw_armament *arms,
                       int32_t count)
{
    const float horizon = bw_seconds(bot->skill.items.ammo_horizon_ms);
    const bw_lanes none = bw_lanes_all(0);
    bw_lanes damage = none, laid = none;
    for (int32_t i = 0; i < count; i++) {
        bw_lanes left = bw_lanes_all(horizon);
        for (int32_t j = 0; j < i; j++)
            left -= bw_lanes_pick(arms[j].damage >= arms[i].damage, arms[j].lasts, none);
        for (int32_t j = i + 1; j < count; j++)
            left -= bw_lanes_pick(arms[j].damage > arms[i].damage, arms[j].lasts, none);
        damage += arms[i].damage * bw_lanes_min(bw_lanes_max(left, none), arms[i].lasts);
        /* Shots that stay where they land do their work while a better weapon is in hand. */
        if (bw_lingers(&bot->tables->weapons[arms[i].weapon]))
            laid = bw_lanes_max(laid,
                                arms[i].damage *
                                    bw_lanes_max(arms[i].lasts - bw_lanes_max(left, none), none));
    }
    damage += laid * bot->skill.items.second_weapon;
    return bw_lanes_sum(damage * appraisal->shares) / horizon;
}

static float fresh_firepower(const bw_bot *bot, const bw_appraisal *appraisal)
{
    bw_armament arms[BW_MAX_WEAPONS];
    int32_t count = 0;
    float weakest = 0;
    for (int32_t weapon = 0; weapon < bot->tables->weapon_count; weapon++) {
        const bw_weapon *row = &bot->tables->weapons[weapon];
        const float damage = bot->experience.records[weapon].per_second.damage[1];
        if (damage > 0 && (weakest == 0 || damage < weakest))
            weakest = damage;
        if (row->starting)
            arms[count++] = arm_of(bot, weapon, row->starting_ammo);
    }
    /* Where players start unarmed, they are still a danger once they have found something. */
    const float fresh = firepower(bot, appraisal, arms, count);
    return fresh > 0 ? fresh : weakest;
}

/* A long trip pays in a duel. In a crowd, the bot would be dead before it had gained anything. */
static float horizon_of(const bw_bot *bot, const bw_appraisal *appraisal)
{
    const float longest = bw_seconds(bot->skill.items.horizon_ms);
    if (bot->skill.items.horizon_lives == 0)
        return longest;
    const bw_rules *rules = &bot->tables->rules;
    const float life = bw_toughness((float)rules->spawning.health, (float)rules->spawning.armour,
                                    rules->health.armour_absorbs) /
                       bw_max(appraisal->danger * appraisal->traffic, 1e-3F);
    return bw_min(bw_max(life * bot->skill.items.horizon_lives,
                         bw_seconds(bot->skill.items.least_horizon_ms)),
                  longest);
}

void bw_appraise(const bw_bot *bot, bw_appraisal *out)
{
    const bw_inventory *inventory = &bot->now.self->inventory;
    out->stranger_health = bw_enemy_health(bot, BW_NONE);
    out->power = bw_own_power(bot);
    out->traffic = bw_traffic_usual(bot);
    out->shares = bw_traffic_by_distance(bot);
    out->arm_count = 0;
    for (int32_t weapon = 0; weapon < bot->tables->weapon_count; weapon++)
        if (inventory->holds[weapon])
            out->arms[out->arm_count++] = arm_of(bot, weapon, inventory->ammo[weapon]);
    out->own = (bw_strength){ (float)inventory->health, (float)inventory->armour,
                              firepower(bot, out, out->arms, out->arm_count),
                              bw_absorption(&bot->tables->rules, inventory), 0 };
    out->fresh_firepower =
        bw_max(fresh_firepower(bot, out), out->own.firepower * bot->skill.traffic.least_firepower);
    /* However safe it has been, the next enemy can at least use what it started with. */
    out->danger =
        bw_max(bw_traffic_danger(bot, out->fresh_firepower * bot->skill.traffic.enemy_firepower),
               out->fresh_firepower);
    out->horizon = horizon_of(bot, out);
}

/* Whatever heals the bot while it fights makes its health and armour go further. */
static float staying_power(const bw_bot *bot, const bw_appraisal *appraisal,
                           const bw_strength *strength)
{
    const bw_rules *rules = &bot->tables->rules;
    const float healing = (float)rules->health.regeneration / bw_seconds(rules->health.pulse_ms) +
                          rules->health.vampirism * strength->firepower;
    return bw_toughness(strength->health, strength->armour, strength->absorbs) *
           (1 + healing / bw_max(appraisal->danger, 1e-9F));
}

/* A death loses whatever the bot has collected, so it costs the well armed more. What it has yet to
 * fetch is at stake for only the later half of the time; counted in full, the fear of losing a
 * weapon would keep a careful bot from taking one. */
float bw_dying_rate(const bw_bot *bot, const bw_appraisal *appraisal, const bw_strength *strength)
{
    const float toughness = staying_power(bot, appraisal, strength);
    const float held = (appraisal->own.firepower + strength->firepower) / 2;
    const float stake = sqrtf(bw_max(held / bw_max(appraisal->fresh_firepower, 1e-9F), 1));
    const float overhead = bw_seconds(bot->skill.goals.fight_overhead_ms);
    return bot->skill.goals.death_cost * stake * appraisal->danger /
           bw_max(toughness + appraisal->danger * overhead, 1e-9F);
}

float bw_fighting_rate(const bw_bot *bot, const bw_appraisal *appraisal,
                       const bw_strength *strength, float enemy_health)
{
    const float overhead = bw_seconds(bot->skill.goals.fight_overhead_ms);
    const float kills = strength->firepower * appraisal->power /
                        bw_max(enemy_health + appraisal->fresh_firepower * overhead, 1e-3F);
    return bot->skill.goals.aggression * kills - bw_dying_rate(bot, appraisal, strength);
}

static float firepower_gain(const bw_bot *bot, const bw_appraisal *appraisal, const bw_item *item,
                            int32_t amount)
{
    const bw_inventory *inventory = &bot->now.self->inventory;
    if (item->weapon == BW_NONE || (item->kind == BW_ITEM_AMMO && !inventory->holds[item->weapon]))
        return 0;
    const int32_t held = inventory->ammo[item->weapon];
    if (item->kind == BW_ITEM_WEAPON && !bot->tables->rules.pickups.full_ammo)
        amount = held < amount ? amount - held : bot->tables->rules.pickups.spare_ammo;
    const int32_t limit = bot->tables->weapons[item->weapon].max_ammo;
    bw_armament arms[BW_MAX_WEAPONS];
    int32_t count = 0;
    for (int32_t i = 0; i < appraisal->arm_count; i++)
        if (appraisal->arms[i].weapon != item->weapon)
            arms[count++] = appraisal->arms[i];
    arms[count++] = arm_of(bot, item->weapon, bw_imax(held, bw_imin(held + amount, limit)));
    /* Summing in another order must not pass for a gain. */
    const float gain = firepower(bot, appraisal, arms, count) - appraisal->own.firepower;
    return gain > 1e-5F * appraisal->own.firepower ? gain : 0;
}

/* Health or armour that an enemy takes instead is damage that somebody must deal again. */
static float denial_of(const bw_bot *bot, const bw_appraisal *appraisal, const bw_item *item,
                       float amount)
{
    const float away = bw_min(bw_seconds(item->respawn_ms) / appraisal->horizon, 1);
    const float lasting =
        item->limit > bot->tables->rules.health.normal ? 1 : bot->skill.items.plain_denial;
    return bot->skill.items.denial * away * lasting * amount /
           (appraisal->stranger_health * (float)bw_imax(bot->team.opponents, 1));
}

/* Ammo that grows back is as good as having had, all along, what comes within the horizon. */
static float refilled_firepower(const bw_bot *bot, const bw_appraisal *appraisal)
{
    bw_armament arms[BW_MAX_WEAPONS];
    for (int32_t i = 0; i < appraisal->arm_count; i++) {
        const int32_t index = appraisal->arms[i].weapon;
        const bw_weapon *weapon = &bot->tables->weapons[index];
        const float times = appraisal->horizon / bw_seconds(weapon->refill.interval_ms);
        const float grown =
            bw_min(times * (float)weapon->refill.amount, (float)weapon->refill.limit);
        arms[i] = arm_of(bot, index, bot->now.self->inventory.ammo[index] + bw_round(grown));
    }
    return firepower(bot, appraisal, arms, appraisal->arm_count);
}

static float rune_firepower_gain(const bw_bot *bot, const bw_appraisal *appraisal,
                                 const bw_rune *rune)
{
    const float plain =
        rune->refills ? refilled_firepower(bot, appraisal) : appraisal->own.firepower;
    return plain * rune->damage * rune->fire_rate - appraisal->own.firepower;
}

/* Healing counts for what it restores during the horizon's fights. A quicker player is that much
 * harder to hit. */
static bw_strength with_rune(const bw_bot *bot, const bw_appraisal *appraisal,
                             const bw_item_gain *gain, bw_strength strength)
{
    const bw_rune *rune = &gain->item->rune;
    const float pulses =
        appraisal->traffic * appraisal->horizon / bw_seconds(bot->tables->rules.health.pulse_ms);
    const float healed = pulses * (float)(rune->fast_healing + rune->slow_healing) / 2;
    return (bw_strength){ (bw_max(strength.health, (float)rune->health) + healed) * rune->speed,
                          rune->allows_armour
                              ? bw_max(strength.armour, (float)rune->armour) * rune->speed
                              : 0,
                          strength.firepower + gain->amount, strength.absorbs, 1 };
}

bool bw_item_gain_of(const bw_bot *bot, const bw_appraisal *appraisal, int32_t item, int32_t count,
                     bw_item_gain *out)
{
    const bw_item *row = &bot->tables->items[item];
    const bw_inventory *inventory = &bot->now.self->inventory;
    const int32_t amount = count && row->kind != BW_ITEM_ARMOUR ? count : row->amount;
    *out = (bw_item_gain){ row, 0, row->value };
    if (row->kind == BW_ITEM_ARMOUR && !bw_own_rune(bot)->allows_armour)
        return false;
    switch (row->kind) {
    case BW_ITEM_RUNE:
        out->amount = rune_firepower_gain(bot, appraisal, &row->rune);
        return !inventory->has_rune;
    case BW_ITEM_HEALTH:
    case BW_ITEM_ARMOUR:
        out->amount = (float)amount;
        out->points += denial_of(bot, appraisal, row, out->amount);
        return row->kind == BW_ITEM_HEALTH
                   ? inventory->health < bw_handicapped(inventory, row->limit)
                   : bw_armour_converted(row, (float)inventory->armour, appraisal->own.absorbs) <
                         (float)bw_handicapped(inventory, row->limit);
    case BW_ITEM_WEAPON:
    case BW_ITEM_AMMO:
        out->amount = firepower_gain(bot, appraisal, row, amount);
        return bw_taste_weigh(bot, out);
    case BW_ITEM_HOLDABLE:
        return !inventory->has_holdable && row->value > 0;
    default:
        return row->value > 0;
    }
}

static void wear_tier(const bw_item_gain *gain, float chance, bw_strength *strength)
{
    const bw_item *item = gain->item;
    const float held = bw_armour_converted(item, strength->armour, strength->absorbs);
    if (held >= (float)item->limit)
        return;
    strength->armour =
        bw_mix(strength->armour, bw_min(held + gain->amount, (float)item->limit), chance);
    strength->absorbs = bw_mix(strength->absorbs, item->absorbs, chance);
}

void bw_item_gain_apply(const bw_bot *bot, const bw_appraisal *appraisal, const bw_item_gain *gain,
                        float chance, bw_strength *strength)
{
    const bw_item *item = gain->item;
    if (item->kind == BW_ITEM_RUNE) {
        /* Only one can be held, so a second on the way counts only if the first was not there. */
        const bw_strength after = with_rune(bot, appraisal, gain, *strength);
        const float share = chance * (1 - strength->rune_chance);
        strength->health = bw_mix(strength->health, after.health, share);
        strength->armour = bw_mix(strength->armour, after.armour, share);
        strength->firepower = bw_mix(strength->firepower, after.firepower, share);
        strength->rune_chance += share;
        return;
    }
    if (item->kind == BW_ITEM_ARMOUR && item->absorbs != BW_AUTO) {
        wear_tier(gain, chance, strength);
        return;
    }
    if (item->kind == BW_ITEM_HEALTH || item->kind == BW_ITEM_ARMOUR) {
        float *held = item->kind == BW_ITEM_HEALTH ? &strength->health : &strength->armour;
        *held +=
            chance * bw_clamp((float)bw_handicapped(&bot->now.self->inventory, item->limit) - *held,
                              0, gain->amount);
        return;
    }
    /* Only one weapon is fired at a time, so a second adds little unless it is the better. */
    const float gained = strength->firepower - appraisal->own.firepower;
    const float lesser = bw_min(gained, gain->amount);
    strength->firepower +=
        chance * (gain->amount - lesser + lesser * bot->skill.items.second_weapon);
}
