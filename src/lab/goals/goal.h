/* Goals as people state them: `weapons.*.kill_share<25% on each map`. */
#ifndef BW_LAB_GOALS_GOAL_H
#define BW_LAB_GOALS_GOAL_H

#include "lab/stats/response.h"
#include "match/roster.h"

enum { BW_MAX_GOALS = 64, BW_MAX_FIGURES = 512 };

/** As the user wrote them. */
typedef struct bw_goals_def {
    const char *const *texts;
    int32_t count;
    const char
        *within; /**< How near to a goal of one value will do; NULL for lab.tune's amounts. */
    bool is_on_each_map;
} bw_goals_def;

/** The limits on one figure, on the whole or on one map. A stated goal may make many of these. */
typedef struct bw_goal {
    int32_t stated; /**< Which of the texts it came from. */
    int32_t figure;
    const char *map_name; /**< As written. NULL for the whole, and empty for each map. */
    int32_t map;          /**< Once placed; BW_NONE for the whole. */
    double min, max;      /**< Infinite where there is no limit. */
    double within;        /**< A difference in this figure that hardly matters. */
    bool is_target;   /**< One value was given, and the limits are `within` either side of it. */
    bool is_sweeping; /**< It is for every weapon or map, and so not for any that is absent. */
} bw_goal;

/** What a search came to. */
typedef enum bw_tuning {
    BW_TUNING_MET,   /**< The whole of each interval is within its limits. */
    BW_TUNING_CLOSE, /**< Each estimate is, but not the whole of each interval. */
    BW_TUNING_OUT_OF_REACH,
    BW_TUNING_UNFINISHED
} bw_tuning;

/** Starts zeroed. */
typedef struct bw_goals {
    const char *texts[BW_MAX_GOALS];
    int32_t text_count;
    /** Those that have goals come first. If a weapon's share of kills has one, all are here. */
    BW_LIST(bw_objective) figures;
    BW_LIST(bw_goal) items;
    bw_pool pool;
} bw_goals;

/** What a goal leaves out of its figure's name is whatever suits `implied`, which may be NULL. A
 * wildcard over presets takes those of `roster`. */
BW_MUST_CHECK bool bw_goals_read(const bw_goals_def *def, const bw_tables *tables,
                                 const bw_parameter *implied, const bw_roster *roster,
                                 bool may_duel, bw_goals *out, bw_error *err);
/** Gives each goal its map, or a copy for each. Fails if one names a map that is not played. */
BW_MUST_CHECK bool bw_goals_place(bw_goals *goals, const char *const *maps, int32_t count,
                                  bw_error *err);
void bw_goals_free(bw_goals *goals);

/** Adds a match to `seen`, which has a place for each figure. */
void bw_goals_see(const bw_goals *goals, const bw_fixture *fixture, const bw_outcome *outcome,
                  bw_sighting *seen);

#endif
