#include "lab/studies/disagreement.h"

#include <string.h>

#include "base/json.h"

bool bw_changes_are_unlike(double a, double b, double margin, const bw_lab *lab)
{
    const double likeness = fabs(a) > fabs(b) ? b / a : a / b;
    return likeness < lab->maps.likeness && fabs(a - b) > margin;
}

static double after(const bw_reading *reading)
{
    return reading->contrast.sides[BW_AFTER].value;
}

static const bw_reading *top_weapon(const bw_comparison *comparison)
{
    const bw_reading *top = NULL;
    for (int32_t i = 0; i < comparison->readings.count; i++) {
        const bw_reading *reading = &comparison->readings.items[i];
        if (reading->metric == BW_WEAPON_KILL_SHARE && after(reading) > (top ? after(top) : 0))
            top = reading;
    }
    return top;
}

static void find_top(const bw_comparison *whole, const bw_comparison *part, bw_disagreement *out)
{
    const bw_reading *own = top_weapon(part), *usual = top_weapon(whole);
    const double gap = whole->lab->maps.gap;
    if (!own || !usual || after(own) < after(usual) + gap)
        return;
    if (bw_side_bounds(own->contrast.sides[BW_AFTER], true).low > after(usual) + gap / 2) {
        out->top = own;
        out->whole_top = usual;
    } else {
        out->is_suspected = true;
    }
}

static const bw_reading *namesake(const bw_comparison *comparison, const bw_reading *other)
{
    for (int32_t i = 0; i < comparison->readings.count; i++) {
        const bw_reading *reading = &comparison->readings.items[i];
        if (reading->metric == other->metric &&
            strcmp(reading->subject->name, other->subject->name) == 0)
            return reading;
    }
    return NULL;
}

/* The kills that an edited weapon loses go to whatever else a map has, which is no disagreement. So
 * the others are asked about only when the edit is to none of them. */
static bool is_asked_about(const bw_comparison *comparison, const bw_reading *reading)
{
    bool any_edited = false;
    for (int32_t i = 0; i < comparison->subjects.count; i++)
        any_edited |= comparison->subjects.items[i].is_edited;
    return bw_reading_is_headline(reading) && bw_subject_is_in_play(reading->subject) &&
           (!any_edited || reading->subject->is_edited || reading->metric == BW_MATCH_PACE);
}

static int32_t count_asked(const bw_comparison *comparison)
{
    int32_t count = 0;
    for (int32_t i = 0; i < comparison->readings.count; i++)
        count += is_asked_about(comparison, &comparison->readings.items[i]);
    return count;
}

static bool seem_unlike(const bw_reading *a, const bw_reading *b, const bw_lab *lab)
{
    const bw_estimate first = a->contrast.change, second = b->contrast.change;
    const bw_estimate larger = fabs(first.value) > fabs(second.value) ? first : second;
    return bw_changes_are_unlike(first.value, second.value, fmax(a->margin, b->margin), lab) &&
           fabs(larger.value) > bw_estimate_reach(larger);
}

/* One of the two must have a verdict, so that a disagreement is never a false call of its own. */
static bool are_unlike(const bw_reading *a, const bw_reading *b, int32_t choices, const bw_lab *lab)
{
    return seem_unlike(a, b, lab) && (bw_has_moved(a->verdict) || bw_has_moved(b->verdict)) &&
           bw_estimates_differ(a->contrast.change, b->contrast.change, choices);
}

bw_disagreement bw_disagreement_of(const bw_comparison *whole, const bw_comparison *part,
                                   int32_t parts)
{
    bw_disagreement found = { 0 };
    find_top(whole, part, &found);
    const int32_t choices = parts * count_asked(whole);
    double widest = 0;
    for (int32_t i = 0; i < whole->readings.count; i++) {
        const bw_reading *usual = &whole->readings.items[i];
        const bw_reading *own = is_asked_about(whole, usual) ? namesake(part, usual) : NULL;
        if (!own || !seem_unlike(usual, own, whole->lab))
            continue;
        const double width =
            fabs(usual->contrast.change.value - own->contrast.change.value) / usual->margin;
        if (!are_unlike(usual, own, choices, whole->lab)) {
            found.is_suspected = true;
        } else if (width > widest) {
            widest = width;
            found.change = own;
            found.whole_change = usual;
        }
    }
    return found;
}

void bw_disagreement_explain(const bw_disagreement *found, const char *where, const char *elsewhere,
                             json_t *sentences)
{
    bw_pool pool = { 0 };
    if (found->top)
        json_array_append_new(sentences,
                              bw_json_text(bw_pool_format(
                                  &pool,
                                  "%s the %s makes %.0f%% of kills after the change, though %s no "
                                  "weapon makes more than %.0f%%.",
                                  where, found->top->subject->name, BW_PERCENT * after(found->top),
                                  elsewhere, BW_PERCENT * after(found->whole_top))));
    if (found->change && !bw_subject_is_in_play(found->change->subject))
        json_array_append_new(sentences,
                              bw_json_text(bw_pool_format(&pool, "%s the %s cannot be had.", where,
                                                          found->change->subject->name)));
    else if (found->change)
        json_array_append_new(
            sentences,
            bw_json_text(bw_pool_format(&pool, "%s the answer differs: the %s went %s, and %s %s.",
                                        where, bw_reading_title(found->change, &pool),
                                        bw_reading_span(found->change, &pool), elsewhere,
                                        bw_reading_span(found->whole_change, &pool))));
    bw_pool_free(&pool);
}

void bw_strengths_explain(const bw_comparison *comparison, json_t *sentences)
{
    bw_pool pool = { 0 };
    for (int32_t i = 0; i < comparison->readings.count; i++) {
        const bw_reading *share = &comparison->readings.items[i];
        if (share->metric != BW_WEAPON_KILL_SHARE || !is_asked_about(comparison, share))
            continue;
        const bw_reading *weak = share + (BW_WEAPON_WEAK_SHARE - BW_WEAPON_KILL_SHARE);
        const bw_reading *strong = share + (BW_WEAPON_STRONG_SHARE - BW_WEAPON_KILL_SHARE);
        if (are_unlike(weak, strong, count_asked(comparison), comparison->lab))
            json_array_append_new(
                sentences, bw_json_text(bw_pool_format(
                               &pool,
                               "The answer differs between weak and strong bots: the %s went %s of "
                               "the weak bots' kills, and %s of the strong bots'.",
                               share->subject->name, bw_reading_span(weak, &pool),
                               bw_reading_span(strong, &pool))));
    }
    bw_pool_free(&pool);
}
