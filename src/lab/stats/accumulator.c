#include "lab/stats/accumulator.h"

#include <math.h>

#include "lab/stats/rating.h"

void bw_accumulator_add(bw_accumulator *accumulator, int32_t map, bw_ratio seen)
{
    accumulator->count++;
    accumulator->sum.part += seen.part;
    accumulator->sum.whole += seen.whole;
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

bw_finding bw_accumulator_read(const bw_accumulator *accumulator, const bw_objective *objective)
{
    const double grains[BW_SIDES] = { objective->grain, objective->grain };
    bw_estimate found =
        bw_contrast_of(accumulator->maps, BW_ACCUMULATOR_MAPS, grains).sides[BW_BEFORE];
    if (objective->scale == BW_SCALE_ELO)
        found = as_elo(found, accumulator->sum);
    const double reach = bw_estimate_reach(found);
    if (!isfinite(reach))
        return (bw_finding){ accumulator->count, 0, found.value, NAN, NAN, NAN };
    const bw_bounds bounds = objective->scale == BW_SCALE_ELO
                                 ? (bw_bounds){ found.value - reach, found.value + reach }
                                 : bw_side_bounds(found, objective->scale == BW_SCALE_SHARE);
    return (bw_finding){ accumulator->count, found.freedom, found.value,
                         bounds.low,         bounds.high,   found.error };
}

/* Wallace's approximation turns Student's t into a normal deviate. */
bool bw_findings_differ(const bw_finding *a, const bw_finding *b, int32_t choices)
{
    const double freedom = fmin((double)a->freedom, (double)b->freedom);
    const double t = (a->value - b->value) / hypot(a->error, b->error);
    const double z = sqrt(freedom * log1p(t * t / freedom)) * (8 * freedom + 1) / (8 * freedom + 3);
    return erfc(z / sqrt(2)) * choices < BW_RISK;
}
