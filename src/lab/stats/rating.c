#include "lab/stats/rating.h"

#include <math.h>

#include "lab/stats/cholesky.h"
#include <stddef.h>

#include "base/scalar.h"
#include "lab/stats/estimate.h"

enum { MOST_STEPS = 100 };

static const double z_95 = 1.959963984540054;
static const double settled = 1e-6;

typedef struct matrix {
    double at[BW_MAX_RATED][BW_MAX_RATED];
} matrix;

static void add_side(bw_pairing *side, double own, double other)
{
    side->pairs++;
    side->points += own;
    side->squares += own * own;
    side->products += own * other;
}

void bw_crosstable_add(bw_crosstable *table, int32_t a, int32_t b, double to_a, double to_b)
{
    add_side(&table->of[a][b], to_a, to_b);
    add_side(&table->of[b][a], to_b, to_a);
}

static double chance_at(double lead)
{
    return 1 / (1 + exp(-lead));
}

static double log_likelihood(const bw_rating_fit *fit, const double *strength)
{
    double sum = 0;
    for (int32_t a = 0; a < fit->count; a++)
        for (int32_t b = 0; b < fit->count; b++)
            sum -= fit->points[a][b] * log1p(exp(strength[b] - strength[a]));
    return sum;
}

/* The likelihood's slope, and the Cholesky factor of its curvature. Only differences of strength
 * matter, so adding one to every cell fixes their sum and changes nothing else. */
static void differentiate(const bw_rating_fit *fit, const double *strength, double *slope,
                          matrix *factor)
{
    const double least_curvature = 1e-9;
    for (int32_t a = 0; a < fit->count; a++) {
        slope[a] = 0;
        double own = 1 + least_curvature;
        for (int32_t b = 0; b < fit->count; b++) {
            const double played = fit->points[a][b] + fit->points[b][a];
            const double chance = chance_at(strength[a] - strength[b]);
            slope[a] += fit->points[a][b] - played * chance;
            own += played * chance * (1 - chance);
            factor->at[a][b] = 1 - played * chance * (1 - chance);
        }
        factor->at[a][a] = own;
    }
    bw_cholesky_factor(fit->count, BW_MAX_RATED, (double *)factor->at);
}

static void solve(int32_t count, const matrix *factor, const double *given, double *out)
{
    bw_cholesky_solve(count, BW_MAX_RATED, (const double *)factor->at, given, out);
}

/* Newton's method. With a `contrast`, its product with the strengths stays as it is. */
static void climb(const bw_rating_fit *fit, const double *contrast, double *strength)
{
    const int32_t count = fit->count;
    for (int round = 0; round < MOST_STEPS; round++) {
        matrix factor = { 0 };
        double slope[BW_MAX_RATED] = { 0 }, step[BW_MAX_RATED] = { 0 }, along[BW_MAX_RATED] = { 0 };
        differentiate(fit, strength, slope, &factor);
        solve(count, &factor, slope, step);
        if (contrast) {
            solve(count, &factor, contrast, along);
            const double excess =
                bw_dot_product(count, contrast, step) / bw_dot_product(count, contrast, along);
            for (int32_t a = 0; a < count; a++)
                step[a] -= excess * along[a];
        }
        double longest = 0;
        for (int32_t a = 0; a < count; a++)
            longest = fmax(longest, fabs(step[a]));
        /* Far from the top the likelihood is nearly straight, and a whole step overshoots. */
        for (int32_t a = 0; a < count; a++)
            strength[a] += step[a] / fmax(1, 2 * longest);
        if (longest < settled)
            return;
    }
}

/* How much of the fit rests on each pairing: from 0 to 1, and in all one less than the players. */
static void find_leverage(const bw_rating_fit *fit, matrix *leverage)
{
    matrix factor = { 0 }, inverse = { 0 };
    double slope[BW_MAX_RATED] = { 0 };
    differentiate(fit, fit->strength, slope, &factor);
    for (int32_t a = 0; a < fit->count; a++) {
        double unit[BW_MAX_RATED] = { 0 };
        unit[a] = 1;
        solve(fit->count, &factor, unit, inverse.at[a]);
    }
    for (int32_t a = 0; a < fit->count; a++) {
        for (int32_t b = 0; b < fit->count; b++) {
            const double chance = chance_at(fit->strength[a] - fit->strength[b]);
            leverage->at[a][b] = (fit->points[a][b] + fit->points[b][a]) * chance * (1 - chance) *
                                 (inverse.at[a][a] + inverse.at[b][b] - 2 * inverse.at[a][b]);
        }
    }
}

/* Whoever wins a fight is armed for the next, so pairs vary more than coin tosses would. A few
 * pairs say little of how much, and Student's t widens the intervals for that. */
static double find_dispersion(const bw_crosstable *table, const bw_rating_fit *fit,
                              const matrix *leverage)
{
    const double prior = 2;
    double seen = prior, expected = prior, squares = 0;
    for (int32_t a = 0; a < fit->count; a++) {
        for (int32_t b = a + 1; b < fit->count; b++) {
            const bw_pairing *ours = &table->of[a][b], *theirs = &table->of[b][a];
            const double win = chance_at(fit->strength[a] - fit->strength[b]), loss = 1 - win;
            const double pairs = fmax((double)ours->pairs, 1);
            const double each = (ours->points + theirs->points) * win * loss / pairs;
            expected += (pairs - leverage->at[a][b]) * each;
            squares += (pairs - leverage->at[a][b]) * each * each;
            seen += loss * loss * ours->squares - 2 * win * loss * ours->products +
                    win * win * theirs->squares;
        }
    }
    const double freedom = expected * expected / (squares + prior);
    return seen / expected * pow(bw_t_95((int64_t)fmax(freedom, 1)) / z_95, 2);
}

/* Firth's correction: each pairing gains an imagined draw, weighted by its leverage. One draw for
 * every pairing would also keep ratings finite, but would drag the best towards the worst. */
void bw_rating_fit_to(const bw_crosstable *table, bw_rating_fit *out)
{
    const double near_enough = 1e-4;
    *out = (bw_rating_fit){ .count = table->count };
    matrix leverage = { 0 };
    for (int32_t a = 0; a < table->count; a++)
        for (int32_t b = 0; b < table->count; b++)
            leverage.at[a][b] = a != b ? 2.0 / table->count : 0;
    double change = 1;
    for (int round = 0; round < MOST_STEPS && change > near_enough; round++) {
        change = 0;
        for (int32_t a = 0; a < table->count; a++) {
            for (int32_t b = 0; b < table->count; b++) {
                const double points = table->of[a][b].points + leverage.at[a][b] / 2;
                change = fmax(change, fabs(points - out->points[a][b]));
                out->points[a][b] = points;
            }
        }
        climb(out, NULL, out->strength);
        find_leverage(out, &leverage);
    }
    out->dispersion = find_dispersion(table, out, &leverage);
}

/* How badly the points fit once the contrast is moved by `shift`, in standard deviations. */
static double misfit(const bw_rating_fit *fit, const double *contrast, double shift)
{
    matrix factor = { 0 };
    double strength[BW_MAX_RATED] = { 0 }, slope[BW_MAX_RATED] = { 0 }, along[BW_MAX_RATED] = { 0 };
    differentiate(fit, fit->strength, slope, &factor);
    solve(fit->count, &factor, contrast, along);
    const double scale = shift / bw_dot_product(fit->count, contrast, along);
    for (int32_t a = 0; a < fit->count; a++)
        strength[a] = fit->strength[a] + scale * along[a];
    climb(fit, contrast, strength);
    const double loss = log_likelihood(fit, fit->strength) - log_likelihood(fit, strength);
    return sqrt(2 * fmax(loss, 0) / fit->dispersion);
}

/* One end of the profile likelihood interval, which is lopsided after a near whitewash. Odds of
 * 100,000 to one stand in for no bound at all. */
static double reach(const bw_rating_fit *fit, const double *contrast, double direction)
{
    const double near_enough = 1e-3, farthest = 2000 / BW_ELO_PER_LOG_ODDS;
    double near = 0, near_z = 0, far = 0.5;
    for (int round = 0; round < MOST_STEPS && far < farthest; round++) {
        const double far_z = misfit(fit, contrast, direction * far);
        if (fabs(far_z - z_95) < near_enough)
            break;
        const double secant = far + (z_95 - far_z) * (far - near) / (far_z - near_z);
        near = far;
        near_z = far_z;
        far = fmin(fmax(secant, far / 4), far * 4);
    }
    return direction * fmin(far, farthest);
}

bw_elo bw_rating_of(const bw_rating_fit *fit, int32_t player, int32_t anchor)
{
    if (player == anchor)
        return (bw_elo){ BW_ANCHOR_ELO, BW_ANCHOR_ELO, BW_ANCHOR_ELO };
    double contrast[BW_MAX_RATED] = { 0 };
    for (int32_t a = 0; a < fit->count; a++)
        contrast[a] = (a == player) - (anchor == BW_NONE ? 1.0 / fit->count : a == anchor);
    const double elo =
        BW_ANCHOR_ELO + BW_ELO_PER_LOG_ODDS * bw_dot_product(fit->count, contrast, fit->strength);
    return (bw_elo){ elo, elo + BW_ELO_PER_LOG_ODDS * reach(fit, contrast, -1),
                     elo + BW_ELO_PER_LOG_ODDS * reach(fit, contrast, 1) };
}

bool bw_ratings_differ(const bw_rating_fit *fit, int32_t a, int32_t b)
{
    double contrast[BW_MAX_RATED] = { 0 };
    contrast[a] = 1;
    contrast[b] = -1;
    return misfit(fit, contrast, fit->strength[b] - fit->strength[a]) > z_95;
}
