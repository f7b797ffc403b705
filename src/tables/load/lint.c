/* Warnings of values that are allowed, but probably not meant. */
#include <assert.h>
#include <string.h>

#include "base/number.h"
#include "base/scalar.h"
#include "base/unicode.h"
#include "tables/load/draft.h"
#include "tables/schema/movement.h"

/** A reload written with no unit is taken as seconds, but from this size up it is queried. */
static const double doubtful_reload_s = 10;
static const double ms_per_second = 1000;

static double number(const bw_draft_entry *value)
{
    return value->value.number;
}

/** Settings that do nothing unless another has one of certain values. */
typedef struct dependence {
    const char *on;
    uint32_t values; /**< A bit for each word's index; for a switch, bit 1 is yes. */
    const char *wanted;
    const char *keys[12];
} dependence;

static const dependence weapon_dependences[] = {
    { "kind",
      1U << BW_PROJECTILE,
      "projectile",
      { "speed", "speed_spread", "loft", "fuse", "head_start", "pull" } },
    { "kind", 1U << BW_MELEE | 1U << BW_INSTANT, "melee or instant", { "range", "pierce" } },
    { "guidance",
      1U << BW_HOMING | 1U << BW_SEEKER,
      "homing or seeker",
      { "steering.turn_rate", "steering.cone", "steering.range" } },
    { "guidance",
      1U << BW_SEEKER,
      "seeker",
      { "seeking.least_space", "seeking.most_space", "seeking.growth", "seeking.relief",
        "seeking.interval" } },
    { "sticks",
      1U << 1U,
      "yes",
      { "arm", "stuck_life", "proximity", "trip", "cling", "cling_growth" } },
    { "spread_shape",
      1U << BW_SPREAD_RINGS,
      "rings",
      { "pattern.rings", "pattern.inner", "pattern.jitter" } },
    { "starting", 1U << 1U, "yes", { "starting_ammo" } },
};

static const dependence item_dependences[] = {
    { "kind", 1U << BW_ITEM_WEAPON | 1U << BW_ITEM_AMMO, "weapon or ammo", { "weapon" } },
    { "kind", 1U << BW_ITEM_HEALTH | 1U << BW_ITEM_ARMOUR, "health or armour", { "limit" } },
    { "kind", 1U << BW_ITEM_ARMOUR, "armour", { "absorbs" } },
    { "kind", 1U << BW_ITEM_HEALTH, "health", { "wears_off" } },
    { "kind", 1U << BW_ITEM_POWERUP, "powerup", { "powerup" } },
    { "kind",
      1U << BW_ITEM_POWERUP | 1U << BW_ITEM_HOLDABLE,
      "powerup or holdable",
      { "duration" } },
    { "kind", 1U << BW_ITEM_HOLDABLE, "holdable", { "effect" } },
    { "kind",
      1U << BW_ITEM_RUNE,
      "rune",
      { "rune.speed", "rune.fire_rate", "rune.damage", "rune.health", "rune.armour",
        "rune.fast_healing", "rune.slow_healing", "rune.allows_armour", "rune.refills" } },
    { "effect",
      1U << BW_EFFECT_PORTAL,
      "portal",
      { "portal.life", "portal.delay", "portal.health" } },
    { "effect", 1U << BW_EFFECT_SHIELD, "shield", { "breach" } },
    { "effect",
      1U << BW_EFFECT_BLAST,
      "blast",
      { "blast.damage", "blast.radius", "blast.delay", "blast.wave_damage", "blast.wave_radius",
        "blast.wave_speed", "blast.growth", "blast.fuse" } },
    { "kind",
      ~(1U << BW_ITEM_POWERUP | 1U << BW_ITEM_RUNE),
      "health, armour, weapon or ammo",
      { "amount" } },
};

static void warn_of_unused(bw_diagnostics *out, const bw_draft_record *record,
                           const dependence *rule)
{
    const bw_draft_entry *cause = bw_entry_of(record, rule->on);
    if (rule->values >> (uint32_t)number(cause) & 1U)
        return;
    for (const char *const *key = rule->keys; *key; key++) {
        const bw_draft_entry *value = bw_entry_of(record, *key);
        if (bw_written_despite(value, cause) &&
            !bw_value_is_fallback(&record->kind->schema->fields[value - record->entries],
                                  value->value))
            bw_warn(out, value->mark,
                    "%s does nothing unless %s is %s; change that, or remove this", *key, rule->on,
                    rule->wanted);
    }
}

static void warn_of_harm(bw_diagnostics *out, const bw_draft_record *weapon)
{
    const bw_draft_entry *damage = bw_entry_of(weapon, "damage");
    const bw_draft_entry *splash = bw_entry_of(weapon, "splash_damage");
    const bw_draft_entry *radius = bw_entry_of(weapon, "splash_radius");
    if (number(splash) > 0 && number(radius) == 0)
        bw_warn(out, bw_later(splash, radius)->mark,
                "%s has splash_damage but no splash_radius, so its blast reaches nobody; give it "
                "a radius, or set splash_damage to 0",
                weapon->name);
    else if (number(damage) == 0 && number(splash) == 0 && number(bw_entry_of(weapon, "pull")) == 0)
        bw_warn(out, bw_later(damage, splash)->mark, "%s can harm nobody; give it some damage",
                weapon->name);
    else if (number(splash) == 0 && number(radius) > 0 && radius->order > splash->order)
        bw_warn(out, radius->mark,
                "%s has a splash_radius but no splash_damage; give it some, or remove this",
                weapon->name);
}

static void warn_of_flight(bw_diagnostics *out, const bw_draft_record *weapon)
{
    const bw_draft_entry *speed = bw_entry_of(weapon, "speed");
    const bw_draft_entry *spread = bw_entry_of(weapon, "speed_spread");
    const bw_draft_entry *fuse = bw_entry_of(weapon, "fuse");
    const bw_draft_entry *radius = bw_entry_of(weapon, "splash_radius");
    const double reach = number(speed) * number(fuse);
    if (number(spread) > number(speed))
        bw_warn(out, bw_later(speed, spread)->mark,
                "speed_spread is more than speed, so some shots of %s never move; change either",
                weapon->name);
    if (reach < number(radius) && number(bw_entry_of(weapon, "splash_damage")) > 0 &&
        number(bw_entry_of(weapon, "self_damage")) > 0)
        bw_warn(out, bw_later(bw_later(speed, fuse), radius)->mark,
                "%s flies only %s units before its fuse ends, so its blast reaches whoever fired "
                "it; raise speed or fuse, or lower splash_radius",
                weapon->name, bw_number_fixed(reach, 0).chars);
}

static void warn_of_falloff(bw_diagnostics *out, const bw_draft_record *weapon)
{
    const bw_draft_entry *keeps = bw_entry_of(weapon, "falloff.keeps");
    const bw_draft_entry *where =
        bw_later(bw_entry_of(weapon, "falloff.start"), bw_entry_of(weapon, "falloff.end"));
    if (where->is_given && !keeps->is_given)
        bw_warn(out, where->mark,
                "the damage of %s does not fade until falloff.keeps says how much is left; add "
                "\"keeps: 50%%\" or the like",
                weapon->name);
}

static bool lacks_unit(const bw_draft_entry *value)
{
    const char *at = value->mark.source;
    int32_t last = 0;
    for (int32_t i = 1; at && *at && i < value->mark.column + value->mark.width; i++) {
        const int32_t character = bw_utf8_next(&at);
        last = character >= '0' && character <= 'z' ? character : last;
    }
    return last >= '0' && last <= '9';
}

static void warn_of_reload(bw_diagnostics *out, const bw_draft_record *weapon)
{
    const bw_draft_entry *reload = bw_entry_of(weapon, "reload");
    const bw_number_text written = bw_number(number(reload));
    /* A weapon's own file may record a real game's figure, as the chaingun's does. */
    const bool is_override = reload->mark.file && strcmp(reload->mark.file, weapon->path) != 0;
    if (is_override && number(reload) < BW_TICK_MS / ms_per_second)
        bw_warn(out, reload->mark,
                "reload: the game fires at most once in %dms, so less is no faster; raise damage "
                "or pellets instead",
                BW_TICK_MS);
    else if (number(reload) >= doubtful_reload_s && lacks_unit(reload))
        bw_warn(out, reload->mark,
                "reload: %s means %s seconds; write %ss, or %sms if that is what you meant",
                written.chars, written.chars, written.chars, written.chars);
}

/** What the items offer of one weapon. */
typedef struct supply {
    bool weapon, ammo;
    bool is_replaced;
    const bw_draft_record *disabled; /**< An item that would have given the weapon, or NULL. */
} supply;

static void warn_of_supply(bw_diagnostics *out, const bw_draft_record *weapon, supply items)
{
    const bw_draft_entry *starting = bw_entry_of(weapon, "starting");
    const bw_draft_entry *given = bw_entry_of(weapon, "starting_ammo");
    const bw_draft_entry *cost = bw_entry_of(weapon, "ammo_per_shot");
    const bw_draft_entry *most = bw_entry_of(weapon, "max_ammo");
    const bool starts = number(starting) != 0;
    if ((items.is_replaced && !starts && !items.weapon) || number(cost) > number(most))
        return;
    if (!starts && !items.weapon && items.disabled && items.disabled->enabled.is_wildcard)
        return;
    if (!starts && !items.weapon && items.disabled)
        bw_warn(out, items.disabled->enabled.mark,
                "without item %s no map can supply the weapon %s; disable the weapon instead, "
                "which takes its ammo away too",
                items.disabled->name, weapon->name);
    else if (!starts && !items.weapon)
        bw_warn(out, starting->mark,
                "no map can supply %s, as no item gives it and nobody starts with it; write "
                "\"starting: yes\", or \"replaces:\" and the weapon whose places it takes",
                weapon->name);
    else if (number(cost) > (starts ? number(given) : 0) && !items.ammo)
        bw_warn(out, bw_later(cost, bw_later(given, starting))->mark,
                "%s can never fire, as no item gives ammo for it; add one, or %s", weapon->name,
                starts ? "raise starting_ammo" : "raise its pickup's amount");
    else if (number(cost) > number(given) && starts)
        bw_warn(out, bw_later(cost, bw_later(given, starting))->mark,
                "players start with %s but cannot fire it; raise starting_ammo", weapon->name);
    else if (starts && number(given) > number(most))
        bw_warn(out, bw_later(given, most)->mark,
                "starting_ammo is more than max_ammo, so players get only %s; change either",
                bw_number(number(most)).chars);
}

static void warn_of_item(bw_diagnostics *out, const bw_draft_record *item)
{
    for (int i = 0; i < BW_COUNT(item_dependences); i++)
        warn_of_unused(out, item, &item_dependences[i]);
    const bw_draft_entry *kind = bw_entry_of(item, "kind");
    const bool is_held = number(kind) == BW_ITEM_HOLDABLE;
    const bw_effect effect =
        is_held ? (bw_effect)number(bw_entry_of(item, "effect")) : BW_EFFECT_NONE;
    const bool lasts = number(kind) == BW_ITEM_POWERUP || effect == BW_EFFECT_SHIELD;
    if ((is_held && !lasts && effect != BW_EFFECT_HEAL) || number(kind) == BW_ITEM_RUNE)
        return;
    const bw_draft_entry *size = bw_entry_of(item, lasts ? "duration" : "amount");
    const bw_draft_entry *limit = bw_entry_of(item, "limit");
    const bool heals = number(kind) == BW_ITEM_HEALTH || number(kind) == BW_ITEM_ARMOUR;
    if (number(size) == 0 && number(kind) != BW_ITEM_WEAPON)
        bw_warn(out, bw_later(kind, size)->mark, "item %s gives nothing; raise its %s", item->name,
                lasts ? "duration" : "amount");
    else if (heals && number(size) > number(limit))
        bw_warn(out, bw_later(size, limit)->mark,
                "item %s raises nobody past its limit of %s, which is less than its amount; raise "
                "limit too",
                item->name, bw_number(number(limit)).chars);
}

static void warn_of_weapons(const bw_draft *draft, const supply *supplies)
{
    bw_diagnostics *out = draft->diagnostics;
    const bw_draft_entry *last_starting = NULL;
    const bool has_pickups = number(bw_entry_of(draft->tables[BW_TABLE_RULES].items,
                                                "spawning.loadout")) == BW_LOADOUT_PICKUPS;
    bool any_starts = false;
    for (int32_t i = 0; i < draft->tables[BW_TABLE_WEAPONS].count; i++) {
        const bw_draft_record *weapon = &draft->tables[BW_TABLE_WEAPONS].items[i];
        for (int rule = 0; rule < BW_COUNT(weapon_dependences); rule++)
            warn_of_unused(out, weapon, &weapon_dependences[rule]);
        warn_of_harm(out, weapon);
        if (number(bw_entry_of(weapon, "kind")) == BW_PROJECTILE)
            warn_of_flight(out, weapon);
        warn_of_falloff(out, weapon);
        warn_of_reload(out, weapon);
        const bw_draft_entry *starting = bw_entry_of(weapon, "starting");
        if (has_pickups || number(starting) != 0)
            warn_of_supply(out, weapon, supplies[i]);
        any_starts = any_starts || number(starting) != 0;
        last_starting = last_starting ? bw_later(starting, last_starting) : starting;
    }
    if (last_starting && !any_starts)
        bw_warn(out, last_starting->mark,
                "players start with no weapon at all; set \"starting: yes\" on one");
}

static void warn_of_pair(bw_diagnostics *out, const bw_draft_record *record, int32_t low,
                         int32_t high)
{
    const bw_field *fields = record->kind->schema->fields;
    bw_text text = { 0 };
    bw_text_format(&text, "%s (", fields[low].key);
    bw_value_write(&fields[low], record->entries[low].value, &text);
    bw_text_format(&text, ") is more than %s (", fields[high].key);
    bw_value_write(&fields[high], record->entries[high].value, &text);
    bw_warn(out, bw_later(&record->entries[low], &record->entries[high])->mark,
            "%s); change either", bw_text_string(&text));
    bw_text_free(&text);
}

/* Presets that inherit both values share one warning. */
static void warn_of_order(const bw_draft *draft, bw_table_id table, const char *low_key,
                          const char *high_key)
{
    const bw_draft_record *records = draft->tables[table].items;
    const int32_t low = bw_schema_find(bw_table_kinds[table].schema, low_key);
    const int32_t high = bw_schema_find(bw_table_kinds[table].schema, high_key);
    assert(low != BW_NONE && high != BW_NONE);
    for (int32_t i = 0; i < draft->tables[table].count; i++) {
        const bw_draft_entry *values = records[i].entries;
        bool is_news = number(&values[low]) > number(&values[high]);
        const bw_draft_entry *blamed = bw_later(&values[low], &values[high]);
        for (int32_t j = 0; is_news && j < i; j++) {
            const bw_draft_entry *earlier = records[j].entries;
            is_news = number(&earlier[low]) <= number(&earlier[high]) ||
                      bw_later(&earlier[low], &earlier[high])->order != blamed->order;
        }
        if (is_news)
            warn_of_pair(draft->diagnostics, &records[i], low, high);
    }
}

static const struct {
    bw_table_id table;
    const char *low, *high;
} orders[] = {
    { BW_TABLE_RULES, "movement.crouched_head", "movement.head" },
    { BW_TABLE_RULES, "movement.eye", "movement.head" },
    { BW_TABLE_RULES, "movement.crouched_eye", "movement.crouched_head" },
    { BW_TABLE_RULES, "movement.fall_speed", "movement.far_fall_speed" },
    { BW_TABLE_RULES, "combat.shortest_stagger", "combat.longest_stagger" },
    { BW_TABLE_RULES, "powerups.earliest", "powerups.latest" },
    { BW_TABLE_SKILLS, "footwork.shortest_strafe", "footwork.longest_strafe" },
};

static int32_t weapon_of(const bw_draft *draft, const bw_draft_record *item)
{
    return bw_draft_find(draft, BW_TABLE_WEAPONS, bw_entry_of(item, "weapon")->value.text);
}

void bw_draft_lint(const bw_draft *draft)
{
    supply supplies[BW_MAX_WEAPONS] = { { .disabled = NULL } };
    for (int32_t i = 0; i < draft->tables[BW_TABLE_WEAPONS].count; i++) {
        const double old =
            number(bw_entry_of(&draft->tables[BW_TABLE_WEAPONS].items[i], "replaces"));
        if (old != BW_NONE)
            supplies[(int32_t)old].is_replaced = true;
    }
    for (int32_t i = 0; i < draft->tables[BW_TABLE_ITEMS].count; i++) {
        const bw_draft_record *item = &draft->tables[BW_TABLE_ITEMS].items[i];
        warn_of_item(draft->diagnostics, item);
        const double kind = number(bw_entry_of(item, "kind"));
        const int32_t weapon = weapon_of(draft, item);
        if (weapon == BW_NONE || (kind != BW_ITEM_WEAPON && kind != BW_ITEM_AMMO))
            continue;
        supplies[weapon].weapon |= kind == BW_ITEM_WEAPON;
        supplies[weapon].ammo |= number(bw_entry_of(item, "amount")) > 0;
    }
    for (int32_t i = 0; i < draft->disabled.count; i++) {
        const bw_draft_record *item = &draft->disabled.items[i];
        if (item->kind != &bw_table_kinds[BW_TABLE_ITEMS] ||
            number(bw_entry_of(item, "kind")) != BW_ITEM_WEAPON)
            continue;
        const int32_t weapon = weapon_of(draft, item);
        if (weapon != BW_NONE)
            supplies[weapon].disabled = item;
    }
    warn_of_weapons(draft, supplies);
    for (int i = 0; i < BW_COUNT(orders); i++)
        warn_of_order(draft, orders[i].table, orders[i].low, orders[i].high);
}
