/* The survey from end to end. */
#include <stdlib.h>
#include <string.h>

#include "nav/build/cache.h"
#include "nav/build/survey.h"

static void seed_at(bw_survey *survey, const bw_spawn *spawn)
{
    bw_trial fall = { .leg = { .kind = BW_LINK_FLY, .style = BW_AIR_COAST },
                      .finish = BW_ON_LANDING,
                      .body = bw_survey_body(survey, spawn->pose.origin) };
    const bw_trial_result result = bw_trial_run(&survey->stage, &fall);
    int32_t node = BW_NONE;
    if (result == BW_CARRIED) {
        node = bw_survey_carrier_node(survey, fall.carrier, &fall.body);
    } else if (result == BW_ARRIVED) {
        const bw_body standing = bw_survey_settle(survey, &fall.body);
        node = bw_survey_node(survey, BW_NONE, &standing);
    }
    if (node != BW_NONE)
        BW_PUSH(survey->starts, node);
}

static void explore_as_things_stand(bw_survey *survey, int32_t node)
{
    switch (survey->nav->nodes[node].kind) {
    case BW_NODE_FLOOR:
        for (int32_t heading = 0; heading < BW_HEADINGS; heading++)
            if (!bw_survey_walk(survey, node, heading))
                bw_survey_leap(survey, node, heading);
        break;
    case BW_NODE_WATER:
        bw_survey_swim(survey, node);
        break;
    default:
        bw_survey_fly(survey, node);
    }
}

static void explore(bw_survey *survey, int32_t node)
{
    bw_survey_set_movers(survey, node);
    survey->first_draft = survey->drafts.count;
    const int32_t gate = survey->gate;
    const int32_t stops =
        gate == BW_NONE ? 1 : bw_survey_stop_count(&survey->nav->level->movers[gate]);
    const bw_body body = survey->sites.items[node].body;
    bw_survey_look_round(survey, body.origin);
    for (int32_t stop = 0; stop < stops; stop++) {
        if (gate != BW_NONE)
            bw_survey_set_team(survey, gate, stop);
        if (!bw_survey_sweep(survey, body.origin, body.origin, body.crouched).starts_inside)
            explore_as_things_stand(survey, node);
    }
    for (int32_t i = survey->first_draft; i < survey->drafts.count; i++) {
        bw_link_draft *draft = &survey->drafts.items[i];
        if (draft->stops == (1U << (uint32_t)stops) - 1)
            draft->link.gate = BW_NONE;
    }
    survey->gate = BW_NONE;
    if (bw_survey_clear_turning(survey, node)) {
        explore_as_things_stand(survey, node);
        bw_survey_restore_turning(survey);
    }
    bw_survey_ride(survey, node);
}

static bw_cell tile_of(const bw_nav *nav, int32_t node)
{
    /* Only the order of nodes in memory depends on this. */
    enum { TILE_CELLS = 16 };
    return bw_cell_of(nav, bw_scale(nav->nodes[node].origin, 1.F / TILE_CELLS));
}

/* The floor that the node leads to within its tile goes next, so that neighbours lie together in
 * memory. Water and what hurts wait their turn, because their nodes depend on the way in. */
static void explore_tile(bw_survey *survey, int32_t seed)
{
    const bw_nav *nav = survey->nav;
    const int32_t first = nav->node_count;
    explore(survey, seed);
    for (int32_t node = first; node < nav->node_count; node++) {
        if (bw_same_cell(tile_of(nav, node), tile_of(nav, seed)) &&
            nav->nodes[node].kind == BW_NODE_FLOOR && survey->sites.items[node].body.depth == 0 &&
            !(nav->nodes[node].flags & BW_NODE_HURTS)) {
            survey->sites.items[node].explored_early = true;
            explore(survey, node);
        }
    }
}

static bool flood(bw_survey *survey, bw_error *err)
{
    const bw_nav *nav = survey->nav;
    for (int32_t i = 0; i < nav->level->spawn_count; i++)
        if (!nav->level->spawns[i].bars_bots)
            seed_at(survey, &nav->level->spawns[i]);
    if (nav->node_count == 0)
        return BW_FAIL(err, "no spawn point of %s has a safe floor under it",
                       bw_map_name(nav->level->map));
    do {
        for (; survey->explored < nav->node_count; survey->explored++) {
            if (survey->cancel && atomic_load(survey->cancel))
                return BW_FAIL(err, "the survey was cancelled");
            if (nav->node_count > BW_MAX_NODES)
                return BW_FAIL(err,
                               "%s has more than %d places to stand; raise "
                               "navigation.survey.spacing",
                               bw_map_name(nav->level->map), BW_MAX_NODES);
            if (!survey->sites.items[survey->explored].explored_early)
                explore_tile(survey, survey->explored);
        }
    } while (bw_survey_missed_items(survey));
    return true;
}

static bool survey_level(const bw_nav_def *def, bw_nav *nav, bw_error *err)
{
    nav->columns = BW_NEW(int32_t, BW_COLUMN_BUCKETS);
    for (int32_t i = 0; i < BW_COLUMN_BUCKETS; i++)
        nav->columns[i] = BW_NONE;

    bw_survey *survey = BW_NEW(bw_survey, 1);
    survey->nav = nav;
    survey->cancel = def->cancel;
    survey->gate = BW_NONE;
    survey->stage = (bw_stage){
        .level = def->level,
        .settings = &nav->settings,
        .physics = { .scene = { def->level->map, survey->movers, def->level->mover_count, BW_NONE },
                     .movement = &nav->movement,
                     .gravity = bw_level_gravity(def->level, nav->movement.gravity),
                     .speed_factor = 1,
                     .clip_mask = BW_STOPS_BOTS },
    };
    bw_survey_place_movers(survey);
    const bool done = flood(survey, err);
    if (done)
        bw_survey_finish(survey);
    free(survey->sites.items);
    free(survey->drafts.items);
    free(survey->starts.items);
    free(survey);
    return done;
}

bool bw_nav_build(const bw_nav_def *def, bw_nav **out, bw_error *err)
{
    bw_nav *nav = BW_NEW(bw_nav, 1);
    nav->level = def->level;
    nav->movement = def->tables->rules.movement;
    nav->settings = def->tables->navigation;
    nav->pickup_reach = def->tables->rules.pickups.reach;
    nav->spot_count = bw_spots_in_play(def->level, def->tables);
    nav->cycles = bw_cycles_of(def->level);
    nav->was_cached = def->cache_folder && bw_cache_load(def->cache_folder, nav);
    if (!nav->was_cached && !survey_level(def, nav, err)) {
        bw_nav_destroy(nav);
        *out = NULL;
        return false;
    }
    if (!nav->was_cached && def->cache_folder)
        bw_cache_save(def->cache_folder, nav);
    nav->regions = bw_regions_of(nav);
    *out = nav;
    return true;
}
