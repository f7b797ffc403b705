/* A loaded, checked table set. It never changes: a reload builds a whole new one. */
#ifndef BW_TABLES_TABLES_H
#define BW_TABLES_TABLES_H

#include "base/error.h"
#include "tables/schema/chat.h"
#include "tables/schema/commentary_rule.h"
#include "tables/schema/game_layout.h"
#include "tables/schema/item.h"
#include "tables/schema/lab.h"
#include "tables/schema/navigation.h"
#include "tables/schema/pack_info.h"
#include "tables/schema/rules.h"
#include "tables/schema/scenery.h"
#include "tables/schema/skill.h"
#include "tables/schema/weapon.h"

enum {
    BW_MAX_WEAPONS = 256 + BW_LATER_NAMES,
    BW_MAX_ITEMS = 1024 + BW_LATER_NAMES,
    BW_MAX_SKILLS = 256 + BW_LATER_NAMES
};

typedef struct bw_name_list {
    const char *const *items;
    int32_t count;
} bw_name_list;

/** Records are sorted by name, so an index holds only within one set. */
typedef struct bw_tables {
    const bw_weapon *weapons;
    const bw_item *items;
    const bw_skill *skills;
    const bw_game_layout *games;
    const bw_commentary_rule *commentary;
    const bw_character *characters;
    int32_t weapon_count, item_count, skill_count, game_count, commentary_count, character_count;
    bw_rules rules;
    bw_navigation navigation;
    bw_lab lab;
    bw_scenery scenery;
    bw_chat chat;
    bw_pack_info pack;
    bw_name_list names, models;    /**< For bots that are not characters. */
    struct bw_tables_store *store; /**< The set's memory, and where each value came from. */
} bw_tables;

/** The index of the weapon, or BW_NONE. */
int32_t bw_tables_weapon(const bw_tables *tables, const char *name);
/** The index of the item, or BW_NONE. */
int32_t bw_tables_item(const bw_tables *tables, const char *name);
/** The index of the item that appears where a map places `classname`, or BW_NONE. */
int32_t bw_tables_item_for(const bw_tables *tables, const char *classname);
/** The numbering of that name, or NULL. */
const bw_game_layout *bw_tables_game(const bw_tables *tables, const char *name);
/** The character of that name, or NULL. Anything from an `@` on is ignored. */
const bw_character *bw_tables_character(const bw_tables *tables, const char *name);
/** Copies out the preset a user named, or the blend for a level such as `3.5`. Its `name` belongs
 * to the set, and finds it again. An unknown name is explained, with the nearest valid one. */
BW_MUST_CHECK bool bw_tables_preset(const bw_tables *tables, const char *name, bw_skill *out,
                                    bw_error *err);
/** Likewise, but a character of that name comes first: its preset, under the character's name.
 * `granny@2` is that character at level 2, and its `name` is then the one given. */
BW_MUST_CHECK bool bw_tables_skill(const bw_tables *tables, const char *name, bw_skill *out,
                                   bw_error *err);
/** Whatever the levels differ in comes from that level, and all else stays as it is. Does nothing
 * if there is no such level. */
void bw_tables_move_to_level(const bw_tables *tables, float level, bw_skill *skill);
/** The nearest level that there is. */
float bw_tables_nearest_level(const bw_tables *tables, float level);
/** The level that the skill is most like, in those settings that differ between levels. */
float bw_tables_level_of(const bw_tables *tables, const bw_skill *skill);

#endif
