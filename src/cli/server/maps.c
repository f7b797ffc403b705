/* Which maps the server plays. */
#include <string.h>

#include "base/file.h"
#include "cli/players.h"
#include "cli/server/server.h"
#include "tables/load/folder.h"
#include "world/map/library.h"

static const char usual_map[] = "oa_dm1";

static bool can_be_played(const bw_map *map, const bw_mode *mode, bw_error *err)
{
    bw_level *level = NULL;
    if (!bw_level_create(map, mode, &level, err))
        return false;
    const bool is_complete = bw_level_is_complete(level, err);
    bw_level_destroy(level);
    if (!is_complete)
        return false;
    /* The game pastes the name, without quotes, into commands of its own. */
    return bw_map_is_yaml(map) || bw_is_made_of(bw_map_name(map), "_-.+!()[]=@#&~'") ||
           BW_FAIL(err, "the game cannot load a map called \"%s\"; use letters, digits and _",
                   bw_map_name(map));
}

static bool has_own_name(const bw_launch *launch, const bw_launch_map *map, bw_error *err)
{
    for (int32_t i = 0; i < launch->maps.count; i++) {
        const bw_launch_map *other = &launch->maps.items[i];
        if (bw_compare_folded(other->name, map->name) == 0 &&
            strcmp(other->file ? other->file : "", map->file ? map->file : "") != 0)
            return BW_FAIL(err,
                           "two of the maps are called %s, and the game would play only one; "
                           "rename the other",
                           map->name);
    }
    return true;
}

static bool add_map(bw_launch *launch, const char *name, bw_error *err)
{
    const bw_cli *cli = launch->cli;
    const char *in_pack = bw_pack_map_file(&cli->tables, name, &launch->pool);
    name = in_pack ? in_pack : name;
    const char **folders = BW_POOL_NEW(&launch->pool, const char *, cli->game_dir_count + 1);
    for (int32_t i = 0; i < cli->game_dir_count; i++)
        folders[i] = cli->game_dirs[i];
    folders[cli->game_dir_count] = launch->install;
    const bw_library library = { cli->tables.data_dir, folders, cli->game_dir_count + 1,
                                 &cli->tables };

    bw_map *map = NULL;
    if (!bw_library_open(&library, name, &map, err))
        return false;
    const bool is_file =
        bw_has_ending(name, ".pk3") || bw_has_ending(name, ".bsp") || bw_is_yaml_name(name);
    const bw_launch_map found = { .name = bw_pool_string(&launch->pool, bw_map_name(map)),
                                  .file = is_file ? bw_launch_absolute(launch, name) : NULL,
                                  .yaml = bw_map_is_yaml(map) ? map : NULL };
    const bool is_sound =
        can_be_played(map, launch->mode, err) && has_own_name(launch, &found, err);
    if (!is_sound || !found.yaml)
        bw_map_destroy(map);
    if (is_sound)
        BW_PUSH(launch->maps, found);
    return is_sound;
}

const char *bw_launch_yaml_map(const bw_launch *launch)
{
    for (int32_t i = 0; i < launch->maps.count; i++)
        if (launch->maps.items[i].yaml)
            return launch->maps.items[i].name;
    return NULL;
}

bool bw_launch_choose_maps(bw_launch *launch, bw_error *err)
{
    int32_t count;
    const char *const *names = bw_cli_maps_for(launch->cli, launch->mode, &launch->pool, &count);
    const bw_script_setting *own = &launch->script.map;
    const bw_script_setting *next = bw_script_sets(&launch->script, "nextmap");
    /* A script's maps win over a pack's. */
    if (!bw_cli_has(launch->cli, "--map"))
        count = own->value ? 0 : next ? bw_imin(count, 1) : count;
    if (count > 1 && next)
        return BW_FAIL(err,
                       "%s sets nextmap, and more than one --map is a rotation too; "
                       "leave one of them out",
                       next->path);
    launch->script_loads_map = count == 0 && own->value;
    if (launch->script_loads_map)
        return add_map(launch, own->value, err) || BW_FAIL(err, "%s: %s", own->path, err->message);
    if (count == 0)
        return add_map(
            launch, (launch->mode->usual_server_map ? launch->mode->usual_server_map : usual_map),
            err);
    for (int32_t i = 0; i < count; i++)
        if (!add_map(launch, names[i], err))
            return false;
    if (own->value && bw_compare_folded(own->value, launch->maps.items[0].name) != 0)
        bw_cli_note("--map %s takes the place of %s, which %s loads.", launch->maps.items[0].name,
                    own->value, own->path);
    return true;
}
