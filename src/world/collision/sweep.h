/* One moving box against one convex piece: the inner loop of every trace. Private to this folder.
 *
 * The box is shrunk to its centre and the piece's planes are pushed out to match. The centre is in
 * the piece from its last entry through a plane until its first exit. */
#ifndef BW_WORLD_COLLISION_SWEEP_H
#define BW_WORLD_COLLISION_SWEEP_H

#include "world/collision/geometry.h"

/** The fourth lanes are 0. */
typedef struct bw_sweep {
    bw_lanes from, to; /**< Of the box's centre. */
    bw_lanes reach;    /**< Half the box's size. */
} bw_sweep;

/** The first thing met so far. Pieces may be offered in any order: ties go to the earliest in the
 * map, and the side and normal are worked out once, for the winner. */
typedef struct bw_contact {
    float when; /**< Share of the sweep; BW_STUCK_INSIDE if it never leaves the piece. */
    const bw_piece *piece;
    bool starts_inside;
} bw_contact;

/** A sweep that starts this near a plane is touching it: the margin, and a little for rounding,
 * which would otherwise decide which of two walls a player in a corner meets first. */
#define BW_TOUCHING (BW_MARGIN + 0.0002F)

#define BW_STUCK_INSIDE (-1.F)
#define BW_NO_CONTACT ((bw_contact){ .when = 1 })

/** How far outside four planes the sweep starts and ends. */
typedef struct bw_heights {
    bw_lanes start, end;
} bw_heights;

typedef struct bw_passage {
    bw_lanes entry, exit;
    bw_lane_mask ends_outside;
} bw_passage;

/** Fills in the fraction, normal, surface and flags of `hit`, for a contact with a piece. */
void bw_contact_describe(const bw_geometry *geometry, const bw_sweep *sweep,
                         const bw_contact *contact, bw_hit *hit);
/** When a sweep meets a patch facet that it does not miss by bounds alone; 1 if never. */
float bw_sweep_facet(const bw_geometry *geometry, const bw_sweep *sweep, const bw_piece *facet);

BW_INLINE bw_sweep bw_sweep_of(bw_vec3 from, bw_vec3 to, bw_box box)
{
    const bw_lanes max = bw_lanes_of(box.max, 0);
    const bw_lanes centre = (bw_lanes_of(box.min, 0) + max) * 0.5F;
    return (bw_sweep){ bw_lanes_of(from, 0) + centre, bw_lanes_of(to, 0) + centre, max - centre };
}

BW_INLINE bool bw_sweep_is_ray(const bw_sweep *sweep)
{
    return bw_lane_bits(sweep->reach > 0) == 0;
}

BW_INLINE bw_heights bw_heights_under(const bw_sweep *sweep, const bw_piece *piece)
{
    const bw_lanes sides = piece->min - sweep->reach;
    return (bw_heights){ sides - sweep->from, sides - sweep->to };
}

BW_INLINE bw_heights bw_heights_over(const bw_sweep *sweep, const bw_piece *piece)
{
    const bw_lanes sides = piece->max + sweep->reach;
    return (bw_heights){ sweep->from - sides, sweep->to - sides };
}

BW_INLINE bw_lanes bw_quad_dot(const bw_quad *quad, bw_lanes point)
{
    return quad->x * point[0] + quad->y * point[1] + quad->z * point[2];
}

BW_INLINE bw_heights bw_heights_of(const bw_sweep *sweep, const bw_quad *quad)
{
    const bw_lanes pushed = quad->distance + (bw_lanes_abs(quad->x) * sweep->reach[0] +
                                              bw_lanes_abs(quad->y) * sweep->reach[1] +
                                              bw_lanes_abs(quad->z) * sweep->reach[2]);
    return (bw_heights){ bw_quad_dot(quad, sweep->from) - pushed,
                         bw_quad_dot(quad, sweep->to) - pushed };
}

/** The planes that the sweep stays outside, any one of which makes it miss the piece. */
BW_INLINE bw_lane_mask bw_heights_clear(bw_heights heights)
{
    return (heights.start > 0) &
           (heights.end >= bw_lanes_min(heights.start, bw_lanes_all(BW_MARGIN)));
}

/** When each plane is entered and left: -1 and 1 if it is not. None may be clear. */
BW_INLINE bw_passage bw_passage_of(bw_heights heights)
{
    const bw_lane_mask enters = heights.start > 0;
    const bw_lane_mask ends_outside = heights.end > 0;
    const bw_lanes one = bw_lanes_all(1);
    const bw_lanes margin = bw_lanes_all(BW_MARGIN);
    const bw_lanes when = (heights.start + bw_lanes_pick(enters, -margin, margin)) /
                          bw_lanes_pick(enters | ends_outside, heights.start - heights.end, one);
    const bw_lanes entry = bw_lanes_pick(heights.start > BW_TOUCHING, when, bw_lanes_all(0));
    return (bw_passage){ bw_lanes_pick(enters, entry, -one),
                         bw_lanes_pick(ends_outside & ~enters, when, one), ends_outside };
}

BW_INLINE bw_passage bw_passage_both(bw_passage a, bw_passage b)
{
    return (bw_passage){ bw_lanes_max(a.entry, b.entry), bw_lanes_min(a.exit, b.exit),
                         a.ends_outside | b.ends_outside };
}

BW_INLINE bool bw_sweep_misses_bounds(const bw_sweep *sweep, const bw_piece *piece)
{
    return bw_lane_bits(bw_heights_clear(bw_heights_under(sweep, piece)) |
                        bw_heights_clear(bw_heights_over(sweep, piece))) != 0;
}

/** The passage through the piece's bounds and its quads from `first` on; false if one is clear. */
BW_INLINE bool bw_sweep_passage(const bw_geometry *geometry, const bw_sweep *sweep,
                                const bw_piece *piece, int32_t first, bw_passage *passage)
{
    *passage = bw_passage_both(bw_passage_of(bw_heights_under(sweep, piece)),
                               bw_passage_of(bw_heights_over(sweep, piece)));
    for (int32_t i = first; i < piece->quad_count; i++) {
        const bw_heights heights =
            bw_heights_of(sweep, &geometry->quads.items[piece->first_quad + i]);
        if (bw_lane_bits(bw_heights_clear(heights)))
            return false;
        *passage = bw_passage_both(*passage, bw_passage_of(heights));
    }
    return true;
}

BW_INLINE float bw_sweep_brush(const bw_geometry *geometry, const bw_sweep *sweep,
                               const bw_piece *brush, bool *starts_inside)
{
    bw_passage passage;
    if (!bw_sweep_passage(geometry, sweep, brush, 0, &passage))
        return 1;
    const float entry = bw_lanes_most(passage.entry);
    if (entry >= 0)
        return entry < bw_lanes_least(passage.exit) ? entry : 1;
    *starts_inside = true;
    return bw_lane_bits(passage.ends_outside) ? 1 : BW_STUCK_INSIDE;
}

BW_INLINE void bw_contact_offer(bw_contact *contact, const bw_geometry *geometry,
                                const bw_sweep *sweep, const bw_piece *piece)
{
    if (bw_sweep_misses_bounds(sweep, piece))
        return;
    const float when = piece->is_facet
                           ? bw_sweep_facet(geometry, sweep, piece)
                           : bw_sweep_brush(geometry, sweep, piece, &contact->starts_inside);
    if (when < contact->when ||
        (when == contact->when && contact->piece && piece < contact->piece)) {
        contact->when = when;
        contact->piece = piece;
    }
}

#endif
