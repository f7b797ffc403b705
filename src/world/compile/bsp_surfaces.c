/* Faces as triangles. Where a corner of one face lies on the edge of another, that edge gets a
 * vertex there too; without it, specks of whatever is behind sparkle along the join. */
#include <stdlib.h>

#include "world/compile/lumps.h"

/** The engine takes 64 vertices to a face, and one goes in the middle. */
enum { MAX_OUTLINE = 63, FLAT_SURFACE = 1, UNLIT = -1 };

/** Every corner in the map, in order along one axis. */
typedef BW_LIST(bw_vec3) corners;

typedef struct outline {
    bw_vec3 points[MAX_OUTLINE];
    int32_t count;
} outline;

static int compare_from(int first_axis, const bw_vec3 *a, const bw_vec3 *b)
{
    for (int i = 0; i < 3; i++) {
        const float gap = bw_along(*a, (first_axis + i) % 3) - bw_along(*b, (first_axis + i) % 3);
        if (gap != 0)
            return gap < 0 ? -1 : 1;
    }
    return 0;
}

static int by_x(const void *a, const void *b)
{
    return compare_from(0, a, b);
}

static int by_y(const void *a, const void *b)
{
    return compare_from(1, a, b);
}

static int by_z(const void *a, const void *b)
{
    return compare_from(2, a, b);
}

static corners sorted_corners(const bw_faces *faces, int axis)
{
    static int (*const orders[])(const void *, const void *) = { by_x, by_y, by_z };
    corners all = { 0 };
    for (int32_t i = 0; i < faces->count; i++) /* Adding 0 leaves no -0 to sort either way. */
        for (int32_t k = 0; k < faces->items[i].polygon.count; k++)
            BW_PUSH(all, bw_add(faces->items[i].polygon.corners[k], bw_v3(0, 0, 0)));
    if (all.count > 0)
        qsort(all.items, (size_t)all.count, sizeof *all.items, orders[axis]);
    return all;
}

static int32_t first_from(const corners *sorted, int axis, float value)
{
    int32_t low = 0;
    for (int32_t high = sorted->count; low < high;) {
        const int32_t middle = (low + high) / 2;
        if (bw_along(sorted->items[middle], axis) < value)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

/** The shortest run of corners that holds all those in the box. */
static corners candidates(const corners sorted[3], bw_box box)
{
    corners best = sorted[0];
    for (int axis = 0; axis < 3; axis++) {
        const int32_t first = first_from(&sorted[axis], axis, bw_along(box.min, axis));
        const int32_t end = first_from(&sorted[axis], axis, bw_along(box.max, axis));
        if (end - first < best.count)
            best = (corners){ sorted[axis].items + first, end - first, 0 };
    }
    return best;
}

/** Adds `from`, and then the corners on the way to `to` while there is `room`. */
static void add_edge(outline *out, const corners sorted[3], bw_vec3 from, bw_vec3 to, int32_t room)
{
    const bw_box box =
        bw_box_grown((bw_box){ bw_lowest(from, to), bw_highest(from, to) }, BW_ON_PLANE);
    const corners near = candidates(sorted, box);
    const bw_vec3 direction = bw_unit(bw_sub(to, from));
    const float length = bw_distance(from, to);
    const int32_t start = out->count;
    out->points[out->count++] = from;
    for (int32_t i = 0; i < near.count && out->count < room; i++) {
        const bw_vec3 point = near.items[i];
        const float along = bw_dot(bw_sub(point, from), direction);
        if (along < BW_ON_PLANE || along > length - BW_ON_PLANE ||
            bw_distance(point, bw_advance(from, direction, along)) > BW_ON_PLANE)
            continue;
        int32_t at = out->count;
        while (at > start + 1 &&
               bw_dot(bw_sub(out->points[at - 1], point), direction) > BW_ON_PLANE)
            at--;
        if (bw_distance(out->points[at - 1], point) <= BW_ON_PLANE)
            continue;
        memmove(&out->points[at + 1], &out->points[at], sizeof point * (size_t)(out->count++ - at));
        out->points[at] = point;
    }
}

static void put_vertex(const bw_compilation *work, const bw_face *face, bw_vec3 point,
                       bw_text *lump)
{
    const float s = bw_plane_height(face->luxels.s, point);
    const float t = bw_plane_height(face->luxels.t, point);
    bw_put_vector(lump, point);
    bw_put_float(lump, bw_plane_height(face->texture.s, point));
    bw_put_float(lump, bw_plane_height(face->texture.t, point));
    bw_put_float(lump, s);
    bw_put_float(lump, t);
    bw_put_vector(lump, face->plane.normal);
    /* For players who have turned lightmaps off. */
    uint8_t colour[] = { UINT8_MAX, UINT8_MAX, UINT8_MAX, UINT8_MAX };
    if (face->lightmap != BW_NONE) {
        const int32_t row = face->lightmap * BW_LIGHTMAP_SIDE + (int32_t)(t * BW_LIGHTMAP_SIDE);
        const int32_t luxel = row * BW_LIGHTMAP_SIDE + (int32_t)(s * BW_LIGHTMAP_SIDE);
        memcpy(colour, &work->lightmaps.items[(ptrdiff_t)luxel * 3], 3);
    }
    bw_text_append(lump, (const char *)colour, sizeof colour);
}

static void put_face(const bw_compilation *work, const bw_face *face, const outline *rim,
                     bw_lumps *lumps)
{
    const int32_t first_vertex = bw_lump_count(lumps, BW_LUMP_VERTICES);
    const int32_t first_index = bw_lump_count(lumps, BW_LUMP_INDICES);
    bw_text *vertices = &lumps->bytes[BW_LUMP_VERTICES];
    /* A fan from a corner would have triangles of no width along an edge with added vertices. */
    const bool has_hub = rim->count > face->polygon.count;
    if (has_hub)
        put_vertex(work, face, bw_polygon_centre(&face->polygon), vertices);
    for (int32_t i = 0; i < rim->count; i++)
        put_vertex(work, face, rim->points[i], vertices);
    const int32_t count = bw_lump_count(lumps, BW_LUMP_VERTICES) - first_vertex;
    for (int32_t i = 2; i < count; i++)
        BW_PUT_INTS(&lumps->bytes[BW_LUMP_INDICES], 0, i - 1, i);
    if (has_hub)
        BW_PUT_INTS(&lumps->bytes[BW_LUMP_INDICES], 0, count - 1, 1);

    bw_text *surfaces = &lumps->bytes[BW_LUMP_SURFACES];
    BW_PUT_INTS(surfaces, (int32_t)face->material, face->fog, FLAT_SURFACE, first_vertex, count,
                first_index, bw_lump_count(lumps, BW_LUMP_INDICES) - first_index,
                face->lightmap == BW_NONE ? UNLIT : face->lightmap);
    /* The lightmap's place, size, origin and axes, none of which the engine reads. */
    BW_PUT_INTS(surfaces, 0, 0, 0, 0);
    for (int i = 0; i < 3; i++)
        bw_put_vector(surfaces, bw_v3(0, 0, 0));
    bw_put_vector(surfaces, face->plane.normal);
    BW_PUT_INTS(surfaces, 0, 0);
}

void bw_write_surfaces(const bw_compilation *work, bw_lumps *lumps)
{
    corners sorted[3];
    for (int axis = 0; axis < 3; axis++)
        sorted[axis] = sorted_corners(&work->faces, axis);
    for (int32_t i = 0; i < work->faces.count; i++) {
        const bw_polygon *polygon = &work->faces.items[i].polygon;
        outline rim = { .count = 0 };
        for (int32_t k = 0; k < polygon->count; k++)
            add_edge(&rim, sorted, polygon->corners[k], polygon->corners[(k + 1) % polygon->count],
                     MAX_OUTLINE - (polygon->count - 1 - k));
        put_face(work, &work->faces.items[i], &rim, lumps);
    }
    for (int axis = 0; axis < 3; axis++)
        free(sorted[axis].items);
}
