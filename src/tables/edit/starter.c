#include "tables/edit/starter.h"

#include <string.h>

#include "tables/edit/rewrite.h"
#include "tables/schema/text_list.h"

enum { LINE_WIDTH = 100, INDENT = 2 };

void bw_field_describe_range(const bw_field *field, bw_text *out)
{
    if (field->blanks) {
        bw_text_format(out, " A list of lines, which may use ");
        bw_blanks_describe(field, out);
        bw_text_format(out, ".");
    }
    if (field->type == BW_FIELD_TEXT || field->type == BW_FIELD_WEAPON)
        return;
    if (field->type == BW_FIELD_FLAG) {
        bw_text_format(out, " Write true or false.");
    } else if (field->type == BW_FIELD_WORD) {
        for (int32_t i = 0; field->words[i]; i++)
            bw_text_format(out, "%s%s%s", i ? ", " : " One of: ", field->words[i],
                           field->words[i + 1] ? "" : ".");
    } else {
        bw_text_format(out, " From ");
        bw_value_write(field, (bw_value){ .number = field->min }, out);
        bw_text_format(out, " to ");
        bw_value_write(field, (bw_value){ .number = field->max }, out);
        bw_text_format(out, "%s%s%s.", field->unit ? " " : "", field->unit ? field->unit : "",
                       field->may_be_auto ? ", or auto" : "");
    }
}

static void write_meaning(const bw_field *field, int indent, bw_text *out)
{
    bw_text meaning = { 0 };
    bw_text_format(&meaning, "%s", field->doc);
    bw_field_describe_range(field, &meaning);
    for (const char *text = bw_text_string(&meaning); *text;) {
        size_t length = strnlen(text, (size_t)(LINE_WIDTH - indent) - strlen("# "));
        while (length > 1 && text[length] && text[length] != ' ')
            length--;
        bw_text_format(out, "%*s# %.*s\n", indent, "", (int)length, text);
        text += length + (text[length] == ' ');
    }
    bw_text_free(&meaning);
}

/* Opens the sections of `key` that the key before it was not in. Returns the setting's indent. */
static int open_sections(const char *key, const char *previous, bool is_ini, bw_text *out)
{
    int indent = 0;
    const char *part = key;
    for (const char *dot = is_ini ? strrchr(key, '.') : strchr(key, '.'); dot;
         dot = strchr(part, '.')) {
        if (strncmp(key, previous, (size_t)(dot - key) + 1) != 0)
            bw_text_format(out, is_ini ? "%*s[%.*s]\n" : "%*s%.*s:\n", indent, "",
                           (int)(dot - part), part);
        indent += is_ini ? 0 : INDENT;
        part = dot + 1;
    }
    return indent;
}

static const bw_value *value_among(const bw_start_value *own, const bw_field *field)
{
    for (; own && own->field; own++)
        if (own->field == field)
            return &own->value;
    return NULL;
}

static void write_list(const char *list, bw_text_form form, int indent, bool is_active,
                       bw_text *out)
{
    bw_pool pool = { 0 };
    bw_span entry = { "", 0 };
    bw_list_next(&list, form, &entry);
    do {
        bw_text_format(out, "\n%*s%s  - ", indent, "", is_active ? "" : "#");
        bw_rewrite_quote(bw_pool_substring(&pool, entry.start, (size_t)entry.length), false, out);
    } while (bw_list_next(&list, form, &entry));
    bw_pool_free(&pool);
}

static void write_setting(const bw_field *field, bw_value value, const char *previous, bool is_ini,
                          bool is_active, bw_text *out)
{
    bw_text_format(out, "\n");
    const int indent = open_sections(field->key, previous, is_ini, out);
    write_meaning(field, indent, out);
    const char *dot = strrchr(field->key, '.');
    /* No space after the #, so that deleting it leaves the line correctly indented. */
    bw_text_format(out, "%*s%s%s%s", indent, "", is_active ? "" : "#", dot ? dot + 1 : field->key,
                   is_ini ? " =" : ":");
    bw_text text = { 0 };
    bw_value_write(field, value, &text);
    if (field->form == BW_TEXT_LINES) {
        write_list(bw_text_string(&text), field->form, indent, is_active, out);
    } else {
        bw_text_format(out, " ");
        bw_rewrite_quote(bw_text_string(&text), is_ini, out);
    }
    bw_text_format(out, "\n");
    bw_text_free(&text);
}

void bw_starter_write(const bw_tables *tables, const bw_table_kind *kind, const char *model,
                      const bw_start_value *own, bw_text *out)
{
    bw_pool pool = { 0 };
    const bw_field *fields = kind->schema->fields;
    for (int32_t i = 0; i < kind->schema->field_count; i++) {
        const bw_setting *setting =
            model ? bw_tables_setting(tables, bw_pool_format(&pool, "%s.%s", model, fields[i].key))
                  : NULL;
        const bw_value *given = value_among(own, &fields[i]);
        bw_value value = given ? *given : setting ? setting->value : (bw_value){ 0 };
        if (given || setting || bw_value_fallback(&fields[i], &pool, &value))
            write_setting(&fields[i], value, i > 0 ? fields[i - 1].key : "", kind->is_ini,
                          given || (own && setting && !setting->is_fallback), out);
    }
    bw_pool_free(&pool);
}
