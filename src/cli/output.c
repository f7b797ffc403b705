#include <errno.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/unicode.h"
#include "cli/cli.h"

/** Why standard output first failed, or 0. By the time the program ends, errno has forgotten. */
static int output_error;

static void note_output_error(void)
{
    if (!output_error && ferror(stdout))
        output_error = errno ? errno : EIO;
}

static const bw_colours *message_colours(void)
{
    static const bw_colours colours = {
        .place = "\033[1m", .error = "\033[1;31m", .warning = "\033[1;35m", .plain = "\033[m"
    };
    const char *refusal = getenv("NO_COLOR");
    const char *terminal = getenv("TERM");
    const bool is_wanted = isatty(STDERR_FILENO) && !(refusal && *refusal) && terminal &&
                           strcmp(terminal, "dumb") != 0;
    return is_wanted ? &colours : &bw_no_colours;
}

static void begin_complaint(void)
{
    const bw_colours *colours = message_colours();
    fprintf(stderr, "%sbrainworks:%s ", colours->error, colours->plain);
}

static void write_printable(FILE *stream, const char *chars)
{
    bw_text text = { 0 };
    while (*chars) {
        const size_t length = strcspn(chars, "\n");
        bw_text_append_printable(&text, chars, length);
        chars += length;
        if (*chars)
            bw_text_append(&text, chars++, 1);
    }
    fputs(bw_text_string(&text), stream);
    bw_text_free(&text);
}

BW_PRINTF(2, 0) static void write_formatted(FILE *stream, const char *format, va_list arguments)
{
    va_list again;
    va_copy(again, arguments);
    const int length = vsnprintf(NULL, 0, format, arguments);
    if (length > 0) {
        char *chars = BW_NEW(char, length + 1);
        vsnprintf(chars, (size_t)length + 1, format, again);
        write_printable(stream, chars);
        free(chars);
    }
    va_end(again);
}

bw_exit bw_cli_fail(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    begin_complaint();
    write_formatted(stderr, format, arguments);
    fputc('\n', stderr);
    va_end(arguments);
    return BW_EXIT_FAILED;
}

bw_exit bw_cli_usage(const bw_cli *cli, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    begin_complaint();
    write_formatted(stderr, format, arguments);
    fprintf(stderr, "\nSee \"brainworks %s%s--help\".\n", cli->command ? cli->command->name : "",
            cli->command ? " " : "");
    va_end(arguments);
    return BW_EXIT_USAGE;
}

void bw_cli_note(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    write_formatted(stderr, format, arguments);
    fputc('\n', stderr);
    va_end(arguments);
}

void bw_cli_print_diagnostics(const bw_diagnostics *diagnostics)
{
    bw_text text = { 0 };
    bw_diagnostics_render_in(diagnostics, message_colours(), &text);
    fputs(bw_text_string(&text), stderr);
    bw_text_free(&text);
}

void bw_cli_print(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    write_formatted(stdout, format, arguments);
    va_end(arguments);
    note_output_error();
}

void bw_cli_print_wrapped(const char *text, int indent, size_t width)
{
    while (*text) {
        size_t length = strnlen(text, width);
        while (length > 0 && text[length] && text[length] != ' ')
            length--;
        /* A word that is longer than a line, such as a path, stays whole. */
        if (length == 0)
            length = 1 + strcspn(text + 1, " ");
        bw_cli_print("%.*s\n", (int)length, text);
        text += length + (text[length] == ' ');
        if (*text)
            bw_cli_print("%*s", indent, "");
    }
}

bool bw_cli_flush(void)
{
    fflush(stdout);
    note_output_error();
    return !output_error;
}

/* A reader that left early, as `head` and pagers do, needs no telling. */
bw_exit bw_cli_finish_output(bw_exit status)
{
    if (bw_cli_flush())
        return status;
    if (output_error == EPIPE)
        return BW_EXIT_FAILED;
    return bw_cli_fail("cannot write the result: %s", strerror(output_error));
}

void bw_cli_print_json(json_t *value)
{
    json_dumpf(value, stdout, JSON_INDENT(2) | BW_JSON_PRECISION);
    bw_cli_print("\n");
    json_decref(value);
}
