#include "report/heat.h"

#include <stdlib.h>

#include "report/packed.h"

enum { LEAST_CELL = 32, MOST_CELLS = 128, LEVELS = 10000 };

bw_cell_grid bw_heat_grid(const bw_nav *nav)
{
    return bw_cell_grid_over(nav, LEAST_CELL, MOST_CELLS);
}

bw_heat bw_heat_over(bw_cell_grid grid)
{
    return (bw_heat){ grid, BW_NEW(int64_t, bw_cell_grid_size(&grid)),
                      BW_NEW(int64_t, bw_cell_grid_size(&grid)) };
}

void bw_heat_free(bw_heat *heat)
{
    free(heat->deaths);
    free(heat->traffic);
}

static void count(const bw_cell_grid *grid, int64_t *cells, bw_vec3 point)
{
    const int32_t index = bw_cell_grid_index(grid, point);
    if (index != BW_NONE)
        cells[index]++;
}

void bw_heat_event(bw_heat *heat, const bw_event *event)
{
    if (event->kind == BW_EVENT_DEATH)
        count(&heat->grid, heat->deaths, event->origin);
}

void bw_heat_tick(bw_heat *heat, const bw_snapshot *world)
{
    for (int32_t seat = 0; seat < world->player_count; seat++)
        if (world->players[seat].alive)
            count(&heat->grid, heat->traffic, world->players[seat].origin);
}

void bw_heat_add(bw_heat *heat, const bw_heat *more)
{
    for (int32_t i = 0; i < bw_cell_grid_size(&heat->grid); i++) {
        heat->deaths[i] += more->deaths[i];
        heat->traffic[i] += more->traffic[i];
    }
}

/* Large counts are scaled down, so that a longer study does not make a larger page. */
static json_t *layer_json(const int64_t *cells, int32_t size)
{
    int64_t total = 0;
    int64_t most = 0;
    for (int32_t i = 0; i < size; i++) {
        total += cells[i];
        most = cells[i] > most ? cells[i] : most;
    }
    const int64_t step = most / LEVELS + 1;
    int32_t *levels = BW_NEW(int32_t, size);
    for (int32_t i = 0; i < size; i++)
        levels[i] = (int32_t)((cells[i] + step / 2) / step);
    json_t *json =
        json_pack("{s:I, s:o}", "total", (json_int_t)total, "cells", bw_pack_runs(levels, size));
    free(levels);
    return json;
}

json_t *bw_heat_json(const bw_heat *heat)
{
    const int32_t size = bw_cell_grid_size(&heat->grid);
    return json_pack("{s:o, s:o, s:o}", "grid", bw_cell_grid_json(&heat->grid), "deaths",
                     layer_json(heat->deaths, size), "traffic", layer_json(heat->traffic, size));
}
