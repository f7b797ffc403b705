#include "lab/stats/accumulator.h"

#include <math.h>

#include "base/json.h"
#include "lab/stats/rating.h"

void bw_accumulator_add(bw_accumulator *accumulator, int32_t map, bw_ratio seen)
{
    accumulator->count++;
    bw_moments_add(&accumulator->maps[map], seen, seen);
}

/* Half a point to each side keeps a whitewash finite, as it does on the ladder, and the error is
 * never less than that of as many coin tosses. */
static bw_estimate as_elo(bw_estimate share, bw_ratio sum)
{
    const double won = sum.part + 0.5, lost = sum.whole - sum.part + 0.5, all = won + lost;
    const double error = fmax(share.error * all * all / (won * lost), sqrt(1 / won + 1 / lost));
    return (bw_estimate){ sum.whole > 0 ? BW_ANCHOR_ELO + BW_ELO_PER_LOG_ODDS * log(won / lost)
                                        : NAN,
                          BW_ELO_PER_LOG_ODDS * error, share.freedom, 0 };
}

static bw_finding read_strata(const bw_moments *strata, int32_t count,
                              const bw_objective *objective)
{
    const double grains[BW_SIDES] = { objective->grain, objective->grain };
    const bw_contrast contrast = bw_contrast_of(strata, count, grains);
    bw_estimate found = contrast.sides[BW_BEFORE];
    bw_ratio sum = { 0 };
    for (const bw_moments *one = strata; one < strata + count; one++) {
        sum.part += one->means[0] * (double)one->pairs;
        sum.whole += one->means[1] * (double)one->pairs;
    }
    if (objective->scale == BW_SCALE_ELO)
        found = as_elo(found, sum);
    const double reach = bw_estimate_reach(found);
    if (!isfinite(reach))
        return (bw_finding){ contrast.pairs, 0, found.value, NAN, NAN, NAN };
    const bw_bounds bounds = objective->scale == BW_SCALE_ELO
                                 ? (bw_bounds){ found.value - reach, found.value + reach }
                                 : bw_side_bounds(found, objective->scale == BW_SCALE_SHARE);
    return (bw_finding){ contrast.pairs, found.freedom, found.value,
                         bounds.low,     bounds.high,   found.error };
}

bw_finding bw_accumulator_read(const bw_accumulator *accumulator, const bw_objective *objective)
{
    return read_strata(accumulator->maps, BW_ACCUMULATOR_MAPS, objective);
}

bw_finding bw_accumulator_read_map(const bw_accumulator *accumulator, int32_t map,
                                   const bw_objective *objective)
{
    return read_strata(&accumulator->maps[map], 1, objective);
}

bool bw_findings_differ(const bw_finding *a, const bw_finding *b, int32_t choices)
{
    return bw_estimates_differ(bw_finding_estimate(a), bw_finding_estimate(b), choices);
}

json_t *bw_finding_json(const bw_finding *finding, const bw_objective *objective)
{
    static const int decimals[] = { [BW_SCALE_SHARE] = 4, [BW_SCALE_RATE] = 3, [BW_SCALE_ELO] = 0 };
    const int kept = decimals[objective->scale];
    return json_pack(
        "{sI so so so}", "matches", (json_int_t)finding->count * bw_objective_matches(objective),
        "value", bw_json_rounded(finding->value, kept), "low", bw_json_rounded(finding->low, kept),
        "high", bw_json_rounded(finding->high, kept));
}

const char *bw_finding_text(const bw_finding *finding, const bw_objective *objective, bw_pool *pool)
{
    const char *value = bw_objective_text(objective, finding->value, pool);
    if (!isfinite(finding->error))
        return bw_pool_format(pool, "%s%s", value, objective->unit);
    return bw_pool_format(pool, "%s%s (%s to %s)", value, objective->unit,
                          bw_objective_text(objective, finding->low, pool),
                          bw_objective_text(objective, finding->high, pool));
}
