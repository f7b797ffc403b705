#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "base/file.h"
#include "base/scalar.h"
#include "cli/cli.h"
#include "tables/edit/sheet.h"

static const bw_cli_flag flags[] = {
    { "--out", "FILE", .help = "Write a new file instead of printing." },
    { "--decimal-comma", .help = "Write 0,8 and semicolons, for a spreadsheet that expects them." },
};

static bw_exit deliver(const bw_cli *cli, const bw_text *sheet)
{
    const char *path = bw_cli_value(cli, "--out");
    bw_error err;
    if (path && bw_is_file(path))
        return bw_cli_fail("%s is there already, and may hold your changes; remove it, or choose "
                           "another name",
                           path);
    if (path && !bw_file_write(path, sheet->chars, (size_t)sheet->length, &err))
        return bw_cli_fail("%s", err.message);
    if (cli->json)
        bw_cli_print_json(
            json_pack("{s:o}", path ? "file" : "csv", bw_json_text(path ? path : sheet->chars)));
    else if (path)
        bw_cli_print("Wrote %s. Edit it, save it as CSV, and give it to \"brainworks import\".\n",
                     path);
    else if (isatty(STDOUT_FILENO))
        for (const char *at = sheet->chars; *at; at += strcspn(at, "\n") + 1)
            bw_cli_print("%.*s\n", (int)strcspn(at, "\r"), at);
    else
        fputs(sheet->chars, stdout);
    return bw_cli_flush() ? BW_EXIT_DONE : BW_EXIT_FAILED;
}

static bw_exit run(const bw_cli *cli)
{
    bw_table_id table;
    if (!bw_cli_table(cli, BW_SHEET_TABLES, &table))
        return BW_EXIT_USAGE;
    bw_tables *tables = bw_cli_load_tables(cli, NULL, NULL);
    if (!tables)
        return BW_EXIT_FAILED;
    bw_text sheet = { 0 };
    bw_sheet_write(tables, table, bw_cli_has(cli, "--decimal-comma"),
                   cli->tables.pack_count + cli->tables.set_count > 0, &sheet);
    const bw_exit status = deliver(cli, &sheet);
    bw_text_free(&sheet);
    bw_tables_destroy(tables);
    return status;
}

const bw_subcommand bw_export_command = {
    .name = "export",
    .operand = "TABLE",
    .summary = "Write weapons, items or skills as CSV, for a spreadsheet.",
    .example = "export weapons --out weapons.csv",
    .flags = flags,
    .flag_count = BW_COUNT(flags),
    .run = run,
};
