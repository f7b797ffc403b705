/* The manual pages are made from this output, by man/expand.awk. */
#include <string.h>

#include "cli/arguments.h"

enum { TEXT_COLUMN = 27, LINE_WIDTH = 80 };

/* A name, and beside it a text that wraps within its own column. */
static void print_row(const char *name, const char *value, const char *text)
{
    const int width = TEXT_COLUMN - (int)strlen(name) - (int)strlen("     ");
    bw_cli_print("  %s %-*s  ", name, width, value ? value : "");
    bw_cli_print_wrapped(text, TEXT_COLUMN, LINE_WIDTH - TEXT_COLUMN);
}

/** Whether the flag's value is a list of choices that is too long to stand beside it. */
static bool has_many_choices(const bw_cli_flag *flag)
{
    return flag->value && strlen(flag->value) > TEXT_COLUMN;
}

static void list_choices(const char *choices, bw_text *out)
{
    for (const char *at = choices; *at;) {
        const int length = (int)strcspn(at, "|");
        bw_text_format(out, "%s %.*s%s", at == choices ? " One of:" : "", length, at,
                       at[length] ? "," : ".");
        at += length + (at[length] != '\0');
    }
}

static void print_flags(const char *heading, const bw_subcommand *command, const bw_cli_flag *flags,
                        int32_t count)
{
    if (count > 0)
        bw_cli_print("\n%s:\n", heading);
    for (int32_t i = 0; i < count; i++) {
        const bw_cli_flag *flag = &flags[i];
        bw_text text = { 0 };
        bw_text_format(&text, "%s", flag->help);
        if (has_many_choices(flag))
            list_choices(flag->value, &text);
        if (flag->fallback)
            bw_text_format(&text, " Default: %s.", flag->fallback);
        bw_text_format(&text, "%s", flag->repeats ? " Repeatable." : "");
        print_row(flag->name, has_many_choices(flag) ? "NAME" : flag->value,
                  bw_command_refuses(command, flag->name) ? "Not for this command."
                                                          : bw_text_string(&text));
        bw_text_free(&text);
    }
}

static void print_overview(const bw_subcommands *commands)
{
    bw_cli_print("Usage: brainworks COMMAND [FLAGS]\n\n"
                 "Human-like bots for arena shooters, tuned in plain text files.\n\nCommands:\n");
    for (int32_t i = 0; i < commands->count; i++) {
        const bw_subcommand *command = commands->items[i];
        print_row(command->name, command->operand, command->summary);
    }
    print_flags("Flags of every command", NULL, bw_common_flags, bw_common_flag_count);
    bw_cli_print("\nExamples:\n");
    for (int32_t i = 0; i < commands->count; i++)
        bw_cli_print("  brainworks %s\n", commands->items[i]->example);
    bw_cli_print("\n\"brainworks COMMAND --help\" lists a command's own flags.\n");
}

void bw_cli_print_help(const bw_subcommands *commands, const bw_subcommand *command)
{
    if (!command) {
        print_overview(commands);
        return;
    }
    bw_cli_print("Usage: brainworks %s%s%s [FLAGS]\n\n%s\n", command->name,
                 command->operand ? " " : "", command->operand ? command->operand : "",
                 command->summary);
    print_flags("Flags", command, command->flags, command->flag_count);
    print_flags("Flags of every command", command, bw_common_flags, bw_common_flag_count);
    bw_cli_print("\nExample:\n  brainworks %s\n", command->example);
}
