#include "tables/tables.h"

#include <stdio.h>
#include <string.h>

#include "base/scalar.h"
#include "tables/schema/name.h"
#include "tables/schema/setting.h"

int32_t bw_tables_weapon(const bw_tables *tables, const char *name)
{
    for (int32_t i = 0; i < tables->weapon_count; i++)
        if (bw_name_matches(name, tables->weapons[i].name))
            return i;
    return BW_NONE;
}

int32_t bw_tables_item(const bw_tables *tables, const char *name)
{
    for (int32_t i = 0; i < tables->item_count; i++)
        if (bw_name_matches(name, tables->items[i].name))
            return i;
    return BW_NONE;
}

int32_t bw_tables_item_for(const bw_tables *tables, const char *classname)
{
    for (int32_t i = 0; i < tables->item_count; i++)
        if (bw_compare_folded(tables->items[i].classname, classname) == 0)
            return i;
    return BW_NONE;
}

const bw_game_layout *bw_tables_game(const bw_tables *tables, const char *name)
{
    for (int32_t i = 0; i < tables->game_count; i++)
        if (bw_name_matches(name, tables->games[i].name))
            return &tables->games[i];
    return NULL;
}

const bw_character *bw_tables_character(const bw_tables *tables, const char *name)
{
    char id[2 * BW_MAX_NAME_BYTES];
    snprintf(id, sizeof id, "%.*s", (int)strcspn(name, "@"), name);
    for (int32_t i = 0; i < tables->character_count; i++)
        if (bw_name_matches(id, tables->characters[i].id))
            return &tables->characters[i];
    return NULL;
}

const bw_setting *bw_tables_setting(const bw_tables *tables, const char *name)
{
    for (int32_t i = 0; i < tables->store->setting_count; i++)
        if (strcmp(tables->store->settings[i].name, name) == 0)
            return &tables->store->settings[i];
    return NULL;
}
