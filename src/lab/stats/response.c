#include "lab/stats/response.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "lab/stats/cholesky.h"

enum { MOST_TERMS = BW_ACCUMULATOR_MAPS + BW_MAX_PARAMETERS + 1, ROUNDS = 4 };

/* Bounds that only keep the arithmetic finite, as when a weapon never scored. */
static const double tiny = 1e-6, widest_link = 25, widest_residual = 3, vague = 3;

/** The terms are the slopes, then the remoteness, and then the maps' levels. */
typedef struct fitting {
    const bw_response_def *def;
    int32_t count;
    double means[MOST_TERMS], precisions[MOST_TERMS]; /**< Of the priors. */
    double terms[MOST_TERMS];
    double normal[MOST_TERMS * MOST_TERMS];
    double dispersion;
} fitting;

double bw_response_link(bool is_share, double value)
{
    return is_share ? log(fmax(value, tiny) / fmax(1 - value, tiny)) : log(fmax(value, tiny));
}

static double variance_at(bool is_share, double value)
{
    return fmax(is_share ? value * (1 - value) : value, tiny);
}

double bw_response_noise(const bw_response *response, double whole, double value)
{
    return sqrt(response->dispersion * variance_at(response->is_share, value) / fmax(whole, tiny));
}

static bool counts(const bw_response_sample *sample)
{
    return sample->seen.is_present && sample->seen.ratio.whole > 0;
}

static void features_of(const fitting *fit, const bw_response_sample *sample, double *out)
{
    const int32_t slopes = fit->def->slope_count;
    memset(out, 0, sizeof *out * (size_t)fit->count);
    memcpy(out, sample->offsets, sizeof *out * (size_t)slopes);
    out[slopes] = sample->remoteness;
    out[slopes + 1 + sample->map] = 1;
}

static double mean_at(const fitting *fit, double link)
{
    const double level = exp(fmin(fmax(link, -widest_link), widest_link));
    return fit->def->is_share ? level / (1 + level) : level;
}

/* Pearson's estimate. It takes in what the model misses, as well as the luck of the matches. */
static void find_dispersion(fitting *fit)
{
    double features[MOST_TERMS], sum = 0, weights = 0;
    const bw_response_def *def = fit->def;
    for (const bw_response_sample *one = def->samples; one < def->samples + def->sample_count;
         one++) {
        if (!counts(one))
            continue;
        features_of(fit, one, features);
        const double mean = mean_at(fit, bw_dot_product(fit->count, features, fit->terms));
        const bw_ratio seen = one->seen.ratio;
        sum += one->weight * pow(seen.part - mean * seen.whole, 2) /
               fmax(seen.whole * variance_at(def->is_share, mean), 1);
        weights += one->weight;
    }
    fit->dispersion = fmax(sum / fmax(weights - fit->count, weights / 2 + tiny), 1);
}

/* One round of iteratively reweighted least squares. */
static void improve(fitting *fit)
{
    const bw_response_def *def = fit->def;
    double features[MOST_TERMS], pulls[MOST_TERMS];
    memset(fit->normal, 0, sizeof *fit->normal * (size_t)(fit->count * fit->count));
    for (int32_t a = 0; a < fit->count; a++) {
        fit->normal[a * fit->count + a] = fit->precisions[a];
        pulls[a] = fit->precisions[a] * fit->means[a];
    }
    for (const bw_response_sample *one = def->samples; one < def->samples + def->sample_count;
         one++) {
        if (!counts(one))
            continue;
        features_of(fit, one, features);
        const double link = bw_dot_product(fit->count, features, fit->terms);
        const double mean = mean_at(fit, link), variance = variance_at(def->is_share, mean);
        const double residual = (one->seen.ratio.part / one->seen.ratio.whole - mean) / variance;
        /* A rare event is far above its mean when it happens, and must count in full. */
        const double reach =
            fmax(widest_residual, widest_residual / (one->seen.ratio.whole * variance));
        const double working = link + fmin(fmax(residual, -widest_residual), reach);
        const double weight = one->weight * one->seen.ratio.whole * variance / fit->dispersion;
        for (int32_t a = 0; a < fit->count; a++) {
            pulls[a] += weight * features[a] * working;
            for (int32_t b = 0; features[a] != 0 && b <= a; b++)
                fit->normal[a * fit->count + b] += weight * features[a] * features[b];
        }
    }
    bw_cholesky_factor(fit->count, fit->count, fit->normal);
    bw_cholesky_solve(fit->count, fit->count, fit->normal, pulls, fit->terms);
}

static void settle(fitting *fit)
{
    for (int round = 0; round < ROUNDS; round++) {
        find_dispersion(fit);
        improve(fit);
    }
}

static void start_levels(fitting *fit, bw_response *out)
{
    const bw_response_def *def = fit->def;
    for (int32_t map = 0; map < def->map_count; map++) {
        bw_ratio sum = { 0 };
        double weights = 0;
        for (const bw_response_sample *one = def->samples; one < def->samples + def->sample_count;
             one++) {
            if (one->map != map)
                continue;
            sum.part += one->weight * one->seen.ratio.part;
            sum.whole += one->weight * one->seen.ratio.whole;
            weights += one->weight;
            out->presence |= (uint64_t)counts(one) << map;
        }
        out->wholes[map] = sum.whole / fmax(weights, tiny);
        const int32_t term = def->slope_count + 1 + map;
        fit->terms[term] = fit->means[term] =
            bw_response_link(def->is_share, (fmax(sum.part, 0) + 0.5) / (sum.whole + 1));
    }
}

/* A search would follow a slope that is only noise as gladly as a real one. */
static void drop_unfounded_slopes(fitting *fit)
{
    for (int32_t k = 0; k < fit->def->slope_count; k++) {
        double unit[MOST_TERMS] = { 0 }, covariances[MOST_TERMS];
        unit[k] = 1;
        bw_cholesky_solve(fit->count, fit->count, fit->normal, unit, covariances);
        const bw_prior *prior = &fit->def->priors[k];
        if (fit->terms[k] * prior->mean < 0 ||
            fabs(fit->terms[k]) < prior->evidence * sqrt(covariances[k])) {
            fit->means[k] = 0;
            fit->precisions[k] = 1 / (tiny * tiny);
        }
    }
}

void bw_response_fit(const bw_response_def *def, bw_response *out)
{
    *out = (bw_response){ .is_share = def->is_share };
    fitting *fit = BW_NEW(fitting, 1);
    fit->def = def;
    fit->count = def->slope_count + 1 + def->map_count;
    for (int32_t a = 0; a < fit->count; a++) {
        const bool is_slope = a < def->slope_count;
        fit->means[a] = is_slope ? def->priors[a].mean : 0;
        fit->precisions[a] = pow(is_slope ? def->priors[a].deviation : vague, -2);
    }
    start_levels(fit, out);
    settle(fit);
    drop_unfounded_slopes(fit);
    settle(fit);
    for (int32_t k = 0; k < def->slope_count; k++)
        out->slopes[k] = fabs(fit->terms[k]) > tiny ? fit->terms[k] : 0;
    for (int32_t map = 0; map < def->map_count; map++)
        out->levels[map] = out->presence >> map & 1
                               ? exp(fmin(fit->terms[def->slope_count + 1 + map], widest_link))
                               : 0;
    out->dispersion = fit->dispersion;
    free(fit);
}
