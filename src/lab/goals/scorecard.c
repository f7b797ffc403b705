#include "lab/goals/scorecard.h"

#include <stdlib.h>

#include "lab/studies/study.h"

/** Fewer on a map say nothing of how much its matches vary. */
enum { FEWEST = 2 };

bw_scorecard bw_scorecard_make(const bw_goals *goals, int32_t map_count)
{
    return (bw_scorecard){ goals, map_count, BW_NEW(bw_accumulator, goals->figures.count),
                           .presence = BW_NEW(uint64_t, goals->figures.count) };
}

bw_scorecard bw_scorecard_of_first(const bw_goals *goals, int32_t map_count,
                                   const bw_accumulator *seen)
{
    bw_scorecard card = bw_scorecard_make(goals, map_count);
    card.figures[0] = *seen;
    card.count = seen->count;
    for (int32_t map = 0; map < map_count; map++) {
        card.counts[map] = seen->maps[map].pairs;
        card.presence[0] |= (uint64_t)(seen->maps[map].filled[BW_BEFORE] > 0) << map;
    }
    return card;
}

void bw_scorecard_free(bw_scorecard *card)
{
    free(card->figures);
    free(card->presence);
    *card = (bw_scorecard){ 0 };
}

void bw_scorecard_add(bw_scorecard *card, int32_t map, const bw_sighting *seen)
{
    card->count++;
    card->counts[map]++;
    for (int32_t i = 0; i < card->goals->figures.count; i++) {
        bw_accumulator_add(&card->figures[i], map, seen[i].ratio);
        card->presence[i] |= (uint64_t)seen[i].is_present << map;
    }
}

static uint64_t maps_of(const bw_scorecard *card, int32_t map)
{
    return map == BW_NONE ? bw_all_maps(card->map_count) : (uint64_t)1 << map;
}

/** Of the maps that a goal covers, those that have had fewer observations than this. */
static uint64_t maps_below(const bw_scorecard *card, int32_t map, int64_t count)
{
    uint64_t maps = 0;
    for (int32_t i = 0; i < card->map_count; i++)
        maps |= (uint64_t)(card->counts[i] < count) << i;
    return maps & maps_of(card, map);
}

bool bw_scorecard_has(const bw_scorecard *card, int32_t figure, int32_t map)
{
    return (card->presence[figure] & maps_of(card, map)) != 0;
}

bw_finding bw_scorecard_finding(const bw_scorecard *card, int32_t figure, int32_t map)
{
    const bw_objective *objective = &card->goals->figures.items[figure];
    return map == BW_NONE ? bw_accumulator_read(&card->figures[figure], objective)
                          : bw_accumulator_read_map(&card->figures[figure], map, objective);
}

bw_goal_reading bw_scorecard_read(const bw_scorecard *card, const bw_goal *goal)
{
    const bw_finding found = bw_scorecard_finding(card, goal->figure, goal->map);
    bw_goal_reading reading = { BW_GOAL_UNKNOWN, .finding = found };
    if (maps_below(card, goal->map, FEWEST))
        return reading;
    reading.is_absent = !bw_scorecard_has(card, goal->figure, goal->map);
    reading.excess = fmax(fmax(goal->min - found.high, found.low - goal->max), 0);
    if (goal->is_sweeping && (reading.is_absent || isnan(found.value)))
        return (bw_goal_reading){ BW_GOAL_VOID, found, true, 0 };
    reading.status = found.low >= goal->min && found.high <= goal->max      ? BW_GOAL_MET
                     : found.value >= goal->min && found.value <= goal->max ? BW_GOAL_CLOSE
                                                                            : BW_GOAL_MISSED;
    return reading;
}

bw_goal_status bw_scorecard_status(const bw_scorecard *card)
{
    bw_goal_status worst = BW_GOAL_VOID;
    for (int32_t i = 0; i < card->goals->items.count; i++) {
        const bw_goal_status status = bw_scorecard_read(card, &card->goals->items.items[i]).status;
        worst = status > worst ? status : worst;
    }
    return worst;
}

/* A check may be given up early, but never passed early. */
uint64_t bw_scorecard_doubts(const bw_scorecard *card, const bw_lab *lab, bool gives_up)
{
    const int32_t each = (lab->goals.matches + card->map_count - 1) / card->map_count;
    uint64_t doubts = maps_below(card, BW_NONE, FEWEST);
    if (doubts || card->count >= lab->goals.most_matches)
        return doubts;
    for (int32_t i = 0; i < card->goals->items.count; i++) {
        const bw_goal *goal = &card->goals->items.items[i];
        const bw_goal_reading reading = bw_scorecard_read(card, goal);
        const uint64_t lacking =
            maps_below(card, goal->map, goal->map == BW_NONE ? each : lab->goals.map_matches);
        const bool is_missed = reading.status == BW_GOAL_MISSED;
        if (gives_up && is_missed && (reading.excess > 0 || !lacking))
            return 0;
        const bool is_vague =
            reading.finding.high - reading.finding.low > 2 * lab->goals.precision * goal->within;
        if (reading.status == BW_GOAL_VOID)
            continue;
        if (lacking)
            doubts |= lacking;
        else if (reading.status != BW_GOAL_MET && reading.excess == 0 && is_vague)
            doubts |= maps_of(card, goal->map);
    }
    return doubts;
}
