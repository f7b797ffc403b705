/* Reads a compiled Quake III map (IBSP version 46). Nothing in the file is trusted. */
#include <stdlib.h>
#include <string.h>

#include "world/map/bsp_format.h"
#include "world/map/map_parts.h"

enum { PATCH_TYPE = 2 };

const bw_lump_format bw_lump_formats[BW_LUMP_COUNT] = {
    [BW_LUMP_ENTITIES] = { "entity text", 1 },
    [BW_LUMP_SHADERS] = { "shaders", 72 },
    [BW_LUMP_PLANES] = { "planes", 16 },
    [BW_LUMP_NODES] = { "nodes", 36 },
    [BW_LUMP_LEAVES] = { "leaves", 48 },
    [BW_LUMP_LEAF_SURFACES] = { "leaf surfaces", 4 },
    [BW_LUMP_LEAF_BRUSHES] = { "leaf brushes", 4 },
    [BW_LUMP_MODELS] = { "models", 40 },
    [BW_LUMP_BRUSHES] = { "brushes", 12 },
    [BW_LUMP_SIDES] = { "brush sides", 8 },
    [BW_LUMP_VERTICES] = { "vertices", 44 },
    [BW_LUMP_INDICES] = { NULL, 4 },
    [BW_LUMP_SURFACES] = { "surfaces", 104 },
    [BW_LUMP_VISIBILITY] = { "visibility data", 1 },
};

/* Where the fields that we read stand in their records, counted in 32-bit words. */
enum { SHADER_NAME_BYTES = 64, SHADER_SURFACE = 16, SHADER_CONTENTS = 17 };
enum { PLANE_DISTANCE = 3 };
enum { NODE_PLANE = 0, NODE_CHILDREN = 1 };
enum { LEAF_CLUSTER = 0, LEAF_SURFACE_LIST = 8, LEAF_BRUSH_LIST = 10 };
enum { MODEL_MIN = 0, MODEL_MAX = 3, MODEL_SURFACES = 6, MODEL_BRUSHES = 8 };
enum { BRUSH_SIDES = 0, BRUSH_SHADER = 2 };
enum { SIDE_PLANE = 0, SIDE_SHADER = 1 };
enum { SURFACE_SHADER = 0, SURFACE_TYPE = 2, SURFACE_VERTICES = 3 };
enum { SURFACE_WIDTH = 24, SURFACE_HEIGHT = 25 };

typedef const unsigned char *record;

typedef struct lump {
    record bytes;
    int32_t count;
} lump;

typedef struct span {
    int32_t first, end;
} span;

typedef struct loader {
    lump lumps[BW_LUMP_COUNT];
    bw_map *map;
    int64_t work_left; /**< Records may be shared, so a small file could ask for endless work. */
    bw_error *err;
} loader;

static uint32_t bits_at(record from, int word)
{
    const record at = from + (ptrdiff_t)word * 4;
    return at[0] | (uint32_t)at[1] << 8U | (uint32_t)at[2] << 16U | (uint32_t)at[3] << 24U;
}

static int32_t int_at(record from, int word)
{
    return (int32_t)bits_at(from, word);
}

static float float_at(record from, int word)
{
    const uint32_t bits = bits_at(from, word);
    float value;
    memcpy(&value, &bits, sizeof value);
    return value;
}

static bw_vec3 vector_at(record from, int word)
{
    return bw_v3(float_at(from, word), float_at(from, word + 1), float_at(from, word + 2));
}

/** False for NaN, too. */
static bool within_reach(bw_vec3 point)
{
    return bw_box_holds(bw_box_grown((bw_box){ 0 }, BW_WORLD_REACH), point);
}

static record nth(const loader *in, bw_lump_id id, int32_t index)
{
    return in->lumps[id].bytes + (ptrdiff_t)index * bw_lump_formats[id].record_bytes;
}

static bool check_index(const loader *in, bw_lump_id id, int32_t index)
{
    return (index >= 0 && index < in->lumps[id].count) ||
           BW_FAIL(in->err, "it refers to number %d of its %d %s", index, in->lumps[id].count,
                   bw_lump_formats[id].name);
}

/** Finds the record of lump `id` whose index is the given word of `from`. */
static bool follow(const loader *in, record from, int word, bw_lump_id id, record *out)
{
    const int32_t index = int_at(from, word);
    if (!check_index(in, id, index))
        return false;
    *out = nth(in, id, index);
    return true;
}

/** Reads a first index and a count, which are the given word of `from` and the next. */
static bool follow_span(loader *in, record from, int word, bw_lump_id id, span *out)
{
    const int32_t count = int_at(from, word + 1);
    const int32_t first = count == 0 ? 0 : int_at(from, word);
    if (first < 0 || count < 0 || count > in->lumps[id].count - first)
        return BW_FAIL(in->err, "it refers to %d %s from number %d, and has %d", count,
                       bw_lump_formats[id].name, first, in->lumps[id].count);
    in->work_left -= count;
    *out = (span){ first, first + count };
    return in->work_left >= 0 ||
           BW_FAIL(in->err, "it uses its %s over and over", bw_lump_formats[id].name);
}

static bool read_header(loader *in, record file, size_t size)
{
    if (size > BW_MAX_BSP_BYTES)
        return BW_FAIL(in->err, "it is larger than %d MB", BW_MAX_BSP_BYTES / (1024 * 1024));
    if (size == 0)
        return BW_FAIL(in->err, "it is empty");
    if (memcmp(file, "IBSP", size < 4 ? size : 4) != 0)
        return BW_FAIL(in->err, "it does not begin with IBSP, as a Quake III map does");
    if (size < BW_BSP_HEADER_BYTES)
        return BW_FAIL(in->err, "it is cut short, in its header");
    if (int_at(file, 1) != BW_BSP_VERSION)
        return BW_FAIL(in->err, "its format is version %d, not %d", int_at(file, 1),
                       BW_BSP_VERSION);
    for (int id = 0; id < BW_LUMP_COUNT; id++) {
        if (!bw_lump_formats[id].name)
            continue;
        const uint32_t length = bits_at(file, 3 + 2 * id);
        const uint32_t offset = length ? bits_at(file, 2 + 2 * id) : 0;
        if (offset > size || length > size - offset)
            return BW_FAIL(in->err, "it is cut short, in its %s", bw_lump_formats[id].name);
        if ((int32_t)length % bw_lump_formats[id].record_bytes != 0)
            return BW_FAIL(in->err, "its %s are not a whole number of records",
                           bw_lump_formats[id].name);
        in->lumps[id] = (lump){ file + offset, (int32_t)length / bw_lump_formats[id].record_bytes };
    }
    return true;
}

static bool read_plane(const loader *in, record from, int word, bw_plane *plane)
{
    record stored;
    if (!follow(in, from, word, BW_LUMP_PLANES, &stored))
        return false;
    *plane = (bw_plane){ vector_at(stored, 0), float_at(stored, PLANE_DISTANCE) };
    const float tolerance = 0.01F;
    return (fabsf(bw_length(plane->normal) - 1) < tolerance &&
            fabsf(plane->distance) <= BW_WORLD_REACH) ||
           BW_FAIL(in->err, "plane %d has impossible numbers", int_at(from, word));
}

static bool read_side(const loader *in, int32_t index, bw_slant *side)
{
    record shader;
    if (!read_plane(in, nth(in, BW_LUMP_SIDES, index), SIDE_PLANE, &side->plane) ||
        !follow(in, nth(in, BW_LUMP_SIDES, index), SIDE_SHADER, BW_LUMP_SHADERS, &shader))
        return false;
    side->surface = (uint16_t)bits_at(shader, SHADER_SURFACE);
    return true;
}

static bool add_fog(const loader *in, record shader, const bw_piece_def *def)
{
    const char *name = (const char *)shader;
    return bw_geometry_add_fog(
        &in->map->geometry, def, 0,
        bw_pool_substring(&in->map->pool, name, strnlen(name, SHADER_NAME_BYTES)), in->err);
}

static bool add_brush(loader *in, int32_t index)
{
    bw_piece_def def = { 0 };
    record shader;
    span range;
    if (!follow(in, nth(in, BW_LUMP_BRUSHES, index), BRUSH_SHADER, BW_LUMP_SHADERS, &shader) ||
        !follow_span(in, nth(in, BW_LUMP_BRUSHES, index), BRUSH_SIDES, BW_LUMP_SIDES, &range))
        return false;
    const int32_t count = range.end - range.first;
    if (count < BW_BOX_SIDES || count > BW_MAX_SLANTS)
        return BW_FAIL(in->err, "brush %d has %d sides; expected %d to %d", index, count,
                       BW_BOX_SIDES, BW_MAX_SLANTS);

    bw_slant sides[BW_MAX_SLANTS];
    for (int32_t i = 0; i < count; i++)
        if (!read_side(in, range.first + i, &sides[i]))
            return false;
    def.bounds.min =
        bw_v3(-sides[0].plane.distance, -sides[2].plane.distance, -sides[4].plane.distance);
    def.bounds.max =
        bw_v3(sides[1].plane.distance, sides[3].plane.distance, sides[5].plane.distance);
    for (int i = 0; i < BW_BOX_SIDES; i++)
        def.surfaces[i] = sides[i].surface;
    def.slants = sides + BW_BOX_SIDES;
    def.slant_count = count - BW_BOX_SIDES;

    if (!bw_box_holds(def.bounds, def.bounds.min))
        return true;
    const bool in_world = in->map->geometry.models.count == 0;
    if (in_world && (bits_at(shader, SHADER_CONTENTS) & BW_FOG) && !add_fog(in, shader, &def))
        return false;
    /* A trigger's brushes count whatever they are made of; the world's hints do not. */
    def.contents = bits_at(shader, SHADER_CONTENTS) & BW_KNOWN_CONTENTS;
    return (in_world && def.contents == 0) || bw_geometry_add(&in->map->geometry, &def, in->err);
}

static bool is_patch_size(int32_t points)
{
    return points >= 3 && points <= BW_MAX_PATCH_POINTS && points % 2 == 1;
}

static bool add_surface(loader *in, int32_t index)
{
    const record surface = nth(in, BW_LUMP_SURFACES, index);
    if (int_at(surface, SURFACE_TYPE) != PATCH_TYPE)
        return true;
    record shader;
    span range;
    if (!follow(in, surface, SURFACE_SHADER, BW_LUMP_SHADERS, &shader) ||
        !follow_span(in, surface, SURFACE_VERTICES, BW_LUMP_VERTICES, &range))
        return false;

    bw_vec3 points[BW_MAX_PATCH_POINTS];
    const bw_patch patch = { points, int_at(surface, SURFACE_WIDTH),
                             int_at(surface, SURFACE_HEIGHT),
                             bits_at(shader, SHADER_CONTENTS) & BW_KNOWN_CONTENTS,
                             (uint16_t)bits_at(shader, SHADER_SURFACE) };
    if (!is_patch_size(patch.width) || !is_patch_size(patch.height) ||
        patch.width * patch.height > bw_imin(range.end - range.first, BW_MAX_PATCH_POINTS))
        return BW_FAIL(in->err, "surface %d is a curved patch of an impossible size, %d by %d",
                       index, patch.width, patch.height);
    for (int32_t i = 0; i < patch.width * patch.height; i++) {
        points[i] = vector_at(nth(in, BW_LUMP_VERTICES, range.first + i), 0);
        if (!within_reach(points[i]))
            return BW_FAIL(in->err, "vertex %d has impossible numbers", range.first + i);
    }
    return patch.contents == 0 || bw_geometry_add_patch(&in->map->geometry, &patch, in->err);
}

typedef bool piece_adder(loader *in, int32_t index);

/** Which leaves list a brush or a surface: none, only those inside walls, or one in the open. */
typedef enum listing { UNLISTED, WALLED_IN, IN_THE_OPEN } listing;

static bool note_listings(loader *in, int word, bw_lump_id list, bw_lump_id id, listing *listings)
{
    for (int32_t i = 0; i < in->lumps[BW_LUMP_LEAVES].count; i++) {
        const record leaf = nth(in, BW_LUMP_LEAVES, i);
        span range;
        if (!follow_span(in, leaf, word, list, &range))
            return false;
        for (int32_t k = range.first; k < range.end; k++) {
            const int32_t index = int_at(nth(in, list, k), 0);
            if (!check_index(in, id, index))
                return false;
            if (listings[index] != IN_THE_OPEN)
                listings[index] = int_at(leaf, LEAF_CLUSTER) < 0 ? WALLED_IN : IN_THE_OPEN;
        }
    }
    return true;
}

static bool add_listed(loader *in, span range, const listing *listings, listing wanted,
                       piece_adder *add)
{
    for (int32_t i = range.first; i < range.end; i++)
        if (listings[i] == wanted && !add(in, i))
            return false;
    return true;
}

/* The game only meets what some leaf lists, and searches the leaves that a player is in before
 * those inside the walls. A player in a corner touches two pieces at once and slides along the one
 * found first, so they are added in that order. */
static bool add_world(loader *in, span brushes, span surfaces)
{
    listing *of_brushes = BW_NEW(listing, in->lumps[BW_LUMP_BRUSHES].count);
    listing *of_surfaces = BW_NEW(listing, in->lumps[BW_LUMP_SURFACES].count);
    bool fine =
        note_listings(in, LEAF_BRUSH_LIST, BW_LUMP_LEAF_BRUSHES, BW_LUMP_BRUSHES, of_brushes) &&
        note_listings(in, LEAF_SURFACE_LIST, BW_LUMP_LEAF_SURFACES, BW_LUMP_SURFACES, of_surfaces);
    for (listing wanted = IN_THE_OPEN; fine && wanted != UNLISTED; wanted--)
        fine = add_listed(in, brushes, of_brushes, wanted, add_brush) &&
               add_listed(in, surfaces, of_surfaces, wanted, add_surface);
    free(of_brushes);
    free(of_surfaces);
    return fine;
}

static bool add_all(loader *in, span range, piece_adder *add)
{
    for (int32_t i = range.first; i < range.end; i++)
        if (!add(in, i))
            return false;
    return true;
}

static bool add_model(loader *in, int32_t index)
{
    const record model = nth(in, BW_LUMP_MODELS, index);
    span brushes;
    span surfaces;
    if (!follow_span(in, model, MODEL_BRUSHES, BW_LUMP_BRUSHES, &brushes) ||
        !follow_span(in, model, MODEL_SURFACES, BW_LUMP_SURFACES, &surfaces))
        return false;
    const bool added = index == 0
                           ? add_world(in, brushes, surfaces)
                           : add_all(in, brushes, add_brush) && add_all(in, surfaces, add_surface);
    if (!added)
        return false;

    bw_box bounds = { vector_at(model, MODEL_MIN), vector_at(model, MODEL_MAX) };
    /* The compiler leaves the bounds of a model with nothing in it inside out. */
    if (bounds.min.x > bounds.max.x || bounds.min.y > bounds.max.y || bounds.min.z > bounds.max.z)
        bounds = (bw_box){ 0 };
    if (!within_reach(bounds.min) || !within_reach(bounds.max))
        return BW_FAIL(in->err, "model %d has impossible bounds", index);
    bw_geometry_end_model(&in->map->geometry, bounds);
    return true;
}

static bool read_models(loader *in)
{
    const int32_t count = in->lumps[BW_LUMP_MODELS].count;
    if (count < 1 || count > BW_MAX_MODELS)
        return BW_FAIL(in->err, "it has %d models; expected 1 to %d", count, BW_MAX_MODELS);
    return add_all(in, (span){ 0, count }, add_model);
}

static bool read_fork_child(const loader *in, int32_t node, int side, int32_t *out)
{
    const int32_t child = int_at(nth(in, BW_LUMP_NODES, node), NODE_CHILDREN + side);
    *out = child;
    /* Children follow their parents, which is what makes every walk down the tree end. */
    if (child >= 0)
        return check_index(in, BW_LUMP_NODES, child) &&
               (child > node || BW_FAIL(in->err, "node %d leads back to node %d", node, child));
    if (!check_index(in, BW_LUMP_LEAVES, -1 - child))
        return false;
    const int32_t cluster = int_at(nth(in, BW_LUMP_LEAVES, -1 - child), LEAF_CLUSTER);
    if (cluster >= in->map->visibility.cluster_count)
        return BW_FAIL(in->err, "it refers to number %d of its %d clusters", cluster,
                       in->map->visibility.cluster_count);
    *out = -2 - bw_imax(cluster, BW_NONE);
    return true;
}

static bool read_visibility(const loader *in)
{
    const lump data = in->lumps[BW_LUMP_VISIBILITY];
    const int32_t header_bytes = 8;
    if (data.count <= header_bytes || in->lumps[BW_LUMP_NODES].count == 0)
        return true;
    bw_visibility *visibility = &in->map->visibility;
    visibility->cluster_count = int_at(data.bytes, 0);
    visibility->row_bytes = int_at(data.bytes, 1);
    const int64_t bytes = (int64_t)visibility->cluster_count * visibility->row_bytes;
    if (visibility->cluster_count <= 0 || bytes > data.count - header_bytes ||
        (int64_t)visibility->row_bytes * 8 < visibility->cluster_count)
        return BW_FAIL(in->err, "its visibility data is not the size that it claims");
    visibility->rows = bw_pool_copy(&in->map->pool, data.bytes + header_bytes, (size_t)bytes, 1);

    bw_bsp_node *forks = BW_POOL_NEW(&in->map->pool, bw_bsp_node, in->lumps[BW_LUMP_NODES].count);
    visibility->forks = forks;
    for (int32_t i = 0; i < in->lumps[BW_LUMP_NODES].count; i++)
        if (!read_plane(in, nth(in, BW_LUMP_NODES, i), NODE_PLANE, &forks[i].plane) ||
            !read_fork_child(in, i, 0, &forks[i].children[0]) ||
            !read_fork_child(in, i, 1, &forks[i].children[1]))
            return false;
    bw_map_index_forks(in->map);
    return true;
}

static bool read_entities(const loader *in)
{
    const lump text = in->lumps[BW_LUMP_ENTITIES];
    if (text.count > BW_MAX_ENTITY_BYTES)
        return BW_FAIL(in->err, "its entity text is longer than %d bytes", BW_MAX_ENTITY_BYTES);
    return bw_entities_parse((const char *)text.bytes, (size_t)text.count, &in->map->pool,
                             &in->map->entities, in->err);
}

bool bw_bsp_may_have_fog(const void *data, size_t size)
{
    bw_error unheard;
    loader in = { .err = &unheard };
    if (!read_header(&in, data, size))
        return false;
    for (int32_t i = 0; i < in.lumps[BW_LUMP_SHADERS].count; i++)
        if (bits_at(nth(&in, BW_LUMP_SHADERS, i), SHADER_CONTENTS) & BW_FOG)
            return true;
    return false;
}

bool bw_map_from_bsp(const char *name, const void *data, size_t size, bw_map **out, bw_error *err)
{
    bw_error cause;
    loader in = { .work_left = (int64_t)size, .err = &cause };
    *out = NULL;
    if (read_header(&in, data, size)) {
        in.map = bw_map_begin(name, data, size);
        if (read_entities(&in) && read_models(&in) && read_visibility(&in)) {
            *out = in.map;
            return true;
        }
    }
    bw_map_destroy(in.map);
    return BW_FAIL(err, "the map %s is damaged or unsupported: %s", name, cause.message);
}
