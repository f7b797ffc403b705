/* The client prints hundreds of lines about itself. The terminal gets the few that matter. */
#include <string.h>

#include "cli/play/play.h"

void bw_console_follow(void *context)
{
    static const char ours[] = "BrainWorks: ";
    bw_console *console = context;
    if (!console->file)
        console->file = fopen(bw_launch_file(console->launch, BW_CLIENT_CONSOLE), "re");
    if (!console->file)
        return;
    clearerr(console->file);
    char line[BW_CONSOLE_LINE];
    while (fgets(line, sizeof line, console->file)) {
        const size_t length = strcspn(line, "\n");
        /* The rest of it is still to come. */
        if (feof(console->file) && fseek(console->file, -(long)length, SEEK_CUR) == 0)
            return;
        line[length] = '\0';
        const bool is_error = bw_starts_with(line, "ERROR: ");
        console->has_errors |= is_error;
        if (bw_starts_with(line, ours))
            bw_cli_note("%s", line + strlen(ours));
        else if (is_error)
            bw_cli_note("OpenArena: %s", line);
        memcpy(console->last_lines[console->line_count++ % BW_CONSOLE_LAST_LINES], line,
               length + 1);
    }
}

void bw_console_print_last_lines(const bw_console *console)
{
    for (int32_t i = bw_imax(console->line_count - BW_CONSOLE_LAST_LINES, 0);
         i < console->line_count; i++)
        bw_cli_note("OpenArena: %s", console->last_lines[i % BW_CONSOLE_LAST_LINES]);
}

void bw_console_close(const bw_console *console)
{
    if (console->file)
        fclose(console->file);
}
