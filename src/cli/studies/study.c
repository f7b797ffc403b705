#include "cli/studies/study.h"

#include <stdlib.h>

#include "base/interrupt.h"
#include "tables/schema/text_list.h"

enum { MOST_BUDGET_S = 30 * 24 * 60 * 60 };

static bw_exit read_shard(const bw_cli *cli, bw_study_def *def)
{
    if (!bw_command_takes(cli->command, "--shard") || !bw_cli_has(cli, "--shard"))
        return BW_EXIT_DONE;
    const char *text = bw_cli_value(cli, "--shard");
    char *end = NULL;
    const long index = strtol(text, &end, 10);
    const long count = *end == '/' ? strtol(end + 1, &end, 10) : 0;
    if (*end || index < 1 || index > count || count > BW_MAX_SHARDS)
        return bw_cli_usage(
            cli, "--shard is \"%s\"; expected I/N, as in 2/8, with I from 1 to N and N at most %d",
            text, BW_MAX_SHARDS);
    if (def->matches == 0)
        return bw_cli_usage(
            cli, "--shard needs --matches, because one part alone cannot tell when to stop");
    static const char *const whole_only[] = { "--budget", "--csv", "--report", "--watch",
                                              "--other-players" };
    for (int i = 0; i < BW_COUNT(whole_only); i++)
        if (bw_command_takes(cli->command, whole_only[i]) && bw_cli_has(cli, whole_only[i]))
            return bw_cli_usage(
                cli,
                "%s does not go with --shard, which plays all of its part and prints it for merge",
                whole_only[i]);
    def->shard_index = (int32_t)index;
    def->shard_count = (int32_t)count;
    def->shard_file = stdout;
    return BW_EXIT_DONE;
}

static bw_exit read_flags(const bw_cli *cli, bw_study_def *def)
{
    const double least_budget_s = 0.01;
    uint64_t matches = 0;
    uint64_t jobs = (uint64_t)bw_core_count();
    if ((bw_command_takes(cli->command, "--minutes") &&
         !bw_cli_read_minutes(cli, &def->duration_ms)) ||
        !bw_cli_whole(cli, "--seed", 0, INT64_MAX, &def->seed) ||
        (bw_cli_value(cli, "--budget") &&
         !bw_cli_number(cli, "--budget", least_budget_s, MOST_BUDGET_S, &def->budget_s)) ||
        (bw_cli_has(cli, "--matches") &&
         !bw_cli_whole(cli, "--matches", 1, BW_MAX_MATCHES, &matches)) ||
        (bw_cli_has(cli, "--jobs") && !bw_cli_whole(cli, "--jobs", 1, BW_MAX_JOBS, &jobs)))
        return BW_EXIT_USAGE;
    def->matches = (int64_t)matches;
    def->jobs = (int32_t)jobs;
    if (matches > 0 && !bw_cli_has(cli, "--budget"))
        def->budget_s = INFINITY;
    if (cli->json && bw_cli_has(cli, "--csv"))
        return bw_cli_usage(cli, "--csv and --json both print the result; choose one");
    const bw_exit status = read_shard(cli, def);
    if (status != BW_EXIT_DONE || !bw_command_takes(cli->command, "--mode"))
        return status;
    def->chose_mode = bw_cli_has(cli, "--mode");
    if (!bw_command_takes(cli->command, "--bots"))
        return !def->chose_mode || bw_cli_read_mode(cli, &def->mode) ? BW_EXIT_DONE : BW_EXIT_USAGE;
    def->chose_mode |= *cli->pack.mode != '\0';
    def->chose_roster = bw_cli_has(cli, "--bots") || *cli->pack.bots;
    return bw_cli_read_players(cli, &def->mode, &def->roster);
}

static void diagnose(void *context, const bw_tables *tables, bw_diagnostics *diagnostics)
{
    bw_cli_study *run = context;
    bw_progress_erase(&run->progress);
    if (tables)
        bw_cli_warn_of_unknown_maps(run->cli, tables, diagnostics);
    bw_cli_print_diagnostics(diagnostics);
}

static void note(void *context, const char *text)
{
    bw_cli_study *run = context;
    bw_progress_erase(&run->progress);
    bw_cli_note("%s", text);
}

/* Until now there was nothing to lose, and Ctrl-C could end a long survey at once. */
static void starting(void *context)
{
    (void)context;
    bw_catch_interrupts(BW_CATCH_EVERY);
}

static bw_stop_reason poll_user(void *context, const bw_study_progress *progress)
{
    bw_cli_study *run = context;
    bw_progress_show(&run->progress, progress);
    if (bw_is_interrupted())
        return BW_STOP_INTERRUPT;
    const bool is_outdated = run->is_outdated && run->is_outdated(run->outdated_context);
    const bool is_lost = run->study->def.shard_count > 0 && !bw_cli_flush();
    return is_outdated || is_lost ? BW_STOP_ABANDONED : BW_STOP_DONE;
}

static json_t *command(void *context, bool has_limits)
{
    const bw_cli_study *run = context;
    /* The limits, and then the flags that never change a result. Each machine that plays a shard
     * has game folders of its own, and the shard's fingerprint shows that the maps are the same. */
    enum { LIMITS = 3 };
    const char *const left_out[] = {
        "--matches", "--budget",
        "--at-most", "--json",
        "--csv",     "--report",
        "--jobs",    "--shard",
        "--watch",   run->study->def.shard_count > 0 ? "--game-dir" : NULL,
        NULL
    };
    return bw_cli_words(run->cli, has_limits ? left_out + LIMITS : left_out);
}

static void read_maps(const bw_cli *cli, bw_study *study)
{
    bw_study_def *def = &study->def;
    def->map_names = bw_cli_maps_for(cli, def->mode, &study->pool, &def->map_count);
    if (def->map_count > 0)
        return;
    const char *usual = bw_cli_map_for(cli, def->mode, &study->pool);
    def->map_names = bw_pool_copy(&study->pool, (const void *)&usual, 1, sizeof usual);
    def->map_count = 1;
}

bw_exit bw_cli_study_open(const bw_cli *cli, bw_cli_study *out)
{
    *out = (bw_cli_study){ .cli = cli, .played = cli->tables, .progress = bw_progress_begin() };
    bw_study_def def = { .tables = cli->tables,
                         .game_dirs = cli->game_dirs,
                         .game_dir_count = cli->game_dir_count,
                         .cache_folder = cli->cache_folder,
                         .mode = bw_duel_mode(),
                         .budget_s = INFINITY,
                         .shards = cli->shards,
                         .host = { diagnose, note, starting, poll_user, command, out } };
    bw_exit status = read_flags(cli, &def);
    if (status == BW_EXIT_DONE)
        status = bw_cli_report_check(cli);
    if (status != BW_EXIT_DONE)
        return status;
    out->map_views = bw_cli_has(cli, "--report") ? bw_map_views_create() : NULL;
    def.viewer = bw_map_views_viewer(out->map_views);
    out->study = bw_study_create(&def);
    read_maps(cli, out->study);
    return BW_EXIT_DONE;
}

static bw_exit publish(const bw_cli_study *run, json_t *result, const bw_printers *printers)
{
    const bw_cli *cli = run->cli;
    if (cli->json)
        bw_cli_print_json(json_incref(result));
    else if (bw_cli_has(cli, "--csv"))
        printers->csv(result);
    else
        printers->text(result);
    if (!run->map_views)
        return BW_EXIT_DONE;
    return bw_cli_report(cli, &(bw_report){ cli->command->name, &run->played, result,
                                            .map_views = bw_map_views_json(run->map_views) });
}

bw_exit bw_cli_study_finish(bw_cli_study *run, bool succeeded, const bw_printers *printers)
{
    const bw_study *study = run->study;
    bw_progress_erase(&run->progress);
    bw_exit status = succeeded ? BW_EXIT_DONE : BW_EXIT_FAILED;
    if (study->is_refused)
        status = bw_cli_usage(run->cli, "%s", study->error.chars);
    else if (study->error.length > 0)
        status = bw_cli_fail("%s", study->error.chars);
    if (study->result && publish(run, study->result, printers) != BW_EXIT_DONE)
        status = BW_EXIT_FAILED;
    bw_map_views_destroy(run->map_views);
    bw_study_destroy(run->study);
    return status;
}

bw_goals_def bw_cli_read_goals(const bw_cli *cli, bw_pool *pool)
{
    bw_goals_def def = { .within = bw_cli_value(cli, "--within"),
                         .is_on_each_map = bw_cli_has(cli, "--each-map") };
    def.texts = bw_cli_values(cli, "--goal", pool, &def.count);
    if (def.count == 0)
        def.texts = bw_list_texts(cli->pack.goals, pool, &def.count);
    return def;
}

bool bw_cli_read_experiment(const bw_cli *cli, int32_t most, bw_experiment_def *out)
{
    out->parameters = cli->operands;
    out->parameter_count = cli->operand_count;
    out->anchor = bw_cli_value(cli, "--anchor");
    out->chose_anchor = bw_cli_has(cli, "--anchor");
    if (cli->operand_count > most)
        bw_cli_usage(cli, "%s takes at most %d settings, not %d; for example: brainworks %s",
                     cli->command->name, most, cli->operand_count, cli->command->example);
    return cli->operand_count <= most;
}
