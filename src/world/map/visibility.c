/* Which cluster a point lies in, and which clusters may see each other. */
#include "world/map/map_parts.h"

static const int32_t cell_counts[3] = { 64, 64, 16 };

/** The deepest fork, or the cluster, that holds all of the box. */
static int32_t fork_holding(const bw_bsp_node *forks, bw_vec3 centre, bw_vec3 reach)
{
    int32_t at = 0;
    while (at >= 0) {
        const bw_vec3 normal = forks[at].plane.normal;
        const float height = bw_plane_height(forks[at].plane, centre);
        if (!(fabsf(height) > bw_dot(bw_magnitudes(normal), reach)))
            break;
        at = forks[at].children[height < 0 ? 1 : 0];
    }
    return at;
}

void bw_map_index_forks(bw_map *map)
{
    bw_visibility *visibility = &map->visibility;
    const bw_box bounds = bw_box_grown(bw_map_model_bounds(map, 0), 1);
    const bw_vec3 size = bw_sub(bounds.max, bounds.min);
    const bw_vec3 cell = { size.x / (float)cell_counts[0], size.y / (float)cell_counts[1],
                           size.z / (float)cell_counts[2] };
    /* A unit more all round covers the rounding of which cell a point is in. */
    const bw_vec3 reach = bw_advance(bw_v3(1, 1, 1), cell, 0.5F);
    const int32_t count = cell_counts[0] * cell_counts[1] * cell_counts[2];
    int32_t *starts = BW_POOL_NEW(&map->pool, int32_t, count);
    for (int32_t i = 0; i < count; i++) {
        const int32_t x = i % cell_counts[0];
        const int32_t y = i / cell_counts[0] % cell_counts[1];
        const int32_t z = i / cell_counts[0] / cell_counts[1];
        const bw_vec3 offset = { ((float)x + 0.5F) * cell.x, ((float)y + 0.5F) * cell.y,
                                 ((float)z + 0.5F) * cell.z };
        starts[i] = fork_holding(visibility->forks, bw_add(bounds.min, offset), reach);
    }
    visibility->starts = starts;
    visibility->corner = bounds.min;
    visibility->cells_a_unit = bw_v3(1 / cell.x, 1 / cell.y, 1 / cell.z);
}

static int32_t start_for(const bw_visibility *visibility, bw_vec3 point)
{
    const bw_lanes cell = bw_lanes_of(bw_sub(point, visibility->corner), 0) *
                          bw_lanes_of(visibility->cells_a_unit, 0);
    const bw_lanes counts = { (float)cell_counts[0], (float)cell_counts[1], (float)cell_counts[2],
                              1 };
    if (bw_lane_bits(~((cell >= 0) & (cell < counts))))
        return 0;
    return visibility
        ->starts[(int32_t)cell[0] +
                 cell_counts[0] * ((int32_t)cell[1] + cell_counts[1] * (int32_t)cell[2])];
}

int32_t bw_map_cluster(const bw_map *map, bw_vec3 point)
{
    const bw_bsp_node *forks = map->visibility.forks;
    if (!forks)
        return bw_contents_at(map, point, BW_SOLID) ? BW_NONE : 0;
    int32_t at = start_for(&map->visibility, point);
    while (at >= 0)
        at = forks[at].children[bw_plane_height(forks[at].plane, point) < 0 ? 1 : 0];
    return -2 - at;
}

bool bw_map_may_see(const bw_map *map, int32_t from, int32_t to)
{
    const bw_visibility *visibility = &map->visibility;
    if (from == BW_NONE || to == BW_NONE || !visibility->rows)
        return true;
    const uint32_t byte = visibility->rows[from * visibility->row_bytes + to / 8];
    return (byte >> ((uint32_t)to % 8)) & 1U;
}
