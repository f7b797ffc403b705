#include "tables/edit/scaffold.h"

#include <string.h>

#include "base/scalar.h"
#include "tables/client.h"
#include "tables/edit/starter.h"
#include "tables/game_text.h"
#include "tables/load/draft.h"
#include "tables/schema/name.h"

const char *const bw_scaffold_words[] = { "pack", "skill", "weapon", "character", NULL };

#define HOW_TO_EDIT "# To change a setting that is behind a #, delete the # and edit the value.\n"

typedef struct scaffolder {
    const bw_scaffold *def;
    const bw_tables *tables;
    bw_edit *edit;
    bw_names *files;
    bw_diagnostics *problems;
    bw_pool pool;
} scaffolder;

bool bw_scaffold_name(bw_scaffold *def, const char *name, const char *like, bw_pool *pool,
                      bw_error *err)
{
    const bool is_bot = def->what == BW_NEW_SKILL || def->what == BW_NEW_CHARACTER;
    def->model =
        like     ? (def->what == BW_NEW_CHARACTER ? like : bw_fold_name(pool, like, strlen(like)))
        : is_bot ? "average"
                 : "rocket";
    def->name = bw_fold_name(pool, name, strlen(name));
    if ((def->what != BW_NEW_PACK || !*name) && !bw_edit_check_name(def->name, err))
        return false;
    return !is_bot || def->name[strspn(def->name, "0123456789")] ||
           BW_FAIL(err, "a number alone stands for a level; put a letter in the name");
}

static const bw_setting *setting_of(scaffolder *make, bw_table_id table, const char *record,
                                    const char *key)
{
    const bw_table_kind *kind = &bw_table_kinds[table];
    return bw_tables_setting(make->tables,
                             bw_pool_format(&make->pool, "%s.%s.%s", kind->name, record,
                                            key ? key : kind->schema->fields->key));
}

static bool add(scaffolder *make, bw_table_id table, const char *name, const char *model,
                const char *heading, const bw_start_value *own)
{
    const bw_table_kind *kind = &bw_table_kinds[table];
    bw_text text = { 0 };
    bw_text_format(&text, "%s", heading);
    bw_starter_write(
        make->tables, kind,
        model ? bw_pool_format(&make->pool, "%s%s%s", kind->name, *model ? "." : "", model) : NULL,
        own, &text);
    const bool added = bw_edit_add(make->edit, table, name, text.chars, make->problems);
    BW_PUSH(*make->files, bw_edit_path(make->edit, table, name));
    bw_text_free(&text);
    return added;
}

static bool add_pack(scaffolder *make)
{
    return add(make, BW_TABLE_WEAPONS, make->def->model, make->def->model,
               "# Changes to one weapon. For another, copy this file and give it that one's "
               "name.\n" HOW_TO_EDIT,
               NULL) &&
           add(make, BW_TABLE_RULES, "", "", "# Changes to the rules of a match.\n" HOW_TO_EDIT,
               NULL) &&
           add(make, BW_TABLE_PACK, "", NULL,
               "# What this pack is, and what it plays.\n" HOW_TO_EDIT, NULL);
}

static bool is_free(scaffolder *make, bw_table_id table)
{
    const char *name = make->def->name;
    if (setting_of(make, table, name, NULL) || setting_of(make, table, name, bw_enabled_field.key))
        bw_diagnose(make->problems, (bw_source_span){ 0 },
                    "there is a %s %s already; choose another name, or change that one in %s",
                    bw_table_kinds[table].noun, name, bw_edit_path(make->edit, table, name));
    return make->problems->errors == 0;
}

static bool check_names(scaffolder *make, bw_table_id table, const char *model)
{
    const bw_table_kind *kind = &bw_table_kinds[table];
    bw_nearest nearest = { .typed = model };
    for (int32_t i = 0; table == BW_TABLE_WEAPONS && i < make->tables->weapon_count; i++)
        bw_nearest_offer(&nearest, make->tables->weapons[i].name);
    for (int32_t i = 0; table == BW_TABLE_SKILLS && i < make->tables->skill_count; i++)
        bw_nearest_offer(&nearest, make->tables->skills[i].name);
    if (!setting_of(make, table, model, NULL))
        bw_diagnose(make->problems, (bw_source_span){ 0 },
                    "there is no %s \"%.60s\" to start from; try --like %s", kind->noun, model,
                    nearest.name ? nearest.name : "NAME");
    return make->problems->errors == 0 && (make->def->what == BW_NEW_PACK || is_free(make, table));
}

static bool add_skill(scaffolder *make)
{
    return add(make, BW_TABLE_SKILLS, make->def->name, make->def->model,
               bw_pool_format(&make->pool,
                              "# A preset, played with --bots %s.\n" HOW_TO_EDIT
                              "\n# %s\ninherits = %s\n",
                              make->def->name, bw_inherits_field.doc, make->def->model),
               NULL);
}

/* No map places a new weapon, so players start with it, fully loaded. The model's own hit and fire
 * rates would be wrong after the first edit, so they are left to be worked out. Its measured ones
 * follow any edit. Its look is written down, so that it does not change as the weapon is tuned. */
static bool add_weapon(scaffolder *make)
{
    bw_start_value *own =
        BW_POOL_NEW(&make->pool, bw_start_value, bw_weapon_schema.field_count + 1);
    int32_t count = 0;
    bw_looks looks;
    bw_looks_choose(make->tables, &looks);
    const bw_look look = looks.weapons[bw_tables_weapon(make->tables, make->def->model)].held;
    for (int32_t i = 0; i < bw_weapon_schema.field_count; i++) {
        const bw_field *field = &bw_weapon_schema.fields[i];
        if (bw_starts_with(field->key, "hit_rate.") || bw_starts_with(field->key, "fire_rate."))
            own[count++] = (bw_start_value){ field, { BW_AUTO, "auto" } };
        else if (strcmp(field->key, "replaces") == 0)
            own[count++] = (bw_start_value){ field, { BW_NONE, "none" } };
        else if (strcmp(field->key, "look") == 0)
            own[count++] = (bw_start_value){ field, { look, bw_look_names[look] } };
        else if (strcmp(field->key, "starting") == 0)
            own[count++] = (bw_start_value){ field, { .number = 1 } };
        else if (strcmp(field->key, "starting_ammo") == 0)
            own[count++] = (bw_start_value){
                field, setting_of(make, BW_TABLE_WEAPONS, make->def->model, "max_ammo")->value
            };
    }
    return add(make, BW_TABLE_WEAPONS, make->def->name, make->def->model,
               bw_pool_format(&make->pool,
                              "# A new weapon, which starts as a copy of %s.\n" HOW_TO_EDIT,
                              make->def->model),
               own);
}

static bw_start_value character_text(const char *key, const char *text)
{
    const bw_schema *schema = &bw_character_schema;
    return (bw_start_value){ &schema->fields[bw_schema_find(schema, key)], { .text = text } };
}

static bool add_character(scaffolder *make)
{
    const bw_character blank = { .id = make->def->name, .name = "" };
    bw_skill skill;
    bw_error err;
    if (!bw_tables_preset(make->tables, make->def->model, &skill, &err)) {
        bw_diagnose(make->problems, (bw_source_span){ 0 }, "--like: %s", err.message);
        return false;
    }
    const bw_start_value own[] = { character_text("name", bw_character_title(&blank, &make->pool)),
                                   character_text("skill", skill.name),
                                   character_text("chat.join", "Hello. | So this is {map}."),
                                   { .field = NULL } };
    return add(make, BW_TABLE_CHARACTERS, make->def->name, NULL,
               bw_pool_format(&make->pool, "# A character, played with --bots %s.\n" HOW_TO_EDIT,
                              make->def->name),
               own);
}

static bool add_files(scaffolder *make)
{
    if (make->def->what == BW_NEW_CHARACTER)
        return is_free(make, BW_TABLE_CHARACTERS) && add_character(make);
    if (make->def->what == BW_NEW_SKILL)
        return check_names(make, BW_TABLE_SKILLS, make->def->model) && add_skill(make);
    return check_names(make, BW_TABLE_WEAPONS, make->def->model) &&
           (make->def->what == BW_NEW_PACK ? add_pack(make) : add_weapon(make));
}

bool bw_scaffold_add(bw_edit *edit, const bw_scaffold *def, bw_names *files,
                     bw_diagnostics *diagnostics)
{
    /* Warnings are for the tables as they end up. Only a failure is worth hearing of here. */
    bw_diagnostics ignored = { 0 };
    bw_tables *before = bw_edit_build(edit, &ignored);
    bw_diagnostics_free(&ignored);
    if (!before)
        bw_tables_destroy(bw_edit_build(edit, diagnostics));
    scaffolder make = { def, before, edit, files, diagnostics, { 0 } };
    const bool added = before && add_files(&make);
    bw_pool_free(&make.pool);
    bw_tables_destroy(before);
    return added;
}
