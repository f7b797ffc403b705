/* What is seen of things that have no solid shape: jump pads, teleporters, the glow of lava, and
 * the author's lights. */
#include <stdlib.h>

#include "world/compile/stages.h"

enum { MAX_GLOWS = 1024 };
/** A panel stands this far off its wall, so that the two never fight over a pixel. */
static const float panel_lift = 0.5F;
/** A trigger this far above a floor still gets its pad. */
static const float pad_hover = 32;
/** The `light` of a light entity that gives none, as in the game's map editors. */
static const float usual_light = 300;

void bw_add_panel(bw_compilation *work, bw_plane plane, bw_box box, bw_material material)
{
    plane.distance += panel_lift;
    const bw_polygon polygon = bw_polygon_over(plane, box);
    bw_face face = bw_face_of(work, &polygon, plane, material);
    bw_plane *const sides[] = { &face.texture.s, &face.texture.t };
    for (int i = 0; i < BW_COUNT(sides); i++) {
        const bw_vec3 way = bw_unit(sides[i]->normal);
        const bw_vec3 normal = bw_scale(way, 1 / fabsf(bw_dot(way, bw_sub(box.max, box.min))));
        *sides[i] = (bw_plane){ normal, bw_min(bw_dot(normal, box.min), bw_dot(normal, box.max)) };
    }
    BW_PUSH(work->faces, face);
}

bw_spread bw_spread_over(const bw_face *face, float step)
{
    const bw_box bounds = bw_polygon_bounds(&face->polygon);
    const int32_t columns = (int32_t)ceilf((bounds.max.x - bounds.min.x) / step);
    const int32_t rows = (int32_t)ceilf((bounds.max.y - bounds.min.y) / step);
    return (bw_spread){ bounds, face->plane, columns, rows, columns * rows };
}

bw_vec3 bw_spread_point(const bw_spread *spread, int32_t index)
{
    const int32_t row = index / spread->columns;
    const bw_vec3 flat = { bw_mix(spread->bounds.min.x, spread->bounds.max.x,
                                  ((float)(index % spread->columns) + 0.5F) /
                                      (float)spread->columns),
                           bw_mix(spread->bounds.min.y, spread->bounds.max.y,
                                  ((float)row + 0.5F) / (float)spread->rows),
                           0 };
    return bw_raised(flat, -bw_plane_height(spread->plane, flat) / spread->plane.normal.z);
}

static void add_glow(bw_compilation *work, bw_vec3 origin, bw_vec3 colour)
{
    if (work->lights.count < MAX_GLOWS)
        BW_PUSH(work->lights, (bw_light){ origin, bw_scale(colour, work->scenery->light.glow),
                                          work->scenery->light.glow_reach });
}

static void add_pad(bw_compilation *work, bw_box trigger)
{
    const bw_vec3 centre = bw_box_centre(trigger);
    const bw_hit hit = bw_trace_ray(&work->scene, bw_with(centre, 2, trigger.max.z),
                                    bw_with(centre, 2, trigger.min.z - pad_hover), BW_SOLID);
    if (hit.normal.z <= 0 || bw_main_axis(hit.normal) != 2)
        return;
    bw_add_panel(work, (bw_plane){ hit.normal, bw_dot(hit.normal, hit.end) }, trigger,
                 BW_MATERIAL_PAD);
    add_glow(work, bw_raised(hit.end, pad_hover), bw_warm(work->scenery->light.warmth));
}

/* One sheet across a doorway or a hole; two, crossed, where it can be entered from any side. */
static void add_teleporter(bw_compilation *work, bw_box trigger)
{
    const bw_vec3 size = bw_sub(trigger.max, trigger.min);
    const bw_vec3 centre = bw_box_centre(trigger);
    const float thinnest = bw_min(size.x, bw_min(size.y, size.z));
    for (int axis = 0; axis < 3; axis++)
        if (bw_along(size, axis) == thinnest)
            bw_add_panel(work, (bw_plane){ bw_axis(axis), bw_along(centre, axis) }, trigger,
                         BW_MATERIAL_TELEPORTER);
    add_glow(work, centre, bw_tinted(work->scenery, bw_axis(2)));
}

static void add_liquid_glow(bw_compilation *work, const bw_face *face)
{
    const float step = work->scenery->light.glow_reach / 2;
    const bw_vec3 colour =
        face->material == BW_MATERIAL_LAVA ? bw_warm(1) : bw_tinted(work->scenery, bw_axis(1));
    const bw_spread spots = bw_spread_over(face, step);
    for (int32_t i = 0; i < spots.count; i++)
        add_glow(work, bw_raised(bw_spread_point(&spots, i), step / 2), colour);
}

static void add_light(bw_compilation *work, const bw_entity *entity)
{
    const bw_vec3 colour = bw_highest(bw_entity_vector(entity, "color"), bw_v3(0, 0, 0));
    const float peak = bw_max(colour.x, bw_max(colour.y, colour.z));
    const float strength = work->scenery->light.entities;
    BW_PUSH(work->lights, (bw_light){ bw_entity_vector(entity, "origin"),
                                      peak > 0 ? bw_scale(colour, strength / peak)
                                               : bw_scale(bw_warm(0), strength),
                                      2 * bw_entity_number(entity, "light", usual_light) });
}

bw_team bw_team_at(const bw_compilation *work, bw_vec3 point)
{
    if (!work->has_flags)
        return BW_TEAM_NONE;
    const bw_vec3 way = bw_sub(work->blue_flag, work->red_flag);
    const float along = bw_dot(bw_sub(point, work->red_flag), way);
    const float base = work->scenery->building.team_share * bw_dot(way, way);
    if (along < base)
        return BW_TEAM_RED;
    return along > bw_dot(way, way) - base ? BW_TEAM_BLUE : BW_TEAM_NONE;
}

/* A model's faces must follow each other in the file, and the world's come first. */
static void put_world_first(bw_faces *faces, int32_t first_added)
{
    bw_faces sorted = { 0 };
    for (int32_t i = 0; i < faces->count; i++)
        BW_PUSH(sorted, faces->items[(first_added + i) % faces->count]);
    free(faces->items);
    *faces = sorted;
}

void bw_add_fittings(bw_compilation *work)
{
    const int32_t face_count = work->faces.count;
    for (int32_t i = 1; i < work->models.count; i++) {
        const bw_brush_model *model = &work->models.items[i];
        if (bw_is_a(model->entity, "trigger_push"))
            add_pad(work, bw_box_at(model->bounds, model->origin));
        else if (bw_is_a(model->entity, "trigger_teleport"))
            add_teleporter(work, bw_box_at(model->bounds, model->origin));
    }
    for (const bw_face *face = work->faces.items; face < work->faces.items + face_count; face++)
        if (face->model == 0 && face->plane.normal.z > 0 &&
            (face->material == BW_MATERIAL_LAVA || face->material == BW_MATERIAL_SLIME))
            add_liquid_glow(work, face);
    const int32_t glow_count = work->lights.count;
    for (int32_t i = 0; i < work->map->entities.count; i++)
        if (bw_is_a(&work->map->entities.items[i], "light"))
            add_light(work, &work->map->entities.items[i]);
    if (work->lights.count == glow_count)
        bw_hang_lamps(work);
    put_world_first(&work->faces, face_count);
}
