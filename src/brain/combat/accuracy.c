#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "brain/combat/seeds.h"
#include "brain/mind.h"

void bw_experience_bind(bw_bot *bot, const bw_tables *old)
{
    const bw_tables *tables = bot->tables;
    bw_weapon_record *records = BW_NEW(bw_weapon_record, tables->weapon_count);
    for (int32_t i = 0; i < tables->weapon_count; i++) {
        const bw_weapon *weapon = &tables->weapons[i];
        const int32_t before = old ? bw_tables_weapon(old, weapon->name) : BW_NONE;
        if (before != BW_NONE)
            records[i] = bot->experience.records[before];
        records[i].reach = bw_weapon_reach(&tables->rules, weapon);
    }
    free(bot->experience.records);
    bot->experience.records = records;
    bot->experience.pending_count = 0;
}

void bw_experience_reseed(bw_bot *bot)
{
    const bw_tables *tables = bot->tables;
    for (int32_t i = 0; i < tables->weapon_count; i++) {
        const bw_weapon *weapon = &tables->weapons[i];
        bw_weapon_record *record = &bot->experience.records[i];
        record->per_second.is_current = false;
        for (int32_t zone = 0; zone < BW_ZONES; zone++) {
            record->hits[zone].seed = bw_seed_hit_rate(&tables->rules, &bot->skill, weapon, zone);
            record->firing[zone].seed = bw_seed_fire_rate(&bot->skill, weapon, zone);
        }
    }
}

static void learn(bw_evidence *zones, const bw_situation *situation, float seconds, float success)
{
    for (int32_t i = 0; i < BW_COUNT(situation->zones); i++) {
        zones[situation->zones[i]].tried += situation->shares[i] * seconds;
        zones[situation->zones[i]].succeeded += situation->shares[i] * seconds * success;
    }
}

float bw_seed_weight(const bw_bot *bot, int32_t weapon)
{
    return bw_seconds(bot->tables->weapons[weapon].seed_weight_ms) *
           bot->skill.learning.trust_in_seeds;
}

bw_rates bw_experience_rates(const bw_bot *bot, int32_t weapon, const bw_situation *situation)
{
    const bw_weapon_record *record = &bot->experience.records[weapon];
    const float weight = bw_seed_weight(bot, weapon);
    bw_rates rates = { 0 };
    for (int32_t i = 0; i < BW_COUNT(situation->zones); i++) {
        const bw_evidence *hits = &record->hits[situation->zones[i]];
        const bw_evidence *firing = &record->firing[situation->zones[i]];
        if (situation->shares[i] == 0)
            continue;
        const float part = situation->shares[i] / (weight + hits->tried);
        rates.hit += part * (hits->seed * weight + hits->succeeded);
        rates.learned += part * hits->tried;
        rates.fire += situation->shares[i] * (firing->seed * weight + firing->succeeded) /
                      (weight + firing->tried);
    }
    return rates;
}

float bw_prefire_luck(const bw_bot *bot, int32_t weapon)
{
    const bw_evidence *prefire = &bot->experience.records[weapon].prefire;
    const float weight = bw_max(bw_seed_weight(bot, weapon) * bot->skill.prefire.comes, 1e-3F);
    return (weight + prefire->succeeded) / (weight + prefire->tried);
}

static bool counts_for_fire_rate(const bw_bot *bot, int32_t weapon)
{
    const float distance = bot->gaze.situation.distance;
    return bot->gaze.reason == BW_LOOK_ENEMY && weapon != BW_NONE &&
           !bw_is_off(bot, BW_SWITCH_LEARNING) &&
           distance <= bot->experience.records[weapon].reach &&
           distance >= bw_unsafe_distance(bot, &bot->tables->weapons[weapon]);
}

void bw_experience_note_aim(bw_bot *bot)
{
    const bw_self *self = bot->now.self;
    if (self->switching || self->weapon != bot->weapon || !counts_for_fire_rate(bot, self->weapon))
        return;
    bw_weapon_record *record = &bot->experience.records[self->weapon];
    learn(record->firing, &bot->gaze.situation, bot->now.seconds, 0);
    record->per_second.is_current = false;
}

static void score(bw_bot *bot, int32_t index, float landed)
{
    bw_experience *experience = &bot->experience;
    const bw_pending_shot *shot = &experience->pending[index];
    const bw_weapon *weapon = &bot->tables->weapons[shot->weapon];
    if (landed > 0)
        bw_enemy_health_note_hit(bot, shot->seat,
                                 landed * bw_own_power(bot) * bw_full_damage(weapon) *
                                     bw_falloff(weapon, shot->situation.distance));
    bw_weapon_record *record = &experience->records[shot->weapon];
    const float seconds = bw_is_off(bot, BW_SWITCH_LEARNING) ? 0 : bw_reload_seconds(weapon);
    if (shot->expected > 0) {
        record->prefire.tried += seconds * shot->expected;
        record->prefire.succeeded += seconds * landed;
    } else {
        learn(record->hits, &shot->situation, seconds, landed);
    }
    record->per_second.is_current = false;
    experience->pending_count--;
    memmove(&experience->pending[index], &experience->pending[index + 1],
            (size_t)(experience->pending_count - index) * sizeof *shot);
}

void bw_experience_note_shot(bw_bot *bot, int32_t weapon)
{
    bw_experience *experience = &bot->experience;
    const bool at_place = bot->gaze.reason == BW_LOOK_PREFIRE && bot->enemy != BW_NONE;
    if ((bot->gaze.reason != BW_LOOK_ENEMY && !at_place) || weapon == BW_NONE)
        return;
    const bw_situation situation =
        at_place ? bw_situation_between(&bot->tables->rules, bot->now.eye, bot->gaze.aim.point)
                 : bot->gaze.situation;
    /* A shot counts for its whole reload, even if the target is by then behind a wall. That time is
     * free, and is what makes slow weapons good where enemies come and go. */
    for (int32_t i = 0;
         i < BW_COUNT(bot->gaze.situation.zones) && counts_for_fire_rate(bot, weapon); i++)
        experience->records[weapon].firing[bot->gaze.situation.zones[i]].succeeded +=
            bot->gaze.situation.shares[i] * bw_reload_seconds(&bot->tables->weapons[weapon]);
    if (experience->pending_count == BW_SHOTS_IN_FLIGHT)
        score(bot, 0, 0);
    const bw_weapon *row = &bot->tables->weapons[weapon];
    /* A missile that has flown well past its target will not hit it, unless it can come back. */
    const int32_t passed_ms =
        bw_ms(bot->skill.learning.miss_distance * situation.distance / row->speed) + BW_TICK_MS;
    const int32_t life_ms = row->bounce > 0 || row->guidance == BW_SEEKER || bw_is_mortar(bot, row)
                                ? row->fuse_ms + BW_TICK_MS
                                : passed_ms;
    experience->pending[experience->pending_count++] =
        (bw_pending_shot){ weapon, at_place ? bot->enemy : bot->gaze.seat,
                           bot->now.time_ms + (row->kind == BW_PROJECTILE ? life_ms : 0), situation,
                           at_place ? bot->prefire.share : 0 };
}

static bool heard_a_hit(const bw_bot *bot)
{
    return bot->now.self->hits != bot->experience.hits;
}

/* The beep does not say how hard the hit was, so that is judged from where the missile burst. */
static float share_of_blast(const bw_bot *bot, const bw_pending_shot *shot, bw_vec3 origin)
{
    const bw_weapon *weapon = &bot->tables->weapons[shot->weapon];
    const bw_box box = bw_box_at(bw_player_box(&bot->tables->rules.movement, false),
                                 bot->awareness.tracks[shot->seat].origin);
    const float gap = bw_distance(origin, bw_box_nearest(box, origin));
    const float nearness = 1 - gap / bw_max(weapon->splash_radius, 1);
    const bool direct = weapon->splash_damage == 0 || gap < bot->tables->rules.movement.half_width;
    /* A blast that beeps though the target seemed out of reach has caught someone, somehow. */
    const float damage = direct ? (float)weapon->damage
                                : (float)weapon->splash_damage *
                                      (nearness > 0 ? nearness : bot->skill.learning.surprise_hit);
    return damage * (float)weapon->pellets / bw_max(bw_full_damage(weapon), 1) *
           (weapon->pellets > 1
                ? bw_pellet_share(&bot->tables->rules, weapon, shot->situation.distance)
                : 1);
}

void bw_experience_note_burst(bw_bot *bot, int32_t weapon, bw_vec3 origin)
{
    const bw_experience *experience = &bot->experience;
    for (int32_t i = 0; i < experience->pending_count; i++) {
        if (experience->pending[i].weapon == weapon) {
            score(bot, i,
                  heard_a_hit(bot) ? share_of_blast(bot, &experience->pending[i], origin) : 0);
            return;
        }
    }
}

void bw_experience_settle(bw_bot *bot)
{
    bw_experience *experience = &bot->experience;
    for (int32_t i = experience->pending_count - 1; i >= 0; i--) {
        const bw_pending_shot *shot = &experience->pending[i];
        const bw_weapon *weapon = &bot->tables->weapons[shot->weapon];
        if (shot->due_ms > bot->now.time_ms)
            continue;
        float landed = weapon->kind != BW_PROJECTILE && heard_a_hit(bot);
        if (landed > 0 && weapon->pellets > 1)
            landed = bw_pellet_share(&bot->tables->rules, weapon, shot->situation.distance);
        else if (landed > 0)
            landed = bw_usual_share(&bot->tables->rules, weapon, shot->situation.distance);
        score(bot, i, landed);
    }
    experience->hits = bot->now.self->hits;
}

/* False if there was nothing to fade. */
static bool fade(bw_evidence *zones, int32_t count, float kept)
{
    bool any = false;
    for (int32_t zone = 0; zone < count; zone++) {
        any |= zones[zone].tried > 0;
        /* Ever smaller numbers would end among the denormals, which are slow. */
        const float share = zones[zone].tried > 1e-6F ? kept : 0;
        zones[zone].tried *= share;
        zones[zone].succeeded *= share;
    }
    return any;
}

void bw_experience_fade(bw_bot *bot)
{
    /* Fading in steps only saves time: the half-life is the same for any number of them. */
    enum { STEPS_PER_HALF_LIFE = 16 };
    bw_experience *experience = &bot->experience;
    const int32_t half_life_ms = bot->skill.learning.half_life_ms;
    const int32_t elapsed_ms = bot->now.time_ms - experience->faded_ms;
    if (elapsed_ms < half_life_ms / STEPS_PER_HALF_LIFE)
        return;
    experience->faded_ms = bot->now.time_ms;
    const float kept = bw_exp(-bw_log(2) * (float)elapsed_ms / (float)half_life_ms);
    bw_traffic_fade(bot, kept);
    for (int32_t i = 0; i < bot->tables->weapon_count; i++) {
        bw_weapon_record *record = &experience->records[i];
        record->per_second.is_current &= !fade(record->hits, BW_ZONES, kept);
        record->per_second.is_current &= !fade(record->firing, BW_ZONES, kept);
        record->per_second.is_current &= !fade(&record->prefire, 1, kept);
    }
}
