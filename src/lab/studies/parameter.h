/* A numeric setting that a study turns, and the range to turn it through. */
#ifndef BW_LAB_STUDIES_PARAMETER_H
#define BW_LAB_STUDIES_PARAMETER_H

#include "tables/schema/kind.h"
#include "tables/schema/setting.h"

enum { BW_MAX_PARAMETERS = 64 };

typedef struct bw_parameter {
    const char *name; /**< In full. */
    bw_table_id table;
    const char *record; /**< As in `rocket`; empty for a table that is one file. */
    const bw_field *field;
    bw_value now;
    double from, to; /**< In the units of bw_value; `from` is the smaller. */
    bool has_range;  /**< The user gave one. Otherwise lab.tune.reach sets it. */
} bw_parameter;

/** Reads `NAME` or `NAME=FROM..TO`. The parameter's strings are in `pool`. */
BW_MUST_CHECK bool bw_parameter_read(const bw_tables *tables, const char *text, bw_pool *pool,
                                     bw_parameter *out, bw_error *err);
/** Its present value, or the nearest to that in its range. */
double bw_parameter_home(const bw_parameter *parameter);
/** Whether the setting is a number that its record really uses. */
bool bw_setting_is_tunable(const bw_setting *setting);
/** Moves one end of a range that the user did not give `factor` times farther, or to the setting's
 * limit. Returns whether it moved. */
bool bw_parameter_widen(bw_parameter *parameter, bool upward, double factor);
/** A nearby value within the range that a person would write, to about a hundredth of `scale`. */
double bw_parameter_round(const bw_parameter *parameter, double value, double scale);
/** As it is written in the files. */
const char *bw_parameter_text(const bw_parameter *parameter, double value, bw_pool *pool);
/** `NAME=VALUE`, for --set. */
const char *bw_parameter_set(const bw_parameter *parameter, double value, bw_pool *pool);

#endif
