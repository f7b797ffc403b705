/* Turns a curved patch into the coarse, flat facets that it collides as. */
#include <stdlib.h>
#include <string.h>

#include "world/collision/geometry.h"

/** A span that bulges less than this from its chord is replaced by the chord. */
static const float flat_enough = 16;
/** Points this close are one point, and a point this close to a plane lies in it. */
static const float same_place = 0.1F;
/** Normals whose dot product is above this are one normal. */
static const float same_direction = 0.9999999F;

enum {
    MAX_GRID = 129, /**< Points along either direction, once divided. */
    MAX_CORNERS = 4,
    MAX_FACET_SLANTS = BW_LANES + 2 + MAX_CORNERS * 4
};

/** A mesh as a series of lines of equal length. Only the lines' order is ever edited. */
typedef struct grid {
    int32_t count, length;
    bw_vec3 *points;
} grid;

typedef struct facet {
    bw_plane face;
    bw_vec3 corners[MAX_CORNERS]; /**< Anticlockwise, seen from in front. */
    int corner_count;
    bw_slant slants[MAX_FACET_SLANTS];
    int slant_count;
} facet;

static bw_vec3 *line(const grid *mesh, int32_t index)
{
    return mesh->points + (ptrdiff_t)index * mesh->length;
}

static void move_lines(grid *mesh, int32_t from, int32_t to)
{
    memmove(line(mesh, to), line(mesh, from),
            (size_t)(mesh->count - from) * (size_t)mesh->length * sizeof(bw_vec3));
    mesh->count += to - from;
}

static bw_vec3 midway(bw_vec3 a, bw_vec3 b)
{
    return bw_scale(bw_add(a, b), 0.5F);
}

static bool span_bulges(const grid *mesh, int32_t first)
{
    for (int32_t k = 0; k < mesh->length; k++) {
        const bw_vec3 start = line(mesh, first)[k];
        const bw_vec3 control = line(mesh, first + 1)[k];
        const bw_vec3 end = line(mesh, first + 2)[k];
        const bw_vec3 on_curve = midway(midway(start, control), midway(control, end));
        if (bw_distance(on_curve, midway(start, end)) >= flat_enough)
            return true;
    }
    return false;
}

static void halve_span(grid *mesh, int32_t first)
{
    move_lines(mesh, first + 2, first + 4);
    for (int32_t k = 0; k < mesh->length; k++) {
        const bw_vec3 control = line(mesh, first + 1)[k];
        const bw_vec3 early = midway(line(mesh, first)[k], control);
        const bw_vec3 late = midway(control, line(mesh, first + 4)[k]);
        line(mesh, first + 1)[k] = early;
        line(mesh, first + 2)[k] = midway(early, late);
        line(mesh, first + 3)[k] = late;
    }
}

static bool points_merge(bw_vec3 a, bw_vec3 b)
{
    const bw_vec3 gap = bw_sub(a, b);
    return fabsf(gap.x) <= same_place && fabsf(gap.y) <= same_place && fabsf(gap.z) <= same_place;
}

static bool lines_merge(const grid *mesh, int32_t a, int32_t b)
{
    for (int32_t k = 0; k < mesh->length; k++)
        if (!points_merge(line(mesh, a)[k], line(mesh, b)[k]))
            return false;
    return true;
}

/** Leaves only lines that lie on the curve. Fails if they are too many. */
static bool flatten(grid *mesh)
{
    for (int32_t first = 0; first + 2 < mesh->count;) {
        if (!span_bulges(mesh, first)) {
            move_lines(mesh, first + 2, first + 1);
            first++;
        } else if (mesh->count + 2 <= MAX_GRID) {
            halve_span(mesh, first);
        } else {
            return false;
        }
    }
    for (int32_t i = 0; i + 1 < mesh->count;) {
        if (lines_merge(mesh, i, i + 1))
            move_lines(mesh, i + 2, i + 1);
        else
            i++;
    }
    return true;
}

/** The same mesh with its lines running the other way, and room to divide them. */
static grid crossed(const bw_vec3 *points, int32_t count, int32_t length)
{
    const grid mesh = { length, count, BW_NEW(bw_vec3, MAX_GRID * count) };
    for (int32_t i = 0; i < count; i++)
        for (int32_t k = 0; k < length; k++)
            line(&mesh, k)[i] = points[i * length + k];
    return mesh;
}

/** Its normal is zero if the triangle has no area. */
static bw_plane plane_through(bw_vec3 a, bw_vec3 b, bw_vec3 c)
{
    const bw_vec3 normal = bw_unit(bw_cross(bw_sub(b, a), bw_sub(c, a)));
    return (bw_plane){ normal, bw_dot(normal, a) };
}

/** The plane facing along `normal` that just touches the facet. */
static bw_plane touching(const facet *shape, bw_vec3 normal)
{
    float distance = -BW_FAR;
    for (int i = 0; i < shape->corner_count; i++)
        distance = bw_max(distance, bw_dot(normal, shape->corners[i]));
    return (bw_plane){ normal, distance };
}

static void add_bevel(facet *shape, bw_vec3 normal)
{
    const float largest = bw_max(fabsf(normal.x), bw_max(fabsf(normal.y), fabsf(normal.z)));
    if (largest == 0 || largest > same_direction)
        return;
    for (int i = BW_LANES; i < shape->slant_count; i++)
        if (bw_dot(shape->slants[i].plane.normal, normal) > same_direction)
            return;
    shape->slants[shape->slant_count++].plane = touching(shape, normal);
}

/* A box's edge can meet the facet's edge anywhere along both, and the plane that holds the two
 * edges is where it does. */
static void add_edge(facet *shape, int edge)
{
    static const bw_vec3 axes[] = { { 1, 0, 0 }, { 0, 1, 0 }, { 0, 0, 1 } };
    const bw_vec3 along =
        bw_unit(bw_sub(shape->corners[(edge + 1) % shape->corner_count], shape->corners[edge]));
    const bw_vec3 outward = bw_unit(bw_cross(along, shape->face.normal));
    shape->slants[edge].plane = touching(shape, outward);
    add_bevel(shape, outward);
    for (int i = 0; i < BW_COUNT(axes); i++) {
        const bw_vec3 across = bw_unit(bw_cross(along, axes[i]));
        add_bevel(shape, bw_dot(across, outward) < 0 ? bw_scale(across, -1) : across);
    }
}

static bool add_facet(bw_geometry *geometry, const bw_patch *patch, facet *shape, bw_error *err)
{
    if (bw_dot(shape->face.normal, shape->face.normal) == 0)
        return true;
    shape->slants[BW_LANES - 1].plane.distance = BW_FAR;
    shape->slants[BW_LANES].plane = shape->face;
    shape->slants[BW_LANES + 1].plane =
        (bw_plane){ bw_scale(shape->face.normal, -1), -shape->face.distance };
    shape->slant_count = BW_LANES + 2;

    bw_piece_def def = { .bounds = { shape->corners[0], shape->corners[0] },
                         .contents = patch->contents,
                         .slants = shape->slants,
                         .is_facet = true };
    for (int i = 0; i < shape->corner_count; i++) {
        add_edge(shape, i);
        def.bounds = bw_box_union(def.bounds, (bw_box){ shape->corners[i], shape->corners[i] });
    }
    def.slant_count = shape->slant_count;
    for (int i = 0; i < shape->slant_count; i++)
        shape->slants[i].surface = patch->surface;
    for (int i = 0; i < BW_BOX_SIDES; i++)
        def.surfaces[i] = patch->surface;
    return bw_geometry_add(geometry, &def, err);
}

static bool add_cell(bw_geometry *geometry, const bw_patch *patch, const bw_vec3 *row,
                     const bw_vec3 *next_row, bw_error *err)
{
    facet first = { .face = plane_through(row[0], next_row[1], next_row[0]),
                    .corners = { row[0], next_row[1], next_row[0] },
                    .corner_count = 3 };
    facet second = { .face = plane_through(next_row[1], row[0], row[1]),
                     .corners = { next_row[1], row[0], row[1] },
                     .corner_count = 3 };
    if (bw_dot(first.face.normal, second.face.normal) > 0 &&
        fabsf(bw_plane_height(first.face, row[1])) <= same_place) {
        facet whole = { .face = first.face,
                        .corners = { row[0], row[1], next_row[1], next_row[0] },
                        .corner_count = 4 };
        return add_facet(geometry, patch, &whole, err);
    }
    return add_facet(geometry, patch, &first, err) && add_facet(geometry, patch, &second, err);
}

static bool add_cells(bw_geometry *geometry, const bw_patch *patch, const grid *rows, bw_error *err)
{
    for (int32_t i = 0; i + 1 < rows->count; i++)
        for (int32_t k = 0; k + 1 < rows->length; k++)
            if (!add_cell(geometry, patch, line(rows, i) + k, line(rows, i + 1) + k, err))
                return false;
    return true;
}

bool bw_geometry_add_patch(bw_geometry *geometry, const bw_patch *patch, bw_error *err)
{
    if (patch->width > MAX_GRID || patch->height > MAX_GRID)
        return BW_FAIL(err, "a curved patch is more than %d points across", MAX_GRID);
    grid columns = crossed(patch->points, patch->height, patch->width);
    bool fits = flatten(&columns);
    grid rows = crossed(columns.points, columns.count, columns.length);
    fits = fits && flatten(&rows);
    const bool added =
        fits ? add_cells(geometry, patch, &rows, err)
             : BW_FAIL(err, "a curved patch divides into more than %d points across", MAX_GRID);
    free(columns.points);
    free(rows.points);
    return added;
}
