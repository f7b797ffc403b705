/* `brainworks studio`: reads the flags, settles which pack is written to, and becomes the server,
 * which is a program of its own. src/studio/main.c reads the words that it is given. */
#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/installed.h"
#include "cli/players.h"
#include "tables/edit/edit.h"
#include "tables/load/folder.h"

#define SERVER "brainworks-studio"

static const bw_cli_flag flags[] = {
    { "--map", "NAME|FILE", "crucible", false,
      "The map to start on. A mode may have its own default, such as bastions for ctf." },
    BW_PLAYERS_FLAGS,
    { "--minutes", "N", BW_USUAL_MINUTES, false,
      "Game time of each match; fractions are allowed." },
    { "--seed", "N", "1", false, "The seed of the first match. Each later match adds 1." },
    { "--port", "N", "0", false,
      "The network port, which only this computer can reach; 0 picks a free one." },
    { "--no-open", NULL, NULL, false, "Only print the address, and open no browser." },
    { "--engine", "FILE", NULL, false, "The ioquake3 client that Play it starts." },
    { "--install", "DIR", NULL, false, "The game's folder, which holds baseoa, for Play it." },
};

typedef struct command_line {
    BW_LIST(char *) words;
    bw_pool pool;
} command_line;

/** A NULL value is left out. */
static void pass(command_line *line, const char *key, const char *value)
{
    if (value)
        BW_PUSH(line->words, bw_pool_format(&line->pool, "%s=%s", key, value));
}

static bw_exit pass_flags(const bw_cli *cli, command_line *line)
{
    const bw_mode *mode;
    bw_roster roster;
    int32_t duration_ms;
    uint64_t seed;
    uint64_t port;
    if (!bw_cli_read_minutes(cli, &duration_ms) ||
        !bw_cli_whole(cli, "--seed", 0, INT64_MAX, &seed) ||
        !bw_cli_whole(cli, "--port", 0, UINT16_MAX, &port) ||
        bw_cli_read_players(cli, &mode, &roster) != BW_EXIT_DONE)
        return BW_EXIT_USAGE;
    pass(line, "program", cli->program ? cli->program : "brainworks");
    pass(line, "data", cli->tables.data_dir);
    pass(line, "user", cli->tables.user_dir);
    pass(line, "cache", cli->cache_folder);
    pass(line, "map", bw_cli_map_for(cli, mode, &line->pool));
    pass(line, "mode", mode->name);
    pass(line, "bots", bw_cli_bots_for(cli, mode));
    pass(line, "minutes", bw_cli_value(cli, "--minutes"));
    pass(line, "seed", bw_pool_format(&line->pool, "%" PRIu64, seed));
    pass(line, "port", bw_pool_format(&line->pool, "%" PRIu64, port));
    pass(line, "open", bw_cli_has(cli, "--no-open") ? NULL : "yes");
    pass(line, "engine", bw_cli_value(cli, "--engine"));
    pass(line, "install", bw_cli_value(cli, "--install"));
    pass(line, "json", cli->json ? "yes" : NULL);
    for (int32_t i = 0; i < cli->tables.set_count; i++)
        pass(line, "set", cli->tables.sets[i]);
    for (int32_t i = 0; i < cli->game_dir_count; i++)
        pass(line, "games", cli->game_dirs[i]);
    return BW_EXIT_DONE;
}

/* The last pack is the one written to. A path that is not there yet is made; a bare name that is
 * not found is more likely a slip. */
static bw_exit pass_packs(const bw_cli *cli, command_line *line)
{
    const bw_tables_def *def = &cli->tables;
    const char *own = NULL;
    for (int32_t i = 0; i < def->pack_count; i++) {
        const char *pack = def->packs[i];
        const bool is_last = i == def->pack_count - 1;
        bw_diagnostics problems = { 0 };
        const char *folder = bw_pack_find(def, pack, &line->pool, &problems);
        if (!folder && is_last && strchr(pack, '/') && access(pack, F_OK) != 0)
            folder = pack;
        if (!folder)
            bw_cli_print_diagnostics(&problems);
        bw_diagnostics_free(&problems);
        if (!folder)
            return bw_cli_fail(
                "to start a new pack, make the last --pack a path, such as ./mypack");
        if (is_last && !bw_is_bundle(folder) && !bw_edit_is_shipped(def, folder))
            own = folder;
        else if (is_last && !bw_is_bundle(folder) && !bw_is_folder(folder))
            return bw_cli_fail(
                "%s is inside the folder of shipped tables; name a folder of your own", folder);
        else
            pass(line, "pack", folder);
    }
    if (!own && !def->user_dir)
        return bw_cli_fail(
            "there is no home folder to keep your changes in; name a folder with --pack");
    pass(line, "pack", own ? own : bw_pool_format(&line->pool, "%s/packs/studio", def->user_dir));
    return BW_EXIT_DONE;
}

/* In the build folder, the server is beside the program. */
static const char *find_server(const bw_cli *cli, bw_pool *pool)
{
    const char *path = bw_cli_beside(cli, SERVER, pool);
    return path ? path : bw_installed.studio;
}

static bw_exit run(const bw_cli *cli)
{
    if (!bw_installed.studio)
        return bw_cli_fail("this build has no studio, because it was configured with "
                           "--without-studio; to have it, install libmicrohttpd and build again");
    command_line line = { 0 };
    BW_PUSH(line.words, bw_pool_string(&line.pool, find_server(cli, &line.pool)));
    bw_exit status = pass_flags(cli, &line);
    if (status == BW_EXIT_DONE)
        status = pass_packs(cli, &line);
    if (status == BW_EXIT_DONE) {
        BW_PUSH(line.words, NULL);
        execv(line.words.items[0], line.words.items);
        status = bw_cli_fail("cannot run the studio's server, %s: %s; it may be a separate package",
                             line.words.items[0], strerror(errno));
    }
    free((void *)line.words.items);
    bw_pool_free(&line.pool);
    return status;
}

const bw_subcommand bw_studio_command = {
    .name = "studio",
    .summary = "Open a page in your browser to tune the tables while the bots play.",
    .example = "studio --pack ./mypack --map cloister",
    .flags = flags,
    .flag_count = BW_COUNT(flags),
    .run = run,
};
