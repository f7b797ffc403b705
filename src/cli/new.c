#include <string.h>

#include "base/file.h"
#include "base/scalar.h"
#include "cli/into.h"
#include "tables/name.h"
#include "tables/starter.h"

#define HOW_TO_EDIT "# To change a setting that is behind a #, delete the # and edit the value.\n"

static const bw_flag flags[] = {
    BW_INTO_FLAG,
    { "--like", "NAME", .help = "The weapon or skill to start from. Default: rocket, or average." },
};

typedef enum thing { PACK, SKILL, WEAPON } thing;
static const char *const things[] = { "pack", "skill", "weapon", NULL };

typedef struct maker {
    thing what;
    const char *name;
    const char *weapon, *skill; /**< The models. */
    const bw_tables *tables;
    bw_edit *edit;
    json_t *files;
    bw_diagnostics problems;
    bw_pool pool;
} maker;

static const bw_setting *setting_of(maker *make, bw_table_id table, const char *record,
                                    const char *key)
{
    const bw_table_kind *kind = &bw_table_kinds[table];
    return bw_tables_setting(make->tables,
                             bw_pool_format(&make->pool, "%s.%s.%s", kind->name, record,
                                            key ? key : kind->schema->fields->key));
}

static bool add(maker *make, bw_table_id table, const char *name, const char *model,
                const char *heading, const bw_start_value *own)
{
    const bw_table_kind *kind = &bw_table_kinds[table];
    bw_text text = { 0 };
    bw_text_format(&text, "%s", heading);
    bw_starter_write(make->tables, kind,
                     bw_pool_format(&make->pool, "%s%s%s", kind->name, *model ? "." : "", model),
                     own, &text);
    const bool added = bw_edit_add(make->edit, table, name, text.chars, &make->problems);
    json_array_append_new(make->files, bw_json_text(bw_edit_path(make->edit, table, name)));
    bw_text_free(&text);
    return added;
}

static bool add_pack(maker *make)
{
    return add(make, BW_TABLE_WEAPONS, make->weapon, make->weapon,
               "# Changes to one weapon. For another, copy this file and give it that one's "
               "name.\n" HOW_TO_EDIT,
               NULL) &&
           add(make, BW_TABLE_RULES, "", "", "# Changes to the rules of a match.\n" HOW_TO_EDIT,
               NULL);
}

static bool check_names(maker *make, bw_table_id table, const char *model)
{
    const bw_table_kind *kind = &bw_table_kinds[table];
    bw_nearest nearest = { .typed = model };
    for (int32_t i = 0; table == BW_TABLE_WEAPONS && i < make->tables->weapon_count; i++)
        bw_nearest_offer(&nearest, make->tables->weapons[i].name);
    for (int32_t i = 0; table == BW_TABLE_SKILLS && i < make->tables->skill_count; i++)
        bw_nearest_offer(&nearest, make->tables->skills[i].name);
    const bool taken =
        make->what != PACK && (setting_of(make, table, make->name, NULL) ||
                               setting_of(make, table, make->name, bw_enabled_field.key));
    if (!setting_of(make, table, model, NULL))
        bw_diagnose(&make->problems, (bw_mark){ 0 },
                    "there is no %s \"%.60s\" to start from; try --like %s", kind->noun, model,
                    nearest.name ? nearest.name : "NAME");
    else if (taken)
        bw_diagnose(&make->problems, (bw_mark){ 0 },
                    "there is a %s %s already; choose another name, or change that one in %s",
                    kind->noun, make->name, bw_edit_path(make->edit, table, make->name));
    return make->problems.errors == 0;
}

static bool add_skill(maker *make)
{
    return add(make, BW_TABLE_SKILLS, make->name, make->skill,
               bw_pool_format(&make->pool,
                              "# A preset, played with --bots %s.\n" HOW_TO_EDIT
                              "\n# %s\ninherits = %s\n",
                              make->name, bw_inherits_field.doc, make->skill),
               NULL);
}

/* No map places a new weapon, so players start with it, fully loaded. The model's hit and fire
 * rates would be wrong after the first edit, so they are left to be worked out. */
static bool add_weapon(maker *make)
{
    bw_start_value *own =
        BW_POOL_NEW(&make->pool, bw_start_value, bw_weapon_schema.field_count + 1);
    int32_t count = 0;
    for (int32_t i = 0; i < bw_weapon_schema.field_count; i++) {
        const bw_field *field = &bw_weapon_schema.fields[i];
        if (field->may_be_auto)
            own[count++] = (bw_start_value){ field, { BW_AUTO, "auto" } };
        else if (strcmp(field->key, "replaces") == 0)
            own[count++] = (bw_start_value){ field, { BW_NONE, "none" } };
        else if (strcmp(field->key, "starting") == 0)
            own[count++] = (bw_start_value){ field, { .number = 1 } };
        else if (strcmp(field->key, "starting_ammo") == 0)
            own[count++] = (bw_start_value){
                field, setting_of(make, BW_TABLE_WEAPONS, make->weapon, "max_ammo")->value
            };
    }
    return add(make, BW_TABLE_WEAPONS, make->name, make->weapon,
               bw_pool_format(&make->pool,
                              "# A new weapon, which starts as a copy of %s.\n" HOW_TO_EDIT,
                              make->weapon),
               own);
}

static bool add_files(maker *make)
{
    if (make->what == SKILL)
        return check_names(make, BW_TABLE_SKILLS, make->skill) && add_skill(make);
    return check_names(make, BW_TABLE_WEAPONS, make->weapon) &&
           (make->what == PACK ? add_pack(make) : add_weapon(make));
}

static void print_next_steps(maker *make)
{
    for (size_t i = 0; i < json_array_size(make->files); i++)
        bw_cli_print("Wrote %s\n", json_string_value(json_array_get(make->files, i)));
    const char *folder = bw_edit_folder(make->edit);
    bw_cli_print("Edit %s, then play:\n  brainworks match --pack %s",
                 make->what == PACK ? "them" : "it", bw_cli_shell_word(folder, &make->pool));
    if (make->what == SKILL)
        bw_cli_print(" --bots %s,%s", make->name, make->skill);
    bw_cli_print("\n");
    if (make->what == WEAPON)
        bw_cli_print("Every player starts with it. To have it and its ammo lie where maps put "
                     "another weapon,\nchange two of its lines to \"starting: false\" and "
                     "\"replaces: %s\".\n",
                     make->weapon);
}

static bool make_in(const bw_cli *cli, const char *pack, maker *make)
{
    make->edit = bw_edit_begin(&cli->tables, pack, &make->problems);
    if (!make->edit)
        return false;
    const char *folder = bw_edit_folder(make->edit);
    if (make->what == PACK && (bw_is_folder(folder) || bw_is_file(folder))) {
        bw_diagnose(&make->problems, (bw_mark){ 0 }, "%s is there already; choose another name",
                    folder);
        return false;
    }
    bw_diagnostics unheard = { 0 };
    bw_tables *before = bw_edit_build(make->edit, &unheard);
    bw_diagnostics_free(&unheard);
    make->tables = before;
    /* When the tables were unsound to begin with, the second build is what says why. */
    bw_tables *after =
        !before || add_files(make) ? bw_edit_build(make->edit, &make->problems) : NULL;
    const bool saved = after && bw_edit_save(make->edit, &make->problems);
    bw_tables_destroy(before);
    bw_tables_destroy(after);
    return saved;
}

static bw_exit make_and_tell(const bw_cli *cli, maker *make)
{
    const char *typed = cli->second_operand;
    const char *like = bw_cli_value(cli, "--like");
    like = like ? bw_fold_name(&make->pool, like, strlen(like)) : NULL;
    make->weapon = like ? like : "rocket";
    make->skill = like ? like : "average";
    make->name = bw_fold_name(&make->pool, typed, strlen(typed));
    bw_error err;
    if ((make->what != PACK || !*typed) && !bw_edit_check_name(make->name, &err))
        return bw_cli_usage(cli, "%s", err.message);
    if (make->what == SKILL && !make->name[strspn(make->name, "0123456789")])
        return bw_cli_usage(cli, "--bots takes a number for a level; put a letter in the name");
    if (make->what == PACK && bw_cli_has(cli, "--into"))
        return bw_cli_usage(cli, "a pack's name says where it goes; leave --into out");
    const bool made = make_in(cli, make->what == PACK ? typed : bw_cli_into(cli), make);
    bw_cli_print_diagnostics(&make->problems);
    if (!made)
        return bw_cli_fail("nothing was written");
    if (cli->json)
        bw_cli_print_json(json_pack("{s:o, s:O}", "pack", bw_json_text(bw_edit_folder(make->edit)),
                                    "files", make->files));
    else
        print_next_steps(make);
    return BW_EXIT_DONE;
}

static bw_exit run(const bw_cli *cli)
{
    int32_t what;
    bw_error err;
    if (!bw_word_read(cli->operand, things, &what, &err))
        return bw_cli_usage(cli, "%s", err.message);
    maker make = { (thing)what, .files = json_array() };
    const bw_exit status = make_and_tell(cli, &make);
    json_decref(make.files);
    bw_edit_destroy(make.edit);
    bw_diagnostics_free(&make.problems);
    bw_pool_free(&make.pool);
    return status;
}

const bw_subcommand bw_new_command = {
    .name = "new",
    .operand = "KIND NAME",
    .takes_two = true,
    .summary = "Start a pack, skill or weapon, in files that explain every setting.",
    .example = "new weapon zapper --like railgun --into mypack",
    .flags = flags,
    .flag_count = BW_COUNT(flags),
    .run = run,
};
