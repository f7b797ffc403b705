#include "lab/goals/proposal.h"

#include <stdlib.h>

#include "lab/stats/cholesky.h"
#include "lab/studies/study.h"

/** Limits as shares or rates, whatever the figure's own scale. */
typedef struct aim {
    double min, max;
} aim;

typedef struct solver {
    const bw_surface *surface;
    aim *aims;       /**< By goal. */
    double *values;  /**< By figure, and then by map with the whole last. */
    uint64_t stated; /**< The goals that count. */
    bw_point lowest, highest;
} solver;

static double *values_of(const solver *run, int32_t figure)
{
    return run->values + (ptrdiff_t)figure * (run->surface->map_count + 1);
}

static double value_of(const solver *run, const bw_goal *goal)
{
    return values_of(run, goal->figure)[goal->map == BW_NONE ? run->surface->map_count : goal->map];
}

static double place_of(const bw_surface *surface, const bw_point *point, int32_t k)
{
    return surface->rungs[k].items[point->rungs[k]].place;
}

static bool is_weapon_share(const bw_surface *surface, int32_t figure)
{
    return surface->goals->figures.items[figure].metric == BW_WEAPON_KILL_SHARE;
}

static void predict(const solver *run, const bw_point *point)
{
    const bw_surface *surface = run->surface;
    const int32_t maps = surface->map_count, figures = surface->goals->figures.count;
    double offsets[BW_MAX_PARAMETERS], totals[BW_MAX_STUDY_MAPS] = { 0 };
    for (int32_t k = 0; k < surface->setting_count; k++)
        offsets[k] = place_of(surface, point, k) - place_of(surface, &surface->centre, k);
    for (int32_t i = 0; i < figures; i++) {
        const bw_response *response = &surface->responses[i];
        const double growth =
            response->presence
                ? exp(bw_dot_product(surface->setting_count, response->slopes, offsets))
                : 0;
        for (int32_t map = 0; map < maps; map++) {
            values_of(run, i)[map] = bw_response_on(response, map, growth);
            totals[map] += is_weapon_share(surface, i) ? values_of(run, i)[map] : 0;
        }
    }
    /* Each was fitted alone, but the weapons' shares must still add up. */
    for (int32_t i = 0; i < figures; i++) {
        double *values = values_of(run, i);
        bw_ratio sum = { 0 };
        for (int32_t map = 0; map < maps; map++) {
            values[map] /= is_weapon_share(surface, i) && totals[map] > 0 ? totals[map] : 1;
            sum.part += values[map] * surface->responses[i].wholes[map];
            sum.whole += surface->responses[i].wholes[map];
        }
        values[maps] = sum.part / sum.whole;
    }
}

/* No setting brings a weapon to a map that lacks it, so such a goal has no say. */
static bool can_move(const bw_surface *surface, const bw_goal *goal)
{
    const uint64_t presence = surface->responses[goal->figure].presence;
    return goal->map == BW_NONE ? presence != 0 : presence >> goal->map & 1;
}

static double room_at(const bw_surface *surface, const bw_goal *goal, double limit)
{
    const bw_response *response = &surface->responses[goal->figure];
    const bool is_whole = goal->map == BW_NONE;
    double whole = 0;
    for (int32_t map = 0; map < surface->map_count; map++)
        whole += is_whole           ? response->wholes[map] / surface->map_count
                 : map == goal->map ? response->wholes[map]
                                    : 0;
    const int32_t matches =
        is_whole ? surface->lab->goals.matches : surface->lab->goals.map_matches;
    const double room =
        surface->lab->balance.safety * bw_response_noise(response, whole, limit) / sqrt(matches);
    return fmin(room, response->is_share ? fmin(limit, 1 - limit) / 2 : limit / 2);
}

static aim aim_of(const bw_surface *surface, const bw_goal *goal, bool leaves_room)
{
    const bw_objective *figure = &surface->goals->figures.items[goal->figure];
    const aim limits = { bw_objective_ratio(figure, goal->min),
                         bw_objective_ratio(figure, goal->max) };
    if (!leaves_room)
        return limits;
    /* The middle quarter of a range is always left, and is all that will do for a single value. */
    const double most = 3 * (limits.max - limits.min) / 8;
    if (goal->is_target)
        return (aim){ limits.min + most, limits.max - most };
    const bool has_top = isfinite(goal->max) && (figure->scale == BW_SCALE_RATE || limits.max < 1);
    return (aim){ limits.min +
                      (limits.min > 0 ? fmin(room_at(surface, goal, limits.min), most) : 0),
                  limits.max - (has_top ? fmin(room_at(surface, goal, limits.max), most) : 0) };
}

static solver open_solver(const bw_surface *surface, bool leaves_room)
{
    const bw_goals *goals = surface->goals;
    const solver run = { surface, BW_NEW(aim, goals->items.count),
                         BW_NEW(double, goals->figures.count *(surface->map_count + 1)),
                         .stated = UINT64_MAX };
    for (int32_t i = 0; i < goals->items.count; i++)
        run.aims[i] = aim_of(surface, &goals->items.items[i], leaves_room);
    return run;
}

static void close_solver(const solver *run)
{
    free(run->aims);
    free(run->values);
}

/* The square shares a miss out among goals that conflict, instead of giving one of them up. */
static double miss_of(const solver *run, const bw_goal *goal)
{
    const aim *wanted = &run->aims[goal - run->surface->goals->items.items];
    const double value = value_of(run, goal), nearest = fmin(fmax(value, wanted->min), wanted->max);
    if (nearest == value || !(run->stated >> goal->stated & 1) || !can_move(run->surface, goal))
        return 0;
    const bool is_share = run->surface->responses[goal->figure].is_share;
    const double miss =
        fabs(bw_response_link(is_share, value) - bw_response_link(is_share, nearest));
    return miss * (1 + miss);
}

static double shortfall_at(const solver *run, const bw_point *point)
{
    const bw_goals *goals = run->surface->goals;
    predict(run, point);
    double sum = 0;
    for (int32_t i = 0; i < goals->items.count; i++)
        sum += miss_of(run, &goals->items.items[i]);
    return sum;
}

/* The cheapest point may leave a miss that is too small to be worth changing another setting. */
static bool is_negligible(const bw_surface *surface, double shortfall)
{
    const bw_lab *lab = surface->lab;
    return shortfall * lab->balance.miss_cost <=
           2 * (lab->balance.entry_cost + lab->balance.roundness);
}

static double cost_at(const solver *run, const bw_point *point)
{
    const bw_surface *surface = run->surface;
    double cost = surface->lab->balance.miss_cost * shortfall_at(run, point);
    for (int32_t k = 0; k < surface->setting_count; k++)
        if (point->rungs[k] != surface->rungs[k].home)
            cost += surface->lab->balance.entry_cost + fabs(place_of(surface, point, k));
    return cost;
}

typedef struct candidate {
    bw_point point;
    double cost;
} candidate;

static void offer(const solver *run, const bw_point *point, candidate *best)
{
    const double cost = cost_at(run, point), rounding = 1e-9;
    if (cost < best->cost - rounding)
        *best = (candidate){ *point, cost };
}

static bool is_allowed(const solver *run, int32_t k, int32_t rung)
{
    return rung >= run->lowest.rungs[k] && rung <= run->highest.rungs[k];
}

/* One setting may go anywhere. Two may each go a little way, which slides along a limit. */
static void offer_moves(const solver *run, bw_point from, bool in_pairs, candidate *best)
{
    enum { SLIDE = 2, WAYS = 2 * SLIDE + 1 };
    const int32_t count = run->surface->setting_count;
    for (int32_t k = 0; !in_pairs && k < count; k++) {
        bw_point next = from;
        for (next.rungs[k] = run->lowest.rungs[k]; is_allowed(run, k, next.rungs[k]);
             next.rungs[k]++)
            offer(run, &next, best);
    }
    for (int32_t a = 0; in_pairs && a < count * WAYS; a++) {
        for (int32_t b = 0; b < a / WAYS * WAYS; b++) {
            bw_point next = from;
            if (a % WAYS != SLIDE && b % WAYS != SLIDE &&
                is_allowed(run, a / WAYS, next.rungs[a / WAYS] += a % WAYS - SLIDE) &&
                is_allowed(run, b / WAYS, next.rungs[b / WAYS] += b % WAYS - SLIDE))
                offer(run, &next, best);
        }
    }
}

static void descend(const solver *run, bool in_pairs, candidate *best)
{
    for (double before = INFINITY; best->cost < before;) {
        before = best->cost;
        offer_moves(run, best->point, false, best);
        if (in_pairs && best->cost == before)
            offer_moves(run, best->point, true, best);
    }
}

/* A setting goes back toward its start only if others then do its work, which no small move finds.
 */
static void prune(solver *run, candidate *best)
{
    for (int32_t k = 0; k < run->surface->setting_count; k++) {
        const int32_t lowest = run->lowest.rungs[k], highest = run->highest.rungs[k];
        candidate without = *best;
        without.point.rungs[k] = bw_imin(bw_imax(run->surface->rungs[k].home, lowest), highest);
        if (without.point.rungs[k] == best->point.rungs[k])
            continue;
        run->lowest.rungs[k] = run->highest.rungs[k] = without.point.rungs[k];
        without.cost = cost_at(run, &without.point);
        descend(run, false, &without);
        run->lowest.rungs[k] = lowest;
        run->highest.rungs[k] = highest;
        offer(run, &without.point, best);
    }
}

static bw_point solve(solver *run, double radius)
{
    const bw_surface *surface = run->surface;
    for (int32_t k = 0; k < surface->setting_count; k++) {
        run->lowest.rungs[k] =
            bw_rung_toward(&surface->rungs[k], surface->centre.rungs[k], -radius);
        run->highest.rungs[k] =
            bw_rung_toward(&surface->rungs[k], surface->centre.rungs[k], radius);
    }
    candidate best = { surface->centre, cost_at(run, &surface->centre) };
    descend(run, true, &best);
    prune(run, &best);
    descend(run, true, &best);
    return best.point;
}

double bw_surface_predict(const bw_surface *surface, const bw_point *point, const bw_goal *goal)
{
    const solver run = open_solver(surface, false);
    predict(&run, point);
    const double value = can_move(surface, goal) ? value_of(&run, goal) : NAN;
    close_solver(&run);
    return value;
}

double bw_surface_shortfall(const bw_surface *surface, const bw_point *point, const bw_goal *goal)
{
    const solver run = open_solver(surface, true);
    const double all = shortfall_at(&run, point), shortfall = goal ? miss_of(&run, goal) : all;
    close_solver(&run);
    return shortfall;
}

bw_point bw_surface_propose(const bw_surface *surface, double radius)
{
    solver run = open_solver(surface, true);
    const bw_point point = solve(&run, radius);
    close_solver(&run);
    return point;
}

bool bw_surface_meets(const bw_surface *surface, const bw_point *point)
{
    const solver run = open_solver(surface, true);
    const bool meets = is_negligible(surface, shortfall_at(&run, point));
    close_solver(&run);
    return meets;
}

static bool can_be_met(solver *run, double radius)
{
    const bw_point point = solve(run, radius);
    return is_negligible(run->surface, shortfall_at(run, &point));
}

/* Chinneck's deletion filter: a goal stays out if the others still cannot be met without it. */
uint64_t bw_surface_conflict(const bw_surface *surface, double radius)
{
    solver run = open_solver(surface, false);
    run.stated =
        can_be_met(&run, radius) ? 0 : UINT64_MAX >> (BW_MAX_GOALS - surface->goals->text_count);
    for (int32_t stated = 0; run.stated && stated < surface->goals->text_count; stated++) {
        const uint64_t with = run.stated;
        run.stated &= ~((uint64_t)1 << stated);
        if (can_be_met(&run, radius))
            run.stated = with;
    }
    close_solver(&run);
    return run.stated;
}
