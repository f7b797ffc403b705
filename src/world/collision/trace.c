#include "world/collision/trace.h"

#include "base/trig.h"
#include "world/collision/descent.h"
#include "world/collision/nearby.h"
#include "world/map/map_parts.h"

/** Everything that a sweep could come within the margin of. */
typedef struct swept_bounds {
    bw_lanes min, max;
} swept_bounds;

BW_INLINE swept_bounds swept_bounds_of(const bw_sweep *sweep)
{
    const bw_lanes reach = sweep->reach + BW_TREE_PADDING;
    return (swept_bounds){ bw_lanes_min(sweep->from, sweep->to) - reach,
                           bw_lanes_max(sweep->from, sweep->to) + reach };
}

static bool is_turned(bw_vec3 angles)
{
    return angles.x != 0 || angles.y != 0 || angles.z != 0;
}

/** A model's own x, y and z axes, in the map. */
static bw_axes axes_of(bw_vec3 angles)
{
    bw_axes axes = bw_axes_of((bw_angles){ angles.x, angles.y }, angles.z);
    axes.right = bw_scale(axes.right, -1);
    return axes;
}

static bw_vec3 out_of_model(const bw_axes *axes, bw_vec3 v)
{
    return bw_advance(bw_advance(bw_scale(axes->forward, v.x), axes->right, v.y), axes->up, v.z);
}

static bw_lanes into_model(const bw_axes *axes, bw_lanes point)
{
    const bw_vec3 v = bw_lanes_vec(point);
    return (bw_lanes){ bw_dot(v, axes->forward), bw_dot(v, axes->right), bw_dot(v, axes->up), 0 };
}

bw_solid bw_solid_of_model(const bw_map *map, int32_t model, bw_vec3 origin, bw_vec3 angles)
{
    bw_box bounds = bw_map_model_bounds(map, model);
    if (is_turned(angles)) {
        const bw_axes axes = axes_of(angles);
        const bw_axes spread = { bw_magnitudes(axes.forward), bw_magnitudes(axes.right),
                                 bw_magnitudes(axes.up) };
        const bw_vec3 centre = bw_box_centre(bounds);
        const bw_vec3 reach = out_of_model(&spread, bw_sub(bounds.max, centre));
        bounds = bw_box_at((bw_box){ bw_scale(reach, -1), reach }, out_of_model(&axes, centre));
    }
    return (bw_solid){ model, BW_SOLID, origin, angles, bw_box_at(bounds, origin) };
}

/* As in the game, only the path is turned into the model's frame: the box keeps its shape there. */
static bw_sweep seen_from(const bw_solid *solid, const bw_sweep *sweep)
{
    const bw_lanes origin = bw_lanes_of(solid->origin, 0);
    bw_sweep local = { sweep->from - origin, sweep->to - origin, sweep->reach };
    if (is_turned(solid->angles)) {
        const bw_axes axes = axes_of(solid->angles);
        local.from = into_model(&axes, local.from);
        local.to = into_model(&axes, local.to);
    }
    return local;
}

/* A box is six floats: its first four hold the minimum, and its last four the maximum. */
BW_INLINE bool solid_is_near(const bw_scene *scene, int32_t index, swept_bounds area, uint32_t mask)
{
    const bw_solid *solid = &scene->solids[index];
    bw_lanes first, last;
    memcpy(&first, &solid->bounds, sizeof first);
    memcpy(&last, (const char *)&solid->bounds + sizeof solid->bounds - sizeof last, sizeof last);
    if (bw_lane_bits((first > (bw_lanes){ area.max[0], area.max[1], area.max[2], INFINITY }) |
                     (last < (bw_lanes){ -INFINITY, area.min[0], area.min[1], area.min[2] })))
        return false;
    return index != scene->ignored &&
           (solid->model == BW_NONE ? (solid->contents & mask) != 0
                                    : solid->contents && (mask & ~BW_BODY));
}

/** Makes `hit` tell of the contact if that comes before what it holds, and says whether it did. */
BW_INLINE bool note_contact(const bw_geometry *geometry, const bw_sweep *sweep,
                            const bw_contact *contact, int32_t solid, bw_hit *hit)
{
    hit->starts_inside |= contact->starts_inside;
    if (!contact->piece || hit->stays_inside || contact->when >= hit->fraction)
        return false;
    bw_contact_describe(geometry, sweep, contact, hit);
    hit->solid = solid;
    return true;
}

/* Seen from above. The swath of a long diagonal shot holds most of the map, and little of that is
 * near its line. */
BW_INLINE bool passes_by(const bw_sweep *sweep, bw_box bounds)
{
    const bw_lanes way = sweep->to - sweep->from;
    const bw_lanes min = bw_lanes_of(bounds.min, 0), max = bw_lanes_of(bounds.max, 0);
    const bw_lanes gap = (min + max) * 0.5F - sweep->from;
    /* A turned model is met by a box that has not turned with it, and so may be wider. */
    const bw_lanes half = (max - min) * 0.5F + 2 * bw_lanes_most(sweep->reach) + 1;
    return fabsf(gap[0] * way[1] - gap[1] * way[0]) >
           half[0] * fabsf(way[1]) + half[1] * fabsf(way[0]);
}

static void meet_solid(const bw_map *map, const bw_solid *solid, int32_t index,
                       const bw_sweep *sweep, uint32_t mask, bw_hit *hit)
{
    const bw_geometry *geometry = &map->geometry;
    if (passes_by(sweep, solid->bounds))
        return;
    if (solid->model == BW_NONE) {
        const bw_piece box = { .min = bw_lanes_of(solid->bounds.min, -BW_FAR),
                               .max = bw_lanes_of(solid->bounds.max, BW_FAR) };
        bw_contact contact = BW_NO_CONTACT;
        bw_contact_offer(&contact, geometry, sweep, &box);
        note_contact(geometry, sweep, &contact, index, hit);
        return;
    }
    const bw_sweep local = seen_from(solid, sweep);
    const bw_contact contact =
        bw_first_contact(bw_descent_of(geometry, solid->model, mask), &local);
    if (note_contact(geometry, &local, &contact, index, hit) && is_turned(solid->angles)) {
        const bw_axes axes = axes_of(solid->angles);
        hit->normal = out_of_model(&axes, hit->normal);
    }
}

/** Completes a trace, given its contact with the map itself and the solids worth trying. */
BW_INLINE void finish(const bw_scene *scene, const bw_sweep *sweep, const bw_contact *contact,
                      uint32_t mask, int32_t first_solid, int32_t end_solid, bw_hit *hit)
{
    *hit = (bw_hit){ .fraction = 1, .solid = BW_NONE };
    note_contact(&scene->map->geometry, sweep, contact, BW_WORLD, hit);
    const swept_bounds area = swept_bounds_of(sweep);
    for (int32_t i = first_solid; i < end_solid; i++)
        if (solid_is_near(scene, i, area, mask))
            meet_solid(scene->map, &scene->solids[i], i, sweep, mask, hit);
}

BW_INLINE bw_vec3 stopping_point(bw_vec3 from, bw_vec3 to, float fraction)
{
    return fraction == 1 ? to : bw_between(from, to, fraction);
}

bw_hit bw_trace_box(const bw_scene *scene, bw_vec3 from, bw_vec3 to, bw_box box, uint32_t mask)
{
    const bw_sweep sweep = bw_sweep_of(from, to, box);
    const bw_contact contact =
        bw_first_contact(bw_descent_of(&scene->map->geometry, 0, mask), &sweep);
    bw_hit hit;
    finish(scene, &sweep, &contact, mask, 0, scene->solid_count, &hit);
    hit.end = stopping_point(from, to, hit.fraction);
    return hit;
}

void bw_piece_cache_fill(bw_piece_cache *piece_cache, const bw_map *map, bw_box region,
                         uint32_t mask)
{
    piece_cache->region = region;
    piece_cache->count = bw_pieces_within(bw_descent_of(&map->geometry, 0, mask), region,
                                          piece_cache->pieces, BW_MAX_PIECE_CACHE);
}

BW_INLINE bool leaves(swept_bounds area, bw_box region)
{
    return bw_lane_bits((area.min < bw_lanes_of(region.min, -BW_FAR)) |
                        (area.max > bw_lanes_of(region.max, BW_FAR)));
}

BW_INLINE bool is_apart(const bw_piece *piece, swept_bounds area)
{
    return bw_lane_bits((piece->min > area.max) | (piece->max < area.min));
}

bw_hit bw_trace_box_in(const bw_scene *scene, const bw_piece_cache *piece_cache, bw_vec3 from,
                       bw_vec3 to, bw_box box, uint32_t mask)
{
    const bw_sweep sweep = bw_sweep_of(from, to, box);
    const swept_bounds area = swept_bounds_of(&sweep);
    if (piece_cache->count == BW_NONE || leaves(area, piece_cache->region))
        return bw_trace_box(scene, from, to, box, mask);
    const bw_piece *near[BW_MAX_PIECE_CACHE];
    int32_t count = 0;
    for (int32_t i = 0; i < piece_cache->count; i++) {
        near[count] = piece_cache->pieces[i];
        count += !is_apart(piece_cache->pieces[i], area);
    }
    bw_contact contact = BW_NO_CONTACT;
    for (int32_t i = 0; i < count; i++)
        bw_contact_offer(&contact, &scene->map->geometry, &sweep, near[i]);
    bw_hit hit;
    finish(scene, &sweep, &contact, mask, 0, scene->solid_count, &hit);
    hit.end = stopping_point(from, to, hit.fraction);
    return hit;
}

bw_hit bw_trace_ray(const bw_scene *scene, bw_vec3 from, bw_vec3 to, uint32_t mask)
{
    return bw_trace_box(scene, from, to, (bw_box){ 0 }, mask);
}

static bool meets_solid(const bw_scene *scene, const bw_sweep *ray, uint32_t mask)
{
    bw_hit hit;
    finish(scene, ray, &BW_NO_CONTACT, mask, 0, scene->solid_count, &hit);
    return hit.solid != BW_NONE;
}

bool bw_ray_meets_solid(const bw_scene *scene, bw_vec3 from, bw_vec3 to, uint32_t mask)
{
    return meets_solid(scene, &(bw_sweep){ .from = bw_lanes_of(from, 0), .to = bw_lanes_of(to, 0) },
                       mask);
}

bool bw_box_meets_solid(const bw_map *map, const bw_solid *solid, bw_vec3 from, bw_vec3 to,
                        bw_box box)
{
    const bw_sweep sweep = bw_sweep_of(from, to, box);
    const bw_sweep local = seen_from(solid, &sweep);
    return bw_any_contact(bw_descent_of(&map->geometry, solid->model, BW_STOPS_BOTS), &local) !=
           NULL;
}

bool bw_line_is_still_clear(const bw_scene *scene, bw_vec3 from, bw_vec3 to, bw_occluder *occluder)
{
    const bw_geometry *geometry = &scene->map->geometry;
    const bw_sweep ray = { .from = bw_lanes_of(from, 0), .to = bw_lanes_of(to, 0) };
    bw_contact contact = BW_NO_CONTACT;
    if (occluder->piece)
        bw_contact_offer(&contact, geometry, &ray, occluder->piece);
    occluder->piece =
        contact.piece ? contact.piece : bw_any_contact(bw_descent_of(geometry, 0, BW_SOLID), &ray);
    if (occluder->piece)
        return false;
    return !meets_solid(scene, &ray, BW_SOLID);
}

bool bw_line_is_clear(const bw_scene *scene, bw_vec3 from, bw_vec3 to)
{
    return bw_line_is_still_clear(scene, from, to, &(bw_occluder){ NULL });
}

uint32_t bw_contents_at(const bw_map *map, bw_vec3 point, uint32_t mask)
{
    const bw_descent descent = bw_descent_of(&map->geometry, 0, mask & BW_KNOWN_CONTENTS);
    return descent.root == BW_NONE ? 0 : bw_contents_within(descent, point);
}

bool bw_solid_touches(const bw_map *map, const bw_solid *solid, bw_box box)
{
    if (!bw_boxes_meet(solid->bounds, box))
        return false;
    if (solid->model == BW_NONE)
        return true;
    const bw_sweep still = bw_sweep_of(bw_v3(0, 0, 0), bw_v3(0, 0, 0), box);
    const bw_sweep local = seen_from(solid, &still);
    return bw_any_contact(bw_descent_of(&map->geometry, solid->model, BW_ANYTHING), &local) != NULL;
}

static int32_t pieces_kept(bw_descent descent, bw_box region, bw_piece_cache *kept,
                           const bw_piece **pieces)
{
    /* About three steps at a run. It only affects speed. */
    const bw_vec3 slack = { 56, 56, 24 };
    const bw_lanes min = bw_lanes_of(region.min, -BW_FAR), max = bw_lanes_of(region.max, BW_FAR);
    if (leaves((swept_bounds){ min, max }, kept->region)) {
        kept->region = (bw_box){ bw_sub(region.min, slack), bw_add(region.max, slack) };
        kept->count = bw_pieces_within(descent, kept->region, kept->pieces, BW_MAX_PIECE_CACHE);
    }
    if (kept->count == BW_NONE)
        return bw_pieces_within(descent, region, pieces, BW_MAX_NEARBY);
    int32_t count = 0;
    for (int32_t i = 0; i < kept->count; i++) {
        pieces[count] = kept->pieces[i];
        count += !is_apart(kept->pieces[i],
                           (swept_bounds){ min - BW_TREE_PADDING, max + BW_TREE_PADDING });
    }
    return count;
}

void bw_nearby_gather(bw_nearby *nearby, const bw_scene *scene, bw_box region, uint32_t mask,
                      bw_piece_cache *kept)
{
    nearby->scene = scene;
    nearby->mask = mask;
    nearby->min = bw_lanes_of(region.min, -BW_FAR);
    nearby->max = bw_lanes_of(region.max, BW_FAR);
    const bw_descent descent = bw_descent_of(&scene->map->geometry, 0, mask);
    nearby->piece_count = kept ? pieces_kept(descent, region, kept, nearby->pieces)
                               : bw_pieces_within(descent, region, nearby->pieces, BW_MAX_NEARBY);
    nearby->first_solid = scene->solid_count;
    nearby->end_solid = 0;
    for (int32_t i = 0; i < scene->solid_count; i++) {
        if (solid_is_near(scene, i, (swept_bounds){ nearby->min, nearby->max }, mask)) {
            nearby->first_solid = bw_imin(nearby->first_solid, i);
            nearby->end_solid = i + 1;
        }
    }
}

void bw_nearby_trace(const bw_nearby *nearby, bw_vec3 from, bw_vec3 to, const bw_box *box,
                     bw_hit *hit)
{
    const bw_sweep sweep = bw_sweep_of(from, to, *box);
    const swept_bounds area = swept_bounds_of(&sweep);
    if (nearby->piece_count == BW_NONE ||
        bw_lane_bits((area.min < nearby->min) | (area.max > nearby->max))) {
        *hit = bw_trace_box(nearby->scene, from, to, *box, nearby->mask);
        return;
    }
    bw_contact contact = BW_NO_CONTACT;
    for (int32_t i = 0; i < nearby->piece_count; i++)
        bw_contact_offer(&contact, &nearby->scene->map->geometry, &sweep, nearby->pieces[i]);
    finish(nearby->scene, &sweep, &contact, nearby->mask, nearby->first_solid, nearby->end_solid,
           hit);
    hit->end = stopping_point(from, to, hit->fraction);
}
