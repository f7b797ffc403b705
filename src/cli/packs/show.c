#include <string.h>

#include "base/scalar.h"
#include "cli/players.h"
#include "report/values.h"
#include "tables/schema/name.h"
#include "tables/schema/setting.h"

enum { INDENT = 4 };

static const bw_cli_flag flags[] = {
    { "--changed", .help = "Only what differs from the shipped tables." },
    { "--map", "NAME|FILE", .help = "Include what packs set for this map alone." },
    { "--mode", BW_MODE_CHOICES, BW_USUAL_MODE,
      .help = "Include what is set for this mode alone." },
};

/* `weapons.rocket.splash` finds both splash settings, but `items.rocket` is not `items.rockets`. */
typedef struct filter {
    const char *prefix;
    bool whole_parts;
} filter;

static bool passes(filter wanted, const bw_setting *setting)
{
    if (!bw_starts_with(setting->name, wanted.prefix))
        return false;
    const char next = setting->name[strlen(wanted.prefix)];
    return !wanted.whole_parts || next == '.' || next == '\0';
}

static bool any_passes(const struct bw_tables_store *store, filter wanted)
{
    for (int32_t i = 0; i < store->setting_count; i++)
        if (passes(wanted, &store->settings[i]))
            return true;
    return false;
}

static json_t *as_json(const bw_setting *setting, const bw_setting *was)
{
    json_t *shown = json_pack(
        "{s:o, s:s, s:o, s:i, s:b, s:s}", "value", bw_value_json(setting->field, setting->value),
        "unit", bw_json_unit(setting->field), "file", bw_json_text(setting->mark.file), "line",
        setting->mark.line, "default", setting->is_fallback, "meaning", setting->field->doc);
    if (was)
        json_object_set_new(shown, "shipped", bw_value_json(was->field, was->value));
    return shown;
}

static void print_setting(const bw_setting *setting, const bw_setting *was)
{
    const bw_field *field = setting->field;
    bw_text value = { 0 };
    bw_value_write(field, setting->value, &value);
    if (field->unit && !setting->value.text)
        bw_text_format(&value, " %s", field->unit);
    if (was) {
        bw_text_format(&value, " (shipped: ");
        bw_value_write(field, was->value, &value);
        bw_text_format(&value, ")");
    }
    bw_cli_print("%s = %s\n%*s", setting->name, bw_text_string(&value), INDENT, "");
    bw_text_free(&value);
    bw_cli_print_wrapped(field->doc, INDENT, BW_WRAP_WIDTH);
    if (setting->mark.line > 0)
        bw_cli_print("    %s:%d\n", setting->mark.file, setting->mark.line);
    else if (setting->is_fallback)
        bw_cli_print("    the default; not set in %s\n", setting->mark.file);
    else
        bw_cli_print("    %s\n", setting->mark.file);
}

/* A new preset has no shipped values, but all that it takes from a shipped one is no change. */
static bool is_inherited_from(const bw_tables *shipped, const bw_setting *setting)
{
    for (int32_t i = 0; i < shipped->store->setting_count; i++) {
        const bw_setting *other = &shipped->store->settings[i];
        if (other->field == setting->field && other->mark.line == setting->mark.line &&
            strcmp(other->mark.file, setting->mark.file) == 0)
            return true;
    }
    return false;
}

/* `shipped` is NULL unless only changes are wanted. */
static void print_all(const bw_cli *cli, const bw_tables *tables, const bw_tables *shipped,
                      filter wanted)
{
    json_t *result = json_object();
    int32_t shown = 0;
    for (int32_t i = 0; i < tables->store->setting_count; i++) {
        const bw_setting *setting = &tables->store->settings[i];
        if (!passes(wanted, setting))
            continue;
        const bw_setting *was = shipped ? bw_tables_setting(shipped, setting->name) : NULL;
        if (was ? bw_value_equal(was->value, setting->value)
                : shipped && is_inherited_from(shipped, setting))
            continue;
        shown++;
        if (cli->json)
            json_object_set_new(result, setting->name, as_json(setting, was));
        else
            print_setting(setting, was);
    }
    if (cli->json)
        bw_cli_print_json(json_incref(result));
    else if (shown == 0)
        bw_cli_note("Nothing here differs from the shipped tables.");
    json_decref(result);
}

/* Suggests a name of as many parts as the typed one, or else the shortest that holds it. */
static bw_exit refuse_name(const struct bw_tables_store *store, const char *typed, bw_pool *pool)
{
    bw_nearest nearest = { .typed = typed };
    const char *holder = NULL;
    const char *as_part = bw_pool_format(pool, ".%s", typed);
    for (int32_t i = 0; i < store->setting_count; i++) {
        const char *name = store->settings[i].name;
        size_t length = strcspn(name, ".");
        for (const char *dot = strchr(typed, '.'); dot && name[length]; dot = strchr(dot + 1, '.'))
            length += 1 + strcspn(name + length + 1, ".");
        bw_nearest_offer(&nearest, bw_pool_substring(pool, name, length));
        const char *found = holder ? NULL : strstr(name, as_part);
        if (found) {
            found += strlen(as_part);
            holder = bw_pool_substring(pool, name, (size_t)(found - name) + strcspn(found, "."));
        }
    }
    if (holder || bw_nearest_is_likely(&nearest))
        return bw_cli_fail("no setting's name starts with \"%s\"; did you mean %s?", typed,
                           holder ? holder : nearest.name);
    return bw_cli_fail("no setting's name starts with \"%s\"; the nearest is %s", typed,
                       nearest.name);
}

static bw_tables *load_shipped(const bw_cli *cli, const char *map, const char *mode)
{
    const bw_tables_def def = { .data_dir = cli->tables.data_dir, .map = map, .mode = mode };
    bw_tables *shipped;
    bw_diagnostics diagnostics = { 0 };
    if (!bw_tables_load(&def, &shipped, &diagnostics))
        bw_cli_print_diagnostics(&diagnostics);
    bw_diagnostics_free(&diagnostics);
    return shipped;
}

static bw_exit show(const bw_cli *cli, const bw_tables *tables, const bw_tables *shipped,
                    bw_pool *pool)
{
    const char *typed = cli->operand ? cli->operand : "";
    filter wanted = { bw_fold_name(pool, typed, strlen(typed)), true };
    wanted.whole_parts = any_passes(tables->store, wanted);
    if (!any_passes(tables->store, wanted))
        return refuse_name(tables->store, wanted.prefix, pool);
    print_all(cli, tables, shipped, wanted);
    return BW_EXIT_DONE;
}

static bw_exit run(const bw_cli *cli)
{
    const bw_mode *mode;
    if (!bw_cli_read_mode(cli, &mode))
        return BW_EXIT_USAGE;
    bw_pool pool = { 0 };
    const char *map;
    bw_tables *tables =
        bw_cli_map_name(cli, &pool, &map) ? bw_cli_load_tables(cli, map, mode->name) : NULL;
    const bool changed = bw_cli_has(cli, "--changed");
    bw_tables *shipped = tables && changed ? load_shipped(cli, map, mode->name) : NULL;
    const bw_exit status =
        tables && (shipped || !changed) ? show(cli, tables, shipped, &pool) : BW_EXIT_FAILED;
    bw_pool_free(&pool);
    bw_tables_destroy(shipped);
    bw_tables_destroy(tables);
    return status;
}

const bw_subcommand bw_show_command = {
    .name = "show",
    .operand = "[NAME]",
    .summary = "List the values in effect, with their meaning and where each was set.",
    .example = "show weapons.rocket",
    .flags = flags,
    .flag_count = BW_COUNT(flags),
    .run = run,
};
