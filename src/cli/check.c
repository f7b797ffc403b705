#include "cli/cli.h"
#include "tables/setting.h"

static json_t *problems_as_json(const bw_diagnostics *diagnostics)
{
    json_t *problems = json_array();
    for (int32_t i = 0; i < diagnostics->list.count; i++) {
        const bw_diagnostic *problem = &diagnostics->list.items[i];
        json_array_append_new(problems, json_pack("{s:s, s:s, s:i, s:i, s:s}", "severity",
                                                  problem->is_warning ? "warning" : "error", "file",
                                                  problem->file, "line", problem->line, "column",
                                                  problem->column, "message", problem->message));
    }
    return problems;
}

static void print_json(const bw_tables *tables, const bw_diagnostics *diagnostics)
{
    json_t *result =
        json_pack("{s:b, s:i, s:i, s:o}", "ok", tables != NULL, "errors", diagnostics->errors,
                  "warnings", diagnostics->warnings, "problems", problems_as_json(diagnostics));
    if (tables) {
        json_object_set_new(result, "weapons", json_integer(tables->weapon_count));
        json_object_set_new(result, "items", json_integer(tables->item_count));
        json_object_set_new(result, "skills", json_integer(tables->skill_count));
    }
    bw_cli_print_json(result);
}

static bw_exit run(const bw_cli *cli)
{
    bw_tables *tables;
    bw_diagnostics diagnostics = { 0 };
    const bool loaded = bw_tables_load(&cli->tables, &tables, &diagnostics);
    bw_cli_print_diagnostics(&diagnostics);
    if (cli->json)
        print_json(tables, &diagnostics);
    else if (loaded)
        bw_cli_print("The tables are sound: %d weapons, %d items, %d skills, %d settings in all.\n",
                     tables->weapon_count, tables->item_count, tables->skill_count,
                     tables->store->setting_count);
    else
        bw_cli_note("%d error%s to mend.", diagnostics.errors, diagnostics.errors == 1 ? "" : "s");
    bw_diagnostics_free(&diagnostics);
    bw_tables_destroy(tables);
    return loaded ? BW_EXIT_DONE : BW_EXIT_FAILED;
}

const bw_subcommand bw_check_command = {
    .name = "check",
    .summary = "Check the tables, and explain every mistake in them.",
    .example = "check --pack mypack",
    .run = run,
};
