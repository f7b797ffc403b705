/* A map set out for a mode. It caches one navigation graph for each set of movement rules. */
#ifndef BW_LAB_LOADED_MAP_H
#define BW_LAB_LOADED_MAP_H

#include <jansson.h>

#include "nav/nav.h"
#include "world/map/library.h"

/** What surveying a map gives. */
typedef struct bw_map_survey {
    bw_nav *nav;
    json_t *floor_plan; /**< NULL unless a page shows the map. */
} bw_map_survey;

void bw_map_survey_free(bw_map_survey *survey);

/** Matches, studies and surveys may share one. Only one thread may hold, release or add to it. */
typedef struct bw_loaded_map {
    bw_map *map;
    bw_level *level;
    BW_LIST(bw_map_survey) surveys; /**< Oldest first. */
    int32_t holders;
} bw_loaded_map;

/** The caller is its one holder. NULL on failure. */
bw_loaded_map *bw_loaded_map_open(const bw_library *library, const char *name, const bw_mode *mode,
                                  bw_error *err);
bw_loaded_map *bw_loaded_map_hold(bw_loaded_map *loaded);
void bw_loaded_map_release(bw_loaded_map *loaded); /**< Accepts NULL. */

/** Whether a survey of one would do for the other. `known` may be NULL. */
bool bw_loaded_map_is_same(const bw_loaded_map *known, const bw_loaded_map *loaded);
/** The newest survey that suits the tables, or NULL. Adding or dropping one may move it. */
const bw_map_survey *bw_loaded_map_survey(const bw_loaded_map *loaded, const bw_tables *tables);
/** Takes a survey that was made elsewhere. */
void bw_loaded_map_add_survey(bw_loaded_map *loaded, bw_map_survey survey);
/** Frees all surveys but the newest. No match may still be using them. */
void bw_loaded_map_drop_old_surveys(bw_loaded_map *loaded);
/** A graph that suits the tables, surveyed now if need be; NULL if that fails. `cache_folder` may
 * be NULL. */
const bw_nav *bw_loaded_map_nav(bw_loaded_map *loaded, const bw_tables *tables,
                                const char *cache_folder, bw_error *err);

#endif
