#include "report/map_views.h"

#include <stdlib.h>
#include <string.h>

#include "report/floor_plan.h"

/** Of one match, or of all of one variant's on a map. */
typedef struct notes {
    const bw_nav *nav;
    const bw_map *map;
    int32_t variant;
    const bw_tables *tables;
    bw_heat heat;
    bw_weapon_rates weapon_rates;
    int64_t matches;
    struct notes *sum; /**< Where a match's belong. */
} notes;

struct bw_map_views {
    int32_t before, after;
    BW_LIST(notes *) sums;
};

bw_map_views *bw_map_views_create(void)
{
    return BW_NEW(bw_map_views, 1);
}

static void choose(void *context, int32_t before, int32_t after)
{
    bw_map_views *map_views = context;
    map_views->before = before;
    map_views->after = after;
}

static void destroy_notes(notes *taken)
{
    bw_heat_free(&taken->heat);
    bw_weapon_rates_free(&taken->weapon_rates);
    free(taken);
}

static void forget(void *context)
{
    bw_map_views *map_views = context;
    while (map_views->sums.count > 0)
        destroy_notes(map_views->sums.items[--map_views->sums.count]);
}

void bw_map_views_destroy(bw_map_views *map_views)
{
    if (!map_views)
        return;
    forget(map_views);
    free(map_views->sums.items);
    free(map_views);
}

/* Maps go by name, because a pack may bring its own version of one. */
static notes *find_sum(const bw_map_views *map_views, const bw_map *map, int32_t variant)
{
    for (int32_t i = 0; i < map_views->sums.count; i++) {
        notes *sum = map_views->sums.items[i];
        if (sum->variant == variant && strcmp(bw_map_name(sum->map), bw_map_name(map)) == 0)
            return sum;
    }
    return NULL;
}

static notes *create_notes(const bw_fixture *fixture, int32_t variant, bw_cell_grid cells)
{
    notes *fresh = BW_NEW(notes, 1);
    *fresh = (notes){ fixture->nav, fixture->level->map, variant, fixture->tables,
                      .heat = bw_heat_over(cells) };
    return fresh;
}

static void *begin(void *context, int64_t number, const bw_fixture *fixture)
{
    (void)number;
    bw_map_views *map_views = context;
    const int32_t variant = map_views->before == BW_NONE ? BW_NONE : fixture->variant;
    if (map_views->before != BW_SIDES_UNKNOWN && variant != map_views->before &&
        variant != map_views->after)
        return NULL;
    notes *sum = find_sum(map_views, fixture->level->map, variant);
    if (!sum) {
        sum = create_notes(fixture, variant, bw_heat_grid(fixture->nav));
        BW_PUSH(map_views->sums, sum);
    }
    /* Two files of one name are two maps, and the first keeps the place. */
    if (sum->map != fixture->level->map)
        return NULL;
    notes *taken = create_notes(fixture, variant, sum->heat.grid);
    taken->sum = sum;
    return taken;
}

static void take_event(void *state, const bw_match *match, const bw_event *event)
{
    (void)match;
    bw_heat_event(&((notes *)state)->heat, event);
}

static void take_tick(void *state, const bw_match *match)
{
    bw_heat_tick(&((notes *)state)->heat, bw_match_snapshot(match));
}

static void end(void *state, const bw_match *match)
{
    bw_weapon_rates_add_match(&((notes *)state)->weapon_rates, match);
}

static void collect(void *context, void *state, bool counts)
{
    (void)context;
    notes *taken = state;
    if (counts && taken->weapon_rates.bots > 0) {
        taken->sum->matches++;
        bw_heat_add(&taken->sum->heat, &taken->heat);
        bw_weapon_rates_add(&taken->sum->weapon_rates, &taken->weapon_rates);
    }
    destroy_notes(taken);
}

bw_study_viewer bw_map_views_viewer(bw_map_views *map_views)
{
    if (!map_views)
        return (bw_study_viewer){ 0 };
    return (bw_study_viewer){ { .begin = map_views ? begin : NULL,
                                .event = take_event,
                                .tick = take_tick,
                                .end = end,
                                .collect = collect,
                                .context = map_views },
                              choose,
                              forget };
}

json_t *bw_side_json(const bw_nav *nav, const bw_tables *tables, const bw_heat *heat,
                     const bw_weapon_rates *weapon_rates, int64_t matches)
{
    return json_pack("{s:I, s:o, s:o, s:o}", "matches", (json_int_t)matches, "plan",
                     bw_floor_plan_json(nav, tables), "heat", bw_heat_json(heat), "gunnery",
                     bw_weapon_rates_json(weapon_rates, tables));
}

static json_t *sum_json(const notes *sum)
{
    return bw_side_json(sum->nav, sum->tables, &sum->heat, &sum->weapon_rates, sum->matches);
}

json_t *bw_map_views_json(const bw_map_views *map_views)
{
    json_t *all = json_array();
    for (int32_t i = 0; map_views && i < map_views->sums.count; i++) {
        const notes *before = map_views->sums.items[i];
        const notes *after = find_sum(map_views, before->map, map_views->after);
        if (before->variant != map_views->before || before->matches == 0)
            continue;
        if (after == before)
            json_array_append_new(all, json_pack("[o]", sum_json(before)));
        else if (after && after->matches > 0)
            json_array_append_new(all, json_pack("[o, o]", sum_json(before), sum_json(after)));
    }
    return all;
}
