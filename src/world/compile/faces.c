/* The parts of the brushes' sides that can be seen. Whatever another brush covers is cut away, and
 * of two sides in one plane the later is kept, so that no two faces fight over a pixel. */
#include <stdlib.h>

#include "world/compile/stages.h"

/** With their trim and vertices, more would not fit in the engine's usual 128 MB. */
enum { MAX_FACES = 65536 };
/** Pairs of brushes that meet. The time taken grows with them. */
enum { MAX_CONTACTS = 500000 };
/** What moves is drawn this much smaller, so that it never shares a plane with a wall or floor. */
static const float mover_inset = 0.125F;
/** The sky round an open map is further off than a player flies or falls before dying. */
static const float sky_distance = 8192;

/** A part of a side, and the brushes that may yet cover some of it. */
typedef struct fragment {
    bw_polygon polygon;
    BW_LIST(const bw_brush *) covers;
} fragment;

typedef BW_LIST(fragment) fragments;

static bool may_cover(const bw_brush *other, const bw_brush *brush, bw_plane plane)
{
    const bool is_alike = (other->contents == BW_SOLID) == (brush->contents == BW_SOLID);
    if (other == brush || !(other->contents & (BW_SOLID | BW_LIQUID)))
        return false;
    if (!is_alike)
        return other->contents == BW_SOLID;
    if (other > brush)
        return true;
    const bw_polygon whole = bw_polygon_over(plane, brush->bounds);
    for (int32_t i = 0; i < other->side_count; i++)
        if (bw_dot(other->sides[i].normal, plane.normal) > 0 &&
            bw_polygon_lies_in(&whole, other->sides[i]))
            return false;
    return true;
}

static void push_part(fragments *waiting, const bw_polygon *polygon, const fragment *whole)
{
    const bw_box bounds = bw_box_grown(bw_polygon_bounds(polygon), BW_ON_PLANE);
    fragment part = { .polygon = *polygon };
    for (int32_t i = 0; i < whole->covers.count; i++)
        if (bw_boxes_meet(bounds, whole->covers.items[i]->bounds))
            BW_PUSH(part.covers, whole->covers.items[i]);
    BW_PUSH(*waiting, part);
}

/* Boxes in a row are usually listed in order, so the middle one divides the others evenly. */
static void cut_away_one(fragments *waiting, fragment *whole)
{
    const bw_brush **middle = &whole->covers.items[whole->covers.count / 2];
    const bw_brush *cover = *middle;
    *middle = whole->covers.items[--whole->covers.count];
    bw_polygon outside[BW_COUNT(cover->sides)];
    bw_polygon inside = whole->polygon;
    for (int32_t i = 0; i < cover->side_count; i++) {
        const bw_halves halves = bw_polygon_split(&inside, cover->sides[i]);
        outside[i] = halves.front;
        inside = halves.back;
    }
    if (inside.count == 0)
        push_part(waiting, &whole->polygon, whole);
    for (int32_t i = 0; inside.count > 0 && i < cover->side_count; i++)
        if (outside[i].count > 0)
            push_part(waiting, &outside[i], whole);
}

static bw_material material_of(const bw_compilation *work, const bw_brush *brush, bw_vec3 normal)
{
    const bw_entity *owner = work->models.items[brush->model].entity;
    if (brush->contents == BW_WATER)
        return BW_MATERIAL_WATER;
    if (brush->contents & BW_LIQUID)
        return brush->contents == BW_SLIME ? BW_MATERIAL_SLIME : BW_MATERIAL_LAVA;
    if (brush->surface & BW_SURFACE_SKY)
        return BW_MATERIAL_SKY;
    if (bw_is_a(owner, "func_door"))
        return BW_MATERIAL_DOOR;
    if (bw_is_a(owner, "func_button"))
        return BW_MATERIAL_BUTTON;
    if (brush->model > 0 && !bw_is_a(owner, "func_static"))
        return BW_MATERIAL_LIFT;
    if (normal.z > 0)
        return brush->surface & BW_SURFACE_SLICK ? BW_MATERIAL_SLICK : BW_MATERIAL_FLOOR;
    return normal.z < 0 ? BW_MATERIAL_CEILING : BW_MATERIAL_WALL;
}

bw_face bw_face_of(const bw_compilation *work, const bw_polygon *polygon, bw_plane plane,
                   bw_material material)
{
    const int axis = bw_main_axis(plane.normal);
    const float scale = 1 / work->scenery->textures.size;
    return (bw_face){ .polygon = *polygon,
                      .plane = plane,
                      .material = material,
                      .brush = BW_NONE,
                      .fog = BW_NONE,
                      .lightmap = BW_NONE,
                      .texture = { { bw_scale(bw_axis(axis == 0 ? 1 : 0), scale), 0 },
                                   { bw_scale(bw_axis(axis == 2 ? 1 : 2), -scale), 0 } } };
}

static void inset(bw_face *face, bw_box bounds)
{
    const bw_vec3 centre = bw_box_centre(bounds);
    for (int32_t i = 0; i < face->polygon.count; i++) {
        bw_vec3 *corner = &face->polygon.corners[i];
        for (int axis = 0; axis < 3; axis++) {
            const float half = bw_along(bw_sub(bounds.max, centre), axis);
            const float share = bw_min(mover_inset / half, 0.25F);
            *corner = bw_with(*corner, axis,
                              bw_mix(bw_along(*corner, axis), bw_along(centre, axis), share));
        }
    }
    face->plane.distance = bw_dot(face->plane.normal, face->polygon.corners[0]);
}

static void add_face(bw_compilation *work, const bw_brush *brush, bw_plane plane,
                     const bw_polygon *polygon)
{
    const bw_box before = bw_box_at(bw_box_grown(bw_polygon_bounds(polygon), -BW_ON_PLANE / 2),
                                    bw_scale(plane.normal, 2 * BW_ON_PLANE));
    if (brush->model == 0 && !bw_space_is_reached(work, before))
        return;
    bw_face face = bw_face_of(work, polygon, plane, material_of(work, brush, plane.normal));
    face.model = brush->model;
    face.brush = (int32_t)(brush - work->brushes.items);
    if (brush->model > 0)
        inset(&face, work->models.items[brush->model].bounds);
    BW_PUSH(work->faces, face);
}

static void add_side(bw_compilation *work, const bw_brush *brush, bw_plane plane,
                     const fragment *neighbours)
{
    fragment side = { .polygon = bw_polygon_over(plane, brush->bounds) };
    for (int32_t i = 0; i < brush->side_count; i++)
        side.polygon = bw_polygon_split(&side.polygon, brush->sides[i]).back;
    if (side.polygon.count == 0)
        return;
    for (int32_t i = 0; i < neighbours->covers.count; i++)
        if (may_cover(neighbours->covers.items[i], brush, plane))
            BW_PUSH(side.covers, neighbours->covers.items[i]);
    fragments waiting = { 0 };
    push_part(&waiting, &side.polygon, &side);
    free((void *)side.covers.items);
    while (waiting.count > 0) {
        fragment next = waiting.items[--waiting.count];
        if (next.covers.count == 0)
            add_face(work, brush, plane, &next.polygon);
        else if (work->faces.count <= MAX_FACES)
            cut_away_one(&waiting, &next);
        free((void *)next.covers.items);
    }
    free(waiting.items);
}

/** Returns how many others it meets. */
static int32_t add_brush(bw_compilation *work, const bw_brush *brush)
{
    const bw_brush_model *model = &work->models.items[brush->model];
    if (!(brush->contents & (BW_SOLID | BW_LIQUID)) || bw_has_role(model->entity, BW_ROLE_TRIGGER))
        return 0;
    const bw_box reach = bw_box_grown(brush->bounds, BW_ON_PLANE);
    const bw_brush *first = &work->brushes.items[model->first_brush];
    fragment neighbours = { 0 };
    for (const bw_brush *other = first; other < first + model->brush_count; other++)
        if (bw_boxes_meet(reach, other->bounds))
            BW_PUSH(neighbours.covers, other);
    for (int32_t i = 0; i < brush->side_count; i++)
        add_side(work, brush, brush->sides[i], &neighbours);
    free((void *)neighbours.covers.items);
    return neighbours.covers.count - 1;
}

/* Faces with no brushes behind them, so that nothing new is collided with. */
static void add_sky_box(bw_compilation *work)
{
    const bw_box box = bw_box_grown(work->models.items[0].bounds, sky_distance);
    for (int side = 0; side < BW_BOX_SIDES; side++) {
        const bw_plane outward = bw_box_side(box, side);
        const bw_plane plane = { bw_scale(outward.normal, -1), -outward.distance };
        const bw_polygon polygon = bw_polygon_over(plane, box);
        BW_PUSH(work->faces, bw_face_of(work, &polygon, plane, BW_MATERIAL_SKY));
    }
}

bool bw_find_faces(bw_compilation *work, bw_error *err)
{
    if (work->is_open)
        add_sky_box(work);
    int32_t contacts = 0; /* Each is counted from both sides. */
    for (int32_t i = 0; i < work->brushes.count && work->faces.count <= MAX_FACES; i++) {
        contacts += add_brush(work, &work->brushes.items[i]);
        if (contacts > 2 * MAX_CONTACTS)
            return BW_FAIL(err,
                           "more than %d pairs of its boxes touch or overlap, which is the limit; "
                           "use fewer shapes",
                           MAX_CONTACTS);
    }
    return work->faces.count <= MAX_FACES ||
           BW_FAIL(err,
                   "more than %d faces of its shapes can be seen, which is the limit; use "
                   "fewer shapes",
                   MAX_FACES);
}
