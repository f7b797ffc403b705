/* A numeric setting that a study turns, and the range to turn it through. */
#ifndef BW_LAB_KNOB_H
#define BW_LAB_KNOB_H

#include "tables/kind.h"
#include "tables/setting.h"

typedef struct bw_knob {
    const char *name; /**< In full. */
    bw_table_id table;
    const char *record; /**< As in `rocket`; empty for a table that is one file. */
    const bw_field *field;
    bw_value now;
    double from, to; /**< In the units of bw_value; `from` is the smaller. */
    bool has_range;  /**< The user gave one. Otherwise lab.tune.reach sets it. */
} bw_knob;

/** Reads `NAME` or `NAME=FROM..TO`. The knob's strings are in `pool`. */
BW_MUST_CHECK bool bw_knob_read(const bw_tables *tables, const char *text, bw_pool *pool,
                                bw_knob *out, bw_error *err);
/** Moves one end of a range that the user did not give `factor` times farther, or to the setting's
 * limit. Returns whether it moved. */
bool bw_knob_widen(bw_knob *knob, bool upward, double factor);
/** A nearby value within the range that a person would write, to about a hundredth of `scale`. */
double bw_knob_round(const bw_knob *knob, double value, double scale);
/** As it is written in the files. */
const char *bw_knob_text(const bw_knob *knob, double value, bw_pool *pool);
/** `NAME=VALUE`, for --set. */
const char *bw_knob_set(const bw_knob *knob, double value, bw_pool *pool);

#endif
