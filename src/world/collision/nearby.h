/* The pieces and solids in one small region, found once and then swept many times. Answers are
 * always those of bw_trace_box: a sweep that leaves the region just costs more.
 * Private to this folder. */
#ifndef BW_WORLD_COLLISION_NEARBY_H
#define BW_WORLD_COLLISION_NEARBY_H

#include "world/collision/geometry.h"

enum { BW_MAX_NEARBY = 96 };

typedef struct bw_nearby {
    bw_lanes min, max;
    const bw_scene *scene;
    uint32_t mask;
    int32_t first_solid, end_solid; /**< No solid of the scene outside this range is near. */
    int32_t piece_count;
    const bw_piece *pieces[BW_MAX_NEARBY];
} bw_nearby;

/** `kept` may be NULL, and is otherwise always used with the same mask. */
void bw_nearby_gather(bw_nearby *nearby, const bw_scene *scene, bw_box region, uint32_t mask,
                      bw_piece_cache *kept);
void bw_nearby_trace(const bw_nearby *nearby, bw_vec3 from, bw_vec3 to, const bw_box *box,
                     bw_hit *hit);

#endif
