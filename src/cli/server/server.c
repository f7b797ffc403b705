/* `brainworks server`: reads the flags, checks all that can be checked, and starts the engine. */
#include "cli/server/server.h"

#include <arpa/inet.h>
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

#include "base/file.h"
#include "cli/players.h"
#include "tables/load/folder.h"
#include "tables/schema/setting.h"

static const bw_cli_flag flags[] = {
    { "--map", "NAME|FILE", NULL, true,
      "An installed map, a .pk3 or a .bsp; oa_dm1, or for ctf oa_ctf4ish. Several take turns." },
    { "--bots", "LIST", "casual,average:2,expert", false,
      "Who plays, as in pro,novice or average:8, or none." },
    { "--fill", "N", "0", false, "Add and remove bots to keep this many players." },
    { "--mode", BW_MODE_CHOICES, BW_USUAL_MODE, false, "The kind of match." },
    { "--port", "N", "27960", false, "The UDP port to listen on." },
    { "--listen", "ADDRESS", "127.0.0.1", false, "0.0.0.0 lets other machines join." },
    { "--master", "HOST", NULL, false, "List the server publicly with this master server." },
    { "--password", "TEXT", NULL, false, "What players must give to join." },
    { "--exec", "FILE", NULL, false,
      "Console commands of your own; they may load a map themselves." },
    { "--engine", "FILE", NULL, false, "The ioquake3 dedicated server." },
    { "--install", "DIR", NULL, false, "The game's folder, which holds baseoa." },
    { "--module", "FILE", NULL, false, "The game's own native module." },
    { "--plugin", "FILE", NULL, false, "BrainWorks's module." },
};

bool bw_is_made_of(const char *text, const char *marks)
{
    for (const char *at = text; *at; at++) {
        const char letter = bw_lower(*at);
        if (!(letter >= 'a' && letter <= 'z') && !bw_is_digit(letter) && !strchr(marks, letter))
            return false;
    }
    return strlen(text) <= BW_SERVER_LONGEST_WORD;
}

/* The script runs after the flags have been applied, and would undo them. */
static bw_exit refuse_clashes(bw_launch *launch)
{
    static const char *const pairs[][2] = {
        { "--mode", "g_gametype" }, { "--password", "g_password" }, { "--fill", "bw_fill" },
        { "--pack", "bw_packs" },   { "--set", "bw_set" },          { "--module", "bw_game" }
    };
    const bw_cli *cli = launch->cli;
    for (int32_t i = 0; i < BW_COUNT(pairs); i++) {
        const char *flag = pairs[i][0];
        const bw_script_setting *setting = bw_script_sets(&launch->script, pairs[i][1]);
        if (!setting || !bw_cli_has(cli, flag))
            continue;
        const char *wanted = strcmp(flag, "--mode") == 0
                                 ? bw_pool_format(&launch->pool, "%d", launch->mode->game_type)
                                 : bw_cli_value(cli, flag);
        if (strcmp(setting->value, wanted) != 0)
            return bw_cli_usage(cli, "%s sets %s, which would undo %s; leave one of them out",
                                setting->path, pairs[i][1], flag);
    }
    const bw_script_setting *machine = bw_script_sets(&launch->script, "vm_game");
    if (machine && strtol(machine->value, NULL, 10) != 0)
        return bw_cli_usage(cli, "%s sets vm_game to %s, and the bots need 0; take that line out",
                            machine->path, machine->value);
    return BW_EXIT_DONE;
}

static bw_exit read_script(bw_launch *launch)
{
    const char *path = bw_cli_value(launch->cli, "--exec");
    bw_error err;
    if (!bw_cli_read_mode(launch->cli, &launch->mode))
        return BW_EXIT_USAGE;
    if (!path)
        return BW_EXIT_DONE;
    if (!bw_is_file(path))
        return bw_cli_fail("--exec: there is no file %s", path);
    if (!bw_launch_find(launch, &err) ||
        !bw_script_read(bw_launch_absolute(launch, path),
                        bw_pool_format(&launch->pool, "%s/" BW_SERVER_GAME, launch->install),
                        &launch->pool, &launch->script, &err))
        return bw_cli_fail("%s", err.message);
    const bw_exit status = refuse_clashes(launch);
    const bw_script_setting *type = bw_script_sets(&launch->script, "g_gametype");
    const bw_mode *mode =
        type ? bw_mode_of_game_type((int32_t)strtol(type->value, NULL, 10)) : NULL;
    launch->mode = mode ? mode : launch->mode;
    return status;
}

static bw_exit read_players(const bw_cli *cli, bw_launch *launch)
{
    uint64_t fill = 0;
    if (!bw_cli_whole(cli, "--fill", 0, BW_SERVER_SEATS - 1, &fill))
        return BW_EXIT_USAGE;
    launch->fill = (int32_t)fill;

    bw_error err;
    const char *bots = bw_cli_value(cli, "--bots");
    const bw_script_setting *own_fill = bw_script_sets(&launch->script, "bw_fill");
    const bool has_others = fill > 0 || launch->script.adds_our_bots ||
                            (own_fill && strtol(own_fill->value, NULL, 10) > 0);
    if (!bw_cli_has(cli, "--bots") && (has_others || launch->mode->is_duel))
        bots = has_others ? "none" : "average";
    if (strcmp(bots, "none") != 0 && !bw_roster_parse(bots, &launch->roster, &err))
        return bw_cli_usage(cli, "--bots: %s", err.message);
    if (!launch->mode->has_teams && launch->roster.teams[0] != BW_TEAM_NONE)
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
    if (launch->master && !bw_is_made_of(launch->master, ".-:"))
        return bw_cli_usage(cli, "--master is \"%s\"; expected HOST or HOST:PORT", launch->master);
    if (launch->master && !bw_cli_has(cli, "--listen"))
        return bw_cli_usage(cli, "--master would list a server that nobody else can reach; add "
                                 "--listen 0.0.0.0");
    if (launch->password && !bw_is_made_of(launch->password, " !#$&'()*+,-.:<=>?@[]^_{|}~"))
        return bw_cli_usage(cli,
                            "--password: use up to %d ASCII characters, and none "
                            "of \" ; \\ / %% `",
                            BW_SERVER_LONGEST_WORD);
    if (launch->password && bw_compare_folded(launch->password, "none") == 0)
        return bw_cli_usage(cli, "--password: the game takes \"none\" to mean that there is none");
    return BW_EXIT_DONE;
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

static bool find_packs(bw_launch *launch, bw_error *err)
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

const char *bw_launch_invitation(bw_launch *launch)
{
    const bw_script_setting *own = bw_script_sets(&launch->script, "g_password");
    const bool has_password = launch->password || (own && *own->value);
    return bw_pool_format(&launch->pool, "openarena %s+connect %s",
                          has_password ? "+password PASSWORD " : "", bw_launch_door(launch));
}

static void announce(bw_launch *launch)
{
    const char *map = launch->maps.items[0].name;
    const char *door = bw_launch_door(launch);
    if (launch->cli->json)
        bw_cli_print_json(json_pack("{s:s, s:s, s:s, s:i}", "connect", door, "map", map, "mode",
                                    launch->mode->name, "bots", launch->roster.count));
    else
        bw_cli_print("Starting %s. To play, run:\n\n    %s\n\n"
                     "Type bw_status to see the bots, and quit or Ctrl-C to stop.\n\n",
                     map, bw_launch_invitation(launch));
}

static bw_exit serve(bw_launch *launch)
{
    bw_error err;
    if (!bw_launch_find(launch, &err) || !bw_launch_choose_maps(launch, &err))
        return bw_cli_fail("%s", err.message);
    for (int32_t i = 0; i < launch->maps.count; i++) {
        bw_tables *tables =
            bw_cli_load_tables(launch->cli, launch->maps.items[i].name, launch->mode->name);
        if (!tables)
            return BW_EXIT_FAILED;
        const bool presets_exist = check_presets(launch, tables, &err);
        launch->edits_rules |= edits_rules(launch->cli, tables, &launch->pool);
        bw_tables_destroy(tables);
        if (!presets_exist)
            return bw_cli_fail("%s", err.message);
    }
    if (!find_packs(launch, &err) || !check_port(launch, &err))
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
    bw_exit status = read_script(&launch);
    if (status == BW_EXIT_DONE)
        status = read_players(cli, &launch);
    if (status == BW_EXIT_DONE)
        status = read_network(cli, &launch);
    if (status == BW_EXIT_DONE)
        status = serve(&launch);
    bw_launch_clear(&launch);
    free((void *)launch.packs.items);
    free(launch.maps.items);
    bw_script_free(&launch.script);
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
