/* `brainworks server`: reads the flags, checks all that can be checked, and starts the engine. */
#include "cli/server/server.h"

#include <arpa/inet.h>
#include <errno.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

static const bw_cli_flag flags[] = {
    BW_LAUNCH_MAP_FLAG,
    { "--bots", "LIST", "casual,average:2,expert", false,
      "Who plays, as in pro,novice or average:8, or none." },
    BW_LAUNCH_FILL_FLAG,
    { "--mode", BW_MODE_CHOICES, BW_USUAL_MODE, false, "The kind of match." },
    { "--rules", "tables|game", NULL, false,
      "Whose weapons, items and rules hold. Default: the tables' if you changed one of them or the "
      "map is in YAML, and otherwise the game's." },
    { "--port", "N", "27960", false, "The UDP port to listen on." },
    { "--listen", "ADDRESS", "127.0.0.1", false, "0.0.0.0 lets other machines join." },
    { "--master", "HOST", NULL, false, "List the server publicly with this master server." },
    { "--password", "TEXT", NULL, false, "What players must give to join." },
    { "--exec", "FILE", NULL, false,
      "Console commands of your own; they may load a map themselves." },
    BW_LAUNCH_RESULTS_FLAG,
    { "--engine", "FILE", NULL, false, "The ioquake3 dedicated server." },
    { "--install", "DIR", NULL, false, "The game's folder, which holds baseoa." },
    { "--module", "FILE", NULL, false, "The game's own native module." },
    { "--plugin", "FILE", NULL, false, "BrainWorks's module." },
};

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
    return bw_pool_format(&launch->pool, "openarena %s%s+connect %s",
                          bw_launch_yaml_map(launch) ? "+set cl_allowDownload 1 " : "",
                          has_password ? "+password PASSWORD " : "", bw_launch_door(launch));
}

static void announce(bw_launch *launch)
{
    const char *map = launch->maps.items[0].name;
    const char *door = bw_launch_door(launch);
    if (launch->cli->json)
        bw_cli_print_json(json_pack("{s:s, s:s, s:s, s:i, s:s}", "connect", door, "map", map,
                                    "mode", launch->mode->name, "bots", launch->roster.count,
                                    "rules", bw_rules_words[launch->rules]));
    else
        bw_cli_print("Starting %s. %s\nTo play, run:\n\n    %s\n\n%s"
                     "Type bw_status to see the bots, and quit or Ctrl-C to stop.\n\n",
                     map, launch->why_rules, bw_launch_invitation(launch),
                     bw_launch_yaml_map(launch)
                         ? "cl_allowDownload lets the game fetch the map from this server.\n"
                         : "");
}

static bw_exit serve(bw_launch *launch)
{
    bw_error err;
    if (!check_port(launch, &err))
        return bw_cli_fail("%s", err.message);

    bw_launch_hold_signals();
    if (!bw_launch_furnish(launch, &err))
        return bw_cli_fail("%s", err.message);
    announce(launch);
    if (!bw_cli_flush())
        return BW_EXIT_FAILED;
    return bw_launch_run(launch, (bw_vigil){ 0 }, &err) ? BW_EXIT_DONE
                                                        : bw_cli_fail("%s", err.message);
}

static bw_exit run(const bw_cli *cli)
{
    bw_launch launch = { .cli = cli };
    bw_exit status = bw_launch_read_flags(&launch);
    if (status == BW_EXIT_DONE)
        status = read_network(cli, &launch);
    if (status == BW_EXIT_DONE)
        status = bw_launch_read_rules(&launch);
    if (status == BW_EXIT_DONE)
        status = bw_launch_check(&launch);
    if (status == BW_EXIT_DONE)
        status = bw_launch_choose_rules(&launch);
    if (status == BW_EXIT_DONE)
        status = serve(&launch);
    bw_launch_free(&launch);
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
