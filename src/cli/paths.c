#include "cli/paths.h"

#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/scalar.h"

static bool is_output(const bw_cli_flag *flag)
{
    static const char *const outputs[] = { "--report", "--svg", "--out" };
    for (int i = 0; i < BW_COUNT(outputs); i++)
        if (strcmp(flag->name, outputs[i]) == 0)
            return true;
    return false;
}

static bool is_same(const struct stat *a, const struct stat *b)
{
    return a->st_dev == b->st_dev && a->st_ino == b->st_ino;
}

static bool is_at(const char *path, const struct stat *file)
{
    struct stat status;
    return stat(path, &status) == 0 && is_same(&status, file);
}

/** What else the command would use that file for, or NULL. */
static const char *other_use(const bw_cli *cli, const char *output, const struct stat *file)
{
    static const char *const streams[] = { [STDIN_FILENO] = "standard input",
                                           [STDOUT_FILENO] = "the printed result",
                                           [STDERR_FILENO] = "the messages" };
    struct stat status;
    for (int i = 0; i < BW_COUNT(streams); i++)
        if (fstat(i, &status) == 0 && is_same(&status, file))
            return streams[i];
    for (int32_t i = 0; i < cli->operand_count; i++)
        if (is_at(cli->operands[i], file))
            return "the input";
    for (int32_t i = 0; i < cli->option_count; i++) {
        const bw_cli_option *option = &cli->options[i];
        if (strcmp(option->flag->name, output) != 0 && option->value && is_at(option->value, file))
            return option->flag->name;
    }
    return NULL;
}

bw_exit bw_cli_check_paths(const bw_cli *cli)
{
    for (int32_t i = 0; i < cli->option_count; i++) {
        const bw_cli_option *option = &cli->options[i];
        struct stat file;
        if (!is_output(option->flag) || stat(option->value, &file) != 0 || !S_ISREG(file.st_mode))
            continue;
        const char *use = other_use(cli, option->flag->name, &file);
        if (use)
            return bw_cli_usage(
                cli, "%s %s is also the file of %s, which would be lost; choose another name",
                option->flag->name, option->value, use);
    }
    const bw_library games = { .game_dirs = cli->game_dirs, .game_dir_count = cli->game_dir_count };
    bw_error err;
    return bw_library_check(&games, &err) ? BW_EXIT_DONE : bw_cli_fail("%s", err.message);
}
