/* Variables with history, after Jonathan Blow's "Toward Better Scripting". A value is smoothed over
 * several horizons at once, from 0.1 s to 30 minutes, so that its mean, trend and spread over any
 * period can be asked for afterwards. A horizon is the time in which nine tenths of the past is
 * forgotten, whatever the frame rate. A history starts zeroed. */
#ifndef BW_BASE_HISTORY_H
#define BW_BASE_HISTORY_H

#include "base/vec.h"

enum { BW_HORIZONS = 12 };

/** What one step of time leaves of the past, at each horizon. One serves any number of histories.
 */
typedef struct bw_fading {
    float seconds;
    float gained[BW_HORIZONS]; /**< The share that goes to the present. */
} bw_fading;

/** Does nothing if `fading` is for that step already. */
void bw_fading_set(bw_fading *fading, float seconds);

typedef struct bw_history {
    bool started;
    float mean[BW_HORIZONS], variance[BW_HORIZONS];
} bw_history;

/** `value` has held throughout the step. The first is taken to have held for ever. */
void bw_history_add(bw_history *history, const bw_fading *step, float value);
float bw_history_mean(const bw_history *history, float period);
/** Change a second. */
float bw_history_trend(const bw_history *history, float period);
/** The standard deviation. */
float bw_history_spread(const bw_history *history, float period);

typedef struct bw_trail {
    bw_history axes[3];
    float covariance[3][BW_HORIZONS]; /**< Of each axis with the next. */
} bw_trail;

/** The region that a point has kept to. */
typedef struct bw_ellipsoid {
    bw_vec3 centre;
    bw_vec3 axes[3]; /**< Unit vectors, from the longest axis to the shortest. */
    float radii[3];  /**< Standard deviations along them. */
} bw_ellipsoid;

void bw_trail_add(bw_trail *trail, const bw_fading *step, bw_vec3 value);
bw_vec3 bw_trail_mean(const bw_trail *trail, float period);
bw_vec3 bw_trail_trend(const bw_trail *trail, float period);
/** The root of the mean squared distance from the mean. */
float bw_trail_spread(const bw_trail *trail, float period);
bw_ellipsoid bw_trail_ellipsoid(const bw_trail *trail, float period);

/** A trail over one horizon that is known beforehand, for where there are many to keep. */
typedef struct bw_habit {
    bw_vec3 mean;
    float variance; /**< The mean squared distance from the mean. */
} bw_habit;

/** `value` has held for `seconds`. */
void bw_habit_add(bw_habit *habit, float horizon, float seconds, bw_vec3 value);

#endif
