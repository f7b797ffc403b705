/* `brainworks server`: reads the flags, checks all that can be checked, and starts the engine. */
#include "cli/server.h"

#include <arpa/inet.h>
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

#include "base/file.h"
#include "cli/players.h"
#include "tables/folder.h"
#include "tables/setting.h"
#include "world/library.h"

/** Of a map's name, a host's or a password. */
enum { LONGEST_WORD = 63 };

static const char *const usual_maps[] = { [BW_MODE_FFA] = "oa_dm1",
                                          [BW_MODE_DUEL] = "oa_dm1",
                                          [BW_MODE_TDM] = "oa_dm1",
                                          [BW_MODE_CTF] = "oa_ctf4ish" };

static const bw_flag flags[] = {
    { "--map", "NAME|FILE", NULL, false,
      "An installed map, a .pk3 or a .bsp; oa_dm1, or for ctf oa_ctf4ish." },
    { "--bots", "LIST", "casual,average:2,expert", false,
      "Who plays, as in pro,novice or average:8, or none." },
    { "--fill", "N", "0", false, "Add and remove bots to keep this many players." },
    { "--mode", "ffa|duel|tdm|ctf", "ffa", false, "The kind of match." },
    { "--port", "N", "27960", false, "The UDP port to listen on." },
    { "--listen", "ADDRESS", "127.0.0.1", false, "0.0.0.0 lets other machines join." },
    { "--master", "HOST", NULL, false, "List the server publicly with this master server." },
    { "--password", "TEXT", NULL, false, "What players must give to join." },
    { "--exec", "FILE", NULL, false, "Console commands of your own, run before the map loads." },
    { "--engine", "FILE", NULL, false, "The ioquake3 dedicated server." },
    { "--install", "DIR", NULL, false, "The game's folder, which holds baseoa." },
    { "--module", "FILE", NULL, false, "The game's own native module." },
    { "--plugin", "FILE", NULL, false, "BrainWorks's module." },
};

static bool is_made_of(const char *text, const char *marks)
{
    for (const char *at = text; *at; at++) {
        const char letter = bw_lower(*at);
        if (!(letter >= 'a' && letter <= 'z') && !bw_is_digit(letter) && !strchr(marks, letter))
            return false;
    }
    return strlen(text) <= LONGEST_WORD;
}

static bw_exit read_players(const bw_cli *cli, bw_launch *launch)
{
    uint64_t fill = 0;
    if (!bw_cli_read_mode(cli, &launch->mode) ||
        !bw_cli_whole(cli, "--fill", 0, BW_SERVER_SEATS - 1, &fill))
        return BW_EXIT_USAGE;
    launch->fill = (int32_t)fill;

    bw_error err;
    const char *bots = bw_cli_value(cli, "--bots");
    if (!bw_cli_has(cli, "--bots") && (fill > 0 || launch->mode == BW_MODE_DUEL))
        bots = fill > 0 ? "none" : "average";
    if (strcmp(bots, "none") != 0 && !bw_roster_parse(bots, &launch->roster, &err))
        return bw_cli_usage(cli, "--bots: %s", err.message);
    if (!bw_mode_has_teams(launch->mode) && launch->roster.teams[0] != BW_TEAM_NONE)
        return bw_cli_usage(cli, "--bots: a / divides teams, so it needs --mode tdm or ctf");
    if (launch->roster.count >= BW_SERVER_SEATS)
        return bw_cli_usage(cli, "--bots: a server has %d seats, so %d bots leave none for you",
                            BW_SERVER_SEATS, launch->roster.count);
    return BW_EXIT_DONE;
}

static bw_exit read_network(const bw_cli *cli, bw_launch *launch)
{
    uint64_t port = 0;
    if (!bw_cli_whole(cli, "--port", 1, UINT16_MAX, &port))
        return BW_EXIT_USAGE;
    launch->port = (int32_t)port;
    launch->address = bw_cli_value(cli, "--listen");
    launch->master = bw_cli_value(cli, "--master");
    launch->password = bw_cli_value(cli, "--password");

    struct in_addr address;
    if (inet_pton(AF_INET, launch->address, &address) != 1)
        return bw_cli_usage(cli, "--listen is \"%s\"; expected an IPv4 address, such as 0.0.0.0",
                            launch->address);
    if (launch->master && !is_made_of(launch->master, ".-:"))
        return bw_cli_usage(cli, "--master is \"%s\"; expected HOST or HOST:PORT", launch->master);
    if (launch->master && !bw_cli_has(cli, "--listen"))
        return bw_cli_usage(cli, "--master would list a server that nobody else can reach; add "
                                 "--listen 0.0.0.0");
    if (launch->password && !is_made_of(launch->password, " !#$&'()*+,-.:<=>?@[]^_{|}~"))
        return bw_cli_usage(cli,
                            "--password: use up to %d ASCII characters, and none "
                            "of \" ; \\ / %% `",
                            LONGEST_WORD);
    if (launch->password && bw_compare_folded(launch->password, "none") == 0)
        return bw_cli_usage(cli, "--password: the game takes \"none\" to mean that there is none");
    return BW_EXIT_DONE;
}

static bool check_map(bw_launch *launch, bw_error *err)
{
    const bw_cli *cli = launch->cli;
    const char *name =
        bw_cli_has(cli, "--map") ? bw_cli_value(cli, "--map") : usual_maps[launch->mode];
    const char *in_pack = bw_pack_map_file(&cli->tables, name, &launch->pool);
    name = in_pack ? in_pack : name;
    const char **folders = BW_POOL_NEW(&launch->pool, const char *, cli->game_dir_count + 1);
    for (int32_t i = 0; i < cli->game_dir_count; i++)
        folders[i] = cli->game_dirs[i];
    folders[cli->game_dir_count] = launch->install;
    const bw_library library = { .game_dirs = folders, .game_dir_count = cli->game_dir_count + 1 };

    const char *sketch =
        bw_pool_format(&launch->pool, "%s/maps/%s.yaml", cli->tables.data_dir, name);
    bw_map *map = NULL;
    const bool in_yaml = bw_has_ending(name, ".yaml") || bw_has_ending(name, ".yml");
    if (in_yaml || !bw_library_open(&library, name, &map, err)) {
        if (in_yaml || bw_is_file(sketch))
            bw_error_set(err,
                         "only `brainworks match` can play %s; the real game needs one of its "
                         "own maps, such as %s",
                         name, usual_maps[launch->mode]);
        return false;
    }
    launch->map = bw_pool_string(&launch->pool, bw_map_name(map));
    if (bw_has_ending(name, ".pk3") || bw_has_ending(name, ".bsp"))
        launch->map_file = bw_launch_absolute(launch, name);
    bw_level *level = NULL;
    const bool playable = bw_level_create(map, launch->mode, &level, err);
    bw_level_destroy(level);
    bw_map_destroy(map);
    /* The game pastes the name, without quotes, into commands of its own. */
    if (playable && !is_made_of(launch->map, "_-.+!()[]=@#&~'"))
        return BW_FAIL(err, "the game cannot load a map called \"%s\"; use letters, digits and _",
                       launch->map);
    return playable;
}

static bool check_presets(bw_launch *launch, const bw_tables *tables, bw_error *err)
{
    for (int32_t i = 0; i < launch->roster.count; i++) {
        bw_skill skill;
        if (!bw_tables_skill(tables, launch->roster.skills[i], &skill, err))
            return false;
        if (!bw_is_quotable(skill.name))
            return BW_FAIL(err, "the console cannot name the preset %s; rename it", skill.name);
        snprintf(launch->roster.skills[i], sizeof launch->roster.skills[i], "%s", skill.name);
    }
    return true;
}

static bool edits_rules(const bw_cli *cli, const bw_tables *tables, bw_pool *pool)
{
    const char *data = bw_pool_format(pool, "%s/", cli->tables.data_dir);
    const char *packs = bw_pool_format(pool, "%spacks/", data);
    for (int32_t i = 0; i < tables->store->setting_count; i++) {
        const bw_setting *setting = &tables->store->settings[i];
        const char *name = setting->name, *file = setting->mark.file;
        if ((bw_starts_with(name, "weapons.") || bw_starts_with(name, "items.") ||
             (bw_starts_with(name, "rules.") && !bw_starts_with(name, "rules.levels."))) &&
            !setting->is_fallback && (!bw_starts_with(file, data) || bw_starts_with(file, packs)))
            return true;
    }
    return false;
}

static bool find_users_files(bw_launch *launch, bw_error *err)
{
    const bw_tables_def *def = &launch->cli->tables;
    for (int32_t i = 0; i < def->pack_count; i++) {
        bw_diagnostics unheard = { 0 };
        const char *folder = bw_pack_find(def, def->packs[i], &launch->pool, &unheard);
        bw_diagnostics_free(&unheard);
        if (!folder)
            return BW_FAIL(err, "the pack %s has gone", def->packs[i]);
        BW_PUSH(launch->packs, bw_launch_absolute(launch, folder));
    }
    const char *script = bw_cli_value(launch->cli, "--exec");
    if (script && !bw_is_file(script))
        return BW_FAIL(err, "--exec: there is no file %s", script);
    launch->script = script ? bw_launch_absolute(launch, script) : NULL;
    return true;
}

/* The engine would quietly take the next port, and players would be sent to the wrong server. */
static bool check_port(const bw_launch *launch, bw_error *err)
{
    struct sockaddr_in place = { .sin_family = AF_INET, .sin_port = htons((uint16_t)launch->port) };
    inet_pton(AF_INET, launch->address, &place.sin_addr);
    const int probe = socket(AF_INET, SOCK_DGRAM, 0);
    const bool is_free = probe >= 0 && bind(probe, (struct sockaddr *)&place, sizeof place) == 0;
    if (!is_free)
        bw_error_set(err, "cannot listen on %s:%d: %s; choose another %s", launch->address,
                     launch->port, strerror(errno), errno == EADDRNOTAVAIL ? "--listen" : "--port");
    if (probe >= 0)
        close(probe);
    return is_free;
}

const char *bw_launch_door(bw_launch *launch)
{
    const bool anywhere = strcmp(launch->address, "0.0.0.0") == 0;
    return bw_pool_format(&launch->pool, "%s:%d", anywhere ? "127.0.0.1" : launch->address,
                          launch->port);
}

static void announce(bw_launch *launch)
{
    const char *door = bw_launch_door(launch);
    if (launch->cli->json)
        bw_cli_print_json(json_pack("{s:s, s:s, s:s, s:i}", "connect", door, "map", launch->map,
                                    "mode", bw_mode_words[launch->mode], "bots",
                                    launch->roster.count));
    else
        bw_cli_print("Starting %s. To play, run:\n\n    openarena %s+connect %s\n\n"
                     "Type bw_status to see the bots, and quit or Ctrl-C to stop.\n\n",
                     launch->map, launch->password ? "+password PASSWORD " : "", door);
}

static bw_exit serve(bw_launch *launch)
{
    bw_error err;
    if (!bw_launch_find(launch, &err) || !check_map(launch, &err))
        return bw_cli_fail("%s", err.message);
    bw_tables *tables = bw_cli_load_tables(launch->cli, launch->map, bw_mode_words[launch->mode]);
    if (!tables)
        return BW_EXIT_FAILED;
    const bool presets_exist = check_presets(launch, tables, &err);
    launch->edits_rules = edits_rules(launch->cli, tables, &launch->pool);
    bw_tables_destroy(tables);
    if (!presets_exist || !find_users_files(launch, &err) || !check_port(launch, &err))
        return bw_cli_fail("%s", err.message);

    bw_launch_hold_signals();
    if (!bw_launch_furnish(launch, &err))
        return bw_cli_fail("%s", err.message);
    announce(launch);
    if (!bw_cli_flush())
        return BW_EXIT_FAILED;
    return bw_launch_run(launch, &err) ? BW_EXIT_DONE : bw_cli_fail("%s", err.message);
}

static bw_exit run(const bw_cli *cli)
{
    bw_launch launch = { .cli = cli };
    bw_exit status = read_players(cli, &launch);
    if (status == BW_EXIT_DONE)
        status = read_network(cli, &launch);
    if (status == BW_EXIT_DONE)
        status = serve(&launch);
    bw_launch_clear(&launch);
    free((void *)launch.packs.items);
    bw_pool_free(&launch.pool);
    return status;
}

const bw_subcommand bw_server_command = {
    .name = "server",
    .summary = "Start an OpenArena server in which you can play against the bots.",
    .example = "server --map oa_dm1 --bots average:3",
    .flags = flags,
    .flag_count = BW_COUNT(flags),
    .run = run,
};
