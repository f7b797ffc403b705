/* data/lab.yaml: how the balance lab measures and judges. Play does not depend on it. */
#ifndef BW_TABLES_SCHEMA_LAB_H
#define BW_TABLES_SCHEMA_LAB_H

#include "tables/schema/rules.h"

typedef struct bw_search_settings {
    float accept_errors, explore_errors, give_up_errors, pooled_samples;
} bw_search_settings;

typedef struct bw_lab {
    struct {
        int32_t fewest_pairs;
        float typical_effect, precision;
    } stopping;
    struct {
        float share, rate, rating;
    } margin;
    struct {
        float dominant_share, dominant_ratio, dead_share;
    } weapons;
    struct {
        float contest_distance;
        int32_t payoff_time_ms;
        float dominant_payoff, dead_idle;
    } items;
    struct {
        float precision;
    } ladder, sweep;
    struct {
        float reach, search_share, within_share, within_rating, within_rate;
        int32_t round_time_ms, batch_size, first_steps, confirm_batches;
        bw_search_settings search;
    } tune;
    struct {
        float gaps[BW_TOP_LEVEL + 1]; /**< From the level below. */
        float evidence;
    } levels;
    struct {
        int32_t replays;
    } merge;
} bw_lab;

extern const bw_schema bw_lab_schema;

#endif
