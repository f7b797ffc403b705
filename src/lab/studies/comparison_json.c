/* A comparison's figures as JSON, from which the text, the CSV and the page are all drawn. */
#include "lab/studies/comparison.h"

#include "base/json.h"

/** Five decimals, which also hides the last bits in which maths libraries differ. */
static json_t *number(double value)
{
    return bw_json_rounded(value, 5);
}

/** The low or, with a positive `sign`, the high end of a change's interval, within what is
 * possible. */
static json_t *end_of(bw_estimate estimate, double sign, double most)
{
    const double end = estimate.value + sign * bw_estimate_reach(estimate);
    return number(isfinite(end) ? fmin(fmax(end, -most), most) : end);
}

static json_t *reading_json(const bw_reading *reading)
{
    static const char *const verdicts[] = {
        [BW_UNCLEAR] = "unclear", [BW_SAME] = "same", [BW_UP] = "up", [BW_DOWN] = "down"
    };
    const bw_estimate before = reading->contrast.sides[BW_BEFORE];
    const bw_estimate after = reading->contrast.sides[BW_AFTER];
    const bw_estimate change = reading->contrast.change;
    const bool is_share = bw_metrics[reading->metric].is_share;
    const double most = is_share ? 1 : INFINITY;
    return json_pack("{so so so so so ss so so so so so}", "before", number(before.value), "after",
                     number(after.value), "change", number(change.value), "low",
                     end_of(change, -1, most), "high", end_of(change, 1, most), "verdict",
                     verdicts[reading->verdict], "margin", number(reading->margin), "before_low",
                     number(bw_side_bounds(before, is_share).low), "before_high",
                     number(bw_side_bounds(before, is_share).high), "after_low",
                     number(bw_side_bounds(after, is_share).low), "after_high",
                     number(bw_side_bounds(after, is_share).high));
}

static bool applies(const bw_reading *reading)
{
    const bool needs_mode = reading->metric == BW_MATCH_TEAM_GAP ||
                            reading->metric == BW_MATCH_CAPTURES ||
                            reading->metric == BW_MATCH_ROUNDS;
    return !needs_mode || !isnan(reading->contrast.sides[BW_AFTER].value);
}

static json_t *subject_json(const bw_comparison *comparison, const bw_subject *subject)
{
    static const char *const standings[] = {
        [BW_STANDING_DOMINANT] = "dominant", [BW_STANDING_DEAD] = "dead"
    };
    json_t *object = json_object();
    for (int32_t i = subject->first_reading; i < comparison->readings.count; i++) {
        const bw_reading *reading = &comparison->readings.items[i];
        if (reading->subject != subject)
            break;
        if (applies(reading))
            json_object_set_new(object, bw_metrics[reading->metric].key, reading_json(reading));
    }
    if (subject->group == BW_GROUP_MATCH)
        return object;
    const char *only = subject->exists[BW_AFTER] ? "after" : "before";
    const bool on_both = bw_subject_is_on_both_sides(subject);
    json_object_update_new(object, json_pack("{sb sb so so so}", "edited", subject->is_edited,
                                             "in_play", bw_subject_is_in_play(subject), "only",
                                             bw_json_text(on_both ? NULL : only), "flag_before",
                                             bw_json_text(standings[subject->standing[BW_BEFORE]]),
                                             "flag_after",
                                             bw_json_text(standings[subject->standing[BW_AFTER]])));
    return object;
}

json_t *bw_comparison_changes(const bw_comparison *comparison)
{
    json_t *changes = json_array();
    for (int32_t i = 0; i < comparison->def.edits->changes.count; i++) {
        const bw_change *change = &comparison->def.edits->changes.items[i];
        json_array_append_new(changes, json_pack("{so so so}", "name", bw_json_text(change->name),
                                                 "before", bw_json_text(change->before), "after",
                                                 bw_json_text(change->after)));
    }
    return changes;
}

json_t *bw_comparison_json(const bw_comparison *comparison)
{
    json_t *result = json_pack("{sI}", "matches", (json_int_t)comparison->pairs);
    for (int group = 0; group < BW_GROUP_COUNT; group++)
        json_object_set_new(result, bw_group_names[group], json_object());
    for (int32_t i = 0; i < comparison->subjects.count; i++) {
        const bw_subject *subject = &comparison->subjects.items[i];
        json_t *group = json_object_get(result, bw_group_names[subject->group]);
        if (subject->group == BW_GROUP_MATCH)
            json_object_update_new(group, subject_json(comparison, subject));
        else
            json_object_set_new(group, subject->name, subject_json(comparison, subject));
    }
    return result;
}
