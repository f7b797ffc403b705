/* What a map collides as: convex pieces under bounding-volume trees. Private to this folder. */
#ifndef BW_WORLD_COLLISION_GEOMETRY_H
#define BW_WORLD_COLLISION_GEOMETRY_H

#include "base/lanes.h"
#include "base/memory.h"
#include "world/collision/trace.h"

/** A sweep stops this far short of what it meets. */
#define BW_MARGIN 0.125F
/** Tree bounds are this much too large: the margin, and as much again for rounding. */
#define BW_TREE_PADDING 0.25F
/** No geometry lies further than this from the origin along any axis. */
#define BW_WORLD_REACH 262144.F
/** Further than anything, yet safe to add to and multiply. */
#define BW_FAR 1e9F

/** Every piece has this among its contents, so that a mask can ask for all of them. */
#define BW_ANYTHING 0x2U
#define BW_KNOWN_CONTENTS \
    (BW_SOLID | BW_LIQUID | BW_PLAYER_CLIP | BW_BOT_CLIP | BW_NO_DROP | BW_DO_NOT_ENTER)

enum {
    BW_BOX_SIDES = 6, /**< In the order -x, +x, -y, +y, -z, +z. */
    BW_MAX_MODELS = 256,
    BW_MAX_PIECES = 1 << 18,
    BW_MAX_QUADS = 1 << 20,
    BW_MAX_SLANTS = 1024, /**< Of one piece. */
    BW_MAX_FOGS = 1024,
    BW_MAX_TREE_DEPTH = 40
};

/** Points with normal . point above `distance` are outside. */
typedef struct bw_plane {
    bw_vec3 normal;
    float distance;
} bw_plane;

/** Four planes. Spare lanes hold one that nothing is outside. */
typedef struct bw_quad {
    bw_lanes x, y, z, distance;
} bw_quad;

/** A brush, or a facet of a curved patch: its bounds, cut down by any slanted planes.
 * A facet's first quad is the fence round its edges, and its second begins with its face. */
typedef struct bw_piece {
    bw_lanes min, max; /**< The fourth lanes are -BW_FAR and BW_FAR. */
    uint32_t contents;
    int32_t first_quad, quad_count;
    uint16_t surfaces[BW_BOX_SIDES];
    bool is_facet;
} bw_piece;

/** Four children in two cache lines. A spare child has no contents. */
typedef struct bw_tree_node {
    bw_lanes bounds[BW_BOX_SIDES];
    bw_lane_mask contents;
    int32_t children[BW_LANES]; /**< A node, or for piece p, -1 - p. */
} bw_tree_node;

/** Sight lines never meet a clip brush on their way down, nor liquid look-ups a wall. */
typedef enum bw_tree_kind {
    BW_TREE_LIQUID,
    BW_TREE_SOLID,
    BW_TREE_ALL,
    BW_TREE_KINDS
} bw_tree_kind;

typedef struct bw_model {
    bw_box bounds;
    int32_t first_piece, piece_count;
    int32_t roots[BW_TREE_KINDS]; /**< BW_NONE for an empty tree. */
} bw_model;

/** A convex volume of fog. It stops nothing, so it is in no tree. */
typedef struct bw_fog {
    int32_t first_plane, plane_count;
    float opaque_at;    /**< The depth through which nothing shows; 0 hides nothing. */
    const char *shader; /**< The one that will give that depth, until it has been found. */
} bw_fog;

/** Starts zeroed. Add a model's pieces, end the model, and so on; the world comes first. */
typedef struct bw_geometry {
    BW_LIST(bw_piece) pieces;
    BW_LIST(bw_quad) quads;
    BW_LIST(uint16_t) quad_surfaces; /**< One for each lane of each quad. */
    BW_LIST(bw_tree_node) nodes;
    BW_LIST(bw_model) models;
    BW_LIST(bw_fog) fogs;
    BW_LIST(bw_plane) fog_planes;
} bw_geometry;

typedef struct bw_slant {
    bw_plane plane;
    uint16_t surface;
} bw_slant;

typedef struct bw_piece_def {
    bw_box bounds;
    uint32_t contents;
    uint16_t surfaces[BW_BOX_SIDES];
    const bw_slant *slants;
    int32_t slant_count;
    bool is_facet;
} bw_piece_def;

BW_MUST_CHECK bool bw_geometry_add(bw_geometry *geometry, const bw_piece_def *def, bw_error *err);
/** Fills the shape of `def` with fog. `shader` is borrowed, and may be NULL. */
BW_MUST_CHECK bool bw_geometry_add_fog(bw_geometry *geometry, const bw_piece_def *def,
                                       float opaque_at, const char *shader, bw_error *err);
/** Makes a model of the pieces added since the last one. */
void bw_geometry_end_model(bw_geometry *geometry, bw_box bounds);
void bw_geometry_free(bw_geometry *geometry);

/** Builds a tree over the model's pieces that match `mask`, and returns its root or BW_NONE. */
int32_t bw_tree_build(bw_geometry *geometry, const bw_model *model, uint32_t mask);

enum { BW_MAX_PATCH_POINTS = 1024 };

/** A grid of quadratic Bezier control points, row by row. Both sizes are odd and at least 3. */
typedef struct bw_patch {
    const bw_vec3 *points;
    int32_t width, height;
    uint32_t contents;
    uint16_t surface;
} bw_patch;

BW_MUST_CHECK bool bw_geometry_add_patch(bw_geometry *geometry, const bw_patch *patch,
                                         bw_error *err);

static inline bw_box bw_piece_bounds(const bw_piece *piece)
{
    return (bw_box){ bw_lanes_vec(piece->min), bw_lanes_vec(piece->max) };
}

static inline float bw_plane_height(bw_plane plane, bw_vec3 point)
{
    return bw_dot(plane.normal, point) - plane.distance;
}

/** The root of the model's smallest tree that holds everything matching `mask`. */
static inline int32_t bw_model_root(const bw_model *model, uint32_t mask)
{
    if ((mask & ~BW_STOPS_SHOTS) == 0)
        return mask & BW_SOLID ? model->roots[BW_TREE_SOLID] : BW_NONE;
    return model->roots[(mask & ~BW_LIQUID) == 0 ? BW_TREE_LIQUID : BW_TREE_ALL];
}

#endif
