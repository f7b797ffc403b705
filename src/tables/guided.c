#include "tables/guided.h"

#include <assert.h>

#include "base/number.h"
#include "base/trig.h"
#include "tables/weapon.h"

static const bw_draft_entry *entry_of(const bw_draft_record *record, const char *key)
{
    const int32_t index = bw_schema_find(record->kind->schema, key);
    assert(index != BW_NONE);
    return &record->entries[index];
}

static const bw_draft_entry *later(const bw_draft_entry *a, const bw_draft_entry *b)
{
    return a->order > b->order ? a : b;
}

static void check_seeker(const bw_draft *draft, const bw_draft_record *weapon)
{
    const bw_draft_entry *guidance = entry_of(weapon, "guidance");
    const bw_draft_entry *least = entry_of(weapon, "seeking.least_space");
    const bw_draft_entry *most = entry_of(weapon, "seeking.most_space");
    const bw_draft_entry *speed = entry_of(weapon, "speed");
    const bw_draft_entry *turn = entry_of(weapon, "steering.turn_rate");
    const double radius = speed->value.number / turn->value.number * (double)(180 / BW_PI);
    if (least->value.number > most->value.number)
        bw_diagnose(draft->diagnostics, later(least, most)->mark,
                    "weapon %s: seeking.least_space (%s) is more than seeking.most_space (%s); "
                    "change either",
                    weapon->name, bw_number(least->value.number).chars,
                    bw_number(most->value.number).chars);
    else if (radius > most->value.number)
        bw_diagnose(draft->diagnostics, later(later(guidance, most), later(speed, turn))->mark,
                    "weapon %s needs %s units to turn in but looks only %s ahead, so it cannot "
                    "avoid a wall; lower speed, or raise steering.turn_rate or seeking.most_space",
                    weapon->name, bw_number(ceil(radius)).chars,
                    bw_number(most->value.number).chars);
}

static void check_weapon(const bw_draft *draft, const bw_draft_record *weapon)
{
    const bw_draft_entry *guidance = entry_of(weapon, "guidance");
    const bw_draft_entry *kind = entry_of(weapon, "kind");
    const bw_draft_entry *gravity = entry_of(weapon, "gravity");
    if ((int)guidance->value.number == BW_UNGUIDED)
        return;
    if ((int)kind->value.number != BW_PROJECTILE)
        bw_diagnose(draft->diagnostics, later(guidance, kind)->mark,
                    "weapon %s has guidance, but only a projectile can steer; write \"kind: "
                    "projectile\" or \"guidance: none\"",
                    weapon->name);
    else if (gravity->value.number > 0)
        bw_diagnose(draft->diagnostics, later(guidance, gravity)->mark,
                    "weapon %s has both guidance and gravity, but a guided projectile holds its "
                    "speed and cannot fall; write \"gravity: 0\" or \"guidance: none\"",
                    weapon->name);
    else if ((int)guidance->value.number == BW_SEEKER)
        check_seeker(draft, weapon);
}

void bw_draft_check_guidance(const bw_draft *draft)
{
    for (int32_t i = 0; i < draft->tables[BW_TABLE_WEAPONS].count; i++)
        check_weapon(draft, &draft->tables[BW_TABLE_WEAPONS].items[i]);
}
