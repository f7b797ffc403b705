#include "base/history.h"

#include "base/lanes.h"
#include "base/trig.h"

enum { JACOBI_SWEEPS = 4 };

static const float horizons[BW_HORIZONS] = { 0.1F, 0.25F, 0.6F, 1.5F, 3,   6,
                                             15,   40,    100,  250,  700, 1800 };
static const float ln_ten = 2.302585093F;

void bw_fading_set(bw_fading *fading, float seconds)
{
    if (fading->seconds == seconds)
        return;
    fading->seconds = seconds;
    for (int32_t i = 0; i < BW_HORIZONS; i++) {
        /* One minus a number so near to one would be mostly rounding. */
        const float x = ln_ten * seconds / horizons[i];
        fading->gained[i] = x < 0.01F ? x * (1 - x / 2) : 1 - bw_exp(-x);
    }
}

static void begin(bw_history *history, float value)
{
    history->started = true;
    for (int32_t i = 0; i < BW_HORIZONS; i++) {
        history->mean[i] = value;
        history->variance[i] = 0;
    }
}

/* The crumb keeps a moment that dies away out of the denormals, which are slow. */
BW_INLINE void add_to_moment(float *moment, bw_lanes gained, bw_lanes product)
{
    bw_lanes_store(moment, (1 - gained) * (bw_lanes_load(moment) + gained * product) + 1e-20F);
}

/* Of the four horizons from `first` on; returns how far the value lay from their means. The mean
 * square is kept about the moving mean, not about zero. The sums come to the same, but a float
 * would lose a small spread far from the origin. */
BW_INLINE bw_lanes add_to_four(bw_history *history, int32_t first, bw_lanes gained, float value)
{
    const bw_lanes mean = bw_lanes_load(&history->mean[first]);
    const bw_lanes gap = value - mean;
    bw_lanes_store(&history->mean[first], mean + gained * gap);
    add_to_moment(&history->variance[first], gained, gap * gap);
    return gap;
}

void bw_history_add(bw_history *history, const bw_fading *step, float value)
{
    if (!history->started)
        begin(history, value);
    for (int32_t i = 0; i < BW_HORIZONS; i += BW_LANES)
        add_to_four(history, i, bw_lanes_load(&step->gained[i]), value);
}

static float at_period(const float *values, float period)
{
    int32_t below = 0;
    while (below < BW_HORIZONS - 2 && period > horizons[below + 1])
        below++;
    const float share = (period - horizons[below]) / (horizons[below + 1] - horizons[below]);
    return bw_mix(values[below], values[below + 1], bw_clamp(share, 0, 1));
}

float bw_history_mean(const bw_history *history, float period)
{
    return at_period(history->mean, period);
}

/* A mean lags a steady change by its horizon over ln 10, so two means give the slope. */
float bw_history_trend(const bw_history *history, float period)
{
    const float slow = bw_clamp(period, 2 * horizons[0], horizons[BW_HORIZONS - 1]);
    return (at_period(history->mean, slow / 2) - at_period(history->mean, slow)) * ln_ten /
           (slow / 2);
}

float bw_history_spread(const bw_history *history, float period)
{
    return sqrtf(at_period(history->variance, period));
}

void bw_trail_add(bw_trail *trail, const bw_fading *step, bw_vec3 value)
{
    if (!trail->axes[0].started) {
        begin(&trail->axes[0], value.x);
        begin(&trail->axes[1], value.y);
        begin(&trail->axes[2], value.z);
        memset(trail->covariance, 0, sizeof trail->covariance);
    }
    for (int32_t i = 0; i < BW_HORIZONS; i += BW_LANES) {
        const bw_lanes gained = bw_lanes_load(&step->gained[i]);
        const bw_lanes x = add_to_four(&trail->axes[0], i, gained, value.x);
        const bw_lanes y = add_to_four(&trail->axes[1], i, gained, value.y);
        const bw_lanes z = add_to_four(&trail->axes[2], i, gained, value.z);
        add_to_moment(&trail->covariance[0][i], gained, x * y);
        add_to_moment(&trail->covariance[1][i], gained, y * z);
        add_to_moment(&trail->covariance[2][i], gained, z * x);
    }
}

bw_vec3 bw_trail_mean(const bw_trail *trail, float period)
{
    return bw_v3(bw_history_mean(&trail->axes[0], period), bw_history_mean(&trail->axes[1], period),
                 bw_history_mean(&trail->axes[2], period));
}

bw_vec3 bw_trail_trend(const bw_trail *trail, float period)
{
    return bw_v3(bw_history_trend(&trail->axes[0], period),
                 bw_history_trend(&trail->axes[1], period),
                 bw_history_trend(&trail->axes[2], period));
}

float bw_trail_spread(const bw_trail *trail, float period)
{
    float variance = 0;
    for (int32_t axis = 0; axis < 3; axis++)
        variance += at_period(trail->axes[axis].variance, period);
    return sqrtf(variance);
}

/* One of Jacobi's rotations: turns axes `a` and `b` until they no longer vary together. */
static void jacobi_rotate(float matrix[3][3], bw_vec3 *axes, int32_t a, int32_t b)
{
    const float angle = bw_atan2(2 * matrix[a][b], matrix[a][a] - matrix[b][b]) / 2;
    const float cosine = bw_cos(angle);
    const float sine = bw_sin(angle);
    for (int32_t i = 0; i < 3; i++) {
        const float first = matrix[i][a];
        matrix[i][a] = cosine * first + sine * matrix[i][b];
        matrix[i][b] = cosine * matrix[i][b] - sine * first;
    }
    for (int32_t i = 0; i < 3; i++) {
        const float first = matrix[a][i];
        matrix[a][i] = cosine * first + sine * matrix[b][i];
        matrix[b][i] = cosine * matrix[b][i] - sine * first;
    }
    const bw_vec3 first = axes[a];
    axes[a] = bw_advance(bw_scale(first, cosine), axes[b], sine);
    axes[b] = bw_advance(bw_scale(axes[b], cosine), first, -sine);
}

bw_ellipsoid bw_trail_ellipsoid(const bw_trail *trail, float period)
{
    bw_ellipsoid shape = { bw_trail_mean(trail, period),
                           { { 1, 0, 0 }, { 0, 1, 0 }, { 0, 0, 1 } },
                           { 0 } };
    float matrix[3][3];
    for (int32_t axis = 0; axis < 3; axis++) {
        const int32_t next = (axis + 1) % 3;
        matrix[axis][axis] = at_period(trail->axes[axis].variance, period);
        matrix[axis][next] = matrix[next][axis] = at_period(trail->covariance[axis], period);
    }
    /* Each rotation also leaves the larger variance on the earlier axis. */
    for (int32_t sweep = 0; sweep < JACOBI_SWEEPS; sweep++) {
        jacobi_rotate(matrix, shape.axes, 0, 1);
        jacobi_rotate(matrix, shape.axes, 0, 2);
        jacobi_rotate(matrix, shape.axes, 1, 2);
    }
    for (int32_t axis = 0; axis < 3; axis++)
        shape.radii[axis] = sqrtf(bw_max(matrix[axis][axis], 0));
    return shape;
}

void bw_habit_add(bw_habit *habit, float horizon, float seconds, bw_vec3 value)
{
    /* Near enough to 1 - exp(-x) for a step that is short beside the horizon, and quicker. */
    const float x = ln_ten * seconds / bw_max(horizon, seconds);
    const float gained = bw_min(x / (1 + x / 2), 1);
    const bw_vec3 gap = bw_sub(value, habit->mean);
    /* The crumbs keep what dies away out of the denormals. */
    habit->mean = bw_add(bw_advance(habit->mean, gap, gained), bw_v3(1e-12F, 1e-12F, 1e-12F));
    habit->variance = (1 - gained) * (habit->variance + gained * bw_dot(gap, gap)) + 1e-20F;
}
