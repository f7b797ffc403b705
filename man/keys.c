/* Prints the descriptors of one kind of table, or ai_debug's switches, as a Markdown table. */
#include <stdio.h>
#include <string.h>

#include "brain/debug/parts.h"
#include "tables/edit/starter.h"

static void add_field(const bw_field *field, bw_text *out)
{
    bw_text_format(out, "| `%s` | %s", field->key, field->doc);
    bw_field_describe_range(field, out);
    if (field->fallback && *field->fallback)
        bw_text_format(out, " Default: %s.", field->fallback);
    bw_text_format(out, " |\n");
}

static void add_keys(const bw_table_kind *kind, bw_text *out)
{
    if (kind->inherits)
        add_field(&bw_inherits_field, out);
    if (kind->may_disable)
        add_field(&bw_enabled_field, out);
    for (int32_t i = 0; i < kind->schema->field_count; i++)
        add_field(&kind->schema->fields[i], out);
}

int main(int argc, char **argv)
{
    const char *name = argc == 2 ? argv[1] : "";
    bw_text rows = { 0 };
    for (int i = 0; i < BW_TABLE_COUNT; i++)
        if (strcmp(name, bw_table_kinds[i].name) == 0)
            add_keys(&bw_table_kinds[i], &rows);
    for (int i = 0; i < BW_SWITCH_COUNT && strcmp(name, "switches") == 0; i++)
        bw_text_format(&rows, "| `%s` | When it is off, the bot %s. |\n", bw_switches[i].name,
                       bw_switches[i].when_off);
    if (rows.length == 0) {
        fputs("Usage: man/keys TABLE|switches\n", stderr);
        return 2;
    }
    printf("| Key | Meaning |\n|---|---|\n%s", bw_text_string(&rows));
    bw_text_free(&rows);
    return fflush(stdout) != 0;
}
