/* One file of data/skills, with all that it inherits: every knob of the mind. The rows in skill.c
 * say what each means. */
#ifndef BW_TABLES_SKILL_H
#define BW_TABLES_SKILL_H

#include "tables/field.h"

typedef enum bw_growth {
    BW_GROWTH_NONE,
    BW_GROWTH_LINEAR,
    BW_GROWTH_LOGARITHMIC,
    BW_GROWTH_EXPONENTIAL
} bw_growth;
typedef enum bw_health_sense {
    BW_HEALTH_FIXED,
    BW_HEALTH_BANDED,
    BW_HEALTH_TRACKED,
    BW_HEALTH_EXACT
} bw_health_sense;

typedef struct bw_skill {
    const char *name;
    struct {
        int32_t fight_interval_ms;
        int32_t plan_interval_ms;
        int32_t pickup_interval_ms;
    } thinking;
    struct {
        int32_t reaction_time_ms;
        float field_of_view;
        float sight_range;
        float invisible_range;
        float touch_range;
        int32_t blink_ms;
        int32_t glance_interval_ms;
        int32_t memory_ms;
    } perception;
    struct {
        float footsteps;
        float noises;
        float shots;
        float missiles;
        float blur;
    } hearing;
    struct {
        int32_t noise_time_ms;
        float look_ahead;
        int32_t glance_time_ms;
        float glance_range;
        int32_t recheck_time_ms;
        float watch_angle;
    } attention;
    struct {
        float turn_acceleration;
        float turn_speed;
        float idle_effort;
        float slip;
        int32_t correction_time_ms;
        float precision;
    } view;
    struct {
        int32_t delay_ms;
        int32_t flick_delay_ms;
        float anticipation;
        float lead;
        int32_t course_time_ms;
        int32_t habit_time_ms;
        bool floor_shots;
    } aim;
    struct {
        int32_t rapid_reload_ms;
        float tolerance;
        float spray_tolerance;
        int32_t settle_ms;
        int32_t follow_through_ms;
        float care;
        float friend_margin;
        float blast_margin;
        int32_t blind_time_ms;
        int32_t blind_reserve;
        int32_t respawn_delay_ms;
    } trigger;
    struct {
        int32_t flight_time_ms;
        int32_t period_ms;
        int32_t watch_time_ms;
        float area;
        int32_t blind_time_ms;
        float hope;
    } mortar;
    struct {
        float miss;
        float miss_angle;
        float spray_miss;
        float drift;
        float fire_rate;
        int32_t sighting_ms;
        float splash_up;
        float splash_level;
        float splash_down;
        float bounce_splash;
    } expect;
    struct {
        float trust_in_seeds;
        int32_t half_life_ms;
    } learning;
    struct {
        bw_health_sense enemy_health;
        float assumed_health;
        int32_t healing_time_ms;
        float danger;
        float facing_angle;
        int32_t closing_time_ms;
        int32_t backing_time_ms;
        float out_of_range;
        float calm_distance;
    } combat;
    struct {
        float single_shots;
        float missiles;
        float close_weapons;
        float starting_weapons;
    } taste;
    struct {
        int32_t foresight_ms;
        int32_t reaction_time_ms;
        float margin;
        float resolve;
        int32_t impatience_ms;
    } dodge;
    struct {
        float caution;
        float give_ground;
        float strafe;
        float idle_strafe;
        float hurried_strafe;
        int32_t shortest_strafe_ms;
        int32_t longest_strafe_ms;
        float clearance;
        float hop_speed;
        float rocket_jump;
        float range;
        float personal_space;
    } footwork;
    struct {
        int32_t horizon_ms;
        int32_t chain_length;
        int32_t stop_time_ms;
        int32_t grab_time_ms;
        float grab_worth;
        int32_t timed;
        float timing_error;
        float vagueness;
        int32_t patience_ms;
        float denial;
        float desperate;
        int32_t lying_time_ms;
        int32_t ammo_horizon_ms;
    } items;
    struct {
        float expected;
        int32_t seed_weight_ms;
        int32_t missing_item_ms;
        float enemy_firepower;
    } traffic;
    struct {
        float defence;
        int32_t guard_time_ms;
        float escort_distance;
        float spacing;
        float carrier_priority;
        float guard_urgency;
        float urgency;
        float flag_urgency;
        int32_t order_time_ms;
    } team;
    struct {
        float aggression;
        float death_cost;
        float hiding;
        int32_t fight_time_ms;
        int32_t trail_time_ms;
        int32_t search_time_ms;
        float search_urgency;
        float whim;
        float give_up;
        int32_t sulk_ms;
        int32_t air_reserve_ms;
        int32_t nowhere_time_ms;
        float nowhere_distance;
    } goals;
    struct {
        float item;
        bw_growth item_growth;
        int32_t item_lock_ms;
        float enemy;
        bw_growth enemy_growth;
        int32_t enemy_lock_ms;
        float goal;
        float weapon;
        bw_growth weapon_growth;
        int32_t weapon_lock_ms;
        bw_growth goal_growth;
        int32_t goal_lock_ms;
    } momentum;
} bw_skill;

extern const bw_schema bw_skill_schema;

#endif
