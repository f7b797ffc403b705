#include "studio/match/map_list.h"

#include <pthread.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

#include "base/json.h"
#include "tables/load/folder.h"
#include "world/map/level.h"

/** The thread's own copy of what to open, because the studio's packs may change meanwhile. */
typedef struct scan {
    bw_library library;
    bw_tables_def def;
    const char **names;
    uint32_t *modes; /**< For each name, a bit for each mode. */
    int32_t count;
    pthread_t thread;
    bool has_thread;
    atomic_int done; /**< So many of `modes` may be read. */
    atomic_bool cancel;
    bw_pool pool;
} scan;

struct bw_map_list {
    const bw_library *library;
    bw_feed *feed;
    char *first;
    json_t *names;
    scan *scan; /**< Of those names, or NULL. */
    int32_t published;
};

static uint32_t modes_of(const bw_library *library, const char *name)
{
    bw_map *map = NULL;
    bw_error unheard;
    uint32_t modes = 0;
    const bool opened = bw_library_open(library, name, &map, &unheard);
    for (int32_t i = 0; opened && i < BW_MODE_COUNT; i++) {
        bw_level *level = NULL;
        if (bw_level_create(map, &bw_modes[i], &level, &unheard) &&
            bw_level_is_complete(level, &unheard))
            modes |= 1U << i;
        bw_level_destroy(level);
    }
    bw_map_destroy(map);
    return modes;
}

static void *run_scan(void *context)
{
    scan *work = context;
    for (int32_t i = 0; i < work->count && !atomic_load(&work->cancel); i++) {
        work->modes[i] = modes_of(&work->library, work->names[i]);
        atomic_store(&work->done, i + 1);
    }
    return NULL;
}

static scan *start_scan(const bw_library *library, const json_t *names)
{
    scan *work = BW_NEW(scan, 1);
    work->library = *library;
    work->def = *library->packs;
    const char **packs = BW_POOL_NEW(&work->pool, const char *, work->def.pack_count);
    for (int32_t i = 0; i < work->def.pack_count; i++)
        packs[i] = bw_pool_string(&work->pool, work->def.packs[i]);
    work->def.packs = packs;
    work->def.map = NULL;
    work->library.packs = &work->def;
    work->count = (int32_t)json_array_size(names);
    work->names = BW_POOL_NEW(&work->pool, const char *, work->count);
    work->modes = BW_POOL_NEW(&work->pool, uint32_t, work->count);
    for (int32_t i = 0; i < work->count; i++)
        work->names[i] =
            bw_pool_string(&work->pool, json_string_value(json_array_get(names, (size_t)i)));
    work->has_thread = pthread_create(&work->thread, NULL, run_scan, work) == 0;
    if (!work->has_thread)
        run_scan(work);
    return work;
}

static void end_scan(bw_map_list *list)
{
    if (!list->scan)
        return;
    atomic_store(&list->scan->cancel, true);
    if (list->scan->has_thread)
        pthread_join(list->scan->thread, NULL);
    bw_pool_free(&list->scan->pool);
    free(list->scan);
    list->scan = NULL;
}

bw_map_list *bw_map_list_create(const bw_library *library, bw_feed *feed, const char *first)
{
    bw_map_list *list = BW_NEW(bw_map_list, 1);
    *list = (bw_map_list){ .library = library, .feed = feed, .first = bw_copy_string(first) };
    return list;
}

void bw_map_list_destroy(bw_map_list *list)
{
    if (!list)
        return;
    end_scan(list);
    json_decref(list->names);
    free(list->first);
    free(list);
}

json_t *bw_map_list_names(const bw_map_list *list)
{
    bw_pool pool = { 0 };
    int32_t count = 0;
    const char *const *names = bw_library_names(list->library, &pool, &count);
    json_t *maps = json_array();
    if (bw_is_map_name(list->first))
        json_array_append_new(maps, bw_json_printable(list->first));
    for (int32_t i = 0; i < count; i++)
        json_array_append_new(maps, bw_json_printable(names[i]));
    bw_pool_free(&pool);
    return maps;
}

static void publish(bw_map_list *list)
{
    list->published = list->scan ? atomic_load(&list->scan->done) : 0;
    json_t *maps = json_array();
    for (int32_t i = 0; i < (int32_t)json_array_size(list->names); i++) {
        json_t *modes = i < list->published ? json_array() : NULL;
        for (int32_t mode = 0; modes && mode < BW_MODE_COUNT; mode++)
            if (list->scan->modes[i] & (1U << mode))
                json_array_append_new(modes, json_string(bw_modes[mode].name));
        json_array_append_new(maps,
                              json_pack("{s:O, s:o?}", "name",
                                        json_array_get(list->names, (size_t)i), "modes", modes));
    }
    bw_feed_publish(list->feed, BW_FEED_MAPS, maps);
}

void bw_map_list_refresh(bw_map_list *list, const bw_mode *mode)
{
    json_t *names = bw_map_list_names(list);
    if (!json_equal(names, list->names))
        end_scan(list);
    json_decref(list->names);
    list->names = names;
    if (!list->scan && mode->needs[0].classname)
        list->scan = start_scan(list->library, names);
    publish(list);
}

void bw_map_list_poll(bw_map_list *list)
{
    if (list->scan && atomic_load(&list->scan->done) != list->published)
        publish(list);
}
