/* One file of data/commentary: something that the commentator watches for, and how it says so. */
#ifndef BW_TABLES_SCHEMA_COMMENTARY_RULE_H
#define BW_TABLES_SCHEMA_COMMENTARY_RULE_H

#include "tables/schema/field.h"
#include "tables/schema/value.h"

enum {
    BW_MAX_COMMENTARY_RULES = 64 + BW_LATER_NAMES,
    BW_COMMENTARY_CONDITIONS = 3,
    BW_COMMENTARY_LINES = 3
};
enum { BW_MAX_LINE_BYTES = BW_MAX_TEXT_BYTES };

/** Those from BW_VARIABLE_HEALTH on belong to a body, so a team has none of them. */
typedef enum bw_variable {
    BW_VARIABLE_NONE,
    BW_VARIABLE_SCORE,
    BW_VARIABLE_LEAD,
    BW_VARIABLE_KILLS,
    BW_VARIABLE_DEATHS,
    BW_VARIABLE_STREAK,
    BW_VARIABLE_LOSSES,
    BW_VARIABLE_HEALTH,
    BW_VARIABLE_AGE,
    BW_VARIABLE_SPEED,
    BW_VARIABLE_POSITION,
    BW_VARIABLE_COUNT
} bw_variable;

typedef enum bw_measure {
    BW_MEASURE_NOW,
    BW_MEASURE_MEAN,
    BW_MEASURE_TREND,
    BW_MEASURE_SPREAD
} bw_measure;

typedef enum bw_topic { BW_ABOUT_PLAYER, BW_ABOUT_SOLO_PLAYER, BW_ABOUT_TEAM } bw_topic;

typedef struct bw_condition {
    bw_variable variable;
    bw_measure measure;
    int32_t period_ms;
    float at_least, at_most;
} bw_condition;

typedef struct bw_commentary_rule {
    const char *name;
    bw_topic about;
    bw_condition conditions[BW_COMMENTARY_CONDITIONS];
    const char *lines[BW_COMMENTARY_LINES]; /**< `none` where there is none. */
    int32_t priority;
    int32_t not_before_ms, pause_ms, rest_ms, rest_each_ms;
} bw_commentary_rule;

/** What a pair of braces in a line stands for: one of these, or else a bw_variable. */
enum { BW_BLANK_UNKNOWN = -1, BW_BLANK_NAME = -2, BW_BLANK_RIVAL = -3 };

/** Reads the blank whose opening brace is at `*text`, and steps past it unless it is unknown. */
int32_t bw_blank_read(const char **text);

extern const bw_schema bw_commentary_rule_schema;

#endif
