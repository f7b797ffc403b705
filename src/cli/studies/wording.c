#include "cli/studies/wording.h"

#include <string.h>

#include "base/number.h"

enum { WRAP = 96 };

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
                 bw_mode_named(bw_json_string_at(settings, "mode"))->is_duel ? "duels" : "matches",
                 bw_number(minutes).chars, minutes == 1 ? "" : "s", bw_text_string(&maps));
    if (strcmp(stopped, "budget") == 0)
        bw_cli_print(", until time ran out; a larger --budget would tell more");
    else if (strcmp(stopped, "interrupt") == 0)
        bw_cli_print(", until interrupted");
    bw_cli_print(".\nTo repeat: %s\n", bw_json_string_at(result, "repeat"));
    bw_text_free(&maps);
}
