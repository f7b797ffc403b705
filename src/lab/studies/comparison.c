#include "lab/studies/comparison.h"

#include <stdlib.h>
#include <string.h>

#include "lab/studies/disagreement.h"
#include "lab/studies/study.h"

static bw_subject *subject_named(bw_comparison *comparison, bw_group group, const char *name)
{
    for (int32_t i = 0; i < comparison->subjects.count; i++) {
        bw_subject *subject = &comparison->subjects.items[i];
        if (subject->group == group && strcmp(subject->name, name) == 0)
            return subject;
    }
    const int32_t count = comparison->def.map_count * BW_SIDES;
    int32_t *indices = BW_POOL_NEW(&comparison->pool, int32_t, count);
    for (int32_t i = 0; i < count; i++)
        indices[i] = BW_NONE;
    const bool always = group == BW_GROUP_SKILLS || group == BW_GROUP_MATCH;
    BW_PUSH(comparison->subjects,
            (bw_subject){ group, name,
                          bw_edits_touch(comparison->def.edits, bw_group_names[group], name),
                          .exists = { always, always }, .indices = indices });
    return &comparison->subjects.items[comparison->subjects.count - 1];
}

static void list_records(bw_comparison *comparison, bw_group group)
{
    const bool weapons = group == BW_GROUP_WEAPONS;
    for (int32_t at = 0; at < comparison->def.map_count * BW_SIDES; at++) {
        const bw_tables *tables = comparison->def.tables[at % BW_SIDES][at / BW_SIDES];
        for (int32_t i = 0; i < (weapons ? tables->weapon_count : tables->item_count); i++) {
            bw_subject *subject = subject_named(
                comparison, group, weapons ? tables->weapons[i].name : tables->items[i].name);
            subject->exists[at % BW_SIDES] = true;
            subject->indices[at] = i;
        }
    }
}

static void list_readings(bw_comparison *comparison, bw_subject *subject)
{
    subject->first_reading = comparison->readings.count;
    for (int metric = 0; metric < BW_METRIC_COUNT; metric++)
        if (bw_metrics[metric].group == subject->group)
            BW_PUSH(comparison->readings,
                    (bw_reading){ subject, (bw_metric_id)metric,
                                  .strata = BW_POOL_NEW(&comparison->pool, bw_moments,
                                                        comparison->def.map_count) });
}

/* A change to every preset, as one to `base` is, asks nothing about how they compare. */
static void list_presets(bw_comparison *comparison)
{
    const bw_roster *roster = comparison->def.roster;
    const int32_t first = comparison->subjects.count;
    bool all_edited = true;
    for (int32_t seat = 0; seat < roster->count; seat++)
        all_edited &= subject_named(comparison, BW_GROUP_SKILLS, roster->skills[seat])->is_edited;
    for (int32_t i = first; all_edited && i < comparison->subjects.count; i++)
        comparison->subjects.items[i].is_edited = false;
}

static bw_comparison *create(const bw_comparison_def *def, double risk)
{
    bw_comparison *comparison = BW_NEW(bw_comparison, 1);
    comparison->risk = risk;
    comparison->def = *def;
    comparison->lab = &def->tables[BW_AFTER][0]->lab;
    list_records(comparison, BW_GROUP_WEAPONS);
    list_presets(comparison);
    list_records(comparison, BW_GROUP_ITEMS);
    subject_named(comparison, BW_GROUP_MATCH, "");
    for (int32_t i = 0; i < comparison->subjects.count; i++)
        list_readings(comparison, &comparison->subjects.items[i]);
    return comparison;
}

/* The maps' own figures share a quarter of the risk, so that all verdicts together keep to it. */
bw_comparison *bw_comparison_create(const bw_comparison_def *def)
{
    if (def->map_count == 1)
        return create(def, BW_RISK);
    const double for_maps = BW_RISK / 4;
    bw_comparison *comparison = create(def, BW_RISK - for_maps);
    comparison->maps = BW_POOL_NEW(&comparison->pool, bw_comparison *, def->map_count);
    for (int32_t map = 0; map < def->map_count; map++) {
        bw_comparison_def own = *def;
        own.map_count = 1;
        for (int side = 0; side < BW_SIDES; side++)
            own.tables[side] += map;
        comparison->maps[map] = create(&own, for_maps / def->map_count);
    }
    return comparison;
}

static void destroy(bw_comparison *comparison)
{
    free(comparison->subjects.items);
    free(comparison->readings.items);
    bw_pool_free(&comparison->pool);
    free(comparison);
}

void bw_comparison_destroy(bw_comparison *comparison)
{
    if (!comparison)
        return;
    for (int32_t map = 0; comparison->maps && map < comparison->def.map_count; map++)
        destroy(comparison->maps[map]);
    destroy(comparison);
}

static double grain_in(const bw_fixture *fixture, bw_metric_id metric, int32_t index)
{
    const double grain = bw_metric_grain(metric, fixture->tables, index);
    /* However slow an item is to return, one pickup takes it away for a match at most. */
    return metric == BW_ITEM_IDLE ? fmin(grain, fixture->duration_ms) : grain;
}

static void take(bw_comparison *comparison, int32_t map, int32_t side, const bw_fixture *fixture,
                 const bw_outcome *outcome)
{
    const int32_t at = map * BW_SIDES + side;
    for (int32_t i = 0; i < comparison->subjects.count; i++) {
        bw_subject *subject = &comparison->subjects.items[i];
        subject->in_play[side] =
            subject->in_play[side] ||
            bw_subject_took_part(subject->group, subject->indices[at], fixture, outcome);
    }
    bool are_identical_pairs = true;
    for (int32_t i = 0; i < comparison->readings.count; i++) {
        bw_reading *reading = &comparison->readings.items[i];
        const bw_subject_key key = { reading->subject->name, reading->subject->indices[at] };
        const bw_ratio now = bw_metric_read(reading->metric, key, fixture, outcome);
        reading->grains[side] =
            fmax(reading->grains[side], grain_in(fixture, reading->metric, key.index));
        if (side == BW_AFTER)
            bw_moments_add(&reading->strata[map], reading->pending, now);
        are_identical_pairs = are_identical_pairs && now.part == reading->pending.part &&
                              now.whole == reading->pending.whole;
        reading->pending = now;
    }
    comparison->pairs += side == BW_AFTER;
    comparison->identical_pairs += side == BW_AFTER && are_identical_pairs;
}

void bw_comparison_take(bw_comparison *comparison, int64_t number, const bw_fixture *fixture,
                        const bw_outcome *outcome)
{
    const int32_t side = (int32_t)(number % BW_SIDES);
    take(comparison, fixture->map, side, fixture, outcome);
    if (comparison->maps)
        take(comparison->maps[fixture->map], 0, side, fixture, outcome);
}

bool bw_comparison_has_no_change(const bw_comparison *comparison)
{
    return comparison->def.is_paired && !bw_edits_reach_play(comparison->def.edits);
}

bool bw_reading_is_headline(const bw_reading *reading)
{
    const bw_metric_id metric = reading->metric;
    return metric == BW_WEAPON_KILL_SHARE || metric == BW_SKILL_KILL_SHARE ||
           metric == BW_MATCH_PACE ||
           (metric == BW_ITEM_PICKUPS && reading->subject->is_edited &&
            bw_subject_is_on_both_sides(reading->subject));
}

/* The risk is dealt out by what was edited, never by what the matches showed. Each tier has half of
 * what the one before it left, so the question that was asked is answered soonest. */
typedef enum tier { TIER_EDITED, TIER_HEADLINE, TIER_DETAIL, TIERS } tier;

static tier tier_of(const bw_reading *reading)
{
    if (!bw_reading_is_headline(reading))
        return reading->subject->is_edited ? TIER_HEADLINE : TIER_DETAIL;
    return reading->subject->is_edited ? TIER_EDITED : TIER_HEADLINE;
}

static void deal_risk(const bw_comparison *comparison, double risks[TIERS])
{
    int32_t counts[TIERS] = { 0 };
    for (int32_t i = 0; i < comparison->readings.count; i++) {
        const bw_reading *reading = &comparison->readings.items[i];
        counts[tier_of(reading)] += bw_subject_is_in_play(reading->subject);
    }
    double left = comparison->risk;
    for (int rank = 0; rank < TIERS; rank++) {
        if (counts[rank] > 0 && rank < TIER_DETAIL)
            left /= 2;
        risks[rank] = left / bw_imax(1, counts[rank]);
    }
}

static void judge_reading(const bw_comparison *comparison, bw_reading *reading, double risk)
{
    const bw_lab *lab = comparison->lab;
    const bw_metric *metric = &bw_metrics[reading->metric];
    const bw_subject *subject = reading->subject;
    bw_contrast *contrast = &reading->contrast;
    *contrast = bw_contrast_of(reading->strata, comparison->def.map_count, reading->grains);
    const double size = fmax(contrast->sides[BW_BEFORE].value, contrast->sides[BW_AFTER].value);
    reading->margin = metric->is_share ? lab->margin.share : lab->margin.rate * size;
    /* What nobody could have is not rare but absent, and that is known exactly. */
    const bw_estimate exact = bw_known_exactly(0);
    for (int side = 0; side < BW_SIDES; side++)
        if (!subject->in_play[side] && !isnan(contrast->sides[side].value))
            contrast->sides[side] = exact;
    if (bw_comparison_has_no_change(comparison) ||
        (!bw_subject_is_in_play(subject) && !isnan(contrast->change.value))) {
        contrast->change = exact;
        reading->verdict = BW_SAME;
    } else {
        reading->verdict = bw_judge(contrast, risk, reading->margin, lab);
    }
}

static bw_bounds bounds_of(const bw_reading *reading, int side)
{
    return bw_side_bounds(reading->contrast.sides[side], bw_metrics[reading->metric].is_share);
}

static bool is_surely_above(const bw_reading *reading, int side, double level)
{
    return bounds_of(reading, side).low > level;
}

static bw_standing weapon_standing(const bw_comparison *comparison, const bw_reading *share,
                                   int side)
{
    int32_t rivals = 0;
    for (int32_t i = 0; i < comparison->subjects.count; i++)
        rivals += comparison->subjects.items[i].group == BW_GROUP_WEAPONS &&
                  comparison->subjects.items[i].in_play[side];
    const bw_lab *lab = comparison->lab;
    if (is_surely_above(
            share, side,
            fmax(lab->weapons.dominant_share, lab->weapons.dominant_ratio / (double)rivals)))
        return BW_STANDING_DOMINANT;
    return bounds_of(share, side).high < lab->weapons.dead_share ? BW_STANDING_DEAD
                                                                 : BW_STANDING_FAIR;
}

static bw_standing standing_of(const bw_comparison *comparison, const bw_subject *subject, int side)
{
    const bw_reading *first = &comparison->readings.items[subject->first_reading];
    if (!subject->in_play[side] || comparison->pairs < comparison->lab->stopping.fewest_pairs)
        return BW_STANDING_FAIR;
    if (subject->group == BW_GROUP_WEAPONS)
        return weapon_standing(comparison, first, side);
    if (subject->group != BW_GROUP_ITEMS)
        return BW_STANDING_FAIR;
    if (is_surely_above(first + (BW_ITEM_PAYOFF - BW_ITEM_PICKUPS), side,
                        comparison->lab->items.dominant_payoff))
        return BW_STANDING_DOMINANT;
    return is_surely_above(first + (BW_ITEM_IDLE - BW_ITEM_PICKUPS), side,
                           comparison->lab->items.dead_idle)
               ? BW_STANDING_DEAD
               : BW_STANDING_FAIR;
}

static void judge(bw_comparison *comparison)
{
    double risks[TIERS];
    deal_risk(comparison, risks);
    for (int32_t i = 0; i < comparison->readings.count; i++) {
        bw_reading *reading = &comparison->readings.items[i];
        judge_reading(comparison, reading, risks[tier_of(reading)]);
    }
    for (int32_t i = 0; i < comparison->subjects.count; i++)
        for (int side = 0; side < BW_SIDES; side++)
            comparison->subjects.items[i].standing[side] =
                standing_of(comparison, &comparison->subjects.items[i], side);
}

void bw_comparison_judge(bw_comparison *comparison)
{
    judge(comparison);
    for (int32_t map = 0; comparison->maps && map < comparison->def.map_count; map++)
        judge(comparison->maps[map]);
}

static double wanted_precision(const bw_comparison *comparison)
{
    double largest = 0;
    for (int32_t i = 0; i < comparison->readings.count; i++) {
        const bw_reading *reading = &comparison->readings.items[i];
        if (reading->metric == BW_WEAPON_KILL_SHARE && bw_has_moved(reading->verdict))
            largest = fmax(largest, fabs(reading->contrast.change.value));
    }
    const bw_lab *lab = comparison->lab;
    return fmax(lab->stopping.precision, lab->stopping.relative_precision * largest);
}

static bool is_clear_on_the_whole(const bw_comparison *comparison)
{
    if (comparison->pairs < comparison->lab->stopping.fewest_pairs)
        return false;
    const double precision = wanted_precision(comparison);
    bool any_moved = false;
    bool any_open = false;
    for (int32_t i = 0; i < comparison->readings.count; i++) {
        const bw_reading *reading = &comparison->readings.items[i];
        if (!bw_reading_is_headline(reading) || !bw_subject_is_in_play(reading->subject))
            continue;
        /* A rate of nothing on both sides has no size that a margin could be a share of. */
        if (isnan(reading->contrast.change.value) || reading->margin == 0)
            continue;
        if (reading->subject->is_edited && reading->verdict == BW_UNCLEAR)
            return false;
        /* Stopping at the first lucky streak would overstate the change, and hide who gained. */
        if (reading->metric == BW_WEAPON_KILL_SHARE &&
            bw_estimate_reach(reading->contrast.change) > precision)
            return false;
        any_moved |= bw_has_moved(reading->verdict);
        any_open |= reading->verdict == BW_UNCLEAR;
    }
    return any_moved || !any_open;
}

uint64_t bw_comparison_doubts(const bw_comparison *comparison)
{
    const int32_t count = comparison->def.map_count;
    if (!is_clear_on_the_whole(comparison))
        return bw_all_maps(count);
    uint64_t doubts = 0;
    for (int32_t map = 0; comparison->maps && map < count; map++) {
        const bw_comparison *own = comparison->maps[map];
        if (own->pairs < comparison->lab->maps.fewest_pairs ||
            (own->pairs < comparison->lab->maps.most_pairs &&
             bw_disagreement_of(comparison, own, count).is_suspected))
            doubts |= (uint64_t)1 << map;
    }
    return doubts;
}
