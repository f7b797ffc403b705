#include "cli/chart.h"

#include <math.h>
#include <string.h>

#include "base/number.h"

enum { WRAP = 96 };

double bw_json_number_at(const json_t *object, const char *key)
{
    const json_t *value = json_object_get(object, key);
    return json_is_number(value) ? json_number_value(value) : NAN;
}

const char *bw_json_string_at(const json_t *object, const char *key)
{
    const char *value = json_string_value(json_object_get(object, key));
    return value ? value : "";
}

bw_span bw_span_of(const json_t *rows, const char *key)
{
    bw_span span = { INFINITY, -INFINITY };
    for (size_t i = 0; i < json_array_size(rows); i++) {
        const json_t *row = json_array_get(rows, i);
        const double value = bw_json_number_at(row, key);
        span.low = fmin(span.low, fmin(value, bw_json_number_at(row, "low")));
        span.high = fmax(span.high, fmax(value, bw_json_number_at(row, "high")));
    }
    return span;
}

/* Not a number stays so, and then matches no column. */
static double column_of(double value, bw_span span, int width)
{
    return round((value - span.low) / (span.high > span.low ? span.high - span.low : 1) *
                 (width - 1));
}

void bw_print_interval(double low, double value, double high, bw_span span, int width)
{
    const double first = column_of(low, span, width), last = column_of(high, span, width);
    for (int at = 0; at < width; at++)
        bw_cli_print("%s", at == column_of(value, span, width) ? "\u25CF"
                           : at >= first && at <= last         ? "\u2500"
                                                               : " ");
}

void bw_text_list(bw_text *text, const json_t *names)
{
    const size_t count = json_array_size(names);
    for (size_t i = 0; i < count; i++) {
        const char *joint = i + 1 < count ? ", " : " and ";
        bw_text_format(text, "%s%s", i > 0 ? joint : "",
                       json_string_value(json_array_get(names, i)));
    }
}

json_t *bw_sentence(bw_text *text)
{
    bw_text_format(text, ".");
    if (text->chars[0] >= 'a' && text->chars[0] <= 'z')
        text->chars[0] = (char)(text->chars[0] - 'a' + 'A');
    json_t *sentence = bw_json_text(bw_text_string(text));
    bw_text_free(text);
    return sentence;
}

void bw_print_sentence(const char *text)
{
    /* A command must stay on one line, to be copied. */
    while (strlen(text) > WRAP && !strstr(text, " --set ") && !strstr(text, " --pack ")) {
        size_t length = WRAP;
        while (length > 0 && text[length] != ' ')
            length--;
        if (length == 0)
            break;
        bw_cli_print("%.*s\n  ", (int)length, text);
        text += length + 1;
    }
    bw_cli_print("%s\n", text);
}

void bw_print_verdict(const json_t *result)
{
    const json_t *verdict = json_object_get(result, "verdict");
    for (size_t i = 0; i < json_array_size(verdict); i++)
        bw_print_sentence(json_string_value(json_array_get(verdict, i)));
}

void bw_print_footer(const json_t *result)
{
    const json_t *settings = json_object_get(result, "settings");
    const char *stopped = bw_json_string_at(result, "stopped");
    bw_text maps = { 0 };
    bw_text_list(&maps, json_object_get(settings, "maps"));
    const double minutes = bw_json_number_at(settings, "minutes");
    bw_cli_print("Played %.0f %s of %s minute%s on %s", bw_json_number_at(result, "matches"),
                 strcmp(bw_json_string_at(settings, "mode"), "duel") == 0 ? "duels" : "matches",
                 bw_number(minutes).chars, minutes == 1 ? "" : "s", bw_text_string(&maps));
    if (strcmp(stopped, "budget") == 0)
        bw_cli_print(", until time ran out; a larger --budget would tell more");
    else if (strcmp(stopped, "interrupt") == 0)
        bw_cli_print(", until interrupted");
    bw_cli_print(".\nTo repeat: %s\n", bw_json_string_at(result, "repeat"));
    bw_text_free(&maps);
}
