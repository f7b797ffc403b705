#include "studio/surveyor.h"

#include <pthread.h>
#include <stdlib.h>

#include "report/floor_plan.h"

struct bw_surveyor {
    bw_nav_def def;
    pthread_t thread;
    bool has_thread;
    atomic_bool cancel, done;
    bw_chart chart;
    bw_error err;
};

void bw_chart_free(bw_chart *chart)
{
    bw_nav_destroy(chart->nav);
    json_decref(chart->plan);
    *chart = (bw_chart){ 0 };
}

static void *survey(void *context)
{
    bw_surveyor *surveyor = context;
    bw_chart *chart = &surveyor->chart;
    if (bw_nav_build(&surveyor->def, &chart->nav, &surveyor->err) &&
        !bw_surveyor_is_cancelled(surveyor))
        chart->plan = bw_floor_plan_json(chart->nav, surveyor->def.tables);
    atomic_store(&surveyor->done, true);
    return NULL;
}

bw_surveyor *bw_surveyor_start(const bw_nav_def *def)
{
    bw_surveyor *surveyor = BW_NEW(bw_surveyor, 1);
    surveyor->def = *def;
    surveyor->def.cancel = &surveyor->cancel;
    surveyor->has_thread = pthread_create(&surveyor->thread, NULL, survey, surveyor) == 0;
    if (!surveyor->has_thread)
        survey(surveyor);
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

bw_chart bw_surveyor_finish(bw_surveyor *surveyor, bw_error *err)
{
    if (surveyor->has_thread)
        pthread_join(surveyor->thread, NULL);
    bw_chart chart = surveyor->chart;
    if (!chart.plan)
        bw_chart_free(&chart);
    *err = surveyor->err;
    free(surveyor);
    return chart;
}
