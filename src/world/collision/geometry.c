#include "world/collision/geometry.h"

#include <stdlib.h>
#include <string.h>

static void add_quad(bw_geometry *geometry, const bw_slant *slants, int32_t count)
{
    bw_quad quad = { .distance = bw_lanes_all(BW_FAR) };
    for (int32_t lane = 0; lane < BW_LANES; lane++) {
        BW_PUSH(geometry->quad_surfaces, lane < count ? slants[lane].surface : (uint16_t)0);
        if (lane >= count)
            continue;
        quad.x[lane] = slants[lane].plane.normal.x;
        quad.y[lane] = slants[lane].plane.normal.y;
        quad.z[lane] = slants[lane].plane.normal.z;
        quad.distance[lane] = slants[lane].plane.distance;
    }
    BW_PUSH(geometry->quads, quad);
}

bool bw_geometry_add(bw_geometry *geometry, const bw_piece_def *def, bw_error *err)
{
    if (geometry->pieces.count >= BW_MAX_PIECES)
        return BW_FAIL(err, "it has more than %d brushes and patch facets", BW_MAX_PIECES);
    if (geometry->quads.count >= BW_MAX_QUADS)
        return BW_FAIL(err, "it has more than %d slanted sides", BW_MAX_QUADS * BW_LANES);

    bw_piece piece = {
        .min = bw_lanes_of(def->bounds.min, -BW_FAR),
        .max = bw_lanes_of(def->bounds.max, BW_FAR),
        .contents = def->contents | BW_ANYTHING,
        .first_quad = geometry->quads.count,
        .is_facet = def->is_facet,
    };
    memcpy(piece.surfaces, def->surfaces, sizeof piece.surfaces);
    for (int32_t i = 0; i < def->slant_count; i += BW_LANES, piece.quad_count++)
        add_quad(geometry, def->slants + i, def->slant_count - i);
    BW_PUSH(geometry->pieces, piece);
    return true;
}

bool bw_geometry_add_fog(bw_geometry *geometry, const bw_piece_def *def, float opaque_at,
                         const char *shader, bw_error *err)
{
    if (geometry->fogs.count >= BW_MAX_FOGS)
        return BW_FAIL(err, "it has more than %d brushes of fog", BW_MAX_FOGS);
    const bw_box box = def->bounds;
    const bw_plane sides[BW_BOX_SIDES] = {
        { { -1, 0, 0 }, -box.min.x }, { { 1, 0, 0 }, box.max.x },   { { 0, -1, 0 }, -box.min.y },
        { { 0, 1, 0 }, box.max.y },   { { 0, 0, -1 }, -box.min.z }, { { 0, 0, 1 }, box.max.z },
    };
    const bw_fog fog = { geometry->fog_planes.count, BW_BOX_SIDES + def->slant_count, opaque_at,
                         shader };
    for (int32_t i = 0; i < fog.plane_count; i++)
        BW_PUSH(geometry->fog_planes,
                i < BW_BOX_SIDES ? sides[i] : def->slants[i - BW_BOX_SIDES].plane);
    BW_PUSH(geometry->fogs, fog);
    return true;
}

void bw_geometry_end_model(bw_geometry *geometry, bw_box bounds)
{
    /* The game widens every model by a unit, and doors and lifts travel by that size. */
    bw_model model = { .bounds = bw_box_grown(bounds, 1) };
    if (geometry->models.count > 0) {
        const bw_model *previous = &geometry->models.items[geometry->models.count - 1];
        model.first_piece = previous->first_piece + previous->piece_count;
    }
    model.piece_count = geometry->pieces.count - model.first_piece;
    model.roots[BW_TREE_LIQUID] = bw_tree_build(geometry, &model, BW_LIQUID);
    model.roots[BW_TREE_SOLID] = bw_tree_build(geometry, &model, BW_SOLID);
    model.roots[BW_TREE_ALL] = bw_tree_build(geometry, &model, BW_ANYTHING);
    BW_PUSH(geometry->models, model);
}

void bw_geometry_free(bw_geometry *geometry)
{
    free(geometry->pieces.items);
    free(geometry->quads.items);
    free(geometry->quad_surfaces.items);
    free(geometry->nodes.items);
    free(geometry->models.items);
    free(geometry->fogs.items);
    free(geometry->fog_planes.items);
}
