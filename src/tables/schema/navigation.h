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
        float hazard_reach;
        float shooting_range;
        int32_t landmark_gap_ms;
        float blast_speed;
        int32_t blast_saving_ms;
        float cluster_gap;
        int32_t hubs;
        float hub_reach;
        float trap_share;
    } survey;
    struct {
        float wall, brink, underwater;
        int32_t jump_ms, drop_ms, damage_ms, mover_ms;
        float scrape;
    } cost;
    struct {
        int32_t stuck_time_ms;
        float stuck_distance;
        int32_t sidestep_time_ms;
        int32_t tries;
        int32_t shun_cost_ms, shun_time_ms;
        int32_t line_up_time_ms, wait_time_ms, button_time_ms;
        int32_t careful_time_ms;
        float hop_margin;
    } travel;
    struct {
        float watch_range;
        int32_t margin_ms, warning_ms;
    } timing;
    struct {
        float distance;
        int32_t start_time_ms, idle_time_ms, think_time_ms, push_time_ms, give_up_time_ms;
    } escape;
} bw_navigation;

extern const bw_schema bw_navigation_schema;

#endif
