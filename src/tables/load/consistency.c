/* Errors that no single descriptor row can find: values that are each in range, but cannot be used
 * together. lint.c has the warnings. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/number.h"
#include "base/scalar.h"
#include "base/trig.h"
#include "tables/load/draft.h"
#include "tables/schema/name.h"
#include "tables/schema/text_list.h"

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

static void check_weapons(const bw_draft *draft)
{
    for (int32_t i = 0; i < draft->tables[BW_TABLE_WEAPONS].count; i++)
        check_weapon(draft->diagnostics, &draft->tables[BW_TABLE_WEAPONS].items[i]);
    check_projectile_limit(draft);
}

static void require_named(const bw_draft *draft, const bw_draft_record *item, const char *key)
{
    const bw_draft_entry *kind = bw_entry_of(item, "kind");
    const bw_draft_entry *named = bw_entry_of(item, key);
    if (strcmp(named->value.text, "none") == 0)
        bw_diagnose(draft->diagnostics, bw_later(kind, named)->mark,
                    "item %s is of kind %s but names no %s; add \"%s: NAME\"", item->name,
                    kind->value.text, key, key);
}

static void check_item(const bw_draft *draft, int32_t index)
{
    const bw_draft_record *items = draft->tables[BW_TABLE_ITEMS].items;
    const bw_item_kind kind = (bw_item_kind)bw_entry_of(&items[index], "kind")->value.number;
    if (kind == BW_ITEM_WEAPON || kind == BW_ITEM_AMMO)
        require_named(draft, &items[index], "weapon");
    if (kind == BW_ITEM_POWERUP)
        require_named(draft, &items[index], "powerup");
    if (kind == BW_ITEM_HOLDABLE)
        require_named(draft, &items[index], "effect");
}

typedef struct placed_item {
    const char *name;
    const bw_draft_entry *classname;
} placed_item;

static int compare_placed(const void *left, const void *right)
{
    const placed_item *a = left;
    const placed_item *b = right;
    const int order = bw_compare_folded(a->classname->value.text, b->classname->value.text);
    return order ? order : strcmp(a->name, b->name);
}

static void check_classnames(const bw_draft *draft)
{
    const int32_t count = draft->tables[BW_TABLE_ITEMS].count;
    placed_item *placed = BW_NEW(placed_item, count);
    for (int32_t i = 0; i < count; i++) {
        const bw_draft_record *item = &draft->tables[BW_TABLE_ITEMS].items[i];
        placed[i] = (placed_item){ item->name, bw_entry_of(item, "classname") };
    }
    qsort(placed, (size_t)count, sizeof *placed, compare_placed);
    for (int32_t i = 1; i < count; i++) {
        const bw_draft_entry *own = placed[i].classname;
        const bw_draft_entry *other = placed[i - 1].classname;
        if (bw_compare_folded(own->value.text, other->value.text) == 0)
            bw_diagnose(draft->diagnostics, bw_later(own, other)->mark,
                        "items %s and %s both appear where a map places %s; give one another "
                        "classname",
                        placed[i - 1].name, placed[i].name, own->value.text);
    }
    free(placed);
}

static void check_zones(const bw_draft *draft)
{
    static const char *const keys[] = { "zones.close", "zones.mid", "zones.far", "zones.distant" };
    const bw_draft_record *rules = draft->tables[BW_TABLE_RULES].items;
    for (int i = 1; i < BW_COUNT(keys); i++) {
        const bw_draft_entry *nearer = bw_entry_of(rules, keys[i - 1]);
        const bw_draft_entry *further = bw_entry_of(rules, keys[i]);
        if ((float)nearer->value.number >= (float)further->value.number)
            bw_diagnose(draft->diagnostics, bw_later(nearer, further)->mark,
                        "%s (%s) must be less than %s (%s); change either", keys[i - 1],
                        bw_number(nearer->value.number).chars, keys[i],
                        bw_number(further->value.number).chars);
    }
}

static const bw_draft_entry *entry_in(const bw_draft_record *rule, const char *section,
                                      const char *key)
{
    char name[32];
    snprintf(name, sizeof name, "%s.%s", section, key);
    return bw_entry_of(rule, name);
}

static bool is_about_a_team(const bw_draft_record *rule)
{
    return (bw_topic)bw_entry_of(rule, "about")->value.number == BW_ABOUT_TEAM;
}

static void check_condition(const bw_draft *draft, const bw_draft_record *rule, const char *section)
{
    const bw_draft_entry *watched = entry_in(rule, section, "variable");
    const bw_draft_entry *least = entry_in(rule, section, "at_least");
    const bw_draft_entry *most = entry_in(rule, section, "at_most");
    const bw_variable variable = (bw_variable)watched->value.number;
    const bw_measure measure = (bw_measure)entry_in(rule, section, "measure")->value.number;
    if (variable == BW_VARIABLE_NONE)
        return;
    if (!least->is_given && !most->is_given)
        bw_diagnose(draft->diagnostics, watched->mark,
                    "\"%s\" would always be true; give it at_least or at_most", section);
    if (least->value.number > most->value.number)
        bw_diagnose(draft->diagnostics, bw_later(least, most)->mark,
                    "%s.at_least is above %s.at_most, so this comment could never be made", section,
                    section);
    if (variable == BW_VARIABLE_POSITION && measure < BW_MEASURE_TREND)
        bw_diagnose(draft->diagnostics, watched->mark,
                    "a position is not one number; set %s.measure to spread or trend", section);
    if (variable >= BW_VARIABLE_HEALTH && is_about_a_team(rule))
        bw_diagnose(draft->diagnostics, watched->mark,
                    "a team has no %s; watch another variable, or write \"about: player\"",
                    watched->value.text);
}

static void check_line(const bw_draft *draft, const bw_draft_record *rule, const char *key)
{
    const bw_draft_entry *line = entry_in(rule, "lines", key);
    const bool team = is_about_a_team(rule);
    for (const char *at = strchr(line->value.text, '{'); at; at = strchr(at, '{')) {
        const int32_t blank = bw_blank_read(&at);
        if (blank == BW_BLANK_UNKNOWN || (team && blank >= BW_VARIABLE_HEALTH)) {
            bw_diagnose(draft->diagnostics, line->mark,
                        "this line has a name in braces that cannot be filled in; use {name}, "
                        "{rival}, {score}, "
                        "{lead}, {kills}, {deaths}, {streak}%s",
                        team ? " or {losses}" : ", {losses}, {health}, {age} or {speed}");
            return;
        }
    }
}

static void check_commentary(const bw_draft *draft)
{
    static const char *const sections[BW_COMMENTARY_CONDITIONS] = { "when", "and", "also" };
    static const char *const lines[BW_COMMENTARY_LINES] = { "first", "second", "third" };
    for (int32_t i = 0; i < draft->tables[BW_TABLE_COMMENTARY].count; i++) {
        const bw_draft_record *rule = &draft->tables[BW_TABLE_COMMENTARY].items[i];
        for (int32_t j = 0; j < BW_COMMENTARY_CONDITIONS; j++)
            check_condition(draft, rule, sections[j]);
        for (int32_t j = 0; j < BW_COMMENTARY_LINES; j++)
            check_line(draft, rule, lines[j]);
    }
}

void bw_draft_check_tastes(bw_draft *draft)
{
    static const char *const keys[] = { "taste.likes", "taste.shuns" };
    for (int32_t i = 0; i < draft->tables[BW_TABLE_SKILLS].count; i++) {
        for (int key = 0; key < BW_COUNT(keys); key++) {
            const bw_draft_entry *names =
                bw_entry_of(&draft->tables[BW_TABLE_SKILLS].items[i], keys[key]);
            bw_span name;
            for (const char *list = names->value.text; bw_list_next(&list, BW_TEXT_NAMES, &name);)
                bw_draft_refer(draft, BW_TABLE_WEAPONS,
                               bw_fold_name(&draft->pool, name.start, (size_t)name.length),
                               names->mark);
        }
    }
}

void bw_draft_check(const bw_draft *draft)
{
    for (int32_t i = 0; i < draft->tables[BW_TABLE_ITEMS].count; i++)
        check_item(draft, i);
    check_weapons(draft);
    check_classnames(draft);
    check_zones(draft);
    check_commentary(draft);
    bw_draft_lint(draft);
}
