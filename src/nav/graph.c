#include "nav/graph.h"

#include <float.h>
#include <stdlib.h>
#include <string.h>

const bw_cell bw_heading_steps[BW_HEADINGS] = { { 1, 0 },  { 1, 1 },   { 0, 1 },  { -1, 1 },
                                                { -1, 0 }, { -1, -1 }, { 0, -1 }, { 1, -1 } };

/* A pad has a node every two cells, so this finds one from anywhere on it. */
enum { PAD_SEARCH_CELLS = 6 };

void bw_nav_destroy(bw_nav *nav)
{
    if (!nav)
        return;
    free(nav->nodes);
    free(nav->links);
    free(nav->columns);
    free(nav->places);
    free(nav->costs);
    free(nav->nearby);
    free(nav->spot_places);
    free(nav->openers);
    free(nav->rocket_jumps);
    free(nav->cycles);
    bw_regions_free(&nav->regions);
    free(nav);
}

static bool same_bytes(const void *a, const void *b, size_t size)
{
    return memcmp(a, b, size) == 0;
}

int32_t bw_spots_in_play(const bw_level *level, const bw_tables *tables)
{
    const int32_t usual = level->spot_count - level->optional_spot_count;
    for (int32_t i = usual; i < level->spot_count; i++)
        if (bw_tables_item_for(tables, level->spots[i].classname) != BW_NONE)
            return level->spot_count;
    return usual;
}

bool bw_nav_suits(const bw_nav *nav, const bw_tables *tables)
{
    const bw_navigation *built = &nav->settings;
    return same_bytes(&nav->movement, &tables->rules.movement, sizeof nav->movement) &&
           same_bytes(&built->survey, &tables->navigation.survey, sizeof built->survey) &&
           same_bytes(&built->cost, &tables->navigation.cost, sizeof built->cost) &&
           nav->spot_count == bw_spots_in_play(nav->level, tables) &&
           nav->pickup_reach == tables->rules.pickups.reach;
}

bool bw_nav_was_cached(const bw_nav *nav)
{
    return nav->was_cached;
}

int32_t bw_nav_node_count(const bw_nav *nav)
{
    return nav->node_count;
}

bool bw_nav_reaches_spot(const bw_nav *nav, int32_t spot)
{
    return nav->spot_places[spot] != BW_NONE;
}

bool bw_nav_is_barred_spot(const bw_nav *nav, int32_t spot)
{
    const bw_vec3 origin = nav->level->spots[spot].origin;
    return bw_nav_keeps_out(nav, origin, origin);
}

/* A floor above cannot be got to by walking at it, so height up counts for more than height down.
 * Further up than a jump, or down than the search is wide, is another storey. */
static float remoteness(const bw_nav *nav, const bw_node *node, bw_vec3 point, float radius)
{
    const bw_vec3 gap = bw_sub(node->origin, point);
    const float step = nav->movement.step_height;
    const bool swum = node->kind == BW_NODE_WATER;
    if (gap.z > (swum ? radius : 3 * step) || gap.z < -(radius + step))
        return FLT_MAX;
    const float height = gap.z > step && !swum ? 4 * gap.z : gap.z;
    return gap.x * gap.x + gap.y * gap.y + height * height;
}

static int32_t nearest_without(const bw_nav *nav, bw_vec3 point, int32_t cells, int32_t mover,
                               int32_t stop, uint32_t flags)
{
    const bw_cell middle = bw_cell_of(nav, point);
    const float radius = nav->settings.survey.spacing * (float)(cells + 1);
    int32_t best = BW_NONE;
    float least = bw_squared(3 * radius);
    for (int32_t y = middle.y - cells; y <= middle.y + cells; y++) {
        for (int32_t x = middle.x - cells; x <= middle.x + cells; x++) {
            for (int32_t i = nav->columns[bw_bucket_of((bw_cell){ x, y })]; i != BW_NONE;
                 i = nav->nodes[i].next_in_column) {
                const bw_node *node = &nav->nodes[i];
                if (node->kind > BW_NODE_WATER || node->mover != mover || node->stop != stop ||
                    (node->flags & flags))
                    continue;
                const float distance = remoteness(nav, node, point, radius);
                if (distance < least) {
                    least = distance;
                    best = i;
                }
            }
        }
    }
    return best;
}

int32_t bw_nav_nearest(const bw_nav *nav, bw_vec3 point, int32_t cells, int32_t mover, int32_t stop)
{
    return nearest_without(nav, point, cells, mover, stop, 0);
}

static bool is_filled(const bw_nav *nav, const bw_node *node, const bw_solid *movers)
{
    const bw_scene scene = { nav->level->map, movers, nav->level->mover_count, BW_NONE };
    return (node->flags & BW_NODE_SWEPT) &&
           bw_trace_box(&scene, node->origin, node->origin, bw_player_box(&nav->movement, true),
                        BW_STOPS_BOTS)
               .starts_inside;
}

static int32_t locate_on_mover(const bw_nav *nav, const bw_body *body, const bw_solid *movers,
                               int32_t index)
{
    const bw_mover *mover = &nav->level->movers[index];
    const bw_solid *solid = &movers[index];
    int32_t best = BW_NONE;
    float least = FLT_MAX;
    for (int32_t stop = 0; stop < mover->stop_count; stop++) {
        const bw_vec3 shift = bw_sub(mover->stops[stop].origin, solid->origin);
        if (bw_length(shift) >= least)
            continue;
        const int32_t node = bw_nav_nearest(nav, bw_add(body->origin, shift), 1, index, stop);
        if (node != BW_NONE) {
            best = node;
            least = bw_length(shift);
        }
    }
    return best;
}

/* Where a mover is flush with the floor, a body may rest on both and be said to stand on the floor.
 */
static int32_t locate_on_flush_mover(const bw_nav *nav, const bw_body *body, const bw_solid *movers)
{
    const bw_vec3 sole = bw_raised(body->origin, -nav->movement.feet - 1);
    for (int32_t i = 0; i < nav->level->mover_count; i++)
        if (bw_solid_touches(nav->level->map, &movers[i], (bw_box){ sole, sole }))
            return locate_on_mover(nav, body, movers, i);
    return BW_NONE;
}

int32_t bw_nav_locate(const bw_nav *nav, const bw_body *body, const bw_solid *movers)
{
    if (body->ground >= 0 && body->ground < nav->level->mover_count) {
        const int32_t node = locate_on_mover(nav, body, movers, body->ground);
        if (node != BW_NONE)
            return node;
    }
    int32_t node = bw_nav_nearest(nav, body->origin, 0, BW_NONE, 0);
    if (node == BW_NONE ||
        fabsf(nav->nodes[node].origin.z - body->origin.z) > nav->movement.step_height)
        node = bw_nav_nearest(nav, body->origin, body->depth > 0 ? 2 : 1, BW_NONE, 0);
    if (node == BW_NONE || !is_filled(nav, &nav->nodes[node], movers))
        return node;
    const int32_t aboard = locate_on_flush_mover(nav, body, movers);
    const uint32_t filled =
        nav->nodes[node].flags & BW_NODE_WALLED ? BW_NODE_WALLED : BW_NODE_SWEPT;
    return aboard != BW_NONE ? aboard : nearest_without(nav, body->origin, 1, BW_NONE, 0, filled);
}

int32_t bw_nav_clear_along(const bw_nav *nav, int32_t node, int32_t heading, uint32_t flags)
{
    for (int32_t cells = 0; cells < BW_LONGEST_RUN; cells++) {
        const bw_node *from = &nav->nodes[node];
        int32_t link = from->first_link;
        while (link < from[1].first_link &&
               (nav->links[link].heading != heading || nav->links[link].cost == BW_UNREACHABLE ||
                nav->links[link].gate != BW_NONE))
            link++;
        if (link == from[1].first_link)
            break;
        node = nav->links[link].to;
        if (!(nav->nodes[node].flags & (flags | BW_NODE_HURTS)) &&
            nav->nodes[node].mover == BW_NONE)
            return node;
    }
    return BW_NONE;
}

void bw_nav_find_within(const bw_nav *nav, bw_box box, bw_node_list *out)
{
    const bw_cell low = bw_cell_of(nav, box.min);
    const bw_cell high = bw_cell_of(nav, box.max);
    /* Beyond that many cells the same buckets come round again. */
    const int32_t most = 255;
    for (int32_t y = low.y; y <= bw_imin(high.y, low.y + most); y++)
        for (int32_t x = low.x; x <= bw_imin(high.x, low.x + most); x++)
            for (int32_t i = nav->columns[bw_bucket_of((bw_cell){ x, y })]; i != BW_NONE;
                 i = nav->nodes[i].next_in_column)
                if (bw_box_holds(box, nav->nodes[i].origin))
                    BW_PUSH(*out, i);
}

/* Only the middle of the body counts, so that a brush along the edge of a narrow way leaves it
 * open. */
bool bw_nav_keeps_out(const bw_nav *nav, bw_vec3 from, bw_vec3 to)
{
    const bw_scene walls = { .map = nav->level->map, .ignored = BW_NONE };
    const bw_box column = { { 0, 0, 1 - nav->movement.feet },
                            { 0, 0, nav->movement.crouched_head } };
    const bw_hit hit = bw_trace_box(&walls, from, to, column, BW_DO_NOT_ENTER);
    return hit.starts_inside || hit.fraction < 1;
}

int32_t bw_nav_pad_node(const bw_nav *nav, int32_t trigger, bw_vec3 point)
{
    const bw_cell middle = bw_cell_of(nav, point);
    int32_t best = BW_NONE;
    float least = FLT_MAX;
    for (int32_t y = middle.y - PAD_SEARCH_CELLS; y <= middle.y + PAD_SEARCH_CELLS; y++) {
        for (int32_t x = middle.x - PAD_SEARCH_CELLS; x <= middle.x + PAD_SEARCH_CELLS; x++) {
            for (int32_t i = nav->columns[bw_bucket_of((bw_cell){ x, y })]; i != BW_NONE;
                 i = nav->nodes[i].next_in_column) {
                const bw_node *node = &nav->nodes[i];
                const float distance = bw_distance_squared(node->origin, point);
                if (node->kind == BW_NODE_PAD && node->trigger == trigger &&
                    node[1].first_link > node->first_link && distance < least) {
                    least = distance;
                    best = i;
                }
            }
        }
    }
    return best;
}

bool bw_nav_is_open_between(const bw_nav *nav, bw_vec3 from, bw_vec3 to, bool crouched)
{
    const bw_scene walls = { .map = nav->level->map, .ignored = BW_NONE };
    bw_box box = bw_player_box(&nav->movement, crouched);
    box.min.z += nav->movement.step_height;
    const bw_hit hit = bw_trace_box(&walls, from, to, box, BW_STOPS_BOTS);
    /* Floors and ceilings are no obstacle. */
    return hit.fraction == 1 || fabsf(hit.normal.z) >= nav->movement.flattest_wall;
}

bw_vec3 bw_node_shift(const bw_nav *nav, const bw_node *node, const bw_solid *movers)
{
    if (node->mover == BW_NONE)
        return bw_v3(0, 0, 0);
    return bw_sub(movers[node->mover].origin,
                  nav->level->movers[node->mover].stops[node->stop].origin);
}
