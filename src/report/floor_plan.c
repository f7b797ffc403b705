/* A map's brushes do not say which of their tops can be walked on, and the navigation graph is too
 * coarse to show a wall. So the floor is sounded, cell by cell, from each node of the graph. */
#include "report/floor_plan.h"

#include <stdlib.h>

#include "base/json.h"
#include "nav/graph.h"
#include "report/cell_grid.h"
#include "report/packed.h"

enum {
    LEAST_CELL = 8,
    MOST_CELLS = 640,
    STOREYS = 4,    /**< Floors kept above one another; the lowest give way. */
    SAME_FLOOR = 48 /**< Nobody fits between two floors as close as this. */
};

typedef enum floor_kind { NOTHING, PLAIN, WATER, HARMFUL, MOVING, FLOOR_KINDS = 8 } floor_kind;

typedef struct tracing {
    const bw_nav *nav;
    bw_scene scene;
    bw_cell_grid grid;
    /** For each storey from the top, a row of cells: height times FLOOR_KINDS, plus the kind. */
    int32_t *floors;
} tracing;

static int32_t *floor_at(const tracing *plan, int32_t storey, int32_t cell)
{
    return &plan->floors[storey * bw_cell_grid_size(&plan->grid) + cell];
}

static bool is_known(const tracing *plan, int32_t cell, float height)
{
    for (int32_t storey = 0; storey < STOREYS; storey++) {
        const int32_t floor = *floor_at(plan, storey, cell);
        if (floor != NOTHING && fabsf((float)floor / FLOOR_KINDS - height) < SAME_FLOOR)
            return true;
    }
    return false;
}

static void lay(tracing *plan, int32_t cell, float height, floor_kind kind)
{
    if (is_known(plan, cell, height))
        return;
    int32_t floor = bw_round(height) * FLOOR_KINDS + (int32_t)kind;
    for (int32_t storey = 0; storey < STOREYS && floor != NOTHING; storey++) {
        int32_t *slot = floor_at(plan, storey, cell);
        const int32_t there = *slot;
        if (there == NOTHING || floor > there) {
            *slot = floor;
            floor = there;
        }
    }
}

static bool is_in_pit(const tracing *plan, bw_vec3 point)
{
    const bw_level *level = plan->nav->level;
    const bw_box box = { point, bw_add(point, bw_v3(1, 1, 1)) };
    for (int32_t i = 0; i < level->trigger_count; i++) {
        const bw_trigger *trigger = &level->triggers[i];
        if (trigger->kind == BW_TRIGGER_HURT && !trigger->starts_off &&
            bw_solid_touches(level->map, &trigger->volume, box))
            return true;
    }
    return false;
}

/* The graph ends a step or two into lava, so the rest of the pool is found by its contents. */
static void flood(tracing *plan, int32_t start, float height)
{
    const float step = (float)plan->grid.cell;
    BW_LIST(int32_t) shore = { 0 };
    BW_PUSH(shore, start);
    while (shore.count > 0) {
        const int32_t cell = shore.items[--shore.count];
        const bw_vec3 point = bw_cell_grid_point(&plan->grid, cell, height + 1);
        const uint32_t contents =
            bw_contents_at(plan->scene.map, point, BW_LAVA | BW_SLIME | BW_SOLID);
        /* Under a full stack of floors a cell would never become known. */
        if (!contents || contents & BW_SOLID || is_known(plan, cell, height) ||
            *floor_at(plan, STOREYS - 1, cell) != NOTHING)
            continue;
        lay(plan, cell, height, HARMFUL);
        for (int32_t heading = 0; heading < BW_HEADINGS; heading += 2) {
            const int32_t next = bw_cell_grid_index(
                &plan->grid, bw_add(point, bw_scale(bw_heading_vector(heading), step)));
            if (next != BW_NONE)
                BW_PUSH(shore, next);
        }
    }
    free(shore.items);
}

/* Looks across from the node to above the cell, and then down. */
static void probe(tracing *plan, const bw_node *node, int32_t cell)
{
    const uint32_t mask = BW_SOLID | BW_PLAYER_CLIP;
    const bw_vec3 above = bw_cell_grid_point(&plan->grid, cell, node->origin.z);
    const float depth = node->kind == BW_NODE_WATER ? 20 * SAME_FLOOR : 2 * SAME_FLOOR;
    if (bw_trace_ray(&plan->scene, node->origin, above, mask).fraction < 1)
        return;
    const bw_hit hit = bw_trace_ray(&plan->scene, above, bw_sub(above, bw_v3(0, 0, depth)), mask);
    if (hit.fraction >= 1 || hit.starts_inside || hit.surface & BW_SURFACE_SKY)
        return;
    const bw_vec3 ankle = bw_add(hit.end, bw_v3(0, 0, 1));
    const uint32_t liquid = bw_contents_at(plan->scene.map, ankle, BW_LIQUID);
    if (liquid & (BW_LAVA | BW_SLIME))
        flood(plan, cell, hit.end.z);
    else if (!is_in_pit(plan, ankle))
        lay(plan, cell, hit.end.z, liquid ? WATER : hit.solid == BW_WORLD ? PLAIN : MOVING);
}

static void probe_around(tracing *plan, const bw_node *node)
{
    const bw_level *level = plan->nav->level;
    const bw_solid mover =
        node->mover == BW_NONE ? (bw_solid){ 0 } : bw_mover_at_stop(level, node->mover, node->stop);
    plan->scene = (bw_scene){ level->map, &mover, node->mover != BW_NONE, BW_NONE };
    /* A node may be a whole step and half a body away from the nearest wall. */
    const float cell = (float)plan->grid.cell;
    const int32_t reach = (int32_t)ceilf(1.5F * plan->nav->settings.survey.spacing / cell);
    for (int32_t y = -reach; y <= reach; y++)
        for (int32_t x = -reach; x <= reach; x++) {
            const int32_t index = bw_cell_grid_index(
                &plan->grid, bw_add(node->origin, bw_v3((float)x * cell, (float)y * cell, 0)));
            if (index != BW_NONE && !is_known(plan, index, node->origin.z - SAME_FLOOR / 2.F))
                probe(plan, node, index);
        }
    plan->scene.solids = NULL;
}

static json_t *storeys_json(tracing *plan)
{
    const int32_t size = bw_cell_grid_size(&plan->grid);
    plan->floors = BW_NEW(int32_t, STOREYS * size);
    for (int32_t i = 0; i < plan->nav->node_count; i++) {
        const bw_node *node = &plan->nav->nodes[i];
        if (node->kind != BW_NODE_AIR && node->flags & (BW_NODE_REACHED | BW_NODE_HURTS))
            probe_around(plan, node);
    }
    json_t *storeys = json_array();
    for (int32_t storey = 0; storey < STOREYS; storey++)
        json_array_append_new(storeys, bw_pack_runs(floor_at(plan, storey, 0), size));
    free(plan->floors);
    return storeys;
}

static json_t *point_json(bw_vec3 point)
{
    return json_pack("[i, i, i]", bw_round(point.x), bw_round(point.y), bw_round(point.z));
}

static json_t *ways_json(const bw_level *level)
{
    json_t *ways = json_array();
    for (int32_t i = 0; i < level->trigger_count; i++) {
        const bw_trigger *trigger = &level->triggers[i];
        if (trigger->kind != BW_TRIGGER_PUSH && trigger->kind != BW_TRIGGER_TELEPORT)
            continue;
        const bw_box box = trigger->volume.bounds;
        json_array_append_new(
            ways, json_pack("{s:s, s:o, s:o}", "kind",
                            trigger->kind == BW_TRIGGER_PUSH ? "pad" : "teleporter", "from",
                            point_json(bw_scale(bw_add(box.min, box.max), 0.5F)), "to",
                            point_json(trigger->exits[0].origin)));
    }
    return ways;
}

json_t *bw_spots_json(const bw_level *level, const bw_tables *tables)
{
    static const char *const kinds[] = {
        [BW_ITEM_HEALTH] = "health", [BW_ITEM_ARMOUR] = "armour",   [BW_ITEM_WEAPON] = "weapon",
        [BW_ITEM_AMMO] = "ammo",     [BW_ITEM_POWERUP] = "powerup", [BW_ITEM_HOLDABLE] = "holdable",
        [BW_ITEM_RUNE] = "powerup"
    };
    json_t *spots = json_array();
    for (int32_t i = 0; i < level->spot_count; i++) {
        const int32_t index = bw_tables_item_for(tables, level->spots[i].classname);
        const bw_item *item = index == BW_NONE ? NULL : &tables->items[index];
        const char *weapon =
            item && item->weapon != BW_NONE ? tables->weapons[item->weapon].name : NULL;
        json_array_append_new(spots,
                              !item || level->spots[i].gift
                                  ? json_null()
                                  : json_pack("{s:o, s:s*, s:s, s:i, s:o}", "name",
                                              bw_json_printable(item->name), "weapon", weapon,
                                              "kind", kinds[item->kind], "amount", item->amount,
                                              "at", point_json(level->spots[i].origin)));
    }
    return spots;
}

json_t *bw_floor_plan_json(const bw_nav *nav, const bw_tables *tables)
{
    tracing plan = { .nav = nav, .grid = bw_cell_grid_over(nav, LEAST_CELL, MOST_CELLS) };
    return json_pack("{s:o, s:o, s:o, s:o, s:o}", "map",
                     bw_json_printable(bw_map_name(nav->level->map)), "grid",
                     bw_cell_grid_json(&plan.grid), "storeys", storeys_json(&plan), "ways",
                     ways_json(nav->level), "spots", bw_spots_json(nav->level, tables));
}
