#include <string.h>

#include "cli/arguments.h"

enum { NAME_WIDTH = 22 };

static void print_flags(const char *heading, const bw_flag *flags, int32_t count)
{
    if (count > 0)
        bw_cli_print("\n%s:\n", heading);
    for (int32_t i = 0; i < count; i++) {
        const bw_flag *flag = &flags[i];
        bw_cli_print("  %s %-*s %s", flag->name, NAME_WIDTH - (int)strlen(flag->name) - 1,
                     flag->value ? flag->value : "", flag->help);
        if (flag->fallback)
            bw_cli_print(" Default: %s.", flag->fallback);
        bw_cli_print("%s\n", flag->repeats ? " Repeatable." : "");
    }
}

static void print_overview(const bw_subcommands *commands)
{
    bw_cli_print("Usage: brainworks COMMAND [FLAGS]\n\n"
                 "Human-like bots for arena shooters, tuned in plain text files.\n\nCommands:\n");
    for (int32_t i = 0; i < commands->count; i++) {
        const bw_subcommand *command = commands->items[i];
        bw_cli_print("  %s %-*s %s\n", command->name, NAME_WIDTH - (int)strlen(command->name) - 1,
                     command->operand ? command->operand : "", command->summary);
    }
    print_flags("Flags of every command", bw_common_flags, bw_common_flag_count);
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
    print_flags("Flags", command->flags, command->flag_count);
    print_flags("Flags of every command", bw_common_flags, bw_common_flag_count);
    bw_cli_print("\nExample:\n  brainworks %s\n", command->example);
}
