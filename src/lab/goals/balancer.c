#include "lab/goals/balancer.h"

#include <stdlib.h>
#include <string.h>

#include "lab/goals/choice.h"

typedef struct bw_balancer_sample {
    double places[BW_MAX_PARAMETERS]; /**< Zero for a setting that had not been chosen yet. */
    int32_t map;
    const bw_sighting *seen;
} sample;

static const bw_lab *lab_of(const bw_balancer *run)
{
    return &run->def.tables->lab;
}

static double first_radius(const bw_balancer *run)
{
    return log1p((double)lab_of(run)->balance.first_step);
}

static double least_radius(const bw_balancer *run)
{
    return fmin(log1p((double)lab_of(run)->balance.least_step), first_radius(run));
}

/** How far from the centre the probes of a round go. */
static double scatter(const bw_balancer *run)
{
    return fmax(run->radius / 2, least_radius(run));
}

static double place_of(const bw_balancer *run, const bw_point *point, int32_t k)
{
    return run->rungs[k].items[point->rungs[k]].place;
}

static void write_values(const bw_balancer *run, const bw_point *point, double *values)
{
    for (int32_t k = 0; k < BW_MAX_PARAMETERS; k++) {
        const double value =
            k < run->surface.setting_count ? run->rungs[k].items[point->rungs[k]].value : NAN;
        values[k] = isnan(value) || value == run->def.settings[k].now.number ? NAN : value;
    }
}

static double place_of_value(const bw_rungs *rungs, double value)
{
    for (const bw_rung *rung = rungs->items; rung < rungs->items + rungs->count; rung++)
        if (rung->value == value)
            return rung->place;
    return 0;
}

/* The prober that the rest of this file uses: whatever is played, the model learns from it. */
static int32_t play(void *context, const bw_probe *probes, int32_t count)
{
    bw_balancer *run = context;
    const int32_t played = run->def.prober.play(run->def.prober.context, probes, count);
    for (const bw_probe *probe = probes; probe < probes + played; probe++) {
        sample added = { .map = probe->map,
                         .seen = bw_pool_copy(&run->pool, probe->seen,
                                              (size_t)run->def.goals->figures.count,
                                              sizeof *probe->seen) };
        for (int32_t k = 0; k < run->surface.setting_count; k++)
            added.places[k] = place_of_value(&run->rungs[k], probe->values[k]);
        BW_PUSH(run->samples, added);
    }
    return played;
}

static void take_new_settings(bw_balancer *run)
{
    for (int32_t k = run->surface.setting_count; k < *run->def.setting_count; k++) {
        run->rungs[k] = bw_rungs_of(&run->def.settings[k], lab_of(run), &run->pool);
        run->surface.centre.rungs[k] = run->rungs[k].home;
        for (int32_t i = 0; i < run->waypoints.count; i++)
            run->waypoints.items[i]->point.rungs[k] = run->rungs[k].home;
    }
    run->surface.setting_count = *run->def.setting_count;
}

/* Samples count in full as far out as a round goes, and then less and less. */
static void fit(bw_balancer *run)
{
    const int32_t count = run->surface.setting_count;
    const double probed = fmax(count, 1) * pow(scatter(run), 2),
                 near = probed + pow(run->radius, 2);
    bw_response_sample *samples = BW_NEW(bw_response_sample, run->samples.count + 1);
    double *offsets = BW_NEW(double, (size_t)run->samples.count *(size_t)count + 1);
    for (int32_t i = 0; i < run->samples.count; i++) {
        double *own = offsets + (ptrdiff_t)i * count, distance = 0;
        for (int32_t k = 0; k < count; k++) {
            own[k] = run->samples.items[i].places[k] - place_of(run, &run->surface.centre, k);
            distance += own[k] * own[k];
        }
        samples[i] = (bw_response_sample){ run->samples.items[i].map, own,
                                           pow(near / fmax(distance, near), 2),
                                           .remoteness = fmin(distance / probed, 1) };
    }
    for (int32_t figure = 0; figure < run->def.goals->figures.count; figure++) {
        const bw_objective *objective = &run->def.goals->figures.items[figure];
        bw_prior priors[BW_MAX_PARAMETERS];
        for (int32_t k = 0; k < count; k++)
            priors[k] = bw_expected_effect(run->def.tables, &run->def.settings[k], objective);
        for (int32_t i = 0; i < run->samples.count; i++)
            samples[i].seen = run->samples.items[i].seen[figure];
        bw_response_fit(&(bw_response_def){ objective->scale != BW_SCALE_RATE, run->def.map_count,
                                            count, priors, samples, run->samples.count },
                        &run->responses[figure]);
    }
    free(samples);
    free(offsets);
}

/* Only what misses a goal is changed. Returns whether there are new settings. */
static bool choose_settings(bw_balancer *run)
{
    const bw_goals *goals = run->def.goals;
    const int32_t before = run->surface.setting_count;
    for (int32_t i = 0; run->chooses_settings && i < goals->items.count; i++)
        if (bw_surface_shortfall(&run->surface, &run->surface.centre, &goals->items.items[i]) > 0)
            *run->def.setting_count = bw_choose_settings(
                run->def.tables, &goals->figures.items[goals->items.items[i].figure], run->def.pool,
                run->def.settings, *run->def.setting_count);
    take_new_settings(run);
    return run->surface.setting_count > before;
}

static bw_waypoint *add_waypoint(bw_balancer *run, int32_t check)
{
    bw_waypoint *added = BW_POOL_NEW(&run->pool, bw_waypoint, 1);
    *added = (bw_waypoint){ run->surface.centre,
                            .card = bw_scorecard_make(run->def.goals, run->def.map_count),
                            .check = check, .shortfall = INFINITY };
    write_values(run, &added->point, added->values);
    BW_PUSH(run->waypoints, added);
    return added;
}

static bw_waypoint *last_waypoint(const bw_balancer *run)
{
    return run->waypoints.items[run->waypoints.count - 1];
}

static void appraise(bw_balancer *run)
{
    bw_waypoint *here = last_waypoint(run);
    fit(run);
    here->shortfall = bw_surface_shortfall(&run->surface, &here->point, NULL);
    if (here->shortfall < (1 - lab_of(run)->balance.progress) * run->best->shortfall ||
        bw_surface_meets(&run->surface, &here->point))
        run->best = here;
}

static const double *scattered_values(bw_balancer *run, bw_pool *pool)
{
    bw_point point = run->surface.centre;
    for (int32_t k = 0; k < run->surface.setting_count; k++)
        point.rungs[k] =
            bw_rung_toward(&run->rungs[k], point.rungs[k],
                           bw_random_chance(&run->random, 0.5F) ? scatter(run) : -scatter(run));
    double *values = BW_POOL_NEW(pool, double, BW_MAX_PARAMETERS);
    write_values(run, &point, values);
    return values;
}

/* Whole turns of the maps, so that the centre's card is fair to each. Returns false if it must
 * stop. */
static bool play_round(bw_balancer *run, bw_waypoint *here)
{
    const bw_lab *lab = lab_of(run);
    const int32_t maps = run->def.map_count;
    const int32_t central =
        (int32_t)ceil(lab->balance.centre_share * (double)lab->balance.round_matches / maps) * maps;
    const int32_t count = central + bw_imax(lab->balance.round_matches - central,
                                            bw_imax(maps, 2 * run->surface.setting_count));
    bw_pool pool = { 0 };
    bw_probe *probes = BW_POOL_NEW(&pool, bw_probe, count);
    for (int32_t i = 0; i < count; i++)
        probes[i] = (bw_probe){ i < central ? here->values : scattered_values(run, &pool),
                                run->turn++ % maps, BW_NONE,
                                BW_POOL_NEW(&pool, bw_sighting, run->def.goals->figures.count) };
    const int32_t played = play(run, probes, count);
    for (int32_t i = 0; i < bw_imin(played, central); i++)
        bw_scorecard_add(&here->card, probes[i].map, probes[i].seen);
    bw_pool_free(&pool);
    return played == count;
}

/* The search keeps whatever happened to look best, so only matches played afterwards can confirm
 * it. Returns true if that ends the search. */
static bool check(bw_balancer *run, bool gives_up)
{
    bw_waypoint *here = add_waypoint(run, run->check_count++);
    run->best = run->best ? run->best : here;
    const bool has_ended = bw_probe_until_clear(&(bw_prober){ play, run }, lab_of(run),
                                                here->values, here->check, gives_up, &here->card);
    const bw_goal_status status = bw_scorecard_status(&here->card);
    if (status <= BW_GOAL_CLOSE && here->card.count >= lab_of(run)->goals.batch) {
        run->status = status == BW_GOAL_CLOSE ? BW_TUNING_CLOSE : BW_TUNING_MET;
        run->best = here;
        return true;
    }
    if (has_ended)
        appraise(run);
    return !has_ended;
}

/* Whether the step was cut short on its way to a smaller change. */
static bool could_go_further(const bw_balancer *run, const bw_point *next)
{
    for (int32_t k = 0; k < run->surface.setting_count; k++) {
        const int32_t from = run->surface.centre.rungs[k], home = run->rungs[k].home;
        if (next->rungs[k] != home && from != home &&
            next->rungs[k] ==
                bw_rung_toward(&run->rungs[k], from, from < home ? run->radius : -run->radius))
            return true;
    }
    return false;
}

typedef struct course {
    double least, last; /**< Of the shortfalls at the centres so far. */
    int32_t stalls;     /**< Rounds without progress, in a row. */
    int32_t trims;      /**< Rounds that only made the change smaller, in a row. */
} course;

/* Moves the centre, and returns whether it is ready for a check. */
static bool step(bw_balancer *run, course *so_far)
{
    const bw_lab *lab = lab_of(run);
    const double shortfall = last_waypoint(run)->shortfall;
    const bw_point next = bw_surface_propose(&run->surface, run->radius);
    const bool meets = bw_surface_meets(&run->surface, &next);
    const bool has_gained = shortfall < (1 - lab->balance.progress) * so_far->least;
    const bool is_fine = run->radius <= least_radius(run);
    const bool trims =
        meets && could_go_further(run, &next) && so_far->trims < lab->balance.patience;
    so_far->trims = trims ? so_far->trims + 1 : 0;
    so_far->stalls = has_gained || meets ? 0 : so_far->stalls + 1;
    /* A figure may be level for a long way, as between one hit to kill and the next. */
    if (!meets && memcmp(&next, &run->surface.centre, sizeof next) == 0)
        run->radius = fmin(2 * run->radius, 2 * log((double)lab->tune.reach));
    else if (!trims && (meets || shortfall > so_far->last))
        run->radius = fmax(run->radius * lab->balance.shrink, least_radius(run));
    else if (!trims)
        run->radius = fmin(run->radius / sqrt((double)lab->balance.shrink), first_radius(run));
    /* Once the goals have seemed met, a later miss is a new start and not a stall. */
    so_far->least = meets ? INFINITY : fmin(so_far->least, shortfall);
    so_far->last = shortfall;
    run->surface.centre = next;
    return meets && is_fine && !trims;
}

/* No setting brings a weapon or an item to maps that lack it. */
static uint64_t hopeless_goals(const bw_balancer *run)
{
    const bw_goals *goals = run->def.goals;
    uint64_t stated = 0;
    for (const bw_goal *goal = goals->items.items; goal < goals->items.items + goals->items.count;
         goal++) {
        const bw_goal_reading reading = bw_scorecard_read(&run->waypoints.items[0]->card, goal);
        stated |= (uint64_t)(reading.is_absent && reading.status == BW_GOAL_MISSED) << goal->stated;
    }
    return stated;
}

static bool has_hope(const bw_balancer *run, const course *so_far, int32_t rounds)
{
    const bw_lab *lab = lab_of(run);
    return run->surface.setting_count > 0 && rounds < lab->balance.most_rounds &&
           so_far->stalls < lab->balance.patience;
}

static void search(bw_balancer *run)
{
    if (check(run, true))
        return;
    if (hopeless_goals(run)) {
        run->status = BW_TUNING_OUT_OF_REACH;
        return;
    }
    course so_far = { INFINITY, INFINITY, 0, 0 };
    choose_settings(run);
    bw_waypoint *here = last_waypoint(run);
    for (int32_t round = 0; has_hope(run, &so_far, round); round++) {
        if (!play_round(run, here))
            return;
        appraise(run);
        if (choose_settings(run))
            fit(run);
        if ((step(run, &so_far) || run->def.is_late(run->def.prober.context)) && check(run, true))
            return;
        const bool has_moved =
            memcmp(&last_waypoint(run)->point, &run->surface.centre, sizeof(bw_point)) != 0;
        here = has_moved ? add_waypoint(run, BW_NONE) : last_waypoint(run);
    }
    run->surface.centre = run->best->point;
    if (check(run, false))
        return;
    run->status = BW_TUNING_OUT_OF_REACH;
    run->best = last_waypoint(run);
}

bw_balancer *bw_balancer_run(const bw_balancer_def *def)
{
    bw_balancer *run = BW_NEW(bw_balancer, 1);
    run->def = *def;
    run->status = BW_TUNING_UNFINISHED;
    run->chooses_settings = *def->setting_count == 0;
    run->responses = BW_NEW(bw_response, def->goals->figures.count);
    run->surface = (bw_surface){ def->goals, lab_of(run), def->map_count, .rungs = run->rungs,
                                 .responses = run->responses };
    run->radius = first_radius(run);
    run->random = bw_random_seeded(def->seed, UINT64_MAX);
    take_new_settings(run);
    search(run);
    /* The reasons for the changes need the slopes over the whole way from the start. */
    run->surface.centre = run->best->point;
    run->radius = first_radius(run);
    fit(run);
    return run;
}

void bw_balancer_destroy(bw_balancer *balancer)
{
    for (int32_t i = 0; i < balancer->waypoints.count; i++)
        bw_scorecard_free(&balancer->waypoints.items[i]->card);
    free(balancer->waypoints.items);
    free(balancer->samples.items);
    free(balancer->responses);
    bw_pool_free(&balancer->pool);
    free(balancer);
}

const bw_goal *bw_balancer_purpose(const bw_balancer *balancer, int32_t setting, bool *raises)
{
    const bw_surface *surface = &balancer->surface;
    const bw_goals *goals = surface->goals;
    bw_point without = surface->centre;
    without.rungs[setting] = surface->rungs[setting].home;
    const bw_goal *found = NULL;
    double most = 0;
    for (const bw_goal *goal = goals->items.items; goal < goals->items.items + goals->items.count;
         goal++) {
        const double loss = bw_surface_shortfall(surface, &without, goal) -
                            bw_surface_shortfall(surface, &surface->centre, goal);
        if (loss > most) {
            most = loss;
            found = goal;
        }
    }
    *raises = found && bw_surface_predict(surface, &surface->centre, found) >
                           bw_surface_predict(surface, &without, found);
    return found;
}

uint64_t bw_balancer_conflict(const bw_balancer *balancer)
{
    const uint64_t hopeless = hopeless_goals(balancer);
    /* Each is a conflict by itself, so the first will do. */
    return hopeless ? hopeless & -hopeless
                    : bw_surface_conflict(&balancer->surface, 2 * first_radius(balancer));
}
