/* The figures that a comparison reports, each described once. */
#ifndef BW_LAB_STATS_METRIC_H
#define BW_LAB_STATS_METRIC_H

#include "lab/outcome.h"
#include "lab/stats/estimate.h"

typedef enum bw_group {
    BW_GROUP_WEAPONS,
    BW_GROUP_SKILLS,
    BW_GROUP_ITEMS,
    BW_GROUP_MATCH,
    BW_GROUP_COUNT
} bw_group;

/** As JSON keys. */
extern const char *const bw_group_names[BW_GROUP_COUNT];

typedef enum bw_metric_id {
    BW_WEAPON_KILL_SHARE,
    BW_WEAPON_HELD_SHARE,
    BW_WEAPON_ACCURACY,
    BW_WEAPON_DAMAGE,
    BW_WEAPON_WEAK_SHARE,
    BW_WEAPON_STRONG_SHARE,
    BW_SKILL_KILL_SHARE,
    BW_SKILL_KILLS,
    BW_SKILL_DEATHS,
    BW_ITEM_PICKUPS,
    BW_ITEM_CONTEST,
    BW_ITEM_IDLE,
    BW_ITEM_PAYOFF,
    BW_MATCH_PACE,
    BW_MATCH_LIFE,
    BW_MATCH_SPREAD,
    BW_MATCH_MISHAPS,
    BW_MATCH_TEAM_GAP,
    BW_MATCH_CAPTURES,
    BW_MATCH_ROUNDS,
    BW_METRIC_COUNT
} bw_metric_id;

typedef struct bw_metric {
    bw_group group;
    const char *key;
    const char *label; /**< Lower case. */
    bool is_share;
    double grain; /**< The least that one event adds to the part. */
} bw_metric;

/** Those of a group stand together, led by the one that speaks for its subject. */
extern const bw_metric bw_metrics[BW_METRIC_COUNT];

/** A weapon, preset or item, or the match as a whole, on one side. */
typedef struct bw_subject_key {
    const char *name;
    int32_t index; /**< Of a weapon or an item in the fixture's tables; BW_NONE if they lack it. */
} bw_subject_key;

bw_ratio bw_metric_read(bw_metric_id metric, bw_subject_key subject, const bw_fixture *fixture,
                        const bw_outcome *outcome);
/** What one event adds to the part: a kill, one shot's damage, or an item's time away. */
double bw_metric_grain(bw_metric_id metric, const bw_tables *tables, int32_t index);
/** Whether players had it, or could have fetched it. */
bool bw_subject_took_part(bw_group group, int32_t index, const bw_fixture *fixture,
                          const bw_outcome *outcome);

#endif
