/* data/rules.yaml: everything about a match that belongs to no one weapon or item. */
#ifndef BW_TABLES_RULES_H
#define BW_TABLES_RULES_H

#include "tables/field.h"
#include "tables/movement.h"

typedef struct bw_rules {
    bw_movement movement;
    struct {
        int32_t health, armour;
        int32_t delay_ms;
    } spawning;
    struct {
        int32_t normal; /**< Health and armour above this ebb away. */
        float armour_absorbs;
    } health;
    struct {
        int32_t lower_ms, raise_ms; /**< The two halves of a weapon switch. */
        float muzzle;               /**< Shots start this far ahead of the eye. */
        float knockback;            /**< Speed added for each point of damage. */
        int32_t knockback_limit;    /**< Damage beyond this pushes no harder. */
    } combat;
    struct {
        float reach; /**< How far from an item, on each axis, a player's origin picks it up. */
        int32_t dropped_life_ms;
    } pickups;
    struct {
        float quad_damage, haste_speed, suit_damage; /**< Factors. */
    } powerups;
    struct {
        int32_t air_ms;
    } hazards;
    struct {
        float close, mid, far, distant;
        float pitch;
    } zones;
} bw_rules;

extern const bw_schema bw_rules_schema;

#endif
