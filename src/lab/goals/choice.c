#include "lab/goals/choice.h"

#include <string.h>

#include "tables/schema/text_list.h"

typedef struct chooser {
    const bw_tables *tables;
    bw_pool *pool;
    bw_parameter *settings;
    int32_t count;
} chooser;

/** The weapon whose strength decides the figure, or NULL. Players fetch a weapon for what it does.
 */
static const char *weapon_behind(const bw_tables *tables, const bw_objective *figure)
{
    const int32_t index = bw_objective_index(figure, tables);
    if (figure->group == BW_GROUP_WEAPONS)
        return figure->subject;
    if (figure->group != BW_GROUP_ITEMS || index == BW_NONE ||
        tables->items[index].kind != BW_ITEM_WEAPON)
        return NULL;
    return tables->weapons[tables->items[index].weapon].name;
}

static void add_each(chooser *run, const char *table, const char *record, const char *keys)
{
    const char *start = table ? bw_pool_format(run->pool, "%s.%s.", table, record) : "";
    bw_span key;
    while (run->count < BW_MAX_PARAMETERS && bw_list_next(&keys, BW_TEXT_NAMES, &key)) {
        const char *name = bw_pool_format(run->pool, "%s%.*s", start, (int)key.length, key.start);
        bool is_wanted = bw_setting_is_tunable(bw_tables_setting(run->tables, name));
        for (int32_t k = 0; k < run->count; k++)
            is_wanted &= strcmp(run->settings[k].name, name) != 0;
        bw_error unfit;
        if (is_wanted &&
            bw_parameter_read(run->tables, name, run->pool, &run->settings[run->count], &unfit))
            run->count++;
    }
}

int32_t bw_choose_settings(const bw_tables *tables, const bw_objective *figure, bw_pool *pool,
                           bw_parameter *settings, int32_t count)
{
    const bw_lab *lab = &tables->lab;
    chooser run = { tables, pool, settings, count };
    const char *weapon = weapon_behind(tables, figure);
    if (weapon) {
        add_each(&run, "weapons", weapon, lab->balance.weapon_raises);
        add_each(&run, "weapons", weapon, lab->balance.weapon_lowers);
    }
    if (figure->group == BW_GROUP_ITEMS)
        add_each(&run, "items", figure->subject, lab->balance.item_settings);
    if (figure->group == BW_GROUP_SKILLS)
        add_each(&run, "skills", figure->subject, lab->balance.skill_settings);
    if (figure->group == BW_GROUP_MATCH)
        add_each(&run, NULL, NULL, lab->balance.match_settings);
    return run.count;
}

/* Knowing the sign keeps noise from shrinking a blast to make its weapon stronger. */
static double expected_sign(const bw_lab *lab, const bw_parameter *setting,
                            const bw_objective *figure)
{
    const char *key = strrchr(setting->name, '.') + 1;
    if (figure->group != BW_GROUP_WEAPONS || figure->metric == BW_WEAPON_ACCURACY)
        return 0;
    return bw_list_has_name(lab->balance.weapon_raises, key) -
           bw_list_has_name(lab->balance.weapon_lowers, key);
}

bw_prior bw_expected_effect(const bw_tables *tables, const bw_parameter *setting,
                            const bw_objective *figure)
{
    const bw_lab *lab = &tables->lab;
    const char *weapon = weapon_behind(tables, figure);
    const double own = lab->balance.own_effect;
    if (setting->table == BW_TABLE_WEAPONS && weapon && strcmp(setting->record, weapon) == 0) {
        const double sign = expected_sign(lab, setting, figure);
        return (bw_prior){ sign * own / 2, own, sign == 0 ? lab->balance.evidence : 0 };
    }
    const bool is_own =
        figure->subject &&
        strcmp(bw_table_kinds[setting->table].name, bw_group_names[figure->group]) == 0 &&
        strcmp(setting->record, figure->subject) == 0;
    return (bw_prior){ 0, is_own || !*setting->record ? own : lab->balance.other_effect,
                       lab->balance.evidence };
}
