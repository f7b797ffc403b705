/* The sides of the brushes that can be seen. */
#include "world/compile/stages.h"

static bw_material material_of(const bw_brush *brush, bw_plane plane)
{
    if (brush->contents & BW_LIQUID)
        return brush->contents == BW_WATER   ? BW_MATERIAL_WATER
               : brush->contents == BW_SLIME ? BW_MATERIAL_SLIME
                                             : BW_MATERIAL_LAVA;
    if (brush->surface & BW_SURFACE_SKY)
        return BW_MATERIAL_SKY;
    return plane.normal.z > 0 ? BW_MATERIAL_FLOOR : BW_MATERIAL_WALL;
}

bool bw_find_faces(bw_compilation *work, bw_error *err)
{
    (void)err;
    for (int32_t i = 0; i < work->brushes.count; i++) {
        const bw_brush *brush = &work->brushes.items[i];
        for (int side = 0; side < brush->side_count && brush->contents & (BW_SOLID | BW_LIQUID);
             side++) {
            const bw_plane plane = brush->sides[side];
            const int axis = bw_main_axis(plane.normal);
            const float scale = 1 / work->scenery->textures.size;
            bw_face face = { bw_polygon_over(plane, brush->bounds),
                             plane,
                             material_of(brush, plane),
                             brush->model,
                             BW_NONE,
                             BW_NONE,
                             .texture = { { bw_scale(bw_axis(axis == 0), scale), 0 },
                                          { bw_scale(bw_axis(axis == 2 ? 1 : 2), -scale), 0 } } };
            for (int other = 0; other < brush->side_count; other++)
                face.polygon = bw_polygon_split(&face.polygon, brush->sides[other]).back;
            if (face.polygon.count > 0)
                BW_PUSH(work->faces, face);
        }
    }
    return true;
}
