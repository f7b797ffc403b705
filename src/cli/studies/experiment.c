/* Setting an experiment up, and playing its matches. */
#include "cli/studies/experiment.h"

#include <string.h>

_Static_assert((int)BW_ACCUMULATOR_MAPS >= (int)BW_MAX_STUDY_MAPS, "a gauge keeps each map apart");

static bw_exit read_parameters(const bw_cli *cli, const bw_tables *tables, bw_experiment *out)
{
    out->parameter_count = cli->operand_count;
    for (int32_t k = 0; k < out->parameter_count; k++) {
        bw_error err;
        if (!bw_parameter_read(tables, cli->operands[k], &out->pool, &out->parameters[k], &err))
            return bw_cli_usage(cli, "%s", err.message);
        for (int32_t other = 0; other < k; other++)
            if (strcmp(out->parameters[other].name, out->parameters[k].name) == 0)
                return bw_cli_usage(cli, "%s is named twice", out->parameters[k].name);
    }
    return BW_EXIT_DONE;
}

static bw_exit read_anchor(const bw_cli *cli, const bw_tables *tables, bw_experiment *out)
{
    if (out->measure.scale != BW_SCALE_ELO)
        return bw_cli_has(cli, "--anchor")
                   ? bw_cli_usage(cli, "--anchor is for ratings, and the outcome is %s",
                                  out->measure.name)
                   : BW_EXIT_DONE;
    if (bw_cli_has(cli, "--bots") || bw_cli_has(cli, "--mode"))
        return bw_cli_usage(cli, "a rating comes from duels, so it takes no --bots or --mode; "
                                 "choose the opponent with --anchor");
    const char *typed = bw_cli_value(cli, "--anchor");
    if (!bw_cli_has(cli, "--anchor") && strcmp(typed, out->measure.subject) == 0)
        typed = "expert";
    bw_skill skill;
    bw_error err;
    if (!bw_tables_skill(tables, typed, &skill, &err))
        return bw_cli_fail("--anchor: %s", err.message);
    if (strcmp(skill.name, out->measure.subject) == 0)
        return bw_cli_usage(cli, "--anchor: %s cannot be rated against itself", skill.name);
    out->anchor = bw_pool_string(&out->pool, skill.name);
    return BW_EXIT_DONE;
}

/* The measure decides the mode, and the mode decides which tables hold. So the names are first read
 * against the tables of no mode. */
static bw_exit read_measure(const bw_cli *cli, const char *flag, const char *outcome,
                            bw_experiment *out)
{
    bw_diagnostics problems = { 0 };
    bw_tables *tables;
    if (!bw_tables_load(&cli->tables, &tables, &problems))
        bw_cli_print_diagnostics(&problems);
    bw_diagnostics_free(&problems);
    bw_exit status = tables ? read_parameters(cli, tables, out) : BW_EXIT_FAILED;
    const bool may_duel = !bw_cli_has(cli, "--bots") && !bw_cli_has(cli, "--mode");
    bw_error err;
    if (status == BW_EXIT_DONE && !bw_objective_read(tables, outcome, &out->parameters[0], may_duel,
                                                     &out->pool, &out->measure, &err))
        status = bw_cli_usage(cli, "%s: %s", flag, err.message);
    if (status == BW_EXIT_DONE)
        status = read_anchor(cli, tables, out);
    bw_tables_destroy(tables);
    return status;
}

/* A rating is played as if the user had asked for that duel. */
static bw_exit open_study(const bw_cli *cli, bw_experiment *out)
{
    static const bw_cli_flag mode = { .name = "--mode" }, bots = { .name = "--bots" };
    bw_cli implied = *cli;
    if (out->anchor) {
        bw_cli_option *options = BW_POOL_NEW(&out->pool, bw_cli_option, cli->option_count + 2);
        memcpy(options, cli->options, (size_t)cli->option_count * sizeof *options);
        options[implied.option_count++] = (bw_cli_option){ &mode, bw_duel_mode()->name };
        options[implied.option_count++] =
            (bw_cli_option){ &bots, bw_pool_format(&out->pool, "%s,%s", out->measure.subject,
                                                   out->anchor) };
        implied.options = options;
    }
    const bw_exit status = bw_study_open(&implied, &out->study);
    out->study.cli = cli;
    if (status == BW_EXIT_DONE && out->study.matches % bw_objective_matches(&out->measure) != 0)
        return bw_cli_usage(cli, "--matches must be even, because duels are played in pairs");
    return status;
}

/* Also spells each preset as its file does, which is how the measure knows it. */
static bw_exit check_roster(bw_experiment *experiment)
{
    bw_roster *roster = &experiment->study.roster;
    const bw_objective *measure = &experiment->measure;
    bool plays = measure->group != BW_GROUP_SKILLS;
    for (int32_t seat = 0; seat < roster->count; seat++) {
        bw_skill skill;
        bw_error err;
        if (!bw_tables_skill(experiment->present.tables[0], roster->skills[seat], &skill, &err))
            return bw_cli_fail("--bots: %s", err.message);
        snprintf(roster->skills[seat], sizeof roster->skills[seat], "%s", skill.name);
        plays |= strcmp(skill.name, measure->subject) == 0;
    }
    return plays ? BW_EXIT_DONE
                 : bw_cli_usage(experiment->study.cli,
                                "%s does not play; name it in --bots, as in %s:4,average:4",
                                measure->subject, measure->subject);
}

bw_exit bw_experiment_start_from(bw_experiment *experiment, bw_tables_def def)
{
    experiment->tables = def;
    bw_variant_free(&experiment->present);
    bw_exit status = bw_study_load(&experiment->study, &def, &experiment->present);
    if (status == BW_EXIT_DONE)
        status = read_parameters(experiment->study.cli, experiment->present.tables[0], experiment);
    return status == BW_EXIT_DONE ? check_roster(experiment) : status;
}

bw_exit bw_experiment_open(const bw_cli *cli, int32_t most, const char *flag, const char *outcome,
                           bw_experiment *out)
{
    *out = (bw_experiment){ 0 };
    if (cli->operand_count > most)
        return bw_cli_usage(cli, "%s takes at most %d settings, not %d; for example: brainworks %s",
                            cli->command->name, most, cli->operand_count, cli->command->example);
    bw_exit status = read_measure(cli, flag, outcome, out);
    if (status == BW_EXIT_DONE)
        status = open_study(cli, out);
    return status == BW_EXIT_DONE ? bw_experiment_start_from(out, cli->tables) : status;
}

void bw_experiment_close(bw_experiment *experiment)
{
    bw_variant_free(&experiment->present);
    bw_study_close(&experiment->study);
    bw_pool_free(&experiment->pool);
}

bw_exit bw_experiment_load(bw_experiment *experiment, const double *values, bw_variant *out)
{
    bw_tables_def def = experiment->tables;
    const char **sets =
        BW_POOL_NEW(&experiment->pool, const char *, def.set_count + experiment->parameter_count);
    for (int32_t i = 0; i < def.set_count; i++)
        sets[i] = def.sets[i];
    for (int32_t k = 0; k < experiment->parameter_count; k++)
        sets[def.set_count++] =
            bw_parameter_set(&experiment->parameters[k], values[k], &experiment->pool);
    def.sets = sets;
    if (bw_study_load(&experiment->study, &def, out) == BW_EXIT_DONE)
        return BW_EXIT_DONE;
    return bw_cli_fail("cannot play with %s; leave that out of the range, with NAME=FROM..TO",
                       bw_experiment_place(experiment, values));
}

void bw_experiment_fixture(const bw_experiment *experiment, const bw_variant *variant,
                           int64_t round, int64_t number, bw_fixture *out)
{
    const bw_study *study = &experiment->study;
    bw_study_fixture(study, variant, round, out);
    for (int32_t seat = 0; experiment->anchor && seat < 2; seat++)
        memcpy(out->roster.skills[seat], study->roster.skills[(seat + number) % 2],
               sizeof out->roster.skills[seat]);
}

bool bw_experiment_take(bw_experiment *experiment, int64_t number, const bw_fixture *fixture,
                        const bw_outcome *outcome, bw_ratio *out)
{
    bw_objective_add(&experiment->measure, fixture, outcome, &experiment->pending);
    if ((number + 1) % bw_objective_matches(&experiment->measure) != 0)
        return false;
    *out = experiment->pending;
    experiment->pending = (bw_ratio){ 0 };
    return true;
}
