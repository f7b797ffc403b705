/* data/navigation.yaml: how a map is surveyed, and what routes try to avoid. */
#ifndef BW_TABLES_NAVIGATION_H
#define BW_TABLES_NAVIGATION_H

#include "tables/field.h"

/** Only 32-bit members, so that it can be compared and hashed as bytes. */
typedef struct bw_navigation {
    float spacing;
} bw_navigation;

extern const bw_schema bw_navigation_schema;

#endif
