/* The map's shapes as brushes, with the very numbers that the arena collides with. */
#include "world/compile/stages.h"

/** The engine sorts what it draws by a key that has five bits for fog. */
enum { MAX_DRAWN_FOGS = 30 };

static bw_brush box_brush(bw_box bounds, uint32_t contents, int32_t model)
{
    bw_brush brush = {
        .bounds = bounds, .side_count = BW_BOX_SIDES, .contents = contents, .model = model
    };
    for (int side = 0; side < BW_BOX_SIDES; side++)
        brush.sides[side] = bw_box_side(bounds, side);
    return brush;
}

static void add_piece(bw_compilation *work, const bw_piece *piece)
{
    bw_brush brush =
        box_brush(bw_piece_bounds(piece), piece->contents & BW_KNOWN_CONTENTS, work->models.count);
    brush.surface = piece->surfaces[0];
    if (piece->quad_count > 0) {
        const bw_quad *slope = &work->map->geometry.quads.items[piece->first_quad];
        brush.sides[brush.side_count++] =
            (bw_plane){ { slope->x[0], slope->y[0], slope->z[0] }, slope->distance[0] };
    }
    BW_PUSH(work->brushes, brush);
}

static void add_fog(bw_compilation *work, const bw_fog *fog)
{
    const bw_plane *sides = &work->map->geometry.fog_planes.items[fog->first_plane];
    const bw_box bounds = { { -sides[0].distance, -sides[2].distance, -sides[4].distance },
                            { sides[1].distance, sides[3].distance, sides[5].distance } };
    bw_brush brush = box_brush(bounds, BW_FOG, 0);
    if (fog->plane_count > BW_BOX_SIDES)
        brush.sides[brush.side_count++] = sides[BW_BOX_SIDES];
    BW_PUSH(work->fogs, (bw_fog_volume){ work->brushes.count, BW_NONE, fog->opaque_at });
    BW_PUSH(work->brushes, brush);
}

static void add_model(bw_compilation *work, const bw_entity *entity)
{
    const bw_geometry *geometry = &work->map->geometry;
    const bw_model *source = &geometry->models.items[work->models.count];
    bw_brush_model model = { .entity = entity,
                             .origin = bw_entity_vector(entity, "origin"),
                             .first_brush = work->brushes.count };
    for (int32_t i = 0; i < source->piece_count; i++)
        add_piece(work, &geometry->pieces.items[source->first_piece + i]);
    for (int32_t i = 0; work->models.count == 0 && i < geometry->fogs.count; i++)
        add_fog(work, &geometry->fogs.items[i]);
    model.brush_count = work->brushes.count - model.first_brush;
    model.bounds = work->brushes.items[model.first_brush].bounds;
    for (int32_t i = model.first_brush; i < work->brushes.count; i++)
        model.bounds = bw_box_union(model.bounds, work->brushes.items[i].bounds);
    BW_PUSH(work->models, model);
}

bool bw_gather_brushes(bw_compilation *work, bw_error *err)
{
    const bw_map *map = work->map;
    if (map->geometry.fogs.count > MAX_DRAWN_FOGS)
        return BW_FAIL(err, "it has %d boxes of fog once cut, and the game can draw %d",
                       map->geometry.fogs.count, MAX_DRAWN_FOGS);
    for (int32_t i = 0; i < map->entities.count; i++)
        if (i == 0 || bw_entity_text(&map->entities.items[i], "model"))
            add_model(work, &map->entities.items[i]);
    return true;
}
