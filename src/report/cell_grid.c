#include "report/cell_grid.h"

#include "nav/graph.h"

static bw_box reached_bounds(const bw_nav *nav)
{
    const bw_vec3 start = nav->level->spawns[0].pose.origin;
    bw_box bounds = { start, start };
    for (int32_t i = 0; i < nav->node_count; i++)
        if (nav->nodes[i].flags & BW_NODE_REACHED)
            bounds = bw_box_union(bounds, (bw_box){ nav->nodes[i].origin, nav->nodes[i].origin });
    return bounds;
}

bw_cell_grid bw_cell_grid_over(const bw_nav *nav, int32_t least_cell, int32_t most_cells)
{
    const bw_box bounds = reached_bounds(nav);
    const float margin = 3 * nav->settings.survey.spacing;
    const bw_vec3 size = bw_sub(bounds.max, bounds.min);
    const float cell =
        bw_max(ceilf((bw_max(size.x, size.y) + 2 * margin) / (float)most_cells), (float)least_cell);
    /* Walls are mostly built on multiples of eight, and are crisp where cells meet there too. */
    const float left = floorf((bounds.min.x - margin) / cell) * cell;
    const float top = ceilf((bounds.max.y + margin) / cell) * cell;
    return (bw_cell_grid){ (int32_t)left, (int32_t)top, (int32_t)cell,
                           (int32_t)ceilf((bounds.max.x + margin - left) / cell),
                           (int32_t)ceilf((top - bounds.min.y + margin) / cell) };
}

int32_t bw_cell_grid_index(const bw_cell_grid *grid, bw_vec3 point)
{
    const float column = (point.x - (float)grid->left) / (float)grid->cell;
    const float row = ((float)grid->top - point.y) / (float)grid->cell;
    if (column >= 0 && column < (float)grid->columns && row >= 0 && row < (float)grid->rows)
        return (int32_t)row * grid->columns + (int32_t)column;
    return BW_NONE;
}

bw_vec3 bw_cell_grid_point(const bw_cell_grid *grid, int32_t index, float z)
{
    const int32_t column = index % grid->columns;
    const int32_t row = index / grid->columns;
    return bw_v3((float)grid->left + ((float)column + 0.5F) * (float)grid->cell,
                 (float)grid->top - ((float)row + 0.5F) * (float)grid->cell, z);
}

json_t *bw_cell_grid_json(const bw_cell_grid *grid)
{
    return json_pack("{s:i, s:i, s:i, s:i, s:i}", "left", grid->left, "top", grid->top, "cell",
                     grid->cell, "columns", grid->columns, "rows", grid->rows);
}
