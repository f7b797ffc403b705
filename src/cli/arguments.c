#include "cli/arguments.h"

#include <assert.h>
#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "base/number.h"
#include "base/scalar.h"
#include "tables/schema/name.h"

const bw_cli_flag bw_common_flags[] = {
    { "--pack", "NAME|DIR|ZIP", .repeats = true,
      .help = "Use a pack of changes; where packs disagree, the last one wins." },
    { "--set", "NAME=VALUE", .repeats = true,
      .help = "Change one setting, such as weapons.rocket.damage=80; a * stands for many names." },
    { "--game-dir", "DIR", .repeats = true, .help = "Also look in this folder for a game's maps." },
    { "--json", .help = "Print the result as JSON." },
    { "--help", .help = "Show this help." },
    { "--version", .help = "Show the version." },
};
const int32_t bw_common_flag_count = BW_COUNT(bw_common_flags);

const bw_cli_flag *bw_flag_at(const bw_subcommand *command, int32_t index)
{
    if (index < bw_common_flag_count)
        return &bw_common_flags[index];
    index -= bw_common_flag_count;
    return command && index < command->flag_count ? &command->flags[index] : NULL;
}

const bw_cli_flag *bw_flag_find(const bw_subcommand *command, const char *name)
{
    for (int32_t i = 0;; i++) {
        const bw_cli_flag *flag = bw_flag_at(command, i);
        if (!flag || strcmp(flag->name, name) == 0)
            return flag;
    }
}

bool bw_command_takes(const bw_subcommand *command, const char *flag)
{
    return bw_flag_find(command, flag) != NULL;
}

static void refuse_unknown(const bw_cli *cli, const char *what, const bw_nearest *nearest)
{
    if (bw_nearest_is_likely(nearest))
        bw_cli_usage(cli, "unknown %s %s; did you mean %s?", what, nearest->typed, nearest->name);
    else
        bw_cli_usage(cli, "unknown %s %s; the nearest is %s", what, nearest->typed, nearest->name);
}

static void refuse_flag(const bw_subcommands *commands, const bw_cli *cli, const char *name)
{
    for (int32_t i = 0; i < commands->count; i++) {
        if (bw_flag_find(commands->items[i], name)) {
            bw_cli_usage(cli, "%s belongs after \"brainworks %s\"", name, commands->items[i]->name);
            return;
        }
    }
    bw_nearest nearest = { .typed = name };
    for (int32_t i = 0; bw_flag_at(cli->command, i); i++)
        bw_nearest_offer(&nearest, bw_flag_at(cli->command, i)->name);
    refuse_unknown(cli, "flag", &nearest);
}

/* Reads the flag at `argv[*index]`, and steps over its value if that is a word of its own. */
static bool read_option(const bw_subcommands *commands, bw_cli *cli, char *const *argv, int *index,
                        bw_cli_option *out)
{
    const char *word = strcmp(argv[*index], "-h") == 0 ? "--help" : argv[*index];
    const size_t length = strcspn(word, "=");
    const char *name = bw_pool_substring(&cli->pool, word, length);
    const bw_cli_flag *flag = bw_flag_find(cli->command, name);
    if (!flag) {
        refuse_flag(commands, cli, name);
        return false;
    }
    const char *value = word[length] ? word + length + 1 : NULL;
    const char *next = argv[*index + 1];
    if (flag->value && !value && next && !bw_starts_with(next, "--"))
        value = argv[++*index];
    *out = (bw_cli_option){ flag, value };
    if (flag->value && (!value || !*value))
        bw_cli_usage(cli, "%s needs a value: %s %s", name, name, flag->value);
    else if (!flag->value && value)
        bw_cli_usage(cli, "%s takes no value", name);
    else if (strcmp(name, "--set") == 0 && value && !strchr(value, '='))
        bw_cli_usage(cli, "--set %s has no value; write --set NAME=VALUE, with no spaces", value);
    else
        return true;
    return false;
}

static bool is_listed(const char *const *flags, const char *flag)
{
    for (; flags && *flags; flags++)
        if (strcmp(*flags, flag) == 0)
            return true;
    return false;
}

bool bw_command_refuses(const bw_subcommand *command, const char *flag)
{
    return command && is_listed(command->refuses, flag);
}

/* No flag may be taken and then go unused. */
static bool check_option(const bw_cli *cli, const bw_cli_option *option)
{
    const bw_cli_flag *flag = option->flag;
    if (bw_command_refuses(cli->command, flag->name)) {
        bw_cli_usage(cli, "%s has no effect on %s; leave it out", flag->name, cli->command->name);
        return false;
    }
    for (const bw_cli_option *earlier = cli->options; earlier < option; earlier++) {
        if (earlier->flag == flag && flag->value && !flag->repeats &&
            strcmp(earlier->value, option->value) != 0) {
            bw_cli_usage(cli, "%s is given twice, as \"%s\" and \"%s\", but %s takes only one",
                         flag->name, earlier->value, option->value, cli->command->name);
            return false;
        }
    }
    return true;
}

static bool read_command(const bw_subcommands *commands, bw_cli *cli, const char *word)
{
    bw_nearest nearest = { .typed = word };
    for (int32_t i = 0; i < commands->count; i++) {
        if (strcmp(commands->items[i]->name, word) == 0) {
            cli->command = commands->items[i];
            return true;
        }
        bw_nearest_offer(&nearest, commands->items[i]->name);
    }
    refuse_unknown(cli, "command", &nearest);
    return false;
}

static bool read_word(const bw_subcommands *commands, bw_cli *cli, const char *word)
{
    if (!cli->command)
        return read_command(commands, cli, word);
    cli->operands[cli->operand_count++] = word;
    if (cli->command->takes_many && cli->operand)
        return true;
    if (cli->command->takes_two && cli->operand && !cli->second_operand) {
        cli->second_operand = word;
        return true;
    }
    if (!cli->command->operand || cli->operand) {
        bw_cli_usage(cli, "unexpected \"%s\"; for example: brainworks %s", word,
                     cli->command->example);
        return false;
    }
    cli->operand = word;
    return true;
}

const char *const *bw_cli_values(const bw_cli *cli, const char *flag, bw_pool *pool, int32_t *count)
{
    const char **values = BW_POOL_NEW(pool, const char *, cli->option_count);
    *count = 0;
    for (int32_t i = 0; i < cli->option_count; i++)
        if (strcmp(cli->options[i].flag->name, flag) == 0)
            values[(*count)++] = cli->options[i].value;
    return values;
}

json_t *bw_cli_words(const bw_cli *cli, const char *const *left_out)
{
    json_t *words = json_pack("[s]", cli->command->name);
    for (int32_t i = 0; i < cli->operand_count; i++)
        json_array_append_new(words, bw_json_text(cli->operands[i]));
    for (int32_t i = 0; i < cli->option_count; i++) {
        const bw_cli_option *option = &cli->options[i];
        if (is_listed(left_out, option->flag->name))
            continue;
        json_array_append_new(words, json_string(option->flag->name));
        if (option->value)
            json_array_append_new(words, bw_json_text(option->value));
    }
    return words;
}

bool bw_cli_parse(const bw_subcommands *commands, int argc, char *const *argv, bw_cli *out)
{
    *out = (bw_cli){ .commands = commands, .pack = { "", "", "", "", "", "", "" } };
    bw_cli_option *options = BW_POOL_NEW(&out->pool, bw_cli_option, argc);
    out->options = options;
    out->operands = BW_POOL_NEW(&out->pool, const char *, argc);
    bool flags_ended = false;
    for (int i = 1; i < argc; i++) {
        bool read = true;
        if (!flags_ended && strcmp(argv[i], "--") == 0)
            flags_ended = true;
        else if (!flags_ended && argv[i][0] == '-' && argv[i][1])
            read = read_option(commands, out, argv, &i, &options[out->option_count++]);
        else if (!out->command && strcmp(argv[i], "help") == 0)
            options[out->option_count++].flag = bw_flag_find(NULL, "--help");
        else
            read = read_word(commands, out, argv[i]);
        if (!read)
            return false;
    }
    for (int32_t i = 0; out->command && i < out->option_count; i++)
        if (!check_option(out, &options[i]))
            return false;
    out->json = bw_cli_has(out, "--json");
    out->tables.packs = bw_cli_values(out, "--pack", &out->pool, &out->tables.pack_count);
    out->tables.sets = bw_cli_values(out, "--set", &out->pool, &out->tables.set_count);
    out->game_dirs = bw_cli_values(out, "--game-dir", &out->pool, &out->game_dir_count);
    return true;
}

bool bw_cli_lacks_operand(const bw_cli *cli)
{
    const bw_subcommand *command = cli->command;
    const char *last = command->takes_two ? cli->second_operand : cli->operand;
    return command->operand && command->operand[0] != '[' && !last;
}

static const bw_cli_option *last_use(const bw_cli *cli, const char *flag)
{
    assert(bw_flag_find(cli->command, flag));
    for (int32_t i = cli->option_count - 1; i >= 0; i--)
        if (strcmp(cli->options[i].flag->name, flag) == 0)
            return &cli->options[i];
    return NULL;
}

bool bw_cli_has(const bw_cli *cli, const char *flag)
{
    return last_use(cli, flag) != NULL;
}

const char *bw_cli_value(const bw_cli *cli, const char *flag)
{
    const bw_cli_option *option = last_use(cli, flag);
    return option ? option->value : bw_flag_find(cli->command, flag)->fallback;
}

bool bw_cli_number(const bw_cli *cli, const char *flag, double min, double max, double *out)
{
    const char *text = bw_cli_value(cli, flag);
    bw_error err;
    if (!bw_number_read(text, out, &err))
        bw_cli_usage(cli, "%s: %s", flag, err.message);
    else if (*out < min || *out > max)
        bw_cli_usage(cli, "%s is %s; expected %s to %s", flag, text, bw_number(min).chars,
                     bw_number(max).chars);
    else
        return true;
    return false;
}

bool bw_cli_whole(const bw_cli *cli, const char *flag, uint64_t min, uint64_t max, uint64_t *out)
{
    const char *text = bw_cli_value(cli, flag);
    errno = 0;
    *out = strtoull(text, NULL, 10);
    if (errno == 0 && !text[strspn(text, "0123456789")] && *out >= min && *out <= max)
        return true;
    bw_cli_usage(cli, "%s is \"%s\"; expected a whole number from %" PRIu64 " to %" PRIu64, flag,
                 text, min, max);
    return false;
}

bool bw_cli_table(const bw_cli *cli, int32_t count, bw_table_id *out)
{
    const char *names[BW_TABLE_COUNT + 1] = { NULL };
    const char *typed = cli->operand;
    for (int32_t i = 0; i < count; i++) {
        names[i] = bw_table_kinds[i].name;
        if (bw_table_kinds[i].noun && bw_name_matches(typed, bw_table_kinds[i].noun))
            typed = names[i];
    }
    int32_t index;
    bw_error err;
    const bool known = bw_word_read(typed, names, &index, &err);
    if (known)
        *out = (bw_table_id)index;
    else
        bw_cli_usage(cli, "%s", err.message);
    return known;
}
