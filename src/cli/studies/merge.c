/* `brainworks merge`: runs the command that the shards name, with their matches for its own. */
#include <errno.h>
#include <string.h>

#include "cli/arguments.h"
#include "cli/report.h"
#include "lab/shard.h"

static const bw_cli_flag flags[] = {
    { "--csv", NULL, NULL, false, "Print the figures for a spreadsheet." },
    BW_REPORT_FLAG,
};

static bool add_file(bw_shards *shards, const char *path, bw_error *err)
{
    if (strcmp(path, "-") == 0)
        return bw_shards_add(shards, stdin, "standard input", err);
    FILE *file = fopen(path, "r");
    if (!file)
        return BW_FAIL(err, "cannot read %s: %s", path, strerror(errno));
    const bool ok = bw_shards_add(shards, file, path, err);
    fclose(file);
    return ok;
}

/* A shard may come from someone else, so it chooses what is studied and never what is written. */
static bool is_a_study(const bw_cli *cli, const json_t *words)
{
    static const char *const barred[] = { "--report", "--shard", "--watch", "--into", "--budget" };
    for (size_t i = 0; i < json_array_size(words); i++)
        for (int j = 0; j < BW_COUNT(barred); j++)
            if (bw_starts_with(json_string_value(json_array_get(words, i)), barred[j]))
                return false;
    for (int32_t i = 0; i < cli->commands->count; i++)
        if (strcmp(cli->commands->items[i]->name, json_string_value(json_array_get(words, 0))) == 0)
            return bw_command_takes(cli->commands->items[i], "--shard");
    return false;
}

static bw_exit refuse_command(void)
{
    return bw_cli_fail("the shards name a command that --shard could not have written");
}

static bw_exit run_study(const bw_cli *cli, bw_shards *shards)
{
    const json_t *words = bw_shards_words(shards);
    if (!is_a_study(cli, words))
        return refuse_command();
    bw_pool pool = { 0 };
    char **argv =
        BW_POOL_NEW(&pool, char *, json_array_size(words) + (size_t)cli->option_count + 2);
    int argc = 0;
    argv[argc++] = bw_pool_string(&pool, "brainworks");
    for (size_t i = 0; i < json_array_size(words); i++)
        argv[argc++] = bw_pool_string(&pool, json_string_value(json_array_get(words, i)));
    for (int32_t i = 0; i < cli->option_count; i++) {
        const bw_cli_option *option = &cli->options[i];
        argv[argc++] = option->value
                           ? bw_pool_format(&pool, "%s=%s", option->flag->name, option->value)
                           : bw_pool_string(&pool, option->flag->name);
    }
    bw_cli study;
    bw_exit status = BW_EXIT_FAILED;
    if (bw_cli_parse(cli->commands, argc, argv, &study)) {
        study.shards = shards;
        study.cache_folder = cli->cache_folder;
        study.tables.data_dir = cli->tables.data_dir;
        study.tables.user_dir = cli->tables.user_dir;
        bw_cli_read_pack_info(&study);
        status = bw_cli_lacks_operand(&study) ? refuse_command() : study.command->run(&study);
    }
    bw_pool_free(&study.pool);
    bw_pool_free(&pool);
    return status;
}

static bw_exit run(const bw_cli *cli)
{
    if (cli->tables.pack_count > 0 || cli->tables.set_count > 0)
        return bw_cli_usage(cli, "merge takes no --pack or --set: the shards name their own");
    bw_shards *shards = NULL;
    bw_error err;
    bool ok = bw_shards_create(&shards, &err);
    for (int32_t i = 0; ok && i < cli->operand_count; i++)
        ok = add_file(shards, cli->operands[i], &err);
    const bw_exit status = ok && bw_shards_check(shards, &err) ? run_study(cli, shards)
                                                               : bw_cli_fail("%s", err.message);
    bw_shards_destroy(shards);
    return status;
}

const bw_subcommand bw_merge_command = {
    .name = "merge",
    .operand = "SHARD...",
    .takes_many = true,
    .summary = "Join the parts of a study that --shard split; - reads standard input.",
    .example = "merge part*.jsonl",
    .flags = flags,
    .flag_count = BW_COUNT(flags),
    .run = run,
};
