/* The one figure that a sweep charts or a tuning aims at. */
#ifndef BW_LAB_STUDIES_OBJECTIVE_H
#define BW_LAB_STUDIES_OBJECTIVE_H

#include "lab/stats/metric.h"
#include "lab/studies/parameter.h"

typedef enum bw_scale_kind {
    BW_SCALE_SHARE,
    BW_SCALE_RATE,
    BW_SCALE_ELO,
    BW_SCALE_COUNT
} bw_scale_kind;

/** As a result's `unit`. */
extern const char *const bw_scale_words[BW_SCALE_COUNT];

typedef struct bw_objective {
    bw_metric_id metric; /**< From BW_METRIC_COUNT up for a rating, or a figure of style. */
    const char *name;    /**< In full: `weapons.railgun.kill_share`. */
    const char *label;   /**< For the middle of a sentence: `railgun's share of kills`. */
    const char *unit;    /**< Follows a value in a sentence; empty, or starts with a space. */
    bw_group group;
    const char *subject;
    bw_scale_kind scale;
    double grain;
} bw_objective;

/** Reads a full name, or one that leaves out its group, subject or figure; what is left out is
 * whatever suits `parameter`, which may be NULL, and `text` may be empty. A preset's usual figure
 * is its rating if `may_duel`, and otherwise its share of kills. The objective's strings are in
 * `pool`. */
BW_MUST_CHECK bool bw_objective_read(const bw_tables *tables, const char *text,
                                     const bw_parameter *parameter, bool may_duel, bw_pool *pool,
                                     bw_objective *out, bw_error *err);
/** Reads a value on the objective's scale: `25%`, `3.5` or `1700`. */
BW_MUST_CHECK bool bw_objective_read_value(const bw_objective *objective, const char *text,
                                           double *out, bw_error *err);
/** A difference that hardly matters in a value of that size. `text` is the user's, or NULL. */
BW_MUST_CHECK bool bw_objective_read_within(const bw_objective *objective, const char *text,
                                            double size, const bw_lab *lab, double *out,
                                            bw_error *err);
/** A value as a part over a whole: a rating becomes a share of the points. */
double bw_objective_ratio(const bw_objective *objective, double value);
/** Of its weapon or item; BW_NONE if it has none. */
int32_t bw_objective_index(const bw_objective *objective, const bw_tables *tables);
/** A value as it is printed. */
const char *bw_objective_text(const bw_objective *objective, double value, bw_pool *pool);
/** A difference as it is printed: `2 points`. */
const char *bw_objective_gap_text(const bw_objective *objective, double gap, bw_pool *pool);

/** The matches in one observation: a rating takes two duels, with the seats swapped. */
static inline int32_t bw_objective_matches(const bw_objective *objective)
{
    return objective->scale == BW_SCALE_ELO ? 2 : 1;
}

/** Adds one match to `sum`. */
void bw_objective_add(const bw_objective *objective, const bw_fixture *fixture,
                      const bw_outcome *outcome, bw_ratio *sum);

#endif
