/* The stages of compiling a map, and the plain data that each leaves for the next. Private to this
 * folder. */
#ifndef BW_WORLD_COMPILE_STAGES_H
#define BW_WORLD_COMPILE_STAGES_H

#include "base/file.h"
#include "base/text.h"
#include "tables/schema/scenery.h"
#include "world/compile/polygon.h"
#include "world/map/classes.h"
#include "world/map/level.h"
#include "world/map/map_parts.h"

/** A ray this long leaves any YAML map. */
#define BW_ACROSS_ANY_MAP 131072.F

enum { BW_LIGHTMAP_SIDE = 128, BW_LIGHTMAP_BYTES = BW_LIGHTMAP_SIDE * BW_LIGHTMAP_SIDE * 3 };
/** The engine's limit on a shader's name, with its terminator. */
enum { BW_SHADER_NAME_BYTES = 64 };

typedef enum bw_material {
    BW_MATERIAL_FLOOR,
    BW_MATERIAL_LOW_FLOOR,
    BW_MATERIAL_HIGH_FLOOR,
    BW_MATERIAL_SLICK,
    BW_MATERIAL_WALL,
    BW_MATERIAL_LOW_WALL,
    BW_MATERIAL_PILLAR,
    BW_MATERIAL_CEILING,
    BW_MATERIAL_TRIM,
    BW_MATERIAL_RED_TRIM,
    BW_MATERIAL_BLUE_TRIM,
    BW_MATERIAL_EDGE,
    BW_MATERIAL_DOOR,
    BW_MATERIAL_LIFT,
    BW_MATERIAL_BUTTON,
    BW_MATERIAL_PAD,
    BW_MATERIAL_LAMP, /**< This and those after it take no light. */
    BW_MATERIAL_RED_LAMP,
    BW_MATERIAL_BLUE_LAMP,
    BW_MATERIAL_TELEPORTER,
    BW_MATERIAL_WATER,
    BW_MATERIAL_SLIME,
    BW_MATERIAL_LAVA,
    BW_MATERIAL_SKY,
    BW_MATERIAL_SKY_MASK, /**< Unseen, but hides what lies behind the sky. */
    BW_MATERIAL_COUNT
} bw_material;

typedef struct bw_brush {
    bw_box bounds;
    bw_plane sides[BW_BOX_SIDES + 1]; /**< A ramp has one more than a box. */
    int32_t side_count;
    uint32_t contents, surface;
    int32_t model;
} bw_brush;

typedef struct bw_brush_model {
    const bw_entity *entity;
    bw_vec3 origin; /**< What its brushes and faces are measured from. */
    bw_box bounds;
    int32_t first_brush, brush_count;
} bw_brush_model;

typedef struct bw_fog_volume {
    int32_t brush;
    int32_t open_side; /**< The one through which it is looked into, or BW_NONE. */
    float opaque_at;
} bw_fog_volume;

/** Turns a point into a pair of coordinates in an image: its heights above two planes. */
typedef struct bw_mapping {
    bw_plane s, t;
} bw_mapping;

typedef struct bw_face {
    bw_polygon polygon;
    bw_plane plane;
    bw_material material;
    int32_t model;
    int32_t brush, fog, lightmap; /**< Any may be BW_NONE. */
    bw_mapping texture, luxels;
} bw_face;

typedef BW_LIST(bw_face) bw_faces;

typedef struct bw_light {
    bw_vec3 origin;
    bw_vec3 colour; /**< Red, green and blue at the light itself; 1 shows a texture as it is. */
    float reach;
} bw_light;

/** A box of the tree that sorts the map into solid and empty space. */
typedef struct bw_cell {
    bw_box bounds;
    int32_t children; /**< The first of two, or 0 for a leaf. */
    bool is_solid, is_reached;
} bw_cell;

typedef struct bw_compilation {
    const bw_map *map;
    const bw_scenery *scenery;
    const char *name;
    bw_scene scene; /**< The fixed world, for traces. */
    BW_LIST(bw_brush) brushes;
    BW_LIST(bw_brush_model) models;
    BW_LIST(bw_fog_volume) fogs;
    BW_LIST(bw_cell) cells;
    bool has_flags;
    bw_vec3 red_flag, blue_flag;
    bool is_open; /**< Players can see out of the map. */
    bw_faces faces;
    BW_LIST(bw_light) lights;
    BW_LIST(uint8_t) lightmaps, light_grid;
    bw_vec3 grid_step;
    bw_text entity_text;
    bw_pool pool;
} bw_compilation;

/* In the order in which they run. */
BW_MUST_CHECK bool bw_check_textures(bw_compilation *work, bw_error *err);
BW_MUST_CHECK bool bw_gather_brushes(bw_compilation *work, bw_error *err);
void bw_space_light_grid(bw_compilation *work);
BW_MUST_CHECK bool bw_write_entities(bw_compilation *work, bw_error *err);
void bw_find_space(bw_compilation *work);
BW_MUST_CHECK bool bw_find_faces(bw_compilation *work, bw_error *err);
void bw_add_fittings(bw_compilation *work);
void bw_bake_lightmaps(bw_compilation *work);
void bw_bake_light_grid(bw_compilation *work);
void bw_add_trim(bw_compilation *work);
void bw_add_fog(bw_compilation *work);
void bw_write_bsp(bw_compilation *work, bw_text *out);
void bw_write_shaders(bw_compilation *work, bw_text *out);

/* What the stages ask of each other. */
/** The first, or NULL. */
const bw_entity *bw_entity_of_class(const bw_compilation *work, const char *classname);
bw_pose bw_choose_overview(const bw_compilation *work);
void bw_hang_lamps(bw_compilation *work);
/** Whether the box meets empty space that players can get to. */
bool bw_space_is_reached(const bw_compilation *work, bw_box box);
/** The team whose end of the map the point is at, if any. */
bw_team bw_team_at(const bw_compilation *work, bw_vec3 point);
/** A face of the world, unlit, with its texture repeating across it. */
bw_face bw_face_of(const bw_compilation *work, const bw_polygon *polygon, bw_plane plane,
                   bw_material material);
/** Adds a face just off the plane, as large as the box, with its texture stretched to fit. */
void bw_add_panel(bw_compilation *work, bw_plane plane, bw_box box, bw_material material);

/** Points spread evenly over the bounds of a face that looks upward, at most a step apart. */
typedef struct bw_spread {
    bw_box bounds;
    bw_plane plane;
    int32_t columns, rows, count;
} bw_spread;

bw_spread bw_spread_over(const bw_face *face, float step);
bw_vec3 bw_spread_point(const bw_spread *spread, int32_t index);

/** The names belong to the compilation. */
const char *bw_material_shader(bw_compilation *work, bw_material material);
const char *bw_fog_shader(bw_compilation *work, int32_t fog);

static inline bool bw_is_a(const bw_entity *entity, const char *classname)
{
    return bw_compare_folded(bw_entity_text(entity, "classname"), classname) == 0;
}

static inline bool bw_has_role(const bw_entity *entity, bw_role role)
{
    const bw_class *class = bw_class_named(bw_entity_text(entity, "classname"));
    return class && class->role == role;
}

/** From white at 0 to orange at 1. */
static inline bw_vec3 bw_warm(float warmth)
{
    return bw_v3(1, 1 - warmth / 2, 1 - warmth);
}

static inline bw_vec3 bw_tinted(const bw_scenery *scenery, bw_vec3 colour)
{
    return bw_between(bw_warm(0), colour, scenery->light.tint);
}

#endif
