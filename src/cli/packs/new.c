#include <stdlib.h>

#include "base/file.h"
#include "base/scalar.h"
#include "cli/packs/into.h"
#include "tables/edit/scaffold.h"
#include "tables/schema/name.h"

static const bw_cli_flag flags[] = {
    BW_INTO_FLAG,
    { "--like", "NAME",
      .help = "The weapon or skill to start from, or for a character to play with. Default: "
              "rocket, or average." },
};

typedef struct maker {
    bw_scaffold def;
    bw_edit *edit;
    bw_names files;
    bw_diagnostics problems;
    bw_pool pool;
} maker;

static void print_next_steps(maker *make)
{
    for (int32_t i = 0; i < make->files.count; i++)
        bw_cli_print("Wrote %s\n", make->files.items[i]);
    const char *packs = bw_cli_pack_flags(make->edit, &make->pool);
    bw_cli_print("Edit %s, deleting any # before a setting that you change. Then play:\n"
                 "  brainworks match %s",
                 make->def.what == BW_NEW_PACK ? "them" : "it", packs);
    if (make->def.what == BW_NEW_SKILL)
        bw_cli_print(" --bots %s:4,%s:4\nor rate it:\n  brainworks ladder %s", make->def.name,
                     make->def.model, packs);
    if (make->def.what == BW_NEW_CHARACTER)
        bw_cli_print(" --bots %s,average:3 --commentary\nor meet it yourself:\n  brainworks play "
                     "%s --bots %s",
                     make->def.name, packs, make->def.name);
    if (make->def.what == BW_NEW_WEAPON)
        bw_cli_print("\nor fire it yourself:\n  brainworks play %s", packs);
    bw_cli_print("\n");
    if (make->def.what == BW_NEW_WEAPON)
        bw_cli_print("Every player starts with it. To have it and its ammo lie where maps put "
                     "another weapon,\nchange three of its lines to \"starting: false\", "
                     "\"starting_ammo: 0\" and \"replaces: %s\".\n",
                     make->def.model);
}

static bool make_in(const bw_cli *cli, const char *pack, maker *make)
{
    make->edit = bw_edit_begin(&cli->tables, pack, &make->problems);
    if (!make->edit)
        return false;
    const char *folder = bw_edit_folder(make->edit);
    if (make->def.what == BW_NEW_PACK && (bw_is_folder(folder) || bw_is_file(folder))) {
        bw_diagnose(&make->problems, (bw_source_span){ 0 },
                    "%s is there already; choose another name", folder);
        return false;
    }
    bw_tables *after = bw_scaffold_add(make->edit, &make->def, &make->files, &make->problems)
                           ? bw_edit_build(make->edit, &make->problems)
                           : NULL;
    const bool saved = after && bw_edit_save(make->edit, &make->problems);
    bw_tables_destroy(after);
    return saved;
}

static void print_json(const maker *make)
{
    json_t *files = json_array();
    for (int32_t i = 0; i < make->files.count; i++)
        json_array_append_new(files, bw_json_text(make->files.items[i]));
    bw_cli_print_json(
        json_pack("{s:o, s:o}", "pack", bw_json_text(bw_edit_folder(make->edit)), "files", files));
}

static bw_exit make_and_tell(const bw_cli *cli, maker *make)
{
    const char *typed = cli->second_operand;
    bw_error err;
    if (!bw_scaffold_name(&make->def, typed, bw_cli_value(cli, "--like"), &make->pool, &err))
        return bw_cli_usage(cli, "%s", err.message);
    if (make->def.what == BW_NEW_PACK && bw_cli_has(cli, "--into"))
        return bw_cli_usage(cli, "a pack's name says where it goes; leave --into out");
    const bool made = make_in(cli, make->def.what == BW_NEW_PACK ? typed : bw_cli_into(cli), make);
    bw_cli_print_diagnostics(&make->problems);
    if (!made)
        return bw_cli_fail("nothing was written");
    if (cli->json)
        print_json(make);
    else
        print_next_steps(make);
    return BW_EXIT_DONE;
}

static bw_exit run(const bw_cli *cli)
{
    int32_t what;
    bw_error err;
    /* The folder is `skills`, but each file in it is known as a preset. */
    const char *kind = bw_name_matches(cli->operand, "preset") ? "skill" : cli->operand;
    if (!bw_word_read(kind, bw_scaffold_words, &what, &err))
        return bw_cli_usage(cli, "%s", err.message);
    maker make = { .def.what = (bw_scaffold_kind)what };
    const bw_exit status = make_and_tell(cli, &make);
    free((void *)make.files.items);
    bw_edit_destroy(make.edit);
    bw_diagnostics_free(&make.problems);
    bw_pool_free(&make.pool);
    return status;
}

const bw_subcommand bw_new_command = {
    .name = "new",
    .operand = "KIND NAME",
    .takes_two = true,
    .summary = "Start a pack, skill, weapon or character, in files that explain every setting.",
    .example = "new weapon zapper --like railgun --into mypack",
    .flags = flags,
    .flag_count = BW_COUNT(flags),
    .refuses = (const char *const[]){ "--set", "--game-dir", NULL },
    .run = run,
};
