#include "tables/kind.h"

#include "tables/tables.h"

const bw_table_kind bw_table_kinds[BW_TABLE_COUNT] = {
    [BW_TABLE_WEAPONS] = { "weapons", "weapon", &bw_weapon_schema, .limit = BW_MAX_WEAPONS },
    [BW_TABLE_ITEMS] = { "items", "item", &bw_item_schema, .limit = BW_MAX_ITEMS },
    [BW_TABLE_SKILLS] = { "skills", "skill", &bw_skill_schema, .limit = BW_MAX_SKILLS,
                          .is_ini = true, .inherits = true },
    [BW_TABLE_RULES] = { "rules", .schema = &bw_rules_schema, .limit = 1 },
    [BW_TABLE_NAVIGATION] = { "navigation", .schema = &bw_navigation_schema, .limit = 1 },
    [BW_TABLE_GAMES] = { "games", "game", &bw_game_schema, .limit = BW_MAX_GAMES },
};

const bw_field bw_inherits_field = {
    .key = "inherits",
    .type = BW_FIELD_TEXT,
    .doc = "The preset that supplies every setting this one leaves out.",
};
