/* Two sets of tables, judged on pairs of matches. */
#ifndef BW_LAB_STUDIES_COMPARISON_H
#define BW_LAB_STUDIES_COMPARISON_H

#include <jansson.h>

#include "lab/stats/metric.h"
#include "lab/studies/edits.h"

typedef enum bw_standing { BW_STANDING_FAIR, BW_STANDING_DOMINANT, BW_STANDING_DEAD } bw_standing;

typedef struct bw_subject {
    bw_group group;
    const char *name; /**< Empty for the match as a whole. */
    bool is_edited;
    bool exists[BW_SIDES];  /**< In the tables, on any map. */
    bool in_play[BW_SIDES]; /**< So far. */
    int32_t *indices;       /**< By map and then side. */
    int32_t first_reading;  /**< Its readings follow the order of bw_metrics. */
    bw_standing standing[BW_SIDES];
} bw_subject;

/** One metric of one subject. */
typedef struct bw_reading {
    const bw_subject *subject;
    bw_metric_id metric;
    double grains[BW_SIDES];
    bw_moments *strata; /**< By map. */
    bw_ratio pending;   /**< From the first match of the pair under way. */
    bw_contrast contrast;
    double margin;
    bw_verdict verdict;
} bw_reading;

/** All is borrowed for the comparison's life. */
typedef struct bw_comparison_def {
    bw_tables *const *tables[BW_SIDES]; /**< By map. */
    int32_t map_count;
    const bw_roster *roster;
    const bw_edits *edits;
    bool is_paired;               /**< Both sides play the same seeds. */
    const char *const *map_names; /**< Needed only if there are several. */
} bw_comparison_def;

typedef struct bw_comparison {
    bw_comparison_def def;
    const bw_lab *lab;
    BW_LIST(bw_subject) subjects;
    BW_LIST(bw_reading) readings;
    int64_t pairs;
    int64_t identical_pairs;     /**< Pairs in which no figure differed. */
    double risk;                 /**< Its part of BW_RISK. */
    struct bw_comparison **maps; /**< Of each map alone; NULL if there is only one. */
    bw_pool pool;
} bw_comparison;

bw_comparison *bw_comparison_create(const bw_comparison_def *def);
void bw_comparison_destroy(bw_comparison *comparison); /**< Accepts NULL. */

/** Even numbers are before, and odd ones after. Both of a pair are on one map. */
void bw_comparison_take(bw_comparison *comparison, int64_t number, const bw_fixture *fixture,
                        const bw_outcome *outcome);
/** Brings every contrast, verdict and standing up to date. The functions below read those. */
void bw_comparison_judge(bw_comparison *comparison);
/** The stopping rule: one bit for each map that needs more matches. */
uint64_t bw_comparison_doubts(const bw_comparison *comparison);

static inline bool bw_comparison_is_clear(const bw_comparison *comparison)
{
    return bw_comparison_doubts(comparison) == 0;
}

static inline const bw_comparison *bw_comparison_on(const bw_comparison *comparison, int32_t map)
{
    return comparison->maps ? comparison->maps[map] : comparison;
}

static inline bool bw_subject_is_in_play(const bw_subject *subject)
{
    return subject->in_play[BW_BEFORE] || subject->in_play[BW_AFTER];
}

static inline bool bw_subject_is_on_both_sides(const bw_subject *subject)
{
    return subject->exists[BW_BEFORE] && subject->exists[BW_AFTER];
}

/** Whether it is one of the few that say what a change did: a kill share, the pace, or the
 * pickups of an edited item. */
bool bw_reading_is_headline(const bw_reading *reading);
/** Nothing that the arena reads differs, so the two sides are one game. */
bool bw_comparison_has_no_change(const bw_comparison *comparison);

/** A new object of `matches` and each group's figures. */
json_t *bw_comparison_json(const bw_comparison *comparison);
/** A new list of the settings that differ. */
json_t *bw_comparison_changes(const bw_comparison *comparison);
/** As in `rocket's share of kills`. */
const char *bw_reading_title(const bw_reading *reading, bw_pool *pool);
/** As in `from 25% to 8%`. */
const char *bw_reading_span(const bw_reading *reading, bw_pool *pool);
/** Appends what was found to `sentences`, a JSON list, with what matters most first. */
void bw_comparison_explain(const bw_comparison *comparison, json_t *sentences);

#endif
