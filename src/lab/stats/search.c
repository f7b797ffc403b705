/* The outcome is modelled as a random walk along the candidates that were looked at, and smoothed
 * by a Kalman filter. A stride that the samples show to be long is then allowed to be long, which
 * keeps a jump sharp where ordinary smoothing would invent values part of the way up it. */
#include "lab/stats/search.h"

#include <math.h>
#include <stdbool.h>
#include <stdlib.h>

enum { REFITS = 6 };

/* A candidate that was looked at. */
typedef struct knot {
    int32_t at;
    double seen, noise;                /* Its own samples' mean, and the variance of one sample. */
    double stride;                     /* The variance of the walk from here to the next knot. */
    double mean, variance, covariance; /* Smoothed; the last is with the next knot. */
} knot;

static double square(double value)
{
    return value * value;
}

/* A handful of samples can agree by chance, so each borrows some variance from all the others. */
static int32_t gather(const bw_search_def *search, knot *knots)
{
    const double borrowed = search->settings.pooled_samples, least = square(search->tolerance / 20);
    double squares = 0, freedom = 0;
    for (int32_t i = 0; i < search->count; i++) {
        const double own = fmax((double)search->samples[i].count - 1, 0);
        squares += own * search->samples[i].variance;
        freedom += own;
    }
    const double pooled = fmax(squares / fmax(freedom, 1), least);
    int32_t count = 0;
    for (int32_t i = 0; i < search->count; i++) {
        const bw_samples *samples = &search->samples[i];
        const double own = (double)samples->count - 1;
        if (samples->count > 0)
            knots[count++] =
                (knot){ .at = i,
                        .seen = samples->mean,
                        .noise = (own * samples->variance + borrowed * pooled) / (own + borrowed) };
    }
    return count;
}

static void smooth(const bw_search_def *search, knot *knots, int32_t count)
{
    for (int32_t i = 0; i < count; i++) {
        knot *now = &knots[i];
        const double doubt = now->noise / (double)search->samples[now->at].count;
        const double prior = i > 0 ? now[-1].variance + now[-1].stride : 0;
        const double gain = i > 0 ? prior / (prior + doubt) : 1;
        now->mean = gain * now->seen + (i > 0 ? (1 - gain) * now[-1].mean : 0);
        now->variance = gain * doubt;
    }
    for (int32_t i = count - 2; i >= 0; i--) {
        knot *now = &knots[i];
        const double prior = now->variance + now->stride, gain = now->variance / prior;
        now->mean += gain * (now[1].mean - now->mean);
        now->variance += square(gain) * (now[1].variance - prior);
        now->covariance = gain * now[1].variance;
    }
}

static void fit(const bw_search_def *search, knot *knots, int32_t count)
{
    double lowest = INFINITY, highest = -INFINITY;
    for (int32_t i = 0; i < count; i++) {
        lowest = fmin(lowest, knots[i].seen);
        highest = fmax(highest, knots[i].seen);
    }
    /* Half the row may be flat, and the other half twice as steep as the whole. */
    const double slope = 2 * fmax(highest - lowest, search->tolerance) / search->count;
    for (int round = 0; round < REFITS; round++) {
        for (int32_t i = 0; i + 1 < count; i++) {
            knot *now = &knots[i];
            const double usual = square(slope * (now[1].at - now->at));
            const double found = round == 0 ? square(now[1].seen - now->seen)
                                            : square(now[1].mean - now->mean) + now->variance +
                                                  now[1].variance - 2 * now->covariance;
            now->stride = (usual + found) / 2;
        }
        smooth(search, knots, count);
    }
}

static void interpolate(const bw_search_def *search, const knot *knots, int32_t count,
                        bw_advice *out)
{
    for (int32_t i = 0; i < search->count; i++)
        out->outcome[i] = out->error[i] = NAN;
    for (int32_t i = 0; i < count; i++) {
        const knot *from = &knots[i], *to = i + 1 < count ? from + 1 : from;
        const int32_t length = to == from ? 1 : to->at - from->at;
        for (int32_t step = 0; step < length; step++) {
            const double far = (double)step / length, near = 1 - far;
            out->outcome[from->at + step] = near * from->mean + far * to->mean;
            out->error[from->at + step] =
                sqrt(square(near) * from->variance + square(far) * to->variance +
                     near * far * (2 * from->covariance + from->stride));
        }
    }
}

/* The goal cannot be met, so the question becomes whether some candidate is much nearer than the
 * best. */
static void settle_for_nearest(const bw_search_def *search, bw_advice *out)
{
    double most_hope = INFINITY;
    for (int32_t i = 0; i < search->count; i++) {
        const double hope =
            fabs(out->outcome[i] - search->goal) - search->settings.explore_errors * out->error[i];
        if (hope < most_hope) {
            most_hope = hope;
            out->rival = i;
        }
    }
    const double miss = fabs(out->outcome[out->best] - search->goal) + out->error[out->best];
    out->is_settled = miss - most_hope <= 2 * search->tolerance;
}

void bw_search_advise(const bw_search_def *search, bw_advice *out)
{
    knot knots[BW_MAX_CANDIDATES] = { 0 };
    const int32_t count = gather(search, knots);
    fit(search, knots, count);
    *out = (bw_advice){ 0 };
    interpolate(search, knots, count, out);

    double least_risk = INFINITY, most_hope = INFINITY;
    bool in_reach = false;
    for (int32_t i = knots[0].at; i <= knots[count - 1].at; i++) {
        const double miss = fabs(out->outcome[i] - search->goal), error = out->error[i];
        const double change = search->tolerance * abs(i - search->home) / search->count;
        const double optimism = search->settings.explore_errors * error;
        const double risk = hypot(miss, error) + change;
        /* While the goal seems far off, look where it has the best odds of being met after all. */
        const double hope = miss - optimism > search->tolerance
                                ? search->tolerance * (1 + (miss - search->tolerance) / error)
                                : miss - optimism + change;
        in_reach |= miss - search->settings.give_up_errors * error <= search->tolerance;
        if (risk < least_risk) {
            least_risk = risk;
            out->best = i;
        }
        if (hope < most_hope) {
            most_hope = hope;
            out->rival = i;
        }
    }
    for (int32_t i = 0; i < count && knots[i].at <= out->best; i++)
        out->variance = knots[i].noise;
    const double worst = fabs(out->outcome[out->best] - search->goal) +
                         search->settings.accept_errors * out->error[out->best];
    out->state = worst <= search->tolerance ? BW_SEARCH_FOUND
                 : in_reach                 ? BW_SEARCH_OPEN
                                            : BW_SEARCH_OUT_OF_REACH;
    out->is_settled = out->state == BW_SEARCH_FOUND;
    if (out->state == BW_SEARCH_OUT_OF_REACH)
        settle_for_nearest(search, out);
}
