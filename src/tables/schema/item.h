/* One file of data/items: something a map can lay on the floor. */
#ifndef BW_TABLES_SCHEMA_ITEM_H
#define BW_TABLES_SCHEMA_ITEM_H

#include "tables/schema/field.h"

typedef enum bw_item_kind {
    BW_ITEM_HEALTH,
    BW_ITEM_ARMOUR,
    BW_ITEM_WEAPON,
    BW_ITEM_AMMO,
    BW_ITEM_POWERUP,
    BW_ITEM_HOLDABLE,
    BW_ITEM_RUNE /**< Held until death, one at a time. */
} bw_item_kind;

/** What using a holdable does. */
typedef enum bw_effect {
    BW_EFFECT_NONE,
    BW_EFFECT_HEAL,
    BW_EFFECT_TELEPORT,
    BW_EFFECT_BLAST,
    BW_EFFECT_SHIELD,
    BW_EFFECT_PORTAL
} bw_effect;

typedef enum bw_powerup {
    BW_POWERUP_NONE,
    BW_POWERUP_QUAD,
    BW_POWERUP_SUIT,
    BW_POWERUP_HASTE,
    BW_POWERUP_INVISIBILITY,
    BW_POWERUP_REGENERATION,
    BW_POWERUP_FLIGHT,
    BW_POWERUP_COUNT
} bw_powerup;

/** What a rune does for its holder. */
typedef struct bw_rune {
    float speed, fire_rate, damage; /**< Factors. */
    int32_t health, armour;         /**< Raised to these, and never ebbing below them. */
    int32_t fast_healing, slow_healing;
    bool allows_armour;
    bool refills; /**< See `refill` in bw_weapon. */
} bw_rune;

typedef struct bw_item {
    const char *name;
    const char *classname; /**< What maps call it. */
    bw_item_kind kind;
    int32_t amount; /**< Of health, armour or ammo; or the health that a heal sets. */
    int32_t limit;  /**< Health or armour it can raise a player to. */
    float absorbs;  /**< The tier of an armour; BW_AUTO keeps the one that is worn. */
    int32_t weapon; /**< The weapon given, or whose ammo this is. */
    bw_powerup powerup;
    bw_effect effect;
    int32_t duration_ms; /**< Of a powerup or a shield. */
    int32_t breach_ms;   /**< From a mine sticking to a shield until it kills; 0 is never. */
    /** Two spheres grow from the user: a wave that throws, and behind it the fire. */
    struct {
        int32_t damage, wave_damage;
        float radius, wave_radius, wave_speed;
        int32_t delay_ms, growth_ms, fuse_ms;
    } blast;
    struct {
        int32_t life_ms, delay_ms, health;
    } portal;
    bw_rune rune;
    int32_t respawn_ms;
    bool wears_off; /**< That time starts once its taker is down to normal health. */
    float value;    /**< Points a bot credits it with, over what it can work out for itself. */
} bw_item;

/** What `points` of armour that absorb the share `worn` count as, toward the limit of `item`. */
float bw_armour_converted(const bw_item *item, float points, float worn);

/** A rune's factor on speed or rate of fire takes the place of haste's, which is 1 without haste.
 */
static inline float bw_pace(float of_rune, float of_haste)
{
    return of_rune != 1 ? of_rune : of_haste;
}

extern const bw_schema bw_item_schema;

#endif
