/* The shapes of a YAML map: boxes, rooms, ramps, stairs, and holes cut through them. */
#include <stdlib.h>

#include "world/map/yaml_map.h"

enum { MAX_BLOCKS = 16384, AXES = 3 };

static const float wall_thickness = 16;
static const float tallest_step = 16;

typedef enum shape_kind { BOX, ROOM, RAMP, STAIRS, CUT, SHAPE_KINDS } shape_kind;
static const char *const keys[] = { "box",     "room",    "ramp",  "stairs",    "cut",
                                    "made_of", "surface", "rises", "opaque_at", NULL };

static const char *const materials[] = { "solid", "water",        "slime",    "lava", "clip",
                                         "fog",   "do_not_enter", "bot_clip", NULL };
static const uint32_t material_contents[] = {
    BW_SOLID, BW_WATER, BW_SLIME, BW_LAVA, BW_PLAYER_CLIP, BW_FOG, BW_DO_NOT_ENTER, BW_BOT_CLIP
};

static const char *const finishes[] = { "plain", "slick", "soft", "silent", "sky", NULL };
static const uint16_t finish_surfaces[] = { 0, BW_SURFACE_SLICK, BW_SURFACE_SOFT, BW_SURFACE_SILENT,
                                            BW_SURFACE_SKY | BW_SURFACE_NO_IMPACT };

/* In the order of a box's sides. */
static const char *const compass[] = { "west", "east", "south", "north", NULL };

typedef struct block {
    float min[AXES], max[AXES];
    uint32_t contents;
    uint16_t surface;
    float opaque_at; /**< Of fog. */
    bool is_ramp;
    int32_t rises; /**< The side at which a ramp or a staircase is highest. */
} block;

typedef BW_LIST(block) blocks;

bool bw_yaml_map_point(const bw_doc_node *node, bw_vec3 *out, bw_diagnostics *diagnostics)
{
    double numbers[AXES];
    if (!bw_doc_numbers(node, AXES, -BW_YAML_MAP_REACH, BW_YAML_MAP_REACH, numbers, diagnostics))
        return false;
    *out = bw_v3((float)numbers[0], (float)numbers[1], (float)numbers[2]);
    return true;
}

static bool read_corners(const bw_doc_node *node, block *shape, bw_diagnostics *diagnostics)
{
    if (node->kind != BW_DOC_LIST || node->count != 2) {
        bw_diagnose(diagnostics, node->mark,
                    "%s should be two opposite corners; write it like [[0, 0, 0], [256, 128, 64]]",
                    node->key);
        return false;
    }
    bw_vec3 a;
    bw_vec3 b;
    if (!bw_yaml_map_point(&node->children[0], &a, diagnostics) ||
        !bw_yaml_map_point(&node->children[1], &b, diagnostics))
        return false;
    const bw_lanes low = bw_lanes_of(bw_lowest(a, b), 0);
    const bw_lanes high = bw_lanes_of(bw_highest(a, b), 0);
    for (int axis = 0; axis < AXES; axis++) {
        shape->min[axis] = low[axis];
        shape->max[axis] = high[axis];
        if (high[axis] - low[axis] < BW_MARGIN) {
            bw_diagnose(diagnostics, node->mark,
                        "this %s has no thickness; give its two corners a different %c", node->key,
                        "xyz"[axis]);
            return false;
        }
    }
    return true;
}

/** The first word stands in for a missing key. */
static bool read_choice(const bw_doc_node *entry, const char *key, const char *const *words,
                        int32_t *out, bw_diagnostics *diagnostics)
{
    const bw_doc_node *node = bw_doc_find(entry, key);
    *out = 0;
    return !node || bw_doc_word(node, words, out, diagnostics);
}

static bool read_kind(const bw_doc_node *entry, shape_kind *kind, bw_diagnostics *diagnostics)
{
    int found = 0;
    for (int i = 0; i < SHAPE_KINDS; i++) {
        if (bw_doc_find(entry, keys[i])) {
            *kind = (shape_kind)i;
            found++;
        }
    }
    const bool slopes = found == 1 && (*kind == RAMP || *kind == STAIRS);
    const char *problem = NULL;
    if (found != 1)
        problem = "each entry needs exactly one of box, room, ramp, stairs and cut; begin each "
                  "shape with a dash";
    else if (slopes && !bw_doc_find(entry, "rises"))
        problem = "this slope has no direction; add rises: north, south, east or west";
    else if (!slopes && bw_doc_find(entry, "rises"))
        problem = "only a ramp or stairs can rise; remove rises";
    else if (*kind == CUT && entry->count > 1)
        problem = "a cut is empty space; to fill it, add a box after it";
    if (problem)
        bw_diagnose(diagnostics, entry->mark, "%s", problem);
    return !problem;
}

static bool read_fog(const bw_doc_node *entry, block *shape, bw_diagnostics *diagnostics)
{
    const bw_doc_node *node = bw_doc_find(entry, "opaque_at");
    if ((shape->contents == BW_FOG) != (node != NULL)) {
        bw_diagnose(diagnostics, entry->mark, "%s",
                    node ? "only fog has opaque_at; remove it, or add made_of: fog"
                         : "this fog has no opaque_at; say how far a player can see in it, as in "
                           "opaque_at: 512");
        return false;
    }
    double depth = 0;
    const bool read = !node || bw_doc_number(node, 1, BW_YAML_MAP_REACH, &depth, diagnostics);
    shape->opaque_at = (float)depth;
    return read;
}

static bool read_shape(const bw_doc_node *entry, shape_kind *kind, block *shape,
                       bw_diagnostics *diagnostics)
{
    int32_t material;
    int32_t finish;
    if (!bw_doc_expect_keys(entry, keys, diagnostics) || !read_kind(entry, kind, diagnostics) ||
        !read_corners(bw_doc_find(entry, keys[*kind]), shape, diagnostics) ||
        !read_choice(entry, "made_of", materials, &material, diagnostics) ||
        !read_choice(entry, "surface", finishes, &finish, diagnostics) ||
        !read_choice(entry, "rises", compass, &shape->rises, diagnostics))
        return false;
    shape->contents = material_contents[material];
    shape->surface = finish_surfaces[finish];
    shape->is_ramp = *kind == RAMP;
    return read_fog(entry, shape, diagnostics);
}

static bool overlap(const block *a, const block *b)
{
    for (int axis = 0; axis < AXES; axis++)
        if (a->min[axis] >= b->max[axis] || a->max[axis] <= b->min[axis])
            return false;
    return true;
}

/** Adds what is left of `rest` around the hole. Floors and ceilings stay in one piece. */
static void add_around(blocks *list, block rest, const block *hole)
{
    for (int axis = AXES - 1; axis >= 0; axis--) {
        if (rest.min[axis] < hole->min[axis]) {
            block part = rest;
            part.max[axis] = rest.min[axis] = hole->min[axis];
            BW_PUSH(*list, part);
        }
        if (rest.max[axis] > hole->max[axis]) {
            block part = rest;
            part.min[axis] = rest.max[axis] = hole->max[axis];
            BW_PUSH(*list, part);
        }
    }
}

static void add_room(blocks *list, const block *inside)
{
    block outside = *inside;
    for (int axis = 0; axis < AXES; axis++) {
        outside.min[axis] -= wall_thickness;
        outside.max[axis] += wall_thickness;
    }
    add_around(list, outside, inside);
}

static void add_stairs(blocks *list, const block *flight)
{
    const int axis = flight->rises / 2;
    const bool forward = flight->rises % 2 == 1;
    const float foot = forward ? flight->min[axis] : flight->max[axis];
    const float head = forward ? flight->max[axis] : flight->min[axis];
    const int32_t count = (int32_t)ceilf((flight->max[2] - flight->min[2]) / tallest_step);
    for (int32_t i = 0; i < count; i++) {
        const float before = (float)i / (float)count;
        block step = *flight;
        *(forward ? &step.min[axis] : &step.max[axis]) = bw_mix(foot, head, before);
        step.min[2] = bw_mix(flight->min[2], flight->max[2], before);
        step.max[2] = bw_mix(flight->min[2], flight->max[2], (float)(i + 1) / (float)count);
        BW_PUSH(*list, step);
    }
}

static void cut(blocks *list, const block *hole)
{
    blocks left = { 0 };
    for (int32_t i = 0; i < list->count; i++) {
        if (!list->items[i].is_ramp && overlap(&list->items[i], hole))
            add_around(&left, list->items[i], hole);
        else
            BW_PUSH(left, list->items[i]);
    }
    free(list->items);
    *list = left;
}

static void add_shape(blocks *list, const bw_doc_node *entry, bw_diagnostics *diagnostics)
{
    shape_kind kind = BOX;
    block shape;
    if (!read_shape(entry, &kind, &shape, diagnostics))
        return;
    if (kind == ROOM)
        add_room(list, &shape);
    else if (kind == STAIRS)
        add_stairs(list, &shape);
    else if (kind == CUT)
        cut(list, &shape);
    else
        BW_PUSH(*list, shape);
    if (list->count > MAX_BLOCKS)
        bw_diagnose(diagnostics, entry->mark, "this makes more than %d boxes, which is the limit",
                    MAX_BLOCKS);
}

static bw_plane slope_of(bw_box bounds, int32_t rises)
{
    static const bw_vec3 uphill[] = { { -1, 0, 0 }, { 1, 0, 0 }, { 0, -1, 0 }, { 0, 1, 0 } };
    const bw_vec3 size = bw_sub(bounds.max, bounds.min);
    const float run = fabsf(bw_dot(size, uphill[rises]));
    const bw_vec3 normal = bw_unit(bw_raised(bw_scale(uphill[rises], -size.z), run));
    return (bw_plane){ normal, bw_dot(normal, bw_box_centre(bounds)) };
}

static bw_box bounds_of(const block *shape, bw_vec3 origin)
{
    return (bw_box){ bw_sub(bw_v3(shape->min[0], shape->min[1], shape->min[2]), origin),
                     bw_sub(bw_v3(shape->max[0], shape->max[1], shape->max[2]), origin) };
}

static bool add_block(bw_geometry *geometry, const block *shape, bw_box bounds, bw_error *err)
{
    const bw_slant slope = { slope_of(bounds, shape->rises), shape->surface };
    bw_piece_def def = { .bounds = bounds,
                         .contents = shape->contents,
                         .slants = &slope,
                         .slant_count = shape->is_ramp ? 1 : 0 };
    for (int i = 0; i < BW_BOX_SIDES; i++)
        def.surfaces[i] = shape->surface;
    return shape->contents == BW_FOG
               ? bw_geometry_add_fog(geometry, &def, shape->opaque_at, NULL, err)
               : bw_geometry_add(geometry, &def, err);
}

void bw_yaml_map_add_model(bw_geometry *geometry, const bw_doc_node *list, bw_vec3 origin,
                           bw_diagnostics *diagnostics)
{
    blocks made = { 0 };
    if (bw_doc_expect(list, BW_DOC_LIST, diagnostics))
        for (int32_t i = 0; i < list->count && made.count <= MAX_BLOCKS; i++)
            add_shape(&made, &list->children[i], diagnostics);
    if (made.count == 0 && diagnostics->errors == 0)
        bw_diagnose(diagnostics, list->key_mark,
                    "this leaves no shapes; add one, such as box: [[0, 0, 0], [256, 128, 64]]");

    for (int32_t i = 0; i < made.count && geometry->models.count > 0; i++) {
        if (made.items[i].contents & (BW_FOG | BW_DO_NOT_ENTER)) {
            bw_diagnose(diagnostics, list->key_mark,
                        "an entity cannot be made of fog or do_not_enter; move that shape to the "
                        "map's own boxes");
            break;
        }
    }

    bw_box all = { 0 };
    for (int32_t i = 0; i < made.count; i++) {
        const bw_box bounds = bounds_of(&made.items[i], origin);
        all = i == 0 ? bounds : bw_box_union(all, bounds);
        bw_error err;
        if (!add_block(geometry, &made.items[i], bounds, &err)) {
            bw_diagnose(diagnostics, list->key_mark, "the map is too large: %s", err.message);
            break;
        }
    }
    bw_geometry_end_model(geometry, all);
    free(made.items);
}
