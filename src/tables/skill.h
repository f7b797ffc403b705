/* One file of data/skills, with all that it inherits: every knob of the mind. */
#ifndef BW_TABLES_SKILL_H
#define BW_TABLES_SKILL_H

#include "tables/field.h"

typedef struct bw_skill {
    const char *name;
    struct {
        int32_t reaction_time_ms;
        float field_of_view;
    } perception;
    struct {
        float item;
    } momentum;
} bw_skill;

extern const bw_schema bw_skill_schema;

#endif
