#include "tables/client.h"

#include <string.h>

#include "base/scalar.h"
#include "base/text.h"

/** The client's weapons: what kind each is, and its numbers for the weapon and its ammo as items.
 */
static const struct {
    bw_weapon_kind kind;
    uint8_t item, ammo;
} stock[BW_LOOKS] = {
    [BW_LIKE_GAUNTLET] = { BW_MELEE, 8, 19 },      [BW_LIKE_MACHINEGUN] = { BW_INSTANT, 10, 19 },
    [BW_LIKE_SHOTGUN] = { BW_INSTANT, 9, 18 },     [BW_LIKE_GRENADE] = { BW_PROJECTILE, 11, 20 },
    [BW_LIKE_ROCKET] = { BW_PROJECTILE, 12, 23 },  [BW_LIKE_LIGHTNING] = { BW_INSTANT, 13, 22 },
    [BW_LIKE_RAILGUN] = { BW_INSTANT, 14, 24 },    [BW_LIKE_PLASMA] = { BW_PROJECTILE, 15, 21 },
    [BW_LIKE_BFG] = { BW_PROJECTILE, 16, 25 },     [BW_LIKE_HOOK] = { BW_PROJECTILE, 17, 39 },
    [BW_LIKE_NAILGUN] = { BW_PROJECTILE, 49, 39 }, [BW_LIKE_MINES] = { BW_PROJECTILE, 50, 40 },
    [BW_LIKE_CHAINGUN] = { BW_INSTANT, 51, 41 },
};

/** The client's health and armour, each kind from least to most. */
static const struct {
    bw_item_kind kind;
    const char *classname;
    int32_t amount;
    uint8_t item;
} supplies[] = {
    { BW_ITEM_ARMOUR, "item_armor_shard", 5, 1 },   { BW_ITEM_ARMOUR, "item_armor_combat", 50, 2 },
    { BW_ITEM_ARMOUR, "item_armor_body", 100, 3 },  { BW_ITEM_HEALTH, "item_health_small", 5, 4 },
    { BW_ITEM_HEALTH, "item_health", 25, 5 },       { BW_ITEM_HEALTH, "item_health_large", 50, 6 },
    { BW_ITEM_HEALTH, "item_health_mega", 100, 7 },
};

enum { QUAD_ITEM = 28 };
static const uint8_t holdables[] = {
    [BW_EFFECT_NONE] = 37,  [BW_EFFECT_HEAL] = 27,   [BW_EFFECT_TELEPORT] = 26,
    [BW_EFFECT_BLAST] = 36, [BW_EFFECT_SHIELD] = 38, [BW_EFFECT_PORTAL] = 37
};

uint8_t bw_client_weapon_item(bw_look look)
{
    return stock[look].item;
}

int32_t bw_client_amount_in_name(uint8_t item)
{
    /* The last is the Mega Health. */
    for (int32_t i = 0; i < BW_COUNT(supplies) - 1; i++)
        if (supplies[i].item == item && supplies[i].kind == BW_ITEM_HEALTH)
            return supplies[i].amount;
    return 0;
}

/* Each bound lies between two of the client's own weapons. */
static bw_look nearest_look(const bw_weapon *weapon)
{
    enum { RAPID_MS = 300, SLOW_MS = 700, BEAM_RANGE = 1500, GREAT_BLAST = 160 };
    if (weapon->kind == BW_MELEE)
        return BW_LIKE_GAUNTLET;
    if (weapon->kind == BW_INSTANT) {
        if (weapon->pellets > 1)
            return BW_LIKE_SHOTGUN;
        if (weapon->reload_ms >= SLOW_MS)
            return BW_LIKE_RAILGUN;
        if (weapon->reload_ms > BW_TICK_MS)
            return BW_LIKE_MACHINEGUN;
        return weapon->range < BEAM_RANGE ? BW_LIKE_LIGHTNING : BW_LIKE_CHAINGUN;
    }
    if (bw_is_hook(weapon))
        return BW_LIKE_HOOK;
    if (weapon->sticks)
        return BW_LIKE_MINES;
    if (weapon->guidance != BW_UNGUIDED || weapon->splash_radius >= GREAT_BLAST)
        return weapon->gravity > 0 ? BW_LIKE_GRENADE : BW_LIKE_BFG;
    if (weapon->gravity > 0 || weapon->bounce > 0)
        return BW_LIKE_GRENADE;
    if (weapon->splash_damage == 0)
        return BW_LIKE_NAILGUN;
    return weapon->reload_ms < RAPID_MS ? BW_LIKE_PLASMA : BW_LIKE_ROCKET;
}

static bw_look look_named(const char *name)
{
    for (bw_look look = BW_LIKE_GAUNTLET; look < BW_LOOKS; look++)
        if (strcmp(bw_look_names[look], name) == 0)
            return look;
    return BW_LIKE_AUTO;
}

static bw_weapon_looks looks_of(const bw_weapon *weapon)
{
    const bw_look named = look_named(weapon->name);
    bw_weapon_looks looks = { .held = weapon->look };
    if (looks.held == BW_LIKE_AUTO)
        looks.held = named != BW_LIKE_AUTO ? named : nearest_look(weapon);
    looks.shot = stock[looks.held].kind == weapon->kind ? looks.held : nearest_look(weapon);
    looks.is_stock = looks.held == named;
    return looks;
}

static void give_key(bw_weapon_looks *looks, bw_look key, bool *taken)
{
    if (looks->key == BW_LIKE_AUTO && key != BW_LIKE_AUTO && !taken[key]) {
        looks->key = key;
        taken[key] = true;
    }
}

/* The client selects the stock weapon of whatever is picked up, so a replacement needs that one's
 * key more than the replaced weapon does. */
static void give_keys(const bw_tables *tables, bw_weapon_looks *looks)
{
    bool taken[BW_LOOKS] = { false };
    for (int32_t i = 0; i < tables->weapon_count; i++)
        if (tables->weapons[i].replaces != BW_NONE)
            give_key(&looks[i], look_named(tables->weapons[tables->weapons[i].replaces].name),
                     taken);
    for (int32_t i = 0; i < tables->weapon_count; i++)
        give_key(&looks[i], look_named(tables->weapons[i].name), taken);
    for (int32_t i = 0; i < tables->weapon_count; i++)
        if (look_named(tables->weapons[i].name) == BW_LIKE_AUTO)
            give_key(&looks[i], looks[i].held, taken);
    for (int32_t i = 0; i < tables->weapon_count; i++)
        if (look_named(tables->weapons[i].name) == BW_LIKE_AUTO)
            give_key(&looks[i], BW_LIKE_HOOK, taken);
}

static uint8_t supply_item(const bw_item *item)
{
    uint8_t nearest = 0;
    for (int32_t i = 0; i < BW_COUNT(supplies); i++) {
        if (supplies[i].kind != item->kind)
            continue;
        if (bw_compare_folded(supplies[i].classname, item->classname) == 0)
            return supplies[i].item;
        if (nearest == 0 || item->amount >= supplies[i].amount)
            nearest = supplies[i].item;
    }
    return nearest;
}

/** The client's runes are for speed, for protection, for damage and for ammo, in that order. */
static uint8_t rune_item(const bw_rune *rune)
{
    if (rune->speed > 1)
        return BW_FIRST_RUNE_ITEM;
    if (rune->damage > 1)
        return BW_FIRST_RUNE_ITEM + 2;
    return rune->refills || rune->fire_rate > 1 ? BW_FIRST_RUNE_ITEM + 3 : BW_FIRST_RUNE_ITEM + 1;
}

static uint8_t item_of(const bw_item *item, const bw_weapon_looks *weapons)
{
    const bw_look look = item->weapon == BW_NONE ? BW_LIKE_MACHINEGUN : weapons[item->weapon].held;
    switch (item->kind) {
    case BW_ITEM_HEALTH:
    case BW_ITEM_ARMOUR:
        return supply_item(item);
    case BW_ITEM_WEAPON:
        return stock[look].item;
    case BW_ITEM_AMMO:
        return stock[look].ammo;
    case BW_ITEM_POWERUP:
        return (uint8_t)(QUAD_ITEM + bw_imax((int32_t)item->powerup - BW_POWERUP_QUAD, 0));
    case BW_ITEM_RUNE:
        return rune_item(&item->rune);
    case BW_ITEM_HOLDABLE:
        break;
    }
    return holdables[item->effect];
}

void bw_looks_choose(const bw_tables *tables, bw_looks *out)
{
    for (int32_t i = 0; i < tables->weapon_count; i++)
        out->weapons[i] = looks_of(&tables->weapons[i]);
    give_keys(tables, out->weapons);
    for (int32_t i = 0; i < tables->item_count; i++)
        out->items[i] = item_of(&tables->items[i], out->weapons);
}

const char *bw_client_unpredictable_hook(const bw_tables *tables)
{
    const float clients_pull = 800;
    for (int32_t i = 0; i < tables->weapon_count; i++)
        if (bw_is_hook(&tables->weapons[i]) && tables->weapons[i].pull != clients_pull)
            return tables->weapons[i].name;
    return NULL;
}

const char *bw_client_unpredictable_rule(const bw_tables *tables)
{
    const bw_movement *movement = &tables->rules.movement;
#define RULE(key, fixed)                  \
    {                                     \
#key, (float)movement->key, fixed \
    }
    /* The client is told the speed and the gravity, as whole numbers. The rest is built into it. */
    const struct {
        const char *key;
        float ours, theirs;
    } rules[] = {
        RULE(run_speed, truncf(movement->run_speed)),
        RULE(gravity, truncf(movement->gravity)),
        RULE(crouch_speed, 0.25F),
        RULE(swim_speed, 0.5F),
        RULE(ground_acceleration, 10),
        RULE(air_acceleration, 1),
        RULE(air_braking, movement->air_braking == BW_AUTO ? BW_AUTO : 1),
        RULE(air_control, 0),
        RULE(strafe_acceleration, BW_AUTO),
        { "double_jump", (float)movement->double_jump_ms * movement->double_jump_speed, 0 },
        RULE(ramp_jump, 0),
        { "held_jump", (float)movement->held_jump_ms, 0 },
        RULE(swim_acceleration, 4),
        RULE(flight_acceleration, 8),
        RULE(ground_friction, 6),
        RULE(water_friction, 1),
        RULE(flight_friction, 3),
        RULE(stop_speed, 100),
        RULE(jump_speed, 270),
        RULE(step_height, 18),
        RULE(flattest_wall, 0.7F),
        RULE(sink_speed, 60),
        RULE(water_jump_forward, 200),
        RULE(water_jump_up, 350),
        RULE(water_jump_reach, 30),
        { "water_jump", (float)movement->water_jump_ms, 2000 },
        RULE(hard_landing_speed, 200),
        { "hard_landing", (float)movement->hard_landing_ms, 250 },
        RULE(half_width, 15),
        RULE(feet, 24),
        RULE(head, 32),
        RULE(crouched_head, 16),
        RULE(eye, 26),
        RULE(crouched_eye, 12),
    };
#undef RULE
    for (int32_t i = 0; i < BW_COUNT(rules); i++)
        if (fabsf(rules[i].ours - rules[i].theirs) > 1e-5F)
            return rules[i].key;
    return NULL;
}
