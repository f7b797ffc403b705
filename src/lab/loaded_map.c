#include "lab/loaded_map.h"

#include <stdlib.h>
#include <string.h>

void bw_map_survey_free(bw_map_survey *survey)
{
    bw_nav_destroy(survey->nav);
    json_decref(survey->floor_plan);
    *survey = (bw_map_survey){ 0 };
}

bw_loaded_map *bw_loaded_map_open(const bw_library *library, const char *name, const bw_mode *mode,
                                  bw_error *err)
{
    bw_loaded_map *loaded = bw_loaded_map_hold(BW_NEW(bw_loaded_map, 1));
    if (bw_library_open(library, name, &loaded->map, err) &&
        bw_level_create(loaded->map, mode, &loaded->level, err))
        return loaded;
    bw_loaded_map_release(loaded);
    return NULL;
}

bw_loaded_map *bw_loaded_map_hold(bw_loaded_map *loaded)
{
    loaded->holders++;
    return loaded;
}

void bw_loaded_map_release(bw_loaded_map *loaded)
{
    if (!loaded || --loaded->holders > 0)
        return;
    for (int32_t i = 0; i < loaded->surveys.count; i++)
        bw_map_survey_free(&loaded->surveys.items[i]);
    free(loaded->surveys.items);
    bw_level_destroy(loaded->level);
    bw_map_destroy(loaded->map);
    free(loaded);
}

bool bw_loaded_map_is_same(const bw_loaded_map *known, const bw_loaded_map *loaded)
{
    return known && known->level->mode == loaded->level->mode &&
           bw_map_hash(known->map) == bw_map_hash(loaded->map) &&
           strcmp(bw_map_name(known->map), bw_map_name(loaded->map)) == 0;
}

const bw_map_survey *bw_loaded_map_survey(const bw_loaded_map *loaded, const bw_tables *tables)
{
    for (int32_t i = loaded->surveys.count - 1; i >= 0; i--)
        if (bw_nav_suits(loaded->surveys.items[i].nav, tables))
            return &loaded->surveys.items[i];
    return NULL;
}

void bw_loaded_map_add_survey(bw_loaded_map *loaded, bw_map_survey survey)
{
    BW_PUSH(loaded->surveys, survey);
}

void bw_loaded_map_drop_old_surveys(bw_loaded_map *loaded)
{
    bw_map_survey *surveys = loaded->surveys.items;
    const int32_t newest = loaded->surveys.count - 1;
    if (newest < 1)
        return;
    for (int32_t i = 0; i < newest; i++)
        bw_map_survey_free(&surveys[i]);
    surveys[0] = surveys[newest];
    loaded->surveys.count = 1;
}

const bw_nav *bw_loaded_map_nav(bw_loaded_map *loaded, const bw_tables *tables,
                                const char *cache_folder, bw_error *err)
{
    const bw_map_survey *known = bw_loaded_map_survey(loaded, tables);
    if (known)
        return known->nav;
    const bw_nav_def def = { .level = loaded->level,
                             .tables = tables,
                             .cache_folder = cache_folder };
    bw_nav *nav = NULL;
    if (!bw_nav_build(&def, &nav, err))
        return NULL;
    bw_loaded_map_add_survey(loaded, (bw_map_survey){ .nav = nav });
    return nav;
}
