/* Where the data is, and loading the tables from there. */
#include <stdlib.h>
#include <string.h>

#include "base/installed.h"
#include "cli/arguments.h"
#include "nav/nav.h"

static const char *environment(const char *name)
{
    const char *value = getenv(name);
    return value && *value ? value : NULL;
}

static const char *own_path(bw_pool *pool, const char *program)
{
    char *self = realpath("/proc/self/exe", NULL);
    if (!self && program && strchr(program, '/'))
        self = realpath(program, NULL);
    const char *kept = self ? bw_pool_string(pool, self) : NULL;
    free(self);
    return kept;
}

const char *bw_cli_beside(const bw_cli *cli, const char *name, bw_pool *pool)
{
    if (!cli->program)
        return NULL;
    const int folder_length = (int)(strrchr(cli->program, '/') - cli->program);
    char *target =
        realpath(bw_pool_format(pool, "%.*s/%s", folder_length, cli->program, name), NULL);
    const char *found = target ? bw_pool_string(pool, target) : NULL;
    free(target);
    return found;
}

static const char *user_dir(bw_pool *pool)
{
    const char *data_home = environment("XDG_DATA_HOME");
    if (data_home && data_home[0] == '/')
        return bw_pool_format(pool, "%s/brainworks", data_home);
    const char *home = environment("HOME");
    return home ? bw_pool_format(pool, "%s/.local/share/brainworks", home) : NULL;
}

void bw_cli_find_folders(bw_cli *cli, const char *program)
{
    const char *data_dir = environment("BRAINWORKS_DATA");
    cli->program = own_path(&cli->pool, program);
    /* `make` leaves a link beside the program, so that it runs from the build folder. */
    if (!data_dir)
        data_dir = bw_cli_beside(cli, "brainworks-data", &cli->pool);
    cli->tables.data_dir = data_dir ? data_dir : bw_installed.data_dir;
    cli->cache_folder = bw_nav_cache_folder(&cli->pool);
    cli->tables.user_dir = user_dir(&cli->pool);
}

bw_tables *bw_cli_load_tables(const bw_cli *cli, const char *map, const char *mode)
{
    bw_tables_def def = cli->tables;
    def.map = map;
    def.mode = mode;
    bw_tables *tables;
    bw_diagnostics diagnostics = { 0 };
    const bool loaded = bw_tables_load(&def, &tables, &diagnostics);
    if (loaded)
        bw_cli_query_maps(cli, tables, &diagnostics);
    bw_cli_print_diagnostics(&diagnostics);
    bw_diagnostics_free(&diagnostics);
    return loaded ? tables : NULL;
}
