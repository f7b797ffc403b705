#include <stdlib.h>

#include "brain/mind.h"

void bw_traffic_bind(bw_bot *bot)
{
    free(bot->traffic.regions);
    bot->traffic = (bw_traffic){ .regions = BW_NEW(bw_region_traffic, bot->nav->regions.count),
                                 .region = BW_NONE,
                                 .watched = BW_NONE };
}

static void note_enemy_at(bw_bot *bot, bw_vec3 origin, float seconds)
{
    const int32_t region = bw_region_at(&bot->nav->regions, origin);
    if (region == BW_NONE)
        return;
    bot->traffic.regions[region].sighted += seconds;
    bot->traffic.all.sighted += seconds;
}

void bw_traffic_note(bw_bot *bot)
{
    bw_traffic *traffic = &bot->traffic;
    const int32_t elapsed_ms =
        bw_imin(bot->now.time_ms - traffic->noted_ms, 2 * bot->skill.thinking.plan_interval_ms);
    const float seconds = bw_seconds(elapsed_ms);
    const float engaged = bot->gaze.reason == BW_LOOK_ENEMY ? seconds : 0;
    traffic->noted_ms = bot->now.time_ms;
    traffic->region = bw_region_at(&bot->nav->regions, bot->now.self->body.origin);
    if (traffic->region == BW_NONE)
        return;
    bw_region_traffic *here = &traffic->regions[traffic->region];
    here->visited_ms = bot->now.time_ms;
    here->spent += seconds;
    here->engaged += engaged;
    traffic->all.spent += seconds;
    traffic->all.engaged += engaged;
    for (int32_t i = 0; i < BW_COUNT(bot->gaze.situation.zones); i++)
        traffic->distances[bot->gaze.situation.zones[i] % BW_ZONE_DISTANCES] +=
            engaged * bot->gaze.situation.shares[i];
    for (uint64_t seats = bot->awareness.known; seats;) {
        const bw_track *track = &bot->awareness.tracks[bw_take_seat(&seats)];
        if (!track->friendly && bot->now.time_ms - track->sensed_ms <= elapsed_ms)
            note_enemy_at(bot, track->origin, seconds);
    }
}

static float interest_of(const bw_bot *bot, int32_t region, bw_vec3 way, float edge)
{
    const bw_traffic *traffic = &bot->traffic;
    const float excess =
        traffic->regions[region].sighted - traffic->all.sighted / (float)bot->nav->regions.count;
    const bw_vec3 gap = bw_sub(bot->nav->regions.items[region].centre, bot->now.eye);
    const float distance = bw_length(gap);
    const bool ahead =
        distance > bot->skill.attention.look_ahead && bw_dot(gap, way) > edge * distance;
    return ahead ? excess / distance : 0;
}

void bw_traffic_watch(bw_bot *bot)
{
    const bw_regions *regions = &bot->nav->regions;
    const bw_vec3 way = bw_unit(bw_flat(bot->now.self->body.velocity));
    const float edge = bw_cos(bot->skill.attention.watch_angle);
    float ceiling = INFINITY;
    bot->traffic.watched = BW_NONE;
    for (int32_t try = 0; try < bot->skill.attention.watch_tries && bot->enemy == BW_NONE; try++) {
        int32_t best = BW_NONE;
        float most = 0;
        for (int32_t i = 0; i < regions->count; i++) {
            const float interest = interest_of(bot, i, way, edge);
            if (interest > most && interest < ceiling) {
                most = interest;
                best = i;
            }
        }
        if (best == BW_NONE)
            return;
        if (bw_line_is_clear(
                bw_scene_of(bot), bot->now.eye,
                bw_raised(regions->items[best].centre, bot->tables->rules.movement.eye))) {
            bot->traffic.watched = best;
            return;
        }
        ceiling = most;
    }
}

void bw_traffic_note_missing_item(bw_bot *bot, bw_vec3 origin)
{
    note_enemy_at(bot, origin, bw_seconds(bot->skill.traffic.missing_item_ms));
}

static void fade(bw_region_traffic *counts, float kept)
{
    /* The tiny additions keep ever smaller numbers out of the denormals, which are slow. */
    counts->spent = counts->spent * kept + 1e-9F;
    counts->engaged = counts->engaged * kept + 1e-9F;
    counts->sighted = counts->sighted * kept + 1e-9F;
}

void bw_traffic_fade(bw_bot *bot, float kept)
{
    fade(&bot->traffic.all, kept);
    bot->traffic.hurt = bot->traffic.hurt < 1e-9F ? 0 : bot->traffic.hurt * kept;
    for (int32_t i = 0; i < bot->nav->regions.count; i++)
        fade(&bot->traffic.regions[i], kept);
}

float bw_traffic_usual(const bw_bot *bot)
{
    const bw_region_traffic *all = &bot->traffic.all;
    const float weight = bw_seconds(bot->skill.traffic.seed_weight_ms);
    /* However quiet it has been, a fight will come, and is what everything is for. */
    return bw_max((all->engaged + bot->skill.traffic.expected * weight) / (all->spent + weight),
                  bot->skill.traffic.expected * bot->skill.traffic.least_expected);
}

/* Two signs count: how often the bot has met enemies while there, and how often it has
 * noticed enemies there. */
float bw_traffic_in(const bw_bot *bot, int32_t region)
{
    const float usual = bw_traffic_usual(bot);
    if (region == BW_NONE)
        return usual;
    const bw_region_traffic *counts = &bot->traffic.regions[region];
    const float weight = bw_seconds(bot->skill.traffic.seed_weight_ms);
    const float met = (counts->engaged + usual * weight) / (counts->spent + weight);
    const float mean = bot->traffic.all.sighted / (float)bot->nav->regions.count;
    const float sighted =
        bw_min(usual * (counts->sighted + usual * weight) / (mean + usual * weight), 1);
    return met * (1 - bot->skill.traffic.sightings) + sighted * bot->skill.traffic.sightings;
}

float bw_traffic_danger(const bw_bot *bot, float guess)
{
    const float weight = bw_seconds(bot->skill.traffic.seed_weight_ms);
    return (bot->traffic.hurt + guess * weight) / (bot->traffic.all.engaged + weight);
}

bw_lanes bw_traffic_by_distance(const bw_bot *bot)
{
    const bw_lanes seconds =
        bw_lanes_load(bot->traffic.distances) + bw_seconds(bot->skill.traffic.seed_weight_ms);
    return seconds / bw_lanes_sum(seconds);
}
