#include "brain/combat/range.h"

#include "brain/mind.h"

float bw_wanted_range(const bw_bot *bot)
{
    const bw_rules *rules = &bot->tables->rules;
    const bw_record *records = bot->experience.records;
    if (bot->weapon == BW_NONE || records[bot->weapon].reach < rules->zones.close)
        return 0;
    const int32_t other = bot->awareness.tracks[bot->enemy].weapon;
    float best = rules->zones.close;
    float most = -INFINITY;
    for (int32_t zone = 0; zone < BW_ZONE_DISTANCES; zone++) {
        const float own = records[bot->weapon].pace.damage[zone];
        /* The enemy is taken to be as good with its weapon as the bot would be. */
        const float theirs = other == BW_NONE ? 0 : records[other].pace.damage[zone];
        const float edge = own - bot->skill.footwork.caution * theirs;
        if (own > 0 && edge > most) {
            most = edge;
            best = bw_zone_distance(rules, zone);
        }
    }
    return best * bot->skill.footwork.range;
}
