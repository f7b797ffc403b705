/* What no single row can check. */
#include <stdlib.h>
#include <string.h>

#include "base/number.h"
#include "base/scalar.h"
#include "tables/load/commentary_check.h"
#include "tables/load/compose.h"
#include "tables/load/lint.h"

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

void bw_draft_check(const bw_draft *draft)
{
    for (int32_t i = 0; i < draft->tables[BW_TABLE_ITEMS].count; i++)
        check_item(draft, i);
    bw_draft_check_weapons(draft);
    check_classnames(draft);
    check_zones(draft);
    bw_draft_check_commentary(draft);
    bw_draft_warn(draft);
}
