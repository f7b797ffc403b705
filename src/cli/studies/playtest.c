/* `brainworks playtest`: its flags, and its result for a terminal and for a spreadsheet. */
#include "lab/playtest/playtest.h"
#include "cli/studies/print.h"
#include "cli/studies/study.h"

static const bw_cli_flag flags[] = {
    { "--map", "NAME|FILE", NULL, true,
      "Take only the matches on this map. Default: every map that people played." },
    { "--mode", BW_MODE_CHOICES, NULL, false,
      "Take only the matches of this mode. Default: the one that people played most." },
    { "--any-rules", NULL, NULL, false,
      "Also take matches whose weapons, items or rules differ from these." },
    BW_RUN_FLAGS("60", "Have the bots play exactly this many matches."),
};

static void print_sheet(const json_t *sheet, const char *title)
{
    json_t *weapons = json_object_get(sheet, "weapons"), *weapon;
    const char *name;
    if (json_object_size(weapons) == 0)
        return;
    bw_text_table table = { .gap = 2 };
    bw_table_column(&table,
                    bw_pool_format(&table.pool, "%s: share of %.0f kills", title,
                                   bw_json_number_at(sheet, "people_kills")),
                    BW_ALIGN_LEFT, 0);
    bw_table_column(&table, "People     ", BW_ALIGN_RIGHT, 0);
    bw_table_column(&table, "Bots     ", BW_ALIGN_RIGHT, 0);
    bw_table_column(&table, "", BW_ALIGN_LEFT, 0);
    json_object_foreach (weapons, name, weapon) {
        bw_table_cell(&table, "  %s", name);
        bw_finding_cell(&table, "share", json_object_get(weapon, "people"));
        bw_finding_cell(&table, "share", json_object_get(weapon, "bots"));
        bw_table_cell(&table, "%s",
                      json_is_true(json_object_get(weapon, "differs")) ? "differs" : "");
    }
    bw_cli_print("\n");
    bw_table_print(&table);
}

static void print_text(const json_t *result)
{
    json_t *maps = json_object_get(result, "maps"), *map;
    const char *name;
    bw_print_verdict(result);
    if (json_object_size(maps) > 1)
        print_sheet(result, "All maps");
    json_object_foreach (maps, name, map)
        print_sheet(map, name);
    bw_cli_print("\n\u00B1 gives the 95%% interval. The bots played %.0f matches in people's "
                 "places.\nTo repeat: %s\n",
                 bw_json_number_at(result, "matches"), bw_json_string_at(result, "repeat"));
}

static void print_csv_sheet(const json_t *sheet, const char *map)
{
    static const char *const keys[] = { "value", "low", "high", NULL };
    const char *name;
    json_t *weapon;
    json_object_foreach (json_object_get(sheet, "weapons"), name, weapon) {
        json_t *texts = json_pack("[s s]", name, map);
        bw_print_csv_cell(json_array_get(texts, 0), ",");
        bw_print_csv_cell(json_array_get(texts, 1), "");
        bw_print_csv_keys(json_object_get(weapon, "people"), keys);
        bw_print_csv_keys(json_object_get(weapon, "bots"), keys);
        bw_cli_print(",");
        bw_print_csv_cell(json_object_get(weapon, "differs"), "\n");
        json_decref(texts);
    }
}

static void print_csv(const json_t *result)
{
    const char *name;
    json_t *map;
    bw_cli_print("weapon,map,people,people_low,people_high,bots,bots_low,bots_high,differs\n");
    print_csv_sheet(result, "");
    json_object_foreach (json_object_get(result, "maps"), name, map)
        print_csv_sheet(map, name);
}

static const bw_printers printers = { print_text, print_csv };

static bw_exit run(const bw_cli *cli)
{
    const bw_playtest_def def = { cli->operands, cli->operand_count, bw_cli_has(cli, "--map"),
                                  bw_cli_has(cli, "--any-rules") };
    bw_cli_study host;
    const bw_exit status = bw_cli_study_open(cli, &host);
    if (status != BW_EXIT_DONE)
        return status;
    return bw_cli_study_finish(&host, bw_playtest(host.study, &def), &printers);
}

const bw_subcommand bw_playtest_command = {
    .name = "playtest",
    .operand = "FILE.jsonl...",
    .takes_many = true,
    .summary = "Set people's saved matches beside what the bots predict.",
    .example = "playtest friday.jsonl --pack mypack",
    .flags = flags,
    .flag_count = BW_COUNT(flags),
    .run = run,
};
