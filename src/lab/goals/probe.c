#include "lab/goals/probe.h"

#include <stdlib.h>

#include "lab/studies/map_schedule.h"

bool bw_probe_until_clear(const bw_prober *prober, const bw_lab *lab, const double *values,
                          int32_t check, bool gives_up, bw_scorecard *card)
{
    bw_map_schedule schedule = { .map_count = card->map_count };
    bool goes_on = true;
    for (uint64_t doubts; goes_on && (doubts = bw_scorecard_doubts(card, lab, gives_up));) {
        bw_pool pool = { 0 };
        BW_LIST(bw_probe) probes = { 0 };
        while (probes.count < lab->goals.batch) {
            bw_map_schedule_add(&schedule, doubts);
            while (!bw_map_schedule_is_empty(&schedule))
                BW_PUSH(probes,
                        (bw_probe){
                            values, (int32_t)(bw_map_schedule_next(&schedule) % card->map_count),
                            check, BW_POOL_NEW(&pool, bw_sighting, card->goals->figures.count) });
        }
        const int32_t played = prober->play(prober->context, probes.items, probes.count);
        for (int32_t i = 0; i < played && i < probes.count; i++)
            bw_scorecard_add(card, probes.items[i].map, probes.items[i].seen);
        goes_on = played == probes.count;
        free(probes.items);
        bw_pool_free(&pool);
    }
    return goes_on;
}
