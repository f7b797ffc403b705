#include <signal.h>
#include <string.h>

#include "base/scalar.h"
#include "cli/complete.h"
#include "cli/paths.h"

/* Every subcommand, in the order that help lists them. X(name) is `bw_name_command`, which
 * src/cli/name.c defines. */
/* clang-format off */
#define SUBCOMMANDS(X) \
    X(match) \
    X(play) \
    X(menus) \
    X(studio) \
    X(compare) \
    X(ladder) \
    X(sweep) \
    X(tune) \
    X(playtest) \
    X(merge) \
    X(server) \
    X(check) \
    X(show) \
    X(new) \
    X(bundle) \
    X(export) \
    X(import) \
    X(schema) \
    X(map)
/* clang-format on */

#define DECLARE(name) extern const bw_subcommand bw_##name##_command;
#define ADDRESS(name) &bw_##name##_command,
SUBCOMMANDS(DECLARE)
static const bw_subcommand *const table[] = { SUBCOMMANDS(ADDRESS) };

static bw_exit run(int argc, char *const *argv, bw_cli *cli)
{
    const bw_subcommands commands = { table, BW_COUNT(table) };
    if (argc == 4 && strcmp(argv[1], "--complete") == 0) {
        *cli = (bw_cli){ .commands = &commands };
        bw_cli_find_folders(cli, argv[0]);
        bw_cli_complete(cli, argv[2], argv[3]);
        return BW_EXIT_DONE;
    }
    if (!bw_cli_parse(&commands, argc, argv, cli))
        return BW_EXIT_USAGE;
    if (bw_cli_has(cli, "--version")) {
        bw_cli_print("brainworks %s\n", BW_VERSION);
        return BW_EXIT_DONE;
    }
    if (bw_cli_has(cli, "--help") || argc <= 1) {
        bw_cli_print_help(&commands, cli->command);
        return BW_EXIT_DONE;
    }
    const bw_subcommand *command = cli->command;
    if (!command)
        return bw_cli_usage(cli, "name a command, as in: brainworks %s", table[0]->example);
    if (bw_cli_lacks_operand(cli))
        return bw_cli_usage(cli, "%s needs a %s, as in: brainworks %s", command->name,
                            command->operand, command->example);
    bw_cli_find_folders(cli, argv[0]);
    bw_cli_read_pack_info(cli);
    const bw_exit status = bw_cli_check_paths(cli);
    return status == BW_EXIT_DONE ? command->run(cli) : status;
}

int main(int argc, char **argv)
{
    /* Either would end the program before it could take back a half-written file. */
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
    bw_cli cli;
    const bw_exit status = bw_cli_finish_output(run(argc, argv, &cli));
    bw_pool_free(&cli.pool);
    return (int)status;
}
