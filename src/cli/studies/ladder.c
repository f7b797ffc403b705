/* `brainworks ladder`: reads who is to be rated, and plays the round robin. */
#include "cli/studies/ladder.h"

#include <stdlib.h>
#include <string.h>

#include "tables/schema/setting.h"

static const bw_cli_flag flags[] = {
    { "--bots", "LIST", NULL, false,
      "The presets or levels to rate, as in mine,expert,3.5; all presets unless given." },
    { "--anchor", "PRESET", "average", false,
      "Who stands at 1500; if the default does not play, the mean of all does." },
    BW_STUDY_FLAGS("60", "Play exactly this many duels; they go in pairs."),
    BW_SHARD_FLAG,
};

typedef struct contest {
    bw_study study;
    bw_variant variant;
    bw_entrants entrants;
    bw_ladder ladder;
} contest;

static int32_t find_entrant(const bw_entrants *entrants, const char *name)
{
    for (int32_t i = 0; i < entrants->count; i++)
        if (strcmp(entrants->names[i], name) == 0)
            return i;
    return BW_NONE;
}

static bw_exit enter(const bw_cli *cli, const bw_tables *tables, const char *typed,
                     bw_entrants *entrants)
{
    bw_skill skill;
    bw_error err;
    if (!bw_tables_skill(tables, typed, &skill, &err))
        return bw_cli_fail("--bots: %s", err.message);
    if (find_entrant(entrants, skill.name) != BW_NONE)
        return bw_cli_usage(cli, "--bots: %s is there twice; name each preset once", skill.name);
    if (entrants->count == BW_MAX_RATED)
        return bw_cli_usage(cli, "a ladder rates at most %d presets; choose some with --bots",
                            BW_MAX_RATED);
    entrants->names[entrants->count++] = skill.name;
    return BW_EXIT_DONE;
}

static bw_exit read_entrants(const bw_cli *cli, const bw_tables *tables, bw_entrants *entrants)
{
    bw_exit status = BW_EXIT_DONE;
    bw_error err;
    if (bw_cli_has(cli, "--bots")) {
        bw_roster roster;
        if (!bw_roster_parse(bw_cli_value(cli, "--bots"), &roster, &err))
            return bw_cli_usage(cli, "--bots: %s", err.message);
        if (roster.teams[0] != BW_TEAM_NONE)
            return bw_cli_usage(cli, "--bots: a ladder has no teams; write a , for the /");
        for (int32_t i = 0; i < roster.count && status == BW_EXIT_DONE; i++)
            status = enter(cli, tables, roster.skills[i], entrants);
    } else {
        for (int32_t i = 0; i < tables->skill_count && status == BW_EXIT_DONE; i++)
            if (strcmp(tables->skills[i].name, "base") != 0)
                status = enter(cli, tables, tables->skills[i].name, entrants);
    }
    if (status == BW_EXIT_DONE && entrants->count < 2)
        return bw_cli_usage(cli, "a ladder needs at least two presets, as in --bots pro,expert");
    return status;
}

static bw_exit read_anchor(const bw_cli *cli, const bw_tables *tables, bw_entrants *entrants)
{
    bw_skill skill;
    bw_error err;
    const bool known = bw_tables_skill(tables, bw_cli_value(cli, "--anchor"), &skill, &err);
    entrants->anchor = known ? find_entrant(entrants, skill.name) : BW_NONE;
    if (entrants->anchor != BW_NONE || !bw_cli_has(cli, "--anchor"))
        return BW_EXIT_DONE;
    return known ? bw_cli_usage(cli, "--anchor: %s does not play; add it to --bots", skill.name)
                 : bw_cli_fail("--anchor: %s", err.message);
}

static bw_origin origin_of(const char *name, const bw_tables *tables, const bw_tables *shipped)
{
    bw_skill skill;
    bw_error err;
    if (!bw_tables_skill(shipped, name, &skill, &err))
        return BW_ORIGIN_NEW;
    for (int32_t i = 0; i < tables->store->setting_count; i++) {
        const bw_setting *now = &tables->store->settings[i];
        if (!bw_starts_with(now->record, "skills.") ||
            strcmp(strchr(now->record, '.') + 1, name) != 0)
            continue;
        const bw_setting *was = bw_tables_setting(shipped, now->name);
        if (!was || !bw_value_equal(was->value, now->value))
            return BW_ORIGIN_CHANGED;
    }
    return BW_ORIGIN_SHIPPED;
}

static void find_origins(contest *run)
{
    const bw_tables_def def = { .data_dir = run->study.cli->tables.data_dir,
                                .map = bw_map_name(run->study.loaded_maps[0].map),
                                .mode = bw_duel_mode()->name };
    bw_diagnostics unheard = { 0 };
    bw_tables *shipped;
    const bool loaded = bw_tables_load(&def, &shipped, &unheard);
    for (int32_t i = 0; loaded && i < run->entrants.count; i++)
        run->entrants.origins[i] =
            origin_of(run->entrants.names[i], run->variant.tables[0], shipped);
    bw_tables_destroy(shipped);
    bw_diagnostics_free(&unheard);
}

/* Each pairing has seeds of its own, so that pairs are independent, and meets the maps in turn. */
static bw_next_match plan(void *context, int64_t number, bw_fixture *out)
{
    const contest *run = context;
    const bw_study *study = &run->study;
    if (study->matches > 0 && number >= study->matches)
        return BW_PLAN_END;
    const bw_duel duel = bw_ladder_duel(run->entrants.count, number);
    bw_study_fixture(study, &run->variant,
                     number / 2 * study->loaded_map_count + duel.round % study->loaded_map_count,
                     out);
    out->roster.count = 2;
    for (int32_t seat = 0; seat < 2; seat++) {
        snprintf(out->roster.skills[seat], sizeof out->roster.skills[seat], "%s",
                 run->entrants.names[duel.seats[seat]]);
        out->roster.teams[seat] = BW_TEAM_NONE;
    }
    return BW_PLAN_PLAY;
}

static bool take(void *context, int64_t number, const bw_fixture *fixture,
                 const bw_outcome *outcome)
{
    contest *run = context;
    const int64_t deaths[] = { outcome->players[0].deaths, outcome->players[1].deaths };
    bw_ladder_record(&run->ladder, number, deaths);
    const int64_t cycle = bw_ladder_round_length(run->entrants.count) * run->study.loaded_map_count;
    return run->study.matches > 0 || (number + 1) % cycle != 0 ||
           !bw_ladder_is_clear(&run->ladder, &fixture->tables->lab);
}

static bw_exit play(const bw_cli *cli, contest *run)
{
    bw_exit status = bw_study_open(cli, &run->study);
    if (status == BW_EXIT_DONE && run->study.matches % 2 != 0)
        return bw_cli_usage(cli, "--matches must be even, because duels are played in pairs");
    if (status == BW_EXIT_DONE)
        status = bw_study_load(&run->study, &cli->tables, &run->variant);
    if (status == BW_EXIT_DONE)
        status = read_entrants(cli, run->variant.tables[0], &run->entrants);
    if (status == BW_EXIT_DONE)
        status = read_anchor(cli, run->variant.tables[0], &run->entrants);
    if (status != BW_EXIT_DONE)
        return status;
    find_origins(run);
    run->ladder.table.count = run->entrants.count;
    bw_study_observe(&run->study, BW_NONE, BW_NONE);
    status = bw_study_run(&run->study, &(bw_planner){ plan, take, run }, run->study.matches);
    if (status != BW_EXIT_DONE)
        return status;
    json_t *result = bw_study_result(&run->study, run->ladder.matches);
    bw_ladder_describe(&run->ladder, &run->entrants, result);
    return bw_study_finish(&run->study, result, &bw_ladder_printers);
}

static bw_exit run_ladder(const bw_cli *cli)
{
    contest *run = BW_NEW(contest, 1);
    const bw_exit status = play(cli, run);
    bw_variant_free(&run->variant);
    bw_study_close(&run->study);
    free(run);
    return status;
}

const bw_subcommand bw_ladder_command = {
    .name = "ladder",
    .summary = "Rate skill presets by duels, to show where a new one sits.",
    .example = "ladder --pack mypack",
    .flags = flags,
    .flag_count = BW_COUNT(flags),
    .run = run_ladder,
};
