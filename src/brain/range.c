#include "brain/range.h"

#include "brain/mind.h"

static float rate_of(const bw_bot *bot, int32_t weapon, const bw_situation *situation)
{
    if (weapon == BW_NONE)
        return 0;
    const bw_prospect prospect = bw_prospect_of(bot, weapon, situation);
    return bw_damage_rate(&prospect);
}

float bw_wanted_range(const bw_bot *bot)
{
    const bw_rules *rules = &bot->tables->rules;
    if (bot->weapon == BW_NONE || bot->experience.records[bot->weapon].reach < rules->zones.close)
        return 0;
    float best = rules->zones.close;
    float most = -INFINITY;
    for (int32_t zone = 0; zone < BW_ZONE_DISTANCES; zone++) {
        const bw_situation situation = bw_situation_at(rules, bw_zone_distance(rules, zone), 0);
        const float own = rate_of(bot, bot->weapon, &situation);
        /* The enemy is taken to be as good with its weapon as the bot would be. */
        const float theirs = rate_of(bot, bot->awareness.tracks[bot->enemy].weapon, &situation);
        const float edge = own - bot->skill.footwork.caution * theirs;
        if (own > 0 && edge > most) {
            most = edge;
            best = situation.distance;
        }
    }
    return best * bot->skill.footwork.range;
}
