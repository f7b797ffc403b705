/* In a real server the game owns the rules, and the tables only tell the bots what they are. This
 * compares the two, and warns once where they differ. Each `number` is the game's own, and each
 * weapon or item an index into the tables; only a reload or a respawn may be of BW_NONE. */
#ifndef BW_PLUGIN_RELAY_AUDIT_H
#define BW_PLUGIN_RELAY_AUDIT_H

#include "tables/tables.h"

/** The case against one setting. */
typedef struct bw_mismatch {
    float observed;
    int32_t count; /**< Of observations in a row that agree with it, and not with the tables. */
    bool told;
    float told_of; /**< The tables' value then: a new one deserves a new warning. */
} bw_mismatch;

typedef struct bw_audit {
    const bw_tables *tables;
    void (*warn)(void *context, const char *message);
    void *context;
    bw_mismatch reloads[BW_GAME_WEAPONS], speeds[BW_GAME_WEAPONS];
    bw_mismatch amounts[BW_GAME_ITEMS], respawns[BW_GAME_ITEMS];
} bw_audit;

/** `left_ms` was left of the reload at the end of the frame, `frame_ms` long, in which it fired. */
void bw_audit_reload(bw_audit *audit, int32_t number, int32_t weapon, int32_t left_ms,
                     int32_t frame_ms);
void bw_audit_speed(bw_audit *audit, int32_t number, int32_t weapon, float speed);
/** What the player had of whatever the item gives, before and after. */
void bw_audit_pickup(bw_audit *audit, int32_t number, int32_t item, int32_t before, int32_t after);
void bw_audit_respawn(bw_audit *audit, int32_t number, int32_t item, int32_t wait_ms);

#endif
