#include "studio/match/surveyor.h"

#include <pthread.h>
#include <stdlib.h>

#include "report/floor_plan.h"

struct bw_surveyor {
    bw_nav_def def;
    pthread_t thread;
    bool has_thread;
    atomic_bool cancel, done;
    bw_map_survey survey;
    bw_error err;
};

static void *run(void *context)
{
    bw_surveyor *surveyor = context;
    bw_map_survey *survey = &surveyor->survey;
    if (bw_nav_build(&surveyor->def, &survey->nav, &surveyor->err) &&
        !bw_surveyor_is_cancelled(surveyor))
        survey->floor_plan = bw_floor_plan_json(survey->nav, surveyor->def.tables);
    atomic_store(&surveyor->done, true);
    return NULL;
}

bw_surveyor *bw_surveyor_start(const bw_nav_def *def)
{
    bw_surveyor *surveyor = BW_NEW(bw_surveyor, 1);
    surveyor->def = *def;
    surveyor->def.cancel = &surveyor->cancel;
    surveyor->has_thread = pthread_create(&surveyor->thread, NULL, run, surveyor) == 0;
    if (!surveyor->has_thread)
        run(surveyor);
    return surveyor;
}

void bw_surveyor_cancel(bw_surveyor *surveyor)
{
    atomic_store(&surveyor->cancel, true);
}

bool bw_surveyor_is_cancelled(const bw_surveyor *surveyor)
{
    return atomic_load(&surveyor->cancel);
}

bool bw_surveyor_is_done(const bw_surveyor *surveyor)
{
    return atomic_load(&surveyor->done);
}

bw_map_survey bw_surveyor_finish(bw_surveyor *surveyor, bw_error *err)
{
    if (surveyor->has_thread)
        pthread_join(surveyor->thread, NULL);
    bw_map_survey survey = surveyor->survey;
    if (!survey.floor_plan)
        bw_map_survey_free(&survey);
    *err = surveyor->err;
    free(surveyor);
    return survey;
}
