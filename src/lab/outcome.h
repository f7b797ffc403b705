/* One match of a study: what it is to be, and the counts that it leaves. */
#ifndef BW_LAB_OUTCOME_H
#define BW_LAB_OUTCOME_H

#include <jansson.h>

#include "match/match.h"

/** All that decides a match. The pointers are borrowed until its outcome has been taken. */
typedef struct bw_fixture {
    const bw_tables *tables;
    const bw_level *level;
    const bw_nav *nav; /**< Must suit the tables. */
    bw_roster roster;
    int32_t duration_ms;
    uint64_t seed;
    int32_t map; /**< Which of a study's maps it is on. */
    /** The planner's own: which side, point or pairing this is. Below zero, no viewer sees it. */
    int32_t variant;
    bw_added_taste taste;
    uint64_t fingerprint; /**< Of the tables and the map. */
} bw_fixture;

/* These four hold nothing but int64_t, so that a shard can write them as lists of numbers. */

typedef struct bw_match_counts {
    int64_t played_ms, rounds;
    int64_t team_scores[2]; /**< Red and then blue; zero without teams. */
} bw_match_counts;

typedef struct bw_player_counts {
    int64_t score, kills, deaths, world_deaths, suicides, captures, damage_dealt, alive_ms;
    int64_t favourite_weapon; /**< Or BW_NONE. */
    int64_t level;            /**< In BW_LEVEL_STEPS; 0 if it is not known. */
    bw_style_counts style;
} bw_player_counts;

typedef struct bw_weapon_counts {
    int64_t shots, hits, damage, kills, held_ms;
} bw_weapon_counts;

typedef struct bw_item_counts {
    int64_t pickups;
    int64_t contested;  /**< Pickups with an enemy near. */
    int64_t offered_ms; /**< The match's length, once for each spot of the item that bots reach. */
    int64_t lying_ms;   /**< The part of that in which it lay there. */
    int64_t boosted_ms; /**< Lived shortly after taking it. */
    int64_t boosted_kills;
} bw_item_counts;

/** By seat, and by index in the fixture's tables. */
typedef struct bw_outcome {
    bw_match_counts match;
    bw_player_counts *players;
    bw_weapon_counts *weapons;
    bw_item_counts *items;
    int64_t *weapon_kills; /**< By seat and then weapon. */
    int32_t player_count, weapon_count, item_count;
} bw_outcome;

/** All zero, and of the size that the fixture needs. */
bw_outcome bw_outcome_make(const bw_fixture *fixture);
void bw_outcome_free(bw_outcome *outcome);
/** Kills by all weapons together: the whole of which a kill share is a part. */
int64_t bw_outcome_weapon_kills(const bw_outcome *outcome);

static inline int64_t bw_outcome_kills_by(const bw_outcome *outcome, int32_t seat, int32_t weapon)
{
    return outcome->weapon_kills[(ptrdiff_t)seat * outcome->weapon_count + weapon];
}

/** A new list of all its counts. */
json_t *bw_outcome_counts(const bw_outcome *outcome);
/** Fills in an outcome from bw_outcome_make. False if the list is not of its size. */
BW_MUST_CHECK bool bw_outcome_fill(const json_t *counts, bw_outcome *out);

/** Fills in an outcome while its match is played. */
typedef struct bw_scorer bw_scorer;

/** Borrows both. */
bw_scorer *bw_scorer_create(const bw_fixture *fixture, bw_outcome *outcome);
/** `world` is NULL for the events that come before the first tick. */
void bw_scorer_event(bw_scorer *scorer, const bw_snapshot *world, const bw_event *event);
void bw_scorer_tick(bw_scorer *scorer, const bw_snapshot *world);
void bw_scorer_finish(bw_scorer *scorer, const bw_match *match);
void bw_scorer_destroy(bw_scorer *scorer);

#endif
