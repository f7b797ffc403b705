#include "world/collision/sweep.h"

/** Neighbouring facets overlap by this much for a ray, so that none slips through a seam. */
static const float seam = 0.01F;
/** A side whose normal is this nearly opposite a facet's face is its back. */
static const float facing_away = -0.99999F;

typedef struct side {
    bw_vec3 normal;
    uint32_t surface;
} side;

static side slanted_side(const bw_geometry *geometry, int32_t quad_index, int lane)
{
    const bw_quad *quad = &geometry->quads.items[quad_index];
    return (side){ { quad->x[lane], quad->y[lane], quad->z[lane] },
                   geometry->quad_surfaces.items[quad_index * BW_LANES + lane] };
}

static side face_of(const bw_geometry *geometry, const bw_piece *facet)
{
    return slanted_side(geometry, facet->first_quad + 1, 0);
}

BW_INLINE uint32_t entered_at(bw_heights heights, float when)
{
    return bw_lane_bits(bw_passage_of(heights).entry == when);
}

BW_INLINE bool find_slanted_side(const bw_geometry *geometry, const bw_sweep *sweep,
                                 const bw_piece *piece, float when, side *found)
{
    for (int32_t i = piece->is_facet ? 1 : 0; i < piece->quad_count; i++) {
        const int32_t quad = piece->first_quad + i;
        const uint32_t lanes = entered_at(bw_heights_of(sweep, &geometry->quads.items[quad]), when);
        if (lanes) {
            *found = slanted_side(geometry, quad, __builtin_ctz(lanes));
            return true;
        }
    }
    return false;
}

BW_INLINE bool find_box_side(const bw_sweep *sweep, const bw_piece *piece, float when, side *found)
{
    static const bw_vec3 normals[BW_BOX_SIDES] = { { -1, 0, 0 }, { 1, 0, 0 },  { 0, -1, 0 },
                                                   { 0, 1, 0 },  { 0, 0, -1 }, { 0, 0, 1 } };
    const uint32_t over = entered_at(bw_heights_over(sweep, piece), when);
    const uint32_t either = over | entered_at(bw_heights_under(sweep, piece), when);
    if (!either)
        return false;
    const uint32_t axis = (uint32_t)__builtin_ctz(either);
    const uint32_t index = 2 * axis + ((over >> axis) & 1U);
    *found = (side){ normals[index], piece->surfaces[index] };
    return true;
}

/* Where sides tie, as they do for a box already touching an edge, a brush answers with its bounds
 * and a facet with its face. */
BW_INLINE side side_entered(const bw_geometry *geometry, const bw_sweep *sweep,
                            const bw_piece *piece, float when)
{
    side found = { 0 };
    if (piece->is_facet) {
        if (!find_slanted_side(geometry, sweep, piece, when, &found))
            find_box_side(sweep, piece, when, &found);
    } else if (!find_box_side(sweep, piece, when, &found)) {
        find_slanted_side(geometry, sweep, piece, when, &found);
    }
    return found;
}

/* The answer is when the ray crosses the face, without the margin: on a glancing line the margin
 * reaches back beyond the facet's bounds, and a tree could then no longer rule the facet out. */
static float ray_meets_facet(const bw_geometry *geometry, const bw_sweep *ray,
                             const bw_piece *facet)
{
    const bw_quad *fence = &geometry->quads.items[facet->first_quad];
    const bw_heights heights = bw_heights_of(ray, fence + 1);
    if (heights.start[0] <= 0 || heights.end[0] >= 0)
        return 1;
    const float when = heights.start[0] / (heights.start[0] - heights.end[0]);
    const bw_lanes point = ray->from + (ray->to - ray->from) * when;
    const bw_lane_mask outside = (bw_quad_dot(fence, point) - fence->distance > seam) |
                                 (point < facet->min - BW_MARGIN) |
                                 (point > facet->max + BW_MARGIN);
    return bw_lane_bits(outside) ? 1 : when;
}

float bw_sweep_facet(const bw_geometry *geometry, const bw_sweep *sweep, const bw_piece *facet)
{
    if (bw_sweep_is_ray(sweep))
        return ray_meets_facet(geometry, sweep, facet);
    bw_passage passage;
    if (!bw_sweep_passage(geometry, sweep, facet, 1, &passage))
        return 1;
    const float entry = bw_lanes_most(passage.entry);
    /* A box that straddles a facet does not fit there, yet is free to move. */
    if (entry < 0)
        return bw_lane_bits(sweep->from != sweep->to) ? 1 : BW_STUCK_INSIDE;
    if (entry >= bw_lanes_least(passage.exit))
        return 1;
    const bw_vec3 normal = side_entered(geometry, sweep, facet, entry).normal;
    return bw_dot(normal, face_of(geometry, facet).normal) < facing_away ? 1 : entry;
}

void bw_contact_describe(const bw_geometry *geometry, const bw_sweep *sweep,
                         const bw_contact *contact, bw_hit *hit)
{
    const bw_piece *piece = contact->piece;
    side met = { 0 };
    if (contact->when == BW_STUCK_INSIDE) {
        hit->fraction = 0;
        hit->starts_inside = hit->stays_inside = true;
    } else if (piece->is_facet && bw_sweep_is_ray(sweep)) {
        const bw_quad *face = &geometry->quads.items[piece->first_quad + 1];
        hit->fraction = bw_passage_of(bw_heights_of(sweep, face)).entry[0];
        met = face_of(geometry, piece);
    } else {
        hit->fraction = contact->when;
        met = side_entered(geometry, sweep, piece, contact->when);
    }
    hit->normal = met.normal;
    hit->surface = met.surface;
}
