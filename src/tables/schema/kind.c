#include "tables/schema/kind.h"

#include "base/text.h"
#include "tables/tables.h"

const bw_table_kind bw_table_kinds[BW_TABLE_COUNT] = {
    [BW_TABLE_WEAPONS] = { "weapons", "weapon", &bw_weapon_schema, .limit = BW_MAX_WEAPONS,
                           .synonyms = "gun", .may_disable = true, .is_required = true },
    [BW_TABLE_ITEMS] = { "items", "item", &bw_item_schema, .limit = BW_MAX_ITEMS,
                         .synonyms = "pickup", .may_disable = true, .is_required = true },
    [BW_TABLE_SKILLS] = { "skills", "skill", &bw_skill_schema, .limit = BW_MAX_SKILLS,
                          .synonyms = "preset, bot, difficulty", .is_ini = true, .inherits = true,
                          .may_disable = true, .is_required = true },
    [BW_TABLE_RULES] = { "rules", .schema = &bw_rules_schema, .limit = 1, .is_required = true },
    [BW_TABLE_NAVIGATION] = { "navigation", .schema = &bw_navigation_schema, .limit = 1,
                              .is_required = true },
    [BW_TABLE_GAMES] = { "games", "game", &bw_game_layout_schema, .limit = BW_MAX_GAMES,
                         .is_required = true },
    [BW_TABLE_COMMENTARY] = { "commentary", "commentary rule", &bw_commentary_rule_schema,
                              .limit = BW_MAX_COMMENTARY_RULES, .may_disable = true },
    [BW_TABLE_LAB] = { "lab", .schema = &bw_lab_schema, .limit = 1, .is_required = true },
    [BW_TABLE_SCENERY] = { "scenery", .schema = &bw_scenery_schema, .limit = 1 },
    [BW_TABLE_CHARACTERS] = { "characters", "character", &bw_character_schema,
                              .limit = BW_MAX_CHARACTERS, .synonyms = "bot", .may_disable = true },
    [BW_TABLE_CHAT] = { "chat", .schema = &bw_chat_schema, .limit = 1 },
    [BW_TABLE_PACK] = { "pack", .schema = &bw_pack_info_schema, .limit = 1 },
};

const bw_field bw_inherits_field = {
    .key = "inherits",
    .type = BW_FIELD_TEXT,
    .doc = "The preset that supplies every setting this one leaves out.",
};

const bw_field bw_enabled_field = {
    .key = "enabled",
    .type = BW_FIELD_FLAG,
    .fallback = "true",
    .doc = "Whether it is in the game. A weapon's pickups and ammo go with it.",
    .synonyms = "disable, remove, turn off, ban",
};

bw_table_id bw_field_target(bw_table_id table, const bw_field *field)
{
    if (field->type == BW_FIELD_WEAPON)
        return BW_TABLE_WEAPONS;
    const bool is_level = table == BW_TABLE_RULES && bw_starts_with(field->key, "levels.");
    return is_level ? BW_TABLE_SKILLS : BW_TABLE_COUNT;
}
