#include "lab/studies/tuner.h"

#include <math.h>
#include <string.h>

#include "base/scalar.h"

enum { HALF_PATH = BW_MAX_CANDIDATES / 2 };

static const double z_95 = 1.96;

/* From -1 at the bottom of the range, through 0 at home, to 1 at the top. Equal steps multiply by
 * equal amounts where they can, because that is how damage and time are felt. */
static double value_along(const bw_parameter *parameter, double along)
{
    const double home = bw_parameter_home(parameter),
                 end = along < 0 ? parameter->from : parameter->to, part = fabs(along);
    if (part == 0 || part == 1)
        return part == 0 ? home : end;
    const bool multiplies = home > 0 && end > 0;
    const double value = multiplies ? home * pow(end / home, part) : home + (end - home) * part;
    const double width = fabs(end - home);
    const double rounded =
        width > 0 ? bw_parameter_round(parameter, value, multiplies ? fmin(value, width) : width)
                  : home;
    return fmin(fmax(rounded, fmin(home, end)), fmax(home, end));
}

static void lay_path(bw_tuner *tuner)
{
    bw_search_def *search = &tuner->search;
    for (int32_t step = -HALF_PATH; step <= HALF_PATH; step++) {
        const double value = value_along(tuner->def.parameter, (double)step / HALF_PATH);
        if (search->count == 0 || value != tuner->trials[search->count - 1].value)
            tuner->trials[search->count++].value = value;
        if (step == 0)
            search->home = search->count - 1;
    }
}

static bw_search_def empty_search(const bw_tuner_def *def)
{
    return (bw_search_def){ .goal = def->goal,
                            .tolerance = def->tolerance,
                            .settings = def->lab->tune.search };
}

void bw_tuner_begin(const bw_tuner_def *def, bw_tuner *out)
{
    out->def = *def;
    out->chosen = BW_NONE;
    out->search = empty_search(def);
}

static void add_trial(bw_batch *batch, int32_t trial, int64_t count)
{
    batch->trials[batch->trial_count++] = trial;
    batch->count += count;
}

static bw_batch scan(bw_tuner *tuner)
{
    lay_path(tuner);
    tuner->phase = BW_TUNER_SEARCHING;
    bw_batch batch = { 0 };
    const int32_t last = tuner->search.count - 1;
    const int32_t steps = tuner->def.lab->tune.first_steps;
    /* Twice, because the result is told against it. */
    add_trial(&batch, tuner->search.home, tuner->def.batch_size);
    add_trial(&batch, tuner->search.home, tuner->def.batch_size);
    for (int32_t i = 0, before = BW_NONE; i <= steps; i++) {
        const int32_t at = last * i / steps;
        if (at != before && at != tuner->search.home)
            add_trial(&batch, at, tuner->def.batch_size);
        before = at;
    }
    return batch;
}

/* Returns false if nothing has been measured: a weapon that is never fired has no accuracy. */
static bool take_advice(bw_tuner *tuner)
{
    bool any = false;
    for (int32_t i = 0; i < tuner->search.count; i++) {
        if (tuner->trials[i].accumulator.count == 0)
            continue;
        const bw_finding seen =
            bw_accumulator_read(&tuner->trials[i].accumulator, tuner->def.objective);
        const bool known = isfinite(seen.error);
        tuner->search.samples[i] =
            known ? (bw_samples){ seen.count, seen.value, pow(seen.error, 2) * (double)seen.count }
                  : (bw_samples){ 0 };
        any |= known;
    }
    if (any)
        bw_search_advise(&tuner->search, &tuner->advice);
    return any;
}

/* Which end of the path falls short of the goal, though going there helped: -1, 1, or 0 for
 * neither. Where the last stretch did nothing, another would only waste time on wild values. */
static int32_t short_side(const bw_tuner *tuner, bw_finding *end)
{
    const double *outcome = tuner->advice.outcome, goal = tuner->def.goal;
    const int32_t last = tuner->search.count - 1;
    for (int32_t i = 0; i <= last; i++)
        if (fabs(outcome[i] - goal) <= tuner->def.tolerance / 2 ||
            (i > 0 && (outcome[i - 1] - goal) * (outcome[i] - goal) < 0))
            return 0;
    const int32_t side = fabs(outcome[0] - goal) < fabs(outcome[last] - goal) ? -1 : 1;
    *end =
        bw_accumulator_read(&tuner->trials[side < 0 ? 0 : last].accumulator, tuner->def.objective);
    const bw_finding before =
        tuner->old_end.count > 0
            ? tuner->old_end
            : bw_accumulator_read(&tuner->trials[tuner->search.home].accumulator,
                                  tuner->def.objective);
    const bool helped = fabs(end->value - goal) < fabs(before.value - goal);
    return helped && bw_findings_differ(end, &before, 1) ? side : 0;
}

/* Returns whether the range grew, in which case all that was seen is forgotten. */
static bool widen(bw_tuner *tuner)
{
    bw_finding end;
    const int32_t side = short_side(tuner, &end);
    if (side == 0 ||
        !bw_parameter_widen(tuner->def.parameter, side > 0, tuner->def.lab->tune.reach))
        return false;
    tuner->old_end = end;
    tuner->chosen = BW_NONE;
    tuner->fresh = (bw_accumulator){ 0 };
    tuner->advice = (bw_advice){ 0 };
    tuner->search = empty_search(&tuner->def);
    memset(tuner->trials, 0, sizeof tuner->trials);
    return true;
}

static void choose(bw_tuner *tuner)
{
    if (tuner->chosen != tuner->advice.best)
        tuner->fresh = (bw_accumulator){ 0 };
    tuner->chosen = tuner->advice.best;
}

static bw_batch go_on_confirming(bw_tuner *tuner)
{
    const int64_t stretch = tuner->def.lab->tune.confirm_batches * (int64_t)tuner->def.batch_size;
    bw_batch batch = { 0 };
    add_trial(&batch, tuner->chosen, tuner->owed < stretch ? tuner->owed : stretch);
    tuner->owed -= batch.count;
    return batch;
}

/* The search keeps whatever happened to look best, so its own figure for that is flattering. The
 * length of the check is fixed beforehand, for an interval of half the tolerance either way. */
static bw_batch confirm(bw_tuner *tuner)
{
    const double longest = 1e9;
    choose(tuner);
    tuner->phase = BW_TUNER_CONFIRMING;
    const double wanted = tuner->advice.state == BW_SEARCH_OUT_OF_REACH
                              ? 0
                              : tuner->advice.variance * pow(2 * z_95 / tuner->def.tolerance, 2);
    tuner->owed = (int64_t)fmin(fmax(wanted, 2.0 * tuner->def.fewest), longest);
    return go_on_confirming(tuner);
}

/* A check may be given up early, but never passed early. */
static bool is_failing(const bw_tuner *tuner)
{
    const bw_finding fresh = bw_accumulator_read(&tuner->fresh, tuner->def.objective);
    return fabs(fresh.value - tuner->def.goal) - fresh.error > tuner->def.tolerance;
}

static bw_tuning judge(const bw_tuner *tuner)
{
    const bw_finding fresh = bw_accumulator_read(&tuner->fresh, tuner->def.objective);
    const double goal = tuner->def.goal, tolerance = tuner->def.tolerance;
    const bool enough = fresh.count >= tuner->def.fewest;
    if (enough && fresh.low >= goal - tolerance && fresh.high <= goal + tolerance)
        return BW_TUNING_MET;
    if (enough && fabs(fresh.value - goal) <= tolerance)
        return BW_TUNING_CLOSE;
    /* Stopped during the first look along the path, nothing is known of its far parts. */
    if (tuner->trials[0].accumulator.count < 2 ||
        tuner->trials[bw_imax(tuner->search.count - 1, 0)].accumulator.count < 2)
        return BW_TUNING_UNFINISHED;
    /* No number of matches proves a miss by a hair. So a whole check of the best candidate decides,
     * unless another might do much better. */
    const bw_advice *advice = &tuner->advice;
    const double rival_hope =
        fabs(advice->outcome[advice->rival] - goal) - z_95 * advice->error[advice->rival];
    const bool best_missed = enough && fresh.high - fresh.low <= tolerance &&
                             advice->best == tuner->chosen && rival_hope > tolerance / 2;
    return best_missed || advice->state == BW_SEARCH_OUT_OF_REACH ? BW_TUNING_OUT_OF_REACH
                                                                  : BW_TUNING_UNFINISHED;
}

bool bw_tuner_has_answer(bw_tuner *tuner)
{
    const bw_finding fresh = bw_accumulator_read(&tuner->fresh, tuner->def.objective);
    if (tuner->fresh.count < tuner->def.fewest || !take_advice(tuner))
        return false;
    const bw_tuning status = judge(tuner);
    if (status == BW_TUNING_CLOSE)
        return fresh.high - fresh.low <= 2 * tuner->def.tolerance;
    return status != BW_TUNING_UNFINISHED || isnan(fresh.value);
}

bw_batch bw_tuner_next(bw_tuner *tuner, double spent)
{
    bw_batch batch = { 0 };
    if (tuner->phase == BW_TUNER_NEW)
        return scan(tuner);
    if (tuner->phase == BW_TUNER_CONFIRMING && tuner->owed > 0 && !is_failing(tuner))
        return go_on_confirming(tuner);

    const bool is_late = spent >= tuner->def.lab->tune.search_share;
    const bool can_go_on = tuner->phase != BW_TUNER_DONE && take_advice(tuner);
    const bw_tuning verdict = judge(tuner);
    const bool has_time = !is_late || !tuner->def.has_deadline;
    if (can_go_on && has_time && verdict != BW_TUNING_MET && widen(tuner)) {
        batch = scan(tuner);
        batch.starts_afresh = true;
        return batch;
    }
    if (!can_go_on || (tuner->phase == BW_TUNER_CONFIRMING &&
                       (verdict == BW_TUNING_MET || verdict == BW_TUNING_OUT_OF_REACH))) {
        tuner->phase = BW_TUNER_DONE;
        return batch;
    }
    /* Late on, more of a check that is going well beats a new one that cannot be finished. */
    if (is_late && verdict == BW_TUNING_CLOSE)
        tuner->advice.best = tuner->chosen;
    if (is_late || tuner->advice.is_settled)
        return confirm(tuner);
    tuner->phase = BW_TUNER_SEARCHING;
    add_trial(&batch, tuner->advice.best, tuner->def.batch_size);
    add_trial(&batch, tuner->advice.rival, tuner->def.batch_size);
    return batch;
}

void bw_tuner_observe(bw_tuner *tuner, int32_t trial, bw_ratio seen)
{
    const int32_t map = (int32_t)(tuner->trials[trial].accumulator.count % tuner->def.maps);
    bw_accumulator_add(&tuner->trials[trial].accumulator, map, seen);
    if (tuner->phase == BW_TUNER_CONFIRMING)
        bw_accumulator_add(&tuner->fresh, map, seen);
}

bw_tuning bw_tuner_finish(bw_tuner *tuner)
{
    if (take_advice(tuner) && tuner->chosen == BW_NONE)
        choose(tuner);
    tuner->phase = BW_TUNER_DONE;
    return judge(tuner);
}
