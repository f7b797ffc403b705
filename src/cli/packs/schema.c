/* JSON Schema, draft 7, which is what editors' YAML support reads. It describes keys as they are
 * shipped; the loader forgives more spellings than a schema can list. */
#include <string.h>

#include "cli/cli.h"
#include "tables/edit/starter.h"
#include "tables/schema/text_list.h"

/* Patterns are JavaScript's, which have no way to ignore case. */
#define NUMBER "[-+]?([0-9]+([.,][0-9]*)?|[.][0-9]+)([eE][-+]?[0-9]+)?"

static void append_any_case(const char *word, bw_text *out)
{
    for (const char *at = word; *at; at++) {
        if (*at >= 'a' && *at <= 'z')
            bw_text_format(out, "[%c%c]", *at, *at - 'a' + 'A');
        else if (*at == '_')
            bw_text_format(out, "[-_ ]");
        else
            bw_text_append(out, at, 1);
    }
}

static json_t *text_like(const char *before, const char *words, const char *after)
{
    bw_text pattern = { 0 };
    bw_text_format(&pattern, "^%s(", before);
    append_any_case(words, &pattern);
    bw_text_format(&pattern, ")%s$", after);
    json_t *form = json_pack("{s:s, s:s}", "type", "string", "pattern", pattern.chars);
    bw_text_free(&pattern);
    return form;
}

static const char *units_of(const bw_field *field)
{
    if (field->type == BW_FIELD_TIME)
        return "ms|msec|milliseconds|s|secs?|seconds?|min|minutes?";
    if (field->type == BW_FIELD_SHARE)
        return "%|percent";
    if (field->unit && strcmp(field->unit, "degrees") == 0)
        return "degrees|deg|\u00B0";
    return field->unit ? field->unit : "";
}

static json_t *word_forms(const bw_field *field)
{
    json_t *words = json_array();
    bw_text choices = { 0 };
    for (int32_t i = 0; field->words[i]; i++) {
        json_array_append_new(words, json_string(field->words[i]));
        bw_text_format(&choices, "%s%s", i ? "|" : "", field->words[i]);
    }
    json_t *forms =
        json_pack("[{s:o}, o]", "enum", words, text_like("", bw_text_string(&choices), ""));
    bw_text_free(&choices);
    return forms;
}

static json_t *forms_of(const bw_field *field)
{
    if (field->type == BW_FIELD_WORD)
        return word_forms(field);
    if (field->type == BW_FIELD_FLAG)
        return json_pack("[{s:s}, {s:s, s:i, s:i}, o]", "type", "boolean", "type", "integer",
                         "minimum", 0, "maximum", 1,
                         text_like("", "yes|no|on|off|true|false|0|1", ""));
    if (bw_is_list_form(field->form))
        return json_pack("[{s:[s, s, s]}, {s:s, s:i, s:{s:[s, s], s:i}}]", "type", "string",
                         "number", "null", "type", "array", "maxItems", BW_MAX_LIST_ENTRIES,
                         "items", "type", "string", "number", "maxLength", BW_MAX_TEXT_BYTES);
    if (field->type == BW_FIELD_TEXT || field->type == BW_FIELD_WEAPON)
        return json_pack("[{s:s, s:i}, {s:s}]", "type", "string", "maxLength",
                         (int)bw_longest_value(field), "type", "number");
    json_t *forms = json_pack(
        "[{s:s, s:f, s:f}, o]", "type", field->type == BW_FIELD_WHOLE ? "integer" : "number",
        "minimum", field->min, "maximum", field->max, text_like(NUMBER " *", units_of(field), "?"));
    if (field->may_be_auto)
        json_array_append_new(forms, json_pack("{s:[s, s, s]}", "enum", "auto", "Auto", "AUTO"));
    return forms;
}

static json_t *describe_field(const bw_field *field)
{
    bw_text meaning = { 0 };
    bw_text_format(&meaning, "%s", field->doc);
    bw_field_describe_range(field, &meaning);
    if (field->fallback && *field->fallback)
        bw_text_format(&meaning, " Default: %s.", field->fallback);
    json_t *described =
        json_pack("{s:s, s:o}", "description", meaning.chars, "anyOf", forms_of(field));
    bw_text_free(&meaning);
    return described;
}

/* Nothing is required, and a section may be empty, because a pack holds only what differs. */
static json_t *new_section(void)
{
    return json_pack("{s:[s, s], s:b, s:{}}", "type", "object", "null", "additionalProperties",
                     false, "properties");
}

static void add_field(json_t *section, const bw_field *field, bw_pool *pool)
{
    const char *key = field->key;
    for (const char *dot = strchr(key, '.'); dot; key = dot + 1, dot = strchr(key, '.')) {
        json_t *properties = json_object_get(section, "properties");
        const char *name = bw_pool_substring(pool, key, (size_t)(dot - key));
        if (!json_object_get(properties, name))
            json_object_set_new(properties, name, new_section());
        section = json_object_get(properties, name);
    }
    json_object_set_new(json_object_get(section, "properties"), key, describe_field(field));
}

static json_t *describe_table(const bw_table_kind *kind)
{
    bw_pool pool = { 0 };
    json_t *table = json_pack("{s:s+}", "title", "BrainWorks ", kind->name);
    json_object_update_new(table, new_section());
    if (kind->inherits)
        add_field(table, &bw_inherits_field, &pool);
    if (kind->may_disable)
        add_field(table, &bw_enabled_field, &pool);
    for (int32_t i = 0; i < kind->schema->field_count; i++)
        add_field(table, &kind->schema->fields[i], &pool);
    bw_pool_free(&pool);
    return table;
}

static json_t *describe_all(void)
{
    json_t *definitions = json_object();
    json_t *choices = json_array();
    for (int i = 0; i < BW_TABLE_COUNT; i++) {
        const bw_table_kind *kind = &bw_table_kinds[i];
        json_object_set_new(definitions, kind->name, describe_table(kind));
        json_array_append_new(choices, json_pack("{s:s+}", "$ref", "#/definitions/", kind->name));
    }
    return json_pack("{s:s, s:o, s:o}", "title", "BrainWorks tables", "anyOf", choices,
                     "definitions", definitions);
}

static bw_exit run(const bw_cli *cli)
{
    bw_table_id table = BW_TABLE_WEAPONS;
    if (cli->operand && !bw_cli_table(cli, BW_TABLE_COUNT, &table))
        return BW_EXIT_USAGE;
    json_t *schema = json_pack("{s:s}", "$schema", "http://json-schema.org/draft-07/schema#");
    json_object_update_new(schema,
                           cli->operand ? describe_table(&bw_table_kinds[table]) : describe_all());
    bw_cli_print_json(schema);
    return BW_EXIT_DONE;
}

const bw_subcommand bw_schema_command = {
    .name = "schema",
    .operand = "[TABLE]",
    .summary = "Print a JSON Schema, so that a text editor can suggest and check settings.",
    .example = "schema weapons > weapons.schema.json",
    .refuses = (const char *const[]){ "--pack", "--set", "--game-dir", NULL },
    .run = run,
};
