#include "nav/build/cache.h"

#include <dirent.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "base/file.h"
#include "base/hash.h"
#include "base/text.h"

enum { ARRAYS = 9, MAX_FILE_BYTES = 1 << 30, MAX_FOLDER_BYTES = 1 << 30 };

typedef struct header {
    uint64_t checksum; /**< Of all that follows it. */
    uint64_t key;
    int32_t node_count, link_count, place_count, opener_count, rocket_jump_count;
    int32_t first_landmark, landmark_count, air_place;
    int32_t row_count, nearby_count;
} header;

/** One of the graph's arrays; `pointer` is the address of the member that holds it. */
typedef struct array {
    void *pointer;
    size_t size;
} array;

typedef struct layout {
    array arrays[ARRAYS];
    size_t size; /**< Of the whole file. */
} layout;

static uint64_t key_of(const bw_nav *nav)
{
    const uint64_t facts[] = { bw_map_hash(nav->level->map), (uint64_t)nav->level->mode->game_type,
                               (uint64_t)nav->spot_count, sizeof(bw_node), sizeof(bw_link) };
    uint64_t key = bw_hash(0, bw_nav_stamp, strlen(bw_nav_stamp));
    key = bw_hash(key, facts, sizeof facts);
    /* A real game's gravity and jump pads need not be the map's. */
    key = bw_hash(key, &nav->level->gravity, sizeof nav->level->gravity);
    for (int32_t i = 0; i < nav->level->trigger_count; i++)
        if (nav->level->triggers[i].kind == BW_TRIGGER_PUSH)
            key = bw_hash(key, &nav->level->triggers[i].exits->origin, sizeof(bw_vec3));
    key = bw_hash(key, &nav->movement, sizeof nav->movement);
    key = bw_hash(key, &nav->settings.survey, sizeof nav->settings.survey);
    key = bw_hash(key, &nav->settings.cost, sizeof nav->settings.cost);
    return bw_hash(key, &nav->pickup_reach, sizeof nav->pickup_reach);
}

static const char *path_of(const char *folder, uint64_t key, bw_pool *pool)
{
    return bw_pool_format(pool, "%s/%016" PRIx64 ".nav", folder, key);
}

#define ARRAY(member, count)                                \
    {                                                       \
        &nav->member, (size_t)(count) * sizeof *nav->member \
    }

static layout layout_of(bw_nav *nav, const header *counts)
{
    layout all = {
        { ARRAY(nodes, (size_t)counts->node_count + 1), ARRAY(links, counts->link_count),
          ARRAY(columns, BW_COLUMN_BUCKETS), ARRAY(places, counts->place_count),
          ARRAY(costs, (size_t)counts->row_count * (size_t)counts->node_count),
          ARRAY(nearby, counts->nearby_count), ARRAY(spot_places, nav->level->spot_count),
          ARRAY(openers, counts->opener_count), ARRAY(rocket_jumps, counts->rocket_jump_count) },
        sizeof(header)
    };
    for (int32_t i = 0; i < ARRAYS; i++)
        all.size += all.arrays[i].size;
    return all;
}

static uint64_t checksum_of(const char *data, size_t size)
{
    return bw_hash(0, data + sizeof(uint64_t), size - sizeof(uint64_t));
}

static bool unpack(const bw_bytes *file, uint64_t key, bw_nav *nav)
{
    header head;
    if (file->size < sizeof head)
        return false;
    memcpy(&head, file->data, sizeof head);
    if (head.key != key || head.checksum != checksum_of(file->data, file->size))
        return false;
    const layout all = layout_of(nav, &head);
    if (all.size != file->size)
        return false;
    const char *at = file->data + sizeof head;
    for (int32_t i = 0; i < ARRAYS; at += all.arrays[i++].size) {
        void *copy = memcpy(bw_alloc(all.arrays[i].size, 1), at, all.arrays[i].size);
        memcpy(all.arrays[i].pointer, &copy, sizeof copy);
    }
    nav->node_count = head.node_count;
    nav->link_count = head.link_count;
    nav->place_count = head.place_count;
    nav->opener_count = head.opener_count;
    nav->rocket_jump_count = head.rocket_jump_count;
    nav->first_landmark = head.first_landmark;
    nav->landmark_count = head.landmark_count;
    nav->air_place = head.air_place;
    nav->row_count = head.row_count;
    nav->nearby_count = head.nearby_count;
    return true;
}

bool bw_cache_load(const char *folder, bw_nav *nav)
{
    const uint64_t key = key_of(nav);
    bw_pool pool = { 0 };
    bw_bytes file = { 0 };
    bw_error unheard;
    const bool loaded =
        bw_file_read(path_of(folder, key, &pool), MAX_FILE_BYTES, &file, &unheard) &&
        unpack(&file, key, nav);
    free(file.data);
    bw_pool_free(&pool);
    return loaded;
}

/* Each new movement setting and each new version leaves files that will never be read again.
 * Returns false once there is nothing more to remove. */
static bool remove_oldest_if_full(const char *folder, bw_pool *pool)
{
    DIR *listing = opendir(folder);
    const char *oldest = NULL;
    time_t oldest_time = 0;
    int64_t total = 0;
    for (const struct dirent *entry; listing && (entry = readdir(listing));) {
        const char *path = bw_pool_format(pool, "%s/%s", folder, entry->d_name);
        struct stat facts;
        if (!bw_has_ending(entry->d_name, ".nav") || lstat(path, &facts) != 0)
            continue;
        total += facts.st_size;
        if (!oldest || facts.st_mtime < oldest_time) {
            oldest = path;
            oldest_time = facts.st_mtime;
        }
    }
    if (listing)
        closedir(listing);
    return oldest && total > MAX_FOLDER_BYTES && remove(oldest) == 0;
}

void bw_cache_save(const char *folder, const bw_nav *nav)
{
    header head = { 0,
                    key_of(nav),
                    nav->node_count,
                    nav->link_count,
                    nav->place_count,
                    nav->opener_count,
                    nav->rocket_jump_count,
                    nav->first_landmark,
                    nav->landmark_count,
                    nav->air_place,
                    nav->row_count,
                    nav->nearby_count };
    bw_nav source = *nav;
    const layout all = layout_of(&source, &head);
    bw_error unheard;
    if (all.size > MAX_FILE_BYTES || !bw_folder_make(folder, &unheard))
        return;
    char *data = bw_alloc(all.size, 1);
    char *at = data + sizeof head;
    for (int32_t i = 0; i < ARRAYS; at += all.arrays[i++].size) {
        const void *items;
        memcpy(&items, all.arrays[i].pointer, sizeof items);
        if (all.arrays[i].size > 0)
            memcpy(at, items, all.arrays[i].size);
    }
    memcpy(data, &head, sizeof head);
    head.checksum = checksum_of(data, all.size);
    memcpy(data, &head, sizeof head);
    bw_pool pool = { 0 };
    bool pruning = bw_file_write(path_of(folder, head.key, &pool), data, all.size, &unheard);
    while (pruning)
        pruning = remove_oldest_if_full(folder, &pool);
    bw_pool_free(&pool);
    free(data);
}
