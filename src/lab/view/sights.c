#include "lab/view/sights.h"

#include <stdlib.h>

#include "lab/view/plan.h"

enum { SIDES = 2 };

/** Of one match, or of all of one side's on a map. */
typedef struct notes {
    const bw_tables *tables;
    bw_heat heat;
    bw_gunnery gunnery;
    int64_t matches;
    struct notes *sum; /**< Where a match's belong. */
} notes;

typedef struct sight {
    const bw_level *level;
    const bw_nav *nav;
    notes sides[SIDES];
} sight;

struct bw_sights {
    int32_t variants[SIDES];
    BW_LIST(sight *) maps;
};

bw_sights *bw_sights_create(int32_t before, int32_t after)
{
    bw_sights *sights = BW_NEW(bw_sights, 1);
    sights->variants[0] = before;
    sights->variants[1] = after;
    return sights;
}

static void free_notes(notes *taken)
{
    bw_heat_free(&taken->heat);
    bw_gunnery_free(&taken->gunnery);
}

void bw_sights_destroy(bw_sights *sights)
{
    if (!sights)
        return;
    for (int32_t i = 0; i < sights->maps.count; i++) {
        for (int32_t side = 0; side < SIDES; side++)
            free_notes(&sights->maps.items[i]->sides[side]);
        free(sights->maps.items[i]);
    }
    free(sights->maps.items);
    free(sights);
}

static sight *sight_of(bw_sights *sights, const bw_fixture *fixture)
{
    for (int32_t i = 0; i < sights->maps.count; i++)
        if (sights->maps.items[i]->level == fixture->level)
            return sights->maps.items[i];
    sight *map = BW_NEW(sight, 1);
    map->level = fixture->level;
    map->nav = fixture->nav;
    for (int32_t side = 0; side < SIDES; side++)
        map->sides[side].heat = bw_heat_over(bw_heat_grid(fixture->nav));
    BW_PUSH(sights->maps, map);
    return map;
}

static void *begin(void *context, int64_t number, const bw_fixture *fixture)
{
    (void)number;
    bw_sights *sights = context;
    const int32_t side = sights->variants[1] != BW_NONE && fixture->variant == sights->variants[1];
    if (sights->variants[side] != BW_NONE && sights->variants[side] != fixture->variant)
        return NULL;
    notes *taken = BW_NEW(notes, 1);
    taken->sum = &sight_of(sights, fixture)->sides[side];
    taken->tables = fixture->tables;
    taken->heat = bw_heat_over(taken->sum->heat.grid);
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

static void end(void *state, bw_match *match)
{
    bw_gunnery_add_match(&((notes *)state)->gunnery, match);
}

static void collect(void *context, void *state, bool counts)
{
    (void)context;
    notes *taken = state;
    if (counts && taken->gunnery.bots > 0) {
        taken->sum->tables = taken->tables;
        taken->sum->matches++;
        bw_heat_add(&taken->sum->heat, &taken->heat);
        bw_gunnery_add(&taken->sum->gunnery, &taken->gunnery);
    }
    free_notes(taken);
    free(taken);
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

json_t *bw_side_json(const bw_heat *heat, const bw_gunnery *gunnery, const bw_tables *tables,
                     int64_t matches)
{
    return json_pack("{s:I, s:o, s:o}", "matches", (json_int_t)matches, "heat", bw_heat_json(heat),
                     "gunnery", bw_gunnery_json(gunnery, tables));
}

json_t *bw_sights_json(const bw_sights *sights)
{
    json_t *all = json_array();
    if (!sights)
        return all;
    const int32_t side_count = sights->variants[1] == BW_NONE ? 1 : SIDES;
    for (int32_t i = 0; i < sights->maps.count; i++) {
        const sight *map = sights->maps.items[i];
        if (map->sides[0].matches == 0 || map->sides[side_count - 1].matches == 0)
            continue;
        json_t *sides = json_array();
        for (const notes *side = map->sides; side < map->sides + side_count; side++)
            json_array_append_new(
                sides, bw_side_json(&side->heat, &side->gunnery, side->tables, side->matches));
        json_array_append_new(
            all, json_pack("{s:o, s:o}", "plan",
                           bw_floor_plan_json(map->nav, map->sides[side_count - 1].tables), "sides",
                           sides));
    }
    return all;
}
