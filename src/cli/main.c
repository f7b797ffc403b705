#include <errno.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>

#include "base/scalar.h"
#include "cli/arguments.h"

/* Every subcommand, in the order that help lists them. X(name) is `bw_name_command`, which
 * src/cli/name.c defines. */
/* clang-format off */
#define SUBCOMMANDS(X) \
    X(match) \
    X(studio) \
    X(compare) \
    X(ladder) \
    X(sweep) \
    X(tune) \
    X(merge) \
    X(server) \
    X(check) \
    X(show) \
    X(new) \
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
    const char *last = command->takes_two ? cli->second_operand : cli->operand;
    if (command->operand && command->operand[0] != '[' && !last)
        return bw_cli_usage(cli, "%s needs a %s, as in: brainworks %s", command->name,
                            command->operand, command->example);
    bw_cli_find_folders(cli, argv[0]);
    return command->run(cli);
}

/* A result that did not arrive whole must not look like success. A reader that left early, as
 * `head` and pagers do, needs no telling. */
static bw_exit finish_output(bw_exit status)
{
    if (fflush(stdout) == 0 && !ferror(stdout))
        return status;
    if (errno == EPIPE)
        return BW_EXIT_FAILED;
    return bw_cli_fail("cannot write the result: %s", strerror(errno));
}

int main(int argc, char **argv)
{
    signal(SIGPIPE, SIG_IGN);
    bw_cli cli;
    const bw_exit status = finish_output(run(argc, argv, &cli));
    bw_pool_free(&cli.pool);
    return (int)status;
}
