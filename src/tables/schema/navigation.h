/* data/navigation.yaml: how a map is surveyed, and what routes try to avoid. */
#ifndef BW_TABLES_SCHEMA_NAVIGATION_H
#define BW_TABLES_SCHEMA_NAVIGATION_H

#include "tables/schema/field.h"

/** Only 32-bit members, so that it can be compared and hashed as bytes. */
typedef struct bw_navigation {
    struct {
        float spacing;
        float leap_reach, leap_gap, deepest_drop;
        float drop_pace;
        float slowest_drop;
        float jump_pace;
        float jump_tolerance;
        float late_steering;
        int32_t longest_move_ms;
        int32_t blocked_time_ms;
        int32_t blocked_swim_time_ms;
        int32_t bank_reach;
        int32_t brink_reach;
        float hazard_reach;
        float lava_harm;
        float slime_harm;
        float deadly_harm;
        float item_reach;
        int32_t item_tries;
        int32_t item_ways;
        int32_t item_swim;
        float shooting_range;
        int32_t landmark_gap_ms;
        int32_t landmarks;
        float blast_speed;
        int32_t blast_saving_ms;
        int32_t blast_tries;
        float cluster_gap;
        float cluster_detour;
        int32_t hubs;
        float hub_reach;
        float trap_share;
    } survey;
    struct {
        float wall, brink, underwater;
        int32_t jump_ms, drop_ms, damage_ms, mover_ms;
        float scrape;
        float slack;
    } cost;
    struct {
        int32_t stuck_time_ms;
        float slow_stuck_time;
        float stuck_distance;
        int32_t sidestep_time_ms;
        int32_t tries;
        int32_t shun_cost_ms, shun_time_ms;
        int32_t line_up_time_ms, wait_time_ms, button_time_ms;
        int32_t flight_time_ms;
        int32_t careful_time_ms;
        int32_t shortcut;
        int32_t rejoin;
        int32_t step_back;
        int32_t glance_time_ms;
        int32_t run_up;
        int32_t approach;
        int32_t sidestep_margin;
        int32_t goal_search;
        int32_t lost_search;
        int32_t fall_search;
        float hop_margin;
        float hop_sway;
        float hop_tolerance;
    } travel;
    struct {
        float watch_range;
        int32_t margin_ms, warning_ms;
        float margin_behind;
        float hurry;
    } timing;
    struct {
        float distance;
        int32_t start_time_ms, idle_time_ms, think_time_ms, push_time_ms, give_up_time_ms;
        int32_t fall_time_ms;
        int32_t tries;
        float climb_bonus;
        float drop_penalty;
    } escape;
    struct {
        int32_t interval_ms, saving_ms, aim_time_ms;
        float scatter;
    } hook;
} bw_navigation;

extern const bw_schema bw_navigation_schema;

#endif
