/* Where the engine, the game and the plug-in are. */
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/file.h"
#include "base/installed.h"
#include "cli/server/server.h"
#include "tables/load/folder.h"

/** By whether it is the client. Debian's folder for the server lacks what the client draws. */
static const struct {
    const char *noun, *program, *advice;
    const char *engines[4], *installs[6];
} roles[] = {
    [false] = { "server",
                "ioq3ded",
                "On Debian and Ubuntu, install openarena-server, and openarena to play",
                { "/usr/lib/ioquake3/ioq3ded", "/usr/bin/ioq3ded", "/usr/local/bin/ioq3ded" },
                { "/usr/lib/openarena-server", "/usr/lib/openarena", "/usr/share/openarena",
                  "/usr/local/games/openarena", "/opt/openarena" } },
    [true] = { "client",
               "ioquake3",
               "On Debian and Ubuntu, install openarena",
               { "/usr/lib/ioquake3/ioquake3", "/usr/bin/ioquake3", "/usr/local/bin/ioquake3" },
               { "/usr/lib/openarena", "/usr/share/openarena", "/usr/local/games/openarena",
                 "/opt/openarena" } },
};

static const char *advice(const bw_launch *launch)
{
    return roles[launch->is_client].advice;
}

const char *bw_launch_absolute(bw_launch *launch, const char *path)
{
    char *here = path[0] == '/' ? NULL : realpath(".", NULL);
    const char *whole = here ? bw_pool_format(&launch->pool, "%s/%s", here, path) : path;
    free(here);
    return whole;
}

const char *bw_launch_players_folder(bw_launch *launch)
{
    const char *user = getenv("HOME");
    return user && user[0] == '/'
               ? bw_pool_format(&launch->pool, "%s/.openarena/" BW_SERVER_GAME, user)
               : NULL;
}

static const char *given(bw_launch *launch, const char *flag)
{
    const char *path = bw_cli_value(launch->cli, flag);
    return path ? bw_launch_absolute(launch, path) : NULL;
}

static bool holds_game(bw_launch *launch, const char *install)
{
    return bw_is_folder(bw_pool_format(&launch->pool, "%s/" BW_SERVER_GAME, install));
}

static bool find_engine(bw_launch *launch, bw_error *err)
{
    launch->engine = given(launch, "--engine");
    for (const char *const *path = roles[launch->is_client].engines; *path && !launch->engine;
         path++)
        if (bw_is_file(*path))
            launch->engine = *path;
    if (!launch->engine)
        return BW_FAIL(err, "the ioquake3 %s was not found. %s; elsewhere, name %s with --engine.",
                       roles[launch->is_client].noun, advice(launch),
                       roles[launch->is_client].program);
    if (!bw_is_file(launch->engine) || access(launch->engine, X_OK) != 0)
        return BW_FAIL(err, "there is no program at %s. %s.", launch->engine, advice(launch));
    return true;
}

static bool find_install(bw_launch *launch, bw_error *err)
{
    launch->install = given(launch, "--install");
    for (const char *const *path = roles[launch->is_client].installs; *path && !launch->install;
         path++)
        if (holds_game(launch, *path))
            launch->install = *path;
    if (!launch->install)
        return BW_FAIL(err,
                       "OpenArena was not found. %s; elsewhere, name its folder with --install.",
                       advice(launch));
    if (!holds_game(launch, launch->install))
        return BW_FAIL(err, "%s holds no " BW_SERVER_GAME " folder. %s.", launch->install,
                       advice(launch));
    return true;
}

/* The module's name carries the processor's, as the engine spells it. */
static const char *module_in(bw_launch *launch, const char *folder)
{
    bw_names names = { 0 };
    bw_error unreadable;
    const char *found = NULL;
    if (bw_folder_list(folder, &launch->pool, &names, &unreadable))
        for (int32_t i = 0; i < names.count && !found; i++)
            if (bw_starts_with(names.items[i], "qagame") && bw_has_ending(names.items[i], ".so"))
                found = bw_pool_format(&launch->pool, "%s/%s", folder, names.items[i]);
    free((void *)names.items);
    return found;
}

/* In the build folder, the plug-in is beside the program. */
static const char *own_plugin(bw_launch *launch)
{
    const char *folder = bw_cli_beside(launch->cli, ".", &launch->pool);
    const char *found = folder ? module_in(launch, folder) : NULL;
    return found ? found : module_in(launch, bw_installed.plugin_dir);
}

static bool find_plugin(bw_launch *launch, bw_error *err)
{
    launch->plugin = given(launch, "--plugin");
    if (!launch->plugin && !bw_installed.plugin_dir)
        return BW_FAIL(err,
                       "this build has no plug-in, because it was configured with "
                       "--disable-plugin; build again without that, or name one with --plugin");
    if (!launch->plugin)
        launch->plugin = own_plugin(launch);
    if (!launch->plugin)
        return BW_FAIL(err, "the plug-in is not in %s; name it with --plugin",
                       bw_installed.plugin_dir);
    if (!bw_is_file(launch->plugin))
        return BW_FAIL(err, "--plugin: there is no file %s", launch->plugin);
    return true;
}

bool bw_launch_find_module(bw_launch *launch, bw_error *err)
{
    launch->module = given(launch, "--module");
    if (!launch->module)
        launch->module = bw_pool_format(&launch->pool, "%s/" BW_SERVER_GAME "%s", launch->install,
                                        strrchr(launch->plugin, '/'));
    if (!bw_is_file(launch->module))
        return BW_FAIL(err,
                       "the game's native module is not at %s, and the plug-in cannot run one in "
                       "bytecode. %s; elsewhere, name it with --module.",
                       launch->module, advice(launch));
    return true;
}

bool bw_launch_find(bw_launch *launch, bw_error *err)
{
    return find_engine(launch, err) && find_install(launch, err) && find_plugin(launch, err);
}
