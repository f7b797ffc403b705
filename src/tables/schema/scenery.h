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
        float trim_height, edge_height, pillar_width, team_share;
    } building;
    struct {
        float detail, ambient, corner_reach, players, sky, sun, sun_angle, sun_height, warmth, tint,
            glow, glow_reach, entities, fog;
    } light;
    struct {
        float spacing, reach, size, height, ceiling, wall;
    } lamps;
    struct {
        float height, pitch;
    } overview;
} bw_scenery;

extern const bw_schema bw_scenery_schema;

#endif
