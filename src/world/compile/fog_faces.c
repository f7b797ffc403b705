/* The engine fogs a face whole or not at all, so faces are cut where fog ends. */
#include <stdlib.h>

#include "world/compile/stages.h"

static int32_t fog_at(const bw_compilation *work, bw_vec3 point)
{
    for (int32_t i = 0; i < work->fogs.count; i++)
        if (bw_box_holds(work->brushes.items[work->fogs.items[i].brush].bounds, point))
            return i;
    return BW_NONE;
}

/* The engine measures the depth of fog from only one side, so that is the largest open one. */
static int32_t open_side(const bw_compilation *work, const bw_brush *brush)
{
    int32_t best = BW_NONE;
    float largest = 0;
    for (int32_t i = 0; i < BW_BOX_SIDES; i++) {
        const bw_polygon side = bw_polygon_over(brush->sides[i], brush->bounds);
        const bw_vec3 before = bw_add(bw_polygon_centre(&side), brush->sides[i].normal);
        if (bw_polygon_area(&side) > largest && fog_at(work, before) == BW_NONE &&
            bw_space_is_reached(work, (bw_box){ before, before })) {
            largest = bw_polygon_area(&side);
            best = i;
        }
    }
    return best;
}

static void add_parts(bw_faces *out, const bw_face *face, const bw_brush *brush, int32_t fog)
{
    const int32_t count = out->count;
    bw_face part = *face;
    bw_polygon inside = face->polygon;
    for (int32_t i = 0; i < brush->side_count; i++) {
        const bw_halves halves = bw_polygon_split(&inside, brush->sides[i]);
        part.polygon = halves.front;
        if (part.polygon.count > 0)
            BW_PUSH(*out, part);
        inside = halves.back;
    }
    part.polygon = inside;
    part.fog = fog;
    if (inside.count == 0)
        out->count = count;
    BW_PUSH(*out, inside.count > 0 ? part : *face);
}

void bw_add_fog(bw_compilation *work)
{
    for (int32_t fog = 0; fog < work->fogs.count; fog++) {
        const bw_brush *brush = &work->brushes.items[work->fogs.items[fog].brush];
        work->fogs.items[fog].open_side = open_side(work, brush);
        bw_faces out = { 0 };
        for (int32_t i = 0; i < work->faces.count; i++) {
            bw_face face = work->faces.items[i];
            const bw_brush_model *model = &work->models.items[face.model];
            if (face.model > 0)
                face.fog = fog_at(work, bw_add(model->origin, bw_box_centre(model->bounds)));
            if (face.model == 0 && face.fog == BW_NONE && face.material < BW_MATERIAL_SKY)
                add_parts(&out, &face, brush, fog);
            else
                BW_PUSH(out, face);
        }
        free(work->faces.items);
        work->faces = out;
    }
}
