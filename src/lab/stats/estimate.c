#include "lab/stats/estimate.h"

#include <math.h>

#include "base/scalar.h"

void bw_moments_add(bw_moments *moments, bw_ratio before, bw_ratio after)
{
    const double terms[BW_TERMS] = { before.part, before.whole, after.part, after.whole };
    moments->pairs++;
    moments->filled[BW_BEFORE] += before.whole > 0;
    moments->filled[BW_AFTER] += after.whole > 0;
    /* Welford's update: sums of squares of milliseconds would lose their small differences. */
    double steps[BW_TERMS];
    for (int i = 0; i < BW_TERMS; i++) {
        steps[i] = terms[i] - moments->means[i];
        moments->means[i] += steps[i] / (double)moments->pairs;
    }
    for (int i = 0; i < BW_TERMS; i++)
        for (int j = 0; j < BW_TERMS; j++)
            moments->products[i][j] += steps[i] * (terms[j] - moments->means[j]);
}

/** Each stratum has an equal say, however many matches it has had. */
typedef struct pooled {
    int64_t pairs, filled[BW_SIDES];
    double freedom;
    double means[BW_TERMS], sums[BW_TERMS]; /**< The first is the sum of the strata's means. */
    double covariances[BW_TERMS][BW_TERMS]; /**< Of that sum. */
} pooled;

static pooled pool(const bw_moments *strata, int32_t count)
{
    pooled all = { 0 };
    double weights = 0, known_weights = 0, doubts = 0;
    for (const bw_moments *one = strata; one < strata + count; one++) {
        const double pairs = (double)one->pairs;
        all.pairs += one->pairs;
        for (int side = 0; side < BW_SIDES; side++)
            all.filled[side] += one->filled[side];
        for (int i = 0; i < BW_TERMS; i++) {
            all.means[i] += one->means[i];
            all.sums[i] += one->means[i] * pairs;
            for (int j = 0; one->pairs > 1 && j < BW_TERMS; j++)
                all.covariances[i][j] += one->products[i][j] / (pairs * (pairs - 1));
        }
        weights += one->pairs > 0 ? 1 / pairs : 0;
        known_weights += one->pairs > 1 ? 1 / pairs : 0;
        doubts += one->pairs > 1 ? 1 / (pairs * pairs * (pairs - 1)) : 0;
    }
    if (known_weights == 0)
        return all;
    /* A stratum of one match is taken to vary as the others do. The freedom is Satterthwaite's. */
    for (int i = 0; i < BW_TERMS; i++)
        for (int j = 0; j < BW_TERMS; j++)
            all.covariances[i][j] *= weights / known_weights;
    all.freedom = known_weights * known_weights / doubts;
    return all;
}

/* The delta method, for the sum of each side's ratio times its sign. */
static bw_estimate combine(const pooled *all, const double signs[BW_SIDES],
                           const double grains[BW_SIDES])
{
    bw_estimate found = { 0, INFINITY, llround(all->freedom), 0 };
    double slopes[BW_TERMS] = { 0 };
    double least_variance = 0;
    for (int side = 0, term = 0; side < BW_SIDES; side++, term += 2) {
        if (signs[side] == 0)
            continue;
        if (all->filled[side] == 0)
            return (bw_estimate){ NAN, INFINITY, 0, 0 };
        const double whole = all->means[term + 1];
        const double ratio = all->means[term] / whole;
        found.value += signs[side] * ratio;
        slopes[term] = signs[side] / whole;
        slopes[term + 1] = -signs[side] * ratio / whole;
        found.step = grains[side] / all->sums[term + 1];
        least_variance += found.step * found.step;
        /* A weapon fired in three matches has an accuracy from three, however many were played. */
        if (all->filled[side] - 1 < found.freedom)
            found.freedom = all->filled[side] - 1;
    }
    if (found.freedom < 1)
        return found;
    double variance = 0;
    for (int i = 0; i < BW_TERMS; i++)
        for (int j = 0; j < BW_TERMS; j++)
            variance += slopes[i] * all->covariances[i][j] * slopes[j];
    found.error = sqrt(fmax(variance, least_variance));
    return found;
}

bw_contrast bw_contrast_of(const bw_moments *strata, int32_t count, const double grains[BW_SIDES])
{
    const pooled all = pool(strata, count);
    return (bw_contrast){ { combine(&all, (const double[]){ 1, 0 }, grains),
                            combine(&all, (const double[]){ 0, 1 }, grains) },
                          combine(&all, (const double[]){ -1, 1 }, grains),
                          all.pairs };
}

double bw_t_95(int64_t freedom)
{
    static const double few[] = { INFINITY, 12.706205, 4.302653, 3.182446, 2.776445, 2.570582 };
    if (freedom < BW_COUNT(few))
        return few[freedom > 0 ? freedom : 0];
    /* Fisher's expansion about the normal point, in powers of 1 / freedom. */
    static const double series[] = { 1.959964, 2.372271, 2.822499, 2.555850, 1.589534 };
    double point = 0;
    for (int i = BW_COUNT(series) - 1; i >= 0; i--)
        point = point / (double)freedom + series[i];
    return point;
}

double bw_estimate_reach(bw_estimate estimate)
{
    return estimate.freedom < 1 ? INFINITY : bw_t_95(estimate.freedom) * estimate.error;
}

/* Wilson's score interval, with the spread that the matches showed. What is rare looks steadiest
 * just when it has been seen too seldom, so an interval of equal halves would miss on the high
 * side. */
bw_bounds bw_side_bounds(bw_estimate estimate, bool is_share)
{
    if (estimate.freedom < 1)
        return (bw_bounds){ NAN, NAN };
    const double value = estimate.value;
    const double shape = fmax(0, is_share ? value * (1 - value) : value);
    const double noise = 1e-12;
    const double dispersion =
        shape > noise ? estimate.error * estimate.error / shape : estimate.step;
    const double t = bw_t_95(estimate.freedom);
    const double pull = t * t * dispersion;
    const double reach = sqrt(pull * shape + pull * pull / 4);
    const double scale = is_share ? 1 + pull : 1;
    return (bw_bounds){ (value + pull / 2 - reach) / scale, (value + pull / 2 + reach) / scale };
}

/* Wallace's approximation turns Student's t into a normal deviate. */
bool bw_estimates_differ(bw_estimate a, bw_estimate b, int32_t choices)
{
    const double freedom = fmin((double)a.freedom, (double)b.freedom);
    const double t = (a.value - b.value) / hypot(a.error, b.error);
    const double z = sqrt(freedom * log1p(t * t / freedom)) * (8 * freedom + 1) / (8 * freedom + 3);
    return erfc(z / sqrt(2)) * choices < BW_RISK;
}

/* The t beyond which a difference is called; infinite while there is too little to tell. When there
 * is none, the chance that t ever passes it, however often it is looked at, is at most `risk`.
 *
 * It is where the likelihood ratio of the t statistic, mixed over a normal prior on the effect,
 * reaches 1 / risk. That ratio is a martingale when there is no effect, so Ville's inequality
 * applies. */
static double anytime_t(int64_t freedom, double risk, double typical_effect)
{
    if (freedom < 1)
        return INFINITY;
    const double count = (double)freedom + 1;
    const double prior = 1 / (typical_effect * typical_effect);
    const double root = pow(risk * risk * prior / (count + prior), 1 / count);
    const double needed = (1 - root) * (count + prior) / count;
    return needed < 1 ? sqrt((double)freedom * needed / (1 - needed)) : INFINITY;
}

bw_verdict bw_judge(const bw_contrast *contrast, double risk, double margin, const bw_lab *lab)
{
    const bw_estimate change = contrast->change;
    if (contrast->pairs < lab->stopping.fewest_pairs || !isfinite(change.error))
        return BW_UNCLEAR;
    const double size = fabs(change.value);
    if (size > change.error * anytime_t(change.freedom, risk, lab->stopping.typical_effect))
        return change.value > 0 ? BW_UP : BW_DOWN;
    /* "Nothing moved" needs every tie to be called, so ties need not share the risk out. */
    const double bound = anytime_t(change.freedom, BW_RISK, lab->stopping.typical_effect);
    return size + change.error * bound <= margin ? BW_SAME : BW_UNCLEAR;
}
