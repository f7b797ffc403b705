#include "brain/combat/zones.h"

#include "base/trig.h"

bw_situation bw_situation_at(const bw_rules *rules, float distance, float pitch)
{
    int32_t near = 0;
    while (near < BW_ZONE_DISTANCES - 2 && distance > bw_zone_distance(rules, near + 1))
        near++;
    const float start = bw_zone_distance(rules, near);
    const float span = bw_max(bw_zone_distance(rules, near + 1) - start, 1);
    const float out = bw_clamp((distance - start) / span, 0, 1);
    const float steep = bw_min(fabsf(pitch) / rules->zones.pitch, 1);
    const int32_t level = BW_PITCH_LEVEL * BW_ZONE_DISTANCES + near;
    const int32_t tilted = (pitch < 0 ? BW_PITCH_UP : BW_PITCH_DOWN) * BW_ZONE_DISTANCES + near;
    return (bw_situation){
        distance,
        { level, level + 1, tilted, tilted + 1 },
        { (1 - out) * (1 - steep), out * (1 - steep), (1 - out) * steep, out * steep },
    };
}

bw_situation bw_situation_between(const bw_rules *rules, bw_vec3 from, bw_vec3 to)
{
    const bw_vec3 gap = bw_sub(to, from);
    return bw_situation_at(rules, bw_length(gap), bw_atan2(-gap.z, bw_length(bw_flat(gap))));
}
