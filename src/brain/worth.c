#include "brain/worth.h"

#include "brain/mind.h"
#include "brain/weapon_choice.h"

/** The bot's weapons and ammo, but for one weapon's. */
typedef struct kit {
    const bw_inventory *inventory; /**< NULL for what players start with. */
    int32_t weapon, ammo;
} kit;

/* Below 0 when the weapon is not held. */
static int32_t ammo_in(const bw_bot *bot, const kit *with, int32_t weapon)
{
    const bw_weapon *row = &bot->tables->weapons[weapon];
    if (weapon == with->weapon)
        return with->ammo;
    if (!with->inventory)
        return row->starting ? row->starting_ammo : -1;
    return with->inventory->holds[weapon] ? with->inventory->ammo[weapon] : -1;
}

/* The mean damage a second of fights at each distance, with the best weapon until it is empty and
 * then the next best. */
static float firepower(const bw_bot *bot, const bw_appraisal *appraisal, const kit *with)
{
    const float horizon = bw_seconds(bot->skill.items.ammo_horizon_ms);
    float damage = 0;
    for (int32_t zone = 0; zone < BW_ZONE_DISTANCES; zone++) {
        float left = horizon;
        for (int32_t rank = 0; rank < bot->tables->weapon_count && left > 0; rank++) {
            const int32_t weapon = appraisal->ranks[zone][rank];
            const struct bw_pace *pace = &appraisal->paces[weapon];
            const int32_t ammo = ammo_in(bot, with, weapon);
            if (ammo < 0)
                continue;
            const float lasts =
                pace->ammo[zone] > 0 ? bw_min((float)ammo / pace->ammo[zone], left) : left;
            damage += pace->damage[zone] * lasts;
            left -= lasts;
        }
    }
    return damage / (horizon * BW_ZONE_DISTANCES);
}

static void rank_weapons(const bw_bot *bot, int32_t zone, bw_appraisal *out)
{
    const bw_rules *rules = &bot->tables->rules;
    const bw_situation situation = bw_situation_at(rules, bw_zone_distance(rules, zone), 0);
    uint8_t *ranks = out->ranks[zone];
    for (int32_t weapon = 0; weapon < bot->tables->weapon_count; weapon++) {
        const bw_prospect prospect = bw_prospect_of(bot, weapon, &situation);
        const float damage = out->paces[weapon].damage[zone] = bw_damage_rate(&prospect);
        out->paces[weapon].ammo[zone] = (float)bot->tables->weapons[weapon].ammo_per_shot *
                                        prospect.fire_rate * prospect.in_range / prospect.reload;
        int32_t rank = weapon;
        for (; rank > 0 && out->paces[ranks[rank - 1]].damage[zone] < damage; rank--)
            ranks[rank] = ranks[rank - 1];
        ranks[rank] = (uint8_t)weapon;
    }
}

void bw_appraise(const bw_bot *bot, bw_appraisal *out)
{
    const bw_inventory *inventory = &bot->now.self->inventory;
    for (int32_t zone = 0; zone < BW_ZONE_DISTANCES; zone++)
        rank_weapons(bot, zone, out);
    out->toughness = bw_own_toughness(bot);
    out->firepower = firepower(bot, out, &(kit){ inventory, BW_NONE, 0 });
}

/* Close to the logarithm of the ratio for small gains, and never more than 2, even from nothing. */
static float gain(float before, float after)
{
    return after > before ? 2 * (after - before) / (after + before) : 0;
}

static int32_t topped_up(int32_t held, int32_t amount, int32_t limit)
{
    return held >= limit ? held : bw_imin(held + amount, limit);
}

static float firepower_gain(const bw_bot *bot, const bw_appraisal *appraisal, const bw_item *item,
                            int32_t amount)
{
    const bw_inventory *inventory = &bot->now.self->inventory;
    if (item->weapon == BW_NONE || (item->kind == BW_ITEM_AMMO && !inventory->holds[item->weapon]))
        return 0;
    const int32_t held = inventory->ammo[item->weapon];
    if (item->kind == BW_ITEM_WEAPON)
        amount = held < amount ? amount - held : bot->tables->rules.pickups.spare_ammo;
    const kit with = { inventory, item->weapon,
                       topped_up(held, amount, bot->tables->weapons[item->weapon].max_ammo) };
    return gain(appraisal->firepower, firepower(bot, appraisal, &with));
}

float bw_item_worth(const bw_bot *bot, const bw_appraisal *appraisal, int32_t item, int32_t count)
{
    const bw_item *row = &bot->tables->items[item];
    const bw_inventory *inventory = &bot->now.self->inventory;
    const int32_t amount = count ? count : row->amount;
    int32_t health = inventory->health;
    int32_t armour = inventory->armour;
    switch (row->kind) {
    case BW_ITEM_HEALTH:
        health = topped_up(health, amount, row->limit);
        break;
    case BW_ITEM_ARMOUR:
        armour = topped_up(armour, row->amount, row->limit);
        break;
    case BW_ITEM_POWERUP:
        return row->value;
    default:
        return row->value + firepower_gain(bot, appraisal, row, amount);
    }
    const bool taken = health > inventory->health || armour > inventory->armour;
    return taken
               ? row->value + gain(appraisal->toughness,
                                   bw_toughness(&bot->tables->rules, (float)health, (float)armour))
               : 0;
}

float bw_damage_price(const bw_appraisal *appraisal, float damage)
{
    return gain(bw_max(appraisal->toughness - damage, 0), appraisal->toughness);
}

float bw_winning_chance(const bw_bot *bot, const bw_appraisal *appraisal)
{
    const bw_rules *rules = &bot->tables->rules;
    const float power = bw_is_powered(bot, BW_POWERUP_QUAD) ? rules->powerups.quad_damage : 1;
    const float own = appraisal->toughness * appraisal->firepower * power;
    const float fresh = bw_toughness(&bot->tables->rules, (float)rules->spawning.health,
                                     (float)rules->spawning.armour) *
                        firepower(bot, appraisal, &(kit){ NULL, BW_NONE, 0 });
    return own > 0 ? own / (own + fresh) : 0;
}
