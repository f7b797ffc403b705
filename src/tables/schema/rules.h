/* data/rules.yaml: everything about a match that belongs to no one weapon or item. */
#ifndef BW_TABLES_SCHEMA_RULES_H
#define BW_TABLES_SCHEMA_RULES_H

#include "tables/schema/field.h"
#include "tables/schema/movement.h"

enum { BW_TOP_LEVEL = 9 };

typedef enum bw_loadout { BW_LOADOUT_PICKUPS, BW_LOADOUT_STARTING, BW_LOADOUT_FULL } bw_loadout;

typedef struct bw_rules {
    bw_movement movement;
    struct {
        int32_t health, armour;
        int32_t delay_ms;
        int32_t forced_ms; /**< After the delay, for a player who does not ask. */
        int32_t protection_ms, stagger_ms;
        int32_t redraws;
        bw_loadout loadout; /**< The loader has already applied it to the weapons and items. */
    } spawning;
    struct {
        int32_t normal; /**< Health and armour above this ebb away. */
        float armour_absorbs;
        int32_t ebb, pulse_ms; /**< Ebbing and regeneration happen once a pulse. */
        int32_t pain_interval_ms;
        int32_t gibbed;
        int32_t armour_ebb; /**< Negative if it is `ebb`. */
        int32_t regeneration;
        float vampirism;
        int32_t vampirism_limit;
    } health;
    /** Those of falls are in `movement`, since routes depend on them. */
    struct {
        bw_damage_shares self, friendly;
    } damage;
    struct {
        int32_t lower_ms, raise_ms;        /**< The two halves of a weapon switch. */
        float muzzle;                      /**< Shots start this far ahead of the eye. */
        float knockback;                   /**< Speed added for each point of damage. */
        int32_t knockback_limit;           /**< Damage beyond this pushes no harder. */
        float push_limit, self_push_limit; /**< See bw_push_speed. */
        int32_t shortest_stagger_ms, longest_stagger_ms;
        float stagger_speed; /**< The push that staggers for longest. */
        float splash_lift;
        int32_t empty_click_ms;
        int32_t lag_limit_ms;
    } combat;
    struct {
        float reach; /**< How far from an item, on each axis, a player's origin picks it up. */
        float reach_west, reach_east; /**< The game reaches further than that along x. */
        int32_t dropped_life_ms;
        int32_t appear_ms;
        int32_t spare_ammo;
        float toss_speed, toss_lift, toss_lift_spread, toss_turn;
        bool full_ammo;
        bool drop_powerups;
    } pickups;
    struct {
        float quad_damage, haste_speed, suit_damage; /**< Factors. */
        int32_t earliest_ms, latest_ms;              /**< Of their first appearance. */
        int32_t fast_regeneration, fast_regeneration_limit;
        int32_t slow_regeneration, slow_regeneration_limit;
    } powerups;
    struct {
        int32_t air_ms;
        int32_t drowning_damage, drowning_growth, drowning_limit, drowning_interval_ms;
        int32_t lava_damage, slime_damage; /**< For each level of depth. */
    } hazards;
    struct {
        int32_t kill, blunder;
        int32_t limit; /**< 0 is none. */
        int32_t push_credit_ms, push_recovery_ms;
        int32_t capture_limit;
        int32_t overtime_ms;
    } scoring;
    struct {
        int32_t dropped_life_ms;
        int32_t capture;
        int32_t recovery;
        int32_t carrier_kill;
        int32_t rescue;
        int32_t rescue_time_ms;
        int32_t defence;
        float defence_distance;
        int32_t recovery_assist;
        int32_t kill_assist;
        int32_t assist_time_ms;
        float mine_distance;
        int32_t mine_life_ms;
    } flags;
    struct {
        int32_t pause_ms, countdown_ms; /**< The countdown is the last part of the pause. */
        int32_t time_ms;                /**< 0 is endless. */
        int32_t lives;
        int32_t winning_lead;
        bool swap_sides, one_way;
        int32_t survivor_score, outlast_score;
        int32_t overtime_damage;
    } rounds;
    struct {
        int32_t interval_ms;
        int32_t many_points;
        int32_t slow_interval_ms;
    } domination;
    struct {
        int32_t hold_time_ms;
        int32_t pause_ms;
        int32_t take;
        int32_t break_hold;
        int32_t defence;
        int32_t late_time_ms;
        int32_t late;
    } double_domination;
    struct {
        int32_t cube_life_ms;
        int32_t delivery;
        int32_t carrier_kill;
    } harvester;
    struct {
        int32_t health;
        int32_t regeneration;
        int32_t regeneration_interval_ms;
        int32_t rebuild_time_ms;
        int32_t damage_a_point;
        int32_t destruction;
    } overload;
    struct {
        int32_t step_interval_ms;
        float landing_speed, thud_speed;
    } sounds;
    struct {
        float speed, friction;
    } spectating;
    struct {
        float close, mid, far, distant;
        float pitch;
    } zones;
    const char
        *levels[BW_TOP_LEVEL + 1]; /**< Presets by their number, or "none". Nobody plays at 0. */
} bw_rules;

extern const bw_schema bw_rules_schema;

#endif
