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
            damage += appraisal->shares[zone] * pace->damage[zone] * lasts;
            left -= lasts;
        }
    }
    return damage / horizon;
}

static void rank_weapons(const bw_bot *bot, int32_t zone, bw_appraisal *out)
{
    const bw_rules *rules = &bot->tables->rules;
    const bw_situation situation = bw_situation_at(rules, bw_zone_distance(rules, zone), 0);
    uint8_t *ranks = out->ranks[zone];
    for (int32_t weapon = 0; weapon < bot->tables->weapon_count; weapon++) {
        bw_prospect prospect = bw_prospect_of(bot, weapon, &situation);
        prospect.damage = bw_min(prospect.damage, out->stranger);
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
    out->stranger = bw_enemy_health(bot, BW_NONE);
    out->power = bw_is_powered(bot, BW_POWERUP_QUAD) ? bot->tables->rules.powerups.quad_damage : 1;
    for (int32_t zone = 0; zone < BW_ZONE_DISTANCES; zone++) {
        out->shares[zone] = bw_traffic_at_distance(bot, zone);
        rank_weapons(bot, zone, out);
    }
    out->own = (bw_fitness){ (float)inventory->health, (float)inventory->armour,
                             firepower(bot, out, &(kit){ inventory, BW_NONE, 0 }) };
    /* Where players start unarmed, they are still a danger once they have found something. */
    out->fresh_firepower = firepower(bot, out, &(kit){ NULL, BW_NONE, 0 });
    for (int32_t weapon = 0; weapon < bot->tables->weapon_count && out->fresh_firepower == 0;
         weapon++)
        out->fresh_firepower =
            out->paces[out->ranks[1][bot->tables->weapon_count - 1 - weapon]].damage[1];
    out->fresh_firepower = bw_max(out->fresh_firepower, out->own.firepower / BW_ZONE_DISTANCES);
    /* However safe it has been, the next enemy can at least use what it started with. */
    out->danger =
        bw_max(bw_traffic_danger(bot, out->fresh_firepower * bot->skill.traffic.enemy_firepower),
               out->fresh_firepower);
}

/* A death loses whatever the bot has collected, so it costs the well armed more. */
float bw_dying_rate(const bw_bot *bot, const bw_appraisal *appraisal, const bw_fitness *fitness)
{
    const float toughness = bw_toughness(&bot->tables->rules, fitness->health, fitness->armour);
    const float stake =
        sqrtf(bw_max(fitness->firepower / bw_max(appraisal->fresh_firepower, 1e-9F), 1));
    /* Nobody dies sooner than a second into a fight. */
    return bot->skill.goals.death_cost * stake * appraisal->danger /
           bw_max(toughness + appraisal->danger, 1e-9F);
}

float bw_fighting_rate(const bw_bot *bot, const bw_appraisal *appraisal, const bw_fitness *fitness,
                       float enemy_health)
{
    const float kills = fitness->firepower * appraisal->power /
                        bw_max(enemy_health + appraisal->fresh_firepower, 1e-3F);
    return bot->skill.goals.aggression * kills - bw_dying_rate(bot, appraisal, fitness);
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
    const kit with = { inventory, item->weapon, bw_imax(held, bw_imin(held + amount, limit)) };
    return bw_max(firepower(bot, appraisal, &with) - appraisal->own.firepower, 0);
}

/* Health or armour that an enemy takes instead is damage that somebody must deal again. */
static float denial_of(const bw_bot *bot, const bw_appraisal *appraisal, const bw_item *item,
                       float amount)
{
    const float away = bw_min((float)item->respawn_ms / (float)bot->skill.items.horizon_ms, 1);
    const float lasting = item->limit > bot->tables->rules.health.normal ? 1 : 0.5F;
    return bot->skill.items.denial * away * lasting * amount /
           (appraisal->stranger * (float)bw_imax(bot->team.opponents, 1));
}

bool bw_boon_of(const bw_bot *bot, const bw_appraisal *appraisal, int32_t item, int32_t count,
                bw_boon *out)
{
    const bw_item *row = &bot->tables->items[item];
    const bw_inventory *inventory = &bot->now.self->inventory;
    const int32_t amount = count && row->kind != BW_ITEM_ARMOUR ? count : row->amount;
    *out = (bw_boon){ row, 0, row->value };
    switch (row->kind) {
    case BW_ITEM_HEALTH:
    case BW_ITEM_ARMOUR:
        out->amount = (float)amount;
        out->points += denial_of(bot, appraisal, row, out->amount);
        return (row->kind == BW_ITEM_HEALTH ? inventory->health : inventory->armour) < row->limit;
    case BW_ITEM_WEAPON:
    case BW_ITEM_AMMO:
        out->amount = firepower_gain(bot, appraisal, row, amount);
        return out->amount > 0 || row->value > 0;
    case BW_ITEM_HOLDABLE:
        return !inventory->has_holdable && row->value > 0;
    default:
        return row->value > 0;
    }
}

void bw_boon_apply(const bw_appraisal *appraisal, const bw_boon *boon, float chance,
                   bw_fitness *fitness)
{
    const bw_item *item = boon->item;
    if (item->kind == BW_ITEM_HEALTH || item->kind == BW_ITEM_ARMOUR) {
        float *held = item->kind == BW_ITEM_HEALTH ? &fitness->health : &fitness->armour;
        *held += chance * bw_clamp((float)item->limit - *held, 0, boon->amount);
        return;
    }
    /* Only one weapon is fired at a time, so a second adds little unless it is the better. */
    const float gained = fitness->firepower - appraisal->own.firepower;
    const float lesser = bw_min(gained, boon->amount);
    fitness->firepower += chance * (boon->amount - lesser + lesser / BW_ZONE_DISTANCES);
}
