#include "tables/load/compose.h"

#include "base/number.h"
#include "base/scalar.h"
#include "base/trig.h"

void bw_draft_replace(bw_draft *draft)
{
    const bw_draft_record *weapons = draft->tables[BW_TABLE_WEAPONS].items;
    const bw_draft_record *heirs[BW_MAX_WEAPONS] = { NULL };
    for (int32_t i = 0; i < draft->tables[BW_TABLE_WEAPONS].count; i++) {
        const bw_draft_entry *replaces = bw_entry_of(&weapons[i], "replaces");
        const int32_t old = (int32_t)replaces->value.number;
        if (old == BW_NONE || weapons[i].enabled.value.number == 0)
            continue;
        if (old == i)
            bw_diagnose(draft->diagnostics, replaces->mark,
                        "%s cannot replace itself; name another weapon, or none", weapons[i].name);
        else if (heirs[old])
            bw_diagnose(draft->diagnostics,
                        bw_later(replaces, bw_entry_of(heirs[old], "replaces"))->mark,
                        "%s and %s both replace %s, and only one can lie in its places; have one "
                        "replace another weapon",
                        heirs[old]->name, weapons[i].name, weapons[old].name);
        heirs[old] = &weapons[i];
    }
    for (int32_t i = 0; i < draft->tables[BW_TABLE_ITEMS].count; i++) {
        bw_draft_entry *given = bw_entry_of(&draft->tables[BW_TABLE_ITEMS].items[i], "weapon");
        const int32_t old = (int32_t)given->value.number;
        if (old == BW_NONE || !heirs[old])
            continue;
        /* `show` then points at the line that did the replacing. */
        given->mark = bw_entry_of(heirs[old], "replaces")->mark;
        given->value = (bw_value){ (double)(heirs[old] - weapons), heirs[old]->name };
    }
}

static void refuse_flight(bw_diagnostics *out, const bw_draft_record *weapon)
{
    static const struct {
        const char *key, *verb;
    } needs[] = { { "gravity", "fall" }, { "bounce", "bounce" }, { "sticks", "stick" } };
    const bw_draft_entry *kind = bw_entry_of(weapon, "kind");
    for (int i = 0; i < BW_COUNT(needs); i++) {
        const bw_draft_entry *value = bw_entry_of(weapon, needs[i].key);
        if (value->value.number != 0 && bw_written_despite(value, kind))
            bw_diagnose(out, value->mark,
                        "%s is of kind %s, so it has no projectile that could %s; write \"kind: "
                        "projectile\", or remove %s",
                        weapon->name, kind->value.text, needs[i].verb, needs[i].key);
    }
}

static void check_seeker(bw_diagnostics *out, const bw_draft_record *weapon)
{
    const bw_draft_entry *guidance = bw_entry_of(weapon, "guidance");
    const bw_draft_entry *least = bw_entry_of(weapon, "seeking.least_space");
    const bw_draft_entry *most = bw_entry_of(weapon, "seeking.most_space");
    const bw_draft_entry *speed = bw_entry_of(weapon, "speed");
    const bw_draft_entry *turn = bw_entry_of(weapon, "steering.turn_rate");
    const double radius = speed->value.number / turn->value.number * (double)(180 / BW_PI);
    if (least->value.number > most->value.number)
        bw_diagnose(out, bw_later(least, most)->mark,
                    "in %s, seeking.least_space (%s) is more than seeking.most_space (%s); "
                    "change either",
                    weapon->name, bw_number(least->value.number).chars,
                    bw_number(most->value.number).chars);
    else if (radius > most->value.number)
        bw_diagnose(out, bw_later(bw_later(guidance, most), bw_later(speed, turn))->mark,
                    "%s needs %s units to turn in but looks only %s ahead, so it cannot "
                    "avoid a wall; lower speed, or raise steering.turn_rate or seeking.most_space",
                    weapon->name, bw_number(ceil(radius)).chars,
                    bw_number(most->value.number).chars);
}

static void check_guidance(bw_diagnostics *out, const bw_draft_record *weapon)
{
    const bw_draft_entry *guidance = bw_entry_of(weapon, "guidance");
    const bw_draft_entry *kind = bw_entry_of(weapon, "kind");
    const bw_draft_entry *gravity = bw_entry_of(weapon, "gravity");
    if ((int)guidance->value.number == BW_UNGUIDED)
        return;
    if ((int)kind->value.number != BW_PROJECTILE)
        bw_diagnose(out, bw_later(guidance, kind)->mark,
                    "%s has guidance, but only a projectile can steer; write \"kind: "
                    "projectile\" or \"guidance: none\"",
                    weapon->name);
    else if (gravity->value.number > 0)
        bw_diagnose(out, bw_later(guidance, gravity)->mark,
                    "%s has both guidance and gravity, but a guided projectile holds its "
                    "speed and cannot fall; write \"gravity: 0\" or \"guidance: none\"",
                    weapon->name);
    else if ((int)guidance->value.number == BW_SEEKER)
        check_seeker(out, weapon);
}

static void check_weapon(bw_diagnostics *out, const bw_draft_record *weapon)
{
    const bw_draft_entry *sticks = bw_entry_of(weapon, "sticks");
    const bw_draft_entry *bounce = bw_entry_of(weapon, "bounce");
    if (bw_entry_of(weapon, "kind")->value.number != BW_PROJECTILE)
        refuse_flight(out, weapon);
    else if (sticks->value.number != 0 && bounce->value.number > 0)
        bw_diagnose(out, bw_later(sticks, bounce)->mark,
                    "%s cannot both stick to a wall and bounce off it; write \"bounce: 0%%\" or "
                    "\"sticks: no\"",
                    weapon->name);

    check_guidance(out, weapon);

    const bw_draft_entry *start = bw_entry_of(weapon, "falloff.start");
    const bw_draft_entry *end = bw_entry_of(weapon, "falloff.end");
    if (start->value.number > end->value.number)
        bw_diagnose(out, bw_later(start, end)->mark,
                    "the damage of %s cannot finish fading before it starts to; make falloff.end "
                    "at least falloff.start",
                    weapon->name);

    const bw_draft_entry *cost = bw_entry_of(weapon, "ammo_per_shot");
    const bw_draft_entry *most = bw_entry_of(weapon, "max_ammo");
    if (cost->value.number > most->value.number)
        bw_diagnose(out, bw_later(cost, most)->mark,
                    "%s can never fire, as ammo_per_shot is more than max_ammo; change either",
                    weapon->name);
}

static void fill_record(const bw_draft_record *record, void *out)
{
    const bw_schema *schema = record->kind->schema;
    for (int32_t i = 0; i < schema->field_count; i++)
        bw_value_store(&schema->fields[i], record->entries[i].value, out);
}

static void check_projectile_limit(const bw_draft *draft)
{
    const bw_draft_record *weapons = draft->tables[BW_TABLE_WEAPONS].items, *worst = NULL;
    const bw_draft_record *rules_record = draft->tables[BW_TABLE_RULES].items;
    bw_rules rules = { 0 };
    fill_record(rules_record, &rules);
    int32_t total = 0, most = 0;
    for (int32_t i = 0; i < draft->tables[BW_TABLE_WEAPONS].count; i++) {
        bw_weapon weapon = { 0 };
        fill_record(&weapons[i], &weapon);
        const int32_t own = bw_most_projectiles(&weapon, &rules);
        total += own;
        worst = own > most ? &weapons[i] : worst;
        most = bw_imax(most, own);
    }
    if (!worst || total <= BW_MAX_PROJECTILES)
        return;
    static const char *const causes[] = { "reload", "fuse", "sticks", "arm", "stuck_life" };
    const bw_draft_entry *blamed = bw_entry_of(worst, "pellets");
    for (int i = 0; i < BW_COUNT(causes); i++)
        blamed = bw_later(blamed, bw_entry_of(worst, causes[i]));
    bw_diagnose(draft->diagnostics, blamed->mark,
                "one player could have %d projectiles out at once, %d of them from %s, and the "
                "limit is %d; lower its pellets or %s, or lengthen its reload",
                total, most, worst->name, BW_MAX_PROJECTILES,
                bw_entry_of(worst, "sticks")->value.number != 0 ? "stuck_life" : "fuse");
}

void bw_draft_check_weapons(const bw_draft *draft)
{
    for (int32_t i = 0; i < draft->tables[BW_TABLE_WEAPONS].count; i++)
        check_weapon(draft->diagnostics, &draft->tables[BW_TABLE_WEAPONS].items[i]);
    check_projectile_limit(draft);
}
