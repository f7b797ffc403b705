/* `brainworks check`: every problem in the tables, on every map; once, or after each save. */
#include "cli/packs/check.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/clock.h"
#include "base/interrupt.h"
#include "base/scalar.h"
#include "cli/packs/into.h"
#include "cli/studies/print.h"
#include "cli/studies/study.h"
#include "lab/studies/check_goals.h"
#include "report/values.h"
#include "tables/client_notes.h"
#include "tables/load/watch.h"
#include "tables/schema/setting.h"

enum { POLL_MS = 10 };

static const bw_cli_flag flags[] = {
    { "--watch", .help = "Check again after each save, and list what changed, until Ctrl-C." },
    { "--map", "NAME", .repeats = true,
      .help = "Use this map's values in the counts and lists. All maps are checked anyway. With "
              "--goals, a map to play on." },
    { "--mode", BW_MODE_CHOICES, BW_USUAL_MODE,
      .help = "Use this mode's values in the counts and lists, or play it." },
    { "--goals", .help = "Also play matches, to see whether the pack still meets its goals. The "
                         "flags below are for that." },
    BW_GOAL_FLAGS,
    BW_OTHER_PLAYERS_FLAG,
    BW_BOTS_FLAG,
    BW_ANCHOR_FLAG,
    BW_MINUTES_FLAG,
    BW_RUN_FLAGS(NULL, "Play at most this many matches."),
};

static json_t *client_notes_json(const bw_tables *tables)
{
    json_t *json = json_array();
    if (!tables)
        return json;
    bw_pool pool = { 0 };
    const bw_client_notes notes = bw_client_notes_on(tables, &pool);
    for (int32_t i = 0; i < notes.count; i++)
        json_array_append_new(json, json_pack("{s:o, s:s}", "setting",
                                              bw_json_text(notes.items[i].setting), "message",
                                              notes.items[i].text));
    free(notes.items);
    bw_pool_free(&pool);
    return json;
}

/** Only those that did not hold of the `old` tables, which may be NULL. */
static void print_client_notes(const bw_tables *tables, const bw_tables *old)
{
    json_t *notes = client_notes_json(tables), *known = client_notes_json(old);
    const char *heading =
        "\nThese matter only when people play, because the game's client cannot show everything:\n";
    for (size_t i = 0; i < json_array_size(notes); i++) {
        const json_t *note = json_array_get(notes, i);
        bool is_new = true;
        for (size_t j = 0; j < json_array_size(known); j++)
            is_new = is_new && !json_equal(note, json_array_get(known, j));
        if (!is_new)
            continue;
        bw_cli_print("%s  %s\n    ", heading, bw_json_string_at(note, "setting"));
        bw_cli_print_wrapped(bw_json_string_at(note, "message"), 4, BW_WRAP_WIDTH);
        heading = "";
    }
    json_decref(notes);
    json_decref(known);
}

static json_t *verdict_as_json(const bw_tables *tables, const bw_diagnostics *diagnostics)
{
    json_t *result =
        json_pack("{s:b, s:i, s:i, s:o}", "ok", tables != NULL, "errors", diagnostics->errors,
                  "warnings", diagnostics->warnings, "problems", bw_problems_json(diagnostics));
    if (tables) {
        json_object_set_new(result, "weapons", json_integer(tables->weapon_count));
        json_object_set_new(result, "items", json_integer(tables->item_count));
        json_object_set_new(result, "skills", json_integer(tables->skill_count));
        json_object_set_new(result, "characters", json_integer(tables->character_count));
        json_object_set_new(result, "client_notes", client_notes_json(tables));
    }
    return result;
}

static void print_verdict(const bw_tables *tables, const bw_diagnostics *diagnostics)
{
    if (!tables) {
        bw_cli_note("%d error%s to fix.", diagnostics->errors, diagnostics->errors == 1 ? "" : "s");
        return;
    }
    bw_cli_print(
        "The tables have no errors: %d weapons, %d items, %d skills, %d settings in all.\n",
        tables->weapon_count, tables->item_count, tables->skill_count,
        tables->store->setting_count);
    for (int32_t i = 0; i < tables->store->override_count; i++)
        bw_cli_print("Nor have those of %s.\n", tables->store->overrides[i].path);
    if (diagnostics->warnings > 0)
        bw_cli_note("%d warning%s to look at.", diagnostics->warnings,
                    diagnostics->warnings == 1 ? "" : "s");
}

/* One object to a line, so that a script can act on each as it comes. */
static void print_json_line(const bw_reload *reload)
{
    json_t *result = verdict_as_json(reload->tables, &reload->diagnostics);
    json_object_set_new(result, "changes", bw_changes_json(reload));
    json_dumpf(result, stdout, JSON_COMPACT | JSON_ENSURE_ASCII);
    json_decref(result);
    bw_cli_print("\n");
}

/** Adds the checks that need the maps. Leaves no tables if there is an error. */
static void check_with_maps(const bw_cli *cli, bw_reload *reload)
{
    if (reload->tables) {
        bw_cli_warn_of_unknown_maps(cli, reload->tables, &reload->diagnostics);
        bw_cli_check_lineup(cli, reload->tables, &reload->diagnostics);
    }
    bw_cli_check_map_files(cli, &reload->diagnostics);
    if (reload->diagnostics.errors > 0) {
        bw_tables_destroy(reload->tables);
        reload->tables = NULL;
    }
}

bool bw_cli_packs_are_sound(const bw_cli *cli)
{
    bw_tables_def def = cli->tables;
    def.checks_every_map = true;
    bw_reload found = { 0 };
    const bool loaded = bw_tables_load(&def, &found.tables, &found.diagnostics);
    check_with_maps(cli, &found);
    bw_cli_print_diagnostics(&found.diagnostics);
    const bool is_sound = loaded && found.tables;
    bw_tables_destroy(found.tables);
    bw_reload_free(&found);
    return is_sound;
}

static void report(const bw_cli *cli, bw_reload *reload, const bw_tables *old)
{
    check_with_maps(cli, reload);
    if (old && reload->tables) {
        bw_text text = { 0 };
        bw_reload_render(reload, &text);
        bw_cli_note("%.*s", text.length - 1, bw_text_string(&text));
        bw_text_free(&text);
    } else {
        bw_cli_print_diagnostics(&reload->diagnostics);
    }
    if (!cli->json) {
        print_verdict(reload->tables, &reload->diagnostics);
        print_client_notes(reload->tables, old);
    } else if (bw_cli_has(cli, "--watch")) {
        print_json_line(reload);
    } else {
        bw_cli_print_json(verdict_as_json(reload->tables, &reload->diagnostics));
    }
}

/** Returns whether the files were valid when last seen. */
static bool watch(const bw_cli *cli, const bw_tables_def *def)
{
    bw_catch_interrupts(BW_CATCH_FIRST);
    bw_watcher *watcher = bw_watcher_create(def, NULL);
    bw_cli_note("Watching the tables; Ctrl-C ends it.");
    bw_cli_note_where_to_edit(cli);
    bw_tables *tables = NULL;
    bool is_valid = false;
    while (!bw_is_interrupted() && bw_cli_flush()) {
        bw_sleep_ms(POLL_MS);
        bw_reload reload;
        if (!bw_watcher_poll(watcher, tables, bw_wall_ms(), &reload))
            continue;
        report(cli, &reload, tables);
        is_valid = reload.tables != NULL;
        if (is_valid) {
            bw_tables_destroy(tables);
            tables = reload.tables;
        }
        bw_reload_free(&reload);
    }
    bw_tables_destroy(tables);
    bw_watcher_destroy(watcher);
    return is_valid;
}

static bool check_once(const bw_cli *cli, const bw_tables_def *def)
{
    bw_reload found = { 0 };
    const bool loaded = bw_tables_load(def, &found.tables, &found.diagnostics);
    report(cli, &found, NULL);
    const bool is_valid = loaded && found.tables;
    bw_tables_destroy(found.tables);
    bw_reload_free(&found);
    return is_valid;
}

static bw_exit check_goals(const bw_cli *cli)
{
    static const bw_printers printers = { bw_goals_print_text, bw_goals_print_csv };
    if (bw_cli_has(cli, "--watch"))
        return bw_cli_usage(cli, "--watch does not go with goals, which take matches to check");
    if (!bw_cli_packs_are_sound(cli))
        return BW_EXIT_FAILED;
    if (!bw_cli_has(cli, "--goal") && !*cli->pack.goals)
        return bw_cli_usage(cli, "there are no goals to check; give a --pack that has goals in its "
                                 "pack.yaml, or a --goal");
    bw_experiment_def def = { 0 };
    bw_cli_study host;
    const bw_exit status =
        bw_cli_read_experiment(cli, 0, &def) ? bw_cli_study_open(cli, &host) : BW_EXIT_USAGE;
    if (status != BW_EXIT_DONE)
        return status;
    def.goals = bw_cli_read_goals(cli, &host.study->pool);
    host.study->has_loaded = true; /* So the warnings are not given twice. */
    return bw_cli_study_finish(
        &host, bw_check_goals(host.study, &def, bw_cli_has(cli, "--other-players")), &printers);
}

/** Prints why a flag that is only for goals will not do, and returns false. */
static bool has_only_plain_flags(const bw_cli *cli)
{
    bool is_for_goals = false;
    for (int i = 0; i < BW_COUNT(flags); i++) {
        is_for_goals |= strcmp(flags[i].name, "--goals") == 0;
        if (is_for_goals && bw_cli_has(cli, flags[i].name)) {
            bw_cli_usage(cli, "%s is for checking goals; add --goals", flags[i].name);
            return false;
        }
    }
    bw_pool pool = { 0 };
    int32_t maps = 0;
    bw_cli_values(cli, "--map", &pool, &maps);
    bw_pool_free(&pool);
    if (maps > 1)
        bw_cli_usage(cli, "--map is given twice; without --goals, check takes one");
    return maps <= 1;
}

static bw_exit run(const bw_cli *cli)
{
    if (bw_cli_has(cli, "--goals") || bw_cli_has(cli, "--goal"))
        return check_goals(cli);
    const bw_mode *mode;
    if (!has_only_plain_flags(cli) || !bw_cli_read_mode(cli, &mode))
        return BW_EXIT_USAGE;
    bw_pool pool = { 0 };
    bw_tables_def def = cli->tables;
    def.mode = mode->name;
    def.checks_every_map = true;
    const bool is_valid = bw_cli_map_name(cli, &pool, &def.map) &&
                          (bw_cli_has(cli, "--watch") ? watch(cli, &def) : check_once(cli, &def));
    bw_pool_free(&pool);
    return is_valid ? BW_EXIT_DONE : BW_EXIT_FAILED;
}

const bw_subcommand bw_check_command = {
    .name = "check",
    .summary = "Check the tables, and explain every mistake in them.",
    .example = "check --pack mypack",
    .flags = flags,
    .flag_count = BW_COUNT(flags),
    .run = run,
};
