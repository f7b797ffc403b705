#include "tables/edit/starter.h"

#include <string.h>

#include "tables/edit/rewrite.h"

enum { LINE_WIDTH = 100, INDENT = 2 };

void bw_field_describe_range(const bw_field *field, bw_text *out)
{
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

void bw_starter_write(const bw_tables *tables, const bw_table_kind *kind, const char *model,
                      const bw_start_value *own, bw_text *out)
{
    const char *previous = "";
    for (int32_t i = 0; i < tables->store->setting_count; i++) {
        const bw_setting *setting = &tables->store->settings[i];
        const bw_field *field = setting->field;
        if (strcmp(setting->record, model) != 0 || field == &bw_inherits_field ||
            field == &bw_enabled_field)
            continue;
        bw_text_format(out, "\n");
        const int indent = open_sections(field->key, previous, kind->is_ini, out);
        previous = field->key;
        write_meaning(field, indent, out);
        const bw_value *given = value_among(own, field);
        const char *dot = strrchr(field->key, '.');
        /* No space after the #, so that deleting it leaves the line correctly indented. */
        bw_text_format(out, "%*s%s%s%s ", indent, "",
                       given || (own && !setting->is_fallback) ? "" : "#",
                       dot ? dot + 1 : field->key, kind->is_ini ? " =" : ":");
        bw_text value = { 0 };
        bw_value_write(field, given ? *given : setting->value, &value);
        bw_rewrite_quote(bw_text_string(&value), kind->is_ini, out);
        bw_text_format(out, "\n");
        bw_text_free(&value);
    }
}
