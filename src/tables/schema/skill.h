/* One file of data/skills, with all that it inherits: every knob of the mind. The rows in skill.c
 * say what each means. */
#ifndef BW_TABLES_SCHEMA_SKILL_H
#define BW_TABLES_SCHEMA_SKILL_H

#include "base/scalar.h"
#include "tables/schema/field.h"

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

enum { BW_STRONGEST_TASTE = 1000 };

typedef struct bw_skill {
    const char *name;
    struct {
        int32_t fight_interval_ms;
        int32_t plan_interval_ms;
        int32_t pickup_interval_ms;
        float rethink_wound;
    } thinking;
    struct {
        int32_t reaction_time_ms;
        float field_of_view;
        float sight_range;
        float invisible_range;
        float touch_range;
        int32_t blink_ms;
        int32_t glance_interval_ms;
        float watch_distance;
        int32_t item_interval_ms;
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
        int32_t watch_tries;
        float nearest_look;
    } attention;
    struct {
        float turn_acceleration;
        float turn_speed;
        float idle_effort;
        float slip;
        float veer;
        int32_t correction_time_ms;
        float precision;
        float comfort;
        float eye_pitch;
        int32_t stroke_time_ms;
        float near_enough;
    } view;
    struct {
        int32_t delay_ms;
        int32_t flick_delay_ms;
        float anticipation;
        float lead;
        int32_t course_time_ms;
        int32_t habit_time_ms;
        float landing_run;
        bool floor_shots;
        int32_t landing_wait_ms;
    } aim;
    struct {
        int32_t rapid_reload_ms;
        float tolerance;
        float spray_tolerance;
        float splash_allowance;
        float spread_allowance;
        int32_t settle_ms;
        int32_t follow_through_ms;
        float care;
        float friend_margin;
        float blast_margin;
        float blast_budget;
        int32_t blind_time_ms;
        int32_t blind_reserve;
        int32_t respawn_delay_ms;
        int32_t press_ms;
    } trigger;
    struct {
        int32_t interval_ms;
        int32_t foresight_ms;
        int32_t dawdle_ms;
        float comes;
        float least_chance;
        int32_t reserve_ms;
        float stays;
        float corridor;
        float crowding;
        float least_trap_chance;
    } prefire;
    struct {
        int32_t flight_time_ms;
        int32_t period_ms;
        int32_t watch_time_ms;
        float raise_angle;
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
        float strafe_saving;
        float blast_held;
    } expect;
    struct {
        float trust_in_seeds;
        int32_t half_life_ms;
        float miss_distance;
        float surprise_hit;
        float hits_to_judge;
        float hits_remembered;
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
        float clear_line;
        float next_fight;
    } combat;
    struct {
        float single_shots;
        float missiles;
        float close_weapons;
        float starting_weapons;
        const char *likes;
        const char *shuns;
        float strength;
        float craving;
    } taste;
    struct {
        int32_t foresight_ms;
        int32_t reaction_time_ms;
        float margin;
        float height_weight;
        float resolve;
        int32_t impatience_ms;
        float held_up_below;
        float calming;
        float jump_cost;
        float waver_cost;
        float misjudgement;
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
        float range_tolerance;
        float personal_space;
        float passing_width;
        float least_saving;
        float crowd_distance;
        float shun_crowd;
    } footwork;
    struct {
        float cover;
        int32_t ambush_ms;
        float high_ground;
    } position;
    struct {
        int32_t horizon_ms;
        float horizon_lives;
        int32_t least_horizon_ms;
        int32_t chain_length;
        int32_t candidates;
        int32_t first_stops;
        int32_t stop_time_ms;
        int32_t grab_time_ms;
        float grab_worth;
        int32_t timed;
        float timing_error;
        float vagueness;
        int32_t patience_ms;
        float sure_within;
        float denial;
        float plain_denial;
        float desperate;
        float calm_healing;
        int32_t lying_time_ms;
        float dropped_time;
        int32_t ammo_horizon_ms;
        float second_weapon;
    } items;
    struct {
        float expected;
        float least_expected;
        int32_t seed_weight_ms;
        int32_t missing_item_ms;
        float sightings;
        float enemy_firepower;
        float least_firepower;
    } traffic;
    struct {
        float defence;
        int32_t guard_time_ms;
        float guard_leash;
        float escort_distance;
        float spacing;
        float carrier_priority;
        float guard_urgency;
        float urgency;
        float flag_urgency;
        int32_t order_time_ms;
        float circle_distance;
        float siege_range, siege_alert;
        int32_t arrival_time_ms;
    } team;
    struct {
        float life_value;
        int32_t patience_ms, rally_time_ms;
    } rounds;
    struct {
        float aggression;
        float death_cost;
        float hiding;
        int32_t fight_time_ms;
        int32_t fight_overhead_ms;
        int32_t trail_time_ms;
        float chase_odds;
        int32_t search_time_ms;
        float search_urgency;
        float whim;
        float give_up;
        int32_t spare_time_ms;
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
    struct {
        float share;
        int32_t ambush_ms;
        int32_t stay_ms;
        int32_t arming_time_ms;
        int32_t reach_ms;
        int32_t spots;
        float leeway;
        int32_t watch_time_ms;
        float urgency;
    } camping;
    struct {
        bool rushes;
        float flee_health;
        int32_t grudge_ms;
        float grudge_priority;
        float urgency;
    } temper;
    struct {
        float joy;
        float budget;
    } rocket_jumping;
    struct {
        float pace;
        float handicap;
    } body;
    struct {
        float kill_share;
        float lowest;
        float highest;
        float first_step;
        float least_step;
        float settling;
        float speed;
    } adapt;
} bw_skill;

/** In hundredths, as the game has it. */
static inline int32_t bw_handicap_of(const bw_skill *skill)
{
    return bw_round(100 * skill->body.handicap);
}

extern const bw_schema bw_skill_schema;

#endif
