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
        float typical_effect, precision, relative_precision;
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
        int32_t fewest_pairs, most_pairs;
        float gap, likeness;
    } maps;
    struct {
        int32_t matches;
        float weak, strong, taste, neglected, devotees;
    } other_players;
    struct {
        int32_t matches, batch, map_matches, most_matches;
        float precision;
    } goals;
    struct {
        const char *weapon_raises, *weapon_lowers, *item_settings, *skill_settings, *match_settings;
        int32_t round_matches, patience, most_rounds;
        float centre_share, first_step, least_step, shrink, roundness, entry_cost, miss_cost,
            own_effect, other_effect, evidence, safety, progress;
    } balance;
    struct {
        int32_t matches, trust;
        float level;
    } playtest;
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
