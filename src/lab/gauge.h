/* Observations of one measure at one setting, and what they come to. */
#ifndef BW_LAB_GAUGE_H
#define BW_LAB_GAUGE_H

#include "lab/yardstick.h"

enum { BW_GAUGE_MAPS = 64 };

/** Starts zeroed. */
typedef struct bw_gauge {
    int64_t count;
    bw_ratio sum;
    bw_moments maps[BW_GAUGE_MAPS];
} bw_gauge;

/** On the measure's scale. What too few observations leave unknown is not a number. */
typedef struct bw_finding {
    int64_t count, freedom;
    double value, low, high; /**< The 95% interval. */
    double error;            /**< The standard error. */
} bw_finding;

void bw_gauge_add(bw_gauge *gauge, int32_t map, bw_ratio seen);
/** A rating's opponent stands at BW_ANCHOR_ELO. */
bw_finding bw_gauge_read(const bw_gauge *gauge, const bw_yardstick *measure);
/** With 95% confidence, even if these two were picked as the most unlike of `choices` pairs. */
bool bw_findings_differ(const bw_finding *a, const bw_finding *b, int32_t choices);

#endif
