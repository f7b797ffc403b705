#include "base/trig.h"

#include <string.h>

static const float radians_per_degree = BW_PI / 180;
static const float log_two = 0.69314718056F;

typedef struct sine_pair {
    float sine, cosine;
} sine_pair;

/* Taylor series within 45 degrees of the nearest axis, so right angles come out exact. */
static sine_pair sine_and_cosine(float degrees)
{
    const int32_t quarter = bw_round(degrees / 90);
    const float x = (degrees - (float)quarter * 90) * radians_per_degree;
    const float q = x * x;
    const float s = x + x * q * (-1.F / 6 + q * (1.F / 120 + q * (-1.F / 5040 + q / 362880)));
    const float c = 1 + q * (-0.5F + q * (1.F / 24 + q * (-1.F / 720 + q * (1.F / 40320))));
    switch ((uint32_t)quarter % 4) {
    case 0:
        return (sine_pair){ s, c };
    case 1:
        return (sine_pair){ c, -s };
    case 2:
        return (sine_pair){ -s, -c };
    default:
        return (sine_pair){ -c, s };
    }
}

float bw_sin(float degrees)
{
    return sine_and_cosine(degrees).sine;
}

float bw_cos(float degrees)
{
    return sine_and_cosine(degrees).cosine;
}

float bw_tan(float degrees)
{
    const sine_pair pair = sine_and_cosine(degrees);
    return pair.sine / pair.cosine;
}

/* For a slope from 0 to 1. Above tan(22.5) the series is taken about 45 degrees instead. */
static float arctangent(float slope)
{
    const bool steep = slope > 0.41421356F;
    const float x = steep ? (slope - 1) / (slope + 1) : slope;
    const float q = x * x;
    const float tail = 1.F / 9 + q * (-1.F / 11 + q * (1.F / 13));
    const float radians = x + x * q * (-1.F / 3 + q * (1.F / 5 + q * (-1.F / 7 + q * tail)));
    return radians * (180 / BW_PI) + (steep ? 45.F : 0.F);
}

float bw_atan2(float y, float x)
{
    const float across = fabsf(x);
    const float up = fabsf(y);
    if (across == 0 && up == 0)
        return 0;
    const float acute = up > across ? 90 - arctangent(across / up) : arctangent(up / across);
    const float angle = x < 0 ? 180 - acute : acute;
    return y < 0 ? -angle : angle;
}

float bw_wrap(float degrees)
{
    return degrees - 360 * (float)bw_round(degrees * (1.F / 360));
}

float bw_exp(float x)
{
    if (x < -87)
        return 0;
    const float bounded = bw_min(x, 88);
    const int32_t doublings = bw_round(bounded / log_two);
    const float r = bounded - (float)doublings * log_two;
    const float tail = 1.F / 24 + r * (1.F / 120 + r * (1.F / 720));
    const uint32_t bits = (uint32_t)(doublings + 127) << 23U;
    float power;
    memcpy(&power, &bits, sizeof power);
    return power * (1 + r * (1 + r * (0.5F + r * (1.F / 6 + r * tail))));
}

float bw_log(float x)
{
    int exponent;
    float mantissa = frexpf(x, &exponent);
    if (mantissa < 0.70710678F) {
        mantissa *= 2;
        exponent--;
    }
    const float r = (mantissa - 1) / (mantissa + 1);
    const float q = r * r;
    return (float)exponent * log_two + 2 * r * (1 + q * (1.F / 3 + q * (1.F / 5 + q / 7)));
}

bw_angles bw_angles_of(bw_vec3 direction)
{
    return (bw_angles){ bw_atan2(-direction.z, bw_length(bw_flat(direction))),
                        bw_atan2(direction.y, direction.x) };
}

bw_vec3 bw_forward(bw_angles angles)
{
    const sine_pair pitch = sine_and_cosine(angles.pitch);
    const sine_pair yaw = sine_and_cosine(angles.yaw);
    return bw_v3(pitch.cosine * yaw.cosine, pitch.cosine * yaw.sine, -pitch.sine);
}

bw_axes bw_axes_of(bw_angles angles, float roll)
{
    const sine_pair pitch = sine_and_cosine(angles.pitch);
    const sine_pair yaw = sine_and_cosine(angles.yaw);
    const bw_axes level = {
        .forward = { pitch.cosine * yaw.cosine, pitch.cosine * yaw.sine, -pitch.sine },
        .right = { yaw.sine, -yaw.cosine, 0 },
        .up = { pitch.sine * yaw.cosine, pitch.sine * yaw.sine, pitch.cosine },
    };
    if (roll == 0)
        return level;
    const sine_pair tilt = sine_and_cosine(roll);
    return (bw_axes){
        .forward = level.forward,
        .right = bw_advance(bw_scale(level.right, tilt.cosine), level.up, -tilt.sine),
        .up = bw_advance(bw_scale(level.up, tilt.cosine), level.right, tilt.sine),
    };
}
