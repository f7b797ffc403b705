/* How a set of tables appears in the game's unmodified client, which has thirteen weapons and sixty
 * items to draw them with, and its own fixed idea of how players move. */
#ifndef BW_TABLES_CLIENT_H
#define BW_TABLES_CLIENT_H

#include "tables/tables.h"

enum { BW_FIRST_RUNE_ITEM = 42 };

typedef struct bw_weapon_looks {
    bw_look held;  /**< In the hand and on the floor. */
    bw_look shot;  /**< Of its projectile, or of its trail and its mark. */
    bw_look key;   /**< The number that selects it, or BW_LIKE_AUTO if it has none of its own. */
    bool is_stock; /**< The client's name for it is the right one. */
} bw_weapon_looks;

typedef struct bw_looks {
    bw_weapon_looks weapons[BW_MAX_WEAPONS];
    uint8_t items[BW_MAX_ITEMS]; /**< The client's number for what to draw. */
} bw_looks;

void bw_looks_choose(const bw_tables *tables, bw_looks *out);
/** The client's item for the weapon of that number. */
uint8_t bw_client_weapon_item(bw_look look);

/** The amount of health in the client's name for that item, as in "25 Health"; otherwise 0. */
int32_t bw_client_amount_in_name(uint8_t item);

/** The key under rules.movement of the first rule that the client cannot predict, or NULL. */
const char *bw_client_unpredictable_rule(const bw_tables *tables);
/** The name of the first weapon whose pull it cannot predict, or NULL. */
const char *bw_client_unpredictable_hook(const bw_tables *tables);

#endif
