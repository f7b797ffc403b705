#include "brain/combat/arc.h"

#include "base/scalar.h"

/* Below zero when no aim, however low, is lifted to so flat a launch. */
static float loft_spare(const bw_weapon *weapon, bw_vec3 launch)
{
    return 1 - bw_squared(weapon->loft) * (1 - bw_squared(launch.z));
}

bw_arc bw_arc_across(const bw_weapon *weapon, bw_vec3 gap, bool high)
{
    const float flat = bw_length(bw_flat(gap));
    const float square = bw_squared(weapon->speed);
    const float spare = bw_squared(square) -
                        weapon->gravity * (weapon->gravity * bw_squared(flat) + 2 * gap.z * square);
    const float rise =
        spare > 0 ? (square + (high ? sqrtf(spare) : -sqrtf(spare))) / weapon->gravity : flat;
    const bw_vec3 way = bw_v3(gap.x, gap.y, rise);
    const bw_vec3 launch = bw_unit(way);
    const bool can_throw = loft_spare(weapon, launch) >= 0 && (weapon->loft < 1 || launch.z > 0);
    return (bw_arc){ launch, bw_length(way) / weapon->speed, spare > 0 && can_throw };
}

bw_vec3 bw_without_loft(const bw_weapon *weapon, bw_vec3 launch)
{
    const float length = weapon->loft * launch.z + sqrtf(bw_max(loft_spare(weapon, launch), 0));
    return bw_raised(bw_scale(launch, length), -weapon->loft);
}
