#include "lab/view/sights.h"

#include <stdlib.h>
#include <string.h>

#include "lab/view/plan.h"

/** Of one match, or of all of one variant's on a map. */
typedef struct notes {
    const bw_nav *nav;
    const bw_map *map;
    int32_t variant;
    const bw_tables *tables;
    bw_heat heat;
    bw_gunnery gunnery;
    int64_t matches;
    struct notes *sum; /**< Where a match's belong. */
} notes;

struct bw_sights {
    int32_t before, after;
    BW_LIST(notes *) sums;
};

bw_sights *bw_sights_create(int32_t before, int32_t after)
{
    bw_sights *sights = BW_NEW(bw_sights, 1);
    bw_sights_choose(sights, before, after);
    return sights;
}

void bw_sights_choose(bw_sights *sights, int32_t before, int32_t after)
{
    if (!sights)
        return;
    sights->before = before;
    sights->after = after;
}

static void destroy_notes(notes *taken)
{
    bw_heat_free(&taken->heat);
    bw_gunnery_free(&taken->gunnery);
    free(taken);
}

void bw_sights_forget(bw_sights *sights)
{
    while (sights && sights->sums.count > 0)
        destroy_notes(sights->sums.items[--sights->sums.count]);
}

void bw_sights_destroy(bw_sights *sights)
{
    if (!sights)
        return;
    bw_sights_forget(sights);
    free(sights->sums.items);
    free(sights);
}

/* Maps go by name, because a pack may bring its own version of one. */
static notes *find_sum(const bw_sights *sights, const bw_map *map, int32_t variant)
{
    for (int32_t i = 0; i < sights->sums.count; i++) {
        notes *sum = sights->sums.items[i];
        if (sum->variant == variant && strcmp(bw_map_name(sum->map), bw_map_name(map)) == 0)
            return sum;
    }
    return NULL;
}

static notes *create_notes(const bw_fixture *fixture, int32_t variant, bw_lattice cells)
{
    notes *fresh = BW_NEW(notes, 1);
    *fresh = (notes){ fixture->nav, fixture->level->map, variant, fixture->tables,
                      .heat = bw_heat_over(cells) };
    return fresh;
}

static void *begin(void *context, int64_t number, const bw_fixture *fixture)
{
    (void)number;
    bw_sights *sights = context;
    const int32_t variant = sights->before == BW_NONE ? BW_NONE : fixture->variant;
    if (sights->before != BW_SIDES_UNKNOWN && variant != sights->before && variant != sights->after)
        return NULL;
    notes *sum = find_sum(sights, fixture->level->map, variant);
    if (!sum) {
        sum = create_notes(fixture, variant, bw_heat_grid(fixture->nav));
        BW_PUSH(sights->sums, sum);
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
    bw_gunnery_add_match(&((notes *)state)->gunnery, match);
}

static void collect(void *context, void *state, bool counts)
{
    (void)context;
    notes *taken = state;
    if (counts && taken->gunnery.bots > 0) {
        taken->sum->matches++;
        bw_heat_add(&taken->sum->heat, &taken->heat);
        bw_gunnery_add(&taken->sum->gunnery, &taken->gunnery);
    }
    destroy_notes(taken);
}

bw_observer bw_sights_observer(bw_sights *sights)
{
    return (bw_observer){ .begin = sights ? begin : NULL,
                          .event = take_event,
                          .tick = take_tick,
                          .end = end,
                          .collect = collect,
                          .context = sights };
}

json_t *bw_side_json(const bw_nav *nav, const bw_tables *tables, const bw_heat *heat,
                     const bw_gunnery *gunnery, int64_t matches)
{
    return json_pack("{s:I, s:o, s:o, s:o}", "matches", (json_int_t)matches, "plan",
                     bw_floor_plan_json(nav, tables), "heat", bw_heat_json(heat), "gunnery",
                     bw_gunnery_json(gunnery, tables));
}

static json_t *sum_json(const notes *sum)
{
    return bw_side_json(sum->nav, sum->tables, &sum->heat, &sum->gunnery, sum->matches);
}

json_t *bw_sights_json(const bw_sights *sights)
{
    json_t *all = json_array();
    for (int32_t i = 0; sights && i < sights->sums.count; i++) {
        const notes *before = sights->sums.items[i];
        const notes *after = find_sum(sights, before->map, sights->after);
        if (before->variant != sights->before || before->matches == 0)
            continue;
        if (after == before)
            json_array_append_new(all, json_pack("[o]", sum_json(before)));
        else if (after && after->matches > 0)
            json_array_append_new(all, json_pack("[o, o]", sum_json(before), sum_json(after)));
    }
    return all;
}
