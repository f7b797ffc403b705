/* YAML maps as the .pk3 files that the engine needs. Lighting one takes a while, so the cache keeps
 * the last of each name. */
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "base/hash.h"
#include "cli/server/server.h"
#include "tables/schema/setting.h"

/** What a file in the cache starts with. The archive follows. */
typedef struct heading {
    uint64_t recipe, content;
    bw_compiled_map names; /**< Without the archive. */
} heading;

/** A fingerprint of all that the archive is made from, this program included. */
static uint64_t recipe_of(const bw_cli *cli, const bw_map *map, const bw_tables *tables)
{
    struct stat program = { 0 };
    if (cli->program)
        (void)stat(cli->program, &program);
    bw_text text = { 0 };
    bw_text_format(&text, BW_VERSION " %jd %jd %s", (intmax_t)program.st_mtime,
                   (intmax_t)program.st_size, bw_map_name(map));
    for (int32_t i = 0; i < tables->store->setting_count; i++) {
        const bw_setting *setting = &tables->store->settings[i];
        if (!bw_starts_with(setting->name, "scenery."))
            continue;
        bw_text_format(&text, "\n");
        bw_value_write(setting->field, setting->value, &text);
    }
    const uint64_t recipe = bw_hash(bw_map_hash(map), text.chars, (size_t)text.length);
    bw_text_free(&text);
    return recipe;
}

static uint64_t content_of(const bw_compiled_map *map)
{
    const uint64_t names =
        bw_hash(bw_hash(0, map->name, sizeof map->name), map->file_name, sizeof map->file_name);
    return bw_hash(names, map->pk3.data, map->pk3.size);
}

static bool recall(const char *path, uint64_t recipe, bw_compiled_map *out)
{
    bw_bytes bytes;
    bw_error unheard;
    if (!bw_file_read(path, BW_MAX_BSP_BYTES, &bytes, &unheard))
        return false;
    heading head;
    if (bytes.size > sizeof head) {
        memcpy(&head, bytes.data, sizeof head);
        head.names.pk3 = (bw_bytes){ bytes.data, bytes.size - sizeof head };
        memmove(bytes.data, bytes.data + sizeof head, head.names.pk3.size + 1);
        if (head.recipe == recipe && head.content == content_of(&head.names)) {
            *out = head.names;
            return true;
        }
    }
    free(bytes.data);
    return false;
}

/* A cache that cannot be written costs only time. */
static void remember(const char *folder, const char *path, uint64_t recipe,
                     const bw_compiled_map *map)
{
    heading *head = bw_alloc(sizeof *head + map->pk3.size, 1);
    head->recipe = recipe;
    head->content = content_of(map);
    memcpy(head->names.name, map->name, sizeof map->name);
    memcpy(head->names.file_name, map->file_name, sizeof map->file_name);
    memcpy(head + 1, map->pk3.data, map->pk3.size);
    bw_error unheard;
    const bool kept = bw_folder_make(folder, &unheard) &&
                      bw_file_write(path, head, sizeof *head + map->pk3.size, &unheard);
    (void)kept;
    free(head);
}

static bool has_overrides(const bw_tables *tables)
{
    for (int32_t i = 0; i < tables->store->override_count; i++)
        if (tables->store->overrides[i].applies)
            return true;
    return false;
}

bool bw_launch_compile(bw_launch *launch, bw_launch_map *map, const bw_tables *tables,
                       bw_error *err)
{
    const char *cache = launch->cli->cache_folder;
    const char *folder = cache ? bw_pool_format(&launch->pool, "%s/maps", cache) : NULL;
    const char *path =
        cache ? bw_pool_format(&launch->pool, "%s/%s.compiled", folder, map->name) : NULL;
    const uint64_t recipe = recipe_of(launch->cli, map->yaml, tables);
    if (!path || !recall(path, recipe, &map->compiled)) {
        if (!bw_map_compile(map->yaml, tables, &map->compiled, err))
            return false;
        if (path)
            remember(folder, path, recipe, &map->compiled);
    }
    if (bw_compare_folded(map->name, map->compiled.name) != 0 && has_overrides(tables))
        return BW_FAIL(err,
                       "the game has to call the map \"%s\" %s, and the tables for that map would "
                       "not apply; give the map and their folder that name",
                       map->name, map->compiled.name);
    map->name = bw_pool_string(&launch->pool, map->compiled.name);
    return true;
}
