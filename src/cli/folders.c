/* Where the data is, and loading the tables from there. */
#include <stdlib.h>
#include <string.h>

#include "base/environment.h"
#include "base/installed.h"
#include "cli/arguments.h"
#include "tables/load/cast.h"

static const char *own_path(bw_pool *pool, const char *program)
{
    const char *self = bw_real_path(pool, "/proc/self/exe");
    return !self && program && strchr(program, '/') ? bw_real_path(pool, program) : self;
}

const char *bw_cli_beside(const bw_cli *cli, const char *name, bw_pool *pool)
{
    return cli->program ? bw_path_beside(pool, cli->program, name) : NULL;
}

void bw_cli_find_folders(bw_cli *cli, const char *program)
{
    const char *data_dir = bw_environment("BRAINWORKS_DATA");
    cli->program = own_path(&cli->pool, program);
    /* `make` leaves a link beside the program, so that it runs from the build folder. */
    if (!data_dir)
        data_dir = bw_cli_beside(cli, "brainworks-data", &cli->pool);
    cli->tables.data_dir = data_dir ? data_dir : bw_installed.data_dir;
    cli->cache_folder = bw_user_cache_folder(&cli->pool);
    cli->tables.user_dir = bw_user_data_folder(&cli->pool);
}

void bw_cli_read_pack_info(bw_cli *cli)
{
    cli->pack = bw_pack_info_load(&cli->tables, &cli->pool);
}

bw_library bw_cli_library(const bw_cli *cli)
{
    return (bw_library){ cli->tables.data_dir, cli->game_dirs, cli->game_dir_count, &cli->tables };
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
        bw_cli_warn_of_unknown_maps(cli, tables, &diagnostics);
    bw_cli_print_diagnostics(&diagnostics);
    bw_diagnostics_free(&diagnostics);
    return loaded ? tables : NULL;
}
