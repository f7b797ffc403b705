/* `brainworks compare`: sets up the two sides, and plays pairs until the answer is clear. */
#include "cli/studies/compare.h"

#include <stdlib.h>
#include <string.h>

#include "base/interrupt.h"
#include "base/random.h"
#include "lab/studies/comparison.h"

/** An edited preset joins the usual roster with a bot for each team, up to this many in all. */
enum { GUEST_SEATS = 2, MOST_SEATS = 16 };

static const bw_cli_flag flags[] = {
    { "--base", "NAME|DIR", NULL, true,
      "A pack for the side without the change; with no --pack, each --set is laid over it." },
    BW_PLAYERS_FLAGS,
    BW_STUDY_FLAGS("60", "Play exactly this many matches a side, and do not stop early."),
    { "--at-most", "N", NULL, false,
      "Stop once the answer is clear or after this many matches a side, however long they take." },
    BW_SHARD_FLAG,
    { "--watch", NULL, NULL, false, "Compare again on every save." },
    { "--unpaired", NULL, NULL, false,
      "Give the sides different seeds, to see what chance alone does." },
};

typedef struct trial {
    bw_study study;
    const bw_tables_def *defs; /**< By side. */
    int64_t most_pairs;        /**< 0 for no limit. */
    bw_variant sides[BW_SIDES];
    bw_edits edits;
    bw_comparison *comparison;
    json_t *notes; /**< Sentences about the roster. */
} trial;

static bw_exit read_limit(trial *test)
{
    const bw_cli *cli = test->study.cli;
    test->most_pairs = test->study.matches;
    if (!bw_cli_has(cli, "--at-most"))
        return BW_EXIT_DONE;
    if (test->study.matches > 0)
        return bw_cli_usage(cli,
                            "--matches plays exactly that many, so it does not go with --at-most");
    uint64_t most = 0;
    if (!bw_cli_whole(cli, "--at-most", 1, BW_MAX_MATCHES, &most))
        return BW_EXIT_USAGE;
    test->most_pairs = (int64_t)most;
    if (!bw_cli_has(cli, "--budget"))
        test->study.budget_s = INFINITY;
    return BW_EXIT_DONE;
}

static bw_exit load_sides(trial *test)
{
    bw_exit status = bw_study_load(&test->study, &test->defs[BW_AFTER], &test->sides[BW_AFTER]);
    if (status == BW_EXIT_DONE)
        status = bw_study_load(&test->study, &test->defs[BW_BEFORE], &test->sides[BW_BEFORE]);
    const bw_variant *before = &test->sides[BW_BEFORE];
    const bw_variant *after = &test->sides[BW_AFTER];
    for (int32_t i = 0; status == BW_EXIT_DONE && i < test->study.loaded_map_count; i++) {
        /* Two objectives would find differences of their own. */
        before->tables[i]->lab = after->tables[i]->lab;
        bw_edits_add(&test->edits, before->tables[i], after->tables[i]);
        if (bw_map_hash(before->levels[i]->map) != bw_map_hash(after->levels[i]->map))
            bw_edits_add_map(&test->edits, bw_map_name(after->levels[i]->map));
    }
    return status;
}

static bool has_preset(const trial *test, bw_side side, const char *name, bw_error *err)
{
    bw_skill skill;
    return bw_tables_skill(test->sides[side].tables[0], name, &skill, err);
}

static bool both_have(const trial *test, const char *name)
{
    bw_error unknown;
    return has_preset(test, BW_BEFORE, name, &unknown) &&
           has_preset(test, BW_AFTER, name, &unknown);
}

static bw_exit refuse_one_sided(const char *name)
{
    return bw_cli_fail("the preset %s exists on one side only, so there is nothing to compare it "
                       "with; \"brainworks ladder\" rates it against the others",
                       name);
}

/** Also spells each preset as its file does, so that Pro and pro are one row. */
static bw_exit check_roster(trial *test)
{
    bw_roster *roster = &test->study.roster;
    for (int32_t seat = 0; seat < roster->count; seat++) {
        char *name = roster->skills[seat];
        bw_skill skill;
        bw_error err;
        if (!has_preset(test, BW_BEFORE, name, &err) && !has_preset(test, BW_AFTER, name, &err))
            return bw_cli_fail("%s", err.message);
        if (!both_have(test, name) ||
            !bw_tables_skill(test->sides[BW_AFTER].tables[0], name, &skill, &err))
            return refuse_one_sided(name);
        if (bw_compare_folded(skill.name, name) == 0)
            snprintf(name, sizeof roster->skills[seat], "%s", skill.name);
    }
    return BW_EXIT_DONE;
}

static bw_unseated find_unseated(trial *test)
{
    /* A preset may be edited for one map alone, and is then unseated only as that map has it. */
    bw_unseated fewest = { .count = INT32_MAX };
    for (int32_t i = 0; i < test->study.loaded_map_count && fewest.count > 0; i++) {
        const bw_unseated found =
            bw_edits_unseated(&test->edits, &test->study.roster, test->sides[BW_BEFORE].tables[i],
                              test->sides[BW_AFTER].tables[i]);
        if (found.count < fewest.count)
            fewest = found;
    }
    return fewest;
}

static void seat_guests(trial *test)
{
    bw_roster *roster = &test->study.roster;
    const bool duel = test->study.mode->is_duel;
    const bw_unseated guests = find_unseated(test);
    for (int32_t i = 0; i < guests.count && roster->count + GUEST_SEATS <= MOST_SEATS; i++) {
        if (!both_have(test, guests.names[i]))
            continue;
        roster->count -= duel;
        for (int seats = duel ? 1 : GUEST_SEATS; seats > 0; seats--)
            snprintf(roster->skills[roster->count++], sizeof roster->skills[0], "%s",
                     guests.names[i]);
        json_array_append_new(
            test->notes,
            json_sprintf("The %s preset was edited, so it was given %s; --bots chooses who plays.",
                         guests.names[i], duel ? "a seat" : "two seats"));
        if (duel)
            return;
    }
}

/** A change to a preset that nobody plays would pass for a tie. */
static bw_exit seat_edited_presets(trial *test)
{
    const bw_cli *cli = test->study.cli;
    if (!bw_cli_has(cli, "--bots"))
        seat_guests(test);
    const bw_unseated left = find_unseated(test);
    if (left.is_all && !both_have(test, left.names[0]))
        return refuse_one_sided(left.names[0]);
    if (left.is_all)
        return bw_cli_usage(
            cli, "the change is to the preset %s, and no bot in --bots plays it; add %s to --bots",
            left.names[0], left.names[0]);
    for (int32_t i = 0; i < left.count; i++)
        json_array_append_new(
            test->notes,
            json_sprintf("No bot plays the %s preset, so its change is not measured here.",
                         left.names[i]));
    return BW_EXIT_DONE;
}

static bw_next_match plan(void *context, int64_t number, bw_fixture *out)
{
    const trial *test = context;
    const int64_t pair = number / BW_SIDES;
    if (test->most_pairs > 0 && pair >= test->most_pairs)
        return BW_PLAN_END;
    out->variant = (int32_t)(number % BW_SIDES);
    bw_study_fixture(&test->study, &test->sides[out->variant], pair, out);
    if (out->variant == BW_AFTER && !test->comparison->def.is_paired)
        out->seed = bw_random_seeded(out->seed, BW_AFTER).state >> 1U;
    return BW_PLAN_PLAY;
}

static bool take(void *context, int64_t number, const bw_fixture *fixture,
                 const bw_outcome *outcome)
{
    const trial *test = context;
    bw_comparison_take(test->comparison, number, fixture, outcome);
    if (fixture->variant == BW_BEFORE || test->study.matches > 0)
        return true;
    bw_comparison_judge(test->comparison);
    return !bw_comparison_is_clear(test->comparison);
}

static bw_exit play(trial *test)
{
    bw_study *study = &test->study;
    test->comparison = bw_comparison_create(&(bw_comparison_def){
        .tables = { test->sides[BW_BEFORE].tables, test->sides[BW_AFTER].tables },
        .loaded_map_count = study->loaded_map_count,
        .roster = &study->roster,
        .edits = &test->edits,
        .is_paired = !bw_cli_has(study->cli, "--unpaired") });
    if (bw_comparison_is_moot(test->comparison)) {
        if (test->edits.changes.count == 0 && study->cli->tables.pack_count > 0)
            json_array_append_new(test->notes,
                                  json_string("If you have edited the pack, see that the file is "
                                              "saved, and that no # comes before the setting."));
        if (study->matches == 0)
            return BW_EXIT_DONE;
        bw_cli_note("The change alters no setting that play depends on; playing only because "
                    "--matches asks.");
    }
    bw_study_observe(study, BW_BEFORE, BW_AFTER);
    return bw_study_run(study, &(bw_planner){ plan, take, .context = test },
                        test->most_pairs * BW_SIDES);
}

static json_t *side_json(const bw_tables_def *def)
{
    json_t *parts = json_array();
    for (int32_t i = 0; i < def->pack_count; i++)
        json_array_append_new(parts, bw_json_text(def->packs[i]));
    for (int32_t i = 0; i < def->set_count; i++)
        json_array_append_new(parts, bw_json_text(def->sets[i]));
    return parts;
}

static bw_exit finish(trial *test)
{
    bw_comparison *comparison = test->comparison;
    bw_comparison_judge(comparison);
    json_t *verdict = json_array();
    bw_comparison_explain(comparison, verdict);
    json_array_extend(verdict, test->notes);
    if (test->study.stop == BW_STOP_INTERRUPT)
        json_array_append_new(verdict,
                              json_string("It was interrupted, so this is what is known so far."));
    else if (test->study.stop == BW_STOP_BUDGET && !bw_comparison_is_clear(comparison))
        json_array_append_new(
            verdict,
            json_string("Time ran out with questions open; a larger --budget would settle more."));
    json_t *result = bw_study_result(&test->study, comparison->pairs);
    if (comparison->pairs > 0 && comparison->pairs == test->most_pairs)
        json_object_set_new(result, "stopped", json_string("matches"));
    json_object_update_new(json_object_get(result, "settings"),
                           json_pack("{so so sb}", "before", side_json(&test->defs[BW_BEFORE]),
                                     "after", side_json(&test->defs[BW_AFTER]), "paired",
                                     comparison->def.is_paired));
    json_object_set_new(result, "verdict", verdict);
    bw_comparison_write(comparison, result);
    return bw_study_finish(&test->study, result,
                           &(bw_printers){ bw_compare_print_text, bw_compare_print_csv });
}

static bw_exit conduct(trial *test)
{
    bw_exit status = load_sides(test);
    if (status == BW_EXIT_DONE)
        status = check_roster(test);
    if (status == BW_EXIT_DONE)
        status = seat_edited_presets(test);
    if (status == BW_EXIT_DONE)
        status = play(test);
    return status == BW_EXIT_DONE && test->study.stop != BW_STOP_OUTDATED ? finish(test) : status;
}

/** `save_watcher` may be NULL. Sets `*began` unless the flags or the maps would not do. */
static bw_exit compare_once(const bw_cli *cli, const bw_tables_def *defs,
                            bw_save_watcher *save_watcher, bool *began)
{
    trial *test = BW_NEW(trial, 1);
    test->defs = defs;
    test->notes = json_array();
    bw_exit status = bw_study_open(cli, &test->study);
    if (status == BW_EXIT_DONE)
        status = read_limit(test);
    if (status == BW_EXIT_DONE) {
        *began = true;
        test->study.is_outdated = save_watcher ? bw_save_watcher_has_news : NULL;
        test->study.outdated_context = save_watcher;
        status = conduct(test);
    }
    json_decref(test->notes);
    bw_comparison_destroy(test->comparison);
    bw_edits_free(&test->edits);
    for (int side = 0; side < BW_SIDES; side++)
        bw_variant_free(&test->sides[side]);
    bw_study_close(&test->study);
    free(test);
    return status;
}

static bw_exit watch(const bw_cli *cli, const bw_tables_def *defs)
{
    bw_catch_interrupts(BW_CATCH_EVERY);
    bw_save_watcher *save_watcher = bw_save_watcher_create(&defs[BW_BEFORE], &defs[BW_AFTER]);
    bool began = false;
    const bw_exit status = compare_once(cli, defs, save_watcher, &began);
    while (began && bw_cli_flush() && !bw_is_interrupted()) {
        if (!bw_save_watcher_has_news(save_watcher))
            bw_cli_note("\nWatching for a save; Ctrl-C ends.");
        if (!bw_save_watcher_await(save_watcher))
            break;
        bw_cli_note("Saved; comparing again.\n");
        compare_once(cli, defs, save_watcher, &began);
    }
    bw_save_watcher_destroy(save_watcher);
    return began ? BW_EXIT_DONE : status;
}

static bw_exit run(const bw_cli *cli)
{
    bw_pool pool = { 0 };
    bw_tables_def defs[BW_SIDES] = {
        { .data_dir = cli->tables.data_dir, .user_dir = cli->tables.user_dir }, cli->tables
    };
    defs[BW_BEFORE].packs = bw_cli_values(cli, "--base", &pool, &defs[BW_BEFORE].pack_count);
    if (cli->tables.pack_count == 0 && cli->tables.set_count > 0) {
        defs[BW_AFTER].packs = defs[BW_BEFORE].packs;
        defs[BW_AFTER].pack_count = defs[BW_BEFORE].pack_count;
    }
    bool began = false;
    bw_exit status = BW_EXIT_DONE;
    if (defs[BW_BEFORE].pack_count + cli->tables.pack_count + cli->tables.set_count == 0 &&
        !bw_cli_has(cli, "--unpaired") && !bw_cli_has(cli, "--matches"))
        status = bw_cli_usage(cli, "name the change with --pack or --set, as in: brainworks %s",
                              cli->command->example);
    else
        status =
            bw_cli_has(cli, "--watch") ? watch(cli, defs) : compare_once(cli, defs, NULL, &began);
    bw_pool_free(&pool);
    return status;
}

const bw_subcommand bw_compare_command = {
    .name = "compare",
    .summary = "Play the tables without and with a change, and say what the change did.",
    .example = "compare --set weapons.railgun.damage=50",
    .flags = flags,
    .flag_count = BW_COUNT(flags),
    .run = run,
};
