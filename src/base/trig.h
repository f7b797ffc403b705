/* Angles in degrees, and the transcendental functions.
 *
 * C libraries round these differently, and one differing bit soon makes a different match, so
 * everything that feeds a match uses these instead. Errors are within a few float roundings. */
#ifndef BW_BASE_TRIG_H
#define BW_BASE_TRIG_H

#include "base/vec.h"

#define BW_PI 3.14159265358979323846F

/** Positive pitch looks down; yaw 0 is +x and 90 is +y. */
typedef struct bw_angles {
    float pitch, yaw;
} bw_angles;

typedef struct bw_axes {
    bw_vec3 forward, right, up;
} bw_axes;

float bw_sin(float degrees);
float bw_cos(float degrees);
float bw_tan(float degrees);
/** From -180 to 180; 0 at the origin. */
float bw_atan2(float y, float x);
/** The same angle, from -180 to 180. */
static inline float bw_wrap(float degrees)
{
    return degrees - 360 * (float)bw_round(degrees * (1.F / 360));
}

float bw_exp(float x);
/** The natural logarithm of a positive number. */
float bw_log(float x);

bw_angles bw_angles_of(bw_vec3 direction);
bw_vec3 bw_forward(bw_angles angles);
bw_axes bw_axes_of(bw_angles angles, float roll);

#endif
