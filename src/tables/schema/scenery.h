/* data/scenery.yaml: how a YAML map looks in the game's client. Play does not depend on it. */
#ifndef BW_TABLES_SCHEMA_SCENERY_H
#define BW_TABLES_SCHEMA_SCENERY_H

#include "tables/schema/field.h"

typedef struct bw_scenery {
    struct {
        const char *floor, *low_floor, *high_floor, *slick, *wall, *low_wall, *pillar, *ceiling,
            *trim, *red_trim, *blue_trim, *edge, *door, *lift, *button, *pad, *lamp, *red_lamp,
            *blue_lamp, *teleporter, *water, *slime, *lava, *sky;
        float size;
    } textures;
    struct {
        float fog;
    } light;
} bw_scenery;

extern const bw_schema bw_scenery_schema;

#endif
