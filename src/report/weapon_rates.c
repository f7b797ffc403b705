#include "report/weapon_rates.h"

#include <assert.h>
#include <stdlib.h>

#include "base/json.h"
#include "brain/combat/seeds.h"
#include "brain/mind.h"
#include "report/values.h"

enum { RANGE_STEPS = 48 };
/** A bw_evidence, in millionths. */
typedef struct evidence {
    int64_t seed, tried, succeeded;
} evidence;

typedef struct bw_zone_sums {
    evidence hits, firing;
} zone_sums;

static const double million = 1e6;

static evidence counted(const bw_evidence *learned)
{
    return (evidence){ llround(learned->seed * million), llround(learned->tried * million),
                       llround(learned->succeeded * million) };
}

static void add_evidence(evidence *sum, evidence more)
{
    sum->seed += more.seed;
    sum->tried += more.tried;
    sum->succeeded += more.succeeded;
}

static void make_room(bw_weapon_rates *weapon_rates, int32_t count)
{
    if (!weapon_rates->sums)
        *weapon_rates = (bw_weapon_rates){ BW_NEW(zone_sums, count), count, 0 };
    assert(weapon_rates->count == count);
}

void bw_weapon_rates_add_bot(bw_weapon_rates *weapon_rates, const bw_bot *bot)
{
    make_room(weapon_rates, bot->tables->weapon_count * BW_ZONES);
    weapon_rates->bots++;
    for (int32_t i = 0; i < weapon_rates->count; i++) {
        const bw_weapon_record *record = &bot->experience.records[i / BW_ZONES];
        add_evidence(&weapon_rates->sums[i].hits, counted(&record->hits[i % BW_ZONES]));
        add_evidence(&weapon_rates->sums[i].firing, counted(&record->firing[i % BW_ZONES]));
    }
}

void bw_weapon_rates_add_match(bw_weapon_rates *weapon_rates, const bw_match *match)
{
    for (int32_t seat = 0; seat < bw_match_snapshot(match)->player_count; seat++)
        bw_weapon_rates_add_bot(weapon_rates, bw_match_bot(match, seat));
}

void bw_weapon_rates_add(bw_weapon_rates *weapon_rates, const bw_weapon_rates *more)
{
    if (!more->sums)
        return;
    make_room(weapon_rates, more->count);
    weapon_rates->bots += more->bots;
    for (int32_t i = 0; i < more->count; i++) {
        add_evidence(&weapon_rates->sums[i].hits, more->sums[i].hits);
        add_evidence(&weapon_rates->sums[i].firing, more->sums[i].firing);
    }
}

void bw_weapon_rates_free(bw_weapon_rates *weapon_rates)
{
    free(weapon_rates->sums);
    *weapon_rates = (bw_weapon_rates){ 0 };
}

/* The seed counts once, as it would for one bot that had fired all these shots. */
static float rate_of(const evidence *sum, const bw_weapon *weapon, int64_t bots)
{
    const double weight = bw_seconds(weapon->seed_weight_ms);
    const double seed = (double)sum->seed / million / (double)bots;
    return (float)((seed * weight + (double)sum->succeeded / million) /
                   (weight + (double)sum->tried / million));
}

typedef struct rates {
    float hit[BW_ZONES], fire[BW_ZONES];
} rates;

static float time_to_kill(const bw_rules *rules, const bw_weapon *weapon, const rates *known,
                          float distance)
{
    if (distance > bw_weapon_reach(rules, weapon))
        return INFINITY;
    const bw_situation situation = bw_situation_at(rules, distance, 0);
    float hit = 0;
    float fire = 0;
    for (int32_t i = 0; i < BW_COUNT(situation.zones); i++) {
        hit += situation.shares[i] * known->hit[situation.zones[i]];
        fire += situation.shares[i] * known->fire[situation.zones[i]];
    }
    const bw_weapon_estimate estimate = bw_estimate_from_rates(rules, weapon, distance, hit, fire);
    return bw_time_to_kill(&estimate, (float)rules->spawning.health);
}

static float range_at(const bw_rules *rules, int32_t step)
{
    return roundf(rules->zones.distant * (float)(step + 1) / RANGE_STEPS);
}

static json_t *weapon_json(const bw_weapon_rates *weapon_rates, const bw_tables *tables,
                           int32_t index)
{
    const bw_weapon *weapon = &tables->weapons[index];
    rates known;
    json_t *zones = json_array();
    for (int32_t zone = 0; zone < BW_ZONES; zone++) {
        const zone_sums *sums = &weapon_rates->sums[index * BW_ZONES + zone];
        known.hit[zone] = rate_of(&sums->hits, weapon, weapon_rates->bots);
        known.fire[zone] = rate_of(&sums->firing, weapon, weapon_rates->bots);
        const double seconds = (double)sums->hits.tried / million;
        json_array_append_new(
            zones,
            json_pack("{s:o, s:o, s:o, s:o}", "hit",
                      bw_json_rounded(known.hit[zone], BW_PAGE_DECIMALS), "fire",
                      bw_json_rounded(known.fire[zone], BW_PAGE_DECIMALS), "seconds",
                      bw_json_rounded(seconds, BW_PAGE_DECIMALS), "learned",
                      bw_json_rounded(seconds / (seconds + bw_seconds(weapon->seed_weight_ms)),
                                      BW_PAGE_DECIMALS)));
    }
    json_t *times = json_array();
    for (int32_t step = 0; step < RANGE_STEPS; step++)
        json_array_append_new(times, bw_json_rounded(time_to_kill(&tables->rules, weapon, &known,
                                                                  range_at(&tables->rules, step)),
                                                     BW_PAGE_DECIMALS));
    return json_pack("{s:o, s:o, s:o}", "name", bw_json_printable(weapon->name), "zones", zones,
                     "time_to_kill", times);
}

json_t *bw_weapon_rates_json(const bw_weapon_rates *weapon_rates, const bw_tables *tables)
{
    json_t *distances = json_array();
    for (int32_t i = 0; i < BW_ZONE_DISTANCES; i++)
        json_array_append_new(
            distances, bw_json_rounded(bw_zone_distance(&tables->rules, i), BW_PAGE_DECIMALS));
    json_t *ranges = json_array();
    for (int32_t step = 0; step < RANGE_STEPS; step++)
        json_array_append_new(ranges,
                              bw_json_rounded(range_at(&tables->rules, step), BW_PAGE_DECIMALS));
    json_t *weapons = json_array();
    for (int32_t i = 0; i < weapon_rates->count / BW_ZONES; i++)
        json_array_append_new(weapons, weapon_json(weapon_rates, tables, i));
    return json_pack("{s:i, s:o, s:o, s:o}", "health", tables->rules.spawning.health, "distances",
                     distances, "ranges", ranges, "weapons", weapons);
}
