#include "world/collision/descent.h"

#include <stddef.h>

enum { STACK_SIZE = BW_MAX_TREE_DEPTH * BW_LANES };

/** Stands in for no movement along an axis, so that the slab test needs no special case. */
static const float standstill = 1e-20F;

/** A sweep, made ready to meet four boxes at a time along one axis. */
typedef struct axis_sweep {
    bw_lanes leading, trailing; /**< Where the moving box's two faces start. */
    bw_lanes per_unit;
    uint32_t near_side, far_side;
} axis_sweep;

typedef struct axis_sweeps {
    axis_sweep x, y, z;
} axis_sweeps;

typedef struct pending {
    int32_t child;
    float when;
} pending;

BW_INLINE axis_sweeps courses_of(const bw_sweep *sweep)
{
    const bw_lanes step = sweep->to - sweep->from;
    const bw_lanes safe =
        bw_lanes_pick(bw_lanes_abs(step) < standstill, bw_lanes_all(standstill), step);
    const bw_lanes per_unit = 1 / safe;
    const bw_lanes ahead = bw_lanes_pick(safe < 0, -sweep->reach, sweep->reach);
    const bw_lanes leading = sweep->from + ahead;
    const bw_lanes trailing = sweep->from - ahead;
    const uint32_t backward = bw_lane_bits(safe < 0);
#define COURSE(axis)                                                                               \
    {                                                                                              \
        bw_lanes_all(leading[axis]), bw_lanes_all(trailing[axis]), bw_lanes_all(per_unit[axis]),   \
            2 * (axis) + ((backward >> (axis)) & 1U), 2 * (axis) + 1 - ((backward >> (axis)) & 1U) \
    }
    return (axis_sweeps){ COURSE(0U), COURSE(1U), COURSE(2U) };
#undef COURSE
}

BW_INLINE bw_lanes arrival(const bw_tree_node *node, const axis_sweep *along)
{
    return (node->bounds[along->near_side] - along->leading) * along->per_unit;
}

BW_INLINE bw_lanes departure(const bw_tree_node *node, const axis_sweep *along)
{
    return (node->bounds[along->far_side] - along->trailing) * along->per_unit;
}

BW_INLINE uint32_t lanes_matching(const bw_tree_node *node, bw_lane_mask geometric, uint32_t mask)
{
    return bw_lane_bits(geometric & ~((node->contents & (int32_t)mask) == 0));
}

/** The children that the sweep reaches by `limit`, and in `when`, how soon. */
BW_INLINE uint32_t lanes_crossed(const bw_tree_node *node, const axis_sweeps *way, uint32_t mask,
                                 float limit, bw_lanes *when)
{
    *when = bw_lanes_max(bw_lanes_max(arrival(node, &way->x), arrival(node, &way->y)),
                         bw_lanes_max(arrival(node, &way->z), bw_lanes_all(0)));
    const bw_lanes until =
        bw_lanes_min(bw_lanes_min(departure(node, &way->x), departure(node, &way->y)),
                     bw_lanes_min(departure(node, &way->z), bw_lanes_all(limit)));
    return lanes_matching(node, *when <= until, mask);
}

BW_INLINE uint32_t lanes_met(const bw_tree_node *node, bw_box region, uint32_t mask)
{
    const bw_lanes *sides = node->bounds;
    return lanes_matching(node,
                          (sides[0] <= region.max.x) & (sides[1] >= region.min.x) &
                              (sides[2] <= region.max.y) & (sides[3] >= region.min.y) &
                              (sides[4] <= region.max.z) & (sides[5] >= region.min.z),
                          mask);
}

BW_INLINE int take_lane(uint32_t *lanes)
{
    const int lane = __builtin_ctz(*lanes);
    *lanes &= *lanes - 1;
    return lane;
}

BW_INLINE const bw_piece *piece_of(const bw_geometry *geometry, int32_t child)
{
    return &geometry->pieces.items[-1 - child];
}

/* Nearer children are taken first, so that an early contact rules out the rest. What is reached
 * at the same moment as the contact is still visited, which keeps ties independent of the tree. */
bw_contact bw_first_contact(bw_descent descent, const bw_sweep *sweep)
{
    bw_contact contact = BW_NO_CONTACT;
    if (descent.root == BW_NONE)
        return contact;
    const axis_sweeps way = courses_of(sweep);
    const bw_tree_node *nodes = descent.geometry->nodes.items;
    pending stack[STACK_SIZE];
    int count = 0;
    for (int32_t at = descent.root;;) {
        if (at >= 0) {
            bw_lanes when;
            uint32_t lanes =
                lanes_crossed(&nodes[at], &way, descent.mask, bw_max(contact.when, 0), &when);
            if (lanes) {
                const int first = take_lane(&lanes);
                pending nearest = { nodes[at].children[first], when[first] };
                while (lanes) {
                    const int lane = take_lane(&lanes);
                    const pending other = { nodes[at].children[lane], when[lane] };
                    const bool nearer = other.when < nearest.when;
                    stack[count++] = nearer ? nearest : other;
                    nearest = nearer ? other : nearest;
                }
                at = nearest.child;
                continue;
            }
        } else {
            bw_contact_offer(&contact, descent.geometry, sweep, piece_of(descent.geometry, at));
        }
        while (count > 0 && stack[count - 1].when > bw_max(contact.when, 0))
            count--;
        if (count == 0)
            return contact;
        at = stack[--count].child;
    }
}

const bw_piece *bw_any_contact(bw_descent descent, const bw_sweep *sweep)
{
    const axis_sweeps way = courses_of(sweep);
    int32_t stack[STACK_SIZE];
    stack[0] = descent.root;
    for (int count = descent.root != BW_NONE; count > 0;) {
        const bw_tree_node *node = &descent.geometry->nodes.items[stack[--count]];
        bw_lanes when;
        for (uint32_t lanes = lanes_crossed(node, &way, descent.mask, 1, &when); lanes;) {
            const int32_t child = node->children[take_lane(&lanes)];
            if (child >= 0) {
                stack[count++] = child;
                continue;
            }
            bw_contact contact = BW_NO_CONTACT;
            bw_contact_offer(&contact, descent.geometry, sweep, piece_of(descent.geometry, child));
            if (contact.piece)
                return contact.piece;
        }
    }
    return NULL;
}

int32_t bw_pieces_within(bw_descent descent, bw_box region, const bw_piece **pieces, int32_t room)
{
    int32_t found = 0;
    int32_t stack[STACK_SIZE];
    stack[0] = descent.root;
    for (int count = descent.root != BW_NONE; count > 0;) {
        const bw_tree_node *node = &descent.geometry->nodes.items[stack[--count]];
        for (uint32_t lanes = lanes_met(node, region, descent.mask); lanes;) {
            const int32_t child = node->children[take_lane(&lanes)];
            if (child >= 0)
                stack[count++] = child;
            else if (found < room)
                pieces[found++] = piece_of(descent.geometry, child);
            else
                return BW_NONE;
        }
    }
    return found;
}

static bool brush_holds(const bw_geometry *geometry, const bw_piece *piece, bw_lanes point)
{
    bw_lane_mask outside = (point < piece->min) | (point > piece->max);
    for (int32_t i = 0; i < piece->quad_count; i++) {
        const bw_quad *quad = &geometry->quads.items[piece->first_quad + i];
        outside |= bw_quad_dot(quad, point) > quad->distance;
    }
    return !bw_lane_bits(outside);
}

uint32_t bw_contents_within(bw_descent descent, bw_vec3 point)
{
    uint32_t contents = 0;
    int32_t stack[STACK_SIZE];
    stack[0] = descent.root;
    for (int count = descent.root != BW_NONE; count > 0;) {
        const bw_tree_node *node = &descent.geometry->nodes.items[stack[--count]];
        for (uint32_t lanes = lanes_met(node, (bw_box){ point, point }, descent.mask); lanes;) {
            const int32_t child = node->children[take_lane(&lanes)];
            if (child >= 0) {
                stack[count++] = child;
                continue;
            }
            const bw_piece *piece = piece_of(descent.geometry, child);
            if (!piece->is_facet && brush_holds(descent.geometry, piece, bw_lanes_of(point, 0)))
                contents |= piece->contents;
        }
    }
    return contents & descent.mask;
}
