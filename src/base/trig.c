#include "base/trig.h"

#include "base/lanes.h"

static const float radians_per_degree = BW_PI / 180;
static const float log_two = 0.69314718056F;

typedef struct sine_pair {
    float sine, cosine;
} sine_pair;

/* Taylor series within 45 degrees of the nearest axis, so right angles come out exact. A cosine is
 * the sine of a quarter turn more, so two angles' sines and cosines cost no more than one. */
BW_INLINE bw_lanes sines_and_cosines(float first, float second)
{
    const bw_lanes degrees = { first, first, second, second };
    const bw_lanes half =
        (bw_lanes)(((bw_lane_mask)degrees & INT32_MIN) | (bw_lane_mask)bw_lanes_all(0.5F));
    const bw_lane_mask nearest = __builtin_convertvector(degrees * (1.F / 90) + half, bw_lane_mask);
    const bw_lanes x =
        (degrees - __builtin_convertvector(nearest, bw_lanes) * 90) * radians_per_degree;
    const bw_lanes q = x * x;
    const bw_lanes s =
        x + x * q * (-1.F / 6 + q * (1.F / 120 + q * (-1.F / 5040 + q * (1.F / 362880))));
    const bw_lanes c = 1 + q * (-0.5F + q * (1.F / 24 + q * (-1.F / 720 + q * (1.F / 40320))));
    const bw_lane_mask quarter = (nearest & 3) + (bw_lane_mask){ 0, 1, 0, 1 };
    const bw_lane_mask sign = ((quarter & 2) != 0) & INT32_MIN;
    return (bw_lanes)((bw_lane_mask)bw_lanes_pick((quarter & 1) == 0, s, c) ^ sign);
}

static sine_pair sine_and_cosine(float degrees)
{
    const bw_lanes both = sines_and_cosines(degrees, degrees);
    return (sine_pair){ both[0], both[1] };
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

/* For a slope of `rise` over `run`, from 0 to 1. Above tan(22.5) the series is taken about 45
 * degrees instead. */
static float arctangent(float rise, float run)
{
    const float steep = (float)(rise > 0.41421356F * run);
    const float x = (rise - steep * run) / (run + steep * rise);
    const float q = x * x;
    const float tail = 1.F / 9 + q * (-1.F / 11 + q * (1.F / 13));
    const float radians = x + x * q * (-1.F / 3 + q * (1.F / 5 + q * (-1.F / 7 + q * tail)));
    return radians * (180 / BW_PI) + steep * 45;
}

/* Signs are copied, because which way a direction points is the least predictable of branches. */
float bw_atan2(float y, float x)
{
    const float across = fabsf(x);
    const float up = fabsf(y);
    if (across + up == 0)
        return 0;
    const float shallow = arctangent(bw_min(across, up), bw_max(across, up));
    const float acute = 90 * (float)(up > across) + copysignf(shallow, across - up);
    /* Adding 0 turns -0 into 0. */
    return copysignf(180 * (float)(x < 0) + copysignf(acute, x + 0.F), y + 0.F);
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
    const bw_lanes all = sines_and_cosines(angles.pitch, angles.yaw);
    const sine_pair pitch = { all[0], all[1] }, yaw = { all[2], all[3] };
    return bw_v3(pitch.cosine * yaw.cosine, pitch.cosine * yaw.sine, -pitch.sine);
}

bw_axes bw_axes_of(bw_angles angles, float roll)
{
    const bw_lanes all = sines_and_cosines(angles.pitch, angles.yaw);
    const sine_pair pitch = { all[0], all[1] }, yaw = { all[2], all[3] };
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
