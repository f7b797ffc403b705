/* The two threads share only atomics, and the delivery while `is_delivered` says whose it is. With
 * no lock, the engine may shut the game down from a signal handler at any moment. */
#define _GNU_SOURCE /* for SCHED_BATCH */
#include "plugin/loader.h"

#include <pthread.h>
#include <sched.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>

#include "base/clock.h"
#include "base/number.h"
#include "plugin/folders.h"
#include "plugin/last_good.h"
#include "tables/load/watch.h"
#include "world/map/fog.h"

enum { NAP_NS = 10 * 1000 * 1000, STACK_BYTES = 8 * 1024 * 1024 };

typedef struct order {
    int32_t number;
    char packs[];
} order;

struct bw_loader {
    /* The game's thread's. */
    pthread_t thread;
    bool has_thread;
    int32_t orders_given;

    /* Shared. */
    atomic_bool cancel, wants_survey, is_delivered;
    _Atomic(order *) next_order;
    _Atomic(bw_motion *) next_motion;
    bw_delivery delivery;

    /* The loading thread's, once it runs. */
    bw_loader_def def;
    order *order;
    bool is_answering; /**< The watcher has yet to report on the files as they stand. */
    bool packs_changed;
    bw_text last_problems;
    bw_watcher *watcher;
    bw_map *map;
    bw_level *level;
    bw_motion motion;
    bw_tables *tables, *stale_tables;
    bw_tables *fitted, *stale_fitted;    /**< `tables`, with `motion`. */
    bw_level *surveyed, *stale_surveyed; /**< `level`, likewise. */
    bw_nav *nav, *stale_nav;
    bool survey_failed;
    int32_t reloads, answered;
    bw_text report, news;
};

static void nap(void)
{
    nanosleep(&(struct timespec){ .tv_nsec = NAP_NS }, NULL);
}

static void post(bw_loader *loader)
{
    bw_text_free(&loader->delivery.report);
    bw_text_free(&loader->delivery.news);
    loader->delivery =
        (bw_delivery){ { loader->fitted, loader->surveyed, loader->level, loader->nav,
                         loader->survey_failed, loader->reloads, loader->answered },
                       loader->report,
                       loader->news };
    loader->report = loader->news = (bw_text){ 0 };
    atomic_store(&loader->is_delivered, true);
}

static void free_stale(bw_loader *loader)
{
    bw_tables_destroy(loader->stale_tables);
    bw_nav_destroy(loader->stale_nav);
    free(loader->stale_fitted);
    free(loader->stale_surveyed);
    loader->stale_tables = loader->stale_fitted = NULL;
    loader->stale_surveyed = NULL;
    loader->stale_nav = NULL;
}

/** False if the loader was cancelled first. */
static bool await_acknowledgement(const bw_loader *loader)
{
    while (atomic_load(&loader->is_delivered) && !atomic_load(&loader->cancel))
        nap();
    return !atomic_load(&loader->cancel);
}

static void deliver(bw_loader *loader)
{
    if (!await_acknowledgement(loader))
        return;
    post(loader);
    if (await_acknowledgement(loader))
        free_stale(loader);
}

static bool read_level(bw_loader *loader, bw_error *err)
{
    bw_bytes *bsp = &loader->def.bsp;
    if (!loader->map) {
        if (!bw_map_from_bsp(loader->def.tables.map, bsp->data, bsp->size, &loader->map, err))
            return false;
        free(bsp->data);
        *bsp = (bw_bytes){ 0 };
        bw_shader_scripts_apply(&loader->def.shaders, loader->map);
        bw_shader_scripts_free(&loader->def.shaders);
        const char *missing = bw_fog_missing_shader(loader->map);
        if (missing)
            bw_text_format(
                &loader->report,
                "bots see through the fog %s, because no scripts/*.shader file describes it\n",
                missing);
    }
    return loader->level || bw_level_create(loader->map, loader->def.mode, &loader->level, err);
}

static bool survey(bw_loader *loader, const bw_tables *tables, bw_error *err)
{
    const int64_t began_ms = bw_wall_ms();
    bw_nav *nav;
    if (!read_level(loader, err))
        return false;
    bw_level *level = bw_motion_fit_level(&loader->motion, tables, loader->level);
    if (!bw_nav_build(&(bw_nav_def){ level, tables, &loader->cancel, loader->def.cache_folder },
                      &nav, err)) {
        free(level);
        return false;
    }
    bw_motion_describe(&loader->motion, loader->tables, loader->level, &loader->report);
    loader->stale_surveyed = loader->surveyed;
    loader->surveyed = level;
    loader->stale_nav = loader->nav;
    loader->nav = nav;
    const bw_number_text seconds = bw_number_fixed((double)(bw_wall_ms() - began_ms) / 1000, 1);
    bw_text_format(&loader->report, "navigation is ready for %s: %d places, in %s s\n",
                   loader->def.tables.map, bw_nav_node_count(nav), seconds.chars);
    return true;
}

static void survey_first(bw_loader *loader)
{
    bw_error err;
    loader->survey_failed = !survey(loader, loader->fitted, &err);
    if (loader->survey_failed)
        bw_text_format(&loader->report, "the bots sit this map out: %s\n", err.message);
    deliver(loader);
}

/** Whether these differ from the problems last found. */
static bool note_problems(bw_loader *loader, const bw_diagnostics *diagnostics)
{
    bw_text problems = { 0 };
    bw_diagnostics_render(diagnostics, &problems);
    const bool are_new =
        strcmp(bw_text_string(&problems), bw_text_string(&loader->last_problems)) != 0;
    bw_text_free(&loader->last_problems);
    loader->last_problems = problems;
    return are_new;
}

static void report_no_tables(bw_loader *loader)
{
    bw_text_format(&loader->report,
                   "%sthe tables have errors, so the bots wait until they are fixed; the game "
                   "runs as usual\n",
                   bw_text_string(&loader->last_problems));
}

static bool resurvey(bw_loader *loader, const bw_tables *tables)
{
    bw_text_format(&loader->report, "an edit changes how players get about; the bots play on with "
                                    "the old tables while the map is surveyed again\n");
    deliver(loader);
    bw_error err;
    if (survey(loader, tables, &err))
        return true;
    bw_text_format(&loader->report, "%s\nNot reloaded: the last good tables stay in use.\n",
                   err.message);
    return false;
}

static void adopt(bw_loader *loader, bw_tables *fitted)
{
    loader->stale_fitted = loader->fitted;
    loader->fitted = fitted;
}

static bw_tables_def ordered_tables(const bw_loader *loader, bw_pool *pool)
{
    bw_tables_def def = loader->def.tables;
    bw_folders_name_packs(&def, loader->order->packs, pool);
    return def;
}

static void keep_files(const bw_loader *loader)
{
    bw_pool pool = { 0 };
    const bw_tables_def def = ordered_tables(loader, &pool);
    bw_last_good_keep(&def);
    bw_pool_free(&pool);
}

static void write_news(bw_loader *loader, const bw_reload *reload)
{
    enum { MOST_LINES = 6 };
    if (!reload->tables)
        bw_text_format(&loader->news, "An edit has a mistake, so nothing has changed\n");
    for (int32_t i = 0; i < bw_imin(reload->changes.count, MOST_LINES); i++) {
        const bw_change *change = &reload->changes.items[i];
        if (change->before && change->after)
            bw_text_format(&loader->news, "%s: %s -> %s\n", change->name, change->before,
                           change->after);
        else
            bw_text_format(&loader->news, "%s: %s\n", change->name,
                           change->after ? "added" : "removed");
    }
    if (reload->changes.count > MOST_LINES)
        bw_text_format(&loader->news, "and %d more changes\n", reload->changes.count - MOST_LINES);
}

static void take_reload(bw_loader *loader, const bw_reload *reload)
{
    const bool has_new_problems = note_problems(loader, &reload->diagnostics);
    const bool has_new_values = reload->tables && (!loader->tables || reload->changes.count > 0);
    const bool is_news =
        !loader->is_answering || loader->packs_changed || has_new_problems || has_new_values;
    bw_tables *fitted =
        reload->tables ? bw_motion_fit_tables(&loader->motion, reload->tables) : NULL;
    if (reload->tables)
        keep_files(loader);
    if (!is_news || (fitted && loader->nav && !bw_nav_suits(loader->nav, fitted) &&
                     !resurvey(loader, fitted))) {
        free(fitted);
        bw_tables_destroy(reload->tables);
        return;
    }
    write_news(loader, reload);
    if (loader->tables)
        bw_reload_render(reload, &loader->report);
    else if (reload->tables)
        bw_text_format(&loader->report, "%sthe tables are fixed, and loaded\n",
                       bw_text_string(&loader->last_problems));
    else
        report_no_tables(loader);
    if (reload->tables) {
        loader->stale_tables = loader->tables;
        loader->tables = reload->tables;
        adopt(loader, fitted);
        loader->survey_failed = false;
        loader->reloads++;
    }
}

static void watch(bw_loader *loader)
{
    bw_reload reload;
    if (!bw_watcher_poll(loader->watcher, loader->tables, bw_wall_ms(), &reload))
        return;
    take_reload(loader, &reload);
    bw_reload_free(&reload);
    loader->answered = loader->order->number;
    loader->is_answering = loader->packs_changed = false;
    deliver(loader);
}

static void take_motion(bw_loader *loader)
{
    bw_motion *next = atomic_exchange(&loader->next_motion, NULL);
    if (!next)
        return;
    loader->motion = *next;
    free(next);
    if (!loader->tables)
        return;
    bw_tables *fitted = bw_motion_fit_tables(&loader->motion, loader->tables);
    bw_error err;
    if (!loader->nav || survey(loader, fitted, &err)) {
        adopt(loader, fitted);
    } else {
        bw_text_format(&loader->report, "the bots cannot adapt to the game's new movement: %s\n",
                       err.message);
        free(fitted);
    }
    deliver(loader);
}

static void take_order(bw_loader *loader)
{
    order *next = atomic_exchange(&loader->next_order, NULL);
    if (!next)
        return;
    loader->packs_changed |= strcmp(next->packs, loader->order->packs) != 0;
    free(loader->order);
    loader->order = next;
    loader->is_answering = true;
    bw_pool pool = { 0 };
    const bw_tables_def def = ordered_tables(loader, &pool);
    bw_watcher_destroy(loader->watcher);
    loader->watcher = bw_watcher_create(&def, NULL);
    bw_pool_free(&pool);
}

static void *work(void *context)
{
    bw_loader *loader = context;
#ifdef SCHED_BATCH
    /* Where the threads share a core, waking from a nap must not interrupt a frame. */
    pthread_setschedparam(pthread_self(), SCHED_BATCH, &(struct sched_param){ 0 });
#endif
    while (!atomic_load(&loader->cancel)) {
        /* Read first, so that the motion that was told before it is not missed. */
        const bool wants_survey = atomic_load(&loader->wants_survey);
        take_motion(loader);
        take_order(loader);
        watch(loader);
        if (wants_survey && loader->tables && !loader->nav && !loader->survey_failed &&
            !loader->is_answering)
            survey_first(loader);
        else
            nap();
    }
    return NULL;
}

/* The engine's signal handlers expect its own thread, so ours is born deaf. */
static bool ensure_thread(bw_loader *loader)
{
    pthread_attr_t attributes;
    if (loader->has_thread || pthread_attr_init(&attributes) != 0)
        return loader->has_thread;
    pthread_attr_setstacksize(&attributes, STACK_BYTES);
    sigset_t all, before;
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, &before);
    loader->has_thread = pthread_create(&loader->thread, &attributes, work, loader) == 0;
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    pthread_attr_destroy(&attributes);
    return loader->has_thread;
}

static order *make_order(int32_t number, const char *packs)
{
    const size_t size = strlen(packs) + 1;
    order *made = bw_alloc(1, sizeof *made + size);
    made->number = number;
    memcpy(made->packs, packs, size);
    return made;
}

bw_loader *bw_loader_create(const bw_loader_def *def)
{
    bw_loader *loader = BW_NEW(bw_loader, 1);
    loader->def = *def;
    loader->order = make_order(0, def->packs);
    bw_pool pool = { 0 };
    bw_diagnostics diagnostics = { 0 };
    const bw_tables_def tables = ordered_tables(loader, &pool);
    const bool loaded = bw_tables_load(&tables, &loader->tables, &diagnostics);
    note_problems(loader, &diagnostics);
    loader->watcher = bw_watcher_create(&tables, loader->tables);
    if (loaded)
        bw_last_good_keep(&tables);
    else
        loader->tables = bw_last_good_load(tables.map, tables.mode);
    if (loader->tables) {
        loader->fitted = bw_motion_fit_tables(&loader->motion, loader->tables);
        bw_text_format(&loader->report, "%s%s", bw_text_string(&loader->last_problems),
                       loaded ? "" : "Not loaded: the last good tables stay in use.\n");
    } else {
        report_no_tables(loader);
    }
    loader->is_answering = !loaded;
    bw_diagnostics_free(&diagnostics);
    bw_pool_free(&pool);
    bw_error err;
    if (def->is_for_people && !read_level(loader, &err))
        bw_text_format(&loader->report, "%s\n", err.message);
    post(loader);
    if (!loaded || def->is_for_people)
        ensure_thread(loader);
    return loader;
}

void bw_loader_destroy(bw_loader *loader)
{
    if (!loader)
        return;
    atomic_store(&loader->cancel, true);
    if (loader->has_thread)
        pthread_join(loader->thread, NULL);
    free_stale(loader);
    bw_nav_destroy(loader->nav);
    free(loader->surveyed);
    free(loader->fitted);
    free(atomic_load(&loader->next_motion));
    bw_level_destroy(loader->level);
    bw_map_destroy(loader->map);
    bw_tables_destroy(loader->tables);
    bw_watcher_destroy(loader->watcher);
    bw_text_free(&loader->delivery.report);
    bw_text_free(&loader->report);
    bw_text_free(&loader->delivery.news);
    bw_text_free(&loader->news);
    bw_text_free(&loader->last_problems);
    free(atomic_load(&loader->next_order));
    free(loader->order);
    free(loader->def.bsp.data);
    bw_shader_scripts_free(&loader->def.shaders);
    free(loader);
}

bool bw_loader_want_survey(bw_loader *loader)
{
    atomic_store(&loader->wants_survey, true);
    return ensure_thread(loader);
}

void bw_loader_move_as(bw_loader *loader, const bw_motion *motion)
{
    bw_motion *copy = BW_NEW(bw_motion, 1);
    *copy = *motion;
    free(atomic_exchange(&loader->next_motion, copy));
}

int32_t bw_loader_order(bw_loader *loader, const char *packs)
{
    free(atomic_exchange(&loader->next_order, make_order(++loader->orders_given, packs)));
    ensure_thread(loader);
    return loader->orders_given;
}

const bw_delivery *bw_loader_delivery(const bw_loader *loader)
{
    return atomic_load(&loader->is_delivered) ? &loader->delivery : NULL;
}

void bw_loader_acknowledge(bw_loader *loader)
{
    atomic_store(&loader->is_delivered, false);
}
