/* Square cells laid over the part of a map where players can go. */
#ifndef BW_REPORT_CELL_GRID_H
#define BW_REPORT_CELL_GRID_H

#include <jansson.h>

#include "nav/nav.h"

/** Cells are counted row by row from the north-west corner, as pixels are. */
typedef struct bw_cell_grid {
    int32_t left, top; /**< In map units, like `cell`. */
    int32_t cell;
    int32_t columns, rows;
} bw_cell_grid;

/** Cells are `least_cell` wide, or as much wider as keeps either side to about `most_cells`. */
bw_cell_grid bw_cell_grid_over(const bw_nav *nav, int32_t least_cell, int32_t most_cells);
/** The cell that holds the point, or BW_NONE. */
int32_t bw_cell_grid_index(const bw_cell_grid *grid, bw_vec3 point);
/** The middle of a cell, at height `z`. */
bw_vec3 bw_cell_grid_point(const bw_cell_grid *grid, int32_t index, float z);
/** A new object with the grid's five members. */
json_t *bw_cell_grid_json(const bw_cell_grid *grid);

static inline int32_t bw_cell_grid_size(const bw_cell_grid *grid)
{
    return grid->columns * grid->rows;
}

#endif
